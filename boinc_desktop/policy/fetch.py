"""Which projects are asked for how much of one resource's work.

Each project keeps its own part of the buffer, sized by its share and cut to what its deadlines
allow. When the resource as a whole runs low all the same, the project most in want makes it up.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..model.fetch import WorkRequest
from ..model.keys import ProjectId
from ..model.plans import Backlog, Kind, Limits, Outlook, Speed
from ..protocol.codes import CPU
from ..protocol.gui import Reason
from .shares import MOST_OWED, among, portions

IMMINENT = 300.0  # an instance that runs dry this soon gets work from anyone, in time to download
COMFORT = 0.6  # tasks should end this far to their deadline, so that they seldom become urgent
_AHEAD_BY = 2 * 3600.0  # a project that is less far ahead of its share still gets its next task

FULL = Reason("buffer_full", "There is enough work in hand.")
AHEAD = Reason("ahead_of_share", "It has had more than its share lately.")
DEADLINES = Reason("deadlines", "More of its tasks could not be finished in time.")
BACKUP = Reason("backup", "It is a backup project, asked only when the others have no work.")
CAPPED = Reason("capped", "It has enough work for the tasks that it may run at once.")


@dataclass(frozen=True, slots=True)
class NextTask:
    """What to expect of a project's next task."""

    seconds: float  # on the clock
    time_allowed: float  # less the margin
    width: float = 1.0
    speed: Speed = Speed()
    recent: bool = True


@dataclass(frozen=True, slots=True)
class Source:
    """A project, as a source of work for one resource."""

    project: ProjectId
    share: float
    usable: float  # the instances that its tasks can fill
    backlog: Backlog = Backlog()
    owed: float = 0.0
    sample: NextTask | None = None  # None until it has sent work
    barred: Reason | None = None  # no request asks it for work
    resting: Reason | None = None  # it is asked only when contacted anyway
    ready_in: float = 0.0  # seconds until a request could leave
    awaited: bool = False  # it was asked a moment ago
    on_trial: bool = False  # ask only for enough to see what its tasks are like
    generous: bool = False  # the volunteer wants this request to fill the whole buffer


@dataclass(frozen=True, slots=True)
class Order:
    request: WorkRequest | None = None
    needed: bool = False
    reason: Reason | None = None  # why it is not needed


def usable_instances(
    kinds: Sequence[Kind], backlog: Backlog, resource: str, limits: Limits, high: float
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
    resource: str, outlook: Outlook, sources: Sequence[Source], low: float, high: float
) -> dict[ProjectId, Order]:
    wants = _wants(resource, outlook, sources, low, high)
    orders = {source.project: Order(reason=source.barred or BACKUP) for source in sources}
    orders |= {want.source.project: want.order() for want in wants}
    soon = outlook.covered / 2
    in_hand = any(s.awaited or (orders[s.project].needed and s.ready_in <= soon) for s in sources)
    if outlook.covered >= low or in_hand:
        return orders
    if helpers := [want for want in wants if want.source.ready_in <= soon and want.can_help()]:
        best = max(helpers, key=lambda want: (want.width <= outlook.gap, want.hunger))
        orders[best.source.project] = best.rescue()
    elif outlook.covered < IMMINENT and (backups := _backups(sources, outlook)):
        request = WorkRequest(resource, outlook.gap * IMMINENT, outlook.gap, outlook.queue_delay)
        orders[max(backups, key=lambda source: source.owed).project] = Order(request, needed=True)
    return orders


def _backups(sources: Sequence[Source], outlook: Outlook) -> list[Source]:
    free = [s for s in sources if not (s.share or s.barred or s.resting or s.ready_in)]
    return [s for s in free if s.backlog.instances < s.usable + outlook.gap and s.usable]


def _wants(
    resource: str, outlook: Outlook, sources: Sequence[Source], low: float, high: float
) -> list["_Want"]:
    regular = [source for source in sources if source.share > 0]
    able = {s.project: s.share for s in regular if not (s.barred or s.resting)}
    rates = portions(
        {s.project: s.share for s in regular},
        {s.project: s.usable if s.project in able else s.backlog.work / high for s in regular},
        outlook.instances,
    )
    rivals = {s.project: s.share for s in regular if s.project in able and s.sample}
    debts = among({source.project: source.owed for source in regular}, rivals)
    wants = []
    for source in regular:
        rate = rates[source.project]
        if source.resting:
            part = source.share / (source.share + sum(able.values()))
            rate = min(source.usable, outlook.instances * part)
        if not source.barred:
            owed = debts.get(source.project, 0.0)
            wants.append(_Want(resource, outlook, source, rate, owed, low, high))
    return wants


