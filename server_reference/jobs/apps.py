"""Apps, their rules and their signed versions, and the in-memory catalogue of them all."""

import secrets
import weakref
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from ..db import database
from ..errors import ProjectError
from ..project import Project
from ..scheduler.plan_classes import Unsupported
from .downloads import Download, FileStager, check_name, register

FIRST_VERSION = 100  # clients show it as 1.00


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """How an app's jobs are sent and checked.

    - `tolerance`: numbers in text outputs may differ by this fraction. 0 compares bytes.
    - `homogeneous`: a job stays with one operating system and CPU architecture ("coarse"), or
      with one CPU maker too ("fine").
    - `same_version`: a job stays with the app version that began it.
    - `adaptive`: trusted hosts' results are only spot-checked. For jobs submitted from then on.
    - `locality`: jobs go to hosts that hold their largest sticky input. Likewise.
    - `job_seconds`: hosts get the jobs whose run time is nearest to this. 0 turns that off.
    - `non_cpu_intensive`: each host keeps one task, whatever it asks for.
    - `tasks_per_cpu`: the most tasks in progress, for each CPU or GPU and app version.
    - `daily_quota`: the most tasks a day, likewise, for a host that keeps failing a batch's tasks.
    """

    tolerance: float = 0.0
    homogeneous: Literal["none", "coarse", "fine"] = "none"
    same_version: bool = False
    adaptive: bool = False
    locality: bool = True
    job_seconds: float = 0.0
    non_cpu_intensive: bool = False
    tasks_per_cpu: int = 100
    daily_quota: int = 500


class VersionFile(Struct, frozen=True):
    """One signed file of an app version."""

    open_name: str
    file: Download
    main_program: bool
    signature: str


class VersionRow(Struct, frozen=True):
    id: int
    app: str
    platform: str
    plan_class: str
    number: int
    wrapped: bool  # a plain program, run by the wrapper
    marks_arguments: bool  # that wrapper knows --end_passthrough
    withdrawn: bool
    parts: tuple[VersionFile, ...]
    # The id of the last version of its platform and plan class, up to itself, that changed the
    # files. 0 if none has.
    changed_by: int

    def __str__(self) -> str:
        return f"{self.app} {self.number / 100:.2f} for {self.platform} {self.plan_class}".rstrip()

    @property
    def line(self) -> tuple[str, str, str]:
        """What it has in common with the versions that it follows."""
        return self.app, self.platform, self.plan_class

    def displaces(self, other: "VersionRow") -> bool:
        """Whether this program was changed after the other was added, which may lack the fix."""
        return self.app == other.app and self.changed_by > other.id


class AppRow(Struct, frozen=True):
    name: str
    title: str
    rules: Rules


class Catalogue(Struct, frozen=True):
    """All of a project's apps and versions."""

    stamp: str  # `about.catalogue` when this was read
    apps: Mapping[str, AppRow]
    versions: Mapping[int, VersionRow]
    current: tuple[VersionRow, ...]  # of each line, the newest that is not withdrawn


_catalogues: weakref.WeakKeyDictionary[Project, Catalogue] = weakref.WeakKeyDictionary()


def catalogue_of(db: Connection, project: Project) -> Catalogue:
    """The project's catalogue. It is cached until some process changes an app or a version."""
    stamp = database.value(db, "SELECT catalogue FROM about")
    if (known := _catalogues.get(project)) and known.stamp == stamp:
        return known
    apps = {
        name: AppRow(name, title, msgspec.json.decode(rules, type=Rules))
        for name, title, rules in database.rows(
            db, "SELECT name, title, rules FROM apps ORDER BY name"
        )
    }
    query = (
        "SELECT id, app, platform, plan_class, number, wrapped, marks_arguments, withdrawn, parts"
        " FROM app_versions ORDER BY id"
    )
    versions, last = {}, dict[object, VersionRow]()
    for key, app, platform, plan, number, wrapped, marks, withdrawn, text in database.rows(
        db, query
    ):
        parts = msgspec.json.decode(text, type=tuple[VersionFile, ...])
        before = last.get((app, platform, plan))
        changed_by = before.changed_by if before else 0
        if before and _content(before.parts) != _content(parts):
            changed_by = key
        flags = bool(wrapped), bool(marks), bool(withdrawn)
        versions[key] = VersionRow(key, app, platform, plan, number, *flags, parts, changed_by)
        last[app, platform, plan] = versions[key]
    newest = {one.line: one for one in versions.values() if not one.withdrawn}
    found = _catalogues[project] = Catalogue(stamp, apps, versions, tuple(newest.values()))
    return found


