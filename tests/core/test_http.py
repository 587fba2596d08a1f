"""Single requests, at the points where requests and urllib3 do what one would not expect."""

import base64
import contextlib
import socket
import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from boinc_desktop.core.drivers.transfers import TransferDriver
from boinc_desktop.core.net import connection, http
from boinc_desktop.core.net.errors import NetError
from boinc_desktop.core.net.proxy import HttpSettings
from boinc_desktop.core.net.worker import Cancellation
from boinc_desktop.engine.state import State
from boinc_desktop.protocol.config import ProxyInfo

DIRECT = HttpSettings(proxy=ProxyInfo(no_autodetect=True))
HELLO = b"HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello"


@contextlib.contextmanager
def answering(*answers):
    """Gives the port of a server that takes one connection, and a list for what it was sent."""
    received = []
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def serve():
            with listener.accept()[0] as peer:
                for answer in answers:
                    received.append(peer.recv(1 << 16))
                    peer.sendall(answer)

        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1], received


def get(url, settings=DIRECT):
    with http.request(url, settings, Cancellation()) as reply:
        return reply.read(1000)


@pytest.mark.parametrize("password", ["plain", "pässword", "密码", "p@ss:/%20", ""])
def test_a_proxy_gets_its_login_in_utf_8(password):
    with answering(HELLO) as (port, received):
        proxy = ProxyInfo(
            use_http_proxy=True,
            http_server_name="127.0.0.1",
            http_server_port=port,
            http_user_name="ada",
            http_user_passwd=password,
        )
        assert get(f"http://127.0.0.1:{port}/", HttpSettings(proxy=proxy)) == b"hello"

    login = base64.b64encode(f"ada:{password}".encode())
    assert b"Proxy-Authorization: Basic %b\r\n" % login in received[0]


def test_a_malformed_header_does_not_put_the_query_in_the_log(caplog):
    with answering(HELLO.replace(b"\r\n\r\n", b"\r\nno colon here\r\n\r\n")) as (port, _):
        assert get(f"http://127.0.0.1:{port}/lookup_account.php?passwd_hash=c0ffee") == b"hello"

    assert "c0ffee" not in caplog.text


@pytest.mark.parametrize(
    ("header", "framed"),
    [
        (b"Content-Length: 5", True),
        (b"Transfer-Encoding: chunked", True),
        (b"Content-Length: unknown", False),
        (b"Content-Length: -1", False),
    ],
)
def test_only_a_valid_length_or_chunks_show_that_a_reply_came_whole(header, framed):
    with (
        answering(b"HTTP/1.1 200 OK\r\n%s\r\n\r\n" % header) as (port, _),
        http.request(f"http://127.0.0.1:{port}/", DIRECT, Cancellation()) as reply,
    ):
        assert reply.framed is framed


def test_a_server_that_hangs_up_on_tls_gets_a_reason():
    with answering(b"") as (port, _), pytest.raises(NetError) as raised:
        get(f"https://127.0.0.1:{port}/")

    assert "no secure connection" in str(raised.value) and "None" not in str(raised.value)


@pytest.mark.parametrize(
    ("kind", "answers", "words"),
    [
        ("http", [b"HTTP/1.1 403 <b>No</b>\r\n\r\n"], "HTTP 403 (Forbidden)"),
        ("http", [b"HTTP/1.1 599 Odd\r\n\r\n"], "HTTP 599"),
        ("socks", [b"\5\0", b"\5\2\0\1" + bytes(6)], "connection not allowed by ruleset"),
    ],
)
def test_a_proxy_that_will_not_connect_is_named_with_its_answer(kind, answers, words):
    with answering(*answers) as (port, _), pytest.raises(NetError) as raised:
        chosen = {f"{kind}_server_name": "127.0.0.1", f"{kind}_server_port": port}
        proxy = ProxyInfo(**chosen, **{f"use_{kind}_proxy": True})
        get(f"https://127.0.0.1:{port}/", HttpSettings(proxy=proxy))

    assert str(raised.value) == f"the proxy did not connect to 127.0.0.1: {words}"
    assert not raised.value.permanent


def test_damaged_compressed_data_is_named():
    damaged = HELLO.replace(b"OK\r\n", b"OK\r\nContent-Encoding: gzip\r\n")
    with answering(damaged) as (port, _), pytest.raises(NetError, match="damaged compressed data"):
        get(f"http://127.0.0.1:{port}/")


def test_handshakes_under_way_share_no_tls_context_and_a_later_one_reuses_one(monkeypatch):
    used, both_under_way = [], threading.Barrier(2)

    class Context(ssl.SSLContext):
        def wrap_socket(self, sock, **options):
            used.append(self)
            if len(used) <= 2:
                both_under_way.wait(30)
            raise ConnectionResetError

    monkeypatch.setattr(connection, "_idle_tls_contexts", [])
    monkeypatch.setattr(connection, "new_tls_context", lambda: Context(ssl.PROTOCOL_TLS_CLIENT))
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        url = f"https://127.0.0.1:{listener.getsockname()[1]}/"
        for request in [pool.submit(get, url) for _ in range(2)]:
            request.exception()
        pool.submit(get, url).exception()

    assert len(used) == 3 and used[0] is not used[1] and used[2] in used[:2]


def test_a_core_loads_requests_only_when_it_makes_a_request():
    check = "import sys, boinc_desktop.core.wiring; sys.exit('urllib3' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize("seconds", [0, 2**31, 1e15])
def test_a_request_works_with_any_time_out_that_cc_config_takes(seconds):
    state = State()
    state.options.update(http_transfer_timeout=seconds)
    state.proxy.put(DIRECT.proxy)
    with answering(HELLO) as (port, _):
        assert get(f"http://127.0.0.1:{port}/", HttpSettings.of(state)) == b"hello"


def test_a_rate_limit_near_zero_does_not_overflow_the_wait():
    state, waits = State(), []
    state.prefs.update(max_bytes_sec_down=1e-12)
    context = SimpleNamespace(state=state, loop=SimpleNamespace(route=lambda *_: None), layout=None)

    TransferDriver(context)._down.acquire(1, SimpleNamespace(sleep=waits.append))

    assert max(waits) <= 1
