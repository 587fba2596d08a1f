"""The records of cc_config.xml and app_config.xml (`lib/cc_config.cpp`).

The core's command-line flags set the same fields as `Options`.
"""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import fields, replace

from .codec import Digit, Form, Tag, Text, record
from .settings import Setting
from .urls import project_id, site_of
from .xml_reader import ProtocolError

_Count = Annotated[int, Setting()]
_Amount = Annotated[float, Setting()]
_Share = Annotated[float, Setting(high=1e4)]
_Selector = Annotated[str, Form.ESSENTIAL]  # says what its record applies to
_Port = Annotated[int, Setting(high=65535)]
_Priority = Annotated[int, Setting(low=-1, high=5)]


@record("proxy_info")
class ProxyInfo(Struct, frozen=True):
    use_http_proxy: bool = False
    use_socks_proxy: bool = False
    use_http_auth: bool = False
    socks_server_name: Text = ""
    socks_server_port: _Port = 80
    http_server_name: Text = ""
    http_server_port: _Port = 80
    socks5_user_name: Text = ""
    socks5_user_passwd: Text = ""
    socks5_remote_dns: Digit = False
    http_user_name: Text = ""
    http_user_passwd: Text = ""
    no_proxy: Text = ""
    no_autodetect: Digit = False


@record("exclude_gpu")
class ExcludeGpu(Struct, frozen=True):
    """Keeps a project, or one of its apps, off a GPU. What is left out means all."""

    url: str
    device_num: Annotated[int, Setting(low=-1), Form.ESSENTIAL] = -1
    type: _Selector = ""
    app: _Selector = ""

    def names(self, project: str) -> bool:
        """Whether this entry is for the project with this id, however its URL is spelled."""
        try:
            return site_of(project_id(self.url)) == site_of(project)
        except ProtocolError:
            return False

    def covers(self, project: str, app: str, gpu_type: str, number: int) -> bool:
        kind = {"cuda": "nvidia", "amd": "ati"}.get(self.type.lower(), self.type.lower())
        return (
            self.names(project)
            and self.app in ("", app)
            and kind in ("", gpu_type.lower())
            and self.device_num in (-1, number)
        )


@record("coproc")
class DeclaredCoproc(Struct, frozen=True):
    type: str
    count: _Count = 0
    device_nums: str = ""  # separated by spaces
    peak_flops: Annotated[float, Setting(high=1e20)] = 0.0
    non_gpu: bool = False


@record("options")
class Options(Struct, frozen=True):
    ncpus: Annotated[int, Setting(low=-1, high=1e5)] = -1
    no_priority_change: bool = False
    process_priority: _Priority = -1
    process_priority_special: _Priority = -1
    lower_client_priority: bool = False
    skip_cpu_benchmarks: bool = False
    start_delay: _Amount = 0.0
    exclusive_app: tuple[str, ...] = ()
    exclusive_gpu_app: tuple[str, ...] = ()
    ignore_tty: tuple[str, ...] = ()

    no_gpus: bool = False
    no_opencl: bool = False
    use_all_gpus: bool = False
    ignore_nvidia_dev: tuple[_Count, ...] = ()
    ignore_cuda_dev: tuple[_Count, ...] = ()  # an older name for the same
    ignore_ati_dev: tuple[_Count, ...] = ()
    ignore_intel_dev: tuple[_Count, ...] = ()
    ignore_apple_dev: tuple[_Count, ...] = ()
    prioritize_gpu: bool = False
    no_rdp_check: bool = False
    exclude_gpu: tuple[ExcludeGpu, ...] = ()
    coproc: tuple[DeclaredCoproc, ...] = ()

    rec_half_life_days: _Amount = 10.0
    fetch_minimal_work: bool = False
    fetch_on_update: bool = False
    report_results_immediately: bool = False
    max_tasks_reported: _Count = 0
    max_overdue_days: float = -1.0
    dont_suspend_nci: bool = False

    max_file_xfers: _Count = 8
    max_file_xfers_per_project: _Count = 2
    http_transfer_timeout: _Amount = 300.0
    http_transfer_timeout_bps: _Amount = 10.0
    http_1_0: bool = False
    force_auth: str = ""
    proxy_info: ProxyInfo | None = None
    sched_retry_delay_min: _Amount = 60.0
    sched_retry_delay_max: _Amount = 4 * 3600.0
    pers_retry_delay_min: _Amount = 120.0
    pers_retry_delay_max: _Amount = 6 * 3600.0
    pers_giveup: _Amount = 90 * 86400.0

    no_info_fetch: bool = False
    dont_contact_ref_site: bool = False
    network_test_url: str = ""
    client_version_check_url: str = ""
    client_download_url: str = ""
    client_new_version_text: str = ""
    suppress_net_info: bool = False
    device_name: str = ""
    no_disk_usage: bool = False
    os_random_only: bool = False

    alt_platform: tuple[str, ...] = ()
    no_alt_platform: bool = False
    dont_use_vbox: bool = False
    vbox_window: bool = False
    dont_use_docker: bool = False
    dont_use_podman: bool = False
    dont_use_wsl: bool = False
    disallowed_wsl: tuple[str, ...] = ()

    allow_remote_gui_rpc: bool = False
    allow_gui_rpc_get: bool = False
    allow_multiple_clients: bool = False
    disallow_attach: bool = False
    simple_gui_only: bool = False
    max_event_log_lines: _Count = 2000
    save_stats_days: _Count = 30

    dont_check_file_sizes: bool = False
    unsigned_apps_ok: bool = False
    use_certs: bool = False
    use_certs_only: bool = False
    stderr_head: bool = False
    max_stdout_file_size: _Amount = 0.0
    max_stderr_file_size: _Amount = 0.0

    abort_jobs_on_exit: bool = False
    exit_when_idle: bool = False
    exit_after_finish: bool = False
    exit_before_start: bool = False
    run_apps_manually: bool = False


