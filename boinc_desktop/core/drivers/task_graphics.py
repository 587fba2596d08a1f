"""What a running task shows: the addresses that it announces, and its graphics program."""

import asyncio
from collections.abc import Callable

from ...engine.messages import Refusal
from ...engine.messages.app_messages import GraphicsOffered
from ...engine.messages.lifecycle import Logged
from ...model.launch import Launch, Level, Role
from ...protocol import templates
from ...protocol.wording import with_wording
from ...runtime import app_messages, runner_protocol
from ...runtime.project_dir import FileChecker
from ...runtime.runner import Runner, SupervisorConnection
from ..loop import Loop

_PROGRAM = "graphics_app"


def graphics_program(launch: Launch) -> str | None:
    """Its name in the project's directory. It is signed, or else the volunteer's own."""
    for file in launch.files:
        trusted = file.signed or file.content is None
        if file.role is Role.PROGRAM and file.slot_name == _PROGRAM and trusted:
            return file.name
    return None


class TaskGraphics:
    """The graphics of one run of a task's app."""

    def __init__(
        self,
        loop: Loop,
        launch: Launch,
        request: runner_protocol.StartApp,
        send: Callable[[runner_protocol.Message], None],
    ) -> None:
        self._loop, self._launch, self._request, self._send = loop, launch, request, send
        self._announced: dict[str, app_messages.Announced] = {}
        self._programs: dict[SupervisorConnection, asyncio.Event] = {}  # set when it is gone
        self._closed = False

    def on_announced(self, text: str) -> None:
        """Offer the app's addresses. Those inside its own network are forwarded first."""
        request = self._request
        for service, announced in app_messages.announced(text).items():
            if request.network or request.level in (Level.NONE.value, Level.TOKEN.value):
                self._offer(service, announced.address)
            elif request.level == Level.NAMESPACES.value:
                self._announced[service] = announced
                self._send(runner_protocol.Expose(service, announced.host, announced.port))

    def on_exposed(self, message: runner_protocol.Exposed) -> None:
        self._offer(message.service, self._announced[message.service].moved_to(message.place))

    def _offer(self, service: str, address: str) -> None:
        url, desktop = (address, "") if service == runner_protocol.WEB else ("", address)
        self._loop.post(GraphicsOffered(self._launch.key, self._launch.attempt, url, desktop))

    async def start_program(
        self, runner: Runner, checker: FileChecker, display: int, cookie: str
    ) -> SupervisorConnection:
        """Start the graphics program, in place of any that runs. It has none of the grants."""
        if not (name := graphics_program(self._launch)):
            raise Refusal("This task's app has no graphics program.")
        if (await runner.ready()).level != Level.NAMESPACES.value:
            raise Refusal(templates.GRAPHICS_NEED_SANDBOX())
        stamps, damaged = await asyncio.to_thread(checker.check, self._launch)
        if name in damaged:
            raise Refusal(templates.GRAPHICS_ALTERED())
        project, slot = self._request.project, self._request.slot
        request = runner_protocol.StartApp(
            Level.NAMESPACES.value, project, slot, [f"../../projects/{project}/{name}"]
        )
        supervisor = await runner.connect()
        if self._closed:
            supervisor.close()
            raise Refusal(templates.TASK_NOT_RUNNING())
        self._end_programs()
        self._programs[supervisor] = asyncio.Event()
        supervisor.send(
            request._replace(read_only=[(name, stamps[name].inode)], display=display, cookie=cookie)
        )
        try:
            answer = await supervisor.receive()
            if not isinstance(answer, runner_protocol.Running):
                why = "it was called off"
                if isinstance(answer, runner_protocol.StartRefused):
                    why = with_wording(answer.error, answer.wording)
                raise Refusal(templates.GRAPHICS_FAILED(cause=why))
        except BaseException:
            self._forget(supervisor)
            raise
        return supervisor

    async def follow_program(self, supervisor: SupervisorConnection) -> None:
        """Wait for the graphics program to end, and log it if it failed."""
        key, last_line = self._launch.key, ""
        try:
            while message := await supervisor.receive():
                if isinstance(message, runner_protocol.FromApp) and message.text:
                    last_line = f": {message.text}"
                elif isinstance(message, runner_protocol.Ended) and any(message):
                    exit_code, signal = message
                    how = f"signal {signal}" if signal else f"status {exit_code}"
                    text = f"The graphics of task {key.name} ended with {how}{last_line}"
                    self._loop.post(Logged(text, key.project))
        finally:
            self._forget(supervisor)

    async def close(self) -> None:
        """End the graphics programs, and return once none can write to the slot."""
        self._closed = True
        self._end_programs()
        for gone in list(self._programs.values()):
            await gone.wait()

    def _end_programs(self) -> None:
        for supervisor in self._programs:
            supervisor.hang_up()

    def _forget(self, supervisor: SupervisorConnection) -> None:
        supervisor.close()
        self._programs.pop(supervisor).set()
