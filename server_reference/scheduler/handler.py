"""Answers one scheduler request (BOINC's `sched/handle_request.cpp`).

A request is one transaction, so whatever the reply acknowledges is on disk. Trickles and reports
are taken first. Then the host is told what to abort and delete, and gets either its lost tasks
again or new ones.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from boinc_desktop.protocol.codes import PROTOCOL_VERSION, ExitStatus
from boinc_desktop.protocol.scheduler import (
    Keywords,
    Message,
    Named,
    SchedulerReply,
    SchedulerRequest,
)
from boinc_desktop.protocol.signing import md5_hex
from boinc_desktop.protocol.work import ResultReport
from boinc_desktop.protocol.xml_reader import printable, writable

from ..backend import host_reliability, quotas, transitioner
from ..backend.credit import decayed
from ..db import database, stderr
from ..db.schema import UNREPORTED, InstanceState, JobState
from ..db.unit_of_work import Instance, UnitOfWork, output_paths, read_instances
from ..files.uploads import restart_upload
from ..project import Project
from ..web.accounts import BANNED, user_with_key
from . import job_queue, trickles
from .app_versions import choice_for
from .dispatch import MAX_PER_REQUEST, Dispatcher, ResourceRequest, SentTask, resource_requests
from .hosts import Caller, Host, computer_of, describe, identify
from .reply import describe_work

ReplyFields = dict[str, Any]  # arguments of `SchedulerReply`

REQUEST_DELAY = 1.0
REFUSAL_DELAY = 3600.0
# After errors or an empty reply, clients put off asking for work by up to a day. But they ask
# during a call that the project has requested. A busy host calls to show that it is still there.
IDLE_CALL_SECONDS = 300.0
BUSY_CALL_SECONDS = job_queue.PRESENT_SECONDS / 4
MAX_TASKS = 10_000  # reported, and listed, in one request; further reports wait for the next
MAX_STICKY_FILES = 1000

_CREDIT = "{0}.created_at, {0}.total_credit, {0}.average_credit, {0}.credited_at"
_READ_ACCOUNT = (
    f"SELECT users.name, email, cross_project_id, {_CREDIT.format('users')},"
    f" {_CREDIT.format('hosts')} FROM hosts JOIN users ON users.id = user_id WHERE hosts.id = ?"
)
_ABORT_STATUSES = {
    ExitStatus.UNSTARTED_LATE,
    ExitStatus.ABORTED_BY_PROJECT,
    ExitStatus.ABORTED_BY_USER,
    ExitStatus.CLIENT_EXITING,
}


def _refusal(text: str) -> ReplyFields:
    return {"request_delay": REFUSAL_DELAY, "messages": (Message(text, "notice"),)}


BAD_KEY = SchedulerReply(
    **_refusal("The account key is not valid. Remove this project and add it again.")
)


def answer(
    project: Project,
    url: str,
    request: SchedulerRequest,
    now: float,
    random: Random,
    address: str | None = None,
) -> SchedulerReply:
    """Without the `address` that the request came from, any two accounts make a quorum."""
    host = describe(request)
    computer = computer_of(host, address)
    with project.database.writing() as db:
        if (user := user_with_key(db, request.authenticator)) is None:
            return BAD_KEY
        if user.banned:
            return SchedulerReply(**_refusal(BANNED))
        caller = Caller(user.id, identify(db, user.id, request, host, computer, now), computer)
        uow = UnitOfWork(db, project, now, random)
        return _RequestHandler(uow, request, host, caller).answer(url)


class _RequestHandler:
    def __init__(
        self, uow: UnitOfWork, request: SchedulerRequest, host: Host, caller: Caller
    ) -> None:
        self._uow = uow
        self._db = uow.db
        self._request = request
        self._host = host
        self._caller = caller
        self._host_id = caller.host_id
        self._user_id = caller.user_id
        self._overdue: list[int] = []  # the jobs of listed tasks that have timed out

    def answer(self, url: str) -> SchedulerReply:
        uow, request = self._uow, self._request
        trickles.receive(uow, self._user_id, request.msg_from_host)
        if reports := request.results[:MAX_TASKS]:
            self._record_reports(reports)
        aborts, unstarted_aborts = self._aborts()
        files, obsolete = self._sticky_files()
        reply: ReplyFields = dict(
            self._account_fields(url),
            result_acks=tuple(Named(report.name) for report in reports),
            result_aborts=aborts,
            unstarted_aborts=unstarted_aborts,
            delete_file_info=obsolete,
            message_ack=bool(request.msg_from_host),
            trickle_down=trickles.deliver(self._db, self._host_id, uow.now),
        )
        wanted = resource_requests(request, self._host)
        asked = any(resource.unmet for resource in wanted)
        apps = uow.catalogue.apps.values()
        if not request.dont_send_work and (asked or any(a.rules.non_cpu_intensive for a in apps)):
            reply |= self._work(url, wanted, files, asked)
            uow.flush()
        if (asked and not reply.get("results")) or not all(one.succeeded for one in reports):
            reply["next_rpc_delay"] = IDLE_CALL_SECONDS
        elif reply.get("results") or request.other_results:
            reply["next_rpc_delay"] = BUSY_CALL_SECONDS
        return SchedulerReply(**reply)

    def _record_reports(self, reports: Sequence[ResultReport]) -> None:
        """Take the first report of an instance from the user who was sent it, and ignore others."""
        uow = self._uow
        by_name = {writable(report.name): report for report in reversed(reports)}
        found = uow.instances("WHERE name IN ?", list(by_name))
        own = [one for one in found if one.user_id == self._user_id and one.state in UNREPORTED]
        own.sort(key=lambda one: one.id)
        uow.load(one.job_id for one in own)
        for instance in own:
            self._record_report(instance, by_name[instance.name])
        texts = [(stderr.storable(by_name[one.name].stderr_out), one.id) for one in own]
        database.each(self._db, "UPDATE instances SET stderr = ? WHERE id = ?", texts)
        successes = [(one, quotas.key_of(uow, one)) for one in own if by_name[one.name].succeeded]
        transitioner.advance(uow, [one.job_id for one in own])
        quotas.end_runs(uow, {key for one, key in successes if not one.fault})

    def _record_report(self, instance: Instance, report: ResultReport) -> None:
        uow = self._uow
        record = uow.host_version(instance.host_id, instance.version_id)
        elapsed = max(0.0, min(report.final_elapsed_time, uow.now - instance.sent_at))
        instance.reported_at, instance.exit_status = uow.now, report.exit_status
        instance.elapsed = elapsed
        instance.cpu_time = max(0.0, min(report.final_cpu_time, elapsed * self._host.cpus))
        if report.succeeded:
            instance.state = InstanceState.RETURNED
            estimate = uow.job(instance.job_id).spec.fpops_estimate
            instance.claim = host_reliability.record_success(record, elapsed, estimate)
        elif report.exit_status in _ABORT_STATUSES:
            instance.state = InstanceState.ABORTED
        else:
            instance.state = InstanceState.FAILED
            quotas.record_error(uow, instance)

    def _account_fields(self, url: str) -> ReplyFields:
        """The reply's fields about the project, the user and the host."""
        now = self._uow.now
        name, email, cpid, *numbers = database.row(self._db, _READ_ACCOUNT, self._host_id)
        user, host = numbers[:4], numbers[4:]
        return dict(  # noqa: C408
            scheduler_version=PROTOCOL_VERSION[0] * 100 + PROTOCOL_VERSION[1],
            master_url=url,
            request_delay=REQUEST_DELAY,
            project_name=self._uow.project.name,
            dont_use_dcf=True,  # the speeds that we send already follow measured run times
            userid=self._user_id,
            user_name=name,
            email_hash=md5_hex(email.encode()),
            cross_project_id=cpid,
            user_create_time=user[0],
            user_total_credit=user[1],
            user_expavg_credit=decayed(user[2], user[3], now),
            hostid=None if self._host_id == self._request.hostid else self._host_id,
            host_create_time=host[0],
            host_total_credit=host[1],
            host_expavg_credit=decayed(host[2], host[3], now),
        )

    def _aborts(self) -> tuple[tuple[Named, ...], tuple[Named, ...]]:
        """The tasks to abort, which can earn nothing, and those to abort only if unstarted."""
        listed = [writable(task.name) for task in (self._request.other_results or ())[:MAX_TASKS]]
        if not listed:
            return (), ()
        query = (
            "SELECT name, user_id, job_id, state, (SELECT state FROM jobs WHERE id = job_id)"
            " FROM instances WHERE name IN ?"
        )
        known = {
            row[0]: row[2:]
            for row in database.rows(self._db, query, listed)
            if row[1] == self._user_id
        }
        aborts, unstarted_aborts = [], []
        for name in listed:
            job_id, state, job_state = known.get(name, (0, None, None))
            if state == InstanceState.TIMED_OUT:
                self._overdue.append(job_id)
            if state not in UNREPORTED or job_state in (JobState.FAILED, JobState.CANCELLED):
                aborts.append(Named(name))
            elif state == InstanceState.TIMED_OUT or job_state == JobState.VALIDATED:
                unstarted_aborts.append(Named(name))
        return tuple(aborts), tuple(unstarted_aborts)

    def _sticky_files(self) -> tuple[list[str], tuple[str, ...]]:
        """Of the files that the host keeps, those still in use and those that it may delete."""
        infos = self._request.file_infos[:MAX_STICKY_FILES]
        if not (held := [writable(one.name) for one in infos if (one.status or 0) >= 0]):
            return [], ()
        used = set(database.column(self._db, "SELECT name FROM files WHERE name IN ?", held))
        return sorted(used), tuple(name for name in held if name not in used)

    def _work(
        self, url: str, wanted: list[ResourceRequest], files: list[str], asked: bool
    ) -> ReplyFields:
        """The reply's fields with tasks, or with the reasons why there are none."""
        uow, request, host = self._uow, self._request, self._host
        key = uow.project.code_key_text
        if request.code_sign_key not in ("", key):
            text = "This computer holds another signing key. Remove this project and add it again."
            return self._refuse_all(text)
        if not any(version.platform in host.platforms for version in uow.catalogue.current):
            kind = printable(host.platforms[0][:200])
            return self._refuse_all(f"This project has no app for your kind of computer ({kind}).")

        clauses = "WHERE host_id = ? AND state = 'in_progress'"
        running = read_instances(self._db, clauses, self._host_id)
        if tasks := self._lost_tasks(running):
            texts = [f"Resent lost task {task.instance.name}" for task in tasks]
        else:
            keywords = request.user_keywords or Keywords()
            dispatcher = Dispatcher(
                uow, host, self._caller, keywords, running, self._overdue, files
            )
            dispatcher.fill(wanted)
            tasks, texts = dispatcher.tasks, []
            if asked:
                job_queue.record_refusals(uow, self._host_id, dispatcher.refusals())
            if asked and not tasks:
                texts = ["No tasks are available for this computer.", *dispatcher.no_work_reasons]
        return describe_work(uow, url, tasks) | {
            "messages": tuple(map(Message, texts)),
            "code_sign_key": "" if request.code_sign_key else key,
        }

    def _refuse_all(self, text: str) -> ReplyFields:
        lanes = map(job_queue.class_id, job_queue.waiting_classes(self._db))
        job_queue.record_refusals(self._uow, self._host_id, dict.fromkeys(lanes, text))
        return _refusal(text)

    def _lost_tasks(self, running: list[Instance]) -> list[SentTask]:
        """The tasks to send again, as the host should have them and does not list them.

        One that is overdue, not needed or no longer runnable there is marked as aborted instead.
        BOINC's counterpart is `sched/sched_resend.cpp`.
        """
        uow, request = self._uow, self._request
        if request.other_results is None:  # the client did not say what it has
            return []
        listed = {task.name for task in request.other_results} | {r.name for r in request.results}
        if not (ids := [one.id for one in running if one.name not in listed]):
            return []
        lost = uow.instances("WHERE id IN ? ORDER BY id", ids)
        uow.load(one.job_id for one in lost)
        tasks, dropped = [], []
        for instance in lost:
            job = uow.job(instance.job_id)
            version = uow.catalogue.versions[instance.version_id]
            choice = choice_for(uow, self._host, self._host_id, version)
            if choice and job.state == JobState.ACTIVE and instance.deadline > uow.now:
                tasks.append(SentTask(job, instance, choice))
            else:
                instance.state, instance.reported_at = InstanceState.ABORTED, uow.now
                dropped.append(job.id)
        transitioner.advance(uow, dropped)
        del tasks[MAX_PER_REQUEST:]
        # The stock client would take what its first attempt uploaded for its new output. Nothing is
        # deleted, since a client may have finished a task and only failed to list it.
        for task in tasks:
            for output in output_paths(uow.project, task.job, task.instance).values():
                restart_upload(output)
        return tasks
