"""The anonymous platform: app versions that the volunteer supplies in app_info.xml."""

from msgspec.structs import replace

from ...model.keys import Key
from ...model.projects import OwnApps
from ...model.tasks import Application, Version
from ...protocol.app_info import AppInfo
from ...protocol.codec import build
from ...protocol.handwritten import read_handwritten
from ...protocol.markup import read
from ...protocol.work import AppVersion
from ..messages.extras import AppInfoRead, ApplyOwnApps, OpenOwnFile
from ..messages.life import NoticeCleared, NoticeRaised
from ..messages.projects import ProjectCleared, ProjectRemoved
from ..state import State
from ..transaction import Tx, handler
from . import files, intake
from .config import KEPT, LEFT_OUT, MENDED, sentence

NAME = "app_info.xml"
GPU_SPEED = 10  # in CPUs, where the file gives no <flops>


@handler
def on_read(tx: Tx, event: AppInfoRead) -> None:
    """A file that is there keeps the project's own programs out, even if none of it can be used."""
    state, project = tx.state, event.project
    if project not in state.projects:
        return
    where = f"{NAME} of {state.projects[project].name}"
    if event.error:
        tx.announce(NoticeRaised(NAME, f"{where} cannot be read: {event.error}. {KEPT}", project))
        return
    reading = read_handwritten(AppInfo, event.data or b"")
    info = build(AppInfo, read(reading.text))
    if reading.mistakes and (held := state.own_apps.get(project)):
        info = _with_held(state, held, info, reading.damaged)
    faults = {spec: _fault(tx, event, spec) for spec in info.app_versions}
    remarks = [
        *map(str, reading.mistakes),
        *(f"version {s.version_num} of {s.app_name}: {why}" for s, why in faults.items() if why),
    ]
    if remarks:
        text = f"{where}, {sentence(remarks)} {MENDED if reading.damaged else LEFT_OUT}"
        tx.announce(NoticeRaised(NAME, text, project))
    else:
        tx.announce(NoticeCleared(NAME, project))
    if reading.text.strip() or remarks:
        usable = tuple(spec for spec, why in faults.items() if not why)
        state.own_apps.put(OwnApps(project, replace(info, app_versions=usable)))
    elif project not in state.own_apps:
        return
    else:
        state.own_apps.discard(project)
    tx.announce(ApplyOwnApps(project))


def _with_held(state: State, held: OwnApps, info: AppInfo, damaged: bool) -> AppInfo:
    """Add the versions that a mistake may have hidden, so that it ends none of their tasks."""

    def identity(spec: AppVersion) -> tuple[str, str, int]:
        return spec.app_name, spec.plan_class, spec.version_num

    versions = state.versions_of[held.project]
    busy = {identity(each.spec) for each in versions if each.key in state.tasks_running}
    old = {identity(s): s for s in held.info.app_versions if damaged or identity(s) in busy}
    new = {identity(spec): spec for spec in info.app_versions}
    # A version in a damaged file may have lost some of its files.
    specs = new | old if damaged else old | new
    files = tuple(dict.fromkeys(held.info.files + info.files))
    return AppInfo(info.apps, files, app_versions=tuple(specs.values()))


def _fault(tx: Tx, event: AppInfoRead, spec: AppVersion) -> str | None:
    """Why a version cannot be used."""
    if not any(ref.main_program for ref in spec.file_refs):
        return "no <file_ref> has <main_program/>"
    for ref in spec.file_refs:
        if fault := intake.name_fault(tx, ref):
            return fault
        if ref.file_name not in event.present:
            return f"{ref.file_name} is not in the project's directory"
        if (held := tx.state.files.get(Key(event.project, ref.file_name))) and held.output:
            return f"{ref.file_name} is the output of a task"
    return None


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
