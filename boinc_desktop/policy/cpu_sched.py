"""Which tasks run. The simulation deals by the same rules, so it predicts the policy in use."""

import enum
import itertools
import math
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from ..model.keys import Key, ProjectId, VersionKey
from ..model.scheduling import Plan, ProjectResource, SchedLimits, SchedTask, WaitReason
from ..protocol.codes import CPU
from .capacity import TINY, Capacity, Devices

STAYING_BONUS = 0.25  # of its width: a running task is not displaced for a small difference

TaskQueue = deque[SchedTask]  # jobs of one kind and tier, in the order in which they get their turn
Rank = tuple[float, ...]  # of a lane's first job; the least goes first

_SHUT: Rank = (math.inf,)


class Tier(enum.IntEnum):
    LIGHT = enum.auto()
    URGENT = enum.auto()
    MID_SLICE = enum.auto()
    SHARED = enum.auto()
    HOPELESS = enum.auto()


class RunListEntry(NamedTuple):
    job: SchedTask
    devices: Devices
    filler: bool  # it takes room that a wider task is waiting for


class RunList(Struct, frozen=True):
    seats: Mapping[Key, RunListEntry]
    plan: Plan
    drained: frozenset[VersionKey]  # more jobs of these kinds, and no others, might change it


def choose(
    jobs: list[SchedTask],
    limits: SchedLimits,
    urgent: Mapping[Key, int],
    claims: Mapping[ProjectResource, float],
) -> RunList:
    """A set that keeps every limit, and that no other of `jobs` can join."""
    dealer = RunListBuilder(jobs, limits, urgent)
    seats = {seat.job.key: seat for seat in dealer.deal(claims)}
    started: dict[Key, WaitReason] = {}
    unstarted: dict[VersionKey, WaitReason] = {}
    for job in jobs:
        if job.key not in seats and (obstacle := dealer.room.obstacle(job)):
            if job.started:
                started[job.key] = obstacle
            else:
                unstarted.setdefault(job.kind.key, obstacle)
    spare = {resource: round(dealer.room.spare(resource), 3) for resource in limits.instances()}
    return RunList(seats, Plan(started, unstarted, spare), frozenset(dealer.drained))


class _TierQueues:
    """The lanes of one tier and resource."""

    def __init__(self, tier: Tier, resource: str) -> None:
        self.tier, self.resource = tier, resource
        self.numbers: dict[VersionKey, int] = {}
        self.lanes: list[TaskQueue] = []
        self.ranks: list[Rank] = []
        self.blocked: set[int] = set()  # in the present deal


