"""One computer's row in an overview of many, and what counts as trouble there.

`read_overview` gives a row at one go. A viewer that follows a core calls `overview_of` with its own
replica, and reads the `Facts` only now and then. Texts are messages of `templates`. The choice of
when to notify is in `alerts.py`.
"""

import math
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from ..protocol import templates
from ..protocol.codes import CPU, SuspendReason, TaskState
from ..protocol.gui_rpc import TaskView
from ..protocol.gui_rpc_extensions import LiveReadings
from ..protocol.health import FAILING_STREAK, MISS_HORIZON, Failures, Health, failures_in
from ..protocol.host import Coproc, HostInfo
from ..protocol.remote_access import plain_name
from ..protocol.wording import with_wording
from .client import Client, one
from .connection import elements
from .errors import Unsupported
from .extensions import boinc_version, live_readings
from .feed import Feed
from .replica import Replica
from .status import CoreStatus, Formats, StatusKind, is_stopped, status_of
from .task_status import TaskPhase, phase_of

_MARGIN = 3 * 3600.0  # the least time to spare for a task that is paused or cannot be sent back
_CLOCK_NOISE = 2.0
_LONGEST_ESTIMATE = 1e9
_UNFINISHED = (TaskState.NEW, TaskState.DOWNLOADING, TaskState.DOWNLOADED)
_CHOSEN_LIMITS = ("cpu_limit", "effort", "other_load")  # codes of reasons for idle cores
_PROCESSOR_NOISE = re.compile(
    r"\s*\[.*|\((?:R|TM)\)|\s+(?:CPU\s+)?@.*|\s+(?:\w+-Core\s+)?Processor\b|\s+CPU\b|\s+with\s.*",
    re.IGNORECASE,
)


class TroubleKind(StrEnum):
    """The gravest first."""

    UNREACHABLE = "unreachable"
    FAILING = "failing"
    IDLE = "idle"
    DEADLINE = "deadline"


class Trouble(Struct, frozen=True):
    kind: TroubleKind
    headline: str  # short, without a full stop, and free of text from a server
    detail: str = ""  # whole sentences
    task: str = ""  # the name of the last that failed, or of the first that is due


class Description(Struct, frozen=True):
    """What a computer is. A field is empty or 0 if the client does not tell."""

    processor: str = ""
    cores: int = 0
    gpus: tuple[str, ...] = ()  # a name for each
    memory: float = 0.0  # bytes
    system: str = ""
    version: str = ""
    ours: bool = True  # not a stock client


class Facts(Struct, frozen=True):
    """What a row needs that a replica lacks."""

    description: Description = Description()
    health: Health = Health()
    readings: LiveReadings = LiveReadings()


class Overview(Struct, frozen=True):
    description: Description = Description()
    troubles: tuple[Trouble, ...] = ()  # the gravest first
    status: CoreStatus | None = None  # None if it does not answer; all below is then unknown
    busy_cores: int = 0
    tasks: int = 0  # unfinished ones
    work: float = 0.0  # the seconds that those still need, added up
    work_lasts: float = 0.0  # the seconds for which they keep the computer busy
    recent_credit: float = 0.0  # a day, of this computer at all its projects
    failures: Failures = Failures()
    at_risk: int = 0  # tasks that are about to miss their deadline
    cpu_temperature: float | None = None  # Celsius
    gpu_temperature: float | None = None

    @property
    def rank(self) -> int:
        """For sorting: the gravest trouble is 0, and no trouble comes last."""
        kinds = list(TroubleKind)
        return kinds.index(self.troubles[0].kind) if self.troubles else len(kinds)


def name_order(name: str) -> list[str]:
    """A sort key by which "node2" comes before "node10"."""
    return [p.zfill(20) if p.isdecimal() else p for p in re.split(r"(\d+)", name.casefold())]


# Reading, which blocks


def read_overview(client: Client, formats: Formats) -> Overview:
    """A computer's row. Set `client.observations` first, for a stock client's earlier failures."""
    asked = time.time()
    readings = live_readings(client)
    offset = clock_offset(readings.now, asked)
    changes = Feed(client).next(0)
    health = read_health(client, offset)
    facts = Facts(describe(client, health, ours=bool(changes.epoch)), health, readings)
    return overview_of(Replica().after(changes), facts, time.time(), formats, offset)


def clock_offset(theirs: float, asked: float) -> float:
    """How far a clock is ahead of ours, which has just read `theirs` for a request at `asked`."""
    # It was read between the request and the reply, so a time in that span agrees.
    gap = theirs - min(max(theirs, asked), time.time())
    return gap if theirs and abs(gap) > _CLOCK_NOISE else 0.0


