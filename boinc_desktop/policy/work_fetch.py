"""Which projects are asked for how much of one resource's work.

Each project keeps its own part of the buffer, sized by its share and cut to what its deadlines
allow. When the resource as a whole runs low all the same, the project most in want makes it up.
"""

import math
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from ..model.keys import ProjectId
from ..model.scheduling import (
    Backlog,
    ResourceForecast,
    SchedLimits,
    SpeedEstimate,
    VersionUsage,
    WorkRequest,
)
from ..protocol.codes import CPU
from ..protocol.gui_rpc import Reason
from .resource_shares import MOST_OWED, among, portions

IMMINENT = 300.0  # an instance that runs dry this soon gets work from anyone, in time to download
COMFORT = 0.6  # tasks should end this far to their deadline, so that they seldom become urgent
_AHEAD_BY = 2 * 3600.0  # a project that is less far ahead of its share still gets its next task

FULL = Reason("buffer_full", "There is enough work in hand.")
AHEAD = Reason("ahead_of_share", "It has had more than its share lately.")
DEADLINES = Reason("deadlines", "More of its tasks could not be finished in time.")
BACKUP = Reason("backup", "It is a backup project, asked only when the others have no work.")
CAPPED = Reason("capped", "It has enough work for the tasks that it may run at once.")


class NextTask(Struct, frozen=True):
    """What to expect of a project's next task."""

    seconds: float  # on the clock
    time_allowed: float  # less the margin
    width: float = 1.0
    speed: SpeedEstimate = SpeedEstimate()
    recent: bool = True


class FetchCandidate(Struct, frozen=True):
    """A project, as a source of work for one resource."""

    project: ProjectId
    share: float
    usable: float  # the instances that its tasks can fill
    backlog: Backlog = Backlog()
    owed: float = 0.0
    next_task: NextTask | None = None  # None until it has sent work
    barred: Reason | None = None  # no request asks it for work
    resting: Reason | None = None  # it is asked only when contacted anyway
    ready_in: float = 0.0  # seconds until a request could leave
    awaited: bool = False  # it was asked a moment ago
    on_trial: bool = False  # ask only for enough to see what its tasks are like
    generous: bool = False  # the volunteer wants this request to fill the whole buffer


class FetchDecision(Struct, frozen=True):
    request: WorkRequest | None = None
    needed: bool = False
    reason: Reason | None = None  # why it is not needed


