"""A program that starts again finds the files that it first found, unless it has a checkpoint."""

import os
import subprocess

import pytest

from boinc_desktop.appkit.bundle import bundle_wrapper
from boinc_desktop.appkit.snapshots import FOLDER
from boinc_desktop.appkit.trees import size_of
from tests.appkit import test_task, test_wrapper
from tests.appkit.host import PLAIN_ENVIRONMENT, WINDOWS
from tests.appkit.test_wrapper import descendants_of, task, unzipped, zipped
from tests.support import processes
from tests.support.waiting import wait_until

app, wrapped = test_task.app, test_wrapper.wrapped
with_shell = pytest.mark.skipif(WINDOWS, reason="the programs are shell scripts")

# The first run stops here. The test's own marks lie outside the slot.
HOLD = "\ntouch ../held; work ../beats ../go\n"


def quit_it(host):
    host.send("<quit/>")
    host.wait()


def kill_all(host):
    host.kill()


def restart(host, stop=quit_it):
    """Stop a first run where it holds, and return the status of a second."""
    host.start()
    host.wait_for("../held")
    stop(host)
    (host.slot / "../go").touch()
    host.start()
    return host.wait()


def copy_in(host, name, content):
    """As a client places an input that has <copy_file/>."""
    (host.project / f"real_{name.replace('/', '_')}").write_bytes(content)
    (host.slot / name).parent.mkdir(exist_ok=True)
    (host.slot / name).write_bytes(content)


@with_shell
@pytest.mark.parametrize("stop", [quit_it, kill_all])
@pytest.mark.parametrize("linked", [False, True], ids=["copied outputs", "linked outputs"])
def test_outputs_hold_one_run(wrapped, stop, linked):
    host = wrapped(
        task("count", stdout_filename="out", command_line="boinc_resolve(log)"),
        count=f'seq 3; echo a >> "$1"{HOLD}seq 4 6; echo b >> "$1"',
    )
    out, log = (host.link(name) if linked else host.slot / name for name in ("out", "log"))
    assert restart(host, stop) == 0
    assert (out.read_text(), log.read_text()) == ("1\n2\n3\n4\n5\n6\n", "a\nb\n")


@with_shell
@pytest.mark.parametrize(
    "harm",
    [
        "echo more >> in",
        "printf X | dd of=in conv=notrunc",
        "sed -i s/one/two/ in",
        ": > in",
        "mv in taken",
        "rm in; mkdir in; touch in/file",
        "rm in; ln -s job.xml in",
        "chmod 0 in data",
        "rm -r data",
        "rm -r data; ln -s ../../projects data",
        "rm job.xml harm",
        "echo x > job.xml",
        "echo x > empty; echo x > job.xml.bak; echo x > harm",
        "mkdir -p a/b data/c; touch a/b/c .hidden \"$(printf '\\316\\370')\"; chmod 500 a/b",
        "mkfifo pipe; ln -s ../../projects away",
    ],
)
def test_inputs_come_back_and_scratch_files_go(wrapped, harm):
    look = "find in empty data -printf '%p %y %m\\n' | sort; cat in empty data/* harm; ls -Ab"
    host = wrapped(
        task("harm"),
        harm=f"({look}) >> ../seen; echo = >> ../seen; [ -e ../go ] || {{ {harm}\n}}{HOLD}",
    )
    for name, content in {"in": b"one\n", "empty": b"", "data/table": b"ten\n"}.items():
        copy_in(host, name, content)
    assert restart(host) == 0
    first, second, _ = host.read("../seen").split("=\n")
    assert first == second and "one\nten\n" in first
    assert (host.project / "real_in").read_text() == "one\n"


@with_shell
def test_inputs_cost_no_second_copy(wrapped):
    host = wrapped(task("eat", stdout_filename="out"), eat=f"cksum in; rm in{HOLD}")
    copy_in(host, "in", os.urandom(1 << 20))
    before = subprocess.check_output(["cksum", "in"], cwd=host.slot, text=True)
    assert (restart(host), host.read("out")) == (0, before)
    assert size_of(host.slot / FOLDER) < 10_000


