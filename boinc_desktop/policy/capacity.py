"""Tracks the CPUs, GPUs and memory that a run list has taken, and says whether a task still fits.

Every limit on the set of running tasks is checked here and nowhere else. BOINC assigns GPUs in
client/coproc_sched.cpp.
"""

import math
from collections import defaultdict
from collections.abc import Iterable

from ..model.keys import ProjectId
from ..model.scheduling import SchedLimits, SchedTask, WaitReason
from ..protocol.codes import CPU

Devices = tuple[int, ...]

TINY = 1e-6


class Capacity:
    """What is still free. GPUs that `live` tasks' processes hold are given to others last."""

    def __init__(self, limits: SchedLimits, live: Iterable[SchedTask] = ()) -> None:
        self._limits = limits
        self._cpus = 0.0  # taken by CPU tasks
        self._cpus_for_gpus = 0.0  # taken by GPU tasks
        self._memory = 0.0
        self._of_project: defaultdict[ProjectId, int] = defaultdict(int)
        self._of_app: defaultdict[tuple[ProjectId, str], int] = defaultdict(int)
        self._free = {(gpu.type, gpu.number): 1.0 for gpu in limits.gpus}
        self._gpu_memory = {(gpu.type, gpu.number): gpu.memory or math.inf for gpu in limits.gpus}
        self._in_use = {(task.usage.resource, number) for task in live for number in task.devices}

    def spare(self, resource: str) -> float:
        if resource == CPU:
            return self._limits.cpus - self._cpus - self._reserved(self._cpus_for_gpus)
        return sum(free for (gpu_type, _), free in self._free.items() if gpu_type == resource)

    def wait_reason(self, task: SchedTask) -> WaitReason | None:
        """Why the task does not fit, or None if it does."""
        usage = task.usage
        if 0 < usage.app_limit <= self._of_app[usage.key[:2]]:
            return WaitReason.APP_LIMIT
        if 0 < usage.project_limit <= self._of_project[usage.key.project]:
            return WaitReason.PROJECT_LIMIT
        return None if usage.always_runs else self.shortage(task)

    def shortage(self, task: SchedTask) -> WaitReason | None:
        """The resource of which too little is free for the task to compute, if any."""
        usage, limits, cpus = task.usage, self._limits, self._cpus_of(task)
        if task.memory > limits.memory:
            return WaitReason.MEMORY
        if usage.resource == CPU:
            cpus += self._reserved(self._cpus_for_gpus)
        elif not self._devices_for(task, usage.gpu_memory):
            return WaitReason.GPU_MEMORY if self._devices_for(task, 0.0) else WaitReason.GPUS
        else:
            cpus = self._reserved(self._cpus_for_gpus + cpus)
        if self._cpus + cpus > limits.cpus + TINY:
            return WaitReason.CPUS
        return WaitReason.MEMORY if self._memory + task.memory > limits.memory else None

    def take(self, task: SchedTask) -> Devices:
        """Add a task that fits, and return its GPUs."""
        usage = task.usage
        if usage.resource == CPU:
            devices: Devices = ()
        elif usage.sporadic:  # its process needs GPUs, however busy they are
            free = task.devices or self._devices_for(task, 0.0)
            devices = free or usage.devices[: math.ceil(usage.instances - TINY)]
            self._in_use.update((usage.resource, number) for number in devices)
        else:
            devices = self._devices_for(task, usage.gpu_memory)
        self._count(task, devices, 1)
        return devices

    def reserve(self, task: SchedTask) -> None:
        """Set aside what a running sporadic task uses while it computes."""
        self._use(task, task.devices, 1)

    def release(self, task: SchedTask, devices: Devices) -> None:
        self._count(task, devices, -1)

    def _count(self, task: SchedTask, devices: Devices, sign: int) -> None:
        usage = task.usage
        self._of_project[usage.key.project] += sign
        self._of_app[usage.key[:2]] += sign
        if not usage.always_runs:
            self._use(task, devices, sign)

    def _use(self, task: SchedTask, devices: Devices, sign: int) -> None:
        usage = task.usage
        self._memory += sign * math.floor(task.memory)  # whole bytes leave no rounding behind
        if usage.resource == CPU:
            self._cpus += sign * self._cpus_of(task)
            return
        self._cpus_for_gpus += sign * self._cpus_of(task)
        for number in devices:
            self._free[usage.resource, number] -= sign * min(1.0, usage.instances)
            self._gpu_memory[usage.resource, number] -= sign * usage.gpu_memory

    def _cpus_of(self, task: SchedTask) -> float:
        """The CPUs that a task counts as. One that wants more than the limit is throttled to it."""
        return min(task.usage.cpus, self._limits.cpus)

    def _reserved(self, cpus_for_gpus: float) -> float:
        """The CPUs kept for GPU tasks. Part of a core counts only under a volunteer's limit."""
        return math.floor(cpus_for_gpus + TINY) if self._limits.whole_computer else cpus_for_gpus

    def _devices_for(self, task: SchedTask, memory: float) -> Devices:
        """Choose a task's GPUs. A process keeps its own; others prefer one that is partly used."""
        usage = task.usage
        share, count = min(1.0, usage.instances), math.ceil(usage.instances - TINY)
        choices = sorted(
            (self._free[device], device in self._in_use, number)
            for number in usage.devices
            if self._free.get(device := (usage.resource, number), 0.0) >= share - TINY
            and self._gpu_memory[device] >= memory
            and (not task.devices or number in task.devices)
        )
        return tuple(choice[2] for choice in choices[:count]) if len(choices) >= count else ()
