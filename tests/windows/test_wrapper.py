"""The wrapper, with native programs."""

import subprocess
import sys

import psutil
import pytest

from boinc_desktop.appkit.bundle import bundle_wrapper
from tests.appkit.host import Host
from tests.support.waiting import stays, wait_until


@pytest.fixture
def wrapped(tmp_path, native_app):
    with Host(tmp_path, bundle_wrapper()) as host:

        def start(*tasks):
            host.link("app.exe").write_bytes(native_app.read_bytes())
            each = (f"<task><application>app.exe</application>{task}</task>\n" for task in tasks)
            host.link("job.xml").write_text(f"<job_desc>\n{''.join(each)}</job_desc>\n")
            host.start()
            return host

        yield start


def line(text):
    return f"<command_line>{text}</command_line>"


def child_of(host):
    host.wait_for("child")
    return psutil.Process(int(host.read("child")))


def test_programs_run_in_order_with_their_paths_as_they_like_them(wrapped):
    asked = line("line boinc_resolve(job.xml)") + "<stderr_filename>log</stderr_filename>"
    host = wrapped(asked, asked + "<forward_slashes/>")
    assert (host.wait(), host.read("boinc_finish_called")) == (0, "0\n")
    log = host.read("log")
    assert 0 < log.index('\\a project\\real_job.xml"') < log.index('/a project/real_job.xml"')


def test_a_failing_program_fails_the_job(wrapped):
    host = wrapped(line("exit 7"))
    assert host.wait() == 195
    assert "exited with status 7" in host.stderr


def test_suspend_resume_and_quit_reach_a_programs_children(wrapped):
    host = wrapped(line("parent"))
    child = child_of(host)
    host.wait_working("ticks")
    host.send("<suspend/>")
    host.wait_still("ticks")
    before = host.beats("ticks")
    stays(lambda: host.beats("ticks") == before, "it worked on", 1)
    host.send("<resume/>")
    host.wait_working("ticks")
    host.send("<quit/>")
    assert (host.wait(), host.read("boinc_finish_called")) == (0, None)
    wait_until(lambda: not child.is_running(), "the child's end")


def test_programs_end_when_the_wrapper_is_killed(wrapped):
    host = wrapped(line("parent"))
    child = child_of(host)
    host.kill()
    wait_until(lambda: not child.is_running(), "the child's end")


def test_a_program_past_its_time_limit_counts_as_done(wrapped):
    assert wrapped(line("parent") + "<time_limit>0.5</time_limit>").wait() == 0


WITHOUT_NESTING = """
import os, pathlib, sys, time
from boinc_desktop.appkit.wrapper import windows
call, ours = windows.call, windows.handle("kernel32.CreateJobObjectW", None, None)
assert call("kernel32.AssignProcessToJobObject", ours, -1)
# Wine does not take 0 for the job that the caller is in.
windows.call = lambda name, *given: "Assign" not in name and call(
    name, *[it or ours for it in given[:1]], *given[1:])
family = windows.ProcessTree()
pid = family.start([sys.argv[1], "parent"], pathlib.Path(), None, [None] * 3, 0)
while not os.path.exists("child"):
    time.sleep(0.02)
family.suspend()
family.resume()
family.end(60)
print(family.exit_status(pid), windows._members(ours).count(int(open("child").read())))
"""


def test_where_jobs_may_not_nest_programs_still_run_and_are_ended(tmp_path, native_app):
    command = [sys.executable, "-c", WITHOUT_NESTING, native_app]
    assert subprocess.check_output(command, cwd=tmp_path).split() == [b"1", b"0"]
