"""How the limits form maps onto app_config.xml and cc_config.xml."""

import re
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from ...protocol.config import AppConfig, AppLimits, ExcludeGpu, VersionChanges
from ...protocol.urls import project_id

Gpu = tuple[str, int]  # its type and number

_THREADS = re.compile(r"--nthreads[ =](\d{1,5})\b")


def threads_in(cmdline: str) -> int:
    found = _THREADS.search(cmdline)
    return int(found[1]) if found else 0


def with_threads(cmdline: str, threads: int) -> str:
    rest = _THREADS.sub("", cmdline).strip()
    return f"{rest} --nthreads {threads}".strip() if threads else rest


def with_app(config: AppConfig, app: AppLimits) -> AppConfig:
    if app == config.of_app(app.name):
        return config
    others = tuple(each for each in config.apps if each.name != app.name)
    return replace(config, apps=others if app == AppLimits(app.name) else (*others, app))


def changes_of(config: AppConfig, app: str, plan_class: str) -> VersionChanges:
    same = (v for v in config.app_versions[::-1] if (v.app_name, v.plan_class) == (app, plan_class))
    return next(same, VersionChanges(app, plan_class))


def with_version(config: AppConfig, version: VersionChanges) -> AppConfig:
    key = (version.app_name, version.plan_class)
    if version == changes_of(config, *key):
        return config
    others = tuple(v for v in config.app_versions if (v.app_name, v.plan_class) != key)
    kept = () if version == VersionChanges(*key) else (version,)
    return replace(config, app_versions=others + kept)


def excludes(rule: ExcludeGpu, url: str, app: str, gpu: Gpu) -> bool:
    """An empty `app` is the whole project. A rule for the project is not one for an app."""
    return rule.app == app and rule.covers(project_id(url), app, *gpu)


def with_exclusions(
    rules: Sequence[ExcludeGpu], url: str, app: str, gpus: Collection[Gpu], barred: Collection[Gpu]
) -> tuple[ExcludeGpu, ...]:
    """Rules for other projects, other apps and GPUs that are not here stay as they are."""
    if set(barred) == {gpu for gpu in gpus if any(excludes(r, url, app, gpu) for r in rules)}:
        return tuple(rules)
    kept = (rule for rule in rules if not any(excludes(rule, url, app, gpu) for gpu in gpus))
    return (*kept, *(ExcludeGpu(url, number, kind, app) for kind, number in barred))
