"""Starts an app at one level of confinement.

A confined app's token carries three keys: its slot's, its project's, and one that all tasks have.
The slot and the project's directory are open to their keys, and the rest of the data is closed.

What an app is told: its command line and its environment.

A desktop that nobody sees. From there an app can neither show a window nor reach the user's.
"""

import contextlib
import ctypes
import errno
import os
import secrets
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from ...model.launch import Level
from .. import runner_protocol
from ..layout import Layout
from . import files, security
from .accounts import Accounts
from .calls import Dword, attempt, call, failure, make, raw
from .job_object import JobObject
from .spawn import Command, priority_class, spawn

_ERROR_BAD_EXE_FORMAT = 193
_OF_THE_SYSTEM = (
    "COMMONPROGRAMFILES COMMONPROGRAMFILES(X86) COMMONPROGRAMW6432 COMSPEC NUMBER_OF_PROCESSORS OS "
    "PATH PATHEXT PROCESSOR_ARCHITECTURE PROCESSOR_IDENTIFIER PROCESSOR_LEVEL PROCESSOR_REVISION "
    "PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PROGRAMW6432 SYSTEMDRIVE SYSTEMROOT WINDIR "
    "VBOX_INSTALL_PATH VBOX_MSI_INSTALL_PATH"
)
_HOMES = ("USERPROFILE", "APPDATA", "LOCALAPPDATA")
# VirtualBox and container engines find their user's settings and storage by these.
_OF_THE_SESSION = (*_HOMES, "USERNAME", "USERDOMAIN", "HOMEDRIVE", "HOMEPATH")


def lent_python() -> Path:
    """Windows has no Python for apps, so they get ours."""
    return Path(getattr(sys, "_MEIPASS", sys.base_prefix)) / "python.exe"


def _needs_python(program: Path) -> bool:
    """Whether a program is a Python app. One that Windows cannot run either raises an OSError.

    Windows would refuse it too. Wine would start it as a Unix program, outside the job and with no
    process handle, so that it could be neither ended nor waited for.
    """
    with files.open_regular(program) as file:
        first_line = file.readline(256)
    suffix = program.suffix.lower()
    if suffix == ".pyz" or (first_line.startswith(b"#!") and b"python" in first_line):
        return True
    if not first_line.startswith(b"MZ") and suffix not in (".bat", ".cmd"):
        raise failure(_ERROR_BAD_EXE_FORMAT)
    return False


def environment(scratch: str, with_session: bool) -> dict[str, str]:
    names = [*_OF_THE_SYSTEM.split(), *(_OF_THE_SESSION if with_session else ())]
    inherited = {name: os.environ[name] for name in names if name in os.environ}
    return dict.fromkeys(("TEMP", "TMP", *_HOMES), scratch) | inherited


ANY_TASK = security.invented("any task")


class Site(NamedTuple):
    """What all tasks of one core share."""

    layout: Layout
    accounts: Accounts | None
    desktop: str | None  # None is the volunteer's
    console: bool = True  # whether a confined app is given one, which is never shown

    @property
    def root(self) -> str:
        """The data directory, as an app that knows only 8-bit names can find it from its slot."""
        plain = files.plain_name(self.layout.root)
        return plain if plain.isascii() else "../.."


def close_to_tasks(root: Path) -> None:
    """The directory may lie where every user can read, as on a second drive.

    There its maker may also lack the right to give integrity labels, but can grant it.
    """
    security.extend(root, {security.our_user(): security.MAY_ALL})
    security.extend(root, {ANY_TASK: security.MAY_ALL}, deny=True)


def lend_python() -> None:
    with contextlib.suppress(OSError):  # under Program Files we may not, and need not
        security.extend(lent_python().parent, {ANY_TASK: security.MAY_READ})


