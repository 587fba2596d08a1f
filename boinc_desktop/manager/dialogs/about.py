"""The Help dialogs: About, the report of an issue, and the check for a new version.

A stock client asks BOINC's site, and answers alike when it is up to date and when it could not ask.
"""

import platform
from functools import partial

from PySide6.QtCore import QSize, Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QDialog, QFormLayout, QPlainTextEdit, QWidget
from shiboken6 import isValid

from ... import APP_NAME, __version__
from ...control.diagnostics import diagnostics
from ...control.extensions import check_version
from ...host.distribution import addresses
from ...protocol.gui_rpc_extensions import VersionCheck
from ...protocol.urls import is_web_url
from ..actions.desktop import copy, open_web_page
from ..connection.link import CoreLink
from ..context import Context
from ..shell.registry import entries, sections
from ..text.format import sentence, tr
from ..text.translation import joined
from ..widgets.basic import Button, Glyph, Label, Line, column, plain_tooltip, row
from ..widgets.inputs import scrolling
from ..widgets.tabs import native
from ..widgets.theme import XL, XS, L, M
from .base import Dialog
from .manual import open_help

_BOINC_SITE = "https://boinc.berkeley.edu/"
_BOINC_HELP = "https://boinc.berkeley.edu/help.php"


class About(QDialog):
    """What this program is, its keyboard shortcuts, and links to help."""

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
        digits = f"{native('Ctrl+1')} … {len(sections())}"
        for shortcut, meaning in (
            (digits, self.tr("The side bar's sections")),
            *((native(page.shortcut), page.title) for page in entries() if page.shortcut),
            (native("Ctrl+F"), self.tr("Search the page")),
            (native("Shift+F10"), self.tr("Actions, sorting and columns of a list")),
            (native("Ctrl+Q"), self.tr("Close the manager and keep computing")),
        ):
            keys.addRow(Label(shortcut, "strong", wrap=False), Label(meaning, "muted"))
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
        body = column(top, Label(what), sites, keys, None, gap=L)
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


def versions() -> str:
    return (
        f"{APP_NAME} {__version__}, Python {platform.python_version()}, "
        f"Qt {qVersion()} ({QGuiApplication.platformName()}), {platform.platform()}"
    )


class ProblemReportDialog(Dialog):
    """Details for a bug report. The volunteer reads and copies them; nothing is sent."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        link = next(iter(context.fleet.live), context.fleet.first)
        super().__init__(parent, link, tr("Report an issue"), 30)
        tracker = addresses().issues
        how = tr("Say what you did and what you expected, and paste these details.")
        if not tracker:
            how = tr(
                "This copy has no address for reports. Send these details to whoever you got it "
                "from, or, if one project's tasks fail, to that project's forum."
            )
        self.details = QPlainTextEdit(versions(), tabChangesFocus=True)
        self.details.setAccessibleName(tr("Details"))
        self.details.setMinimumHeight(14 * self.fontMetrics().height())
        caution = tr(
            "Any keys, passwords and addresses found were removed. Read it before you send it."
        )
        for part in (Label(how), self.details, Label(caution, "caption")):
            self.body.addWidget(part)
        self.cancel.set_text(tr("Close"))
        self.save.set_text(tr("Copy, and open the issue tracker") if tracker else tr("Copy"))
        self.save.clicked.connect(lambda: copy(context, self.details.toPlainText()))
        self.save.clicked.connect(partial(open_web_page, tracker))
        if link.connected:
            link.read(diagnostics, self._add, self._add)
        else:
            self._add(link.summary.headline)

    def _add(self, text: str) -> None:
        if isValid(self):
            self.details.appendPlainText(f"\n{text}")
            self.details.verticalScrollBar().setValue(0)


def _version_text(found: VersionCheck, ours: bool) -> str:
    if found.newer:
        text = tr("Version {newer} is out. This is version {running}.")
    elif not ours:
        text = tr("The standard BOINC client {running} knows of no newer version.")
    elif found.asked:
        text = tr("Version {running} is up to date.")
    else:
        text = tr(
            "This is version {running}. This copy of the program cannot check, so look for updates "
            "where you got it, such as your system's package manager."
        )
    return text.format(newer=found.newer, running=found.running)


class _VersionRow(QWidget):
    """One computer's line in the check for a new version."""

    def __init__(self, link: CoreLink) -> None:
        super().__init__()
        self._link = link
        self.text, self.download = Label(tr("Asking…"), "muted"), Button(tr("Download page"))
        words = column(Line(link.name, "strong"), self.text, gap=2)
        self.setLayout(row(words, self.download, gap=M, grow=words))
        self.download.hide()
        if link.connected:
            link.read(check_version, self._show, self._fail)
        else:
            self.text.set_text(tr("Not connected"))

    def _show(self, found: VersionCheck) -> None:
        if isValid(self):
            self.text.set_text(_version_text(found, self._link.ours))
            self.download.setVisible(bool(found.newer) and is_web_url(found.download))
            self.download.setToolTip(plain_tooltip(found.download))
            self.download.clicked.connect(partial(open_web_page, found.download))

    def _fail(self, why: str) -> None:
        if isValid(self):
            self.text.set_text(joined(tr("The check failed."), sentence(why)))


class Updates(Dialog):
    """Asks each computer shown whether there is a newer version. It installs nothing."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        links = context.fleet.shown
        lines = min(11 + 4 * len(links), 32)
        super().__init__(parent, links[0], tr("Check for a new version"), lines)
        self.answers = [_VersionRow(link) for link in links]
        for answer in self.answers:
            self.body.addWidget(answer)
        self.save.hide()
        self.cancel.set_text(tr("Close"))
        self.cancel.setDefault(True)
