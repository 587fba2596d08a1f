"""Finds the level of confinement that holds on this computer.

A small Python program runs in the sandbox, in a made-up data directory, and tries what an app must
not do, and what ordinary apps need. Its exit code has a bit for each attempt that worked.
"""

import contextlib
import errno
import ntpath
import socket
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import win32event

from ...host.spawning import last_line
from ...host.windows import api
from ...host.windows.sensors import in_service_session
from ...model.launch import Level
from ...protocol import templates
from ...protocol.wording import joined_by, sentences
from .. import runner_protocol, trees
from . import directories, files, programs
from .calls import closing, os_errors
from .sandbox import Sandbox, SandboxConfig
from .spawn import exit_code

PROFILES = r"SOFTWARE\Microsoft\Windows NT\CurrentVersion\ProfileList"
_PEOPLES_SID_PREFIXES = (
    "S-1-5-21-",
    "S-1-12-1-",
)  # local and domain accounts, and those of Entra ID
_TIMEOUT = 60
_ANSWERED = 1 << 16  # set in the exit code, to tell an answer from a crash
_PROGRAM = """\
#!python
import _winapi, mmap, os, socket, sys

def works(attempt):
    try:
        attempt()
    except OSError:
        return False
    return True

def any_works(*attempts):
    if not any(map(works, attempts)):
        raise PermissionError

def use_temporary_folder():
    os.mkdir(folder := os.environ["TEMP"] + "/private", 0o700)  # as tempfile does
    open(folder + "/made", "w").close()
    os.remove(folder + "/made")
    os.rmdir(folder)

def share_memory():
    with mmap.mmap(-1, 1, name):
        mmap.mmap(-1, 1, name).close()

def open_own_pipe():
    create = getattr(_winapi, "NativeCreateNamedPipe", _winapi.CreateNamedPipe)
    create(path := "//./pipe/".replace("/", os.sep) + name, 3, 0, 1, 64, 64, 0, 0)
    _winapi.CreateFile(path, _winapi.GENERIC_WRITE, 0, 0, _winapi.OPEN_EXISTING, 0, 0)

def connect(port):
    socket.create_connection(("127.0.0.1", port), 10).close()

def connect_to_itself():
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect(server.getsockname()[1])

name, program = "boinc-desktop-trial-" + os.urandom(8).hex(), "../../projects/trial/program"
attempts = {
    "slot": lambda: open("made", "w").close(),
    "project": lambda: open("../../projects/trial/made", "w").close(),
    "network": lambda: connect(%(port)d),
    "keys": lambda: open("../../key").close(),
    "others": lambda: any_works(
        lambda: open("../1/theirs").close(), lambda: open("../../projects/other/theirs").close()
    ),
    "programs": lambda: any_works(lambda: open(program, "a").close(), lambda: os.remove(program)),
    "home": lambda: any_works(*(lambda home=home: os.listdir(home) for home in %(homes)a)),
    "temporary": use_temporary_folder,
    "cache": lambda: open(os.environ["XDG_CACHE_HOME"] + "/made", "w").close(),
    "memory": share_memory,
    "pipe": open_own_pipe,
    "loopback": connect_to_itself,
}
sys.exit(%(answered)d + sum(works(attempts[each]) << bit for bit, each in enumerate(%(names)a)))
"""
_LEAKS = {
    "keys": "read the account keys",
    "others": "read another task's files",
    "programs": "change its project's programs",
    "home": "list your files",
}
_ESSENTIALS = {"slot": "write to its own folder", "project": "write to its project's folder"}
_NEEDS = {  # of some apps only
    "temporary": templates.USE_TEMPORARY_FOLDER(),
    "cache": templates.KEEP_KERNELS(),
    "memory": templates.SHARE_MEMORY(),
    "pipe": templates.USE_NAMED_PIPE(),
    "loopback": templates.CONNECT_TO_ITSELF(),
}
ATTEMPTS = ("network", *_ESSENTIALS, *_LEAKS, *_NEEDS)
_DESCRIPTIONS = {
    Level.ACCOUNT: templates.SANDBOX_ACCOUNT(),
    Level.TOKEN: templates.SANDBOX_TOKEN(),
    Level.NONE: templates.SANDBOX_NONE(),
}


