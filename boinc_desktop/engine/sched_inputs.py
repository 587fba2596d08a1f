"""Reads the state into the terms of the scheduling policy."""

import heapq
import itertools
import math
from collections.abc import Iterable, Iterator, Mapping

from ..model.keys import Key, ProjectId, VersionKey
from ..model.scheduling import SchedLimits, SchedTask, VersionUsage
from ..model.tasks import ProcessPhase, Task
from ..policy import reasons
from ..policy.app_config import configured
from ..policy.backoff import DAY
from ..policy.estimates import memory_needed, remaining
from ..policy.rr_sim import SimParams, deadline_margin
from ..policy.time_of_day import Timetable, computing_week, timetable
from ..protocol.codes import CPU, Mode, SuspendReason, TaskState
from ..protocol.config import AppConfig
from ..protocol.gui_rpc import Reason
from ..protocol.work import AppVersion
from .handlers.host import availability, needs_consent
from .state import State

LEAST_BUFFER = 180.0
SHORTEST_SLICE = 60.0


_NO_CONFIG = AppConfig()


def app_config(state: State, project: ProjectId) -> AppConfig:
    row = state.app_configs.get(project)
    return row.config if row else _NO_CONFIG


def spec_of(state: State, version: VersionKey) -> AppVersion:
    return configured(state.versions[version].spec, app_config(state, version.project))


def cpus_present(state: State) -> int:
    pretended = state.options.value.ncpus
    return pretended if pretended > 0 else state.host.value.info.p_ncpus


def cpus_used(state: State, kind: VersionUsage) -> float:
    """How many of this computer's CPUs a task keeps busy, if it is not throttled."""
    return 0.0 if kind.light else min(kind.cpus, cpus_present(state))


def slice_length(state: State) -> float:
    return max(SHORTEST_SLICE, 60 * (state.prefs.value.cpu_scheduling_period_minutes or 60))


def limits_of(state: State) -> SchedLimits:
    allowed = state.allowance.value
    return SchedLimits(
        allowed.cpus,
        allowed.memory or math.inf,
        state.host.value.gpus,
        whole_computer=allowed.cpus >= cpus_present(state),
        gpu_first=state.options.value.prioritize_gpu,
    )


def setting_of(state: State, now: float) -> SimParams:
    prefs, allowed, limits = state.prefs.value, state.allowance.value, limits_of(state)
    up = availability(state, now)
    owed: dict[str, dict[ProjectId, float]] = {}
    for standing in state.share_balances:
        owed.setdefault(standing.resource, {})[standing.project] = standing.owed
    hours = _timetable(state, now)
    most = up.on * hours.open_fraction  # new hours count at once, not after days of averaging
    speeds = {gpu.type: min(up.gpu, most) * allowed.gpu_duty for gpu in limits.gpus}
    speeds[CPU] = min(up.cpu, most) * allowed.cpu_duty
    low = max(LEAST_BUFFER, prefs.work_buf_min_days * DAY)
    return SimParams(
        now,
        limits,
        shares={project.id: project.share for project in state.projects},
        owed=owed,
        availability={resource: max(0.01, speed) for resource, speed in speeds.items()},
        margin=deadline_margin(min(up.on, up.on * up.cpu_and_network / hours.open_fraction)),
        slice_length=slice_length(state),
        low=low,
        high=low + max(0.0, prefs.work_buf_additional_days) * DAY,
        timetable=hours,
    )


def _timetable(state: State, now: float) -> Timetable:
    if state.modes.value.computing.permanent is Mode.ALWAYS:
        return Timetable()
    return timetable(computing_week(state.prefs.value, state.setup.value.zone), now)


