"""Describes the system, its platforms and its processor, and finds the GPU drivers' libraries.

The strings are spelled as in BOINC's `client/hostinfo_win.cpp`, because servers match plan classes
against them.

WSL distributions are not reported: a task in one would be outside the sandbox, and a service has
none. So projects send no WSL, Docker or Podman apps to Windows. GPU libraries are loaded only from
System32.
"""

import ctypes
import os
import struct
from ctypes import byref
from ctypes.wintypes import BOOL, DWORD, HANDLE, LONG, LPVOID, WORD
from pathlib import Path

from msgspec import Struct

from ..probe import ProbeUnavailable, why_not_loaded
from ..processor import Processor
from . import api, cpuid

CUDA = "nvcuda.dll"
OPENCL = "OpenCL.dll"

_CPU_KEY = r"HARDWARE\DESCRIPTION\System\CentralProcessor\0"
_MACHINES = {0x014C: "x86", 0x8664: "x64", 0xAA64: "ARM64"}
_ALL_PROCESSOR_GROUPS = 0xFFFF
_VER_NT_WORKSTATION = 1
_WINDOWS_11 = 22000  # its first build
_SERVERS = ((26100, "2025"), (25398, "23H2"), (20348, "2022"), (17623, "2019"), (0, "2016"))
_EDITIONS = {  # PRODUCT_* of winnt.h
    0x04: "Enterprise",
    0x07: "Standard",
    0x08: "Datacenter",
    0x0C: "Datacenter (core installation)",
    0x0D: "Standard (core installation)",
    0x1B: "Enterprise N",
    0x30: "Professional",
    0x31: "Professional N",
    0x48: "Enterprise (Evaluation)",
    0x4F: "Standard (Evaluation)",
    0x50: "Datacenter (Evaluation)",
    0x62: "Core N",
    0x63: "Core",
    0x64: "Core",
    0x65: "Core",
    0x79: "Education",
    0x7A: "Education N",
    0x7D: "Enterprise LTSB",
    0x7E: "Enterprise LTSB N",
    0xA1: "Pro for Workstations",
    0xA2: "Pro for Workstations N",
    0xBC: "IoT Enterprise",
    0xBF: "IoT Enterprise LTSC",
}
_ARM_FEATURES = {  # PF_ARM_* of winnt.h
    18: "vfp32",
    19: "neon",
    24: "divide",
    25: "64lsatomic",
    26: "excache",
    27: "fmac",
    29: "v8",
    30: "crypto",
    31: "crc32",
    34: "atomic",
}
_VERSION_INFO = struct.Struct("<5I256x3H2B")  # OSVERSIONINFOEXW
_MEMORY_STATUS = struct.Struct("<2I7Q")  # MEMORYSTATUSEX


class Release(Struct, frozen=True):
    major: int
    minor: int
    build: int
    server: bool
    product: int
    machine: str  # the computer's, even if this program is emulated


def this_release() -> Release:
    """This Windows, by RtlGetVersion. GetVersionEx would answer by the program's manifest."""
    info = ctypes.create_string_buffer(struct.pack("<I", _VERSION_INFO.size), _VERSION_INFO.size)
    api.function("ntdll.RtlGetVersion", LONG, LPVOID)(info)
    _, major, minor, build, *_, kind, _ = _VERSION_INFO.unpack(info.raw)
    product, emulated, native = DWORD(), WORD(), WORD()
    get_product = api.function("kernel32.GetProductInfo", BOOL, *[DWORD] * 4, LPVOID)
    get_product(major, minor, 0, 0, byref(product))
    get_machine = api.function("kernel32.IsWow64Process2", BOOL, HANDLE, LPVOID, LPVOID)
    get_machine(api.CURRENT_PROCESS, byref(emulated), byref(native))
    machine = _MACHINES.get(native.value, "x64")
    return Release(major, minor, build, kind != _VER_NT_WORKSTATION, product.value, machine)


def system(release: Release | None = None) -> tuple[str, str]:
    """`os_name` and `os_version`."""
    release = release or this_release()
    if release.server:
        name = "Server " + next(year for build, year in _SERVERS if release.build >= build)
    else:
        name = "11" if release.build >= _WINDOWS_11 else "10"
    edition = f"{_EDITIONS.get(release.product, '')} {release.machine} Edition".lstrip()
    numbers = f"{release.major:02}.{release.minor:02}.{release.build:04}.00"
    return f"Microsoft Windows {name}", f"{edition}, ({numbers})"


def platforms(release: Release | None = None) -> tuple[str, ...]:
    """The primary platform, then those whose programs also run here."""
    release = release or this_release()
    if release.machine == "ARM64":
        emulated = ("windows_x86_64",) if release.build >= _WINDOWS_11 else ()
        return "windows_arm64", "windows_intelx86", *emulated
    return (
        ("windows_x86_64", "windows_intelx86")
        if release.machine == "x64"
        else ("windows_intelx86",)
    )


def processor() -> Processor | None:
    """The processor, or None if it cannot be asked."""
    if this_release().machine == "ARM64":
        return _arm_processor()
    try:
        return cpuid.processor() if struct.calcsize("P") == 8 else None
    except ProbeUnavailable:  # a policy may forbid code that is made at run time
        return None


def _arm_processor() -> Processor:
    vendor, name, identifier = (
        " ".join(api.reg_string(api.HKLM, _CPU_KEY, value).split())
        for value in ("VendorIdentifier", "ProcessorNameString", "Identifier")
    )
    present = api.function("kernel32.IsProcessorFeaturePresent", BOOL, DWORD)
    features = " ".join(feature for number, feature in _ARM_FEATURES.items() if present(number))
    return Processor(vendor or "ARM", f"{name} [{identifier}]", features)


def max_clock_rate() -> float:
    """The clock rate in hertz, or 0 if unknown. Windows knows only the nominal one."""
    megahertz = api.reg_value(api.HKLM, _CPU_KEY, "~MHz")
    return megahertz * 1e6 if isinstance(megahertz, int) else 0.0


def usable_cpus() -> int:
    return (
        int(api.function("kernel32.GetActiveProcessorCount", DWORD, WORD)(_ALL_PROCESSOR_GROUPS))
        or 1
    )


def swap_size() -> float:
    """The commit limit, memory included, as the stock client has it."""
    size = _MEMORY_STATUS.size
    status = ctypes.create_string_buffer(struct.pack("<I", size), size)
    api.function("kernel32.GlobalMemoryStatusEx", BOOL, LPVOID)(status)
    return float(_MEMORY_STATUS.unpack(status.raw)[4])


# GPU libraries


def open_library(name: str) -> ctypes.CDLL:
    if not _installed(name):
        raise ProbeUnavailable(f"{name} is not installed")
    try:
        library: ctypes.CDLL = api.library(name)
    except OSError as error:
        raise ProbeUnavailable(f"{name} did not load: {why_not_loaded(error)}") from error
    return library


def any_present() -> bool:
    """Whether a graphics driver has installed either library."""
    return _installed(CUDA) or _installed(OPENCL)


def device_files(kind: str) -> tuple[str, ...]:
    """The GPU's device files, of which Windows has none."""
    return ()


def _installed(name: str) -> bool:
    return Path(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32", name).exists()
