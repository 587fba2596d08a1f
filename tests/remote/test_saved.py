"""The saved computers: adding, importing, and changing them from several programs at once."""

import contextlib
import json
import socket
import subprocess
import sys
import threading
from ipaddress import IPv4Interface

import pytest

from boinc_desktop.cli.session import computer_at
from boinc_desktop.control import adding, computers, discovery, secrets
from boinc_desktop.control.computers import Computer
from boinc_desktop.control.errors import ControlError, Unreachable
from tests.support.folders import ROOT
from tests.support.stand_in import PASSWORD, StandIn

KEY = "ab" * 32
SAVE_MANY = """
import sys
from concurrent.futures import ThreadPoolExecutor
from boinc_desktop.control import computers
input()
with ThreadPoolExecutor(4) as pool:
    list(pool.map(computers.save, (computers.Computer("pc", sys.argv[1], n) for n in range(1, 21))))
"""


@contextlib.contextmanager
def other_program(answer):
    """Listens, and gives each connection this answer and then nothing."""

    def serve():
        with contextlib.suppress(OSError), server.accept()[0] as accepted:
            accepted.sendall(answer)
            while accepted.recv(4096):
                pass

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve, daemon=True).start()
        yield server.getsockname()[1]


def test_changes_by_several_programs_at_once_all_last():
    with contextlib.ExitStack() as stack:
        commands = ([sys.executable, "-c", SAVE_MANY, host] for host in ("a", "b"))
        both = [subprocess.Popen(each, cwd=ROOT, stdin=subprocess.PIPE) for each in commands]
        for process in both:
            stack.enter_context(process).stdin.write(b"\n")
            process.stdin.flush()

    assert len({each.id for each in computers.saved()}) == 40
    assert len({each.name for each in computers.saved()}) == 40


def test_a_damaged_entry_is_kept_and_never_taken_for_an_unencrypted_one():
    computers.save(Computer("Attic", "attic"))
    damaged = [{"name": "Shed", "host": "shed", "key": "ab"}, {"host": "a b", "name": ""}, 7]
    computers.file().write_text(json.dumps(json.loads(computers.file().read_text()) + damaged))

    computers.save(Computer("Barn", "barn"))

    assert [each.name for each in computers.saved()] == ["Attic", "Barn"]
    assert json.loads(computers.file().read_text())[2:] == damaged


def test_a_damaged_file_is_named_and_not_overwritten(run):
    computers.save(Computer("Attic", "attic"))
    computers.file().write_text('[{"name": "Attic"')

    with pytest.raises(ControlError, match=r"computers\.json is damaged"):
        computers.save(Computer("Barn", "barn"))
    assert "is damaged" in run("status", "--host", "Attic", status=1)
    assert "Attic" in computers.file().read_text()


def test_pairing_replaces_an_unencrypted_entry_but_not_the_other_way_round():
    secrets.remember(computers.save(Computer("attic", "192.0.2.1")).address, "old")

    paired = computers.save(Computer("", "192.0.2.1", 31430, KEY), "attic")
    assert computers.saved() == [paired] and secrets.recall("192.0.2.1:31416") is None

    assert computers.save(Computer("attic", "192.0.2.1")).name == "attic (2)"
    assert computers.find("attic") == paired


def test_the_host_option_takes_a_name_and_an_address_keeps_its_meaning():
    paired = computers.save(Computer("The Attic", "attic", 31430, KEY))
    tunnel = computers.save(Computer("Shed", "127.0.0.1", 31417, "cd" * 32))

    assert computer_at("the attic") == computer_at("ATTIC") == computer_at("attic", 31430) == paired
    assert computer_at("attic:31416") == Computer("", "attic")
    assert computer_at("127.0.0.1") == Computer("", "127.0.0.1")
    assert computer_at("127.0.0.1:31417") == tunnel


def test_the_manager_opens_on_a_saved_computer(run, monkeypatch):
    opened, attic = [], computers.save(Computer("The Attic", "attic", 31430, KEY))
    monkeypatch.setattr(
        "boinc_desktop.manager.launch.open_manager", lambda o: opened.append(o) or 0
    )

    run("--host", "The Attic")
    run("--port", "31417")

    assert [each.computer for each in opened] == [attic, Computer("", "127.0.0.1", 31417)]


