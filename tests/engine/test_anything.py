"""Random stories: whatever servers, apps, the volunteer and the clock do, all work drains."""

import contextlib
from random import Random

import pytest
from msgspec.structs import replace

from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages import app_messages as apps
from boinc_desktop.engine.messages import projects as projects
from boinc_desktop.engine.messages import scheduler_rpc as scheduler_rpc
from boinc_desktop.engine.messages import tasks as tasks
from boinc_desktop.engine.messages import transfers as transfers
from boinc_desktop.engine.messages.host import NetworkAvailable
from boinc_desktop.engine.messages.lifecycle import ClockJumped, Started
from boinc_desktop.engine.messages.projects import AppInfoRead
from boinc_desktop.model.files import FileFault
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Control, Postponement, ProcessExit, Role, Sealed
from boinc_desktop.model.tasks import ProcessPhase, Progress
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from boinc_desktop.protocol.work import FileInfo, FileRef
from tests.support.world import CONTENT, FINISHED, URL, StoryWorld, work

URLS = (URL, "http://beta.example/")
FILES = ("a", "b", "c", "sieve_100", "sieve_101")  # few, so that their roles collide
FAULT = FileFault(-1, "it went wrong")
EXITS = (
    *[FINISHED] * 6,
    ProcessExit(exit_code=3),
    ProcessExit(signal=9),
    ProcessExit(postponement=Postponement(90)),
)
OWN_APP = """<app_info><app><name>sieve</name></app><app_version><app_name>sieve</app_name>
<version_num>100</version_num><file_ref><file_name>{}</file_name><main_program/></file_ref>
</app_version></app_info>"""


