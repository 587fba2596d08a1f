"""Following a core: by its change feed if it is ours, by polling if it is a stock client.

Our core numbers its changes, and `bd_get_changes` waits for those after the last revision that we
saw. A stock client has no such call, so each poll of it gives a whole snapshot.
"""

import math
import time
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from ..protocol.codec import build, record
from ..protocol.gui_rpc import Changes, ProjectView, TaskView
from ..protocol.gui_rpc_extensions import PastTask
from .client import Client, every
from .connection import elements
from .errors import Unsupported
from .replica import Key
from .state import full_state
from .task_status import TaskPhase, phase_of
from .turns import turn

_POLL_INTERVAL = 1.0
_READ_ALL_EVERY = 15  # polls, whatever the signs
_OUTCOMES = {TaskPhase.FAILED: "failed", TaskPhase.ABORTED: "aborted"}
_ESTIMATED_AFTER = 60.0  # seconds of running without a report of progress
_LAST_DIGIT = 1e-6  # of a fraction, as the stock client writes it


class Feed:
    """Gives `Changes` for `Replica.after`. The first is a snapshot and comes at once."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._epoch, self._revision = "", 0
        self._poller: _Poller | None = None

    def next(self, wait: float) -> Changes:
        """Return when something may have changed, and after `wait` seconds at the latest."""
        if self._poller:
            time.sleep(min(wait, _POLL_INTERVAL))
            return self._poller.snapshot()
        try:
            changes = self._client.changes(self._epoch, self._revision, wait if self._epoch else 0)
        except Unsupported:
            self._poller = _Poller(self._client)
            return self._poller.snapshot()
        self._epoch, self._revision = changes.epoch, changes.revision
        return changes


@record("boinc_gui_rpc_reply")
class _MessageCount(Struct, frozen=True):
    seqno: int = 0


class _Poller:
    """Polls a stock client, and works out the fields of a task that our core would send.

    Reading every task is slow, so most polls read only those that have started. The rest seldom
    change without a line in the log.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        self._state = full_state(client)
        self._tasks: dict[Key, TaskView] = {}
        self._signs: object = None  # of a change to other tasks, as they were at the last poll
        self._polls = 0

    def snapshot(self) -> Changes:
        client = self._client
        seqno = build(_MessageCount, client.call("get_message_count"), []).seqno
        projects, transfers = tuple(client.projects()), tuple(client.transfers())
        tasks = every(TaskView, client.call("get_results", elements(active_only=1)))
        signs = (
            seqno,
            self._polls // _READ_ALL_EVERY,
            [task.name for task in tasks],
            [transfer.name for transfer in transfers],
            [(project.rpc_seqno, project.suspended_via_gui) for project in projects],
        )
        if whole := signs != self._signs:
            tasks, self._tasks = client.tasks(), {}
        self._signs, self._polls = signs, self._polls + 1
        if any((task.project_url, task.wu_name) not in self._state.workunits for task in tasks):
            self._state = full_state(client)
        with turn():
            self._tasks |= {(t.project_url, t.name): self._with_app_details(t) for t in tasks}
        if whole and client.observations:
            client.observations.add(self._ended(projects))
        return Changes(
            snapshot=True,
            cc_status=replace(client.status(), bd_cpus=self._state.host.p_ncpus),
            projects=projects,
            tasks=tuple(self._tasks.values()),
            transfers=transfers,
            message_seqno=seqno,
        )

    def _ended(self, projects: Iterable[ProjectView]) -> Iterator[PastTask]:
        """The tasks that wait to be reported, which the client's own history lacks until then."""
        names = {project.master_url: project.profile.project_name for project in projects}
        for task in self._tasks.values():
            if task.ready_to_report and task.completed_time:
                app = self._state.app_of(task)
                yield PastTask(
                    task.project_url,
                    task.name,
                    app.name if app else "",
                    task.exit_status,
                    task.final_elapsed_time,
                    task.final_cpu_time,
                    task.completed_time,
                    bd_project_name=names.get(task.project_url, ""),
                    bd_app=task.bd_app,
                    bd_outcome=_OUTCOMES.get(phase_of(task, False), ""),
                    bd_received_time=task.received_time,
                    bd_deadline=task.report_deadline,
                )

    def _with_app_details(self, task: TaskView) -> TaskView:
        app, version = self._state.app_of(task), self._state.version_of(task)
        return replace(
            task,
            bd_app=(app.user_friendly_name or app.name) if app else "",
            bd_cpus=version.avg_ncpus if version else 1.0,
            bd_progress_estimated=self._is_estimate(task, version.flops if version else 0.0),
        )

    def _is_estimate(self, task: TaskView, flops: float) -> bool:
        """Whether the fraction done is the one that the client makes up for a silent app.

        It does not say so, but the figure follows from the time run and the job's estimated size.
        See `ACTIVE_TASK::write_gui` in client/app.cpp.
        """
        active = task.active_task
        if not active or active.elapsed_time <= _ESTIMATED_AFTER or flops <= 0:
            return False
        workunit = self._state.workunits.get((task.project_url, task.wu_name))
        if not workunit or workunit.rsc_fpops_est <= 0:
            return False
        estimate = -math.expm1(-active.elapsed_time * flops / workunit.rsc_fpops_est)
        return abs(active.fraction_done - estimate) <= _LAST_DIGIT
