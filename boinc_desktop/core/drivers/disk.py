"""Account files and project directories, squaring them with the state, and watching the disk."""

import asyncio
import contextlib
import os
import secrets
import stat
from collections.abc import Callable, Iterator
from pathlib import Path

from ...engine.machine import Changes
from ...engine.messages.life import Logged, Started
from ...engine.messages.projects import EraseProject, WriteAccount
from ...engine.messages.storage import DiskFailed, DiskMended
from ...engine.messages.transfers import DeleteFile
from ...model.files import File
from ...model.keys import Key, ProjectId
from ...model.tasks import Task
from ...protocol.apps import InitData
from ...protocol.codec import emit, parse
from ...protocol.codes import Priority
from ...protocol.markup import ProtocolError
from ...runtime import storage, trees
from ...runtime.files import DRAFT, write_atomically
from ...runtime.projects import remove_stand_ins
from ...runtime.slots import Slot
from ...runtime.system import disk
from ..context import Context, Driver

LOOK_EVERY = 3.0  # while the disk is at fault
MAX_INIT_DATA_BYTES = 1 << 20

_ERASED = ".erased-"


class DiskDriver(Driver):
    """Names change before a handler returns, so nothing here races a later download."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.loop.route(WriteAccount, self._write_account)
        self.loop.route(EraseProject, self._erase_project)
        self.loop.route(DeleteFile, self._delete_file)
        self._suspect = asyncio.Event()

    async def start(self) -> None:
        self.loop.listen(self._on_change)
        self.spawn(self._watch())

    def _on_change(self, changes: Changes) -> None:
        """Whatever went wrong, the disk may be the cause."""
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
            if error := await asyncio.to_thread(storage.fault, self.layout, projects):
                self.loop.post(DiskFailed(error.filename, error.strerror or ""))
                await asyncio.sleep(LOOK_EVERY)
            elif failed:
                self.loop.post(DiskMended())
            failed = error is not None

    def _write_account(self, effect: WriteAccount) -> None:
        with self._complaining("save the account", effect.project):
            self.layout.project(effect.project).mkdir(parents=True, exist_ok=True)
            content = emit(effect.account).encode()
            write_atomically(self.layout.account(effect.project), content, 0o600)

    def _erase_project(self, effect: EraseProject) -> None:
        with self._complaining("delete the account"):
            self.layout.account(effect.project).unlink(missing_ok=True)
        for place in self._places(Key(effect.project, "any")):
            self._discard(place.parent)

    def _delete_file(self, effect: DeleteFile) -> None:
        for path in self._places(effect.key):
            self._discard(path)

    def _places(self, key: Key) -> tuple[Path, ...]:
        return self.layout.file(key), self.layout.incoming(key), self.layout.outgoing(key)

    def _discard(self, path: Path) -> None:
        with self._complaining("delete a file"), contextlib.suppress(FileNotFoundError):
            if not stat.S_ISDIR(path.lstat().st_mode):
                if not disk.is_another(path):
                    trees.remove(path)
                return
            aside = path.rename(path.with_name(_ERASED + secrets.token_hex(8)))
            self.spawn(asyncio.to_thread(self._remove, aside))

    def _remove(self, path: Path) -> None:
        with self._complaining("delete a file"):
            trees.remove(path)

    @contextlib.contextmanager
    def _complaining(self, what: str, project: ProjectId = "") -> Iterator[None]:
        try:
            yield
        except OSError as error:
            text = f"Could not {what}: {error}"
            self.loop.post_from_thread(Logged(text, project, Priority.ERROR))

    async def reconcile(self) -> Started:
        """Clear away what no row accounts for, and report what rows promise but the disk lacks."""
        state = self.context.state
        files = {file.key: file for file in state.files}
        slots = {task.slot: task for task in state.tasks if task.slot is not None}
        return await asyncio.to_thread(self._reconcile, files, slots)

    def _reconcile(self, files: dict[Key, File], slots: dict[int, Task]) -> Started:
        layout, sample = self.layout, Key("any", "any")
        for path in (*_entries(layout.slot(0).parent), *_entries(layout.scratch(0).parent)):
            if path.name.isdecimal() and int(path.name) not in slots:
                self._remove(path)
        for path in _entries(layout.project("any").parent):
            if path.name.startswith(_ERASED):
                self._remove(path)
            else:
                remove_stand_ins(path)
                for draft in _entries(path):  # of a copy that a crash cut short
                    if draft.name.startswith(DRAFT) and Key(path.name, draft.name) not in files:
                        self._remove(draft)
        self._sweep(layout.incoming(sample), lambda key: key in files and not files[key].content)
        self._sweep(layout.outgoing(sample), lambda key: key in files and files[key].output)
        statuses = ((slot, Slot(layout, slot).finish_status()) for slot in sorted(slots))
        return Started(
            finished_slots=tuple((slot, status) for slot, status in statuses if status is not None),
            missing_files=tuple(key for key, file in files.items() if self._lacks(file)),
            staged_tasks=tuple(
                task.key for n, task in slots.items() if not task.started and self._holds(n, task)
            ),
        )

    def _holds(self, slot: int, task: Task) -> bool:
        """Whether the slot was made ready for this task, and not for the one before it."""
        try:
            text = Slot(self.layout, slot).read("init_data.xml", MAX_INIT_DATA_BYTES)
            data = parse(InitData, text or b"")
        except ProtocolError:
            return False
        return data.result_name == task.key.name and data.project_dir.endswith(task.project)

    def _sweep(self, sample: Path, wanted: Callable[[Key], bool]) -> None:
        for project in _entries(sample.parents[1]):
            if project.name.startswith(_ERASED):
                self._remove(project)
            for path in _entries(project):
                if not wanted(Key(project.name, path.name)):
                    self._remove(path)

    def _lacks(self, file: File) -> bool:
        if file.content is None or (file.output and file.uploaded):
            return False
        path = self.layout.outgoing(file.key) if file.output else self.layout.file(file.key)
        try:
            found = path.lstat()
        except OSError as error:  # one that is only out of reach must not be given up
            return isinstance(error, FileNotFoundError | NotADirectoryError)
        return not stat.S_ISREG(found.st_mode) or found.st_size != file.content.size


def _entries(directory: Path) -> list[Path]:
    try:
        return [directory / name for name in os.listdir(directory)]
    except OSError:
        return []
