"""tests/run, on a small suite of its own."""

import os
import subprocess
import sys

import pytest

from tests.support.folders import ROOT

PLUGIN = """
def pytest_addoption(parser):
    for option in ("--at-once", "-N", "--dist"):
        parser.addoption(option)
"""
SUITE = """
import pathlib, pytest

@pytest.mark.long
def test_long():
    assert False

@pytest.mark.parametrize("kind", ["plain", pytest.param("lab", marks=pytest.mark.lab)])
def test_fails_only_at_first(kind):
    with pathlib.Path(kind).open("a") as tries:
        tries.write("x")
        assert kind != {failing!r} or tries.tell() > 1
"""


@pytest.mark.parametrize(("failing", "status"), [(None, 0), ("plain", 1), ("lab", 1)])
def test_every_test_runs_once_and_any_failure_counts(tmp_path, failing, status):
    (tmp_path / "test_it.py").write_text(SUITE.format(failing=failing))
    (tmp_path / "conftest.py").write_text(PLUGIN)
    # -n belongs to xdist, which takes longer to start than this whole test.
    command = ["bash", "-c", f'exec "{sys.executable}" -m pytest "${{@/#-n/-N}}"', "pytest"]
    done = subprocess.run(
        [ROOT / "tests" / "run", *command],
        cwd=tmp_path,
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert [(tmp_path / kind).read_text() for kind in ("plain", "lab")] == ["x", "x"]
