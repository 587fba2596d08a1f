"""Reads and writes the settings files. The engine gets their bytes, and parses them."""

import contextlib
import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import fields

from ...engine.messages import Refusal
from ...engine.messages.host import (
    ConfigFileRead,
    EnvironmentProxyRead,
    FlagsGiven,
    TimeZoneRead,
    WriteWebPrefs,
)
from ...engine.messages.lifecycle import Logged
from ...model.config import APP_CONFIG, CC_CONFIG, LOCAL_PREFS, WEB_PREFS
from ...model.keys import ProjectId
from ...protocol import templates
from ...protocol.codes import Priority
from ...protocol.config import Options
from ...protocol.config_reader import MAX_FILE_BYTES
from ...protocol.wording import os_error_text
from ...runtime.files import open_regular, replace, write_atomically
from ...runtime.project_dir import SETTINGS, made_by_an_app
from ..context import Context, Driver
from ..net.proxy import environment_proxy
from .tasks import TaskDriver, changed_settings


class ConfigDriver(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        names = {field.name for field in fields(Options)}
        self._flags = tuple(flag for flag in context.flags.items() if flag[0] in names)
        self.loop.route(WriteWebPrefs, self._write_web_prefs)
        context.on_new_project(lambda project: self.loop.post(self.read(APP_CONFIG, project)))

    async def start(self) -> None:
        setup = (
            FlagsGiven(self._flags),
            TimeZoneRead(None),
            EnvironmentProxyRead(environment_proxy()),
        )
        for event in (*setup, *self.read_options(), *self.read_prefs()):
            self.loop.post(event)

    def approve_settings(self) -> None:
        """Take the projects' settings files as they are, since the volunteer asks for them."""
        guard = self.context.driver(TaskDriver).settings
        for project, name in itertools.product(self.context.state.projects.keys(), SETTINGS):
            if guard.last_approved(project, name) is not None:
                with _refusing_errors(name):
                    guard.approve(project, name)
                self.loop.post(changed_settings(project, name, in_use=True))

    def read_options(self) -> list[ConfigFileRead]:
        apps = [self.read(APP_CONFIG, project.id) for project in self.context.state.projects]
        return [self.read(CC_CONFIG), *apps]

    def read_prefs(self) -> list[ConfigFileRead]:
        return [self.read(WEB_PREFS), self.read(LOCAL_PREFS)]

    def read(self, name: str, project: ProjectId = "") -> ConfigFileRead:
        guard = self.context.driver(TaskDriver).settings
        if project and (approved := guard.last_approved(project, name)) is not None:
            self.loop.post(changed_settings(project, name, in_use=False))
            return ConfigFileRead(name, approved or None, project)
        try:
            with open_regular(self._path(name, project)) as file:
                if project and made_by_an_app(os.fstat(file.fileno())):
                    return ConfigFileRead(name, None, project, "an app wrote it")
                return ConfigFileRead(name, file.read(MAX_FILE_BYTES + 1), project)
        except FileNotFoundError:
            return ConfigFileRead(name, None, project)
        except OSError as error:
            return ConfigFileRead(name, None, project, os_error_text(error))

    def write(self, name: str, text: str, project: ProjectId = "") -> None:
        """Replace a file, or remove it if `text` is empty."""
        path = self._path(name, project)
        guard = self.context.driver(TaskDriver).settings
        with _refusing_errors(name):
            if project and guard.overwrite(project, name, text.encode()):
                pass
            elif not project and (self.layout.root / name).is_symlink():
                path.write_bytes(text.encode())  # a package's file: its directory is not ours
            elif not text:
                path.unlink(missing_ok=True)
            elif project:
                draft = self.layout.root / f".{name}"  # a rename follows no link that an app left
                write_atomically(draft, text.encode())
                replace(draft, path)
            else:
                write_atomically(path, text.encode(), 0o600 if name == CC_CONFIG else 0o644)
            if project:
                guard.approve(project, name)

    def _path(self, name: str, project: ProjectId) -> Path:
        """Where a file is. Debian's links into /etc are followed, but none where apps can write."""
        if project:
            return self.layout.project(project) / name
        return Path(os.path.realpath(self.layout.root / name))

    def _write_web_prefs(self, effect: WriteWebPrefs) -> None:
        try:
            self.write(WEB_PREFS, effect.document)
        except Refusal as refusal:
            self.loop.post(Logged(str(refusal), priority=Priority.ERROR))


@contextlib.contextmanager
def _refusing_errors(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(templates.FILE_UNWRITABLE(file=name, cause=os_error_text(error))) from None
