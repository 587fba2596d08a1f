"""The probes' readings, the run modes, and the allowance that follows from them.

The allowance says whether computing, the GPU and the network are allowed now, and how much.
`policy.suspend` and `policy.limits` decide it. See client/cs_prefs.cpp.
"""

from collections.abc import Callable

from msgspec.structs import replace

from ...model.host import Availability
from ...model.launch import Grant, Level, host_needs
from ...model.limits import Debounced, Gate, RunMode, ThrottleState
from ...model.needs import virtualizers_of
from ...model.tasks import ProcessPhase
from ...policy.limits import allowance, next_change, next_throttle_state
from ...policy.suspend import Situation
from ...policy.time_of_day import advance_uptime
from ...protocol import templates
from ...protocol.codes import Mode
from ...protocol.host import HostInfo, TimeStats
from ...protocol.wording import sentences
from ..messages import Refusal
from ..messages.host import (
    HostProbed,
    HostSampled,
    IsolationProbed,
    NetworkWanted,
    SetMode,
    SetThrottle,
    SetUnconfinedConsent,
    WindDown,
)
from ..messages.lifecycle import ClockJumped, NoticeCleared, NoticeRaised, Started
from ..messages.projects import GrantsGained
from ..messages.tasks import TaskCollected
from ..state import State
from ..transaction import PlannerStage, Tx, earliest, handler, planner

NETWORK_GRACE = 300.0
LONGEST_DURATION = 10 * 365 * 86400.0
_NO_VM_EXTENSIONS = b"ERR_CPU_VM_EXTENSIONS_DISABLED"  # in the stderr of BOINC's VirtualBox wrapper


def host_info(state: State) -> HostInfo:
    """The probed host info, with the host CPID and with <ncpus> applied."""
    info = state.host.value.info
    cpus = state.options.value.ncpus
    cpid = state.identity.value.host_cpid
    return replace(info, host_cpid=cpid, p_ncpus=cpus if cpus > 0 else info.p_ncpus)


def availability(state: State, now: float) -> Availability:
    return advance_uptime(state.uptime.value, now).fractions


