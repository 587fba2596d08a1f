"""Starts an app at one level of confinement: its token, directories, loopback and desktop.

A confined app's token has three synthetic SIDs among its restricting ones (see `security.py`): its
slot's, its project's, and one that all tasks share. The slot and the project's directory allow
their SIDs, and the rest of the data directory denies the shared one.

Named pipes, Cygwin's objects and private temporary folders are open only to their creator's user.
So an account of a service install is a restricting SID too. The volunteer's own user cannot be, as
that would open their files; `python_site/` makes up for it in Python apps.

BOINC's counterpart is `ACTIVE_TASK::start` in `client/app_start.cpp`.
"""

import contextlib
import os
import secrets
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import win32api
import win32con
import win32service

from ...model.launch import Level
from .. import runner_protocol
from ..layout import Layout
from . import directories, files, programs, security
from .accounts import Accounts
from .calls import detach, os_errors
from .job_object import JobObject
from .loopback import Loopback
from .spawn import Command, priority_class, spawn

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

    @property
    def users(self) -> list[str]:
        """The core's user, and the accounts.

        An administrator may have access only by a group, which an app's token lacks.
        """
        return [security.our_user(), *(self.accounts.sids if self.accounts else ())]


class Sandbox:
    """The confinement of one app. Close it once the app has ended."""

    def __init__(self, request: runner_protocol.StartApp, config: SandboxConfig) -> None:
        self._request, self._config = request, config
        self._confined = request.level != Level.NONE.value
        self.layout = config.layout.trial if request.probe else config.layout
        root = os.path.normcase(self.layout.root)
        self._slot_sid = security.synthetic_sid(root, "slot", request.slot)
        self._project_sid = security.synthetic_sid(root, "project", request.project)
        self._loopback: Loopback | None = None

    @property
    def rights(self) -> str:
        """The SDDL of an object that only this app and the core may use."""
        return security.only_for(self._slot_sid) + security.closed_to_tasks(*self._config.users)

    def new_job(self) -> JobObject:
        request = self._request
        return JobObject(priority_class(request.nice), request.freezable, request.hosted)

    def allow_directories(self) -> None:
        """Open the app's slot, scratch directory and project's directory to it."""
        request, layout, users = self._request, self.layout, self._config.users
        scratch = layout.scratch(request.slot)
        project = layout.project(request.project).resolve()  # the volunteer may have linked it
        scratch.mkdir(parents=True, exist_ok=True)
        with contextlib.suppress(OSError):  # an app may have put a file there
            layout.cache(request.project).mkdir(parents=True, exist_ok=True)
        if self._confined or self._config.accounts:
            for directory in (layout.slot(request.slot), scratch):
                directories.allow(directory, self._slot_sid, users)
            directories.allow(project, self._project_sid, users)
        if request.hosted:
            layout.app_home.mkdir(exist_ok=True)
            if self._config.accounts:
                directories.close(layout.app_home, users)
        if request.probe:
            programs.allow_ourselves_to_probes()
            return
        protected = {os.path.basename(request.argv[0]): None, **dict(request.read_only)}
        try:
            directories.protect(project, protected.items())
        except OSError:
            if self._confined:  # otherwise the drive may well have no access lists
                raise

    def start(self, job: JobObject, stderr: int) -> tuple[int, int]:
        """Start the app in `job`. Returns the process's handle and its pid."""
        command = self._command()
        with self._token() as token:
            if token and self._config.accounts and not self._online:
                with contextlib.suppress(OSError):  # most apps need none; the start-up test tells
                    self._loopback = Loopback(security.logon_sid(token) or self._slot_sid, job.pids)
            if self._confined:
                with contextlib.suppress(OSError):
                    job.restrict_ui(True)
                    return spawn(command, token, job.handle, stderr)
                job.restrict_ui(False)  # a job inside the core's own job cannot have that
            return spawn(command, token, job.handle, stderr)

    def renew(self) -> None:
        """Keep the app's loopback up to date. Call it every second while the app can run."""
        if self._loopback:
            self._loopback.renew()

    def close(self) -> None:
        if self._loopback:
            self._loopback.close()

    @property
    def _online(self) -> bool:
        return self._request.network or not self._confined

    def _command(self) -> Command:
        request, config = self._request, self._config
        layout = Layout(Path(files.ascii_name(self.layout.root)))
        as_our_user = not self._confined and not config.accounts
        pipe_rights = self.rights if self._confined and not config.accounts else ""
        return Command(
            *programs.program_and_line(request, layout),
            str(layout.slot(request.slot)),
            programs.environment(request, layout, as_our_user, pipe_rights),
            priority_class(request.nice),
            None if as_our_user else config.desktop,
            config.console or not self._confined,
            keep_stdout=bool(request.probe),
        )

    @contextlib.contextmanager
    def _token(self) -> Iterator[int | None]:
        """The app's token, or None if it runs with the core's."""
        accounts = self._config.accounts
        if not self._confined and not accounts:
            yield None
            return
        with accounts.log_on(self._online) if accounts else security.own_token() as unrestricted:
            if self._confined:
                shared = [self._project_sid, security.ANY_TASK]
                shared += [security.user_of(unrestricted)] if accounts else []
                shared += [programs.PROBE_SID] if self._request.probe else []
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
    security.add_rights(int(station), rights)
    security.label_station_low(int(station))
