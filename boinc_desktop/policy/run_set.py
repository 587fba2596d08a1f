"""Which tasks run. The simulation deals by the same rules, so it predicts the policy in use."""

import enum
import itertools
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..model.keys import Key, VersionKey
from ..model.plans import Job, Limits, Obstacle, Place, Plan
from ..protocol.codes import CPU
from ..protocol.frozen import frozen
from .room import TINY, Devices, Room

STAYING_BONUS = 0.25  # of its width: a running task is not displaced for a small difference

Lane = deque[Job]  # jobs of one kind and tier, in the order in which they get their turn


class Tier(enum.IntEnum):
    LIGHT = enum.auto()
    URGENT = enum.auto()
    MID_SLICE = enum.auto()
    SHARED = enum.auto()
    HOPELESS = enum.auto()


class Seat(NamedTuple):
    job: Job
    devices: Devices
    filler: bool  # it takes room that a wider task is waiting for


@frozen
class Choice:
    seats: Mapping[Key, Seat]
    plan: Plan


def choose(
    jobs: list[Job], limits: Limits, urgent: Mapping[Key, int], claims: Mapping[Place, float]
) -> Choice:
    """A set that keeps every limit, and that no other of `jobs` can join."""
    dealer = Dealer(jobs, limits, urgent)
    seats = {seat.job.key: seat for seat in dealer.deal(claims)}
    started: dict[Key, Obstacle] = {}
    unstarted: dict[VersionKey, Obstacle] = {}
    for job in jobs:
        if job.key not in seats and (obstacle := dealer.room.obstacle(job)):
            if job.started:
                started[job.key] = obstacle
            else:
                unstarted.setdefault(job.kind.key, obstacle)
    spare = {resource: round(dealer.room.spare(resource), 3) for resource in limits.instances()}
    return Choice(seats, Plan(started, unstarted, spare))


class Dealer:
    """Hands out room, tier by tier. Unstarted jobs of one kind keep the order they came in.

    `reach` bounds how far down a lane it looks for a job small enough for the memory left.
    """

    def __init__(
        self, jobs: list[Job], limits: Limits, urgent: Mapping[Key, int], reach: int | None = None
    ) -> None:
        self._reach = reach
        self.room = Room(limits, (job for job in jobs if job.devices))
        self._urgent = urgent
        self._gpu_first = limits.gpu_first
        self._taken: defaultdict[Place, float] = defaultdict(float)
        self._claims: Mapping[Place, float] = {}
        self._stages: dict[tuple[Tier, str], dict[VersionKey, Lane]] = {}
        for job in sorted(jobs, key=self._place_in_lane):
            self._lane(job).append(job)

    def deal(self, claims: Mapping[Place, float]) -> list[Seat]:
        """Seat all who fit. `claims` are the instances that each project should have."""
        self._claims = claims
        seats = []
        for (tier, resource), lanes in self._stages.items():
            open_lanes = [lane for lane in lanes.values() if lane]
            rank = self._by_urgency if tier is Tier.URGENT else self._by_share
            awaited = 0.0  # the width of a job whose turn it is, and which does not fit yet
            while open_lanes and (tier is Tier.LIGHT or self.room.spare(resource) > TINY):
                index = min(range(len(open_lanes)), key=lambda i: rank(open_lanes[i][0]))
                lane = open_lanes[index]
                job = self._take_first_that_fits(lane)
                if job is None and tier is Tier.SHARED and self._is_crowded_out(lane[0]):
                    awaited = max(awaited, lane[0].kind.width)
                if job is not None:
                    self._taken[job.key.project, resource] += job.kind.width * (not job.kind.light)
                    filler = job.kind.width < awaited or tier is Tier.HOPELESS
                    seats.append(Seat(job, self.room.take(job), filler))
                if job is None or not lane:
                    del open_lanes[index]
        return seats

    def vacate(self, seat: Seat) -> None:
        job = seat.job
        self.room.release(job, seat.devices)
        self._taken[job.key.project, job.kind.resource] -= job.kind.width

    def take_back(self, seats: Iterable[Seat]) -> None:
        """End these jobs' slices. Each is then first in its lane."""
        for seat in reversed(list(seats)):
            self.vacate(seat)
            job = seat.job
            if job.running or job.devices:
                job = job._replace(running=False, mid_slice=False, devices=())
            self._lane(job).appendleft(job)

    def _lane(self, job: Job) -> Lane:
        stage = (self._tier(job), job.kind.resource)
        if stage not in self._stages:
            order = sorted([*self._stages, stage], key=self._precedence)
            self._stages = {key: self._stages.get(key, {}) for key in order}
        lanes = self._stages[stage]
        if job.kind.key not in lanes:
            lanes[job.kind.key] = deque()
        return lanes[job.kind.key]

    def _tier(self, job: Job) -> Tier:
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

    def _place_in_lane(self, job: Job) -> tuple[int, bool, bool]:
        return self._urgent.get(job.key, 0), not job.running, not job.started

    def _by_urgency(self, job: Job) -> tuple[float, ...]:
        return (self._urgent[job.key],)

    def _by_share(self, job: Job) -> tuple[float, ...]:
        """Of the projects whose turn it is, wide jobs go first, since narrow ones fill the gaps."""
        merit = self._merit(job)
        width = job.kind.cpus if merit >= 0 and job.kind.resource == CPU else 0.0
        return merit < 0, -width, -merit, not job.started, job.received_at

    def _merit(self, job: Job) -> float:
        """Positive if the project comes nearer to its claim with this job than without."""
        place = (job.key.project, job.kind.resource)
        part = 0.5 - STAYING_BONUS if job.running else 0.5
        return self._claims.get(place, 0.0) - self._taken[place] - part * job.kind.width

    def _is_crowded_out(self, job: Job) -> bool:
        crowded = self.room.obstacle(job) in (Obstacle.CPUS, Obstacle.GPUS)
        return crowded and self._merit(job) >= 0

    def _take_first_that_fits(self, lane: Lane) -> Job | None:
        for index, job in enumerate(itertools.islice(lane, self._reach)):
            obstacle = self.room.obstacle(job)
            if obstacle is None:
                del lane[index]
                return job
            if obstacle is not Obstacle.MEMORY and not job.devices:
                break  # which holds for all of its kind
        return None
