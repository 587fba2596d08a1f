"""Who used what and when, and the five figures of merit that follow.

The definitions are those of BOINC's own emulator (client/sim.cpp), in continuous time. All FLOPs
are peak FLOPs: instances x the device's peak x time.

Capacity leaves out the time that is off, paused or throttled away. Work lost to a restart is not
counted as wasted. Unlike in BOINC, the work of a task that was given up is, and time does not step
by the minute. Monotony is 1 - 1/(1 + X), where X is the mean over projects of the RMS time since
the project last ran, over (projects x time slice). A project that is suspended, takes no new tasks
or has no app is owed no share, and is left out of monotony.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct, field

from ..model.keys import Key, ProjectId
from ..protocol.codes import CPU


class Use(Struct, frozen=True):
    """The instances that a running task keeps busy."""

    cpus: float
    gpu: str = ""
    gpus: float = 0.0


class Figures(Struct, frozen=True):
    """The five figures of merit. Lower is better for each."""

    wasted_fraction: float
    idle_fraction: float
    share_violation: float
    monotony: float
    rpcs_per_job: float


class ProjectMetrics(Struct):
    """One project's totals."""

    name: str
    share: float
    competing: bool = True  # False if it cannot be given new work, and so is owed none
    flops: float = 0.0
    wasted_flops: float = 0.0
    jobs: int = 0
    on_time: int = 0
    requests: int = 0
    late_at: list[float] = field(default_factory=list)
    requests_at: list[float] = field(default_factory=list)
    failures_at: list[float] = field(default_factory=list)
    waited: float = 0.0  # since it last ran, while computing was allowed
    waiting_squared: float = 0.0  # the integral of that, squared


class Span(Struct):
    """A stretch of time in which nothing changed."""

    start: float
    end: float
    allowed: Mapping[str, float]  # instances by resource
    busy: Mapping[tuple[str, ProjectId], float]  # instances by resource and project


class Metrics:
    def __init__(
        self,
        accounts: dict[ProjectId, ProjectMetrics],
        peaks: Mapping[str, float],
        time_slice: float,
    ) -> None:
        """`peaks` gives one instance's FLOPS for each resource."""
        self.accounts = accounts
        self.peaks = peaks
        self.spans: list[Span] = []
        self._slice = time_slice
        self._capacity = 0.0
        self._active_time = 0.0
        self._flops_of: defaultdict[Key, float] = defaultdict(float)

    def spend(
        self, start: float, end: float, allowed: Mapping[str, float], uses: Mapping[Key, Use]
    ) -> None:
        """Record a stretch of time: the instances that were allowed, and what each task used."""
        seconds = end - start
        busy: defaultdict[tuple[str, ProjectId], float] = defaultdict(float)
        for key, use in uses.items():
            busy[CPU, key.project] += use.cpus
            flops = use.cpus * self.peaks[CPU] * seconds
            if use.gpu:
                busy[use.gpu, key.project] += use.gpus
                flops += use.gpus * self.peaks[use.gpu] * seconds
            self._flops_of[key] += flops
            self.accounts[key.project].flops += flops
        self._capacity += seconds * sum(self.peaks[name] * n for name, n in allowed.items())
        if allowed:
            self._active_time += seconds
            for project, account in self.accounts.items():
                before = account.waited
                account.waited = 0.0 if (CPU, project) in busy else before + seconds
                if account.waited:
                    account.waiting_squared += (account.waited**3 - before**3) / 3
        last = self.spans[-1] if self.spans else None
        if last and (last.allowed, last.busy) == (allowed, busy):
            last.end = end
        else:
            self.spans.append(Span(start, end, allowed, dict(busy)))

    def answered(self, project: ProjectId, jobs: int, now: float) -> None:
        account = self.accounts[project]
        account.requests += 1
        account.jobs += jobs
        account.requests_at.append(now)

    def reported(self, key: Key, deadline: float, succeeded: bool, now: float) -> None:
        """Record a report. The work of a task that failed or was late counts as wasted."""
        account, flops = self.accounts[key.project], self._flops_of.pop(key, 0.0)
        if succeeded and now <= deadline:
            account.on_time += 1
        else:
            account.wasted_flops += flops
            account.late_at.append(now)

    def figures(self) -> Figures:
        accounts = self.accounts.values()
        used = sum(account.flops for account in accounts)
        shares = sum(account.share for account in accounts)
        competing = [account for account in accounts if account.competing]
        equal = _ratio(1, len(competing))
        due = [used * (a.share / shares if shares else equal * a.competing) for a in accounts]
        off = sum(abs(account.flops - flops) for account, flops in zip(accounts, due, strict=True))
        waits = sum(
            math.sqrt(_ratio(each.waiting_squared, self._active_time)) for each in competing
        )
        staleness = _ratio(waits, len(competing) ** 2 * self._slice)
        return Figures(
            wasted_fraction=_ratio(sum(each.wasted_flops for each in accounts), self._capacity),
            idle_fraction=_ratio(max(0.0, self._capacity - used), self._capacity),
            share_violation=_ratio(off, used),
            monotony=1 - 1 / (1 + staleness),
            rpcs_per_job=_ratio(
                sum(each.requests for each in accounts), sum(each.jobs for each in accounts)
            ),
        )


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