def job_of(state: State, task: Task, kind: VersionUsage, setting: SimParams) -> SchedTask:
    key, workunit = task.key, task.workunit
    deadline = task.result.report_deadline if task.result.report_deadline > 0 else math.inf
    due_in = setting.timetable.even_seconds(setting.now, deadline)
    most_memory = state.allowance.value.most_memory or setting.limits.memory
    slowdown = max(1.0, cpus_used(state, kind) / state.allowance.value.most_cpus)
    if task.slot is None:
        left, doubt = remaining(workunit, kind, task.saved)
        left *= slowdown
        memory = min(most_memory, memory_needed(workunit, kind, 0.0, 0.0))
        soonest = left * kind.speed.hope / setting.availability.get(kind.resource, 1.0)
        hopeless = soonest > due_in
        return SchedTask(
            key, kind, left, due_in, doubt, memory, task.received_at, hopeless=hopeless
        )
    run, sample = state.active_tasks.get(key), state.live_progress.get(key)
    progress = sample.progress if sample else task.saved
    left, doubt = remaining(workunit, kind, progress)
    left *= slowdown
    seen = (run and run.memory) or progress.working_set
    running = run is not None and run.phase is ProcessPhase.RUNNING
    return SchedTask(
        key,
        kind,
        left,
        due_in,
        doubt,
        min(most_memory, memory_needed(workunit, kind, progress.elapsed, seen)),
        task.received_at,
        started=True,
        running=running,
        mid_slice=bool(run and running and run.slice_ends is not None and not run.filler),
        devices=run.devices if run else (),
    )


def kind_held(state: State, kind: VersionUsage) -> Reason | None:
    """Why no task of this kind may run now, whatever room there is."""
    allowed = state.allowance.value
    if state.projects[kind.key.project].suspended:
        return reasons.PROJECT_SUSPENDED
    if needs_consent(state):
        return reasons.NO_CONSENT
    if missing := gpu_missing(state, kind):
        return missing
    if allowed.computing.blocked_by and not (kind.light and _spares_light_tasks(state)):
        return allowed.computing.reason or reasons.PAUSED
    if kind.resource != CPU and allowed.gpu.blocked_by:
        return allowed.gpu.reason or reasons.PAUSED
    return reasons.NO_NETWORK if kind.needs_network and allowed.network.blocked_by else None


def _spares_light_tasks(state: State) -> bool:
    asleep = state.allowance.value.computing.blocked_by is SuspendReason.OS
    return state.options.value.dont_suspend_nci and not asleep


def gpu_missing(state: State, kind: VersionUsage) -> Reason | None:
    if kind.resource == CPU or len(kind.devices) >= kind.width:
        return None
    present = sum(gpu.type == kind.resource for gpu in state.host.value.gpus)
    return reasons.gpu_missing(kind, present)


def own_reason(state: State, task: Task, now: float) -> Reason | None:
    """Why this task may not run now, though others of its app version may."""
    if task.suspended:
        return reasons.TASK_SUSPENDED
    if task.state is not TaskState.DOWNLOADED:
        return reasons.AWAITS_FILE if task.awaited_file else reasons.DOWNLOADING
    if task.postponed_until > now:
        return reasons.postponed(task.postponed_because, task.postponed_until)
    if task.slot is None and 0 < task.result.report_deadline <= now:
        return reasons.OVERDUE
    return _over_a_limit(state, task)


def _over_a_limit(state: State, task: Task) -> Reason | None:
    if task.memory_needed:
        return reasons.NEEDS_MEMORY
    new = task.slot is None and not task.room_reserved
    waits = task.room_needed or (new and taking_turns_for_disk(state, task.version))
    return reasons.NEEDS_DISK if waits else None


def taking_turns_for_disk(state: State, version: VersionKey) -> bool:
    """Whether one task runs in space that others wait for. A new one would only crowd it."""
    reserving = state.reserving_room.keys(version)
    return version.project in state.short_of_disk and any(
        k in state.active_tasks for k in reserving
    )


