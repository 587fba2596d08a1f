"""Tells whether a task's slot, checkpoint and partial outputs are still the unit that it left.

Each slot has a manifest, out of the app's reach. It names the task that the slot belongs to, and
the files that must be there for that task to resume. When the app stops, all its files are listed.
While it runs, only what a crash cannot take away is: files that have lasted, unless the app is seen
to delete such files itself. A slot from the stock client has no manifest, and only its
init_data.xml says whose it is.
"""

import contextlib
import os
import re
import stat
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace as replace_fields

from ..model.keys import Key
from ..model.launch import Launch, Role
from ..protocol.xml_reader import ProtocolError, read
from . import app_messages, trees
from .files import replace
from .layout import Layout
from .outputs import kept_in_slot
from .slots import INIT_DATA_FILE, Slot

MOST_FILES = 1000  # of a slot; the newest are listed, and a checkpoint is among those
_MAX_INIT_DATA_BYTES = 1 << 20
_COARSEST_FILE_TIME = 2.0  # FAT's, in seconds; a copy of the data directory may round to it
# The core and BOINC's library make and remove these as they please.
_NOT_THE_APPS = re.compile(
    r"\.boinc_draft|\.trickle_taken|\.outputs|trickle_(up|down)|init_data\.xml|stderr\.txt"
    r"|boinc_(lockfile|mmap_file|finish_called|temporary_exit|uf[rs]_)"
)


class LeastFile(NamedTuple):
    """A file must be at least this large and this new."""

    size: int = 0
    modified: float = 0.0


class Manifest(msgspec.Struct, frozen=True):
    task: Key | None  # None for a slot that the core has emptied
    # Each is by the files' paths in the data directory.
    files: dict[str, LeastFile] = {}
    output_sizes: dict[str, int] = {}  # once the app has stopped, an output must not grow either
    inputs: dict[str, tuple[int, float]] = {}  # the size and time of each, while the app runs


def load(layout: Layout, slot: int) -> Manifest | None:
    try:
        return msgspec.json.decode(layout.manifest(slot).read_bytes(), type=Manifest)
    except (OSError, msgspec.MsgspecError):
        return None


def save(layout: Layout, slot: int, manifest: Manifest) -> None:
    """It is not synced, so that a power cut takes it back as far as the app's own files."""
    path = layout.manifest(slot)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    (draft := path.with_suffix(".new")).write_bytes(msgspec.json.encode(manifest))
    replace(draft, path)


def update(layout: Layout, slot: int, manifest: Manifest) -> None:
    """Save it if the disk allows. Otherwise none is better than one that is out of date."""
    try:
        save(layout, slot, manifest)
    except OSError:
        with contextlib.suppress(OSError):
            layout.manifest(slot).unlink()


def release_outputs(layout: Layout, slot: int) -> None:
    """The task has ended, and collecting it may move its files."""
    if (manifest := load(layout, slot)) and (manifest.files or manifest.output_sizes):
        update(layout, slot, Manifest(manifest.task))


def clear_slot(layout: Layout, number: int) -> None:
    """Empty a slot. Its manifest then says so, lest an older copy of it pass for current."""
    Slot(layout, number).clear()
    update(layout, number, Manifest(None))


def is_foreign(layout: Layout, number: int) -> bool:
    """Whether the slot or its temporary directory holds files that no BOINC task put there."""
    manifest, slot = load(layout, number), Slot(layout, number)
    if (manifest and manifest.task) or slot.has(INIT_DATA_FILE):
        return False
    return any(map(_holds_anything, (slot.path, slot.scratch)))


def _holds_anything(path: Path) -> bool:
    try:
        return path.is_symlink() or bool(os.listdir(path))
    except OSError as error:
        return not isinstance(error, FileNotFoundError)


def fault(layout: Layout, number: int, task: Key) -> str:
    """Why `task` cannot go on from what is in this slot; empty if it can."""
    manifest, slot = load(layout, number), Slot(layout, number)
    named = _named_in(slot)
    # Without a manifest, the state that gave it this slot is believed unless the slot disagrees.
    unnamed = manifest is None and not named and slot.names()
    if (named != task.name and not unnamed) or (manifest and manifest.task != task):
        return "its slot no longer holds its files"
    finished = slot.finish_status() is not None  # it may have tidied up after our last look
    for name, least in manifest.files.items() if manifest and not finished else ():
        if not _is_at_least(layout.root / name, least):
            return f"{name} is missing, or is not as the task left it"
    for name in manifest.files if manifest and finished else ():
        if name.startswith("projects/") and not _is_at_least(layout.root / name, LeastFile()):
            return f"{name} is missing"
    return _later_change(layout, manifest) if manifest else ""


