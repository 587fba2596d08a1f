"""Starts an app at one level of confinement.

A confined app's token carries three keys: its slot's, its project's, and one that all tasks have.
The slot and the project's directory are open to their keys, and the rest of the data is closed.
"""

import contextlib
import errno
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...model.launch import Level
from .. import wire
from ..layout import Layout
from . import files, security, tokens, view
from .accounts import Accounts
from .family import Family
from .spawn import Command, priority_class, spawn

ANY_TASK = security.invented("any task")


class Site(NamedTuple):
    """What all tasks of one core share."""

    layout: Layout
    accounts: Accounts | None
    desktop: str | None  # None is the volunteer's
    console: bool = True  # whether a confined app is given one, which is never shown

    @property
    def root(self) -> str:
        """The data directory, as an app that knows only 8-bit names can find it from its slot."""
        plain = files.plain_name(self.layout.root)
        return plain if plain.isascii() else "../.."


def close_to_tasks(root: Path) -> None:
    """The directory may lie where every user can read, as on a second drive.

    There its maker may also lack the right to give integrity labels, but can grant it.
    """
    security.extend(root, {tokens.our_user(): security.MAY_ALL})
    security.extend(root, {ANY_TASK: security.MAY_ALL}, deny=True)


def lend_python() -> None:
    with contextlib.suppress(OSError):  # under Program Files we may not, and need not
        security.extend(view.lent_python().parent, {ANY_TASK: security.MAY_READ})


class Sandbox:
    def __init__(self, job: wire.Job, site: Site) -> None:
        self._job, self._site = job, site
        self._confined = job.level != Level.NONE.value
        root = os.path.normcase(site.layout.root)
        self._slot_key = security.invented(root, "slot", job.slot)
        self._project_key = security.invented(root, "project", job.project)
        self._accounts = site.accounts.sids if site.accounts else []

    @property
    def users(self) -> list[str]:
        """Those whom something must be open to, for this task and the core to use it."""
        return [tokens.our_user(), *self._accounts, self._slot_key]

    def new_family(self) -> Family:
        return Family(priority_class(self._job.nice), cap_memory=self._job.freezable)

    def open_directories(self) -> None:
        if not self._confined and not self._accounts:
            return
        job, layout = self._job, self._site.layout
        # Ours too: an administrator may have access only by a group, which an app's token lacks.
        accounts = dict.fromkeys([tokens.our_user(), *self._accounts], security.MAY_CHANGE)
        for path in (layout.slot(job.slot), layout.scratch(job.slot)):
            security.extend(path, accounts | {self._slot_key: security.MAY_CHANGE}, low=True)
        project = layout.project(job.project)
        security.extend(project, accounts | {self._project_key: security.MAY_READ})

    def start(self, family: Family, stderr: int) -> tuple[int, int]:
        """The process's handle and its id."""
        command = self._command()
        with self._token() as token:
            if self._confined:
                with contextlib.suppress(OSError):
                    family.bar_interface(True)
                    return spawn(command, token, family.job, stderr)
                family.bar_interface(False)  # a job inside the core's own job cannot have that
            return spawn(command, token, family.job, stderr)

    def _command(self) -> Command:
        """The job's `argv` is the program, and then all its arguments in one text."""
        job, site = self._job, self._site
        name, arguments = job.argv
        seen = Layout(Path(files.plain_name(site.layout.root)))
        slot = seen.slot(job.slot)
        program = Path(os.path.normpath(slot / name))
        if len(str(program)) > files.LONGEST_PATH + 12:
            why = f"Its path is too long for Windows to start it: {program}"
            raise OSError(errno.ENAMETOOLONG, why)
        line = f'"{os.path.normpath(name)}" {arguments}'.rstrip()
        if view.is_python(program):
            program = view.lent_python()
            line = f'"{program}" -E -s -X utf8 {line}'
        as_we_are = not self._confined and not site.accounts
        return Command(
            str(program),
            line,
            str(slot),
            view.environment(str(seen.scratch(job.slot)), with_session=as_we_are),
            priority_class(job.nice),
            None if as_we_are else site.desktop,
            site.console or not self._confined,
        )

    @contextlib.contextmanager
    def _token(self) -> Iterator[int | None]:
        accounts = self._site.accounts
        if not self._confined and not accounts:
            yield None
            return
        online = self._job.network or not self._confined
        with accounts.log_on(online) if accounts else tokens.own() as whole:
            if self._confined:
                shared = (self._project_key, ANY_TASK)
                with tokens.restricted(whole, self._slot_key, shared) as token:
                    yield token
            else:
                tokens.share_with_us(whole)
                yield whole
