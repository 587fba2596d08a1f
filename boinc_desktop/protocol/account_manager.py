"""The request that a client sends to an account manager, and the reply (`client/acct_mgr.cpp`)."""

from typing import Annotated

from msgspec import Struct

from .codec import Amount, Block, Digit, Form, Raw, Tag, Text, Within, record
from .host import HostInfo, NetStats, TimeStats
from .scheduler import Keywords, Named, RssFeed, WorkingPrefs


@record("project")
class ProjectReport(Struct, frozen=True):
    url: str
    project_name: Text = ""
    suspended_via_gui: Digit = False
    hostid: int = 0
    not_started_dur: float = 0.0
    in_progress_dur: float = 0.0
    attached_via_acct_mgr: Digit = False
    dont_request_more_work: Digit = False
    detach_when_done: Digit = False
    ended: Digit = False
    resource_share: float = 100.0
    disk_usage: float = 0.0
    disk_share: float = 0.0
    nrpc_failures: int = 0
    cpu_ec: float = 0.0
    cpu_time: float = 0.0
    gpu_ec: float = 0.0
    gpu_time: float = 0.0
    njobs_success: int = 0
    njobs_error: int = 0
    sched_req_no_work: tuple[str, ...] = ()
    account_key: str = ""


@record("result")
class TaskReport(Struct, frozen=True):
    name: str
    project_url: str = ""
    state: int = 0
    report_deadline: float = 0.0
    estimated_cpu_time_remaining: float = 0.0


@record("acct_mgr_request")
class ManagerRequest(Struct, frozen=True):
    name: str = ""
    password_hash: str = ""
    authenticator: str = ""
    host_cpid: str = ""
    previous_host_cpid: str = ""
    domain_name: Text = ""
    client_version: str = ""
    run_mode: str = ""
    platform_name: str = ""
    alt_platforms: Annotated[tuple[Named, ...], Tag("alt_platform")] = ()
    projects: Annotated[tuple[ProjectReport, ...], Tag("project")] = ()
    working_global_preferences: WorkingPrefs = WorkingPrefs()
    global_preferences: Raw = ""
    host_info: HostInfo = HostInfo()
    opaque: Raw = ""
    time_stats: TimeStats = TimeStats()
    net_stats: NetStats = NetStats()
    results: Annotated[tuple[TaskReport, ...] | None, Tag("result"), Within("results")] = None


@record("account")
class ManagedAccount(Struct, frozen=True):
    url: str
    url_signature: Block = ""
    authenticator: str = ""
    detach: bool = False
    update: bool = False
    dont_request_more_work: bool = False
    detach_when_done: bool = False
    suspend: bool | None = None
    abort_not_started: bool = False
    resource_share: Amount | None = None
    no_cpu: bool = False
    no_cuda: bool = False
    no_ati: bool = False
    no_rsc: tuple[str, ...] = ()
    # From dynamic managers: the user's credit, and totals for a new project to count on from.
    user_avg_ec: float | None = None
    user_total_ec: float | None = None
    cpu_ec: Annotated[float, Form.SPARSE] = 0.0
    cpu_time: Annotated[float, Form.SPARSE] = 0.0
    gpu_ec: Annotated[float, Form.SPARSE] = 0.0
    gpu_time: Annotated[float, Form.SPARSE] = 0.0
    njobs_success: Annotated[int, Form.SPARSE] = 0
    njobs_error: Annotated[int, Form.SPARSE] = 0


@record("acct_mgr_reply")
class ManagerReply(Struct, frozen=True):
    error_num: Annotated[int, Form.SPARSE] = 0
    error_msg: str = ""
    error: str = ""
    name: str = ""
    user_name: str = ""
    team_name: str = ""
    messages: Annotated[tuple[str, ...], Tag("message")] = ()
    authenticator: str = ""
    signing_key: Block = ""
    repeat_sec: Annotated[Amount, Form.SPARSE] = 0.0
    opaque: Raw = ""
    global_preferences: Raw = ""
    host_venue: str = ""
    dynamic: bool = False
    user_keywords: Keywords | None = None
    no_project_notices: bool = False
    send_tasks_all: bool = False
    send_tasks_active: bool = False
    rss_feeds: Annotated[tuple[RssFeed, ...] | None, Tag("rss_feed"), Within("rss_feeds")] = None
    accounts: Annotated[tuple[ManagedAccount, ...], Tag("account")] = ()


@record("acct_mgr_info")
class ManagerInfo(Struct, frozen=True):
    """The answer to the GUI RPC `acct_mgr_info`. An empty URL means that there is no manager."""

    acct_mgr_url: Text = ""
    acct_mgr_name: Text = ""
    have_credentials: bool = False
    bd_dynamic: bool = False
    bd_user_name: str = ""
    bd_next_contact: Annotated[float, Form.SPARSE] = 0.0


@record("acct_mgr_rpc_reply")
class ManagerOutcome(Struct, frozen=True):
    """The answer to the GUI RPC `acct_mgr_rpc_poll`."""

    messages: Annotated[tuple[str, ...], Tag("message")] = ()
    error_num: int = 0
    bd_wording: str = ""  # of the one message of a failure
