"""What the plans say about a task, a project or idle hardware, for the views."""

from dataclasses import dataclass

from ..model.keys import ProjectId
from ..model.tasks import Task
from ..policy.estimates import remaining
from ..protocol.gui import IdleView, Reason
from .state import State


@dataclass(frozen=True, slots=True)
class TaskOutlook:
    remaining: float = 0.0
    cpus: float = 1.0
    reason: Reason | None = None  # why it is not running
    resources: str = ""  # such as "4 CPUs"; empty for one CPU
    urgent: bool = False
    too_large: bool = False
    gpu_missing: bool = False


def task_outlook(state: State, task: Task, now: float) -> TaskOutlook:
    spec = state.versions[task.version].spec
    sample = state.samples.get(task.key)
    left = remaining(task.workunit, spec, sample.progress if sample else task.saved)
    return TaskOutlook(left if task.unfinished else 0.0, spec.avg_ncpus)


def project_priority(state: State, project: ProjectId, now: float) -> float:
    return 0.0


def idle_resources(state: State, now: float) -> tuple[IdleView, ...]:
    return ()
