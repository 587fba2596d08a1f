"""Works out what jobs projects hand out: from what a scenario declares, or from the tasks held."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from statistics import fmean, median, pstdev

from msgspec.structs import replace

from ..engine.state import State
from ..model.keys import Key
from ..model.projects import Project
from ..model.tasks import Application, Task
from ..policy.backoff import DAY
from ..protocol.client_state import SavedApp
from ..protocol.work import AppVersion
from .scenario import Offer
from .server import runnable

USUAL_RUN_TIME = 4 * 3600.0
USUAL_LATENCY = 10 * DAY


def offers_of(
    state: State, project: Project, declared: Mapping[Key, SavedApp], notes: list[str]
) -> Iterator[Offer]:
    """Apps of which nothing is known are left out, unless that would leave the project none."""
    usable = [
        (app, versions)
        for app in state.apps_of[project.id]
        if not app.app.non_cpu_intensive and (versions := _newest_versions(state, app))
    ]
    known = False
    for app, versions in usable:
        said = declared.get(app.key) or SavedApp(app.app)
        held = [t for t in state.tasks_of[project.id] if t.workunit.app_name == app.app.name]
        if held or said.fpops_est or said.fpops.mean:
            known = True
            yield _offer(project, versions, said, held)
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
    project: Project, versions: tuple[AppVersion, ...], said: SavedApp, held: list[Task]
) -> Offer:
    spans = (task.result.report_deadline - task.received_at for task in held)
    latencies = [span for span in spans if span > 0]
    offer = Offer(
        project.id,
        said.app,
        versions,
        fpops=said.fpops.mean or said.fpops_est,
        latency_bound=said.latency_bound or (median(latencies) if latencies else USUAL_LATENCY),
        weight=said.weight or 1.0,
        fpops_deviation=said.fpops.std_dev,
        working_set=said.working_set or max((t.saved.working_set for t in held), default=0.0),
        checkpoint_period=said.checkpoint_period.mean,
    )
    if offer.fpops:
        return offer
    if sizes := [task.workunit.rsc_fpops_est for task in held if task.workunit.rsc_fpops_est > 0]:
        return replace(offer, fpops=fmean(sizes), fpops_deviation=pstdev(sizes), weight=len(sizes))
    return replace(offer, fpops=USUAL_RUN_TIME * max(version.flops for version in versions))
