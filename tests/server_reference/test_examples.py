"""The examples of docs/running-a-project.md, taken from the page and run."""

import re
import shlex
import subprocess
import sys

import pytest

from boinc_desktop.appkit.bundle import bundle_app, bundle_wrapper
from boinc_desktop.protocol.host import Coprocs, CudaInfo, NvidiaCoproc
from server_reference import Progress, open_project, progress
from tests.server_reference.support import COMMAND
from tests.support.folders import ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="plain programs run only on Linux")


def example(words):
    """The one block of code that has these words."""
    page = (ROOT / "docs/running-a-project.md").read_text("utf-8")
    blocks = re.findall(r"^```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    [found] = [block for block in blocks if words in block]
    return found


def run_by_hand(folder, program):
    (folder / "main.pyz").write_bytes(program)
    subprocess.run([sys.executable, "main.pyz"], cwd=folder, check=True)
    return (folder / "out").read_text()


@on_linux
def test_the_first_commands_and_the_python_script_submit_their_jobs(tmp_path):
    script = example("init --dir lab").replace("boinc-reference-server serve --dir lab &", "")
    script = script.replace("boinc-reference-server", shlex.join(COMMAND))
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)
    subprocess.run([sys.executable, "-c", example("boinc.submit")], cwd=tmp_path, check=True)

    with open_project(tmp_path / "lab") as project:
        assert progress(project, "first") == Progress(active=2)
        assert progress(project, "second") == Progress(active=1000)


def test_the_python_app_sums_squares(tmp_path):
    (package := tmp_path / "squares").mkdir()
    (package / "__init__.py").touch()
    (package / "app.py").write_text(example("def main(task)"))
    (tmp_path / "in").write_text("3\n")
    assert run_by_hand(tmp_path, bundle_app(package, "app:main")) == "14\n"


@on_linux
def test_the_wrapper_runs_the_job_file(tmp_path):
    (tmp_path / "job.xml").write_text(example("<job_desc>"))
    (tmp_path / "solver").write_text('#!/bin/sh\necho "$1 $2"; cat "$3"\n')
    (tmp_path / "solver").chmod(0o755)
    (tmp_path / "in").write_text("model\n")
    assert run_by_hand(tmp_path, bundle_wrapper()) == "--threads 1\nmodel\n"


@pytest.mark.parametrize("plan_class", ["cuda12", "ampere"])
def test_the_plan_classes_and_hooks_take_a_job_to_its_result(bench, plan_class):
    bench.configure("plan_class_spec.xml", example("<plan_classes>"))
    bench.configure("hooks.py", example("PLAN_CLASSES"))
    bench.version(plan_class)
    bench.submit("job")
    cuda = CudaInfo(True, 12020, 53504, 8e9, major=8)
    card = NvidiaCoproc(count=1, peak_flops=1e13, req_instances=1, cuda=cuda)

    for name, output in [("ada", b"5 4"), ("bob", b"5\n4\n")]:
        host = bench.volunteer(name)
        [task] = host.call(coprocs=Coprocs(cuda=card)).results
        assert task.plan_class == plan_class
        host.finish(task.name, output)
    bench.wait(1)

    assert (bench.project.results / "job" / "first").read_text() == "5"
