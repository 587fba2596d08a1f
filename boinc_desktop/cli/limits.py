"""The command `limits`: what one project, or one of its applications, may use."""

from collections.abc import Iterator, Mapping
from typing import Any

import click
from msgspec import Struct
from msgspec.structs import replace

from ..control import app_limits
from ..control.app_limits import Gpu, changes_of, excludes, threads_in
from ..control.config import app_config, cc_config, set_app_config
from ..control.state import FullState, full_state
from ..protocol.config import AppConfig, ExcludeGpu, GpuUsage
from ..protocol.work import AppVersion
from .session import CliSession, assignments, attached_project, name_of, with_session
from .terminal import Failure, print_json, say, table

# The least and the most of each figure. It is a whole number if they are.
_RANGES = {
    "tasks": (1, 9999),
    "cores": (0.01, 1024),
    "threads": (1, 1024),
    "tasks_per_gpu": (1, 64),
    "gpu_cores": (0.01, 1024),
}
_EXCLUDED = "excluded_gpus"
_MOST_GPUS = 64  # of one type


class _Project(Struct, frozen=True):
    """What the client knows of a project's applications, and of its own GPUs."""

    url: str
    state: FullState
    config: AppConfig

    @property
    def apps(self) -> dict[str, str]:
        """Each application's name for people, by its short name."""
        sent = {n: a.user_friendly_name for (u, n), a in self.state.apps.items() if u == self.url}
        names = sorted({*sent, *(app.name for app in self.config.apps)})
        return {name: sent.get(name) or name for name in names}

    @property
    def gpus(self) -> list[Gpu]:
        coprocs = self.state.host.coprocs
        models = coprocs.by_type() if coprocs else {}
        return [(kind, n) for kind, m in models.items() for n in range(min(m.count, _MOST_GPUS))]

    def cpu_versions(self, app: str) -> list[AppVersion]:
        """One for each plan class."""
        versions = self.state.versions.get((self.url, app), ())
        return list({each.plan_class: each for each in versions if not each.coproc}.values())

    def gpu_version(self, app: str) -> AppVersion | None:
        return next((v for v in self.state.versions.get((self.url, app), ()) if v.coproc), None)


