"""The configuration files: what each last said that made sense, and the options that follow."""

from dataclasses import replace

from ...model.config import (
    APP_CONFIG,
    CC_CONFIG,
    LOCAL_PREFS,
    WEB_PREFS,
    ConfigFile,
    ProjectAppConfig,
)
from ...model.keys import ProjectId
from ...protocol.codec import build
from ...protocol.config import AppConfig, CcConfig
from ...protocol.handwritten import Reading, Remark, read_handwritten
from ...protocol.markup import read
from ...protocol.prefs import Prefs
from ..messages.computer import (
    ConfigFileRead,
    FlagsGiven,
    OptionsRead,
    PrefsFileRead,
    TimeZoneRead,
)
from ..messages.contact import ReplyAccepted
from ..messages.life import NoticeCleared, NoticeRaised
from ..messages.projects import ProjectRemoved
from ..state import State
from ..transaction import Tx, handler

ROOTS: dict[str, type] = {
    CC_CONFIG: CcConfig,
    WEB_PREFS: Prefs,
    LOCAL_PREFS: Prefs,
    APP_CONFIG: AppConfig,
}
_MOST_SHOWN = 5


@handler
def on_options(tx: Tx, event: OptionsRead) -> None:
    tx.state.options.put(event.options)


@handler
def on_flags(tx: Tx, event: FlagsGiven) -> None:
    tx.state.setup.amend(flags=event.flags)
    tx.state.options.amend(**dict(event.flags))


@handler
def on_zone(tx: Tx, event: TimeZoneRead) -> None:
    tx.state.setup.amend(zone=event.zone)


@handler
def on_file(tx: Tx, event: ConfigFileRead) -> None:
    state, name, project = tx.state, event.name, event.project
    if project and project not in state.projects:
        return
    reading = read_handwritten(ROOTS[name], event.data or b"")
    if name == WEB_PREFS and event.data == state.web_prefs.value.document.encode():
        reading = Reading(reading.text)  # its oddities are a server's, not the volunteer's
    text = _usable(state, event, reading)
    held = state.config_files.get((project, name)) or ConfigFile(name, project)
    if text != held.text:
        tx.log(f"Read {name}" if text else f"{name} no longer sets anything", project)
    state.config_files.put(ConfigFile(name, project, text))
    _tell(tx, event, reading)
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
        tx.announce(PrefsFileRead(name, text, sound=not (event.error or reading.mistakes)))


def _usable(state: State, event: ConfigFileRead, reading: Reading) -> str:
    """A file that is mistyped when we first meet it gives what it can: some limits beat none."""
    held = state.config_files.get((event.project, event.name))
    return held.text if held and (event.error or reading.mistakes) else reading.text


def _tell(tx: Tx, event: ConfigFileRead, reading: Reading) -> None:
    where = event.name
    if event.project:
        where += f" of {tx.state.projects[event.project].name}"
    meanwhile = "The last values that could be read stay in force."
    if event.error:
        text = f"{where} cannot be read: {event.error}. {meanwhile}"
    elif reading.mistakes:
        text = f"{where}, {sentence(reading.mistakes[:1])} {meanwhile}"
    elif reading.warnings:
        text = f"{where}, {sentence(reading.warnings)}"
    else:
        tx.announce(NoticeCleared(event.name, event.project))
        return
    tx.announce(NoticeRaised(event.name, text, event.project))


def sentence(remarks: tuple[Remark, ...]) -> str:
    text = "; ".join(map(str, remarks[:_MOST_SHOWN]))
    if len(remarks) > _MOST_SHOWN:
        text += "; and more"
    return text if text.endswith("?") else text + "."


@handler
def on_reply(tx: Tx, event: ReplyAccepted) -> None:
    if event.exchange.project in tx.state.app_configs:
        _check_app_names(tx, event.exchange.project)


def _check_app_names(tx: Tx, project: ProjectId) -> None:
    row = tx.state.app_configs.get(project)
    config = row.config if row else AppConfig()
    named = {app.name for app in config.apps} | {each.app_name for each in config.app_versions}
    known = {app.key.name for app in tx.state.apps_of[project]}
    if known and (unknown := named - known):
        text = (
            f"{APP_CONFIG} names {', '.join(sorted(unknown))}, which the project has not sent. "
            f"Its apps here are {', '.join(sorted(known))}."
        )
        tx.announce(NoticeRaised("app-names", text, project))
    else:
        tx.announce(NoticeCleared("app-names", project))


@handler
def on_removed(tx: Tx, event: ProjectRemoved) -> None:
    tx.state.app_configs.discard(event.project)
    tx.state.config_files.discard((event.project, APP_CONFIG))
