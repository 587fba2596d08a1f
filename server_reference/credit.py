"""Credit. A job's worth is fixed when it is submitted, so no claim by a host can move it."""

import math

from sqlalchemy import Connection, select, update

from .database import Row
from .schema import hosts, instances, users

_DAY = 86400.0
_HALF_LIFE = 7 * _DAY

FLOPS_PER_CREDIT = 1e9 * _DAY / 200


def grant(db: Connection, instance: Row, credit: float, now: float) -> None:
    db.execute(update(instances).where(instances.c.id == instance.id).values(credit=credit))
    for table, key in ((users, instance.user_id), (hosts, instance.host_id)):
        earner = db.execute(select(table).where(table.c.id == key)).one()
        db.execute(
            update(table)
            .where(table.c.id == key)
            .values(
                total_credit=earner.total_credit + credit,
                average_credit=average_credit(earner, now)
                + credit * math.log(2) * _DAY / _HALF_LIFE,
                credited_at=now,
            )
        )


def average_credit(earner: Row, now: float) -> float:
    """A user's or host's recent credit per day: past grants count half as much each week."""
    return float(earner.average_credit * 0.5 ** (max(0.0, now - earner.credited_at) / _HALF_LIFE))
