"""Tasks' processes: starting and steering them, and what their endings mean."""

import math
from dataclasses import replace

from ...model.keys import Key
from ...model.launch import Control, Ending
from ...model.tasks import EarlyExits, Phase, Run, Sample, Task, Verdict
from ...policy import bounds
from ...policy.endings import Restart, judge
from ...policy.estimates import set_aside
from ...policy.kinds import flops_of
from ...protocol.codes import Exit, Priority, TaskState
from ..launch import launch_of, outputs_of
from ..messages.life import ClockJumped, NoticeRaised, Started
from ..messages.tasks import (
    ClearSlot,
    CollectTask,
    StartFailed,
    StartTask,
    SteerTask,
    TaskCollected,
    TaskExited,
    TaskProgressed,
    TaskRemoved,
    TaskStarted,
)
from ..transaction import Stage, Tx, handler, planner
from . import estimating, files, standings, tasks

RETRY_A_START = 60.0

_PHASE_AFTER = {
    Control.SUSPEND: Phase.PAUSED,
    Control.FREEZE: Phase.PAUSED,
    Control.RESUME: Phase.RUNNING,
    Control.QUIT: Phase.QUITTING,
    Control.ABORT: Phase.ABORTING,
}


def start(tx: Tx, key: Key, devices: tuple[int, ...]) -> Run:
    task = tasks.take_slot(tx, key)
    launch = launch_of(tx.state, task, tx.new_attempt(), devices)
    tx.perform(StartTask(launch))
    tx.log(
        f"{'Resuming' if task.started else 'Starting'} task {key.name}", key.project, flag="task"
    )
    run = Run(key, launch.attempt, launch.slot, Phase.RUNNING, tx.now, devices=devices)
    return tx.state.runs.put(run)


def give_slice(tx: Tx, key: Key, ends: float | None, filler: bool) -> None:
    run = tx.state.runs[key]
    if (run.slice_ends, run.filler) != (ends, filler):
        tx.state.runs.change(key, slice_ends=ends, filler=filler)


def steer(tx: Tx, run: Run, control: Control) -> None:
    phase = _PHASE_AFTER[control]
    if run.phase in (Phase.RUNNING, Phase.PAUSED) and run.phase is not phase:
        tx.state.runs.change(run.key, phase=phase, since=tx.now)
        tx.perform(SteerTask(run.slot, control))


@planner(Stage.LIMITS, lambda s: (s.queue_steps, s.runs))
def wind_up(tx: Tx) -> None:
    """Stop, then collect, every task whose fate is decided. After a crash this simply repeats."""
    for task in tx.state.tasks_in:
        if task.unfinished:
            continue
        if run := tx.state.runs.get(task.key):
            steer(tx, run, Control.ABORT)
        elif task.started:
            _collect(tx, task)
        else:
            _vacate(tx, task)
            tasks.leave_slot(tx, task.key, "", ())


def _collect(tx: Tx, task: Task) -> None:
    assert task.slot is not None and task.verdict
    run = tx.state.runs.put(Run(task.key, tx.new_attempt(), task.slot, Phase.COLLECTING, tx.now))
    outputs = outputs_of(tx.state, task) if task.verdict.succeeded else ()
    tx.perform(CollectTask(task.key, run.attempt, run.slot, outputs))


def _vacate(tx: Tx, task: Task) -> None:
    _forget_run(tx, task.key)
    tx.state.early_exits.discard(task.key)
    if task.slot is not None:
        tx.perform(ClearSlot(task.slot))


def _forget_run(tx: Tx, key: Key) -> None:
    tx.state.runs.discard(key)
    tx.state.samples.discard(key)


def _current(tx: Tx, key: Key, attempt: int) -> Run | None:
    run = tx.state.runs.get(key)
    return run if run and run.attempt == attempt else None


@handler
def on_process_started(tx: Tx, event: TaskStarted) -> None:
    if _current(tx, event.key, event.attempt):
        tx.state.runs.change(event.key, pid=event.pid)
        tasks.mark_started(tx, event.key)


@handler
def on_start_failed(tx: Tx, event: StartFailed) -> None:
    key = event.key
    if not _current(tx, key, event.attempt):
        return
    _forget_run(tx, key)
    if not tx.state.tasks[key].unfinished:
        return
    for name in event.damaged_files:
        files.forget_content(tx, Key(key.project, name))
    if event.retry:
        tasks.postpone(tx, key, RETRY_A_START, event.error)
        tx.log(f"Could not start task {key.name}: {event.error}", key.project, Priority.ERROR)
    elif not event.damaged_files:
        why = f"the app could not be started: {event.error}"
        tasks.conclude(tx, key, Verdict(TaskState.COMPUTE_ERROR, Exit.COULD_NOT_START, why))


