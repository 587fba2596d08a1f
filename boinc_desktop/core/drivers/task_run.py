"""One life of a task's process, from its keeper's messages to the engine's events."""

import asyncio
import contextlib
import errno
import math
import time

from ...engine.messages import Refusal
from ...engine.messages.app_messages import TrickleSent, UploadRequested
from ...engine.messages.life import Logged, NoticeRaised
from ...engine.messages.tasks import StartFailed, TaskExited, TaskProgressed, TaskStarted
from ...model.keys import Key
from ...model.launch import Control, Ending, Launch, Postponement, Role
from ...protocol.codes import Priority
from ...protocol.markup import decode_text
from ...runtime import letters, storage, wire
from ...runtime.channels import Channel
from ...runtime.runner import Connection
from ...runtime.slots import FINISH_FILE, Slot
from ...runtime.tally import Tally
from ..context import Context
from .task_graphics import TaskGraphics

LINGER_AFTER_FINISH = 300.0
RETRY_ON_A_FULL_DISK = 60.0
_LEAST_SURVEY_GAP = 5.0
_SETTLED_SURVEY_GAP = 30.0  # which a slot reaches, step by step, while it does not grow
_SURVEY_SHARE = 0.002  # of our time may go to measuring a slot that holds many files
_MOST_SURVEY_GAP = 300.0
_NOTABLE_BYTES = 4096
_PASSING = (errno.EAGAIN, errno.ENOMEM, errno.EMFILE, errno.ENFILE, errno.ETXTBSY, errno.ENOSPC)
_LEAVING = (wire.Steer(Control.QUIT.name), wire.Steer(Control.ABORT.name))