@click.command("limits")
@click.argument("project")
@click.argument("items", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--app", metavar="NAME", help="The application, if not the whole project.")
@click.option("--plan-class", metavar="NAME", help="Its version, for cores and threads.")
@with_session
def limits(
    session: CliSession,
    project: str,
    items: tuple[str, ...],
    app: str | None,
    plan_class: str | None,
) -> None:
    """Show or set the limits of a project and its applications.

    The value "none" takes a limit away. Only tasks and excluded_gpus work without --app.

    \b
    tasks            tasks at once
    excluded_gpus    GPUs not to use, such as NVIDIA:0,NVIDIA:2
    cores            cores set aside for each task
    threads          threads of each task; set the cores to match
    tasks_per_gpu    tasks on each GPU
    gpu_cores        cores for each GPU task
    """
    values = assignments(items)
    excluded = values.pop(_EXCLUDED, None)
    figures = {name: _figure(name, text) for name, text in values.items()}
    if app is None and (plan_class is not None or figures.keys() - {"tasks"}):
        raise click.UsageError("That is an application's limit, so give --app.")
    client = session.connect()
    chosen = attached_project(client, project)
    url = chosen.master_url
    known = _Project(url, full_state(client), app_config(client, url))
    name = "" if app is None else _app_named(known, app, name_of(chosen))
    gpus = None if excluded is None else _gpus_named(known, excluded)
    if (config := _changed(known, name, plan_class, figures)) != known.config:
        set_app_config(client, url, config)
    if gpus is not None:
        app_limits.exclude_gpus(client, url, [(name, known.gpus, gpus)])
    known = replace(known, config=app_config(client, url))
    _print_limits(session, known, name, cc_config(client).options.exclude_gpu)


def _figure(name: str, text: str) -> float:
    """A limit's value, which is 0 for none."""
    if name not in _RANGES:
        names = ", ".join([*_RANGES, _EXCLUDED])
        raise click.UsageError(f"There is no limit {name[:40]!r}. There are: {names}.")
    if text.strip().lower() == "none":
        return 0
    low, high = _RANGES[name]
    try:
        if low <= (value := type(low)(text)) <= high:
            return value
    except ValueError:
        pass
    kind = "a whole number" if isinstance(low, int) else "a number"
    raise click.UsageError(f'{name} is {kind} from {low} to {high}, or "none", not {text[:40]!r}.')


def _app_named(known: _Project, typed: str, project: str) -> str:
    """The short name of the application that has this name, or this part of its name."""
    apps, wanted = known.apps, typed.strip().casefold()
    found = (
        [name for name in apps if name.casefold() == wanted]
        or [name for name, title in apps.items() if title.casefold() == wanted]
        or [name for name, title in apps.items() if wanted and wanted in title.casefold()]
    )
    if len(found) == 1:
        return found[0]
    choices = ", ".join(found or apps) or "none"
    if found:
        raise Failure(f"{typed!r} could mean several applications: {choices}.")
    raise Failure(f"{project} has sent no application {typed!r}. It has sent: {choices}.")


def _gpu_name(gpu: Gpu) -> str:
    return "{}:{}".format(*gpu)


def _gpus_named(known: _Project, typed: str) -> list[Gpu]:
    present = {_gpu_name(gpu).casefold(): gpu for gpu in known.gpus}
    wanted = [] if typed.strip().lower() == "none" else typed.split(",")
    if absent := [each for each in wanted if each.strip().casefold() not in present]:
        names = ", ".join(map(_gpu_name, known.gpus)) or "none"
        raise Failure(f"This computer has no GPU {absent[0][:40]!r}. It has: {names}.")
    return list(dict.fromkeys(present[each.strip().casefold()] for each in wanted))


def _changed(
    known: _Project, app: str, plan_class: str | None, figures: Mapping[str, float]
) -> AppConfig:
    config = known.config
    if "tasks" in figures and app:
        config = app_limits.set_max_concurrent(app, config, figures["tasks"])
    elif "tasks" in figures:
        config = replace(config, project_max_concurrent=round(figures["tasks"]))
    if figures.keys() & {"cores", "threads"}:
        version = _cpu_version(known, app, plan_class)
        if "cores" in figures:
            config = app_limits.set_cores(version, config, figures["cores"])
        if "threads" in figures:
            if figures["threads"] and not app_limits.has_threads(version, known.config):
                raise Failure(f"{app} runs on one thread, and might fail if told of more.")
            config = app_limits.set_threads(version, config, figures["threads"])
    if figures.keys() & {"tasks_per_gpu", "gpu_cores"}:
        if not (on_gpu := known.gpu_version(app)):
            raise Failure(f"{app} has no version for a GPU on this computer.")
        wanted = _gpu_usage(config, app) | dict(figures)
        config = app_limits.set_gpu_usage(
            on_gpu, config, wanted["tasks_per_gpu"] or 0, wanted["gpu_cores"] or 0
        )
    return config


def _cpu_version(known: _Project, app: str, plan_class: str | None) -> AppVersion:
    versions = known.cpu_versions(app)
    found = [each for each in versions if plan_class in (None, each.plan_class)]
    if len(found) == 1:
        return found[0]
    if not versions:
        raise Failure(f"{app} has no version for the processor on this computer.")
    classes = ", ".join(repr(each.plan_class) for each in versions)
    raise Failure(f"Choose a version of {app} with --plan-class: {classes}.")


def _gpu_usage(config: AppConfig, app: str) -> dict[str, float | None]:
    usage = config.of_app(app).gpu_versions or GpuUsage()
    tasks = round(1 / usage.gpu_usage, 1) if usage.gpu_usage else None
    return {"tasks_per_gpu": tasks, "gpu_cores": usage.cpu_usage or None}


def _print_limits(
    session: CliSession, known: _Project, only: str, rules: tuple[ExcludeGpu, ...]
) -> None:
    def excluded(app: str) -> list[str]:
        gpus = (g for g in known.gpus if any(excludes(r, known.url, app, g) for r in rules))
        return list(map(_gpu_name, gpus))

    def of_version(app: str, plan_class: str) -> dict[str, object]:
        changes = changes_of(known.config, app, plan_class)
        threads = threads_in(changes.cmdline) or None
        return {"plan_class": plan_class, "cores": changes.avg_ncpus or None, "threads": threads}

    apps = [
        {
            "name": name,
            "title": title,
            "tasks": known.config.of_app(name).max_concurrent or None,
            **_gpu_usage(known.config, name),
            _EXCLUDED: excluded(name),
            "versions": [of_version(name, each.plan_class) for each in known.cpu_versions(name)],
        }
        for name, title in known.apps.items()
        if only in ("", name)
    ]
    whole = {"tasks": known.config.project_max_concurrent or None, _EXCLUDED: excluded("")}
    if session.as_json:
        print_json({"url": known.url, **whole, "apps": apps})
        return
    rows = [("the whole project", "", _in_words(whole)), *(r for a in apps for r in _rows(a))]
    table(("Application", "Plan class", "Limits"), rows)
    if not apps:
        say("Each application can have its own limits once the project has sent it.")


def _rows(app: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    title = app["name"] if app["title"] == app["name"] else f"{app['name']} ({app['title']})"
    yield title, "", _in_words(app)
    for version in app["versions"]:
        if version["plan_class"] or version["cores"] or version["threads"]:
            yield "", version["plan_class"] or "''", _in_words(version)


def _in_words(record: Mapping[str, Any]) -> str:
    """The limits in a record, as they would be typed."""
    words = [f"{name}={record[name]:g}" for name in _RANGES if record.get(name)]
    if record.get(_EXCLUDED):
        words.append(f"{_EXCLUDED}={','.join(record[_EXCLUDED])}")
    return " ".join(words) or "none"
