"""The entry to the manager. It imports Qt only once a display is known to exist."""

import builtins
import gc
import importlib
import os
import sys

from .launch_options import ManagerOptions
from .shell.interrupts import hold_interrupts


class NoDisplay(Exception):
    """There is no X11 or Wayland display. The message suggests what to run instead."""


def has_display() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return named or sys.platform in ("win32", "darwin")


def load_qt() -> None:
    """Import Qt, and turn off what would slow down the imports that follow."""
    gc.disable()  # it would find nothing while modules load; `tune_gc` takes over
    importlib.import_module("PySide6.QtCore")
    # PySide hooks `import` to offer `from __feature__ import`, which we do not use. The hook reads
    # and keeps the source of the modules imported, which comes to 6 MB.
    builtins.__import__ = vars(builtins)["__orig_import__"]


def open_manager(options: ManagerOptions) -> int:
    """Run the manager until it is closed, and return the exit status."""
    if not has_display():
        raise NoDisplay(
            "there is no display to open the manager on. "
            "Without a display, try: boinc-desktop status, attach, or --help."
        )
    hold_interrupts()
    load_qt()
    from .main import run

    return run(options)