def time_stats(state: State, now: float) -> TimeStats:
    uptime = advance_uptime(state.uptime.value, now)
    return TimeStats(
        on_frac=uptime.fractions.on,
        cpu_and_network_available_frac=uptime.fractions.cpu_and_network,
        active_frac=uptime.fractions.active,
        gpu_active_frac=uptime.fractions.gpu_active,
        client_start_time=state.lifecycle.value.started_at,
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
    """Whether tasks must wait because there is no sandbox and the volunteer has not consented."""
    return state.isolation.value.level is Level.NONE and not state.modes.value.run_unconfined


@handler
def on_host_probed(tx: Tx, event: HostProbed) -> None:
    """Take the new description. While virtualizers are looked for, the last known ones stay."""
    host, known = event.host, tx.state.host.value.info
    if host.detecting_virtualizers:
        names = ("virtualbox_version", "docker_version", "docker_type")
        host = replace(host, info=replace(host.info, **{n: getattr(known, n) for n in names}))
    tx.state.host.put(host)
    _note_vm_extensions(tx, known.p_vm_extensions_disabled)
    before, after = (virtualizers_of(info, host.platforms[0]) for info in (known, host.info))
    for project in tx.state.projects:
        if project.grants & (after.keys() - before.keys()):
            tx.announce(GrantsGained(project.id))


@handler
def on_task_collected(tx: Tx, event: TaskCollected) -> None:
    """Tell projects if a virtual machine found VT-x or AMD-V turned off, so they send no more."""
    task = tx.state.tasks.get(event.key)
    if task is None or _NO_VM_EXTENSIONS not in event.stderr:
        return
    if Grant.VIRTUALBOX in host_needs(tx.state.versions[task.version].plan_class):
        _note_vm_extensions(tx, True)
        tx.announce(NoticeRaised("vm-extensions", templates.VM_EXTENSIONS_DISABLED()))


@handler
def forget_vm_extensions(tx: Tx, event: Started) -> None:
    """They may have been turned on since, which takes a restart."""
    _note_vm_extensions(tx, False)
    tx.announce(NoticeCleared("vm-extensions"))


def _note_vm_extensions(tx: Tx, disabled: bool) -> None:
    if (info := tx.state.host.value.info).p_vm_extensions_disabled != disabled:
        tx.state.host.update(info=replace(info, p_vm_extensions_disabled=disabled))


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
    tx.state.modes.update(run_unconfined=event.given)
    _ask_for_consent(tx)


def _ask_for_consent(tx: Tx) -> None:
    if needs_consent(tx.state):
        text = sentences(templates.AWAITING_CONSENT(), tx.state.isolation.value.detail)
        tx.announce(NoticeRaised("no-sandbox", text))
    else:
        tx.announce(NoticeCleared("no-sandbox"))


@handler
def on_clock_jump(tx: Tx, event: ClockJumped) -> None:
    state, seconds = tx.state, event.seconds
    if (last := state.readings.value.last_input_at) is not None:
        state.readings.update(last_input_at=min(last + seconds, tx.now))
    existing = state.throttle.value
    state.throttle.put(
        ThrottleState(
            Debounced(existing.overload.level),
            Debounced(existing.cores.level),
            replace(existing.cpu_heat, at=tx.now),
            replace(existing.gpu_heat, at=tx.now),
        )
    )


@planner(
    PlannerStage.LIMITS,
    lambda s: (s.prefs, s.modes, s.host, s.options, s.readings, s.traffic, s.setup, s.lifecycle),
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
        state.throttle.value,
        tuple(state.traffic),
        state.setup.value.zone,
        state.lifecycle.value.started_at,
    )
    situation = replace(situation, throttle=state.throttle.put(next_throttle_state(situation)))
    old = state.allowance.value
    new = state.allowance.put(allowance(situation))
    before, after = (SetThrottle(a.cpu_duty, a.gpu_duty, a.most_cpus) for a in (old, new))
    if after != before:
        tx.perform(after)
    _log_change(tx, "Computing", old.computing, new.computing)
    _log_change(tx, "Network use", old.transfers, new.transfers)
    if state.host.value.gpus and not (old.computing.blocked_by or new.computing.blocked_by):
        _log_change(tx, "GPU computing", old.gpu, new.gpu)
    return next_change(situation, new)


def _log_change(tx: Tx, activity: str, old: Gate, new: Gate) -> None:
    if new.blocked_by != old.blocked_by:
        tx.log(f"{activity} pauses. {new.reason.text}" if new.reason else f"{activity} resumes")


@handler
def on_set_mode(tx: Tx, event: SetMode) -> None:
    if not 0 <= event.seconds <= LONGEST_DURATION:
        raise Refusal("The duration should be between 0 (for good) and ten years")
    modes = tx.state.modes
    run_mode: RunMode = getattr(modes.value, event.activity)
    if event.activity == "computing":
        winding_down = modes.value.finishing or modes.value.pausing
        modes.update(finishing=False, pausing=False)
        if winding_down and event.mode is Mode.RESTORE:
            return
    elif event.activity == "network":
        modes.update(network_allowed_until=0.0)
    if event.mode is Mode.RESTORE:
        temporary = tx.now < run_mode.until
        run_mode = RunMode(
            run_mode.permanent if temporary else run_mode.previous, run_mode.previous
        )
    elif event.seconds > 0:
        run_mode = replace(
            run_mode, temporary=event.mode, since=tx.now, until=tx.now + event.seconds
        )
    else:
        changed = event.mode is not run_mode.permanent
        run_mode = RunMode(event.mode, run_mode.permanent if changed else run_mode.previous)
    modes.update(**{event.activity: run_mode})


def set_run_modes(tx: Tx, computing: RunMode, gpu: RunMode, network: RunMode) -> None:
    tx.state.modes.update(computing=computing, gpu=gpu, network=network)


@handler
def on_network_wanted(tx: Tx, event: NetworkWanted) -> None:
    tx.state.modes.update(network_allowed_until=tx.now + NETWORK_GRACE)


@handler
def on_wind_down(tx: Tx, event: WindDown) -> None:
    finishing = event.after == "tasks"
    tx.state.modes.update(finishing=finishing, pausing=not finishing)
    when = "the tasks that have started are done" if finishing else "each task has saved its work"
    tx.log(f"Computing will pause when {when}")


@planner(PlannerStage.LAST, lambda s: (s.modes, s.tasks, s.active_tasks, s.projects))
def end_winding_down(tx: Tx) -> None:
    """Set the run mode to "never" once the tasks that a `WindDown` waits for have stopped."""
    state, modes = tx.state, tx.state.modes.value
    if state.lifecycle.value.stopping or not (modes.finishing or modes.pausing):
        return
    if modes.pausing:
        busy = any(active.phase is ProcessPhase.RUNNING for active in state.active_tasks)
    else:
        busy = any(
            task.unfinished and not (task.suspended or state.projects[task.project].suspended)
            for task in state.tasks_by_slot
        )
    if not busy:
        tx.announce(SetMode("computing", Mode.NEVER))


@planner(PlannerStage.LAST, lambda s: (s.modes,))
def forget_ended(tx: Tx) -> float | None:
    """Drop temporary modes that have ended, so that setting the clock back cannot revive them."""
    _change_each(tx, lambda s: s if tx.now < s.until else RunMode(s.permanent, s.previous))
    modes = tx.state.modes.value
    return earliest(*(s.until or None for s in (modes.computing, modes.gpu, modes.network)))


@handler
def shift_temporary_modes(tx: Tx, event: ClockJumped) -> None:
    _change_each(tx, lambda run_mode: _shifted(run_mode, event.seconds))
    if until := tx.state.modes.value.network_allowed_until:
        tx.state.modes.update(network_allowed_until=until + event.seconds)


@handler
def on_started(tx: Tx, event: Started) -> None:
    """Limit each temporary mode to its full length, in case the clock was set back meanwhile."""
    _change_each(tx, lambda run_mode: _shifted(run_mode, min(0.0, tx.now - run_mode.since)))
    if tx.state.modes.value.network_allowed_until > tx.now + NETWORK_GRACE:
        tx.state.modes.update(network_allowed_until=0.0)


def _shifted(run_mode: RunMode, seconds: float) -> RunMode:
    if not run_mode.until:
        return run_mode
    return replace(run_mode, since=run_mode.since + seconds, until=run_mode.until + seconds)


def _change_each(tx: Tx, change: Callable[[RunMode], RunMode]) -> None:
    modes = tx.state.modes.value
    set_run_modes(tx, change(modes.computing), change(modes.gpu), change(modes.network))
