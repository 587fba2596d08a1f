import os
import subprocess
import sys

import psutil
import pytest

from boinc_desktop.control.errors import CannotStart, Unreachable
from boinc_desktop.control.local import find_core, find_or_start_core, local_endpoint
from tests.support.folders import ROOT
from tests.support.netns import private_network

FLAGS = ["--gui_rpc_port", "0", "--skip_cpu_benchmarks", "--no_gpus", "--no_info_fetch"]


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@private_network
def test_a_started_core_outlives_its_starter_and_is_found_again(open_dir):
    (open_dir / "gui_rpc_port").write_text("9\n")  # left by a core that crashed
    (open_dir / "gui_rpc_auth.cfg").write_text("secret\n")
    starter = (
        "import pathlib, sys; from boinc_desktop.control.local import find_or_start_core;"
        "find_or_start_core(pathlib.Path(sys.argv[1]), sys.argv[2:]).pause()"
    )
    subprocess.run([sys.executable, "-c", starter, open_dir, *FLAGS], check=True)

    with find_or_start_core(open_dir, FLAGS) as core:
        assert core.status().task_mode.name == "NEVER"
        wanted = {"boinc_desktop.core", str(open_dir)}
        (process,) = (
            p for p in psutil.process_iter(["cmdline"]) if wanted <= set(p.info["cmdline"] or ())
        )
        assert os.name == "nt" or os.getsid(process.pid) == process.pid
        core.quit()


def test_a_core_that_cannot_start_says_why(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CannotStart, match="Not a directory"):
        find_or_start_core(tmp_path / "file" / "data", FLAGS)


@pytest.mark.parametrize("port", ["", "many", "70000"])
def test_a_damaged_port_file_means_no_core(tmp_path, port):
    (tmp_path / "gui_rpc_port").write_text(port)
    (tmp_path / "gui_rpc_auth.cfg").write_text("secret")
    with pytest.raises(Unreachable, match="is not running"):
        find_core(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_password_is_found_however_an_editor_saved_it(tmp_path, encoding):
    (tmp_path / "gui_rpc_port").write_text("4711\n")
    (tmp_path / "gui_rpc_auth.cfg").write_bytes("\r\n sésame \r\n".encode(encoding))
    assert local_endpoint(tmp_path).password == "sésame"
