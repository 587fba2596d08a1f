"""What no request sets off: time-outs, overdue checks, assimilation and deleting files."""

import logging
import os
import shutil
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import SystemRandom

from ..db import database
from ..db.schema import RESERVED_TURN, InstanceState
from ..db.unit_of_work import JobRow, JobStage, UnitOfWork, output_paths
from ..files.durable import sync_directory
from ..files.uploads import partial_path
from ..hooks import Outcome
from ..project import Project
from ..scheduler import job_queue
from . import host_reliability, transitioner

AT_ONCE = 500  # rows in a transaction, so that requests get their turn
RETRY_SECONDS = 60  # after a hook has failed

_log = logging.getLogger(__name__)


def run(project: Project, now: float) -> None:
    """Each step is committed before the next, so no file goes until that is on record."""
    steps: list[Callable[[UnitOfWork], bool]] = [_expire, _check_held, _assimilate, _tidy, _delete]
    for step in steps:
        more = True
        while more:
            with project.database.writing() as db:
                ledger = UnitOfWork(db, project, now, SystemRandom())
                more = step(ledger)
                ledger.flush()


def _expire(ledger: UnitOfWork) -> bool:
    database.run(
        ledger.db,
        f"UPDATE jobs SET turn = turn - {RESERVED_TURN:.0f}"
        f" WHERE turn >= {RESERVED_TURN:.0f} AND turn < ?",
        RESERVED_TURN + ledger.now,
    )
    clauses = f"WHERE state = 'in_progress' AND deadline < ? ORDER BY deadline LIMIT {AT_ONCE}"
    overdue = ledger.instances(clauses, ledger.now)
    for instance in overdue:
        instance.state = InstanceState.TIMED_OUT
        host_reliability.note_error(ledger.standing(instance.host_id, instance.version_id))
    transitioner.advance(ledger, [instance.job_id for instance in overdue])
    return len(overdue) == AT_ONCE


def _check_held(ledger: UnitOfWork) -> bool:
    """Check a host's last result if chance has not, in time or by the end of the app's work."""
    waiting = (
        "SELECT host_id, version_id, min(deadline), min(reported_at) FROM instances"
        " WHERE state = 'held' GROUP BY host_id, version_id"
    )
    theirs = "WHERE host_id = ? AND version_id = ? AND state = "
    busy = {lane.app for lane in job_queue.busy_lanes(ledger.db)}
    due = []
    for host_id, version_id, deadline, oldest in database.rows(ledger.db, waiting):
        if deadline > ledger.now and ledger.catalogue.versions[version_id].app in busy:
            continue
        pending = ledger.instances(f"{theirs}'returned'", host_id, version_id)
        if not any(one.name.endswith("_0") and (one.reported_at or 0) >= oldest for one in pending):
            latest = f"{theirs}'held' ORDER BY reported_at DESC, id DESC LIMIT 1"
            due += ledger.instances(latest, host_id, version_id)
    ledger.load(one.job_id for one in due)
    for one in due:
        transitioner.replicate(ledger.job(one.job_id), one)
    transitioner.advance(ledger, [one.job_id for one in due])
    return False


def outcome_of(ledger: UnitOfWork, job: JobRow) -> Outcome:
    canonical = next((one for one in ledger.family(job) if one.id == job.canonical_id), None)
    paths = output_paths(ledger.project, job, canonical) if canonical else {}
    present = {name: path for name, path in paths.items() if path.is_file()}
    return Outcome(job.name, job.app, job.batch, str(job.state), job.failure, present)


def _assimilate(ledger: UnitOfWork) -> bool:
    """The hook's rows are committed with ours, and its folder appears whole and only once."""
    if (hook := ledger.project.hooks.assimilate) is None:
        return False
    clauses = "WHERE untidy > 0 AND untidy <= ? AND stage = 0 ORDER BY untidy LIMIT 20"
    jobs = ledger.jobs(clauses, int(ledger.now // RETRY_SECONDS))
    ledger.load(job.id for job in jobs)
    for job in jobs:
        folder = ledger.project.results / f".{job.name}"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        try:
            with ledger.db.begin_nested():
                hook(outcome_of(ledger, job), folder, ledger.db)
                _publish(folder, ledger.project.results / job.name)
            job.stage, job.untidy = JobStage.ASSIMILATED, 1
        except Exception:
            _log.exception("assimilate() failed on %s and will be tried again", job.name)
            job.untidy = int(ledger.now // RETRY_SECONDS) + 1
        shutil.rmtree(folder, ignore_errors=True)
    return bool(jobs)


def _publish(folder: Path, target: Path) -> None:
    if any(folder.iterdir()) and not target.exists():
        for path in (*folder.rglob("*"), folder):
            if path.is_dir():
                sync_directory(path)
            elif path.is_file():  # Windows syncs only what is open for writing
                with path.open("rb+" if os.name == "nt" else "rb") as file:
                    os.fsync(file.fileno())
        folder.rename(target)
        sync_directory(target.parent)


def _tidy(ledger: UnitOfWork) -> bool:
    """Without a hook to take it, the canonical output is kept until its batch is collected."""
    hooked = ledger.project.hooks.assimilate is not None
    least = JobStage.ASSIMILATED if hooked else JobStage.NEW
    jobs = ledger.jobs(f"WHERE untidy > 0 AND stage >= ? LIMIT {AT_ONCE}", int(least))
    ledger.load(job.id for job in jobs)
    released: Counter[str] = Counter()
    for job in jobs:
        job.untidy = 0
        family = ledger.family(job)
        running = any(one.state == InstanceState.IN_PROGRESS for one in family)
        for one in family:
            if one.id == job.canonical_id:
                needed = running or job.stage != JobStage.ASSIMILATED
            else:
                needed = one.state == InstanceState.IN_PROGRESS
            for path in output_paths(ledger.project, job, one).values():
                if not needed:
                    path.unlink(missing_ok=True)
                if one.state != InstanceState.IN_PROGRESS:
                    partial_path(path).unlink(missing_ok=True)
        if not running and job.stage != JobStage.INPUTS_RELEASED:
            job.stage = JobStage.INPUTS_RELEASED
            released.update(one.file.name for one in job.spec.inputs)
    counts = [(count, name) for name, count in released.items()]
    database.each(ledger.db, "UPDATE files SET uses = uses - ? WHERE name = ?", counts)
    return len(jobs) == AT_ONCE


def _delete(ledger: UnitOfWork) -> bool:
    names = database.column(ledger.db, f"SELECT name FROM files WHERE uses = 0 LIMIT {AT_ONCE}")
    for name in names:
        (ledger.project.downloads / name).unlink(missing_ok=True)
    database.each(ledger.db, "DELETE FROM files WHERE name = ?", [(name,) for name in names])
    return len(names) == AT_ONCE
