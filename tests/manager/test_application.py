import os
import subprocess
import sys

from boinc_desktop.control.errors import Unreachable
from boinc_desktop.control.local import find_core
from tests.support.folders import ROOT
from tests.support.netns import private_network
from tests.support.waiting import wait_until


@private_network
def test_the_manager_starts_a_core_that_outlives_it_and_opens_only_once(open_dir):
    command = [sys.executable, "-m", "boinc_desktop.cli", "--dir", str(open_dir / "data")]
    environment = {
        **os.environ,
        **dict.fromkeys(["HOME", "TMPDIR", "XDG_CONFIG_HOME"], str(open_dir)),
        "PYTHONPATH": str(ROOT),
        "QT_QPA_PLATFORM": "offscreen",
    }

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
