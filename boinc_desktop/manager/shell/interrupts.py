"""SIGINT and SIGTERM, for a process that uses Qt. A handler that raises would break Qt."""

import functools
import signal
import socket


@functools.cache
def hold_interrupts() -> int:
    """From now until the process ends, either signal only makes the returned socket readable.

    Call it before importing Qt. `process.on_interrupt` acts on the socket.
    """
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.detach(), warn_on_full_buffer=False)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    return heard.detach()
