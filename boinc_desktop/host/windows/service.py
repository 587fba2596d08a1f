"""The core as a Windows service: where it is installed, and starting and stopping it."""

import contextlib
import hashlib
import struct
import sys
from collections.abc import Iterator
from ctypes.wintypes import BOOL, DWORD, HANDLE, LPCWSTR, LPVOID
from enum import IntEnum
from pathlib import Path

from ... import APP_NAME
from . import api

NAME = "BOINCDesktop"
KEY = rf"Software\{APP_NAME}"  # in the machine's hive, with Programs, Data and Controller
FAILURE_FILE = "stderrdae.txt"
STOP = 1

_CONNECT, _MAY_CONFIGURE, _MAY_QUERY, _MAY_START, _MAY_STOP = 1, 0x02, 0x04, 0x10, 0x20
_PRESHUTDOWN_INFO = 7
_ALREADY_RUNNING, _DOES_NOT_EXIST = 1056, 1060

Status = DWORD * 7  # SERVICE_STATUS


class State(IntEnum):
    ABSENT = 0
    STOPPED = 1
    STARTING = 2
    STOPPING = 3
    RUNNING = 4


def data_dir() -> Path | None:
    """The service's, if this program was installed with it."""
    programs, data = (api.text_setting(api.MACHINE, KEY, name) for name in ("Programs", "Data"))
    ours = programs and data and Path(programs).resolve() == Path(sys.executable).resolve().parent
    return Path(data) if ours else None


def account_sid(name: str = NAME) -> str:
    """Of a service's virtual account. It follows from the name, even before the service exists."""
    digest = hashlib.sha1(name.upper().encode("utf-16-le"), usedforsecurity=False).digest()
    return "S-1-5-80-" + "-".join(map(str, struct.unpack("<5I", digest)))


def state() -> State:
    status = Status()
    try:
        with _opened(_MAY_QUERY) as service:
            if not api.function("advapi32.QueryServiceStatus", BOOL, HANDLE, LPVOID)(
                service, status
            ):
                raise api.failure()
    except FileNotFoundError:
        return State.ABSENT
    return State(min(status[1], State.RUNNING))  # it cannot be paused


def start() -> None:
    begin = api.function("advapi32.StartServiceW", BOOL, HANDLE, DWORD, LPVOID)
    with _opened(_MAY_START) as service:
        if not begin(service, 0, None) and api.last_error() != _ALREADY_RUNNING:
            raise api.failure()


def ask_to_stop() -> None:
    """One that is starting or stopping declines, so ask until it has stopped."""
    control = api.function("advapi32.ControlService", BOOL, HANDLE, DWORD, LPVOID)
    with _opened(_MAY_STOP) as service:
        control(service, STOP, Status())


def allow_time_to_stop(seconds: int) -> None:
    """At a shutdown."""
    change = api.function("advapi32.ChangeServiceConfig2W", BOOL, HANDLE, DWORD, LPVOID)
    with _opened(_MAY_CONFIGURE) as service:
        if not change(service, _PRESHUTDOWN_INFO, (DWORD * 1)(seconds * 1000)):
            raise api.failure()


@contextlib.contextmanager
def _opened(rights: int) -> Iterator[int]:
    connect = api.function("advapi32.OpenSCManagerW", HANDLE, LPCWSTR, LPCWSTR, DWORD)
    find = api.function("advapi32.OpenServiceW", HANDLE, HANDLE, LPCWSTR, DWORD)
    close = api.function("advapi32.CloseServiceHandle", BOOL, HANDLE)
    with contextlib.ExitStack() as held:
        if not (manager := connect(None, None, _CONNECT)):
            raise api.failure()
        held.callback(close, manager)
        if not (service := find(manager, NAME, rights)):
            absent = api.last_error() == _DOES_NOT_EXIST
            raise FileNotFoundError(2, "It is not installed") if absent else api.failure()
        held.callback(close, service)
        yield service
