"""Science apps that only count: they advance, checkpoint and obey, and take no real time."""

from __future__ import annotations

import math
from collections.abc import Iterable

from msgspec import Struct

from ..engine.messages import Event
from ..engine.messages.tasks import TaskExited, TaskProgressed
from ..model.keys import Key
from ..model.launch import Control, Launch, ProcessExit
from ..model.tasks import Progress
from .metrics import Use

_INSTANT = 1e-3  # seconds; well above the rounding of a time since 1970


class EmulatedJob(Struct, frozen=True):
    """The truth about a task, which the engine only estimates."""

    seconds: float  # at full speed
    checkpoint_period: float  # in those seconds; 0 is all the time
    working_set: float


class Process:
    def __init__(self, launch: Launch, job: EmulatedJob, gpu: str, gpu_share: float) -> None:
        self.launch = launch
        self.job = job
        self.cpus = launch.init_data.ncpus
        self.gpu = gpu
        self.gpu_share = gpu_share
        self.running = True
        self.duty = 1.0  # under the throttle
        self.cpu_scale = 1.0  # below 1 while the CPUs are overcommitted
        start = launch.resume_from
        self._done = self._saved = start.fraction_done * job.seconds
        self._elapsed = start.elapsed
        self._cpu_time = self._checkpoint_cpu_time = start.checkpoint_cpu_time

    @property
    def _speed(self) -> float:
        return self.duty if self.gpu else self.duty * self.cpu_scale

    @property
    def finished(self) -> bool:
        return self._done >= self.job.seconds - _INSTANT

    def seconds_to_next_event(self) -> float:
        """Seconds until it next checkpoints or finishes."""
        goal = min(self.job.seconds, self._saved + (self.job.checkpoint_period or math.inf))
        return max(_INSTANT, goal - self._done) / self._speed if self._speed else math.inf

    def advance(self, seconds: float) -> None:
        self._done += seconds * self._speed
        self._elapsed += seconds * self.duty
        self._cpu_time += seconds * self.duty * max(self.cpus * self.cpu_scale, 0.001)
        if self._done >= self._saved + self.job.checkpoint_period - _INSTANT:
            self._saved, self._checkpoint_cpu_time = self._done, self._cpu_time

    def progress(self) -> Progress:
        return Progress(
            elapsed=self._elapsed,
            cpu_time=self._cpu_time,
            fraction_done=1.0 if self.finished else self._done / self.job.seconds,
            checkpoint_cpu_time=self._checkpoint_cpu_time,
            working_set=self.job.working_set,
            peak_working_set=self.job.working_set,
        )

    def exit(self, process_exit: ProcessExit) -> TaskExited:
        return TaskExited(self.launch.key, self.launch.attempt, process_exit, self.progress())


class Apps:
    """Every process on the computer, by slot."""

    def __init__(self) -> None:
        self._processes: dict[int, Process] = {}
        self.cpu_duty = self.gpu_duty = 1.0

    def start(self, process: Process) -> None:
        self._processes[process.launch.slot] = process

    def control(self, slot: int, control: Control) -> Iterable[Event]:
        if slot not in self._processes:
            return ()
        if control in (Control.QUIT, Control.ABORT):
            return (self._processes.pop(slot).exit(ProcessExit()),)
        self._processes[slot].running = control is Control.RESUME
        return ()

    def kill(self, slot: int) -> None:
        self._processes.pop(slot, None)

    def _running(self) -> list[Process]:
        return [process for process in self._processes.values() if process.running]

    def allocate_cpus(self, cpus: int) -> dict[Key, Use]:
        """Set each process's speed and return its use. CPU tasks share what GPU tasks leave."""
        running = self._running()
        feeding = sum(process.cpus for process in running if process.gpu)
        wanted = sum(process.cpus for process in running if not process.gpu)
        scale = min(1.0, max(0.0, cpus - feeding) / wanted) if wanted else 1.0
        uses = {}
        for process in running:
            duty = self.gpu_duty if process.gpu else self.cpu_duty
            process.duty = duty = duty if process.launch.throttled else 1.0
            process.cpu_scale = scale
            use = Use(process.cpus * scale * duty, process.gpu, process.gpu_share * duty)
            uses[process.launch.key] = use
        return uses

    def seconds_to_next_event(self) -> float:
        return min(
            (process.seconds_to_next_event() for process in self._running()), default=math.inf
        )

    def advance(self, seconds: float) -> list[Event]:
        """Let time pass, and return each running process's progress or exit."""
        events: list[Event] = []
        for process in self._running():
            process.advance(seconds)
            launch = process.launch
            if process.finished:
                events.append(self._processes.pop(launch.slot).exit(ProcessExit(finish_status=0)))
            else:
                events.append(TaskProgressed(launch.key, launch.attempt, process.progress()))
        return events
