"""App versions whose tasks keep failing: their other tasks are tried one at a time.

No task is failed for another's failure. Tasks that have started go on, and so does any that would
otherwise miss its deadline. One success ends it. `work_fetch` fetches less meanwhile.
"""

import itertools

from ...model.keys import VersionKey
from ...model.tasks import Cause, FailureStreak, Progress, Task, Trial
from ...policy.grants import in_words, names_of, offer
from ...policy.task_exit import FAILURES_BEFORE_BACKOFF, Backoff, backoff_for
from ...protocol import templates
from ...protocol.wording import sentences
from .. import sched_inputs
from ..messages.lifecycle import NoticeCleared, NoticeRaised
from ..messages.projects import GrantsGained
from ..messages.tasks import TaskEnded, TaskFailed
from ..transaction import PlannerStage, Tx, handler, planner
from . import grants, tasks

# A task that runs twice as long as those that failed, within these bounds, lets the others start.
SHORTEST_TRIAL, LONGEST_TRIAL = 300.0, 3600.0


def _topic(version: VersionKey) -> str:
    return "failing " + "/".join(map(str, version[1:]))


@handler
def on_task_failed(tx: Tx, event: TaskFailed) -> None:
    task, streaks = event.task, tx.state.failure_streaks
    if Backoff.ONE_AT_A_TIME in backoff_for(task.outcome):
        before = streaks.get(task.version) or FailureStreak(task.version)
        longest = max(before.longest, task.saved.elapsed)
        streak = streaks.put(FailureStreak(task.version, before.count + 1, longest))
        if streak.count >= FAILURES_BEFORE_BACKOFF:
            _raise_notice(tx, task)


def _raise_notice(tx: Tx, last: Task) -> None:
    assert last.outcome
    project, topic = tx.state.projects[last.project], _topic(last.version)
    streak = templates.FAILURE_STREAK(app=last.workunit.app_name)
    if last.outcome.cause is Cause.WITHHELD:
        missing = grants.withheld_from(tx.state, last, last.stderr)
        problem = sentences(streak, templates.APP_LACKED_GRANTS(needs=in_words(missing)))
        text = offer(problem, project.url, missing)
        tx.announce(NoticeRaised(topic, text, project.id, offers=names_of(missing)))
    elif (project.id, topic) not in tx.state.notices:
        tx.announce(NoticeRaised(topic, sentences(streak, templates.SEE_HISTORY()), project.id))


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
