import re
import signal
import socket

import pytest

from tests.server_reference.support import run, serving
from tests.support.waiting import wait_until


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_the_server_prints_its_addresses_and_stops_cleanly(tmp_path, number):
    with serving(tmp_path / "new") as server:
        first, own_page = server.greeting.splitlines()
        assert re.fullmatch(r"Serving Lattice Folding at http://127.0.0.1:\d+/", first)
        assert own_page == f"Your own status page: {server.url}status?key={server.status_key}"
        assert server.get("").ok
        server.process.send_signal(number)
        assert (server.process.stdout.read(), server.process.wait()) == ("", 0)


def test_a_killed_server_loses_nothing_that_it_acknowledged(tmp_path):
    with serving(tmp_path) as server:
        ada = server.computer("ada@example.org")
        first = ada.call(cpu_req_secs=1)
        ada.finish("hp20_00001_0", b"fold")
    with serving(tmp_path) as server:
        bob = server.computer("bob@example.org", "Bob")
        second = bob.call(cpu_req_secs=1)
        bob.finish("hp20_00001_1", b"fold")
        results, status = server.ask("results"), server.ask("status")
    assert (second.code_sign_key, second.app_versions) == (first.code_sign_key, first.app_versions)
    assert [(job["users"], job["credit"]) for job in results["jobs"]] == [(["Ada", "Bob"], 10)]
    assert (status["users"], status["hosts"], status["jobs"]["validated"]) == (2, 2, 1)
    assert "Volunteers: 2\n" in run("status", "--dir", tmp_path).stdout


def test_the_sample_does_not_run_out_of_work(tmp_path):
    with serving(tmp_path) as server:
        ada = server.computer("ada@example.org")
        ada.cpus = 64
        wait_until(
            lambda: ada.fetch() and len(ada.tasks) > 40, "more jobs than there were at first"
        )


def test_mistakes_get_one_line_that_names_them(tmp_path):
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / "project.sqlite").write_bytes(b"not a database" * 100)
    serve = ["serve", "--sample", "--dir", tmp_path / "new", "--port"]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in [
            (["status", "--dir", tmp_path / "new"], "holds no project"),
            (["results", "--dir", tmp_path / "damaged"], "not a database"),
            ([*serve, str(taken.getsockname()[1])], "already in use"),
            ([*serve, "0", "--url", "ftp://127.0.0.1"], "starts with http"),
        ]:
            done = run(*arguments)
            assert (done.returncode, done.stderr.count("\n")) == (1, 1)
            assert cause in done.stderr
    assert not (tmp_path / "new").exists()
