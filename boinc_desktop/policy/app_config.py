"""Applies a workunit's own resources, app_config.xml and GPU exclusions to an app version.

The stored app version is not changed, so removing the file undoes its effect. See
client/app_config.cpp.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from ..model.host import Host
from ..model.projects import Project
from ..model.scheduling import RuntimeHistory, VersionUsage
from ..model.tasks import Version
from ..protocol.codes import CPU
from ..protocol.config import AppConfig, ExcludeGpu
from ..protocol.work import App, AppVersion, Workunit
from .estimates import speed

FEWEST_INSTANCES = 0.01  # of a core or a GPU; a version that claims less would run without bound
MOST_INSTANCES = 4096.0
LEAST_FLOPS = 1e3  # operations a second
_GPU_TYPES = {"CUDA": "NVIDIA", "AMD": "ATI", "CAL": "ATI"}  # older names


def for_workunit(spec: AppVersion, workunit: Workunit) -> AppVersion:
    """An app version with the workunit's own resources and arguments, if it gives any."""
    if not workunit.has_usage:
        return spec
    return replace(
        spec,
        avg_ncpus=workunit.avg_ncpus,
        flops=workunit.flops or spec.flops,
        coproc=workunit.coproc,
        gpu_ram=0.0,
        cmdline=workunit.cmdline,
    )


def configured(spec: AppVersion, config: AppConfig) -> AppVersion:
    usage = config.of_app(spec.app_name).gpu_versions
    if spec.coproc and usage:
        coproc = replace(spec.coproc, count=usage.gpu_usage or spec.coproc.count)
        spec = replace(spec, avg_ncpus=usage.cpu_usage or spec.avg_ncpus, coproc=coproc)
    for change in config.app_versions:
        if (change.app_name, change.plan_class) == (spec.app_name, spec.plan_class):
            spec = replace(
                spec,
                avg_ncpus=change.avg_ncpus or spec.avg_ncpus,
                cmdline=change.cmdline or spec.cmdline,
                coproc=spec.coproc
                and replace(spec.coproc, count=change.ngpus or spec.coproc.count),
            )
    return spec


def resource_of(spec: AppVersion) -> str:
    if spec.coproc is None or spec.coproc.count <= 0:
        return CPU
    return _GPU_TYPES.get(spec.coproc.type, spec.coproc.type)


def flops_of(spec: AppVersion, host: Host) -> float:
    """An app version's speed. One that states none is taken to run as fast as its CPUs."""
    if spec.flops > 0:
        return max(LEAST_FLOPS, spec.flops)
    return max(1e6, host.info.p_fpops) * min(MOST_INSTANCES, max(1.0, spec.avg_ncpus))


def usage_of(
    project: Project,
    app: App,
    version: Version,
    history: RuntimeHistory,
    config: AppConfig,
    host: Host,
    exclusions: Sequence[ExcludeGpu],
) -> VersionUsage:
    spec, limits = configured(version.spec, config), config.of_app(app.name)
    resource = resource_of(spec)
    if spec.coproc and resource != CPU:
        cpus, instances = max(0.0, spec.avg_ncpus), max(FEWEST_INSTANCES, spec.coproc.count)
    else:
        cpus = instances = max(FEWEST_INSTANCES, spec.avg_ncpus) if spec.avg_ncpus > 0 else 1.0
    return VersionUsage(
        key=history.version,
        resource=resource,
        cpus=min(MOST_INSTANCES, cpus),
        instances=min(MOST_INSTANCES, instances),
        devices=tuple(
            gpu.number
            for gpu in host.gpus
            if gpu.type == resource
            and ("opencl" not in version.plan_class or gpu.opencl_index >= 0)
            and not any(e.covers(project.id, app.name, resource, gpu.number) for e in exclusions)
        ),
        gpu_memory=spec.gpu_ram,
        app_limit=limits.max_concurrent,
        project_limit=config.project_max_concurrent,
        non_cpu_intensive=resource == CPU and (app.non_cpu_intensive or project.non_cpu_intensive),
        needs_network=spec.needs_network,
        fraction_done_exact=app.fraction_done_exact or limits.fraction_done_exact,
        speed=speed(history, flops_of(spec, host)),
        memory=max(history.peaks, default=0.0),
        strict_memory=project.strict_memory_bound,
        sporadic=app.sporadic,
    )
