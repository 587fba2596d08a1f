"""A task's life: download, ready, verdict, upload, report, acknowledgement."""

from collections.abc import Iterable
from dataclasses import replace

from ...model.keys import Key, ProjectId
from ...model.launch import Sealed
from ...model.tasks import Phase, Progress, Task, Verdict
from ...protocol.codes import Exit, Priority, TaskState
from ...protocol.scheduler import SchedulerReply
from ..messages import Refusal
from ..messages.life import ClockJumped, Started
from ..messages.projects import ProjectCleared
from ..messages.tasks import AbortTask, SuspendTask, TaskEnded, TaskRemoved
from ..messages.transfers import FileLost, FileSettled, TransferAbandoned
from ..state import State
from ..transaction import Tx, handler
from . import files, transfers

LONGEST_POSTPONEMENT = 86_400.0


def _note_step(tx: Tx) -> None:
    tx.state.queue_steps.put(tx.state.queue_steps.value + 1)


def _note_exit(tx: Tx) -> None:
    tx.state.queue_exits.put(tx.state.queue_exits.value + 1)


def note_upset(tx: Tx) -> None:
    """Something happened to the queue that the forecast did not foresee."""
    tx.state.queue_upsets.put(tx.state.queue_upsets.value + 1)


def add(tx: Tx, task: Task) -> None:
    note_upset(tx)
    _check_downloads(tx, tx.state.tasks.put(task))


def refuse(tx: Tx, task: Task, fault: str) -> None:
    """Keep a job that cannot be used just long enough to tell the project why."""
    result, workunit = replace(task.result, file_refs=()), replace(task.workunit, file_refs=())
    tx.state.tasks.put(replace(task, result=result, workunit=workunit))
    conclude(tx, task.key, Verdict(TaskState.COMPUTE_ERROR, Exit.DOWNLOAD_FAILED, fault))


def move_deadline(tx: Tx, key: Key, deadline: float) -> None:
    note_upset(tx)
    tx.state.tasks.change(key, result=replace(tx.state.tasks[key].result, report_deadline=deadline))


def take_orders(tx: Tx, project: ProjectId, reply: SchedulerReply) -> None:
    def held(names: Iterable[str]) -> list[Task]:
        return [task for name in set(names) if (task := tx.state.tasks.get(Key(project, name)))]

    for task in held(ack.name for ack in reply.result_acks):
        if task.ready_to_report:
            _remove(tx, task)
    unstarted = held(order.name for order in reply.unstarted_aborts)
    doomed = held(order.name for order in reply.result_aborts)
    for task in (*doomed, *(task for task in unstarted if task.slot is None and task.unfinished)):
        abort(tx, task.key, Exit.ABORTED_BY_PROJECT, "the project no longer needs it")


def _remove(tx: Tx, task: Task) -> None:
    tx.state.tasks.discard(task.key)
    if task.unfinished:
        note_upset(tx)
    files.release(tx, task.project, (*task.workunit.file_refs, *task.result.file_refs))
    tx.announce(TaskRemoved(task))


def _check_downloads(tx: Tx, task: Task) -> None:
    refs = (*tx.state.versions[task.version].spec.file_refs, *task.workunit.file_refs)
    waiting = files.fetch_missing(tx, (Key(task.project, ref.file_name) for ref in refs))
    tx.state.tasks.change(
        task.key, state=TaskState.DOWNLOADING if waiting else TaskState.DOWNLOADED
    )
    _note_step(tx)


def _outputs(task: Task) -> list[Key]:
    return [Key(task.project, ref.file_name) for ref in task.result.file_refs]


def _check_uploads(tx: Tx, task: Task) -> None:
    if not any(key in tx.state.transfers for key in _outputs(task)):
        tx.state.tasks.change(task.key, state=TaskState.UPLOADED, completed_at=tx.now)
        _note_exit(tx)


def take_slot(tx: Tx, key: Key) -> Task:
    task = tx.state.tasks[key]
    if task.slot is not None:
        return task
    slot = 0
    while slot in tx.state.tasks_in:
        slot += 1
    return tx.state.tasks.change(key, slot=slot)


def mark_started(tx: Tx, key: Key) -> None:
    tx.state.tasks.change(key, started=True, postponed_until=0.0, postponed_because="")


def save_progress(tx: Tx, key: Key, progress: Progress) -> None:
    tx.state.tasks.change(key, saved=progress)


def suspend_if_asked(tx: Tx, key: Key) -> None:
    """The task has just made a checkpoint."""
    if tx.state.tasks[key].suspending:
        tx.state.tasks.change(key, suspended=True, suspending=False)
        note_upset(tx)


def postpone(tx: Tx, key: Key, seconds: float, reason: str) -> None:
    tx.state.tasks.change(key, postponed_until=tx.now + seconds, postponed_because=reason[:255])
    note_upset(tx)


def abort(tx: Tx, key: Key, status: Exit, why: str) -> None:
    task = tx.state.tasks[key]
    verdict = Verdict(TaskState.ABORTED, status, why)
    if task.unfinished or task.slot is not None:
        conclude(tx, key, verdict)
    elif task.state is TaskState.UPLOADING:
        _give_up_uploads(tx, task, verdict)


