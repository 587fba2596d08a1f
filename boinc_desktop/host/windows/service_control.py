"""Asks the Service Control Manager about our service, and to start and stop it."""

import contextlib
import errno
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

import win32service
import winerror

from . import api
from .service import NAME


class ServiceState(IntEnum):
    ABSENT = 0
    STOPPED = win32service.SERVICE_STOPPED
    START_PENDING = win32service.SERVICE_START_PENDING
    STOP_PENDING = win32service.SERVICE_STOP_PENDING
    RUNNING = win32service.SERVICE_RUNNING


def state() -> ServiceState:
    try:
        with _open_service(win32service.SERVICE_QUERY_STATUS) as service:
            status: Any = win32service.QueryServiceStatus(service)
    except FileNotFoundError:
        return ServiceState.ABSENT
    _, current, *_ = status
    return ServiceState(min(current, ServiceState.RUNNING))  # the higher ones are of pausing


def start() -> None:
    with _open_service(win32service.SERVICE_START) as service:
        try:
            win32service.StartService(service, None)
        except win32service.error as error:
            if error.winerror != winerror.ERROR_SERVICE_ALREADY_RUNNING:
                raise


def ask_to_stop() -> None:
    """Ask once. A service that is starting or stopping declines, so ask until it has stopped."""
    with (
        _open_service(win32service.SERVICE_STOP) as service,
        contextlib.suppress(win32service.error),
    ):
        win32service.ControlService(service, win32service.SERVICE_CONTROL_STOP)


def set_preshutdown_timeout(seconds: int) -> None:
    """Set how long Windows waits for the service when it shuts down."""
    with _open_service(win32service.SERVICE_CHANGE_CONFIG) as service:
        kind = win32service.SERVICE_CONFIG_PRESHUTDOWN_INFO
        win32service.ChangeServiceConfig2(service, kind, seconds * 1000)


@contextlib.contextmanager
def _open_service(access: int) -> Iterator[Any]:
    """The service's handle. pywin32's errors, also those of the block, are raised as OSErrors."""
    try:
        with contextlib.ExitStack() as held:
            manager = win32service.OpenSCManager(None, None, win32service.SC_MANAGER_CONNECT)
            held.callback(win32service.CloseServiceHandle, manager)
            service = win32service.OpenService(manager, NAME, access)
            held.callback(win32service.CloseServiceHandle, service)
            yield service
    except win32service.error as error:
        if error.winerror == winerror.ERROR_SERVICE_DOES_NOT_EXIST:
            raise FileNotFoundError(errno.ENOENT, "It is not installed") from None
        raise api.win_error(error.winerror) from None
