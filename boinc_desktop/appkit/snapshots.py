"""Records a task's files before a program starts, and restores them before it starts again.

A snapshot lists the slot's files, and the outputs that its links lead to, with a digest of each.
It seldom needs a copy, which would count against the job's disk bound: a file that has only grown
is cut back, and an input is found again, by its content, in the project's directory.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import math
import os
import re
import stat
import time
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from .client import log
from .slot import InitData, resolve, write_atomically
from .trees import kind_of, open_to_owner, remove, set_mode, size_of

FOLDER = ".appkit_restart"

# Clients, and appkit itself, make and change these while a task runs.
_BOINC_FILES = re.compile(
    r"init_data\.xml|stderr\.txt|trickle_up\.xml|trickle_down_.*|\.trickle_taken|\.outputs"
    r"|boinc_(lockfile|mmap_file|finish_called|temporary_exit|setup_complete|task_state\.xml)"
    r"|boinc_uf[rs]_.*|\.boinc_draft.*|graphics_status\.(xml|new)"
    r"|wrapper_(checkpoint\.txt(\.new)?|initial_files)|" + re.escape(FOLDER)
)
_EXCLUDED = "spared_"  # begins the name of a file that marks another as excluded
_SHARE_FOR_COPIES = 1 / 16  # of what the disk bound leaves
_CROWDED = 0.75  # of the disk bound
_CHUNK_BYTES = 1 << 18
_COARSEST_FILE_TIME = 2.0  # FAT's, in seconds


class CannotRestore(Exception):
    """A file has changed, and what it held is nowhere to be found."""


class Entry(NamedTuple):
    kind: str  # file, directory, symlink, link (BOINC's link file), other, absent or unreadable
    mode: int = 0
    size: int = 0
    modified: int = 0  # in nanoseconds
    content: str = ""  # a file's digest, or what a link holds


class Snapshot(NamedTuple):
    files: dict[str, Entry]  # by their paths in the slot, parents first
    outputs: dict[str, Entry]  # by the names of the links that lead to them


class Snapshots:
    """The snapshots of one slot: the job's, and its latest step's.

    A restore that is cut short can be repeated.
    """

    def __init__(
        self, slot: Path, init_data: InitData, poll_client: Callable[[], None], most_copied: int
    ) -> None:
        """`poll_client` is called often, so that the client is answered during long work."""
        self._slot, self._poll_client, self._most_copied = slot, poll_client, most_copied
        self._project = init_data.text("project_dir")
        self._disk_bound = init_data.number("rsc_disk_bound") or math.inf
        self._folder = slot / FOLDER
        self._copies = self._folder / "copies"
        self._digests: dict[tuple[object, ...], str] = {}

    def begin_job(self) -> bool:
        """Record the slot as the client set it up. If that was done before, restore it instead.

        Returns whether it was restored.
        """
        (self._folder / "step").unlink(missing_ok=True)
        if first := self._load("job"):
            self._restore(first)
            return True
        files = self._scan()
        links = [name for name, entry in files.items() if entry.kind in ("link", "symlink")]
        outputs = [name for name in links if not self._target(name).exists()]
        first = Snapshot(files, dict.fromkeys(outputs, Entry("absent")))
        sizes = self._originals()
        self._keep_copies(first, lambda entry: entry.size not in sizes)
        self._save("job", first)
        return False

    def begin_step(self) -> None:
        """Record the files now, with copies of what the job has made as far as there is room."""
        first = self._load("job") or Snapshot({}, {})
        given = {entry.content for entry in first.files.values()}
        outputs = {name: self._entry(self._target(name)) for name in first.outputs}
        snapshot = Snapshot(self._scan(), outputs)
        needed = given | {entry.content for _, entry in self._entries(snapshot)}
        for copy in list(self._copies.glob("*")):
            if copy.name not in needed:
                copy.unlink()
        self._keep_copies(snapshot, lambda entry: entry.content not in given)
        self._save("step", snapshot)

    def undo_step(self) -> bool:
        """Restore what `begin_step` recorded. If that fails, return False: call `begin_job`."""
        try:
            if snapshot := self._load("step"):
                self._restore(snapshot)
        except CannotRestore as error:
            log(f"The last step cannot be undone: {error}")
            return False
        return snapshot is not None

    def exclude(self, name: str) -> None:
        """Have restores leave this name of the slot alone, and the output that it leads to."""
        write_atomically(self._folder / f"{_EXCLUDED}{name}", b"")

    def drop_copies_if_crowded(self) -> None:
        """Give up the copies before they can take the job over its disk bound."""
        if self._copies.exists() and size_of(self._slot) > _CROWDED * self._disk_bound:
            remove(self._copies)

    def _save(self, name: str, snapshot: Snapshot) -> None:
        write_atomically(self._folder / name, json.dumps(snapshot).encode())

    def _load(self, name: str) -> Snapshot | None:
        try:
            parts = json.loads((self._folder / name).read_bytes())
            return Snapshot(*({key: Entry(*row) for key, row in part.items()} for part in parts))
        except FileNotFoundError:
            return None
        except (ValueError, TypeError, AttributeError):
            raise CannotRestore(f"{FOLDER}/{name} is damaged") from None

    def _restore(self, snapshot: Snapshot) -> None:
        excluded = {
            path.name.removeprefix(_EXCLUDED) for path in self._folder.glob(f"{_EXCLUDED}*")
        }
        self._remove_new(self._slot, {*snapshot.files, *excluded})
        snapshot = Snapshot(
            *({name: part[name] for name in part if name not in excluded} for part in snapshot)
        )
        originals = self._originals()
        for path, entry in self._entries(snapshot):
            self._poll_client()
            if entry.kind == "file":
                self._restore_file(path, entry, originals)
            elif entry.kind == "directory":
                if kind_of(path) != "directory":
                    remove(path)
                    path.mkdir()
            elif entry.kind == "link":
                if not _is_link_file(self._slot, path):  # a client may point it elsewhere
                    remove(path)
                    path.write_bytes(entry.content.encode("latin-1"))
            elif entry.kind == "symlink":
                if not path.is_symlink() or os.readlink(path) != entry.content:
                    remove(path)
                    path.symlink_to(entry.content)
            elif entry.kind == "absent":
                remove(path)
            elif kind_of(path) != entry.kind:
                raise CannotRestore(f"{path.name} cannot be made again")
        for name, entry in reversed(snapshot.files.items()):
            if entry.kind == "directory":
                set_mode(self._slot / name, entry.mode)

    def _entries(self, snapshot: Snapshot) -> Iterator[tuple[Path, Entry]]:
        """Each entry with its path. Outputs come last, so that their links are restored first."""
        for name, entry in snapshot.files.items():
            yield self._slot / name, entry
        for name, entry in snapshot.outputs.items():
            if (target := self._target(name)) != self._slot / name:
                yield target, entry

    def _target(self, name: str) -> Path:
        path = resolve(self._slot, name)
        return Path(os.path.realpath(path)) if path.is_symlink() else path

    def _children(self, directory: Path) -> list[Path]:
        names = sorted(os.listdir(directory))
        if directory == self._slot:
            names = [name for name in names if not _BOINC_FILES.fullmatch(name)]
        return [directory / name for name in names]

    def _scan(self) -> dict[str, Entry]:
        files, paths = {}, self._children(self._slot)
        for path in paths:
            self._poll_client()
            entry = self._entry(path)
            try:
                paths += self._children(path) if entry.kind == "directory" else ()
            except OSError:
                entry = Entry("unreadable")
            files[path.relative_to(self._slot).as_posix()] = entry
        return files

    def _entry(self, path: Path) -> Entry:
        try:
            found, kind = path.lstat(), kind_of(path)
            mode = stat.S_IMODE(found.st_mode)
            if kind == "symlink":
                return Entry(kind, content=os.readlink(path))
            if kind != "file":
                return Entry(kind, mode)
            if found.st_size <= _CHUNK_BYTES and _is_link_file(self._slot, path):
                return Entry("link", content=path.read_bytes().decode("latin-1"))
            return Entry(kind, mode, found.st_size, found.st_mtime_ns, self._digest(path, found))
        except FileNotFoundError:  # a daemon may be at work
            return Entry("absent")
        except PermissionError:
            return Entry("unreadable")

    def _digest(self, path: Path, found: os.stat_result) -> str:
        """A whole file's digest. It is not read again if it cannot have changed."""
        key = (path, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)
        if key in self._digests:
            return self._digests[key]
        settled = time.time() - max(found.st_mtime, found.st_ctime) > _COARSEST_FILE_TIME
        digest = self._hash(path, found.st_size)
        if settled:
            self._digests[key] = digest
        return digest

    def _hash(self, path: Path, size: int, copy: IO[bytes] | None = None) -> str:
        """The digest of the file's first `size` bytes, which are also written to `copy`."""
        digest = hashlib.sha256()
        with path.open("rb") as file:
            while chunk := file.read(min(size, _CHUNK_BYTES)):
                size -= len(chunk)
                digest.update(chunk)
                if copy:
                    copy.write(chunk)
                self._poll_client()
        return digest.hexdigest()

    def _keep_copies(self, snapshot: Snapshot, want: Callable[[Entry], bool]) -> None:
        """Copy the wanted files, smallest first, as far as there is room.

        A copy is checked before use, so a bad or missing one does no harm.
        """
        share = (self._disk_bound - size_of(self._slot)) * _SHARE_FOR_COPIES
        room = min(self._most_copied, share) - size_of(self._copies)
        for path, entry in sorted(self._entries(snapshot), key=lambda place: place[1].size):
            if not entry.size or not want(entry) or (self._copies / entry.content).exists():
                continue
            if (room := room - entry.size) < 0:
                return
            try:
                self._copies.mkdir(parents=True, exist_ok=True)
                with (self._copies / entry.content).open("wb") as copy:
                    self._hash(path, entry.size, copy)
            except OSError:
                remove(self._copies / entry.content)

    def _originals(self) -> dict[int, list[Path]]:
        """The files in the project's directory, by size."""
        found: dict[int, list[Path]] = {}
        with contextlib.suppress(OSError):
            for path in Path(self._project).iterdir() if self._project else ():
                with contextlib.suppress(OSError):
                    if path.is_file():
                        found.setdefault(path.stat().st_size, []).append(path)
        return found

    def _remove_new(self, directory: Path, files: Collection[str]) -> None:
        for path in self._children(directory):
            self._poll_client()
            if path.relative_to(self._slot).as_posix() not in files:
                remove(path)
            elif kind_of(path) == "directory":
                open_to_owner(path)
                self._remove_new(path, files)

    def _begins_with(self, path: Path, entry: Entry) -> bool:
        try:
            return kind_of(path) == "file" and self._hash(path, entry.size) == entry.content
        except OSError:
            return False

    def _restore_file(self, path: Path, entry: Entry, originals: dict[int, list[Path]]) -> None:
        if not self._begins_with(path, entry):
            self._replace(path, entry, originals)
        elif path.stat().st_size > entry.size:
            open_to_owner(path)
            os.truncate(path, entry.size)
        set_mode(path, entry.mode)
        with contextlib.suppress(PermissionError):  # only its owner may
            os.utime(path, ns=(entry.modified, entry.modified))

    def _replace(self, path: Path, entry: Entry, originals: dict[int, list[Path]]) -> None:
        source = None
        if entry.size:
            sources = [self._copies / entry.content, *originals.get(entry.size, ())]
            source = next((one for one in sources if self._holds(one, entry)), None)
            if source is None:
                raise CannotRestore(f"{path.name} has changed, and there is no copy of it")
        remove(path)
        with path.open("xb") as file:
            if source and self._hash(source, entry.size, file) != entry.content:
                raise CannotRestore(f"{source.name} changed while it was copied")

    def _holds(self, path: Path, entry: Entry) -> bool:
        try:
            return self._digest(path, path.stat()) == entry.content
        except OSError:
            return False


def _is_link_file(slot: Path, path: Path) -> bool:
    try:
        return resolve(slot, str(path)) != path
    except PermissionError:
        return False