@with_shell
def test_a_job_whose_input_is_lost_for_good_fails(wrapped):
    host = wrapped(task("eat"), eat=f"echo two > in; rm ../../projects/*/real_in{HOLD}")
    copy_in(host, "in", b"one\n")
    assert restart(host) == 206
    assert "in has changed" in host.read("boinc_finish_called")


@with_shell
def test_archives_are_unpacked_again(wrapped):
    host = wrapped(test_wrapper.ZIPPING_JOB, shout=f"cat text >> text.out; rm text{HOLD}")
    copy_in(host, "in.zip", zipped(text="hello"))
    assert restart(host) == 0
    assert unzipped((host.slot / "out.zip").read_bytes()) == {"text.out": "hello"}


@with_shell
@pytest.mark.parametrize(
    ("change", "bound", "firsts"),
    [
        ("echo 0 >> made", 1e8, "x"),
        ("echo 0 >> made", 2e5, "x"),
        ("sed -i 1d made", 1e8, "x"),
        ("sed -i 1d made", 2e5, "xx"),
    ],
    ids=["grown", "grown without room", "rewritten", "rewritten without room"],
)
def test_a_later_task_starts_from_what_the_earlier_ones_left(wrapped, change, bound, firsts):
    host = wrapped(
        task("first", stdout_filename="out") + task("second", stdout_filename="out"),
        {"rsc_disk_bound": bound},
        first="printf x >> ../firsts; seq 10000 > made; echo first",
        second=f"wc -l < made; {change}; mkdir scratch || exit 1{HOLD}echo second",
    )
    out = host.link("out")
    assert (restart(host), out.read_text()) == (0, "first\n10000\nsecond\n")
    assert host.read("../firsts") == firsts


@with_shell
def test_copies_are_given_up_as_the_slot_nears_its_disk_bound(wrapped):
    host = wrapped(
        task("first") + task("second"),
        {"rsc_disk_bound": 2e6},
        first="seq 10000 > made",
        second=f"{HOLD}head -c 1800000 /dev/zero > large; work ../beats",
    )
    host.start()
    host.wait_for("../held")
    assert size_of(host.slot / FOLDER) > 40_000
    (host.slot / "../go").touch()
    wait_until(lambda: size_of(host.slot / FOLDER) < 10_000, "the copies to go")


@with_shell
@pytest.mark.parametrize("stop", [quit_it, kill_all])
@pytest.mark.parametrize("saves", [True, False], ids=["saved", "not saved yet"])
def test_a_program_keeps_its_files_once_it_has_written_its_checkpoint(wrapped, stop, saves):
    save = "touch state" if saves else ":"
    host = wrapped(
        task("count", stdout_filename="out", checkpoint_filename="state"),
        count=f"[ -e state ] || {{ printf x >> ../starts; seq 3; {save}; }}{HOLD}seq 4 6",
    )
    assert (restart(host, stop), host.read("out")) == (0, "1\n2\n3\n4\n5\n6\n")
    assert host.read("../starts") == ("x" if saves else "xx")


@with_shell
def test_an_earlier_tasks_checkpoint_is_not_taken_for_a_later_ones(wrapped):
    fields = {"stdout_filename": "out", "checkpoint_filename": "state"}
    host = wrapped(
        task("first", **fields) + task("second", **fields),
        first="echo 1; touch state",
        second=f"echo 2{HOLD}",
    )
    assert (restart(host), host.read("out")) == (0, "1\n2\n")


@with_shell
def test_what_a_killed_wrapper_left_running_is_ended(wrapped):
    host = wrapped(
        task("main"), main=f"[ -e ../go ] || (work out > log 2>&1 &); echo whole >> out{HOLD}"
    )
    left = []

    def kill_wrapper(host):
        host.wait_working("out")
        left.extend(descendants_of(host))
        host.process.kill()
        host.wait()

    try:
        assert (restart(host, kill_wrapper), host.read("out")) == (0, "whole\n")
        assert not any(map(processes.alive, left))
    finally:
        for process in left:
            processes.kill(process)


@with_shell
def test_a_graphics_app_in_the_slot_is_left_running(wrapped):
    host = wrapped(task("main"), main=HOLD)
    with (
        (host.slot / "stderrgfx.txt").open("w") as log,
        subprocess.Popen("cat", cwd=host.slot, stdin=subprocess.PIPE, stderr=log) as graphics,
    ):
        assert (restart(host), graphics.poll()) == (0, None)


