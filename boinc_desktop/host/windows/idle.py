"""What the desktop of this process's session is doing."""

import os
import sys
from ctypes import byref, c_int, c_uint32
from ctypes.wintypes import BOOL, DWORD, HWND, LONG, LPVOID
from pathlib import Path

from ..answers import Answer, CannotTell
from ..commands import FROZEN
from . import api
from .processes import program_of

_FILLING = (2, 3, 4)  # QUNS_BUSY, QUNS_RUNNING_D3D_FULL_SCREEN and QUNS_PRESENTATION_MODE


class DesktopIdle:
    def read(self) -> Answer[float]:
        """Seconds since the last input, or `CannotTell`."""
        _require_a_desktop()
        info = (c_uint32 * 2)(8)  # LASTINPUTINFO
        api.require(api.function("user32.GetLastInputInfo", BOOL, LPVOID)(info), "GetLastInputInfo")
        now = api.function("kernel32.GetTickCount", DWORD)()
        return Answer(seconds_between(info[1], now), "Windows")

    def full_screen(self) -> Answer[bool]:
        """Whether a program fills the screen, or `CannotTell`."""
        _require_a_desktop()
        state = c_int()
        if api.function("shell32.SHQueryUserNotificationState", LONG, LPVOID)(byref(state)):
            raise CannotTell("the shell does not say")
        return Answer(state.value in _FILLING and not _screensaver_in_front(), "Windows")

    def close(self) -> None:
        pass


def seconds_between(input_tick: int, tick: int) -> float:
    """Ticks wrap every 49.7 days, and an input may be stamped a little ahead of the count."""
    passed = (tick - input_tick) % 2**32
    return 0.0 if passed > 2**32 - 60_000 else passed / 1e3


def in_service_session() -> bool:
    session = DWORD(1)
    find = api.function("kernel32.ProcessIdToSessionId", BOOL, DWORD, LPVOID)
    return bool(find(os.getpid(), byref(session))) and session.value == 0


def _require_a_desktop() -> None:
    if in_service_session():
        raise CannotTell("a service cannot see the desktop, and no manager is running to tell it")


def _screensaver_in_front() -> bool:
    """Or our own graphics, which are there to show the computing."""
    pid = api.owner_of(api.function("user32.GetForegroundWindow", HWND)())
    if not (program := program_of(pid)):
        return False
    ours = FROZEN and program.parent == Path(sys.executable).parent
    return ours or pid == os.getpid() or program.suffix.lower() == ".scr"
