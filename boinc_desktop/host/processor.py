"""The record that describes a processor, and py-cpuinfo as its source of last resort."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct


class Processor(Struct, frozen=True):
    vendor: str = "unknown"
    model: str = "unknown"
    features: str = ""
    cache: float = -1.0  # bytes
    board: str = ""


def ask_cpuinfo() -> Processor:
    """Ask py-cpuinfo. It takes over a second and can hang, so call it in a child process."""
    import cpuinfo  # type: ignore[import-untyped]

    return from_cpuinfo(cpuinfo.get_cpu_info())


def from_cpuinfo(info: Mapping[str, Any]) -> Processor:
    details = [
        f"{key.title()} {info[key]}" for key in ("family", "model", "stepping") if key in info
    ]
    name = info.get("brand_raw") or info.get("arch_string_raw") or "unknown"
    cache = info.get("l2_cache_size")
    return Processor(
        vendor=info.get("vendor_id_raw") or "unknown",
        model=f"{name} [{' '.join(details)}]" if details else name,
        features=" ".join(info.get("flags", ())),
        cache=float(cache) if isinstance(cache, int) else -1.0,
    )
