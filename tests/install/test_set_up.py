"""packaging/set-up.sh on a pretend machine, where every system tool only notes its arguments."""

import shutil
import subprocess

import pytest

from tests.support.folders import ROOT

REAL_TOOLS = "basename bash cat cksum cp dirname echo env grep mkdir rm sed touch true xargs"
PYTHON = """
[ "$2" = venv ] || exit 0
mkdir -p .venv/bin && cp "$0" .venv/bin/python && echo "$PWD/.venv/" >.venv/bin/pip
"""


class Machine:
    def __init__(self, folder):
        self.checkout, self.tools = folder.resolve() / "checkout", folder / "bin"
        self.log = folder / "log"
        shutil.copytree(ROOT / "packaging", self.checkout / "packaging")
        shutil.copy(ROOT / "pyproject.toml", self.checkout)
        self.tools.mkdir()
        for name in REAL_TOOLS.split():
            (self.tools / name).symlink_to(shutil.which(name))
        self.tool("id", "echo 0")
        self.tool("apt-get", '[ "$1" != download ] || touch stock.deb')
        self.tool("apt-cache", 'case $2 in *t64) ;; *) echo "Candidate: 1";; esac')
        self.tool("dpkg-deb")
        self.tool("python3", PYTHON)
        self.lacks("nothing")

    def tool(self, name, script=""):
        (self.tools / name).write_text(f'#!/bin/sh\necho "{name} $*" >>"$LOG"\n{script}\n')
        (self.tools / name).chmod(0o755)

    def lacks(self, pattern):
        self.tool("dpkg-query", f"case $4 in {pattern}) exit 1;; *) echo installed;; esac")

    def set_up(self, goal):
        self.log.write_text("")
        script = self.checkout / "packaging" / "set-up.sh"
        environment = {"PATH": str(self.tools), "LOG": str(self.log)}
        return subprocess.run([script, goal], env=environment, capture_output=True, text=True)

    def calls(self, words):
        lines = self.log.read_text().splitlines()
        return [line for line in lines if words in line and "--simulate" not in line]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize("uid", [0, 1000])
def test_missing_packages_are_named_and_installed_under_this_releases_names(machine, uid):
    machine.lacks("bubblewrap|libglib*")
    machine.tool("id", f"echo {uid}")
    machine.tool("sudo", '"$@"')
    done = machine.set_up("app")
    assert done.returncode == 0, done.stderr
    assert done.stderr.startswith("These system packages are missing: bubblewrap libglib2.0-0\n")
    assert "recommends bubblewrap libglib2.0-0 -o" in machine.calls("apt-get install")[-1]
    assert bool(machine.calls("sudo")) == (uid != 0)


def test_without_sudo_the_command_for_root_is_shown_and_only_the_app_goes_on(machine):
    machine.lacks("bubblewrap")
    machine.tool("id", "echo 1000")
    for goal, status in (("test", 1), ("app", 0)):
        done = machine.set_up(goal)
        assert done.returncode == status
        assert "apt-get install --no-install-recommends bubblewrap\n" in done.stderr
        assert machine.calls("apt-get") == []


def test_the_stock_client_is_unpacked_and_never_installed(machine):
    machine.lacks("boinc-client|xvfb")
    assert machine.set_up("test").returncode == 0
    assert [call.split()[:2] for call in machine.calls("boinc-client")] == [["apt-get", "download"]]
    assert machine.calls("dpkg-deb --extract")


def test_a_volunteers_own_client_is_not_upgraded(machine):
    machine.lacks("libboinc-app-dev")
    machine.tool("apt-get", 'echo "Inst boinc-client [7.20.5] (8.0.2)"')
    done = machine.set_up("test")
    assert (done.returncode, machine.calls("apt-get install")) == (1, [])
    assert "would upgrade and restart your BOINC client" in done.stderr


def test_an_old_python_is_refused_by_name(machine):
    machine.tool("python3", '[ "$1" = --version ] && echo Python 3.10.12')
    done = machine.set_up("app")
    assert done.returncode == 1
    assert "needs Python 3.11 or newer, and python3 is Python 3.10.12" in done.stderr


def test_a_step_is_repeated_only_when_its_input_changes(machine):
    machine.set_up("app")
    assert (len(machine.calls("-m venv")), len(machine.calls("pip install"))) == (1, 2)
    assert (machine.set_up("app").stderr, machine.calls("python3 -m")) == ("", [])

    (machine.checkout / "packaging" / "requirements.txt").write_text("click==8.1.0\n")
    machine.set_up("app")
    [call] = machine.calls("python3 -m")
    assert call.endswith("--requirement packaging/requirements.txt")
