"""Starts an app at one level of confinement: its token, desktop, command line and environment.

A confined app's token has three synthetic SIDs among its restricting ones (see `security.py`): its
slot's, its project's, and one that all tasks share. The slot and the project's directory allow
their SIDs, and the rest of the data directory denies the shared one.

BOINC's counterpart is `ACTIVE_TASK::start` in `client/app_start.cpp`.
"""

import contextlib
import errno
import os
import secrets
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import win32api
import win32con
import win32service
import winerror

from ...model.launch import Level
from .. import runner_protocol
from ..layout import Layout
from . import files, security
from .accounts import Accounts
from .calls import detach, os_error, os_errors
from .job_object import JobObject
from .spawn import Command, priority_class, spawn

_ANY_TASK_SID = security.synthetic_sid("any task")

_SYSTEM_VARIABLES = (
    "COMMONPROGRAMFILES COMMONPROGRAMFILES(X86) COMMONPROGRAMW6432 COMSPEC NUMBER_OF_PROCESSORS OS "
    "PATH PATHEXT PROCESSOR_ARCHITECTURE PROCESSOR_IDENTIFIER PROCESSOR_LEVEL PROCESSOR_REVISION "
    "PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PROGRAMW6432 SYSTEMDRIVE SYSTEMROOT WINDIR "
    "VBOX_INSTALL_PATH VBOX_MSI_INSTALL_PATH"
)
_PROFILE_VARIABLES = ("USERPROFILE", "APPDATA", "LOCALAPPDATA")
# VirtualBox and container engines find their user's settings and storage by these.
_USER_VARIABLES = (*_PROFILE_VARIABLES, "USERNAME", "USERDOMAIN", "HOMEDRIVE", "HOMEPATH")

_DESKTOP_ALL_ACCESS = win32con.STANDARD_RIGHTS_REQUIRED | 0x1FF  # every DESKTOP_* right
_WINSTA_ALL_ACCESS = 0x37F
_INTERACTIVE_STATION = "winsta0"


class SandboxConfig(NamedTuple):
    """What all tasks of one core share."""

    layout: Layout
    accounts: Accounts | None
    desktop: str | None  # None is the volunteer's
    console: bool = True  # whether a confined app is given one, which is never shown

    @property
    def root(self) -> str:
        """The data directory, as an app that knows only 8-bit names can find it from its slot."""
        name = files.ascii_name(self.layout.root)
        return name if name.isascii() else "../.."


class Sandbox:
    """The confinement of one app."""

    def __init__(self, request: runner_protocol.StartApp, config: SandboxConfig) -> None:
        self._request, self._config = request, config
        self._confined = request.level != Level.NONE.value
        root = os.path.normcase(config.layout.root)
        self._slot_sid = security.synthetic_sid(root, "slot", request.slot)
        self._project_sid = security.synthetic_sid(root, "project", request.project)
        self._account_sids = config.accounts.sids if config.accounts else []

    @property
    def sids(self) -> list[str]:
        """The SIDs that an object must allow, for both this app and the core to use it."""
        return [security.our_user(), *self._account_sids, self._slot_sid]

    def new_job(self) -> JobObject:
        return JobObject(priority_class(self._request.nice), cap_memory=self._request.freezable)

    def allow_directories(self) -> None:
        """Let the app change its slot and scratch directory, and read its project's."""
        if not self._confined and not self._account_sids:
            return
        request, layout = self._request, self._config.layout
        # Ours too: an administrator may have access only by a group, which an app's token lacks.
        users = dict.fromkeys([security.our_user(), *self._account_sids], security.MODIFY)
        for path in (layout.slot(request.slot), layout.scratch(request.slot)):
            security.add_rights(path, users | {self._slot_sid: security.MODIFY}, low=True)
        project = layout.project(request.project)
        security.add_rights(project, users | {self._project_sid: security.READ_EXECUTE})

    def start(self, job: JobObject, stderr: int) -> tuple[int, int]:
        """Start the app in `job`. Returns the process's handle and its pid."""
        command = self._command()
        with self._token() as token:
            if self._confined:
                with contextlib.suppress(OSError):
                    job.restrict_ui(True)
                    return spawn(command, token, job.handle, stderr)
                job.restrict_ui(False)  # a job inside the core's own job cannot have that
            return spawn(command, token, job.handle, stderr)

    def _command(self) -> Command:
        request, config = self._request, self._config
        name, arguments = request.argv  # on Windows, all arguments are one text
        layout = Layout(Path(files.ascii_name(config.layout.root)))
        slot = layout.slot(request.slot)
        program = Path(os.path.normpath(slot / name))
        if len(str(program)) > files.MAX_FILE_PATH:
            why = f"Its path is too long for Windows to start it: {program}"
            raise OSError(errno.ENAMETOOLONG, why)
        line = f'"{os.path.normpath(name)}" {arguments}'.rstrip()
        if _needs_python(program):
            program = _python_for_apps()
            line = f'"{program}" -E -s -X utf8 {line}'
        as_our_user = not self._confined and not config.accounts
        return Command(
            str(program),
            line,
            str(slot),
            _environment(str(layout.scratch(request.slot)), as_our_user),
            priority_class(request.nice),
            None if as_our_user else config.desktop,
            config.console or not self._confined,
        )

    @contextlib.contextmanager
    def _token(self) -> Iterator[int | None]:
        """The app's token, or None if it runs with the core's."""
        accounts = self._config.accounts
        if not self._confined and not accounts:
            yield None
            return
        online = self._request.network or not self._confined
        with accounts.log_on(online) if accounts else security.own_token() as unrestricted:
            if self._confined:
                shared = (self._project_sid, _ANY_TASK_SID)
                with security.restricted_token(unrestricted, self._slot_sid, shared) as token:
                    yield token
            else:
                security.open_to_core(unrestricted)
                yield unrestricted


