"""Keeps apps from changing the volunteer's settings, which lie in their project's directory.

- Where apps have a user of their own, they cannot change the volunteer's files, and a settings
  file that they made is ignored.
- With namespaces the files are mounted read-only. A mount cannot forbid creating one name in a
  directory, so an empty placeholder stands in for an absent file.
- Otherwise nothing can stop a change. So a copy is kept out of the apps' reach while they run. If
  the two then differ, the copy stays in force until the volunteer has the files read again.
"""

import contextlib
import os
import threading
from collections import Counter
from pathlib import Path

from ..model.keys import ProjectId
from ..protocol.config_reader import MAX_FILE_BYTES
from .files import make_private_directory, open_regular, write_atomically
from .layout import Layout
from .project_dir import SETTINGS, inodes_of
from .system import users


class SettingsGuard:
    """Looks after a project's settings files while its apps run."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._running_apps: Counter[ProjectId] = Counter()
        self._lock = threading.Lock()

    def acquire(self, project: ProjectId) -> None:
        """Count one more app of the project as running, until `release`."""
        with self._lock:
            self._running_apps[project] += 1

    def release(self, project: ProjectId) -> list[str]:
        """Count one app fewer. Returns the settings files that differ from their copies."""
        with self._lock:
            self._running_apps[project] -= 1
            if not self._running_apps[project]:
                remove_placeholders(self._layout.project(project))
            return [name for name in SETTINGS if self._differing_copy(project, name) is not None]

    def create_placeholders(self, project: ProjectId) -> dict[str, int]:
        """Make the missing settings files, and return the inodes of all that are not links."""
        directory = self._layout.project(project)
        with self._lock:
            for name in SETTINGS:
                with contextlib.suppress(FileExistsError):
                    os.close(os.open(directory / name, os.O_CREAT | os.O_EXCL, 0o644))
        return inodes_of(directory, SETTINGS)

    def keep_copies(self, project: ProjectId) -> None:
        """Copy the settings, unless that has been done. Call it before an app can change them."""
        with self._lock:
            make_private_directory(copies := self._layout.settings_copies(project))
            for name in SETTINGS:
                if not (copies / name).exists():
                    write_atomically(copies / name, _content(self._layout.project(project) / name))

    def last_approved(self, project: ProjectId, name: str) -> bytes | None:
        """What a file held before a change that an app may have made. None if there was none."""
        with self._lock:
            return self._differing_copy(project, name)

    def approve(self, project: ProjectId, name: str) -> None:
        """Take the file as it now is for the volunteer's."""
        with self._lock:
            if self._differing_copy(project, name) is not None:
                content = _content(self._layout.project(project) / name)
                write_atomically(self._layout.settings_copies(project) / name, content)
                self._differing_copy(project, name)

    def overwrite(self, project: ProjectId, name: str, content: bytes) -> bool:
        """Change a settings file in place if apps are running, since they could write to a new one.

        False if the caller is to replace or delete the file instead.
        """
        path = self._layout.project(project) / name
        with self._lock:
            return bool(self._running_apps[project]) and users.overwrite_in_place(path, content)

    def _differing_copy(self, project: ProjectId, name: str) -> bytes | None:
        """The copy's content if it differs. An equal copy is deleted once no app runs."""
        copy = self._layout.settings_copies(project) / name
        if not copy.exists():
            return None
        if (approved := _content(copy)) != _content(self._layout.project(project) / name):
            return approved
        if not self._running_apps[project]:
            with contextlib.suppress(OSError):
                copy.unlink()
        return None


def _content(path: Path) -> bytes:
    """What a settings file holds. One that is absent or cannot be read is empty."""
    with contextlib.suppress(OSError), open_regular(path) as file:
        return file.read(MAX_FILE_BYTES + 1)
    return b""


def remove_placeholders(directory: Path) -> None:
    """Delete the settings files that are empty."""
    for name in SETTINGS:
        with contextlib.suppress(OSError):
            if not (directory / name).lstat().st_size:
                (directory / name).unlink()