def _content(parts: Iterable[VersionFile]) -> set[tuple[str, Download, bool]]:
    return {(part.open_name, part.file, part.main_program) for part in parts}


def add_app(db: Connection, name: str, title: str, rules: Rules = Rules()) -> None:
    """Make the app, or give it this title and these rules."""
    check_name(name, "an app")
    text = msgspec.json.encode(rules).decode()
    try:
        msgspec.json.decode(text, type=Rules)
    except msgspec.ValidationError as error:
        raise ProjectError(f"a rule of {name} is wrong: {error}") from error
    if min(rules.tolerance, rules.job_seconds, rules.tasks_per_cpu - 1, rules.daily_quota - 1) < 0:
        raise ProjectError(f"a rule of {name} is negative, or allows no task at all")
    database.run(
        db,
        "INSERT INTO apps (name, title, rules) VALUES (?, ?, ?)"
        " ON CONFLICT (name) DO UPDATE SET title = excluded.title, rules = excluded.rules",
        *(name, title, text),
    )
    renew_stamp(db)


def add_version(
    db: Connection,
    project: Project,
    app: str,
    platform: str,
    main: str,
    files: Mapping[str, bytes | Path],
    plan_class: str = "",
    wrapped: bool = False,
    key: Path | None = None,
) -> int:
    """Sign `files` as the next version, and return its number.

    If the current version has these files, it stays, unless another plan class has displaced it.
    """
    check_name(platform, "a platform")
    if main not in files:
        raise ProjectError(f"the main program {main!r} is not among the app's files")
    if plan_class:
        if (plan := project.hooks.plan_classes.get(plan_class)) is None:
            raise ProjectError(f"neither plan_class_spec.xml nor hooks.py has {plan_class!r}")
        if isinstance(plan, Unsupported):
            raise ProjectError(f"the plan class {plan_class} cannot be used: {plan.reason}")
    stager = FileStager(project)
    wanted = [(name, stager.add(name, source), name == main) for name, source in files.items()]
    catalogue, line = catalogue_of(db, project), (app, platform, plan_class)
    for old in catalogue.current:
        if old.line == line and _content(old.parts) == set(wanted):
            rivals = (one for one in catalogue.current if one.plan_class != plan_class)
            if not any(one.displaces(old) for one in rivals):
                return old.number
    earlier = (one.number + 1 for one in catalogue.versions.values() if one.line == line)
    number = max(earlier, default=FIRST_VERSION)
    signer = project.signing_key(key)
    parts = [
        VersionFile(name, file, is_main, signer.sign_md5(file.md5))
        for name, file, is_main in wanted
    ]
    register(db, stored := [part.file for part in parts])
    stager.copy(stored)
    database.run(
        db,
        "INSERT INTO app_versions (app, platform, plan_class, number, wrapped, marks_arguments,"
        " parts) VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(*line, number, wrapped, int(wrapped), msgspec.json.encode(parts).decode()),
    )
    renew_stamp(db)
    return number


def renew_stamp(db: Connection) -> None:
    """Make every process read the catalogue again. Hosts that got no work may now get some."""
    database.run(db, "UPDATE about SET catalogue = ?", secrets.token_hex(8))
    database.run(db, "DELETE FROM refusals")


def supported_platforms(db: Connection) -> list[str]:
    query = "SELECT DISTINCT platform FROM app_versions WHERE withdrawn = 0"
    return sorted(database.column(db, query))
