"""The work that no request sets off: time-outs, overdue spot checks, assimilation and deletion.

BOINC has `sched/transitioner.cpp`, `assimilator.cpp` and `file_deleter.cpp` for it. Each step here
handles a limited number of rows, and returns whether more may be waiting.
"""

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

ROWS_PER_TRANSACTION = 500  # so that requests need not wait long for the write lock
RETRY_SECONDS = 60  # after a hook has failed

_log = logging.getLogger(__name__)


def run(project: Project, now: float) -> None:
    """Run every step. Each is committed before the next, so no file is deleted too early."""
    steps: list[Callable[[UnitOfWork], bool]] = [
        _time_out,
        _spot_check_held,
        _assimilate,
        _release_files,
        _delete_unused_downloads,
    ]
    for step in steps:
        more = True
        while more:
            with project.database.writing() as db:
                uow = UnitOfWork(db, project, now, SystemRandom())
                more = step(uow)
                uow.flush()


def _time_out(uow: UnitOfWork) -> bool:
    """End the reservations and the instances whose time has run out."""
    database.run(
        uow.db,
        f"UPDATE jobs SET turn = turn - {RESERVED_TURN:.0f}"
        f" WHERE turn >= {RESERVED_TURN:.0f} AND turn < ?",
        RESERVED_TURN + uow.now,
    )
    clauses = "WHERE state = 'in_progress' AND deadline < ? ORDER BY deadline"
    overdue = uow.instances(f"{clauses} LIMIT {ROWS_PER_TRANSACTION}", uow.now)
    for instance in overdue:
        instance.state = InstanceState.TIMED_OUT
        host_reliability.record_error(uow.host_version(instance.host_id, instance.version_id))
    transitioner.advance(uow, [instance.job_id for instance in overdue])
    return len(overdue) == ROWS_PER_TRANSACTION


def _spot_check_held(uow: UnitOfWork) -> bool:
    """Replicate a host's latest held result, if no random spot check has fallen on it.

    That is due when a held result has waited for its delay bound, or the app has no job left to
    send. It is not needed if a check of that host is under way.
    """
    waiting = (
        "SELECT host_id, version_id, min(deadline), min(reported_at) FROM instances"
        " WHERE state = 'held' GROUP BY host_id, version_id"
    )
    of_host = "WHERE host_id = ? AND version_id = ? AND state = "
    busy = {job_class.app for job_class in job_queue.waiting_classes(uow.db)}
    due = []
    for host_id, version_id, deadline, oldest in database.rows(uow.db, waiting):
        if deadline > uow.now and uow.catalogue.versions[version_id].app in busy:
            continue
        pending = uow.instances(f"{of_host}'returned'", host_id, version_id)
        if not any(one.name.endswith("_0") and (one.reported_at or 0) >= oldest for one in pending):
            latest = f"{of_host}'held' ORDER BY reported_at DESC, id DESC LIMIT 1"
            due += uow.instances(latest, host_id, version_id)
    uow.load(one.job_id for one in due)
    for one in due:
        transitioner.replicate(uow.job(one.job_id), one)
    transitioner.advance(uow, [one.job_id for one in due])
    return False


def outcome_of(uow: UnitOfWork, job: JobRow) -> Outcome:
    canonical = next((one for one in uow.instances_of(job) if one.id == job.canonical_id), None)
    paths = output_paths(uow.project, job, canonical) if canonical else {}
    present = {name: path for name, path in paths.items() if path.is_file()}
    return Outcome(job.name, job.app, job.batch, str(job.state), job.failure, present)


def _assimilate(uow: UnitOfWork) -> bool:
    """Pass ended jobs to the project's `assimilate` hook.

    What the hook does in the database is committed with the job, and its folder appears whole and
    only once. The hook itself may run again, after an exception or a crash.
    """
    if (hook := uow.project.hooks.assimilate) is None:
        return False
    clauses = "WHERE untidy > 0 AND untidy <= ? AND stage = 0 ORDER BY untidy LIMIT 20"
    jobs = uow.jobs(clauses, int(uow.now // RETRY_SECONDS))
    uow.load(job.id for job in jobs)
    for job in jobs:
        folder = uow.project.results / f".{job.name}"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        try:
            with uow.db.begin_nested():
                hook(outcome_of(uow, job), folder, uow.db)
                _publish(folder, uow.project.results / job.name)
            job.stage, job.untidy = JobStage.ASSIMILATED, 1
        except Exception:
            _log.exception("assimilate() failed on %s and will be tried again", job.name)
            job.untidy = int(uow.now // RETRY_SECONDS) + 1
        shutil.rmtree(folder, ignore_errors=True)
    return bool(jobs)


def _publish(folder: Path, target: Path) -> None:
    """Sync a folder and rename it to `target`, unless it is empty or that was done before."""
    if any(folder.iterdir()) and not target.exists():
        for path in (*folder.rglob("*"), folder):
            if path.is_dir():
                sync_directory(path)
            elif path.is_file():  # Windows syncs only what is open for writing
                with path.open("rb+" if os.name == "nt" else "rb") as file:
                    os.fsync(file.fileno())
        folder.rename(target)
        sync_directory(target.parent)


def _release_files(uow: UnitOfWork) -> bool:
    """Delete ended jobs' outputs, and count their inputs as no longer used.

    The canonical output stays while another instance may still be compared with it, and until the
    `assimilate` hook has had it. With no hook it stays until `collect --delete`.
    """
    hooked = uow.project.hooks.assimilate is not None
    earliest_stage = JobStage.ASSIMILATED if hooked else JobStage.NEW
    jobs = uow.jobs(
        f"WHERE untidy > 0 AND stage >= ? LIMIT {ROWS_PER_TRANSACTION}", int(earliest_stage)
    )
    uow.load(job.id for job in jobs)
    released: Counter[str] = Counter()
    for job in jobs:
        job.untidy = 0
        instances = uow.instances_of(job)
        running = any(one.state == InstanceState.IN_PROGRESS for one in instances)
        for one in instances:
            if one.id == job.canonical_id:
                needed = running or job.stage != JobStage.ASSIMILATED
            else:
                needed = one.state == InstanceState.IN_PROGRESS
            for path in output_paths(uow.project, job, one).values():
                if not needed:
                    path.unlink(missing_ok=True)
                if one.state != InstanceState.IN_PROGRESS:
                    partial_path(path).unlink(missing_ok=True)
        if not running and job.stage != JobStage.INPUTS_RELEASED:
            job.stage = JobStage.INPUTS_RELEASED
            released.update(one.file.name for one in job.spec.inputs)
    counts = [(count, name) for name, count in released.items()]
    database.each(uow.db, "UPDATE files SET uses = uses - ? WHERE name = ?", counts)
    return len(jobs) == ROWS_PER_TRANSACTION


def _delete_unused_downloads(uow: UnitOfWork) -> bool:
    names = database.column(
        uow.db, f"SELECT name FROM files WHERE uses = 0 LIMIT {ROWS_PER_TRANSACTION}"
    )
    for name in names:
        (uow.project.downloads / name).unlink(missing_ok=True)
    database.each(uow.db, "DELETE FROM files WHERE name = ?", [(name,) for name in names])
    return len(names) == ROWS_PER_TRANSACTION
