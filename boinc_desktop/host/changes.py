"""Keeps noise from the engine, which replans on every change of its readings."""

from typing import Any

from msgspec.structs import replace

from ..model.machine import DiskUse, Readings

_MB = 2**20
_STEPS = {
    "battery_percent": 0.5,
    "cpu_temperature": 0.5,
    "gpu_temperature": 0.5,
    "other_load": 0.01,
}


def steadied(old: Readings, new: Readings, input_step: float) -> Readings:
    """`new`, but with the old value wherever the difference means nothing."""
    steps = _STEPS | {"last_input_at": input_step}
    steps["memory_available"] = max(16 * _MB, 0.05 * (old.memory_available or 0))
    kept: dict[str, Any] = {}
    for name, step in steps.items():
        before, after = getattr(old, name), getattr(new, name)
        if before is not None and after is not None and abs(after - before) < step:
            kept[name] = before
    if old.disk and new.disk and _alike(old.disk, new.disk):
        kept["disk"] = old.disk
    return replace(new, **kept)


def _alike(old: DiskUse, new: DiskUse) -> bool:
    before, after = dict(old.projects), dict(new.projects)
    return (
        old.total == new.total
        and abs(new.free - old.free) <= min(0.01 * old.free, 64 * _MB)
        and abs(new.own - old.own) < _MB
        and before.keys() == after.keys()
        and all(abs(after[name] - used) <= 0.01 * used for name, used in before.items())
    )
