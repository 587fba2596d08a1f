"""Keeps each app version's resource usage and speed estimate, learning from the tasks that run."""

import math

from msgspec.structs import astuple, replace

from ...model.keys import Key
from ...model.scheduling import RuntimeHistory, VersionUsage
from ...model.tasks import Progress, Task
from ...policy.app_config import usage_of
from ...policy.estimates import learn, learn_from_progress
from ..sched_inputs import app_config
from ..transaction import PlannerStage, Tx, planner
from . import tasks

NOTABLE = 0.05  # the relative change from which an estimate is revised


@planner(
    PlannerStage.LIMITS,
    lambda s: (s.versions, s.apps, s.projects, s.app_configs, s.options, s.host, s.runtime_history),
)
def describe_versions(tx: Tx) -> float | None:
    """Keep each app version's usage. New estimates wait while a long queue's forecast is fresh."""
    state, wake_at = tx.state, None
    for table in (state.version_usage, state.runtime_history):
        for key in table.keys() - state.versions.keys():
            table.discard(key)
    for version in state.versions:
        key = version.key
        usage = usage_of(
            state.projects[key.project],
            state.apps[Key(key.project, key.app)].app,
            version,
            state.runtime_history.get(key) or RuntimeHistory(key),
            app_config(state, key.project),
            state.host.value,
            state.options.value.exclude_gpu,
        )
        old = state.version_usage.get(key)
        if old == usage:
            continue
        if old is not None and replace(usage, speed=old.speed, memory=old.memory) == old:
            if not _estimates_differ(old, usage):
                continue
            if tx.now < state.forecast.value.details_ignored_until:
                wake_at = state.forecast.value.details_ignored_until
                continue
        state.version_usage.put(usage)
        tasks.invalidate_forecast(tx)
    return wake_at


def _estimates_differ(old: VersionUsage, new: VersionUsage) -> bool:
    """Whether estimates need revising. Small changes do not count, or each task would move them."""
    before, after = (*astuple(old.speed), old.memory), (*astuple(new.speed), new.memory)
    return not all(math.isclose(a, b, rel_tol=NOTABLE) for a, b in zip(before, after, strict=True))


def note_progress(tx: Tx, task: Task, progress: Progress) -> None:
    """Estimate an app version's speed from a running task, if nothing better is known."""
    version = task.version
    if version not in tx.state.runtime_history:
        history = learn_from_progress(RuntimeHistory(version), task.workunit, progress)
        if history.provisional_rate:
            tx.state.runtime_history.put(history)


def note_success(tx: Tx, task: Task, final: Progress) -> None:
    history = tx.state.runtime_history.get(task.version) or RuntimeHistory(task.version)
    tx.state.runtime_history.put(learn(history, task.workunit, final))
