"""Servers that drip, never end or send bombs, against each way in which we read a reply.

Every request is a page, a download or an upload. `test_bad_peers.py` has a real core make them.
"""

import contextlib
import functools
import gzip
import shutil
import socket
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from boinc_desktop.core.net import http
from boinc_desktop.core.net.download import Download
from boinc_desktop.core.net.errors import NetError
from boinc_desktop.core.net.proxy import ProxySettings
from boinc_desktop.core.net.upload import Upload
from boinc_desktop.core.net.worker import Cancellation, Cancelled, RateLimiter
from boinc_desktop.engine.messages.transfers import StartDownload, StartUpload
from boinc_desktop.model.keys import Key
from boinc_desktop.protocol.config import ProxyInfo
from boinc_desktop.protocol.work import FileInfo
from boinc_desktop.runtime.files import digest_blocks
from boinc_desktop.runtime.layout import Layout
from tests.faults.servers import HUGE, OK, SLOW, Server, endless
from tests.support.waiting import wait_until

DEFAULT = ProxySettings()
SHORT_TIMEOUT = ProxySettings(stall_seconds=0.3, stall_speed=1000)
UNLIMITED = RateLimiter(lambda: 0)
LIMIT = 2 << 20
KEY = Key("project", "file")


def page(url, settings, layout, body=None, cancellation=None):
    with http.request(url, settings, cancellation or Cancellation(), body) as reply:
        return reply.read(LIMIT)


def download(url, settings, layout, info=FileInfo("file", nbytes=LIMIT), limiter=UNLIMITED):
    effect = StartDownload(KEY, 1, url, info, None)
    return Download(effect, layout, settings, limiter, lambda *_: None).run(Cancellation())


def upload(url, settings, layout):
    layout.outgoing(KEY).parent.mkdir(parents=True)
    layout.outgoing(KEY).write_bytes(b"data")
    effect = StartUpload(KEY, 1, url, FileInfo("file"), digest_blocks([b"data"]))
    return Upload(effect, layout, settings, UNLIMITED, lambda *_: None, lambda _: None).run(
        Cancellation()
    )


def errors_of_each_kind(server, settings, folder):
    def attempt(kind):
        with pytest.raises(NetError) as failure:
            kind(server.url, settings, Layout(folder))
        return failure.value

    kinds = page, functools.partial(page, body=http.Body.of(b"request")), download, upload
    with ThreadPoolExecutor() as pool:
        return list(pool.map(attempt, kinds))


@pytest.fixture
def layout(tmp_path):
    return Layout(tmp_path)


@pytest.mark.parametrize("answer", SLOW)
def test_a_server_that_gets_nowhere_is_left_and_tried_again_later(tmp_path, answer):
    with Server(SLOW[answer]) as server:
        errors = errors_of_each_kind(server, SHORT_TIMEOUT, tmp_path)
    assert {(str(e), e.permanent) for e in errors} == {("127.0.0.1 did not answer in time", False)}


@pytest.mark.parametrize("answer", HUGE)
def test_a_reply_without_end_takes_little_memory_and_disk(tmp_path, answer):
    with Server(HUGE[answer]) as server, contextlib.ExitStack() as stack:
        stack.callback(tracemalloc.stop)
        tracemalloc.start()
        *_, upload_error = errors_of_each_kind(server, DEFAULT, tmp_path)
        assert tracemalloc.get_traced_memory()[1] < 48 << 20
        wait_until(lambda: not server.open, "every connection to be closed")
    assert not upload_error.permanent
    assert sum(path.stat().st_size for path in tmp_path.glob("incoming/*/*")) <= LIMIT


def test_a_page_that_drips_just_fast_enough_still_ends(layout):
    settings = ProxySettings(stall_seconds=0.1, stall_speed=1)
    with Server(SLOW["a dripping body"]) as server, pytest.raises(NetError, match="in time"):
        page(server.url, settings, layout)


def test_a_server_that_stops_reading_an_upload_is_left(layout):
    body = http.Body(1 << 40, lambda: iter(lambda: bytes(1 << 16), None))
    with Server(None, reads=False) as server, pytest.raises(NetError, match="in time"):
        page(server.url, SHORT_TIMEOUT, layout, body)


def test_sending_may_take_longer_than_connecting(layout, monkeypatch):
    """urllib3 would apply the time-out for connecting to the whole of a large request."""
    monkeypatch.setattr(http, "LONGEST_CONNECT", 1.0)
    with Server(lambda: [OK + b"\r\nthanks"]) as server:
        accept = server.finish_request
        server.finish_request = lambda *both: (time.sleep(1.5), accept(*both))
        assert page(server.url, DEFAULT, layout, http.Body.of(bytes(16 << 20))) == b"thanks"


