"""What the stock client keeps on disk: client_state.xml and the files beside it.

Records hold only what is worth importing, and what the stock emulator adds to the format. BOINC
writes them in `client/cs_statefile.cpp`.
"""

from __future__ import annotations

from typing import Annotated, Any

from msgspec import Struct

from .codec import Block, Form, Problem, Raw, Tag, Within, build, locate, record
from .codes import Mode, RpcReason, TaskState
from .config import ProxyInfo
from .gui_rpc import Profile
from .host import HostInfo
from .scheduler import Keywords
from .urls import canonical_url, project_id
from .work import App, AppVersion, FileInfo, Result, Workunit
from .xml_reader import Element, ProtocolError, read

FILE_PRESENT = 1

# These belong inside an item. At the top level they show that its tags are broken.
_INNER_TAGS = frozenset({"name", "master_url", "app_name", "wu_name", "file_ref", "result_name"})


@record("time_stats")
class SavedTimeStats(Struct, frozen=True):
    on_frac: float = 1.0
    active_frac: float = 1.0
    gpu_active_frac: float = 1.0
    last_update: float = 0.0


@record("project")
class SavedProject(Struct, frozen=True):
    master_url: str
    profile: Annotated[Profile, Form.INLINE] = Profile()
    scheduler_urls: Annotated[tuple[str, ...], Tag("scheduler_url")] = ()
    code_sign_key: Block = ""
    rpc_seqno: int = 0
    nrpc_failures: int = 0
    min_rpc_time: float = 0.0
    next_rpc_time: float = 0.0
    last_rpc_time: float = 0.0
    sched_rpc_pending: RpcReason = RpcReason.NONE
    master_url_fetch_pending: bool = False
    rec_time: float = 0.0
    resource_share: float = 100.0
    ams_resource_share: Annotated[float | None, Tag("ams_resource_share_new")] = None
    no_rsc_apps: tuple[str, ...] = ()
    no_rsc_ams: tuple[str, ...] = ()
    suspended_via_gui: bool = False
    dont_request_more_work: bool = False
    detach_when_done: bool = False
    attached_via_acct_mgr: bool = False
    ended: bool = False
    non_cpu_intensive: bool = False
    strict_memory_bound: bool = False
    njobs_success: int = 0
    njobs_error: int = 0
    elapsed_time: float = 0.0
    cpu_time: float = 0.0
    cpu_ec: float = 0.0
    gpu_time: float = 0.0
    gpu_ec: float = 0.0


@record("distribution")
class SavedDistribution(Struct, frozen=True):
    mean: float = 0.0
    std_dev: float = 0.0


@record("app")
class SavedApp(Struct, frozen=True):
    """An app. The other fields describe its jobs, for the emulator."""

    app: Annotated[App, Form.INLINE]
    fpops_est: float = 0.0
    latency_bound: float = 0.0
    weight: float = 1.0
    working_set: float = 0.0
    max_concurrent: int = 0
    fpops: SavedDistribution = SavedDistribution()
    checkpoint_period: SavedDistribution = SavedDistribution()


@record("file")
class SavedFile(Struct, frozen=True):
    info: Annotated[FileInfo, Form.INLINE]
    uploaded: bool = False
    download_gzipped: bool = False
    sticky_expire_time: float = 0.0

    @property
    def present(self) -> bool:
        return self.info.status == FILE_PRESENT


@record("result")
class SavedResult(Struct, frozen=True):
    result: Annotated[Result, Form.INLINE]
    state: TaskState = TaskState.NEW
    exit_status: int = 0
    final_cpu_time: float = 0.0
    final_elapsed_time: float = 0.0
    final_peak_working_set_size: float = 0.0
    final_peak_swap_size: float = 0.0
    final_peak_disk_usage: float = 0.0
    stderr_out: Raw = ""
    ready_to_report: bool = False
    got_server_ack: bool = False
    suspended_via_gui: bool = False
    received_time: float = 0.0
    completed_time: float = 0.0

    @property
    def unfinished(self) -> bool:
        return self.state <= TaskState.DOWNLOADED and not self.ready_to_report


@record("active_task")
class SavedActiveTask(Struct, frozen=True):
    """A started task, from client_state.xml or, without `slot`, a slot's boinc_task_state.xml."""

    project_master_url: str
    result_name: str
    slot: int = -1
    checkpoint_cpu_time: float = 0.0
    checkpoint_elapsed_time: float = 0.0
    checkpoint_fraction_done: float = 0.0
    fraction_done: float = 0.0  # what boinc_task_state.xml calls the field above
    working_set_size_smoothed: float = 0.0
    peak_working_set_size: float = 0.0
    peak_swap_size: float = 0.0
    peak_disk_usage: float = 0.0


