"""Finished tasks, running totals and daily statistics."""

from msgspec.structs import replace

from ...model.keys import Key, ProjectId
from ...model.records import Day, Past, Tally
from ...model.tasks import Task
from ...policy.backoff import DAY
from ...policy.hours import local_day
from ...protocol.account_manager import ManagedAccount
from ...protocol.codes import TaskState
from ...protocol.history import DayFigures, PastTask
from ...protocol.markup import decode_text
from ..messages.contact import ReplyAccepted
from ..messages.extras import StatisticsAdopted
from ..messages.projects import ProjectRemoved
from ..messages.tasks import TaskEnded, TaskRemoved
from ..state import State
from ..transaction import Tx, handler

MOST_TASKS = 2000
STDERR_KEPT = 4000
CREDIT_PER_FLOP = 200 / 86_400e9
GPU_EFFICIENCY = 0.2  # of its peak, as account managers reckon

_OUTCOMES = {TaskState.UPLOADED: "finished", TaskState.ABORTED: "aborted"}


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    state, task = tx.state, event.task
    if task.project not in state.projects:
        return
    state.history.discard(task.key)  # a task that was sent again moves to the end
    state.history.put(Past(task.key, _past(state, task)))
    while len(state.history) > MOST_TASKS:
        state.history.discard(next(iter(state.history.keys())))
    succeeded = task.verdict is not None and task.verdict.succeeded
    _count(tx, task, succeeded)
    today = _today(tx, task.project)
    seconds = today.bd_seconds + task.saved.elapsed
    _put_day(
        tx, task.project, replace(today, bd_tasks=today.bd_tasks + succeeded, bd_seconds=seconds)
    )


def _past(state: State, task: Task) -> PastTask:
    assert task.verdict
    project = state.projects[task.project]
    app = state.apps.get(Key(task.project, task.workunit.app_name))
    return PastTask(
        project_url=project.url,
        result_name=task.result.name,
        app_name=task.workunit.app_name,
        exit_status=task.verdict.exit_status,
        elapsed_time=task.saved.elapsed,
        cpu_time=task.saved.cpu_time,
        completed_time=task.completed_at,
        bd_project_name=project.name,
        bd_app=(app and app.app.user_friendly_name) or task.workunit.app_name,
        bd_outcome=_OUTCOMES.get(task.verdict.state, "failed"),
        bd_error=task.verdict.message,
        bd_stderr="" if task.verdict.succeeded else decode_text(task.stderr[-STDERR_KEPT:]).strip(),
        bd_received_time=task.received_at,
        bd_deadline=task.result.report_deadline,
    )


@handler
def on_task_removed(tx: Tx, event: TaskRemoved) -> None:
    """The verdict may have changed since the task ended, if an upload failed."""
    task = event.task
    if task.ready_to_report and task.key in tx.state.history and task.project in tx.state.projects:
        tx.state.history.change(task.key, task=replace(_past(tx.state, task), create_time=tx.now))


def _count(tx: Tx, task: Task, succeeded: bool) -> None:
    state, elapsed = tx.state, task.saved.elapsed
    tally = state.tallies.get(task.project) or Tally(task.project)
    version, machine = state.versions.get(task.version), state.machine.value
    cpu_time = elapsed * (version.spec.avg_ncpus if version else 1)
    use = version.spec.coproc if version else None
    gpu_time = elapsed * use.count if use else 0.0
    peak = next((gpu.peak_flops for gpu in machine.gpus if use and gpu.type == use.type), 0.0)
    state.tallies.put(
        Tally(
            task.project,
            tally.njobs_success + succeeded,
            tally.njobs_error + (not succeeded),
            tally.elapsed_time + elapsed,
            tally.cpu_time + cpu_time,
            tally.cpu_ec + cpu_time * machine.info.p_fpops * CREDIT_PER_FLOP,
            tally.gpu_time + gpu_time,
            tally.gpu_ec + gpu_time * peak * GPU_EFFICIENCY * CREDIT_PER_FLOP,
        )
    )


def seed_tally(tx: Tx, project: ProjectId, account: ManagedAccount) -> None:
    """A dynamic manager credits the growth of these totals, so they go on from what it holds."""
    names = ("njobs_success", "njobs_error", "cpu_time", "cpu_ec", "gpu_time", "gpu_ec")
    tx.state.tallies.put(Tally(project, **{name: getattr(account, name) for name in names}))


def _date(state: State, now: float) -> float:
    """The local date, written as the time at which that date begins in UTC."""
    return float(local_day(now, state.setup.value.zone) * DAY)


def _today(tx: Tx, project: ProjectId) -> DayFigures:
    start, profile = _date(tx.state, tx.now), tx.state.projects[project].profile
    held = tx.state.days.get((project, start))
    return replace(
        held.figures if held else DayFigures(start),
        user_total_credit=profile.user_total_credit,
        user_expavg_credit=profile.user_expavg_credit,
        host_total_credit=profile.host_total_credit,
        host_expavg_credit=profile.host_expavg_credit,
    )


def _put_day(tx: Tx, project: ProjectId, figures: DayFigures) -> None:
    new = (project, figures.day) not in tx.state.days
    tx.state.days.put(Day(project, figures))
    if new:
        # Counted in rows, so that a clock that is wrong for a while erases nothing.
        past = sorted(day.figures.day for day in tx.state.days_of[project])
        for start in past[: -tx.state.options.value.save_stats_days - 1]:
            tx.state.days.discard((project, start))


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    if event.reply.user_total_credit is not None:
        _put_day(tx, event.exchange.project, _today(tx, event.exchange.project))


@handler
def on_adopted(tx: Tx, event: StatisticsAdopted) -> None:
    for figures in event.days:
        if 0 < figures.day <= tx.now and event.project in tx.state.projects:
            tx.state.days.put(Day(event.project, replace(figures, day=figures.day // DAY * DAY)))


def days_so_far(state: State, project: ProjectId, now: float) -> tuple[DayFigures, ...]:
    """Days from a clock that ran ahead are kept out of sight, in case it is this one that lags."""
    today = _date(state, now)
    days = (day.figures for day in state.days_of[project] if day.figures.day <= today)
    return tuple(sorted(days, key=lambda figures: figures.day))


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.tallies.discard(event.project)
    for day in tx.state.days_of[event.project]:
        tx.state.days.discard((event.project, day.figures.day))
