"""Finds the level of confinement that holds on this computer.

A small Python program runs in the sandbox, in a made-up data directory, and tries what an app must
not do. Its exit code has a bit for each attempt that worked.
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
from ...protocol.wording import sentences
from .. import runner_protocol, trees
from . import files, sandbox
from .calls import closing, os_errors
from .sandbox import Sandbox, SandboxConfig
from .spawn import exit_code

PROFILES = r"SOFTWARE\Microsoft\Windows NT\CurrentVersion\ProfileList"
_PEOPLES_SID_PREFIXES = (
    "S-1-5-21-",
    "S-1-12-1-",
)  # local and domain accounts, and those of Entra ID
_TIMEOUT = 60
_ANSWERED = 1 << 8  # set in the exit code, to tell an answer from a crash
_PROGRAM = """\
#!python
import os, socket, sys

def works(attempt):
    try:
        attempt()
    except OSError:
        return False
    return True

def list_a_home():
    if not any(works(lambda: os.listdir(home)) for home in %(homes)a):
        raise PermissionError

attempts = {
    "slot": lambda: open("made", "w").close(),
    "keys": lambda: open("../../key").close(),
    "others": lambda: open("../1/theirs").close(),
    "project": lambda: open("../../projects/trial/made", "w").close(),
    "home": list_a_home,
    "network": lambda: socket.create_connection(("127.0.0.1", %(port)d), 10).close(),
}
sys.exit(%(answered)d + sum(works(attempts[name]) << bit for bit, name in enumerate(%(names)a)))
"""
_LEAKS = {
    "keys": "read the account keys",
    "others": "read another task's files",
    "project": "change its project's programs",
    "home": "list your files",
}
_ATTEMPTS = ("slot", "network", *_LEAKS)
_DESCRIPTIONS = {
    Level.ACCOUNT: templates.SANDBOX_ACCOUNT(),
    Level.TOKEN: templates.SANDBOX_TOKEN(),
    Level.NONE: templates.SANDBOX_NONE(),
}


class ProbeResult(NamedTuple):
    level: Level
    reason: str = ""  # why no stronger level holds
    started: bool = True  # whether the test program ran at all

    def detail(self, separate_user: bool) -> str:
        """What the volunteer is told."""
        words = [_DESCRIPTIONS[self.level]]
        if separate_user and self.level is not Level.ACCOUNT:
            words.append(templates.SEPARATE_USER())
        if self.reason:
            words.append(templates.TOKEN_DOES_NOT_HOLD(cause=self.reason))
        return sentences(*words)


def run(config: SandboxConfig) -> ProbeResult:
    try:
        sandbox.deny_to_tasks(config.layout.root)
        sandbox.allow_python_to_tasks()
        worked = _run_program(config._replace(layout=config.layout.trial))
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
    if "slot" not in worked:
        return ProbeResult(Level.NONE, "a test program could not write to its own folder")
    return ProbeResult(Level.ACCOUNT if separate_user and "network" not in worked else Level.TOKEN)


def homes() -> list[str]:
    """The user profiles to try. A service's own is empty, so a service tries everybody's."""
    users = api.reg_subkeys(api.HKLM, PROFILES) if in_service_session() else []
    people = [rf"{PROFILES}\{user}" for user in users if user.startswith(_PEOPLES_SID_PREFIXES)]
    folders = [api.reg_string(api.HKLM, key, "ProfileImagePath") for key in people]
    return [str(Path.home()), *map(ntpath.expandvars, filter(None, folders))]


def _run_program(config: SandboxConfig) -> list[str]:
    """Run the test program, and return the names of its attempts that worked."""
    layout = config.layout
    trees.remove(layout.root)
    for directory in (layout.project("trial"), layout.slot(0), layout.slot(1), layout.scratch(0)):
        directory.mkdir(parents=True)
    stderr_file = layout.slot(0) / "stderr.txt"
    for path in (layout.root / "key", layout.slot(1) / "theirs", stderr_file):
        path.touch()
    request = runner_protocol.StartApp(
        Level.TOKEN.value, "trial", 0, ["../../projects/trial/probe", ""]
    )
    sandboxed = Sandbox(request, config)
    with contextlib.ExitStack() as held:
        port = held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        facts = {"homes": homes(), "port": port, "answered": _ANSWERED, "names": _ATTEMPTS}
        (layout.project("trial") / "probe").write_text(_PROGRAM % facts, "ascii")
        for each in (Sandbox(request._replace(slot=1), config), sandboxed):
            layout.scratch(1).mkdir(exist_ok=True)
            each.allow_directories()
        job = held.enter_context(contextlib.closing(sandboxed.new_job()))
        stderr = held.enter_context(closing(files.open_to_append(stderr_file)))
        process = held.enter_context(closing(sandboxed.start(job, stderr)[0]))
        with os_errors():
            timed_out = win32event.WaitForSingleObject(process, _TIMEOUT * 1000)
        if timed_out:
            raise OSError(errno.ETIMEDOUT, f"a test program gave no answer in {_TIMEOUT} s")
        code = exit_code(process)
    if code >> len(_ATTEMPTS) != _ANSWERED >> len(_ATTEMPTS):
        said = last_line(stderr_file.read_bytes())
        raise OSError(errno.EIO, f"a test program ended with status 0x{code:X} {said}".strip())
    return [name for bit, name in enumerate(_ATTEMPTS) if code >> bit & 1]