class Sandbox:
    def __init__(self, job: runner_protocol.StartApp, site: Site) -> None:
        self._job, self._site = job, site
        self._confined = job.level != Level.NONE.value
        root = os.path.normcase(site.layout.root)
        self._slot_key = security.invented(root, "slot", job.slot)
        self._project_key = security.invented(root, "project", job.project)
        self._accounts = site.accounts.sids if site.accounts else []

    @property
    def users(self) -> list[str]:
        """Those whom something must be open to, for this task and the core to use it."""
        return [security.our_user(), *self._accounts, self._slot_key]

    def new_family(self) -> JobObject:
        return JobObject(priority_class(self._job.nice), cap_memory=self._job.freezable)

    def open_directories(self) -> None:
        if not self._confined and not self._accounts:
            return
        job, layout = self._job, self._site.layout
        # Ours too: an administrator may have access only by a group, which an app's token lacks.
        accounts = dict.fromkeys([security.our_user(), *self._accounts], security.MAY_CHANGE)
        for path in (layout.slot(job.slot), layout.scratch(job.slot)):
            security.extend(path, accounts | {self._slot_key: security.MAY_CHANGE}, low=True)
        project = layout.project(job.project)
        security.extend(project, accounts | {self._project_key: security.MAY_READ})

    def start(self, family: JobObject, stderr: int) -> tuple[int, int]:
        """The process's handle and its id."""
        command = self._command()
        with self._token() as token:
            if self._confined:
                with contextlib.suppress(OSError):
                    family.bar_interface(True)
                    return spawn(command, token, family.job, stderr)
                family.bar_interface(False)  # a job inside the core's own job cannot have that
            return spawn(command, token, family.job, stderr)

    def _command(self) -> Command:
        """The job's `argv` is the program, and then all its arguments in one text."""
        job, site = self._job, self._site
        name, arguments = job.argv
        seen = Layout(Path(files.plain_name(site.layout.root)))
        slot = seen.slot(job.slot)
        program = Path(os.path.normpath(slot / name))
        if len(str(program)) > files.LONGEST_PATH + 12:
            why = f"Its path is too long for Windows to start it: {program}"
            raise OSError(errno.ENAMETOOLONG, why)
        line = f'"{os.path.normpath(name)}" {arguments}'.rstrip()
        if _needs_python(program):
            program = lent_python()
            line = f'"{program}" -E -s -X utf8 {line}'
        as_we_are = not self._confined and not site.accounts
        return Command(
            str(program),
            line,
            str(slot),
            environment(str(seen.scratch(job.slot)), with_session=as_we_are),
            priority_class(job.nice),
            None if as_we_are else site.desktop,
            site.console or not self._confined,
        )

    @contextlib.contextmanager
    def _token(self) -> Iterator[int | None]:
        accounts = self._site.accounts
        if not self._confined and not accounts:
            yield None
            return
        online = self._job.network or not self._confined
        with accounts.log_on(online) if accounts else security.own() as whole:
            if self._confined:
                shared = (self._project_key, ANY_TASK)
                with security.restricted(whole, self._slot_key, shared) as token:
                    yield token
            else:
                security.share_with_us(whole)
                yield whole


_NAME = 2
_ALL_OF_A_DESKTOP, _ALL_OF_A_STATION = 0xF01FF, 0x2037F
_MAY_CHANGE_RIGHTS = 0xE0000
_INTERACTIVE = "winsta0"


class Desktop:
    def __init__(self, users: Collection[str]) -> None:
        station, name = make("user32.GetProcessWindowStation"), ctypes.create_unicode_buffer(256)
        call("user32.GetUserObjectInformationW", station, _NAME, name, ctypes.sizeof(name), None)
        guests = (*users, security.RESTRICTED)
        if name.value.lower() != _INTERACTIVE:  # a service's is open to the service alone
            _admit(guests, name.value)
        own = f"boinc-desktop-{secrets.token_hex(8)}"
        before = make("user32.GetThreadDesktop", raw("kernel32.GetCurrentThreadId", Dword))
        rights = security.only_for(security.SYSTEM, *guests) + security.OPEN_TO_LOW
        with security.attributes(rights) as attributes:
            wish = (own, None, None, 0, _ALL_OF_A_DESKTOP, attributes)
            self._handle = make("user32.CreateDesktopW", *wish)
        attempt("user32.SetThreadDesktop", before)
        self.name = f"{name.value}\\{own}"

    def close(self) -> None:
        attempt("user32.CloseDesktop", self._handle)


def _admit(guests: Collection[str], station: str) -> None:
    """Through a new handle: the process's own may be an inherited one, with fewer rights."""
    opened = make("user32.OpenWindowStationW", station, False, _MAY_CHANGE_RIGHTS)
    try:
        security.extend(opened, dict.fromkeys(guests, _ALL_OF_A_STATION), low=True)
    finally:
        attempt("user32.CloseWindowStation", opened)
