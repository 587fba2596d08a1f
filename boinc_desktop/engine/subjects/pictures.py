"""A project's own files, such as its icon and slide shows."""

from ...model.keys import Key, ProjectId
from ...model.projects import ProjectFiles
from ...protocol.names import file_name_fault
from ...protocol.work import FileRef
from ..messages.contact import ReplyAccepted
from ..messages.extras import LinkProjectFile
from ..messages.projects import ProjectCleared
from ..messages.transfers import DeleteFile, FileSettled
from ..transaction import Tx, handler
from . import files
from .config import left_out

MOST_FILES = 200


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    reply, project = event.reply, event.exchange.project
    if reply.project_files is None and reply.userid is None:
        return  # only a full reply withdraws them by silence
    infos = {info.name: info for info in reply.file_infos}

    def fault(ref: FileRef) -> str | None:
        held = tx.state.files.get(Key(project, ref.file_name))
        if held and held.output:
            return f"{ref.file_name} is the output of a task"
        if not held and ref.file_name not in infos:
            return f"the project did not describe the file {ref.file_name[:80]}"
        windows = tx.state.machine.value.may_be_windows
        return file_name_fault(ref.file_name, windows) or file_name_fault(ref.slot_name, windows)

    faults = {ref: fault(ref) for ref in (reply.project_files or ())[:MOST_FILES]}
    remarks = list(filter(None, faults.values()))
    tx.announce(left_out("project-files", "the list of the project's pictures", remarks, project))
    refs = tuple(ref for ref, why in faults.items() if not why)
    for ref in refs:
        files.declare(tx, project, ref.file_name, infos)
    _replace(tx, project, refs)
    files.fetch_missing(tx, (Key(project, ref.file_name) for ref in refs))


def _replace(tx: Tx, project: ProjectId, refs: tuple[FileRef, ...]) -> None:
    held = tx.state.project_files.get(project)
    before = held.refs if held else ()
    if refs:
        tx.state.project_files.put(ProjectFiles(project, refs))
    else:
        tx.state.project_files.discard(project)
    for ref in before:
        if ref not in refs and Key(project, ref.slot_name) not in tx.state.files:
            tx.perform(DeleteFile(Key(project, ref.slot_name)))
    files.release(tx, project, before)
    for ref in refs:
        if ref not in before:
            _link(tx, project, ref)


def _link(tx: Tx, project: ProjectId, ref: FileRef) -> None:
    here = tx.state.files[Key(project, ref.file_name)].content
    if here and Key(project, ref.slot_name) not in tx.state.files:
        tx.perform(LinkProjectFile(project, ref))


@handler
def on_file_settled(tx: Tx, event: FileSettled) -> None:
    for each in tx.state.project_files_using[event.key]:
        for ref in each.refs:
            if ref.file_name == event.key.name:
                _link(tx, each.project, ref)


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    _replace(tx, event.project, ())
