"""Accounts of time, traffic and disk space."""

from msgspec.structs import replace

from ...model.keys import ProjectId
from ...model.usage import Availability, DayTraffic, Durations
from ...policy.disk import disk_allowed, disk_shares, disk_used
from ...policy.hours import DAY, local_day
from ...policy.uptime import HEARTBEAT, settle
from ...protocol.host import NetStats
from ...protocol.scheduler import DiskUsage
from ..messages.adoption import Adopt
from ..messages.computer import BytesMoved
from ..messages.life import ClockJumped, Started
from ..state import State
from ..transaction import Stage, Tx, handler, planner
from . import clock

DAYS_KEPT = 366
_TELLING_BYTES = 10e6  # a transfer of this size moves the average speed half-way


def net_stats(state: State) -> NetStats:
    speeds = state.speeds.value
    return NetStats(bwup=speeds.up, bwdown=speeds.down)


def disk_usage(state: State, project: ProjectId) -> DiskUsage | None:
    """For a scheduler request. None before the disk is measured, or if it is to be withheld."""
    disk = state.readings.value.disk
    if disk is None or state.options.value.no_disk_usage:
        return None
    used = dict(disk.projects)
    room = max(0.0, disk_allowed(state.prefs.value, disk) - disk.own)
    shares = disk_shares(room, {each.id: each.share for each in state.projects}, used)
    # A server takes 0 for "not stated".
    return DiskUsage(disk_used(disk), used.get(project, 0.0), max(1.0, shares[project]))


@handler
def on_bytes(tx: Tx, event: BytesMoved) -> None:
    state = tx.state
    today = local_day(tx.now, state.setup.value.zone)
    if today not in state.traffic:
        _forget_other_days(tx)
    day = state.traffic.get(today) or DayTraffic(today)
    state.traffic.put(DayTraffic(today, day.up + event.up, day.down + event.down))
    if event.seconds > 0:
        way, moved = ("up", event.up) if event.up > event.down else ("down", event.down)
        old = getattr(state.speeds.value, way)
        weight = moved / (moved + _TELLING_BYTES) if old else 1.0
        state.speeds.amend(**{way: old + weight * (moved / event.seconds - old)})


def _forget_other_days(tx: Tx) -> None:
    """Those long past, and those that a wrong clock put in the future."""
    state = tx.state
    today = local_day(tx.now, state.setup.value.zone)
    kept = max(DAYS_KEPT, state.prefs.value.daily_xfer_period_days)
    for day in state.traffic:
        if not today - kept < day.day <= today + 1:
            state.traffic.discard(day.day)


@handler
def on_started(tx: Tx, event: Started) -> None:
    last_seen = tx.state.uptime.value.at
    if last_seen and not 0 <= tx.now - last_seen <= 2 * HEARTBEAT:
        clock.note_leap(tx, tx.now - last_seen)
    uptime = settle(tx.state.uptime.value, tx.now, running=False)
    first = min(uptime.first_started_at or tx.now, tx.now)
    tx.state.uptime.put(
        replace(
            uptime, first_started_at=first, session=Durations(), previous_session=uptime.session.on
        )
    )
    _forget_other_days(tx)


@handler
def on_adopt(tx: Tx, event: Adopt) -> None:
    """The stock client's averages say more than those of a core that has hardly run."""
    if event.stock and tx.state.uptime.value.total.on < DAY:
        stats = event.stock.globals.time_stats
        figures = (
            stats.on_frac,
            stats.active_frac,
            stats.gpu_active_frac,
            stats.active_frac,
        )
        tx.state.uptime.amend(fractions=Availability(*(min(1.0, max(0.01, f)) for f in figures)))


@handler
def on_clock_jump(tx: Tx, event: ClockJumped) -> None:
    tx.state.uptime.amend(at=tx.state.uptime.value.at + event.seconds)
    if event.seconds < 0:
        _forget_other_days(tx)


@planner(Stage.LAST, lambda s: (s.allowance, s.life))
def keep_time(tx: Tx) -> float:
    allowed, held = tx.state.allowance.value, tx.state.uptime.value
    computing, gpu, network = (
        not gate.blocked_by for gate in (allowed.computing, allowed.gpu, allowed.network)
    )
    changed = (computing, gpu, network) != (held.computing, held.gpu, held.network)
    if changed or tx.state.life.value.stopping or not held.at <= tx.now < held.at + HEARTBEAT:
        settled = settle(held, tx.now)
        tx.state.uptime.put(replace(settled, computing=computing, gpu=gpu, network=network))
    return tx.state.uptime.value.at + HEARTBEAT
