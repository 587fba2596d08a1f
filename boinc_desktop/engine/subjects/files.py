"""Which files each project has here. A file goes when nothing refers to it, unless it is sticky."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ...model.files import Content, File, FileFault
from ...model.keys import Key, ProjectId
from ...protocol.codes import Error
from ...protocol.work import FileInfo, FileRef
from ..messages.contact import ReplyAccepted
from ..messages.life import Started
from ..messages.projects import ProjectCleared
from ..messages.tasks import TaskEnded
from ..messages.transfers import DeleteFile, DeleteSealed, FileLost, FileSettled, FileTransferred
from ..transaction import Stage, Tx, earliest, handler, planner
from . import storage, transfers


def refresh(tx: Tx, project: ProjectId, infos: Iterable[FileInfo]) -> None:
    """A known file described again gets the new URLs, signature and stickiness."""
    for info in infos:
        held = tx.state.files.get(Key(project, info.name))
        if held is None or held.local:
            continue
        if not held.output:
            if info.download_urls or not info.upload_urls:
                tx.state.files.change(held.key, info=info, sticky_until=_sticky_until(tx, info))
        elif info.upload_urls:  # whether an output stays was settled when it was declared
            tx.state.files.change(held.key, info=replace(info, sticky=held.info.sticky))


def _sticky_until(tx: Tx, info: FileInfo) -> float:
    return tx.now + info.sticky_lifetime if info.sticky and info.sticky_lifetime > 0 else 0.0


def _new(tx: Tx, project: ProjectId, info: FileInfo, output: bool = False) -> File:
    return File(project, info, output, sticky_until=_sticky_until(tx, info))


def declare(
    tx: Tx, project: ProjectId, name: str, infos: Mapping[str, FileInfo], signed: bool = False
) -> None:
    file = tx.state.files.get(Key(project, name)) or _new(tx, project, infos[name])
    if not file.signed and (signed or (file.info.executable and file.info.file_signature)):
        # What came in as mere data must pass the signature check before it can run.
        transfers.cancel(tx, file.key)
        tx.announce(FileLost(file.key))
        file = replace(file, signed=True, local=False, content=None)
        file = replace(file, info=infos.get(name, file.info))
    tx.state.files.put(file)


def declare_output(tx: Tx, project: ProjectId, info: FileInfo) -> None:
    if not info.upload_urls:  # an output's plain URL can only be for uploading, whatever its name
        info = replace(info, upload_url=info.url)
    tx.state.files.put(_new(tx, project, info, output=True))


def declare_local(tx: Tx, key: Key) -> None:
    """The volunteer vouches for it and may replace it at will, so its content is not recorded."""
    transfers.cancel(tx, key)
    tx.state.files.put(
        File(key.project, FileInfo(key.name), content=Content(0, "", ""), local=True)
    )
    tx.announce(FileSettled(key))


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
        if file.output:
            transfers.give_up(tx, key, FileFault(Error.MISSING, "it is no longer on this computer"))
        else:
            storage.note_lost_file(tx, key.project)
            tx.announce(FileLost(key))


def release(tx: Tx, project: ProjectId, refs: Iterable[FileRef]) -> None:
    for ref in refs:
        _drop_if_unused(tx, Key(project, ref.file_name))


def _drop_if_unused(tx: Tx, key: Key) -> None:
    state = tx.state
    file = state.files.get(key)
    if file is None or key in state.tasks_using or key in state.project_files_using:
        return
    if versions := state.versions_using[key]:
        waiting = (task for version in versions for task in state.tasks_running[version.key])
        if key in state.transfers and not any(task.unfinished for task in waiting):
            transfers.cancel(tx, key)
    elif not (file.info.sticky and file.content):
        _drop(tx, key)
    elif file.output:
        _keep_output(tx, file)


def _keep_output(tx: Tx, file: File) -> None:
    """Once its task is gone, a sticky output is a file like any that was downloaded."""
    assert file.content
    transfers.cancel(tx, file.key)
    tx.perform(DeleteSealed(file.key))
    size, md5 = file.content.size, file.content.md5
    info = FileInfo(file.key.name, nbytes=size, md5_cksum=md5, sticky=True)
    tx.state.files.change(file.key, info=info, output=False, uploaded=False)


def _drop(tx: Tx, key: Key) -> None:
    transfers.cancel(tx, key)
    if not tx.state.files[key].local:
        tx.perform(DeleteFile(key))
    tx.state.files.discard(key)


def _unstick(tx: Tx, file: File) -> None:
    tx.state.files.change(file.key, info=replace(file.info, sticky=False), sticky_until=0.0)
    _drop_if_unused(tx, file.key)


@planner(Stage.LAST, lambda s: (s.files,))
def expire_sticky_files(tx: Tx) -> float | None:
    for file in tx.state.expiring_files_of:
        if file.sticky_until <= tx.now:
            _unstick(tx, file)
    return earliest(*(file.sticky_until for file in tx.state.expiring_files_of))


@handler
def on_transferred(tx: Tx, event: FileTransferred) -> None:
    output = tx.state.files[event.key].output
    tx.state.files.change(event.key, content=event.content, uploaded=output)
    tx.announce(FileSettled(event.key))


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    for info in event.reply.file_infos:  # it may have stopped being sticky
        _drop_if_unused(tx, Key(event.exchange.project, info.name))
    for name in event.reply.delete_file_info:
        if file := tx.state.files.get(Key(event.exchange.project, name)):
            _unstick(tx, file)


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    """What a failed task has written is not to be built on."""
    task = event.task
    if task.verdict and not task.verdict.succeeded:
        for ref in task.result.file_refs:
            if file := tx.state.files.get(Key(task.project, ref.file_name)):
                _unstick(tx, file)


@handler
def on_started(tx: Tx, event: Started) -> None:
    for key in event.missing_files:
        # Reading app_info.xml has checked the volunteer's own files.
        if key in tx.state.files and not tx.state.files[key].local:
            forget_content(tx, key)
            _drop_if_unused(tx, key)


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    for file in tx.state.files_of[event.project]:
        _drop(tx, file.key)
