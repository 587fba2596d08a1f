"""Picks the handling of processes for this operating system."""

import sys

if sys.platform == "win32":
    from .windows import ProcessTree
else:
    from .linux import ProcessTree

if sys.platform not in ("linux", "win32"):
    raise ImportError("the wrapper runs only on Linux and Windows")

__all__ = ["ProcessTree"]
