"""Idle time on Linux, from the desktop and from terminals.

No one source works on every desktop. GNOME is tried first, then Wayland or else X11 and KDE. A
source that fails is passed over for a while. BOINC's counterpart is in `client/hostinfo_unix.cpp`.
"""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from ...protocol import templates
from ...protocol.wording import error_text, joined_by
from ..probe import Answer, ProbeUnavailable
from . import dbus
from .procfs import ROOT
from .system import since_boot
from .wayland import WaylandIdle
from .x11 import X11Idle

_RETRY_AFTER = 10.0


class DesktopIdle:
    """Asks the desktop of this process's session. It may block, so use one worker thread."""

    def __init__(self) -> None:
        self._bus = dbus.session_bus()
        self._wayland = WaylandIdle()
        self._x11 = X11Idle()
        self._sources: dict[str, Callable[[], float]] = {
            "GNOME": lambda: dbus.gnome_idle(self._bus)
        }
        # Under Wayland the X server sees only the input that goes to X programs.
        session = os.environ.get("XDG_SESSION_TYPE")
        self._under_wayland = bool(os.environ.get("WAYLAND_DISPLAY")) or session == "wayland"
        if self._under_wayland:
            self._sources["Wayland"] = self._wayland.seconds
        else:
            self._sources |= {"X11": self._x11.seconds, "KDE": lambda: dbus.kde_idle(self._bus)}
        self._failures: dict[str, tuple[float, str]] = {}

    def read(self) -> Answer[float]:
        """Seconds since the last input, or `ProbeUnavailable`."""
        for name, seconds in self._sources.items():
            if name in self._failures and since_boot() < self._failures[name][0]:
                continue
            try:
                return Answer(seconds(), name)
            except ProbeUnavailable as error:
                failure = templates.NAMED(name=name, text=error_text(error))
                self._failures[name] = since_boot() + _RETRY_AFTER, failure
        raise ProbeUnavailable(
            joined_by(templates.SEMICOLON, (why for _, why in self._failures.values()))
        )

    def full_screen(self) -> Answer[bool]:
        """Whether a program fills the screen, or `ProbeUnavailable`."""
        filling = self._x11.full_screen()
        if self._under_wayland and not filling:
            raise ProbeUnavailable(templates.ONLY_X11_VISIBLE())
        if filling is None:
            raise ProbeUnavailable(templates.NO_ACTIVE_WINDOW())
        return Answer(filling, "X11")

    def close(self) -> None:
        self._bus.close()
        self._wayland.close()
        self._x11.close()


def terminal_last_input(ignored: tuple[str, ...], now: float, root: Path = ROOT) -> float:
    """When a terminal was last typed on, from its access time, which is right to 8 seconds."""
    times = []
    for folder, prefix in (("dev", "tty"), ("dev/pts", "")):
        with contextlib.suppress(OSError):
            for name in os.listdir(root / folder):
                numbered = name.startswith(prefix) and name.removeprefix(prefix).isdecimal()
                if numbered and not f"/{folder}/{name}".startswith(ignored):
                    with contextlib.suppress(OSError):
                        times.append(os.stat(f"{root}/{folder}/{name}").st_atime)
    # A time in the future dates from before the clock was set back.
    if not (past := [time for time in times if time <= now + 1]):
        raise ProbeUnavailable("there are none")
    return min(max(past), now)
