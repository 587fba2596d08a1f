"""Tells a core on this computer how long the desktop has had no input.

A core that runs as a system service is outside the volunteer's session and cannot ask the desktop
itself. The manager imports this after its window is up, since it loads the desktop's libraries.
"""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from ...control.errors import ControlError
from ...host.desktop import RELAY_EVERY, DesktopIdle
from ...host.probe import ProbeUnavailable
from ...protocol.codec import emit_fields, tag_of
from ...protocol.host import IdleReport
from .link import Connect


@contextmanager
def relay_idle_time(connect: Connect) -> Iterator[None]:
    """Report the idle time from a thread while the block runs, reconnecting as needed."""
    stop = threading.Event()
    threading.Thread(target=_relay, args=(connect, stop), name="idle relay", daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def _report(desktop: DesktopIdle) -> IdleReport:
    idle, full = desktop.read(), None
    with suppress(ProbeUnavailable):
        full = int(desktop.full_screen().value)
    return IdleReport(idle.value, idle.source, full)


def _relay(connect: Connect, stop: threading.Event) -> None:
    with closing(DesktopIdle()) as desktop:
        while not stop.is_set():
            with suppress(ControlError), connect() as core:
                while not stop.is_set():
                    with suppress(ProbeUnavailable):
                        core.call(tag_of(IdleReport), emit_fields(_report(desktop)))
                    stop.wait(RELAY_EVERY)
            stop.wait(RELAY_EVERY)
