"""Takes a job through its tasks, and passes the client's suspend and quit on to the programs."""

from __future__ import annotations

import argparse
import functools
import math
import os
import signal
import time

from ..client import TICK_SECONDS, ClientConnection, log
from ..slot import resolve, write_atomically
from . import archives, side_files
from .errors import JobError, ProgramError
from .job_file import JobDescription, Program
from .launch import launch
from .restarts import Restarts
from .system import ProcessTree

GRACE_SECONDS = 5.0  # between asking a program to end and killing it

_CHECKPOINT_FILE = "wrapper_checkpoint.txt"
_INITIAL_FILES = "wrapper_initial_files"
_SLOW_SECONDS = 1.0
_LONGEST_TICK = 2.0  # a longer gap was spent frozen or asleep


class Interrupted(Exception):
    """The job has to stop here, and can go on in a later run."""


class JobController:
    def __init__(
        self,
        job: JobDescription,
        client: ClientConnection,
        processes: ProcessTree,
        options: argparse.Namespace,
    ) -> None:
        self._job = job
        self._client = client
        self._slot = client.slot
        self._processes = processes
        self._options = options
        self._done = 0  # tasks
        self._elapsed = self._task_elapsed = self._trickled_at = 0.0  # not counting suspensions
        self._running: dict[int, Program] = {}
        self._checkpoint_seen: int | None = None
        self._ticked_at = time.monotonic()
        self._slow_due = 0.0
        self._suspended = self._is_set_up = False

    @functools.cached_property
    def _restarts(self) -> Restarts:
        return Restarts(self._job, self._client, self._poll_client)

    def run(self) -> None:
        """Return when the job is complete. No process outlives this call."""
        if self._restarts.ran_before:
            self._processes.end_earlier_run(self._slot, GRACE_SECONDS)
        if not self._resume():
            self._done, self._task_elapsed = 0, 0.0
            self.delete_checkpoint()
            self._set_up()
        self._is_set_up = True
        try:
            if self._done < len(self._job.tasks):
                self._restarts.begin_task(self._done)  # before any daemon writes
            self._update_side_files()
            for daemon in self._job.daemons:
                self._start(daemon)
            for task in self._job.tasks[self._done :]:
                self._run_task(task)
        except Interrupted:
            self._processes.end(GRACE_SECONDS)
            self._watch_checkpoint()  # a program may save its state when it is asked to end
            self._update_side_files()
            raise
        finally:
            self._processes.end(GRACE_SECONDS)
        self._running.clear()
        self._zip_outputs()

    def _resume(self) -> bool:
        """Take up an earlier run. False if the job starts from the beginning."""
        try:
            if not self._load_checkpoint():
                return False
        except JobError as error:
            if not self._restarts.ran_before:
                raise
            log(f"wrapper: {error}")
            self._elapsed = self._trickled_at = 0.0
            return False
        if self._restarts.is_partly_done(self._done):
            self._task_elapsed = 0.0
            if not self._restarts.undo_task(self._done):
                return False
        log(f"wrapper: resuming with {self._done} of {len(self._job.tasks)} tasks done")
        return True

    def _set_up(self) -> None:
        self._restarts.begin_job()
        room = self._disk_bound()
        for name in self._job.unzip:
            if (self._slot / name).exists():
                room -= archives.unpack(
                    resolve(self._slot, name), self._slot, room, self._poll_client
                )
            else:
                log(f"wrapper: there is no {name} to unpack")
        initial = self._slot / _INITIAL_FILES
        # To a second standalone run, the outputs of the first must still count as new.
        if self._job.zip_name and not initial.exists():
            write_atomically(initial, b"\0".join(os.listdir(bytes(self._slot))))
        self._save_checkpoint()
        if not self._client.standalone:  # standalone, these would be the only copies
            for name in self._job.unzip:
                if (self._slot / name).parent == self._slot:
                    (self._slot / name).unlink(missing_ok=True)

    def _zip_outputs(self) -> None:
        if name := self._job.zip_name:
            initial = map(os.fsdecode, (self._slot / _INITIAL_FILES).read_bytes().split(b"\0"))
            new = set(os.listdir(self._slot)) - {name, *initial}
            chosen = [one for one in new if any(p.search(one) for p in self._job.zip_patterns)]
            archive = resolve(self._slot, name)
            archives.pack(chosen, self._slot, archive, self._disk_bound(), self._poll_client)

    def _disk_bound(self) -> float:
        return self._client.init_data.number("rsc_disk_bound") or archives.DEFAULT_MAX_BYTES

    def _start(self, program: Program) -> int:
        self._poll_client()
        pid = launch(program, self._processes, self._client, self._options)
        self._running[pid] = program
        return pid

    def _run_task(self, task: Program) -> None:
        self._restarts.begin_task(self._done)
        if task.fraction_done_filename:
            (self._slot / task.fraction_done_filename).unlink(missing_ok=True)
        self._checkpoint_seen = side_files.checkpoint_time(self._slot, task)
        self._show_progress(0.0)
        pid = self._start(task)
        while (status := self._processes.exit_status(pid)) is None:
            if 0 < task.time_limit <= self._task_elapsed:
                log(f"wrapper: {task} has reached its time limit")
                self._processes.end(GRACE_SECONDS, pid)
                break
            time.sleep(TICK_SECONDS / 2)
            self._poll_client()
        if self._client.exit_status is not None:  # the signal that reached us may have reached it
            raise Interrupted
        if status:
            raise ProgramError(f"{task} {_ending(status)}")
        del self._running[pid]
        self._done += 1
        self._task_elapsed = 0.0
        self._save_checkpoint()

    def _poll_client(self) -> None:
        """Exchange messages with the client if that is due. Returns only if the job may go on."""
        while True:
            if time.monotonic() - self._ticked_at >= TICK_SECONDS:
                self._tick()
            if self._client.exit_status is not None:
                raise Interrupted
            if not self._suspended:
                return
            time.sleep(TICK_SECONDS)

    def _tick(self) -> None:
        now = time.monotonic()
        if not self._suspended and (passed := now - self._ticked_at) < _LONGEST_TICK:
            self._elapsed += passed
            self._task_elapsed += passed
        self._ticked_at = now
        if now >= self._slow_due:
            self._slow_due = now + _SLOW_SECONDS
            self._watch_programs()
            self._update_side_files()
        self._client.tick()
        if self._client.suspended != self._suspended:
            self._suspended = self._client.suspended
            self._pass_on_suspension()

    def _pass_on_suspension(self) -> None:
        if not self._suspended:
            self._processes.resume()
        elif self._options.use_tstp:
            for pid, program in self._running.items():
                self._processes.ask_to_suspend(pid, program.multi_process)
        else:
            self._processes.suspend()

    def _watch_programs(self) -> None:
        for pid, program in list(self._running.items()):
            if program.daemon and (status := self._processes.exit_status(pid)) is not None:
                log(f"wrapper: the daemon {program} {_ending(status)}")
                del self._running[pid]
            elif not program.daemon and program.fraction_done_filename:
                fraction = side_files.last_number(self._slot / program.fraction_done_filename)
                if fraction is not None:  # the file may be in the middle of being rewritten
                    self._show_progress(min(1.0, max(0.0, fraction)))
        self._watch_checkpoint()
        if self._running:
            self._restarts.watch_disk()

    def _show_progress(self, fraction_of_task: float) -> None:
        weights = [task.weight for task in self._job.tasks]
        done = sum(weights[: self._done]) + weights[self._done] * fraction_of_task
        self._client.fraction_done = done / (sum(weights) or 1.0)

    def _update_side_files(self) -> None:
        if self._options.sporadic and self._is_set_up:  # or `ca` could pass for an input
            side_files.relay_sporadic(self._client)
        if self._job.graphics:
            side_files.write_graphics_status(self._client, self._elapsed)
        if 0 < self._options.trickle <= self._elapsed - self._trickled_at:
            self._trickled_at = self._elapsed
            # Servers expect this name, though the figure is the time run.
            self._client.trickle_up("cpu_time", f"<cpu_time>{self._elapsed:f}</cpu_time>")

    def _watch_checkpoint(self) -> None:
        for task in self._running.values():
            seen = None if task.daemon else side_files.checkpoint_time(self._slot, task)
            if seen not in (None, self._checkpoint_seen):
                self._checkpoint_seen = seen
                self._save_checkpoint()

    def _save_checkpoint(self) -> None:
        line = f"{self._done} {self._client.cpu_time:f} {self._elapsed:f} {self._task_elapsed:f}\n"
        write_atomically(self._slot / _CHECKPOINT_FILE, line.encode())
        self._client.note_checkpoint()

    def _load_checkpoint(self) -> bool:
        try:
            done, _, elapsed, task_elapsed = (self._slot / _CHECKPOINT_FILE).read_bytes().split()
            self._done, self._task_elapsed = int(done), float(task_elapsed)
            self._elapsed = self._trickled_at = float(elapsed)
            if not math.isfinite(self._elapsed + self._task_elapsed):
                raise ValueError
        except FileNotFoundError:
            return False
        except ValueError:
            raise JobError(f"{_CHECKPOINT_FILE} is damaged") from None
        if not 0 <= self._done <= len(self._job.tasks):
            raise JobError(f"{_CHECKPOINT_FILE} belongs to another job")
        return True

    def delete_checkpoint(self) -> None:
        """Let the next run start from the beginning."""
        (self._slot / _CHECKPOINT_FILE).unlink(missing_ok=True)


def _ending(status: int) -> str:
    if status < 0:
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"
