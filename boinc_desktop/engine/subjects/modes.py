"""Run modes: always, by preferences or never, for good or for a while."""

from collections.abc import Callable

from msgspec.structs import replace

from ...model.host import Switch
from ...model.tasks import Phase
from ...protocol.codes import Mode
from ..messages import Refusal
from ..messages.computer import NetworkWanted, SetMode, WindDown
from ..messages.life import ClockJumped, Started
from ..transaction import Stage, Tx, earliest, handler, planner

NETWORK_GRACE = 300.0
LONGEST_DURATION = 10 * 365 * 86400.0


@handler
def on_set_mode(tx: Tx, event: SetMode) -> None:
    if not 0 <= event.seconds <= LONGEST_DURATION:
        raise Refusal("The duration should be between 0 (for good) and ten years")
    modes = tx.state.modes
    switch: Switch = getattr(modes.value, event.activity)
    if event.activity == "computing":
        winding_down = modes.value.finishing or modes.value.pausing
        modes.amend(finishing=False, pausing=False)
        if winding_down and event.mode is Mode.RESTORE:
            return
    elif event.activity == "network":
        modes.amend(network_allowed_until=0.0)
    if event.mode is Mode.RESTORE:
        temporary = tx.now < switch.until
        switch = Switch(switch.permanent if temporary else switch.previous, switch.previous)
    elif event.seconds > 0:
        switch = replace(switch, temporary=event.mode, since=tx.now, until=tx.now + event.seconds)
    else:
        changed = event.mode is not switch.permanent
        switch = Switch(event.mode, switch.permanent if changed else switch.previous)
    modes.amend(**{event.activity: switch})


@handler
def on_network_wanted(tx: Tx, event: NetworkWanted) -> None:
    tx.state.modes.amend(network_allowed_until=tx.now + NETWORK_GRACE)


@handler
def on_wind_down(tx: Tx, event: WindDown) -> None:
    finishing = event.after == "tasks"
    tx.state.modes.amend(finishing=finishing, pausing=not finishing)
    when = "the tasks that have started are done" if finishing else "each task has saved its work"
    tx.log(f"Computing will pause when {when}")


@planner(Stage.LAST, lambda s: (s.modes, s.tasks, s.runs, s.projects))
def end_winding_down(tx: Tx) -> None:
    state, modes = tx.state, tx.state.modes.value
    if state.life.value.stopping or not (modes.finishing or modes.pausing):
        return
    if modes.pausing:
        busy = any(run.phase is Phase.RUNNING for run in state.runs)
    else:
        busy = any(
            task.unfinished and not (task.suspended or state.projects[task.project].suspended)
            for task in state.tasks_in
        )
    if not busy:
        tx.announce(SetMode("computing", Mode.NEVER))


@planner(Stage.LAST, lambda s: (s.modes,))
def forget_ended(tx: Tx) -> float | None:
    """So that setting the clock back cannot revive a temporary mode."""
    _change_each(tx, lambda s: s if tx.now < s.until else Switch(s.permanent, s.previous))
    modes = tx.state.modes.value
    return earliest(*(s.until or None for s in (modes.computing, modes.gpu, modes.network)))


@handler
def on_clock_jump(tx: Tx, event: ClockJumped) -> None:
    _change_each(tx, lambda switch: _shifted(switch, event.seconds))
    if until := tx.state.modes.value.network_allowed_until:
        tx.state.modes.amend(network_allowed_until=until + event.seconds)


@handler
def on_started(tx: Tx, event: Started) -> None:
    """If the clock was set back meanwhile, a temporary mode lasts at most its full length again."""
    _change_each(tx, lambda switch: _shifted(switch, min(0.0, tx.now - switch.since)))
    if tx.state.modes.value.network_allowed_until > tx.now + NETWORK_GRACE:
        tx.state.modes.amend(network_allowed_until=0.0)


def _shifted(switch: Switch, seconds: float) -> Switch:
    if not switch.until:
        return switch
    return replace(switch, since=switch.since + seconds, until=switch.until + seconds)


def _change_each(tx: Tx, change: Callable[[Switch], Switch]) -> None:
    modes = tx.state.modes.value
    tx.state.modes.amend(
        computing=change(modes.computing), gpu=change(modes.gpu), network=change(modes.network)
    )
