"""Carries out the choice of what runs."""

from ...model.launch import Control
from ...model.tasks import Phase, Task
from ...policy.run_set import Candidate, choose
from ...protocol.codes import TaskState
from ..state import State
from ..transaction import Stage, Tx, earliest, planner
from . import runs
from .computer import needs_consent


@planner(
    Stage.RUNS,
    lambda s: (s.tasks, s.runs, s.projects, s.versions, s.allowance, s.life, s.modes, s.isolation),
)
def run_tasks(tx: Tx) -> float | None:
    state = tx.state
    if state.life.value.stopping or needs_consent(state):
        for run in state.runs:
            runs.steer(tx, run, Control.QUIT)
        return None
    allowed = state.allowance.value
    ready = [task for task in state.unfinished_of if _ready(state, task)]
    candidates = [_candidate(state, task) for task in ready if task.postponed_until <= tx.now]
    chosen = () if allowed.computing.blocked_by else choose(candidates, allowed.cpus)
    for run in state.runs:
        if run.key not in chosen:
            runs.steer(tx, run, Control.FREEZE if allowed.computing.blocked_by else Control.SUSPEND)
    for key in chosen:
        if (run_now := state.runs.get(key)) is None:
            runs.start(tx, key)
        else:
            runs.steer(tx, run_now, Control.RESUME)
    return earliest(*(task.postponed_until for task in ready if task.postponed_until > tx.now))


def _ready(state: State, task: Task) -> bool:
    held = task.suspended or state.projects[task.project].suspended
    return task.state is TaskState.DOWNLOADED and not held


def _candidate(state: State, task: Task) -> Candidate:
    run = state.runs.get(task.key)
    cpus = state.versions[task.version].spec.avg_ncpus
    return Candidate(task, cpus, running=run is not None and run.phase is Phase.RUNNING)
