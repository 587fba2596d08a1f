"""Credit: what a job is worth, and each volunteer's total and recent average."""

import math
import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from ..db import database

_DAY = 86400.0
_HALF_LIFE = 7 * _DAY

FLOPS_PER_CREDIT = 1e9 * _DAY / 200


def worth(estimate: float, claims: Sequence[float]) -> float:
    """The median of the project's estimate and the claims, so no single claim can carry it off.

    A claim is a run time over its host's usual pace. Benchmarks play no part, and a host that
    inflates every run time only changes its usual pace.
    """
    operations = statistics.median_low([estimate, *claims]) if len(claims) > 1 else estimate
    return operations / FLOPS_PER_CREDIT


def add(db: Connection, earned: Mapping[tuple[int, int], float], now: float) -> None:
    """`earned` is by user and host."""
    for place, table in enumerate(("users", "hosts") if earned else ()):
        amounts: defaultdict[int, float] = defaultdict(float)
        for earners, amount in earned.items():
            amounts[earners[place]] += amount
        query = f"SELECT id, average_credit, credited_at FROM {table} WHERE id IN ?"
        rate = math.log(2) * _DAY / _HALF_LIFE
        database.each(
            db,
            f"UPDATE {table} SET total_credit = total_credit + ?, average_credit = ?,"
            " credited_at = ? WHERE id = ?",
            [
                (amounts[key], decayed(average, at, now) + amounts[key] * rate, now, key)
                for key, average, at in database.rows(db, query, list(amounts))
            ],
        )


def decayed(average: float, since: float, now: float) -> float:
    """Recent credit per day: past grants count half as much each week."""
    return float(average * 0.5 ** (max(0.0, now - since) / _HALF_LIFE))
