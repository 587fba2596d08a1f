"""Drives a client core from outside: data directory, process, GUI RPC and boinccmd."""

from __future__ import annotations

import contextlib
import os
import secrets
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from tests.conformance.kit import codes, testapp
from tests.conformance.kit.account_manager import AccountManager
from tests.conformance.kit.guirpc import Connection, require_accepted
from tests.conformance.kit.jobs import Job, Report
from tests.conformance.kit.markup import Xml, tags
from tests.conformance.kit.project import Contact, Project
from tests.conformance.kit.web import Site, free_port
from tests.support import processes
from tests.support.netns import require_private_network
from tests.support.processes import Process
from tests.support.waiting import DEFAULT_TIMEOUT, wait_until
from tests.windows.reasons import UNDER_WINE, needs_linux_for

T = TypeVar("T")

STANDARD_FLAGS = [
    "--allow_multiple_clients",
    "--skip_cpu_benchmarks",
    "--no_gpus",
    "--no_info_fetch",
]
QUICK_RETRIES = [
    *("--sched_retry_delay_min", "1", "--sched_retry_delay_max", "2"),
    *("--pers_retry_delay_min", "1", "--pers_retry_delay_max", "2"),
]
# Options that keep a client away from outside hosts. No case can turn them off.
OFFLINE_CONFIG = {"dont_contact_ref_site": 1, "no_info_fetch": 1}
STANDARD_CONFIG = {"ncpus": 2, "report_results_immediately": 1}
# Preferences under which nothing about the test machine holds work back.
STANDARD_PREFS = {
    "run_on_batteries": 1,
    "run_if_user_active": 1,
    "suspend_cpu_usage": 0,
    "max_ncpus_pct": 100,
    "cpu_usage_limit": 100,
    "ram_max_used_busy_pct": 90,
    "ram_max_used_idle_pct": 90,
    "disk_max_used_gb": 100,
    "disk_max_used_pct": 100,
    "disk_min_free_gb": 0.01,
    "work_buf_min_days": 0.1,
    "work_buf_additional_days": 0.1,
}
Settings = Mapping[str, object]


