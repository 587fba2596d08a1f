"""Sets up the demo: two projects, an account manager and two volunteers' cores.

Each is a real program on a free local port, started through the `cleanup` process. Accounts are
made by the same calls and web forms that a volunteer would use. There are two volunteers because a
job is validated only when two results agree.
"""

import json
import math
import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import requests
from msgspec import Struct

from ..control import joining
from ..control.client import Client
from ..control.connection import elements
from ..control.errors import Unreachable
from ..control.local import find_core
from ..host.paths import CORE_COMMAND, FROZEN, SERVER_COMMAND
from ..host.spawning import WINDOWLESS, last_line, read_tail
from ..protocol.web_rpc import password_hash
from .cleanup import FROZEN_FLAG
from .folds import Fold

T = TypeVar("T")

YOU, PEER = "You", "Second volunteer"

EMAILS = {YOU: "you@example.org", PEER: "second@example.org"}

_PROJECT, _SECOND_PROJECT, _MANAGER = "project", "second-project", "account-manager"
_NAMES = {_SECOND_PROJECT: "Folding Annex", _MANAGER: "Demo Account Manager"}
_DIRECTORIES = {YOU: "first-computer", PEER: "second-computer"}
_CLEANUP_ARGUMENTS = (FROZEN_FLAG,) if FROZEN else ("-P", "-m", f"{__package__}.cleanup")
_CORE_FLAGS = (
    *("--gui_rpc_port", "0", "--allow_multiple_clients", "--no_info_fetch"),
    *("--skip_cpu_benchmarks", "--no_gpus", "--no_priority_change"),
)
_START_TIMEOUT = 180.0  # a virus scanner can make the first start very slow
_HTTP_TIMEOUT = 180.0
_MAX_CPUS_EACH = 4


class DemoError(Exception):
    """The demo cannot go on. The message is fit to show."""


class Results(Struct, frozen=True):
    folds: tuple[Fold, ...]  # validated, oldest first
    credit: dict[str, float]  # by volunteer


class DemoSetup(Struct, frozen=True):
    """A running demo: its directory, and the ways to reach its programs."""

    directory: Path
    password: str  # of every account
    start: Callable[[dict[str, list[str]]], None]  # runs commands, given by name

    def data_dir(self, volunteer: str) -> Path:
        return self.directory / _DIRECTORIES[volunteer]

    def connect(self, volunteer: str) -> Client:
        return find_core(self.data_dir(volunteer))

    def results(self) -> Results:
        command = [*SERVER_COMMAND, "results", "--json", "--dir", str(self.directory / _PROJECT)]
        done = subprocess.run(command, capture_output=True, check=False, creationflags=WINDOWLESS)
        if done.returncode:
            raise DemoError(f"The project's results cannot be read. {last_line(done.stderr)}")
        found = json.loads(done.stdout)
        return Results(
            tuple(Fold.of_job(job) for job in found["jobs"]),
            {user["name"]: user["total_credit"] for user in found["users"]},
        )

    def address(self, server: str) -> str:
        """The URL of a server, waiting until it serves."""
        log = self.directory / f"{server}.log"
        serving = self.wait_for(
            lambda: re.search(r"^Serving .* at (\S+)\n", log.read_text(), re.M),
            f"The {server.replace('-', ' ')}",
        )
        return serving[1]

    def check(self) -> None:
        """Raise if one of the programs has exited."""
        for ended in self.directory.glob("*.ended"):
            with ended.with_suffix(".log").open("rb") as log:
                cause = last_line(read_tail(log))
            raise DemoError(f"The {ended.stem.replace('-', ' ')} stopped. {cause}")

    def wait_for(self, probe: Callable[[], T | None], what: str) -> T:
        """Poll until `probe` gives a value. `what` names the program if it never does."""
        deadline = time.monotonic() + _START_TIMEOUT
        while time.monotonic() < deadline:
            self.check()
            with suppress(Unreachable, FileNotFoundError):
                if found := probe():
                    return found
            time.sleep(0.05)
        raise DemoError(f"{what} did not start within {_START_TIMEOUT:.0f} seconds.")


@contextmanager
def running_demo() -> Iterator[DemoSetup]:
    """Run the first project with both volunteers attached. Nothing is left on exit."""
    cleanup = subprocess.Popen(
        [sys.executable, *_CLEANUP_ARGUMENTS],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,  # out of reach of Ctrl-C and of signals to our process group
        creationflags=WINDOWLESS,
    )
    with cleanup:
        assert cleanup.stdin and cleanup.stdout
        try:
            if not (made := cleanup.stdout.readline()):
                raise DemoError("A temporary directory could not be made.")
            demo = DemoSetup(
                Path(json.loads(made)),
                secrets.token_hex(4),
                lambda commands: print(json.dumps(commands), file=cleanup.stdin, flush=True),
            )
            demo.start(_prepare(demo))
            for volunteer in _DIRECTORIES:
                _join(demo, volunteer, demo.address(_PROJECT))
            yield demo
        finally:
            with suppress(BrokenPipeError):
                cleanup.stdin.close()
            cleanup.wait()


