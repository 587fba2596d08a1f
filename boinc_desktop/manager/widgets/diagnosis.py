"""Shows why a task failed, what to do about it, and the command that does it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...control.failures import Diagnosis
from ..actions.desktop import copy
from ..context import Context
from ..text.format import sentence, tr
from ..text.translation import translated
from .basic import Button, Glyph, Paragraph, column, panel, row
from .theme import XS, S, fixed_font


class DiagnosisView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.cause, self.advice, self.command = Paragraph(role="strong"), Paragraph(), Paragraph()
        self.command.setFont(fixed_font())
        self.command.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy = Button(tr("Copy the command"), "link")
        self.copy.clicked.connect(lambda: copy(context, self.command.text()))
        line = row(self.command, self.copy, grow=self.command)
        line.setContentsMargins(S, 0, 0, 0)
        self._terminal = panel(line, "inset")
        self._glyph = Glyph("alert", "danger", 1.1)
        words = column(self.cause, self.advice, self._terminal, gap=XS)
        self.setLayout(row(column(self._glyph, None), words, grow=words))
        self.setContentsMargins(0, XS, 0, 0)

    def show_diagnosis(self, found: Diagnosis, aborted: bool) -> None:
        self._glyph.set_icon(*(("cross", "muted") if aborted else ("alert", "danger")))
        self.cause.set_text(sentence(found.cause))
        self.advice.set_text(translated(found.advice))
        self.command.set_text(found.command)
        self._terminal.setVisible(bool(found.command))