class _Want:
    """One project's part of the buffer. `rate` is the instances that its share keeps busy."""

    def __init__(
        self,
        resource: str,
        outlook: Outlook,
        source: Source,
        rate: float,
        owed: float,
        low: float,
        high: float,
    ) -> None:
        self.source = source
        self._resource, self._outlook, self._rate, self._owed = resource, outlook, rate, owed
        sample, backlog = source.sample, source.backlog
        self.width = sample.width if sample else 1.0
        self._safe = math.inf  # the longest queue in which its last task still ends in time
        self._hurried = backlog.late
        if sample:
            time = sample.time_allowed - outlook.queue_delay
            self._safe = max(0.0, COMFORT * time / sample.speed.doubt - sample.seconds)
            self._hurried |= sample.recent and time < sample.seconds * sample.speed.hope
        self._span = span = min(high, self._safe)
        target = min(rate * span + max(-rate * span, min(owed, rate * span)), source.usable * span)
        self._lack = target - backlog.work
        self.hunger = rate * span + owed - backlog.work
        # Where deadlines allow no queue, a project catches up by running more tasks at once.
        due = min(
            source.usable,
            rate + (max(0.0, owed) / max(sample.seconds, _AHEAD_BY) / 2 if sample else 0.0),
        )
        self._thin = backlog.instances < max(due - self.width / 2, min(rate, 1e-6))
        self._low = backlog.work < target * (low / high if span == high else min(0.5, low / high))
        if sample and span < min(high, sample.seconds / 2):
            self._low = False  # so little lead is not worth a request apart from the report
        self._covers_low = backlog.near_work >= source.usable * low * 0.999

    def order(self) -> Order:
        outlook, source = self._outlook, self.source
        refusal = self._refusal()
        if source.generous and outlook.shortfall > 0:
            return Order(self._request(outlook.shortfall, outlook.idle_now))
        if refusal:
            return Order(reason=source.resting or refusal)
        due = self._thin or self._low
        seconds = self._lack if due else min(self._lack, outlook.shortfall)
        request = self._request(seconds, self._rate - source.backlog.instances)
        reason = source.resting or (None if due else FULL)
        return Order(request, reason is None, reason)

    def _refusal(self) -> Reason | None:
        outlook, source, sample = self._outlook, self.source, self.source.sample
        if source.usable <= 0:
            return CAPPED
        if self._hurried:
            return DEADLINES
        if self._owed < -self._rate * max(self._span, _AHEAD_BY):
            return AHEAD
        if outlook.shortfall <= 0:
            task = sample.seconds * sample.width if sample else 0.0
            starved = self._thin and self._owed >= min(task, MOST_OWED * outlook.instances) / 2
            return None if starved else FULL
        if self._lack > 0 or self._thin:
            return None
        if self._safe <= self._span:
            return DEADLINES
        return CAPPED if self._rate == source.usable < outlook.instances else FULL

    def can_help(self) -> bool:
        """Whether more of its work would put off the time when the resource runs dry."""
        if self.source.resting or self._covers_low:
            return False
        if self._outlook.covered < IMMINENT:
            return True
        return not self._hurried and self._room() > 0.25 * self._rate * self._span

    def rescue(self) -> Order:
        outlook = self._outlook
        part = outlook.shortfall * self._rate / outlook.instances
        most = self.source.usable * self._span - self.source.backlog.work
        seconds = min(self._room(), most, max(outlook.near_shortfall, part))
        return Order(self._request(max(seconds, self._lack), outlook.idle_now), needed=True)

    def _room(self) -> float:
        return self._rate * self._safe - self.source.backlog.work

    def _request(self, seconds: float, instances: float) -> WorkRequest:
        """A server fills seconds by its own estimates, so they are put into its terms."""
        source = self.source
        if source.sample:
            seconds /= source.sample.speed.correction
        instances = max(0.0, min(instances, source.usable - source.backlog.instances))
        seconds = 1.0 if source.on_trial else max(1.0, round(seconds))
        return WorkRequest(self._resource, seconds, round(instances, 2), self._outlook.queue_delay)