def start_extra_servers(demo: DemoSetup) -> tuple[str, str]:
    """Start the second project and the account manager, and return their addresses.

    The volunteer `YOU` gets an account at both, with both projects selected at the account manager.
    """
    demo.start(_server_command(demo, _SECOND_PROJECT, "serve", "--sample"))
    offers = [f"--project={demo.address(name)},proteins" for name in (_PROJECT, _SECOND_PROJECT)]
    demo.start(_server_command(demo, _MANAGER, "account-manager", *offers))
    second, manager = demo.address(_SECOND_PROJECT), demo.address(_MANAGER)
    try:
        _sign_up(manager, second, YOU, EMAILS[YOU], demo.password)
    except OSError as error:
        raise DemoError(f"The demo's accounts could not be made: {error}") from error
    return second, manager


def _sign_up(manager: str, project: str, name: str, email: str, password: str) -> None:
    """Create accounts at `project` and at the account manager, with all projects selected."""
    with requests.Session() as session:
        session.trust_env = False  # everything is on this computer

        def submit(page: str, action: str, fields: dict[str, str]) -> str:
            proof = re.findall(r'name="proof" value="(\w+)"', page)[0]
            form = {"proof": proof, "action": action, **fields}
            answer = session.post(manager, form, timeout=_HTTP_TIMEOUT)
            answer.raise_for_status()
            return answer.text

        hashed = password_hash(password, email)
        account = {"email_addr": email, "passwd_hash": hashed, "user_name": name}
        session.get(f"{project}create_account.php", params=account, timeout=_HTTP_TIMEOUT)
        page = session.get(manager, timeout=_HTTP_TIMEOUT).text
        page = submit(page, "register", {"name": name, "email": email, "password": password})
        each = {"project": "on", "share": "100", "password": password}
        numbers = re.findall(r'name="project-(\d+)"', page)
        submit(page, "save", {f"{key}-{n}": value for n in numbers for key, value in each.items()})


def attach_peer_to_second_project(demo: DemoSetup) -> None:
    """Attach the second volunteer to the second project, so that its jobs can be validated."""
    _join(demo, PEER, demo.address(_SECOND_PROJECT))


def _server_command(demo: DemoSetup, name: str, *arguments: str) -> dict[str, list[str]]:
    named = ["--name", _NAMES[name]] if name in _NAMES else []
    location = ["--port", "0", "--dir", str(demo.directory / name)]
    return {name: [*SERVER_COMMAND, *arguments, *named, *location]}


def _prepare(demo: DemoSetup) -> dict[str, list[str]]:
    """Write the cores' preferences and return the commands of the cores and the first project."""
    commands = _server_command(demo, _PROJECT, "serve", "--sample")
    for volunteer, name in _DIRECTORIES.items():
        data_dir = demo.data_dir(volunteer)
        data_dir.mkdir()
        data_dir.chmod(0o711)
        (data_dir / "global_prefs_override.xml").write_text(_preferences())
        commands[name] = [*CORE_COMMAND, "--dir", str(data_dir), *_CORE_FLAGS]
    return commands


def _preferences() -> str:
    """Preferences that give a volunteer up to half of the CPUs, whatever else is running."""
    cpus = os.cpu_count() or 1
    share = min(max(cpus // 2, 1), _MAX_CPUS_EACH)
    settings = elements(
        run_on_batteries=1,
        run_if_user_active=1,
        suspend_cpu_usage=0,
        max_ncpus_pct=math.ceil(100 * share / cpus),
        cpu_usage_limit=100,
        ram_max_used_busy_pct=90,
        ram_max_used_idle_pct=90,
        disk_max_used_gb=100,
        disk_max_used_pct=100,
        disk_min_free_gb=0.01,
        work_buf_min_days=0.0005,  # a short queue keeps both volunteers on the same jobs
        work_buf_additional_days=0.0005,
    )
    return f"<global_preferences>\n{settings}</global_preferences>\n"


def _join(demo: DemoSetup, volunteer: str, address: str) -> None:
    with demo.wait_for(lambda: demo.connect(volunteer), "A client") as core:
        url, config = joining.look_up_project(core, address)
        login = (EMAILS[volunteer], demo.password)
        key = joining.create_account(
            core, url, config, *login, public_name=volunteer, terms_accepted=True
        )
        joining.attach(core, url, key, config.name)
