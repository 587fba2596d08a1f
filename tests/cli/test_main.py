import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from boinc_desktop.cli.main import main
from tests.support.folders import ROOT


def test_help_lists_the_subcommands_without_loading_qt():
    command = [sys.executable, "-X", "importtime", "-m", "boinc_desktop.cli", "--help"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "\n  demo " in done.stdout
    assert "\n  main " not in done.stdout
    assert "PySide6" not in done.stderr


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["--version"], {"msgspec", "rich", "boinc_desktop.control"}),
        (["status", "--help"], {"asyncio", "keyring", "nh3", "psutil", "PySide6", "requests"}),
        (["screensaver", "--help"], {"rich", "boinc_desktop.control"}),
    ],
    ids=["version", "status", "screensaver"],
)
def test_a_command_loads_no_library_that_only_other_commands_need(words, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "boinc_desktop.cli", *words]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & unwanted


def test_an_unknown_subcommand_is_a_usage_error():
    result = CliRunner().invoke(main, ["..core"])
    assert result.exit_code == 2
    assert "No such command" in result.output


def test_a_data_directory_need_not_be_readable_as_the_services_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root could read any
    result = CliRunner().invoke(main, ["--dir", str(tmp_path), "status"])
    assert result.exit_code == 1 and "not readable" not in result.output


def test_without_a_display_it_explains_and_starts_nothing(tmp_path):
    bare = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"])
    result = CliRunner().invoke(main, ["--dir", str(tmp_path)], env=bare)
    assert result.exit_code == 1
    assert "no display" in result.output
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="it uses the Linux loader")
@pytest.mark.parametrize("word", ["--no-core", "screensaver"])
def test_a_system_library_that_qt_cannot_load_is_named(tmp_path, word):
    (tmp_path / "libEGL.so.1").touch()
    broken = {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    arguments = [sys.executable, "-m", "boinc_desktop.cli", "--dir", tmp_path, word]

    result = subprocess.run(arguments, env=os.environ | broken, capture_output=True, text=True)

    assert result.returncode == 1
    assert "cannot load a system library" in result.stderr and "libEGL.so.1" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it uses the Linux loader")
@pytest.mark.parametrize(
    ("spoilt", "cause"),
    [("libxcb-cursor.so.0", "cannot load a system library"), ("none", "cannot open the display")],
)
def test_when_qt_cannot_use_x11_the_cause_is_named_without_an_abort(tmp_path, spoilt, cause):
    (tmp_path / spoilt).touch()
    broken = {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "xcb", "DISPLAY": "no display"}
    arguments = [sys.executable, "-m", "boinc_desktop.cli", "--dir", tmp_path, "--no-core"]

    result = subprocess.run(arguments, env=os.environ | broken, capture_output=True, text=True)

    assert result.returncode == 1 and cause in result.stderr
    assert ("xcb-cursor" in result.stderr) == (spoilt != "none")
