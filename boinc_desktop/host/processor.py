"""A processor's description, and py-cpuinfo's for when the system offers none."""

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
    """Takes over a second and has been seen to hang, so it belongs in a child process."""
    import cpuinfo  # type: ignore[import-untyped]

    return from_cpuinfo(cpuinfo.get_cpu_info())


def from_cpuinfo(info: Mapping[str, Any]) -> Processor:
    marks = [f"{key.title()} {info[key]}" for key in ("family", "model", "stepping") if key in info]
    name = info.get("brand_raw") or info.get("arch_string_raw") or "unknown"
    cache = info.get("l2_cache_size")
    return Processor(
        vendor=info.get("vendor_id_raw") or "unknown",
        model=f"{name} [{' '.join(marks)}]" if marks else name,
        features=" ".join(info.get("flags", ())),
        cache=float(cache) if isinstance(cache, int) else -1.0,
    )
