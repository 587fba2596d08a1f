"""The configuration files and the proxy: cc_config.xml, app_config.xml and the preference files.

A mistake in a file raises a notice and costs only that entry. If a file is damaged or unreadable,
its last good values stay in force.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from ...model.config import (
    APP_CONFIG,
    CC_CONFIG,
    LOCAL_PREFS,
    WEB_PREFS,
    ConfigFile,
    ProjectAppConfig,
)
from ...model.keys import ProjectId
from ...protocol import templates
from ...protocol.codec import build
from ...protocol.config import AppConfig, CcConfig, ProxyInfo
from ...protocol.config_reader import ConfigReading, Remark, read_handwritten, with_earlier_values
from ...protocol.prefs import Prefs
from ...protocol.wording import sentences
from ...protocol.xml_reader import read
from ..messages.host import (
    ConfigFileRead,
    EnvironmentProxyRead,
    FlagsGiven,
    OptionsRead,
    PrefsFileRead,
    SetProxy,
    TimeZoneRead,
)
from ..messages.lifecycle import NoticeCleared, NoticeRaised
from ..messages.projects import ProjectRemoved
from ..state import State
from ..transaction import PlannerStage, Tx, handler, planner

ROOTS: dict[str, type] = {
    CC_CONFIG: CcConfig,
    WEB_PREFS: Prefs,
    LOCAL_PREFS: Prefs,
    APP_CONFIG: AppConfig,
}
# The topics of the notices about a project's app_config.xml.
_APP_NAMES, _PLAN_CLASSES = "app-names", "plan-classes"
# For the log. Whoever sets these in a form has never heard of the files.
_CONTENTS = {
    CC_CONFIG: "the client's options",
    WEB_PREFS: "the web preferences",
    LOCAL_PREFS: "this computer's settings",
    APP_CONFIG: "the project's limits",
}
APP_CONFIG_TOPICS = (APP_CONFIG, _APP_NAMES, _PLAN_CLASSES)

_MOST_SHOWN = 10


@handler
def on_options(tx: Tx, event: OptionsRead) -> None:
    tx.state.options.put(event.options)


@handler
def on_flags(tx: Tx, event: FlagsGiven) -> None:
    tx.state.setup.update(flags=event.flags)
    tx.state.options.update(**dict(event.flags))


@handler
def on_zone(tx: Tx, event: TimeZoneRead) -> None:
    tx.state.setup.update(zone=event.zone)


@handler
def on_environment_proxy(tx: Tx, event: EnvironmentProxyRead) -> None:
    tx.state.setup.update(proxy=event.proxy)


@handler
def on_file(tx: Tx, event: ConfigFileRead) -> None:
    state, name, project = tx.state, event.name, event.project
    if project and project not in state.projects:
        return
    reading = read_handwritten(ROOTS[name], event.data or b"")
    if name == WEB_PREFS and event.data == state.web_prefs.value.document.encode():
        reading = ConfigReading(reading.text)  # its oddities are a server's, not the volunteer's
    existing = state.config_files.get((project, name)) or ConfigFile(name, project)
    earlier = state.web_prefs.value.text if name == WEB_PREFS else existing.text
    text = earlier if event.error else reading.text
    if reading.damaged:
        text = with_earlier_values(ROOTS[name], text, earlier)
    if text != existing.text:
        tx.log(f"{'Applied' if text else 'Cleared'} {_CONTENTS[name]}", project)
    state.config_files.put(ConfigFile(name, project, text))
    _update_notice(tx, event, reading)
    if name == CC_CONFIG:
        config = build(CcConfig, read(text))
        state.log_flags.put(config.log_flags)
        state.options.put(replace(config.options, **dict(state.setup.value.flags)))
    elif name == APP_CONFIG:
        if text:
            state.app_configs.put(ProjectAppConfig(project, build(AppConfig, read(text))))
        else:
            state.app_configs.discard(project)
        _check_app_names(tx, project)
    else:
        tx.announce(PrefsFileRead(name, text))


def _update_notice(tx: Tx, event: ConfigFileRead, reading: ConfigReading) -> None:
    where = event.name
    if event.project:
        where += f" of {tx.state.projects[event.project].name}"
    if event.error:
        text: str = templates.CONFIG_UNREADABLE(file=where, cause=event.error)
    elif reading.mistakes or reading.warnings:
        text = _describe_remarks(where, reading)
    else:
        tx.announce(NoticeCleared(event.name, event.project))
        return
    tx.announce(NoticeRaised(event.name, text, event.project))


def _describe_remarks(where: str, reading: ConfigReading) -> str:
    """The mistakes and warnings in a file, and what follows from them, for a notice."""
    text = f"{where}, {sentence(reading.mistakes + reading.warnings)}"
    if reading.damaged:
        return sentences(text, templates.PARTLY_READ())
    return sentences(text, templates.LEFT_OUT()) if reading.mistakes else text


def left_out(
    topic: str, source: str, remarks: Sequence[str], project: ProjectId = ""
) -> NoticeRaised | NoticeCleared:
    """Make the event that lists the entries left out of `source`, or clears that notice if none."""
    if remarks:
        text = sentences(f"In {source}, {sentence(remarks)}", templates.LEFT_OUT())
        return NoticeRaised(topic, text, project)
    return NoticeCleared(topic, project)


def sentence(remarks: Sequence[Remark | str]) -> str:
    """Join remarks into one sentence, with only the first few."""
    text = "; ".join(map(str, remarks[:_MOST_SHOWN]))
    if len(remarks) > _MOST_SHOWN:
        text += "; and more"
    return text if text.endswith("?") else text + "."


def check_app_config(tx: Tx, project: ProjectId) -> None:
    """Check the names in app_config.xml again, since the project may have sent new apps."""
    if project in tx.state.app_configs:
        _check_app_names(tx, project)


def _check_app_names(tx: Tx, project: ProjectId) -> None:
    row = tx.state.app_configs.get(project)
    config = row.config if row else AppConfig()
    named = {app.name for app in config.apps} | {each.app_name for each in config.app_versions}
    known = {app.key.name for app in tx.state.apps_of[project]}
    if known and (unknown := named - known):
        text = sentences(
            templates.NOT_SENT_BY_PROJECT(file=APP_CONFIG, names=", ".join(sorted(unknown))),
            templates.KNOWN_APPS(names=", ".join(sorted(known))),
        )
        tx.announce(NoticeRaised(_APP_NAMES, text, project))
    else:
        tx.announce(NoticeCleared(_APP_NAMES, project))
    _check_plan_classes(tx, project, config)


def _check_plan_classes(tx: Tx, project: ProjectId, config: AppConfig) -> None:
    known = {(each.key.app, each.key.plan_class) for each in tx.state.versions_of[project]}
    named = {(each.app_name, each.plan_class) for each in config.app_versions}
    apps = {app for app, _ in known}
    stale = [f'{app} with plan class "{plan}"' for app, plan in named - known if app in apps]
    if stale:
        text = templates.NOT_SENT_BY_PROJECT(file=APP_CONFIG, names=", ".join(sorted(stale)))
        tx.announce(NoticeRaised(_PLAN_CLASSES, text, project))
    else:
        tx.announce(NoticeCleared(_PLAN_CLASSES, project))


@planner(PlannerStage.LAST, lambda s: (s.options, s.projects))
def check_exclusions(tx: Tx) -> None:
    """Raise a notice while an <exclude_gpu> names a project that is not attached."""
    exclusions, projects = tx.state.options.value.exclude_gpu, tx.state.projects
    stale = {each.url for each in exclusions if not any(map(each.names, projects.keys()))}
    if stale:
        text = f"{CC_CONFIG} has an <exclude_gpu> for {', '.join(sorted(stale))}"
        tx.announce(NoticeRaised("exclusions", f"{text}, which is not among your projects."))
    elif ("", "exclusions") in tx.state.notices:
        tx.announce(NoticeCleared("exclusions"))


@handler
def on_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.app_configs.discard(event.project)
    tx.state.config_files.discard((event.project, APP_CONFIG))


def proxy_in_force(state: State) -> ProxyInfo:
    """The proxy to use. One in cc_config.xml overrides one that was set through GUI RPC."""
    configured = state.options.value.proxy_info
    if configured and (configured.use_http_proxy or configured.use_socks_proxy):
        return configured
    return state.proxy.value


@handler
def on_set_proxy(tx: Tx, event: SetProxy) -> None:
    tx.state.proxy.put(event.proxy)