def conclude(tx: Tx, key: Key, verdict: Verdict) -> None:
    """Decide a task's fate. One in a slot is then stopped and collected."""
    _note_step(tx)
    if tx.state.tasks.change(key, verdict=verdict, suspending=False).slot is None:
        leave_slot(tx, key, "", ())


def leave_slot(tx: Tx, key: Key, stderr: str, outputs: Iterable[Sealed]) -> None:
    verdict = tx.state.tasks[key].verdict
    assert verdict
    outputs = list(outputs) if verdict.succeeded else []
    if fault := next((output.fault for output in outputs if output.fault), None):
        verdict, outputs = Verdict(TaskState.COMPUTE_ERROR, fault.code, fault.message), []
    for output in outputs:
        if output.content:
            files.seal(tx, Key(key.project, output.name), output.content)
    state = TaskState.UPLOADING if verdict.succeeded else verdict.state
    task = tx.state.tasks.change(
        key, slot=None, state=state, verdict=verdict, stderr=stderr, completed_at=tx.now
    )
    _note_exit(tx)
    if verdict.succeeded:
        tx.log(f"Finished task {key.name}", key.project, flag="task")
        _check_uploads(tx, task)
    else:
        level = Priority.INFO if verdict.state is TaskState.ABORTED else Priority.ERROR
        tx.log(f"Task {key.name} ended: {verdict.message}", key.project, level)
    version = tx.state.versions[task.version].spec
    files.release(tx, key.project, (*task.workunit.file_refs, *version.file_refs))
    tx.announce(TaskEnded(task))


def _give_up_uploads(tx: Tx, task: Task, verdict: Verdict) -> None:
    for key in _outputs(task):
        transfers.cancel(tx, key)
    tx.state.tasks.change(task.key, verdict=verdict, state=verdict.state, completed_at=tx.now)


def _users(state: State, file: Key) -> list[Task]:
    versions = state.versions_using[file]
    users = state.tasks_using[file] + [t for v in versions for t in state.tasks_running[v.key]]
    return list({task.key: task for task in users}.values())


@handler
def on_file_settled(tx: Tx, event: FileSettled) -> None:
    for task in _users(tx.state, event.key):
        if task.unfinished and task.state is TaskState.DOWNLOADING:
            _check_downloads(tx, task)
        elif task.state is TaskState.UPLOADING:
            _check_uploads(tx, task)


@handler
def on_file_lost(tx: Tx, event: FileLost) -> None:
    for task in _users(tx.state, event.key):
        if task.unfinished:
            _check_downloads(tx, task)


@handler
def on_transfer_abandoned(tx: Tx, event: TransferAbandoned) -> None:
    verb = "uploaded" if event.upload else "downloaded"
    why = f"{event.key.name} could not be {verb}: {event.fault.message} ({event.fault.code:d})"
    for task in _users(tx.state, event.key):
        if event.upload and task.state is TaskState.UPLOADING:
            _give_up_uploads(tx, task, Verdict(TaskState.UPLOAD_FAILED, Exit.UPLOAD_FAILED, why))
        elif not event.upload and task.unfinished:
            conclude(tx, task.key, Verdict(TaskState.COMPUTE_ERROR, Exit.DOWNLOAD_FAILED, why))


def _require(tx: Tx, key: Key) -> Key:
    if key not in tx.state.tasks:
        raise Refusal("no such result")
    return key


@handler
def on_suspend(tx: Tx, event: SuspendTask) -> None:
    run = tx.state.runs.get(_require(tx, event.key))
    later = event.at_checkpoint and run is not None and run.phase is Phase.RUNNING
    tx.state.tasks.change(event.key, suspended=event.suspended and not later, suspending=later)
    note_upset(tx)


@handler
def on_abort(tx: Tx, event: AbortTask) -> None:
    abort(tx, _require(tx, event.key), Exit.ABORTED_BY_USER, "you aborted it")


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    for task in tx.state.tasks_of[event.project]:
        _remove(tx, task)


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    for task in tx.state.tasks:
        if task.postponed_until:
            tx.state.tasks.change(task.key, postponed_until=task.postponed_until + event.seconds)
        if task.completed_at:
            tx.state.tasks.change(task.key, completed_at=task.completed_at + event.seconds)
        if task.received_at > tx.now:
            tx.state.tasks.change(task.key, received_at=task.received_at + event.seconds)


@handler
def on_started(tx: Tx, event: Started) -> None:
    """Drop times that were noted while the clock was ahead."""
    for task in tx.state.tasks:
        if task.postponed_until > tx.now + LONGEST_POSTPONEMENT:
            tx.state.tasks.change(task.key, postponed_until=0.0)
        if task.completed_at > tx.now:
            tx.state.tasks.change(task.key, completed_at=tx.now)
        if task.received_at > tx.now:
            tx.state.tasks.change(task.key, received_at=tx.now)
