"""From `add-app` to a validated result, with the client stopped in the middle of every task."""

import contextlib
import sys

import pytest

from server_reference import open_project
from tests.conformance.kit.client import Client
from tests.server_reference import test_own_apps
from tests.server_reference.support import serving
from tests.server_reference.test_messages import bytes_of, stored

command = test_own_apps.command
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="plain programs run only on Linux")

# Each run says on stderr that it has begun, and waits half way until the test lets it go on.
SCRIPT = """#!/bin/sh
printf 'run \\316\\370\\n' >&2
hold() {{ until [ -e go ]; do touch held; sleep 0.05; done; }}
{}
"""
PLAIN = {
    "printing": ("--stdout out", "seq 1 3; hold; seq 4 6"),
    "appending": ("", "cat in >> out; echo spoilt > in; hold; seq 4 6 >> out"),
    "saving": (
        "--stdout out --checkpoint state",
        "[ -e state ] || { echo half >&2; seq 1 3; touch state; }; hold; seq 4 6",
    ),
}
PYTHON_APP = r"""
import os, pathlib, time

def main(task):
    os.write(2, b"run \xce\xf8\n")
    with task.resolve("out").open("a") as out:
        out.write("1\n2\n3\n")
    while not os.path.exists("go"):
        pathlib.Path("held").touch()
        time.sleep(0.05)
    task.trickle_up("news", b" \xce\xf8 ")
    while not task.trickles_down():
        time.sleep(0.05)
    with task.resolve("out").open("a") as out:
        out.write("4\n5\n6\n")
"""
APPS = [*PLAIN, "python"]
STOPS = pytest.mark.parametrize("stop", [Client.stop, Client.kill, Client.cut_power])


def restart_half_way(lab, command, folder, stop):
    (folder / "lab/hooks.py").write_text("def trickle(message):\n    return 'heard'\n")
    (folder / "start").write_text("1\n2\n3\n")
    (folder / "python").mkdir()
    (folder / "python/__init__.py").touch()
    (folder / "python/app.py").write_text(PYTHON_APP)
    command("add-app python python --kind python")
    for app, (options, script) in PLAIN.items():
        (folder / app).write_text(SCRIPT.format(script))
        command(f"add-app {app} {app} --kind plain {options}")
    quick = "--min-quorum 1 --report-immediately --fpops-estimate 1e10 --fpops-bound 1e14"
    for app in APPS:
        command(f"submit {app} {app} start {quick}")

    with serving(folder / "lab", sample=False) as server:
        client = lab.client(config={"ncpus": len(APPS), "no_priority_change": 1})
        client.boinccmd("--project_attach", server.url, server.account("ada@example.org"))

        def holding(runs):
            with contextlib.suppress(FileNotFoundError):
                slots = [path.parent for path in client.dir.glob("slots/*/held")]
                begun = [(slot / "stderr.txt").read_bytes().count(b"run \xce") for slot in slots]
                return begun == [runs] * len(APPS) and slots

        client.wait(lambda: holding(1), "every task to be half done", 200)
        stop(client)
        client.start()
        for slot in client.wait(lambda: holding(2), "every task to start again", 100):
            (slot / "go").touch()
        client.wait(lambda: len(server.validated()) == len(APPS), "all jobs to be validated", 200)
        outputs = {job["app"]: job["outputs"]["out"]["text"] for job in server.validated()}

    assert outputs == dict.fromkeys(APPS, "1\n2\n3\n4\n5\n6\n")
    with open_project(folder / "lab") as project:
        printed = b"".join(map(bytes_of, stored(project, "stderr", "instances")))
        assert (printed.count(b"run \xce\xf8\n"), printed.count(b"half\n")) == (2 * len(APPS), 1)
        assert stored(project, "data", "trickles") == [b" \xce\xf8 "]


@STOPS
@pytest.mark.timeout(600)
def test_a_restart_of_our_core_changes_no_result(lab, command, tmp_path, stop):
    restart_half_way(lab, command, tmp_path, stop)


@STOPS
@pytest.mark.timeout(600)
def test_a_restart_of_the_stock_client_changes_no_result(stock_lab, command, tmp_path, stop):
    restart_half_way(stock_lab, command, tmp_path, stop)


def run_over_an_earlier_output(lab, command, folder, lose_task):
    """The server holds a longer output. Both are so large that the stock client asks its size."""
    (folder / "count").write_text(SCRIPT.format("hold; seq 1 5000 > out"))
    command("add-app count count --kind plain")
    quick = "--min-quorum 1 --report-immediately --fpops-estimate 1e10 --fpops-bound 1e14"
    command(f"submit count count --count 1 {quick}")

    with serving(folder / "lab", sample=False) as server:
        client = lab.client(config={"ncpus": 1, "no_priority_change": 1})
        client.boinccmd("--project_attach", server.url, server.account("ada@example.org"))
        client.wait(lambda: list(client.dir.glob("slots/*/held")), "the task to start", 200)
        with open_project(folder / "lab") as project:
            [name] = stored(project, "name || '_r' || token || '_0'", "instances")
            (project.uploads / name).write_bytes(b"earlier\n" * 5000)
        if lose_task:
            client.boinccmd("--project", server.url, "reset")
            client.boinccmd("--project", server.url, "update")

        def finished():
            for held in client.dir.glob("slots/*/held"):
                with contextlib.suppress(FileNotFoundError):
                    held.with_name("go").touch()
            return server.validated()

        [job] = client.wait(finished, "the job to be validated", 200)

    assert job["outputs"]["out"]["text"].split() == [str(n) for n in range(1, 5001)]


@pytest.mark.timeout(600)
def test_our_core_replaces_an_earlier_attempts_output(lab, command, tmp_path):
    run_over_an_earlier_output(lab, command, tmp_path, lose_task=False)


@pytest.mark.timeout(600)
def test_the_stock_client_replaces_the_output_of_a_task_that_it_lost(stock_lab, command, tmp_path):
    run_over_an_earlier_output(stock_lab, command, tmp_path, lose_task=True)
