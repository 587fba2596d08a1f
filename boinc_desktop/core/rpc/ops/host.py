"""Operations on the computer's description and its probes."""

from ....engine.messages import Refusal
from ....engine.subjects.computer import host_info
from ....protocol.codec import build, emit
from ....protocol.host import (
    DeviceStatus,
    DiskUsageSummary,
    HostInfo,
    IdleReport,
    Probes,
    ProjectDiskUsage,
)
from ....protocol.markup import Element
from ...drivers.host import HostDriver
from ..call import SUCCESS, Call, operation

LONGEST_NAME = 255  # what servers and stock tools keep


@operation(public=True)
async def get_host_info(call: Call) -> str:
    return emit(host_info(call.context.state))


@operation(public=True)
async def get_disk_usage(call: Call) -> str:
    try:
        disk = await call.context.driver(HostDriver).watcher.measure_disk()
    except OSError as error:
        raise Refusal(f"Cannot measure the data directory: {error.strerror}") from error
    state = call.context.state
    used = dict(disk.projects)
    projects = tuple(ProjectDiskUsage(p.url, used.get(p.id, 0.0)) for p in state.projects)
    allowed = state.allowance.value.disk
    if allowed is None:
        allowed = disk.free + disk.own + sum(used.values())
    return emit(DiskUsageSummary(projects, disk.total, disk.free, disk.own, allowed))


@operation()
async def run_benchmarks(call: Call) -> str:
    call.context.driver(HostDriver).run_benchmark()
    return SUCCESS


@operation()
async def reset_host_info(call: Call) -> str:
    call.context.driver(HostDriver).reset()
    return SUCCESS


@operation()
async def set_host_info(call: Call) -> str:
    given = build(HostInfo, _part(call, "host_info"), [])
    _check_names(given.product_name, given.domain_name, given.os_name, given.os_version)
    call.context.driver(HostDriver).rename(given)
    return SUCCESS


@operation()
async def report_device_status(call: Call) -> str:
    status = build(DeviceStatus, _part(call, "device_status"), [])
    _check_names(status.device_name)
    if not 0 <= (status.battery_charge_pct or 0) <= 100:
        raise Refusal("battery_charge_pct must be from 0 to 100")
    driver = call.context.driver(HostDriver)
    driver.watcher.note_device(status)
    driver.rename(HostInfo(domain_name=status.device_name))
    return SUCCESS


@operation()
async def bd_report_idle(call: Call) -> str:
    report = build(IdleReport, call.request)
    _check_names(report.source)
    if not 0 <= report.idle_seconds <= 1e9:
        raise Refusal("idle_seconds must be from 0 to 1e9")
    call.context.driver(HostDriver).watcher.note_idle(report)
    return SUCCESS


@operation()
async def bd_get_probes(call: Call) -> str:
    return emit(Probes(tuple(await call.context.driver(HostDriver).report())))


def _part(call: Call, tag: str) -> Element:
    element = next(call.request.descend(tag), None)
    if element is None:
        raise Refusal(f"Missing {tag}")
    return element


def _check_names(*names: str) -> None:
    if any(len(name.encode()) > LONGEST_NAME or not name.isprintable() for name in names):
        raise Refusal(f"A name must be one line of at most {LONGEST_NAME} bytes")
