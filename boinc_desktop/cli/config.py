"""The command `config`: programs that pause computing, the proxy, log flags, and rereading."""

import difflib
from collections.abc import Mapping
from urllib.parse import SplitResult, unquote, urlsplit

import click
from msgspec.structs import asdict, replace

from ..control.client import Client
from ..control.config import (
    ALL_PROGRAMS,
    GPU_PROGRAMS,
    PROGRAM_LISTS,
    cc_config,
    program_name,
    reread,
    set_cc_config,
    set_log_flags,
    with_program,
    with_proxy_server,
)
from ..control.connection import Endpoint
from ..protocol.codec import layout_of
from ..protocol.config import TROUBLESHOOTING_FLAGS, LogFlags, ProxyInfo
from ..protocol.settings import typed_value
from ..protocol.xml_reader import ProtocolError
from .options import FirstIsDefault
from .session import CliSession, assignments, with_session
from .terminal import Failure, ask_secret, print_json, properties, say, table

_PAUSES = {"all": ALL_PROGRAMS, "gpu": GPU_PROGRAMS, "none": ""}
_DEFAULT_FLAGS = asdict(LogFlags())
_LONGEST_PROGRAM = 200


@click.group("config", cls=FirstIsDefault)
def config() -> None:
    """Set the proxy, the log's flags, and programs that pause computing."""


@config.command("show")
@with_session
def show(session: CliSession) -> None:
    """Show all three in short."""
    client = session.connect()
    current, proxy = cc_config(client), _proxy_record(client.proxy())
    programs = _programs(asdict(current.options))
    flags = [name for name, on in asdict(current.log_flags).items() if on]
    if session.as_json:
        print_json({"programs": programs, "proxy": proxy, "log": flags})
        return
    words = ", ".join(f"{name}={what}" for name, what in programs.items())
    lines = {"programs": words, "proxy": proxy["address"], "log": " ".join(flags)}
    properties((name, value or "none") for name, value in lines.items())


@config.command("programs")
@click.argument("items", nargs=-1, metavar="[PROGRAM=PAUSES]...")
@with_session
def programs(session: CliSession, items: tuple[str, ...]) -> None:
    """List or set the programs that pause computing while they run.

    PAUSES is all, gpu, or none to take it off the list, as in: config programs blender=gpu
    """
    wanted = {program_name(name): what.lower() for name, what in assignments(items).items()}
    if bad := set(wanted.values()).difference(_PAUSES):
        raise click.UsageError(f"A program pauses all, gpu or none, not {min(bad)[:40]!r}.")
    if not all(0 < len(name) <= _LONGEST_PROGRAM and name.isprintable() for name in wanted):
        raise click.UsageError(f"A program's name has 1 to {_LONGEST_PROGRAM} plain characters.")
    client = session.connect()
    current = cc_config(client)
    lists = {option: getattr(current.options, option) for option in PROGRAM_LISTS}
    for name, what in wanted.items():
        lists = with_program(lists, name, _PAUSES[what])
    if wanted:
        set_cc_config(client, replace(current, options=replace(current.options, **lists)))
    listed = _programs(lists)
    if session.as_json:
        print_json(listed)
    elif listed:
        table(("Program", "Pauses"), listed.items())
    else:
        say("No program pauses computing.")