@record("log_flags")
class LogFlags(Struct, frozen=True):
    task: bool = True
    file_xfer: bool = True
    sched_ops: bool = True
    app_msg_receive: bool = False
    app_msg_send: bool = False
    cpu_sched: bool = False
    cpu_sched_status: bool = False
    rr_simulation: bool = False
    rrsim_detail: bool = False
    unparsed_xml: bool = False
    android_debug: bool = False
    async_file_debug: bool = False
    benchmark_debug: bool = False
    checkpoint_debug: bool = False
    coproc_debug: bool = False
    cpu_sched_debug: bool = False
    dcf_debug: bool = False
    disk_usage_debug: bool = False
    file_xfer_debug: bool = False
    gui_rpc_debug: bool = False
    gui_rpc_msg_debug: bool = False
    heartbeat_debug: bool = False
    http_debug: bool = False
    http_xfer_debug: bool = False
    idle_detection_debug: bool = False
    mem_usage_debug: bool = False
    network_status_debug: bool = False
    notice_debug: bool = False
    poll_debug: bool = False
    priority_debug: bool = False
    proxy_debug: bool = False
    sched_op_debug: bool = False
    scrsave_debug: bool = False
    slot_debug: bool = False
    sporadic_debug: bool = False
    state_debug: bool = False
    statefile_debug: bool = False
    suspend_debug: bool = False
    task_debug: bool = False
    time_debug: bool = False
    trickle_debug: bool = False
    work_fetch_debug: bool = False


# The flags that our core obeys besides the first three. A stock client obeys all.
TROUBLESHOOTING_FLAGS = (
    *("cpu_sched", "cpu_sched_debug", "task_debug", "checkpoint_debug", "mem_usage_debug"),
    *("coproc_debug", "suspend_debug", "rr_simulation", "work_fetch_debug", "sched_op_debug"),
    *("file_xfer_debug", "http_debug"),
)


@record("cc_config")
class CcConfig(Struct, frozen=True):
    log_flags: LogFlags = LogFlags()
    options: Options = Options()


@record("gpu_versions")
class GpuUsage(Struct, frozen=True):
    """What all of an app's GPU versions use. Zero leaves a value alone."""

    gpu_usage: _Share = 0.0
    cpu_usage: _Share = 0.0


@record("app")
class AppLimits(Struct, frozen=True):
    name: str
    max_concurrent: _Count = 0  # 0 is no limit
    fraction_done_exact: bool = False
    report_results_immediately: bool = False
    gpu_versions: GpuUsage | None = None


@record("app_version")
class VersionChanges(Struct, frozen=True):
    """Overrides for the versions with exactly this plan class. Zero or empty changes nothing."""

    app_name: str
    plan_class: _Selector = ""
    avg_ncpus: _Share = 0.0
    ngpus: _Share = 0.0
    cmdline: str = ""  # replaces the server's


@record("app_config")
class AppConfig(Struct, frozen=True):
    project_max_concurrent: _Count = 0  # 0 is no limit
    report_results_immediately: bool = False
    apps: Annotated[tuple[AppLimits, ...], Tag("app")] = ()
    app_versions: Annotated[tuple[VersionChanges, ...], Tag("app_version")] = ()

    def of_app(self, name: str) -> AppLimits:
        """An app's limits. If it has several entries, a later one adds to those before it."""
        entries = [app for app in self.apps if app.name == name] or [AppLimits(name)]
        limits = entries[0]
        for entry in entries[1:]:
            given = {f.name: value for f in fields(entry) if (value := getattr(entry, f.name))}
            limits = replace(limits, **given)
        return limits
