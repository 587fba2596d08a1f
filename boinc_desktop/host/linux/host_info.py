"""The processor, the system and its platforms on Linux, in the stock client's spelling.

Servers match plan classes against these strings. BOINC's counterparts are
`client/hostinfo_unix.cpp` and `client/cs_platforms.cpp`.
"""

import os
import re
import shlex
import struct
from pathlib import Path

import psutil

from ..processor import Processor
from .procfs import ROOT, read_int, read_text

_X86_DETAILS = {"Family": "cpu family", "Model": "model", "Stepping": "stepping"}
_ARM_DETAILS = {
    "Impl": "CPU implementer",
    "Arch": "CPU architecture",
    "Variant": "CPU variant",
    "Part": "CPU part",
    "Rev": "CPU revision",
}
_I686 = "i686-pc-linux-gnu"
_ARMHF = "arm-unknown-linux-gnueabihf"
_TRIPLES = {
    "x86_64": "x86_64-pc-linux-gnu",
    "ppc64le": "powerpc64le-unknown-linux-gnu",
    "ppc64": "powerpc64-unknown-linux-gnu",
    **dict.fromkeys(("i386", "i486", "i586", "i686"), _I686),
    **dict.fromkeys(("armv6l", "armv7l", "armv8l"), _ARMHF),
}
# The 32-bit platform that a 64-bit system can also run, and the loader that it needs.
_SECONDARY = {
    "x86_64": (_I686, "lib/ld-linux.so.2"),
    "aarch64": (_ARMHF, "lib/ld-linux-armhf.so.3"),
}


def processor(root: Path = ROOT) -> Processor | None:
    """The processor, from /proc/cpuinfo. None if that does not describe it."""
    fields: dict[str, str] = {}
    for line in read_text(root / "proc/cpuinfo").splitlines():
        key, _, value = line.partition(":")
        fields.setdefault(key.strip(), value.strip())
    arm = "CPU implementer" in fields
    vendor = "ARM" if arm else fields.get("vendor_id")
    if not vendor:
        return None
    name = next((fields[k] for k in ("model name", "Processor", "Hardware") if k in fields), "")
    keys = _ARM_DETAILS if arm else _X86_DETAILS
    details = " ".join(f"{label} {fields[key]}" for label, key in keys.items() if key in fields)
    kilobytes = fields.get("cache size", "").partition(" ")[0]
    return Processor(
        vendor=vendor,
        model=f"{name} [{details}]".strip() if details else name,
        features=fields.get("Features" if arm else "flags", ""),
        cache=int(kilobytes) * 1024.0 if kilobytes.isdecimal() else -1.0,
        board=read_text(root / "proc/device-tree/model") or fields.get("Hardware", ""),
    )


def top_clock(root: Path = ROOT) -> float:
    """The highest clock rate in hertz, averaged over the cores; 0 if unknown."""
    limits = (root / "sys/devices/system/cpu").glob("cpu[0-9]*/cpufreq/cpuinfo_max_freq")
    rates = [kilohertz * 1e3 for limit in limits if (kilohertz := read_int(limit))]
    if not rates:
        found = re.findall(
            r"^cpu MHz\s*: (\d{1,9})", read_text(root / "proc/cpuinfo"), re.MULTILINE
        )
        rates = [int(megahertz) * 1e6 for megahertz in found]
    return sum(rates) / len(rates) if rates else 0.0


def usable_cpus() -> int:
    return len(os.sched_getaffinity(0))


def swap_size() -> float:
    return float(psutil.swap_memory().total)


def system(root: Path = ROOT) -> tuple[str, str]:
    """`os_name` and `os_version`."""
    release = _assignments(
        read_text(root / "etc/os-release") or read_text(root / "usr/lib/os-release")
    )
    # As lsb_release does: the ID, in the name's own capitals if that is all that they differ in.
    distributor, name = release.get("ID", "").capitalize(), release.get("NAME", "")
    if name.lower() == distributor.lower() or not distributor:
        distributor = name
    details = "|".join(filter(None, (os.uname().release, _libc())))
    description = release.get("PRETTY_NAME") or name
    return f"Linux {distributor}".strip(), f"{description} [{details}]".strip()


def _assignments(content: str) -> dict[str, str]:
    values = {}
    for line in content.splitlines():
        key, _, value = line.partition("=")
        try:
            values[key.strip()] = " ".join(shlex.split(value))
        except ValueError:
            continue
    return values


def _libc() -> str:
    try:
        return (os.confstr("CS_GNU_LIBC_VERSION") or "").replace("glibc", "libc")
    except (OSError, ValueError):
        return ""


def platforms(architecture: str = "", root: Path = ROOT) -> tuple[str, ...]:
    """The primary platform, then those whose programs also run here."""
    if not architecture:
        architecture = os.uname().machine
        if architecture == "aarch64" and struct.calcsize("P") == 4:
            architecture = "armv8l"  # a 32-bit system on a 64-bit kernel, as on many Raspberry Pis
    primary = _TRIPLES.get(architecture, f"{architecture}-unknown-linux-gnu")
    if architecture in _SECONDARY:
        secondary, loader = _SECONDARY[architecture]
        if _runs(root / loader):
            return primary, secondary
    return (primary,)


def _runs(loader: Path) -> bool:
    """Whether the 32-bit loader runs. A kernel or a processor may refuse an installed one."""
    try:
        pid = os.posix_spawn(
            loader,
            [str(loader), "--version"],
            {},
            file_actions=[(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)],
        )
    except OSError:
        return False
    return os.WIFEXITED(os.waitpid(pid, 0)[1])
