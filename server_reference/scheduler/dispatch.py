"""Chooses the jobs that a host gets: for each resource, the best scoring ones that it can run."""

import functools
import heapq
import itertools
import math
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from boinc_desktop.protocol.scheduler import Keywords, SchedulerRequest

from ..backend import host_reliability, transitioner
from ..db import database
from ..db.schema import FRESH_TURN, RESERVED_TURN, InstanceState
from ..db.unit_of_work import Instance, JobRow, UnitOfWork
from . import job_queue
from .app_versions import VersionChoice, best_ways, way_of
from .hosts import CPU, Host, redundancy_class

MAX_PER_REQUEST = 100

# Scores order the jobs of one priority.
_LOCAL = 10.0
_KEYWORD = 1.0
_STARTED = 0.5
_RESERVED = -10.0
_DAY_WAITED = 0.25  # so that no lane starves

_TOO_LONG = 2.5  # times the app's aim: such a job is kept for a faster host,
_KEPT_SHARE = 0.25  # until it has waited this share of its delay bound

_LEAST_AVAILABILITY = 0.1
_MAX_GPUS = 64


@dataclass(slots=True)
class Need:
    """What is still wanted for one resource."""

    resource: str
    devices: int
    seconds: float
    idle: float
    delay: float  # until a device is free
    availability: float

    @property
    def unmet(self) -> bool:
        return self.seconds > 0 or self.idle > 0


@dataclass(frozen=True, slots=True)
class Task:
    job: JobRow
    instance: Instance
    way: VersionChoice


def needs_of(request: SchedulerRequest, host: Host) -> list[Need]:
    """GPUs first."""
    stats = request.time_stats

    def available(active: float) -> float:
        return min(max(stats.on_frac * active, _LEAST_AVAILABILITY), 1.0)

    needs = [
        Need(
            name,
            min(gpu.count, _MAX_GPUS),
            gpu.req_secs or 0.0,
            gpu.req_instances or 0.0,
            gpu.estimated_delay or 0.0,
            available(stats.gpu_active_frac),
        )
        for name, gpu in host.gpus.items()
    ]
    # Clients that know of GPUs put the largest of their requests in the old field.
    seconds = request.cpu_req_secs or (0.0 if needs else request.work_req_seconds)
    idle, delay = request.cpu_req_instances, request.estimated_delay
    return [*needs, Need(CPU, host.cpus, seconds, idle, delay, available(stats.active_frac))]


