"""A lab's own programs, from the commands in the manual to results from the stock client."""

import shutil

import pytest
from click.testing import CliRunner

from server_reference.cli.main import main
from tests.server_reference.support import serving

CONFIG = {"ncpus": 2, "no_priority_change": 1}
SPECS = """<plan_classes><plan_class>
<name>mt</name><min_ncpus>2</min_ncpus><max_threads>8</max_threads><nthreads_cmdline/>
</plan_class></plan_classes>"""
PYTHON_APP = """
import sys, time

def main(task):
    task.resolve("early").write_text("first half")
    task.upload("early")
    while task.upload_status("early") is None:
        time.sleep(0.1)
    task.trickle_up("question", "6 * 7")
    while not (answers := task.trickles_down()):
        time.sleep(0.1)
    task.resolve("out").write_text(" ".join([*sys.argv[1:], answers[0].split()[-1]]))
"""
HOOKS = "def trickle(message):\n    return '42' if message.text == '6 * 7' else 'what?'\n"


@pytest.fixture
def command(tmp_path, monkeypatch):
    def run(line, status=0):
        name, *words = line.split()
        done = CliRunner().invoke(main, [name, "--dir", "lab", *words], catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    monkeypatch.chdir(tmp_path)
    run("init --name Lab")
    return run


@pytest.mark.timeout(600)
def test_the_stock_client_runs_a_wrapped_program_and_a_python_app_with_a_plan_class(
    stock_lab, command, tmp_path
):
    (tmp_path / "lab/plan_class_spec.xml").write_text(SPECS)
    (tmp_path / "lab/hooks.py").write_text(HOOKS)
    (tmp_path / "lab/keys/code_private").rename("offline_key")
    (tmp_path / "words.txt").write_text("b\nc\na\n")
    (tmp_path / "asker").mkdir()
    (tmp_path / "asker/app.py").write_text(PYTHON_APP)
    (tmp_path / "asker/__init__.py").touch()
    (tmp_path / "order.sh").write_text('#!/bin/sh\nsort "$1" in > out\n')
    command("add-app order order.sh --kind plain --key offline_key")
    command("add-app asker asker --kind python --plan-class mt --key offline_key")
    quick = "--min-quorum 1 --report-immediately --fpops-estimate 1e10 --fpops-bound 1e14"
    command(f"submit order sorted words.txt --command-line=-r {quick}")
    command(f"submit asker asked --count 1 --output early --output out=99 {quick}")

    with serving(tmp_path / "lab", sample=False) as server:
        client = stock_lab.client(config=CONFIG, prefs={"work_buf_min_days": 0.1})
        client.boinccmd("--project_attach", server.url, server.account("ada@example.org"))
        client.wait(lambda: len(server.validated()) == 2, "both jobs to be validated", 400)

    for batch in ("sorted", "asked"):
        assert "1 validated" in command(f"watch {batch}")
        command(f"collect {batch} got")
    got = {str(path.relative_to(tmp_path)): path.read_text() for path in tmp_path.glob("got/*/*")}
    assert got == {
        "got/sorted_words/out": "c\nb\na\n",
        "got/asked_1/early": "first half",
        "got/asked_1/out": "--nthreads 2 42",
    }


@pytest.mark.parametrize(
    ("head", "platform"),
    [
        (b"\x7fELF".ljust(18, b"\0") + b"\x3e\0", "x86_64-pc-linux-gnu"),
        (b"\x7fELF".ljust(18, b"\0") + b"\xb7\0", "aarch64-unknown-linux-gnu"),
        (b"\xcf\xfa\xed\xfe\x0c\0\0\x01", "arm64-apple-darwin"),
        (b"MZ".ljust(60, b"\0") + b"\x40\0\0\0PE\0\0\x64\x86", "windows_x86_64"),
    ],
)
def test_a_native_apps_platform_is_read_from_it(command, tmp_path, head, platform):
    for content, number in [(head, "1.00"), (head, "1.00"), (head + b"new", "1.01")]:
        (tmp_path / "app").write_bytes(content)
        assert command("add-app sum app --kind native") == f"sum {number} for {platform}\n"


def test_mistakes_are_named_and_change_nothing(command, tmp_path):
    shutil.copy("/bin/true", "true")
    (tmp_path / "notes").write_text("no program")
    command("add-app sum true --kind plain")
    command("submit sum first --count 2")
    (tmp_path / "lab/keys/code_private").rename("offline_key")
    for line, cause in [
        ("init --name Again", "already"),
        ("add-app new true --kind native", "no signing key"),
        ("add-app new true --kind native --key notes", "private key"),
        ("add-app new notes --kind plain", "'#!' line"),
        ("add-app new true --kind plain --platform windows_x86_64", "cannot run on"),
        ("add-app new true --kind native --checkpoint state", "only a plain"),
        ("add-app new true --kind plain --checkpoint ../state", "'..'"),
        ("add-app new true --kind python", "not a package"),
        ("add-app sum true --kind plain --daily-quota 0", "no task"),
        ("submit new batch --count 1", "no app named"),
        ("submit sum first --count 3", "already has a job"),
        ("submit sum batch --count 1 --delay-bound nan", "batch_1"),
        ("submit sum batch --count 1 --output ../out", "'..'"),
        ("watch batch", "no batch named"),
    ]:
        assert cause in command(line, status=1)
    assert command("cancel first") == "Cancelled 2 jobs.\n"
    assert "2 cancelled" in command("watch first", status=1)
