"""Passwords of other computers' cores: in the system's key store, else in an owner-only file."""

import contextlib
import json
import os
import tempfile
from pathlib import Path

from platformdirs import user_config_path

from ..runtime.files import open_regular, replace
from .errors import ControlError

_SERVICE = "boinc-desktop"


def recall(name: str) -> str | None:
    """Blocks while the key store asks to be unlocked."""
    import keyring

    # Back ends raise their own libraries' errors when there is no desktop session.
    with contextlib.suppress(Exception):
        if (password := keyring.get_password(_SERVICE, name)) is not None:
            return password
    return _read().get(name)


def remember(name: str, password: str) -> Path | None:
    """Returns the file that holds the password, unencrypted, if no key store would take it."""
    import keyring

    with contextlib.suppress(Exception):
        keyring.set_password(_SERVICE, name, password)
        if keyring.get_password(_SERVICE, name) == password:  # the null back end drops it
            _drop(name)
            return None
    _write(_read() | {name: password})
    return _file()


def forget(name: str) -> None:
    import keyring

    with contextlib.suppress(Exception):
        keyring.delete_password(_SERVICE, name)
    _drop(name)


def _file() -> Path:
    return user_config_path(_SERVICE, appauthor=False) / "passwords.json"


def _drop(name: str) -> None:
    if (held := _read()).pop(name, None) is not None:
        _write(held)


def _read() -> dict[str, str]:
    try:
        with open_regular(_file().resolve()) as file:  # on Windows, even while it is replaced
            held = json.loads(file.read())
        if not isinstance(held, dict) or not all(isinstance(v, str) for v in held.values()):
            raise ValueError
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise ControlError(f"Cannot read {_file()}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise ControlError(f"{_file()} is damaged. Mend it or delete it.") from None
    return held


def _write(held: dict[str, str]) -> None:
    path = _file()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)  # which only its owner can read
        try:
            with open(handle, "w", encoding="utf-8") as file:
                json.dump(held, file, indent=1)
                file.flush()
                os.fsync(handle)
            replace(draft, path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise ControlError(f"Cannot write {path}: {error.strerror}.") from None
