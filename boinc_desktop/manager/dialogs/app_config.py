"""A project's limits, as a form over its `app_config.xml` and `<exclude_gpu>` in `cc_config.xml`.

The dialog comes first. The functions after it are pure edits of those two records.
"""

import math
import re
from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from ...control.client import Client
from ...control.config import app_config, cc_config, set_app_config, set_cc_config
from ...control.state import FullState, full_state
from ...protocol.config import AppConfig, AppLimits, ExcludeGpu, GpuUsage, VersionChanges
from ...protocol.urls import project_id
from ...protocol.work import AppVersion
from ..connection.link import CoreLink
from ..text.format import number, tr
from ..widgets.basic import Label
from ..widgets.details import Amount, Limit
from ..widgets.inputs import FormRow, Section, Switch
from .base import Dialog

Gpu = tuple[str, int]  # its type and number

_THREADS = re.compile(r"--nthreads[ =](\d{1,5})\b")


class _Facts(Struct, frozen=True):
    state: FullState
    config: AppConfig
    exclusions: Sequence[ExcludeGpu]


class AppConfigDialog(Dialog):
    """Writes only the fields that were edited, over what the files hold when it is saved."""

    def __init__(self, parent: QWidget, link: CoreLink, url: str) -> None:
        title = tr("Limits of {project}").format(project=link.replica.project_name(url))
        super().__init__(parent, link, title)
        self._url = url
        self.fields: dict[tuple[str, ...], Limit] = {}
        self.gpus: dict[str, dict[Gpu, Switch]] = {}  # by app; "" is the project
        self._edits: list[tuple[Sequence[Limit], Callable[..., AppConfig]]] = []
        self.save.clicked.connect(self._save)
        self.load(
            lambda core: _Facts(
                full_state(core), app_config(core, url), cc_config(core).options.exclude_gpu
            ),
            self._fill,
        )

    def _fill(self, facts: _Facts) -> None:
        config, url = facts.config, self._url
        whole = self._section(tr("The whole project"))
        most = self._add_max_concurrent(whole, "", config.project_max_concurrent)
        self._edits.append(([most], lambda c, n: replace(c, project_max_concurrent=round(n))))
        self._add_gpu_switches(whole, facts, "")
        known = {name: app for (owner, name), app in facts.state.apps.items() if owner == url}
        for name in sorted({*known, *(app.name for app in config.apps)}):
            section = self._section((name in known and known[name].user_friendly_name) or name)
            most = self._add_max_concurrent(section, name, config.of_app(name).max_concurrent)
            self._edits.append(([most], partial(_set_max_concurrent, name)))
            versions = facts.state.versions.get((url, name), ())
            for version in {v.plan_class: v for v in versions if not v.coproc}.values():
                self._add_core_fields(section, config, version)
            if on_gpu := next((version for version in versions if version.coproc), None):
                self._add_gpu_usage_fields(section, config, on_gpu)
                self._add_gpu_switches(section, facts, name)
        if not known:
            text = tr("Each application gets its own limits here once the project has sent it.")
            self.body.addWidget(Label(text, "muted"))

    def _section(self, title: str) -> Section:
        section = Section(title)
        self.body.addWidget(section)
        return section

    def _field(
        self, section: Section, key: tuple[str, ...], limit: Limit, value: float, help: str = ""
    ) -> Limit:
        self.fields[key] = limit
        section.body.addWidget(FormRow(limit.amount.accessibleName(), limit, help=help))
        limit.set_value(value)
        return limit

    def _add_max_concurrent(self, section: Section, app: str, value: int) -> Limit:
        limit = Limit(Amount(tr("Tasks at once"), 1, 9999), tr("No limit"))
        return self._field(section, (app, "tasks"), limit, value)

    def _add_core_fields(self, section: Section, config: AppConfig, version: AppVersion) -> None:
        app, plan = version.app_name, version.plan_class
        current, usual = changes_of(config, app, plan), version.avg_ncpus
        note = tr("For its “{kind}” version").format(kind=plan) if plan else ""
        cores = Limit(
            Amount(tr("Cores set aside for each task"), 0.01, 1024, 2), tr("Automatic"), usual
        )
        self._field(section, (app, plan, "cores"), cores, current.avg_ncpus, note)
        self._edits.append(([cores], partial(_set_cores, version)))
        if "mt" in plan.split("_") or usual > 1 or threads_in(current.cmdline):
            threads = Limit(Amount(tr("Threads of each task"), 1, 1024), tr("Automatic"), usual)
            note = tr("Set the cores to match. Not every application obeys this.")
            self._field(section, (app, plan, "threads"), threads, threads_in(current.cmdline), note)
            self._edits.append(([threads], partial(_set_threads, version)))

    def _add_gpu_usage_fields(
        self, section: Section, config: AppConfig, version: AppVersion
    ) -> None:
        app = version.app_name
        current = config.of_app(app).gpu_versions or GpuUsage()
        tasks = Limit(Amount(tr("Tasks on each GPU"), 1, 64), tr("Automatic"), 2)
        cores = Limit(Amount(tr("Cores for each GPU task"), 0.01, 1024, 2), tr("Automatic"))
        self._field(
            section, (app, "per_gpu"), tasks, 1 / current.gpu_usage if current.gpu_usage else 0
        )
        self._field(section, (app, "gpu_cores"), cores, current.cpu_usage)
        self._edits.append(([tasks, cores], partial(_set_gpu_usage, version)))

    def _add_gpu_switches(self, section: Section, facts: _Facts, app: str) -> None:
        coprocs = facts.state.host.coprocs
        for kind, model in (coprocs.by_type() if coprocs else {}).items():
            for index in range(min(model.count, 64)):
                gpu = (kind, index)
                title = tr("Use {kind} GPU {number}").format(kind=kind, number=number(index))
                switch = self.gpus.setdefault(app, {})[gpu] = Switch(title)
                excluded = any(excludes(r, self._url, app, gpu) for r in facts.exclusions)
                switch.setChecked(not excluded)
                section.body.addWidget(FormRow(title, switch, help=model.name))

    def _save(self) -> None:
        url = self._url
        edits = [
            (edit, [field.value for field in fields])
            for fields, edit in self._edits
            if any(field.edited for field in fields)
        ]
        choices = [
            (app, list(switches), [gpu for gpu, on in switches.items() if not on.isChecked()])
            for app, switches in self.gpus.items()
        ]

        def work(core: Client) -> None:
            config = app_config(core, url)
            for edit, values in edits:
                config = edit(config, *values)
            if edits:
                set_app_config(core, url, config)
            cc = cc_config(core)
            excluded = cc.options.exclude_gpu
            for choice in choices:
                excluded = with_exclusions(excluded, url, *choice)
            if excluded != cc.options.exclude_gpu:
                set_cc_config(core, replace(cc, options=replace(cc.options, exclude_gpu=excluded)))

        self.submit(work)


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


def _set_max_concurrent(app: str, config: AppConfig, most: float) -> AppConfig:
    return with_app(config, replace(config.of_app(app), max_concurrent=round(most)))


def _set_cores(version: AppVersion, config: AppConfig, cores: float) -> AppConfig:
    current = changes_of(config, version.app_name, version.plan_class)
    return with_version(config, replace(current, avg_ncpus=cores))


def _set_threads(version: AppVersion, config: AppConfig, threads: float) -> AppConfig:
    current = changes_of(config, version.app_name, version.plan_class)
    cmdline = with_threads(current.cmdline or version.cmdline, round(threads))
    return with_version(config, replace(current, cmdline=cmdline))


def _set_gpu_usage(version: AppVersion, config: AppConfig, tasks: float, cores: float) -> AppConfig:
    """Set `<gpu_versions>`. Both figures are written, as clients ignore one without the other."""
    usual = version.coproc.count if version.coproc else 1.0
    part = math.floor(1e4 / tasks + 1e-6) / 1e4 if tasks else usual  # rounded down, so all fit
    usage = GpuUsage(part, cores or max(version.avg_ncpus, 0.01)) if tasks or cores else None
    return with_app(config, replace(config.of_app(version.app_name), gpu_versions=usage))
