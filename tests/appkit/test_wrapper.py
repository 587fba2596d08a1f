import contextlib
import io
import os
import signal
import subprocess
import zipfile

import pytest

from boinc_desktop.appkit.bundle import bundle_wrapper
from tests.appkit.host import HEARTBEAT, PLAIN_ENVIRONMENT, TRICKLE_UP, Host
from tests.conformance.kit import File
from tests.support import processes
from tests.support.waiting import stays, wait_until

# `work FILE UNTIL` adds a byte to FILE for each bit of work, until UNTIL exists.
PRELUDE = """#!/bin/sh
work() { while [ ! -e "${2:-never}" ]; do printf . >> "$1"; sleep 0.02; done; }
"""


def task(application, **fields):
    inner = "".join(f"<{tag}>{value}</{tag}>\n" for tag, value in fields.items())
    return f"<task>\n<application>{application}</application>\n{inner}</task>\n"


def zipped(**files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture
def wrapped(tmp_path):
    with contextlib.ExitStack() as stack:

        def make(job, init_data=None, **scripts):
            host = stack.enter_context(Host(tmp_path, bundle_wrapper(), **init_data or {}))
            host.link("job.xml").write_text(f"<job_desc>\n{job}</job_desc>\n")
            for name, script in scripts.items():
                path = host.link(name)
                path.write_text(PRELUDE + script)
                path.chmod(0o755)
            return host

        yield make


def descendants_of(host):
    return processes.descendants(host.process.pid)


def test_tasks_run_in_order_with_their_streams_redirected(wrapped):
    host = wrapped(
        task("shout", stdin_filename="in", stdout_filename="out", stderr_filename="log")
        + task("sign", stdout_filename="out"),
        shout="tr a-z A-Z; echo noted >&2",
        sign="echo signed; echo remark >&2",
    )
    host.link("in").write_text("hello\n")
    output = host.link("out")
    host.start()
    assert (host.wait(), host.read("boinc_finish_called")) == (0, "0\n")
    assert (output.read_text(), host.read("log")) == ("HELLO\nsigned\n", "noted\n")
    assert "\nremark\n" in host.stderr
    assert host.last_status["fraction_done"] == 1


def test_macros_names_and_passed_arguments_arrive_as_whole_words(wrapped):
    line = "$PROJECT_DIR -t$NTHREADS $GPU_DEVICE_NUM 'a b' $HOME;* boinc_resolve(in)"
    host = wrapped(
        task(
            "$PROJECT_DIR/real_show",
            command_line=line,
            stdout_filename="out",
            append_cmdline_args=1,
        ),
        show='printf "%s\\n" "$@"',
    )
    source = host.link("in")
    host.start("--nthreads", "3", "--device", "2", "--passthrough_child", "--nthreads", "x y")
    assert host.wait() == 0
    words = host.read("out").splitlines()
    assert os.path.samefile(os.path.dirname(words.pop(5)), source.parent)
    assert words == [str(host.project), "-t3", "2", "a b", "$HOME;*", "--nthreads", "x y"]


def test_a_task_gets_its_directory_and_only_the_environment_that_it_sets(wrapped):
    host = wrapped(
        task("/usr/bin/env", setenv="PLACE=$PWD", stdout_filename="set")
        + task("/usr/bin/env", stdout_filename="inherited")
        + task("where", exec_dir="$PROJECT_DIR", stdout_filename="directory"),
        where="pwd -P",
    )
    host.start()
    assert host.wait() == 0
    assert host.read("set") == f"PLACE={host.slot.resolve()}\n"
    assert f"PATH={PLAIN_ENVIRONMENT['PATH']}\n" in host.read("inherited")
    assert host.read("directory") == f"{host.project.resolve()}\n"


@pytest.mark.parametrize(
    ("init_data", "niceness"),
    [({}, 10), ({"process_priority": 0}, 19), ({"no_priority_change": 1}, 0)],
)
def test_the_volunteers_priority_wins_over_the_jobs(wrapped, init_data, niceness):
    host = wrapped(task("show", priority=2, stdout_filename="out"), init_data, show="nice")
    host.start()
    assert (host.wait(), int(host.read("out"))) == (0, max(niceness, os.nice(0)))


@pytest.mark.parametrize(
    ("first", "arguments", "status", "cause"),
    [
        (task("fail"), [], 195, "fail (job.xml, line 2) exited with status 3"),
        (task("crash"), [], 195, "crash (job.xml, line 2) was ended by signal 9"),
        (task("absent"), [], 195, "absent (job.xml, line 2) cannot be started"),
        (task("fail", stdin_filename="lost"), [], 195, "slots/0/lost"),
        (task("fail", weight="heavy"), [], 206, "job.xml, line 4: <weight>"),
        (task("fail"), ["--fast"], 206, "--fast"),
    ],
    ids=["status", "signal", "no program", "no input", "bad job", "bad option"],
)
def test_a_failure_ends_the_job_and_names_its_cause(wrapped, first, arguments, status, cause):
    host = wrapped(first + task("next"), fail="exit 3", crash="kill -9 $$", next="touch ran")
    host.start(*arguments)
    assert (host.wait(), host.read("ran")) == (status, None)
    assert cause in host.stderr
    assert cause in host.read("boinc_finish_called")


def test_progress_follows_weights_and_a_restart_skips_finished_tasks(wrapped):
    host = wrapped(
        task("first")
        + task("second", weight=3, fraction_done_filename="done", checkpoint_filename="saved"),
        first="printf x >> firsts",
        second="printf '0.1\\n0.5 of it\\n' > done; work beats save; touch saved; work beats end",
    )
    host.start()
    before = host.wait_status(lambda status: status["fraction_done"] == 0.625)
    (host.slot / "save").touch()
    host.wait_status(lambda status: status["checkpoint_cpu_time"] > before["checkpoint_cpu_time"])
    host.send("<quit/>")
    assert (host.wait(), host.read("boinc_finish_called")) == (0, None)

    (host.slot / "end").touch()
    host.start()
    assert (host.wait(), host.read("firsts"), host.read("boinc_finish_called")) == (0, "x", "0\n")


def test_cpu_time_counts_grandchildren_while_they_run(wrapped):
    host = wrapped(task("burn"), {"wu_cpu_time": 50}, burn="(while :; do :; done) & wait")
    host.start()
    host.wait_status(lambda status: status["current_cpu_time"] > 50.8)
    assert processes.look(host.process.pid).cpu_seconds < 0.8


def test_suspension_reaches_daemons_and_detached_children(wrapped):
    host = wrapped(
        task("helper", daemon=1, command_line="daemon") + task("main"),
        helper='work "$1"',
        main='(setsid "$(dirname "$0")/real_helper" detached &); work beats end',
    )
    host.start()
    files = ["beats", "daemon", "detached"]
    for name in files:
        host.wait_working(name)
    host.send("<suspend/>")
    for name in files:
        host.wait_still(name)
    host.send("<resume/>")
    for name in files:
        host.wait_working(name)
    descendants = descendants_of(host)
    (host.slot / "end").touch()
    assert host.wait() == 0
    assert not any(map(processes.alive, descendants))


def test_with_use_tstp_a_program_can_catch_the_suspension(wrapped):
    host = wrapped(task("main"), main="trap 'touch caught' TSTP; work beats")
    host.start("--use_tstp")
    host.wait_working()
    host.send("<suspend/>")
    host.wait_for("caught")


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda host: host.send("<quit/>"), 0),
        (lambda host: host.send("<abort/>"), 194),
        (lambda host: host.process.terminate(), -signal.SIGTERM),
    ],
    ids=["quit", "abort", "signal"],
)
def test_a_suspended_program_is_asked_to_end_and_does_not_count_as_done(wrapped, stop, status):
    host = wrapped(task("main"), main="trap 'touch asked; exit 0' TERM; work beats")
    host.start()
    host.wait_working()
    host.send("<suspend/>")
    stop(host)
    assert (host.wait(), host.read("asked"), host.read("boinc_finish_called")) == (status, "", None)
    assert host.read("wrapper_checkpoint.txt").startswith("0 ")


