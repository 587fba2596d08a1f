"""Why the failed tasks on the Tasks page failed. The stderr that tells it is in the history."""

from collections.abc import Sequence
from functools import partial

from ....control.failures import Diagnosis, diagnose
from ....control.task_status import TaskPhase
from ....protocol.gui_rpc_extensions import PastTask
from ...connection.history import History, read_history
from ...connection.poll import Poll
from ...connection.task_rows import RowKey
from ..base import Page
from .columns import Row

_MOST_FAILURES = 100  # of a computer, whose stderr is read. Any others go by their exit status


class Failures:
    """Asks for no history until some task has failed."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._poll: Poll[History] | None = None
        self._asked: set[Row] = set()  # a task gets a new row whenever it changes
        self._past: dict[RowKey, Diagnosis] = {}
        self._with_output: set[RowKey] = set()

    def update(self, failed: Sequence[Row]) -> None:
        new, self._asked = set(failed) - self._asked, set(failed)
        if new:
            if not self._poll:
                self._poll = self._page.poll(partial(read_history, most=_MOST_FAILURES))
                self._poll.wanted = lambda link: any(row.link is link for row in self._asked)
                self._poll.arrived.connect(self._index)
            self._poll.fetch_from({row.link for row in new})

    def _index(self) -> None:
        assert self._poll
        self._past, self._with_output = {}, set()
        for link, history in self._poll.results.items():
            for task, found in history.tasks.items():
                if found:
                    self._past[key := (id(link), task.project_url, task.result_name)] = found
                    if task.bd_stderr:
                        self._with_output.add(key)

    def has_output(self, row: Row) -> bool:
        """Whether the History page can show what the task wrote to stderr."""
        return row.key in self._with_output

    def of(self, row: Row) -> Diagnosis | None:
        """Why a task failed or was aborted. None for any other, and until that is known."""
        if row.phase not in (TaskPhase.FAILED, TaskPhase.ABORTED):
            return None
        failed, poll, task = row.phase == TaskPhase.FAILED, self._poll, row.task
        if row.key in self._past or (failed and (not poll or poll.loading)):
            return self._past.get(row.key)
        # A stock client lists a task in its history only once it is reported.
        history = poll.results.get(row.link) if poll else None
        past = PastTask(
            task.project_url,
            task.name,
            exit_status=task.exit_status,
            bd_outcome="failed" if failed else "aborted",
            bd_error=task.bd_error,
            bd_error_wording=task.bd_error_wording,
        )
        return diagnose(past, history.system if history else "")
