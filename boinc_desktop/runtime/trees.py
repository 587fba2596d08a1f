"""Measuring and deleting directories that an app controls. No link is followed."""

import sys

if sys.platform == "win32":
    from .windows.trees import empty, remove, size
else:
    from .posix.trees import DIRECTORY as DIRECTORY
    from .posix.trees import empty, remove, size
    from .posix.trees import share as share
    from .posix.trees import share_file as share_file

__all__ = ["empty", "remove", "size"]
