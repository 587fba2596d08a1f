import socket
import subprocess
import sys

import psutil
import pytest

from tests.support import processes
from tests.support.folders import ROOT
from tests.support.netns import private_network, require_private_network

INNER_TESTS = """
import os, pathlib, subprocess, pytest
pytestmark = pytest.mark.private_network
def test_passes():
    orphan = subprocess.check_output("setsid sleep 600 >&- & echo $!", shell=True)
    pathlib.Path(__file__).with_name("orphan").write_bytes(orphan)
def test_fails(): assert 6 * 7 == 41
def test_skips(): pytest.skip("not today")
def test_dies(): os._exit(0)
"""


@private_network
def test_a_private_network_has_working_loopback_and_nothing_else():
    require_private_network()
    assert [name for name, state in psutil.net_if_stats().items() if state.isup] == ["lo"]
    with socket.create_server(("127.0.0.1", 0)) as server:
        socket.create_connection(server.getsockname()).close()


def test_a_stock_program_is_refused_outside_a_private_network():
    with pytest.raises(pytest.fail.Exception, match="must be marked"):
        require_private_network()


def test_every_outcome_comes_out_of_the_namespace_and_no_process_does(tmp_path):
    (tmp_path / "pytest.ini").write_text(f"[pytest]\ntimeout = 120\npythonpath = {ROOT}\n")
    (tmp_path / "conftest.py").write_text("pytest_plugins = ['tests.support.netns']")
    (tmp_path / "test_inner.py").write_text(INNER_TESTS)
    command = [sys.executable, "-m", "pytest", "-rs", "-pno:pytest-qt", "--basetemp=temp"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    if "refuses a private network" in output:
        pytest.skip("this system refuses a private network namespace")

    assert "2 failed, 1 passed, 1 skipped" in output
    for expected in ("assert (6 * 7) == 41", "not today", "process ended early"):
        assert expected in output
    assert not processes.look(int((tmp_path / "orphan").read_text()))
