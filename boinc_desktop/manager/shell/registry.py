"""The list of pages, in the side bar's order. A page's module is imported when first shown."""

import pkgutil
from collections.abc import Callable

from msgspec import Struct

from ..context import Context
from ..pages.base import Page
from ..text.format import tr

_PAGES = "boinc_desktop.manager.pages"


class PageEntry(Struct, frozen=True):
    key: str  # also names its icon
    title: str
    page: str  # the module and class, below `manager.pages`

    def build(self, context: Context) -> Page:
        make: Callable[[Context], Page] = pkgutil.resolve_name(f"{_PAGES}.{self.page}")
        return make(context)


def entries() -> list[PageEntry]:
    return [
        PageEntry("home", tr("Home"), "home.page:HomePage"),
        PageEntry("projects", tr("Projects"), "projects.page:ProjectsPage"),
        PageEntry("tasks", tr("Tasks"), "tasks.page:TasksPage"),
        PageEntry("history", tr("History"), "history:HistoryPage"),
        PageEntry("transfers", tr("Transfers"), "transfers:TransfersPage"),
        PageEntry("statistics", tr("Statistics"), "statistics:StatisticsPage"),
        PageEntry("disk", tr("Disk"), "disk:DiskPage"),
        PageEntry("notices", tr("Notices"), "notices:NoticesPage"),
        PageEntry("log", tr("Log"), "log:LogPage"),
        PageEntry("settings", tr("Settings"), "settings.page:SettingsPage"),
        PageEntry("computers", tr("Computers"), "computers:ComputersPage"),
    ]
