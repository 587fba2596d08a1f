"""A project's figures as plain data, for its web pages and the `status` and `results` commands."""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from ..backend.credit import decayed
from ..db import database
from ..db.schema import InstanceState, JobState
from ..db.unit_of_work import JobRow, output_paths, read_instances, read_jobs
from ..jobs.causes import read_failures
from ..jobs.staging import count_jobs
from ..jobs.stalls import stalls
from ..project import Project

MAX_SHOWN_BYTES = 64 << 10

# The seconds that one bar stands for, by the name of the whole span.
SPANS = {"hour": 60, "day": 1440, "month": 43_200}

_BARS = 60
_TICK_EVERY = 15
_SHOWN = 10  # errors, and hosts
_LAST_ERRORS = "WHERE state IN ('failed', 'invalid', 'timed_out') ORDER BY id DESC LIMIT ?"


def status(project: Project) -> dict[str, Any]:
    """What `status --json` prints: counts of users, hosts, and jobs and instances by state."""
    with project.database.reading() as db:
        jobs = sum(count_jobs(db).values(), Counter[str]())
        instances = dict(database.rows(db, "SELECT state, count(*) FROM instances GROUP BY state"))
        return {
            "name": project.name,
            "users": database.value(db, "SELECT count(*) FROM users"),
            "hosts": database.value(db, "SELECT count(*) FROM hosts"),
            "jobs": {state.value: jobs[state] for state in JobState},
            "instances": {
                "unsent": database.value(db, "SELECT sum(unsent) FROM jobs WHERE unsent > 0") or 0,
                **{state.value: instances.get(state, 0) for state in InstanceState},
            },
        }


def results(project: Project, now: float) -> dict[str, Any]:
    """What `results --json` prints: the validated jobs, and each user's credit."""
    clauses = "WHERE ended_at IS NOT NULL AND state = 'validated' ORDER BY ended_at, id"
    with project.database.reading() as db:
        validated = [_result(db, project, job) for job in read_jobs(db, clauses)]
        return {"jobs": validated, "users": _leaders(db, now)}


def _leaders(db: Connection, now: float) -> list[dict[str, Any]]:
    """The users, in order of total credit."""
    query = (
        "SELECT name, total_credit, average_credit, credited_at FROM users"
        " ORDER BY total_credit DESC, id"
    )
    return [
        {"name": name, "total_credit": total, "average_credit": decayed(average, since, now)}
        for name, total, average, since in database.rows(db, query)
    ]


def throughput(db: Connection, since: float, step: float) -> list[tuple[float, str, int]]:
    """For each `step` seconds from `since`: its start, a job state, and the jobs that ended so."""
    period = "floor((ended_at - ?) / ?)"
    if db.dialect.name == "sqlite":  # whose `floor` is optional, and whose casts round down
        period = "CAST((ended_at - ?) / ? AS INTEGER)"
    query = f"SELECT {period}, state, count(*) FROM jobs WHERE ended_at >= ? GROUP BY 1, 2"
    found = database.rows(db, query, since, step, since)
    return sorted((since + number * step, state, count) for number, state, count in found)


def recent_hosts(db: Connection, limit: int) -> list[dict[str, Any]]:
    names = ("id", "platform", "cpus", "flops", "seen_at", "total_credit", "user")
    query = (
        "SELECT hosts.id, platform, cpus, flops, seen_at, hosts.total_credit, users.name"
        " FROM hosts JOIN users ON users.id = user_id ORDER BY seen_at DESC LIMIT ?"
    )
    return [dict(zip(names, row, strict=True)) for row in database.rows(db, query, limit)]


def _result(db: Connection, project: Project, job: JobRow) -> dict[str, Any]:
    [canonical] = read_instances(db, "WHERE id = ?", job.canonical_id)
    paths = output_paths(project, job, canonical)
    credited = (
        "SELECT users.name FROM instances JOIN users ON users.id = user_id"
        " WHERE job_id = ? AND state = 'valid' ORDER BY instances.id"
    )
    return {
        "name": job.name,
        "app": job.app,
        "validated_at": job.ended_at,
        "credit": job.credit,
        "users": database.column(db, credited, job.id),
        "outputs": {name: {"path": str(path), "text": _text(path)} for name, path in paths.items()},
    }


def _text(path: Path) -> str | None:
    """The content of a file that is short and is text."""
    try:
        return path.read_bytes().decode() if path.stat().st_size <= MAX_SHOWN_BYTES else None
    except (FileNotFoundError, UnicodeDecodeError):
        return None


@dataclass(slots=True)
class Bar:
    """One bar of the throughput chart: the jobs that ended in its period."""

    start: float
    validated: int = 0
    failed: int = 0


def template_values(project: Project, now: float, span: str, owner: bool) -> dict[str, Any]:
    """What `status.html` shows. Only the owner is given names and stderr."""
    step = SPANS[span]
    since = (now // step + 1 - _BARS) * step
    bars = [Bar(since + number * step) for number in range(_BARS)]
    with project.database.reading() as db:
        ended = throughput(db, since, step)
        errors = read_failures(db, _LAST_ERRORS, _SHOWN) if owner else []
        hosts = recent_hosts(db, _SHOWN) if owner else []
    for start, state, count in ended:
        bar = bars[min(round((start - since) / step), _BARS - 1)]
        bar.validated += count * (state == JobState.VALIDATED)
        bar.failed += count * (state == JobState.FAILED)
    held_up = (str(one) if owner else one.anonymous for one in stalls(project, now))
    pattern = "%d %b" if span == "month" else "%H:%M"
    return {
        "counts": status(project),
        "span": span,
        "spans": SPANS,
        "bars": bars,
        "tick_every": _TICK_EVERY,
        "top": _round_up(max(bar.validated + bar.failed for bar in bars)),
        "stalls": list(dict.fromkeys(held_up)),
        "errors": errors,
        "hosts": hosts,
        "clock": lambda when: datetime.fromtimestamp(when, UTC).strftime(pattern),
        "ago": lambda when: _ago(now - when),
    }


def _round_up(count: int) -> int:
    """The top of the chart: a round number whose half is whole."""
    unit = 10 ** int(math.log10(max(count, 1)))
    return int(next(top for n in (1, 2, 4, 6, 8, 10) if (top := n * unit) >= max(count, 2)))


def _ago(seconds: float) -> str:
    for size, unit in ((86400, "d"), (3600, "h"), (60, "min")):
        if seconds >= size:
            return f"{seconds // size:.0f} {unit} ago"
    return "just now"
