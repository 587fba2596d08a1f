"""App versions whose tasks keep failing: their other tasks are tried one at a time.

No task is failed for another's failure. Tasks that have started go on, and so does any that would
otherwise miss its deadline. One success ends it. `work_fetch` fetches less meanwhile.
"""

import itertools

from ...model.keys import VersionKey
from ...model.tasks import FailureStreak, Progress, Task, Trial
from ...policy.task_exit import FAILURES_BEFORE_BACKOFF, Backoff, backoff_for
from ...protocol import templates
from ...protocol.wording import sentences
from .. import sched_inputs
from ..messages.lifecycle import NoticeCleared, NoticeRaised
from ..messages.projects import GrantsGained
from ..messages.tasks import TaskEnded, TaskFailed, TaskKept
from ..transaction import PlannerStage, Tx, handler, planner
from . import tasks

# A task that runs twice as long as those that failed, within these bounds, lets the others start.
SHORTEST_TRIAL, LONGEST_TRIAL = 300.0, 3600.0


def _topic(version: VersionKey) -> str:
    return "failing " + "/".join(map(str, version[1:]))


@handler
def on_task_failed(tx: Tx, event: TaskFailed) -> None:
    task, topic = event.task, _topic(event.task.version)
    if Backoff.ONE_AT_A_TIME not in backoff_for(task.outcome):
        return
    streak = _count(tx, task.version, task.saved.elapsed)
    if streak.count >= FAILURES_BEFORE_BACKOFF and (task.project, topic) not in tx.state.notices:
        text = sentences(
            templates.FAILURE_STREAK(app=task.workunit.app_name), templates.SEE_HISTORY()
        )
        tx.announce(NoticeRaised(topic, text, task.project))


@handler
def on_task_kept(tx: Tx, event: TaskKept) -> None:
    """Count a task that failed and was kept, so that its like do not all spend their time so."""
    _count(tx, event.version, event.elapsed)


def _count(tx: Tx, version: VersionKey, elapsed: float) -> FailureStreak:
    before = tx.state.failure_streaks.get(version) or FailureStreak(version)
    streak = FailureStreak(version, before.count + 1, max(before.longest, elapsed))
    return tx.state.failure_streaks.put(streak)


def note_progress(tx: Tx, task: Task, progress: Progress) -> None:
    """Let the other tasks start once the trial has run much longer than those that failed."""
    streak = tx.state.failure_streaks.get(task.version)
    trial = tx.state.trials.get(task.version)
    if streak and trial and trial.task == task.key:
        enough = min(max(SHORTEST_TRIAL, 2 * streak.longest), LONGEST_TRIAL)
        tx.state.failure_streaks.change(task.version, outlived=progress.elapsed > enough)


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    if event.task.outcome and event.task.outcome.succeeded:
        _end_streak(tx, event.task.version)


@handler
def on_grants_gained(tx: Tx, event: GrantsGained) -> None:
    for version in tx.state.versions_of[event.project]:
        _end_streak(tx, version.key)


def _end_streak(tx: Tx, version: VersionKey) -> None:
    if version in tx.state.failure_streaks:
        tx.state.failure_streaks.discard(version)
        tx.announce(NoticeCleared(_topic(version), version.project))


@planner(
    PlannerStage.LIMITS,
    lambda s: (
        s.failure_streaks,
        s.versions,
        s.reschedule_requests,
        s.forecast_invalidations,
        s.active_task_states,
        s.waiting_versions,
        s.forecast,
    ),
)
def choose_trials(tx: Tx) -> None:
    """Choose the trial task of each failing app version: one in a slot, or else the next ready."""
    state = tx.state
    for version in state.failure_streaks.keys() - state.versions.keys():
        _end_streak(tx, version)
    wanted = {}
    for streak in state.failure_streaks:
        if streak.count >= FAILURES_BEFORE_BACKOFF and not streak.outlived:
            version = streak.version
            in_slots = (t for t in state.tasks_by_slot if t.version == version and t.unfinished)
            candidates = itertools.chain(in_slots, state.ready_for.each(version))
            if task := next(
                (t for t in candidates if not sched_inputs.why_task_is_not_ready(state, t, tx.now)),
                None,
            ):
                wanted[version] = Trial(version, task.key)
    if wanted != {trial.version: trial for trial in state.trials}:
        for version in state.trials.keys() - wanted.keys():
            state.trials.discard(version)
        for trial in wanted.values():
            state.trials.put(trial)
        tasks.request_reschedule(tx)