@pytest.mark.parametrize("killed", [False, True], ids=["deaf program", "killed wrapper"])
def test_no_program_outlives_the_wrapper(wrapped, killed):
    host = wrapped(task("main"), main="trap '' TERM; work beats")
    host.start()
    host.wait_working()
    descendants = descendants_of(host)
    host.process.kill() if killed else host.send("<quit/>")
    host.wait()
    wait_until(lambda: not any(map(processes.alive, descendants)), "the program to end")


def test_a_time_limit_ends_a_task_as_a_success_and_leaves_out_suspensions(wrapped):
    host = wrapped(
        task("hold") + task("endless", time_limit=1.5) + task("next"),
        hold="work held go",
        endless="work beats",
        next="touch ran",
    )
    host.start()
    host.wait_working("held")
    (host.slot / "go").touch()
    host.wait_for("beats")
    host.send("<suspend/>")
    stays(lambda: "time limit" not in host.stderr, "suspended time was counted", 2)
    host.send("<resume/>")
    assert (host.wait(), host.read("ran")) == (0, "")
    assert "time limit" in host.stderr


def test_trickles_graphics_status_and_sporadic_files_are_kept_up(wrapped):
    host = wrapped(
        task("main") + "<enable_graphics_support/>",
        main='until [ "$(cat ca)" = 2 ]; do sleep 0.02; done; echo 2 > ac; work beats',
    )
    host.start("--trickle", "0.5", "--sporadic")
    host.send("<heartbeat/><sporadic_ca>2</sporadic_ca>", HEARTBEAT)
    host.wait_status(lambda status: status.get("sporadic_ac") == 2)
    assert wait_until(lambda: host.receive(TRICKLE_UP), "a trickle") == "<have_new_trickle_up/>"
    assert host.read("trickle_up.xml").startswith("<variety>cpu_time</variety>\n<cpu_time>")
    host.send("<suspend/>")
    wait_until(lambda: "<suspended>1<" in host.read("graphics_status.xml"), "graphics to be told")


