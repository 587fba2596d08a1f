import contextlib
import os
import shutil
import subprocess
import sys
import textwrap

import pytest

from boinc_desktop.appkit.bundle import bundle_app
from boinc_desktop.appkit.client import ClientConnection
from tests.appkit.host import HEARTBEAT, PLAIN_ENVIRONMENT, PYTHON, TRICKLE_DOWN, TRICKLE_UP, Host
from tests.conformance.kit import File, Output
from tests.support.waiting import stays, wait_until

PRELUDE = """
import os, sys, threading, time
from pathlib import Path

def work_until(name, each=lambda: None):
    while not os.path.exists(name):
        with open("beats", "a") as beats:
            beats.write(".")
        each()
        time.sleep(0.01)

def main(task):
"""


def bundled(directory, body):
    package = directory / "science"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "app.py").write_text(PRELUDE + textwrap.indent(textwrap.dedent(body), "    "))
    return bundle_app(package, "app:main")


@pytest.fixture
def app(tmp_path):
    with contextlib.ExitStack() as stack:

        def make(body, start=True, **init_data):
            host = stack.enter_context(Host(tmp_path, bundled(tmp_path, body), **init_data))
            if start:
                host.start()
            return host

        yield make


def test_an_app_reads_and_writes_through_links_and_finishes(app):
    host = app(
        "text = task.resolve('in').read_text() + task.init_data.text('user_name')\n"
        "task.resolve('out').write_text(text, 'utf-8')",
        start=False,
        user_name="Zo&#195;&#171; &amp; co",
    )
    host.link("in").write_text("for ")
    output = host.link("out")
    host.start()
    assert host.wait() == 0
    assert output.read_text("utf-8") == "for Zoë & co"
    assert (host.read("boinc_finish_called"), host.read("boinc_lockfile")) == ("0\n", None)
    assert host.last_status["fraction_done"] == 1


@pytest.mark.parametrize(
    ("body", "status", "finish"),
    [
        ("raise ValueError('no\\ngood')", 1, "1\nValueError: no good\n\n"),
        ("sys.exit(7)", 7, "7\n"),
        ("sys.exit(256)", 1, "1\n"),
        ("sys.exit('bad input')", 1, "1\nbad input\n\n"),
    ],
)
def test_a_failure_ends_the_task_with_its_cause(app, body, status, finish):
    host = app(body)
    assert (host.wait(), host.read("boinc_finish_called")) == (status, finish)


def test_status_adds_to_earlier_runs_and_shows_checkpoints(app):
    body = """
        task.progress(0.5)
        work_until("save")
        assert task.checkpoint_due and task.load_checkpoint() is None
        task.save_checkpoint(b"state")
        work_until("never")
    """
    host = app(
        body,
        wu_cpu_time=100,
        fraction_done_start=0.2,
        fraction_done_end=0.4,
        checkpoint_period=1e-6,
    )
    first = host.wait_status(lambda status: status["fraction_done"] == 0.3)
    assert first["current_cpu_time"] > first["checkpoint_cpu_time"] == 100
    # Windows counts CPU time in steps of 16 ms.
    host.wait_status(lambda status: status["current_cpu_time"] > first["current_cpu_time"])
    (host.slot / "save").touch()
    host.wait_status(lambda status: status["checkpoint_cpu_time"] > first["current_cpu_time"])


def test_no_checkpoint_is_due_before_the_volunteers_interval(app):
    assert app("assert not task.checkpoint_due", checkpoint_period=3600).wait() == 0


@pytest.mark.parametrize(
    "body",
    [
        "work_until('never')",
        "threading.Thread(target=work_until, args=('never', lambda: task.progress(0))).start()\n"
        "threading.Event().wait()",
    ],
    ids=["main thread that never calls us", "thread that reports progress"],
)
def test_an_app_stops_when_suspended_and_goes_on_when_resumed(app, body):
    host = app(body)
    for _ in range(2):
        host.wait_working()
        host.send("<suspend/>")
        host.wait_still()
        host.send("<resume/>")
    host.wait_working()


@pytest.mark.parametrize(("control", "status"), [("<quit/>", 0), ("<abort/>", 194)])
def test_even_a_suspended_app_quits_and_aborts(app, control, status):
    host = app("work_until('never')")
    host.send("<suspend/>")
    host.wait_still()
    host.send(control)
    assert (host.wait(), host.read("boinc_finish_called")) == (status, None)


def test_controls_wait_for_the_end_of_a_critical_section(app):
    host = app("""
        with task.critical():
            with task.critical():
                pass
            work_until("leave")
            Path("saved").touch()
        Path("went on").touch()
    """)
    host.wait_working()
    for control in ("<suspend/>", "<quit/>", "<reread_app_info/>"):
        host.send(control)
    host.wait_working()
    (host.slot / "leave").touch()
    assert (host.wait(), host.read("saved"), host.read("went on")) == (0, "", None)


def test_an_app_does_not_take_the_next_clients_heartbeats_for_its_own_clients(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE
    ) as client:
        host = Host(tmp_path, b"", client_pid=client.pid)
        (host.slot / "boinc_mmap_file").write_bytes(bytes(8192))
        connection = ClientConnection(host.slot, lambda: 0.0)
        connection.tick()
        assert connection.exit_status is None
    host.poke(HEARTBEAT, b"\1<heartbeat/>\0")
    connection.tick()
    assert connection.exit_status == 0


