"""The part of this computer that an app is shown, at either level of the sandbox."""

import glob
import os
import sys
from collections.abc import Iterable
from pathlib import Path

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
APP_USER = "boinc-desktop-app"

_FROZEN: bool = getattr(sys, "frozen", False)
_SYSTEM = (
    "/usr /bin /sbin /lib /lib32 /lib64 /libx32 /nix/store "
    "/etc/alternatives /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d /etc/localtime "
    "/etc/timezone /etc/os-release /etc/fonts /etc/java* /etc/python3* /etc/ssl/openssl.cnf "
    "/etc/services /etc/protocols "
    "/sys/devices/system/cpu /sys/devices/system/node /sys/kernel/mm/transparent_hugepage"
)
_FOR_GPUS = "/sys /etc/OpenCL /etc/vulkan /etc/nvidia /opt/rocm* /opt/amdgpu* /opt/intel /opt/cuda"
_FOR_NETWORK = (
    "/etc/resolv.conf /etc/hosts /etc/host.conf /etc/gai.conf "
    "/etc/ssl/certs /etc/pki/tls/certs /etc/pki/ca-trust /etc/ca-certificates"
)


def readable(gpu: bool, network: bool) -> list[str]:
    """The system's paths that an app may read, as far as they exist here."""
    patterns = f"{_SYSTEM} {_FOR_GPUS if gpu else ''} {_FOR_NETWORK if network else ''}".split()
    found = (path for pattern in patterns for path in glob.glob(pattern))
    return [p for p in found if os.path.exists(p) and not (gpu and p.startswith("/sys/"))]


def with_siblings(devices: Iterable[str]) -> list[str]:
    """These device files, and those of the other GPUs of the same kind.

    Drivers number only the devices that they can open. With some hidden, the number that an app is
    told would name another GPU, or none.
    """
    shown = set(devices)
    for device in tuple(shown):
        if os.path.basename(stem := device.rstrip("0123456789")) in ("nvidia", "renderD"):
            shown.update(glob.glob(f"{glob.escape(stem)}[0-9]*"))
    return sorted(shown)


def find_program(name: str, path: str = SYSTEM_PATH) -> str | None:
    places = (f"{directory}/{name}" for directory in path.split(":") if directory.startswith("/"))
    return next((place for place in places if os.access(place, os.X_OK)), None)


def lent_python() -> list[Path]:
    """Our own interpreter's `bin` and `lib`, on a system that has no Python for apps."""
    prefix = Path(sys.executable).parent if _FROZEN else Path(sys.base_prefix)
    prefix = prefix.resolve()
    if find_program("python3") or not os.access(prefix / "bin/python3", os.X_OK):
        return []
    return [prefix / "bin", prefix / "lib"]


def environment(project: str, home: str, temporary: str, python: str | None) -> dict[str, str]:
    """An app's environment variables. `python` is the prefix of a lent interpreter, if any."""
    libraries = f"../../projects/{project}:.:../.."  # as the stock client sets it
    if python and not _FROZEN:  # a bundled one has an RPATH, so other programs avoid its libraries
        libraries += f":{python}/lib"
    return {
        "PATH": SYSTEM_PATH + (f":{python}/bin" if python else ""),
        "LD_LIBRARY_PATH": libraries,
        "HOME": home,
        "TMPDIR": temporary,
        "USER": APP_USER,
        "LOGNAME": APP_USER,
    }


def passwd_entry(uid: int, gid: int) -> str:
    return f"{APP_USER}:x:{uid}:{gid}:BOINC app:/tmp:/bin/sh\n"