class HiddenDesktop:
    """A desktop that nobody sees. From there an app can neither show a window nor reach the user's.

    pywin32 closes a desktop or window station along with its object, so handles that are only
    borrowed are detached.
    """

    def __init__(self, users: Collection[str]) -> None:
        sids = (*users, security.RESTRICTED)
        desktop = f"boinc-desktop-{secrets.token_hex(8)}"
        rights = security.attributes(security.only_for(security.SYSTEM, *sids) + security.LOW_LABEL)
        with os_errors():
            station = _our_window_station()
            if station.lower() != _INTERACTIVE_STATION:  # a service's is open to the service alone
                _allow_window_station(station, sids)
            before = win32service.GetThreadDesktop(win32api.GetCurrentThreadId())
            self._handle = win32service.CreateDesktop(desktop, 0, _DESKTOP_ALL_ACCESS, rights)
        with contextlib.suppress(win32service.error):
            before.SetThreadDesktop()
        detach(before)
        self.name = f"{station}\\{desktop}"

    def close(self) -> None:
        with contextlib.suppress(win32service.error):
            self._handle.CloseDesktop()
        detach(self._handle)  # or it would be closed again


def deny_to_tasks(root: Path) -> None:
    """Close the data directory to confined apps. It may lie where every user can read.

    There its creator may also lack the right to set integrity labels, so that is granted first.
    """
    security.add_rights(root, {security.our_user(): security.FULL_CONTROL})
    security.add_rights(root, {_ANY_TASK_SID: security.FULL_CONTROL}, deny=True)


def allow_python_to_tasks() -> None:
    with contextlib.suppress(OSError):  # under Program Files we may not, and need not
        security.add_rights(_python_for_apps().parent, {_ANY_TASK_SID: security.READ_EXECUTE})


def _python_for_apps() -> Path:
    """Our own interpreter, since Windows comes with none."""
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
        raise os_error(winerror.ERROR_BAD_EXE_FORMAT)
    return False


def _environment(scratch: str, as_our_user: bool) -> dict[str, str]:
    """The system's variables. Temporary and profile folders are the scratch directory."""
    names = [*_SYSTEM_VARIABLES.split(), *(_USER_VARIABLES if as_our_user else ())]
    inherited = {name: os.environ[name] for name in names if name in os.environ}
    return dict.fromkeys(("TEMP", "TMP", *_PROFILE_VARIABLES), scratch) | inherited


def _our_window_station() -> str:
    station = detach(win32service.GetProcessWindowStation())
    return str(win32service.GetUserObjectInformation(station, win32service.UOI_NAME))  # type: ignore[func-returns-value]


def _allow_window_station(name: str, sids: Collection[str]) -> None:
    """Let these SIDs use the window station.

    It is opened afresh: the process's own handle may be an inherited one, with fewer rights.
    """
    access = win32con.READ_CONTROL | win32con.WRITE_DAC | win32con.WRITE_OWNER
    station: Any = win32service.OpenWindowStation(name, False, access)
    rights = dict.fromkeys(sids, _WINSTA_ALL_ACCESS | win32con.READ_CONTROL)
    security.add_rights(int(station), rights, low=True)
