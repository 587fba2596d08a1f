"""Apps and their signed versions."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, insert, select

from boinc_desktop.protocol.signing import md5_hex

from .database import Row
from .downloads import check_name, publish
from .errors import ProjectError
from .project import Project
from .schema import app_versions, apps, version_files

FIRST_VERSION = 100  # clients show it as 1.00


def add_app(db: Connection, name: str, title: str) -> None:
    check_name(name, "an app")
    if db.scalar(select(apps.c.name).where(apps.c.name == name)) is None:
        db.execute(insert(apps).values(name=name, title=title))


def add_version(
    db: Connection, project: Project, app: str, platform: str, main: str, files: Mapping[str, bytes]
) -> None:
    """Sign `files` as the app's next version, unless they are its newest one already."""
    if main not in files:
        raise ProjectError(f"the main program {main!r} is not among the app's files")
    names = {name: publish(db, project, name, content) for name, content in files.items()}
    newest = best_versions(db, [platform]).get(app)
    if newest is not None:
        held = db.execute(select(version_files).where(version_files.c.version_id == newest.id))
        wanted = {(name, file, name == main) for name, file in names.items()}
        if {(row.open_name, row.file, row.main_program) for row in held} == wanted:
            return
    number = FIRST_VERSION if newest is None else newest.number + 1
    version = insert(app_versions).values(app=app, platform=platform, number=number)
    version_id = db.scalar(version.returning(app_versions.c.id))
    for name, content in files.items():
        db.execute(
            insert(version_files).values(
                version_id=version_id,
                open_name=name,
                file=names[name],
                main_program=name == main,
                signature=project.sign_code(md5_hex(content)),
            )
        )


def best_versions(db: Connection, platforms: Sequence[str]) -> dict[str, Row]:
    """For each app, its newest version on the earliest of `platforms` that has one."""
    rows = db.execute(select(app_versions).where(app_versions.c.platform.in_(platforms)))
    worst_first = sorted(rows, key=lambda row: (-platforms.index(row.platform), row.number))
    return {row.app: row for row in worst_first}


def supported_platforms(db: Connection) -> list[str]:
    return sorted(db.scalars(select(app_versions.c.platform).distinct()))
