"""Calls to services on D-Bus: idle time, metered networks, and logind's sleep inhibitor."""

import os
from contextlib import closing
from typing import Any, BinaryIO, cast

from jeepney import DBusAddress, MessageFlag, new_method_call  # type: ignore[import-untyped]
from jeepney.io.blocking import open_dbus_connection  # type: ignore[import-untyped]
from jeepney.wrappers import DBusErrorResponse, unwrap_msg  # type: ignore[import-untyped]

from ... import APP_NAME
from ...protocol import templates
from ...protocol.wording import os_error_text
from ..probe import Answer, ProbeUnavailable

SOURCE = "logind"  # what keeps the computer awake

_TIMEOUT = 2.0
_LOGIND = "org.freedesktop.login1"
_NETWORK = "org.freedesktop.NetworkManager"
_PROPERTIES = "org.freedesktop.DBus.Properties"


class DesktopWithoutHint(ProbeUnavailable):
    """Somebody is logged in at a desktop, but it has never told logind whether it is idle."""


class Bus:
    """A D-Bus connection, made at the first call and again after a failure.

    It never starts a service. With `descriptors`, a reply may carry file descriptors.
    """

    def __init__(self, address: str, descriptors: bool = False) -> None:
        self._address = address
        self._descriptors = descriptors
        self._connection: Any = None

    def call(self, service: str, path: str, method: str, *strings: str) -> Any:
        """Call `interface.Method` with string arguments, and return its first result."""
        interface, _, name = method.rpartition(".")
        target = DBusAddress(path, service, interface)
        request = new_method_call(target, name, "s" * len(strings) or None, strings)
        request.header.flags |= MessageFlag.no_auto_start
        if not self._address:
            raise ProbeUnavailable(templates.NO_SESSION_BUS())
        try:
            self._connection = self._connection or open_dbus_connection(
                self._address, self._descriptors, auth_timeout=_TIMEOUT
            )
            return unwrap_msg(self._connection.send_and_get_reply(request, timeout=_TIMEOUT))[0]
        except DBusErrorResponse as error:
            absent = error.name.endswith(("NameHasNoOwner", "ServiceUnknown"))
            template = templates.SERVICE_NOT_ON_BUS if absent else templates.SERVICE_DECLINES
            raise ProbeUnavailable(template(service=service)) from error
        except (FileNotFoundError, ConnectionRefusedError) as error:
            self.close()
            raise ProbeUnavailable(templates.NO_MESSAGE_BUS()) from error
        except (OSError, ValueError, RuntimeError, IndexError) as error:
            self.close()
            cause = os_error_text(error) or "time-out"
            raise ProbeUnavailable(
                templates.SERVICE_SILENT(service=service, cause=cause)
            ) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def session_bus() -> Bus:
    address = os.environ.get("DBUS_SESSION_BUS_ADDRESS", "")
    if not address and (runtime := os.environ.get("XDG_RUNTIME_DIR")):
        address = f"unix:path={runtime}/bus"
    return Bus(address)


def system_bus(descriptors: bool = False) -> Bus:
    default = "unix:path=/var/run/dbus/system_bus_socket"
    return Bus(os.environ.get("DBUS_SYSTEM_BUS_ADDRESS") or default, descriptors)


def gnome_idle(bus: Bus) -> float:
    """Seconds since the last input, from GNOME."""
    service = "org.gnome.Mutter.IdleMonitor"
    return (
        float(bus.call(service, "/org/gnome/Mutter/IdleMonitor/Core", f"{service}.GetIdletime"))
        / 1e3
    )


def kde_idle(bus: Bus) -> float:
    """Seconds since the last input, from KDE.

    KDE answers in milliseconds, under its own bus name as well as the freedesktop one.
    """
    method = "org.freedesktop.ScreenSaver.GetSessionIdleTime"
    return float(bus.call("org.kde.screensaver", "/ScreenSaver", method)) / 1e3


def logind_last_input(bus: Bus, now: float) -> float:
    """The time of the last input. It is coarse: a desktop turns idle only after some minutes."""
    times, logged_in = [], False
    sessions = bus.call(_LOGIND, "/org/freedesktop/login1", f"{_LOGIND}.Manager.ListSessions")
    for *_, seat, path in sessions:
        if not seat:
            continue
        properties = bus.call(_LOGIND, path, f"{_PROPERTIES}.GetAll", f"{_LOGIND}.Session")
        session = {name: value for name, (_, value) in properties.items()}
        desktop = session.get("Type") in ("x11", "wayland") and session.get("Class") == "user"
        if desktop and session.get("Active"):
            logged_in = True
            # A desktop that has never set the hint would seem to be in use for ever.
            if since := session.get("IdleSinceHint"):
                times.append(min(since / 1e6, now) if session.get("IdleHint") else now)
    if logged_in and not times:
        raise DesktopWithoutHint(templates.DESKTOP_NEEDS_MANAGER())
    if not times:
        raise ProbeUnavailable(templates.NO_IDLE_HINT())
    return float(max(times))


def metered(bus: Bus) -> Answer[bool]:
    path = "/org/freedesktop/NetworkManager"
    _, state = bus.call(_NETWORK, path, f"{_PROPERTIES}.Get", _NETWORK, "Metered")
    if state not in (1, 2, 3, 4):  # yes, no, probably, probably not
        raise ProbeUnavailable(templates.METERING_UNKNOWN())
    return Answer(state in (1, 3), "NetworkManager")


def inhibit_sleep(why: str) -> BinaryIO:
    """Keep the computer awake until the result is closed. May raise `ProbeUnavailable`."""
    with closing(system_bus(descriptors=True)) as bus:
        method = f"{_LOGIND}.Manager.Inhibit"
        lock = bus.call(_LOGIND, "/org/freedesktop/login1", method, "sleep", APP_NAME, why, "block")
        return cast(BinaryIO, lock.to_file("wb"))
