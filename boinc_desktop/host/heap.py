"""Keeping freed memory from piling up. Nothing is done on systems other than Linux."""

import sys

if sys.platform == "linux":
    from .linux.heap import give_back_memory, share_one_heap
else:

    def give_back_memory() -> None:
        pass

    def share_one_heap() -> None:
        pass


__all__ = ["give_back_memory", "share_one_heap"]
