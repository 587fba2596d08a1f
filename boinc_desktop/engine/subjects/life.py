"""The core's start and end, and this computer's identity."""

from ... import APP_NAME, __version__
from ...protocol.codes import RpcReason
from ..messages.life import ClockJumped, Exit, QuitRequested, Started
from ..state import State
from ..transaction import Stage, Tx, handler, planner


@handler
def on_started(tx: Tx, event: Started) -> None:
    tx.state.life.amend(started_at=tx.now)
    if not tx.state.identity.value.host_cpid:
        renew_host_cpid(tx)
    tx.log(f"Started {APP_NAME} {__version__}")


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    tx.state.life.amend(started_at=tx.state.life.value.started_at + event.seconds)
    tx.log(
        f"The clock was set {'ahead' if event.seconds > 0 else 'back'} {abs(event.seconds):.0f} s"
    )


def renew_host_cpid(tx: Tx) -> None:
    tx.state.identity.amend(host_cpid=tx.rng.randbytes(16).hex())


@handler
def on_quit(tx: Tx, event: QuitRequested) -> None:
    if not tx.state.life.value.stopping:
        tx.state.life.amend(stopping=True)
        tx.log("Stopping")


@planner(Stage.LAST, lambda s: (s.life, s.runs, s.tasks, s.exchanges, s.contacts, s.options))
def exit_when_done(tx: Tx) -> None:
    state = tx.state
    if state.options.value.exit_when_idle and _idle(state):
        state.life.amend(stopping=True)
    if state.life.value.stopping and not state.runs:
        tx.perform(Exit())


def _idle(state: State) -> bool:
    contacts = list(state.contacts)
    settled = all(contact.pending is RpcReason.NONE for contact in contacts)
    wanting = any(ask.needed for ask in state.asks)
    return bool(contacts) and settled and not (state.tasks or state.exchanges or wanting)
