import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from boinc_desktop.cli.main import main
from tests.support.folders import ROOT
from tests.support.stock import scenario, supplier

SCENARIO = ROOT / "tests/scenarios/three-projects"


def emulate(*arguments):
    return CliRunner().invoke(main, ["emulate", "--days", "1", *map(str, arguments)])


def test_the_figures_have_the_names_of_the_stock_emulators():
    figures = json.loads(emulate(SCENARIO, "--json").stdout)
    assert list(figures) == list(json.loads((SCENARIO / "stock.json").read_text()))


def test_names_stay_text_in_the_picture_and_the_terminal(tmp_path):
    named = supplier("a").replace("<project_name>a", "<project_name>&lt;b&gt;R&D&#27;[2J")
    result = emulate(scenario(tmp_path, named), "--plot", tmp_path / "plot.svg")
    assert "<b>R&D" in result.stdout and "\x1b" not in result.stdout
    assert "<b>R&D" in "".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())


def test_a_png_needs_no_display(tmp_path):
    words = ["emulate", SCENARIO, "--days", "1", "--plot", tmp_path / "plot.png"]
    subprocess.run([sys.executable, "-m", "boinc_desktop.cli", *words], check=True)
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--days", "nan"], "not a number"),
        (["--days", "0"], "--days"),
        (["--plot", "plot.gif"], "should end in .svg or .png"),
        (["--plot", "/no/such/plot.svg"], "There is no directory " + os.path.normpath("/no/such")),
    ],
)
def test_a_bad_option_is_refused_before_the_run(arguments, cause):
    result = emulate(SCENARIO, *arguments)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_bad_scenario_fails_with_its_cause(tmp_path):
    (tmp_path / "client_state.xml").write_bytes(bytes(100))
    result = emulate(tmp_path)
    assert (
        result.exit_code == 1 and "client_state.xml cannot be used: it holds only" in result.stderr
    )
