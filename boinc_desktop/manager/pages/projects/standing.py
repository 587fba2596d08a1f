"""How a project stands on one computer, in figures and in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from ....control.phases import Phase, elapsed, is_paused, phase_of
from ....protocol.gui import ProjectView, TaskView
from ....protocol.history import ProjectStatistics
from ...link import CoreLink
from ...summary import reason_text
from ...words import DAY, moment, relative, task_count, tr

_RECENT = 7 * DAY


class Standing(Struct, frozen=True):
    link: CoreLink
    view: ProjectView
    tasks: Sequence[TaskView]
    running: int
    intended: float  # its part of the computer
    actual: float | None  # None until something has been computed
    now: float

    @property
    def url(self) -> str:
        return self.view.master_url

    @property
    def name(self) -> str:
        return self.view.profile.project_name or self.url

    @property
    def troubled(self) -> bool:
        return bool(self.view.nrpc_failures or self.view.master_fetch_failures or self.view.ended)

    @property
    def state(self) -> str:
        view = self.view
        if view.suspended_via_gui:
            return tr("Suspended")
        if view.ended:
            return tr("This project has ended")
        if view.scheduler_rpc_in_progress:
            return tr("Contacting the project")
        if self.troubled:
            if view.min_rpc_time <= self.now:
                return tr("Cannot be reached")
            when = relative(view.min_rpc_time, self.now)
            return tr("Cannot be reached; next try {when}").format(when=when)
        if view.detach_when_done:
            return tr("Finishing its tasks, then leaving")
        if view.dont_request_more_work:
            return tr("Taking no new tasks")
        if self.running:
            return tr("Running {tasks}").format(tasks=task_count(self.running))
        if self.tasks:
            return tr("Its tasks are waiting")
        if not view.profile.hostid:
            return tr("Waiting for its first answer")
        if view.resource_share <= 0:
            return tr("Standing by as a backup")
        waits = [each.value for each in view.rsc_backoff_time if each.value > self.now]
        if waits:
            when = relative(max(min(waits), view.min_rpc_time), self.now)
            return tr("Has no tasks to give; asking again {when}").format(when=when)
        return tr("No tasks here")

    @property
    def why(self) -> str:
        return reason_text(self.view.bd_reason, self.now) if self.view.bd_reason else ""

    @property
    def last_contact(self) -> str:
        last = self.view.last_rpc_time
        return relative(min(last, self.now - 1), self.now) if last else tr("Never")

    @property
    def next_contact(self) -> str:
        view = self.view
        if view.scheduler_rpc_in_progress:
            return tr("Now")
        wanted = view.bd_reason.until if view.bd_reason else None
        planned = min(filter(None, (view.next_rpc_time, wanted)), default=0.0)
        due = self.now if view.sched_rpc_pending or self.troubled else planned
        return moment(max(due, view.min_rpc_time, self.now), self.now) if due else tr("When needed")


def standings(link: CoreLink, statistics: Sequence[ProjectStatistics]) -> Iterator[Standing]:
    replica, now = link.replica, link.now()
    projects, paused = replica.projects.all, is_paused(replica.status)
    tasks: dict[str, list[TaskView]] = {url: [] for url in projects}
    running, work = Counter[str](), dict.fromkeys(projects, 0.0)
    for task in replica.tasks.all.values():
        if (url := task.project_url) in tasks:
            tasks[url].append(task)
            if task.active_task:
                running[url] += phase_of(task, paused) == Phase.RUNNING
                work[url] += elapsed(task)
    for each in statistics:
        if each.master_url in work:
            work[each.master_url] += sum(d.bd_seconds for d in each.days if d.day > now - _RECENT)
    if not link.ours:
        work = {url: project.rec or 0.0 for url, project in projects.items()}
    shares = {url: 0.0 if p.suspended_via_gui else p.resource_share for url, p in projects.items()}
    all_shares, all_work = sum(shares.values()) or 1.0, sum(work.values())
    for url, project in projects.items():
        actual = work[url] / all_work if all_work else None
        yield Standing(
            link, project, tasks[url], running[url], shares[url] / all_shares, actual, now
        )
