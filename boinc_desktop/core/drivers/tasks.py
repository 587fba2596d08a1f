"""Starts, steers and collects tasks. The effects on one slot are carried out in order."""

import asyncio
import contextlib
import errno
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import TypeVar

from msgspec import Struct, field

from ...engine.messages import Refusal
from ...engine.messages.app_messages import (
    DeliverTrickle,
    RewriteInitData,
    SealEarly,
    SealedEarly,
    TellUploadStatus,
    UpdateHeartbeat,
)
from ...engine.messages.host import IsolationProbed, SetThrottle
from ...engine.messages.lifecycle import Logged, ResultsWaiting
from ...engine.messages.tasks import (
    ClearSlot,
    CollectTask,
    ControlTask,
    SlotForeign,
    StartTask,
    TaskCollected,
)
from ...model.keys import Key, ProjectId
from ...model.launch import Isolation, Launch, Level, Loss, OutputFile, ProcessExit, Sealed
from ...protocol.app_api import MAX_STDERR_BYTES, InitData
from ...protocol.codes import Priority
from ...runtime import app_messages, manifests, outputs, runner_protocol
from ...runtime.layout import Layout
from ...runtime.project_dir import FileChecker, Stamps, StandIns
from ...runtime.runner import Runner, isolation_of
from ...runtime.runner_factory import runner_for
from ...runtime.shmem import Channel
from ...runtime.slots import STDERR_FILE, AppUser, Slot
from ...runtime.staging import DamagedFiles, TaskSetup
from ..context import Context, Driver
from ..stock.reader import state_files
from .active_task import RunningApp
from .task_graphics import TaskGraphics

F = TypeVar("F")

LEVELS = (Level.NAMESPACES, Level.LANDLOCK)
RETRY_SEALING = 15.0
WATCH_FOR = 5.0
RIGHT_OF_WAY = 0.05  # of a task that starts, over collecting: a processor stands idle meanwhile
_LONGEST_PAUSE = 120.0  # between two tries to reach a runner
# The task's own names clash, or its app has made a mess of its slot. Waiting would not help.
_HOPELESS = (errno.EISDIR, errno.ENOTDIR, errno.ELOOP, errno.ENAMETOOLONG, errno.ENOTEMPTY)


class _SlotQueue(Struct):
    """What goes on in one slot."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)  # is granted in the order asked
    run: RunningApp | None = None  # from StartTask until the process is gone
    following: asyncio.Task[None] | None = None
    rewrite: Callable[[InitData], None] | None = None
    to_be_cleared: asyncio.Event = field(default_factory=asyncio.Event)


@contextlib.asynccontextmanager
async def head_start(layout: Layout) -> AsyncIterator[Runner]:
    """A runner that gets ready while the caller reads the store, unless it would touch files that
    are still the stock client's."""

    async def meet() -> None:
        with contextlib.suppress(OSError):  # the driver tries again, and says why
            if not state_files(layout.root):
                await runner.ready()

    runner = runner_for(layout, LEVELS)
    meeting = asyncio.create_task(meet())
    try:
        await asyncio.sleep(0)
        yield runner
    finally:
        meeting.cancel()
        await asyncio.wait([meeting])
        await runner.close()


