"""A desktop that nobody sees. From there an app can neither show a window nor reach the user's."""

import ctypes
import secrets
from collections.abc import Collection

from . import security
from .calls import Dword, attempt, call, make, raw

_NAME = 2
_ALL_OF_A_DESKTOP, _ALL_OF_A_STATION = 0xF01FF, 0x2037F
_MAY_CHANGE_RIGHTS = 0xE0000
_INTERACTIVE = "winsta0"


class Desktop:
    def __init__(self, users: Collection[str]) -> None:
        station, name = make("user32.GetProcessWindowStation"), ctypes.create_unicode_buffer(256)
        call("user32.GetUserObjectInformationW", station, _NAME, name, ctypes.sizeof(name), None)
        guests = (*users, security.RESTRICTED)
        if name.value.lower() != _INTERACTIVE:  # a service's is open to the service alone
            _admit(guests, name.value)
        own = f"boinc-desktop-{secrets.token_hex(8)}"
        before = make("user32.GetThreadDesktop", raw("kernel32.GetCurrentThreadId", Dword))
        rights = security.only_for(security.SYSTEM, *guests) + security.OPEN_TO_LOW
        with security.attributes(rights) as attributes:
            wish = (own, None, None, 0, _ALL_OF_A_DESKTOP, attributes)
            self._handle = make("user32.CreateDesktopW", *wish)
        attempt("user32.SetThreadDesktop", before)
        self.name = f"{name.value}\\{own}"

    def close(self) -> None:
        attempt("user32.CloseDesktop", self._handle)


def _admit(guests: Collection[str], station: str) -> None:
    """Through a new handle: the process's own may be an inherited one, with fewer rights."""
    opened = make("user32.OpenWindowStationW", station, False, _MAY_CHANGE_RIGHTS)
    try:
        security.extend(opened, dict.fromkeys(guests, _ALL_OF_A_STATION), low=True)
    finally:
        attempt("user32.CloseWindowStation", opened)
