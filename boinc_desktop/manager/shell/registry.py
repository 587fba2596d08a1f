"""The side bar's sections and their pages. A page's module is imported only when it is needed."""

import pkgutil
from collections.abc import Callable

from msgspec import Struct

from ..context import Context
from ..pages.base import Page
from ..text.format import tr

_PAGES = "boinc_desktop.manager.pages"


class PageEntry(Struct, frozen=True):
    key: str  # for `Context.go`
    title: str
    page: str  # the module and class, below `manager.pages`
    shortcut: str = ""  # the stock Manager's, where it has one

    def load(self) -> Callable[[Context], Page]:
        """Import the page's class."""
        make: Callable[[Context], Page] = pkgutil.resolve_name(f"{_PAGES}.{self.page}")
        return make


class Section(Struct, frozen=True):
    """An entry of the side bar. If it has several pages, each shows tabs that lead to the rest."""

    key: str  # also names its icon
    title: str
    pages: tuple[PageEntry, ...]


def _alone(key: str, title: str, page: str, shortcut: str = "") -> Section:
    return Section(key, title, (PageEntry(key, title, page, shortcut),))


def sections() -> list[Section]:
    """In the side bar's order, which also gives each its digit with Ctrl."""
    tasks = (
        PageEntry("tasks", tr("Tasks"), "tasks.page:TasksPage", "Ctrl+Shift+T"),
        PageEntry("history", tr("History"), "history:HistoryPage", "Ctrl+Shift+H"),
        PageEntry("transfers", tr("Transfers"), "transfers:TransfersPage", "Ctrl+Shift+X"),
    )
    activity = (
        PageEntry("statistics", tr("Statistics"), "statistics:StatisticsPage", "Ctrl+Shift+S"),
        PageEntry("notices", tr("Notices"), "notices:NoticesPage", "Ctrl+Shift+N"),
        PageEntry("log", tr("Log"), "log:LogPage", "Ctrl+Shift+E"),
        PageEntry("disk", tr("Disk"), "disk:DiskPage", "Ctrl+Shift+D"),
    )
    computers = (
        PageEntry("computers", tr("Computers"), "computers.page:ComputersPage", "Ctrl+Shift+I"),
        PageEntry("access", tr("Remote access"), "computers.access:AccessPage", "Ctrl+Shift+R"),
    )
    return [
        _alone("home", tr("Home"), "home.page:HomePage"),
        Section("tasks", tr("Tasks"), tasks),
        _alone("projects", tr("Projects"), "projects.page:ProjectsPage", "Ctrl+Shift+P"),
        Section("activity", tr("Activity"), activity),
        Section("computers", tr("Computers"), computers),
        _alone("settings", tr("Settings"), "settings.page:SettingsPage", "Ctrl+,"),
    ]


def entries() -> list[PageEntry]:
    """Every page."""
    return [page for section in sections() for page in section.pages]
