"""Idle time and starting at login, in this operating system's version, for desktop programs."""

import sys

if sys.platform == "win32":
    from .windows.autostart import start_at_login, starts_at_login
    from .windows.sensors import DesktopIdle
elif sys.platform == "darwin":
    from .macos.launchd import start_at_login, starts_at_login
    from .macos.sensors import DesktopIdle
else:
    from .linux.autostart import start_at_login, starts_at_login
    from .linux.idle import DesktopIdle

__all__ = ["RELAY_EVERY", "DesktopIdle", "start_at_login", "starts_at_login"]

RELAY_EVERY = 2.0  # seconds between a desktop program's reports to the core