def _programs(options: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    """What each program pauses. One that is on both lists pauses all."""
    found = {name: what for what in ("gpu", "all") for name in options[_PAUSES[what]]}
    return dict(sorted(found.items()))


@config.command("proxy")
@click.argument("address", required=False)
@click.option("--except", "direct", metavar="HOSTS", help="Connect directly to these, by commas.")
@with_session
def proxy(session: CliSession, address: str | None, direct: str | None) -> None:
    """Show or set the proxy through which projects are reached.

    ADDRESS is http://HOST:PORT, socks5://HOST:PORT or none. With socks5h the proxy looks up names.
    With USER@ before the host, the password is asked for, or read from standard input.
    """
    wanted = None if address in (None, "none") else _split(address or "")
    client = session.connect()
    before = after = client.proxy()
    if address is not None:
        after = _with_address(before, wanted)
    if direct is not None:
        after = replace(after, no_proxy=direct.strip())
    if after != before:
        client.set_proxy(after)
    record = _proxy_record(client.proxy())
    if session.as_json:
        print_json(record)
    elif record["address"]:
        direct = f", except for {record['except']}" if record["except"] else ""
        say(f"The proxy is {record['address']}{direct}.")
    else:
        say("No proxy is set.")


def _split(address: str) -> SplitResult:
    try:
        parts = urlsplit(address.strip())
        whole = (
            parts.hostname and parts.port and parts.path in ("", "/") and " " not in parts.netloc
        )
    except ValueError:
        whole = False
    # The address is not repeated, since it may hold a password.
    if not whole or parts.scheme not in ("http", "socks5", "socks5h"):
        raise click.UsageError("Write ADDRESS as http://HOST:PORT, socks5://HOST:PORT or none.")
    if parts.password is not None:
        raise click.UsageError("Leave the password out of ADDRESS. It is asked for.")
    return parts


def _with_address(proxy: ProxyInfo, parts: SplitResult | None) -> ProxyInfo:
    if parts is None:
        return replace(proxy, use_http_proxy=False, use_socks_proxy=False)
    http, user = parts.scheme == "http", unquote(parts.username or "")
    proxy = replace(proxy, use_http_proxy=http, use_socks_proxy=not http)
    if not http:
        proxy = replace(proxy, socks5_remote_dns=parts.scheme == "socks5h")
    password = ask_secret("Password of the proxy") if user else ""
    return with_proxy_server(proxy, parts.hostname or "", parts.port or 0, user, password)


def _proxy_record(p: ProxyInfo) -> dict[str, str | None]:
    """The proxy in use, without its password."""
    if p.use_socks_proxy:
        scheme, user = "socks5h" if p.socks5_remote_dns else "socks5", p.socks5_user_name
        server = Endpoint(p.socks_server_name, p.socks_server_port)
    else:
        scheme, user = "http", p.http_user_name if p.use_http_auth else ""
        server = Endpoint(p.http_server_name, p.http_server_port)
    address = f"{scheme}://{user}{'@' * bool(user)}{server}"
    used = p.use_socks_proxy or p.use_http_proxy
    return {"address": address if used else None, "except": p.no_proxy}


@config.command("log")
@click.argument("items", nargs=-1, metavar="[FLAG=yes|no]...")
@click.option("--defaults", is_flag=True, help="First go back to the usual flags.")
@with_session
def log(session: CliSession, items: tuple[str, ...], defaults: bool) -> None:
    """List or set the flags that say what the event log records."""
    wanted = {name: _flag(name, text) for name, text in assignments(items).items()}
    client = session.connect()
    if wanted or defaults:
        set_log_flags(client, (_DEFAULT_FLAGS if defaults else {}) | wanted)
    obeyed = _obeyed_flags(client)
    flags = {
        name: on
        for name, on in asdict(cc_config(client).log_flags).items()
        if name in wanted or (not wanted and (on or name in obeyed))
    }
    if session.as_json:
        print_json(flags)
        return
    table(("Flag", "Logged"), ((name, "yes" if on else "no") for name, on in flags.items()))
    if ignored := [name for name, on in flags.items() if on and name not in obeyed]:
        say(f"Only a stock client obeys {', '.join(ignored)}.")


def _flag(name: str, text: str) -> bool:
    if name not in _DEFAULT_FLAGS:
        meant = difflib.get_close_matches(name, _DEFAULT_FLAGS, 1)
        hint = f" Did you mean {meant[0]}?" if meant else ""
        raise Failure(f"There is no log flag {name[:60]!r}.{hint}")
    try:
        return bool(typed_value(layout_of(LogFlags).by_tag[name], text))
    except ProtocolError as error:
        raise Failure(f"{name} {error}.") from None


def _obeyed_flags(client: Client) -> set[str]:
    if not client.status().bd_isolation:
        return set(_DEFAULT_FLAGS)
    return {*(name for name, on in _DEFAULT_FLAGS.items() if on), *TROUBLESHOOTING_FLAGS}


@config.command("reread")
@with_session
def reread_files(session: CliSession) -> None:
    """Read the settings files again, after you have edited them by hand."""
    reread(session.connect())
    session.report("The settings files were read again. To see mistakes: boinc-desktop notices")