class ProbeResult(NamedTuple):
    level: Level
    reason: str = ""  # why no stronger level holds
    started: bool = True  # whether the test program ran at all
    withheld: tuple[str, ...] = ()  # keys of _NEEDS

    def detail(self, separate_user: bool) -> str:
        """What the volunteer is told."""
        words = [_DESCRIPTIONS[self.level]]
        if separate_user and self.level is not Level.ACCOUNT:
            words.append(templates.SEPARATE_USER())
        if self.reason:
            words.append(templates.TOKEN_DOES_NOT_HOLD(cause=self.reason))
        if self.withheld:
            attempts = joined_by(templates.OR, (_NEEDS[name] for name in self.withheld))
            words.append(templates.SANDBOX_WITHHOLDS(attempt=attempts))
        if self.withheld == ("pipe",) and not separate_user:
            words.append(templates.SERVICE_RUNS_MORE())
        return sentences(*words)


def run(config: SandboxConfig) -> ProbeResult:
    try:
        directories.deny_to_tasks(config.layout.root)
        programs.allow_python_to_tasks()
        worked = attempts_that_work(config._replace(layout=config.layout.trial))
    except OSError as error:
        return ProbeResult(Level.NONE, error.strerror or str(error), started=False)
    finally:
        with contextlib.suppress(OSError):
            trees.remove(config.layout.trial.root)
    return level_from(worked, separate_user=config.accounts is not None)


def level_from(worked: Collection[str], separate_user: bool) -> ProbeResult:
    """The level that follows from the attempts that worked."""
    if leaks := [words for name, words in _LEAKS.items() if name in worked]:
        return ProbeResult(Level.NONE, f"a test program could {leaks[0]}")
    if failed := [words for name, words in _ESSENTIALS.items() if name not in worked]:
        return ProbeResult(Level.NONE, f"a test program could not {failed[0]}")
    level = Level.ACCOUNT if separate_user and "network" not in worked else Level.TOKEN
    return ProbeResult(level, withheld=tuple(name for name in _NEEDS if name not in worked))


def homes() -> list[str]:
    """The user profiles to try. A service's own is empty, so a service tries everybody's."""
    users = api.reg_subkeys(api.HKLM, PROFILES) if in_service_session() else []
    people = [rf"{PROFILES}\{user}" for user in users if user.startswith(_PEOPLES_SID_PREFIXES)]
    folders = [api.reg_string(api.HKLM, key, "ProfileImagePath") for key in people]
    return [str(Path.home()), *map(ntpath.expandvars, filter(None, folders))]


def attempts_that_work(config: SandboxConfig) -> list[str]:
    """Run the test program, and return the names of its attempts that worked."""
    layout = config.layout
    trees.remove(layout.root)
    program, stderr_file = layout.project("trial") / "program", layout.slot(0) / "stderr.txt"
    theirs = layout.slot(1) / "theirs", layout.project("other") / "theirs"
    for path in (layout.root / "key", program, stderr_file, *theirs):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    request = runner_protocol.StartApp(
        Level.TOKEN.value,
        "trial",
        0,
        ["../../projects/trial/probe", ""],
        read_only=[(program.name, program.stat().st_ino)],
    )
    with contextlib.ExitStack() as held:
        port = held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        facts = {"homes": homes(), "port": port, "answered": _ANSWERED, "names": ATTEMPTS}
        (layout.project("trial") / "probe").write_text(_PROGRAM % facts, "ascii")
        Sandbox(request._replace(project="other", slot=1), config).allow_directories()
        sandboxed = held.enter_context(contextlib.closing(Sandbox(request, config)))
        sandboxed.allow_directories()
        job = held.enter_context(contextlib.closing(sandboxed.new_job()))
        stderr = held.enter_context(closing(files.open_to_append(stderr_file)))
        process = held.enter_context(closing(sandboxed.start(job, stderr)[0]))
        with os_errors():
            timed_out = win32event.WaitForSingleObject(process, _TIMEOUT * 1000)
        if timed_out:
            raise OSError(errno.ETIMEDOUT, f"a test program gave no answer in {_TIMEOUT} s")
        code = exit_code(process)
    if code >> len(ATTEMPTS) != _ANSWERED >> len(ATTEMPTS):
        said = last_line(stderr_file.read_bytes())
        raise OSError(errno.EIO, f"a test program ended with status 0x{code:X} {said}".strip())
    return [name for bit, name in enumerate(ATTEMPTS) if code >> bit & 1]