@record("client_state")
class Globals(Struct, frozen=True):
    host_info: HostInfo = HostInfo()
    time_stats: SavedTimeStats = SavedTimeStats()
    platform_name: str = ""
    alt_platforms: Annotated[tuple[str, ...], Tag("alt_platform")] = ()
    active_tasks: Annotated[
        tuple[SavedActiveTask, ...], Tag("active_task"), Within("active_task_set")
    ] = ()
    user_run_request: Mode = Mode.AUTO
    user_gpu_request: Mode = Mode.AUTO
    user_network_request: Mode = Mode.AUTO
    proxy_info: ProxyInfo | None = None


@record("acct_mgr")
class ManagerAddress(Struct, frozen=True):
    url: str
    name: str = ""
    signing_key: Block = ""


@record("acct_mgr_login")
class ManagerLogin(Struct, frozen=True):
    login: str = ""
    password_hash: str = ""
    authenticator: str = ""
    user_name: str = ""
    previous_host_cpid: str = ""
    next_rpc_time: float = 0.0
    opaque: Raw = ""
    dynamic: bool = False
    no_project_notices: bool = False
    user_keywords: Keywords = Keywords()


@record("dx")
class DayOfTraffic(Struct, frozen=True):
    when: int = 0  # local days since 1970
    up: int = 0
    down: int = 0


@record("daily_xfers")
class TrafficHistory(Struct, frozen=True):
    days: Annotated[tuple[DayOfTraffic, ...], Tag("dx")] = ()


class Holdings(Struct, frozen=True):
    """A project and the items that follow it in the file."""

    project: SavedProject
    apps: tuple[SavedApp, ...] = ()
    files: tuple[SavedFile, ...] = ()
    versions: tuple[AppVersion, ...] = ()
    workunits: tuple[Workunit, ...] = ()
    results: tuple[SavedResult, ...] = ()

    @property
    def id(self) -> str:
        return project_id(self.project.master_url)


class ClientState(Struct, frozen=True):
    globals: Globals = Globals()
    projects: tuple[Holdings, ...] = ()


_ITEMS: dict[str, tuple[str, type]] = {
    "app": ("apps", SavedApp),
    "file": ("files", SavedFile),
    "file_info": ("files", SavedFile),
    "app_version": ("versions", AppVersion),
    "workunit": ("workunits", Workunit),
    "result": ("results", SavedResult),
}


def parse_client_state(data: bytes) -> ClientState:
    """Read a state file, or raise if any part is damaged: a half-read one would lose tasks."""
    if data and not data.strip(b"\0"):
        raise ProtocolError("it holds only zeros")
    problems: list[Problem] = []
    state = _state_of(locate("client_state", read(data)), problems)
    if damage := [problem for problem in problems if not problem.no_value]:
        raise ProtocolError(str(min(damage, key=lambda problem: problem.element.line)))
    return state


def salvage_client_state(data: bytes) -> ClientState:
    """Read whatever is still whole in a damaged state file."""
    document = read(data)
    root = document.find("client_state")
    return _state_of(root if root and root.closed else document, [])


def _state_of(root: Element, problems: list[Problem]) -> ClientState:
    projects: dict[str, tuple[SavedProject, dict[str, list[Any]]]] = {}
    items: dict[str, list[Any]] | None = None
    for element in root.children:
        try:
            if element.tag in ("project", "master_url"):
                items = None  # what follows a broken project must not go to the one before it
            if not element.closed:
                raise ProtocolError(f"<{element.tag}> has no end tag")
            if element.tag in _INNER_TAGS:
                raise ProtocolError(f"<{element.tag}> is outside the element that it belongs in")
            if element.tag == "project":
                project = build(SavedProject, element, problems)
                if (known := project_id(project.master_url)) in projects:
                    raise ProtocolError(f"{canonical_url(project.master_url)} is listed twice")
                projects[known] = (project, items := {})
            elif element.tag in _ITEMS:
                if items is None:
                    raise ProtocolError(f"<{element.tag}> belongs to no project")
                name, kind = _ITEMS[element.tag]
                items.setdefault(name, []).append(build(kind, element, problems))
        except ProtocolError as error:
            problems.append(Problem(element, str(error)))
    return ClientState(
        build(Globals, root, problems),
        tuple(
            Holdings(project, **{name: tuple(each) for name, each in lists.items()})
            for project, lists in projects.values()
        ),
    )
