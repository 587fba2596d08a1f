"""The projects, account managers and keywords that we know of without asking any server."""

import functools
from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from ..model.launch import Grant
from ..protocol.urls import project_id
from ..protocol.xml_reader import ProtocolError
from .paths import RESOURCES

# What an app runs on. The GPU types have the names of `Coprocs.by_type`.
Means = Literal["CPU", "NVIDIA", "ATI", "intel_gpu", "apple_gpu", "virtualbox", "containers"]

_BY_MEANS = {"virtualbox": Grant.VIRTUALBOX, "containers": Grant.CONTAINERS}


class Listed(Struct, frozen=True):
    id: int
    name: str
    url: str
    blurb: str


class ListedProject(Listed, frozen=True):
    site: str
    area: str
    subject: str
    institution: str
    keywords: tuple[int, ...]
    needs: frozenset[Grant]  # of some of its apps, on some platform
    platforms: dict[str, tuple[Means, ...]]

    def means_on(self, platforms: Iterable[str]) -> set[Means]:
        """Empty if it has no app for these platforms."""
        return {means for platform in platforms for means in self.platforms.get(platform, ())}

    def needs_on(self, platforms: Iterable[str]) -> frozenset[Grant]:
        means = self.means_on(platforms)
        return self.needs - {grant for name, grant in _BY_MEANS.items() if name not in means}


class Keyword(Struct, frozen=True):
    id: int
    name: str
    kind: Literal["science", "place"]
    parent: int | None


L = TypeVar("L", bound=Listed)
N = TypeVar("N", bound=Listed | Keyword)


class Catalogue(Struct, frozen=True):
    source: str
    date: str
    projects: tuple[ListedProject, ...]
    managers: tuple[Listed, ...]
    keywords: tuple[Keyword, ...]

    def children(self, parent: int | None) -> list[Keyword]:
        """With None, the roots of the keyword tree."""
        return [keyword for keyword in self.keywords if keyword.parent == parent]

    def projects_under(self, keyword: int) -> list[ListedProject]:
        """Those with this keyword or any beneath it."""
        family = [keyword]
        for member in family:
            family += (child.id for child in self.children(member))
        return [project for project in self.projects if set(family) & set(project.keywords)]


@functools.cache
def catalogue() -> Catalogue:
    return msgspec.json.decode((RESOURCES / "catalogue.json").read_bytes(), type=Catalogue)


def listed_at(entries: Iterable[L], address: str) -> L | None:
    try:
        wanted = project_id(address)
    except ProtocolError:
        return None
    return next((entry for entry in entries if project_id(entry.url) == wanted), None)


def named(entries: Sequence[N], typed: str) -> list[N]:
    """The entry of that name, else all whose names contain it. Case and punctuation are ignored."""
    if not (wanted := _plain(typed)):
        return []
    exact = [entry for entry in entries if _plain(entry.name) == wanted]
    return exact or [entry for entry in entries if wanted in _plain(entry.name)]


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
