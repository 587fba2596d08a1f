"""Reads the stock client's files: its state, accounts, statistics and trickles.

Nothing here writes.
"""

from __future__ import annotations

import contextlib
import os
import re
import stat
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, field

from ...engine.messages.projects import AppInfoRead, StatisticsImported
from ...engine.messages.stock_import import ImportedRecords, ImportedTrickle
from ...model.keys import Key, ProjectId
from ...protocol import codec
from ...protocol.client_state import (
    ClientState,
    ManagerAddress,
    ManagerLogin,
    TrafficHistory,
    parse_client_state,
    salvage_client_state,
)
from ...protocol.config_reader import MAX_FILE_BYTES
from ...protocol.gui_rpc_extensions import ProjectStatistics
from ...protocol.urls import canonical_url, project_id
from ...protocol.web_rpc import AccountFile, parse_account_file
from ...protocol.wording import error_text, os_error_text
from ...protocol.xml_reader import MAX_DOCUMENT_BYTES, ProtocolError
from ...runtime.app_messages import MAX_TRICKLE_BYTES
from ...runtime.files import open_regular
from ...runtime.layout import Layout

R = TypeVar("R")

# Newest first: the stock client writes the first, then renames each to the one after it.
STATE_FILES = ("client_state_next.xml", "client_state.xml", "client_state_prev.xml")

_NONBLOCK = getattr(os, "O_NONBLOCK", 0)
_TRICKLE = re.compile(r"trickle_up_(.+)_([0-9]{1,11})\.xml(?:\.sent)?")


class StockError(Exception):
    """The message names the file or directory at fault, and the cause."""


class SavedState(Struct, frozen=True):
    """A state file's content, and which file that was."""

    state: ClientState
    path: Path
    damaged: dict[Path, str] = field(default_factory=dict)  # the newer files, and what is wrong

    @property
    def salvaged(self) -> bool:
        return self.path in self.damaged


def read_bytes(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    """A plain file's content, or an `OSError`. A pipe in its place does not hang us.

    A link may lead only to a file that the owner or group of the link's directory may read: a
    stock app could have made it, to have root copy a secret.
    """
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | _NONBLOCK)) as file:
        status = os.fstat(file.fileno())
        if not stat.S_ISREG(status.st_mode):
            raise OSError(0, "it is not a plain file", str(path))
        if not (os.path.samestat(status, path.lstat()) or _may_follow(path, status)):
            raise OSError(0, "it leads to another user's private file", str(path))
        if status.st_size > limit:
            raise OSError(0, f"it is larger than {limit >> 20} MB", str(path))
        return file.read()


def _may_follow(link: Path, target: os.stat_result) -> bool:
    reader = link.parent.stat()

    def allows(found: os.stat_result, right: int) -> bool:
        shared = right << 3 if found.st_gid == reader.st_gid else right
        return found.st_uid == reader.st_uid or bool(found.st_mode & shared)

    parents = link.resolve().parents
    return allows(target, stat.S_IROTH) and all(allows(up.stat(), stat.S_IXOTH) for up in parents)


def state_files(directory: Path) -> list[Path]:
    return [directory / name for name in STATE_FILES if os.path.lexists(directory / name)]


def read_state(directory: Path) -> SavedState | None:
    """The newest state that is whole, or else the most that a damaged one still holds."""
    damaged: dict[Path, str] = {}
    remains: list[tuple[ClientState, Path]] = []
    for path in state_files(directory):
        try:
            data = read_bytes(path)
        except OSError as error:
            raise StockError(f"{path} cannot be read: {error.strerror}") from None
        try:
            return SavedState(parse_client_state(data), path, damaged)
        except ProtocolError as error:
            damaged[path] = str(error)
            remains.append((_salvage(data), path))
    if not remains:
        return None
    state, path = max(remains, key=lambda each: sum(1 + len(p.results) for p in each[0].projects))
    return SavedState(state, path, damaged)


def _salvage(data: bytes) -> ClientState:
    try:
        return salvage_client_state(data)
    except ProtocolError:
        return ClientState()


