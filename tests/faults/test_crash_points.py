"""A crash between any two steps of a task's life: an event stored, an effect done, an app's move.

A crash before a commit is a crash with its events still waiting, so that is covered too.
"""

import contextlib
import itertools
from collections import Counter, defaultdict
from dataclasses import dataclass
from random import Random

import pytest
from msgspec.structs import replace

from boinc_desktop.engine.messages import scheduler_rpc as scheduler_rpc
from boinc_desktop.engine.messages import tasks as tasks
from boinc_desktop.engine.messages import transfers as transfers
from boinc_desktop.engine.messages.lifecycle import Started
from boinc_desktop.engine.messages.projects import Attach
from boinc_desktop.model.files import FileFault
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Control, ProcessExit, Role, Sealed
from boinc_desktop.model.tasks import Progress
from boinc_desktop.protocol.codes import ExitStatus, TaskState
from boinc_desktop.protocol.config import Options
from boinc_desktop.protocol.prefs import Prefs
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from tests.support.world import CONTENT, URL, StoryWorld, work

EXITS = {"good": 0, "bad": 7}  # on one CPU, so that the second takes over the first one's slot
SUCCESS, FAILURE = (TaskState.UPLOADED, 0), (TaskState.COMPUTE_ERROR, 7)
OUTCOMES = {  # of the good task, by the failure that is injected
    None: SUCCESS,
    "aborted": (TaskState.ABORTED, ExitStatus.ABORTED_BY_USER),
    "upload refused": (TaskState.UPLOAD_FAILED, ExitStatus.UPLOAD_FAILED),
}


@dataclass
class Slot:
    task: Key
    checkpointed: bool = False
    finish_status: int | None = None


