"""Works out which of a user's computers a request comes from."""

from sqlalchemy import Connection

from boinc_desktop.protocol.markup import printable
from boinc_desktop.protocol.scheduler import SchedulerRequest

from . import sql
from .computers import Host

_MAX_TEXT = 200


def identify(
    db: Connection, user_id: int, request: SchedulerRequest, host: Host, now: float
) -> int:
    """Find or make the host's row, bring it up to date, and return its id."""
    cpid = printable(host.info.host_cpid[:_MAX_TEXT])
    platform = printable(request.platform_name[:_MAX_TEXT])
    known = None
    if request.hostid:
        # A count that went back means a copied data directory, and so another computer.
        query = "SELECT id FROM hosts WHERE id = ? AND user_id = ? AND rpc_seqno <= ?"
        known = sql.value(db, query, request.hostid, user_id, request.rpc_seqno)
    elif cpid:
        known = sql.value(
            db, "SELECT min(id) FROM hosts WHERE user_id = ? AND cpid = ?", user_id, cpid
        )
    # A client that is told its id counts from 0 again.
    seqno = request.rpc_seqno if known == request.hostid else 0
    values = (cpid, seqno, platform, host.cpus, host.flops, now)
    if known:
        changes = "cpid = ?, rpc_seqno = ?, platform = ?, cpus = ?, flops = ?, seen_at = ?"
        sql.run(db, f"UPDATE hosts SET {changes} WHERE id = ?", *values, known)
        return int(known)
    insert = (
        "INSERT INTO hosts (cpid, rpc_seqno, platform, cpus, flops, seen_at, user_id, created_at,"
        " total_credit, average_credit, credited_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0) RETURNING id"
    )
    return int(sql.value(db, insert, *values, user_id, now))