def test_an_app_leaves_when_its_client_dies_even_while_suspended(app):
    with subprocess.Popen(
        [sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE
    ) as client:
        host = app("work_until('never')", client_pid=client.pid)
        host.send("<suspend/>")
    assert (host.wait(), host.read("boinc_finish_called")) == (0, None)
    assert "client has gone" in host.stderr


@pytest.mark.parametrize(("pid", "status"), [(0, 0), (os.getpid(), None)], ids=["no pid", "alive"])
def test_without_a_client_pid_thirty_silent_seconds_mean_the_client_has_gone(tmp_path, pid, status):
    host = Host(tmp_path, b"", client_pid=pid)
    (host.slot / "boinc_mmap_file").write_bytes(bytes(8192))
    connection = ClientConnection(host.slot, lambda: 0.0)
    for tick in range(590):
        if tick == 290:
            host.poke(HEARTBEAT, b"\1<heartbeat/>\0")
        connection.tick()
    assert connection.exit_status is None
    connection.tick()
    assert connection.exit_status == status


def test_new_preferences_are_read_on_request(app):
    host = app("""
        work_until("look")
        Path("seen").write_text(task.init_data.markup("project_preferences"))
    """)
    host.wait_working()
    host.describe(project_preferences="<colour>red</colour>")
    host.send("<reread_app_info/>")
    host.send("<resume/>")  # read only once the first has been acted on
    (host.slot / "look").touch()
    assert (host.wait(), host.read("seen")) == (0, "<colour>red</colour>")


def test_a_temporary_exit_gives_its_delay_and_reason(app):
    host = app("task.exit_temporarily(90, 'no\\nmemory', notice=True)")
    assert (host.wait(), host.read("boinc_finish_called")) == (0, None)
    assert host.read("boinc_temporary_exit") == "90\nno memory\nnotice\n"


def test_a_second_run_waits_for_the_first_to_leave_the_slot(app):
    host = app("Path(sys.argv[1]).touch(); work_until('never')", start=False)
    host.start("first")
    host.wait_for("first")
    first = host.process
    try:
        host.start("second")
        stays(lambda: host.read("second") is None, "two runs shared a slot", 1)
    finally:
        first.kill()
        first.wait()
    host.wait_for("second")


def test_trickles_and_uploads_go_both_ways(app):
    host = app("""
        task.trickle_up("news", "<n>1</n>")
        task.upload("part")
        while task.upload_status("part") is None:
            time.sleep(0.01)
        heard = [task.upload_status("part"), task.trickles_down(), task.trickles_down()]
        Path("heard").write_text(repr(heard))
    """)
    sent = []
    wait_until(lambda: sent.append(host.receive(TRICKLE_UP)) or "upload" in "".join(sent), "news")
    assert "".join(sent) == "<have_new_trickle_up/><have_new_upload_file/>"
    assert host.read("trickle_up.xml") == "<variety>news</variety>\n<n>1</n>\n"
    assert host.read("boinc_ufr_part") == ""
    (host.slot / "trickle_down_1700000000").write_text("more")
    host.send("<have_trickle_down/>", TRICKLE_DOWN)
    (host.slot / "boinc_ufs_part").write_text("<status>0</status>\n")
    assert (host.wait(), host.read("heard")) == (0, "[0, ['more'], []]")


def test_started_by_hand_an_app_runs_alone_and_leaves_nothing_of_ours(tmp_path):
    program = tmp_path / "app"
    program.write_bytes(bundled(tmp_path, "print(task.standalone, task.resolve('in').read_text())"))
    program.chmod(0o755)
    (tmp_path / "in").write_text("plain")
    printed = subprocess.check_output([*PYTHON, program], cwd=tmp_path, env=PLAIN_ENVIRONMENT)
    assert printed.split() == [b"True", b"plain"]
    assert sorted(os.listdir(tmp_path)) == ["app", "in", "science"]


def test_a_bundle_depends_only_on_its_sources_and_needs_no_site_packages(tmp_path):
    program = bundled(tmp_path, "pass")
    copy = shutil.copytree(tmp_path / "science", tmp_path / "copy" / "science")
    os.utime(copy / "app.py", (0, 0))
    (copy / "__pycache__").mkdir()
    (copy / "__pycache__" / "app.pyc").touch()
    assert bundle_app(copy, "app:main") == program
    (tmp_path / "app").write_bytes(program)
    subprocess.run([sys.executable, "-I", "-S", "app"], cwd=tmp_path, check=True)
    with pytest.raises(ValueError, match="module:function"):
        bundle_app(copy, "absent:main")


def test_the_stock_client_carries_trickles_and_uploads(stock_lab, tmp_path):
    body = """
        task.resolve("part").write_bytes(b"early")
        task.upload("part")
        task.trickle_up("news", "<half_way/>")
        heard = []
        while task.upload_status("part") is None or not heard:
            heard += task.trickles_down()
            time.sleep(0.1)
        task.resolve("out").write_text(heard[0])
    """
    project = stock_lab.project()
    science = project.add_app("science")
    science.program = File(bundled(tmp_path, body), "science.pyz", executable=True)
    job = project.add_job("", outputs={"part": Output(), "out": Output()}, app=science)
    client = stock_lab.client(project, config={"no_priority_change": 1})
    assert client.wait(lambda: job.uploaded("part"), "the early upload", 120) == b"early"
    project.send_once(
        f"<trickle_down>\n<result_name>{job.name}</result_name>\n<time>1</time>\n<go_on/>\n</trickle_down>\n"
    )
    client.update(project)
    client.finish(job)
    assert b"<go_on/>" in job.output("out")
    assert any(b"<half_way/>" in request.body for request in project.requests)
