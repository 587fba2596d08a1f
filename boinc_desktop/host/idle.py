"""Idleness, as a desktop program reads it."""

import sys

from .answers import CannotTell

if sys.platform == "win32":
    from .windows.idle import DesktopIdle
elif sys.platform == "darwin":
    from .macos.idle import DesktopIdle
else:
    from .linux.idle import DesktopIdle

__all__ = ["RELAY_EVERY", "CannotTell", "DesktopIdle"]

RELAY_EVERY = 2.0  # seconds between a desktop program's reports to the core
