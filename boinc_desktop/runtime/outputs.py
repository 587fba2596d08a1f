"""Sealing: taking a task's outputs out of its app's reach, for upload.

An output is moved to `outgoing/` if its app is gone, and otherwise copied. One that must be packed
or lies on another disk is copied too. A copy may take half of the free space. With less room:

- an output in the project's directory stays there;
- one in the slot of a finished task moves to `slots/.outgoing/`, since the slot will be cleared;
- one of a running task stays where it is, and a note in `outgoing/` says where that is.

Only a file in `outgoing/` is packed already; any other is packed as it is read. An app may still
reach some of these files, so an upload checks what it reads against the recorded digest.

An output that goes up while its task runs is then deleted, as a task may upload parts for days.
"""

import contextlib
import errno
import gzip
import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Struct

from ..model.files import Content, FileFault
from ..model.keys import Key, ProjectId
from ..model.launch import OutputFile, Sealed
from ..protocol.codes import Error
from . import files, trees
from .layout import Layout
from .slots import Slot
from .system import disk

NOTE = "%note"  # ends the name of an output's note. No name from a project contains "%".

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
# These say nothing against the output, so sealing is worth trying again.
_TRANSIENT_ERRORS: tuple[int, ...] = (
    *_NO_ROOM,
    errno.EMFILE,
    errno.ENFILE,
    errno.ENOMEM,
    errno.EROFS,
)
_TRANSIENT_ERRORS += (errno.EBUSY,)  # another program has it open


class _Note(Struct, frozen=True):
    """Says where a running task's output lies, if it is uploaded from where the app wrote it."""

    content: Content
    slot: int
    slot_name: str  # empty if it lies in the project's directory


class _Location(Struct, frozen=True):
    """A file below a directory of the core's. No link in `name` is followed."""

    top: Path
    name: str

    @classmethod
    def of(cls, path: Path) -> "_Location":
        return cls(Path(os.path.realpath(path.parent)), path.name)

    @contextlib.contextmanager
    def _open_parent(self) -> Iterator[tuple[str, int]]:
        """Gives the last part of the name, and a descriptor of the directory that holds it."""
        *steps, leaf = (part for part in self.name.split("/") if part not in ("", "."))
        with contextlib.ExitStack() as held:
            held.callback(disk.close_directory, directory := disk.open_directory(self.top))
            for step in steps:
                directory = disk.open_directory(step, directory)
                held.callback(disk.close_directory, directory)
            yield leaf, directory

    def open(self) -> BinaryIO:
        with self._open_parent() as (leaf, directory):
            return disk.open_regular(leaf, directory)

    def sync(self) -> None:
        with self._open_parent() as (leaf, directory):
            disk.sync_file(leaf, directory)

    def move(self, target: Path) -> bool:
        """Sync the file and rename it. False if it cannot be renamed, as to another disk."""
        self.sync()
        with self._open_parent() as (leaf, directory):
            try:
                disk.replace(leaf, target, directory)
            except OSError:
                return False
        return True


def kept_in_slot(name: str) -> str:
    """Where an output's link leads in a slot that release 0.1.0 set up without namespaces."""
    return f".outputs/{name}"


def places(layout: Layout, key: Key) -> tuple[Path, Path, Path]:
    """What sealing may make: the file in `outgoing/`, that in `slots/.outgoing/`, and the note.

    Each path ends in FOLDER/PROJECT/NAME.
    """
    beside_slots = layout.slot(0).with_name(".outgoing") / key.project / key.name
    note = layout.outgoing(Key(key.project, key.name + NOTE))
    return layout.outgoing(key), disk.exact_path(beside_slots), note


def sealed_path(layout: Layout, key: Key) -> Path:
    """Where the bytes to upload lie. Those of a `gzip_when_done` output may not be packed yet."""
    if moved := _moved_to(layout, key):
        return moved
    note = _read_note(layout, key)
    return layout.slot(note.slot) / note.slot_name if note and note.slot_name else layout.file(key)


