"""The parts of `host_info` that are known at once.

VirtualBox and container programs, which some projects' apps need.
"""

import os
import re
import shutil
import socket
import sys
import time
from collections.abc import Mapping
from pathlib import Path

import psutil
from msgspec.structs import replace

from ..protocol.config import Options
from ..protocol.host import HostInfo
from . import probe_process
from .probe import ProbeUnavailable
from .processor import Processor

if sys.platform == "win32":
    from .windows.host_info import platforms, processor, swap_size, system, top_clock, usable_cpus
elif sys.platform == "darwin":
    from .macos.host_info import platforms, processor, swap_size, system, top_clock, usable_cpus
else:
    from .linux.host_info import platforms, processor, swap_size, system, top_clock, usable_cpus

__all__ = ["describe", "platforms", "presented", "processor", "top_clock"]


def describe(cpu: Processor, data_dir: Path) -> HostInfo:
    os_name, os_version = system()
    disk = shutil.disk_usage(data_dir)
    return HostInfo(
        timezone=time.localtime().tm_gmtoff,
        domain_name=socket.gethostname(),
        ip_addr=_address(),
        p_ncpus=usable_cpus(),
        p_vendor=cpu.vendor,
        p_model=cpu.model,
        p_features=cpu.features,
        m_nbytes=float(psutil.virtual_memory().total),
        m_cache=cpu.cache,
        m_swap=swap_size(),
        d_total=float(disk.total),
        d_free=float(disk.free),
        os_name=os_name,
        os_version=os_version,
        product_name=cpu.board,
    )


def presented(
    info: HostInfo, given: HostInfo, versions: Mapping[str, str], options: Options
) -> HostInfo:
    """With the names that a GUI has `given`, and the programs that the options allow."""
    podman = "" if options.dont_use_podman else versions.get("podman", "")
    docker = "" if options.dont_use_docker else versions.get("docker", "")
    return replace(
        info,
        domain_name=options.device_name or given.domain_name or info.domain_name,
        product_name=given.product_name or info.product_name,
        os_name=given.os_name or info.os_name,
        # Plan classes read the kernel's and the C library's versions from ours, so it stays.
        os_version=info.os_version + (f" ({given.os_version})" if given.os_version else ""),
        virtualbox_version="" if options.dont_use_vbox else versions.get("VBoxManage", ""),
        docker_version=podman or docker,
        docker_type=2 if podman else 1 if docker else None,
    )


def _address() -> str:
    """From the interfaces: looking up our own name could wait for a name server."""
    try:
        interfaces = psutil.net_if_addrs().values()
    except OSError:
        return ""
    found = [a.address for interface in interfaces for a in interface if a.family == socket.AF_INET]
    return min(found, key=lambda address: address.startswith("127."), default="")


_TIMEOUT = 10.0
_VERSIONS = {
    "VBoxManage": r"^(\d+\.\d+\.\d+\S*)",  # warnings about its kernel module may come first
    "podman": r"^podman version ([^\s,]+)",
    "docker": r"^Docker version ([^\s,]+)",  # not Podman under Docker's name
}
PROGRAMS = tuple(_VERSIONS)


def _places() -> str | None:
    """VirtualBox's Windows installer leaves PATH alone, and sets a variable of its own."""
    if sys.platform != "win32":
        return None
    return os.pathsep.join(filter(None, map(os.environ.get, ("PATH", "VBOX_MSI_INSTALL_PATH"))))


async def version(program: str) -> str:
    path = shutil.which(program, path=_places())
    if not path:
        raise ProbeUnavailable("it is not installed")
    output = await probe_process.run([path, "--version"], _TIMEOUT)
    found = re.search(_VERSIONS[program], output.decode(errors="replace"), re.MULTILINE)
    if not found:
        raise ProbeUnavailable(f"{path} does not state its version")
    return found[1][:100]
