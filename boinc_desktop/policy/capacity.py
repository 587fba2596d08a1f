"""What fits at once. Every limit on the set of running tasks is checked here and nowhere else."""

import math
from collections import defaultdict
from collections.abc import Iterable

from ..model.keys import ProjectId
from ..model.scheduling import SchedLimits, SchedTask, WaitReason
from ..protocol.codes import CPU

Devices = tuple[int, ...]

TINY = 1e-6


class Capacity:
    """The processes of `live` jobs hold GPUs, which others take only when no other will do."""

    def __init__(self, limits: SchedLimits, live: Iterable[SchedTask] = ()) -> None:
        self._limits = limits
        self._cpus = 0.0  # taken by CPU tasks
        self._feeders = 0.0  # CPUs that keep GPU tasks supplied
        self._memory = 0.0
        self._of_project: defaultdict[ProjectId, int] = defaultdict(int)
        self._of_app: defaultdict[tuple[ProjectId, str], int] = defaultdict(int)
        self._free = {(gpu.type, gpu.number): 1.0 for gpu in limits.gpus}
        self._gpu_memory = {(gpu.type, gpu.number): gpu.memory or math.inf for gpu in limits.gpus}
        self._held = {(job.kind.resource, number) for job in live for number in job.devices}

    def spare(self, resource: str) -> float:
        if resource == CPU:
            return self._limits.cpus - self._cpus - self._reserved(self._feeders)
        return sum(free for (kind, _), free in self._free.items() if kind == resource)

    def obstacle(self, job: SchedTask) -> WaitReason | None:
        kind, limits = job.kind, self._limits
        if 0 < kind.app_limit <= self._of_app[kind.key[:2]]:
            return WaitReason.APP_LIMIT
        if 0 < kind.project_limit <= self._of_project[kind.key.project]:
            return WaitReason.PROJECT_LIMIT
        if kind.light:
            return None
        cpus = self._cpus_of(job)
        if job.memory > limits.memory:
            return WaitReason.MEMORY
        if kind.resource == CPU:
            cpus += self._reserved(self._feeders)
        elif not self._devices_for(job, kind.gpu_memory):
            return WaitReason.GPU_MEMORY if self._devices_for(job, 0.0) else WaitReason.GPUS
        else:
            cpus = self._reserved(self._feeders + cpus)
        if self._cpus + cpus > limits.cpus + TINY:
            return WaitReason.CPUS
        return WaitReason.MEMORY if self._memory + job.memory > limits.memory else None

    def take(self, job: SchedTask) -> Devices:
        """Admit a job that has no obstacle, and return its GPUs."""
        on_cpu = job.kind.resource == CPU
        devices = () if on_cpu else self._devices_for(job, job.kind.gpu_memory)
        self._count(job, devices, 1)
        return devices

    def release(self, job: SchedTask, devices: Devices) -> None:
        self._count(job, devices, -1)

    def _count(self, job: SchedTask, devices: Devices, sign: int) -> None:
        kind = job.kind
        self._of_project[kind.key.project] += sign
        self._of_app[kind.key[:2]] += sign
        if kind.light:
            return
        self._memory += sign * math.floor(job.memory)  # whole bytes leave no rounding behind
        if kind.resource == CPU:
            self._cpus += sign * self._cpus_of(job)
            return
        self._feeders += sign * self._cpus_of(job)
        for number in devices:
            self._free[kind.resource, number] -= sign * min(1.0, kind.width)
            self._gpu_memory[kind.resource, number] -= sign * kind.gpu_memory

    def _cpus_of(self, job: SchedTask) -> float:
        """A task wider than the limit takes all of it, and the throttle holds it to that."""
        return min(job.kind.cpus, self._limits.cpus)

    def _reserved(self, feeders: float) -> float:
        """Part of a core is not worth leaving the rest of it idle, unless a limit says so."""
        return math.floor(feeders + TINY) if self._limits.whole_computer else feeders

    def _devices_for(self, job: SchedTask, memory: float) -> Devices:
        """A process keeps its own. Others go where a GPU is partly used, then where none runs."""
        kind = job.kind
        share, count = min(1.0, kind.width), math.ceil(kind.width - TINY)
        offers = sorted(
            (self._free[place], place in self._held, number)
            for number in kind.devices
            if self._free.get(place := (kind.resource, number), 0.0) >= share - TINY
            and self._gpu_memory[place] >= memory
            and (not job.devices or number in job.devices)
        )
        return tuple(offer[2] for offer in offers[:count]) if len(offers) >= count else ()
