import contextlib
import os
import re
import signal
import subprocess
import sys

import psutil
import pytest

from boinc_desktop.control import joining
from boinc_desktop.control.local import find_core
from boinc_desktop.demo.folds import Fold
from tests.support.folders import ROOT
from tests.support.netns import private_network
from tests.support.waiting import wait_until


@contextlib.contextmanager
def start_demo(temporary, *arguments, **environment):
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    with subprocess.Popen(
        [sys.executable, "-m", "boinc_desktop.cli", "demo", *arguments],
        env={**bare, "TMPDIR": str(temporary), "PYTHONPATH": str(ROOT), **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as demo:
        try:
            yield demo
        finally:
            demo.terminate()  # or a failed test would wait for its window to be closed


def programs(temporary):
    """The demo's processes, found by their environment or their working directory."""
    return [
        process
        for process in psutil.process_iter(["environ", "cwd"])
        if (process.info["environ"] or {}).get("TMPDIR") == str(temporary)
        or (process.info["cwd"] or "").startswith(str(temporary))
    ]


def read_invitation(demo):
    """It comes when everything has started."""
    said = "".join(demo.stdout.readline() for _ in range(5))
    assert "password" in said, said
    return said


def wait_for_a_task(temporary):
    wait_until(lambda: list(temporary.glob("*/first-computer/slots/*/current_fold.json")), "a task")


@private_network
def test_with_no_display_it_ends_with_validated_folds_and_credit(open_dir):
    with start_demo(open_dir) as demo:
        output = demo.communicate()[0]
    assert demo.returncode == 0, output
    assert re.search(r"energy -\d+ \(best -\d+\)", output)
    assert "●───" in output
    assert float(re.search(r"You: ([\d.]+)", output)[1]) > 0
    assert re.search(r"Sandbox +(namespaces|landlock)", output)
    assert (programs(open_dir), list(open_dir.iterdir())) == ([], [])


@private_network
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_nothing_is_left_after_a_signal(open_dir, name):
    with start_demo(open_dir, "--headless") as demo:
        wait_for_a_task(open_dir)
        assert len(programs(open_dir)) >= 5
        os.killpg(demo.pid, getattr(signal, name))
        output = demo.communicate()[0]
    assert demo.returncode != 0
    assert "Traceback" not in output
    wait_until(lambda: not programs(open_dir), "the programs to end")
    assert not list(open_dir.iterdir())


@private_network
def test_with_a_display_it_opens_the_window_offers_a_login_and_cleans_up(open_dir):
    with start_demo(open_dir, QT_QPA_PLATFORM="offscreen") as demo:
        said = read_invitation(demo)
        second, manager = re.findall(r"http://\S+", said)
        login = re.search(r"as (\S+) with the password (\S+)", said).groups()
        with find_core(next(open_dir.glob("*/first-computer"))) as core:
            assert joining.sign_in(core, *joining.look_up_project(core, second), *login)
            assert joining.join_manager(core, manager, *login) == ()
            wait_until(
                lambda: [p.profile.user_name for p in core.projects()] == ["You", "You"],
                "both projects to know the volunteer",
            )
        wait_for_a_task(open_dir)
        process = psutil.Process(demo.pid)
        wait_until(lambda: any("QtWidgets" in m.path for m in process.memory_maps()), "Qt")
        wait_until(process.net_connections, "the manager to connect")
        demo.terminate()
        output = demo.communicate()[0]
    assert "Traceback" not in output
    assert (programs(open_dir), list(open_dir.iterdir())) == ([], [])


@private_network
def test_it_fails_with_the_cause_when_its_project_dies(open_dir):
    with start_demo(open_dir, "--headless") as demo:
        wait_until(lambda: list(open_dir.glob("*/second-project.log")), "both to have joined")
        next(p for p in programs(open_dir) if "/project" in "".join(p.cmdline()[-1:])).kill()
        output = demo.communicate()[0]
    assert demo.returncode == 1
    assert "The project stopped." in output
    assert (programs(open_dir), list(open_dir.iterdir())) == ([], [])


def test_a_fold_is_drawn_with_up_at_the_top():
    fold = Fold("job", "HPPHP", "RULL", energy=-1, best_known=-1)
    assert fold.picture().splitlines() == ["○───●───○", "        │", "    ●───○"]
