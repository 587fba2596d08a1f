"""The two general dialogs: the base of a form that is saved to a core, and a yes-or-no question."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget
from shiboken6 import isValid

from ... import APP_NAME
from ...control.client import Client
from ..connection.link import CoreLink
from ..text.format import number, tr
from ..text.translation import listed
from ..widgets.basic import Button, Glyph, Label, Line, column, panel, row
from ..widgets.inputs import scrolling
from ..widgets.theme import XL, XS, L, M, S

T = TypeVar("T")

_MOST_COMPUTERS, _MOST_NAMES = 3, 4  # that a question lists line by line


class Dialog(QDialog):
    """A form that is read from a core and saved to it. A subclass fills `body`.

    If saving fails it stays open, with the reason and all that was typed.
    """

    def __init__(self, parent: QWidget, link: CoreLink, title: str, lines: int = 32) -> None:
        super().__init__(parent.window())
        self.link = link
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(APP_NAME)
        self.setAccessibleName(title)
        self.body = column(gap=M)
        self.error, self._waiting = Label(role="error"), Label(tr("Loading…"), "muted")
        self.save, self.cancel = Button(tr("Save"), "primary"), Button(tr("Cancel"))
        self.save.setDefault(True)
        self.cancel.clicked.connect(self.reject)
        self.buttons = row(None, self.cancel, self.save)
        self._content = content = column(self._waiting, self.body, None)
        content.setContentsMargins(0, 0, S, 0)
        area = scrolling(content)
        for surface in (area.viewport(), area.widget()):
            if surface:
                surface.setAutoFillBackground(False)
        heading = Line(title, "title")
        self.setLayout(column(heading, area, self.error, self.buttons, gap=L, margin=XL, grow=area))
        self.error.hide()
        self._waiting.hide()
        line, room = self.fontMetrics().height(), parent.window().size()
        self.resize(min(36 * line, room.width()), min(lines * line, room.height() - XL))

    def fill_with(self, *parts: QWidget, grow: QWidget) -> None:
        """Put `parts` in the body, and give one of them all the spare height."""
        for part in parts:
            self.body.addWidget(part, int(part is grow))
        self._content.setStretch(1, 1)
        self._content.setStretch(2, 0)

    def load(self, work: Callable[[Client], T], fill: Callable[[T], object]) -> None:
        """Run `work` on the core and give its result to `fill`. Save is disabled until then."""

        def arrived(result: T) -> None:
            if isValid(self):
                self._waiting.hide()
                self.save.setEnabled(True)
                fill(result)

        self._waiting.show()
        self.save.setEnabled(False)
        self.link.read(work, arrived, lambda reason: self._failed(reason, can_save=False))

    def submit(self, work: Callable[[Client], object]) -> None:
        """Run `work` on the core, and close if it succeeds."""
        self.save.setEnabled(False)
        self.link.ask(work, lambda _: self.accept() if isValid(self) else None, self._failed)

    def _failed(self, reason: str, can_save: bool = True) -> None:
        if isValid(self):
            self._waiting.hide()
            self.save.setEnabled(can_save)
            self.error.set_text(reason)


class Question(QDialog):
    """Asks for confirmation. If the action is `destructive`, Cancel is the default button.

    `subjects` has the names of the tasks or files that it acts on, by the name of their computer.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        action: str,
        destructive: bool = False,
        subjects: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(APP_NAME)
        self.setAccessibleName(title)
        self.text = Label(text, "muted")
        self.yes = Button(action, "danger" if destructive else "primary")
        self.yes.clicked.connect(self.accept)
        self.no = Button(self.tr("Cancel"))
        self.no.clicked.connect(self.reject)
        buttons = row(None, self.no, self.yes)
        layout = column(Label(title, "title"), self.text, None, buttons, gap=L, margin=XL)
        if subjects:
            lines = min(_MOST_NAMES, parent.window().height() // self.fontMetrics().height() // 8)
            layout.insertWidget(1, _listing(subjects, max(lines // len(subjects), 1)))
        self.setLayout(layout)
        self.setAccessibleDescription(text)
        default = self.no if destructive else self.yes
        default.setDefault(True)
        default.setFocus()
        width = min(
            (30 if subjects else 26) * self.fontMetrics().height(), parent.window().width() - XL
        )
        self.resize(width, self.heightForWidth(width))

    def then(self, action: Callable[[], object]) -> None:
        """Ask without blocking, and do `action` on a yes."""
        self.accepted.connect(action)
        self.open()


def _name_line(name: str) -> Line:
    line = Line(cut=Qt.TextElideMode.ElideMiddle)  # the names of one batch differ at the end
    line.set_text(name)
    return line


def _listing(subjects: Mapping[str, Sequence[str]], most: int) -> QWidget:
    """Each computer's name, above the first names of what is acted on there."""
    if len(subjects) > _MOST_COMPUTERS:
        counted = tr("{computer} ({count})")
        names = (counted.format(computer=k, count=number(len(v))) for k, v in subjects.items())
        return panel(column(Label(listed(names)), margin=M), "inset")
    layout = column(margin=M)
    for computer, its in subjects.items():
        shown = its if len(its) <= most + 1 else its[:most]
        words = column(Line(computer, "strong"), *map(_name_line, shown), gap=2)
        if more := len(its) - len(shown):
            words.addWidget(Line(tr("and {count} more").format(count=number(more)), "muted"))
        layout.addLayout(row(column(Glyph("computers"), None), words, grow=words))
    return panel(layout, "inset")


def field(name: str, control: QWidget) -> QLayout:
    """A control with its name above it."""
    control.setAccessibleName(name)
    return column(Label(name, "caption"), control, gap=XS)
