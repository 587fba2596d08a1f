"""Notice of sleep, logging off and shutting down.

Windows sends these only to windows, so a thread of the core keeps a hidden one. The installer and
the service find it by its title. BOINC's counterpart is in `client/sysmon_win.cpp`.

Apps have a minute to save their work. At logoff Windows ends a program without a visible window
after 5 s, unless it has given a reason to wait.
"""

import contextlib
import ctypes
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from ctypes import byref, c_int, c_ssize_t
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LPARAM, LPCWSTR, LPVOID, MSG, UINT, WPARAM

from ..probe import ProbeUnavailable
from . import api

TITLE = "BOINC Desktop core"
WM_CLOSE, WM_ENDSESSION, WM_POWERBROADCAST = 0x0010, 0x0016, 0x0218
PBT_APMSUSPEND, PBT_APMRESUMEAUTOMATIC = 0x04, 0x12
_WM_STOP = 0x8000  # WM_APP, with which we end the thread
_MESSAGE = HWND, UINT, WPARAM, LPARAM  # the arguments of a window procedure
_GWLP_WNDPROC = -4
_BEFORE_OTHER_PROGRAMS, _SHUTDOWN_NORETRY = 0x3FF, 1
_TIME_TO_QUIT = 90.0
_WHY_TO_WAIT = "Science tasks are saving their work."
_TIME_TO_PAUSE = 1.5  # of the two seconds that Windows allows


@contextlib.contextmanager
def watching(on_end: Callable[[], None], on_sleep: Callable[[bool], None]) -> Iterator[None]:
    """Have another thread call `on_end` when the session ends, and `on_sleep` at sleep and waking.

    After `on_end`, Windows is kept waiting until the block is left.
    """
    # The core is to be told first: apps that Windows had ended would seem to have failed.
    set_order = api.function("kernel32.SetProcessShutdownParameters", BOOL, DWORD, DWORD)
    set_order(_BEFORE_OTHER_PROGRAMS, _SHUTDOWN_NORETRY)
    left = threading.Event()
    opened: Future[int] = Future()

    def window_procedure(window: int, message: int, wparam: int, lparam: int) -> int:
        if message == WM_CLOSE:
            on_end()
        elif message == WM_ENDSESSION and wparam:
            on_end()
            with contextlib.suppress(ProbeUnavailable):  # the reason goes with the window
                explain = api.function("user32.ShutdownBlockReasonCreate", BOOL, HWND, LPCWSTR)
                explain(window, _WHY_TO_WAIT)
            left.wait(_TIME_TO_QUIT)  # once this returns, the process may be killed
        elif message == WM_POWERBROADCAST and wparam in (PBT_APMSUSPEND, PBT_APMRESUMEAUTOMATIC):
            on_sleep(wparam == PBT_APMSUSPEND)
            left.wait(_TIME_TO_PAUSE if wparam == PBT_APMSUSPEND else 0)
            return 1
        elif message == _WM_STOP:
            api.function("user32.PostQuitMessage", None, c_int)(0)
        else:
            default = api.function("user32.DefWindowProcW", c_ssize_t, *_MESSAGE)
            return int(default(window, message, wparam, lparam))
        return 0

    thread = threading.Thread(
        target=_run_message_loop, args=(window_procedure, opened), name="session", daemon=True
    )
    thread.start()
    window = opened.result()
    try:
        yield
    finally:
        left.set()
        post(window, _WM_STOP)
        thread.join(1.0)


def post(window: int, message: int, wparam: int = 0) -> None:
    api.function("user32.PostMessageW", BOOL, *_MESSAGE)(window, message, wparam, 0)


def windows_of_cores() -> dict[int, int]:
    """The hidden windows of the cores on this desktop, by pid."""
    find = api.function("user32.FindWindowExW", HWND, HWND, HWND, LPCWSTR, LPCWSTR)
    found, window = {}, None
    while window := find(None, window, "Static", TITLE):
        found[api.pid_of_window(window)] = window
    return found


def _run_message_loop(
    window_procedure: Callable[[int, int, int, int], int], opened: Future[int]
) -> None:
    procedure = api.callback(c_ssize_t, *_MESSAGE)(window_procedure)
    with contextlib.ExitStack() as undo:
        try:
            opened.set_result(_create_window(procedure, undo))
        except ProbeUnavailable as error:
            opened.set_exception(error)
            return
        message = MSG()
        receive = api.function("user32.GetMessageW", c_int, LPVOID, HWND, UINT, UINT)
        while receive(byref(message), None, 0, 0) > 0:
            api.function("user32.DispatchMessageW", c_ssize_t, LPVOID)(byref(message))


def _create_window(procedure: "ctypes._CData", undo: contextlib.ExitStack) -> int:
    """Create a window that is never shown. A message-only window would get no broadcasts."""
    takes = DWORD, LPCWSTR, LPCWSTR, DWORD, *[c_int] * 4, *[HANDLE] * 4
    create = api.function("user32.CreateWindowExW", HWND, *takes)
    window: int = create(0, "Static", TITLE, 0, 0, 0, 0, 0, None, None, None, None)
    api.require(window, "CreateWindowEx")
    undo.callback(api.function("user32.DestroyWindow", BOOL, HWND), window)
    change = api.function("user32.SetWindowLongPtrW", c_ssize_t, HWND, c_int, LPVOID)
    change(window, _GWLP_WNDPROC, procedure)
    with contextlib.suppress(ProbeUnavailable):  # Modern Standby is announced only on request
        ask = api.function("user32.RegisterSuspendResumeNotification", HANDLE, HANDLE, DWORD)
        cancel = api.function("user32.UnregisterSuspendResumeNotification", BOOL, HANDLE)
        if request := ask(window, 0):
            undo.callback(cancel, request)
    return window
