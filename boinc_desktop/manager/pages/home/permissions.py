"""What Home says of grants: those that projects wait for, and those that were given."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from ...actions.unread_notices import NoticeGroup, get_inbox
from ...connection.link import CoreLink
from ...context import Context
from ...dialogs.grants import grant_titles
from ...text.format import tr
from ...text.translation import listed
from ...widgets.basic import column
from .notes import Notes, Prompt, Prompts, Remark, about, permissions_fix, sandbox_remarks

_MOST_PROMPTS, _MOST_REMARKS = 3, 12  # at a time


class WantedGrants(QWidget):
    """A card for each project whose notice asks for grants.

    Once that is answered or dismissed, a project or tasks that still wait get only a line.
    """

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._fleet, self._inbox = context.fleet, get_inbox(context)
        self._asking: dict[tuple[CoreLink, str], list[NoticeGroup]] = {}
        self.prompts, self.notes = Prompts(), Notes()
        self.setLayout(column(self.prompts, self.notes))
        self._inbox.changed.connect(self._on_notices)
        self._on_notices()

    def _on_notices(self) -> None:
        self._asking = {}
        for item in self._inbox.items(self._fleet.live):
            if item.notice.bd_offers and not item.dismissed:
                self._asking.setdefault((item.link, item.notice.bd_project_url), []).append(item)
        self.refresh()

    def refresh(self) -> None:
        prompts = [
            self._prompt(link, url, items)
            for (link, url), items in self._asking.items()
            if url in link.replica.projects.all
        ]
        remarks = [remark for link in self._fleet.live for remark in self._waiting(link)]
        self.prompts.show_prompts(prompts[:_MOST_PROMPTS])
        self.notes.show_remarks(remarks[:_MOST_PROMPTS])
        self.setVisible(bool(prompts or remarks))

    def _waiting(self, link: CoreLink) -> Iterator[Remark]:
        replica, offers = link.replica, dict[str, set[str]]()
        for url, project in replica.projects.all.items():
            if project.bd_reason and project.bd_reason.offers:
                offers[url] = set(project.bd_reason.offers)
        for task in replica.tasks.all.values():
            if task.bd_reason and task.bd_reason.offers:
                offers.setdefault(task.project_url, set()).update(task.bd_reason.offers)
        said = {idle.reason.project_url for idle in link.summary.idle_reasons if idle.reason.offers}
        for url, wanted in offers.items():
            if (link, url) not in self._asking and url not in said:
                text = tr("Tasks of {project} wait for your permission: {grants}.").format(
                    project=replica.project_name(url), grants=listed(grant_titles(wanted))
                )
                fix = permissions_fix(self, link, url, wanted)
                yield Remark(about(self._fleet, [link], text), fix, ("shield", "muted"))

    def _prompt(self, link: CoreLink, url: str, items: list[NoticeGroup]) -> Prompt:
        offers = {offer for item in items for offer in item.notice.bd_offers}
        title = tr("{project} needs your permission").format(project=link.replica.project_name(url))
        text = tr("Until you decide, it runs no task that needs: {grants}.")
        return Prompt(
            about(self._fleet, [link], title),
            text.format(grants=listed(grant_titles(offers))),
            permissions_fix(self, link, url, offers),
            partial(self._inbox.mark, items, dismissed=True),
            warns=True,
        )


class Confinement(QWidget):
    """The foot of Home: the sandbox, and what each project may do beyond it."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._fleet = context.fleet
        self.notes = Notes()
        self.setLayout(column(self.notes))

    def refresh(self) -> None:
        links = self._fleet.live
        # That there is no sandbox is said at the top.
        confined = [link for link in links if link.replica.status.bd_isolation != "none"]
        granted = (remark for link in links for remark in self._granted(link))
        remarks = [*sandbox_remarks(self._fleet, confined), *granted]
        self.notes.show_remarks(remarks[:_MOST_REMARKS])

    def _granted(self, link: CoreLink) -> Iterator[Remark]:
        for url, project in link.replica.projects.all.items():
            if project.bd_grants:
                text = tr("{project} has your permission to use: {grants}.").format(
                    project=link.replica.project_name(url),
                    grants=listed(grant_titles(project.bd_grants)),
                )
                review = permissions_fix(self, link, url)
                yield Remark(about(self._fleet, [link], text), review, ("shield", "warning"))
