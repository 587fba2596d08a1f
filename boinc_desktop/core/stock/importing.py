"""Imports a stock data directory into ours by copying it, or in place if they are the same.

An original that is copied is only read. Apps have written to its slots and project directories, so
the copy follows no link that they left.
"""

from __future__ import annotations

import contextlib
import itertools
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import SystemRandom

from msgspec import Struct
from msgspec.structs import replace

from ...engine.engine import Engine
from ...engine.messages.host import HostProbed
from ...engine.messages.stock_import import ImportedSlot, ImportStock
from ...engine.state import State
from ...host import host_info, lock, stock_client
from ...host.catalogue import catalogue, listed_at
from ...model.config import CC_CONFIG, LOCAL_PREFS, WEB_PREFS
from ...model.host import Host
from ...model.keys import Key, ProjectId
from ...model.launch import Level
from ...model.needs import in_words, unsupported_on
from ...model.projects import Takeover
from ...policy.grants import declared_needs, offer, withheld
from ...protocol import templates
from ...protocol.password_file import PASSWORD_FILE
from ...protocol.urls import project_id
from ...runtime import manifests
from ...runtime.files import open_regular, sync_directory, write_atomically
from ...runtime.layout import Layout
from ..rpc.access import HOSTS_FILE
from ..store import STORE_FILE, Store, StoreError
from . import survey
from .reader import StockError, read_accounts, read_bytes, read_state, refuse_faulty, state_files

_SETTINGS = (CC_CONFIG, WEB_PREFS, LOCAL_PREFS, HOSTS_FILE, PASSWORD_FILE)
_MARGIN_BYTES = 50 << 20
_NOT_COPIED = frozenset({"boinc_mmap_file", "boinc_lockfile"})  # of a process that has ended
_JUNCTION = 0xA0000003  # IO_REPARSE_TAG_MOUNT_POINT

# Is given the copied directories and the new state, before that is stored.
Finish = Callable[[Iterable[Path], State], None]


class Imported(Struct, frozen=True):
    name: str
    hostid: int
    tasks: int
    in_progress: int


class ImportReport(Struct, frozen=True):
    projects: tuple[Imported, ...]
    remarks: tuple[str, ...]


def check_source(source: Path, root: Path) -> None:
    """Raise `StockError` for any obstacle that can be seen before anything is touched."""
    source, root = source.resolve(), root.resolve()
    if source in root.parents or root in source.parents:
        raise StockError(f"Neither of {source} and {root} may be inside the other")
    if why := stock_client.why_not_importable(source):
        raise StockError(why)
    if not state_files(source) and not any(source.glob("account_*.xml")):
        raise StockError(f"{source} is not a BOINC data directory: it has no client_state.xml")


def import_directory(source: Path, root: Path, finish: Finish = lambda *_: None) -> ImportReport:
    """Import `source` into `root`.

    Raises `lock.LockError` if a core is using `root`, and `StockError` for anything else.
    """
    source, root = source.resolve(), root.resolve()
    check_source(source, root)
    try:
        root.mkdir(mode=0o711, parents=True, exist_ok=True)
        with (
            _owned_like(root),
            lock.acquire(root),
            contextlib.closing(Store(root / STORE_FILE)) as store,
        ):
            return _Import(source, Layout(root), store, finish).run()
    except StoreError as error:
        raise StockError(str(error)) from error
    except OSError as error:
        raise StockError(f"{error.filename or root}: {error.strerror}") from error


@contextlib.contextmanager
def _owned_like(root: Path) -> Iterator[None]:
    """If root imports into another user's directory, give that user the new files at the end."""
    owner, began = root.stat(), time.time() - 1  # files are stamped by a coarser clock
    try:
        yield
    finally:
        if sys.platform != "win32" and os.geteuid() == 0 != owner.st_uid:
            _chown_new_files(root, owner.st_uid, owner.st_gid, made_since=began)