class TaskRun:
    """Takes orders from the moment of StartTask; they wait until there is a keeper."""

    def __init__(self, context: Context, launch: Launch) -> None:
        self.launch = launch
        self.killed = False
        self.under_way = asyncio.get_running_loop().create_future()  # once a keeper has the job
        self.graphics: TaskGraphics | None = None  # once the app runs
        self._loop, self._layout = context.loop, context.layout
        self._id = launch.key, launch.attempt
        self._slot = Slot(context.layout, launch.slot)
        self._tally = Tally(launch.resume_from)
        self._keeper: Connection | None = None
        self._early_orders: list[wire.Message] = []
        self._uploads_asked: set[str] = set()
        self._survey_at = self._survey_gap = 0.0
        self._finished_at = math.inf

    @property
    def called_off(self) -> bool:
        return self.killed or any(order in _LEAVING for order in self._early_orders)

    def send(self, order: wire.Message) -> None:
        if self._keeper:
            self._keeper.send(order)
        else:
            self._early_orders.append(order)

    def kill(self) -> None:
        self.killed = True
        if self._keeper:
            self._keeper.hang_up()

    def fail(self, error: str, damaged: tuple[str, ...] = (), retry: bool = False) -> None:
        self._loop.post(StartFailed(*self._id, error, damaged, retry))

    def end(self, ending: Ending) -> None:
        self._loop.post(TaskExited(*self._id, ending, self._tally.progress))

    async def follow(self, keeper: Connection, job: wire.Job) -> None:
        """Start the app and return once it is gone, with all that it started."""
        self._keeper = keeper
        for message in (job, *self._early_orders):
            keeper.send(message)
        self.under_way.set_result(None)
        if self.killed:
            keeper.hang_up()
        match await keeper.receive():
            case wire.Running(pid):
                self._loop.post(TaskStarted(*self._id, pid))
            case wire.Refused(error, code):
                return self.fail(error, retry=code in _PASSING)
            case _:
                return self.fail("its keeper was killed", retry=True)
        for text in letters.unread(self._slot):
            keeper.send(wire.Say(Channel.TRICKLE_DOWN, text))
        graphics = self.graphics = TaskGraphics(self._loop, self.launch, job, keeper.send)
        ended = wire.Ended(0, 9)  # killed, unless the keeper lives to say otherwise
        while news := await keeper.receive():
            match news:
                case wire.Report():
                    await self._on_report(news)
                case wire.Heard(Channel.GRAPHICS, text):
                    graphics.on_announced(text)
                case wire.Exposed():
                    graphics.on_exposed(news)
                case wire.Heard(_, text):
                    await self.pass_on_letters(trickles="<have_new_trickle_up/>" in text)
                case wire.Ended():
                    ended = news
                    break
        await graphics.close()
        await self.pass_on_letters()
        await self._survey()
        self._pass_on_parting_message()
        ending = Ending(*ended, self._slot.finish_status(), self._slot.postponement())
        return self.end(await self._excused(ending))

    def _pass_on_parting_message(self) -> None:
        message, is_notice = self._slot.parting_message()
        text, project = f"Message from a task: {message}", self.launch.key.project
        if message:
            self._loop.post(
                NoticeRaised("parting", text, project) if is_notice else Logged(text, project)
            )

    async def _excused(self, ending: Ending) -> Ending:
        """An app that fails on a full disk tries again, unless it took more than its share."""
        failed = ending.exit_code or ending.finish_status or ending.signal
        greedy = 0 < self.launch.init_data.rsc_disk_bound < self._tally.progress.disk
        if not failed or greedy or (ending.finish_status == 0 and not ending.exit_code):
            return ending
        fault = await asyncio.to_thread(storage.fault, self._layout, [self.launch.key.project])
        if fault is None:
            return ending
        self._slot.discard(FINISH_FILE)
        self._loop.post(Logged(f"An app failed: {fault.strerror}", priority=Priority.ERROR))
        return Ending(postponement=Postponement(RETRY_ON_A_FULL_DISK, fault.strerror or ""))

    async def pass_on_letters(self, trickles: bool = True) -> None:
        outputs = {file.slot_name for file in self.launch.files if file.role is Role.OUTPUT}
        for name in sorted(outputs.intersection(letters.requested_uploads(self._slot))):
            if name not in self._uploads_asked:
                self._uploads_asked.add(name)
                self._loop.post(UploadRequested(*self._id, name))
        for _ in range(2 if trickles else 0):  # one taken before a crash, and a new one
            if (trickle := letters.take_trickle(self._slot)) is None:
                break
            if len(trickle) > letters.MAX_TRICKLE_BYTES:
                key, limit = self.launch.key, letters.MAX_TRICKLE_BYTES >> 10
                text = f"A message from task {key.name} was dropped: it is over {limit} KiB"
                self._loop.post(Logged(text, key.project))
            else:
                with contextlib.suppress(Refusal):
                    await self._loop.ask(TrickleSent(*self._id, decode_text(trickle)))
            letters.drop_trickle(self._slot)

    async def _on_report(self, report: wire.Report) -> None:
        self._tally.note(report)
        now = time.monotonic()
        if now >= self._survey_at:
            await self._survey()
            if self._slot.finish_status() is not None:
                self._finished_at = min(self._finished_at, now)
        if now > self._finished_at + LINGER_AFTER_FINISH:
            self.kill()
        self._loop.post(TaskProgressed(*self._id, self._tally.progress))

    async def _survey(self) -> None:
        size, cost = await asyncio.to_thread(self._measure_disk)
        grew = size > self._tally.seen_disk + _NOTABLE_BYTES
        self._tally.note_disk(size)
        calm = 0.0 if grew else min(2 * self._survey_gap, _SETTLED_SURVEY_GAP)
        self._survey_gap = max(calm, _LEAST_SURVEY_GAP)
        gap = min(max(cost / _SURVEY_SHARE, self._survey_gap), _MOST_SURVEY_GAP)
        self._survey_at = time.monotonic() + gap

    def _measure_disk(self) -> tuple[int, float]:
        began, size = time.thread_time(), self._slot.size()
        for file in self.launch.files:
            if file.role is Role.OUTPUT:
                with contextlib.suppress(OSError):
                    path = self._layout.file(Key(self.launch.key.project, file.name))
                    size += path.lstat().st_size
        return size, time.thread_time() - began
