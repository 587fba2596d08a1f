"""Chooses the jobs that a host gets (BOINC's `sched/sched_send.cpp` and `sched_score.cpp`).

Each resource is filled in turn, GPUs first, until the seconds and idle devices that the host asked
for are met. A job must fit the host's memory, disk and deadline, have no keyword that the volunteer
declined, and be one that `job_queue` lets it have. Of those, the highest priority goes first and
then the highest score, each with the fastest app version that the host can run.
"""

import functools
import heapq
import itertools
import math
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from msgspec import Struct

from boinc_desktop.protocol.scheduler import Keywords, SchedulerRequest

from ..backend import host_reliability, quotas, transitioner
from ..db import database
from ..db.schema import FRESH_TURN, RESERVED_TURN, InstanceState
from ..db.unit_of_work import Instance, JobRow, UnitOfWork
from . import job_queue
from .app_versions import VersionChoice, choice_for, lacks_python, ranked_choices
from .hosts import CPU, Caller, Host, redundancy_class
from .job_queue import JobClass

MAX_PER_REQUEST = 100

# Within a priority, jobs go in order of score. Besides these terms, a job loses 1 for each factor
# of two between its run time on the host and the app's `job_seconds`.
_SCORE_HOLDS_FILE = 10.0  # the host holds the job's sticky input
_SCORE_PER_KEYWORD = 1.0  # for each that the volunteer likes
_SCORE_STARTED = 0.5  # another host has had an instance
_SCORE_RESERVED = -10.0  # it is started, and waits for a host that holds its sticky input
_SCORE_PER_DAY = 0.25  # since it was submitted, so that no job class starves

# A job that would run for more than _TOO_LONG times `job_seconds` is kept for a faster host, if one
# has been seen lately, until it has waited _KEPT_FRACTION of its delay bound.
_TOO_LONG = 2.5
_KEPT_FRACTION = 0.25

_MIN_AVAILABILITY = 0.1
_MAX_GPUS = 64

_NEW_INSTANCE_COLUMNS = (
    "job_id",
    "name",
    "token",
    "user_id",
    "host_id",
    "computer",
    "version_id",
    "sent_at",
    "deadline",
)


@dataclass(slots=True)
class ResourceRequest:
    """The work that a host asks for on one resource. It shrinks as tasks are chosen."""

    resource: str
    devices: int
    seconds: float  # of work
    idle: float  # devices
    delay: float  # until a device is free
    availability: float  # the fraction of the time in which it computes

    @property
    def unmet(self) -> bool:
        return self.seconds > 0 or self.idle > 0


class SentTask(Struct, frozen=True):
    """An instance that goes into the reply, with its job and its app version."""

    job: JobRow
    instance: Instance
    choice: VersionChoice