@with_shell
@pytest.mark.parametrize("name", ["wrapper_checkpoint.txt", f"{FOLDER}/step"])
@pytest.mark.parametrize("content", ["", "7 0 0 0", None], ids=["empty", "senseless", "lost"])
def test_a_job_starts_clean_if_the_wrappers_own_record_is_damaged(wrapped, name, content):
    host = wrapped(
        task("first", stdout_filename="out") + task("second", stdout_filename="out"),
        first="echo 1",
        second=f"echo 2{HOLD}echo 3",
    )

    def damage(host):
        quit_it(host)
        (host.slot / name).unlink() if content is None else (host.slot / name).write_text(content)

    assert (restart(host, damage), host.read("out")) == (0, "1\n2\n3\n")


@with_shell
def test_a_new_slot_does_not_add_to_an_old_linked_stdout(wrapped):
    host = wrapped(task("count", stdout_filename="out"), count="seq 2")
    (out := host.link("out")).write_text("1\n")
    host.start()
    assert (host.wait(), out.read_text()) == (0, "1\n2\n")


@with_shell
def test_stderr_of_every_run_is_passed_on_as_it_was_written(wrapped):
    host = wrapped(task("main"), main=f"printf '\\316\\370\\0\\r\\n' >&2{HOLD}")
    assert restart(host) == 0
    assert (host.slot / "stderr.txt").read_bytes().count(b"\n\xce\xf8\0\r\n") == 2


@with_shell
def test_by_hand_no_file_is_removed(tmp_path):
    (tmp_path / "wrapper").write_bytes(bundle_wrapper())
    (tmp_path / "wrapper").chmod(0o755)
    job = task("/bin/sh", command_line="-c 'test -e notes'")
    (tmp_path / "job.xml").write_text(f"<job_desc>{job}</job_desc>")
    assert subprocess.call("./wrapper", cwd=tmp_path, env=PLAIN_ENVIRONMENT) == 195
    (tmp_path / "notes").touch()
    assert subprocess.call("./wrapper", cwd=tmp_path, env=PLAIN_ENVIRONMENT) == 0


@pytest.mark.parametrize("stop", [quit_it, kill_all])
@pytest.mark.parametrize("saves", [True, False], ids=["checkpoint", "none"])
def test_a_python_app_keeps_its_files_only_with_a_checkpoint(app, stop, saves):
    host = app(
        f"""
        if not task.load_checkpoint():
            os.mkdir("scratch")
            with task.resolve("out").open("a") as out:
                out.write("123")
            if {saves}:
                task.save_checkpoint(b"3")
        Path("../held").touch()
        work_until("../go")
        os.rmdir("scratch")
        with task.resolve("out").open("a") as out:
            out.write("456")
        """,
        start=False,
    )
    out = host.link("out")
    assert (restart(host, stop), out.read_text()) == (0, "123456")
    assert ("Starting again" in host.stderr) != saves


APPENDING = """
def append(name, text):
    with task.resolve(name).open("a") as file:
        file.write(text)

def hold():
    Path("../held").touch()
    work_until("../go")
"""


def test_a_python_app_starts_again_from_its_last_temporary_exit(app):
    body = """
if not os.path.exists("waited"):
    Path("waited").touch()
    append("out", "1")
    task.exit_temporarily(1, "busy")
append("out", "2")
hold()
append("out", "3")
"""
    host = app(APPENDING + body, start=False)
    out = host.link("out")
    host.start()
    assert (host.wait(), out.read_text()) == (0, "1")
    assert (restart(host), out.read_text()) == (0, "123")


@pytest.mark.parametrize("linked", [False, True], ids=["copied outputs", "linked outputs"])
def test_a_restart_spares_only_the_output_that_is_being_uploaded(app, linked):
    body = """
if not task.resolve("early").exists():
    append("early", "sent")
    append("../writes", "x")
    task.upload("early")
append("out", "1")
hold()
append("out", "2")
"""
    host = app(APPENDING + body, start=False)
    out, early = (host.link(name) if linked else host.slot / name for name in ("out", "early"))
    assert (restart(host), out.read_text(), early.read_text()) == (0, "12", "sent")
    assert host.read("../writes") == "x"
