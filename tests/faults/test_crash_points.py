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

from boinc_desktop.engine.messages import scheduler_rpc as calls
from boinc_desktop.engine.messages import tasks as runs
from boinc_desktop.engine.messages import transfers as moves
from boinc_desktop.engine.messages.lifecycle import Started
from boinc_desktop.engine.messages.projects import Attach
from boinc_desktop.model.files import FileFault
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Control, ProcessExit, Role, Sealed
from boinc_desktop.model.tasks import Progress
from boinc_desktop.protocol.codes import Exit, TaskState
from boinc_desktop.protocol.config import Options
from boinc_desktop.protocol.prefs import Prefs
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from tests.support.world import CONTENT, URL, StoryWorld, work

EXITS = {"good": 0, "bad": 7}  # on one CPU, so that the second takes over the first one's slot
SUCCESS, FAILURE = (TaskState.UPLOADED, 0), (TaskState.COMPUTE_ERROR, 7)
OUTCOMES = {  # of the good task, by what befalls it
    None: SUCCESS,
    "aborted": (TaskState.ABORTED, Exit.ABORTED_BY_USER),
    "upload refused": (TaskState.UPLOAD_FAILED, Exit.UPLOAD_FAILED),
}


@dataclass
class Slot:
    task: Key
    checkpointed: bool = False
    finish_status: int | None = None


class Outside:
    """The server, the disk and the apps: all that a crash of the core leaves as it is."""

    def __init__(self, database, seed, mishap):
        self.mishap, self.befell = mishap, False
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
        under_way = isinstance(event, runs.TaskProgressed) and event.key.name == "good"
        if under_way and self.mishap == "aborted":
            self.world.feed(runs.AbortTask(event.key))
            self.befell = True

    def perform(self):
        post = self.events.append
        match order := self.world.pending.pop(0):
            case calls.FetchMaster():
                post(calls.MasterFetched(order.project, order.attempt, (URL + "cgi",)))
            case calls.CallScheduler():
                post(
                    calls.SchedulerReplied(order.project, order.attempt, self.reply(order.request))
                )
            case moves.StartDownload():
                self.inputs.add(order.key)
                self.taken.add(order.key.name.removesuffix(".in"))
                post(moves.TransferDone(order.key, order.attempt, CONTENT))
            case runs.StartTask(launch):
                post(self.start(launch))
            case runs.CollectTask():
                post(runs.TaskCollected(order.key, order.attempt, b"", (*self.seal(order),)))
            case runs.ClearSlot(slot):
                self.slots.pop(slot, None)
            case runs.ControlTask(slot, Control.ABORT):
                for launch in [each for each in self.apps if each.slot == slot]:
                    self.apps.remove(launch)
                    post(runs.TaskExited(launch.key, launch.attempt, ProcessExit(), Progress()))
            case moves.StartUpload() if self.mishap == "upload refused":
                self.befell = True
                post(moves.TransferFailed(order.key, order.attempt, FileFault(-1, "no"), True))
            case moves.StartUpload():
                assert order.key in self.sealed
                self.uploaded.add(order.key.name)
                post(moves.TransferDone(order.key, order.attempt, order.content))
            case moves.DeleteFile(key) | moves.DeleteSealed(key):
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
        return runs.TaskStarted(key, launch.attempt, 1000)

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
            self.events.append(runs.TaskProgressed(launch.key, launch.attempt, progress))

    def exit_of(self, launch, status):
        ending = ProcessExit(exit_code=status, finish_status=status)
        return runs.TaskExited(launch.key, launch.attempt, ending, Progress(1000, 1000))

    def seal(self, order):
        slot = self.slots.get(order.slot)
        for output in order.outputs:
            key = Key(order.key.project, output.name)
            if slot and slot.task == order.key and slot.finish_status is not None:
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


def live(crashes, seed, folder=None, mishap=None):
    """Crash before each of these steps, check the end, and return how many steps it took."""
    for path in folder.iterdir() if folder else ():
        path.unlink()
    outside = Outside(folder and folder / "state.sqlite", seed, mishap)
    with contextlib.closing(outside.world):
        for number in itertools.count():
            assert number < 500, "the work never ends"
            if number in crashes:
                outside.crash()
            if not outside.step():
                break
    assert outside.befell or not mishap or crashes  # a crash can lose the cue for an abort
    fate = mishap if outside.befell else None
    good, bad = (outside.finishes[name] for name in EXITS)
    assert bad == 1 and (good == 1 or (good == 0 and fate == "aborted")), crashes
    assert outside.reports == {"good": {OUTCOMES[fate]}, "bad": {FAILURE}}, crashes
    assert outside.sequence == sorted(set(outside.sequence)), crashes
    return number


@pytest.mark.parametrize("mishap", OUTCOMES)
def test_a_crash_at_any_step_loses_and_repeats_nothing(mishap):
    for step in range(live((), 1, mishap=mishap)):
        live([step], 1, mishap=mishap)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8))
def test_a_crash_at_any_step_loses_nothing_with_a_real_store(tmp_path, seed):
    mishap = [*OUTCOMES][seed % len(OUTCOMES)]
    for step in range(live((), seed, mishap=mishap)):
        live([step], seed, tmp_path, mishap)


@pytest.mark.long
@pytest.mark.timeout(900)
def test_a_second_crash_early_in_the_recovery_loses_nothing():
    for first in range(live((), 0)):
        for second in range(first + 1, first + 7):
            live([first, second], 0)
