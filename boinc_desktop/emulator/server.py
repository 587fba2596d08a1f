"""A project's scheduler, as BOINC's emulator models it, and the jobs that it has to offer.

The scheduler sees only the request. Its offers come from what a scenario declares, or else from the
tasks that the client has.

A project adds jobs while the request has seconds or instances left, each with the fastest version
that was asked for. It refuses a job that would pass its deadline after `estimated_delay`, which
each job sent lengthens. It does not say which resources it has no app for.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from statistics import fmean, median, pstdev

from msgspec import Struct
from msgspec.structs import replace

from ..engine.state import State
from ..model.keys import Key
from ..model.projects import Project
from ..model.tasks import Application, Task
from ..policy.app_config import resource_of
from ..policy.backoff import DAY
from ..protocol.client_state import SavedApp
from ..protocol.codes import CPU
from ..protocol.scheduler import Named, SchedulerReply, SchedulerRequest
from ..protocol.work import AppVersion, FileInfo, FileRef, Result, Workunit
from .scenario import Conditions, Offer

PROGRAM = FileInfo("emulated_app", executable=True)
MOST_JOBS_PER_REPLY = 2000
_BOUND_OVER_ESTIMATE = 1e6  # no job is cut short for running long

USUAL_RUN_TIME = 4 * 3600.0
USUAL_LATENCY = 10 * DAY


class OnOffProcess:
    """Something that comes and goes at random, such as a computer's power or a project's outages.

    It is present for `fraction` of the time, in exponentially distributed periods of mean length
    `mean`.
    """

    def __init__(self, fraction: float, mean: float, start: float, rng: Random) -> None:
        self._rng = rng
        self.present = rng.random() < fraction
        if 0 < fraction < 1:
            self._means = {True: mean, False: mean * (1 - fraction) / fraction}
            self.changes_at = start + self._length()
        else:
            self.changes_at = math.inf

    def at(self, now: float) -> bool:
        """Whether it is present at `now`, which must never go back."""
        while self.changes_at <= now:
            self.present = not self.present
            self.changes_at += self._length()
        return self.present

    def _length(self) -> float:
        return self._rng.expovariate(1 / self._means[self.present])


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
        self.outages = OnOffProcess(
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


def offers_of(
    state: State, project: Project, declared: Mapping[Key, SavedApp], notes: list[str]
) -> Iterator[Offer]:
    """A project's offers. Apps of which nothing is known are left out, unless that leaves none."""
    usable = [
        (app, versions)
        for app in state.apps_of[project.id]
        if not app.app.non_cpu_intensive and (versions := _newest_versions(state, app))
    ]
    known = False
    for app, versions in usable:
        declared_app = declared.get(app.key) or SavedApp(app.app)
        tasks = [t for t in state.tasks_of[project.id] if t.workunit.app_name == app.app.name]
        if tasks or declared_app.fpops_est or declared_app.fpops.mean:
            known = True
            yield _offer(project, versions, declared_app, tasks)
    if usable and not known:
        notes.append(
            f"{project.name} holds no task, so its jobs are taken to last "
            f"{USUAL_RUN_TIME / 3600:g} hours."
        )
        for app, versions in usable:
            yield _offer(project, versions, declared.get(app.key) or SavedApp(app.app), [])


def _newest_versions(state: State, app: Application) -> tuple[AppVersion, ...]:
    versions = (version.spec for version in state.versions_of[app.project] if not version.fault)
    own = sorted((v for v in versions if v.app_name == app.app.name), key=lambda v: v.version_num)
    return tuple({version.plan_class: runnable(version) for version in own}.values())


def _offer(
    project: Project, versions: tuple[AppVersion, ...], declared_app: SavedApp, tasks: list[Task]
) -> Offer:
    spans = (task.result.report_deadline - task.received_at for task in tasks)
    latencies = [span for span in spans if span > 0]
    offer = Offer(
        project.id,
        declared_app.app,
        versions,
        fpops=declared_app.fpops.mean or declared_app.fpops_est,
        latency_bound=declared_app.latency_bound
        or (median(latencies) if latencies else USUAL_LATENCY),
        weight=declared_app.weight or 1.0,
        fpops_deviation=declared_app.fpops.std_dev,
        working_set=declared_app.working_set
        or max((t.saved.working_set for t in tasks), default=0.0),
        checkpoint_period=declared_app.checkpoint_period.mean,
    )
    if offer.fpops:
        return offer
    if sizes := [task.workunit.rsc_fpops_est for task in tasks if task.workunit.rsc_fpops_est > 0]:
        return replace(offer, fpops=fmean(sizes), fpops_deviation=pstdev(sizes), weight=len(sizes))
    return replace(offer, fpops=USUAL_RUN_TIME * max(version.flops for version in versions))