class Story:
    """Plays every driver. Once `calm`, nothing fails and no more work comes."""

    def __init__(self, world, seed):
        self.world, self.rng, self.calm = world, Random(seed), False
        self.verified = set()  # the files that passed a signature check
        self.own = set()  # and those that the volunteer vouched for

    def chance(self, odds):
        return not self.calm and self.rng.random() < odds

    def some(self, choices, odds):
        return tuple(each for each in choices if self.chance(odds))

    def any_of(self, table):
        return self.rng.choice([*table.keys()] or [None])

    def reply(self, call):
        request, rng = call.request, self.rng
        held = [Named(each.name) for each in (*request.other_results, *request.results)]
        reply = SchedulerReply()
        if self.chance(0.6):
            reply = work(
                *(f"job{rng.randrange(60)}" for _ in range(rng.randint(1, 3))),
                inputs=self.some(("{}.in", "{}.in2"), 0.5) + self.some(FILES, 0.15),
                outputs=self.some(("{}.out", "{}.out2"), 0.6) + self.some(FILES[:3], 0.1),
                deadline=self.world.now + rng.choice((-10, 9e4, 1e6, 1e6)),
                version_num=rng.choice((100, 100, 101)),
            )
        pictures = self.some(FILES, 0.04)
        infos = (*(FileInfo(name, url=(URL + name,)) for name in pictures), *reply.file_infos)
        return replace(
            reply,
            userid=1,
            hostid=7,
            request_delay=rng.choice((0, 7)),
            project_is_down=self.chance(0.05),
            file_infos=tuple(self.varied(info) for info in infos if not self.chance(0.02)),
            result_acks=tuple(Named(r.name) for r in request.results if not self.chance(0.2)),
            result_aborts=self.some(held, 0.03),
            unstarted_aborts=self.some(held, 0.03),
            delete_file_info=self.some(FILES, 0.05),
            message_ack=not self.chance(0.3),
            project_files=tuple(FileRef(name, "icon") for name in pictures),
        )

    def varied(self, info):
        if self.chance(0.05):
            info = replace(info, executable=True, file_signature="00\n.")
        return replace(info, sticky=self.chance(0.4), sticky_lifetime=self.rng.choice((0, 500)))

    def sealed(self, output):
        return (
            Sealed(output.name, fault=FAULT) if self.chance(0.05) else Sealed(output.name, CONTENT)
        )

    def perform(self, effect):
        match effect:
            case scheduler_rpc.FetchMaster() | scheduler_rpc.CallScheduler() if self.chance(0.1):
                return scheduler_rpc.SchedulerRpcFailed(effect.project, effect.attempt, "no route")
            case scheduler_rpc.FetchMaster():
                return scheduler_rpc.MasterFetched(
                    effect.project, effect.attempt, (effect.url + "cgi",)
                )
            case scheduler_rpc.CallScheduler():
                return scheduler_rpc.SchedulerReplied(
                    effect.project, effect.attempt, self.reply(effect)
                )
            case transfers.StartDownload() | transfers.StartUpload() if self.chance(0.15):
                return transfers.TransferFailed(effect.key, effect.attempt, FAULT, self.chance(0.3))
            case transfers.StartDownload() | transfers.StartUpload():
                if getattr(effect, "signing_key", None) is not None:
                    self.verified.add(effect.key)
                return transfers.TransferDone(effect.key, effect.attempt, CONTENT)
            case tasks.StartTask(launch):
                return self.start(launch)
            case tasks.CollectTask():
                outputs = tuple(map(self.sealed, effect.outputs))
                return tasks.TaskCollected(effect.key, effect.attempt, b"", outputs)
            case apps.SealEarly():
                return apps.SealedEarly(effect.key, self.sealed(effect.output))
            case tasks.ControlTask(slot, Control.QUIT | Control.ABORT):
                leaving = (ProcessPhase.QUITTING, ProcessPhase.ABORTING)
                for active in self.world.state.active_tasks:
                    if active.slot == slot and active.phase in leaving:
                        return tasks.TaskExited(
                            active.key, active.attempt, ProcessExit(), Progress()
                        )
        return None

    def start(self, launch):
        project = launch.key.project
        programs = {Key(project, f.name) for f in launch.files if f.role is Role.PROGRAM}
        assert programs <= self.verified | self.own
        if self.chance(0.15):
            damaged = self.some([file.name for file in launch.files if file.content], 0.4)
            return tasks.StartFailed(launch.key, launch.attempt, "no", damaged, self.chance(0.5))
        return tasks.TaskStarted(launch.key, launch.attempt, 1000 + launch.slot)

    def serve(self):
        """Carry out some of the effects, and let some apps get on."""
        world, effects = self.world, self.world.pending
        late = [self.chance(0.4) for _ in effects]
        world.pending = [effect for effect, waits in zip(effects, late, strict=True) if waits]
        due = [effect for effect, waits in zip(effects, late, strict=True) if not waits]
        running = [
            active
            for active in world.state.active_tasks
            if active.pid and active.phase is ProcessPhase.RUNNING
        ]
        world.feed(*filter(None, (*map(self.perform, due), *map(self.app_step, running))))

    def app_step(self, active):
        outputs = self.world.state.tasks[active.key].result.file_refs
        progress = Progress(500, 490, 0.5, checkpoint_cpu_time=self.rng.choice((0, 400)))
        if outputs and self.chance(0.3):
            return apps.UploadRequested(
                active.key, active.attempt, self.rng.choice(outputs).slot_name
            )
        if self.chance(0.1):
            return apps.TrickleSent(active.key, active.attempt, b"<variety>v</variety>")
        if self.chance(0.5):
            return tasks.TaskProgressed(active.key, active.attempt, progress)
        process_exit = FINISHED if self.calm else self.rng.choice(EXITS)
        return tasks.TaskExited(active.key, active.attempt, process_exit, progress)

    def command(self):
        state, rng = self.world.state, self.rng
        project, task = self.any_of(state.projects), self.any_of(state.tasks)
        transfer, program = self.any_of(state.transfers), rng.choice(FILES)
        if project and self.chance(0.04):
            self.own.add(Key(project, program))
            text = OWN_APP.format(program).encode() if self.chance(0.4) else None
            return AppInfoRead(project, text, frozenset(FILES))
        if self.chance(0.04):
            return rng.choice((projects.Reset, projects.Detach))(project)
        return rng.choice(
            (
                projects.Attach(rng.choice(URLS), "key"),
                projects.ControlProject(project, self.chance(0.2), None, self.chance(0.05)),
                *[scheduler_rpc.Update(project)] * 3,
                tasks.SuspendTask(task, self.chance(0.5)),
                tasks.AbortTask(task),
                transfers.RetryTransfer(transfer),
                transfers.AbortTransfer(transfer),
                NetworkAvailable(),
            )
        )

    def disturb(self):
        world, rng = self.world, self.rng
        if self.chance(0.6):
            with contextlib.suppress(Refusal):
                world.feed(self.command())
        if self.chance(0.3):
            world.advance(rng.choice((1, 70, 900)))
        if self.chance(0.03):
            world.now += (jump := rng.choice((-1e7, -4000, 4000, 1e6)))
            if self.chance(0.5):
                world.feed(ClockJumped(jump))
            else:
                world.crash_and_restart()
        if self.chance(0.04):
            here = [file.key for file in world.state.files if file.content and not file.uploaded]
            finished = self.some([(active.slot, 0) for active in world.state.active_tasks], 0.3)
            world.crash_and_restart(Started(finished, self.some(here, 0.3)))

    def drain(self):
        world, state, self.calm = self.world, self.world.state, True
        world.feed(
            *(
                projects.ControlProject(each.id, False, no_new_tasks=True)
                for each in state.projects
            ),
            *(tasks.SuspendTask(task.key, False) for task in state.tasks),
        )
        end = world.now + 5 * 86_400
        for _ in range(1000):
            self.serve()
            if not (world.pending or state.active_tasks):
                if not (state.tasks or state.transfers) or world.wake_at > end:
                    return
                world.advance(world.wake_at - world.now)
        pytest.fail("the core never comes to rest")


@pytest.mark.parametrize("seed", range(16))
def test_whatever_happens_the_invariants_hold_and_all_work_drains(seed):
    world = StoryWorld(seed=seed)
    story = Story(world, seed)
    world.feed(projects.Attach(URL, "key"))
    for _ in range(100):
        story.serve()
        story.disturb()

    story.drain()

    state = world.state
    assert not (list(state.tasks) or list(state.transfers) or list(state.rpcs_in_flight))
