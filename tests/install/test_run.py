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

@pytest.mark.lab
def test_steady():
    pass

@pytest.mark.long
def test_long():
    assert False

@pytest.mark.parametrize("n", range({tests}))
def test_shaky(n):
    with pathlib.Path(f"tries{{n}}").open("a") as tries:
        tries.write("x")
        assert tries.tell() > {failures}
"""


@pytest.mark.parametrize(
    ("tests", "failures", "status", "unsteady"),
    [(1, 1, 0, True), (1, 2, 1, False), (7, 1, 1, False)],
)
def test_only_a_few_failures_get_a_second_run_and_they_are_named(
    tmp_path, tests, failures, status, unsteady
):
    (tmp_path / "test_it.py").write_text(SUITE.format(tests=tests, failures=failures))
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
    assert done.stdout.endswith("then passed.\n    test_it.py::test_shaky[0]\n") == unsteady
