"""The event log."""

from ...protocol.codes import Priority
from ...protocol.gui import LogLine
from ..messages.life import Logged
from ..state import State
from ..transaction import Tx, handler

MAX_LINE = 900  # stock tools lose a message of 1024 bytes


def last_seqno(state: State) -> int:
    return next(reversed(state.log.keys()), 0)


@handler
def on_logged(tx: Tx, event: Logged) -> None:
    state = tx.state
    routine = event.priority is Priority.INFO
    if event.flag and routine and not getattr(state.log_flags.value, event.flag):
        return
    project = state.projects.get(event.project)
    seqno = last_seqno(state) + 1
    text = event.text.encode(errors="replace")[:MAX_LINE].decode(errors="ignore")
    name = project.name if project else event.project
    state.log.put(LogLine(name, event.priority, seqno, text, int(tx.now)))
    while len(state.log) > max(state.options.value.max_event_log_lines, 100):
        state.log.discard(seqno - len(state.log) + 1)
