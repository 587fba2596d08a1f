"""Which tasks run: fill the CPUs, keeping what runs and then taking the earliest deadlines."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..model.keys import Key
from ..model.tasks import Task


@dataclass(frozen=True, slots=True)
class Candidate:
    task: Task
    cpus: float
    running: bool


def choose(candidates: Iterable[Candidate], cpus: float) -> list[Key]:
    def rank(each: Candidate) -> tuple[bool, bool, float, int]:
        task = each.task
        return not each.running, not task.started, task.result.report_deadline, task.serial

    chosen = []
    free = cpus
    for candidate in sorted(candidates, key=rank):
        if min(candidate.cpus, cpus) <= free:
            chosen.append(candidate.task.key)
            free -= candidate.cpus
    return chosen