class Outside:
    """The server, the disk and the apps: all that a crash of the core leaves as it is."""

    def __init__(self, database, seed, failure):
        self.failure, self.failed = failure, False
        options = Options(report_results_immediately=True)
        self.world = StoryWorld(database, prefs=Prefs(max_ncpus_pct=50), options=options)
        self.rng, self.events, self.apps = Random(seed), [], []
        self.inputs, self.sealed, self.uploaded, self.slots = set(), set(), set(), {}
        self.finishes, self.taken = Counter(), set()
        self.reports, self.sequence = defaultdict(set), []
        self.world.feed(Attach(URL, "key"))

    def step(self):
        """Effects go in order, and so do events; the rest is chance. False once all is done."""
        world = self.world
        ready = {self.perform: world.pending, self.deliver: self.events, self.compute: self.apps}
        if possible := [move for move, waiting in ready.items() if waiting]:
            self.rng.choice(possible)()
            return True
        if self.reports.keys() == EXITS.keys() and not world.state.tasks:
            return False
        world.advance(world.wake_at - world.now)
        return True

    def deliver(self):
        self.world.feed(event := self.events.pop(0))
        under_way = isinstance(event, tasks.TaskProgressed) and event.key.name == "good"
        if under_way and self.failure == "aborted":
            self.world.feed(tasks.AbortTask(event.key))
            self.failed = True

    def perform(self):
        post = self.events.append
        match effect := self.world.pending.pop(0):
            case scheduler_rpc.FetchMaster():
                post(scheduler_rpc.MasterFetched(effect.project, effect.attempt, (URL + "cgi",)))
            case scheduler_rpc.CallScheduler():
                post(
                    scheduler_rpc.SchedulerReplied(
                        effect.project, effect.attempt, self.reply(effect.request)
                    )
                )
            case transfers.StartDownload():
                self.inputs.add(effect.key)
                self.taken.add(effect.key.name.removesuffix(".in"))
                post(transfers.TransferDone(effect.key, effect.attempt, CONTENT))
            case tasks.StartTask(launch):
                post(self.start(launch))
            case tasks.CollectTask():
                post(tasks.TaskCollected(effect.key, effect.attempt, b"", (*self.seal(effect),)))
            case tasks.ClearSlot(slot):
                self.slots.pop(slot, None)
            case tasks.ControlTask(slot, Control.ABORT):
                for launch in [each for each in self.apps if each.slot == slot]:
                    self.apps.remove(launch)
                    post(tasks.TaskExited(launch.key, launch.attempt, ProcessExit(), Progress()))
            case transfers.StartUpload() if self.failure == "upload refused":
                self.failed = True
                post(
                    transfers.TransferFailed(effect.key, effect.attempt, FileFault(-1, "no"), True)
                )
            case transfers.StartUpload():
                assert effect.key in self.sealed
                self.uploaded.add(effect.key.name)
                post(transfers.TransferDone(effect.key, effect.attempt, effect.content))
            case transfers.DeleteFile(key) | transfers.DeleteSealed(key):
                self.inputs.discard(key)
                self.sealed.discard(key)

    def reply(self, request):
        if request.hostid:
            self.sequence.append(request.rpc_seqno)
        for report in request.results:
            self.reports[report.name].add((report.state, report.exit_status))
            assert report.exit_status or f"{report.name}.out" in self.uploaded
        held = {each.name for each in request.other_results}
        lacking = [name for name in EXITS if name not in held and name not in self.reports]
        assert not self.taken.intersection(lacking), "a task was lost"
        reply = (
            work(*lacking, inputs=["{}.in"], outputs=["{}.out"]) if lacking else SchedulerReply()
        )
        acks = tuple(Named(report.name) for report in request.results)
        return replace(reply, userid=1, hostid=7, result_acks=acks)

    def start(self, launch):
        key, found = launch.key, self.slots.get(launch.slot)
        needed = {Key(key.project, f.name) for f in launch.files if f.role is not Role.OUTPUT}
        assert needed <= self.inputs
        if found and found.task == key:
            assert not launch.fresh, "a slot with the task's work in it was cleared"
        else:
            assert launch.fresh or not found, "a task began among another's files"
            found = self.slots[launch.slot] = Slot(key)
        if found.finish_status is not None:
            return self.exit_of(launch, found.finish_status)
        self.apps.append(launch)
        return tasks.TaskStarted(key, launch.attempt, 1000)

    def compute(self):
        launch = self.apps[0]
        slot = self.slots[launch.slot]
        if slot.checkpointed:
            slot.finish_status = EXITS[launch.key.name]
            self.finishes[launch.key.name] += 1
            self.events.append(self.exit_of(self.apps.pop(0), slot.finish_status))
        else:
            slot.checkpointed = True
            progress = Progress(5, 5, 0.5, checkpoint_cpu_time=5)
            self.events.append(tasks.TaskProgressed(launch.key, launch.attempt, progress))

    def exit_of(self, launch, status):
        process_exit = ProcessExit(exit_code=status, finish_status=status)
        return tasks.TaskExited(launch.key, launch.attempt, process_exit, Progress(1000, 1000))

    def seal(self, effect):
        slot = self.slots.get(effect.slot)
        for output in effect.outputs:
            key = Key(effect.key.project, output.name)
            if slot and slot.task == effect.key and slot.finish_status is not None:
                self.sealed.add(key)
            missing = FileFault(-1, "it is missing")
            yield (
                Sealed(key.name, CONTENT) if key in self.sealed else Sealed(key.name, fault=missing)
            )

    def crash(self):
        """The next start squares the disk with the rows, as the disk driver does."""
        self.events, self.apps, state = [], [], self.world.state
        owners = {task.slot: task.key for task in state.tasks_by_slot}
        slots = self.slots = {n: slot for n, slot in self.slots.items() if n in owners}
        present = self.inputs | self.sealed
        self.world.crash_and_restart(
            Started(
                tuple(
                    (n, s.finish_status) for n, s in slots.items() if s.finish_status is not None
                ),
                tuple(f.key for f in state.files if f.content and f.key not in present),
                tuple(slot.task for n, slot in slots.items() if slot.task == owners[n]),
            )
        )


def live(crashes, seed, folder=None, failure=None):
    """Crash before each of these steps, check the end, and return how many steps it took."""
    for path in folder.iterdir() if folder else ():
        path.unlink()
    outside = Outside(folder and folder / "state.sqlite", seed, failure)
    with contextlib.closing(outside.world):
        for number in itertools.count():
            assert number < 500, "the work never ends"
            if number in crashes:
                outside.crash()
            if not outside.step():
                break
    assert outside.failed or not failure or crashes  # a crash can lose the cue for an abort
    happened = failure if outside.failed else None
    good, bad = (outside.finishes[name] for name in EXITS)
    assert bad == 1 and (good == 1 or (good == 0 and happened == "aborted")), crashes
    assert outside.reports == {"good": {OUTCOMES[happened]}, "bad": {FAILURE}}, crashes
    assert outside.sequence == sorted(set(outside.sequence)), crashes
    return number


@pytest.mark.parametrize("failure", OUTCOMES)
def test_a_crash_at_any_step_loses_and_repeats_nothing(failure):
    for step in range(live((), 1, failure=failure)):
        live([step], 1, failure=failure)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8))
def test_a_crash_at_any_step_loses_nothing_with_a_real_store(tmp_path, seed):
    failure = [*OUTCOMES][seed % len(OUTCOMES)]
    for step in range(live((), seed, failure=failure)):
        live([step], seed, tmp_path, failure)


@pytest.mark.long
@pytest.mark.timeout(900)
def test_a_second_crash_early_in_the_recovery_loses_nothing():
    for first in range(live((), 0)):
        for second in range(first + 1, first + 7):
            live([first, second], 0)