def task_held(state: State, task: Task, now: float) -> Reason | None:
    """Why this task may not run now, apart from what holds its whole kind."""
    if reason := own_reason(state, task, now):
        return reason
    trial = state.trials.get(task.version) if task.slot is None else None
    if trial and trial.task != task.key and task.key not in state.forecast.value.urgent:
        return reasons.AWAITS_TRIAL
    allowed = state.allowance.value
    if allowed.pause_at_checkpoint:
        run = state.active_tasks.get(task.key)
        return None if run and run.phase is ProcessPhase.RUNNING else reasons.PAUSING
    return reasons.FINISHING if task.slot is None and not allowed.start_new_tasks else None


def shortlist(
    state: State,
    setting: SimParams,
    smallest_too: bool = False,
    depths: Mapping[VersionKey, float] | None = None,
) -> list[SchedTask]:
    """The jobs that may run now and could be chosen. Its length does not grow with the queue.

    `depths` make it shorter still: about so many jobs of each kind that have no slot yet.
    """
    now, instances = setting.now, setting.limits.instances()
    kinds = {kind.key: kind for kind in state.version_usage if not kind_held(state, kind)}
    jobs = {}

    def add(tasks: Iterable[Task], enough: float = math.inf) -> None:
        for task in tasks:
            if enough <= 0:
                return
            free = task.verdict is None and not task_held(state, task, now)
            if free and (key := task.key) not in jobs and (kind := kinds.get(task.version)):
                job = jobs[key] = job_of(state, task, kind, setting)
                enough -= 0 if job.hopeless else min(1.0, kind.width)

    add(state.tasks_by_slot)
    urgent = state.forecast.value.urgent
    for resource, count in instances.items():
        pressing = (task for key in urgent if (task := state.tasks.get(key)))
        add((t for t in pressing if state.version_usage[t.version].resource == resource), 2 * count)
    for kind in kinds.values():
        if trial := state.trials.get(kind.key):
            add(filter(None, [state.tasks.get(trial.task)]))
            continue
        enough = full_depth(kind, instances)
        add(_ready_tasks(state, kind), min(enough, depths[kind.key]) if depths else enough)
        if smallest_too:
            tasks = state.tasks_by_version[kind.key]
            heap = [(task.workunit.rsc_memory_bound, i) for i, task in enumerate(tasks)]
            heapq.heapify(heap)
            add((tasks[heapq.heappop(heap)[1]] for _ in tasks), enough)
    return list(jobs.values())


def _ready_tasks(state: State, kind: VersionUsage) -> Iterator[Task]:
    """In the order of arrival, without a look at all that wait for downloads behind them."""
    tasks = state.tasks_by_version.each(kind.key)
    ready = state.ready_for.keys(kind.key)
    return itertools.islice((task for task in tasks if task.key in ready), len(ready))


def full_depth(kind: VersionUsage, instances: Mapping[str, int]) -> float:
    """One more than can run, so that there is one to say why the rest wait."""
    return math.inf if kind.light else instances.get(kind.resource, 0) / max(1.0, kind.width) + 1


def queue(state: State, setting: SimParams) -> tuple[list[SchedTask], list[SchedTask]]:
    """All work in hand: the jobs that will get their turn, and those that are stuck."""
    stalled = stalled_files(state)
    stuck_tasks = {task.key for file in stalled for task in state.tasks_using[file]}
    stuck_kinds = {version.key for file in stalled for version in state.versions_using[file]}
    moving: list[SchedTask] = []
    stuck: list[SchedTask] = []
    for kind in state.version_usage:
        if kind.light or state.projects[kind.key.project].suspended:
            continue
        blocked = kind.key in stuck_kinds or gpu_missing(state, kind) is not None
        for task in state.tasks_by_version[kind.key]:
            if task.verdict is None and not task.suspended:
                job = job_of(state, task, kind, setting)
                waits = job.key in stuck_tasks or task.postponed_until > setting.now
                waits |= bool(task.awaited_file or _over_a_limit(state, task))
                (stuck if blocked or waits or job.hopeless else moving).append(job)
    return moving, stuck


def stalled_files(state: State) -> frozenset[Key]:
    return frozenset(each.key for each in state.transfers if each.retries and not each.upload)