class RunListBuilder:
    """Hands out room, tier by tier. Unstarted jobs of one kind keep the order they came in.

    `reach` bounds how far down a lane it looks for a job small enough for the memory left.
    """

    def __init__(
        self,
        jobs: list[SchedTask],
        limits: SchedLimits,
        urgent: Mapping[Key, int],
        reach: int | None = None,
    ) -> None:
        self._reach = reach
        self.room = Capacity(limits, (job for job in jobs if job.devices))
        self._urgent = urgent
        self._gpu_first = limits.gpu_first
        self._taken: defaultdict[ProjectResource, float] = defaultdict(float)
        self._claims: Mapping[ProjectResource, float] = {}
        self._stages: dict[tuple[Tier, str], _TierQueues] = {}
        self._lanes_of: defaultdict[ProjectId, list[tuple[_TierQueues, int]]] = defaultdict(list)
        self._moved: set[ProjectId] = set()  # whose lanes' ranks are out of date
        self.drained: set[VersionKey] = set()  # a lane of theirs was searched to its end
        for job in sorted(jobs, key=self._place_in_lane):
            self._lane(job).append(job)

    def deal(self, claims: Mapping[ProjectResource, float]) -> list[RunListEntry]:
        """Seat all who fit. `claims` are the instances that each project should have."""
        if claims is not self._claims:
            self._claims = claims
            self._moved.update(self._lanes_of)
        seats: list[RunListEntry] = []
        for stage in self._stages.values():
            self._deal_in(stage, seats)
            while stage.blocked:
                self._moved.add(stage.lanes[stage.blocked.pop()][0].key.project)
        return seats

    def _deal_in(self, stage: _TierQueues, seats: list[RunListEntry]) -> None:
        tier, resource = stage.tier, stage.resource
        awaited = 0.0  # the width of a job whose turn it is, and which does not fit yet
        while tier is Tier.LIGHT or self.room.spare(resource) > TINY:
            self._rank_anew()
            if (best := min(stage.ranks)) is _SHUT:
                return
            number = stage.ranks.index(best)
            lane = stage.lanes[number]
            if (job := self._take_first_that_fits(lane)) is None:
                stage.blocked.add(number)
                stage.ranks[number] = _SHUT
                if tier is Tier.SHARED and self._is_crowded_out(lane[0]):
                    awaited = max(awaited, lane[0].kind.width)
            else:
                self._moved.add(job.key.project)
                self._taken[job.key.project, resource] += job.kind.width * (not job.kind.light)
                filler = job.kind.width < awaited or tier is Tier.HOPELESS
                seats.append(RunListEntry(job, self.room.take(job), filler))

    def _rank_anew(self) -> None:
        """A seat changes only its own project's ranks, so many projects cost little more."""
        while self._moved:
            for stage, number in self._lanes_of[self._moved.pop()]:
                if not (lane := stage.lanes[number]) or number in stage.blocked:
                    stage.ranks[number] = _SHUT
                elif stage.tier is Tier.URGENT:
                    stage.ranks[number] = self._by_urgency(lane[0])
                else:
                    stage.ranks[number] = self._by_share(lane[0])

    def vacate(self, seat: RunListEntry) -> None:
        job = seat.job
        self.room.release(job, seat.devices)
        self._moved.add(job.key.project)
        self._taken[job.key.project, job.kind.resource] -= job.kind.width

    def take_back(self, seats: Iterable[RunListEntry]) -> None:
        """End these jobs' slices. Each is then first in its lane."""
        for seat in reversed(list(seats)):
            self.vacate(seat)
            job = seat.job
            if job.running or job.devices:
                job = job._replace(running=False, mid_slice=False, devices=())
            self._lane(job).appendleft(job)

    def _lane(self, job: SchedTask) -> TaskQueue:
        kind = job.kind
        name = (self._tier(job), kind.resource)
        if (stage := self._stages.get(name)) is None:
            stage = self._stages[name] = _TierQueues(*name)
            self._stages = {n: self._stages[n] for n in sorted(self._stages, key=self._precedence)}
        if (number := stage.numbers.get(kind.key)) is None:
            number = stage.numbers[kind.key] = len(stage.lanes)
            stage.lanes.append(deque())
            stage.ranks.append(_SHUT)
            self._lanes_of[job.key.project].append((stage, number))
        self._moved.add(job.key.project)
        return stage.lanes[number]

    def _tier(self, job: SchedTask) -> Tier:
        if job.kind.light:
            return Tier.LIGHT
        if job.hopeless:
            return Tier.HOPELESS
        if job.key in self._urgent:
            return Tier.URGENT
        return Tier.MID_SLICE if job.mid_slice else Tier.SHARED

    def _precedence(self, stage: tuple[Tier, str]) -> tuple[bool, bool, bool, Tier]:
        tier, resource = stage
        on_cpu = resource == CPU and tier is not Tier.LIGHT
        return on_cpu and self._gpu_first, tier > Tier.URGENT, on_cpu, tier

    def _place_in_lane(self, job: SchedTask) -> tuple[int, bool, bool]:
        return self._urgent.get(job.key, 0), not job.running, not job.started

    def _by_urgency(self, job: SchedTask) -> tuple[float, ...]:
        return (self._urgent[job.key],)

    def _by_share(self, job: SchedTask) -> tuple[float, ...]:
        """Of the projects whose turn it is, wide jobs go first, since narrow ones fill the gaps."""
        merit = self._merit(job)
        width = job.kind.cpus if merit >= 0 and job.kind.resource == CPU else 0.0
        return merit < 0, -width, -merit, not job.started, job.received_at

    def _merit(self, job: SchedTask) -> float:
        """Positive if the project comes nearer to its claim with this job than without."""
        place = (job.key.project, job.kind.resource)
        part = 0.5 - STAYING_BONUS if job.running else 0.5
        return self._claims.get(place, 0.0) - self._taken[place] - part * job.kind.width

    def _is_crowded_out(self, job: SchedTask) -> bool:
        crowded = self.room.obstacle(job) in (WaitReason.CPUS, WaitReason.GPUS)
        return crowded and self._merit(job) >= 0

    def _take_first_that_fits(self, lane: TaskQueue) -> SchedTask | None:
        for index, job in enumerate(itertools.islice(lane, self._reach)):
            obstacle = self.room.obstacle(job)
            if obstacle is None:
                del lane[index]
                if index == len(lane):
                    self._note_drained(job)
                return job
            if obstacle is not WaitReason.MEMORY and not job.devices:
                return None  # which holds for all of its kind
        self._note_drained(lane[0])
        return None

    def _note_drained(self, job: SchedTask) -> None:
        if not job.mid_slice:
            self.drained.add(job.kind.key)
