"""TLS, proxies and misbehaving servers. The TLS server and the proxies are Debian's programs."""

import gzip
import random
import socket
import subprocess
import sys
import threading
import time
from dataclasses import replace

import pytest

from tests.conformance.kit import File, Project, codes, faults, tags
from tests.conformance.kit.client import QUICK_RETRIES
from tests.conformance.kit.project import DOWNLOAD, SCHEDULER
from tests.conformance.kit.web import Response, free_port
from tests.support import processes
from tests.support.waiting import wait_until

BULK = random.Random(2).randbytes(300_000)


def listens(server, port):
    if sys.platform != "win32":
        return processes.listens_on(server.pid, port)
    with socket.socket() as caller:  # Wine does not say whose a socket is
        return caller.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def serve():
    """Start a server and wait until it listens."""
    started = []

    def start(port, *command):
        started.append(server := subprocess.Popen(command, stdout=subprocess.DEVNULL))
        wait_until(lambda: listens(server, port), f"{command[0]} to listen")

    yield start
    for server in started:
        server.kill()
        server.wait()


class SecureProject(Project):
    tls_port = 0

    @property
    def url(self):
        return f"https://127.0.0.1:{self.tls_port}/"


@pytest.fixture
def secure(lab, serve, monkeypatch):
    """A project behind TLS, with its certificate in the store that the system library uses."""
    certificate, key = lab.dir / "certificate.pem", lab.dir / "key.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test"
    named = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    (config := lab.dir / "openssl.cnf").write_text("[req]\ndistinguished_name=req\n")
    subprocess.run([*make.split(), *named, "-config", config], check=True, capture_output=True)
    lab.sites.append(project := SecureProject())
    project.tls_port = port = free_port()
    listen = f"OPENSSL-LISTEN:{port},bind=127.0.0.1,fork,verify=0,cert={certificate},key={key}"
    if sys.platform == "win32":
        relay = (sys.executable, "-m", "tests.windows.tls")
        serve(port, *relay, str(port), str(project.port), certificate, key)
    else:
        serve(port, "socat", listen, f"TCP:127.0.0.1:{project.port}")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    return project


def logged(client, words):
    client.wait(lambda: words in client.log.read_text(), f"{words!r} in the log")


def test_a_job_goes_round_over_https(lab, secure):
    job = secure.add_job("copy in out", {"in": BULK}, ["out"])
    lab.client(secure).finish(job)
    assert job.output() == BULK


