"""Following a core: by its change feed if it is ours, by polling if it is a stock client."""

import time
from dataclasses import replace
from typing import Annotated

from ..protocol.codec import Tag, build, record
from ..protocol.gui import Changes, TaskView
from .client import Client
from .errors import Unsupported
from .replica import Key

_POLL_INTERVAL = 1.0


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


@record("entry")
class _Entry:
    """What we need of any element of `get_state`."""

    master_url: str = ""
    name: str = ""
    user_friendly_name: str = ""
    app_name: str = ""
    version_num: int = 0
    plan_class: str = ""
    cpus: Annotated[float, Tag("avg_ncpus")] = 1.0
    host_cpus: Annotated[int, Tag("p_ncpus")] = 0


@record("boinc_gui_rpc_reply")
class _MessageCount:
    seqno: int = 0


class _Poller:
    """Makes a stock client's lists look like ours, with app names and core counts filled in."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._read_state()

    def snapshot(self) -> Changes:
        client = self._client
        tasks = client.tasks()
        if any((task.project_url, task.wu_name) not in self._app_of for task in tasks):
            self._read_state()
        return Changes(
            snapshot=True,
            cc_status=replace(client.status(), bd_cpus=self._host_cpus),
            projects=tuple(client.projects()),
            tasks=tuple(map(self._described, tasks)),
            transfers=tuple(client.transfers()),
            message_seqno=build(_MessageCount, client.call("get_message_count"), []).seqno,
        )

    def _read_state(self) -> None:
        reply = self._client.call("get_state")
        self._host_cpus = 0
        self._app_of: dict[Key, str] = {}
        self._titles: dict[Key, str] = {}
        self._cpus: dict[tuple[str, str, int, str], float] = {}
        url = ""  # an element belongs to the last project before it
        for element in (reply.find("client_state") or reply).children:
            entry = build(_Entry, element, [])
            if element.tag == "host_info":
                self._host_cpus = entry.host_cpus
            elif element.tag == "project":
                url = entry.master_url
            elif element.tag == "app":
                self._titles[url, entry.name] = entry.user_friendly_name
            elif element.tag == "app_version":
                self._cpus[url, entry.app_name, entry.version_num, entry.plan_class] = entry.cpus
            elif element.tag == "workunit":
                self._app_of[url, entry.name] = entry.app_name

    def _described(self, task: TaskView) -> TaskView:
        url = task.project_url
        app = self._app_of.get((url, task.wu_name), "")
        return replace(
            task,
            bd_app=self._titles.get((url, app)) or app,
            bd_cpus=self._cpus.get((url, app, task.version_num, task.plan_class), 1.0),
        )
