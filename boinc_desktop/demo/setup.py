"""Sets up the projects, their account manager and two volunteers, and reads what was accepted.

Makes the demo's accounts, by the same calls and forms as a volunteer would.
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

_TIMEOUT = 180.0


def sign_up(manager: str, project: str, name: str, email: str, password: str) -> None:
    """Join `project`, and give the manager this login's accounts at all that it offers."""
    with requests.Session() as session:
        session.trust_env = False  # everything is on this computer

        def submit(page: str, action: str, fields: dict[str, str]) -> str:
            proof = re.findall(r'name="proof" value="(\w+)"', page)[0]
            form = {"proof": proof, "action": action, **fields}
            answer = session.post(manager, form, timeout=_TIMEOUT)
            answer.raise_for_status()
            return answer.text

        hashed = password_hash(password, email)
        account = {"email_addr": email, "passwd_hash": hashed, "user_name": name}
        session.get(f"{project}create_account.php", params=account, timeout=_TIMEOUT)
        page = session.get(manager, timeout=_TIMEOUT).text
        page = submit(page, "register", {"name": name, "email": email, "password": password})
        each = {"project": "on", "share": "100", "password": password}
        numbers = re.findall(r'name="project-(\d+)"', page)
        submit(page, "save", {f"{key}-{n}": value for n in numbers for key, value in each.items()})


T = TypeVar("T")

YOU, PEER = "You", "Second volunteer"

EMAILS = {YOU: "you@example.org", PEER: "second@example.org"}

_PROJECT, _SECOND_PROJECT, _MANAGER = "project", "second-project", "account-manager"
_NAMES = {_SECOND_PROJECT: "Folding Annex", _MANAGER: "Demo Account Manager"}
_DIRECTORIES = {YOU: "first-core", PEER: "second-core"}
_KEEPER = (FROZEN_FLAG,) if FROZEN else ("-P", "-m", f"{__package__}.cleanup")
_CORE_FLAGS = (
    *("--gui_rpc_port", "0", "--allow_multiple_clients", "--no_info_fetch"),
    *("--skip_cpu_benchmarks", "--no_gpus", "--no_priority_change"),
)
_START_TIMEOUT = 180.0  # a virus scanner can make the first start very slow
_MOST_CORES_EACH = 4


class DemoError(Exception):
    pass


class Results(Struct, frozen=True):
    folds: tuple[Fold, ...]  # validated, oldest first
    credit: dict[str, float]  # by volunteer


class DemoSetup(Struct, frozen=True):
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
        """Where a server is, once it serves."""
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
        deadline = time.monotonic() + _START_TIMEOUT
        while time.monotonic() < deadline:
            self.check()
            with suppress(Unreachable, FileNotFoundError):
                if found := probe():
                    return found
            time.sleep(0.05)
        raise DemoError(f"{what} did not start within {_START_TIMEOUT:.0f} seconds.")


@contextmanager
def staged() -> Iterator[DemoSetup]:
    """Both volunteers have joined the first project on entry, and nothing is left on exit."""
    keeper = subprocess.Popen(
        [sys.executable, *_KEEPER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,  # out of reach of Ctrl-C and of signals to our process group
        creationflags=WINDOWLESS,
    )
    with keeper:
        assert keeper.stdin and keeper.stdout
        try:
            if not (made := keeper.stdout.readline()):
                raise DemoError("A temporary directory could not be made.")
            stage = DemoSetup(
                Path(json.loads(made)),
                secrets.token_hex(4),
                lambda commands: print(json.dumps(commands), file=keeper.stdin, flush=True),
            )
            stage.start(_prepare(stage))
            for volunteer in _DIRECTORIES:
                _join(stage, volunteer, stage.address(_PROJECT))
            yield stage
        finally:
            with suppress(BrokenPipeError):
                keeper.stdin.close()
            keeper.wait()


def offer_more(stage: DemoSetup) -> tuple[str, str]:
    """Start the second project and the account manager, and return their addresses.

    You get an account at both. The manager's has both projects ticked.
    """
    stage.start(_server(stage, _SECOND_PROJECT, "serve", "--sample"))
    offers = [f"--project={stage.address(name)},proteins" for name in (_PROJECT, _SECOND_PROJECT)]
    stage.start(_server(stage, _MANAGER, "account-manager", *offers))
    second, manager = stage.address(_SECOND_PROJECT), stage.address(_MANAGER)
    try:
        sign_up(manager, second, YOU, EMAILS[YOU], stage.password)
    except OSError as error:
        raise DemoError(f"The demo's accounts could not be made: {error}") from error
    return second, manager


def share_peer(stage: DemoSetup) -> None:
    """Without a second opinion, nothing that you did for the second project would be validated."""
    _join(stage, PEER, stage.address(_SECOND_PROJECT))


def _server(stage: DemoSetup, name: str, *arguments: str) -> dict[str, list[str]]:
    named = ["--name", _NAMES[name]] if name in _NAMES else []
    place = ["--port", "0", "--dir", str(stage.directory / name)]
    return {name: [*SERVER_COMMAND, *arguments, *named, *place]}


def _prepare(stage: DemoSetup) -> dict[str, list[str]]:
    """Write the cores' preferences and return the commands of the cores and the first project."""
    commands = _server(stage, _PROJECT, "serve", "--sample")
    for volunteer, name in _DIRECTORIES.items():
        data_dir = stage.data_dir(volunteer)
        data_dir.mkdir()
        data_dir.chmod(0o711)
        (data_dir / "global_prefs_override.xml").write_text(_preferences())
        commands[name] = [*CORE_COMMAND, "--dir", str(data_dir), *_CORE_FLAGS]
    return commands


def _preferences() -> str:
    """Each volunteer gets up to half of the cores, whatever else the computer is doing."""
    cores = os.cpu_count() or 1
    share = min(max(cores // 2, 1), _MOST_CORES_EACH)
    settings = elements(
        run_on_batteries=1,
        run_if_user_active=1,
        suspend_cpu_usage=0,
        max_ncpus_pct=math.ceil(100 * share / cores),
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


def _join(stage: DemoSetup, volunteer: str, address: str) -> None:
    with stage.wait_for(lambda: stage.connect(volunteer), "A core") as core:
        url, config = joining.look_up_project(core, address)
        login = (EMAILS[volunteer], stage.password)
        key = joining.create_account(
            core, url, config, *login, public_name=volunteer, terms_accepted=True
        )
        joining.attach(core, url, key, config.name)
