"""The anonymous platform: app versions that the volunteer supplies in app_info.xml."""

from dataclasses import replace

from ...model.keys import Key
from ...model.projects import OwnApps
from ...model.tasks import Application, Version
from ...protocol.app_info import AppInfo
from ...protocol.codec import build
from ...protocol.handwritten import read_handwritten
from ...protocol.markup import ProtocolError, read
from ...protocol.names import file_name_fault, relative_path_fault
from ...protocol.work import AppVersion
from ..messages.extras import AppInfoRead, ApplyOwnApps, OpenOwnFile
from ..messages.life import NoticeCleared, NoticeRaised
from ..messages.projects import ProjectCleared, ProjectRemoved
from ..state import State
from ..transaction import Tx, handler
from . import files, intake

NAME = "app_info.xml"
GPU_SPEED = 10  # in CPUs, where the file gives no <flops>


@handler
def on_read(tx: Tx, event: AppInfoRead) -> None:
    state, project = tx.state, event.project
    if project not in state.projects:
        return
    try:
        info = _understand(state, event)
    except ProtocolError as error:
        text = f"{NAME} of {state.projects[project].name}, {error}. What was in force stays so."
        tx.announce(NoticeRaised(NAME, text, project))
        return
    tx.announce(NoticeCleared(NAME, project))
    if info:
        state.own_apps.put(OwnApps(project, info))
    elif project not in state.own_apps:
        return
    else:
        state.own_apps.discard(project)
    tx.announce(ApplyOwnApps(project))


def _understand(state: State, event: AppInfoRead) -> AppInfo | None:
    if event.error:
        raise ProtocolError(f"cannot be read: {event.error}")
    reading = read_handwritten(AppInfo, event.data or b"")
    if reading.mistakes:
        raise ProtocolError(str(reading.mistakes[0]).rstrip("."))
    if not reading.text.strip():
        return None
    info = build(AppInfo, read(reading.text))
    for spec in info.app_versions:
        where = f"version {spec.version_num} of {spec.app_name}"
        if not any(ref.main_program for ref in spec.file_refs):
            raise ProtocolError(f"{where}: no <file_ref> has <main_program/>")
        for ref in spec.file_refs:
            if fault := file_name_fault(ref.file_name) or relative_path_fault(ref.slot_name):
                raise ProtocolError(f"{where}: {fault}")
            if ref.file_name not in event.present:
                raise ProtocolError(f"{where}: {ref.file_name} is not in the project's directory")
            if (held := state.files.get(Key(event.project, ref.file_name))) and held.output:
                raise ProtocolError(f"{where}: {ref.file_name} is the output of a task")
    return info


@handler
def on_apply(tx: Tx, event: ApplyOwnApps) -> None:
    state, project = tx.state, event.project
    if project not in state.projects:
        return
    own = state.own_apps.get(project)
    info = own.info if own else AppInfo()
    executables = {file.name for file in info.files if file.executable}
    versions = [Version(project, _completed(tx, spec)) for spec in info.app_versions]
    for app in info.apps:
        state.apps.put(Application(project, app))
    for version in versions:
        for ref in version.spec.file_refs:
            files.declare_local(tx, Key(project, ref.file_name))
            executable = ref.main_program or ref.file_name in executables
            tx.perform(OpenOwnFile(project, ref.file_name, executable))
    intake.replace_own_versions(tx, project, versions)


def _completed(tx: Tx, spec: AppVersion) -> AppVersion:
    machine = tx.state.machine.value
    cpus = spec.avg_ncpus + GPU_SPEED * (spec.coproc.count if spec.coproc else 0)
    flops = spec.flops if spec.flops > 0 else machine.info.p_fpops * cpus
    return replace(spec, platform=spec.platform or machine.platforms[0], flops=flops)


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    if event.project in tx.state.own_apps:
        tx.announce(ApplyOwnApps(event.project))


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.own_apps.discard(event.project)
