"""Finds the confinement that holds here, by having a program in it try what it must not do."""

import contextlib
import errno
import ntpath
import socket
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ...host.spawning import last_line
from ...host.windows import api
from ...host.windows.sensors import in_service_session
from ...model.launch import Level
from .. import runner_protocol, trees
from . import files, sandbox
from .calls import Dword, closing, raw
from .sandbox import Sandbox, Site
from .spawn import exit_code

PROFILES = r"SOFTWARE\Microsoft\Windows NT\CurrentVersion\ProfileList"
_OF_PEOPLE = ("S-1-5-21-", "S-1-12-1-")  # local and domain accounts, and those of Entra ID
_TIMEOUT = 60
_ANSWERED = 1 << 8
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
_NAMES = ("slot", "network", *_LEAKS)
_IN_FORCE = {
    Level.ACCOUNT: "Tasks run under their own account, with no network and none of your files.",
    Level.TOKEN: "Tasks cannot read your own files or change anything outside their folder, but "
    "they can use the network.",
    Level.NONE: "Tasks cannot be confined on this computer.",
}


class Finding(NamedTuple):
    level: Level
    obstacle: str = ""
    started: bool = True

    def detail(self, separate_user: bool) -> str:
        words = [_IN_FORCE[self.level]]
        if separate_user and self.level is not Level.ACCOUNT:
            words.append("They run as a separate user.")
        if self.obstacle:
            words.append(f"A restricted token does not hold here ({self.obstacle}).")
        return " ".join(words)


def confirm(site: Site) -> Finding:
    try:
        sandbox.close_to_tasks(site.layout.root)
        sandbox.lend_python()
        worked = _try(site._replace(layout=site.layout.trial))
    except OSError as error:
        return Finding(Level.NONE, error.strerror or str(error), started=False)
    finally:
        with contextlib.suppress(OSError):
            trees.remove(site.layout.trial.root)
    return judge(worked, separate_user=site.accounts is not None)


def judge(worked: Collection[str], separate_user: bool) -> Finding:
    if leaks := [words for name, words in _LEAKS.items() if name in worked]:
        return Finding(Level.NONE, f"a test program could {leaks[0]}")
    if "slot" not in worked:
        return Finding(Level.NONE, "a test program could not write to its own folder")
    return Finding(Level.ACCOUNT if separate_user and "network" not in worked else Level.TOKEN)


def homes() -> list[str]:
    """The profiles to keep apps from. A service's own holds nothing, so it tries everybody's."""
    users = api.subkeys(api.MACHINE, PROFILES) if in_service_session() else []
    people = [rf"{PROFILES}\{user}" for user in users if user.startswith(_OF_PEOPLE)]
    folders = [api.text_setting(api.MACHINE, key, "ProfileImagePath") for key in people]
    return [str(Path.home()), *map(ntpath.expandvars, filter(None, folders))]


def _try(site: Site) -> list[str]:
    """The attempts that worked."""
    layout = site.layout
    trees.remove(layout.root)
    for directory in (layout.project("trial"), layout.slot(0), layout.slot(1), layout.scratch(0)):
        directory.mkdir(parents=True)
    complaints = layout.slot(0) / "stderr.txt"
    for path in (layout.root / "key", layout.slot(1) / "theirs", complaints):
        path.touch()
    job = runner_protocol.StartApp(
        Level.TOKEN.value, "trial", 0, ["../../projects/trial/probe", ""]
    )
    box = Sandbox(job, site)
    with contextlib.ExitStack() as held:
        port = held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        facts = {"homes": homes(), "port": port, "answered": _ANSWERED, "names": _NAMES}
        (layout.project("trial") / "probe").write_text(_PROGRAM % facts, "ascii")
        for each in (Sandbox(job._replace(slot=1), site), box):
            layout.scratch(1).mkdir(exist_ok=True)
            each.open_directories()
        family = held.enter_context(contextlib.closing(box.new_family()))
        stderr = held.enter_context(closing(files.open_as(0, complaints, None, files.APPEND)))
        process = held.enter_context(closing(box.start(family, stderr)[0]))
        if raw("kernel32.WaitForSingleObject", Dword, process, _TIMEOUT * 1000):
            raise OSError(errno.ETIMEDOUT, f"a test program gave no answer in {_TIMEOUT} s")
        code = exit_code(process)
    if code >> len(_NAMES) != _ANSWERED >> len(_NAMES):
        said = last_line(complaints.read_bytes())
        raise OSError(errno.EIO, f"a test program ended with status 0x{code:X} {said}".strip())
    return [name for bit, name in enumerate(_NAMES) if code >> bit & 1]
