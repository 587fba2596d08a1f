"""When finished tasks are worth a request of their own."""

from collections.abc import Collection

from ..model.tasks import Task
from .backoff import DAY

LONGEST_WAIT = 3600.0
BATCH = 64


def report_due_at(ready: Collection[Task], at_once: bool, buffer_seconds: float) -> float | None:
    """Reports otherwise ride on the next request, which spares the project's server."""
    if not ready:
        return None
    if at_once or len(ready) >= BATCH or any(task.result.report_immediately for task in ready):
        return 0.0
    margin = max(DAY, buffer_seconds)
    return min(
        min(task.completed_at + LONGEST_WAIT, task.result.report_deadline - margin)
        for task in ready
    )
