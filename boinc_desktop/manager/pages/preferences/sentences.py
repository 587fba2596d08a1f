"""What the editor says of each preference, and which belong together."""

from ...words import tr
from .rows import Spec


def presence(away: bool) -> list[Spec]:
    """The limits that differ while the volunteer is away."""
    niu = "niu_" if away else ""
    memory = "ram_max_used_idle_pct" if away else "ram_max_used_busy_pct"
    load = tr("Pause when other programs use over")
    return [
        Spec(f"{niu}max_ncpus_pct", tr("Cores")),
        Spec(
            f"{niu}cpu_usage_limit", tr("Let them work"), tr("% of the time"), low=1, suggested=100
        ),
        Spec(memory, tr("Use at most"), tr("% of the memory"), low=1, suggested=100),
        Spec(f"{niu}suspend_cpu_usage", load, tr("% CPU"), low=1, off=tr("Never"), suggested=25),
    ]


def in_use() -> list[Spec]:
    return [
        Spec("run_if_user_active", tr("Compute while I use the computer")),
        Spec("run_gpu_if_user_active", tr("Use the GPU while I use the computer")),
        Spec("idle_time_to_run", tr("I am away after no input for"), tr("minutes")),
    ]


def making_way() -> list[Spec]:
    return [
        Spec(
            "bd_pause_for_full_screen",
            tr("Pause while a program fills the screen"),
            help=tr("Such as a game or a film."),
            probe="full_screen",
        ),
        Spec(
            "bd_yield_cores",
            tr("Give up cores that other programs need"),
            help=tr("One at a time, before everything pauses."),
        ),
    ]


def heat() -> list[Spec]:
    slowed, none = tr("Tasks are slowed to hold it."), tr("No limit")
    return [
        *(
            Spec(
                f"bd_{chip}_max_temperature",
                title,
                "°C",
                slowed,
                40,
                1,
                none,
                80,
                f"{chip}_temperature",
            )
            for chip, title in (
                ("cpu", tr("Keep the processor below")),
                ("gpu", tr("Keep the GPU below")),
            )
        ),
        Spec(
            "bd_gpu_usage_limit",
            tr("Share of the time that the GPU works"),
            "%",
            low=1,
            suggested=100,
        ),
    ]


def power() -> list[Spec]:
    return [
        Spec("run_on_batteries", tr("Compute on battery power")),
        Spec(
            "bd_battery_min_pct",
            tr("On battery, pause below a charge of"),
            "%",
            low=1,
            off=tr("Never"),
            suggested=20,
            probe="battery",
        ),
        Spec(
            "bd_keep_awake",
            tr("Keep the computer awake while tasks run"),
            help=tr("The display may still sleep. Never on battery."),
            probe="keep_awake",
        ),
        Spec(
            "suspend_if_no_recent_input",
            tr("Pause after no input for"),
            tr("minutes"),
            tr("Lets the computer go to sleep."),
            low=1,
            off=tr("Never"),
            suggested=60,
            probe="idle",
        ),
    ]


def disk() -> list[Spec]:
    none, tightest = tr("No limit"), tr("The tightest of these three limits applies.")
    return [
        Spec("disk_min_free_gb", tr("Leave free at least"), tr("GB"), tightest),
        Spec("disk_max_used_gb", tr("Use at most"), tr("GB"), low=0.1, off=none, suggested=50),
        Spec(
            "disk_max_used_pct", tr("Use at most this share of the disk"), "%", "", 1, 1, none, 90
        ),
    ]


def network() -> list[Spec]:
    none, rate = tr("No limit"), tr("KB/s")
    both = tr("Uploads and downloads together.")
    return [
        Spec("max_bytes_sec_down", tr("Download no faster than"), rate, "", 1, 1024, none, 1000),
        Spec("max_bytes_sec_up", tr("Upload no faster than"), rate, "", 1, 1024, none, 200),
        Spec("daily_xfer_limit_mb", tr("Transfer quota"), tr("MB"), both, 1, 1, none, 10_000),
        Spec(
            "daily_xfer_period_days",
            tr("The quota covers the last"),
            tr("days"),
            low=1,
            suggested=30,
        ),
        Spec(
            "bd_use_metered_network",
            tr("Use metered networks"),
            help=tr("Such as a phone's hotspot."),
            probe="metered",
        ),
    ]


def work_in_hand() -> list[Spec]:
    return [
        Spec(
            "work_buf_min_days",
            tr("Keep work for at least"),
            tr("days"),
            tr("Raise it if the computer is often offline."),
        ),
        Spec("work_buf_additional_days", tr("When fetching, take up to another"), tr("days")),
    ]


def tasks() -> list[Spec]:
    minutes, seconds = tr("minutes"), tr("seconds")
    switch = tr("Switch between tasks every")
    return [
        Spec("cpu_scheduling_period_minutes", switch, minutes, low=1, suggested=60),
        Spec("disk_interval", tr("Let tasks save their work at most every"), seconds),
        Spec(
            "leave_apps_in_memory",
            tr("Keep paused tasks in memory"),
            help=tr("Otherwise a pause loses the work done since the last checkpoint."),
        ),
        Spec("vm_max_used_pct", tr("Use at most this share of the swap space"), "%", low=1),
        Spec(
            "dont_verify_images",
            tr("Accept pictures that were altered on the way"),
            help=tr(
                "Only if your provider shrinks JPEG and PNG files. Programs are still checked."
            ),
        ),
        Spec("bd_load_grace_seconds", tr("Ignore other programs' load for its first"), seconds),
    ]
