"""What the distributor of this copy supplied: addresses, and the manual."""

import functools
import re
import tomllib
from pathlib import Path

from msgspec import Struct
from msgspec.structs import fields

from ..protocol.urls import is_web_url
from .paths import RESOURCES

_VERSION = re.compile(r"v?([0-9]{1,9}(?:\.[0-9]{1,9}){1,3})")


class Addresses(Struct, frozen=True):
    web_site: str = ""
    help: str = ""
    issues: str = ""
    latest_version: str = ""
    download: str = ""


def read_addresses(text: str) -> Addresses:
    """Raises ValueError at a mistake, so that it is found before a release."""
    given = tomllib.loads(text)
    for name, value in given.items():
        if name not in {field.name for field in fields(Addresses)}:
            raise ValueError(f"distribution.toml has an unknown setting, {name}")
        if value != "" and not (isinstance(value, str) and is_web_url(value)):
            raise ValueError(f"{name} in distribution.toml is not an http or https address")
    return Addresses(**given)


@functools.cache
def addresses() -> Addresses:
    return read_addresses((RESOURCES / "distribution.toml").read_text(encoding="utf-8"))


def manual() -> Path | None:
    """The user guide, among the other pages: installed with the resources, or in a checkout."""
    guides = (
        folder / "user-guide.md" for folder in (RESOURCES / "manual", RESOURCES.parent / "docs")
    )
    return next((guide for guide in guides if guide.is_file()), None)


def version_in(text: str) -> tuple[int, ...] | None:
    """The version that is the first line, in a form that compares rightly."""
    found = _VERSION.fullmatch(text.partition("\n")[0].strip())
    return tuple(map(int, found[1].split("."))) if found else None


def is_newer(version: tuple[int, ...], than: tuple[int, ...]) -> bool:
    """1.2 is the same as 1.2.0."""
    return (*version, 0, 0)[:4] > (*than, 0, 0)[:4]