def read_accounts(
    directory: Path, skipped: list[str] | None = None
) -> tuple[dict[Path, AccountFile], dict[Path, str]]:
    """The account files that can be used, and what is wrong with the others.

    `skipped` gains a remark on each bad entry of a usable one.
    """
    accounts, faults = {}, {}
    for path in sorted(directory.glob("account_*.xml")):
        problems: list[codec.Problem] = []
        try:
            account = parse_account_file(read_bytes(path), problems)
            project_id(account.master_url)
        except ProtocolError as error:
            faults[path] = error_text(error)
        except OSError as error:
            faults[path] = os_error_text(error)
        else:
            accounts[path] = account
            if skipped is not None:
                skipped += (f"{path.name}, {problem}" for problem in problems[:1])
    return accounts, faults


def refuse_faulty(
    directory: Path, accounts: dict[Path, AccountFile], faults: dict[Path, str]
) -> None:
    """Raise if a bad account file would leave out a project that the state has.

    An import happens once, so that project's tasks would be lost for good.
    """
    saved = read_state(directory) if faults else None
    usable = {project_id(account.master_url) for account in accounts.values()}
    if saved and any(saved_project.id not in usable for saved_project in saved.state.projects):
        causes = "; ".join(f"{path} cannot be used: {why}" for path, why in faults.items())
        raise StockError(f"{causes}. Repair it, or move it away to do without that project.")


def read_records(
    layout: Layout, projects: Collection[ProjectId], faults: list[str]
) -> ImportedRecords:
    """Read the files beside the state. An unusable one is left out, and noted in `faults`."""
    root = layout.root
    statistics = {
        p: _read(ProjectStatistics, root / f"statistics_{p}.xml", faults) for p in projects
    }
    return ImportedRecords(
        manager=_manager(root, faults),
        traffic=_read(TrafficHistory, root / "daily_xfer_history.xml", faults) or TrafficHistory(),
        statistics=tuple(
            StatisticsImported(p, stats.days) for p, stats in statistics.items() if stats
        ),
        own_apps=tuple(info for project in projects for info in _app_info(layout, project)),
        trickles=tuple(trickle for project in projects for trickle in _trickles(layout, project)),
    )


def _read(kind: type[R], path: Path, faults: list[str]) -> R | None:
    problems: list[codec.Problem] = []
    try:
        found = codec.parse(kind, read_bytes(path), problems)
        faults += (f"A part of {path.name} was left out, {each}." for each in problems[:1])
        return found
    except FileNotFoundError:
        pass
    except OSError as error:
        faults.append(f"{path.name} was left out: {error.strerror}.")
    except ProtocolError as error:
        faults.append(f"{path.name} was left out: {error}.")
    return None


def _manager(root: Path, faults: list[str]) -> tuple[ManagerAddress, ManagerLogin] | None:
    address = _read(ManagerAddress, root / "acct_mgr_url.xml", faults)
    login = _read(ManagerLogin, root / "acct_mgr_login.xml", faults)
    if not (address and login):
        return None
    try:
        canonical_url(address.url)
    except ProtocolError as error:
        faults.append(f"acct_mgr_url.xml was left out: {error}.")
        return None
    return address, login


def _app_info(layout: Layout, project: ProjectId) -> Iterator[AppInfoRead]:
    folder = layout.project(project)
    with contextlib.suppress(OSError), open_regular(folder / "app_info.xml") as file:
        yield AppInfoRead(project, file.read(MAX_FILE_BYTES + 1), frozenset(os.listdir(folder)))


def _trickles(layout: Layout, project: ProjectId) -> Iterator[ImportedTrickle]:
    for path in layout.project(project).glob("trickle_up_*"):
        if named := _TRICKLE.fullmatch(path.name):
            with contextlib.suppress(OSError), open_regular(path) as file:
                if len(data := file.read(MAX_TRICKLE_BYTES + 1)) <= MAX_TRICKLE_BYTES:
                    yield ImportedTrickle(Key(project, named[1]), int(named[2]), data)
