"""Runs the core under the Service Control Manager. Its argument is the data directory."""

import _thread
import contextlib
import ctypes
import itertools
import signal
import sys
import threading
from collections.abc import Sequence
from ctypes.wintypes import BOOL, DWORD, HANDLE, LPCWSTR, LPVOID
from pathlib import Path

from ...host.windows import api, power_events, service
from ...host.windows.service import State
from ...protocol.password_file import PASSWORD_FILE, PORT_FILE

_OWN_PROCESS = 0x10
_INTERROGATE, _POWER_EVENT, _PRESHUTDOWN = 0x04, 0x0D, 0x0F
_ACCEPTS = 0x001 | 0x040 | 0x100  # stop, power events and early notice of a shutdown
_NOT_IMPLEMENTED, _OWN_ERROR = 120, 1066
_WAIT_HINT = 30_000  # milliseconds


class Service:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._handle = 0
        self._steps = itertools.count(1)
        self._begun, self._ended = threading.Event(), threading.Event()
        self._status = 1
        self._told, self._telling = State.STARTING, threading.Lock()
        self._control = api.callback(DWORD, DWORD, DWORD, LPVOID, LPVOID)(self._obey)

    def run(self) -> int:
        """The core must have the main thread, for its signals, so another one dispatches."""
        dispatcher = threading.Thread(target=self._dispatch, daemon=True)
        dispatcher.start()
        self._begun.wait()
        if not self._handle:
            print(f"Only Windows can start the service: sc start {service.NAME}", file=sys.stderr)
            return 1
        try:
            self._status = self._run_core()
        finally:
            self._ended.set()
            dispatcher.join(10)
        return self._status

    def _run_core(self) -> int:
        from ..main import main

        failure = self._root / service.FAILURE_FILE
        with contextlib.ExitStack() as held:
            with contextlib.suppress(OSError):
                file = held.enter_context(failure.open("w", encoding="utf-8", buffering=1))
                held.enter_context(contextlib.redirect_stderr(file))
            self._share(failure.name)
            return main(["--dir", str(self._root), "--redirectio"])

    def _dispatch(self) -> None:
        entry = api.callback(None, DWORD, LPVOID)(self._report_progress)
        name = ctypes.create_unicode_buffer(service.NAME)
        table = (LPVOID * 4)(ctypes.addressof(name), ctypes.cast(entry, LPVOID))
        api.function("advapi32.StartServiceCtrlDispatcherW", BOOL, LPVOID)(table)
        self._begun.set()

    def _report_progress(self, count: int, arguments: int) -> None:
        takes = LPCWSTR, LPVOID, LPVOID
        register = api.function("advapi32.RegisterServiceCtrlHandlerExW", HANDLE, *takes)
        self._handle = register(service.NAME, self._control, None)
        with contextlib.suppress(OSError):
            (self._root / PORT_FILE).unlink()
        self._begun.set()
        while not (self._root / PORT_FILE).exists() and not self._ended.wait(0.1):
            self._tell(State.STARTING)
        if not self._ended.is_set():
            self._share(PASSWORD_FILE, PORT_FILE)
            self._tell(State.RUNNING)
        self._ended.wait()
        self._tell(State.STOPPED)

    def _obey(self, control: int, event: int, *_: object) -> int:
        if control in (service.STOP, _PRESHUTDOWN):
            self._tell(State.STOPPING)
            _thread.interrupt_main(signal.SIGTERM)
        elif control == _POWER_EVENT:
            for window in power_events.windows_of_cores().values():
                power_events.post(window, power_events.POWER_BROADCAST, event)
        elif control != _INTERROGATE:
            return _NOT_IMPLEMENTED
        return 0

    def _tell(self, state: State) -> None:
        accepts = _ACCEPTS if state is State.RUNNING else 0
        failed = state is State.STOPPED and self._status != 0
        ending = (_OWN_ERROR, self._status) if failed else (0, 0)
        pending = state in (State.STARTING, State.STOPPING)
        progress = (next(self._steps), _WAIT_HINT) if pending else (0, 0)
        status = service.Status(_OWN_PROCESS, state, accepts, *ending, *progress)
        tell = api.function("advapi32.SetServiceStatus", BOOL, HANDLE, LPVOID)
        with self._telling:
            if self._told is not State.STOPPED:  # which closes the handle
                self._told = state
                tell(self._handle, status)

    def _share(self, *names: str) -> None:
        """Those who may control the core can read these files, and nothing else of its."""
        from ...runtime.windows import security

        controller = api.text_setting(api.MACHINE, service.KEY, "Controller")
        for name in names if controller else ():
            try:
                security.extend(self._root / name, {controller: security.MAY_READ})
            except OSError as error:
                print(f"The manager cannot be let in: {error}", file=sys.stderr)


def main(arguments: Sequence[str]) -> int:
    if len(arguments) != 1:
        sys.exit(__doc__)
    return Service(Path(arguments[0])).run()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
