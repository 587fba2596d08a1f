"""Edits of a project's limits: its `app_config.xml`, and `<exclude_gpu>` in `cc_config.xml`.

In the `set_` functions, 0 takes a limit away.
"""

import math
import re
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from ..protocol.config import AppConfig, AppLimits, ExcludeGpu, GpuUsage, VersionChanges
from ..protocol.urls import project_id
from ..protocol.work import AppVersion
from .client import Client
from .config import cc_config, set_cc_config

Gpu = tuple[str, int]  # its type and number

_THREADS = re.compile(r"--nthreads[ =](\d{1,5})\b")


def has_threads(version: AppVersion, config: AppConfig) -> bool:
    """Whether a version seems to take a number of threads."""
    given = threads_in(changes_of(config, version.app_name, version.plan_class).cmdline)
    return "mt" in version.plan_class.split("_") or version.avg_ncpus > 1 or bool(given)


def threads_in(cmdline: str) -> int:
    found = _THREADS.search(cmdline)
    return int(found[1]) if found else 0


def with_threads(cmdline: str, threads: int) -> str:
    rest = _THREADS.sub("", cmdline).strip()
    return f"{rest} --nthreads {threads}".strip() if threads else rest


def with_app(config: AppConfig, app: AppLimits) -> AppConfig:
    """`config` with these limits for one app. An entry that sets nothing is dropped."""
    if app == config.of_app(app.name):
        return config
    others = tuple(each for each in config.apps if each.name != app.name)
    return replace(config, apps=others if app == AppLimits(app.name) else (*others, app))


def changes_of(config: AppConfig, app: str, plan_class: str) -> VersionChanges:
    """The `<app_version>` entry in force for a version, which is the last one that matches."""
    same = (v for v in config.app_versions[::-1] if (v.app_name, v.plan_class) == (app, plan_class))
    return next(same, VersionChanges(app, plan_class))


def with_version(config: AppConfig, version: VersionChanges) -> AppConfig:
    """`config` with this `<app_version>` entry. An entry that sets nothing is dropped."""
    key = (version.app_name, version.plan_class)
    if version == changes_of(config, *key):
        return config
    others = tuple(v for v in config.app_versions if (v.app_name, v.plan_class) != key)
    kept = () if version == VersionChanges(*key) else (version,)
    return replace(config, app_versions=others + kept)


def excludes(rule: ExcludeGpu, url: str, app: str, gpu: Gpu) -> bool:
    """Whether `rule` is the one that keeps `app` off `gpu`. An empty `app` is the whole project.

    A rule for the whole project does not count as a rule for one of its apps.
    """
    return rule.app == app and rule.covers(project_id(url), app, *gpu)


def with_exclusions(
    rules: Sequence[ExcludeGpu],
    url: str,
    app: str,
    gpus: Collection[Gpu],
    excluded: Collection[Gpu],
) -> tuple[ExcludeGpu, ...]:
    """`rules`, changed so that of `gpus` exactly those `excluded` are excluded for `app`.

    Rules for other projects, other apps and GPUs that are not here stay as they are.
    """
    if set(excluded) == {gpu for gpu in gpus if any(excludes(r, url, app, gpu) for r in rules)}:
        return tuple(rules)
    kept = (rule for rule in rules if not any(excludes(rule, url, app, gpu) for gpu in gpus))
    return (*kept, *(ExcludeGpu(url, number, kind, app) for kind, number in excluded))


def exclude_gpus(
    client: Client, url: str, choices: Iterable[tuple[str, Collection[Gpu], Collection[Gpu]]]
) -> None:
    """Save exclusions. Each choice has the last three arguments of `with_exclusions`."""
    config = cc_config(client)
    rules = config.options.exclude_gpu
    for choice in choices:
        rules = with_exclusions(rules, url, *choice)
    if rules != config.options.exclude_gpu:
        set_cc_config(client, replace(config, options=replace(config.options, exclude_gpu=rules)))


def set_max_concurrent(app: str, config: AppConfig, most: float) -> AppConfig:
    return with_app(config, replace(config.of_app(app), max_concurrent=round(most)))


def set_cores(version: AppVersion, config: AppConfig, cores: float) -> AppConfig:
    current = changes_of(config, version.app_name, version.plan_class)
    return with_version(config, replace(current, avg_ncpus=cores))


def set_threads(version: AppVersion, config: AppConfig, threads: float) -> AppConfig:
    current = changes_of(config, version.app_name, version.plan_class)
    cmdline = with_threads(current.cmdline or version.cmdline, round(threads))
    return with_version(config, replace(current, cmdline=cmdline))


def set_gpu_usage(version: AppVersion, config: AppConfig, tasks: float, cores: float) -> AppConfig:
    """Set `<gpu_versions>`. Both figures are written, as clients ignore one without the other."""
    usual = version.coproc.count if version.coproc else 1.0
    part = math.floor(1e4 / tasks + 1e-6) / 1e4 if tasks else usual  # rounded down, so all fit
    usage = GpuUsage(part, cores or max(version.avg_ncpus, 0.01)) if tasks or cores else None
    return with_app(config, replace(config.of_app(version.app_name), gpu_versions=usage))
