"""The core's flags, its start and its exit."""

import signal
import socket
import subprocess
import sys

import pytest

from boinc_desktop.control.local import find_core
from boinc_desktop.host import lock
from tests.support.waiting import wait_until


def core(*arguments):
    command = [sys.executable, "-m", "boinc_desktop.core", "--skip_cpu_benchmarks", "--no_gpus"]
    return subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True)


def test_a_second_core_on_one_directory_is_refused(lab):
    client = lab.client()
    second = core("--dir", client.dir, "--gui_rpc_port", 0)
    assert second.returncode == 1 and str(client.core().pid) in second.stderr
    assert client.status()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--gui_rpc_port", "high"], "a port is a number"),
        (["--start_delay", "nan"], "not a number of seconds"),
        (["--attach_project", "ftp://x.example/", "key"], "not ftp://"),
        (["--detach_project", "http://x.example/"], "not an attached project"),
        (["--dir", "/dev/null/data"], "Not a directory"),
    ],
)
def test_a_bad_flag_names_its_cause(tmp_path, arguments, cause):
    done = core("--dir", tmp_path, "--no_gui_rpc", *arguments)
    assert done.returncode and cause in done.stderr and "Traceback" not in done.stderr


def test_a_port_that_was_asked_for_must_be_free(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = core("--dir", tmp_path, "--gui_rpc_port", taken.getsockname()[1])
    assert done.returncode == 1 and "address already in use" in done.stderr


def test_a_daemon_makes_way_for_a_stock_client_on_the_usual_port(lab):
    data = lab.dir / "data"
    with socket.create_server(("127.0.0.1", 31416)):
        assert core("-dir", data, "-daemon").returncode == 0
        wait_until((data / "gui_rpc_port").exists, "the port file")

    assert int((data / "gui_rpc_port").read_text()) != 31416
    with find_core(data) as found:
        assert found.projects() == []
        wait_until(lambda: "Started" in (data / "stdoutdae.txt").read_text(), "the log")
        found.quit()  # on Windows nothing else would find the orphan
    wait_until(lambda: lock.holder(data) is None, "its end")


def test_sigterm_ends_the_core_cleanly_and_its_projects_can_be_listed(lab):
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    client.wait_working(job)

    client.process.send_signal(signal.SIGTERM)

    assert client.wait_exit() == 0 and lock.holder(client.dir) is None
    assert (
        core("--dir", client.dir, "--show_projects").stdout == f"URL: {project.url} name: Alpha\n"
    )


def test_abort_jobs_on_exit_hands_the_tasks_back(lab):
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project, flags=["--abort_jobs_on_exit"])
    client.wait_working(job)

    client.stop(60)

    assert [report.exit_status for report in job.reports] == [199]


def test_exit_after_finish_stops_at_the_first_finished_task(lab):
    project = lab.project()
    project.add_job("say done")
    client = lab.client(project, flags=["--exit_after_finish"])
    assert client.wait_exit() == 0
    assert "Finished task" in client.log.read_text()
