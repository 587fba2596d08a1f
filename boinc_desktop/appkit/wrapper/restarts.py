"""Decides which files a job keeps when it starts again, and puts the others back.

A task that has written its checkpoint keeps them all. Any other starts from the files that it
first found. If those cannot be had, the whole job starts from the files that the client gave it.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path

from ..link import Link, log
from ..slot import resolve, write_whole
from ..snapshots import FOLDER, CannotRestore, Snapshots, remove, size_of
from . import side_files
from .errors import JobError
from .job_file import MAX_JOB_BYTES, Job

_JOB_COPY = f"{FOLDER}/job.xml"
_SHARE_FOR_COPIES = 1 / 16  # of what the disk bound leaves
_MOST_COPIED_BYTES = 256 << 20
_CROWDED = 0.75  # of the disk bound; a slot that is fuller gives up its copies
_REST_PER_SECOND_MEASURING = 100


def job_file_of(link: Link) -> Path:
    """The wrapper's own copy of job.xml, since a program may delete the slot's."""
    given = resolve(link.slot, "job.xml")
    if link.standalone or not (given.is_file() or (link.slot / _JOB_COPY).exists()):
        return given
    if not (copy := link.slot / _JOB_COPY).exists():
        copy.parent.mkdir(exist_ok=True)
        with given.open("rb") as file:
            write_whole(copy, file.read(MAX_JOB_BYTES + 1))
    return copy


class Restarts:
    """By hand it does nothing, since the directory is then the user's and not a slot."""

    def __init__(self, job: Job, link: Link, disk_bound: float, attend: Callable[[], None]) -> None:
        self._job, self._slot, self._disk_bound = job, link.slot, disk_bound
        self._by_hand = link.standalone
        self._snapshots = Snapshots(link.slot, link.init_data.text("project_dir"), attend)
        self._started = self._snapshots.folder / "started"  # a task's number, and `_stamp` then
        self._measure_at = 0.0

    def begin_job(self) -> None:
        """Leave the slot as the client set it up."""
        if self._by_hand:
            return
        self._started.unlink(missing_ok=True)
        self._remove_linked_streams()
        try:
            if self._snapshots.begin_job(self._room()):
                log("wrapper: starting again from the job's inputs")
        except CannotRestore as error:
            raise JobError(f"the job cannot start again: {error}") from error

    def begin_task(self, number: int) -> None:
        """Record the files, unless the task has been started before."""
        if self._by_hand or self._first_stamp(number) is not None:
            return
        if number:
            self._snapshots.save("task", self._snapshots.take(self._room()))
        write_whole(self._started, f"{number} {self._stamp(number)}".encode())

    def is_partly_done(self, number: int) -> bool:
        """Whether the task was started, and has no checkpoint to go on from."""
        first = self._first_stamp(number)
        return first is not None and self._stamp(number) in (first, "None")

    def undo_task(self, number: int) -> bool:
        """Put back the files that the task first found. False if the whole job must start again."""
        try:
            if not number or not (snapshot := self._snapshots.load("task")):
                return False
            self._snapshots.restore(snapshot)
        except CannotRestore as error:
            log(f"wrapper: {error}")
            return False
        log(f"wrapper: {self._job.tasks[number]} has no checkpoint, and starts again")
        return True

    def watch_disk(self) -> None:
        """Give up the copies before they can take the job over its disk bound."""
        if (start := time.monotonic()) >= self._measure_at and self._snapshots.has_copies:
            if size_of(self._slot) > _CROWDED * self._disk_bound:
                self._snapshots.drop_copies()
            self._measure_at = start + (time.monotonic() - start) * _REST_PER_SECOND_MEASURING

    def _room(self) -> float:
        return min(_MOST_COPIED_BYTES, (self._disk_bound - size_of(self._slot)) * _SHARE_FOR_COPIES)

    def _stamp(self, number: int) -> str:
        return str(side_files.checkpoint_time(self._slot, self._job.tasks[number]))

    def _first_stamp(self, number: int) -> str | None:
        if self._by_hand or not self._started.exists():
            return None
        started, _, stamp = self._started.read_text().partition(" ")
        return stamp if started == str(number) else None

    def _remove_linked_streams(self) -> None:
        """The stock client may give a task a new slot, yet keep its outputs with the project."""
        for program in (*self._job.tasks, *self._job.daemons):
            for name in filter(None, (program.stdout_filename, program.stderr_filename)):
                if (path := resolve(self._slot, name)) != self._slot / name and path.is_file():
                    remove(path)
