"""Remembers the containers that tasks may have made, and removes each when its task is over.

BOINC's Docker wrapper removes its container and image when it finishes. It leaves them if the task
ends while the wrapper is not running. The stock client then removes all that have such a name
(`client/cs_apps.cpp`). We remove only those of tasks that ran here, since another client may use
the same Podman or Docker. They are the app user's, so a supervisor does it.
"""

import contextlib
import sys
from collections.abc import Awaitable, Callable

import msgspec

from ...engine.state import State
from ...model.keys import Key
from ...model.launch import Grant, Launch, host_needs
from ...runtime import runner_protocol
from ...runtime.files import write_atomically
from ...runtime.layout import Layout
from ...runtime.runner import SupervisorConnection

_PROGRAMS = {1: runner_protocol.DOCKER, 2: runner_protocol.PODMAN}  # by `docker_type`


class Container(msgspec.Struct, frozen=True):
    task: Key
    slot: int
    program: str
    name: str
    image: str


def in_virtualbox(launch: Launch) -> bool:
    return Grant.VIRTUALBOX in host_needs(launch.init_data.plan_class) & launch.grants


def container_of(launch: Launch) -> Container | None:
    """The container that the wrapper makes for this task, with its names from `lib/util.cpp`."""
    data = launch.init_data
    hosted = Grant.CONTAINERS in host_needs(data.plan_class) & launch.grants
    program = _PROGRAMS.get(data.host_info.docker_type or 0)
    if not (hosted and program and sys.platform == "linux"):
        return None
    prefix = f"boinc__{launch.key.project}__"
    name, image = (f"{prefix}{each}".lower() for each in (data.result_name, data.wu_name))
    return Container(launch.key, launch.slot, program, name, image)


class TaskContainers:
    """The list is kept in a file. A container stays on it until it is known to be gone."""

    def __init__(
        self, layout: Layout, connect: Callable[[], Awaitable[SupervisorConnection]]
    ) -> None:
        self._file, self._connect = layout.containers, connect
        self._listed: list[Container] = []
        with contextlib.suppress(OSError, msgspec.MsgspecError):
            self._listed = msgspec.json.decode(self._file.read_bytes(), type=list[Container])

    def unused(self, state: State) -> list[Container]:
        """Those whose tasks have left their slots."""
        slots = {task.key: task.slot for task in state.tasks_by_slot}
        return [made for made in self._listed if slots.get(made.task) != made.slot]

    async def before_start(self, launch: Launch) -> None:
        """List the task's container. One from an earlier attempt must not be resumed."""
        if launch.fresh:
            for old in [made for made in self._listed if made.task == launch.key]:
                await self.remove(old)
        if (made := container_of(launch)) and made not in self._listed:
            self._save([*self._listed, made])

    async def clear_slot(self, slot: int) -> None:
        for made in [made for made in self._listed if made.slot == slot]:
            with contextlib.suppress(OSError):  # it stays listed, and the slot is cleared anyway
                await self.remove(made)

    async def remove(self, made: Container) -> None:
        request = runner_protocol.RemoveContainer(made.program, made.name, made.image, made.slot)
        with contextlib.closing(await self._connect()) as supervisor:
            supervisor.send(request)
            answer = await supervisor.receive()
        if isinstance(answer, runner_protocol.Ended) and not answer.exit_code:
            self._save([other for other in self._listed if other != made])

    def _save(self, listed: list[Container]) -> None:
        write_atomically(self._file, msgspec.json.encode(listed), 0o600)
        self._listed = listed
