"""What this program is, its keys, and where to find help."""

import platform

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from ... import APP_NAME, __version__
from ..context import Context
from ..theme import XL, XS, L
from ..widgets import Button, Glyph, Label, column, row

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
        self.copy = Button(self.tr("Copy versions for a bug report"))
        self.copy.clicked.connect(lambda: self._copy(context))
        close = Button(self.tr("Close"), "primary")
        close.clicked.connect(self.accept)
        close.setDefault(True)
        top = row(Glyph("app", lines=2), names, gap=L, grow=names)
        parts = (top, Label(what), keys, row(*links, None), None, row(self.copy, None, close))
        self.setLayout(column(*parts, gap=L, margin=XL))
        width = 30 * self.fontMetrics().height()
        self.resize(width, self.heightForWidth(width))
        close.setFocus()

    def _link(self, text: str, url: str) -> Button:
        button = Button(text, "chip")
        button.setToolTip(url)
        button.clicked.connect(lambda: QDesktopServices.openUrl(QUrl(url)))
        return button

    def _copy(self, context: Context) -> None:
        QGuiApplication.clipboard().setText(
            f"{APP_NAME} {__version__}, Python {platform.python_version()}, "
            f"Qt {qVersion()} ({QGuiApplication.platformName()}), {platform.platform()}"
        )
        context.toast(self.tr("Copied"))
