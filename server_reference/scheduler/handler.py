"""Answers one scheduler request, in one transaction: what is acknowledged is on disk."""

from collections.abc import Sequence
from random import Random
from typing import Any

from boinc_desktop.protocol.codes import PROTOCOL_VERSION, Exit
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

from ..backend import host_reliability, transitioner
from ..backend.credit import decayed
from ..db import database, stderr
from ..db.schema import AWAITED, InstanceState, JobState
from ..db.unit_of_work import Instance, UnitOfWork, output_paths, read_instances
from ..files.uploads import restart_upload
from ..project import Project
from ..web.accounts import user_with_key
from . import trickles
from .app_versions import way_of
from .dispatch import MAX_PER_REQUEST, Dispatcher, Need, Task, needs_of
from .hosts import Host, describe, identify
from .reply import describe_work

Fields = dict[str, Any]  # of a reply

REQUEST_DELAY = 1.0
REFUSAL_DELAY = 3600.0
MAX_TASKS = 10_000  # reported, and listed, in one request; further reports wait for the next
MAX_STICKY_FILES = 1000

_NOT_THE_JOBS_FAULT = {
    Exit.UNSTARTED_LATE,
    Exit.ABORTED_BY_PROJECT,
    Exit.ABORTED_BY_USER,
    Exit.CLIENT_EXITING,
}


def answer(
    project: Project, url: str, request: SchedulerRequest, now: float, random: Random
) -> SchedulerReply:
    host = describe(request)
    with project.database.writing() as db:
        if (user_id := user_with_key(db, request.authenticator)) is None:
            return BAD_KEY
        host_id = identify(db, user_id, request, host, now)
        ledger = UnitOfWork(db, project, now, random)
        return _Visit(ledger, request, host, host_id, user_id).answer(url)


def _refusal(text: str) -> Fields:
    return {"request_delay": REFUSAL_DELAY, "messages": (Message(text, "notice"),)}


BAD_KEY = SchedulerReply(
    **_refusal("The account key is not valid. Remove this project and add it again.")
)


