"""Plays the queue forward, to see which deadlines are at risk and when the work runs out."""

import heapq
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct, field

from ..model.keys import Key
from ..model.scheduling import (
    Backlog,
    ProjectResource,
    ResourceForecast,
    SchedLimits,
    SchedTask,
    TaskSpan,
)
from .backoff import DAY
from .capacity import TINY
from .cpu_sched import RunListBuilder, RunListEntry
from .resource_shares import ByProject, claims
from .time_of_day import Timetable

LEAST_MARGIN = 3600.0  # between a task's end and its deadline, to upload and report it
_MOST_PASSES = 3
_REACH = 8


class SimParams(Struct, frozen=True):
    """All that the future depends on, besides the jobs."""

    now: float
    limits: SchedLimits
    shares: ByProject
    owed: Mapping[str, ByProject]  # by resource
    availability: Mapping[str, float]  # by resource: seconds of running per second that passes
    margin: float
    slice_length: float
    low: float  # the buffer's marks, in seconds
    high: float
    timetable: Timetable = Timetable()  # all seconds here are on its even clock

    def seconds_for(self, job: SchedTask) -> float:
        return max(1.0, job.left / self.availability.get(job.kind.resource, 1.0))


class SimResult(Struct):
    urgent: Mapping[Key, int]
    ends: dict[Key, float] = field(default_factory=dict)  # in seconds; none if it never fits
    outlooks: dict[str, ResourceForecast] = field(default_factory=dict)
    spans: list[TaskSpan] = field(default_factory=list)


def deadline_margin(availability: float) -> float:
    """A computer that is away for part of each day may be away just when a task is due."""
    return LEAST_MARGIN + (1 - availability) * DAY


def predict(jobs: list[SchedTask], setting: SimParams) -> SimResult:
    """Take turns by share. Tasks at risk then go first, which may put others at risk in turn."""
    future = simulate(jobs, setting, {})
    for _ in range(_MOST_PASSES - 1):
        urgent = [job for job in jobs if job.key in future.urgent or _at_risk(job, future, setting)]
        if len(urgent) == len(future.urgent):
            break
        urgent.sort(key=lambda job: (not _cannot_wait(job, setting), job.due_in, not job.started))
        future = simulate(jobs, setting, {job.key: place for place, job in enumerate(urgent, 1)})
    return future


def _at_risk(job: SchedTask, future: SimResult, setting: SimParams) -> bool:
    """A task that will be late whatever we do must not make others late as well."""
    if job.key not in future.ends or setting.seconds_for(job) / job.doubt > job.due_in:
        return False
    return future.ends[job.key] * job.doubt + setting.margin > job.due_in


def _cannot_wait(job: SchedTask, setting: SimParams) -> bool:
    """Stopping it for an earlier deadline would waste the work that it has had."""
    slack = job.due_in - setting.seconds_for(job)
    return job.started and slack < setting.margin


def simulate(
    jobs: list[SchedTask], setting: SimParams, urgent: Mapping[Key, int], detail: float = 0.0
) -> SimResult:
    """After `detail` seconds the slices grow with the time gone by, which keeps this quick."""
    return _Simulation(jobs, setting, urgent).run(detail)


