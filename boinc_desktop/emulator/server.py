"""A project's scheduler, as the stock emulator models it. It sees only the request."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..model.projects import Project
from ..policy.kinds import resource_of
from ..protocol.codes import CPU
from ..protocol.scheduler import Named, SchedulerReply, SchedulerRequest
from ..protocol.work import AppVersion, FileInfo, FileRef, Result, Workunit
from .scenario import Conditions, Offer
from .spells import Spells

PROGRAM = FileInfo("emulated_app", executable=True)
MOST_JOBS_PER_REPLY = 2000
_BOUND_OVER_ESTIMATE = 1e6  # no job is cut short for running long


def runnable(version: AppVersion) -> AppVersion:
    """The version, with a stand-in for its files."""
    return replace(version, file_refs=(FileRef(PROGRAM.name, main_program=True),))


class _Demand(Struct):
    """What is left of a request for one resource."""

    devices: float
    seconds: float
    instances: float
    delay: float

    @property
    def open(self) -> bool:
        return self.seconds > 0 or self.instances > 0

    def serve(self, instances: float, run_time: float) -> None:
        self.seconds -= run_time * instances
        self.instances -= instances
        self.delay += run_time * instances / self.devices


class Server:
    def __init__(
        self, project: Project, offers: Sequence[Offer], conditions: Conditions, start: float
    ) -> None:
        self._project = project
        self._offers = offers
        self._conditions = conditions
        self._numbers = itertools.count(1)
        self._rng = Random(f"{conditions.seed} jobs {project.id}")
        rng = Random(f"{conditions.seed} outages {project.id}")
        self.outages = Spells(
            conditions.outage_fraction, conditions.outage_hours * 3600, start, rng
        )

    def answer(self, request: SchedulerRequest, cpus: int, now: float) -> SchedulerReply:
        jobs = self._fill(request, cpus)
        platform = request.platform_name
        results = (
            Result(
                workunit.name,
                workunit.name,
                now + offer.latency_bound,
                version.platform or platform,
                version.version_num,
                version.plan_class,
            )
            for offer, version, workunit in jobs
        )
        return SchedulerReply(
            request_delay=self._conditions.request_delay,
            hostid=request.hostid or 1,
            userid=self._project.profile.userid or 1,
            no_rsc_apps=self._project.resources_without_apps,
            apps=tuple(dict.fromkeys(offer.app for offer, _, _ in jobs)),
            file_infos=(PROGRAM,) if jobs else (),
            app_versions=tuple(dict.fromkeys(version for _, version, _ in jobs)),
            workunits=tuple(workunit for _, _, workunit in jobs),
            results=tuple(results),
            result_acks=tuple(Named(report.name) for report in request.results),
        )

    def _fill(
        self, request: SchedulerRequest, cpus: int
    ) -> list[tuple[Offer, AppVersion, Workunit]]:
        demands = _demands(request, cpus)
        stats = request.time_stats
        availability = max(0.01, stats.on_frac * stats.active_frac)
        jobs: list[tuple[Offer, AppVersion, Workunit]] = []
        refused: set[AppVersion] = set()

        def wanted(version: AppVersion) -> bool:
            demand = demands.get(resource_of(version))
            return demand is not None and demand.open and version not in refused

        while len(jobs) < MOST_JOBS_PER_REPLY:
            offers = [offer for offer in self._offers if any(map(wanted, offer.versions))]
            if not offers:
                break
            [offer] = self._rng.choices(offers, [offer.weight for offer in offers])
            version = max(filter(wanted, offer.versions), key=lambda version: version.flops)
            size = max(offer.fpops / 100, self._rng.gauss(offer.fpops, offer.fpops_deviation))
            estimate = size * self._conditions.estimate_factor
            run_time = estimate / version.flops
            if demands[resource_of(version)].delay + run_time > offer.latency_bound:
                refused.add(version)
                continue
            demands[CPU].serve(version.avg_ncpus, run_time / availability)
            if version.coproc and (gpu := resource_of(version)) != CPU:
                demands[gpu].serve(version.coproc.count, run_time / availability)
            jobs.append((offer, version, self._workunit(offer, estimate)))
        return jobs

    def _workunit(self, offer: Offer, estimate: float) -> Workunit:
        return Workunit(
            f"emulated_{next(self._numbers)}",
            offer.app.name,
            rsc_fpops_est=estimate,
            rsc_fpops_bound=estimate * _BOUND_OVER_ESTIMATE,
            rsc_memory_bound=offer.working_set,
        )


def _demands(request: SchedulerRequest, cpus: int) -> dict[str, _Demand]:
    cpu = _Demand(cpus, request.cpu_req_secs, request.cpu_req_instances, request.estimated_delay)
    gpus = request.coprocs.by_type() if request.coprocs else {}
    return {CPU: cpu} | {
        name: _Demand(
            gpu.count, gpu.req_secs or 0, gpu.req_instances or 0, gpu.estimated_delay or 0
        )
        for name, gpu in gpus.items()
    }
