"""Describes a stock data directory to the engine, and moves its files to the core's places."""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import os
import re
import shutil
import sys
from collections.abc import Collection, Container, Iterator
from pathlib import Path
from typing import BinaryIO

from msgspec.structs import replace

from ...engine.messages.stock_import import ImportedSlot, ImportStock
from ...model.files import Content
from ...model.keys import Key, ProjectId
from ...model.projects import Takeover
from ...protocol import codec, templates
from ...protocol.client_state import SavedActiveTask, SavedFile, SavedProjectItems
from ...protocol.safe_names import file_name_fault
from ...protocol.urls import project_id
from ...protocol.web_rpc import AccountFile
from ...protocol.xml_reader import ProtocolError
from ...runtime import files, slots
from ...runtime.layout import Layout
from .reader import SavedState, read_bytes, read_records, state_files

SLOTS_SET_ASIDE = "stock_slots"
_DAMAGED = ".damaged"
_RECORD_BYTES = 1 << 16


def fingerprint(directory: Path) -> str:
    """A hash of the state files, which shows whether the stock client has run since.

    It is empty if there is no state, or if this user may not read it.
    """
    try:
        found = [read_bytes(path) for path in state_files(directory)]
    except OSError:
        return ""
    return hashlib.sha256(b"".join(found)).hexdigest() if found else ""


def describe(
    directory: Path, saved: SavedState, accounts: Collection[AccountFile], takeover: Takeover
) -> ImportStock:
    """The event that imports a directory, but for the files' contents, which `take_files` adds."""
    attached = {project_id(account.master_url) for account in accounts}
    projects = tuple(holdings for holdings in saved.state.projects if holdings.id in attached)
    damage: list[str] = [
        templates.STOCK_STATE_DAMAGED(file=path.name, cause=fault)
        for path, fault in saved.damaged.items()
    ]
    if saved.salvaged:
        damage.append(templates.STOCK_STATE_SALVAGED(file=saved.path.name))
    elif damage:
        damage.append(templates.STOCK_STATE_TAKEN_FROM(file=saved.path.name))
    damage += [templates.STOCK_STATE_KEPT_AS(file=path.name + _DAMAGED) for path in saved.damaged]
    records = read_records(Layout(directory), [holdings.id for holdings in projects], damage)
    return ImportStock(
        tuple(accounts),
        replace(saved.state, projects=projects),
        slots=dict(_slots(Layout(directory), saved.state.globals.active_tasks, projects)),
        records=records,
        takeover=takeover,
        damage=tuple(damage),
    )


def _slots(
    layout: Layout, active: Collection[SavedActiveTask], projects: Collection[SavedProjectItems]
) -> Iterator[tuple[Key, ImportedSlot]]:
    """The slots of unfinished tasks.

    A slot's own record is written at every checkpoint, so it wins unless the state file is ahead.
    """
    unfinished = {
        Key(holdings.id, each.result.name)
        for holdings in projects
        for each in holdings.results
        if each.unfinished
    }
    listed = {task.slot: task for task in active}
    for path in sorted(layout.slot(0).parent.glob("*")):
        if not re.fullmatch("0|[1-9][0-9]{0,4}", path.name) or path.is_symlink():
            continue
        slot = slots.Slot(layout, int(path.name))
        in_slot, task = _record_in_slot(slot), listed.get(slot.number)
        if in_slot and not (task and _key(task) == _key(in_slot) and _ahead(task, in_slot)):
            task = replace(in_slot, slot=slot.number)
        if task and (key := _key(task)) and key in unfinished and path.is_dir():
            yield key, ImportedSlot(task, slot.finish_status())


def _ahead(task: SavedActiveTask, other: SavedActiveTask) -> bool:
    return task.checkpoint_cpu_time >= other.checkpoint_cpu_time


def _key(task: SavedActiveTask) -> Key | None:
    try:
        return Key(project_id(task.project_master_url), task.result_name)
    except ProtocolError:
        return None


def _record_in_slot(slot: slots.Slot) -> SavedActiveTask | None:
    try:
        return codec.parse(SavedActiveTask, slot.read("boinc_task_state.xml", _RECORD_BYTES) or b"")
    except ProtocolError:
        return None


def take_files(layout: Layout, event: ImportStock, only: Collection[ProjectId]) -> ImportStock:
    """Give these projects' files the places and modes of our own, and note what each holds."""
    assert event.stock
    contents: dict[Key, Content] = {}
    for holdings in (holdings for holdings in event.stock.projects if holdings.id in only):
        unfinished = {
            ref.file_name: each.unfinished
            for each in holdings.results
            for ref in each.result.file_refs
        }
        for file in holdings.files:
            key = Key(holdings.id, file.info.name)
            if file_name_fault(key.name, sys.platform == "win32") or unfinished.get(key.name):
                continue
            try:
                source = files.open_regular(layout.file(key))
            except OSError:
                continue  # the engine fetches it again, or reports the loss
            with source:
                if found := _take_file(layout, key, file, source, output=key.name in unfinished):
                    contents[key] = found
    return replace(event, contents=contents)


def _take_file(
    layout: Layout, key: Key, file: SavedFile, source: BinaryIO, output: bool
) -> Content | None:
    if not file.present:
        partial = 0 < os.fstat(source.fileno()).st_size < file.info.nbytes
        if partial and not (output or file.download_gzipped):
            _copy(source, layout.incoming(key))
        return None
    found = files.digest(source)
    if not output:
        with contextlib.suppress(PermissionError):  # another user's, which we may only read
            files.adopt(layout, key, file.info.executable)
    elif file.info.upload_urls and not file.uploaded:
        _copy(source, layout.outgoing(key))
    return found


def _copy(source: BinaryIO, target: Path) -> None:
    source.seek(0)
    target.parent.parent.mkdir(mode=0o700, exist_ok=True)
    target.parent.mkdir(exist_ok=True)
    with target.open("wb") as copy:
        shutil.copyfileobj(source, copy)
        copy.flush()
        os.fsync(copy.fileno())


def keep_damaged(saved: SavedState, root: Path) -> None:
    """Save copies of damaged state files, which the stock client's next run would overwrite."""
    for path in saved.damaged:
        files.write_atomically(root / f"{path.name}{_DAMAGED}", read_bytes(path), 0o600)


def set_slots_aside(layout: Layout, keep: Container[int | None]) -> None:
    """Move the slots that no imported task has to `SLOTS_SET_ASIDE`, or the core would clear them.

    Our slot manifests are deleted, since the stock client may have reused any slot.
    """
    shutil.rmtree(layout.manifest(0).parent, ignore_errors=True)
    for path in sorted(layout.slot(0).parent.glob("*")):
        if path.name.isdecimal() and int(path.name) not in keep and any(path.glob("*")):
            (layout.root / SLOTS_SET_ASIDE).mkdir(mode=0o700, exist_ok=True)
            names = (layout.root / SLOTS_SET_ASIDE / f"{path.name}.{n}" for n in itertools.count(1))
            path.rename(next(name for name in names if not os.path.lexists(name)))
