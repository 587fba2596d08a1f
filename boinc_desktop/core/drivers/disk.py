"""Writes account files, deletes projects' files, and tells the engine when the disk fails."""

import asyncio
import contextlib
import secrets
import stat
from collections.abc import Callable, Iterator
from pathlib import Path

from ...engine.engine import Changes
from ...engine.messages.lifecycle import DiskFailed, DiskRecovered, Logged, Started
from ...engine.messages.projects import CleanProject, EraseProject, WriteAccount
from ...engine.messages.transfers import DeleteFile
from ...model.keys import Key, ProjectId
from ...protocol.codec import emit
from ...protocol.codes import Priority
from ...protocol.wording import os_error_text
from ...runtime import files, trees
from ...runtime.files import write_atomically
from ...runtime.project_dir import left_by_apps
from ...runtime.system import disk, users
from ..context import Context, Driver
from .reconcile import ERASED, places_of, reconcile
from .tasks import TaskDriver

RECHECK_PERIOD = 3.0  # while the disk is at fault


class DiskDriver(Driver):
    """Each path is renamed or removed as its effect is performed, so no later download races it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.loop.route(WriteAccount, self._write_account)
        self.loop.route(EraseProject, self._erase_project)
        self.loop.route(CleanProject, self._clean_project)
        self.loop.route(DeleteFile, self._delete_file)
        self._suspect = asyncio.Event()

    async def start(self) -> None:
        self.loop.listen(self._on_change)
        self.spawn(self._watch())

    def _on_change(self, changes: Changes) -> None:
        """Test the disk after any error in the event log, since it may be the cause."""
        log = self.context.state.log
        lines = map(log.get, changes.get(log, ()))
        if any(line and line.pri == Priority.ERROR for line in lines):
            self._suspect.set()

    async def _watch(self) -> None:
        failed = False
        while True:
            if not failed:
                await self._suspect.wait()
            self._suspect.clear()
            projects = list(self.context.state.projects.keys())
            if error := await asyncio.to_thread(files.fault, self.layout, projects):
                self.loop.post(DiskFailed(error.filename, os_error_text(error)))
                await asyncio.sleep(RECHECK_PERIOD)
            elif failed:
                self.loop.post(DiskRecovered())
            failed = error is not None

    def _write_account(self, effect: WriteAccount) -> None:
        with self._logging_errors("save the account", effect.project):
            self.layout.project(effect.project).mkdir(parents=True, exist_ok=True)
            content = emit(effect.account).encode()
            write_atomically(self.layout.account(effect.project), content, 0o600)

    def _erase_project(self, effect: EraseProject) -> None:
        for place in places_of(self.layout, Key(effect.project, "any")):
            self._discard(place.parent)
        self._discard(self.layout.settings_copies(effect.project))
        with self._logging_errors("delete the account"):
            self.layout.account(effect.project).unlink(missing_ok=True)

    def _clean_project(self, effect: CleanProject) -> None:
        tasks, state, project = self.context.driver(TaskDriver), self.context.state, effect.project

        async def clean(running: list[asyncio.Task[None]]) -> None:
            if running:  # they are being killed, and could write until then
                await asyncio.wait(running)
            keep = {key.name for key in state.files_of.keys(project)}
            user = tasks.app_user or users.ourselves()
            with self._logging_errors("clean up", project), contextlib.suppress(FileNotFoundError):
                for path in left_by_apps(self.layout.project(project), user, keep):
                    self._discard(path)

        self.spawn(clean(tasks.runs_of(project)))

    def _delete_file(self, effect: DeleteFile) -> None:
        for path in places_of(self.layout, effect.key):
            self._discard(path)

    def _discard(self, path: Path) -> None:
        """Delete a file now. A directory is renamed now, and deleted on a thread."""
        with self._logging_errors("delete a file"), contextlib.suppress(FileNotFoundError):
            if not stat.S_ISDIR(path.lstat().st_mode):
                if not disk.has_other_case(path):
                    trees.remove(path)
                return
            aside = path.rename(path.with_name(ERASED + secrets.token_hex(8)))
            self.spawn(asyncio.to_thread(self._try_deleting, lambda: trees.remove(aside)))

    def _try_deleting(self, delete: Callable[[], None]) -> None:
        with self._logging_errors("delete a file"):
            delete()

    @contextlib.contextmanager
    def _logging_errors(self, what: str, project: ProjectId = "") -> Iterator[None]:
        try:
            yield
        except OSError as error:
            text = f"Could not {what}: {error}"
            self.loop.post_from_thread(Logged(text, project, Priority.ERROR))

    async def reconcile(self) -> Started:
        """Bring the disk into line with the state.

        Call it before the first turn, while no row changes.
        """
        return await asyncio.to_thread(
            reconcile, self.layout, self.context.state, self._try_deleting
        )
