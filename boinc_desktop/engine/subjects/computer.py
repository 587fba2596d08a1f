"""What probes say of this computer, and the allowance that follows from that and the settings."""

from msgspec.structs import replace

from ...model.host import Gate, Restraint, Steady
from ...model.launch import Level
from ...model.usage import Availability
from ...policy.allowance import allowance, next_change, restrain
from ...policy.gates import Situation
from ...policy.uptime import settle
from ...protocol.host import HostInfo, TimeStats
from ..messages.computer import (
    HostSampled,
    IsolationProbed,
    MachineProbed,
    SetThrottle,
    SetUnconfinedConsent,
)
from ..messages.life import ClockJumped, NoticeCleared, NoticeRaised
from ..state import State
from ..transaction import Stage, Tx, handler, planner


def host_info(state: State) -> HostInfo:
    """The probed computer as the options present it."""
    info = state.machine.value.info
    cpus = state.options.value.ncpus
    cpid = state.identity.value.host_cpid
    return replace(info, host_cpid=cpid, p_ncpus=cpus if cpus > 0 else info.p_ncpus)


def availability(state: State, now: float) -> Availability:
    return settle(state.uptime.value, now).fractions


def time_stats(state: State, now: float) -> TimeStats:
    uptime = settle(state.uptime.value, now)
    return TimeStats(
        on_frac=uptime.fractions.on,
        cpu_and_network_available_frac=uptime.fractions.cpu_and_network,
        active_frac=uptime.fractions.active,
        gpu_active_frac=uptime.fractions.gpu_active,
        client_start_time=state.life.value.started_at,
        total_start_time=uptime.first_started_at,
        total_duration=uptime.total.on,
        total_active_duration=uptime.total.active,
        total_gpu_active_duration=uptime.total.gpu_active,
        now=now,
        previous_uptime=uptime.previous_session,
        session_active_duration=uptime.session.active,
        session_gpu_active_duration=uptime.session.gpu_active,
    )


def needs_consent(state: State) -> bool:
    return state.isolation.value.level is Level.NONE and not state.modes.value.run_unconfined


@handler
def on_machine(tx: Tx, event: MachineProbed) -> None:
    tx.state.machine.put(event.machine)


@handler
def on_sample(tx: Tx, event: HostSampled) -> None:
    tx.state.readings.put(event.readings)


@handler
def on_isolation(tx: Tx, event: IsolationProbed) -> None:
    tx.state.isolation.put(event.isolation)
    tx.log(f"Sandbox: {event.isolation.detail}")
    _ask_for_consent(tx)


@handler
def on_consent(tx: Tx, event: SetUnconfinedConsent) -> None:
    tx.state.modes.amend(run_unconfined=event.given)
    _ask_for_consent(tx)


def _ask_for_consent(tx: Tx) -> None:
    if needs_consent(tx.state):
        text = "Tasks wait, because this computer has no sandbox to keep them from your files. "
        tx.announce(NoticeRaised("no-sandbox", text + tx.state.isolation.value.detail))
    else:
        tx.announce(NoticeCleared("no-sandbox"))


@handler
def on_clock_jump(tx: Tx, event: ClockJumped) -> None:
    state, seconds = tx.state, event.seconds
    if (last := state.readings.value.last_input_at) is not None:
        state.readings.amend(last_input_at=min(last + seconds, tx.now))
    held = state.restraint.value
    state.restraint.put(
        Restraint(
            Steady(held.overload.level),
            Steady(held.cores.level),
            replace(held.cpu_heat, at=tx.now),
            replace(held.gpu_heat, at=tx.now),
        )
    )
    state.setup.amend(clock_jumps=state.setup.value.clock_jumps + 1)


@planner(
    Stage.LIMITS,
    lambda s: (s.prefs, s.modes, s.machine, s.options, s.readings, s.traffic, s.setup, s.life),
)
def work_out_allowance(tx: Tx) -> float | None:
    state = tx.state
    situation = Situation(
        tx.now,
        state.prefs.value,
        state.options.value,
        state.modes.value,
        host_info(state),
        state.readings.value,
        state.restraint.value,
        tuple(state.traffic),
        state.setup.value.zone,
        state.life.value.started_at,
    )
    situation = replace(situation, restraint=state.restraint.put(restrain(situation)))
    old = state.allowance.value
    new = state.allowance.put(allowance(situation))
    before, throttle = (SetThrottle(a.cpu_duty, a.gpu_duty, a.most_cpus) for a in (old, new))
    if throttle != before:
        tx.perform(throttle)
    _log_change(tx, "Computing", old.computing, new.computing)
    _log_change(tx, "Network use", old.transfers, new.transfers)
    if state.machine.value.gpus and not (old.computing.blocked_by or new.computing.blocked_by):
        _log_change(tx, "GPU computing", old.gpu, new.gpu)
    return next_change(situation, new)


def _log_change(tx: Tx, activity: str, old: Gate, new: Gate) -> None:
    if new.blocked_by != old.blocked_by:
        tx.log(f"{activity} waits. {new.reason.text}" if new.reason else f"{activity} resumes")
