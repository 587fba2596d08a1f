"""The part of this computer that an app is shown, at either level of the sandbox."""

import contextlib
import glob
import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..runner_protocol import StartApp

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
APP_USER = "boinc-desktop-app"

_FROZEN: bool = getattr(sys, "frozen", False)
_SYSTEM = (
    "/usr /bin /sbin /lib /lib32 /lib64 /libx32 /nix/store "
    "/etc/alternatives /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d /etc/localtime "
    "/etc/timezone /etc/os-release /etc/fonts /etc/java* /etc/python3* /etc/ssl/openssl.cnf "
    "/etc/crypto-policies /etc/services /etc/protocols "
    "/sys/devices/system/cpu /sys/devices/system/node /sys/kernel/mm/transparent_hugepage"
)
_CVMFS = "/cvmfs /etc/cvmfs"  # where LHC@home's native apps find their software
_GPU_DRIVERS = (
    "/etc/OpenCL /etc/vulkan /etc/nvidia /opt/rocm* /opt/amdgpu* /opt/intel /opt/cuda "
    "/run/opengl-driver* /gnu/store"
)
_FOR_NETWORK = (
    "/etc/resolv.conf /etc/hosts /etc/host.conf /etc/gai.conf "
    "/etc/ssl/certs /etc/ssl/cert.pem /etc/ssl/ca-bundle.pem /etc/ca-certificates "
    "/etc/pki/tls/certs /etc/pki/tls/cert.pem /etc/pki/ca-trust"
)
_FOR_CONTAINERS = "/etc/apptainer /etc/singularity"
# A driver's variable never shows one of these whole, nor a directory above one.
_PRIVATE = ("/home", "/root", "/etc", "/tmp", "/var/tmp", "/run", "/dev", "/proc", "/media", "/mnt")


def readable(request: StartApp) -> list[str]:
    """The paths outside the data directory that a task may read, as far as they exist here."""
    whole_sys = bool(request.devices) or request.containers
    optional = {
        "/sys": whole_sys,
        _FOR_NETWORK: request.network,
        _FOR_CONTAINERS: request.containers,
    }
    groups = (_SYSTEM, _CVMFS, _GPU_DRIVERS, *(group for group, shown in optional.items() if shown))
    found = [path for pattern in " ".join(groups).split() for path in glob.glob(pattern)]
    found = [p for p in found if os.path.exists(p) and not (whole_sys and p.startswith("/sys/"))]
    further = [] if request.drivers is None else _driver_paths(request.drivers)
    further += map(str, own_program() if request.probe else ())
    for path in sorted(set(further)):
        if os.path.exists(path) and not any(is_within(path, shown) for shown in found):
            found.append(path)
    return found


def _driver_paths(variables: Mapping[str, str]) -> list[str]:
    """What drivers' variables name, and the directories of the OpenCL drivers that are listed."""
    named = [part for value in variables.values() for part in value.split(":")]
    for place in ("/etc/OpenCL/vendors", *(part for part in named if part.startswith("/"))):
        listings = [place] if place.endswith(".icd") else glob.glob(f"{glob.escape(place)}/*.icd")
        for listing in listings:
            with contextlib.suppress(OSError):
                named.append(os.path.dirname(os.fsdecode(Path(listing).read_bytes().strip())))
    private = (*_PRIVATE, os.path.realpath(os.path.expanduser("~")))
    return [
        os.path.normpath(path)
        for path in named
        if path.startswith("/") and not any(is_within(p, os.path.realpath(path)) for p in private)
    ]


def own_program() -> list[Path]:
    """The directories that our own program needs, for a probe to run in a sandbox."""
    program = Path(sys.executable)
    if _FROZEN:
        return [program.resolve().parent]
    places = (program.parents[1], Path(sys.base_prefix), Path(__file__).parents[3])
    return [place for place in places if place.name]


def is_within(path: str, directory: str) -> bool:
    return f"{path}/".startswith(f"{directory.rstrip('/')}/")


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
