"""Settings, run modes and probes, and the allowance that follows from them."""

from dataclasses import replace

from ...model.host import Switch
from ...model.launch import Level
from ...model.usage import Availability
from ...policy.gates import allowance
from ...policy.uptime import settle
from ...protocol.codes import Mode
from ...protocol.host import HostInfo, TimeStats
from ..messages.computer import (
    HostSampled,
    IsolationProbed,
    MachineProbed,
    NetworkWanted,
    OptionsRead,
    PrefsRead,
    SetMode,
    SetUnconfinedConsent,
)
from ..messages.life import NoticeCleared, NoticeRaised
from ..state import State
from ..transaction import Stage, Tx, earliest, handler, planner

NETWORK_GRACE = 300.0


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
def on_options(tx: Tx, event: OptionsRead) -> None:
    tx.state.options.put(event.options)


@handler
def on_prefs(tx: Tx, event: PrefsRead) -> None:
    tx.state.prefs.put(event.prefs)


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
def on_set_mode(tx: Tx, event: SetMode) -> None:
    switch: Switch = getattr(tx.state.modes.value, event.activity)
    if event.mode is Mode.RESTORE:
        temporary = tx.now < switch.until
        switch = Switch(switch.permanent if temporary else switch.previous, switch.previous)
    elif event.seconds > 0:
        switch = replace(switch, temporary=event.mode, until=tx.now + event.seconds)
    else:
        changed = event.mode is not switch.permanent
        switch = Switch(event.mode, switch.permanent if changed else switch.previous)
    tx.state.modes.amend(**{event.activity: switch})
    if event.activity == "network":
        tx.state.modes.amend(network_allowed_until=0.0)


@handler
def on_network_wanted(tx: Tx, event: NetworkWanted) -> None:
    tx.state.modes.amend(network_allowed_until=tx.now + NETWORK_GRACE)


@planner(Stage.LIMITS, lambda s: (s.prefs, s.modes, s.machine, s.options))
def work_out_allowance(tx: Tx) -> float | None:
    state = tx.state
    allowed = allowance(state.prefs.value, state.modes.value, host_info(state), tx.now)
    state.allowance.put(allowed)
    return earliest(*(g.recheck_at for g in (allowed.computing, allowed.gpu, allowed.network)))
