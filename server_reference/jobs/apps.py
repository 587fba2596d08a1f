"""Apps, their rules and their signed versions, and the in-memory catalogue of them all."""

import secrets
import weakref
from collections.abc import Mapping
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
from .downloads import Download, FileStager, check_name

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
    - `daily_quota`: the most tasks sent in a day, likewise.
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
    parts: tuple[VersionFile, ...]


class AppRow(Struct, frozen=True):
    name: str
    title: str
    rules: Rules


class Catalogue(Struct, frozen=True):
    """All of a project's apps and versions."""

    stamp: str  # `about.catalogue` when this was read
    apps: Mapping[str, AppRow]
    versions: Mapping[int, VersionRow]
    current: tuple[VersionRow, ...]  # the newest for each app, platform and plan class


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
    query = "SELECT id, app, platform, plan_class, number, wrapped, parts FROM app_versions"
    versions = {}
    for key, app, platform, plan, number, wrapped, parts in database.rows(
        db, f"{query} ORDER BY id"
    ):
        parts = msgspec.json.decode(parts, type=tuple[VersionFile, ...])
        versions[key] = VersionRow(key, app, platform, plan, number, bool(wrapped), parts)
    newest = {(one.app, one.platform, one.plan_class): one for one in versions.values()}
    found = _catalogues[project] = Catalogue(stamp, apps, versions, tuple(newest.values()))
    return found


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
    _renew_stamp(db)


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
    """Sign `files` as the next version, unless they are the newest already. Return its number."""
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
    number = FIRST_VERSION
    for old in catalogue_of(db, project).current:
        if (old.app, old.platform, old.plan_class) == (app, platform, plan_class):
            released = {(part.open_name, part.file, part.main_program) for part in old.parts}
            if released == set(wanted):
                return old.number
            number = old.number + 1
    signer = project.signing_key(key)
    parts = [
        VersionFile(name, file, is_main, signer.sign_md5(file.md5))
        for name, file, is_main in wanted
    ]
    stager.store(db)
    database.run(
        db,
        "INSERT INTO app_versions (app, platform, plan_class, number, wrapped, parts)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        *(app, platform, plan_class, number, wrapped, msgspec.json.encode(parts).decode()),
    )
    _renew_stamp(db)
    return number


def _renew_stamp(db: Connection) -> None:
    """Make every process read the catalogue again."""
    database.run(db, "UPDATE about SET catalogue = ?", secrets.token_hex(8))


def supported_platforms(db: Connection) -> list[str]:
    return sorted(database.column(db, "SELECT DISTINCT platform FROM app_versions"))
