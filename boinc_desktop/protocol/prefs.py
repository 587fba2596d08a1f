"""Computing preferences, and a project's own preferences.

Those that begin with `bd_` are ours. GB and MB are 2^30 and 2^20 bytes.
"""

from functools import partial
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from .codec import Amount, Digit, Form, Raw, Tag, record
from .settings import HOUR_OF_DAY, Setting

_when = partial(Setting, group="When to compute")
_cpu = partial(Setting, group="Processor")
_heat = partial(Setting, group="Heat and power")
_space = partial(Setting, group="Memory and disk")
_net = partial(Setting, group="Network")
_work = partial(Setting, group="Tasks")

_NO_LIMIT = "no limit"
_AS_IN_USE = "Left out, it is the same as when the computer is in use."
_WINDOW = "Equal hours mean all day. A later start than end runs past midnight; 24 to 0 is never."

_Hour = Annotated[float | None, Setting(unit=HOUR_OF_DAY, high=24)]
_Day = Annotated[int | None, Setting(high=6), Form.ESSENTIAL]  # 0 is Sunday
_Edge = Annotated[float, Form.ESSENTIAL]  # of a span, which without it would reach to midnight


@record("day_prefs")
class DayPrefs(Struct, frozen=True):
    """Replaces one calendar day's windows, for the pairs that it mentions. Half a pair will do."""

    day_of_week: Annotated[int, Setting("Day", high=6, help="0 is Sunday.")]
    start_hour: _Hour = None
    end_hour: _Hour = None
    net_start_hour: _Hour = None
    net_end_hour: _Hour = None


@record("bd_effort")
class Effort(Struct, frozen=True):
    """Further limits for some hours of one day, or of every day."""

    bd_start_hour: Annotated[_Edge, _cpu("From", HOUR_OF_DAY, high=24)] = 0.0
    bd_end_hour: Annotated[_Edge, _cpu("Until", HOUR_OF_DAY, high=24)] = 0.0
    bd_cpus_pct: Annotated[float, _cpu("Cores", "%", high=100, zero=_NO_LIMIT)] = 100.0
    bd_usage_pct: Annotated[float, _cpu("Processor time", "%", high=100, zero=_NO_LIMIT)] = 100.0
    bd_day: _Day = None


@record("bd_break")
class Break(Struct, frozen=True):
    """Hours off inside a window, so that one day, or every day, can have several."""

    bd_start_hour: Annotated[_Edge, _when("From", HOUR_OF_DAY, high=24)] = 0.0
    bd_end_hour: Annotated[_Edge, _when("Until", HOUR_OF_DAY, high=24)] = 0.0
    bd_day: _Day = None


