"""The options of cc_config.xml. Command-line flags set the same fields."""

from .codec import record


@record("options")
class Options:
    ncpus: int = -1
    no_gpus: bool = False
    no_priority_change: bool = False
    skip_cpu_benchmarks: bool = False
    report_results_immediately: bool = False
    exit_when_idle: bool = False
    max_file_xfers: int = 8
    max_file_xfers_per_project: int = 2
    http_transfer_timeout: float = 300.0
    no_info_fetch: bool = False
    dont_contact_ref_site: bool = False
    suppress_net_info: bool = False
    allow_remote_gui_rpc: bool = False
    allow_multiple_clients: bool = False
    max_event_log_lines: int = 2000
    sched_retry_delay_min: float = 60.0
    sched_retry_delay_max: float = 4 * 3600.0
    pers_retry_delay_min: float = 120.0
    pers_retry_delay_max: float = 6 * 3600.0
    pers_giveup: float = 90 * 86400.0


@record("cc_config")
class CcConfig:
    options: Options = Options()
