"""The queue of downloads and uploads: a few at a time, next URL on failure, then back off."""

from collections import Counter

from ...model.files import FileFault, Flow, Meter, Transfer
from ...model.keys import Key
from ...policy.backoff import backoff
from ...protocol.codes import Error, Priority
from ..messages import Refusal
from ..messages.life import ClockJumped, EventFailed, Started
from ..messages.network import NetworkAvailable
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
)
from ..state import State
from ..transaction import Stage, Tx, earliest, handler, planner


def queue(tx: Tx, key: Key, upload: bool) -> None:
    if key not in tx.state.transfers:
        tx.state.transfers.put(Transfer(key, upload, tx.now))


def cancel(tx: Tx, key: Key) -> None:
    _stop(tx, key)
    tx.state.transfers.discard(key)


def _stop(tx: Tx, key: Key) -> None:
    if flow := tx.state.flows.get(key):
        tx.perform(StopTransfer(flow.attempt))
        _land(tx, key, flow.attempt)


def _land(tx: Tx, key: Key, attempt: int) -> Transfer | None:
    """End the flow that a result belongs to; None if it is stale."""
    state = tx.state
    flow = state.flows.get(key)
    if flow is None or flow.attempt != attempt:
        return None
    if meter := state.meters.get(key):
        state.transfers.change(key, done_bytes=meter.done_bytes)
    state.flows.discard(key)
    state.meters.discard(key)
    return state.transfers[key]


def _urls(tx: Tx, transfer: Transfer) -> tuple[str, ...]:
    info = tx.state.files[transfer.key].info
    return info.upload_urls if transfer.upload else info.download_urls


@planner(Stage.NETWORK, lambda s: (s.transfers, s.flows, s.allowance, s.options))
def start_transfers(tx: Tx) -> float | None:
    state, options = tx.state, tx.state.options.value
    if state.allowance.value.transfers.blocked_by:
        for flow in state.flows:
            _stop(tx, flow.key)
        return None
    in_all = Counter(flow.upload for flow in state.flows)
    per_project = Counter((flow.key.project, flow.upload) for flow in state.flows)
    wake_at = None
    for transfer in sorted(state.transfers, key=lambda each: _urgency(state, each)):
        lane = (transfer.key.project, transfer.upload)
        if transfer.retry_at > tx.now:
            wake_at = earliest(wake_at, transfer.retry_at)
        elif (
            per_project[lane] < max(1, options.max_file_xfers_per_project)
            and in_all[transfer.upload] < max(1, options.max_file_xfers)
            and transfer.key not in state.flows
        ):
            _start(tx, transfer)
            in_all[transfer.upload] += 1
            per_project[lane] += 1
    return wake_at


def _urgency(state: State, transfer: Transfer) -> tuple[float, float, int]:
    """Files go by their task's deadline, and task by task, so that the first can start soon."""
    task = state.tasks_using.first(transfer.key)
    if task is None:
        return 0.0, 0.0, 0  # part of an app version, which all its tasks wait for
    return task.result.report_deadline, task.received_at, task.serial


def _start(tx: Tx, transfer: Transfer) -> None:
    key, attempt = transfer.key, tx.new_attempt()
    file, urls = tx.state.files[key], _urls(tx, transfer)
    url = urls[transfer.url_index % len(urls)] if urls else ""  # it may be on disk already
    tx.state.flows.put(Flow(key, attempt, transfer.upload, url))
    if transfer.upload:
        assert file.content
        tx.perform(StartUpload(key, attempt, url, file.info, file.content))
    else:
        signing_key = tx.state.projects[key.project].code_sign_key if file.signed else None
        tx.perform(StartDownload(key, attempt, url, file.info, signing_key))


@handler
def on_advanced(tx: Tx, event: TransferAdvanced) -> None:
    flow = tx.state.flows.get(event.key)
    if flow and flow.attempt == event.attempt:
        tx.state.meters.put(Meter(event.key, event.done_bytes, event.speed))


@handler
def on_done(tx: Tx, event: TransferDone) -> None:
    if transfer := _land(tx, event.key, event.attempt):
        tx.state.transfers.discard(event.key)
        verb = "Uploaded" if transfer.upload else "Downloaded"
        tx.log(f"{verb} {event.key.name}", event.key.project, flag="file_xfer")
        tx.announce(FileTransferred(event.key, event.content))


@handler
def on_failed(tx: Tx, event: TransferFailed) -> None:
    transfer = _land(tx, event.key, event.attempt)
    if transfer is None:
        return
    key, options = event.key, tx.state.options.value
    hope = transfer.worth_retrying or not event.permanent
    tx.state.transfers.change(key, error=event.fault.message)
    if transfer.url_index + 1 < len(_urls(tx, transfer)):
        tx.state.transfers.change(key, url_index=transfer.url_index + 1, worth_retrying=hope)
    elif not hope or tx.now - transfer.first_at > options.pers_giveup:
        _abandon(tx, transfer, event.fault)
    else:
        shortest, longest = options.pers_retry_delay_min, options.pers_retry_delay_max
        wait = backoff(transfer.retries, shortest, longest, tx.rng)
        retries = transfer.retries + 1
        tx.state.transfers.change(
            key, retries=retries, retry_at=tx.now + wait, url_index=0, worth_retrying=False
        )
        tx.log(f"{_trouble(transfer, event.fault)}. Next try in {wait:.0f} s", key.project)


@handler
def on_internal_error(tx: Tx, event: EventFailed) -> None:
    if isinstance(cause := event.event, TransferDone):
        fault = FileFault(Error.OTHER, event.error)
        tx.announce(TransferFailed(cause.key, cause.attempt, fault, permanent=False))


def _trouble(transfer: Transfer, fault: FileFault) -> str:
    verb = "upload" if transfer.upload else "download"
    return f"Could not {verb} {transfer.key.name}: {fault.message}"


def _abandon(tx: Tx, transfer: Transfer, fault: FileFault) -> None:
    cancel(tx, transfer.key)
    tx.log(_trouble(transfer, fault), transfer.key.project, Priority.ERROR)
    tx.announce(TransferAbandoned(transfer.key, transfer.upload, fault))


@handler
def on_network_available(tx: Tx, event: NetworkAvailable) -> None:
    for transfer in tx.state.transfers:
        tx.state.transfers.change(transfer.key, retry_at=0.0)


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    for transfer in tx.state.transfers:
        retry_at = transfer.retry_at and transfer.retry_at + event.seconds
        first_at = transfer.first_at + event.seconds
        tx.state.transfers.change(transfer.key, first_at=first_at, retry_at=retry_at)


@handler
def on_started(tx: Tx, event: Started) -> None:
    latest = tx.now + tx.state.options.value.pers_retry_delay_max
    for transfer in tx.state.transfers:
        if transfer.first_at > tx.now or transfer.retry_at > latest:
            tx.state.transfers.change(transfer.key, first_at=tx.now, retry_at=0.0)


def _require(tx: Tx, key: Key) -> Transfer:
    transfer = tx.state.transfers.get(key)
    if transfer is None:
        raise Refusal("No such transfer waiting")
    return transfer


@handler
def on_retry(tx: Tx, event: RetryTransfer) -> None:
    tx.state.transfers.change(_require(tx, event.key).key, retry_at=0.0)


@handler
def on_abort(tx: Tx, event: AbortTransfer) -> None:
    transfer = _require(tx, event.key)
    code = Error.GAVE_UP_UPLOAD if transfer.upload else Error.GAVE_UP_DOWNLOAD
    _abandon(tx, transfer, FileFault(code, "you stopped the transfer"))
