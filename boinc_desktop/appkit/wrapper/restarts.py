"""Decides which files a job keeps when it starts again, and puts the others back.

A task that has written its checkpoint keeps them all. Any other starts from the files that it
first found. If those cannot be had, the whole job starts from the files that the client gave it.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path

from ..client import ClientConnection, log
from ..slot import resolve, write_atomically
from ..snapshots import FOLDER, CannotRestore, Snapshots
from ..trees import remove
from . import side_files
from .errors import JobError
from .job_file import MAX_JOB_BYTES, JobDescription

_MOST_COPIED_BYTES = 256 << 20


def job_file_of(client: ClientConnection) -> Path:
    """The wrapper's own copy of job.xml, since a program may delete the slot's."""
    given, copy = resolve(client.slot, "job.xml"), client.slot / FOLDER / "job.xml"
    if client.standalone:
        return given
    if given.is_file() and not copy.exists():
        with given.open("rb") as file:
            write_atomically(copy, file.read(MAX_JOB_BYTES + 1))
    return copy if copy.exists() else given


class Restarts:
    """Records and restores the slot's files around each task of the job.

    It does nothing in a standalone run, since the directory is then the user's and not a slot.
    """

    def __init__(
        self, job: JobDescription, client: ClientConnection, poll_client: Callable[[], None]
    ) -> None:
        self._job, self._slot = job, client.slot
        self._standalone = client.standalone
        self._snapshots = Snapshots(client.slot, client.init_data, poll_client, _MOST_COPIED_BYTES)
        self._started = client.slot / FOLDER / "started"  # a task's number, and `_stamp` then
        self._measure_at = 0.0

    @property
    def ran_before(self) -> bool:
        """Whether an earlier run has started a program in this slot."""
        return not self._standalone and self._started.exists()

    def begin_job(self) -> None:
        """Leave the slot as the client set it up."""
        if self._standalone:
            return
        self._started.unlink(missing_ok=True)
        self._remove_linked_streams()
        try:
            if self._snapshots.begin_job():
                log("wrapper: starting again from the job's inputs")
        except CannotRestore as error:
            raise JobError(f"the job cannot start again: {error}") from error

    def begin_task(self, number: int) -> None:
        """Record the files, unless the task has been started before."""
        if self._standalone or self._first_stamp(number) is not None:
            return
        if number:
            self._snapshots.begin_step()
        write_atomically(self._started, f"{number} {self._stamp(number)}".encode())

    def is_partly_done(self, number: int) -> bool:
        """Whether the task was started, and has no checkpoint to go on from."""
        first = self._first_stamp(number)
        return first is not None and self._stamp(number) in (first, "None")

    def undo_task(self, number: int) -> bool:
        """Put back the files that the task first found. False if the whole job must start again."""
        if undone := self._snapshots.undo_step():
            log(f"wrapper: {self._job.tasks[number]} has no checkpoint, and starts again")
        return undone

    def watch_disk(self) -> None:
        """Drop the copies if the slot nears its bound. Measuring takes 1% of the time at most."""
        if (start := time.monotonic()) >= self._measure_at:
            self._snapshots.drop_copies_if_crowded()
            self._measure_at = start + (time.monotonic() - start) * 100

    def _stamp(self, number: int) -> str:
        """When the task's checkpoint file last changed, as text; "None" if there is none."""
        return str(side_files.checkpoint_time(self._slot, self._job.tasks[number]))

    def _first_stamp(self, number: int) -> str | None:
        """The task's `_stamp` when it was first started; None if it has not been."""
        if not self.ran_before:
            return None
        started, _, stamp = self._started.read_text().partition(" ")
        return stamp if started == str(number) else None

    def _remove_linked_streams(self) -> None:
        """Delete old stdout and stderr files that lie in the project's directory.

        The stock client may give a task a new slot, yet keep those, and we would append to them.
        """
        for program in (*self._job.tasks, *self._job.daemons):
            for name in filter(None, (program.stdout_filename, program.stderr_filename)):
                if (path := resolve(self._slot, name)) != self._slot / name and path.is_file():
                    remove(path)