def read_health(client: Client, clock_offset: float = 0.0) -> Health:
    """Today is the day here, not at the computer. A stock client's has no version or misses."""
    start = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0)
    midnight = start.timestamp() + clock_offset
    try:
        return one(Health, client.call("bd_get_health", elements(midnight=midnight)))
    except Unsupported:
        return Health(failures=failures_in(client.history(), midnight, time.time() + clock_offset))


def describe(client: Client, health: Health, ours: bool) -> Description:
    host = client.host_info()
    gpus = host.coprocs.by_type() if host.coprocs else {}
    return Description(
        plain_name(_PROCESSOR_NOISE.sub("", host.p_model[:256])) or plain_name(host.p_vendor),
        host.p_ncpus,
        tuple(_gpu_name(k, gpu) for k, gpu in gpus.items() for _ in range(min(gpu.count, 64))),
        host.m_nbytes,
        plain_name(_system(host)),
        plain_name(health.version) if ours else boinc_version(client),
        ours,
    )


def _gpu_name(kind: str, gpu: Coproc) -> str:
    name = gpu.name or (gpu.coproc_opencl.name if gpu.coproc_opencl else "") or kind
    return plain_name(name.replace("(R)", "").replace("(TM)", ""))


def _system(host: HostInfo) -> str:
    """Such as "Debian 12 (bookworm)". BOINC gives a distribution's name in the version."""
    version = host.os_version.partition("[")[0].strip()
    if host.os_name.startswith("Linux ") and version[:1].isalpha():
        return version.replace(" GNU/Linux", "")
    if host.os_name.startswith("Microsoft "):
        return host.os_name.removeprefix("Microsoft ")
    return f"{host.os_name} {version}"


# Deciding, which does not


def overview_of(
    replica: Replica, facts: Facts, now: float, formats: Formats, clock_offset: float = 0.0
) -> Overview:
    """The row of a computer whose clock is `clock_offset` ahead of `now`."""
    status = status_of(replica, now, formats, clock_offset)
    unfinished = [task for task in replica.tasks.all.values() if task.state in _UNFINISHED]
    queues = _queues(replica, status, unfinished, len(facts.description.gpus))
    late = _at_risk(replica, facts, queues, now + clock_offset)
    troubles = (
        _failing(facts.health.failures, formats),
        _idle(replica, status, unfinished),
        _deadline(late, formats, clock_offset),
    )
    return Overview(
        facts.description,
        tuple(filter(None, troubles)),
        status,
        status.busy_cores,
        len(unfinished),
        sum(map(_left, unfinished)),
        max(queue.lasts() for queue in queues),
        sum(project.profile.host_expavg_credit for project in replica.projects.all.values()),
        facts.health.failures,
        len(late),
        facts.readings.cpu_temperature,
        facts.readings.gpu_temperature,
    )


class _Queue(Struct, frozen=True):
    """The unfinished tasks of the processor, or of the GPUs."""

    tasks: Sequence[TaskView]
    width: float  # the cores that they may use, or the GPU tasks that run at once
    on_gpu: bool

    def demand(self, task: TaskView) -> float:
        return _left(task) * (1.0 if self.on_gpu else min(task.bd_cpus, self.width)) / self.width

    def lasts(self) -> float:
        return max(sum(map(self.demand, self.tasks)), max(map(_left, self.tasks), default=0.0))

    def misses(self, now: float) -> Iterator[TaskView]:
        """Those due soon that would be late even if the earliest deadlines went first."""
        due = (task for task in self.tasks if 0 < task.report_deadline < now + MISS_HORIZON)
        for task in sorted(due, key=lambda task: task.report_deadline):
            if now + self.demand(task) > task.report_deadline:
                yield task
            else:
                now += self.demand(task)


def _left(task: TaskView) -> float:
    return min(max(task.estimated_cpu_time_remaining, 0.0), _LONGEST_ESTIMATE)


def _uses_gpu(task: TaskView) -> bool:
    return "+" in task.resources  # as in "0.5 CPUs + 1 NVIDIA GPU"


def _queues(
    replica: Replica, status: CoreStatus, unfinished: Sequence[TaskView], gpus: int
) -> tuple[_Queue, _Queue]:
    on_cpu = [task for task in unfinished if not _uses_gpu(task)]
    busy = sum(task.bd_cpus for task in status.running if not _uses_gpu(task))
    # A stock client does not say how many cores it may use, but while tasks wait it uses them all.
    full = busy if len(on_cpu) > len(status.running) else 0
    cores = replica.status.bd_cpus_allowed or full or replica.status.bd_cpus
    at_once = sum(map(_uses_gpu, status.running)) or gpus
    return (
        _Queue(on_cpu, max(cores, 1), False),
        _Queue(list(filter(_uses_gpu, unfinished)), max(at_once, 1), True),
    )


