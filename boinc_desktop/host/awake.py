"""Keeping the computer from sleeping."""

import sys
from typing import Protocol

if sys.platform == "win32":
    from .windows.awake import SOURCE, inhibit_sleep
elif sys.platform == "darwin":
    from .macos.awake import SOURCE, inhibit_sleep
else:
    from .linux.awake import SOURCE, inhibit_sleep

__all__ = ["SOURCE", "Hold", "inhibit_sleep"]


class Hold(Protocol):
    def close(self) -> None: ...
