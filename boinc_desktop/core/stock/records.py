"""Reads what the stock client keeps outside its state file."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TypeVar

from ...engine.messages.adoption import Letter, Records
from ...engine.messages.extras import AppInfoRead, StatisticsAdopted
from ...model.keys import Key, ProjectId
from ...protocol import codec
from ...protocol.client_state import ManagerAddress, ManagerLogin, TrafficHistory
from ...protocol.handwritten import MAX_FILE_BYTES
from ...protocol.history import ProjectStatistics
from ...protocol.markup import ProtocolError
from ...protocol.urls import canonical_url
from ...runtime.files import open_regular
from ...runtime.layout import Layout
from ...runtime.letters import MAX_TRICKLE_BYTES
from .directory import read_bytes

R = TypeVar("R")

_TRICKLE = re.compile(r"trickle_up_(.+)_([0-9]{1,11})\.xml(?:\.sent)?")


def read_records(layout: Layout, projects: Collection[ProjectId], faults: list[str]) -> Records:
    """A record that cannot be used is left out, and `faults` says so."""
    root = layout.root
    charts = {p: _read(ProjectStatistics, root / f"statistics_{p}.xml", faults) for p in projects}
    return Records(
        manager=_manager(root, faults),
        traffic=_read(TrafficHistory, root / "daily_xfer_history.xml", faults) or TrafficHistory(),
        statistics=tuple(StatisticsAdopted(p, chart.days) for p, chart in charts.items() if chart),
        own_apps=tuple(own for project in projects for own in _own_apps(layout, project)),
        letters=tuple(letter for project in projects for letter in _letters(layout, project)),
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


def _own_apps(layout: Layout, project: ProjectId) -> Iterator[AppInfoRead]:
    folder = layout.project(project)
    with contextlib.suppress(OSError), open_regular(folder / "app_info.xml") as file:
        yield AppInfoRead(project, file.read(MAX_FILE_BYTES + 1), frozenset(os.listdir(folder)))


def _letters(layout: Layout, project: ProjectId) -> Iterator[Letter]:
    for path in layout.project(project).glob("trickle_up_*"):
        if named := _TRICKLE.fullmatch(path.name):
            with contextlib.suppress(OSError), open_regular(path) as file:
                if len(data := file.read(MAX_TRICKLE_BYTES + 1)) <= MAX_TRICKLE_BYTES:
                    yield Letter(Key(project, named[1]), int(named[2]), data)