def resource_requests(request: SchedulerRequest, host: Host) -> list[ResourceRequest]:
    """What the host asks for on each resource, GPUs first."""
    stats = request.time_stats

    def available(active: float) -> float:
        return min(max(stats.on_frac * active, _MIN_AVAILABILITY), 1.0)

    gpus = [
        ResourceRequest(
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
    seconds = request.cpu_req_secs or (0.0 if gpus else request.work_req_seconds)
    idle, delay = request.cpu_req_instances, request.estimated_delay
    return [
        *gpus,
        ResourceRequest(CPU, host.cpus, seconds, idle, delay, available(stats.active_frac)),
    ]


class Dispatcher:
    """Chooses the jobs for one request. After `fill`, the result is in `tasks`.

    `overdue` has the ids of jobs of which the host still holds an instance that has timed out.
    """

    def __init__(
        self,
        uow: UnitOfWork,
        host: Host,
        caller: Caller,
        keywords: Keywords,
        running: Sequence[Instance],
        overdue: Iterable[int],
        files: Iterable[str],
    ) -> None:
        self.tasks: list[SentTask] = []
        self.no_work_reasons: dict[str, None] = {}  # why jobs were passed over, in order
        self._unsuited: dict[int, str] = {}  # by class id, the reasons that waiting will not mend
        self._served: set[int] = set()  # class ids
        self._waiting = job_queue.waiting_classes(uow.db)
        self._uow = uow
        self._host = host
        self._caller = caller
        self._liked, self._declined = set(keywords.yes), set(keywords.no)
        self._files = dict.fromkeys(files)  # sticky inputs that the host holds or is getting
        self._disk = host.disk
        self._running = Counter(one.version_id for one in running)
        self._taken = set(overdue)
        self._choices = ranked_choices(uow, host, caller.host_id)
        self._error_runs = quotas.error_runs(uow, caller.host_id)
        self._hr_classes = {
            name: redundancy_class(host, app.rules.homogeneous)
            for name, app in uow.catalogue.apps.items()
        }

    def fill(self, requests: Sequence[ResourceRequest]) -> None:
        for request in requests:
            if request.unmet:
                self._fill(request, self._apps(non_cpu_intensive=False))
        for app in self._apps(non_cpu_intensive=True):  # one each, whatever was asked for
            if not self._count_running(app):
                self._fill(ResourceRequest(CPU, 1, 0.0, math.ulp(0), 0.0, 1.0), [app])
        self._insert_instances()

    def refusals(self) -> dict[int, str]:
        """Why it can have no job of a class, by class id. A busy host may take others later."""
        if self._running.total():
            return {key: why for key, why in self._unsuited.items() if key not in self._served}
        every = " ".join(self.no_work_reasons)
        return dict.fromkeys(map(job_queue.class_id, self._waiting), every) | self._unsuited

    def _insert_instances(self) -> None:
        values = attrgetter(*_NEW_INSTANCE_COLUMNS)
        database.each(
            self._uow.db,
            f"INSERT INTO instances ({', '.join(_NEW_INSTANCE_COLUMNS)}, state)"
            f" VALUES ({'?, ' * len(_NEW_INSTANCE_COLUMNS)}'in_progress')",
            [values(task.instance) for task in self.tasks],
        )

    def _apps(self, non_cpu_intensive: bool) -> list[str]:
        apps = self._uow.catalogue.apps.values()
        return [app.name for app in apps if app.rules.non_cpu_intensive == non_cpu_intensive]

    def _count_running(self, app: str) -> int:
        versions = self._uow.catalogue.versions
        return sum(count for key, count in self._running.items() if versions[key].app == app)

    def _fill(self, request: ResourceRequest, apps: list[str]) -> None:
        """Send the best jobs for one resource until its request is met.

        The sources are the job classes that suit the host, and the jobs for each sticky file that
        it holds. A heap holds the next job of each source.
        """
        heads: list[tuple[int, float, int, int, JobRow, Iterator[JobRow], JobClass | None]] = []
        ties = itertools.count()
        suited = {
            job_queue.class_id(job_class): job_class
            for job_class in self._waiting
            if job_class.app in apps and self._suits(job_class, request)
        }

        def push_next(jobs: Iterator[JobRow], job_class: JobClass | None = None) -> None:
            for job in jobs:
                if job.lane in suited and job.id not in self._taken:
                    choice = self._choice(suited[job.lane], request, job.batch)
                    if choice and not self._is_kept_for_faster_host(job, choice, request):
                        score = self._score(job, choice, request)
                        heapq.heappush(
                            heads, (job.urgency, -score, job.id, next(ties), job, jobs, job_class)
                        )
                        return
                    if job_class and (choice or not self._choice(job_class, request)):
                        return  # unless only its batch is over quota, the rest fare no better

        for job_class in suited.values():
            over_quota = [
                batch
                for _, batch in self._error_runs
                if not self._choice(job_class, request, batch)
            ]
            push_next(
                job_queue.waiting_in(self._uow, self._caller, job_class, over_quota), job_class
            )
        for file in self._files if suited else ():
            push_next(job_queue.waiting_with_file(self._uow, self._caller, file))
        while heads and len(self.tasks) < MAX_PER_REQUEST:
            *_, job, rest, source = heapq.heappop(heads)
            choice = self._choice(suited[job.lane], request, job.batch)
            if choice and job.id not in self._taken and self._fits(job, choice, request):
                self._send(job, choice, request)
                if not request.unmet:
                    return
                if job.local_file and job.local_file not in self._files:
                    self._files[job.local_file] = None
                    push_next(job_queue.waiting_with_file(self._uow, self._caller, job.local_file))
            push_next(rest, source)

    def _suits(self, job_class: JobClass, request: ResourceRequest) -> bool:
        """Whether the host may get jobs of this class on this resource."""
        lane, own_class = job_queue.class_id(job_class), self._hr_classes[job_class.app]
        # A job keeps the class that it began with, though the app's rule may have changed since.
        kinds = (redundancy_class(self._host, level) for level in ("none", "coarse", "fine"))
        if own_class is None or (own_class and job_class.hr_class not in kinds):
            return self._skip("Some tasks are kept for other kinds of computer.", lane)
        if self._declined.intersection(job_class.keywords):
            return self._skip("Some tasks are on subjects that you have declined.", lane)
        choice = self._choice(job_class, request)
        return choice is not None and self._has_memory_and_disk(
            lane, choice, 2.0**job_class.memory, 2.0**job_class.disk
        )

    def _choice(
        self, job_class: JobClass, request: ResourceRequest, batch: str = ""
    ) -> VersionChoice | None:
        """The fastest version for this resource that the host may still get, for this batch."""
        uow, app = self._uow, job_class.app
        if job_class.version_id:
            pinned = uow.catalogue.versions[job_class.version_id]
            choices = list(
                filter(None, [choice_for(uow, self._host, self._caller.host_id, pinned)])
            )
        else:
            choices = [choice for choice in self._choices if choice.version.app == app]
        if not choices:
            why = "Some tasks have no app version for this computer."
            if any(
                one.app == app and lacks_python(self._host, one) for one in uow.catalogue.current
            ):
                why = "On Windows, some tasks run only under BOINC Desktop."
            self._skip(why, job_queue.class_id(job_class))
        rules = uow.catalogue.apps[app].rules
        for choice in choices:
            if choice.usage.resource != request.resource:
                continue
            running = self._running[choice.version.id]
            errors = self._error_runs.get((choice.version.id, batch))
            if running >= rules.tasks_per_cpu * request.devices:
                self._skip("This computer has its share of tasks. More follow as they finish.")
            elif errors and errors.tasks_left(rules.daily_quota, request.devices, running) < 1:
                self._skip("Errors have used up this computer's daily quota for some tasks.")
            else:
                return choice
        return None

    def _is_kept_for_faster_host(
        self, job: JobRow, choice: VersionChoice, request: ResourceRequest
    ) -> bool:
        target = self._uow.rules(job).job_seconds
        if not target or _duration(job, choice, request) <= _TOO_LONG * target:
            return False
        since = job.turn if job.turn < FRESH_TURN else job.created_at
        if (
            self._uow.now - since > _KEPT_FRACTION * job.spec.delay_bound
            or not self._faster_host_seen
        ):
            return False
        self._skip("Some tasks are kept for faster computers.")
        return True

    @functools.cached_property
    def _faster_host_seen(self) -> bool:
        query = "SELECT 1 FROM hosts WHERE flops > ? AND seen_at > ? LIMIT 1"
        yesterday = self._uow.now - 86400
        return bool(database.value(self._uow.db, query, 1.5 * self._host.flops, yesterday))

    def _score(self, job: JobRow, choice: VersionChoice, request: ResourceRequest) -> float:
        score = _SCORE_PER_DAY * ((self._uow.now - job.created_at) // 3600) / 24
        score += _SCORE_PER_KEYWORD * len(self._liked.intersection(job.spec.keywords))
        if job.local_file in self._files:
            score += _SCORE_HOLDS_FILE + _SCORE_STARTED * bool(job.sent)
        elif job.turn >= RESERVED_TURN:
            score += _SCORE_RESERVED
        elif job.turn < FRESH_TURN:
            score += _SCORE_STARTED
        if target := self._uow.rules(job).job_seconds:
            score -= abs(math.log2(_duration(job, choice, request) / target))
        return score

    def _fits(self, job: JobRow, choice: VersionChoice, request: ResourceRequest) -> bool:
        """Whether the job fits the host's memory and disk, and would meet its deadline."""
        spec, duration = job.spec, _duration(job, choice, request)
        if not self._has_memory_and_disk(job.lane, choice, spec.memory_bound, spec.disk_bound):
            return False
        # An idle device starts at once, whatever waits for the others.
        if duration + (0.0 if request.idle > 0 else request.delay) > spec.delay_bound:
            lane = job.lane if duration > spec.delay_bound else None
            return self._skip(
                "Some tasks would not finish by their deadline on this computer.", lane
            )
        return True

    def _has_memory_and_disk(
        self, lane: int, choice: VersionChoice, memory: float, disk: float
    ) -> bool:
        if (choice.usage.memory or memory) > self._host.memory:
            return self._skip("Some tasks need more memory than your preferences allow.", lane)
        if disk > self._disk:
            return self._skip("Some tasks need more disk space than is free and allowed.")
        return True

    def _skip(self, reason: str, lane: int | None = None) -> bool:
        """Note why a job was passed over, with its class's id if that will last. Always False."""
        self.no_work_reasons[reason] = None
        if lane is not None:
            self._unsuited[lane] = reason
        return False

    def _send(self, job: JobRow, choice: VersionChoice, request: ResourceRequest) -> None:
        """Make an instance of the job, and take it off what the host asks for."""
        uow, spec, rules = self._uow, job.spec, self._uow.rules(job)
        instance = Instance(
            0,
            job.id,
            f"{job.workunit_name}_{job.sent}",
            secrets.token_hex(8),
            *self._caller,
            choice.version.id,
            uow.now,
            InstanceState.IN_PROGRESS,
            uow.now + spec.delay_bound,
        )
        unsent = job.unsent - 1
        if job.quorum < spec.min_quorum and not host_reliability.is_trusted(choice.record):
            job.quorum = spec.min_quorum
            unsent = min(spec.initial_instances, job.instances_left) - 1
        job.sent += 1
        self._served.add(job.lane)
        transitioner.requeue(job, unsent, uow.now)
        version_id = choice.version.id if rules.same_version else 0
        job_queue.pin(uow.db, job, self._hr_classes[job.app] or "", version_id)

        seconds = _duration(job, choice, request) * choice.usage.devices
        request.seconds -= seconds
        request.idle -= choice.usage.devices
        request.delay += seconds / request.devices
        self._disk -= spec.disk_bound
        self._running[choice.version.id] += 1
        self._taken.add(job.id)
        self.tasks.append(SentTask(job, instance, choice))


def _duration(job: JobRow, choice: VersionChoice, request: ResourceRequest) -> float:
    """The seconds that the job would take on the host, with the time that the host is off."""
    return job.spec.fpops_estimate / choice.flops / request.availability
