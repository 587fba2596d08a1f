"""Reads from the state what tasks lack beyond the sandbox, and what follows from that.

A task waits if it declares a need that is not met, or if it has failed with a symptom of one. While
the question is open, no more such tasks are fetched, and one that has not started by its deadline
goes back to its project. Once the volunteer declines, they go back within `TIME_TO_RECONSIDER`, and
the project is asked for work again, since it may have other apps. See `handlers/grants.py`.
"""

import math
from typing import NamedTuple

from ..model.keys import ProjectId, VersionKey
from ..model.launch import Grant, Level, host_needs
from ..model.needs import (
    Lack,
    ListedNeeds,
    ProjectNeeds,
    ShownNeeds,
    WaitingVersion,
    in_words,
    unsupported_on,
    virtualizers_of,
)
from ..model.tasks import Cause, Task, TaskOutcome, Version
from ..policy import reasons
from ..policy.backoff import DAY
from ..policy.grants import declared_needs, symptoms, withheld
from ..policy.task_exit import FAILURES_BEFORE_BACKOFF, failure
from ..protocol.gui_rpc import Reason
from .handlers.host import needs_consent
from .state import State

TIME_TO_RECONSIDER = 3600.0  # so that a slip of the hand costs no task
TIME_TO_ANSWER = DAY  # after that, a project with other apps is asked for a little work again

_CAUSES_WITH_SYMPTOMS = (Cause.APP_FAILED, Cause.BAD_OUTPUT, Cause.TOO_MANY_EXITS, Cause.TIME_LIMIT)


def _level(state: State) -> Level:
    """The sandbox level to go by. Having none opens nothing before the volunteer consents."""
    return Level.NAMESPACES if needs_consent(state) else state.isolation.value.level


def virtualizers(state: State) -> frozenset[Grant]:
    host = state.host.value
    return frozenset(virtualizers_of(host.info, host.platforms[0]))


def unsupported(state: State) -> frozenset[Grant]:
    return unsupported_on(state.host.value.platforms[0])


def allowed(state: State, project: ProjectId) -> frozenset[Grant]:
    """A project's grants, and what the sandbox leaves open anyway."""
    return state.projects[project].grants | _level(state).leaves_open


def announced_virtualizers(state: State, project: ProjectId) -> frozenset[Grant]:
    """The virtualizers that a project and its apps hear of. It sends no tasks for the others."""
    return virtualizers(state) & allowed(state, project)


def declined(state: State, project: ProjectId) -> frozenset[Grant]:
    return frozenset(row.grant for row in state.declined_of.each(project))


def withheld_from(state: State, task: Task, grants: frozenset[Grant]) -> frozenset[Grant]:
    """What the sandbox keeps from a task that is started with these grants."""
    return withheld(state.versions[task.version].plan_class, _level(state)) - grants


def grants_for_run(state: State, task: Task) -> frozenset[Grant]:
    """The grants that take effect for a task that starts now.

    Under Landlock an app can start containers only unconfined, so only one known to do so may.
    """
    grants = state.projects[task.project].grants
    if _level(state) is not Level.LANDLOCK or Grant.CONTAINERS not in grants:
        return grants
    unconfined = starts_containers(state, state.versions[task.version])
    return grants | {Grant.NETWORK} if unconfined else grants - {Grant.CONTAINERS}


def withheld_from_run(state: State, task: Task) -> frozenset[Grant]:
    """What the sandbox kept from a task's latest run, which may have begun before a grant."""
    run = state.run_grants.get(task.key)
    return withheld_from(state, task, run.grants if run else grants_for_run(state, task))


def shown_by(state: State, project: ProjectId) -> ShownNeeds:
    return state.shown_needs.get(project) or ShownNeeds(project)


def _declared(state: State, version: Version) -> frozenset[Grant]:
    listed = state.listed_needs.get(version.project)
    needed = declared_needs(version, listed.task_needs if listed else ())
    if needed and version.key not in state.sent_without_virtualizer:
        needed -= unsupported(state)
    return needed and needed & withheld(version.plan_class, _level(state))


def starts_containers(state: State, version: Version) -> bool:
    """Whether an app is declared to start containers, or has been seen to try."""
    seen = version.spec.app_name in shown_by(state, version.project).container_apps
    return seen or Grant.CONTAINERS in _declared(state, version)


def waiting_version(state: State, version: Version) -> WaitingVersion | None:
    """What an app version's tasks wait for, if anything."""
    hosted, regardless = (
        host_needs(version.plan_class),
        version.key in state.sent_without_virtualizer,
    )
    grants = _declared(state, version) - state.projects[version.project].grants
    if hosted and not grants and state.host.value.detecting_virtualizers:
        return WaitingVersion(version.key, Lack(virtualizers=hosted), detecting=True)
    lack = Lack(grants, frozenset() if regardless else hosted - virtualizers(state))
    hidden = not (regardless or hosted <= announced_virtualizers(state, version.project))
    return WaitingVersion(version.key, lack, excluded=hidden) if lack else None


def is_refused(state: State, task: Task) -> bool:
    """Whether a task declares a need that the volunteer has declined."""
    refusals = declined(state, task.project)
    return bool(refusals and refusals & _declared(state, state.versions[task.version]))


def project_needs(state: State, project: ProjectId) -> ProjectNeeds:
    listed = state.listed_needs.get(project) or ListedNeeds(project)
    needed = listed.grants.union(
        *(_declared(state, version) for version in state.versions_of.each(project)),
        shown_by(state, project).grants,
    )
    needed -= state.isolation.value.level.leaves_open
    missing = needed - state.projects[project].grants
    of_all = {grant for need in listed.task_needs if need.covers_all for grant in need.grants}
    return ProjectNeeds(project, needed, missing - declined(state, project), missing & of_all)


