"""Statistics: uptime, network traffic, disk usage, finished tasks, totals and daily credit.

See client/time_stats.cpp and client/net_stats.cpp.
"""

from msgspec.structs import replace

from ...model.host import Availability, DayTraffic, Durations
from ...model.keys import Key, ProjectId
from ...model.projects import DailyStats, HistoryRow, ProjectTotals
from ...model.tasks import LiveProgress, Task
from ...policy.backoff import DAY
from ...policy.limits import disk_allowed, disk_shares, disk_used
from ...policy.time_of_day import HEARTBEAT, SECONDS_A_DAY, advance_uptime, local_day
from ...protocol.account_manager import ManagedAccount
from ...protocol.codes import TaskState
from ...protocol.gui_rpc_extensions import DayFigures, PastTask
from ...protocol.host import NetStats
from ...protocol.scheduler import DiskUsage, SchedulerReply
from ...protocol.xml_reader import decode_text
from ..messages.host import BytesMoved
from ..messages.lifecycle import ClockJumped, Started
from ..messages.projects import ProjectRemoved, StatisticsImported
from ..messages.stock_import import ImportStock
from ..messages.tasks import TaskEnded, TaskRemoved
from ..state import State
from ..transaction import PlannerStage, Tx, handler, planner
from . import clock

DAYS_KEPT = 366
WORTH_COUNTING = 600.0  # seconds of a task's running; a crash loses no more from the statistics
_HALF_WEIGHT_BYTES = 10e6  # a transfer of this size moves the average speed half-way

MOST_TASKS = 2000  # in the history
STDERR_KEPT = 4000
CREDIT_PER_FLOP = 200 / 86_400e9
GPU_EFFICIENCY = 0.2  # of its peak, as account managers reckon

_OUTCOMES = {TaskState.UPLOADED: "finished", TaskState.ABORTED: "aborted"}


def net_stats(state: State) -> NetStats:
    speeds = state.transfer_rates.value
    return NetStats(bwup=speeds.up, bwdown=speeds.down)


def disk_usage(state: State, project: ProjectId) -> DiskUsage | None:
    """The disk figures for a request. None if they are not measured yet, or are withheld."""
    disk = state.readings.value.disk
    if disk is None or state.options.value.no_disk_usage:
        return None
    used = dict(disk.projects)
    room = max(0.0, disk_allowed(state.prefs.value, disk) - disk.own)
    shares = disk_shares(room, {each.id: each.share for each in state.projects}, used)
    # A server takes 0 for "not stated".
    return DiskUsage(disk_used(disk), used.get(project, 0.0), max(1.0, shares[project]))


@handler
def on_bytes(tx: Tx, event: BytesMoved) -> None:
    state = tx.state
    today = local_day(tx.now, state.setup.value.zone)
    if today not in state.traffic:
        _forget_other_days(tx)
    day = state.traffic.get(today) or DayTraffic(today)
    state.traffic.put(DayTraffic(today, day.up + event.up, day.down + event.down))
    if event.seconds > 0:
        way, moved = ("up", event.up) if event.up > event.down else ("down", event.down)
        old = getattr(state.transfer_rates.value, way)
        weight = moved / (moved + _HALF_WEIGHT_BYTES) if old else 1.0
        state.transfer_rates.update(**{way: old + weight * (moved / event.seconds - old)})


def import_traffic(tx: Tx, day: DayTraffic) -> None:
    """Add a day of the stock client's, unless we have counted that day ourselves."""
    if day.day not in tx.state.traffic:
        tx.state.traffic.put(day)


def _forget_other_days(tx: Tx) -> None:
    """Drop the traffic of days long past, and of days that a wrong clock put in the future."""
    state = tx.state
    today = local_day(tx.now, state.setup.value.zone)
    kept = max(DAYS_KEPT, state.prefs.value.daily_xfer_period_days)
    for day in state.traffic:
        if not today - kept < day.day <= today + 1:
            state.traffic.discard(day.day)


@handler
def on_started(tx: Tx, event: Started) -> None:
    last_seen = tx.state.uptime.value.at
    if last_seen and not 0 <= tx.now - last_seen <= 2 * HEARTBEAT:
        clock.note_jump(tx, tx.now - last_seen)
    uptime = advance_uptime(tx.state.uptime.value, tx.now, running=False)
    first = min(uptime.first_started_at or tx.now, tx.now)
    tx.state.uptime.put(
        replace(
            uptime, first_started_at=first, session=Durations(), previous_session=uptime.session.on
        )
    )
    _forget_other_days(tx)