def usable_instances(
    kinds: Sequence[VersionUsage], backlog: Backlog, resource: str, limits: SchedLimits, high: float
) -> float:
    """How much of a resource a project can fill, judged by the apps that it has been sending."""
    instances = limits.instances()[resource]
    kinds = [kind for kind in kinds if kind.key.app in backlog.by_app] or kinds
    by_app: dict[str, float] = {}
    for kind in kinds:
        room = instances if resource == CPU else len(kind.devices)
        width = min(kind.width, max(1, room))
        tasks = min(kind.app_limit or math.inf, room // width + 1e-9)
        if kind.memory:
            tasks = min(tasks, max(1, limits.memory // kind.memory))
        if kind.app_limit and backlog.by_app.get(kind.key.app, 0.0) > 2 * kind.app_limit * high:
            return 0.0  # we cannot choose the app, and more of this one would only pile up
        by_app[kind.key.app] = max(by_app.get(kind.key.app, 0.0), math.floor(tasks) * width)
    caps = [kind.project_limit * kind.width for kind in kinds if kind.project_limit]
    return min(instances, sum(by_app.values()) if kinds else instances, max(caps, default=math.inf))


def plan_orders(
    resource: str,
    outlook: ResourceForecast,
    sources: Sequence[FetchCandidate],
    low: float,
    high: float,
) -> dict[ProjectId, FetchDecision]:
    wants = _wants(resource, outlook, sources, low, high)
    orders = {source.project: FetchDecision(reason=source.barred or BACKUP) for source in sources}
    orders |= {want.source.project: want.order() for want in wants}
    soon = outlook.covered / 2
    in_hand = any(s.awaited or (orders[s.project].needed and s.ready_in <= soon) for s in sources)
    if outlook.covered >= low or in_hand:
        return orders
    if helpers := [want for want in wants if want.source.ready_in <= soon and want.can_help()]:
        best = max(helpers, key=_BufferShare.merit)
        orders[best.source.project] = best.rescue()
    elif outlook.covered < IMMINENT and (backups := _backups(sources, outlook)):
        request = WorkRequest(resource, outlook.gap * IMMINENT, outlook.gap, outlook.queue_delay)
        orders[max(backups, key=lambda source: source.owed).project] = FetchDecision(
            request, needed=True
        )
    return orders


def _backups(sources: Sequence[FetchCandidate], outlook: ResourceForecast) -> list[FetchCandidate]:
    free = [s for s in sources if not (s.share or s.barred or s.resting or s.ready_in)]
    return [s for s in free if s.backlog.instances < s.usable + outlook.gap and s.usable]


def _wants(
    resource: str,
    outlook: ResourceForecast,
    sources: Sequence[FetchCandidate],
    low: float,
    high: float,
) -> list["_BufferShare"]:
    regular = [source for source in sources if source.share > 0]
    able = {s.project: s.share for s in regular if not (s.barred or s.resting)}
    rates = portions(
        {s.project: s.share for s in regular},
        {s.project: s.usable if s.project in able else s.backlog.work / high for s in regular},
        outlook.instances,
    )
    rivals = {s.project: s.share for s in regular if s.project in able and s.next_task}
    debts = among({source.project: source.owed for source in regular}, rivals)
    wants = []
    for source in regular:
        rate = rates[source.project]
        if source.resting:
            part = source.share / (source.share + sum(able.values()))
            rate = min(source.usable, outlook.instances * part)
        if not source.barred:
            owed = debts.get(source.project, 0.0)
            wants.append(_BufferShare(resource, outlook, source, rate, owed, low, high))
    return wants


class _BufferShare(Struct, frozen=True, dict=True):
    """One project's part of the buffer."""

    resource: str
    outlook: ResourceForecast
    source: FetchCandidate
    rate: float  # the instances that its share keeps busy
    owed: float
    low: float
    high: float

    def order(self) -> FetchDecision:
        outlook, source = self.outlook, self.source
        if source.generous and outlook.shortfall > 0:
            return FetchDecision(self._request(outlook.shortfall, outlook.idle_now))
        if refusal := self._refusal():
            return FetchDecision(reason=source.resting or refusal)
        due = self._thin or self._runs_low()
        seconds = self._lack if due else min(self._lack, outlook.shortfall)
        request = self._request(seconds, self.rate - source.backlog.instances)
        reason = source.resting or (None if due else FULL)
        return FetchDecision(request, reason is None, reason)

    def can_help(self) -> bool:
        """Whether more of its work would put off the time when the resource runs dry."""
        usable, backlog = self.source.usable, self.source.backlog
        enough = 0.999 * usable * min(self.low, max(self._span, IMMINENT))
        if self.source.resting or (backlog.instances >= usable and backlog.near_work >= enough):
            return False
        if self.outlook.covered < IMMINENT:
            return True
        return not self._hurried() and self._room() > 0.25 * self.rate * self._span

    def merit(self) -> tuple[bool, float]:
        """As a helper: whether its tasks fit the gap, and how much it is in want."""
        want = self.rate * self._span + self.owed - self.source.backlog.work
        return self._width <= self.outlook.gap, want

    def rescue(self) -> FetchDecision:
        outlook = self.outlook
        part = outlook.shortfall * self.rate / outlook.instances
        most = self.source.usable * self._span - self.source.backlog.work
        seconds = min(self._room(), most, max(outlook.near_shortfall, part))
        return FetchDecision(self._request(max(seconds, self._lack), outlook.idle_now), needed=True)

    @property
    def _width(self) -> float:
        return self.source.next_task.width if self.source.next_task else 1.0

    @property
    def _task_seconds(self) -> float:
        return self.source.next_task.seconds if self.source.next_task else 0.0

    @cached_property
    def _safe(self) -> float:
        """The longest queue in which its last task still ends in good time."""
        task = self.source.next_task
        if task is None:
            return math.inf
        time = task.time_allowed - self.outlook.queue_delay
        return max(0.0, COMFORT * time / task.speed.doubt - task.seconds)

    @cached_property
    def _span(self) -> float:
        """Its own high mark."""
        return min(self.high, self._safe)

    @cached_property
    def _target(self) -> float:
        """The work that it should hold: more while it is behind its share, less while ahead."""
        part = self.rate * self._span
        return min(part + max(-part, min(self.owed, part)), self.source.usable * self._span)

    @property
    def _lack(self) -> float:
        return self._target - self.source.backlog.work

    @cached_property
    def _thin(self) -> bool:
        """It has too few tasks to take its turn. With no queue it catches up by running more."""
        catch_up = max(0.0, self.owed) / (2 * max(self._task_seconds, _AHEAD_BY))
        due = min(self.source.usable, self.rate + catch_up)
        held = self.source.backlog.instances
        return held < due - self._width / 2 or held == 0 < self.rate

    def _runs_low(self) -> bool:
        mark = self.low / self.high
        if self._span < self.high:
            # A lead of less than half a task is not worth a request apart from the report.
            mark = min(mark, 0.5) if self._span >= self._task_seconds / 2 else 0.0
        return self.source.backlog.work < mark * self._target

    def _hurried(self) -> bool:
        """A task is late already, or another would be."""
        task = self.source.next_task
        if task is None or not task.recent or self.source.backlog.late:
            return self.source.backlog.late
        return self.outlook.queue_delay + task.seconds * task.speed.hope > task.time_allowed

    def _room(self) -> float:
        return self.rate * self._safe - self.source.backlog.work

    def _refusal(self) -> Reason | None:
        outlook, usable = self.outlook, self.source.usable
        if usable <= 0:
            return CAPPED
        if self._hurried():
            return DEADLINES
        if self.owed < -self.rate * max(self._span, _AHEAD_BY):
            return AHEAD
        if outlook.shortfall <= 0:
            task = min(self._task_seconds * self._width, MOST_OWED * outlook.instances)
            return None if self._thin and self.owed >= task / 2 else FULL
        if self._lack > 0 or self._thin:
            return None
        if self._span < self.high:
            return DEADLINES
        return CAPPED if self.rate == usable < outlook.instances else FULL

    def _request(self, seconds: float, instances: float) -> WorkRequest:
        """A server fills seconds by its own estimates, so they are put into its terms."""
        source = self.source
        if source.next_task:
            seconds /= source.next_task.speed.correction
        instances = max(0.0, min(instances, source.usable - source.backlog.instances))
        seconds = 1.0 if source.on_trial else max(1.0, round(seconds))
        return WorkRequest(self.resource, seconds, round(instances, 2), self.outlook.queue_delay)
