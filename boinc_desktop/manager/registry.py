"""The side bar's entries. A page's module is imported only when the page is first shown."""

import importlib
from collections.abc import Callable

from msgspec import Struct

from .context import Context
from .page import Page
from .words import tr


class Entry(Struct, frozen=True):
    """The page `tasks` is the class `TasksPage` in `pages/tasks.py`, with the icon `tasks.svg`."""

    key: str
    title: str

    @property
    def module(self) -> str:
        return f"{__package__}.pages.{self.key}"

    def build(self, context: Context) -> Page:
        module = importlib.import_module(self.module)
        make: Callable[[Context], Page] = getattr(module, f"{self.key.capitalize()}Page")
        return make(context)


def entries() -> list[Entry]:
    return [
        Entry("home", tr("Home")),
        Entry("projects", tr("Projects")),
        Entry("tasks", tr("Tasks")),
        Entry("history", tr("History")),
        Entry("transfers", tr("Transfers")),
        Entry("statistics", tr("Statistics")),
        Entry("disk", tr("Disk")),
        Entry("notices", tr("Notices")),
        Entry("log", tr("Log")),
        Entry("preferences", tr("Preferences")),
        Entry("options", tr("Options")),
        Entry("computers", tr("Computers")),
    ]
