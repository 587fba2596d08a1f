import contextlib
import http.client
import socket
import sqlite3
from urllib.parse import urlsplit

import pytest

from boinc_desktop.protocol.codec import parse
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.signing import md5_hex
from boinc_desktop.protocol.urls import scheduler_urls
from boinc_desktop.protocol.web_rpc import (
    ProjectRefusal,
    parse_account_out,
    parse_project_config,
    password_hash,
)
from tests.server_reference.support import run


def test_a_client_finds_the_scheduler_and_the_project_config(server):
    assert scheduler_urls(server.get("").content) == (server.url + "cgi",)
    config = parse_project_config(server.get("get_project_config.php").content)
    assert (config.name, config.master_url) == ("Lattice Folding", server.url)


def look_up(server, email, password):
    secret = password and password_hash(password, email)
    answer = server.get("lookup_account.php", email_addr=email, passwd_hash=secret)
    return parse_account_out(answer.content).authenticator


def test_an_account_is_found_again_by_its_password(server):
    key = server.account("Again@example.org")
    assert len(key) == 32
    assert (
        look_up(server, "again@EXAMPLE.org", "secret") == server.account("again@example.org") == key
    )
    assert look_up(server, "again@example.org", "") == ""


@pytest.mark.parametrize(
    ("call", "number"),
    [
        (lambda server: look_up(server, "nobody@example.org", "secret"), -136),
        (lambda server: look_up(server, "known@example.org", "wrong"), -206),
        (lambda server: server.account("known@example.org", password="other"), -137),
        (lambda server: server.account("not an address"), -205),
        (lambda server: server.account("new@example.org", name=" "), -188),
        (lambda server: server.account("new@example.org", name="two\nlines"), -188),
        (lambda server: server.account("new@example.org", name="n" * 201), -188),
    ],
)
def test_account_errors_have_boincs_numbers(server, call, number):
    server.account("known@example.org")
    with pytest.raises(ProjectRefusal) as refusal:
        call(server)
    assert refusal.value.number == number


def test_what_a_client_sends_as_its_password_is_not_stored(server):
    server.account("hidden@example.org")
    with contextlib.closing(sqlite3.connect(server.dir / "project.sqlite")) as db:
        dump = "\n".join(db.iterdump())
    assert "hidden@example.org" in dump
    assert password_hash("secret", "hidden@example.org") not in dump


def test_names_and_outputs_stay_text_everywhere(server):
    name = "Zoë & <scheduler>http://127.0.0.1:1/</scheduler><b>'"
    ada, bob = server.computer("markup@example.org", name), server.computer("plain@example.org")
    ada.cpus = bob.cpus = 20
    while not (
        shared := {one.wu_name for one in ada.tasks.values()}
        & {one.wu_name for one in bob.tasks.values()}
    ):
        assert ada.fetch(1) + bob.fetch(1)
    for computer in (bob, ada):
        [task] = [one.name for one in computer.tasks.values() if one.wu_name == min(shared)]
        reply = computer.finish(task, b"\x1b[2Jcleared")

    assert reply.user_name == name
    page = server.get("status", key=server.status_key)
    assert "Zoë &amp; &lt;scheduler&gt;" in page.text
    page = server.request("POST", "", data={"name": name, "email": name})
    assert "Zoë &amp; &lt;scheduler&gt;" in page.text
    assert scheduler_urls(page.content) == (server.url + "cgi",)
    said = run("results", "--dir", server.dir).stdout
    assert "fold.json: ?[2Jcleared" in said.replace("\ufffd", "?")  # not in Windows's code pages


def test_downloads_resume_and_stay_inside_their_directory(server):
    reply = server.computer("download@example.org").call(cpu_req_secs=1)
    [app] = [file for file in reply.file_infos if file.executable]
    path = app.download_url[0].removeprefix(server.url)
    whole = server.get(path).content
    assert md5_hex(whole) == app.md5_cksum
    rest = server.request("GET", path, headers={"Range": "bytes=100-"})
    assert (rest.status_code, rest.content) == (206, whole[100:])
    assert server.get("download/..%2Fkeys%2Fcode_private").status_code == 404


@pytest.mark.parametrize(
    ("body", "cause"),
    [(b"", "empty"), (b"<scheduler_request>\n<hostid>1", "cut short"), (b"\xff\0", "has no <")],
)
def test_an_unreadable_request_is_told_why(server, body, cause):
    [message] = parse(SchedulerReply, server.post("cgi", body).content).messages
    assert cause in message.text


def test_an_oversized_request_is_refused_before_it_is_sent(server):
    with contextlib.closing(http.client.HTTPConnection(urlsplit(server.url).netloc)) as connection:
        connection.request("POST", "/cgi", headers={"Content-Length": str(17 << 20)})
        assert connection.getresponse().status == 413


def test_an_oversized_request_of_unstated_length_is_refused(server):
    assert server.post("cgi", iter([b" " * (1 << 20)] * 16 + [b" "])).status_code == 413


def test_a_large_request_needs_a_good_key_to_be_read(server):
    ada = server.computer("large@example.org")
    padding = {"client_brand": "x" * (1 << 20)}
    assert ada.call(**padding).user_name == "Ada"
    [message] = parse(SchedulerReply, server.post("cgi", b"<a>" * (5 << 20)).content).messages
    assert "account key" in message.text


def test_endless_headers_are_refused(server):
    address = urlsplit(server.url)
    with socket.create_connection((address.hostname, address.port), 60) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust((64 << 10) + 1, b"x"))
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_finishing_a_new_account_leads_to_the_front_page_without_the_key(server):
    page = server.get("account_finish.php", auth="0" * 32)
    assert (page.status_code, page.url) == (200, server.url)
