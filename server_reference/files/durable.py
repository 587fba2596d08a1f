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
    sync_file(source)
    source.replace(target)
    sync_directory(target.parent)


def publish(folder: Path, target: Path) -> None:
    """Rename a folder once all that it holds is on disk."""
    for path in (*folder.rglob("*"), folder):
        if path.is_dir():
            sync_directory(path)
        elif path.is_file():
            sync_file(path)
    folder.rename(target)
    sync_directory(target.parent)


def sync_file(path: Path) -> None:
    # Windows syncs only what is open for writing.
    with path.open("rb+" if os.name == "nt" else "rb") as file:
        os.fsync(file.fileno())


def sync_directory(path: Path) -> None:
    """Put a directory's entries on disk."""
    if os.name == "posix":  # elsewhere a directory cannot be opened
        directory = os.open(path, os.O_RDONLY)
        try:
            os.fsync(directory)
        finally:
            os.close(directory)