def _later_change(layout: Layout, manifest: Manifest) -> str:
    """Name an output that is ahead of the checkpoint, or an input that changed under the app."""
    outputs, inputs = _entries(layout, manifest.output_sizes), _entries(layout, manifest.inputs)
    for name, found in outputs.items():
        if found.size > manifest.output_sizes[name]:
            return f"{name} is missing, or is not as the task left it"
    for name, found in inputs.items():
        if found != manifest.inputs[name]:
            return f"{name} was altered while it ran"
    return ""


def at_start(layout: Layout, launch: Launch) -> Manifest:
    """The manifest of a task whose inputs have just been checked."""
    linked = (f for f in launch.files if f.role is Role.INPUT and f.content and not f.copy)
    names = (f"projects/{launch.key.project}/{file.name}" for file in linked)
    return Manifest(launch.key, inputs=dict(_entries(layout, names)))


def _named_in(slot: Slot) -> str:
    try:
        document = read(slot.read(INIT_DATA_FILE, _MAX_INIT_DATA_BYTES) or b"")
    except ProtocolError:
        return ""
    root = document.find("app_init_data")
    return root.text_of("result_name") if root else ""


def _is_at_least(path: Path, least: LeastFile) -> bool:
    try:
        found = _entry(path)
    except OSError as error:  # one that is only out of reach is not lost
        return not isinstance(error, FileNotFoundError | NotADirectoryError)
    return found.size >= least.size and found.modified >= least.modified - _COARSEST_FILE_TIME


def _entry(path: Path) -> LeastFile:
    found = path.lstat()
    if stat.S_ISDIR(found.st_mode):
        return LeastFile(trees.size(path))
    return LeastFile(found.st_size, found.st_mtime) if stat.S_ISREG(found.st_mode) else LeastFile()


def _entries(layout: Layout, names: Iterable[str]) -> dict[str, LeastFile]:
    """The size and time of each that exists."""
    entries = {}
    for name in names:
        with contextlib.suppress(OSError):
            entries[name] = _entry(layout.root / name)
    return entries


class Recorder:
    """Keeps the manifest of one running task."""

    def __init__(self, layout: Layout, launch: Launch) -> None:
        self._layout, self._launch = layout, launch
        self._slot = Slot(layout, launch.slot)
        self._saved: dict[str, LeastFile] = {}
        self._sizes: dict[str, int] = {}  # of the outputs, at the last look
        self._rewritten: set[str] = set()  # outputs that the app has shortened or deleted
        self._names: set[str] = set()  # in the slot, at the last look
        self._lasting: set[str] = set()  # at the last two
        self._deletes_files = False

    def note_running(self, checkpointed: bool) -> None:
        """Outputs grow all the time, so their sizes are written down only at a checkpoint."""
        sizes = {
            name: entry.size for name, entry in _entries(self._layout, self._outputs()).items()
        }
        self._rewritten |= {name for name, was in self._sizes.items() if sizes.get(name, -1) < was}
        names = set(self._in_slot())
        self._deletes_files |= not self._lasting <= names or len(names) > MOST_FILES
        self._sizes, self._names, self._lasting = sizes, names, names & self._names
        files = dict.fromkeys(() if self._deletes_files else self._lasting, LeastFile())
        files |= {name: LeastFile(size) for name, size in sizes.items()}
        files = {name: entry for name, entry in files.items() if name not in self._rewritten}
        if files.keys() != self._saved.keys() or (checkpointed and files != self._saved):
            self._save(files)

    def note_stopped(self) -> None:
        files = sorted(
            _entries(self._layout, self._in_slot()).items(), key=lambda item: item[1].modified
        )
        outputs = _entries(self._layout, places := self._outputs())
        sizes = {name: outputs.get(name, LeastFile()).size for name in places}
        manifest = Manifest(self._launch.key, dict(files[-MOST_FILES:]) | outputs, sizes)
        update(self._layout, self._launch.slot, manifest)

    def _save(self, files: dict[str, LeastFile]) -> None:
        self._saved, slot = files, self._launch.slot
        held = load(self._layout, slot) or Manifest(self._launch.key)
        update(self._layout, slot, replace_fields(held, files=files))

    def _in_slot(self) -> list[str]:
        """What the app keeps in its slot. One with a name that is not text is left out."""
        outputs = {file.slot_name for file in self._launch.files if file.role is Role.OUTPUT}
        return [
            f"slots/{self._slot.number}/{name}"
            for name in self._slot.names()
            if name.isprintable() and not _NOT_THE_APPS.match(name) and name not in outputs
        ]

    def _outputs(self) -> list[str]:
        """Where its outputs may lie. Those that it has handed in early are no longer its own."""
        slot, project = f"slots/{self._slot.number}", f"projects/{self._launch.key.project}"
        handed_in = app_messages.early_uploads(self._slot)
        places: list[str] = []
        for file in self._launch.files:
            if file.role is Role.OUTPUT and file.slot_name not in handed_in:
                in_slot = file.slot_name if file.copy else kept_in_slot(file.name)
                places += f"{slot}/{in_slot}", f"{project}/{file.name}"
        return places
