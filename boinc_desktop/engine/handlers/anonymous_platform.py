"""The anonymous platform: app versions that the volunteer supplies in app_info.xml.

See `parse_app_info` in client/cs_statefile.cpp.
"""

from msgspec.structs import replace

from ...model.keys import Key
from ...model.projects import AnonymousPlatform
from ...model.tasks import Version
from ...protocol import templates
from ...protocol.codec import build
from ...protocol.config_reader import read_handwritten
from ...protocol.wording import sentences
from ...protocol.work import AppInfo, AppVersion
from ...protocol.xml_reader import read
from ..messages.lifecycle import NoticeCleared, NoticeRaised
from ..messages.projects import (
    AppInfoRead,
    ApplyAnonymousPlatform,
    OpenOwnFile,
    ProjectCleared,
    ProjectRemoved,
)
from ..state import State
from ..transaction import Tx, handler
from . import files, new_work
from .config import sentence

NAME = "app_info.xml"
GPU_SPEED = 10  # in CPUs, where the file gives no <flops>


@handler
def on_read(tx: Tx, event: AppInfoRead) -> None:
    read_app_info(tx, event)


def read_app_info(tx: Tx, event: AppInfoRead) -> None:
    """Apply app_info.xml. Even one with no usable version keeps the project's own programs out."""
    state, project = tx.state, event.project
    if project not in state.projects:
        return
    where = f"{NAME} of {state.projects[project].name}"
    if event.error:
        text: str = templates.CONFIG_UNREADABLE(file=where, cause=event.error)
        tx.announce(NoticeRaised(NAME, text, project))
        return
    reading = read_handwritten(AppInfo, event.data or b"")
    info = build(AppInfo, read(reading.text))
    if reading.mistakes and (existing := state.anonymous_platforms.get(project)):
        info = _with_existing(state, existing, info, reading.damaged)
    faults = {spec: _fault(tx, event, spec) for spec in info.app_versions}
    remarks = [
        *map(str, reading.mistakes),
        *(f"version {s.version_num} of {s.app_name}: {why}" for s, why in faults.items() if why),
    ]
    if remarks:
        effect = templates.PARTLY_READ() if reading.damaged else templates.LEFT_OUT()
        text = sentences(f"{where}, {sentence(remarks)}", effect)
        tx.announce(NoticeRaised(NAME, text, project))
    else:
        tx.announce(NoticeCleared(NAME, project))
    if reading.text.strip() or remarks:
        usable = tuple(spec for spec, why in faults.items() if not why)
        state.anonymous_platforms.put(
            AnonymousPlatform(project, replace(info, app_versions=usable))
        )
    elif project not in state.anonymous_platforms:
        return
    else:
        state.anonymous_platforms.discard(project)
    tx.announce(ApplyAnonymousPlatform(project))


def _with_existing(
    state: State, existing: AnonymousPlatform, info: AppInfo, damaged: bool
) -> AppInfo:
    """Add earlier versions that a mistake may have hidden, so that their tasks go on."""

    def identity(spec: AppVersion) -> tuple[str, str, int]:
        return spec.app_name, spec.plan_class, spec.version_num

    versions = state.versions_of[existing.project]
    busy = {identity(each.spec) for each in versions if each.key in state.tasks_by_version}
    old = {identity(s): s for s in existing.info.app_versions if damaged or identity(s) in busy}
    new = {identity(spec): spec for spec in info.app_versions}
    # A version in a damaged file may have lost some of its files.
    specs = new | old if damaged else old | new
    files = tuple(dict.fromkeys(existing.info.files + info.files))
    return AppInfo(info.apps, files, app_versions=tuple(specs.values()))


def _fault(tx: Tx, event: AppInfoRead, spec: AppVersion) -> str | None:
    """Why a version cannot be used."""
    if not any(ref.main_program for ref in spec.file_refs):
        return "no <file_ref> has <main_program/>"
    for ref in spec.file_refs:
        if fault := new_work.name_fault(tx, ref):
            return fault
        if ref.file_name not in event.present:
            return f"{ref.file_name} is not in the project's directory"
        if (existing := tx.state.files.get(Key(event.project, ref.file_name))) and existing.output:
            return f"{ref.file_name} is the output of a task"
    return None


@handler
def on_apply(tx: Tx, event: ApplyAnonymousPlatform) -> None:
    state, project = tx.state, event.project
    if project not in state.projects:
        return
    own = state.anonymous_platforms.get(project)
    info = own.info if own else AppInfo()
    executables = {file.name for file in info.files if file.executable}
    versions = [Version(project, _completed(tx, spec)) for spec in info.app_versions]
    new_work.add_apps(tx, project, info.apps)
    for version in versions:
        for ref in version.spec.file_refs:
            files.declare_local(tx, Key(project, ref.file_name))
            executable = ref.main_program or ref.file_name in executables
            tx.perform(OpenOwnFile(project, ref.file_name, executable))
    new_work.replace_own_versions(tx, project, versions)


def _completed(tx: Tx, spec: AppVersion) -> AppVersion:
    """Fill in the platform and the speed, where the file leaves them out."""
    host = tx.state.host.value
    cpus = spec.avg_ncpus + GPU_SPEED * (spec.coproc.count if spec.coproc else 0)
    flops = spec.flops if spec.flops > 0 else host.info.p_fpops * cpus
    return replace(spec, platform=spec.platform or host.platforms[0], flops=flops)


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    if event.project in tx.state.anonymous_platforms:
        tx.announce(ApplyAnonymousPlatform(event.project))


@handler
def on_project_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.anonymous_platforms.discard(event.project)
