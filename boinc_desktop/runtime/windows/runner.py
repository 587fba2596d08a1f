"""The runner, which on Windows is part of the core, since a token is enough to be another user.

Before the first task it finds the strongest confinement that holds: the accounts of a service
install, else a restricted token of the core's own user, else none.
"""

import asyncio
import contextlib
import errno
import weakref
from collections.abc import Sequence

import win32api
import win32con

from ...model.launch import Level
from ...protocol import templates
from ...protocol.wording import os_error_text, sentences, wording_of
from .. import runner_protocol
from ..layout import Layout
from . import accounts, directories, files, probe
from .sandbox import HiddenDesktop, SandboxConfig
from .supervisor_thread import SupervisorThread

# Apps inherit the error mode, so one that lacks a library fails instead of showing a dialog.
_NO_ERROR_DIALOGS = (
    win32con.SEM_FAILCRITICALERRORS
    | win32con.SEM_NOGPFAULTERRORBOX
    | win32con.SEM_NOOPENFILEERRORBOX
)


class ThreadRunner:
    """A `Runner`. Any level but NONE asks for the strongest that Windows has."""

    def __init__(self, layout: Layout, levels: Sequence[Level]) -> None:
        self._layout = layout
        self._confine = any(level is not Level.NONE for level in levels)
        self._config = SandboxConfig(layout, None, None)
        self._hello: runner_protocol.Hello | None = None
        self._starting = asyncio.Lock()
        self._held = contextlib.ExitStack()
        self._supervisors: weakref.WeakSet[SupervisorThread] = weakref.WeakSet()

    async def ready(self) -> runner_protocol.Hello:
        async with self._starting:
            if self._hello is None:
                self._hello = await asyncio.to_thread(self._choose_level)
            return self._hello

    async def connect(self) -> SupervisorThread:
        await self.ready()
        try:
            self._supervisors.add(supervisor := SupervisorThread(self._config))
        except RuntimeError as error:  # no thread can be started
            raise OSError(errno.EAGAIN, str(error)) from error
        return supervisor

    async def close(self) -> None:
        supervisors = list(self._supervisors)
        for supervisor in supervisors:
            supervisor.hang_up()
        for supervisor in supervisors:
            await asyncio.to_thread(supervisor.thread.join)
        self._hello = None
        self._held.close()

    def _choose_level(self) -> runner_protocol.Hello:
        win32api.SetErrorMode(_NO_ERROR_DIALOGS)  # type: ignore[no-untyped-call]
        result, remark = None, ""
        try:
            if app_accounts := accounts.load(self._layout.root):
                result = self._configure(app_accounts)
                if not result.started:
                    raise OSError(errno.EIO, result.reason)
                for online in (False, True):
                    token = self._held.enter_context(app_accounts.log_on(online))
                    self._held.enter_context(files.opening_also_as(token))
        except OSError as error:
            result, remark = None, templates.TASK_ACCOUNTS_UNUSABLE(cause=os_error_text(error))
        result = result or self._configure(None)
        separate = self._config.accounts is not None
        detail = sentences(result.detail(separate), remark)
        return runner_protocol.Hello(
            result.level.value, detail, int(separate), 0, self._config.root, wording_of(detail)
        )

    def _configure(self, app_accounts: accounts.Accounts | None) -> probe.ProbeResult:
        """Set up to run apps under these accounts, or our own, and probe what then holds."""
        self._config = SandboxConfig(self._layout, None, None)
        users = self._config._replace(accounts=app_accounts).users
        if app_accounts:
            directories.close_unordered(self._layout, users, app_accounts.sids[0])
        try:
            desktop = HiddenDesktop(users)
        except OSError as error:
            return probe.ProbeResult(Level.NONE, f"no desktop: {error.strerror}", started=False)
        self._held.callback(desktop.close)
        self._config = SandboxConfig(self._layout, app_accounts, desktop.name)
        if not self._confine:
            return probe.ProbeResult(Level.NONE)
        if not (result := probe.run(self._config)).started:
            # A program dies as it starts if its restricted token may not make a console.
            self._config = self._config._replace(console=False)
            result = probe.run(self._config)
        return result
