"""The bundle's entry spells out flags and names that belong to other modules."""

import runpy
from importlib.util import find_spec

from boinc_desktop.demo import cleanup
from boinc_desktop.host import probe_process
from boinc_desktop.runtime.runner import RUNNER_FLAG
from tests.support.folders import ROOT


def test_each_hidden_flag_reaches_its_module():
    helpers = runpy.run_path(str(ROOT / "packaging/bundle/entry.py"))["HELPERS"]
    assert helpers[probe_process.FROZEN_FLAG] == probe_process.__name__
    assert helpers[cleanup.FROZEN_FLAG] == cleanup.__name__
    assert helpers[RUNNER_FLAG].endswith(".runner_main")
    assert all(map(find_spec, helpers.values()))
