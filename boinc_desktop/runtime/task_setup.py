"""Sets up a slot for its app, and describes the start to the runner.

BOINC's counterpart is `client/app_start.cpp`. A slot is set up once, so an input that the app has
deleted is not copied in again.
"""

import os
import re
import secrets
import sys
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from ..host.gpus.variables import driver_variables
from ..model.keys import Key
from ..model.launch import Grant, Launch, Level, Role, SlotFile, host_needs
from ..protocol.app_api import InitData
from ..protocol.codec import emit
from . import manifests, outputs, project_dir, runner_protocol
from .files import open_regular
from .layout import Layout
from .project_settings import SettingsGuard
from .shmem import SEGMENT_BYTES, SEGMENT_FILE, segment_name
from .slots import INIT_DATA_FILE, POSTPONEMENT_FILE, STDERR_FILE, AppUser, Slot
from .system import disk, users

_WINDOWS = sys.platform == "win32"
_MOST_OTHER_PROGRAMS = 300  # each costs a mount; any beyond are still checked before they run


class DamagedFiles(Exception):
    """Some of a task's programs or inputs are missing or altered, and must be fetched again."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(f"missing or altered: {', '.join(names)}")
        self.names = tuple(names)


class TaskSetup(Struct, frozen=True):
    """One start of one task."""

    layout: Layout
    launch: Launch
    runner: runner_protocol.Hello

    @property
    def user(self) -> AppUser:
        return AppUser(self.runner.uid, self.runner.gid)

    @property
    def slot(self) -> Slot:
        return Slot(self.layout, self.launch.slot, self.user)

    @property
    def level(self) -> Level:
        """The task's sandbox level. That of a VirtualBox or container task, if granted, is NONE.

        Those engines need set-uid helpers, which no sandbox permits. Landlock permits no mounts,
        so there the same goes for an app that brings its own containers.
        """
        launch, level = self.launch, Level(self.runner.level)
        mounts = launch.starts_containers and Grant.CONTAINERS in launch.grants
        return Level.NONE if self.hosted or (mounts and level is Level.LANDLOCK) else level

    @property
    def hosted(self) -> bool:
        return bool(host_needs(self.launch.init_data.plan_class) & self.launch.grants)

    def prepare(
        self,
        checker: project_dir.FileChecker,
        guard: SettingsGuard,
        other_programs: Iterable[str],
    ) -> tuple[runner_protocol.StartApp, project_dir.Stamps]:
        """Check the task's files and fill its slot, which may take long.

        Returns the request for the runner, and the stamps of the files that were checked.
        `other_programs`, the files of the project's other app versions, are made read-only too.
        """
        launch, slot, project = self.launch, self.slot, self.launch.key.project
        disk.check_names(file.name for file in launch.files)
        disk.check_names(file.slot_name for file in launch.files)
        stamps, damaged = checker.check(launch)
        if damaged:
            raise DamagedFiles(damaged)
        directory = self.layout.project(project)
        output_names = [file.name for file in launch.files if file.role is Role.OUTPUT]
        settings = self._guard_settings(guard)
        inputs = (file.name for file in launch.files if file.role is not Role.OUTPUT)
        users.let_apps_read(directory, self.user, inputs)
        users.let_apps_write(directory, self.user, output_names)
        others = project_dir.inodes_of(directory, sorted(other_programs)[:_MOST_OTHER_PROGRAMS])

        programs = (file.name for file in launch.files if file.signed or file.role is Role.PROGRAM)
        checked = {name: stamps[name].inode for name in programs if name in stamps}
        manifests.save(self.layout, launch.slot, manifests.at_start(self.layout, launch))
        if launch.fresh:
            slot.clear()
            for name in output_names:
                outputs.discard(self.layout, Key(project, name))
        slot.create()
        for file in launch.files:
            if file.role is Role.OUTPUT:
                self._place_output(file)
            elif (launch.fresh or file.content is None) and not slot.has(file.slot_name):
                self._place(file)  # the volunteer's own programs may change while a task waits
        needs_key = _WINDOWS or _uses_sysv(launch.api_version)
        shmem_key = 1 + secrets.randbelow((1 << 31) - 1) if needs_key else -1
        self.write_init_data(launch.init_data, shmem_key)
        if not _WINDOWS:
            slot.write(SEGMENT_FILE, bytes(SEGMENT_BYTES))
        slot.discard(POSTPONEMENT_FILE)
        if slot.read(STDERR_FILE, 0) is None:
            slot.write(STDERR_FILE, b"")

        arguments = (launch.command_line,) if _WINDOWS else launch.arguments
        uses_drivers = launch.gpus or "opencl" in launch.init_data.plan_class.lower()
        request = runner_protocol.StartApp(
            level=self.level.value,
            project=project,
            slot=launch.slot,
            argv=[f"{self._project_from_slot}/{launch.program}", *arguments],
            nice=launch.nice,
            freezable=launch.plain_cpu,
            shmem_key=shmem_key,
            read_only=list((others | checked | settings).items()),
            outputs=output_names,
            devices=sorted({device for gpu in launch.gpus for device in gpu.device_files}),
            drivers=driver_variables(os.environ) if uses_drivers else None,
            containers=Grant.CONTAINERS in launch.grants,
            network=Grant.NETWORK in launch.grants,
            hosted=self.hosted,
        )
        return request, stamps

    def _guard_settings(self, guard: SettingsGuard) -> dict[str, int]:
        """Returns the inodes of the settings files that the sandbox is to keep read-only."""
        project, mounts = self.launch.key.project, self.level is Level.NAMESPACES
        settings = guard.create_placeholders(project) if mounts else {}
        # In a mount namespace of its own, an app can get out from under our mounts.
        held = len(settings) == len(project_dir.SETTINGS)
        held &= Grant.CONTAINERS not in self.launch.grants
        if not (held or self.level is Level.NONE or users.tells_owners_apart(self.user)):
            guard.keep_copies(project)
        return settings or project_dir.inodes_of(self.layout.project(project), project_dir.SETTINGS)

    def write_init_data(self, data: InitData, shmem_key: int) -> None:
        """Write init_data.xml, with the paths and ids as the app will see them."""
        launch, inside = self.launch, self.level is Level.NAMESPACES
        root = runner_protocol.SANDBOX_ROOT if inside else self.runner.root
        data = replace(
            data,
            authenticator=data.authenticator if Grant.ACCOUNT_KEY in launch.grants else "",
            boinc_dir=root,
            project_dir=f"{root}/projects/{launch.key.project}",
            slot=launch.slot,
            shm_key=shmem_key,
            comm_obj_name=segment_name(shmem_key) if _WINDOWS else "",
            client_pid=1 if inside else os.getpid(),  # an app quits when this process is gone
        )
        self.slot.write(INIT_DATA_FILE, emit(data).encode())

    @property
    def _project_from_slot(self) -> str:
        return f"../../projects/{self.launch.key.project}"

    def _place(self, file: SlotFile) -> None:
        """Put a program or an input into the slot, as a copy or as a link file."""
        if not file.copy:
            self.slot.write(file.slot_name, _link(f"{self._project_from_slot}/{file.name}"))
            return
        with open_regular(self.layout.file(Key(self.launch.key.project, file.name))) as source:
            executable = bool(os.fstat(source.fileno()).st_mode & 0o100)
            self.slot.write(file.slot_name, source, executable)

    def _place_output(self, file: SlotFile) -> None:
        """Link an output's open name to where the app is to write it."""
        if file.copy:
            self.slot.make_parents(file.slot_name)
        elif not self.slot.has(file.slot_name):
            self.slot.write(file.slot_name, _link(f"{self._project_from_slot}/{file.name}"))


def _link(target: str) -> bytes:
    return f"<soft_link>{target}</soft_link>\n".encode()


def _uses_sysv(api_version: str) -> bool:
    """Whether an app expects System V shared memory, as those before API version 6 do.

    As in the stock client, a version that cannot be read counts as old.
    """
    major = re.match(r"\s*([0-9]{1,9})\.", api_version)
    return not major or int(major[1]) < 6