@handler
def on_import(tx: Tx, event: ImportStock) -> None:
    """Take the stock client's availability, if this core has run too briefly to know its own."""
    if event.stock and tx.state.uptime.value.total.on < SECONDS_A_DAY:
        stats = event.stock.globals.time_stats
        figures = (
            stats.on_frac,
            stats.active_frac,
            stats.gpu_active_frac,
            stats.active_frac,
        )
        tx.state.uptime.update(fractions=Availability(*(min(1.0, max(0.01, f)) for f in figures)))


@handler
def on_clock_jump(tx: Tx, event: ClockJumped) -> None:
    tx.state.uptime.update(at=tx.state.uptime.value.at + event.seconds)
    if event.seconds < 0:
        _forget_other_days(tx)


@planner(PlannerStage.LAST, lambda s: (s.allowance, s.lifecycle))
def update_uptime(tx: Tx) -> float:
    allowed, existing = tx.state.allowance.value, tx.state.uptime.value
    computing, gpu, network = (
        not gate.blocked_by for gate in (allowed.computing, allowed.gpu, allowed.network)
    )
    changed = (computing, gpu, network) != (existing.computing, existing.gpu, existing.network)
    if (
        changed
        or tx.state.lifecycle.value.stopping
        or not existing.at <= tx.now < existing.at + HEARTBEAT
    ):
        advanced = advance_uptime(existing, tx.now)
        tx.state.uptime.put(replace(advanced, computing=computing, gpu=gpu, network=network))
    return tx.state.uptime.value.at + HEARTBEAT


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    state, task = tx.state, event.task
    if task.project not in state.projects:
        return
    state.history.discard(task.key)  # a task that was sent again moves to the end
    state.history.put(HistoryRow(task.key, _past(state, task)))
    while len(state.history) > MOST_TASKS:
        # The last day's failures go last, so that a count of them is right however busy that day.
        spare = (row for row in state.history if not _failed_lately(row.task, tx.now))
        earlier = (row.key for row in spare if row.key != task.key)
        state.history.discard(next(earlier, next(iter(state.history.keys()))))
    succeeded = task.outcome is not None and task.outcome.succeeded
    _count(tx, task, succeeded)
    today = _today(tx, task.project)
    _put_day(tx, task.project, replace(today, bd_tasks=today.bd_tasks + succeeded))


def _failed_lately(task: PastTask, now: float) -> bool:
    return task.bd_outcome == "failed" and task.completed_time > now - DAY


def is_worth_counting(state: State, sample: LiveProgress, now: float) -> bool:
    """Whether to store a running task's time now: there is much of it, or its day is over."""
    uncounted = sample.progress.elapsed - sample.counted
    return uncounted >= WORTH_COUNTING or _date(state, sample.at) != _date(state, now)


def count_running_time(tx: Tx, sample: LiveProgress) -> None:
    """Add a task's time that is not counted yet to the day of its sample."""
    project, uncounted = sample.key.project, sample.progress.elapsed - sample.counted
    if uncounted > 0 and project in tx.state.projects:
        day = _day(tx.state, project, _date(tx.state, sample.at))
        _put_day(tx, project, replace(day, bd_seconds=day.bd_seconds + uncounted))


def _past(state: State, task: Task) -> PastTask:
    assert task.outcome
    project = state.projects[task.project]
    app = state.apps.get(Key(task.project, task.workunit.app_name))
    return PastTask(
        project_url=project.url,
        result_name=task.result.name,
        app_name=task.workunit.app_name,
        exit_status=task.outcome.exit_status,
        elapsed_time=task.saved.elapsed,
        cpu_time=task.saved.cpu_time,
        completed_time=task.completed_at,
        bd_project_name=project.name,
        bd_app=task.workunit.sub_appname
        or (app and app.app.user_friendly_name)
        or task.workunit.app_name,
        bd_outcome=_OUTCOMES.get(task.outcome.state, "failed"),
        bd_error=task.outcome.message,
        bd_error_wording=task.outcome.wording,
        bd_stderr="" if task.outcome.succeeded else decode_text(task.stderr[-STDERR_KEPT:]).strip(),
        bd_received_time=task.received_at,
        bd_deadline=task.result.report_deadline,
    )


@handler
def on_task_removed(tx: Tx, event: TaskRemoved) -> None:
    """Update the task's history, since a failed upload may have changed its outcome."""
    task = event.task
    if task.ready_to_report and task.key in tx.state.history and task.project in tx.state.projects:
        tx.state.history.change(task.key, task=replace(_past(tx.state, task), create_time=tx.now))


