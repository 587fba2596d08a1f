"""The processor, the system and its platforms, in the stock client's spelling.

GPU libraries. Metal is not probed.
"""

import contextlib
import ctypes
import functools
import os
from collections.abc import Mapping

import psutil

from ..probe import ProbeUnavailable, why_not_loaded
from ..processor import Processor
from .tools import output

_SPELLINGS = {"avx1.0": "avx", "sse3": "pni", "sse4.1": "sse4_1", "sse4.2": "sse4_2"}
_ARM_FEATURES = (
    *("arm64", "armv8_1_atomics", "armv8_2_fhm", "armv8_2_sha3", "armv8_2_sha512"),
    *("armv8_crc32", "floatingpoint", "neon", "neon_fp16", "neon_hpfp", "ucnormal_mem"),
)


def parse_sysctl(text: str) -> dict[str, str]:
    pairs = (line.partition(":") for line in text.splitlines())
    return {name: " ".join(value.split()) for name, colon, value in pairs if colon}


@functools.cache
def _facts() -> Mapping[str, str]:
    with contextlib.suppress(ProbeUnavailable):
        return parse_sysctl(output("/usr/sbin/sysctl", "hw", "machdep.cpu", check=False))
    return {}


def processor(facts: Mapping[str, str] | None = None) -> Processor | None:
    """None if sysctl does not describe it."""
    known = _facts() if facts is None else facts
    if not (name := known.get("machdep.cpu.brand_string")):
        return None
    board = known.get("hw.model", "")
    if known.get("hw.optional.arm64") == "1":
        present = [each for each in _ARM_FEATURES if known.get(f"hw.optional.{each}") == "1"]
        return Processor("Apple", name, " ".join(present), board=board)
    vendor, family, model, stepping, first, later = (
        known.get(f"machdep.cpu.{key}", "")
        for key in ("vendor", "family", "model", "stepping", "features", "leaf7_features")
    )
    features = " ".join(_SPELLINGS.get(each, each) for each in f"{first} {later}".lower().split())
    marks = f"x86 Family {family} Model {model} Stepping {stepping}"
    return Processor(vendor, f"{name} [{marks}]", features, board=board)


def system() -> tuple[str, str]:
    """`os_name` and `os_version`: the kernel's, such as Darwin 23.4.0."""
    return os.uname().sysname, os.uname().release


@functools.cache
def platforms() -> tuple[str, ...]:
    """The primary platform, then those whose programs also run here."""
    if _facts().get("hw.optional.arm64") != "1":
        return ("x86_64-apple-darwin",)
    try:
        output("/usr/bin/arch", "-x86_64", "/usr/bin/true")
    except ProbeUnavailable:  # Rosetta is not installed
        return ("arm64-apple-darwin",)
    return "arm64-apple-darwin", "x86_64-apple-darwin"


def top_clock() -> float:
    """In hertz; 0 if unknown, as on Apple's own processors."""
    return float(_facts().get("hw.cpufrequency_max", 0))


def usable_cpus() -> int:
    return os.cpu_count() or 1


def swap_size() -> float:
    return float(psutil.swap_memory().total)


CUDA = "libcuda.dylib"
OPENCL = "/System/Library/Frameworks/OpenCL.framework/OpenCL"


def open_library(name: str) -> ctypes.CDLL:
    if name != OPENCL:
        raise ProbeUnavailable(
            f"{name} is not installed"
        )  # NVIDIA's last driver was for macOS 10.13
    try:
        return ctypes.CDLL(name)
    except OSError as error:
        raise ProbeUnavailable(why_not_loaded(error)) from error


def any_present() -> bool:
    return True


def device_files(kind: str) -> tuple[str, ...]:
    """GPUs have no files here. Naming any device opens them all in the sandbox's profile."""
    return ("IOKit",)
