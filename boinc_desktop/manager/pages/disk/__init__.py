"""Disk: what is used, and what limits it."""

from ....control.preferences import working
from ...context import Context
from ...controls import scrolling
from ...link import CoreLink
from ...page import Page
from ...theme import XL
from ...unread import watch
from ...widgets import Pool, column
from ...words import tr
from ..parts import Content
from .report import Report
from .room import Room, space_needed


class DiskPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._poll = self.poll(lambda core, _: Room(core.disk_usage(), working(core)), every=15)
        self._inbox = watch(context)
        self._inbox.changed.connect(self.invalidate)
        self.reports = Pool(lambda: Report(self._poll), XL)
        self.content = Content(scrolling(column(self.reports, None)), "disk")
        self.compose(tr("Disk"), self.content)

    def refresh(self) -> None:
        rooms = [each for each in self._poll.results.items() if each[1].usage.d_total > 0]
        for report, (link, room) in zip(self.reports.take(len(rooms)), rooms, strict=True):
            report.show_room(link, room, self._needs(link), self.fleet.several)
        self.content.settle(bool(rooms), tr("The disk has not been measured yet"), "", self._poll)

    def _needs(self, link: CoreLink) -> dict[str, float]:
        notices, needs = self._inbox.notices.get(link, ()), {}
        for url, project in link.replica.projects.all.items():
            name = project.profile.project_name
            own = (n for n in notices if n.category and n.project_name == name)
            said = (project.bd_last_message, *(notice.description for notice in own))
            needs[url] = max(map(space_needed, said))
        return needs
