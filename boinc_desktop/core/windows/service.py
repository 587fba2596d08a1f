"""Runs the core under the Service Control Manager. Its argument is the data directory.

The core needs the main thread, for its signals, so pywin32's dispatcher runs in another. The
service counts as running once the core has written its port file. BOINC's counterpart is in
`client/sysmon_win.cpp`.
"""

import _thread
import contextlib
import itertools
import signal
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

import servicemanager
import win32service
import winerror

from ...host.windows import api, power_events, service
from ...host.windows.service_control import ServiceState
from ...protocol.password_file import PASSWORD_FILE, PORT_FILE
from ...runtime.windows import security

_ACCEPTED_CONTROLS = (
    win32service.SERVICE_ACCEPT_STOP
    | win32service.SERVICE_ACCEPT_POWEREVENT
    | win32service.SERVICE_ACCEPT_PRESHUTDOWN
)
_WAIT_HINT = 90_000  # milliseconds; apps have a minute to save their work


class Service:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._handle = 0
        self._check_points = itertools.count(1)
        self._begun, self._ended = threading.Event(), threading.Event()
        self._exit_status = 1
        self._stopped, self._status_lock = False, threading.Lock()

    # In the main thread

    def run(self) -> int:
        dispatcher = threading.Thread(target=self._dispatch, daemon=True)
        dispatcher.start()
        self._begun.wait()
        if not self._handle:
            print(f"Only Windows can start the service: sc start {service.NAME}", file=sys.stderr)
            return 1
        try:
            self._exit_status = self._run_core()
        finally:
            self._ended.set()
            dispatcher.join(10)
        return self._exit_status

    def _run_core(self) -> int:
        from ..main import main

        failure = self._root / service.FAILURE_FILE
        with contextlib.ExitStack() as held:
            with contextlib.suppress(OSError):
                file = held.enter_context(failure.open("w", encoding="utf-8", buffering=1))
                held.enter_context(contextlib.redirect_stderr(file))
            self._share(failure.name)
            return main(["--dir", str(self._root), "--redirectio"])

    # In the dispatcher's threads

    def _dispatch(self) -> None:
        try:
            servicemanager.Initialize(service.NAME)
            servicemanager.PrepareToHostSingle(self._register)
            with contextlib.suppress(win32service.error):  # it was not started as a service
                servicemanager.StartServiceCtrlDispatcher()  # type: ignore[no-untyped-call]
        finally:
            self._begun.set()

    def _register(self, arguments: Sequence[str]) -> "Service":
        """pywin32 calls this as it would a service's class, and then `SvcRun` of the result."""
        self._handle = servicemanager.RegisterServiceCtrlHandler(
            service.NAME, self._on_control, True
        )
        return self

    def SvcRun(self) -> None:
        """Report the core's state until it ends.

        pywin32 then reports SERVICE_STOPPED, with an error if this raises, so that Windows starts
        the service again.
        """
        with contextlib.suppress(OSError):
            (self._root / PORT_FILE).unlink()
        self._begun.set()
        while not (self._root / PORT_FILE).exists() and not self._ended.wait(0.1):
            self._set_status(ServiceState.START_PENDING)
        if not self._ended.is_set():
            self._share(PASSWORD_FILE, PORT_FILE)
            self._set_status(ServiceState.RUNNING)
        self._ended.wait()
        with self._status_lock:
            self._stopped = True
        if self._exit_status:
            raise RuntimeError(f"The client failed; see {self._root / service.FAILURE_FILE}")

    def _on_control(self, control: int, event: int, data: object) -> int:
        if control in (win32service.SERVICE_CONTROL_STOP, win32service.SERVICE_CONTROL_PRESHUTDOWN):
            self._set_status(ServiceState.STOP_PENDING)
            _thread.interrupt_main(signal.SIGTERM)
        elif control == win32service.SERVICE_CONTROL_POWEREVENT:
            for window in power_events.windows_of_cores().values():
                power_events.post(window, power_events.WM_POWERBROADCAST, event)
        elif control != win32service.SERVICE_CONTROL_INTERROGATE:
            return winerror.ERROR_CALL_NOT_IMPLEMENTED
        return winerror.NO_ERROR

    def _set_status(self, state: ServiceState) -> None:
        running = state is ServiceState.RUNNING
        accepted = _ACCEPTED_CONTROLS if running else 0
        progress = (0, 0) if running else (next(self._check_points), _WAIT_HINT)
        status = (win32service.SERVICE_WIN32_OWN_PROCESS, state, accepted, 0, 0, *progress)
        with self._status_lock, contextlib.suppress(win32service.error):
            if not self._stopped:  # SERVICE_STOPPED closes the handle
                win32service.SetServiceStatus(self._handle, status)

    def _share(self, *names: str) -> None:
        """Let those who may control the core read these files. Its others stay closed to them."""
        controller = api.reg_string(api.HKLM, service.KEY, "Controller")
        for name in names if controller else ():
            try:
                security.add_rights(self._root / name, {controller: security.READ_EXECUTE})
            except OSError as error:
                print(f"The manager cannot be let in: {error}", file=sys.stderr)


def main(arguments: Sequence[str]) -> int:
    if len(arguments) != 1:
        sys.exit(__doc__.splitlines()[0])
    return Service(Path(arguments[0])).run()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
