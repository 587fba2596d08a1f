"""The daily quota, which slows a host that keeps failing (BOINC's `max_jobs_per_day`).

It applies only during a run of errors, and only to the batch and app version that had them, so a
bad batch keeps no host from a good one. Each error takes one off the quota, down to one task a day
for each device. One success ends the run.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..db import database
from ..db.unit_of_work import Instance, UnitOfWork

_DAY = 86400


class ErrorRun(NamedTuple):
    errors: int
    today: int

    def tasks_left(self, daily_quota: int, devices: int, running: int) -> int:
        return max(daily_quota - self.errors, 1) * devices - self.today - running


def error_runs(uow: UnitOfWork, host_id: int) -> dict[tuple[int, str], ErrorRun]:
    """A host's runs of errors, by version id and batch."""
    query = "SELECT version_id, batch, errors, day, errors_today FROM error_runs WHERE host_id = ?"
    return {
        (version_id, batch): ErrorRun(errors, today if day == uow.now // _DAY else 0)
        for version_id, batch, errors, day, today in database.rows(uow.db, query, host_id)
    }


def record_error(uow: UnitOfWork, instance: Instance) -> None:
    """Count a crash, a time-out or an invalid result."""
    database.run(
        uow.db,
        "INSERT INTO error_runs (host_id, version_id, batch, errors, day, errors_today,"
        " instance_id) VALUES (?, ?, ?, 1, ?, 1, ?)"
        " ON CONFLICT (host_id, version_id, batch) DO UPDATE SET errors = error_runs.errors + 1,"
        " errors_today = CASE error_runs.day WHEN excluded.day THEN error_runs.errors_today + 1"
        " ELSE 1 END, day = excluded.day, instance_id = excluded.instance_id",
        *(*key_of(uow, instance), int(uow.now // _DAY), instance.id),
    )


def end_runs(uow: UnitOfWork, keys: Iterable[tuple[int, int, str]]) -> None:
    """End runs after a success. A result that the server has rejected is none."""
    delete = "DELETE FROM error_runs WHERE host_id = ? AND version_id = ? AND batch = ?"
    database.each(uow.db, delete, list(keys))


def key_of(uow: UnitOfWork, instance: Instance) -> tuple[int, int, str]:
    return instance.host_id, instance.version_id, uow.job(instance.job_id).batch