@handler
def on_progress(tx: Tx, event: TaskProgressed) -> None:
    """Most samples change nothing that a plan depends on."""
    state, key, progress = tx.state, event.key, event.progress
    run = _current(tx, key, event.attempt)
    if run is None:
        return
    task, sample = state.tasks[key], _take_sample(tx, event)
    memory, swap = set_aside(run.memory, sample.memory), set_aside(run.swap, progress.swap)
    if (memory, swap) != (run.memory, run.swap):
        run = state.runs.change(key, memory=memory, swap=swap)
    if _note_checkpoint(tx, event) and run.phase is Phase.RUNNING:
        tasks.suspend_if_asked(tx, key)
        if state.allowance.value.pause_at_checkpoint:
            steer(tx, run, Control.SUSPEND)
        elif run.slice_ends is not None and run.slice_ends <= tx.now:
            state.runs.change(key, slice_ends=None)
    estimating.note_progress(tx, task, progress)
    if task.unfinished and (verdict := _overrun(tx, task, sample)):
        tasks.conclude(tx, key, verdict)


def _take_sample(tx: Tx, event: TaskProgressed | TaskExited) -> Sample:
    last, size = tx.state.samples.get(event.key), event.progress.working_set
    if last is None:
        charged = tx.state.tasks[event.key].saved.elapsed
    else:
        charged, size = last.charged, (last.memory + size) / 2 if last.memory else size
    return tx.state.samples.put(Sample(event.key, event.progress, tx.now, size, charged))


def _overrun(tx: Tx, task: Task, sample: Sample) -> Verdict | None:
    state, version = tx.state, task.version
    flops = flops_of(state.versions[version].spec, state.machine.value)
    seconds = math.inf if state.kinds[version].light else bounds.time_bound(task.workunit, flops)
    too_large = bounds.too_large(sample.memory, state.allowance.value.most_memory)
    return bounds.overrun(task.workunit, sample.progress, seconds) or too_large


@planner(Stage.LIMITS, lambda s: (s.allowance,))
def keep_to_most_memory(tx: Tx) -> None:
    state = tx.state
    for sample in state.samples:
        verdict = bounds.too_large(sample.memory, state.allowance.value.most_memory)
        if verdict and state.tasks[sample.key].unfinished:
            tasks.conclude(tx, sample.key, verdict)


def _note_checkpoint(tx: Tx, event: TaskProgressed | TaskExited) -> bool:
    progress = event.progress
    if progress.checkpoint_cpu_time == tx.state.tasks[event.key].saved.checkpoint_cpu_time:
        return False
    tasks.save_progress(tx, event.key, replace(progress, cpu_time=progress.checkpoint_cpu_time))
    tx.state.early_exits.discard(event.key)
    return True


@handler
def on_exited(tx: Tx, event: TaskExited) -> None:
    key = event.key
    run = _current(tx, key, event.attempt)
    if run is None:
        return
    standings.book(tx, [_take_sample(tx, event)])
    _forget_run(tx, key)
    _note_checkpoint(tx, event)
    early = tx.state.early_exits.get(key) or EarlyExits(key, 0)
    asked_to_quit = run.phase is Phase.QUITTING
    outcome = tx.state.tasks[key].verdict or judge(event.ending, asked_to_quit, early.count)
    if isinstance(outcome, Verdict):
        if outcome.succeeded:
            estimating.note_success(tx, tx.state.tasks[key], event.progress)
        tasks.save_progress(tx, key, event.progress)
        tasks.conclude(tx, key, outcome)
    elif outcome.early:
        tx.state.early_exits.put(EarlyExits(key, early.count + 1))
        _restart_later(tx, key, outcome, event.ending)


def _restart_later(tx: Tx, key: Key, restart: Restart, ending: Ending) -> None:
    tx.log(f"Task {key.name} will start again: {restart.reason or 'it asked to'}", key.project)
    if restart.delay:
        tasks.postpone(tx, key, restart.delay, restart.reason)
    if ending.postponement and ending.postponement.notice:
        tx.announce(NoticeRaised("postponed", f"A task is waiting: {restart.reason}", key.project))


@handler
def on_collected(tx: Tx, event: TaskCollected) -> None:
    if _current(tx, event.key, event.attempt):
        _vacate(tx, tx.state.tasks[event.key])
        tasks.leave_slot(tx, event.key, event.stderr, event.outputs)


@handler
def on_task_removed(tx: Tx, event: TaskRemoved) -> None:
    _vacate(tx, event.task)


@handler
def on_core_started(tx: Tx, event: Started) -> None:
    for key in event.staged_tasks:
        tasks.mark_started(tx, key)
    for slot, status in event.finished_slots:
        for task in tx.state.tasks_in[slot]:
            outcome = judge(Ending(finish_status=status), asked_to_quit=True, early_exits=0)
            if task.unfinished and task.started and isinstance(outcome, Verdict):
                tasks.conclude(tx, task.key, outcome)


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    for run in tx.state.runs:
        ends = run.slice_ends and run.slice_ends + event.seconds
        tx.state.runs.change(run.key, since=run.since + event.seconds, slice_ends=ends)
