"""A `World` that can also play a project's part, so that a test can start with tasks in place."""

import itertools

from msgspec.structs import replace

from boinc_desktop.core.store import peek
from boinc_desktop.emulator.world import World
from boinc_desktop.engine.messages.projects import Attach
from boinc_desktop.engine.messages.scheduler_rpc import (
    CallScheduler,
    FetchMaster,
    MasterFetched,
    SchedulerReplied,
    Update,
)
from boinc_desktop.engine.messages.tasks import (
    CollectTask,
    StartTask,
    TaskCollected,
    TaskExited,
    TaskStarted,
)
from boinc_desktop.engine.messages.transfers import StartDownload, StartUpload, TransferDone
from boinc_desktop.model.files import Content
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import ProcessExit, Sealed
from boinc_desktop.model.tasks import Progress
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.urls import project_id
from boinc_desktop.protocol.work import App, AppVersion, FileInfo, FileRef, Result, Workunit
from tests.support.engine_checks import EngineChecks

URL = "http://alpha.example/"
PROJECT = project_id(URL)
PLATFORM = "x86_64-pc-linux-gnu"
CONTENT = Content(4, "0" * 32, "0" * 64)
FINISHED = ProcessExit(finish_status=0)
FAR_AHEAD = 1_900_000_000.0

_numbers = itertools.count(1)


def work(
    *names,
    inputs=(),
    outputs=(),
    seconds=3600.0,
    deadline=FAR_AHEAD,
    app="sieve",
    memory_bound=1e8,
    **version,
):
    """A reply with one job per name. A `{}` in a file's name stands for the job's."""

    def files(patterns):
        return dict.fromkeys(pattern.format(name) for name in names for pattern in patterns)

    def refs(patterns, name):
        return tuple(FileRef(pattern.format(name)) for pattern in patterns)

    spec = AppVersion(app, 100, PLATFORM, flops=1e9, api_version="7.20.5")
    spec = replace(spec, **version)
    program = f"{app}_{spec.version_num}{spec.plan_class}"
    spec = replace(spec, file_refs=(FileRef(program, main_program=True),))
    return SchedulerReply(
        apps=(App(app, app.title()),),
        app_versions=(spec,),
        file_infos=(
            FileInfo(program, url=(URL + program,), executable=True, file_signature="00\n."),
            *(FileInfo(name, url=(URL + name,)) for name in files(inputs)),
            *(FileInfo(name, upload_url=(URL + "up",), max_nbytes=1e6) for name in files(outputs)),
        ),
        workunits=tuple(
            Workunit(
                f"{name}_wu",
                app,
                rsc_fpops_est=seconds * spec.flops,
                rsc_fpops_bound=100 * seconds * spec.flops,
                rsc_memory_bound=memory_bound,
                rsc_disk_bound=1e8,
                file_refs=refs(inputs, name),
            )
            for name in names
        ),
        results=tuple(
            Result(
                name,
                f"{name}_wu",
                deadline,
                PLATFORM,
                spec.version_num,
                spec.plan_class,
                file_refs=refs(outputs, name),
            )
            for name in names
        ),
    )


class StoryWorld(World):
    checks_inputs = True  # whether to replan after each turn; writes are checked regardless
    _checks = _checked_at = None

    def feed(self, *events):
        """Take a turn, with the checks of `engine_checks` as well as the invariants."""
        if self._checked and (self._checks is None or self._checks.engine.state is not self.state):
            self._checks = EngineChecks(self._cycle.engine)
        super().feed(*events)
        if self._checked and self.checks_inputs and (events or self.now != self._checked_at):
            self._checked_at = self.now
            self._checks.after_turn(self.now)

    def given_project(self, url=URL, reply=None):
        """Attach, and answer the first contact."""
        project = project_id(url)
        self.feed(Attach(url, "key"))
        [fetch] = self.effects(FetchMaster)
        self.feed(MasterFetched(project, fetch.attempt, (url + "cgi",)))
        self.answer(replace(reply or SchedulerReply(), hostid=7, userid=1), project)
        return project

    def call_in_flight(self, project=PROJECT):
        attempt = self.state.rpcs_in_flight[project].attempt
        [call] = [e for e in self.pending if isinstance(e, CallScheduler) and e.attempt == attempt]
        return call

    def call(self, project=PROJECT):
        """Take the project's request in flight; without one, press Update first."""
        if project not in self.state.rpcs_in_flight:
            self.feed(Update(project))
        self.pending.remove(call := self.call_in_flight(project))
        return call

    def answer(self, reply, project=PROJECT):
        """Answer the project's next request, and return that request."""
        call = self.call(project)
        self.feed(SchedulerReplied(project, call.attempt, reply))
        return call.request

    def finish_downloads(self):
        while downloads := self.effects(StartDownload):
            self.feed(*(TransferDone(each.key, each.attempt, CONTENT) for each in downloads))

    def finish_uploads(self):
        while uploads := self.effects(StartUpload):
            self.feed(*(TransferDone(each.key, each.attempt, each.content) for each in uploads))

    def start_apps(self):
        """Let every pending start succeed, and return the launches."""
        launches = [start.launch for start in self.effects(StartTask)]
        self.feed(*(TaskStarted(each.key, each.attempt, 1000 + each.slot) for each in launches))
        return launches

    def given_tasks(self, *names, project=PROJECT, **options):
        """Tasks with their files downloaded; `options` are those of `work`."""
        if project not in self.state.projects:
            self.given_project(f"http://{project}/")
        self.answer(replace(work(*names, **options), request_delay=7), project)
        self.finish_downloads()
        return [Key(project, name) for name in names]

    def given_running_task(self, **options):
        [key] = self.given_tasks(f"job{next(_numbers)}", **options)
        assert key in [launch.key for launch in self.start_apps()]
        return key

    def end_app(self, key, process_exit=FINISHED, progress=Progress(elapsed=10, cpu_time=9)):
        self.feed(TaskExited(key, self.state.active_tasks[key].attempt, process_exit, progress))

    def collect(self, stderr=b""):
        """Let every pending collection find all its outputs."""
        for each in self.effects(CollectTask):
            outputs = tuple(Sealed(output.name, CONTENT) for output in each.outputs)
            self.feed(TaskCollected(each.key, each.attempt, stderr, outputs))

    def log_text(self):
        return "\n".join(line.body for line in self.state.log)

    def assert_stored(self):
        """What a restart would load is what memory holds."""
        loaded = peek(self._database)
        for name, table in self.state.tables.items():
            if table.stored:
                assert {k: table[k] for k in table.keys()} == {
                    k: loaded.tables[name][k] for k in loaded.tables[name].keys()
                }, name
