"""What a running task shows: the addresses that it announces, and its graphics program."""

import asyncio
from collections.abc import Callable

from ...engine.messages import Refusal
from ...engine.messages.app_messages import GraphicsOffered
from ...engine.messages.lifecycle import Logged
from ...model.launch import Launch, Level, Role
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
    """Lasts for one life of the task's process."""

    def __init__(
        self,
        loop: Loop,
        launch: Launch,
        job: runner_protocol.StartApp,
        tell: Callable[[runner_protocol.Message], None],
    ) -> None:
        self._loop, self._launch, self._job, self._tell = loop, launch, job, tell
        self._announced: dict[str, app_messages.Announced] = {}
        self._programs: dict[SupervisorConnection, asyncio.Event] = {}  # and when each is gone
        self._over = False

    def on_announced(self, text: str) -> None:
        job = self._job
        for service, place in app_messages.announced(text).items():
            if job.network or job.level in (Level.NONE.value, Level.TOKEN.value):
                self._offer(service, place.address)
            elif job.level == Level.NAMESPACES.value:
                self._announced[service] = place
                self._tell(runner_protocol.Expose(service, place.host, place.port))

    def on_exposed(self, news: runner_protocol.Exposed) -> None:
        self._offer(news.service, self._announced[news.service].moved_to(news.place))

    def _offer(self, service: str, address: str) -> None:
        url, desktop = (address, "") if service == runner_protocol.WEB else ("", address)
        self._loop.post(GraphicsOffered(self._launch.key, self._launch.attempt, url, desktop))

    async def start_program(
        self, runner: Runner, inspector: FileChecker, display: int, cookie: str
    ) -> SupervisorConnection:
        """It takes the place of one that is running, and has none of the project's grants."""
        if not (name := graphics_program(self._launch)):
            raise Refusal("This task's app has no graphics program.")
        if (await runner.ready()).level != Level.NAMESPACES.value:
            raise Refusal("Graphics programs need the full sandbox, which this computer lacks.")
        stamps, damaged = await asyncio.to_thread(inspector.inspect, self._launch)
        if name in damaged:
            raise Refusal("The graphics program has been altered, so it was not started.")
        project, slot = self._job.project, self._job.slot
        job = runner_protocol.StartApp(
            Level.NAMESPACES.value, project, slot, [f"../../projects/{project}/{name}"]
        )
        supervisor = await runner.connect()
        if self._over:
            supervisor.close()
            raise Refusal("The task is not running.")
        self._end_programs()
        self._programs[supervisor] = asyncio.Event()
        supervisor.send(
            job._replace(read_only=[(name, stamps[name].inode)], display=display, cookie=cookie)
        )
        try:
            answer = await supervisor.receive()
            if not isinstance(answer, runner_protocol.Running):
                why = (
                    answer.error
                    if isinstance(answer, runner_protocol.Refused)
                    else "it was called off"
                )
                raise Refusal(f"The graphics program could not start: {why}.")
        except BaseException:
            self._forget(supervisor)
            raise
        return supervisor

    async def follow_program(self, supervisor: SupervisorConnection) -> None:
        key, said = self._launch.key, ""
        try:
            while news := await supervisor.receive():
                if isinstance(news, runner_protocol.FromApp) and news.text:
                    said = f": {news.text}"
                elif isinstance(news, runner_protocol.Ended) and any(news):
                    how = f"signal {news.signal}" if news.signal else f"status {news.exit_code}"
                    text = f"The graphics of task {key.name} ended with {how}{said}"
                    self._loop.post(Logged(text, key.project))
        finally:
            self._forget(supervisor)

    async def close(self) -> None:
        """Returns once no graphics program can write to the slot."""
        self._over = True
        self._end_programs()
        for gone in list(self._programs.values()):
            await gone.wait()

    def _end_programs(self) -> None:
        for supervisor in self._programs:
            supervisor.hang_up()

    def _forget(self, supervisor: SupervisorConnection) -> None:
        supervisor.close()
        self._programs.pop(supervisor).set()
