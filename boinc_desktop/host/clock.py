"""A clock to tell a jump of the wall clock from the passing of time."""

import sys

if sys.platform == "win32":
    from .windows.clock import since_boot
elif sys.platform == "darwin":
    from .macos.clock import since_boot
else:
    from .linux.clock import since_boot

__all__ = ["since_boot"]
