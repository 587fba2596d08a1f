"""News of sleep, logging off and shutting down. Windows tells only windows, so this has one."""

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
CLOSE, END_SESSION, POWER_BROADCAST = 0x0010, 0x0016, 0x0218
SUSPEND, RESUME = 0x04, 0x12
_DISMISS = 0x8000  # WM_APP
_MESSAGE = HWND, UINT, WPARAM, LPARAM
_PROCEDURE = -4
_BEFORE_OTHER_PROGRAMS, _NO_RETRY = 0x3FF, 1
_TIME_TO_QUIT = 20.0
_TIME_TO_PAUSE = 1.5  # of the two seconds that Windows allows


@contextlib.contextmanager
def watching(on_end: Callable[[], None], on_sleep: Callable[[bool], None]) -> Iterator[None]:
    """Both are called in another thread. After `on_end`, Windows is kept waiting until the exit."""
    # Apps that Windows ended first would seem to have failed.
    order = api.function("kernel32.SetProcessShutdownParameters", BOOL, DWORD, DWORD)
    order(_BEFORE_OTHER_PROGRAMS, _NO_RETRY)
    over = threading.Event()
    opened: Future[int] = Future()

    def answer(window: int, message: int, first: int, second: int) -> int:
        if message == CLOSE:
            on_end()
        elif message == END_SESSION and first:
            on_end()
            over.wait(_TIME_TO_QUIT)  # once this returns, the process may be killed
        elif message == POWER_BROADCAST and first in (SUSPEND, RESUME):
            on_sleep(first == SUSPEND)
            over.wait(_TIME_TO_PAUSE if first == SUSPEND else 0)
            return 1
        elif message == _DISMISS:
            api.function("user32.PostQuitMessage", None, c_int)(0)
        else:
            usual = api.function("user32.DefWindowProcW", c_ssize_t, *_MESSAGE)
            return int(usual(window, message, first, second))
        return 0

    thread = threading.Thread(target=_serve, args=(answer, opened), name="session", daemon=True)
    thread.start()
    window = opened.result()
    try:
        yield
    finally:
        over.set()
        post(window, _DISMISS)
        thread.join(1.0)


def post(window: int, message: int, detail: int = 0) -> None:
    api.function("user32.PostMessageW", BOOL, *_MESSAGE)(window, message, detail, 0)


def windows_of_cores() -> dict[int, int]:
    """Those on this desktop, by pid."""
    find = api.function("user32.FindWindowExW", HWND, HWND, HWND, LPCWSTR, LPCWSTR)
    found, window = {}, None
    while window := find(None, window, "Static", TITLE):
        found[api.owner_of(window)] = window
    return found


def _serve(answer: Callable[[int, int, int, int], int], opened: Future[int]) -> None:
    procedure = api.callback(c_ssize_t, *_MESSAGE)(answer)
    with contextlib.ExitStack() as undo:
        try:
            opened.set_result(_open(procedure, undo))
        except ProbeUnavailable as error:
            opened.set_exception(error)
            return
        message = MSG()
        receive = api.function("user32.GetMessageW", c_int, LPVOID, HWND, UINT, UINT)
        while receive(byref(message), None, 0, 0) > 0:
            api.function("user32.DispatchMessageW", c_ssize_t, LPVOID)(byref(message))


def _open(procedure: "ctypes._CData", undo: contextlib.ExitStack) -> int:
    """A window that is never shown. One for messages only would get no broadcasts."""
    takes = DWORD, LPCWSTR, LPCWSTR, DWORD, *[c_int] * 4, *[HANDLE] * 4
    create = api.function("user32.CreateWindowExW", HWND, *takes)
    window: int = create(0, "Static", TITLE, 0, 0, 0, 0, 0, None, None, None, None)
    api.require(window, "CreateWindowEx")
    undo.callback(api.function("user32.DestroyWindow", BOOL, HWND), window)
    change = api.function("user32.SetWindowLongPtrW", c_ssize_t, HWND, c_int, LPVOID)
    change(window, _PROCEDURE, procedure)
    with contextlib.suppress(ProbeUnavailable):  # Modern Standby is announced only on request
        ask = api.function("user32.RegisterSuspendResumeNotification", HANDLE, HANDLE, DWORD)
        cancel = api.function("user32.UnregisterSuspendResumeNotification", BOOL, HANDLE)
        if request := ask(window, 0):
            undo.callback(cancel, request)
    return window
