"""Credit: what a job earns, and totals and recent averages (BOINC's `sched/credit.cpp`)."""

import math
import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from ..db import database

_DAY = 86400.0
_HALF_LIFE = 7 * _DAY

FLOPS_PER_CREDIT = 1e9 * _DAY / 200  # BOINC's unit: a day at 1 GFLOPS earns 200


def job_credit(estimate: float, claims: Sequence[float]) -> float:
    """What each valid instance earns: the median of the claims and the project's estimate.

    A claim is a run time divided by its host's usual pace with that version, so benchmarks and
    device types play no part, and a host that inflates every run time only changes its usual pace.
    One false claim cannot take the median outside the honest figures; but if a job runs far shorter
    than its estimate, one inflated claim of two raises it to the estimate. An unreplicated result
    earns the estimate.
    """
    operations = statistics.median_low([estimate, *claims]) if len(claims) > 1 else estimate
    return operations / FLOPS_PER_CREDIT


def add(db: Connection, earned: Mapping[tuple[int, int], float], now: float) -> None:
    """Add to the totals and recent averages. `earned` is by user id and host id."""
    for index, table in enumerate(("users", "hosts") if earned else ()):
        amounts: defaultdict[int, float] = defaultdict(float)
        for earners, amount in earned.items():
            amounts[earners[index]] += amount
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
    """A recent average, in credit per day, brought up to `now`. It halves in each half-life."""
    return float(average * 0.5 ** (max(0.0, now - since) / _HALF_LIFE))