def read_sealed(layout: Layout, key: Key, packed: bool) -> Iterator[bytes]:
    """The bytes to upload, unchecked. `packed` says that the project wants them gzipped."""
    try:
        file, path = _open_sealed(layout, key)
    except FileNotFoundError:  # its task may have just ended, which moves it
        file, path = _open_sealed(layout, key)
    with file:
        yield from _blocks(file, packed and path != layout.outgoing(key))


def delete_sealed(layout: Layout, key: Key) -> None:
    """Remove a sealed output, but leave any copy in the project's directory."""
    for path in places(layout, key):
        trees.remove(path)


def delete_uploaded(layout: Layout, key: Key, slot: Slot) -> None:
    """Remove a running task's uploaded output, and its sealed copy, as `client/cs_files.cpp` does.

    A <copy_file/> output stays in the slot, where the stock client never touches it. Whatever the
    app writes under the name afterwards stays too, since a second call finds nothing sealed.
    """
    if not any(map(os.path.lexists, places(layout, key))):
        return
    slot.discard(kept_in_slot(key.name))
    with contextlib.suppress(OSError):  # Windows keeps a file that is open; it goes with its task
        if not disk.has_other_case(path := layout.file(key)):
            path.unlink()
    with contextlib.suppress(OSError):
        delete_sealed(layout, key)


def discard(layout: Layout, key: Key) -> None:
    """Remove every trace of an earlier attempt's output outside its slot, or raise OSError."""
    for path in (*places(layout, key), layout.file(key)):
        if os.path.lexists(path) and not disk.has_other_case(path):
            trees.remove(path)
            disk.sync_directory(path.parent)  # or a power cut could bring it back


def seal(layout: Layout, project: ProjectId, slot: Slot, output: OutputFile, final: bool) -> Sealed:
    """Seal one output, and return its checksums or what is wrong with it.

    `final` says that its app has ended. A second call gives the same answer. Raises OSError for a
    transient fault, such as a full disk.
    """
    key = Key(project, output.name)
    try:
        if not _moved_to(layout, key):
            source, size = _find_source(layout, key, slot, output)
            if 0 < output.max_bytes < size:
                why = f"it has {size} bytes, and the limit is {output.max_bytes:.0f}"
                return Sealed(output.name, fault=FileFault(Error.TOO_BIG, why))
            if not _move_or_copy(source, layout.outgoing(key), output.gzip, movable=final):
                in_slot = source.top == slot.path
                if not final:
                    note = _Note(_digest(source, output.gzip), slot.number, source.name * in_slot)
                    files.write_atomically(places(layout, key)[2], msgspec.json.encode(note))
                    return Sealed(output.name, note.content)
                _keep_without_copy(layout, key, source, in_slot)
        return Sealed(output.name, _finish_sealing(layout, key, output, final))
    except FileNotFoundError:
        if earlier := _read_note(layout, key):  # an app may delete what it has had uploaded
            return Sealed(output.name, earlier.content)
        fault = FileFault(Error.MISSING, "the app did not write it")
        return Sealed(output.name, fault=None if output.optional else fault)
    except OSError as error:
        if error.errno in _TRANSIENT_ERRORS or files.fault(layout, [project]):
            raise
        not_a_file = error.errno in (errno.ELOOP, errno.EINVAL, errno.ENOTDIR, errno.ENXIO)
        why = "it is not a plain file" if not_a_file else f"it cannot be read: {error.strerror}"
        return Sealed(output.name, fault=FileFault(Error.FILE_ACCESS, why))


def _moved_to(layout: Layout, key: Key) -> Path | None:
    """Where the output lies, if it has been moved or copied out of its app's reach."""
    for path in places(layout, key)[:2]:
        try:
            path.lstat()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            pass  # one that cannot be read for now must not count as lost
        return path
    return None


def _read_note(layout: Layout, key: Key) -> _Note | None:
    try:
        return msgspec.json.decode(places(layout, key)[2].read_bytes(), type=_Note)
    except (OSError, msgspec.DecodeError):
        return None