def test_a_certificate_that_the_system_does_not_trust_gets_no_key(lab, secure, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    logged(lab.client(secure), "certificate of 127.0.0.1 is not trusted")
    assert not secure.requests


def test_https_is_never_downgraded(lab, secure):
    plain = lab.project("Plain")
    secure.inject(SCHEDULER, faults.redirect(plain.address(SCHEDULER), 301), times=99)
    logged(lab.client(secure), "from https to unencrypted http")
    assert not plain.requests


def test_a_redirected_request_keeps_its_body(lab):
    project = lab.project()
    project.inject(SCHEDULER, faults.redirect(project.address(SCHEDULER), 301))
    lab.client(project).settle(project)
    first, second = project.seen(SCHEDULER)[:2]
    assert second.body == first.body != b""


@pytest.mark.parametrize("tls", [False, True])
@pytest.mark.parametrize("kind", ["http", "socks"])
def test_a_proxy_with_a_login_carries_everything(lab, serve, request, kind, tls):
    project = request.getfixturevalue("secure") if tls else lab.project()
    port = free_port()
    if kind == "http":
        password = "open-sesame"  # tinyproxy takes no other punctuation
        (config := lab.dir / "proxy.conf").write_text(
            f"Port {port}\nListen 127.0.0.1\nBasicAuth ada {password}\n"
        )
        serve(port, "tinyproxy", "-d", "-c", config)
        proxy = tags(use_http_proxy=True, http_server_name="127.0.0.1", http_server_port=port)
        login = "<http_user_name>ada</http_user_name><http_user_passwd>{}</http_user_passwd>"
    else:
        password = "p@ss:/%20"
        serve(port, "microsocks", "-i", "127.0.0.1", "-p", str(port), "-u", "ada", "-P", password)
        proxy = tags(use_socks_proxy=True, socks_server_name="127.0.0.1", socks_server_port=port)
        login = (
            "<socks5_user_name>ada</socks5_user_name><socks5_user_passwd>{}</socks5_user_passwd>"
        )
    job = project.add_job("copy in out", {"in": BULK}, ["out"])
    client = lab.client()
    client.rpc("set_proxy_settings", proxy_info=proxy + login.format("wrong"))
    client.attach(project)
    logged(client, "user name or password")
    assert not project.requests

    client.rpc("set_proxy_settings", proxy_info=proxy + login.format(password))

    client.finish(job)
    assert job.output() == BULK
    assert password not in client.log.read_text()


def test_a_silent_server_delays_no_other_and_times_out(lab):
    silent, lively, release = lab.project("Silent"), lab.project("Lively"), threading.Event()
    silent.inject(SCHEDULER, lambda request, normal: release.wait(120) and normal(request), 99)
    job = lively.add_job("say hello")
    client = lab.client(silent, lively)
    client.finish(job)
    assert not silent.contacts
    client.stop()  # while the request still hangs

    client.write_config(http_transfer_timeout=1)
    client.start()
    logged(client, "did not answer in time")
    release.set()


def test_packed_data_cannot_grow_past_its_limit(lab):
    project = lab.project()
    bomb = Response(gzip.compress(bytes(200 << 20), 1), headers={"Content-Encoding": "gzip"})
    project.inject(SCHEDULER, lambda request, normal: bomb)
    project.inject(DOWNLOAD + "bomb", lambda request, normal: replace(bomb, headers={}), 99)
    job = project.add_job("say hello", {"in": File(b"small", name="bomb", gzipped=True)})
    client = lab.client(project, flags=QUICK_RETRIES)

    report = client.report(job)

    assert report.exit_status == codes.ERR_DOWNLOAD and "larger than the announced" in report.stderr
    assert "a reply of over 128 MB" in client.log.read_text()


def test_a_download_survives_a_server_without_ranges_and_a_bad_first_part(lab):
    project = lab.project()
    whole, spoilt = File(BULK, name="whole"), File(BULK, name="spoilt")
    project.inject(DOWNLOAD + whole.name, faults.cut(after=100_000))
    project.inject(DOWNLOAD + whole.name, faults.ignore_range(), times=99)
    project.inject(DOWNLOAD + spoilt.name, lambda *_: Response(BULK[::-1], cut_after=100_000))
    job = project.add_job("copy a x copy b y", {"a": whole, "b": spoilt}, ["x", "y"])

    lab.client(project, flags=QUICK_RETRIES).finish(job)

    assert job.output("x") == BULK == job.output("y")


def test_rate_limits_hold_in_both_directions(lab):
    project = lab.project()
    job = project.add_job("copy in out", {"in": BULK}, ["out"])
    client = lab.client(project, prefs={"max_bytes_sec_down": 100_000, "max_bytes_sec_up": 100_000})

    client.wait_ready(job)
    downloaded = time.monotonic()
    client.finish(job)

    # Lower bounds only, so a slow machine cannot fail them.
    assert downloaded - project.downloads(job.inputs["in"])[0].time > 2.5
    size_query = project.seen("file_upload_handler")[0]
    assert time.monotonic() - size_query.time > 2.5


def test_a_news_feed_is_read_from_a_real_server(lab):
    project = lab.project()
    project.pages["/news"] = (
        b"<rss><item><title>R&D</title><description>Hi</description></item></rss>"
    )
    project.fields["rss_feeds"] = tags(rss_feed=tags(url=project.address("/news")))
    client = lab.client(start=False)
    client.write("cc_config.xml", tags(cc_config=tags(options=tags(dont_contact_ref_site=1))))
    # The kit turns feeds off for every core, and ours has no other outside contact.
    with_feeds = "sys.argv.remove('--no_info_fetch'); runpy.run_module('boinc_desktop.core')"
    client.command = [sys.executable, "-c", f"import runpy, sys; {with_feeds}"]
    client.start()
    client.attach(project)

    def news():
        notices = client.rpc("get_notices").all("notices/notice")
        return [each.text("description") for each in notices if each.text("category") != "client"]

    assert client.wait(news, "the news") == ["Hi"]
