"""Answers one scheduler request, in one transaction: what is acknowledged is on disk."""

from dataclasses import replace

from sqlalchemy import Connection, select, update

from boinc_desktop.protocol.codes import PROTOCOL_VERSION, Exit
from boinc_desktop.protocol.scheduler import Message, Named, SchedulerReply, SchedulerRequest
from boinc_desktop.protocol.signing import md5_hex
from boinc_desktop.protocol.work import Report

from . import dispatch, transitions
from .apps import best_versions
from .credit import average_credit
from .database import Row
from .hosts import identify
from .offers import with_work
from .project import Project
from .schema import AWAITED, InstanceState, JobState, hosts, instances, jobs, users

REQUEST_DELAY = 1.0
REFUSAL_DELAY = 3600.0
MAX_STDERR = 64 << 10
MAX_PLATFORMS = 32
MAX_TASKS = 10_000  # reported, and listed, in one request; further reports wait for the next

_NOT_THE_JOBS_FAULT = {
    Exit.UNSTARTED_LATE,
    Exit.ABORTED_BY_PROJECT,
    Exit.ABORTED_BY_USER,
    Exit.CLIENT_EXITING,
}


def refusal(text: str) -> SchedulerReply:
    return SchedulerReply(request_delay=REFUSAL_DELAY, messages=(Message(text, "notice"),))


def answer(project: Project, url: str, request: SchedulerRequest, now: float) -> SchedulerReply:
    with project.database.writing() as db:
        query = select(users).where(users.c.authenticator == request.authenticator)
        if (user := db.execute(query).first()) is None:
            return refusal("The account key is not valid. Remove this project and add it again.")
        host = identify(db, user, request, now)
        reports = request.results[:MAX_TASKS]
        for report in reports:
            _record(db, project, host, report, now)
        reply = replace(
            _greeting(db, project, url, host, now),
            hostid=None if host.id == request.hostid else host.id,
            result_acks=tuple(Named(report.name) for report in reports),
        )
        reply = _with_aborts(reply, db, host, request)
        if dispatch.wants_work(request):
            reply = _with_tasks(reply, db, project, host, request, now)
        return reply


def _record(db: Connection, project: Project, host: Row, report: Report, now: float) -> None:
    """Take the first report of an instance from the user who was sent it, and ignore others."""
    instance = db.execute(select(instances).where(instances.c.name == report.name)).first()
    if instance is None or instance.user_id != host.user_id or instance.state not in AWAITED:
        return
    if report.succeeded:
        state = InstanceState.RETURNED
    elif report.exit_status in _NOT_THE_JOBS_FAULT:
        state = InstanceState.ABORTED
    else:
        state = InstanceState.FAILED
    elapsed = max(0.0, min(report.final_elapsed_time, now - instance.sent_at))
    values = {
        "state": state,
        "reported_at": now,
        "exit_status": report.exit_status,
        "elapsed": elapsed,
        "cpu_time": max(0.0, min(report.final_cpu_time, elapsed * host.cpus)),
        "stderr": report.stderr_out[-MAX_STDERR:],
    }
    db.execute(update(instances).where(instances.c.id == instance.id), values)
    transitions.advance(db, project, instance.job_id, now)


def _greeting(db: Connection, project: Project, url: str, host: Row, now: float) -> SchedulerReply:
    # Both rows are read afresh, because the request's reports may have earned credit.
    host = db.execute(select(hosts).where(hosts.c.id == host.id)).one()
    user = db.execute(select(users).where(users.c.id == host.user_id)).one()
    return SchedulerReply(
        scheduler_version=PROTOCOL_VERSION[0] * 100 + PROTOCOL_VERSION[1],
        master_url=url,
        request_delay=REQUEST_DELAY,
        project_name=project.name,
        userid=user.id,
        user_name=user.name,
        user_total_credit=user.total_credit,
        user_expavg_credit=average_credit(user, now),
        user_create_time=user.created_at,
        email_hash=md5_hex(user.email.encode()),
        cross_project_id=user.cross_project_id,
        host_total_credit=host.total_credit,
        host_expavg_credit=average_credit(host, now),
        host_create_time=host.created_at,
    )


def _with_aborts(
    reply: SchedulerReply, db: Connection, host: Row, request: SchedulerRequest
) -> SchedulerReply:
    """Spare the host work that can earn nothing, or that nobody needs any more."""
    listed = [task.name for task in (request.other_results or ())[:MAX_TASKS]]
    query = (
        select(instances.c.name, instances.c.state, jobs.c.state.label("job_state"))
        .join(jobs, jobs.c.id == instances.c.job_id)
        .where(instances.c.name.in_(listed), instances.c.user_id == host.user_id)
    )
    known = {row.name: row for row in db.execute(query)}
    useless, spare = [], []
    for name in listed:
        row = known.get(name)
        if row is None or row.state not in AWAITED or row.job_state == JobState.FAILED:
            useless.append(Named(name))
        elif row.state == InstanceState.TIMED_OUT or row.job_state == JobState.VALIDATED:
            spare.append(Named(name))
    return replace(reply, result_aborts=tuple(useless), unstarted_aborts=tuple(spare))


def _with_tasks(
    reply: SchedulerReply,
    db: Connection,
    project: Project,
    host: Row,
    request: SchedulerRequest,
    now: float,
) -> SchedulerReply:
    if not request.code_sign_key:
        reply = replace(reply, code_sign_key=project.code_key.text)
    elif request.code_sign_key != project.code_key.text:
        text = "This computer holds another signing key. Remove this project and add it again."
        return replace(reply, messages=refusal(text).messages, request_delay=REFUSAL_DELAY)

    platforms = [request.platform_name, *(other.name for other in request.alt_platforms)]
    if not (versions := best_versions(db, platforms[:MAX_PLATFORMS])):
        text = f"This project has no app for your kind of computer ({host.platform})."
        return replace(reply, messages=refusal(text).messages, request_delay=REFUSAL_DELAY)

    held = dispatch.in_progress(db, host)
    if sent := _lost(request, list(held)):
        texts = [f"Resent lost task {instance.name}" for instance in sent]
    elif (room := dispatch.room(host, len(held))) <= 0:
        texts = [f"This computer has its share of {len(held)} tasks. More follow as they finish."]
    else:
        sent = dispatch.assign(db, host, versions, request, room, now)
        texts = [] if sent else ["No tasks are available for this computer at the moment."]
    return with_work(replace(reply, messages=tuple(map(Message, texts))), db, project, host, sent)


def _lost(request: SchedulerRequest, held: list[Row]) -> list[Row]:
    if request.other_results is None:  # the client did not say what it has
        return []
    listed = {task.name for task in request.other_results} | {one.name for one in request.results}
    return [instance for instance in held if instance.name not in listed]
