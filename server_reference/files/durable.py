"""Writing and renaming files so that a power cut leaves the old state or the new one."""

import os
import tempfile
from pathlib import Path


def write_durably(path: Path, content: bytes) -> None:
    """Make `path` appear whole, on disk, and readable by its owner alone."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
        file.write(content)
    rename_durably(Path(file.name), path)


def rename_durably(source: Path, target: Path) -> None:
    """Rename a file once its content is on disk, and wait until the new name is too."""
    with source.open("rb+") as file:
        os.fsync(file.fileno())
    source.replace(target)
    sync_directory(target.parent)


def sync_directory(path: Path) -> None:
    """Put a directory's entries on disk."""
    if os.name == "posix":  # elsewhere a directory cannot be opened
        directory = os.open(path, os.O_RDONLY)
        try:
            os.fsync(directory)
        finally:
            os.close(directory)
