"""Which files each project has here. A file goes when nothing refers to it, unless it is sticky."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ...model.files import Content, File
from ...model.keys import Key, ProjectId
from ...protocol.work import FileInfo, FileRef
from ..messages.contact import ReplyAccepted
from ..messages.life import Started
from ..messages.projects import ProjectCleared
from ..messages.transfers import DeleteFile, FileLost, FileSettled, FileTransferred
from ..transaction import Tx, handler
from . import transfers


def refresh(tx: Tx, project: ProjectId, infos: Iterable[FileInfo]) -> None:
    """A known file described again gets the new URLs, signature and stickiness."""
    for info in infos:
        held = tx.state.files.get(Key(project, info.name))
        if held and (not held.output or info.upload_urls):
            tx.state.files.change(held.key, info=info)


def declare(
    tx: Tx, project: ProjectId, name: str, infos: Mapping[str, FileInfo], signed: bool = False
) -> None:
    file = tx.state.files.get(Key(project, name)) or File(project, infos[name])
    if not file.signed and (signed or (file.info.executable and file.info.file_signature)):
        # What came in as mere data must pass the signature check before it can run.
        transfers.cancel(tx, file.key)
        tx.announce(FileLost(file.key))
        file = replace(file, signed=True, output=False, content=None)
    tx.state.files.put(file)


def declare_output(tx: Tx, project: ProjectId, info: FileInfo) -> None:
    tx.state.files.put(File(project, info, output=True))


def fetch_missing(tx: Tx, keys: Iterable[Key]) -> bool:
    """Queue the downloads of those that are absent; True if there are any."""
    missing = [key for key in keys if tx.state.files[key].content is None]
    for key in missing:
        transfers.queue(tx, key, upload=False)
    return bool(missing)


def seal(tx: Tx, key: Key, content: Content) -> None:
    """An output is final. One without an upload URL only stays here."""
    file = tx.state.files[key]
    if not file.uploaded:
        tx.state.files.change(key, content=content, uploaded=not file.info.upload_urls)
        if file.info.upload_urls:
            transfers.queue(tx, key, upload=True)


def forget_content(tx: Tx, key: Key) -> None:
    file = tx.state.files.get(key)
    if file and file.content:
        tx.state.files.change(key, content=None)
        tx.log(f"The file {key.name} is missing or altered", key.project)
        tx.announce(FileLost(key))


def release(tx: Tx, project: ProjectId, refs: Iterable[FileRef]) -> None:
    for ref in refs:
        _drop_if_unused(tx, Key(project, ref.file_name))


def _drop_if_unused(tx: Tx, key: Key) -> None:
    state = tx.state
    file = state.files.get(key)
    if file is None or key in state.tasks_using:
        return
    if versions := state.versions_using[key]:
        waiting = (task for version in versions for task in state.tasks_running[version.key])
        if key in state.transfers and not any(task.unfinished for task in waiting):
            transfers.cancel(tx, key)
    elif not (file.info.sticky and file.content):
        _drop(tx, key)


def _drop(tx: Tx, key: Key) -> None:
    transfers.cancel(tx, key)
    tx.state.files.discard(key)
    tx.perform(DeleteFile(key))


@handler
def on_transferred(tx: Tx, event: FileTransferred) -> None:
    output = tx.state.files[event.key].output
    tx.state.files.change(event.key, content=event.content, uploaded=output)
    tx.announce(FileSettled(event.key))


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    for name in event.reply.delete_file_info:
        if file := tx.state.files.get(Key(event.exchange.project, name)):
            tx.state.files.change(file.key, info=replace(file.info, sticky=False))
            _drop_if_unused(tx, file.key)


@handler
def on_started(tx: Tx, event: Started) -> None:
    for key in event.missing_files:
        forget_content(tx, key)
        _drop_if_unused(tx, key)


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    for file in tx.state.files_of[event.project]:
        _drop(tx, file.key)