class _Import:
    def __init__(self, source: Path, layout: Layout, store: Store, finish: Finish) -> None:
        self._from = Layout(source)
        self._to = layout
        self._store = store
        self._state: State = store.load()
        self._finish = finish
        self._copies: list[Path] = []
        self._remarks: list[str] = []

    def run(self) -> ImportReport:
        source, state = self._from.root, self._state
        in_place = self._from == self._to
        if not in_place and state_files(self._to.root) and "" not in state.takeovers:
            raise StockError(f"{self._to.root} is itself a stock data directory; import it first")
        found, faults = read_accounts(source)
        refuse_faulty(source, found, faults)
        self._remarks += [f"{path.name} cannot be used: {why}." for path, why in faults.items()]
        accounts = {project_id(account.master_url): account for account in found.values()}
        new = [project for project in accounts if project not in state.projects]
        self._remarks += [
            f"{state.projects[project].name} is attached already, and stays as it is."
            for project in accounts
            if project not in new
        ]
        takeover = Takeover(
            "" if in_place else str(source), survey.fingerprint(source), time.time()
        )
        if takeover.directory in state.takeovers and (in_place or not new):
            return ImportReport((), (f"{source} has been taken over already.",))
        event = ImportStock(tuple(accounts[project] for project in new))
        with contextlib.ExitStack() as undo:
            if saved := read_state(source):
                event = survey.describe(source, saved, event.accounts, takeover)
                survey.keep_damaged(saved, self._to.root)
            if not in_place:
                event = self._copy(event, new, undo)
            self._commit(survey.take_files(self._to, event, new) if saved else event)
            undo.pop_all()
        if in_place:
            survey.set_slots_aside(self._to, keep={task.slot for task in state.tasks_by_slot})
        self._remarks += filter(None, map(self._offer_grants, new))
        return ImportReport(
            tuple(map(self._summary, new)), (*map(str, event.damage), *self._remarks)
        )

    def _copy(
        self, event: ImportStock, new: list[ProjectId], undo: contextlib.ExitStack
    ) -> ImportStock:
        trees = [(self._from.project(each), self._to.project(each)) for each in new]
        slots: dict[Key, ImportedSlot] = {}
        for key, slot in sorted(event.slots.items(), key=lambda item: item[1].task.slot):
            taken = {each.task.slot for each in slots.values()}
            numbers = itertools.chain([slot.task.slot], itertools.count())
            free = (n for n in numbers if n not in taken and n not in self._state.tasks_by_slot)
            number = next(n for n in free if not manifests.is_foreign(self._to, n))
            manifests.clear_slot(self._to, number)
            self._to.manifest(number).unlink(missing_ok=True)
            trees.append((self._from.slot(slot.task.slot), self._to.slot(number)))
            slots[key] = replace(slot, task=replace(slot.task, slot=number))
        trees = [(tree, copy) for tree, copy in trees if tree.is_dir()]
        self._check_room([tree for tree, _ in trees])
        for tree, copy in trees:
            self._set_aside(copy)
            undo.callback(shutil.rmtree, copy, ignore_errors=True)
            copy_tree(tree, copy)
            self._copies.append(copy)
        self._copy_settings(undo)
        return replace(event, slots=slots)

    def _set_aside(self, copy: Path) -> None:
        """Move whatever is at `copy` out of the way. The volunteer may have put it there."""
        if copy.is_dir() and not copy.is_symlink() and not any(copy.iterdir()):
            copy.rmdir()
        elif os.path.lexists(copy):
            names = (Path(f"{copy}.before-import-{n}") for n in itertools.count(1))
            aside = copy.rename(next(name for name in names if not os.path.lexists(name)))
            self._remarks.append(f"What was in {copy} is now in {aside}.")

    def _check_room(self, trees: list[Path]) -> None:
        """Check that the trees fit, and that a link to one leads where the stock client may read.

        Volunteers do link projects to other disks, but an app could link to anyone's files.
        """
        source, root = self._from.root, self._to.root
        for tree in trees:
            outside = source not in tree.resolve().parents
            if outside and sys.platform == "win32":  # where we cannot tell whose it is
                raise StockError(f"{tree} leads to {tree.resolve()}. Put the folder itself there.")
            if outside and tree.stat().st_uid != source.stat().st_uid:
                raise StockError(f"{tree} leads to {tree.resolve()}, which is another user's")
            if tree.resolve() in (root, *root.parents) or root in tree.resolve().parents:
                raise StockError(f"{tree} leads to {tree.resolve()}, where the copy would go")
        needed, free = sum(map(_size_of, trees)), shutil.disk_usage(root).free
        if needed + _MARGIN_BYTES > free:
            raise StockError(
                f"The copy needs {needed >> 20} MB, and {root} has {free >> 20} MB free. "
                f"Make room, or take it over in place: boinc-desktop --dir {source}"
            )

    def _copy_settings(self, undo: contextlib.ExitStack) -> None:
        for name in _SETTINGS:
            copy = self._to.root / name
            try:
                data = read_bytes(self._from.root / name)
            except FileNotFoundError:
                continue
            except OSError as error:
                self._remarks.append(f"{name} was left out: {error.strerror}.")
                continue
            if not copy.exists():
                write_atomically(copy, data, 0o600)  # some hold passwords
                undo.callback(copy.unlink)
            elif copy.read_bytes() != data:
                self._remarks.append(f"{name} was left out: you have your own already.")

    def _commit(self, event: ImportStock) -> None:
        engine = Engine(self._state, SystemRandom())
        if event.stock and self._state.host.value == Host():  # app_info.xml needs a platform
            host = Host(event.stock.globals.host_info, host_info.platforms())
            engine.handle(HostProbed(host), time.time())
        if refusal := engine.handle(event, time.time()):
            raise StockError(f"{self._from.root} cannot be taken over: {refusal}")
        self._finish(self._copies, self._state)
        changes = engine.take().changes
        self._store.commit({table: keys for table, keys in changes.items() if table.stored})

    def _offer_grants(self, key: ProjectId) -> str:
        """Say what a project's apps had under the stock client, and must now be granted."""
        project, platforms = self._state.projects[key], self._state.host.value.platforms
        listed = listed_at(catalogue().projects, project.url)
        needed = listed.needs_on(platforms) if listed else frozenset()
        for version in self._state.versions_of[key]:
            needed |= declared_needs(version, ()) & withheld(version.plan_class, Level.NAMESPACES)
        if not (needed := needed - unsupported_on(platforms[0])):
            return ""
        problem = templates.APPS_NEED_GRANTS(project=project.name, needs=in_words(needed))
        return str(offer(problem, project.url, needed))

    def _summary(self, key: ProjectId) -> Imported:
        project, tasks = self._state.projects[key], self._state.tasks_of[key]
        started = sum(task.started and task.unfinished for task in tasks)
        return Imported(project.name, project.profile.hostid, len(tasks), started)


