"""Keeps each project's files. A file is deleted when nothing refers to it, unless it is sticky.

Apps may open a file by its name in the project's directory. So a name has one content at a time,
and a task that needs other content waits until the present one is unused. See client/cs_files.cpp,
and `garbage_collect` in client/client_state.cpp.

A sticky output is offered as an input only once its task is acknowledged, and never if that failed,
as it may be incomplete. An input marked <executable/> is made executable without a signature, as in
the stock client.
"""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from ...model.files import Content, File, FileFault
from ...model.keys import Key, ProjectId
from ...model.launch import OutputFile
from ...protocol import templates
from ...protocol.codes import Error
from ...protocol.scheduler import SchedulerReply
from ...protocol.signing import PublicKey
from ...protocol.work import FileInfo, FileRef
from ...protocol.xml_reader import ProtocolError
from ..messages.lifecycle import Started
from ..messages.projects import OpenOwnFile, ProjectCleared
from ..messages.tasks import FileFreed, TaskEnded
from ..messages.transfers import DeleteFile, DeleteSealed, FileLost, FileSettled, FileTransferred
from ..state import State
from ..transaction import PlannerStage, Tx, earliest, handler, planner
from . import clock, storage, transfers


def in_use(state: State, key: Key) -> bool:
    """Whether a task needs the file with the content that it has now."""
    versions = state.versions_using.keys(key)
    return key in state.tasks_using or any(version in state.users_of for version in versions)


def must_wait(state: State, project: ProjectId, info: FileInfo) -> bool:
    """Whether the name of this input or program is taken by a file that other tasks use."""
    existing = state.files.get(Key(project, info.name))
    if existing is None or existing.local or not in_use(state, existing.key):
        return False
    return existing.output or _differs(state, existing, info)


def _differs(state: State, existing: File, info: FileInfo) -> bool:
    """Whether `info` describes other content. For a program, only the signature may tell."""
    old, content = existing.info, existing.content
    size = old.nbytes or (content.size if content else 0)
    md5 = old.md5_cksum or (content.md5 if content else "")
    if info.nbytes and size and info.nbytes != size:
        return True
    if info.md5_cksum and md5:
        return info.md5_cksum.lower() != md5.lower()
    if not (existing.signed and content) or info.file_signature in ("", old.file_signature):
        return False
    try:
        key = PublicKey.from_text(state.projects[existing.project].code_sign_key)
        return not key.signed_md5(content.md5, info.file_signature)
    except ProtocolError:
        return True


def refresh(tx: Tx, project: ProjectId, infos: Iterable[FileInfo]) -> None:
    """Update the URLs, signature and stickiness of known files that a reply describes again.

    If the description is of other content, that replaces the file, unless a task uses it.
    """
    state = tx.state
    for info in infos:
        existing = state.files.get(Key(project, info.name))
        if existing is None or existing.local:
            continue
        if existing.output:
            if info.upload_urls:  # whether an output stays was settled when it was declared
                state.files.change(existing.key, info=replace(info, sticky=existing.info.sticky))
        elif info.upload_urls and not info.download_urls:
            continue
        elif not _differs(state, existing, info):
            # Once a job has called it executable it stays so, since that job may still need it.
            info = replace(info, executable=info.executable or existing.info.executable)
            file = state.files.change(existing.key, info=info, sticky_until=_sticky_until(tx, info))
            if not existing.info.executable:
                _make_executable(tx, file)
        elif not in_use(state, existing.key):
            _drop(tx, existing.key)
            state.files.put(
                replace(_new(tx, project, info), signed=existing.key in state.versions_using)
            )


def _make_executable(tx: Tx, file: File) -> None:
    """Set the mode of an input marked <executable/>. A program's is checked at each start."""
    if file.info.executable and file.content and not (file.signed or file.output):
        tx.perform(OpenOwnFile(file.project, file.info.name, executable=True))


def _sticky_until(tx: Tx, info: FileInfo) -> float:
    return tx.now + info.sticky_lifetime if info.sticky and info.sticky_lifetime > 0 else 0.0


def _new(tx: Tx, project: ProjectId, info: FileInfo, output: bool = False) -> File:
    return File(project, info, output, sticky_until=_sticky_until(tx, info))


def declare(
    tx: Tx, project: ProjectId, name: str, infos: Mapping[str, FileInfo], signed: bool = False
) -> None:
    """Add an input or a program if it is new. One that must now be signed is fetched again."""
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
    """Add a file of app_info.xml. The volunteer may replace it, so its content is not recorded."""
    transfers.cancel(tx, key)
    tx.state.files.put(
        File(key.project, FileInfo(key.name), content=Content(0, "", ""), local=True)
    )
    tx.announce(FileSettled(key))


def fetch_missing(tx: Tx, keys: Iterable[Key]) -> bool:
    """Queue the downloads of the files that are absent, and return whether there are any."""
    missing = [key for key in keys if tx.state.files[key].content is None]
    for key in missing:
        transfers.queue(tx, key, upload=False)
    return bool(missing)


