"""Computing preferences, and a project's own preferences."""

from .codec import Digit, Raw, record


@record("global_preferences")
class Prefs:
    source_project: str = ""
    mod_time: float = 0.0
    run_on_batteries: Digit = False
    run_if_user_active: Digit = True
    max_ncpus_pct: float = 0.0
    cpu_usage_limit: float = 100.0
    leave_apps_in_memory: Digit = True
    cpu_scheduling_period_minutes: float = 60.0
    disk_interval: float = 60.0
    work_buf_min_days: float = 0.1
    work_buf_additional_days: float = 0.5
    disk_max_used_gb: float = 0.0
    disk_max_used_pct: float = 90.0
    disk_min_free_gb: float = 0.1
    ram_max_used_busy_pct: float = 50.0
    ram_max_used_idle_pct: float = 90.0


@record("project_preferences")
class ProjectPrefs:
    resource_share: float = 100.0
    no_cpu: bool = False
    no_cuda: bool = False
    no_ati: bool = False
    no_intel_gpu: bool = False
    no_rsc: tuple[str, ...] = ()
    project_specific: Raw = ""
