"""The screensaver as a program of its own. It connects to a core, but never starts one.

`run` serves `boinc-desktop screensaver`. `main` is the `.scr` file that Windows runs: /s shows it,
/p WINDOW previews it and /c opens its settings.
"""

import os
import re
import signal
import sys
import threading
import time
from collections.abc import Sequence
from ctypes.wintypes import BOOL, HWND
from pathlib import Path

from PySide6.QtCore import QSettings

from ...control.local import find_core
from ...host.paths import default_data_dir
from ...host.windows import api
from ..connection.fleet import Fleet
from ..connection.link import CoreLink
from ..context import Context, Settings
from ..shell.interrupts import hold_interrupts
from ..shell.process import on_interrupt, start_qt
from ..text import translation
from .screensaver import Screensaver


def run(data_dir: Path, window_id: int | None, on_root: bool) -> int:
    embedded = sys.platform == "linux" and (on_root or window_id is not None)
    app = start_qt("-platform", "xcb") if embedded else start_qt()
    link = CoreLink(lambda: find_core(data_dir), data_dir=data_dir)
    context = Context(Fleet(link), Settings(QSettings("boinc-desktop", "manager")))
    translation.install(app, context.settings.get("language", ""))
    saver = Screensaver(context)
    saver.ended.connect(app.exit)
    saver.blanked.connect(link.close)
    with on_interrupt(saver.stop):
        if window_id is not None:
            saver.embed(window_id)
        elif on_root:
            saver.draw_on_root()
        else:
            saver.cover_screens()
        link.open()
        status = app.exec()
    link.close()
    return status


def parse(arguments: Sequence[str]) -> tuple[str, int | None]:
    """The switch's letter and the window handle.

    Windows spells them in several ways; none is /c.
    """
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
        from .settings import run_settings

        return run_settings(default_data_dir(), window)
    from .screensaver import NoSuchWindow

    if switch == "p":
        threading.Thread(target=_end_with, args=(window,), daemon=True).start()
    try:
        return run(default_data_dir(), window if switch == "p" else None, on_root=False)
    except NoSuchWindow:
        return 1


def _end_with(window: int) -> None:
    """End this process when its preview in `window` is closed.

    Windows only destroys the preview's windows, and sends the process no signal.
    """
    exists = api.function("user32.IsWindow", BOOL, HWND)
    first_child = api.function("user32.GetTopWindow", HWND, HWND)
    ours = None
    while exists(ours or window):
        if not ours and (child := first_child(window)) and api.pid_of_window(child) == os.getpid():
            ours = child
        time.sleep(0.25)
    signal.raise_signal(signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
