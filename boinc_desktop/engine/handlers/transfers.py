"""The queues of downloads and uploads, as in client/pers_file_xfer.cpp.

A few transfers run at a time. A failure moves on to the file's next URL, and after the last one the
transfer backs off. It is given up only when every URL has failed for good. The driver finds that
out, also for one that is overdue (`pers_giveup`), since only it can tell a fault of the server from
any other.

A transfer is overdue once its own tries and waits add up to `pers_giveup`, so setting the clock
makes none overdue. It is then given up once it has failed for up to a day more while the project
could be reached.
"""

import itertools
from collections import Counter
from operator import attrgetter

from ...model.files import (
    ActiveTransfer,
    FileFault,
    FileServer,
    Transfer,
    TransferBackoff,
    TransferProgress,
    TransferQueueKey,
)
from ...model.keys import Key, ProjectId
from ...policy.backoff import DAY, backoff
from ...protocol import templates
from ...protocol.codes import Error, Priority
from ...protocol.wording import wording_of
from ...protocol.work import FileInfo
from ..messages import Refusal
from ..messages.host import NetworkAvailable
from ..messages.lifecycle import ClockJumped, DiskRecovered, EventFailed, Started
from ..messages.transfers import (
    AbortTransfer,
    FileTransferred,
    RetryTransfer,
    StartDownload,
    StartUpload,
    StopTransfer,
    TransferAbandoned,
    TransferAdvanced,
    TransferDone,
    TransferFailed,
    UploadSizeFound,
)
from ..state import State
from ..transaction import PlannerStage, Tx, earliest, handler, planner

FAILURES_BEFORE_QUEUE_BACKOFF = 3
LONGEST_QUEUE_BACKOFF = 1200.0

_LAST = (1e300, 0.0, 0)  # later than any deadline, and finite because it is stored


def queue(tx: Tx, key: Key, upload: bool) -> None:
    existing, sort_key = tx.state.transfers.get(key), _sort_key(tx.state, key)
    if existing is None:
        queue_key = tx.state.transfers.put(
            Transfer(key, upload, tx.now, sort_key=sort_key)
        ).queue_key
        if queue_key in tx.state.transfer_backoffs:
            # The fault may lie with the other files.
            tx.state.transfer_backoffs.change(queue_key, until=0.0)
    elif sort_key < existing.sort_key:
        tx.state.transfers.change(key, sort_key=sort_key)


def delay(tx: Tx, key: Key, seconds: float) -> None:
    """Have a transfer that was just queued wait before its first try."""
    tx.state.transfers.change(key, retry_at=tx.now + seconds)


def _sort_key(state: State, key: Key) -> tuple[float, float, int]:
    """A file's position in the queue: by deadline, and task by task so that one can start soon."""
    if key in state.versions_using:
        return 0.0, 0.0, 0  # all its tasks wait for it
    task = state.tasks_using.last(key)  # earlier tasks have set their keys already
    return (task.result.report_deadline, task.received_at, task.serial) if task else _LAST


def cancel(tx: Tx, key: Key) -> None:
    _stop(tx, key)
    if transfer := tx.state.transfers.get(key):
        tx.state.transfers.discard(key)
        if transfer.queue_key not in tx.state.transfers_in:
            tx.state.transfer_backoffs.discard(transfer.queue_key)


def give_up(tx: Tx, key: Key, fault: FileFault) -> None:
    if transfer := tx.state.transfers.get(key):
        _abandon(tx, transfer, fault)


def next_try_at(state: State, transfer: Transfer) -> float:
    queue_backoff = state.transfer_backoffs.get(transfer.queue_key)
    return max(transfer.retry_at, queue_backoff.until if queue_backoff else 0.0)


def _stop(tx: Tx, key: Key) -> None:
    if active := tx.state.active_transfers.get(key):
        tx.perform(StopTransfer(active.attempt))
        _finish(tx, key, active.attempt)


def _finish(tx: Tx, key: Key, attempt: int) -> Transfer | None:
    """End the try that a result belongs to, and return its transfer. None if it is stale."""
    state = tx.state
    active = state.active_transfers.get(key)
    if active is None or active.attempt != attempt:
        return None
    transfer, progress = state.transfers[key], state.transfer_progress.get(key)
    state.transfers.change(
        key,
        done_bytes=(progress or transfer).done_bytes,
        seconds=transfer.seconds + max(0.0, tx.now - active.since),
    )
    state.active_transfers.discard(key)
    state.transfer_progress.discard(key)
    return state.transfers[key]


def _urls(tx: Tx, transfer: Transfer) -> tuple[str, ...]:
    info = tx.state.files[transfer.key].info
    return info.upload_urls if transfer.upload else info.download_urls


