"""The host that a scheduler request comes from: what it offers, and which row of `hosts` it is."""

import hashlib
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from boinc_desktop.protocol.host import Coproc, HostInfo
from boinc_desktop.protocol.scheduler import DiskUsage, SchedulerRequest
from boinc_desktop.protocol.xml_reader import printable

from ..db import database

CPU = "CPU"

_MAX_CPUS = 4096
_MAX_PLATFORMS = 32
_MAX_TEXT = 200
_FLOPS_RANGE = (1e7, 1e11)  # outside it, a benchmark has gone wrong
_GB = 1 << 30
_SYSTEMS = ("linux", "windows", "darwin", "freebsd", "android")
_ARCHITECTURES = {"x86": "x86", "i686": "x86", "arm": "arm", "aarch64": "arm"}


@dataclass(frozen=True, slots=True)
class Host:
    """A volunteer's computer, as its request describes it. A plan class takes one."""

    platforms: tuple[str, ...]  # the preferred one first
    info: HostInfo
    gpus: Mapping[str, Coproc]  # by "NVIDIA", "ATI", "intel_gpu", "apple_gpu" or another type
    cpus: int  # that the volunteer allows
    flops: float  # of one CPU
    memory: float  # bytes that the volunteer allows
    disk: float  # likewise, and still free
    client_version: int  # 72005 is 7.20.5
    client_brand: str = ""  # such as "BOINC Desktop 0.1.0"


class Caller(NamedTuple):
    """Who sent a request."""

    user_id: int
    host_id: int
    computer: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Usage:
    """What an app version would use of a host. A plan class returns one, or None to refuse."""

    peak_flops: float
    cpus: float = 1.0
    gpu: str = ""  # a key of `Host.gpus`
    gpus: float = 1.0  # how many, if `gpu` is given; may be a fraction
    gpu_memory: float = 0.0
    memory: float = 0.0  # in place of the job's bound
    command_line: str = ""

    @property
    def resource(self) -> str:
        return self.gpu or CPU

    @property
    def devices(self) -> float:
        return self.gpus if self.gpu else self.cpus


def describe(request: SchedulerRequest) -> Host:
    """Read a request's host, with the volunteer's preferences applied to its resources."""
    info, prefs = request.host_info, request.working_global_preferences.global_preferences
    slowest, fastest = _FLOPS_RANGE
    coprocs = request.coprocs or info.coprocs
    used = (request.disk_usage or DiskUsage()).d_boinc_used_total
    disk = [info.d_free - prefs.disk_min_free_gb * _GB]
    if prefs.disk_max_used_gb > 0:
        disk.append(prefs.disk_max_used_gb * _GB - used)
    if info.d_total > 0:
        disk.append(info.d_total * _fraction(prefs.disk_max_used_pct) - used)
    memory = max(_fraction(prefs.ram_max_used_busy_pct), _fraction(prefs.ram_max_used_idle_pct))
    others = (other.name for other in request.alt_platforms[:_MAX_PLATFORMS])
    return Host(
        platforms=(request.platform_name, *others),
        info=info,
        gpus=coprocs.by_type() if coprocs else {},
        cpus=min(max(int(info.p_ncpus * _fraction(prefs.max_ncpus_pct)), 1), _MAX_CPUS),
        flops=info.p_fpops if slowest <= info.p_fpops <= fastest else 1e9,
        memory=info.m_nbytes * memory if info.m_nbytes > 0 else math.inf,
        disk=min(disk),
        client_version=request.core_client_major_version * 10000
        + request.core_client_minor_version * 100
        + request.core_client_release,
        client_brand=request.client_brand,
    )


def _fraction(percent: float) -> float:
    """A percentage preference as a fraction. 0 means no limit."""
    return percent / 100 if 0 < percent < 100 else 1.0


def redundancy_class(host: Host, level: str) -> str | None:
    """The host's homogeneous redundancy class, whose members round alike (`sched/hr.cpp`).

    It is "" if `level` uses no classes, and None if the host fits none.
    """
    if level not in ("coarse", "fine"):
        return ""
    described = f"{host.info.os_name} {host.platforms[0]}".lower()
    system = next((name for name in reversed(_SYSTEMS) if name in described), None)
    cpu = next((kind for mark, kind in _ARCHITECTURES.items() if mark in host.platforms[0]), None)
    if level == "fine" and cpu == "x86":
        vendor = host.info.p_vendor.lower()
        cpu = next((maker for maker in ("intel", "amd") if maker in vendor), None)
    return f"{system} {cpu}" if system and cpu else None


def computer_of(host: Host, address: str | None) -> str | None:
    """What all clients on one computer share, whatever their accounts. None without an address.

    The host CPID will not do, since each data directory has its own. Nor will the address alone,
    since a whole lab may be behind one.
    """
    if address is None:
        return None
    traits = ascii((address, host.info.domain_name.lower(), host.info.m_nbytes))
    return hashlib.sha256(traits.encode()).hexdigest()[:16]


def identify(
    db: Connection,
    user_id: int,
    request: SchedulerRequest,
    host: Host,
    computer: str | None,
    now: float,
) -> int:
    """Find or make the host's row, bring it up to date, and return its id."""
    cpid = printable(host.info.host_cpid[:_MAX_TEXT])
    platform = printable(request.platform_name[:_MAX_TEXT])
    name = printable(host.info.domain_name[:_MAX_TEXT])
    values = (name, computer, cpid, platform, host.cpus, host.flops, now)
    update = (
        "UPDATE hosts SET name = ?, computer = ?, cpid = ?, platform = ?, cpus = ?, flops = ?,"
        " seen_at = ?, rpc_seqno = ? WHERE id = ? AND user_id = ?"
    )
    if request.hostid:
        # An rpc_seqno that went back means a copied data directory, and so another computer.
        own = (request.rpc_seqno, request.hostid, user_id, request.rpc_seqno)
        if database.run(db, f"{update} AND rpc_seqno <= ?", *values, *own).rowcount:
            return request.hostid
    elif cpid:
        query = "SELECT min(id) FROM hosts WHERE user_id = ? AND cpid = ?"
        if known := database.value(db, query, user_id, cpid):
            database.run(db, update, *values, 0, known, user_id)  # told its id, it counts from 0
            return int(known)
    insert = (
        "INSERT INTO hosts (name, computer, cpid, platform, cpus, flops, seen_at, user_id,"
        " created_at, rpc_seqno, total_credit, average_credit, credited_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0) RETURNING id"
    )
    return int(database.value(db, insert, *values, user_id, now))
