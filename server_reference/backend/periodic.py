"""The work that no request sets off: time-outs, overdue spot checks, assimilation and deletion.

BOINC has `sched/transitioner.cpp`, `assimilator.cpp` and `file_deleter.cpp` for it. Each step here
handles a limited number of rows, and returns whether more may be waiting.
"""

import logging
import shutil
from collections.abc import Callable
from random import SystemRandom

from ..db import database
from ..db.database import ROWS_PER_TRANSACTION
from ..db.schema import RESERVED_TURN, InstanceState, JobState
from ..db.unit_of_work import JobRow, JobStage, UnitOfWork, change_jobs, output_paths, uploaded
from ..files.durable import publish
from ..files.uploads import partial_path
from ..hooks import Outcome
from ..jobs import staging
from ..jobs.apps import catalogue_of
from ..jobs.downloads import count_uses
from ..project import Project
from ..scheduler import job_queue
from . import quotas, transitioner

RETRY_SECONDS = 60  # after a hook has failed

_HOOKED_JOBS_PER_TRANSACTION = 20

_log = logging.getLogger(__name__)


def run(project: Project, now: float) -> None:
    """Run every step. Each is committed before the next, so no file is deleted too early."""
    _run_steps(project, now, _time_out, _spot_check_held)
    _judge_again(project, now)
    if project.hooks.assimilate:  # without the lock, for which the hook's own code might wait
        _run_steps(project, now, _assimilate)
    with project.try_lock() as locked:
        if locked:
            staging.settle(project, now)
            delete_files(project, now)


def delete_files(project: Project, now: float) -> None:
    """Delete the files that nothing needs. The caller holds the project's lock."""
    _run_steps(project, now, _release_files, _delete_unused_downloads)


def _run_steps(project: Project, now: float, *steps: Callable[[UnitOfWork], bool]) -> None:
    for step in steps:
        more, repeated = True, False
        while more:
            with project.database.writing(pause=repeated) as db:
                uow = UnitOfWork(db, project, now, SystemRandom())
                more, repeated = step(uow), True
                uow.flush()


def _judge_again(project: Project, now: float) -> None:
    """Compare disagreeing results again, at start and whenever the hooks or rules have changed."""
    disagreeing = (
        "SELECT job_id FROM instances WHERE state = 'returned' GROUP BY job_id HAVING count(*) > 1"
    )
    with project.database.reading() as db:
        judges = project.hooks.check, project.hooks.compare, catalogue_of(db, project).apps
        due = database.column(db, disagreeing) if judges != project.judged_by else []
    change_jobs(
        project,
        due,
        now,
        lambda uow, job: transitioner.advance(uow, [job.id]),
        _HOOKED_JOBS_PER_TRANSACTION,
    )
    project.judged_by = judges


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
    uow.load(instance.job_id for instance in overdue)
    for instance in overdue:
        instance.state = InstanceState.TIMED_OUT
        quotas.record_error(uow, instance)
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
    present = uploaded(uow.project, job, canonical) if canonical else {}
    return Outcome(job.name, job.app, job.batch, str(job.state), job.failure, present)


def _assimilate(uow: UnitOfWork) -> bool:
    """Pass ended jobs to the project's `assimilate` hook.

    What the hook does in the database is committed with the job, and its folder appears whole and
    only once. The hook itself may run again, after an exception or a crash. By returning True
    for a validated job, it says that it has the outputs.
    """
    if (hook := uow.hooks.assimilate) is None:
        return False
    clauses = "WHERE untidy > 0 AND untidy <= ? AND stage = 0 ORDER BY untidy LIMIT ?"
    jobs = uow.jobs(clauses, int(uow.now // RETRY_SECONDS), _HOOKED_JOBS_PER_TRANSACTION)
    uow.load(job.id for job in jobs)
    for job in jobs:
        folder, target = uow.project.results / f".{job.name}", uow.project.results / job.name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        try:
            with uow.db.begin_nested():
                answer = hook(outcome_of(uow, job), folder, uow.db)
                if any(folder.iterdir()) and not target.exists():
                    publish(folder, target)
            job.collected |= answer is True and job.state == JobState.VALIDATED
            job.stage, job.untidy = JobStage.ASSIMILATED, 1
        except Exception:
            _log.exception("assimilate() failed on %s and will be tried again", job.name)
            job.untidy = int(uow.now // RETRY_SECONDS) + 1
        shutil.rmtree(folder, ignore_errors=True)
    return bool(jobs)


def _release_files(uow: UnitOfWork) -> bool:
    """Delete ended jobs' outputs, and count their inputs as no longer used.

    Until a job is `collected`, only spare copies of a validated output go, and a failed job keeps
    its inputs for a retry. Nothing goes before the `assimilate` hook has had the job, and the
    canonical output stays while a running instance may still be compared with it.
    """
    earliest_stage = JobStage.ASSIMILATED if uow.hooks.assimilate else JobStage.NEW
    jobs = uow.jobs(
        f"WHERE untidy > 0 AND stage >= ? LIMIT {ROWS_PER_TRANSACTION}", int(earliest_stage)
    )
    uow.load(job.id for job in jobs)
    released: list[str] = []
    for job in jobs:
        job.untidy = 0
        ended = [one for one in uow.instances_of(job) if one.state != InstanceState.IN_PROGRESS]
        running = len(ended) < len(uow.instances_of(job))
        for one in ended:
            if one.id == job.canonical_id:
                needed = running or not job.collected
            else:
                needed = not job.collected and (job.state != JobState.VALIDATED or bool(one.fault))
            for path in output_paths(uow.project, job, one).values():
                if not needed:
                    path.unlink(missing_ok=True)
                partial_path(path).unlink(missing_ok=True)
        may_be_retried = job.state == JobState.FAILED and not job.collected
        if not running and not may_be_retried and job.stage != JobStage.INPUTS_RELEASED:
            job.stage = JobStage.INPUTS_RELEASED
            released += (one.file.name for one in job.spec.inputs)
    count_uses(uow.db, released, -1)
    return len(jobs) == ROWS_PER_TRANSACTION


def _delete_unused_downloads(uow: UnitOfWork) -> bool:
    names = database.column(
        uow.db, f"SELECT name FROM files WHERE uses = 0 LIMIT {ROWS_PER_TRANSACTION}"
    )
    for name in names:
        (uow.project.downloads / name).unlink(missing_ok=True)
    database.each(uow.db, "DELETE FROM files WHERE name = ?", [(name,) for name in names])
    return len(names) == ROWS_PER_TRANSACTION
