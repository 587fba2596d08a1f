"""The reply to `get_state`, with each app, app version and workunit keyed by its project.

BOINC's counterpart is `CC_STATE`, in `lib/gui_rpc_client_ops.cpp`.
"""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct

from ..protocol import templates
from ..protocol.codec import build, tag_of
from ..protocol.gui_rpc import ClientFacts, ProjectView, TaskView
from ..protocol.host import HostInfo, NetStats, TimeStats
from ..protocol.wording import error_text
from ..protocol.work import App, AppVersion, Workunit
from ..protocol.xml_reader import Element, ProtocolError
from .client import Client, every, one
from .errors import ControlError
from .replica import Key
from .turns import turn

R = TypeVar("R")


class FullState(Struct, frozen=True):
    host: HostInfo
    time_stats: TimeStats
    net_stats: NetStats
    platforms: tuple[str, ...]
    projects: tuple[ProjectView, ...]
    tasks: tuple[TaskView, ...]
    apps: Mapping[Key, App]
    workunits: Mapping[Key, Workunit]
    versions: Mapping[Key, tuple[AppVersion, ...]]  # by the key of their app

    def app_of(self, task: TaskView) -> App | None:
        return self.apps.get(self._app_key(task))

    def version_of(self, task: TaskView) -> AppVersion | None:
        for version in self.versions.get(self._app_key(task), ()):
            same = (version.version_num, version.plan_class) == (task.version_num, task.plan_class)
            if same and task.platform in ("", version.platform):
                return version
        return None

    def _app_key(self, task: TaskView) -> Key:
        workunit = self.workunits.get((task.project_url, task.wu_name))
        return task.project_url, workunit.app_name if workunit else ""


def full_state(client: Client) -> FullState:
    """Fetch the core's whole state. It is slow with many tasks, so follow a core with `Feed`."""
    reply = client.call("get_state")
    root = reply.find("client_state") or reply
    versions: dict[Key, tuple[AppVersion, ...]] = {}
    for url, version in _with_project_url(AppVersion, root):
        versions[url, version.app_name] = (*versions.get((url, version.app_name), ()), version)
    return FullState(
        one(HostInfo, root),
        one(TimeStats, root),
        one(NetStats, root),
        tuple(dict.fromkeys(one(ClientFacts, reply).platform)),
        tuple(every(ProjectView, root)),
        tuple(every(TaskView, root)),
        {(url, app.name): app for url, app in _with_project_url(App, root)},
        {(url, workunit.name): workunit for url, workunit in _with_project_url(Workunit, root)},
        versions,
    )


def _with_project_url(kind: type[R], root: Element) -> list[tuple[str, R]]:
    """Each record of this kind, with the URL of the last <project> before it, which owns it."""
    url, tag, found = "", tag_of(kind), []
    try:
        with turn():
            for element in root.children:
                if element.tag == "project":
                    url = element.text_of("master_url")
                elif element.tag == tag:
                    found.append((url, build(kind, element, [])))
    except ProtocolError as error:
        raise ControlError(templates.ANSWER_UNREADABLE(cause=error_text(error))) from None
    return found