def seal(tx: Tx, key: Key, content: Content) -> None:
    """Record an output's final content and queue its upload, if it has an upload URL."""
    file = tx.state.files[key]
    same = file.content is not None and file.content.md5 == content.md5
    if not same:  # an upload of other bytes must not be resumed with these
        transfers.cancel(tx, key)
    uploaded = (file.uploaded and same) or not file.info.upload_urls
    tx.state.files.change(key, content=content, uploaded=uploaded)
    if not uploaded:
        transfers.queue(tx, key, upload=True)


def outlasts_its_upload(file: File) -> bool:
    """Whether an output stays when it counts as uploaded: it is sticky, or has gone nowhere."""
    return file.info.sticky or not file.info.upload_urls


def to_collect(
    state: State, project: ProjectId, outputs: Iterable[OutputFile]
) -> Iterator[OutputFile]:
    """What remains to seal of a finished task's outputs. One that has gone up may be missing.

    The stock client sends a <copy_file/> output only as its app left it. So if the app has changed
    one since its early upload, it goes up again.
    """
    for output in outputs:
        file = state.files[Key(project, output.name)]
        if not file.uploaded:
            yield output
        elif output.copy or outlasts_its_upload(file):
            yield replace(output, optional=True)


def unseal(tx: Tx, key: Key) -> None:
    """Forget an output of an attempt that is given up. The next start deletes its bytes."""
    transfers.cancel(tx, key)
    tx.state.files.change(key, content=None, uploaded=False)


def forget_content(tx: Tx, key: Key) -> None:
    """Record that a file is missing or altered. An input is fetched again, and an upload fails."""
    file = tx.state.files.get(key)
    if file and file.content:
        tx.state.files.change(key, content=None)
        tx.log(f"The file {key.name} is missing or altered", key.project)
        if file.output:
            transfers.give_up(tx, key, FileFault(Error.MISSING, templates.FILE_GONE()))
        else:
            storage.note_lost_file(tx, key.project)
            tx.announce(FileLost(key))


def release(tx: Tx, project: ProjectId, refs: Iterable[FileRef]) -> None:
    """Delete those of the files that nothing uses any more."""
    for ref in refs:
        _drop_if_unused(tx, Key(project, ref.file_name))


def _drop_if_unused(tx: Tx, key: Key) -> None:
    state = tx.state
    file = state.files.get(key)
    if file is None or in_use(state, key):
        return
    if key in state.tasks_awaiting:
        tx.announce(FileFreed(key))
    if key in state.project_files_using:
        return
    if key in state.versions_using:
        transfers.cancel(tx, key)
    elif not (file.info.sticky and file.content):
        _drop(tx, key)
    elif file.output:
        _keep_output(tx, file)


def _keep_output(tx: Tx, file: File) -> None:
    """Turn a sticky output whose task is gone into a file like one that was downloaded."""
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


@planner(PlannerStage.LAST, lambda s: (s.file_expiries, s.clock_jump))
def expire_sticky_files(tx: Tx) -> float | None:
    times = []
    for file in tx.state.expiring_files_of:
        if (at := clock.surely_reached_at(tx.state, file.sticky_until)) <= tx.now:
            _unstick(tx, file)
        else:
            times.append(at)
    return earliest(*times)


@handler
def on_transferred(tx: Tx, event: FileTransferred) -> None:
    output = tx.state.files[event.key].output
    file = tx.state.files.change(event.key, content=event.content, uploaded=output)
    _make_executable(tx, file)  # a job may have marked it so since its download began
    tx.announce(FileSettled(event.key))


def delete_unwanted(tx: Tx, project: ProjectId, reply: SchedulerReply) -> None:
    """Delete the unused files that `reply` orders deleted, or no longer calls sticky."""
    for info in reply.file_infos:
        _drop_if_unused(tx, Key(project, info.name))
    for name in reply.delete_file_info:
        if file := tx.state.files.get(Key(project, name)):
            _unstick(tx, file)


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    """Make a failed task's outputs not sticky, so that no later task builds on them."""
    task = event.task
    if task.outcome and not task.outcome.succeeded:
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
    for file in tx.state.files:  # a crash, or a copy of the data directory, may have cost its mode
        _make_executable(tx, file)


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    for file in tx.state.files_of[event.project]:
        _drop(tx, file.key)


# The rest is for `stock_import`, whose files are on disk already.


def add_present(tx: Tx, file: File, content: Content) -> None:
    tx.state.files.put(replace(file, content=content))


def mark_present(tx: Tx, key: Key, content: Content) -> None:
    """Accept a file that was found on disk, in place of its download."""
    transfers.cancel(tx, key)
    tx.state.files.change(key, content=content)
    tx.announce(FileSettled(key))


def mark_uploaded(tx: Tx, key: Key, content: Content) -> None:
    tx.state.files.change(key, content=content, uploaded=True)


def set_sticky_until(tx: Tx, key: Key, time: float) -> None:
    tx.state.files.change(key, sticky_until=time)