@record("global_preferences")
class Prefs(Struct, frozen=True):
    source_project: str = ""
    mod_time: float = 0.0

    run_if_user_active: Annotated[
        Digit, _when("Compute while the computer is in use", help="Transfers follow this too.")
    ] = True
    run_gpu_if_user_active: Annotated[Digit, _when("Use the GPU while the computer is in use")] = (
        False
    )
    idle_time_to_run: Annotated[
        float, _when("In use means input in the last", "minutes", high=1e5, zero="never in use")
    ] = 3.0
    suspend_if_no_recent_input: Annotated[
        float,
        _when(
            "Pause after no input for",
            "minutes",
            high=1e5,
            zero="off",
            help="Lets the computer go to sleep.",
        ),
    ] = 0.0
    bd_pause_for_full_screen: Annotated[Digit, _when("Pause for a full-screen program")] = False
    start_hour: Annotated[float, _when("Compute from", HOUR_OF_DAY, high=24, help=_WINDOW)] = 0.0
    end_hour: Annotated[float, _when("Compute until", HOUR_OF_DAY, high=24, help=_WINDOW)] = 0.0

    max_ncpus_pct: Annotated[
        float, _cpu("Cores", "%", high=100, zero="all", help="Rounded down, but at least one.")
    ] = 0.0
    cpu_usage_limit: Annotated[
        float,
        _cpu(
            "Processor time",
            "%",
            high=100,
            zero="not set",
            help="Less keeps the computer cooler and quieter.",
        ),
    ] = 100.0
    suspend_cpu_usage: Annotated[
        float, _cpu("Pause when other programs use over", "%", high=100, zero="off")
    ] = 25.0
    niu_max_ncpus_pct: Annotated[
        float | None, _cpu("Cores when not in use", "%", -1, 100, _AS_IN_USE, "all")
    ] = None
    niu_cpu_usage_limit: Annotated[
        float | None, _cpu("Processor time when not in use", "%", -1, 100, _AS_IN_USE, _NO_LIMIT)
    ] = None
    niu_suspend_cpu_usage: Annotated[
        float | None,
        _cpu("When not in use, pause when others use over", "%", -1, 100, _AS_IN_USE, "off"),
    ] = None
    bd_yield_cores: Annotated[
        Digit,
        _cpu(
            "Give up cores that other programs need",
            help="Applies below the load at which everything pauses, unless that is off.",
        ),
    ] = True
    bd_load_grace_seconds: Annotated[
        float, _cpu("Ignore other programs' load for its first", "seconds", high=3600)
    ] = 15.0
    bd_gpu_usage_limit: Annotated[float, _cpu("GPU time", "%", high=100, zero=_NO_LIMIT)] = 100.0

    run_on_batteries: Annotated[Digit, _heat("Compute on battery power")] = False
    bd_keep_awake: Annotated[Digit, _heat("Keep the computer awake while tasks run")] = False
    bd_battery_min_pct: Annotated[
        float, _heat("On battery, pause below a charge of", "%", high=100, zero="off")
    ] = 20.0
    bd_cpu_max_temperature: Annotated[
        float,
        _heat("Keep the processor below", "°C", high=120, zero="off", help="Tasks are slowed."),
    ] = 0.0
    bd_gpu_max_temperature: Annotated[
        float, _heat("Keep the GPU below", "°C", high=120, zero="off", help="Tasks are slowed.")
    ] = 0.0

    ram_max_used_busy_pct: Annotated[float, _space("Memory", "%", high=100, zero="all")] = 50.0
    ram_max_used_idle_pct: Annotated[
        float, _space("Memory when not in use", "%", high=100, zero="all")
    ] = 90.0
    vm_max_used_pct: Annotated[float, _space("Swap space", "%", high=100)] = 100.0
    leave_apps_in_memory: Annotated[
        Digit,
        _space(
            "Keep paused tasks in memory",
            help="Otherwise a pause loses the work done since the last checkpoint.",
        ),
    ] = True
    disk_max_used_gb: Annotated[float, _space("Disk space", "GB", zero=_NO_LIMIT)] = 0.0
    disk_max_used_pct: Annotated[
        float, _space("Share of the disk", "%", high=100, zero=_NO_LIMIT)
    ] = 90.0
    disk_min_free_gb: Annotated[
        float, _space("Leave free", "GB", help="The tightest of the three disk limits applies.")
    ] = 0.1

    net_start_hour: Annotated[float, _net("Transfer from", HOUR_OF_DAY, high=24, help=_WINDOW)] = (
        0.0
    )
    net_end_hour: Annotated[float, _net("Transfer until", HOUR_OF_DAY, high=24, help=_WINDOW)] = 0.0
    max_bytes_sec_down: Annotated[float, _net("Download rate", "bytes/s", zero=_NO_LIMIT)] = 0.0
    max_bytes_sec_up: Annotated[float, _net("Upload rate", "bytes/s", zero=_NO_LIMIT)] = 0.0
    daily_xfer_limit_mb: Annotated[
        float, _net("Transfer quota", "MB", zero=_NO_LIMIT, help="Uploads and downloads together.")
    ] = 0.0
    daily_xfer_period_days: Annotated[
        int, _net("The quota covers the last", "days", high=3650, zero=_NO_LIMIT)
    ] = 0
    bd_use_metered_network: Annotated[
        Digit, _net("Use metered networks", help="Such as a phone's hotspot.")
    ] = False

    dont_verify_images: Annotated[
        Digit,
        _net("Accept altered pictures", help="For providers that shrink JPEG and PNG files."),
    ] = False
    work_buf_min_days: Annotated[float, _work("Keep work for at least", "days", high=365)] = 0.1
    work_buf_additional_days: Annotated[float, _work("And for up to another", "days", high=365)] = (
        0.5
    )
    cpu_scheduling_period_minutes: Annotated[
        float, _work("Switch between tasks every", "minutes", high=1e6, zero="not set")
    ] = 60.0
    disk_interval: Annotated[
        float, _work("Let tasks checkpoint at most every", "seconds", high=1e8)
    ] = 60.0

    # Kept for stock editors, which show them. None has an effect.
    max_cpus: int = 0
    confirm_before_connecting: Digit = True
    hangup_if_dialed: Digit = False
    network_wifi_only: Digit = False
    battery_charge_min_pct: float = 90.0
    battery_max_temperature: float = 40.0
    override_file_present: Digit = False

    host_venue: Annotated[str, Form.SPARSE] = ""  # in the override file, it chooses the venue
    day_prefs: tuple[DayPrefs, ...] = ()
    bd_effort: tuple[Effort, ...] = ()
    bd_break: tuple[Break, ...] = ()
    bd_net_break: Annotated[tuple[Break, ...], Tag("bd_net_break")] = ()


def whole_day(day: DayPrefs, general: Prefs) -> DayPrefs:
    """A day that gives only one end of a window takes the other from the general hours."""
    for pair in (("start_hour", "end_hour"), ("net_start_hour", "net_end_hour")):
        missing = [name for name in pair if getattr(day, name) is None]
        if len(missing) == 1:
            day = replace(day, **{missing[0]: getattr(general, missing[0])})
    return day


@record("bd_pref")
class PrefOrigin(Struct, frozen=True):
    """A preference's value in force, and the layer that set it: default, web, venue or local."""

    bd_name: str
    bd_value: str = ""
    bd_source: str = ""


@record("dx")
class DailyTransfers(Struct, frozen=True):
    """Bytes that count against the quota."""

    when: int  # local days since 1970
    up: float = 0.0
    down: float = 0.0


@record("project_preferences")
class ProjectPrefs(Struct, frozen=True):
    resource_share: Amount = 100.0
    no_cpu: bool = False
    no_cuda: bool = False
    no_ati: bool = False
    no_intel_gpu: bool = False
    no_rsc: tuple[str, ...] = ()
    project_specific: Raw = ""
