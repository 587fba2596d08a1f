"""The runner, which on Windows is part of the core: a token is enough to be another user.

As a program, it is what the installer calls to create and remove the accounts for apps.
"""

import asyncio
import contextlib
import errno
import sys
import weakref
from collections.abc import Sequence
from pathlib import Path

from ...model.launch import Level
from .. import runner_protocol
from ..layout import Layout
from . import accounts, probe, security
from .calls import Dword, raw
from .sandbox import Desktop, Site
from .supervisor_thread import SupervisorThread

_NO_ERROR_DIALOGS = 0x8003  # apps inherit it, so one that lacks a library fails instead of waiting


class ThreadRunner:
    """Any level but NONE asks for the strongest that Windows has."""

    def __init__(self, layout: Layout, levels: Sequence[Level]) -> None:
        self._layout = layout
        self._confine = any(level is not Level.NONE for level in levels)
        self._site = Site(layout, None, None)
        self._hello: runner_protocol.Hello | None = None
        self._starting = asyncio.Lock()
        self._held = contextlib.ExitStack()
        self._supervisors: weakref.WeakSet[SupervisorThread] = weakref.WeakSet()

    async def ready(self) -> runner_protocol.Hello:
        async with self._starting:
            if self._hello is None:
                self._hello = await asyncio.to_thread(self._settle)
            return self._hello

    async def connect(self) -> SupervisorThread:
        await self.ready()
        try:
            self._supervisors.add(supervisor := SupervisorThread(self._site))
        except RuntimeError as error:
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

    def _settle(self) -> runner_protocol.Hello:
        raw("kernel32.SetErrorMode", Dword, _NO_ERROR_DIALOGS)
        finding, remark = None, ""
        try:
            if dedicated := accounts.load(self._layout.root):
                finding = self._try(dedicated)
                if not finding.started:
                    raise OSError(errno.EIO, finding.obstacle)
        except OSError as error:
            finding, remark = None, f" The accounts for tasks cannot be used ({error.strerror})."
        finding = finding or self._try(None)
        separate = self._site.accounts is not None
        detail = finding.detail(separate) + remark
        return runner_protocol.Hello(finding.level.value, detail, int(separate), 0, self._site.root)

    def _try(self, dedicated: accounts.Accounts | None) -> probe.Finding:
        self._site = Site(self._layout, None, None)
        try:
            desktop = Desktop([security.our_user(), *(dedicated.sids if dedicated else ())])
        except OSError as error:
            return probe.Finding(Level.NONE, f"no desktop: {error.strerror}", started=False)
        self._held.callback(desktop.close)
        self._site = Site(self._layout, dedicated, desktop.name)
        if not self._confine:
            return probe.Finding(Level.NONE)
        if not (finding := probe.confirm(self._site)).started:
            # A program dies as it starts if its restricted token may not make a console.
            self._site = self._site._replace(console=False)
            finding = probe.confirm(self._site)
        return finding


def main(arguments: Sequence[str]) -> str | None:
    try:
        match arguments:
            case ["create-accounts", root, service]:
                accounts.create(Path(root), service)
            case ["remove-accounts"]:
                accounts.remove()
            case _:
                return "Give create-accounts DATA_DIRECTORY SERVICE, or remove-accounts."
    except OSError as error:
        about = f"{error.filename}: " if error.filename else ""
        return f"Could not {arguments[0].replace('-', ' the ')} for tasks: {about}{error.strerror}."
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
