"""The owner-only files that a user's managers and commands share, and change at the same time."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from platformdirs import user_config_path

from ..protocol import templates
from ..protocol.wording import os_error_text
from ..runtime.files import make_private_directory, open_regular, write_atomically
from .errors import ControlError

T = TypeVar("T")

_LOCK_SECONDS = 15.0  # it is held only to read and write one small file


def path_of(name: str) -> Path:
    return user_config_path("boinc-desktop", appauthor=False) / name


def damaged(path: Path) -> ControlError:
    return ControlError(templates.PASSWORDS_DAMAGED(file=path))


def read_json(path: Path, kind: type[T]) -> T:
    """The file's list or object, which is empty if there is no file. Reading needs no lock."""
    try:
        # Unlike `open`, this works on Windows even while the file is being replaced.
        with open_regular(path.resolve()) as file:
            content = json.loads(file.read())
    except (FileNotFoundError, NotADirectoryError):
        return kind()
    except OSError as error:
        raise ControlError(templates.CANNOT_READ(file=path, cause=os_error_text(error))) from None
    except (ValueError, RecursionError):
        raise damaged(path) from None
    if not isinstance(content, kind):
        raise damaged(path)
    return content


@contextlib.contextmanager
def changing(path: Path) -> Iterator[None]:
    """Keeps other threads and programs from changing the file. An OSError in it names the file."""
    from filelock import FileLock, Timeout  # late: most runs change nothing

    try:
        make_private_directory(path.parent)
        with FileLock(f"{path}.lock", _LOCK_SECONDS, mode=0o600):
            yield
    except OSError as error:
        cause = templates.FILE_LOCKED() if isinstance(error, Timeout) else os_error_text(error)
        raise ControlError(templates.CANNOT_WRITE(file=path, cause=cause)) from None


def write_json(path: Path, content: object) -> None:
    """Replace the file, whole or not at all. Call it within `changing`."""
    write_atomically(path, json.dumps(content, indent=1).encode(), 0o600)