class _Visit:
    def __init__(
        self, ledger: UnitOfWork, request: SchedulerRequest, host: Host, host_id: int, user_id: int
    ) -> None:
        self._ledger = ledger
        self._db = ledger.db
        self._request = request
        self._host = host
        self._host_id = host_id
        self._user_id = user_id

    def answer(self, url: str) -> SchedulerReply:
        ledger, request = self._ledger, self._request
        trickles.receive(ledger, self._user_id, request.msg_from_host)
        if reports := request.results[:MAX_TASKS]:
            self._record(reports)
        useless, spare = self._aborts()
        files, obsolete = self._sticky_files()
        reply: Fields = dict(
            self._greeting(url),
            result_acks=tuple(Named(report.name) for report in reports),
            result_aborts=useless,
            unstarted_aborts=spare,
            delete_file_info=obsolete,
            message_ack=bool(request.msg_from_host),
            trickle_down=trickles.deliver(self._db, self._host_id, ledger.now),
        )
        needs = needs_of(request, self._host)
        always = any(app.rules.non_cpu_intensive for app in ledger.catalogue.apps.values())
        if not request.dont_send_work and (always or any(need.unmet for need in needs)):
            reply |= self._work(url, needs, files)
            ledger.flush()
        return SchedulerReply(**reply)

    def _record(self, reports: Sequence[ResultReport]) -> None:
        """Take the first report of an instance from the user who was sent it, and ignore others."""
        ledger = self._ledger
        by_name = {writable(report.name): report for report in reversed(reports)}
        found = ledger.instances("WHERE name IN ?", list(by_name))
        own = [one for one in found if one.user_id == self._user_id and one.state in AWAITED]
        own.sort(key=lambda one: one.id)
        ledger.load(one.job_id for one in own)
        for instance in own:
            self._take(instance, by_name[instance.name])
        texts = [(stderr.storable(by_name[one.name].stderr_out), one.id) for one in own]
        database.each(self._db, "UPDATE instances SET stderr = ? WHERE id = ?", texts)
        transitioner.advance(ledger, [one.job_id for one in own])

    def _take(self, instance: Instance, report: ResultReport) -> None:
        ledger = self._ledger
        record = ledger.standing(instance.host_id, instance.version_id)
        elapsed = max(0.0, min(report.final_elapsed_time, ledger.now - instance.sent_at))
        instance.reported_at, instance.exit_status = ledger.now, report.exit_status
        instance.elapsed = elapsed
        instance.cpu_time = max(0.0, min(report.final_cpu_time, elapsed * self._host.cpus))
        if report.succeeded:
            instance.state = InstanceState.RETURNED
            estimate = ledger.job(instance.job_id).spec.fpops_estimate
            instance.claim = host_reliability.note_success(record, elapsed, estimate)
        elif report.exit_status in _NOT_THE_JOBS_FAULT:
            instance.state = InstanceState.ABORTED
        else:
            instance.state = InstanceState.FAILED
            host_reliability.note_error(record)

    def _greeting(self, url: str) -> Fields:
        now = self._ledger.now
        figures = "created_at, total_credit, average_credit, credited_at"
        query = f"SELECT name, email, cross_project_id, {figures} FROM users WHERE id = ?"
        name, email, cpid, *user = database.row(self._db, query, self._user_id)
        host = database.row(self._db, f"SELECT {figures} FROM hosts WHERE id = ?", self._host_id)
        return dict(  # noqa: C408
            scheduler_version=PROTOCOL_VERSION[0] * 100 + PROTOCOL_VERSION[1],
            master_url=url,
            request_delay=REQUEST_DELAY,
            project_name=self._ledger.project.name,
            dont_use_dcf=True,  # the speeds that we send are learnt already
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
        """Spare the host work that can earn nothing, and work that nobody needs any more."""
        listed = [writable(task.name) for task in (self._request.other_results or ())[:MAX_TASKS]]
        if not listed:
            return (), ()
        query = (
            "SELECT name, user_id, state, (SELECT state FROM jobs WHERE id = job_id)"
            " FROM instances WHERE name IN ?"
        )
        known = {
            row[0]: row[2:]
            for row in database.rows(self._db, query, listed)
            if row[1] == self._user_id
        }
        useless, spare = [], []
        for name in listed:
            state, job_state = known.get(name, (None, None))
            if state not in AWAITED or job_state in (JobState.FAILED, JobState.CANCELLED):
                useless.append(Named(name))
            elif state == InstanceState.TIMED_OUT or job_state == JobState.VALIDATED:
                spare.append(Named(name))
        return tuple(useless), tuple(spare)

    def _sticky_files(self) -> tuple[list[str], tuple[str, ...]]:
        """Of the files that the host keeps, those still in use and those that it may delete."""
        infos = self._request.file_infos[:MAX_STICKY_FILES]
        if not (held := [writable(one.name) for one in infos if (one.status or 0) >= 0]):
            return [], ()
        used = set(database.column(self._db, "SELECT name FROM files WHERE name IN ?", held))
        return sorted(used), tuple(name for name in held if name not in used)

    def _work(self, url: str, needs: list[Need], files: list[str]) -> Fields:
        ledger, request, host = self._ledger, self._request, self._host
        key = ledger.project.code_key_text
        if request.code_sign_key not in ("", key):
            text = "This computer holds another signing key. Remove this project and add it again."
            return _refusal(text)
        if not any(version.platform in host.platforms for version in ledger.catalogue.current):
            kind = printable(host.platforms[0][:200])
            return _refusal(f"This project has no app for your kind of computer ({kind}).")

        clauses = "WHERE host_id = ? AND state = 'in_progress'"
        running = read_instances(self._db, clauses, self._host_id)
        if tasks := self._lost(running):
            texts = [f"Resent lost task {task.instance.name}" for task in tasks]
        else:
            keywords = request.user_keywords or Keywords()
            dispatcher = Dispatcher(
                ledger, host, self._host_id, self._user_id, keywords, running, files
            )
            asked = any(need.unmet for need in needs)
            dispatcher.fill(needs)
            tasks, texts = dispatcher.tasks, []
            if asked and not tasks:
                texts = ["No tasks are available for this computer.", *dispatcher.obstacles]
        return describe_work(ledger, url, tasks) | {
            "messages": tuple(map(Message, texts)),
            "code_sign_key": "" if request.code_sign_key else key,
        }

    def _lost(self, running: list[Instance]) -> list[Task]:
        """What the host should have and lacks. If it is no use any more, it is written off."""
        ledger, request = self._ledger, self._request
        if request.other_results is None:  # the client did not say what it has
            return []
        listed = {task.name for task in request.other_results} | {r.name for r in request.results}
        if not (job_ids := [one.job_id for one in running if one.name not in listed]):
            return []
        ledger.load(job_ids)
        tasks, dropped = [], []
        for job in map(ledger.job, job_ids):
            instance = next(one for one in ledger.family(job) if one.user_id == self._user_id)
            version = ledger.catalogue.versions[instance.version_id]
            way = way_of(ledger, self._host, self._host_id, version)
            if way and job.state == JobState.ACTIVE and instance.deadline > ledger.now:
                tasks.append(Task(job, instance, way))
            else:
                instance.state = InstanceState.ABORTED
                dropped.append(job.id)
        transitioner.advance(ledger, dropped)
        del tasks[MAX_PER_REQUEST:]
        # The stock client would take what its first attempt uploaded for its new output. Nothing is
        # deleted, since a client may have finished a task and only failed to list it.
        for task in tasks:
            for output in output_paths(ledger.project, task.job, task.instance).values():
                restart_upload(output)
        return tasks