def _open_sealed(layout: Layout, key: Key) -> tuple[BinaryIO, Path]:
    path, note = sealed_path(layout, key), _read_note(layout, key)
    if note and path.is_relative_to(slot := layout.slot(note.slot)):
        return _Location(slot, note.slot_name).open(), path
    return files.open_regular(path), path


def _find_source(layout: Layout, key: Key, slot: Slot, output: OutputFile) -> tuple[_Location, int]:
    """Where the app wrote the output, and its size."""
    in_slot = _Location(slot.path, output.slot_name if output.copy else kept_in_slot(output.name))
    with contextlib.suppress(FileNotFoundError), in_slot.open() as file:
        return in_slot, _size(file)
    with (in_project := _Location.of(layout.file(key))).open() as file:
        return in_project, _size(file)


def _move_or_copy(source: _Location, target: Path, pack: bool, movable: bool) -> bool:
    """Put the output at `target`. False if only a copy would do, and there is no room for it."""
    files.make_private_directory(target.parent)
    with source.open() as file:
        single_link = (
            os.fstat(file.fileno()).st_nlink == 1
        )  # else it could change under another name
        if movable and single_link and not pack and source.move(target):
            return True
        return _copy(file, target, pack)


def _keep_without_copy(layout: Layout, key: Key, source: _Location, in_slot: bool) -> None:
    """Move a finished output out of its slot, or else leave it in the project's directory."""
    if not in_slot:
        source.sync()
        return
    target = places(layout, key)[1]
    files.make_private_directory(target.parent)
    if not source.move(target):
        raise files.no_room()


def _finish_sealing(layout: Layout, key: Key, output: OutputFile, final: bool) -> Content:
    """Make the sealed file's name durable, and return its checksums.

    Once the app has ended, only a sticky output stays in the project's directory as well.
    """
    kept = layout.file(key)
    sealed = _moved_to(layout, key) or kept
    source, pack = _Location.of(sealed), output.gzip and sealed != layout.outgoing(key)
    disk.sync_directory(sealed.parent)
    content = _digest(source, pack)
    if not final:
        return content
    trees.remove(places(layout, key)[2])
    if sealed != kept:
        trees.remove(kept)
        if output.sticky:
            kept.parent.mkdir(parents=True, exist_ok=True)
            with source.open() as file:
                copied = _copy(file, kept, pack)
            if not (copied or output.gzip) and source.move(kept):
                disk.sync_directory(kept.parent)
    if output.sticky:
        # Only root can take a file from the apps' user.
        with contextlib.suppress(PermissionError, FileNotFoundError):
            if kept.lstat().st_nlink == 1:
                files.adopt(layout, key, executable=False)
    return content


def _copy(source: BinaryIO, target: Path, pack: bool) -> bool:
    """Copy a file. False if there is no room; others write too, so each block checks that."""
    size = _size(source)
    if pack and not files.room_for_copy(target.parent, size):
        size = sum(map(len, _blocks(source, pack)))
    if not files.room_for_copy(target.parent, size):
        return False
    try:
        with files.replacing(target, files.mode_of(executable=False)) as file:
            for block in _blocks(source, pack):
                if not files.room_for_copy(target.parent, size - file.tell()):
                    raise files.no_room()
                file.write(block)
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        return False
    return True


def _digest(source: _Location, pack: bool) -> Content:
    with source.open() as file:
        return files.digest_blocks(_blocks(file, pack))


def _size(file: BinaryIO) -> int:
    return os.fstat(file.fileno()).st_size


def _blocks(file: BinaryIO, pack: bool) -> Iterator[bytes]:
    """Read a file up to its present size, because an app that still runs may keep it growing."""
    file.seek(0)
    size = _size(file)
    blocks = (file.read(min(files.BLOCK, size - start)) for start in range(0, size, files.BLOCK))
    return _packed(blocks) if pack else blocks


def _packed(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Compress with gzip. The same blocks always give the same bytes."""
    buffer = io.BytesIO()
    with gzip.GzipFile("", "wb", 6, buffer, mtime=0) as packer:
        for block in blocks:
            packer.write(block)
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()
