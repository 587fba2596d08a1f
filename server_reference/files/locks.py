"""File locks, for this operating system."""

import sys

if sys.platform == "win32":
    from .windows import try_lock
else:
    from .posix import try_lock

__all__ = ["try_lock"]
