"""Works out which of a user's computers a request comes from."""

from sqlalchemy import Connection, insert, select, update

from boinc_desktop.protocol.scheduler import SchedulerRequest

from .database import Row
from .schema import hosts

_MAX_CPUS = 4096
_MAX_TEXT = 200
_FLOPS_RANGE = (1e7, 1e11)  # outside it, a benchmark has gone wrong


def identify(db: Connection, user: Row, request: SchedulerRequest, now: float) -> Row:
    """Find or make the host's row, and bring it up to date."""
    info = request.host_info
    slowest, fastest = _FLOPS_RANGE
    known = _find(db, user, request)
    values = {
        "cpid": info.host_cpid[:_MAX_TEXT],
        # A client that is told its id counts from 0 again.
        "rpc_seqno": request.rpc_seqno if known and known.id == request.hostid else 0,
        "platform": request.platform_name[:_MAX_TEXT],
        "cpus": min(max(info.p_ncpus, 1), _MAX_CPUS),
        "flops": info.p_fpops if slowest <= info.p_fpops <= fastest else 1e9,
        "seen_at": now,
    }
    if known:
        return db.execute(
            update(hosts).where(hosts.c.id == known.id).returning(hosts), values
        ).one()
    values |= {"user_id": user.id, "created_at": now}
    return db.execute(insert(hosts).returning(hosts), values).one()


def _find(db: Connection, user: Row, request: SchedulerRequest) -> Row | None:
    own = select(hosts).where(hosts.c.user_id == user.id)
    if request.hostid:
        # A count that went back means a copied data directory, and so another computer.
        same = own.where(hosts.c.id == request.hostid, hosts.c.rpc_seqno <= request.rpc_seqno)
        return db.execute(same).first()
    if cpid := request.host_info.host_cpid[:_MAX_TEXT]:
        return db.execute(own.where(hosts.c.cpid == cpid).order_by(hosts.c.id)).first()
    return None
