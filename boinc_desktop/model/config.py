"""The volunteer's configuration files and web preferences, as last read."""

from datetime import UTC, tzinfo
from typing import Any

from msgspec import Struct

from ..protocol.config import AppConfig, ProxyInfo
from .keys import ProjectId

CC_CONFIG = "cc_config.xml"
WEB_PREFS = "global_prefs.xml"
LOCAL_PREFS = "global_prefs_override.xml"
APP_CONFIG = "app_config.xml"


class ConfigFile(Struct, frozen=True):
    """What is in force of a configuration file, as clean XML. It is empty if there is no file."""

    name: str
    project: ProjectId = ""
    text: str = ""


class ProjectAppConfig(Struct, frozen=True):
    project: ProjectId
    config: AppConfig


class WebPrefs(Struct, frozen=True):
    """The preferences that a project or account manager sent, with every venue."""

    text: str = ""  # the content of <global_preferences>
    sender: ProjectId = ""  # whose venue applies if the project that they name is not attached
    manager: str = ""  # the URL of the account manager that sent them, if one did
    manager_venue: str = ""

    @property
    def document(self) -> str:
        return f"<global_preferences>\n{self.text}</global_preferences>\n"


class Setup(Struct, frozen=True):
    """What this run of the core was told at its start."""

    flags: tuple[tuple[str, Any], ...] = ()  # options given on the command line
    zone: tzinfo | None = UTC  # None is the system's own
    proxy: ProxyInfo = ProxyInfo()  # the one that its environment names