def test_a_computer_is_saved_only_once_it_has_answered(run):
    with StandIn(1) as core:
        add = "computers", "add", f"127.0.0.1:{core.port}", "--unencrypted", "--name", "A\x9b2J"
        assert "refused the password" in run(*add, send="guess\n", status=1)
        assert not computers.saved() and secrets.recall(add[2]) is None
        assert "not encrypted" in run(*add, send=PASSWORD)
        computers.save(Computer("Shed", "shed"))

        assert "in the list already" in run("computers", "rename", "a 2j", "shed", status=1)
        assert run("computers", "rename", "a 2j", "Attic", "--json")["name"] == "Attic"
        run("pause", "--host", "Attic")
        assert "set_run_mode" in core.requests

        assert "is now at localhost:" in run("computers", "move", "Attic", "localhost")
        assert secrets.recall(add[2]) is None
        run("resume", "--host", "Attic")
        run("computers", "move", "Attic", add[2])

    run("computers", "remove", "Attic")
    assert [each["name"] for each in run("computers", "list", "--json")] == ["Shed"]
    assert secrets.recall(add[2]) is None
    assert "Saved: Shed" in run("computers", "remove", "Attic", status=1)


@pytest.mark.parametrize(
    ("answer", "by_password", "by_code"),
    [
        (b"", "does not answer", "does not answer"),
        (b"SSH-2.0-OpenSSH_9.2\r\n", "not GUI RPC", "not offer an encrypted"),
        (b"<html>" * 200_000, "larger than 1 MB", "not offer an encrypted"),
    ],
    ids=["silent", "ssh", "endless"],
)
def test_a_peer_that_is_no_core_is_named_as_such(monkeypatch, answer, by_password, by_code):
    if not answer:
        monkeypatch.setattr(adding, "STEP_SECONDS", 0.2)

    with other_program(answer) as port, pytest.raises(Unreachable, match=by_password):
        adding.add_by_password("127.0.0.1", port, "secret")
    with other_program(answer) as port, pytest.raises(Unreachable, match=by_code):
        adding.add_by_code("127.0.0.1", port, "1234-5678")
    assert not computers.saved()


def test_an_import_reports_each_host_and_saves_those_that_answer(run, tmp_path):
    with StandIn(1) as first, StandIn(1) as second, other_program(b"SSH-2.0\r\n") as ssh:
        (listing := tmp_path / "farm.csv").write_text(
            "Name;Host;Port;Password\n"
            f"Ssh;127.0.0.1;{ssh};x\nFirst;127.0.0.1;{first.port};{PASSWORD}\n"
            f"Second;127.0.0.1;{second.port};\nTypo;127.0.0.1;3l416;x\n"
        )
        outcomes = run("computers", "import", listing, "--json", status=1)
        assert [(each["line"], each["saved"]) for each in outcomes] == [
            *[(2, False), (3, True), (4, False), (5, False)]
        ]
        for outcome, cause in zip(outcomes, ("GUI RPC", "", "no password", "port"), strict=True):
            assert cause in (outcome["error"] or "")

        listing.write_text(f"127.0.0.1:{first.port}\n127.0.0.1:{second.port}\n")
        assert "Saved 2 of 2" in run(
            "computers", "import", listing, "--ask-password", send=PASSWORD
        )
        assert [each.name for each in computers.saved()] == ["First", f"127.0.0.1:{second.port}"]
        run("pause", "--host", "First")


def test_an_announcement_stays_text_and_its_likeliest_address_comes_first():
    own = [IPv4Interface("192.0.2.1/24"), IPv4Interface("172.17.0.1/16")]
    given = ["172.17.0.1", "10.8.0.2", "127.0.0.1", "224.0.0.1", "192.0.2.2"]
    properties = {b"name": b"\x1b[2J\xffattic\n", b"key": KEY.encode()}

    found = discovery.announced(properties, map(socket.inet_aton, given), 1, own)

    assert found == discovery.Found(
        "[2J\ufffdattic", KEY, ("192.0.2.2", "10.8.0.2", "172.17.0.1"), 1
    )
