"""Whatever passes over the computer, no sound task ends badly but by its deadline or an order.

The machine plays the project, the network and the apps. A job's name tells how it behaves, and the
outcomes checked are those that the project is told.
"""

import contextlib
import itertools

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec.structs import replace

from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages import scheduler_rpc as calls
from boinc_desktop.engine.messages import tasks as runs
from boinc_desktop.engine.messages import transfers as moves
from boinc_desktop.engine.messages.host import HostSampled, SetMode
from boinc_desktop.engine.messages.lifecycle import ClockJumped, Started
from boinc_desktop.engine.messages.projects import SetGrants
from boinc_desktop.model.files import FileFault
from boinc_desktop.model.host import DiskUse, Readings
from boinc_desktop.model.launch import Grant, Postponement, ProcessExit, Sealed
from boinc_desktop.model.tasks import ProcessPhase, Progress
from boinc_desktop.protocol.codes import Error, Exit, Mode, TaskState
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
LATE = (Exit.UNSTARTED_LATE, Exit.DISK_LIMIT, Exit.MEMORY_LIMIT, Exit.TOO_MANY_EXITS)


def kind_of(name):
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
        self.steps, self.slot_room = {}, {}

    # What happens to it

    @rule(
        kinds=st.lists(st.sampled_from(SOUND + BAD), min_size=1, max_size=6),
        allowed=st.sampled_from([3 * HOUR, 60 * DAY, 60 * DAY]),
    )
    def submit(self, kinds, allowed):
        self.unsent += [(kind, [f"{kind}_{next(self.numbers)}"], allowed) for kind in kinds]
        while self.unsent and self.online:
            self.world.feed(calls.Update(PROJECT))
            if not self.serve():
                break

    @rule(kind=st.sampled_from(BAD))
    def submit_a_bad_batch(self, kind):
        self.submit([kind] * 4 + ["plain"] * 3, 60 * DAY)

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
        ending=st.sampled_from([ProcessExit(signal=9), ProcessExit(postponement=Postponement(90))]),
        times=st.sampled_from([1, 1, 12]),
    )
    def interrupt_apps(self, ending, times):
        for again in range(times):
            if again:
                self.world.advance(120)
                self.serve()
            for run in self.living():
                self.world.end_app(run.key, ending, self.progress(run.key))

    @rule(index=st.integers(0, 20), by=st.sampled_from(["volunteer", "project", "suspension"]))
    def give_an_order(self, index, by):
        for key in sorted(self.world.state.tasks.keys())[index : index + 1]:
            if by == "suspension":
                self.world.feed(runs.SuspendTask(key, not self.world.state.tasks[key].suspended))
                return
            self.ordered.add(key.name)
            if by == "volunteer":
                self.world.feed(runs.AbortTask(key))
            else:
                self.unwanted.append(Named(key.name))

    @rule(rounds=st.integers(1, 6), seconds=st.sampled_from([1, STEP, HOUR]))
    def compute(self, rounds, seconds):
        for _ in range(rounds):
            self.serve()
            self.world.advance(seconds)
            for run in self.living():
                if self.world.state.active_tasks[run.key].phase is ProcessPhase.RUNNING:
                    self.step(run)
            self.measure_disk()

    # What must hold

    @invariant()
    def no_sound_task_has_ended_badly(self):
        for task in self.world.state.tasks:
            if task.verdict and not task.verdict.succeeded:
                self.check_failure(task.key.name, task.verdict.exit_status, task.verdict)

    def check_failure(self, name, status, why):
        late = self.deadlines[name] <= self.world.now and status in LATE
        assert kind_of(name) in BAD or name in self.ordered or late, (name, why)

    def teardown(self):
        """Once all is well again, every task is reported, and every sound one as a success."""
        if not hasattr(self, "world"):
            return
        world, self.online, self.free, self.unsent = self.world, True, 500 * GB, []
        prefer(world, **{name: getattr(Prefs(), name) for name in CHANGED_PREFS})
        world.feed(SetMode("computing", Mode.AUTO), SetMode("network", Mode.AUTO))
        world.feed(*(runs.SuspendTask(key, False) for key in world.state.tasks.keys()))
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
            orders, world.pending = world.pending, []
            events = [event for order in orders if (event := self.outcome(order, answer))]
            reached |= any(isinstance(event, calls.SchedulerReplied) for event in events)
            leaving = [run for run in self.living() if run.phase in LEAVING]
            events += [
                runs.TaskExited(run.key, run.attempt, ProcessExit(), self.progress(run.key))
                for run in leaving
            ]
            if not events:
                return reached
            with contextlib.suppress(Refusal):
                world.feed(*events)
        raise AssertionError("the core never comes to rest")

    def outcome(self, order, answer):
        match order:
            case calls.FetchMaster() | calls.CallScheduler() if not (self.online and answer):
                return calls.SchedulerRpcFailed(order.project, order.attempt, "no route")
            case calls.FetchMaster():
                return calls.MasterFetched(order.project, order.attempt, (order.url + "cgi",))
            case calls.CallScheduler():
                return calls.SchedulerReplied(PROJECT, order.attempt, self.reply(order.request))
            case moves.StartDownload() | moves.StartUpload() if not self.online:
                fault = FileFault(Error.CONNECT, "no route")
                return moves.TransferFailed(order.key, order.attempt, fault, False)
            case moves.StartDownload() if kind_of(order.key.name) == "unfetchable":
                fault = FileFault(Error.CHECKSUM, "it is wrong")
                return moves.TransferFailed(order.key, order.attempt, fault, True)
            case moves.StartDownload() | moves.StartUpload():
                return moves.TransferDone(order.key, order.attempt, CONTENT)
            case runs.StartTask(launch) if not self.free:
                return runs.StartFailed(launch.key, launch.attempt, "no space", retry=True)
            case runs.StartTask(launch):
                self.steps[launch.key] = round(launch.resume_from.checkpoint_cpu_time / STEP)
                return runs.TaskStarted(launch.key, launch.attempt, 1000 + launch.slot)
            case runs.ClearSlot(slot):
                self.slot_room.pop(slot, None)
            case runs.CollectTask():
                stderr = b"Could not resolve host" * (kind_of(order.key.name) == "networked")
                outputs = tuple(Sealed(each.name, CONTENT) for each in order.outputs)
                return runs.TaskCollected(order.key, order.attempt, stderr, outputs)
        return None

    def reply(self, request):
        self.reports |= {report.name: report for report in request.results}
        reply, unwanted, self.unwanted = SchedulerReply(), self.unwanted, []
        if self.unsent:
            kind, names, allowed = self.unsent.pop(0)
            self.deadlines |= dict.fromkeys(names, deadline := self.world.now + allowed)
            reply = work(
                *names,
                inputs=["shared", "../{}" if kind == "misnamed" else "{}.in"],
                outputs=["{}.out"],
                seconds=STEP * STEPS,
                deadline=deadline,
                memory_bound=MEMORY_BOUND,
                **({"plan_class": "mt", "avg_ncpus": 4} if kind == "wide" else {}),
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
        kind, steps = kind_of(key.name), self.steps[key]
        saved = 0 if kind == "unsaved" else steps * STEP
        figures = {"elapsed": steps * STEP, "working_set": 1e7, **FIGURES.get(kind, {})}
        figures["temporary"] = figures.get("temporary", 0) * steps
        return Progress(fraction_done=steps / STEPS, checkpoint_cpu_time=saved, **figures)

    def step(self, run):
        self.steps[run.key] += 1
        kind, progress = kind_of(run.key.name), self.progress(run.key)
        self.slot_room[run.slot] = progress.temporary
        granted = Grant.NETWORK in self.world.state.projects[PROJECT].grants
        if kind == "crashing" or (kind == "networked" and not granted):
            self.world.end_app(run.key, ProcessExit(1), progress)
        elif self.steps[run.key] >= STEPS:
            self.world.end_app(run.key, FINISHED, progress)
        else:
            self.world.feed(runs.TaskProgressed(run.key, run.attempt, progress))

    def measure_disk(self):
        used = sum(self.slot_room.get(task.slot, 0) for task in self.world.state.tasks_by_slot)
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
    max_examples=40,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