def _count(tx: Tx, task: Task, succeeded: bool) -> None:
    state, elapsed = tx.state, task.saved.elapsed
    totals = state.project_totals.get(task.project) or ProjectTotals(task.project)
    version, host = state.versions.get(task.version), state.host.value
    cpu_time = elapsed * (version.spec.avg_ncpus if version else 1)
    use = version.spec.coproc if version else None
    gpu_time = elapsed * use.count if use else 0.0
    peak = next((gpu.peak_flops for gpu in host.gpus if use and gpu.type == use.type), 0.0)
    state.project_totals.put(
        ProjectTotals(
            task.project,
            totals.njobs_success + succeeded,
            totals.njobs_error + (not succeeded),
            totals.elapsed_time + elapsed,
            totals.cpu_time + cpu_time,
            totals.cpu_ec + cpu_time * host.info.p_fpops * CREDIT_PER_FLOP,
            totals.gpu_time + gpu_time,
            totals.gpu_ec + gpu_time * peak * GPU_EFFICIENCY * CREDIT_PER_FLOP,
        )
    )


def set_totals(tx: Tx, totals: ProjectTotals) -> None:
    tx.state.project_totals.put(totals)


def seed_totals(tx: Tx, project: ProjectId, account: ManagedAccount) -> None:
    """Start a project's totals from the account manager's, which may credit their growth."""
    names = ("njobs_success", "njobs_error", "cpu_time", "cpu_ec", "gpu_time", "gpu_ec")
    set_totals(tx, ProjectTotals(project, **{name: getattr(account, name) for name in names}))


def _date(state: State, now: float) -> float:
    """The local date, written as the time at which that date begins in UTC."""
    return float(local_day(now, state.setup.value.zone) * DAY)


def _day(state: State, project: ProjectId, date: float) -> DayFigures:
    """A day's figures. Those of a day that has none yet hold the present credit."""
    existing = state.daily_stats.get((project, date))
    return existing.figures if existing else _with_credit(state, project, DayFigures(date))


def _today(tx: Tx, project: ProjectId) -> DayFigures:
    return _with_credit(tx.state, project, _day(tx.state, project, _date(tx.state, tx.now)))


def _with_credit(state: State, project: ProjectId, figures: DayFigures) -> DayFigures:
    profile = state.projects[project].profile
    return replace(
        figures,
        user_total_credit=profile.user_total_credit,
        user_expavg_credit=profile.user_expavg_credit,
        host_total_credit=profile.host_total_credit,
        host_expavg_credit=profile.host_expavg_credit,
    )


def _put_day(tx: Tx, project: ProjectId, figures: DayFigures) -> None:
    new = (project, figures.day) not in tx.state.daily_stats
    tx.state.daily_stats.put(DailyStats(project, figures))
    if new:
        # Counted in rows, so that a clock that is wrong for a while erases nothing.
        past = sorted(day.figures.day for day in tx.state.daily_stats_of[project])
        for start in past[: -tx.state.options.value.save_stats_days - 1]:
            tx.state.daily_stats.discard((project, start))


def record_credit(tx: Tx, project: ProjectId, reply: SchedulerReply) -> None:
    if reply.user_total_credit is not None:
        _put_day(tx, project, _today(tx, project))


@handler
def on_statistics_imported(tx: Tx, event: StatisticsImported) -> None:
    for figures in event.days:
        if 0 < figures.day <= tx.now and event.project in tx.state.projects:
            tx.state.daily_stats.put(
                DailyStats(event.project, replace(figures, day=figures.day // DAY * DAY))
            )


def days_so_far(state: State, project: ProjectId, now: float) -> tuple[DayFigures, ...]:
    """A project's daily statistics up to today, running tasks included. Later days are hidden."""
    today = _date(state, now)
    days = {day.figures.day: day.figures for day in state.daily_stats_of[project]}
    for sample in state.live_progress:
        if sample.key.project == project and sample.progress.elapsed > sample.counted:
            date = _date(state, sample.at)
            day = days.get(date) or _day(state, project, date)
            seconds = day.bd_seconds + sample.progress.elapsed - sample.counted
            days[date] = replace(day, bd_seconds=seconds)
    return tuple(days[date] for date in sorted(days) if date <= today)


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.project_totals.discard(event.project)
    for day in tx.state.daily_stats_of[event.project]:
        tx.state.daily_stats.discard((event.project, day.figures.day))