def test_a_request_that_is_cancelled_lets_go_of_a_silent_server(layout):
    cancellation = Cancellation()
    with Server(SLOW["silence"]) as server:
        threading.Thread(
            target=lambda: (wait_until(lambda: server.heads), cancellation.cancel())
        ).start()
        with pytest.raises(Cancelled):
            page(server.url, ProxySettings(stall_seconds=3600), layout, cancellation=cancellation)


def test_a_proxy_that_drips_its_answer_to_connect_is_left(layout):
    with Server(SLOW["a dripping header"]) as server, pytest.raises(NetError, match="in time"):
        port = server.server_address[1]
        proxy = ProxyInfo(use_http_proxy=True, http_server_name="127.0.0.1", http_server_port=port)
        page(server.url.replace("http", "https"), replace(SHORT_TIMEOUT, proxy=proxy), layout)
    assert server.heads[0].startswith(b"CONNECT ")


def test_a_server_that_drips_its_tls_handshake_is_left(layout):
    record_of_16_kb = endless(b"\x16\x03\x03\x40\x00", b"\x02", 0.02)
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def drip():
            with contextlib.suppress(OSError), listener.accept()[0] as peer:
                for data in record_of_16_kb():
                    peer.sendall(data)

        threading.Thread(target=drip, daemon=True).start()
        with pytest.raises(NetError, match="in time"):
            page(f"https://127.0.0.1:{listener.getsockname()[1]}/", SHORT_TIMEOUT, layout)


def test_one_watchdog_serves_all_requests_and_ends_only_the_stalled_one(layout):
    def watchdogs():
        return sum(thread.name == "stall watchdog" for thread in threading.enumerate())

    cancellations = [Cancellation() for _ in range(3)]
    with Server(SLOW["silence"]) as server, ThreadPoolExecutor() as pool:
        waiting = [pool.submit(page, server.url, DEFAULT, layout, None, c) for c in cancellations]
        try:
            wait_until(lambda: len(server.heads) == 3 and watchdogs() == 1, "one watchdog")
            with pytest.raises(NetError, match="in time"):
                page(server.url, SHORT_TIMEOUT, layout)
            assert not any(request.done() for request in waiting)
        finally:
            for cancellation in cancellations:
                cancellation.cancel()
    wait_until(lambda: not watchdogs(), "the watchdog to end")


@pytest.mark.long
@pytest.mark.parametrize("packed", [False, True])
def test_a_file_of_no_announced_size_takes_at_most_half_the_free_space(layout, monkeypatch, packed):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=140 << 20))
    bomb = gzip.compress(bytes(1 << 20)) * 1000
    with Server((lambda: [OK + b"\r\n", bomb]) if packed else HUGE["a bomb"]) as server:
        info = FileInfo("file", gzipped_url=(server.url,) * packed)
        sizes = []
        effect = StartDownload(KEY, 1, server.url, info, None)
        with pytest.raises(OSError, match="No space"):
            Download(effect, layout, DEFAULT, UNLIMITED, lambda n, _: sizes.append(n)).run(
                Cancellation()
            )
    assert max(sizes) <= 70 << 20
    assert not list(layout.incoming(KEY).parent.iterdir())


def test_a_download_stops_when_others_use_up_the_room(layout, monkeypatch):
    disk = SimpleNamespace(free=1 << 30)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: disk)
    with Server(HUGE["an endless body"]) as server, pytest.raises(OSError, match="No space"):
        effect = StartDownload(KEY, 1, server.url, FileInfo("file", nbytes=1 << 29), None)
        Download(effect, layout, DEFAULT, UNLIMITED, lambda *_: setattr(disk, "free", 0)).run(
            Cancellation()
        )


def test_a_file_that_cannot_fit_is_not_begun(layout):
    with Server(HUGE["an endless body"]) as server, pytest.raises(OSError, match="No space"):
        download(server.url, DEFAULT, layout, replace(FileInfo("file"), nbytes=1e18))
    assert not server.heads


def test_a_redirect_to_a_name_in_utf_8_is_followed(layout):
    answers = iter(["HTTP/1.1 302 On\r\nLocation: /é\r\n\r\n".encode(), OK + b"\r\n"])
    with Server(lambda: [next(answers)]) as server:
        page(server.url, DEFAULT, layout)
    assert server.heads[1].startswith(b"GET /%C3%A9 ")


def test_an_interim_answer_does_not_fail_a_download_for_good(layout):
    hints = endless(b"HTTP/1.1 103 Early Hints\r\n\r\n", b"", 0.05)
    with Server(hints) as server, pytest.raises(NetError) as failure:
        download(server.url, DEFAULT, layout)
    assert not failure.value.permanent