class Client:
    """`config` and `prefs` add to the standard ones; a value of None leaves a setting out."""

    def __init__(
        self,
        command: Sequence[str],
        home: Path,
        config: Settings | None = None,
        prefs: Settings | None = None,
        flags: Sequence[str] = (),
        sites: Sequence[Site] = (),
    ) -> None:
        self.sites = sites
        self.command = list(command)
        self.standard_flags, self.flags = list(STANDARD_FLAGS), list(flags)
        self.dir = home / "data"
        self.log = home / "client.log"
        self.port = free_port()
        self.password = secrets.token_hex(16)
        self.process: subprocess.Popen[bytes] | None = None
        self._connection: Connection | None = None
        for directory in (home, self.dir):
            directory.mkdir(exist_ok=True)
            directory.chmod(0o755)
        self.write("gui_rpc_auth.cfg", self.password, mode=0o600)
        self.write_config(**(config or {}))
        self.write_prefs(**(prefs or {}))

    # Data directory

    def write(self, path: str | Path, content: str | bytes, mode: int = 0o644) -> Path:
        target = self.dir / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content.encode() if isinstance(content, str) else content)
        target.chmod(mode)
        return target

    def write_config(self, **options: object) -> None:
        chosen = tags(**{**STANDARD_CONFIG, **options, **OFFLINE_CONFIG})
        self.write("cc_config.xml", tags(cc_config=tags(options=chosen)))

    def write_prefs(self, **prefs: object) -> None:
        chosen = tags(**{**STANDARD_PREFS, **prefs})
        self.write("global_prefs_override.xml", tags(global_preferences=chosen))

    def write_account(self, project: Project) -> None:
        """Attach by file, for the next start."""
        account = tags(master_url=project.url, authenticator=project.account_key)
        self.write(self.account_file(project), tags(account=account), mode=0o600)

    def write_app_info(self, project: Project, **programs: str) -> Path:
        """Write an app_info.xml with one version of each app; `programs` go by app name."""
        listing = ""
        for app, program in programs.items():
            main = tags(file_name=program, main_program=True)
            listing += tags(app=tags(name=app), file_info=tags(name=program, executable=True))
            listing += tags(app_version=tags(app_name=app, version_num=100, file_ref=main))
        return self.write(self.project_dir(project) / "app_info.xml", tags(app_info=listing))

    def account_file(self, project: Project) -> Path:
        return self.dir / f"account_{project.dir_name}.xml"

    def project_dir(self, project: Project) -> Path:
        return self.dir / "projects" / project.dir_name

    def state_files(self) -> list[Path]:
        """The files that hold the state of our core or of the stock client."""
        return [*self.dir.glob("state.*"), *self.dir.glob("client_state*")]

    # Process

    def launch(self, *flags: str) -> None:
        """Start the core without waiting for it."""
        require_private_network()
        place = ["--dir", str(self.dir), "--gui_rpc_port", str(self.port)]
        environment = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, *place, *self.standard_flags, *self.flags, *flags],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=environment,
                start_new_session=True,
            )

    def start(self, *flags: str) -> None:
        """Start the core and wait until it answers GUI RPCs."""
        self.launch(*flags)
        self.connect()
        if UNDER_WINE:  # which confines nothing, so tasks would wait
            self.rpc("bd_set_consent", given=1)
            self.disconnect()  # the core now takes this connection for one of our managers

    def stop(self, timeout: float = 30) -> None:
        """Ask the core to quit and wait until it has."""
        with contextlib.suppress(OSError):
            self._connected().call("quit")
        self.wait_exit(timeout)

    def restart(self) -> None:
        self.stop()
        self.start()

    def kill(self) -> None:
        """SIGKILL the core, and leave its apps to their fate."""
        processes.kill(self.core())
        if self.process:
            self.process.kill()
        self.wait_exit(10)

    def cut_power(self) -> None:
        """SIGKILL the core and everything below it."""
        family = processes.descendants(self.core().pid)
        self.kill()
        for process in family:
            processes.kill(process)
        wait_until(
            lambda: not [process for process in family if not processes.ended(process)],
            "killed processes to end",
            10,
        )

    def wait_exit(self, timeout: float = DEFAULT_TIMEOUT) -> int:
        process = self.process
        assert process, "the client is not started"
        wait_until(lambda: process.poll() is not None, "the client to exit", timeout, 0.05)
        self.process = None
        self.disconnect()
        return process.returncode

    def core(self) -> Process:
        """The process that serves GUI RPCs, which the command may have started indirectly."""
        first = processes.look(self.process.pid) if self.process else None
        if first is None:
            raise AssertionError("the client is not running")
        family = [first, *processes.descendants(first.pid)]
        return next((p for p in family if processes.listens_on(p.pid, self.port)), first)

    def wait(
        self,
        probe: Callable[[], T | None],
        what: str,
        timeout: float = DEFAULT_TIMEOUT,
        interval: float = 0.25,
    ) -> T:
        """Like `wait_until`, but give up as soon as the client exits."""

        def guarded() -> T | None:
            if self.process and (status := self.process.poll()) is not None:
                raise AssertionError(
                    f"the client exited with status {status} while waiting for {what}"
                )
            return probe()

        value = wait_until(guarded, what, timeout, interval)
        for site in self.sites:  # the probe may have seen half of what a request changes
            site.finish_request()
        return value

    # GUI RPC

    def connect(self) -> None:
        self.wait(self._try_connect, "the GUI RPC port to open", 30, interval=0.05)

    def _try_connect(self) -> bool:
        try:
            self._connection = Connection(self.port)
        except ConnectionRefusedError:
            return False
        assert self._connection.authorize(self.password), "the GUI RPC password was refused"
        return True

    def _connected(self) -> Connection:
        if self._connection is None:
            assert self._try_connect(), "the GUI RPC port is closed"
        assert self._connection
        return self._connection

    def disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def rpc(self, operation: str, **fields: object) -> Xml:
        try:
            return require_accepted(self._connected().call(operation, **fields), operation)
        except OSError as error:
            raise AssertionError(f"GUI RPC {operation}: {error}") from error

    def boinccmd(self, *arguments: str, password: str | None = None) -> str:
        """Run the stock command-line tool. It must succeed unless `password` is given."""
        needs_linux_for("stock")
        login = ["--host", f"127.0.0.1:{self.port}", "--passwd", password or self.password]
        try:
            done = subprocess.run(
                ["boinccmd", *login, *arguments],
                cwd=self.dir,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=DEFAULT_TIMEOUT,
            )
        except subprocess.TimeoutExpired as error:
            raise AssertionError(f"boinccmd {arguments[0]} did not finish") from error
        output = done.stdout.decode(errors="replace")
        assert password or not done.returncode, f"boinccmd {arguments[0]} failed: {output!r:.200}"
        return output

    def attach(self, project: Project) -> None:
        self.rpc(
            "project_attach",
            project_url=project.url,
            authenticator=project.account_key,
            project_name=project.name,
        )
        assert self._outcome("project_attach_poll", "project_attach_reply") == 0, (
            "outcome of attach"
        )

    def join(self, manager: AccountManager, password: str | None = None) -> int:
        """Attach to an account manager and return the error number."""
        password = password or manager.password
        self.rpc("acct_mgr_rpc", url=manager.url, name=manager.login, password=password)
        return self._outcome("acct_mgr_rpc_poll", "acct_mgr_rpc_reply")

    def synchronize(self) -> None:
        """Contact the account manager again."""
        self.rpc("acct_mgr_rpc", use_config_file=True)
        assert self._outcome("acct_mgr_rpc_poll", "acct_mgr_rpc_reply") == 0, "outcome of sync"

    def _outcome(self, poll: str, reply: str) -> int:
        def settled() -> Xml | None:
            xml = self.rpc(poll).one(reply)
            return None if xml.number("error_num") == codes.ERR_IN_PROGRESS else xml

        return int(self.wait(settled, f"{poll} to give an outcome").number("error_num"))

    def set_prefs(self, **prefs: object) -> None:
        self.write_prefs(**prefs)
        self.rpc("read_global_prefs_override")

    def status(self) -> Xml:
        return self.rpc("get_cc_status").one("cc_status")

    def project(self, project: Project) -> Xml | None:
        projects = self.rpc("get_project_status").all("projects/project")
        return next((p for p in projects if p.text("master_url") == project.url), None)

    def shown(self, project: Project) -> Xml:
        """The <project> of an attached project."""
        return self.wait(lambda: self.project(project), f"{project.name} to be listed")

    def task(self, job: Job) -> Xml | None:
        tasks = self.rpc("get_results").all("results/result")
        return next((task for task in tasks if task.text("name") == job.name), None)

    # Scheduler contacts

    def settle(self, project: Project) -> None:
        """Wait until the client has digested a first scheduler reply."""
        self.wait(
            lambda: self.shown(project).number("hostid") == project.host_id,
            f"the host id from {project.name} to be shown",
        )

    def update(self, project: Project) -> Contact:
        """Press "Update" and return the next scheduler request."""
        self.settle(project)
        time.sleep(1.5)  # the stock client forgets an update requested during a scheduler contact
        count = len(project.contacts)
        deadline = time.monotonic()

        def contacted() -> list[Contact]:
            nonlocal deadline
            if len(project.contacts) == count and time.monotonic() >= deadline:
                self.rpc("project_update", project_url=project.url)
                deadline = time.monotonic() + 12
            return project.contacts[count:]

        return self.wait(contacted, "a scheduler request after an update")[0]

    def report(self, job: Job, timeout: float = 90) -> Report:
        """Wait for the job's report, pressing "Update" when the client sits on a finished task."""
        ready_since = None

        def reported() -> list[Report]:
            nonlocal ready_since
            task = self.task(job)
            if not (task and task.flag("ready_to_report")):
                ready_since = None
            elif ready_since is None:
                ready_since = time.monotonic()
            elif time.monotonic() - ready_since > 6 and not job.reports:
                self.rpc("project_update", project_url=job.project.url)
                ready_since = None
            return job.reports

        return self.wait(reported, f"{job.name} to be reported", timeout, interval=0.5)[0]

    def finish(self, job: Job, timeout: float = 90) -> Report:
        """Like `report`, and require success."""
        self.report(job, timeout)
        return job.require_success()

    # Running apps, seen through slots and /proc

    def slot(self, job: Job) -> Path | None:
        """The slot in which the job has done some work."""
        return next((path.parent for path in self.dir.glob(f"slots/*/ticks.{job.name}")), None)

    def ticks(self, job: Job) -> int:
        """Tenths of a second that the job has worked; zero once its slot is cleared."""
        with contextlib.suppress(FileNotFoundError):
            if slot := self.slot(job):
                return (slot / f"ticks.{job.name}").stat().st_size
        return 0

    def working(self, jobs: Iterable[Job], window: float = 2) -> list[Job]:
        """The jobs that make progress during the next `window` seconds."""
        before = {job: self.ticks(job) for job in jobs}
        time.sleep(window)
        return [job for job, ticks in before.items() if self.ticks(job) > ticks]

    def wait_working(self, job: Job, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.wait(lambda: self.working([job], 0.5), f"{job.name} to make progress", timeout)

    def wait_ticks(self, job: Job, count: int) -> None:
        """Wait until the job has worked for `count` more ticks."""
        goal = self.ticks(job) + count
        self.wait(lambda: self.ticks(job) >= goal, f"{job.name} to work for {count} more ticks")

    def wait_paused(self, job: Job, timeout: float = 20) -> None:
        self.wait(lambda: not self.working([job], 3), f"{job.name} to stop working", timeout)

    def expect_concurrency(self, jobs: Sequence[Job], count: int) -> list[Job]:
        """Wait until all `jobs` are ready and exactly `count` of them work, steadily."""
        for job in jobs:
            self.wait_ready(job)
        history: list[list[Job]] = []

        def steady() -> bool:
            history.append(self.working(jobs))
            return len(history[-1]) == count and history[-3:] == [history[-1]] * 3

        try:
            self.wait(steady, f"{count} tasks to work at once", 40)
        except AssertionError as failure:
            raise AssertionError(f"{failure}; counts seen: {[len(h) for h in history]}") from None
        return history[-1]

    def wait_ready(self, job: Job) -> Xml:
        """Wait until the job's files are downloaded; return its task."""

        def ready() -> Xml | None:
            task = self.task(job)
            return task if task and task.number("state") >= codes.DOWNLOADED else None

        return self.wait(ready, f"{job.name} to be downloaded")

    def release(self, job: Job) -> None:
        """Let the job pass its "hold" step."""
        slot = self.wait(lambda: self.slot(job), f"{job.name} to start")
        (slot / "release").touch()

    def release_until_ended(self, job: Job) -> None:
        """Release every job, in whichever slot and however often it starts, until `job` ends."""

        def ended() -> bool:
            for ticks in self.dir.glob("slots/*/ticks.*"):
                with contextlib.suppress(FileNotFoundError):
                    ticks.with_name("release").touch()
            task = self.task(job)
            return task.number("state") > codes.DOWNLOADED if task else bool(job.reports)

        self.wait(ended, f"{job.name} to end")

    def app_process(self, job: Job) -> Process | None:
        name = testapp.process_name(job.name)
        return next((p for p in processes.descendants() if p.name == name), None)

    def wait_app(self, job: Job) -> Process:
        """Wait until the job works; return its process."""
        self.wait_working(job)
        return self.wait(lambda: self.app_process(job), f"the process of {job.name}", 10)


def without_namespaces(client: Client) -> Client:
    """Have a client that is not started yet find bubblewrap refused, as on Ubuntu 24.04."""
    refusal = "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n"
    folder = client.write("../bin/bwrap", refusal, 0o755).parent.resolve()
    client.command = ["env", f"PATH={folder}:{os.environ['PATH']}", *client.command]
    return client
