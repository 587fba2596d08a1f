"""What is known of each app version: its needs under the settings, and its pace here."""

import math

from msgspec.structs import astuple, replace

from ...model.keys import Key
from ...model.scheduling import RuntimeHistory, VersionUsage
from ...model.tasks import Progress, Task
from ...policy.app_config import kind_of
from ...policy.estimates import glimpse, learn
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
        kind = kind_of(
            state.projects[key.project],
            state.apps[Key(key.project, key.app)].app,
            version.spec,
            state.runtime_history.get(key) or RuntimeHistory(key),
            app_config(state, key.project),
            state.host.value,
            state.options.value.exclude_gpu,
        )
        old = state.version_usage.get(key)
        if old is None or _differs_notably(old, kind, tx.now < state.forecast.value.rests_until):
            state.version_usage.put(kind)
            tasks.note_upset(tx)


def _differs_notably(old: VersionUsage, new: VersionUsage, resting: bool) -> bool:
    """Or each task that finishes would move the estimates of all that wait."""
    if old == new:
        return False
    before, after = (*astuple(old.speed), old.memory), (*astuple(new.speed), new.memory)
    steady = all(math.isclose(a, b, rel_tol=NOTABLE) for a, b in zip(before, after, strict=True))
    return not (steady or resting) or replace(new, speed=old.speed, memory=old.memory) != old


def note_progress(tx: Tx, task: Task, progress: Progress) -> None:
    version = task.version
    if version not in tx.state.runtime_history:
        pace = glimpse(RuntimeHistory(version), task.workunit, progress)
        if pace.glimpse:
            tx.state.runtime_history.put(pace)


def note_success(tx: Tx, task: Task, final: Progress) -> None:
    pace = tx.state.runtime_history.get(task.version) or RuntimeHistory(task.version)
    tx.state.runtime_history.put(learn(pace, task.workunit, final))
