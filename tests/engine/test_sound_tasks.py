"""Whatever passes over the computer, no sound task ends badly but by its deadline or an order.

The test plays the project, the network and the apps. A job's name tells how it behaves. The
outcomes checked are those that the project is told.
"""

import contextlib
import itertools

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec.structs import replace

from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages import scheduler_rpc as scheduler_rpc
from boinc_desktop.engine.messages import tasks as tasks
from boinc_desktop.engine.messages import transfers as transfers
from boinc_desktop.engine.messages.host import HostSampled, SetMode
from boinc_desktop.engine.messages.lifecycle import ClockJumped, Started
from boinc_desktop.engine.messages.projects import SetGrants
from boinc_desktop.model.files import FileFault
from boinc_desktop.model.host import DiskUse, Readings
from boinc_desktop.model.launch import Grant, Postponement, ProcessExit, Sealed
from boinc_desktop.model.tasks import ProcessPhase, Progress
from boinc_desktop.protocol.codes import Error, ExitStatus, Mode, TaskState
from boinc_desktop.protocol.prefs import Prefs
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from tests.support.computer import DAY, HOUR, equip, prefer
from tests.support.world import CONTENT, FINISHED, PROJECT, StoryWorld, work

GB = 2**30
STEP, STEPS = 400.0, 3  # an app works in steps of so many seconds
MEMORY_BOUND = 4e9
SOUND = ("plain", "large", "wide", "temporary", "unsaved")
BAD = ("crashing", "networked", "greedy", "bloated", "endless", "unfetchable", "misnamed")
FIGURES = {
    "large": {"working_set": 0.9 * MEMORY_BOUND},
    "temporary": {"temporary": 2 * GB},
    "greedy": {"working_set": 1e11},
    "bloated": {"disk": 1e10},
    "endless": {"elapsed": 1e9},
}
LATE = (
    ExitStatus.UNSTARTED_LATE,
    ExitStatus.DISK_LIMIT,
    ExitStatus.MEMORY_LIMIT,
    ExitStatus.TOO_MANY_EXITS,
)


def behaviour_of(name):
    return name.split("_")[0]


