"""The screensaver as Windows runs it: /s shows it, /p WINDOW previews it, /c opens its settings."""

import os
import re
import signal
import sys
import threading
import time
from collections.abc import Sequence
from ctypes.wintypes import BOOL, HWND

from ...host.places import default_data_dir
from ...host.windows import api
from ..interrupts import hold_interrupts


def parse(arguments: Sequence[str]) -> tuple[str, int | None]:
    """The switch and the window. Windows writes them in several ways; nothing means /c."""
    given = re.fullmatch(r"[/-]([scp])(?:[: ]?([0-9]{1,20}))?", " ".join(arguments).lower() or "/c")
    window = int(given[2]) % 2**64 if given and given[2] else None
    if not given or (given[1] == "p" and not window):
        raise ValueError("The screensaver takes /s, /p WINDOW or /c.")
    return given[1], window


def main(arguments: Sequence[str]) -> int:
    try:
        switch, window = parse(arguments)
    except ValueError as error:
        print(error, file=sys.stderr)
        return 2
    hold_interrupts()
    if switch == "c":
        from .settings_window import run_settings

        return run_settings(default_data_dir(), window)
    from .saver import NoSuchWindow
    from .standalone import run

    if switch == "p":
        threading.Thread(target=_end_with, args=(window,), daemon=True).start()
    try:
        return run(default_data_dir(), window if switch == "p" else None, on_root=False)
    except NoSuchWindow:
        return 1


def _end_with(window: int) -> None:
    """Windows ends a preview by destroying the windows in its frame, and says nothing."""
    exists = api.function("user32.IsWindow", BOOL, HWND)
    first_child = api.function("user32.GetTopWindow", HWND, HWND)
    ours = None
    while exists(ours or window):
        if not ours and (child := first_child(window)) and api.owner_of(child) == os.getpid():
            ours = child
        time.sleep(0.25)
    signal.raise_signal(signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
