"""A real core among misbehaving servers and GUI RPC clients, under a cap on its memory."""

import contextlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from tests.conformance.kit import File, Output, codes, faults, tags
from tests.conformance.kit.client import STANDARD_CONFIG
from tests.conformance.kit.guirpc import Connection
from tests.conformance.kit.project import SCHEDULER
from tests.faults.servers import HUGE, SLOW, Server, bomb_of_tags
from tests.support.waiting import wait_until

ANSWERS = SLOW | HUGE | {"a bomb of tags": bomb_of_tags(30)}


def peak_megabytes(client):
    status = Path(f"/proc/{client.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) >> 10


def request(operation):
    return f"<boinc_gui_rpc_request><{operation}/></boinc_gui_rpc_request>\x03".encode()


def client_with_news(lab, config):
    """The kit turns feeds off. Ours reads only those that the mock projects name."""
    client = lab.client(start=False)
    options = tags(**STANDARD_CONFIG, **config, dont_contact_ref_site=1)
    client.write("cc_config.xml", tags(cc_config=tags(options=options)))
    client.command = ["bash", "-c", 'exec "${@/--no_info_fetch/--no_gpus}"', "-", *client.command]
    client.start()
    return client


def outcome(client, operation, poll, **fields):
    client.rpc(operation, **fields)

    def settled():
        reply = client._connected().call(poll).raw
        return f">{codes.ERR_IN_PROGRESS}<" not in reply and reply

    return client.wait(settled, poll)


@pytest.mark.long
def test_the_most_tags_that_a_reply_may_have_fit_under_the_cap(lab):
    project = lab.project()
    with Server(bomb_of_tags(5)) as bad:
        project.inject(SCHEDULER, faults.redirect(bad.url, 307))
        client = lab.client(project)
        client.wait(lambda: "is unusable" in client.log.read_text(), "the reply to be read", 150)
    print("peak:", peak_megabytes(client), "MB")
    assert "more than" not in client.log.read_text() and peak_megabytes(client) < 400


@pytest.mark.long
@pytest.mark.timeout(400)
@pytest.mark.parametrize(
    "answer", ["a dripping header", "packed nothing", "an endless body", "a bomb", "a bomb of tags"]
)
def test_every_kind_of_request_ends_and_other_work_goes_on(lab, answer):
    good, ill, manager = lab.project("Good"), lab.project("Ill"), lab.account_manager()
    config = {"http_transfer_timeout": 3, "http_transfer_timeout_bps": 100}
    with Server(ANSWERS[answer]) as bad:
        ill.inject(SCHEDULER, faults.redirect(bad.url, 307), 999)
        manager.inject("rpc.php", faults.redirect(bad.url, 307), 999)
        feed = tags(url=bad.url + "feed", poll_interval=86_400)
        good.fields["rss_feeds"] = tags(rss_feed=feed)
        good.add_job("say never", {"in": File(bytes(1 << 20), urls=[bad.url + "input"])})
        good.add_job("write out done", outputs={"out": Output(urls=[bad.url + "upload"])})
        job = good.add_job("say hello")
        client = client_with_news(lab, config)
        client.attach(good)
        client.attach(ill)
        client.rpc("project_attach", project_url=bad.url, authenticator="key")
        account = {"url": bad.url, "email_addr": "a@example.org", "passwd_hash": "0" * 32}

        for operation, fields in {
            "get_project_config": {"url": bad.url},
            "lookup_account": account,
            "create_account": account | {"user_name": "Ada"},
        }.items():
            assert "<error" in outcome(client, operation, f"{operation}_poll", **fields)
        assert client.join(manager) < 0
        for line in (
            "[Ill] Could not reach the project",
            f"[{bad.url}] Could not reach the project",
            "Could not download",
            "Could not upload",
            "Could not read the news",
        ):
            client.wait(lambda line=line: line in client.log.read_text(), repr(line), 120)
        client.finish(job)

    print("peak:", peak_megabytes(client), "MB")
    assert peak_megabytes(client) < 400
    assert "Traceback" not in client.log.read_text()


@contextlib.contextmanager
def connections(client, count, sending=b"", authorized=False):
    with contextlib.ExitStack() as stack:
        peers = []
        for _ in range(count):
            peers.append(peer := stack.enter_context(Connection(client.port)))
            assert not authorized or peer.authorize(client.password)
            with contextlib.suppress(OSError):
                peer._socket.sendall(sending)
        yield peers


def sockets(client):
    return len(psutil.Process(client.process.pid).net_connections("tcp"))


def test_clients_that_stall_or_crowd_in_lock_nobody_out(lab):
    client = lab.client()
    for stall in (b"", b"<boinc_gui_rpc_request><get_st", b"x" * 300_000):
        with connections(client, 100, stall), connections(client, 1, authorized=True):
            assert client.status()
            wait_until(lambda: sockets(client) < 70, "unauthorized peers to be dropped")
    with connections(client, 300, authorized=True) as peers:
        assert peers[-1].call("get_cc_status").find("cc_status")
        wait_until(lambda: sockets(client) < 260, "the idlest to be dropped")


@pytest.mark.long
def test_a_client_that_sends_far_ahead_takes_turns_with_the_others(lab):
    client = lab.client()
    count = 20_000
    with connections(client, 1, authorized=True) as [flooder], ThreadPoolExecutor() as pool:

        def read_all(answered=0):
            while answered < count:
                data = flooder._socket.recv(1 << 20)
                assert data
                answered += data.count(b"\x03")

        flooder._socket.settimeout(150)
        pool.submit(flooder._socket.sendall, request("get_cc_status") * count)
        reading, turns = pool.submit(read_all), 0
        while not reading.done() and turns < 100:
            turns += bool(client.status())
        reading.result()
    assert turns == 100  # a turn for each buffer of requests would make about 10
    assert peak_megabytes(client) < 150


@pytest.mark.long
def test_replies_that_nobody_reads_do_not_pile_up(lab):
    project = lab.project()
    jobs = [project.add_job("say " + "x" * 8000) for _ in range(1000)]
    client = lab.client()
    client.rpc("set_run_mode", never=True, duration=0)
    client.attach(project)
    client.wait(lambda: jobs[-1].times_sent and client.task(jobs[-1]), "the tasks", 120, 2)
    before = peak_megabytes(client)

    with connections(client, 60, request("get_state") * 50, authorized=True):
        wait_until(lambda: sockets(client) < 30, "those that wait longest to be dropped", 50, 0.5)
        assert client.status()

    assert peak_megabytes(client) - before < 200
