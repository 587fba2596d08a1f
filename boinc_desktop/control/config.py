"""cc_config.xml and each project's app_config.xml, as records.

Saving applies the file at once, and keeps the elements in it that we do not know. (A stock
client itself drops those of app_config.xml.)
"""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..protocol import templates
from ..protocol.codec import build, emit, tag_of
from ..protocol.config import AppConfig, CcConfig, GpuUsage, ProxyInfo
from ..protocol.config_reader import read_handwritten
from ..protocol.xml_reader import Element
from ._editing import EMPTY, merged, root_of
from .client import Client
from .connection import elements
from .errors import Refused

__all__ = ["app_config", "cc_config", "set_app_config", "set_cc_config"]  # the rest is not offered

# The lists of programs that pause all computing, or only the GPU, while they run.
ALL_PROGRAMS, GPU_PROGRAMS = PROGRAM_LISTS = ("exclusive_app", "exclusive_gpu_app")


def cc_config(client: Client) -> CcConfig:
    """The content of cc_config.xml. A flag on the core's command line overrides it."""
    return build(CcConfig, _cc_file(client), [])


def set_cc_config(client: Client, config: CcConfig) -> None:
    client.call("set_cc_config", _document(_cc_file(client), config))
    client.call("read_cc_config")


def app_config(client: Client, project_url: str) -> AppConfig:
    config = build(AppConfig, _app_file(client, project_url), [])
    # A stock client adds an empty <gpu_versions> to each app that it saves.
    apps = (
        replace(a, gpu_versions=None) if a.gpu_versions == GpuUsage() else a for a in config.apps
    )
    return replace(config, apps=tuple(apps))


def set_app_config(client: Client, project_url: str, config: AppConfig) -> None:
    document = _document(_app_file(client, project_url), config)
    client.call("set_app_config", elements(url=project_url) + document)
    client.call("read_cc_config")


def reread(client: Client) -> None:
    """Have the client read the settings files again, after they were edited by hand."""
    client.call("read_cc_config")
    client.call("read_global_prefs_override")


def set_log_flags(client: Client, flags: Mapping[str, bool]) -> None:
    current = cc_config(client)
    set_cc_config(client, replace(current, log_flags=replace(current.log_flags, **flags)))


def program_name(typed: str) -> str:
    """A program's name as the client compares it, which is without its folder."""
    return typed.strip().replace("\\", "/").rpartition("/")[2]


def with_program(
    lists: Mapping[str, Sequence[str]], program: str, option: str
) -> dict[str, tuple[str, ...]]:
    """The `PROGRAM_LISTS`, with `program` on the list `option` only. "" takes it off both."""
    return {
        each: tuple(name for name in lists[each] if name.lower() != program.lower())
        + (program,) * (each == option)
        for each in PROGRAM_LISTS
    }


def with_proxy_server(
    proxy: ProxyInfo, server: str, port: int, user: str, password: str
) -> ProxyInfo:
    """`proxy` with this server and login for the kind that it uses, which is HTTP or SOCKS."""
    if proxy.use_socks_proxy:
        proxy = replace(proxy, socks_server_name=server, socks_server_port=port)
        return replace(proxy, socks5_user_name=user, socks5_user_passwd=password)
    proxy = replace(proxy, http_server_name=server, http_server_port=port)
    return replace(proxy, use_http_auth=bool(user), http_user_name=user, http_user_passwd=password)


def _cc_file(client: Client) -> Element:
    return root_of(client.call("get_cc_config"), "cc_config")


def _app_file(client: Client, project_url: str) -> Element:
    try:
        reply = client.call("get_app_config", elements(url=project_url))
    except Refused as error:
        if str(error).startswith("app_config.xml not found"):
            return EMPTY
        raise
    return root_of(reply, "app_config")


def _document(current: Element, config: CcConfig | AppConfig) -> str:
    """The file to save: `current`, edited to read as `config`."""
    kind = type(config)
    # Check it here, because a stock client saves a file without checking it.
    if mistakes := read_handwritten(kind, emit(config).encode()).mistakes:
        raise Refused(templates.NOTHING_SAVED(cause=mistakes[0].text))
    return f"<{tag_of(kind)}>\n{merged(current, config)}</{tag_of(kind)}>\n"
