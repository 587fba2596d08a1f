"""The settings of a request: its proxy, its stall limits and its User-Agent."""

from __future__ import annotations

import os
import re
from urllib.parse import quote, unquote, urlsplit

from msgspec import Struct

from ... import APP_NAME, __version__
from ...engine.handlers.config import proxy_in_force
from ...engine.state import State
from ...protocol.codes import PROTOCOL_VERSION_TEXT
from ...protocol.config import ProxyInfo
from ...protocol.urls import typed_host

DEFAULT_STALL = 300.0
# People write a huge time-out to mean "never", but sockets and locks overflow at 25 days.
LONGEST_STALL = 86_400.0


class HttpSettings(Struct, frozen=True):
    """A snapshot of the settings in force, which a worker thread can use without the state."""

    agent: str = APP_NAME
    proxy: ProxyInfo = ProxyInfo()
    stall_seconds: float = DEFAULT_STALL
    stall_speed: float = 10.0  # bytes per second

    @classmethod
    def of(cls, state: State) -> HttpSettings:
        # Project web sites read the protocol version from the part in brackets.
        platform = state.host.value.platforms[0]
        agent = f"BOINC client ({platform} {PROTOCOL_VERSION_TEXT}) BOINC-Desktop/{__version__}"
        options = state.options.value
        seconds = min(options.http_transfer_timeout or DEFAULT_STALL, LONGEST_STALL)
        return cls(agent, proxy_in_force(state), seconds, options.http_transfer_timeout_bps)

    def proxy_for(self, url: str) -> str | None:
        """The URL of the proxy to use for `url`, or None for a direct connection."""
        proxy, parts = self.proxy, urlsplit(url)
        host = parts.hostname or ""
        if proxy.use_http_proxy and proxy.http_server_name:
            login = (proxy.http_user_name, proxy.http_user_passwd)
            chosen = _address("http", proxy.http_server_name, proxy.http_server_port or 80, *login)
        elif proxy.use_socks_proxy and proxy.socks_server_name:
            scheme = "socks5h" if proxy.socks5_remote_dns else "socks5"
            login = (proxy.socks5_user_name, proxy.socks5_user_passwd)
            port = proxy.socks_server_port or 1080
            chosen = _address(scheme, proxy.socks_server_name, port, *login)
        else:
            return None if proxy.no_autodetect else _from_environment(parts.scheme, host)
        exceptions = [typed_host(entry) for entry in re.split(r"[,;\s]+", proxy.no_proxy) if entry]
        return None if any(f".{host}".endswith(f".{name}") for name in exceptions) else chosen


def _address(scheme: str, server: str, port: int, user: str, password: str) -> str:
    login = f"{quote(user, safe='')}:{quote(password, safe='')}@" if user else ""
    host = typed_host(server)
    return f"{scheme}://{login}{f'[{host}]' if ':' in host else host}:{port}"


def _from_environment(scheme: str, host: str) -> str | None:
    """The proxy that the system or `http_proxy` names. Loopback never goes through it."""
    import urllib.request

    if host in ("localhost", "::1") or host.startswith("127."):
        return None
    proxies = urllib.request.getproxies()
    return None if urllib.request.proxy_bypass(host) else proxies.get(scheme) or proxies.get("all")


def environment_proxy() -> ProxyInfo:
    """The proxy that the environment names, for apps, which do not inherit its variables."""

    def variable(*names: str) -> str:
        values = (os.environ.get(spelt) for name in names for spelt in (name, name.upper()))
        return next(filter(None, values), "")

    address = variable("https_proxy", "http_proxy", "all_proxy")
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return ProxyInfo()
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if parts.scheme.startswith("socks"):
        return ProxyInfo(
            use_socks_proxy=True,
            socks_server_name=host,
            socks_server_port=port or 1080,
            socks5_user_name=user,
            socks5_user_passwd=password,
            socks5_remote_dns=parts.scheme == "socks5h",
            no_proxy=variable("no_proxy"),
        )
    return ProxyInfo(
        use_http_proxy=True,
        http_server_name=host,
        http_server_port=port or 80,
        http_user_name=user,
        http_user_passwd=password,
        no_proxy=variable("no_proxy"),
    )
