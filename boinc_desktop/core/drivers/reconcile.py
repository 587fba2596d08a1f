"""Compares the data directory with the stored state when the core starts.

It deletes only what a core has made and no row accounts for, since the directory may hold other
things. What the rows need and the disk lacks is reported to the engine.
"""

import os
import re
import stat
from collections.abc import Callable, Container, Iterator
from functools import partial
from pathlib import Path

from ...engine.messages.lifecycle import Started
from ...engine.state import State
from ...model.files import File
from ...model.keys import Key
from ...model.tasks import Task
from ...runtime import manifests, outputs, trees
from ...runtime.files import DRAFT
from ...runtime.layout import Layout
from ...runtime.project_settings import remove_placeholders
from ...runtime.slots import Slot

ERASED = ".erased-"  # with 16 hexadecimal digits, names a directory that is being deleted
_BEING_ERASED = re.compile(rf"{re.escape(ERASED)}[0-9a-f]{{16}}")
_SLOT_NUMBER = re.compile("0|[1-9][0-9]{0,8}")

Guard = Callable[[Callable[[], None]], None]  # makes a deletion, and reports it if it fails


def places_of(layout: Layout, key: Key) -> tuple[Path, ...]:
    """Wherever a file may lie: with its project, part downloaded, or sealed for upload."""
    return layout.file(key), layout.incoming(key), *outputs.places(layout, key)


def reconcile(layout: Layout, state: State, guard: Guard) -> Started:
    """Delete leftovers, and report the state of each slot and the files that are missing."""
    foreign = _delete_unused_slots(layout, state, guard)
    for path in _leftovers(layout, state):
        guard(partial(trees.remove, path))
    missing = dict.fromkeys(file.key for file in state.files if _is_missing(layout, file))
    set_up, lost, finished = [], [], []
    for task in state.tasks_by_slot:
        assert task.slot is not None
        fault = manifests.why_not_resumable(layout, task.slot, task.key)
        if not fault and _lost_its_project(layout, state, task, missing):
            fault = "its project's files were deleted"
        if fault:
            lost += [(task.key, fault)] if task.started else []
            continue
        set_up += [] if task.started else [task.key]
        if (status := Slot(layout, task.slot).finish_status()) is not None:
            finished.append((task.slot, status))
    return Started(tuple(finished), tuple(missing), tuple(set_up), tuple(lost), foreign)


def _delete_unused_slots(layout: Layout, state: State, guard: Guard) -> frozenset[int]:
    """Delete the slots that no task has. Returns those that hold somebody else's files."""
    paths = (*_entries(layout.slot(0).parent), *_entries(layout.scratch(0).parent))
    numbers = {int(path.name) for path in paths if _SLOT_NUMBER.fullmatch(path.name)}
    unused = {number for number in numbers if number not in state.tasks_by_slot}
    foreign = frozenset(number for number in unused if manifests.is_foreign(layout, number))
    for number in unused - foreign:
        guard(partial(manifests.clear_slot, layout, number))
        guard(partial(trees.remove, layout.slot(number)))
    return foreign


def _leftovers(layout: Layout, state: State) -> Iterator[Path]:
    """The files that no row accounts for, in the directories of attached projects only."""
    for top in {place.parents[1] for place in places_of(layout, Key("any", "any"))}:
        yield from (path for path in _entries(top) if _BEING_ERASED.fullmatch(path.name))
    for project in state.projects.keys():
        kept, incoming, *sealed = (place.parent for place in places_of(layout, Key(project, "any")))
        remove_placeholders(kept)
        for path in _entries(kept):  # a draft is of a copy that a crash cut short
            if path.name.startswith((DRAFT, ERASED)) and Key(project, path.name) not in state.files:
                yield path
        for path in _entries(incoming):
            if (file := state.files.get(Key(project, path.name))) is None or file.content:
                yield path
        for path in (path for directory in set(sealed) for path in _entries(directory)):
            file = state.files.get(Key(project, path.name.removesuffix(outputs.NOTE)))
            if file is None or not file.output:
                yield path


def _is_missing(layout: Layout, file: File) -> bool:
    if file.content is None or (file.output and file.uploaded):
        return False
    path = outputs.sealed_path(layout, file.key) if file.output else layout.file(file.key)
    try:
        found = path.lstat()
    except OSError as error:  # one that cannot be read for now must not be given up
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    unpacked = file.output and file.info.gzip_when_done and path != layout.outgoing(file.key)
    return not stat.S_ISREG(found.st_mode) or not (unpacked or found.st_size == file.content.size)


def _lost_its_project(layout: Layout, state: State, task: Task, missing: Container[Key]) -> bool:
    """Whether its program and all its outputs are gone. Its manifest may not list them yet."""
    assert task.slot is not None
    spec, slot = state.versions[task.version].spec, Slot(layout, task.slot)
    programs = (Key(task.project, ref.file_name) for ref in spec.file_refs if ref.main_program)
    if spec.file_prefix or not any(key in missing for key in programs):
        return False
    linked = [Key(task.project, r.file_name) for r in task.result.file_refs if not r.copy_file]
    if not linked or slot.has(outputs.kept_in_slot("")):  # none lies with the project
        return False
    if any(state.files[key].uploaded for key in linked):  # the core itself has deleted that one
        return False
    return not any(outputs.sealed_path(layout, key).exists() for key in linked)


def _entries(directory: Path) -> list[Path]:
    try:
        return [directory / name for name in os.listdir(directory)]
    except OSError:
        return []
