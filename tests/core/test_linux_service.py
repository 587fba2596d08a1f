"""The service launcher, with a shell script for a core. tests/package has the real one."""

import contextlib
import os
import socket
import subprocess
import sys

import pytest

from boinc_desktop.control.errors import CannotStart, NotAdmitted, Unreachable
from boinc_desktop.control.local import find_or_start_core, local_endpoint
from boinc_desktop.host import paths, service
from tests.support.folders import ROOT
from tests.support.waiting import wait_until

grp = pytest.importorskip("grp")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the service is for Linux")

LAUNCHER = """
import sys
from pathlib import Path
from boinc_desktop.core import linux_service
from boinc_desktop.host import service
folder, group, core, port = sys.argv[1:]
places = {"data_dir": Path(folder), "launcher": Path(folder, "launcher")}
service.SYSTEM = service.Service(**places, group=group)
linux_service.CORE_COMMAND, linux_service.PORT = ["sh", "-c", core, "core"], int(port)
linux_service.main([])
"""
CORE = "echo $$ > pid; echo sesame > gui_rpc_auth.cfg; echo 4711 > gui_rpc_port; exec sleep 600"


@pytest.fixture
def folder(open_dir, monkeypatch):
    system = service.SYSTEM._replace(data_dir=open_dir, launcher=open_dir / "launcher")
    monkeypatch.setattr(service, "SYSTEM", system)
    return open_dir


@contextlib.contextmanager
def launcher(folder, core=CORE, group=None, port=0):
    group = group or grp.getgrgid(os.getgid()).gr_name
    command = [sys.executable, "-c", LAUNCHER, folder, group, core, str(port)]
    with subprocess.Popen(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(ROOT)}) as it:
        try:
            wait_until(lambda: "sudo service" not in str(answer(folder)), "the launcher to listen")
            yield
        finally:
            it.terminate()
    assert it.returncode == 0


def answer(folder):
    try:
        endpoint = local_endpoint(folder)
    except (Unreachable, NotAdmitted) as error:
        return str(error)
    return endpoint.port, endpoint.password


def test_a_member_learns_the_port_and_password_and_the_core_ends_with_the_launcher(folder):
    with launcher(folder):
        wait_until(lambda: answer(folder) == (4711, "sesame"), "the core to be found")
    assert not os.path.exists(f"/proc/{int((folder / 'pid').read_text())}")


def test_anyone_else_learns_only_how_to_become_a_member(folder):
    root = os.geteuid() == 0
    with launcher(folder, group="no-such-group"):
        try:
            os.seteuid(65534 if root else os.geteuid())
            with pytest.raises(NotAdmitted, match="sudo usermod -aG boinc-desktop "):
                find_or_start_core(folder)
        finally:
            os.seteuid(os.getuid())


def test_a_core_that_crashed_is_started_again_unasked(folder):
    with launcher(folder, f"mkdir crashed && kill -9 $$; {CORE}"):
        wait_until(lambda: answer(folder) == (4711, "sesame"), "the second core")


def test_a_core_that_quit_starts_when_asked_and_its_failure_is_passed_on(folder):
    core = "mkdir quit 2>/dev/null && exit 0; echo The store is damaged >&2; exit 1"
    with launcher(folder, core), pytest.raises(CannotStart, match="The store is damaged"):
        find_or_start_core(folder)


def test_a_port_that_was_taken_while_the_core_was_stopped_is_not_asked_for_again(folder):
    asked = folder / "asked"
    with socket.socket() as rival:
        rival.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # free until it listens
        rival.bind(("127.0.0.1", 0))
        port = rival.getsockname()[1]
        with launcher(folder, "echo $4 >> asked; [ $4 != 0 ]", port=port):
            wait_until(lambda: asked.exists() and asked.read_text(), "the first core")
            rival.listen()
            with pytest.raises(CannotStart, match="status 1"):
                find_or_start_core(folder)
    assert asked.read_text().split()[:2] == [str(port), "0"]


def test_without_the_service_no_core_is_started_in_its_directory(folder):
    with pytest.raises(CannotStart, match="sudo service boinc-desktop start"):
        find_or_start_core(folder)
    assert list(folder.iterdir()) == []


def test_only_the_packages_own_programs_default_to_the_service(folder, monkeypatch):
    assert paths.default_data_dir() != folder
    monkeypatch.setattr(sys, "executable", str(service.SYSTEM.programs / "boinc-desktop"))
    assert paths.default_data_dir() == folder
    assert paths.core_data_dir(None) != folder
