"""Asks, for each computer shown, whether there is a newer version. It installs nothing."""

from functools import partial

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...control.updates import check_version
from ...protocol.updates import VersionCheck
from ...protocol.urls import is_web_url
from ..context import Context
from ..link import CoreLink
from ..phrases import joined
from ..theme import M
from ..web import visit
from ..widgets import Button, Label, Line, column, plain_tooltip, row
from ..words import sentence, tr
from .sheet import Sheet


def _verdict(found: VersionCheck, ours: bool) -> str:
    if found.newer:
        text = tr("Version {newer} is out. This is version {running}.")
    elif not ours:
        text = tr("The standard BOINC client {running} knows of no newer version.")
    elif found.asked:
        text = tr("Version {running} is up to date.")
    else:
        text = tr(
            "This is version {running}. This copy names no address to ask, so look for updates "
            "where you got it, such as your system's package manager."
        )
    return text.format(newer=found.newer, running=found.running)


class _Answer(QWidget):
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
            self.text.say(tr("Not connected"))

    def _show(self, found: VersionCheck) -> None:
        if isValid(self):
            self.text.say(_verdict(found, self._link.ours))
            self.download.setVisible(bool(found.newer) and is_web_url(found.download))
            self.download.setToolTip(plain_tooltip(found.download))
            self.download.clicked.connect(partial(visit, found.download))

    def _fail(self, why: str) -> None:
        if isValid(self):
            self.text.say(joined(tr("The check failed."), sentence(why)))


class Updates(Sheet):
    def __init__(self, context: Context, parent: QWidget) -> None:
        links = context.fleet.shown
        lines = min(11 + 4 * len(links), 32)
        super().__init__(parent, links[0], tr("Check for a new version"), lines)
        self.answers = [_Answer(link) for link in links]
        for answer in self.answers:
            self.body.addWidget(answer)
        self.save.hide()
        self.cancel.rename(tr("Close"))
        self.cancel.setDefault(True)
