"""Checks tasks against limits of time, memory and disk.

A task is aborted only for passing its own job's bound. One that merely does not fit the volunteer's
limits leaves memory and waits, and a notice offers to raise the limit. See
`check_rsc_limits_exceeded` in client/app_control.cpp.

A task that waits for disk and has no checkpoint gives its room back meanwhile.
"""

import math

from ...model.tasks import LiveProgress, ProcessPhase, Progress, Task
from ...policy import task_exit
from ...policy.app_config import flops_of, for_workunit
from ...policy.limits import disk_used, most_disk, tightest_disk_preference
from ...protocol import templates
from ..messages.lifecycle import NoticeCleared, NoticeRaised
from ..messages.tasks import DiskSpaceWanted
from ..transaction import PlannerStage, Tx, planner
from . import tasks

_MEMORY, _DISK = "memory-limit", "disk-limit"


def check(tx: Tx, task: Task, before: Progress, sample: LiveProgress) -> None:
    """Check an unfinished task's newest sample against its limits."""
    state, version = tx.state, task.version
    flops = flops_of(for_workunit(state.versions[version].spec, task.workunit), state.host.value)
    seconds = (
        math.inf
        if state.version_usage[version].always_runs
        else task_exit.time_bound(task.workunit, flops)
    )
    if outcome := task_exit.overrun(task.workunit, sample.progress, seconds):
        tasks.set_outcome(tx, task.key, outcome)
        return
    _check_memory(tx, task, sample.memory)
    if sample.progress.temporary > before.temporary and state.tasks[task.key].unfinished:
        _check_disk(tx, task, before, sample.progress)


def _check_memory(tx: Tx, task: Task, memory: float) -> None:
    limit, active = tx.state.allowance.value.most_memory, tx.state.active_tasks.get(task.key)
    if task.memory_needed or not 0 < limit < memory:
        return
    # One that is quitting may have been told to for its size, before it passed the limit.
    running = active is not None and active.phase in (ProcessPhase.RUNNING, ProcessPhase.QUITTING)
    suspended = task.suspended or tx.state.projects[task.project].suspended
    outcome = task_exit.too_large(task.workunit, memory, limit)
    if outcome and running and not suspended:
        tasks.set_outcome(tx, task.key, outcome)
    else:
        tasks.wait_for_memory(tx, task.key, memory)


def _check_disk(tx: Tx, task: Task, before: Progress, after: Progress) -> None:
    """Make a task wait if its temporary files have grown past its bound and there is no space."""
    state = tx.state
    size = after.disk + after.temporary
    no_room = state.disk_full.value or size > most_disk(
        state.prefs.value, state.readings.value.disk
    )
    if no_room and size > task.workunit.rsc_disk_bound and not task.disk_needed:
        tasks.wait_for_disk(tx, task.key, after.temporary - before.temporary)


@planner(PlannerStage.LIMITS, lambda s: (s.allowance,))
def keep_to_most_memory(tx: Tx) -> None:
    state = tx.state
    limit = state.allowance.value.most_memory or math.inf
    for task in state.short_of_memory:
        if task.memory_needed <= limit:
            tasks.wait_for_memory(tx, task.key, 0.0)
    for task in state.tasks_by_slot:
        if task.unfinished and (sample := state.live_progress.get(task.key)):
            _check_memory(tx, task, sample.memory)
        elif task.unfinished and task.key not in state.active_tasks:
            _check_memory(tx, task, task.saved.working_set)


@planner(PlannerStage.LIMITS, lambda s: (s.allowance, s.readings))
def resume_when_disk_allows(tx: Tx) -> None:
    """Give the free disk space to waiting tasks, the one that has run longest first.

    If none fits and none will free any, another gives up its files for the first. Tasks are not an
    input, because only a new measurement shows what the last step has freed.
    """
    state = tx.state
    disk, allowed = state.readings.value.disk, state.allowance.value.disk
    if disk is None or allowed is None:
        return
    waiting = [t for t in state.short_of_disk if not (t.key in state.active_tasks or t.suspended)]
    waiting.sort(key=lambda task: -task.saved.elapsed)
    reserved = sum(task.disk_reserved for task in state.reserving_disk if not task.suspended)
    free = allowed - disk_used(disk)
    for task in waiting:
        if task.disk_needed <= free - reserved:
            reserved += task.disk_needed
            tasks.reserve_disk(tx, task.key)
    holders = [task for task in waiting[1:] if task.slot is not None]
    held = sum(task.saved.disk + task.saved.temporary for task in holders)
    if holders and not reserved and waiting[0].disk_needed <= free + held:
        tx.announce(DiskSpaceWanted(holders[-1].key))


@planner(
    PlannerStage.LAST, lambda s: (s.forecast_invalidations, s.reschedule_requests, s.allowance)
)
def offer_to_raise_limits(tx: Tx) -> None:
    state = tx.state
    if memory := max((task.memory_needed for task in state.short_of_memory), default=0.0):
        text = templates.RAISE_MEMORY_LIMIT(size=task_exit.megabytes(memory))
        tx.announce(NoticeRaised(_MEMORY, text, preference="ram_max_used_busy_pct"))
    else:
        tx.announce(NoticeCleared(_MEMORY))
    if state.short_of_disk.groups():
        text = templates.RAISE_DISK_LIMIT()
        tightest = tightest_disk_preference(state.prefs.value, state.readings.value.disk)
        tx.announce(NoticeRaised(_DISK, text, preference=tightest))
    else:
        tx.announce(NoticeCleared(_DISK))