def lack_shown(state: State, task: Task, outcome: TaskOutcome, stderr: bytes) -> Lack:
    """What a failed task's run lacked and its stderr complains of."""
    if outcome.cause not in _CAUSES_WITH_SYMPTOMS:
        return Lack()
    shown, hosted = symptoms(stderr), host_needs(state.versions[task.version].plan_class)
    return Lack(shown & withheld_from_run(state, task), (shown & hosted) - virtualizers(state))


def still_lacking(state: State, task: Task, lack: Lack) -> Lack:
    grants = withheld_from(state, task, state.projects[task.project].grants)
    return Lack(lack.grants & grants, lack.virtualizers - virtualizers(state))


def lack_of(state: State, task: Task) -> Lack | None:
    """What a task waits for. One that has a process keeps what it was started with."""
    if kept := state.kept_tasks.get(task.key):
        return kept.lack
    waiting = state.waiting_versions.get(task.version)
    if waiting is None or waiting.detecting or task.key in state.active_tasks:
        return None
    return waiting.lack


def any_task_waits(state: State) -> bool:
    return bool(state.waiting_versions or state.kept_tasks)


def waits_version(state: State) -> int:
    """A number that rises whenever what tasks wait for changes."""
    return state.waiting_versions.version + state.kept_tasks.version


def why_task_waits(state: State, task: Task) -> Reason | None:
    if not any_task_waits(state) or task.key in state.active_tasks:
        return None
    if lack := lack_of(state, task):
        return reasons.lacking(lack)
    waiting = state.waiting_versions.get(task.version)
    return reasons.lacking(waiting.lack, detecting=True) if waiting else None


class HandBack(NamedTuple):
    """When a waiting task goes back to its project, and what is reported of it."""

    date: float
    outcome: TaskOutcome
    stderr: bytes = b""


def hand_back(state: State, task: Task) -> HandBack | None:
    """When a task gives up waiting.

    One that has done some work does so only if it is refused or can never go on here, and not
    before its deadline. Projects accept late results of tasks that ran for months, and a notice
    tells of it meanwhile.
    """
    if not (lack := lack_of(state, task)):
        return None
    deadline = task.result.report_deadline if task.result.report_deadline > 0 else math.inf
    refusals = [row for row in state.declined_of.each(task.project) if row.grant in lack.grants]
    refused_at = min((row.at + TIME_TO_RECONSIDER for row in refusals), default=math.inf)
    worth_keeping = task.started and not lack.virtualizers & unsupported(state)
    date = max(deadline, refused_at) if worth_keeping else min(deadline, refused_at)
    if math.isinf(date):
        return None
    if kept := state.kept_tasks.get(task.key):
        return HandBack(date, kept.outcome, kept.stderr)
    if refusals:
        refused = in_words([row.grant for row in refusals])
        return HandBack(date, failure(Cause.GRANT_DECLINED, needs=refused))
    if lack.grants:
        return HandBack(date, failure(Cause.NO_GRANT, needs=in_words(lack.grants)))
    return HandBack(date, failure(Cause.NO_VIRTUALIZER, virtualizer=in_words(lack.virtualizers)))


class FetchLimit(NamedTuple):
    """How work fetch holds back where a request cannot leave out the tasks that would wait."""

    blocked: Reason | None = None  # no request asks for work
    sample_only: bool = False
    refused: Lack | None = None  # some of its apps need this, which the volunteer has declined

    def block(self, backed_off: Reason | None) -> Reason | None:
        """Why no request asks for work, given the project's back-off."""
        if self.refused and backed_off and backed_off.code == "no_work":
            # Else the request that hands such tasks back would bring the next ones.
            return reasons.tasks_lacking(self.refused, backed_off.until)
        return self.blocked


def fetch_limit(state: State, project: ProjectId, resource: str, now: float) -> FetchLimit:
    if not any_task_waits(state):
        return FetchLimit()
    refusals, refused, lacking, other_apps = declined(state, project), None, False, False
    waiting: list[tuple[float, Lack]] = []
    for usage in state.version_usage_for.each((project, resource)):
        lack, tasks = _unavoidable_lack(state, usage.key)
        lacking |= bool(lack)
        if lack.grants & refusals:
            refused = Lack(lack.grants & refusals)
        elif tasks:
            waiting.append((max(task.received_at for task in tasks), lack))
        elif usage.key not in state.waiting_versions:
            other_apps = True
    if not waiting:
        return FetchLimit(sample_only=lacking and not other_apps, refused=refused)
    received_at, lack = max(waiting, key=lambda each: each[0])
    until = received_at + TIME_TO_ANSWER if other_apps else None
    blocked = reasons.tasks_lacking(lack, until) if until is None or now < until else None
    return FetchLimit(blocked, sample_only=True, refused=refused)


def _unavoidable_lack(state: State, version: VersionKey) -> tuple[Lack, list[Task]]:
    """What an app version's next tasks would wait for, and its tasks that wait already.

    One failure with a symptom may be chance, so only several in a row speak for the app version.
    """
    waiting = state.waiting_versions.get(version)
    if waiting and not (waiting.detecting or waiting.excluded):
        return waiting.lack, [t for t in state.tasks_by_version.each(version) if t.unfinished]
    streak = state.failure_streaks.get(version)
    kept = [each for each in state.kept_of.each(version.project) if each.version == version]
    if kept and streak and streak.count >= FAILURES_BEFORE_BACKOFF:
        return kept[-1].lack, [state.tasks[each.key] for each in kept]
    return Lack(), []
