"""The request that a client sends to a project's scheduler, and the reply.

BOINC's counterparts are `client/cs_scheduler.cpp` and `sched/sched_types.cpp`.
"""

import re
from typing import Annotated

from msgspec import Struct

from .codec import Amount, Block, Digit, Form, Raw, Tag, Within, record
from .host import Coprocs, HostInfo, NetStats, TimeStats
from .prefs import Prefs
from .work import App, AppVersion, FileInfo, FileRef, Result, ResultReport, Workunit


@record("name")
class Named(Struct, frozen=True):
    """An element whose only content is a <name>."""

    name: str


@record("other_result")
class OtherResult(Struct, frozen=True):
    name: str
    app_version: int | None = None  # an index into the request's app versions
    plan_class: str = ""


@record("disk_usage")
class DiskUsage(Struct, frozen=True):
    d_boinc_used_total: float = 0.0
    d_boinc_used_project: float = 0.0
    d_project_share: float = 0.0


@record("working_global_preferences")
class WorkingPrefs(Struct, frozen=True):
    global_preferences: Prefs = Prefs()


@record("user_keywords")
class Keywords(Struct, frozen=True):
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()


@record("scheduler_request")
class SchedulerRequest(Struct, frozen=True):
    authenticator: str = ""
    hostid: int = 0
    rpc_seqno: int = 0
    core_client_major_version: int = 0
    core_client_minor_version: int = 0
    core_client_release: int = 0
    resource_share_fraction: float = 1.0
    duration_correction_factor: float = 1.0
    allow_multiple_clients: Digit = False
    sandbox: Digit = False
    dont_send_work: Digit = False
    work_req_seconds: float = 0.0
    cpu_req_secs: float = 0.0
    cpu_req_instances: float = 0.0
    estimated_delay: float = 0.0
    client_cap_plan_class: Digit = False
    platform_name: str = ""
    alt_platforms: Annotated[tuple[Named, ...], Tag("alt_platform")] = ()
    code_sign_key: Block = ""
    working_global_preferences: WorkingPrefs = WorkingPrefs()
    global_preferences: Raw = ""
    global_prefs_source_email_hash: str = ""
    cross_project_id: str = ""
    time_stats: TimeStats = TimeStats()
    net_stats: NetStats = NetStats()
    host_info: HostInfo = HostInfo()
    disk_usage: DiskUsage | None = None
    coprocs: Coprocs | None = None
    results: Annotated[tuple[ResultReport, ...], Tag("result")] = ()
    file_infos: Annotated[tuple[FileInfo, ...], Tag("file_info")] = ()
    msg_from_host: tuple[bytes, ...] = ()
    app_versions: Annotated[tuple[AppVersion, ...], Tag("app_version"), Within("app_versions")] = ()
    other_results: Annotated[
        tuple[OtherResult, ...] | None, Tag("other_result"), Within("other_results")
    ] = None
    user_keywords: Keywords | None = None
    client_brand: str = ""


@record("message")
class Message(Struct, frozen=True):
    text: Annotated[str, Form.CONTENT] = ""
    priority: Annotated[str, Form.ATTRIBUTE] = "low"

    @property
    def plain(self) -> str:
        """The text without the `_("...")` marks that tell stock tools what to translate."""
        return re.sub(r'_\("([^"]*)"\)', r"\1", self.text)


@record("gui_url")
class GuiUrl(Struct, frozen=True):
    name: str = ""
    description: str = ""
    url: str = ""


GuiUrls = Annotated[tuple[GuiUrl, ...] | None, Tag("gui_url"), Within("gui_urls")]


@record("rss_feed")
class RssFeed(Struct, frozen=True):
    url: str
    poll_interval: Amount = 86400.0


@record("scheduler_reply")
class SchedulerReply(Struct, frozen=True):
    """A scheduler's reply. A field that it omits is None, and the client keeps its value."""

    scheduler_version: int | None = None
    master_url: str = ""
    request_delay: Annotated[Amount, Form.SPARSE] = 0.0
    next_rpc_delay: Annotated[Amount, Form.SPARSE] = 0.0
    messages: Annotated[tuple[Message, ...], Tag("message")] = ()
    project_is_down: bool = False
    project_name: str | None = None
    userid: int | None = None
    user_name: str | None = None
    user_total_credit: float | None = None
    user_expavg_credit: float | None = None
    user_create_time: float | None = None
    email_hash: str | None = None
    cross_project_id: str | None = None
    external_cpid: str | None = None
    cpid_time: float | None = None
    teamid: int | None = None
    team_name: str | None = None
    hostid: Annotated[int | None, Form.AMOUNT] = None
    host_total_credit: float | None = None
    host_expavg_credit: float | None = None
    host_venue: str | None = None
    host_create_time: float | None = None
    ended: bool = False
    non_cpu_intensive: bool = False
    strict_memory_bound: bool = False
    dont_use_dcf: bool = False
    verify_files_on_app_start: bool = False
    no_rsc_apps: tuple[str, ...] = ()
    no_cpu_apps: bool = False
    no_cuda_apps: bool = False
    no_ati_apps: bool = False
    global_preferences: Raw = ""
    project_preferences: Raw = ""
    code_sign_key: Block = ""
    code_sign_key_signature: Block = ""
    apps: Annotated[tuple[App, ...], Tag("app")] = ()
    file_infos: Annotated[tuple[FileInfo, ...], Tag("file_info")] = ()
    app_versions: Annotated[tuple[AppVersion, ...], Tag("app_version")] = ()
    workunits: Annotated[tuple[Workunit, ...], Tag("workunit")] = ()
    results: Annotated[tuple[Result, ...], Tag("result")] = ()
    result_acks: Annotated[tuple[Named, ...], Tag("result_ack")] = ()
    result_aborts: Annotated[tuple[Named, ...], Tag("result_abort")] = ()
    unstarted_aborts: Annotated[tuple[Named, ...], Tag("result_abort_if_not_started")] = ()
    delete_file_info: tuple[str, ...] = ()
    message_ack: bool = False
    trickle_down: tuple[bytes, ...] = ()
    gui_urls: GuiUrls = None
    rss_feeds: Annotated[tuple[RssFeed, ...] | None, Tag("rss_feed"), Within("rss_feeds")] = None
    project_files: Annotated[
        tuple[FileRef, ...] | None, Tag("file_ref"), Within("project_files")
    ] = None
