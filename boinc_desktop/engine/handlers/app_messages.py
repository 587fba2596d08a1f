"""What a running app sends and receives: trickles, early uploads and graphics addresses.

An early upload is deleted once it has gone up. See client/cs_trickle.cpp and client/cs_files.cpp.
"""

import re
from itertools import islice

from msgspec.structs import replace

from ...model.keys import Key
from ...model.projects import GraphicsUrls, RpcInFlight, Trickle
from ...model.tasks import Task
from ...protocol.codes import Error, Priority, RpcReason
from ...protocol.scheduler import SchedulerReply
from ...protocol.xml_reader import escape, read
from ..launch import outputs_of
from ..messages.app_messages import (
    DeliverTrickle,
    GraphicsOffered,
    SealEarly,
    SealedEarly,
    TellUploadStatus,
    TrickleSent,
    UploadRequested,
)
from ..messages.lifecycle import Started
from ..messages.projects import ProjectCleared
from ..messages.tasks import TaskExited, TaskRemoved
from ..messages.transfers import DeleteUploaded, FileSettled, TransferAbandoned
from ..transaction import Tx, handler
from . import files, scheduler_rpc, transfers

MOST_TRICKLES = 1000  # per project; beyond that the oldest is dropped
# Under the stock client an app can still open a file for so long after asking for its upload.
EARLY_UPLOAD_DELAY = 5.0

_HEADING = re.compile(rb"<(result_name|time)>[^<]*</\1>[ \t\r]*\n?")


def _in_slot(tx: Tx, key: Key) -> tuple[Task, int] | None:
    task = tx.state.tasks.get(key)
    return (task, task.slot) if task and task.slot is not None and task.unfinished else None


@handler
def on_trickle_sent(tx: Tx, event: TrickleSent) -> None:
    state, project = tx.state, event.key.project
    if event.key not in state.tasks:
        return
    waiting = state.trickles_of[project]
    if len(waiting) >= MOST_TRICKLES:
        state.trickles.discard((project, waiting[0].serial))
        tx.log("Dropped an app's oldest unsent message", project, Priority.ERROR)
    serial = max((trickle.serial for trickle in waiting), default=0) + 1
    queue_trickle(tx, event.key, serial, int(tx.now), event.data)


def queue_trickle(tx: Tx, task: Key, serial: int, time: int, data: bytes) -> None:
    heading = f"<result_name>{escape(task.name)}</result_name>\n<time>{time}</time>\n"
    tx.state.trickles.put(Trickle(task.project, serial, heading.encode() + data.strip(b"\r\n")))
    scheduler_rpc.request_rpc(tx, task.project, RpcReason.TRICKLE_UP)


def apply_trickles(tx: Tx, rpc: RpcInFlight, reply: SchedulerReply) -> None:
    """Drop the trickle-ups that `reply` acknowledges, and deliver its trickle-downs."""
    project = rpc.project
    if reply.message_ack:
        for serial in rpc.trickles:
            tx.state.trickles.discard((project, serial))
        if rpc.trickles and project in tx.state.trickles_of:
            scheduler_rpc.request_rpc(tx, project, RpcReason.TRICKLE_UP)
    for data in reply.trickle_down:
        # Only the heading is ours to read. The rest is free-form, and may nest without limit.
        heading = read(b"".join(found[0] for found in islice(_HEADING.finditer(data), 2)))
        key, time = Key(project, heading.text_of("result_name")), heading.text_of("time")
        if running := _in_slot(tx, key):
            sent_at = int(time) if time.isdecimal() and len(time) < 12 else int(tx.now)
            body = _HEADING.sub(b"", data, count=2).strip() + b"\n"
            tx.perform(DeliverTrickle(key, running[1], sent_at, body))


@handler
def on_started(tx: Tx, event: Started) -> None:
    for project in tx.state.trickles_of.groups():
        scheduler_rpc.request_rpc(tx, project, RpcReason.TRICKLE_UP)


@handler
def on_project_cleared(tx: Tx, event: ProjectCleared) -> None:
    for trickle in tx.state.trickles_of[event.project]:
        tx.state.trickles.discard((event.project, trickle.serial))


@handler
def on_upload_requested(tx: Tx, event: UploadRequested) -> None:
    if (running := _in_slot(tx, event.key)) is None:
        return
    task, slot = running
    outputs = zip(task.result.file_refs, outputs_of(tx.state, task), strict=True)
    output = next((output for ref, output in outputs if ref.slot_name == event.open_name), None)
    if output is None:
        tx.perform(TellUploadStatus(task.key, slot, event.open_name, Error.MISSING))
        return
    file = tx.state.files[Key(task.project, output.name)]
    if file.uploaded:
        _finish_upload(tx, file.key)
    elif file.key not in tx.state.transfers:
        # As with the stock client, only the server holds an early upload to its size limit.
        tx.perform(SealEarly(task.key, slot, replace(output, max_bytes=0.0)))


@handler
def on_sealed_early(tx: Tx, event: SealedEarly) -> None:
    sealed, file = event.sealed, Key(event.key.project, event.sealed.name)
    if not _in_slot(tx, event.key) or tx.state.files[file].uploaded:
        return
    if sealed.content is None:
        _tell_upload_status(tx, file, sealed.fault.code if sealed.fault else Error.MISSING)
        return
    files.seal(tx, file, sealed.content)
    if tx.state.files[file].uploaded:
        _finish_upload(tx, file)
    else:
        transfers.delay(tx, file, EARLY_UPLOAD_DELAY)


@handler
def on_file_settled(tx: Tx, event: FileSettled) -> None:
    file = tx.state.files.get(event.key)
    if file and file.uploaded:
        _finish_upload(tx, event.key)


@handler
def on_transfer_abandoned(tx: Tx, event: TransferAbandoned) -> None:
    if event.upload:
        _tell_upload_status(tx, event.key, event.fault.code)


def _finish_upload(tx: Tx, file: Key) -> None:
    """Free the room of a running task's uploaded output, and only then tell its app."""
    if not files.outlasts_its_upload(tx.state.files[file]):
        for task in tx.state.tasks_using[file]:
            if running := _in_slot(tx, task.key):
                tx.perform(DeleteUploaded(file, running[1]))
    _tell_upload_status(tx, file, 0)


def _tell_upload_status(tx: Tx, file: Key, status: int) -> None:
    for task in tx.state.tasks_using[file]:
        if task.unfinished and task.slot is not None:
            for ref in task.result.file_refs:
                if ref.file_name == file.name:
                    tx.perform(TellUploadStatus(task.key, task.slot, ref.slot_name, status))


@handler
def on_graphics(tx: Tx, event: GraphicsOffered) -> None:
    if event.key in tx.state.active_tasks:
        existing = tx.state.graphics_urls.get(event.key) or GraphicsUrls(event.key)
        url = event.web_graphics_url or existing.web_graphics_url
        address = event.remote_desktop_addr or existing.remote_desktop_addr
        tx.state.graphics_urls.put(GraphicsUrls(event.key, url, address))


@handler
def on_exited(tx: Tx, event: TaskExited) -> None:
    tx.state.graphics_urls.discard(event.key)


@handler
def on_task_removed(tx: Tx, event: TaskRemoved) -> None:
    tx.state.graphics_urls.discard(event.task.key)
