"""Keeps the computer from sleeping, through logind."""

from contextlib import closing
from typing import BinaryIO, cast

from ... import APP_NAME
from .bus import system_bus

SOURCE = "logind"
_LOGIND = "org.freedesktop.login1"


def inhibit_sleep(why: str) -> BinaryIO:
    """Holds until what it returns is closed, or the process ends. It may raise `CannotTell`."""
    with closing(system_bus(descriptors=True)) as bus:
        method = f"{_LOGIND}.Manager.Inhibit"
        lock = bus.call(_LOGIND, "/org/freedesktop/login1", method, "sleep", APP_NAME, why, "block")
        return cast(BinaryIO, lock.to_file("wb"))
