"""Picks the file for this operating system."""

import sys

if sys.platform != "linux":
    raise ImportError("the wrapper runs only on Linux so far")

from .linux import Family

__all__ = ["Family"]
