import subprocess
import sys

from click.testing import CliRunner

from boinc_desktop.cli.main import main
from tests.support.folders import ROOT


def test_help_lists_the_subcommands_without_loading_qt():
    command = [sys.executable, "-X", "importtime", "-m", "boinc_desktop.cli", "--help"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "\n  demo " in done.stdout
    assert "\n  main " not in done.stdout
    assert "PySide6" not in done.stderr


def test_an_unknown_subcommand_is_a_usage_error():
    result = CliRunner().invoke(main, ["..core"])
    assert result.exit_code == 2
    assert "No such command" in result.output


def test_without_a_display_it_explains_and_starts_nothing(tmp_path):
    bare = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"])
    result = CliRunner().invoke(main, ["--dir", str(tmp_path)], env=bare)
    assert result.exit_code == 1
    assert "no display" in result.output
    assert not list(tmp_path.iterdir())