@planner(
    PlannerStage.NETWORK,
    lambda s: (s.transfers, s.active_transfers, s.transfer_backoffs, s.allowance, s.options),
)
def start_transfers(tx: Tx) -> float | None:
    state, options = tx.state, tx.state.options.value
    if state.allowance.value.transfers.blocked_by:
        for active in state.active_transfers:
            _stop(tx, active.key)
        return None
    in_all = Counter(active.upload for active in state.active_transfers)
    wake_at, candidates = None, []
    for queue_key in state.transfers_in.groups():
        first, due = _first_in(tx, queue_key)
        candidates += first
        wake_at = earliest(wake_at, due)
    for transfer in sorted(candidates, key=attrgetter("sort_key")):
        if in_all[transfer.upload] < max(1, options.max_file_xfers):
            _start(tx, transfer)
            in_all[transfer.upload] += 1
    return wake_at


def _first_in(tx: Tx, queue_key: TransferQueueKey) -> tuple[list[Transfer], float | None]:
    """The transfers of a queue that may start now, and when another may be due."""
    state, now = tx.state, tx.now
    in_flight = {
        active.key
        for active in state.active_transfers
        if (active.key.project, active.upload) == queue_key
    }
    free = max(1, state.options.value.max_file_xfers_per_project) - len(in_flight)
    if (queue_backoff := state.transfer_backoffs.get(queue_key)) and queue_backoff.until > now:
        return [], queue_backoff.until
    if free <= 0:
        return [], None
    while (
        first := next(state.transfer_queues.each((queue_key, True)), None)
    ) and first.retry_at <= now:
        state.transfers.change(first.key, retry_at=0.0)
    ready = (
        each for each in state.transfer_queues.each((queue_key, False)) if each.key not in in_flight
    )
    return list(itertools.islice(ready, free)), first.retry_at if first else None


def _start(tx: Tx, transfer: Transfer) -> None:
    key, attempt = transfer.key, tx.new_attempt()
    file, urls = tx.state.files[key], _urls(tx, transfer)
    url = urls[transfer.url_index % len(urls)] if urls else ""  # it may be on disk already
    tx.state.active_transfers.put(ActiveTransfer(key, attempt, transfer.upload, url, tx.now))
    server = _server(tx.state, transfer)
    if transfer.upload:
        assert file.content
        found = dict(transfer.sizes_found).get(url)
        tx.perform(StartUpload(key, attempt, url, file.info, file.content, server, found))
    else:
        signing_key = tx.state.projects[key.project].code_sign_key if file.signed else None
        tx.perform(StartDownload(key, attempt, url, file.info, signing_key, server))


def _server(state: State, transfer: Transfer) -> FileServer:
    project, limit = transfer.key.project, state.options.value.pers_giveup
    overdue = transfer.waited + transfer.seconds > limit
    return FileServer(
        master_url=state.projects[project].url,
        known_files=_known_files(state, project),
        at_fault_for=transfer.server_at_fault_for or 0.0,
        give_up_after=min(limit, DAY) if overdue else None,
    )


def _known_files(state: State, project: ProjectId) -> tuple[FileInfo, ...]:
    """Files that the server most likely still has: two programs, and the latest input."""
    existing, signed, unsigned = state.downloaded_files, (project, True), (project, False)
    some = (existing.last(signed), existing.first(signed), existing.last(unsigned))
    return tuple({file.info.name: file.info for file in some if file}.values())


@handler
def on_size_found(tx: Tx, event: UploadSizeFound) -> None:
    active = tx.state.active_transfers.get(event.key)
    if active and active.attempt == event.attempt:
        sizes = dict(tx.state.transfers[event.key].sizes_found) | {active.url: event.size}
        tx.state.transfers.change(event.key, sizes_found=tuple(sizes.items()))


@handler
def on_advanced(tx: Tx, event: TransferAdvanced) -> None:
    active = tx.state.active_transfers.get(event.key)
    if active and active.attempt == event.attempt:
        tx.state.transfer_progress.put(TransferProgress(event.key, event.done_bytes, event.speed))


@handler
def on_done(tx: Tx, event: TransferDone) -> None:
    if transfer := _finish(tx, event.key, event.attempt):
        tx.state.transfers.discard(event.key)
        tx.state.transfer_backoffs.discard(transfer.queue_key)
        verb = "Uploaded" if transfer.upload else "Downloaded"
        tx.log(f"{verb} {event.key.name}", event.key.project, flag="file_xfer")
        tx.announce(FileTransferred(event.key, event.content))


@handler
def on_failed(tx: Tx, event: TransferFailed) -> None:
    transfer = _finish(tx, event.key, event.attempt)
    if transfer is None:
        return
    key, options = event.key, tx.state.options.value
    worth_retrying = transfer.worth_retrying or not event.permanent
    at_fault_for = transfer.server_at_fault_for
    if not event.permanent:
        at_fault_for = (at_fault_for or 0.0) if event.from_server else None
    why = event.fault.message
    tx.state.transfers.change(
        key, error=str(why), error_wording=wording_of(why), server_at_fault_for=at_fault_for
    )
    if transfer.url_index + 1 < len(_urls(tx, transfer)):
        tx.state.transfers.change(
            key, url_index=transfer.url_index + 1, worth_retrying=worth_retrying
        )
    elif not worth_retrying:
        _abandon(tx, transfer, event.fault)
    else:
        shortest, longest = options.pers_retry_delay_min, options.pers_retry_delay_max
        wait = backoff(transfer.retries, shortest, longest, tx.rng)
        retries = transfer.retries + 1
        tx.state.transfers.change(
            key, retries=retries, retry_at=tx.now + wait, url_index=0, worth_retrying=False
        )
        _count_wait(tx, key, wait)
        level = Priority.ERROR if event.fault.code == Error.FILE_ACCESS else Priority.INFO
        tx.log(
            f"{_failure_text(transfer, event.fault)}. Next try in {wait:.0f} s", key.project, level
        )
        _back_off_queue(tx, transfer.queue_key)


