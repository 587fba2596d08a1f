"""Returning freed memory to the system."""

import sys

if sys.platform == "linux":
    from .linux.heap import give_back_memory
else:

    def give_back_memory() -> None:
        """Nothing is done on other systems."""


__all__ = ["give_back_memory"]
