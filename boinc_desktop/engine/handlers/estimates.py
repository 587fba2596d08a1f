"""What is known of each app version: its needs under the settings, and its pace here."""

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

NOTABLE = 0.05


@planner(
    PlannerStage.LIMITS,
    lambda s: (s.versions, s.apps, s.projects, s.app_configs, s.options, s.host, s.runtime_history),
)
def describe_versions(tx: Tx) -> None:
    state = tx.state
    for table in (state.version_usage, state.runtime_history):
        for key in table.keys() - state.versions.keys():
            table.discard(key)
    for version in state.versions:
        key = version.key
        usage = usage_of(
            state.projects[key.project],
            state.apps[Key(key.project, key.app)].app,
            version.spec,
            state.runtime_history.get(key) or RuntimeHistory(key),
            app_config(state, key.project),
            state.host.value,
            state.options.value.exclude_gpu,
        )
        old = state.version_usage.get(key)
        if old is None or _differs_notably(
            old, usage, tx.now < state.forecast.value.details_ignored_until
        ):
            state.version_usage.put(usage)
            tasks.invalidate_forecast(tx)


def _differs_notably(old: VersionUsage, new: VersionUsage, defer: bool) -> bool:
    """Or each task that finishes would move the estimates of all that wait."""
    if old == new:
        return False
    before, after = (*astuple(old.speed), old.memory), (*astuple(new.speed), new.memory)
    close = all(math.isclose(a, b, rel_tol=NOTABLE) for a, b in zip(before, after, strict=True))
    return not (close or defer) or replace(new, speed=old.speed, memory=old.memory) != old


def note_progress(tx: Tx, task: Task, progress: Progress) -> None:
    version = task.version
    if version not in tx.state.runtime_history:
        history = learn_from_progress(RuntimeHistory(version), task.workunit, progress)
        if history.provisional_rate:
            tx.state.runtime_history.put(history)


def note_success(tx: Tx, task: Task, final: Progress) -> None:
    history = tx.state.runtime_history.get(task.version) or RuntimeHistory(task.version)
    tx.state.runtime_history.put(learn(history, task.workunit, final))
