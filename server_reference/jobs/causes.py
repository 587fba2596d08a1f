"""Says in words what became of an instance."""

from typing import NamedTuple

from sqlalchemy import Connection

from boinc_desktop.protocol.codes import ExitStatus

from ..db import database, stderr
from ..db.schema import InstanceState
from ..db.unit_of_work import Instance, read_instances

_STATES: dict[str, str] = {
    InstanceState.IN_PROGRESS: "in progress",
    InstanceState.TIMED_OUT: "it missed its deadline",
    InstanceState.ABORTED: "its computer lost it",
    InstanceState.RETURNED: "it succeeded, and awaits a matching result",
    InstanceState.HELD: "it succeeded, and awaits a spot check of its computer",
    InstanceState.VALID: "valid",
    InstanceState.INVALID: "its outputs were missing or wrong",
    InstanceState.NOT_NEEDED: "it succeeded, but was not needed",
}
_STATUSES: dict[int, str] = {
    0: "its outputs were missing, too large or not uploaded",
    ExitStatus.ABORTED_BY_CLIENT: "its client gave it up",
    ExitStatus.CHILD_FAILED: "the program failed",
    ExitStatus.DISK_LIMIT: "it passed its --disk-bound",
    ExitStatus.TIME_LIMIT: "it ran for longer than its --fpops-bound allows",
    ExitStatus.MEMORY_LIMIT: "it needed more memory than it was allowed",
    ExitStatus.CLIENT_EXITING: "its client aborted it on exit",
    ExitStatus.UNSTARTED_LATE: "it had not started by its deadline",
    ExitStatus.MISSING_GPU: "its GPU was missing",
    ExitStatus.ABORTED_BY_PROJECT: "the project called it back",
    ExitStatus.ABORTED_BY_USER: "the volunteer aborted it",
    206: "the wrapper could not set it up",
    ExitStatus.OVERDUE: "it was long past its deadline",
    ExitStatus.COULD_NOT_START: "the app could not be started",
    ExitStatus.DOWNLOAD_FAILED: "a download failed",
    ExitStatus.UPLOAD_FAILED: "an upload failed",
    ExitStatus.TOO_MANY_EXITS: "the app kept exiting early",
}


class Failure(NamedTuple):
    instance: Instance
    job: str
    cause: str
    ending: str  # of its stderr


def read_failures(db: Connection, clauses: str, *values: object) -> list[Failure]:
    """The instances that these SQL clauses select, in brief."""
    query = "SELECT (SELECT name FROM jobs WHERE id = job_id), stderr FROM instances WHERE id = ?"
    return [
        Failure(one, job, cause_of(one), stderr.ending(printed or ""))
        for one in read_instances(db, clauses, *values)
        for job, printed in database.rows(db, query, one.id)
    ]


def cause_of(instance: Instance) -> str:
    if instance.fault:
        return instance.fault
    status = instance.exit_status
    if status is None or instance.state not in (InstanceState.FAILED, InstanceState.ABORTED):
        return _STATES[instance.state]
    return f"{_STATUSES.get(status, 'the app failed')} (status {status})"
