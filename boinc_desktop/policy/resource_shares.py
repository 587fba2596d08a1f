"""Resource shares, kept as a balance of the time that each project is owed on each resource.

Time used is credited to all competing projects by share, and charged to the one that used it. BOINC
instead compares recent estimated credit (REC), in client/cpu_sched.cpp.
"""

from collections.abc import Mapping

from ..model.keys import ProjectId
from .backoff import DAY

ByProject = Mapping[ProjectId, float]

# Seconds of the whole resource, so that a project back from an outage does not take over.
MOST_OWED = DAY / 2
BACKUP_TARGET = -1e9


def fractions(shares: ByProject) -> dict[ProjectId, float]:
    """Each project's fraction. Backup projects, with a share of 0, get some only when alone."""
    total = sum(shares.values())
    return {p: share / total if total else 1 / len(shares) for p, share in shares.items()}


def updated_balances(
    owed: ByProject, used: ByProject, shares: ByProject, instances: int, half_life: float
) -> dict[ProjectId, float]:
    """Credit the projects in `shares` with their part of all that was used, and charge the users.

    Old debts fade with use rather than with the clock, so sleep and clock changes leave no mark.
    """
    total, most = sum(used.values()), MOST_OWED * instances
    kept = 0.5 ** (total / (max(1, instances) * max(half_life, 3600.0)))
    due = fractions({p: share for p, share in shares.items() if owed.get(p, 0.0) < 0.99 * most})
    return {
        p: min(most, owed.get(p, 0.0) * kept + total * due.get(p, 0.0) - used.get(p, 0.0))
        for p in {**shares, **used}
    }


def relative_balances(owed: ByProject, shares: ByProject) -> dict[ProjectId, float]:
    """What these projects owe each other, leaving out what they all owe to absent ones."""
    total = sum(owed.get(project, 0.0) for project in shares)
    return {p: owed.get(p, 0.0) - total * part for p, part in fractions(shares).items()}


def target_instances(
    owed: ByProject, shares: ByProject, instances: float, slice_length: float
) -> dict[ProjectId, float]:
    """The instances that each project should have now, to even the balances in two slices."""
    regular = {project: share for project, share in shares.items() if share > 0} or shares
    debts = relative_balances(owed, regular)
    return dict.fromkeys(shares, BACKUP_TARGET) | {
        project: instances * part + debts[project] / (2 * slice_length)
        for project, part in fractions(regular).items()
    }


def divide_instances(
    shares: ByProject, usable: ByProject, instances: float
) -> dict[ProjectId, float]:
    """Divide instances by share. What a project cannot use goes to the others."""
    result = {}
    weight = sum(shares.values())
    for project in sorted(shares, key=lambda project: usable[project] / shares[project]):
        share = shares[project]
        result[project] = min(usable[project], instances * share / max(weight, share))
        instances -= result[project]
        weight -= share
    return result
