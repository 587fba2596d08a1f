"""The presets Quiet, Balanced and Full power.

A preset is not stored. It is a set of preference values, worked out from a computer's cores, and
it is in force whenever the preferences have those values. `apply` and `in_force` block on GUI RPC,
so call them through a link.
"""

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


class PresetLimits(Struct, frozen=True):
    """What a preset allows on one computer."""

    in_use: int  # cores, while the computer is in use
    away: int  # cores, while it is not
    time_pct: float  # of processor time
    gpu_in_use: bool
    memory_pct: float  # while in use


def limits(preset: Preset, cores: int) -> PresetLimits:
    if preset is Preset.QUIET:
        few = max(1, cores // 4)
        return PresetLimits(few, few, 60, False, 30)
    if preset is Preset.BALANCED:
        return PresetLimits(max(1, cores // 2), max(1, math.ceil(cores * 3 / 4)), 100, False, 50)
    return PresetLimits(max(1, cores), max(1, cores), 100, True, 75)


def cores_as_percent(count: int, cores: int) -> float:
    """The `max_ncpus_pct` that allows `count` cores. Rounded up, since the client rounds down."""
    return min(100.0, math.ceil(10_000 * count / max(1, cores)) / 100)


def percent_as_cores(share: float, cores: int) -> int:
    """The cores that a `max_ncpus_pct` of `share` allows, as `policy/limits.py` counts them."""
    return max(1, int(cores * share / 100 + 1e-6) if 0 < share < 100 else cores)


def name(preset: Preset) -> str:
    return {
        Preset.QUIET: QCoreApplication.translate("Presets", "Quiet"),
        Preset.BALANCED: QCoreApplication.translate("Presets", "Balanced"),
        Preset.FULL: QCoreApplication.translate("Presets", "Full power"),
    }[preset]


def describe(preset: Preset, cores: int) -> str:
    """What the preset allows on a computer with this many cores, in words."""
    allowed = limits(preset, cores)
    if allowed.time_pct < 100:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), {time} of the time", None, cores
        )
    elif allowed.in_use != allowed.away:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), and {away} while you are away", None, cores
        )
    elif allowed.gpu_in_use:
        text = QCoreApplication.translate(
            "Presets", "{in_use} of %n core(s), even while you work", None, cores
        )
    else:
        text = QCoreApplication.translate("Presets", "{in_use} of %n core(s)", None, cores)
    return text.format(
        in_use=number(allowed.in_use),
        away=number(allowed.away),
        time=percent(allowed.time_pct / 100),
    )


def edits(preset: Preset, layers: PrefsLayers) -> dict[str, float]:
    """The values to save for `preset`, less those that the core does not support.

    They also reserve some free disk space, unless the volunteer has already reserved more than
    the default. That reserve plays no part in `matching`.
    """
    values = _values(preset, layers.host.p_ncpus)
    if layers.working.disk_min_free_gb <= Prefs().disk_min_free_gb:
        # A twentieth of the disk, but never so much that a crowded one has no room for work.
        spare = min(10 * GB, layers.host.d_total / 20, layers.host.d_free / 2)
        values["disk_min_free_gb"] = max(0.1, round(spare / GB, 1))
    return {tag: value for tag, value in values.items() if tag in layers.sources}


def matching(prefs: Prefs, layers: PrefsLayers) -> Preset | None:
    """The preset that `prefs` amount to on this computer, if any."""
    cores = layers.host.p_ncpus

    def same(tag: str, wanted: float) -> bool:
        value = getattr(prefs, tag)
        if value is None or value < 0:
            value = getattr(prefs, tag.removeprefix("niu_"))
        if tag.endswith("max_ncpus_pct"):
            return percent_as_cores(value, cores) == percent_as_cores(wanted, cores)
        return bool(value == wanted)

    for preset in Preset:
        values = _values(preset, cores)
        known = values.keys() & layers.sources
        if known and all(same(tag, values[tag]) for tag in known):
            return preset
    return None


def apply(core: Client, preset: Preset) -> None:
    change(core, edits(preset, read_layers(core)))


def in_force(core: Client) -> tuple[Preset | None, int]:
    """The preset in force, if any, and the computer's cores."""
    layers = read_layers(core)
    return matching(layers.working, layers), layers.host.p_ncpus


def _values(preset: Preset, cores: int) -> dict[str, float]:
    allowed = limits(preset, cores)
    return {
        "run_if_user_active": True,
        "run_gpu_if_user_active": allowed.gpu_in_use,
        "max_ncpus_pct": cores_as_percent(allowed.in_use, cores),
        "niu_max_ncpus_pct": cores_as_percent(allowed.away, cores),
        "cpu_usage_limit": allowed.time_pct,
        "niu_cpu_usage_limit": allowed.time_pct,
        "ram_max_used_busy_pct": allowed.memory_pct,
    }