ZIPPING_JOB = (
    task("shout")
    + "<unzip_input><zipfilename>in.zip</zipfilename></unzip_input>\n"
    + "<zip_output><zipfilename>out.zip</zipfilename><filename>^text</filename></zip_output>\n"
)
SHOUT = "touch scratch; tr a-z A-Z < text > text.out"


def test_inputs_are_unpacked_and_only_new_matching_files_are_zipped(wrapped):
    host = wrapped(ZIPPING_JOB, shout=SHOUT)
    host.link("in.zip").write_bytes(zipped(text="hello"))
    output = host.link("out.zip")
    host.start()
    assert host.wait() == 0
    assert unzipped(output.read_bytes()) == {"text.out": "HELLO"}


def test_an_input_that_would_break_the_disk_bound_is_not_unpacked(wrapped):
    host = wrapped(ZIPPING_JOB, {"rsc_disk_bound": 4}, shout=SHOUT)
    host.link("in.zip").write_bytes(zipped(text="hello"))
    host.start()
    assert (host.wait(), host.read("text")) == (206, None)


def test_by_hand_the_wrapper_keeps_its_input_and_can_be_run_again(tmp_path):
    for name, content in {
        "wrapper": bundle_wrapper(),
        "job.xml": f"<job_desc>{ZIPPING_JOB}</job_desc>".encode("utf-16"),
        "in.zip": zipped(text="hello"),
        "shout": f"{PRELUDE}{SHOUT}; echo ran".encode(),
    }.items():
        (tmp_path / name).write_bytes(content)
        (tmp_path / name).chmod(0o755)
    for _ in range(2):
        assert subprocess.check_output("./wrapper", cwd=tmp_path, env=PLAIN_ENVIRONMENT) == b"ran\n"
        assert unzipped((tmp_path / "out.zip").read_bytes()) == {"text.out": "HELLO"}


def run_under(lab):
    script = f'{PRELUDE}work "ticks.$1" release; {SHOUT}'
    job_file = ZIPPING_JOB.replace("</task>", "<append_cmdline_args/></task>")
    files = {
        "job.xml": File(f"<job_desc>{job_file}</job_desc>".encode()),
        "shout": File(script.encode(), executable=True),
    }
    project = lab.project()
    app = project.add_app("wrapped", files=files)
    app.program = File(bundle_wrapper(), "wrapper.pyz", executable=True)
    job = project.add_job("", inputs={"in.zip": zipped(text="hello")}, outputs=["out.zip"], app=app)
    job.steps = f"--passthrough_child {job.name}"
    client = lab.client(project, config={"no_priority_change": 1})
    client.wait_working(job, 120)
    client.boinccmd("--task", project.url, job.name, "suspend")
    client.wait_paused(job)
    client.boinccmd("--task", project.url, job.name, "resume")
    client.wait_working(job)
    client.release(job)
    client.finish(job)
    return unzipped(job.output("out.zip"))


def test_the_stock_client_runs_suspends_and_completes_a_wrapped_job(stock_lab):
    assert run_under(stock_lab) == {"text.out": "HELLO"}


def test_our_core_runs_suspends_and_completes_a_wrapped_job(lab):
    assert run_under(lab) == {"text.out": "HELLO"}
