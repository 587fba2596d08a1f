"""A pytest plugin that offers the conformance kit to every test, as `lab` and `stock_lab`."""

import ctypes
import os
import shlex
import subprocess
import sys

import pytest

from tests.conformance.kit import Lab
from tests.support.netns import private_network, require_private_network
from tests.windows.reasons import needs_linux_for

OUR_CORE = [sys.executable, "-m", "boinc_desktop.core"]
STOCK_CLIENT = ["boinc"]
TIME_LIMIT = 180
_CLIENT = "BOINC_TEST_CLIENT"  # carries --client into each test's own process
_CLONE_NEWNS = 0x20000


def pytest_addoption(parser):
    parser.addoption("--client", metavar="CMD", help="what `lab` starts in place of our core")


def pytest_configure(config):
    config.addinivalue_line("markers", "lab: uses the kit, so it mostly waits (set automatically)")
    # Where set-up.sh unpacks the stock programs when they are not installed.
    os.environ["PATH"] += os.pathsep + os.path.join(sys.prefix, "stock", "usr", "bin")
    if command := config.getoption("client"):
        os.environ[_CLIENT] = command


def pytest_itemcollected(item):
    if {"lab", "stock_lab"} & set(getattr(item, "fixturenames", ())):
        item.add_marker(pytest.mark.lab)
        item.add_marker(private_network)
        if not item.get_closest_marker("timeout"):
            item.add_marker(pytest.mark.timeout(TIME_LIMIT))


@pytest.fixture
def lab(open_dir, tmp_path):
    """Mock servers and clients. Its clients are our core."""
    command = shlex.split(os.environ.get(_CLIENT, "")) or OUR_CORE
    yield from _run(command, open_dir / "lab", tmp_path / "lab")


@pytest.fixture
def stock_lab(open_dir, tmp_path):
    """Like `lab`, with the stock client."""
    needs_linux_for("stock")
    yield from _run(STOCK_CLIENT, open_dir / "stock_lab", tmp_path / "stock_lab")


@pytest.fixture
def mount(lab):
    """Runs mount(8) where only this test, which has a process of its own, sees the result."""
    if sys.platform != "linux":
        pytest.skip("it mounts a disk in Linux's way")
    if ctypes.CDLL(None, use_errno=True).unshare(_CLONE_NEWNS):
        pytest.skip(f"no mount namespace: {os.strerror(ctypes.get_errno())}")
    made = []

    def mount(*arguments):
        subprocess.run(["mount", *arguments], check=True)
        made.append(arguments[-1])

    subprocess.run(["mount", "--make-rprivate", "/"], check=True)
    yield mount
    for place in reversed(made):
        subprocess.run(["umount", "--lazy", "--quiet", place])


def _run(command, directory, evidence):
    require_private_network()
    os.umask(0o022)  # the process is this test's own
    directory.mkdir()
    evidence.mkdir()
    with Lab(command, directory) as lab:
        yield lab
    lab.keep_evidence(evidence)
