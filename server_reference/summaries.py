"""What the command line and the master page say about a project, as plain data."""

from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, func, select

from .credit import average_credit
from .database import Row
from .jobs import outputs_of
from .project import Project
from .schema import InstanceState, JobState, hosts, instances, jobs, users

MAX_SHOWN_BYTES = 64 << 10


def status(project: Project) -> dict[str, Any]:
    with project.database.reading() as db:
        return {
            "name": project.name,
            "users": db.scalar(select(func.count()).select_from(users)),
            "hosts": db.scalar(select(func.count()).select_from(hosts)),
            "jobs": _count_by_state(db, jobs, list(JobState)),
            "instances": _count_by_state(db, instances, list(InstanceState)),
        }


def results(project: Project, now: float) -> dict[str, Any]:
    query = select(jobs).where(jobs.c.state == JobState.VALIDATED).order_by(jobs.c.ended_at)
    with project.database.reading() as db:
        validated = [_result(db, project, job) for job in db.execute(query)]
        return {"jobs": validated, "users": leaders(db, now)}


def leaders(db: Connection, now: float, most: int | None = None) -> list[dict[str, Any]]:
    query = select(users).order_by(users.c.total_credit.desc(), users.c.id).limit(most)
    return [
        {
            "name": user.name,
            "total_credit": user.total_credit,
            "average_credit": average_credit(user, now),
        }
        for user in db.execute(query)
    ]


def _count_by_state(db: Connection, table: Table, states: list[str]) -> dict[str, int]:
    rows = db.execute(select(table.c.state, func.count()).group_by(table.c.state))
    return dict.fromkeys(map(str, states), 0) | {row[0]: row[1] for row in rows}


def _result(db: Connection, project: Project, job: Row) -> dict[str, Any]:
    query = select(instances, users.c.name.label("user")).join(users)
    theirs = db.execute(query.where(instances.c.job_id == job.id).order_by(instances.c.id)).all()
    canonical = next(one for one in theirs if one.id == job.canonical_id)
    paths = {one.open_name: project.uploads / one.file_name for one in outputs_of(job, canonical)}
    return {
        "name": job.name,
        "app": job.app,
        "validated_at": job.ended_at,
        "credit": job.credit,
        "users": [one.user for one in theirs if one.state == InstanceState.VALID],
        "outputs": {name: {"path": str(path), "text": _text(path)} for name, path in paths.items()},
    }


def _text(path: Path) -> str | None:
    """The content of a file that is short and is text."""
    try:
        return path.read_bytes().decode() if path.stat().st_size <= MAX_SHOWN_BYTES else None
    except (FileNotFoundError, UnicodeDecodeError):
        return None