def _at_risk(
    replica: Replica, facts: Facts, queues: Sequence[_Queue], now: float
) -> list[TaskView]:
    """The tasks that are about to miss their deadline, the first that is due first."""
    if facts.health.version:  # the core's own forecast knows its hours and its limits
        expected = {(miss.project_url, miss.task) for miss in facts.health.misses}
    else:
        expected = {(t.project_url, t.name) for queue in queues for t in queue.misses(now)}
    stopped = is_stopped(replica.status)
    offline = replica.status.network_suspend_reason is not SuspendReason.NONE
    stuck = {
        transfer.project_url
        for transfer in replica.transfers.all.values()
        if transfer.persistent_file_xfer.is_upload and transfer.persistent_file_xfer.num_retries
    } | {url for url, project in replica.projects.all.items() if project.nrpc_failures}
    late = []
    for key, task in replica.tasks.all.items():
        spare = (task.report_deadline or math.inf) - now
        if task.state in _UNFINISHED:
            held = stopped or task.suspended_via_gui or task.project_suspended_via_gui
            if key in expected or spare < task.estimated_cpu_time_remaining + held * _MARGIN:
                late.append(task)
        elif spare < _MARGIN and _is_unsent(task) and (offline or task.project_url in stuck):
            late.append(task)
    return sorted(late, key=lambda task: task.report_deadline)


def _is_unsent(task: TaskView) -> bool:
    return task.state in (TaskState.UPLOADING, TaskState.UPLOADED) and not task.got_server_ack


def _failing(failures: Failures, formats: Formats) -> Trouble | None:
    if failures.streak < FAILING_STREAK:
        return None
    count, app = formats.number(failures.streak), plain_name(failures.streak_app)
    detail = templates.TROUBLE_STREAK(count=count, app=app)
    return Trouble(TroubleKind.FAILING, templates.TROUBLE_FAILING(), detail, failures.streak_task)


def _deadline(late: Sequence[TaskView], formats: Formats, clock_offset: float) -> Trouble | None:
    if not late:
        return None
    due = formats.time(late[0].report_deadline - clock_offset)
    if len(late) == 1:
        detail = templates.TROUBLE_ONE_LATE(time=due)
    else:
        detail = templates.TROUBLE_SEVERAL_LATE(count=formats.number(len(late)), time=due)
    return Trouble(TroubleKind.DEADLINE, templates.TROUBLE_DEADLINE(), detail, late[0].name)


def _idle(replica: Replica, status: CoreStatus, unfinished: Sequence[TaskView]) -> Trouble | None:
    """Trouble if nothing runs, unless the volunteer has asked for that or work is coming."""
    if status.kind is StatusKind.ATTENTION:
        return Trouble(TroubleKind.IDLE, status.headline, templates.AWAITING_CONSENT())
    if status.kind is not StatusKind.WAITING or _idle_by_choice(replica, unfinished):
        return None
    asking = any(project.scheduler_rpc_in_progress for project in replica.projects.all.values())
    fetching = (t for t in replica.transfers.all.values() if not t.persistent_file_xfer.is_upload)
    if asking or any(transfer.file_xfer for transfer in fetching):
        return None
    reasons = [each.reason for each in status.idle if each.reason.code not in _CHOSEN_LIMITS]
    if reasons:
        detail = with_wording(reasons[0].text, reasons[0].wording)
    else:
        detail = templates.TROUBLE_NONE_RUNS() if unfinished else templates.TROUBLE_NO_TASKS()
    return Trouble(TroubleKind.IDLE, templates.TROUBLE_IDLE(), detail)


def _idle_by_choice(replica: Replica, unfinished: Sequence[TaskView]) -> bool:
    status = replica.status
    projects = [each for each in replica.projects.all.values() if not each.suspended_via_gui]
    codes = {idle.reason.code for idle in status.bd_idle if idle.resource in ("", CPU)}
    if not projects or status.bd_finishing or status.bd_pausing:
        return True
    if codes and codes.issubset(_CHOSEN_LIMITS):
        return True
    gpu_paused = status.gpu_suspend_reason is not SuspendReason.NONE
    phases = Counter(
        TaskPhase.PAUSED if gpu_paused and _uses_gpu(task) else phase_of(task, False)
        for task in unfinished
        if not task.project_suspended_via_gui
    )
    if phases[TaskPhase.WAITING]:
        return False
    if status.network_suspend_reason is not SuspendReason.NONE:
        return True
    wants_none = all(project.dont_request_more_work for project in projects)
    held = phases[TaskPhase.SUSPENDED] or phases[TaskPhase.PAUSED]
    return not phases[TaskPhase.DOWNLOADING] and bool(wants_none or held)