def _count_wait(tx: Tx, key: Key, seconds: float) -> None:
    transfer = tx.state.transfers[key]
    if (at_fault_for := transfer.server_at_fault_for) is not None:
        at_fault_for = max(0.0, at_fault_for + seconds)
    waited = max(0.0, transfer.waited + seconds)
    tx.state.transfers.change(key, waited=waited, server_at_fault_for=at_fault_for)


def _back_off_queue(tx: Tx, queue_key: TransferQueueKey) -> None:
    """Back off a whole queue after a few failures, so as not to try a dead server for each file."""
    queue_backoff, options = (
        tx.state.transfer_backoffs.get(queue_key) or TransferBackoff(queue_key, 0),
        tx.state.options.value,
    )
    failures, until = queue_backoff.failures + 1, queue_backoff.until
    if until > tx.now:
        return
    if failures >= FAILURES_BEFORE_QUEUE_BACKOFF:
        longest = min(options.pers_retry_delay_max, LONGEST_QUEUE_BACKOFF)
        backoffs = failures - FAILURES_BEFORE_QUEUE_BACKOFF
        until = tx.now + backoff(backoffs, options.pers_retry_delay_min, longest, tx.rng)
    tx.state.transfer_backoffs.put(TransferBackoff(queue_key, failures, until))


@handler
def on_internal_error(tx: Tx, event: EventFailed) -> None:
    if isinstance(cause := event.event, TransferDone):
        fault = FileFault(Error.OTHER, event.error)
        tx.announce(TransferFailed(cause.key, cause.attempt, fault, permanent=False))


def _failure_text(transfer: Transfer, fault: FileFault) -> str:
    verb = "upload" if transfer.upload else "download"
    return f"Could not {verb} {transfer.key.name}: {fault.message}"


def _abandon(tx: Tx, transfer: Transfer, fault: FileFault) -> None:
    cancel(tx, transfer.key)
    tx.log(_failure_text(transfer, fault), transfer.key.project, Priority.ERROR)
    tx.announce(TransferAbandoned(transfer.key, transfer.upload, fault))


@handler
def on_network_available(tx: Tx, event: NetworkAvailable) -> None:
    for transfer in tx.state.transfers:
        _retry_now(tx, transfer)


@handler
def on_disk_recovered(tx: Tx, event: DiskRecovered) -> None:
    for transfer in tx.state.transfers:
        _retry_now(tx, transfer)


def _retry_now(tx: Tx, transfer: Transfer) -> None:
    _count_wait(tx, transfer.key, min(0.0, tx.now - transfer.retry_at))
    tx.state.transfers.change(transfer.key, retry_at=0.0)
    tx.state.transfer_backoffs.discard(transfer.queue_key)


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    for transfer in tx.state.transfers:
        retry_at = transfer.retry_at and transfer.retry_at + event.seconds
        first_at = transfer.first_at + event.seconds
        tx.state.transfers.change(transfer.key, first_at=first_at, retry_at=retry_at)
    for active in tx.state.active_transfers:
        tx.state.active_transfers.change(active.key, since=active.since + event.seconds)
    for queue_backoff in tx.state.transfer_backoffs:
        tx.state.transfer_backoffs.change(
            queue_backoff.queue_key,
            until=queue_backoff.until and queue_backoff.until + event.seconds,
        )


@handler
def on_started(tx: Tx, event: Started) -> None:
    latest = tx.now + tx.state.options.value.pers_retry_delay_max
    for transfer in tx.state.transfers:
        if transfer.first_at > tx.now or transfer.retry_at > latest:
            tx.state.transfers.change(transfer.key, first_at=tx.now, retry_at=0.0)


def _require(tx: Tx, key: Key) -> Transfer:
    transfer = tx.state.transfers.get(key)
    if transfer is None:
        raise Refusal(templates.NO_SUCH_TRANSFER())
    return transfer


@handler
def on_retry(tx: Tx, event: RetryTransfer) -> None:
    _retry_now(tx, _require(tx, event.key))


@handler
def on_abort(tx: Tx, event: AbortTransfer) -> None:
    transfer = _require(tx, event.key)
    code = Error.GAVE_UP_UPLOAD if transfer.upload else Error.GAVE_UP_DOWNLOAD
    _abandon(tx, transfer, FileFault(code, templates.TRANSFER_STOPPED()))
