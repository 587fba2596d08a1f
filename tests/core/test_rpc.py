"""GUI RPC against a running core: bad requests, access and the change feed."""

import json
import re
import shutil
import socket
import subprocess
from xml.etree import ElementTree

import pytest

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.core.rpc.session import operations
from boinc_desktop.core.store import STORE_FILE, Store
from tests.conformance.kit import faults
from tests.conformance.kit.guirpc import Connection
from tests.conformance.kit.project import SCHEDULER
from tests.conformance.kit.signing import md5
from tests.support.folders import FIELD_CASES
from tests.support.netns import needs_root


def exchange(port, data, source="127.0.0.1", address="127.0.0.1"):
    """Send raw bytes and return the first reply, or what came before the core hung up."""
    with socket.create_connection((address, port), 30, (source, 0)) as peer:
        reply = b""
        try:
            peer.sendall(data)
            while not reply.endswith(b"\x03") and (chunk := peer.recv(1 << 16)):
                reply += chunk
        except ConnectionError:
            pass
        return reply.removesuffix(b"\x03").decode()


def request(body):
    return f"<boinc_gui_rpc_request>\n{body}\n</boinc_gui_rpc_request>\n\x03".encode()


def test_a_malformed_request_fails_alone_and_names_its_cause(lab):
    client = lab.client()
    for data, cause in [
        (b"\x03", "it is empty"),
        (b"\xff\x00hello\x03", "it has no"),
        (b"<boinc_gui_rpc_request><get_state/>\x03", "cut short"),
        (request(""), "names no operation"),
        (request("<get_messages><seqno>x</seqno></get_messages>"), "should be a number"),
        (request("<a>" * 99 + "</a>" * 99), "nested more than"),
        (b"x" * 100_010, "over 100000 bytes"),
    ]:
        assert cause in exchange(client.port, data)
    with pytest.raises(AssertionError, match="unrecognized op: dance"):
        client.rpc("dance")
    assert client.status()


def test_without_the_password_nothing_changes_and_no_key_shows(lab):
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project, config={"proxy_info": "<http_user_passwd>p4ss</http_user_passwd>"})
    client.wait_working(job)
    fields = f"<project_url>{project.url}</project_url><name>{job.name}</name><never/>"

    for name, operation in operations().items():
        reply = exchange(client.port, request(f"<{name}>{fields}</{name}>"))
        assert ("<unauthorized/>" in reply) != operation.public, name
        assert not operation.public or re.match("get_|exchange_versions", name)
        assert "internal error" not in reply, name
        assert not any(secret in reply for secret in (project.account_key, client.password, "p4ss"))
        ElementTree.fromstring(reply)

    client.wait_working(job)


def test_a_proof_cannot_be_replayed_or_given_without_a_nonce(lab):
    client = lab.client()

    with Connection(client.port) as first:
        proof = md5((first.call("auth1").text("nonce") + client.password).encode())
    with Connection(client.port) as second:
        second.call("auth1")
        assert second.call("auth2", nonce_hash=proof).flag("unauthorized")
    with Connection(client.port) as third:
        assert third.call("auth2", nonce_hash=md5(client.password.encode())).flag("unauthorized")


@needs_root
def test_other_computers_get_in_only_when_listed_and_only_with_the_password(lab):
    here, listed, stranger = "192.0.2.1", "192.0.2.2", "192.0.2.3"
    for address in (here, listed, stranger):  # on this test's own loopback
        subprocess.run(["ip", "address", "add", address, "dev", "lo"], check=True)
    client = lab.client()
    with pytest.raises(ConnectionRefusedError):
        exchange(client.port, request("<auth1/>"), listed, here)

    client.write("remote_hosts.cfg", f"# the laptop\r\n{listed}\r\n".encode("utf-16"))
    client.restart()

    assert "<nonce>" in exchange(client.port, request("<auth1/>"), listed, here)
    assert "<unauthorized/>" in exchange(client.port, request("<get_state/>"), listed, here)
    assert exchange(client.port, request("<auth1/>"), stranger, here) == ""


@pytest.mark.parametrize("case", ["empty", "newline-only", "crlf"])
def test_the_owner_is_never_locked_out_and_the_password_never_empty(lab, case):
    client = lab.client(start=False)
    path = client.dir / "gui_rpc_auth.cfg"
    shutil.copyfile(FIELD_CASES / "empty-rpc-password" / case / path.name, path)
    client.launch("--allow_remote_gui_rpc")
    client.wait((client.dir / "gui_rpc_port").exists, "the port to open")

    command = ["boinccmd", "--host", f"127.0.0.1:{client.port}", "--set_run_mode", "never"]
    subprocess.run(command, cwd=client.dir, check=True)

    client.password = "sample-password" if case == "crlf" else path.read_text()
    assert client.status().number("task_mode") == 3
    assert path.stat().st_mode & 0o077 == 0
    with Connection(client.port) as stranger:
        assert not stranger.authorize("")


def test_names_with_ampersands_survive_three_restarts(lab):
    case = FIELD_CASES / "bare-ampersand"
    expected = json.loads((case / "expected.json").read_text())
    project = lab.project()
    reply = (
        (case / "sched_reply.xml").read_text().replace("http://127.0.0.1:8099/demo/", project.url)
    )
    project.inject(SCHEDULER, faults.answer(reply), times=99)
    client = lab.client(project)
    client.wait(lambda: client.shown(project).number("hostid") == 7, "the reply")

    for _ in range(3):
        client.restart()

    shown = ElementTree.fromstring(exchange(client.port, request("<get_project_status/>")))
    for name in ("user_name", "team_name"):
        assert shown.findtext(f"projects/project/{name}") == expected[name]

    client.stop()
    store = Store(client.dir / STORE_FILE)
    state = store.load()
    store.close()
    feed_url = expected["feed_url"].replace("http://127.0.0.1:8099/demo/", project.url)
    assert [each.url for each in state.subscriptions] == [feed_url]
    [contact] = state.scheduler_rpcs
    assert contact.not_before - contact.last_at == pytest.approx(expected["request_delay"])


def test_the_feed_gives_a_snapshot_then_only_what_changed(lab):
    project = lab.project()
    jobs = [project.add_job("hold") for _ in range(3)]
    client = lab.client()
    client.boinccmd("--set_run_mode", "never")
    client.attach(project)
    client.update(project)
    for job in jobs:
        client.wait_ready(job)

    with Client(Endpoint(port=client.port, password=client.password)) as reader:
        held = reader.changes("", 0, 0)
        assert held.snapshot and len(held.tasks) == 3 and len(held.projects) == 1

        client.boinccmd("--project", project.url, "nomorework")
        held = reader.changes(held.epoch, held.revision, 30)
        assert not held.snapshot and held.projects[0].dont_request_more_work and not held.tasks

        client.boinccmd("--project", project.url, "detach")
        held = reader.changes(held.epoch, held.revision, 30)
        assert {gone.name for gone in held.gone_tasks} == {job.name for job in jobs}
        assert reader.changes(held.epoch, held.revision - 1, 30).snapshot
