"""Trickle messages between a running app and the project (BOINC's `sched/trickle_handler.cpp`)."""

import hashlib
import logging
import re
from collections.abc import Sequence

from sqlalchemy import Connection

from boinc_desktop.protocol.xml_reader import decode_text, writable

from ..db import database
from ..db.unit_of_work import UnitOfWork
from ..errors import ProjectError
from ..hooks import Trickle

MAX_BYTES = 64 << 10
MAX_PER_REQUEST = 1000

_ENVELOPE = re.compile(
    rb"\s*<result_name>([\w.-]+)</result_name>\s*(?:<time>[^<]*</time>\s*)?"
    rb"(?:<variety>([^<]*)</variety>(?:\r?\n)?)?"
)
_STOCK_INDENT = b"\n  "  # before the stock client's </msg_from_host>

_log = logging.getLogger(__name__)


def receive(uow: UnitOfWork, user_id: int, messages: Sequence[bytes]) -> None:
    """Keep each message once, if it comes from one of this user's own tasks."""
    db = uow.db
    for message in messages[:MAX_PER_REQUEST]:
        if not (trickle := _read(message)):
            continue
        owner = database.value(db, "SELECT user_id FROM instances WHERE name = ?", trickle.instance)
        if owner != user_id:
            continue
        is_new = database.value(
            db,
            "INSERT INTO trickles (instance, digest, variety, body, data, received_at)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
            *(trickle.instance, hashlib.sha256(message).hexdigest()[:32]),
            *(trickle.variety, trickle.text, trickle.data, uow.now),
        )
        if is_new and (hook := uow.hooks.trickle):
            try:
                if (answer := hook(trickle)) is not None:
                    send(db, trickle.instance, answer)
            except Exception:
                _log.exception("trickle() failed on a message from %s", trickle.instance)


def _read(message: bytes) -> Trickle | None:
    """Parse a trickle-up message. None if it is too long or names no task.

    Clients add and drop line ends after a message, so none are kept. Our client escapes a NUL.
    """
    message = message.replace(b"&#0;", b"\0")
    if len(message) > MAX_BYTES or not (head := _ENVELOPE.match(message)):
        return None
    data = message.removesuffix(_STOCK_INDENT)[head.end() :].rstrip(b"\r\n")
    variety, text = (writable(decode_text(part)) for part in (head[2] or b"", data))
    return Trickle(head[1].decode(), variety, text.strip(), data)


def send(db: Connection, instance: str, text: str) -> None:
    """Queue a trickle-down message for the host that runs an instance."""
    query = "SELECT host_id FROM instances WHERE name = ? AND state = 'in_progress'"
    if (host_id := database.value(db, query, instance)) is None:
        raise ProjectError(f"no instance named {instance!r} is in progress")
    if len(text.encode()) > MAX_BYTES:
        raise ProjectError(f"a trickle may have {MAX_BYTES >> 10} KB at most")
    insert = "INSERT INTO letters (host_id, instance, body) VALUES (?, ?, ?)"
    database.run(db, insert, host_id, instance, writable(text))


def deliver(db: Connection, host_id: int, now: float) -> tuple[bytes, ...]:
    """Take the messages that are queued for a host."""
    query = "SELECT instance, body FROM letters WHERE host_id = ? ORDER BY id"
    if messages := database.rows(db, query, host_id):
        database.run(db, "DELETE FROM letters WHERE host_id = ?", host_id)
    # Clients name a message's file after its time, so each message gets a different time.
    return tuple(
        f"<result_name>{instance}</result_name>\n<time>{int(now) + index}</time>\n{body}".encode()
        for index, (instance, body) in enumerate(messages)
    )
