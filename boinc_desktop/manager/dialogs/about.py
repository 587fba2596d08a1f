"""What this program is, its keys, and where to find help."""

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from ... import APP_NAME, __version__
from ..context import Context
from ..controls import scrolling
from ..pages.parts import copy
from ..theme import XL, XS, L
from ..widgets import Button, Glyph, Label, column, row
from .manual import open_help
from .report import versions

_BOINC_SITE = "https://boinc.berkeley.edu/"
_BOINC_HELP = "https://boinc.berkeley.edu/help.php"


class About(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("About and help"))
        version = Label(self.tr("Version {number}").format(number=__version__), "muted")
        names = column(Label(APP_NAME, "title"), version, gap=2)
        what = self.tr(
            "It lends your computer's spare time to science, and works with BOINC projects. "
            "It is free software under the MIT licence, independent of the BOINC project, "
            "and uses Qt under the LGPL."
        )
        keys = QFormLayout(horizontalSpacing=L, verticalSpacing=XS)
        for shortcut, meaning in (
            ("Ctrl+1", self.tr("Home; other digits, other pages")),
            ("Ctrl+F", self.tr("Search the page")),
            ("Shift+F10", self.tr("Actions, sorting and columns of a list")),
            ("Ctrl+Q", self.tr("Close the manager and keep computing")),
        ):
            native = QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)
            keys.addRow(Label(native, "strong", wrap=False), Label(meaning, "muted"))
        links = [
            self._link(self.tr("BOINC's web site"), _BOINC_SITE),
            self._link(self.tr("Help with BOINC projects"), _BOINC_HELP),
        ]
        self.guide = Button(self.tr("User guide"))
        self.guide.clicked.connect(self.accept)
        self.guide.clicked.connect(lambda: open_help(context, parent))
        self.copy = Button(self.tr("Copy versions"))
        self.copy.clicked.connect(lambda: copy(context, versions()))
        close = Button(self.tr("Close"), "primary")
        close.clicked.connect(self.accept)
        close.setDefault(True)
        top = row(Glyph("app", lines=2), names, gap=L, grow=names)
        usual, room = 30 * self.fontMetrics().height(), parent.window().size() - QSize(XL, XL)
        sites = row(*links, None) if usual <= room.width() else column(*links)
        body = column(top, Label(what), keys, sites, None, gap=L)
        buttons = row(self.guide, self.copy, None, close)
        self.setLayout(column(scrolling(body), buttons, gap=L, margin=XL))
        height = body.heightForWidth(usual - 2 * XL) + close.sizeHint().height() + 2 * (XL + L)
        self.resize(QSize(usual, height).boundedTo(room))
        close.setFocus()

    def _link(self, text: str, url: str) -> Button:
        button = Button(text, "chip")
        button.setToolTip(url)
        button.clicked.connect(lambda: QDesktopServices.openUrl(QUrl(url)))
        return button
