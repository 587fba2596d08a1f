"""The record that describes a processor, and py-cpuinfo as its source of last resort."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

MAX_FEATURES_LENGTH = 999  # servers from before March 2023 may lose a list of over 1,023 whole

# The instruction sets by which projects choose an app version, and what VirtualBox needs.
_SELECTED_ON = re.compile(
    r"(mmx|3dnow|s?sse|avx|amx|apx|fma|bmi|sha|asimd|sve|sme2|sme[fib]|vfp).*|pni|f16c|abm|adx"
    r"|popcnt|movbe|xop|tbm|gfni|v?aes|v?pclmulqdq|rdrand|rdseed|cmov|cx16|lm|lahf_lm|xsave"
    r"|neon|fp|atomics|crc32|i8mm|bf16|sme|vmx|svm|hypervisor"
)


class Processor(Struct, frozen=True):
    vendor: str = "unknown"
    model: str = "unknown"
    features: str = ""
    cache: float = -1.0  # bytes
    board: str = ""


def features_for_servers(features: str) -> str:
    """The list within `MAX_FEATURES_LENGTH`, in its own order.

    A longer one loses its last flags that are no instruction sets. Most of those tell of power
    management and of the kernel's own measures.
    """
    flags = features.split()
    spare = [flag for flag in flags if not _SELECTED_ON.fullmatch(flag)]
    while len(" ".join(flags)) > MAX_FEATURES_LENGTH:
        flags.remove(spare.pop() if spare else flags[-1])
    return " ".join(flags)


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
