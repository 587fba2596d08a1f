"""Following a core: by its change feed if it is ours, by polling if it is a stock client.

Our core numbers its changes, and `bd_get_changes` waits for those after the last revision that we
saw. A stock client has no such call, so each poll of it gives a whole snapshot.
"""

import math
import time

from msgspec import Struct
from msgspec.structs import replace

from ..protocol.codec import build, record
from ..protocol.gui_rpc import Changes, TaskView
from .client import Client
from .errors import Unsupported
from .state import full_state

_POLL_INTERVAL = 1.0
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
    """Polls a stock client, and works out the fields of a task that our core would send."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._state = full_state(client)

    def snapshot(self) -> Changes:
        client = self._client
        tasks = client.tasks()
        if any((task.project_url, task.wu_name) not in self._state.workunits for task in tasks):
            self._state = full_state(client)
        return Changes(
            snapshot=True,
            cc_status=replace(client.status(), bd_cpus=self._state.host.p_ncpus),
            projects=tuple(client.projects()),
            tasks=tuple(map(self._with_app_details, tasks)),
            transfers=tuple(client.transfers()),
            message_seqno=build(_MessageCount, client.call("get_message_count"), []).seqno,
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
