"""Catches SIGINT and SIGTERM before Qt is imported. A handler that raised would break Qt."""

import functools
import signal
import socket


@functools.cache
def hold_interrupts() -> int:
    """From now until the process ends, either signal only makes the returned socket readable.

    Call it before importing Qt. `process.on_interrupt` acts on the socket.
    """
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.detach(), warn_on_full_buffer=False)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    return reader.detach()
