"""The Help menu of the window and the tray: guide, web sites, issue report and version check."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ... import APP_NAME
from ..actions.desktop import open_web_page
from ..context import Context
from ..text.format import tr
from ..widgets.inputs import literal

_MOST_SITES = 30


class HelpMenu(QMenu):
    """Each action first calls `present` to raise `window`, or its dialog could stay hidden."""

    def __init__(self, context: Context, window: QWidget, present: Callable[[], None]) -> None:
        super().__init__(tr("Help"), window)
        self._context, self._window, self._present = context, window, present
        self.guide = self.addAction(tr("User guide"), self._open_guide)
        self.sites = QMenu(tr("Web sites"), self)
        self.sites.aboutToShow.connect(self._list_sites)
        self.sites.addAction("")  # some trays will not open a menu that is empty
        self.addMenu(self.sites)
        self.report = self.addAction(tr("Report an issue…"), self._report)
        self.check = self.addAction(tr("Check for a new version…"), self._check)

    def _open_guide(self) -> None:
        from ..dialogs.manual import open_help

        self._present()
        open_help(self._context, self._window)

    def _report(self) -> None:
        from ..dialogs.about import ProblemReportDialog

        self._present()
        ProblemReportDialog(self._context, self._window).open()

    def _check(self) -> None:
        from ..dialogs.about import Updates

        self._present()
        Updates(self._context, self._window).open()

    def _list_sites(self) -> None:
        from ...host.distribution import addresses

        projects = {
            url: link.replica.project_name(url)
            for link in self._context.fleet.live
            for url in link.replica.projects.all
        }
        own = {site: APP_NAME} if (site := addresses().web_site) else {}
        self.sites.clear()
        for url, name in list((own | projects).items())[:_MOST_SITES]:
            self.sites.addAction(literal(" ".join(name.split())[:60]), partial(open_web_page, url))
        if self.sites.isEmpty():
            self.sites.addAction(tr("Your projects' sites appear here")).setEnabled(False)
