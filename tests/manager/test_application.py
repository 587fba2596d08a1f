"""The manager as a process: what it starts, and what it loads."""

import os
import subprocess
import sys

from boinc_desktop.control.errors import Unreachable
from boinc_desktop.control.local import find_core
from tests.support.folders import ROOT
from tests.support.netns import private_network
from tests.support.waiting import wait_until

# Prints the modules that are loaded when the window is first shown.
FIRST_SHOW = """
import sys
from boinc_desktop.cli.main import main
from boinc_desktop.manager.shell.window import Window

def show(window):
    print(*sys.modules, flush=True)
    raise SystemExit

Window.show = show
main(["--dir", sys.argv[1], "--no-core"])
"""


def environment_in(home):
    return {
        **os.environ,
        **dict.fromkeys(["HOME", "TMPDIR", "XDG_CONFIG_HOME"], str(home)),
        "PYTHONPATH": str(ROOT),
        "QT_QPA_PLATFORM": "offscreen",
    }


def test_the_window_opens_before_what_it_does_not_need_is_loaded(open_dir):
    command = [sys.executable, "-c", FIRST_SHOW, str(open_dir / "data")]
    ended = subprocess.run(
        command, env=environment_in(open_dir), capture_output=True, text=True, timeout=120
    )
    loaded = {name.removeprefix("boinc_desktop.") for name in ended.stdout.split()}
    assert "manager.pages.home.page" in loaded, ended.stderr
    late = {"host.catalogue", "host.desktop", "csv", "jeepney", "keyring", "nh3"}
    late |= {f"manager.{name}" for name in ("attach", "graphics", "pages.tasks", "shell.tray")}
    assert loaded & late == set()


@private_network
def test_the_manager_starts_a_core_that_outlives_it_and_opens_only_once(open_dir):
    command = [sys.executable, "-m", "boinc_desktop.cli", "--dir", str(open_dir / "data")]
    environment = environment_in(open_dir)

    def connect():
        try:
            return find_core(open_dir / "data")
        except Unreachable:
            return None

    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as manager:
        try:
            core = wait_until(connect, "the core to start")
            assert subprocess.run(command, env=environment, timeout=60).returncode == 0
            assert manager.poll() is None
        finally:
            manager.terminate()
        assert "Traceback" not in manager.communicate()[1]
    assert manager.returncode == 0
    with core:
        assert core.projects() == []
        core.quit()
