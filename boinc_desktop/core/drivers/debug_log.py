"""Writes what the troubleshooting flags of cc_config.xml ask for to the event log."""

import logging
import re
import time

from ...engine.debug_log import trace
from ...engine.engine import Changes
from ...engine.messages.lifecycle import Logged
from ..context import Context, Driver
from ..loop import Loop

_HTTP = logging.getLogger("urllib3.connectionpool")  # each connection, request and status
_QUERY = re.compile(r"\?\S*")  # which may hold a key or a password's hash


class _HttpLines(logging.Handler):
    """Copies urllib3's debug lines to the event log, without the queries of their URLs."""

    def __init__(self, loop: Loop) -> None:
        super().__init__()
        self._loop = loop

    def emit(self, record: logging.LogRecord) -> None:
        text = _QUERY.sub("", record.getMessage())
        self._loop.post_from_thread(Logged(f"[http_debug] {text}"))


class TraceDriver(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._http = _HttpLines(self.loop)
        self.loop.listen(self._on_change)

    async def start(self) -> None:
        self._follow_http(self.context.state.log_flags.value.http_debug)

    async def close(self) -> None:
        self._follow_http(False)

    def _on_change(self, changes: Changes) -> None:
        state = self.context.state
        if state.log_flags in changes:
            self._follow_http(state.log_flags.value.http_debug)
        for line in trace(state, changes, time.time()):
            self.loop.post(line)

    def _follow_http(self, wanted: bool) -> None:
        if wanted:
            _HTTP.propagate = False  # no other handler may see a query
            _HTTP.addHandler(self._http)
        _HTTP.setLevel(logging.DEBUG if wanted else logging.NOTSET)
        if not wanted:
            _HTTP.removeHandler(self._http)