# Copying what apps have written


def copy_tree(source: Path, target: Path) -> None:
    """Copy a directory and sync the copy.

    Links are copied as links. Pipes, devices, junctions and set-id bits are left out.
    """
    target.mkdir(parents=True)
    directories = [target]
    for path, status in _entries(source):
        copy = target / path.relative_to(source)
        if stat.S_ISDIR(status.st_mode):
            copy.mkdir()
            directories.append(copy)
        elif stat.S_ISLNK(status.st_mode):
            copy.symlink_to(os.readlink(path))
        elif stat.S_ISREG(status.st_mode):
            with open_regular(path) as original, copy.open("xb") as file:
                shutil.copyfileobj(original, file)
                file.flush()
                os.fsync(file.fileno())
            copy.chmod(status.st_mode & 0o755 | 0o600)
            os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))
    for directory in (*directories, target.parent):
        sync_directory(directory)


def _size_of(directory: Path) -> int:
    return sum(status.st_size for _, status in _entries(directory))


def _entries(directory: Path) -> Iterator[tuple[Path, os.stat_result]]:
    """Everything to copy under `directory`, parents before their children."""
    waiting = [directory]
    while waiting:
        for path in sorted(waiting.pop().iterdir()):
            if path.name not in _NOT_COPIED and not _is_junction(status := path.lstat()):
                yield path, status
                if stat.S_ISDIR(status.st_mode):
                    waiting.append(path)


def _is_junction(status: os.stat_result) -> bool:
    """Whether it is a Windows junction: a link that any app may make, which passes for a folder."""
    return getattr(status, "st_reparse_tag", 0) == _JUNCTION


def _chown_new_files(root: Path, uid: int, gid: int, made_since: float) -> None:
    """Change the owner of what the superuser has made under `root` since `made_since`."""
    if sys.platform == "win32":
        return
    for _, folders, names, descriptor in os.fwalk(root):
        for name in (*folders, *names):
            status = os.lstat(name, dir_fd=descriptor)
            new = status.st_uid == 0 and status.st_ctime >= made_since
            if new and (stat.S_ISDIR(status.st_mode) or status.st_nlink == 1):
                os.chown(name, uid, gid, dir_fd=descriptor, follow_symlinks=False)
