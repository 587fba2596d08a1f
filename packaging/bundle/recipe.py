"""Reads systems.toml, and trims what PyInstaller found."""

import runpy
import sys
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PurePath
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
NAME = "boinc-desktop"
CONTENTS = "lib"
PACKAGES = ("boinc_desktop", "server_reference")
VERSION: str = runpy.run_path(str(ROOT / "boinc_desktop/__init__.py"))["__version__"]

Entry = tuple[str, str, str]  # PyInstaller's: the name under lib/, the source and the kind

_SYSTEM_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")
_TABLES = tomllib.loads((HERE / "systems.toml").read_text("utf-8"))


def listed(key: str) -> list[Any]:
    """The list under `key` in systems.toml, for all systems and for this one."""
    return [*_TABLES["all"].get(key, []), *_TABLES[sys.platform].get(key, [])]


def matches(name: str, key: str) -> bool:
    return any(fnmatchcase(PurePath(name).as_posix(), pattern) for pattern in listed(key))


def from_the_system(entry: Entry) -> bool:
    name, source, kind = entry
    at_the_top = kind == "BINARY" and len(PurePath(name).parts) == 1
    return at_the_top and any(Path(source).is_relative_to(place) for place in _SYSTEM_FOLDERS)


def trimmed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(entry)]


def _is_wanted(entry: Entry) -> bool:
    name, _, kind = entry
    top = PurePath(name).parts[0].removesuffix(".pyc")
    if kind == "DATA" and (top in PACKAGES or top in sys.stdlib_module_names):
        return False  # own_code.py and interpreter.py bring these whole
    if from_the_system(entry):
        return matches(name, "borrow")
    return matches(name, "keep") or not matches(name, "drop")
