"""The parts of `host_info` that are known at once."""

import shutil
import socket
import time
from pathlib import Path

import psutil

from ..protocol.host import HostInfo
from .linux.description import platforms, processor, system, usable_cpus
from .processor import Processor

__all__ = ["describe", "platforms", "processor"]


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
        m_swap=_swap(),
        d_total=float(disk.total),
        d_free=float(disk.free),
        os_name=os_name,
        os_version=os_version,
        product_name=cpu.board,
    )


def _swap() -> float:
    return float(psutil.swap_memory().total)


def _address() -> str:
    """From the interfaces: looking up our own name could wait for a name server."""
    try:
        interfaces = psutil.net_if_addrs().values()
    except OSError:
        return ""
    found = [a.address for interface in interfaces for a in interface if a.family == socket.AF_INET]
    return min(found, key=lambda address: address.startswith("127."), default="")