class Computer(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 9))
    def attach(self, seed):
        self.world = StoryWorld(seed=seed)
        equip(self.world, cpus=4)
        self.world.given_project()
        self.numbers = itertools.count()
        self.unsent, self.deadlines, self.reports = [], {}, {}
        self.ordered, self.unwanted = set(), []
        self.online, self.free = True, 500 * GB
        self.steps, self.slot_size = {}, {}

    # What happens to it

    @rule(
        behaviours=st.lists(st.sampled_from(SOUND + BAD), min_size=1, max_size=6),
        allowed=st.sampled_from([3 * HOUR, 60 * DAY, 60 * DAY]),
    )
    def submit(self, behaviours, allowed):
        self.unsent += [
            (behaviour, [f"{behaviour}_{next(self.numbers)}"], allowed) for behaviour in behaviours
        ]
        while self.unsent and self.online:
            self.world.feed(scheduler_rpc.Update(PROJECT))
            if not self.serve():
                break

    @rule(behaviour=st.sampled_from(BAD))
    def submit_a_bad_batch(self, behaviour):
        self.submit([behaviour] * 4 + ["plain"] * 3, 60 * DAY)

    @rule(percent=st.sampled_from([0.1, 10, 30, 90]))
    def limit_memory(self, percent):
        prefer(self.world, ram_max_used_busy_pct=percent, ram_max_used_idle_pct=percent)

    @rule(percent=st.sampled_from([1, 50, 75, 100]), keep=st.booleans())
    def limit_cpus(self, percent, keep):
        prefer(self.world, max_ncpus_pct=percent, leave_apps_in_memory=keep)

    @rule(gigabytes=st.sampled_from([0.001, 1, 3, 0]), free=st.sampled_from([0, GB, 500 * GB]))
    def limit_disk(self, gigabytes, free):
        self.free = free
        prefer(self.world, disk_max_used_gb=gigabytes)
        self.measure_disk()

    @rule(online=st.booleans())
    def connect(self, online):
        self.online = online

    @rule(
        activity=st.sampled_from(["computing", "network"]),
        mode=st.sampled_from([Mode.NEVER, Mode.AUTO, Mode.AUTO]),
    )
    def set_mode(self, activity, mode):
        self.world.feed(SetMode(activity, mode))

    @rule(grants=st.frozensets(st.sampled_from(Grant)))
    def grant(self, grants):
        self.world.feed(SetGrants(PROJECT, grants))

    @rule(seconds=st.sampled_from([365 * DAY, -365 * DAY, 2 * DAY]), restart=st.booleans())
    def have_a_wrong_clock_for_a_moment(self, seconds, restart):
        for jump in (seconds, -seconds):
            self.world.now += jump
            if restart:
                self.restart()
            else:
                self.world.feed(ClockJumped(jump))
            self.serve(answer=False)
            self.world.advance(2)

    @rule(lose=st.booleans())
    def restart(self, lose=False):
        """With `lose`, the started tasks' slots and the downloaded files are gone."""
        state = self.world.state
        lost = tuple(
            (task.key, "it is gone") for task in state.tasks_by_slot if lose and task.started
        )
        missing = tuple(f.key for f in state.files if lose and f.content and not f.output)
        self.world.crash_and_restart(Started(missing_files=missing, lost_work=lost))
        self.measure_disk()

    @rule(
        process_exit=st.sampled_from(
            [ProcessExit(signal=9), ProcessExit(postponement=Postponement(90))]
        ),
        times=st.sampled_from([1, 1, 12]),
    )
    def interrupt_apps(self, process_exit, times):
        for again in range(times):
            if again:
                self.world.advance(120)
                self.serve()
            for active in self.living():
                self.world.end_app(active.key, process_exit, self.progress(active.key))

    @rule(index=st.integers(0, 20), by=st.sampled_from(["volunteer", "project", "suspension"]))
    def give_an_order(self, index, by):
        for key in sorted(self.world.state.tasks.keys())[index : index + 1]:
            if by == "suspension":
                self.world.feed(tasks.SuspendTask(key, not self.world.state.tasks[key].suspended))
                return
            self.ordered.add(key.name)
            if by == "volunteer":
                self.world.feed(tasks.AbortTask(key))
            else:
                self.unwanted.append(Named(key.name))

    @rule(rounds=st.integers(1, 6), seconds=st.sampled_from([1, STEP, HOUR]))
    def compute(self, rounds, seconds):
        for _ in range(rounds):
            self.serve()
            self.world.advance(seconds)
            for active in self.living():
                if self.world.state.active_tasks[active.key].phase is ProcessPhase.RUNNING:
                    self.step(active)
            self.measure_disk()

    # What must hold

    @invariant()
    def no_sound_task_has_ended_badly(self):
        for task in self.world.state.tasks:
            if task.outcome and not task.outcome.succeeded:
                self.check_failure(task.key.name, task.outcome.exit_status, task.outcome)

    def check_failure(self, name, status, why):
        late = self.deadlines[name] <= self.world.now and status in LATE
        assert behaviour_of(name) in BAD or name in self.ordered or late, (name, why)

    def teardown(self):
        """Once all is well again, every task is reported, and every sound one as a success."""
        if not hasattr(self, "world"):
            return
        world, self.online, self.free, self.unsent = self.world, True, 500 * GB, []
        prefer(world, **{name: getattr(Prefs(), name) for name in CHANGED_PREFS})
        world.feed(SetMode("computing", Mode.AUTO), SetMode("network", Mode.AUTO))
        self.grant(frozenset(Grant))
        world.feed(*(tasks.SuspendTask(key, False) for key in world.state.tasks.keys()))
        end = world.now + 5 * DAY
        while world.state.tasks and world.now < end:
            self.compute(1, STEP if world.state.active_tasks else HOUR)
            self.no_sound_task_has_ended_badly()
        assert self.reports.keys() == self.deadlines.keys(), list(world.state.tasks)
        for name, report in self.reports.items():
            if report.state != TaskState.UPLOADED:
                self.check_failure(name, report.exit_status, report)

    # The project, the network and the apps

    def serve(self, answer=True):
        """Carry out effects until none is left. Returns whether the project was reached."""
        world, reached = self.world, False
        for _ in range(100):
            effects, world.pending = world.pending, []
            events = [event for effect in effects if (event := self.perform(effect, answer))]
            reached |= any(isinstance(event, scheduler_rpc.SchedulerReplied) for event in events)
            leaving = [active for active in self.living() if active.phase in LEAVING]
            events += [
                tasks.TaskExited(
                    active.key, active.attempt, ProcessExit(), self.progress(active.key)
                )
                for active in leaving
            ]
            if not events:
                return reached
            with contextlib.suppress(Refusal):
                world.feed(*events)
        raise AssertionError("the core never comes to rest")

    def perform(self, effect, answer):
        match effect:
            case scheduler_rpc.FetchMaster() | scheduler_rpc.CallScheduler() if not (
                self.online and answer
            ):
                return scheduler_rpc.SchedulerRpcFailed(effect.project, effect.attempt, "no route")
            case scheduler_rpc.FetchMaster():
                return scheduler_rpc.MasterFetched(
                    effect.project, effect.attempt, (effect.url + "cgi",)
                )
            case scheduler_rpc.CallScheduler():
                return scheduler_rpc.SchedulerReplied(
                    PROJECT, effect.attempt, self.reply(effect.request)
                )
            case transfers.StartDownload() | transfers.StartUpload() if not self.online:
                fault = FileFault(Error.CONNECT, "no route")
                return transfers.TransferFailed(effect.key, effect.attempt, fault, False)
            case transfers.StartDownload() if behaviour_of(effect.key.name) == "unfetchable":
                fault = FileFault(Error.CHECKSUM, "it is wrong")
                return transfers.TransferFailed(effect.key, effect.attempt, fault, True)
            case transfers.StartDownload() | transfers.StartUpload():
                return transfers.TransferDone(effect.key, effect.attempt, CONTENT)
            case tasks.StartTask(launch) if not self.free:
                return tasks.StartFailed(launch.key, launch.attempt, "no space", retry=True)
            case tasks.StartTask(launch):
                self.steps[launch.key] = round(launch.resume_from.checkpoint_cpu_time / STEP)
                return tasks.TaskStarted(launch.key, launch.attempt, 1000 + launch.slot)
            case tasks.ClearSlot(slot):
                self.slot_size.pop(slot, None)
            case tasks.CollectTask():
                stderr = b"Could not resolve host" * (behaviour_of(effect.key.name) == "networked")
                outputs = tuple(Sealed(each.name, CONTENT) for each in effect.outputs)
                return tasks.TaskCollected(effect.key, effect.attempt, stderr, outputs)
        return None

    def reply(self, request):
        self.reports |= {report.name: report for report in request.results}
        reply, unwanted, self.unwanted = SchedulerReply(), self.unwanted, []
        if self.unsent:
            behaviour, names, allowed = self.unsent.pop(0)
            self.deadlines |= dict.fromkeys(names, deadline := self.world.now + allowed)
            reply = work(
                *names,
                inputs=["shared", "../{}" if behaviour == "misnamed" else "{}.in"],
                outputs=["{}.out"],
                seconds=STEP * STEPS,
                deadline=deadline,
                memory_bound=MEMORY_BOUND,
                **({"plan_class": "mt", "avg_ncpus": 4} if behaviour == "wide" else {}),
            )
        acks = tuple(Named(report.name) for report in request.results)
        return replace(reply, hostid=7, userid=1, result_acks=acks, result_aborts=tuple(unwanted))

    def living(self):
        return [
            r
            for r in self.world.state.active_tasks
            if r.pid and r.phase is not ProcessPhase.COLLECTING
        ]

    def progress(self, key):
        behaviour, steps = behaviour_of(key.name), self.steps[key]
        saved = 0 if behaviour == "unsaved" else steps * STEP
        figures = {"elapsed": steps * STEP, "working_set": 1e7, **FIGURES.get(behaviour, {})}
        figures["temporary"] = figures.get("temporary", 0) * steps
        return Progress(fraction_done=steps / STEPS, checkpoint_cpu_time=saved, **figures)

    def step(self, active):
        self.steps[active.key] += 1
        behaviour, progress = behaviour_of(active.key.name), self.progress(active.key)
        self.slot_size[active.slot] = progress.temporary
        granted = Grant.NETWORK in self.world.state.projects[PROJECT].grants
        if behaviour == "crashing" or (behaviour == "networked" and not granted):
            self.world.end_app(active.key, ProcessExit(1), progress)
        elif self.steps[active.key] >= STEPS:
            self.world.end_app(active.key, FINISHED, progress)
        else:
            self.world.feed(tasks.TaskProgressed(active.key, active.attempt, progress))

    def measure_disk(self):
        used = sum(self.slot_size.get(task.slot, 0) for task in self.world.state.tasks_by_slot)
        disk = DiskUse(1000 * GB, self.free, 1e7, ((PROJECT, used),))
        self.world.feed(HostSampled(Readings(disk=disk)))


LEAVING = (ProcessPhase.QUITTING, ProcessPhase.ABORTING)
CHANGED_PREFS = (
    "ram_max_used_busy_pct",
    "ram_max_used_idle_pct",
    "max_ncpus_pct",
    "disk_max_used_gb",
)

TestComputer = Computer.TestCase
TestComputer.settings = settings(
    max_examples=25,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
