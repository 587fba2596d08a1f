"""The stock client's files and tasks. They pass the same intake as a scheduler's reply."""

from msgspec.structs import replace

from ...model.files import Content, File
from ...model.keys import Key, ProjectId
from ...model.launch import Sealed
from ...model.tasks import Cause
from ...policy.adoption import checkpoint_of, ending_of, totals_of, trusted
from ...policy.endings import failure, verdict_of
from ...policy.grants import declared_needs
from ...protocol.client_state import Holdings, SavedFile, SavedResult
from ...protocol.names import file_name_fault
from ...protocol.scheduler import SchedulerReply
from ...protocol.work import FileInfo
from ..messages.adoption import Adopt, Slot
from ..messages.projects import NeedsKnown
from ..messages.transfers import FileSettled
from ..transaction import Tx
from . import intake, tasks, transfers


def take_work(tx: Tx, held: Holdings, source: Adopt) -> None:
    project = held.id
    results = {each.result.name: each for each in held.results if not each.got_server_ack}
    needed = {each.result.wu_name for each in results.values() if each.unfinished}
    reply = SchedulerReply(
        apps=tuple(each.app for each in held.apps),
        file_infos=tuple(map(_as_sent, held.files)),
        app_versions=held.versions,
        workunits=tuple(
            w if w.name in needed else replace(w, file_refs=()) for w in held.workunits
        ),
        results=tuple(each.result for each in results.values()),
    )
    for file in held.files:
        _keep_if_sticky(tx, project, file, held, source)
    keys = intake.take_work(tx, project, reply)
    saved_files = {file.info.name: file for file in held.files}
    for file in held.files:
        _take_file(tx, Key(project, file.info.name), file, source)
    for key in keys:
        saved = results[key.name]
        received_at = min(saved.received_time or tx.now, tx.now)
        task = tx.state.tasks.change(key, received_at=received_at)
        if not task.unfinished:
            continue  # the intake refused it
        if saved.unfinished:
            tx.state.tasks.change(key, suspended=saved.suspended_via_gui)
            take_slot(tx, key, source.slots.get(key))
        else:
            _take_ending(tx, key, saved, saved_files, source)
    if needs := frozenset().union(*map(declared_needs, held.versions)):
        tx.announce(NeedsKnown(project, needs))
    count = f"{len(keys)} task{'s' * (len(keys) != 1)}"
    tx.log(f"Took over from the stock client, with {count}", project)


def _as_sent(file: SavedFile) -> FileInfo:
    info = replace(file.info, status=None)
    return replace(info, gzipped_url=info.download_urls) if file.download_gzipped else info


def _keep_if_sticky(
    tx: Tx, project: ProjectId, file: SavedFile, held: Holdings, source: Adopt
) -> None:
    """A sticky file stays though no task refers to it."""
    name = file.info.name
    windows = tx.state.machine.value.may_be_windows
    if file.info.sticky and file.present and not file_name_fault(name, windows):
        row = File(project, _as_sent(file), signed=bool(file.info.file_signature))
        outputs = (ref.file_name for each in held.results for ref in each.result.file_refs)
        found = source.contents.get(row.key)
        key = tx.state.projects[project].code_sign_key
        if found and trusted(row, found, key) and name not in outputs:
            tx.state.files.put(replace(row, content=found))


def _take_file(tx: Tx, key: Key, saved: SavedFile, source: Adopt) -> None:
    """One that is absent or fails its check stays queued for download."""
    file, found = tx.state.files.get(key), source.contents.get(key)
    if file is None or file.local:
        return
    tx.state.files.change(key, sticky_until=max(0.0, saved.sticky_expire_time))
    if file.output and saved.uploaded:
        sent = found or Content(int(saved.info.nbytes), saved.info.md5_cksum, "")
        tx.state.files.change(key, content=sent, uploaded=True)
    if file.output or not (saved.present and found):
        return
    if trusted(file, found, tx.state.projects[key.project].code_sign_key):
        transfers.cancel(tx, key)
        tx.state.files.change(key, content=found)
        tx.announce(FileSettled(key))
    else:
        tx.log(f"The file {key.name} fails its check, so it is fetched again", key.project)


def take_slot(tx: Tx, key: Key, slot: Slot | None) -> None:
    if slot is None or slot.task.slot in tx.state.tasks_in or tx.state.tasks[key].awaited_file:
        return
    tx.state.tasks.change(key, slot=slot.task.slot, started=True, saved=checkpoint_of(slot.task))
    if slot.finish_status is not None:
        tasks.conclude(tx, key, verdict_of(slot.finish_status))


def _take_ending(
    tx: Tx, key: Key, saved: SavedResult, saved_files: dict[str, SavedFile], source: Adopt
) -> None:
    verdict, stderr = ending_of(saved)
    sealed = []
    for ref in saved.result.file_refs if verdict.succeeded else ():
        output, file = Key(key.project, ref.file_name), saved_files[ref.file_name]
        found = source.contents.get(output)
        if file.uploaded:
            continue
        if found:
            sealed.append(Sealed(ref.file_name, found))
        elif not ref.optional and file.info.upload_urls and not saved.ready_to_report:
            verdict = failure(Cause.OUTPUT_LOST, ref.file_name)
    tx.state.tasks.change(key, verdict=verdict, saved=totals_of(saved))
    tasks.leave_slot(tx, key, stderr, sealed)
    if 0 < saved.completed_time < tx.now:
        tx.state.tasks.change(key, completed_at=saved.completed_time)
