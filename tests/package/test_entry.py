"""The bundle's entry spells out flags and names that belong to other modules."""

import re
import runpy
import sys

import pytest

from boinc_desktop.demo import cleanup
from boinc_desktop.host import probe_process, spawning
from boinc_desktop.runtime.runner import RUNNER_FLAG
from tests.support.folders import ROOT


def entry():
    return runpy.run_path(str(ROOT / "packaging/bundle/entry.py"))


def test_each_hidden_flag_reaches_its_module():
    helpers = entry()["HELPERS"]
    assert helpers[spawning.PROBE_FLAG] == probe_process.__name__
    assert helpers[cleanup.FROZEN_FLAG] == cleanup.__name__
    assert helpers[RUNNER_FLAG].endswith(".runner_main")


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_every_module_that_it_names_is_a_program(monkeypatch, platform):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        names = entry()
    for module in (*names["PROGRAMS"].values(), *names["HELPERS"].values()):
        path = ROOT / module.replace(".", "/")
        is_package = (path / "__main__.py").exists()
        assert is_package or '== "__main__":' in path.with_suffix(".py").read_text(), module


def test_it_knows_every_hidden_flag_that_the_units_and_scripts_pass():
    files = [path for path in (ROOT / "packaging/linux/deb").rglob("*") if path.is_file()]
    passed = {
        flag for path in files for flag in re.findall(r"--be-the-\w+", path.read_text("utf-8"))
    }
    assert passed and passed <= entry()["HELPERS"].keys()
