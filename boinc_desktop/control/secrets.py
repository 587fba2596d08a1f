"""Passwords of other computers' cores: in the system's key store, else in an owner-only file."""

import contextlib
from pathlib import Path

from ._user_files import changing, damaged, path_of, read_json, write_json

_SERVICE = "boinc-desktop"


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
    with changing(_file()):
        write_json(_file(), _read() | {name: password})
    return _file()


def forget(name: str) -> None:
    """Remove a password from both the key store and the file."""
    import keyring

    with contextlib.suppress(Exception):
        keyring.delete_password(_SERVICE, name)
    _remove_from_file(name)


def _file() -> Path:
    return path_of("passwords.json")


def _remove_from_file(name: str) -> None:
    if name in _read():
        with changing(_file()):
            write_json(_file(), {key: each for key, each in _read().items() if key != name})


def _read() -> dict[str, str]:
    passwords: dict[str, str] = read_json(_file(), dict)
    if not all(isinstance(each, str) for each in passwords.values()):
        raise damaged(_file())
    return passwords