class Dispatcher:
    def __init__(
        self,
        ledger: UnitOfWork,
        host: Host,
        host_id: int,
        user_id: int,
        keywords: Keywords,
        running: Sequence[Instance],
        files: Iterable[str],
    ) -> None:
        self.tasks: list[Task] = []
        self.obstacles: dict[str, None] = {}  # why jobs were passed over, in order
        self._ledger = ledger
        self._host = host
        self._host_id = host_id
        self._user_id = user_id
        self._liked, self._refused = set(keywords.yes), set(keywords.no)
        self._files = dict.fromkeys(files)  # large inputs that the host holds or is getting
        self._disk = host.disk
        self._running = Counter(one.version_id for one in running)
        self._taken: set[int] = set()
        self._ways = best_ways(ledger, host, host_id)
        self._classes = {
            name: redundancy_class(host, app.rules.homogeneous)
            for name, app in ledger.catalogue.apps.items()
        }

    def fill(self, needs: Sequence[Need]) -> None:
        busy = job_queue.busy_lanes(self._ledger.db)
        for need in needs:
            if need.unmet:
                self._fill(need, busy, self._apps(non_cpu_intensive=False))
        for app in self._apps(non_cpu_intensive=True):  # one each, whatever was asked for
            if not self._count_running(app):
                self._fill(Need(CPU, 1, 0.0, math.ulp(0), 0.0, 1.0), busy, [app])
        database.each(
            self._ledger.db,
            "INSERT INTO instances (job_id, name, token, user_id, host_id, version_id, sent_at,"
            " state, deadline) VALUES (?, ?, ?, ?, ?, ?, ?, 'in_progress', ?)",
            [
                (
                    i.job_id,
                    i.name,
                    i.token,
                    i.user_id,
                    i.host_id,
                    i.version_id,
                    i.sent_at,
                    i.deadline,
                )
                for i in (task.instance for task in self.tasks)
            ],
        )

    def _apps(self, non_cpu_intensive: bool) -> list[str]:
        apps = self._ledger.catalogue.apps.values()
        return [app.name for app in apps if app.rules.non_cpu_intensive == non_cpu_intensive]

    def _count_running(self, app: str) -> int:
        versions = self._ledger.catalogue.versions
        return sum(count for key, count in self._running.items() if versions[key].app == app)

    def _fill(self, need: Need, busy: list[job_queue.JobClass], apps: list[str]) -> None:
        """Merge the lanes that suit the host with the jobs for the files that it holds."""
        heads: list[
            tuple[int, float, int, int, JobRow, Iterator[JobRow], job_queue.JobClass | None]
        ] = []
        ties = itertools.count()
        suited = {
            job_queue.lane_id(lane): lane
            for lane in busy
            if lane.app in apps and self._suits(lane, need)
        }

        def follow(jobs: Iterator[JobRow], lane: job_queue.JobClass | None = None) -> None:
            for job in jobs:
                if job.lane in suited and job.id not in self._taken:
                    way = self._way(suited[job.lane], need)
                    if way and not self._is_kept(job, way, need):
                        score = self._score(job, way, need)
                        heapq.heappush(
                            heads, (job.urgency, -score, job.id, next(ties), job, jobs, lane)
                        )
                        return
                    if lane:
                        return

        for lane in suited.values():
            follow(job_queue.waiting_in(self._ledger, lane, self._user_id), lane)
        for file in self._files if suited else ():
            follow(job_queue.waiting_for(self._ledger, file, self._user_id))
        while heads and len(self.tasks) < MAX_PER_REQUEST:
            *_, job, rest, source = heapq.heappop(heads)
            way = None if job.id in self._taken else self._way(suited[job.lane], need)
            if way and self._fits(job, way, need):
                self._send(job, way, need)
                if not need.unmet:
                    return
                if job.local_file and job.local_file not in self._files:
                    self._files[job.local_file] = None
                    follow(job_queue.waiting_for(self._ledger, job.local_file, self._user_id))
            follow(rest, source)

    def _suits(self, lane: job_queue.JobClass, need: Need) -> bool:
        own_class = self._classes[lane.app]
        # A job keeps the class that it began with, though the app's rule may have changed since.
        kinds = (redundancy_class(self._host, level) for level in ("none", "coarse", "fine"))
        if own_class is None or (own_class and lane.hr_class not in kinds):
            return self._pass("Some tasks are kept for other kinds of computer.")
        if self._refused.intersection(lane.keywords):
            return self._pass("Some tasks are on subjects that you have declined.")
        way = self._way(lane, need)
        return way is not None and self._has_room(way, 2.0**lane.memory, 2.0**lane.disk)

    def _way(self, lane: job_queue.JobClass, need: Need) -> VersionChoice | None:
        """The fastest version for this resource that the host may still get."""
        ledger, ways = self._ledger, self._ways
        if lane.version_id:
            pinned = ledger.catalogue.versions[lane.version_id]
            ways = list(filter(None, [way_of(ledger, self._host, self._host_id, pinned)]))
        rules = ledger.catalogue.apps[lane.app].rules
        for way in ways:
            if way.version.app != lane.app or way.usage.resource != need.resource:
                continue
            if self._running[way.version.id] >= rules.tasks_per_cpu * need.devices:
                self._pass("This computer has its share of tasks. More follow as they finish.")
            elif (
                host_reliability.quota_left(
                    way.standing, rules.daily_quota, need.devices, ledger.now
                )
                < 1
            ):
                self._pass("This computer has had its daily quota of tasks.")
            else:
                return way
        return None

    def _is_kept(self, job: JobRow, way: VersionChoice, need: Need) -> bool:
        aim = self._ledger.rules(job).job_seconds
        if not aim or _duration(job, way, need) <= _TOO_LONG * aim:
            return False
        since = job.turn if job.turn < FRESH_TURN else job.created_at
        if self._ledger.now - since > _KEPT_SHARE * job.spec.delay_bound or not self._is_outpaced:
            return False
        self._pass("Some tasks are kept for faster computers.")
        return True

    @functools.cached_property
    def _is_outpaced(self) -> bool:
        query = "SELECT 1 FROM hosts WHERE flops > ? AND seen_at > ? LIMIT 1"
        yesterday = self._ledger.now - 86400
        return bool(database.value(self._ledger.db, query, 1.5 * self._host.flops, yesterday))

    def _score(self, job: JobRow, way: VersionChoice, need: Need) -> float:
        score = _DAY_WAITED * ((self._ledger.now - job.created_at) // 3600) / 24
        score += _KEYWORD * len(self._liked.intersection(job.spec.keywords))
        if job.local_file in self._files:
            score += _LOCAL + _STARTED * bool(job.sent)
        elif job.turn >= RESERVED_TURN:
            score += _RESERVED
        elif job.turn < FRESH_TURN:
            score += _STARTED
        if aim := self._ledger.rules(job).job_seconds:
            score -= abs(math.log2(_duration(job, way, need) / aim))
        return score

    def _fits(self, job: JobRow, way: VersionChoice, need: Need) -> bool:
        if not self._has_room(way, job.spec.memory_bound, job.spec.disk_bound):
            return False
        # An idle device starts at once, whatever waits for the others.
        wait = 0.0 if need.idle > 0 else need.delay
        if wait + _duration(job, way, need) > job.spec.delay_bound:
            return self._pass("Some tasks would not finish by their deadline on this computer.")
        return True

    def _has_room(self, way: VersionChoice, memory: float, disk: float) -> bool:
        if (way.usage.memory or memory) > self._host.memory:
            return self._pass("Some tasks need more memory than your preferences allow.")
        if disk > self._disk:
            return self._pass("Some tasks need more disk space than is free and allowed.")
        return True

    def _pass(self, reason: str) -> bool:
        self.obstacles[reason] = None
        return False

    def _send(self, job: JobRow, way: VersionChoice, need: Need) -> None:
        ledger, spec, rules = self._ledger, job.spec, self._ledger.rules(job)
        instance = Instance(
            0,
            job.id,
            f"{job.name}_{job.sent}",
            secrets.token_hex(8),
            self._user_id,
            self._host_id,
            way.version.id,
            ledger.now,
            InstanceState.IN_PROGRESS,
            ledger.now + spec.delay_bound,
        )
        unsent = job.unsent - 1
        if job.quorum < spec.min_quorum and not host_reliability.is_trusted(way.standing):
            job.quorum = spec.min_quorum
            unsent = min(spec.initial_instances, spec.max_instances - job.sent) - 1
        job.sent += 1
        transitioner.requeue(job, unsent, ledger.now)
        version_id = way.version.id if rules.same_version else 0
        job_queue.pin(ledger.db, job, self._classes[job.app] or "", version_id)
        host_reliability.note_sent(way.standing, ledger.now)

        seconds = _duration(job, way, need) * way.usage.devices
        need.seconds -= seconds
        need.idle -= way.usage.devices
        need.delay += seconds / need.devices
        self._disk -= spec.disk_bound
        self._running[way.version.id] += 1
        self._taken.add(job.id)
        self.tasks.append(Task(job, instance, way))


def _duration(job: JobRow, way: VersionChoice, need: Need) -> float:
    return job.spec.fpops_estimate / way.flops / need.availability
