"""Quiet, Balanced and Full power. `apply` and `in_force` block, so they go through a link."""

import math
from enum import Enum

from msgspec import Struct
from PySide6.QtCore import QCoreApplication

from ...control.client import Client
from ...control.preferences import change
from ...control.prefs_layers import PrefsLayers, read_layers
from ...protocol.prefs import Prefs
from ..text.format import number, percent

GB = 2.0**30


class Preset(Enum):
    QUIET = "quiet"
    BALANCED = "balanced"
    FULL = "full"


DEFAULT = Preset.BALANCED


class Shape(Struct, frozen=True):
    in_use: int  # cores
    away: int
    time_pct: float
    gpu_in_use: bool
    memory_pct: float  # while in use


def shape(preset: Preset, cores: int) -> Shape:
    if preset is Preset.QUIET:
        few = max(1, cores // 4)
        return Shape(few, few, 60, False, 30)
    if preset is Preset.BALANCED:
        return Shape(max(1, cores // 2), max(1, math.ceil(cores * 3 / 4)), 100, False, 50)
    return Shape(max(1, cores), max(1, cores), 100, True, 75)


def cores_as_percent(count: int, cores: int) -> float:
    """Rounded up, because a core rounds the count down."""
    return min(100.0, math.ceil(10_000 * count / max(1, cores)) / 100)


def percent_as_cores(share: float, cores: int) -> int:
    return max(1, int(cores * share / 100 + 1e-6) if 0 < share < 100 else cores)


def name(preset: Preset) -> str:
    return {
        Preset.QUIET: QCoreApplication.translate("Presets", "Quiet"),
        Preset.BALANCED: QCoreApplication.translate("Presets", "Balanced"),
        Preset.FULL: QCoreApplication.translate("Presets", "Full power"),
    }[preset]


def describe(preset: Preset, cores: int) -> str:
    """What it means on a computer with this many cores."""
    its = shape(preset, cores)
    if its.time_pct < 100:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), {time} of the time", None, cores
        )
    elif its.in_use != its.away:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), and {away} while you are away", None, cores
        )
    elif its.gpu_in_use:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), even while you work", None, cores
        )
    else:
        text = QCoreApplication.translate("Presets", "{in_use} of %n core(s)", None, cores)
    return text.format(
        in_use=number(its.in_use), away=number(its.away), time=percent(its.time_pct / 100)
    )


def edits(preset: Preset, held: PrefsLayers) -> dict[str, float]:
    """The preferences that make up `preset`, of those that this core understands."""
    values = _values(preset, held.host.p_ncpus)
    if held.working.disk_min_free_gb <= Prefs().disk_min_free_gb:
        # A twentieth of the disk, but never so much that a crowded one has no room for work.
        spare = min(10 * GB, held.host.d_total / 20, held.host.d_free / 2)
        values["disk_min_free_gb"] = max(0.1, round(spare / GB, 1))
    return {tag: value for tag, value in values.items() if tag in held.sources}


def recognise(prefs: Prefs, held: PrefsLayers) -> Preset | None:
    """The preset that `prefs` amount to on this computer. None if they are the volunteer's own."""
    cores = held.host.p_ncpus

    def same(tag: str, wanted: float) -> bool:
        value = getattr(prefs, tag)
        if value is None or value < 0:
            value = getattr(prefs, tag.removeprefix("niu_"))
        if tag.endswith("max_ncpus_pct"):
            return percent_as_cores(value, cores) == percent_as_cores(wanted, cores)
        return bool(value == wanted)

    for preset in Preset:
        values = _values(preset, cores)
        known = values.keys() & held.sources
        if known and all(same(tag, values[tag]) for tag in known):
            return preset
    return None


def apply(core: Client, preset: Preset) -> None:
    change(core, edits(preset, read_layers(core)))


def in_force(core: Client) -> tuple[Preset | None, int]:
    """The preset in force, if any, and the computer's cores."""
    held = read_layers(core)
    return recognise(held.working, held), held.host.p_ncpus


def _values(preset: Preset, cores: int) -> dict[str, float]:
    its = shape(preset, cores)
    return {
        "run_if_user_active": True,
        "run_gpu_if_user_active": its.gpu_in_use,
        "max_ncpus_pct": cores_as_percent(its.in_use, cores),
        "niu_max_ncpus_pct": cores_as_percent(its.away, cores),
        "cpu_usage_limit": its.time_pct,
        "niu_cpu_usage_limit": its.time_pct,
        "ram_max_used_busy_pct": its.memory_pct,
    }
