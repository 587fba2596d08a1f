"""The keys by which records refer to each other. A project's key is the name of its directory."""

from typing import NamedTuple

ProjectId = str


class Key(NamedTuple):
    """A task, app or file. Names are unique only within a project."""

    project: ProjectId
    name: str


class VersionKey(NamedTuple):
    project: ProjectId
    app: str
    platform: str
    number: int
    plan_class: str  # followed, for a variant, by its `Version.variant`
