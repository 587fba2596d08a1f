"""Passwords of other computers' cores: in the system's key store, else in an owner-only file."""

import contextlib
import json
import os
import tempfile
import threading
from pathlib import Path

from platformdirs import user_config_path

from ..protocol import templates
from ..protocol.wording import os_error_text
from ..runtime.files import open_regular, replace
from .errors import ControlError

_SERVICE = "boinc-desktop"
_changing_file = threading.Lock()  # the manager saves each password on a thread of its own


def recall(name: str) -> str | None:
    """The saved password, if any. It blocks while the key store asks to be unlocked."""
    import keyring

    # Back ends raise their own libraries' errors when there is no desktop session.
    with contextlib.suppress(Exception):
        if (password := keyring.get_password(_SERVICE, name)) is not None:
            return password
    return _read().get(name)


def remember(name: str, password: str) -> Path | None:
    """Save a password. If no key store takes it, return the file that holds it, unencrypted."""
    import keyring

    with contextlib.suppress(Exception):
        keyring.set_password(_SERVICE, name, password)
        if keyring.get_password(_SERVICE, name) == password:  # the null back end drops it
            _remove_from_file(name)
            return None
    with _changing_file:
        _write(_read() | {name: password})
    return _file()


def forget(name: str) -> None:
    """Remove a password from both the key store and the file."""
    import keyring

    with contextlib.suppress(Exception):
        keyring.delete_password(_SERVICE, name)
    _remove_from_file(name)


def _file() -> Path:
    return user_config_path(_SERVICE, appauthor=False) / "passwords.json"


def _remove_from_file(name: str) -> None:
    with _changing_file:
        if (passwords := _read()).pop(name, None) is not None:
            _write(passwords)


def _read() -> dict[str, str]:
    try:
        # Unlike `open`, this works on Windows even while the file is being replaced.
        with open_regular(_file().resolve()) as file:
            passwords = json.loads(file.read())
        if not isinstance(passwords, dict) or not all(
            isinstance(v, str) for v in passwords.values()
        ):
            raise ValueError
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise ControlError(
            templates.CANNOT_READ(file=_file(), cause=os_error_text(error))
        ) from None
    except (ValueError, RecursionError):
        raise ControlError(templates.PASSWORDS_DAMAGED(file=_file())) from None
    return passwords


def _write(passwords: dict[str, str]) -> None:
    path = _file()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, temporary = tempfile.mkstemp(dir=path.parent)  # only its owner can read it
        try:
            with open(descriptor, "w", encoding="utf-8") as file:
                json.dump(passwords, file, indent=1)
                file.flush()
                os.fsync(descriptor)
            replace(temporary, path)
        finally:
            Path(temporary).unlink(missing_ok=True)
    except OSError as error:
        raise ControlError(templates.CANNOT_WRITE(file=path, cause=os_error_text(error))) from None