class _Simulation:
    def __init__(
        self, jobs: list[SchedTask], setting: SimParams, urgent: Mapping[Key, int]
    ) -> None:
        self._setting = setting
        self._future = SimResult(urgent)
        jobs = [job for job in jobs if job.memory <= setting.limits.memory]
        self._dealer = RunListBuilder(jobs, setting.limits, urgent, _REACH)
        self._time = 0.0
        self._left = {job.key: setting.seconds_for(job) for job in jobs}
        self._waiting = Counter((job.key.project, job.kind.resource) for job in jobs)
        self._running: list[
            tuple[float, int, float, RunListEntry]
        ] = []  # a heap: end, serial, start
        self._serials = itertools.count()
        self._instances = setting.limits.instances()
        self._owed = {r: defaultdict(float, setting.owed.get(r, {})) for r in self._instances}
        self._gauges = {r: _ResourceSim(setting) for r in self._instances}
        for job in jobs:
            if gauge := self._gauges.get(job.kind.resource):
                gauge.narrowest = min(gauge.narrowest, job.kind.width)
        self._delays = _queue_delays([job for job in jobs if job.key in urgent], setting, urgent)

    def run(self, detail: float) -> SimResult:
        while self._play_a_slice(max(self._setting.slice_length, self._time - detail)):
            pass
        self._pass_time(math.inf)
        for resource, gauge in self._gauges.items():
            self._future.outlooks[resource] = ResourceForecast(
                self._instances[resource],
                gauge.covered,
                gauge.gap,
                gauge.shortfall,
                gauge.near_shortfall,
                self._delays[resource],
            )
        return self._future

    def _play_a_slice(self, length: float) -> bool:
        end, running, due = self._time + length, self._running, self._claims(length)
        self._seat(due)
        while running and running[0][0] <= end:
            self._pass_time(running[0][0])
            while running and running[0][0] <= self._time:
                _, _, start, seat = heapq.heappop(running)
                self._dealer.vacate(seat)
                self._charge(seat.job, start)
                self._future.ends[seat.job.key] = self._time
                self._waiting[seat.job.key.project, seat.job.kind.resource] -= 1
            self._seat(due)
        if not running:
            return False
        self._pass_time(end)
        for _, _, start, seat in running:
            self._charge(seat.job, start)
        self._dealer.take_back(entry[3] for entry in sorted(running))
        running.clear()
        return True

    def _claims(self, length: float) -> dict[ProjectResource, float]:
        """Only charges are booked: what all are credited cancels out between them."""
        result = {}
        for resource, owed in self._owed.items():
            present = [p for (p, r), count in self._waiting.items() if count and r == resource]
            shares = {project: self._setting.shares[project] for project in present}
            for project, claim in claims(owed, shares, self._instances[resource], length).items():
                result[project, resource] = claim
        return result

    def _seat(self, due: Mapping[ProjectResource, float]) -> None:
        for seat in self._dealer.deal(due):
            end = self._time + self._left[seat.job.key]
            heapq.heappush(self._running, (end, next(self._serials), self._time, seat))

    def _charge(self, job: SchedTask, start: float) -> None:
        self._left[job.key] -= self._time - start
        self._owed[job.kind.resource][job.key.project] -= (self._time - start) * job.kind.width
        self._future.spans.append(TaskSpan(job, start, self._time))

    def _pass_time(self, until: float) -> None:
        for resource, gauge in self._gauges.items():
            gauge.note(self._time, until, self._dealer.room.spare(resource))
        self._time = until


class _ResourceSim:
    """Adds up one resource's idle time."""

    def __init__(self, setting: SimParams) -> None:
        self._low, self._high = setting.low, setting.high
        self.narrowest = 1.0  # a smaller gap is of no use to any task
        self.covered = math.inf
        self.gap = self.shortfall = self.near_shortfall = 0.0

    def note(self, start: float, end: float, idle: float) -> None:
        if idle < self.narrowest - TINY or end <= start:
            return
        if start < self.covered:
            self.covered, self.gap = start, idle
        self.shortfall += idle * max(0.0, min(end, self._high) - start)
        self.near_shortfall += idle * max(0.0, min(end, self._low) - start)


def _queue_delays(
    jobs: list[SchedTask], setting: SimParams, order: Mapping[Key, int]
) -> dict[str, float]:
    """How long an urgent newcomer would wait: pack the urgent jobs, and take the first free."""
    busy = {resource: [0.0] * count for resource, count in setting.limits.instances().items()}
    for job in sorted(jobs, key=lambda job: order[job.key]):
        if times := busy.get(job.kind.resource):
            seconds = setting.seconds_for(job) * min(1.0, job.kind.width)
            for _ in range(min(len(times), math.ceil(job.kind.width))):
                heapq.heapreplace(times, times[0] + seconds)
    return {resource: min(times, default=0.0) for resource, times in busy.items()}


def backlogs(
    jobs: Iterable[SchedTask], future: SimResult, setting: SimParams
) -> dict[ProjectResource, Backlog]:
    """Jobs that cannot run count too, or a project that sends only those is asked without end.

    One that has only waited too long does not, so that useful work takes its place.
    """
    groups: defaultdict[ProjectResource, list[SchedTask]] = defaultdict(list)
    for job in jobs:
        allowed = job.due_in + setting.now - job.received_at
        if not job.hopeless or setting.seconds_for(job) * job.kind.speed.hope > allowed:
            groups[job.key.project, job.kind.resource].append(job)
    return {place: _backlog(group, future, setting) for place, group in groups.items()}


def _backlog(jobs: list[SchedTask], future: SimResult, setting: SimParams) -> Backlog:
    instances = work = near_work = 0.0
    by_app: defaultdict[str, float] = defaultdict(float)
    for job in jobs:
        seconds, width = min(setting.high, setting.seconds_for(job)), job.kind.width
        instances += width
        work += width * seconds
        near_work += width * min(setting.low, seconds)
        by_app[job.kind.key.app] += seconds
    late = any(job.hopeless or future.ends.get(job.key, -math.inf) > job.due_in for job in jobs)
    return Backlog(instances, work, near_work, dict(by_app), late)