class TaskDriver(Driver):
    def __init__(self, context: Context, levels: Sequence[Level] = LEVELS) -> None:
        super().__init__(context)
        self._runner = runner_for(self.layout, levels)
        self._inspector, self.stand_ins = FileChecker(self.layout), StandIns(self.layout)
        self._lanes: defaultdict[int, _SlotQueue] = defaultdict(_SlotQueue)
        self._user: AppUser | None = None
        self._isolation: Isolation | None = None
        self._throttle = SetThrottle(1.0, 1.0)
        self._news: UpdateHeartbeat | None = None
        self._watch_again_at = 0.0
        route = self.loop.route
        route(StartTask, self._on_start)
        route(
            ControlTask,
            lambda effect: self._tell(effect.slot, runner_protocol.ControlApp(effect.control.name)),
        )
        route(SetThrottle, self._on_throttle)
        route(UpdateHeartbeat, self._on_news)
        route(ClearSlot, self._on_clear)
        route(CollectTask, lambda effect: self._in_turn(effect.slot, self._collect, effect))
        route(SealEarly, lambda effect: self._in_turn(effect.slot, self._seal_early, effect))
        route(DeliverTrickle, lambda effect: self._in_turn(effect.slot, self._deliver, effect))
        route(TellUploadStatus, lambda effect: self._in_turn(effect.slot, self._answer, effect))
        route(RewriteInitData, lambda effect: self._in_turn(effect.slot, self._rewrite, effect))

    def use(self, runner: Runner) -> None:
        """Before `start`: take the runner of `head_start`."""
        self._runner = runner

    async def start(self) -> None:
        try:
            await self._meet_runner()
        except OSError as error:
            why = f"Tasks cannot be started: {_describe(error)}."
            self.loop.post(IsolationProbed(Isolation(Level.NONE, detail=why)))
            self.spawn(self._await_runner())

    async def _await_runner(self) -> None:
        """That of a system service may come up long after the core."""
        pause = 1.0
        while self._isolation is None:
            await asyncio.sleep(pause := min(2 * pause, _LONGEST_PAUSE))
            with contextlib.suppress(OSError):
                await self._meet_runner()

    async def close(self) -> None:
        await super().close()
        await self._runner.close()

    def watch(self) -> None:
        """Have every task report at each beat for a while."""
        if (now := time.monotonic()) >= self._watch_again_at:
            self._watch_again_at = now + WATCH_FOR / 2
            for slot in self._lanes:
                self._tell(slot, runner_protocol.SetReportRate(WATCH_FOR))

    @property
    def app_user(self) -> AppUser | None:
        """None until a runner has said."""
        return self._user

    def runs_of(self, project: ProjectId) -> list[asyncio.Task[None]]:
        """Jobs that end when the project's present processes are gone."""
        return [
            lane.following
            for lane in self._lanes.values()
            if lane.following and lane.run and lane.run.launch.key.project == project
        ]

    def run_of(self, key: Key) -> RunningApp | None:
        runs = (lane.run for lane in self._lanes.values())
        return next((run for run in runs if run and run.launch.key == key), None)

    async def show_graphics(self, graphics: TaskGraphics, display: int, cookie: str) -> None:
        try:
            supervisor = await graphics.start_program(
                self._runner, self._inspector, display, cookie
            )
        except OSError as error:
            raise Refusal(f"The graphics program could not start: {_describe(error)}.") from None
        self.spawn(graphics.follow_program(supervisor))

    async def _meet_runner(self) -> runner_protocol.Hello:
        hello = await self._runner.ready()
        self._user = AppUser(hello.uid, hello.gid)
        if (isolation := isolation_of(hello)) != self._isolation:
            before, self._isolation = self._isolation, isolation
            self.loop.post(IsolationProbed(isolation))
            if before and isolation.level is Level.NONE:  # the engine must decide anew
                raise OSError(errno.EAGAIN, "the sandbox has stopped working")
        return hello

    def _slot(self, number: int) -> Slot:
        return Slot(self.layout, number, self._user)

    def _in_turn(self, slot: int, work: Callable[[F], Awaitable[None]], argument: F) -> None:
        async def wait_then_work() -> None:
            async with self._lanes[slot].turn:
                try:
                    await work(argument)
                except OSError as error:
                    text = f"Could not use slot {slot}: {_describe(error)}"
                    self.loop.post(Logged(text, priority=Priority.ERROR))

        self.spawn(wait_then_work())

    def _tell(self, slot: int, order: runner_protocol.Message) -> None:
        if run := self._lanes[slot].run:
            run.send(order)

    def _on_throttle(self, effect: SetThrottle) -> None:
        self._throttle = effect
        for lane in self._lanes.values():
            if lane.run:
                lane.run.send(runner_protocol.SetDuty(self._duty(lane.run.launch)))

    def _duty(self, launch: Launch) -> float:
        throttle = self._throttle
        share = (throttle.gpu if launch.gpus else throttle.cpu) if launch.throttled else 1.0
        return share / max(1.0, launch.cpus / throttle.most_cpus)

    def _on_news(self, effect: UpdateHeartbeat) -> None:
        self._news = effect
        for slot in self._lanes:
            self._tell(slot, runner_protocol.ToApp(Channel.HEARTBEAT, _heartbeat(effect)))

    def _on_start(self, effect: StartTask) -> None:
        lane = self._lanes[effect.launch.slot]
        if lane.run:
            lane.run.kill()
        lane.run = RunningApp(self.context, effect.launch, self._inspector)
        self._in_turn(effect.launch.slot, self._start, lane.run)

    async def _start(self, run: RunningApp) -> None:
        """Holds the slot's turn until the files are in place."""
        lane = await self._vacated(run.launch.slot)
        prepared = asyncio.Event()
        lane.following = self.spawn(self._live(lane, run, prepared))
        await prepared.wait()

    async def _live(self, lane: _SlotQueue, run: RunningApp, prepared: asyncio.Event) -> None:
        project = run.launch.key.project
        self.stand_ins.hold(project)
        try:
            if await self._slot_is_foreign(run.launch) or await self._cannot_resume(run):
                return
            hello = await self._meet_runner()
            with contextlib.closing(await self._runner.connect()) as supervisor:
                staged = await self._prepare(lane, run, hello)  # while the supervisor is being made
                prepared.set()
                if staged:
                    await run.follow(supervisor, *staged)
        except DamagedFiles as damage:
            run.fail(str(damage), damage.names)
        except OSError as error:
            run.fail(_describe(error), retry=error.errno not in _HOPELESS)
        except Exception as error:  # the engine must not wait for this run forever
            run.fail(repr(error), retry=True)
            raise
        finally:
            prepared.set()
            self.stand_ins.release(project)
            lane.rewrite = None
            if lane.run is run:
                lane.run = None

    async def _slot_is_foreign(self, launch: Launch) -> bool:
        if launch.fresh and await asyncio.to_thread(manifests.is_foreign, self.layout, launch.slot):
            self.loop.post(SlotForeign(launch.key, launch.attempt))
            return True
        return False

    async def _cannot_resume(self, run: RunningApp) -> bool:
        """End the run at once if the task has lost some of its work, or has finished already."""
        launch = run.launch
        if launch.fresh:
            return False
        if fault := await asyncio.to_thread(
            manifests.why_not_resumable, self.layout, launch.slot, launch.key
        ):
            run.end(ProcessExit(loss=Loss(fault)))
            return True
        await run.pass_on_letters()
        if (status := self._slot(run.launch.slot).finish_status()) is not None:
            run.end(ProcessExit(finish_status=status))
        return status is not None

    async def _prepare(
        self, lane: _SlotQueue, run: RunningApp, hello: runner_protocol.Hello
    ) -> tuple[runner_protocol.StartApp, Stamps] | None:
        launch, state = run.launch, self.context.state
        stage = TaskSetup(self.layout, launch, hello)
        versions = state.versions_of[launch.key.project]
        programs = {ref.file_name for version in versions for ref in version.spec.file_refs}
        job, stamps = await asyncio.to_thread(
            stage.prepare, self._inspector, self.stand_ins, programs
        )
        if run.called_off:
            run.end(ProcessExit())
            return None
        lane.rewrite = lambda data: stage.write_init_data(data, job.sysv_key)
        news = self._news or UpdateHeartbeat(launch.memory_allowed, network_suspended=False)
        return job._replace(duty=self._duty(launch), heartbeat=_heartbeat(news)), stamps

    async def _vacated(self, slot: int) -> _SlotQueue:
        lane = self._lanes[slot]
        if lane.following:
            await asyncio.wait([lane.following])
        return lane

    def _on_clear(self, effect: ClearSlot) -> None:
        lane = self._lanes[effect.slot]
        lane.to_be_cleared.set()
        if lane.run:
            lane.run.kill()
        self._in_turn(effect.slot, self._clear, effect)

    async def _clear(self, effect: ClearSlot) -> None:
        (await self._vacated(effect.slot)).to_be_cleared.clear()
        await asyncio.to_thread(manifests.clear_slot, self.layout, effect.slot)

    async def _collect(self, effect: CollectTask) -> None:
        await self._vacated(effect.slot)
        runs = (lane.run for lane in self._lanes.values())
        if starts := [run.under_way for run in runs if run and not run.under_way.done()]:
            await asyncio.wait(starts, timeout=RIGHT_OF_WAY)
        manifests.forget_files(self.layout, effect.slot)
        sealed = await self._seal(effect.key, effect.slot, effect.outputs, final=True)
        if sealed is not None:
            stderr = self._slot(effect.slot).read(STDERR_FILE, MAX_STDERR_BYTES, from_end=True)
            self.loop.post(TaskCollected(effect.key, effect.attempt, stderr or b"", sealed))

    async def _seal_early(self, effect: SealEarly) -> None:
        for sealed in await self._seal(effect.key, effect.slot, [effect.output], final=False) or ():
            self.loop.post(SealedEarly(effect.key, sealed))

    async def _seal(
        self, key: Key, number: int, files: Sequence[OutputFile], final: bool
    ) -> tuple[Sealed, ...] | None:
        """Waits out a full disk, so that no finished work is lost. None if the task is dropped."""
        slot, dropped, told = self._slot(number), self._lanes[number].to_be_cleared, False

        def seal_all() -> tuple[Sealed, ...]:
            return tuple(outputs.seal(self.layout, key.project, slot, f, final) for f in files)

        while not dropped.is_set():
            try:
                return await asyncio.to_thread(seal_all)
            except OSError as error:
                if not told:
                    text = f"The results of task {key.name} wait to be saved: {error.strerror}"
                    self.loop.post(Logged(text, key.project, Priority.ERROR))
                    if final:
                        self.loop.post(ResultsWaiting(key, error.strerror or ""))
                told = True
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(dropped.wait(), RETRY_SEALING)
        return None

    async def _deliver(self, effect: DeliverTrickle) -> None:
        app_messages.deliver_trickle(self._slot(effect.slot), effect.time, effect.body)
        self._tell(
            effect.slot, runner_protocol.ToApp(Channel.TRICKLE_DOWN, app_messages.HAVE_TRICKLE_DOWN)
        )

    async def _answer(self, effect: TellUploadStatus) -> None:
        app_messages.answer_upload(self._slot(effect.slot), effect.open_name, effect.status)
        self._tell(
            effect.slot,
            runner_protocol.ToApp(Channel.TRICKLE_DOWN, app_messages.HAVE_UPLOAD_STATUS),
        )

    async def _rewrite(self, effect: RewriteInitData) -> None:
        if rewrite := self._lanes[effect.slot].rewrite:
            rewrite(effect.init_data)
            self._tell(effect.slot, runner_protocol.ToApp(Channel.CONTROL, "<reread_app_info/>"))


def _heartbeat(news: UpdateHeartbeat) -> str:
    suspended = "<network_suspended/>" if news.network_suspended else ""
    return f"<max_wss>{news.memory_allowed:e}</max_wss>{suspended}"


def _describe(error: OSError) -> str:
    return f"{error.strerror}: {error.filename}" if error.filename else error.strerror or str(error)
