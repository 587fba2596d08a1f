"""What the server needs of Linux and macOS."""

import fcntl
import os
from pathlib import Path
from typing import BinaryIO


def lock(file: BinaryIO, path: Path) -> bool:
    """Have `file` to ourselves, among all processes, until it is closed, if it is still `path`."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except (BlockingIOError, FileNotFoundError):
        return False
