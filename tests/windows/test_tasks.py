"""A native app under the real task driver."""

import contextlib
import os
import subprocess
import sys

import psutil
import pytest

from boinc_desktop.engine.messages.host import SetThrottle
from boinc_desktop.engine.messages.tasks import ClearSlot, StartFailed, TaskExited, TaskStarted
from boinc_desktop.host.windows import api
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Control, Grant, Level, OutputFile, ProcessExit
from boinc_desktop.model.tasks import EarlyExits
from boinc_desktop.policy.task_exit import interpret_exit
from boinc_desktop.protocol.app_api import InitData
from boinc_desktop.runtime.windows import sandbox
from boinc_desktop.runtime.windows.job_object import JobObject
from tests.runtime.rig import content_of, output
from tests.support.waiting import stays, wait_until


@pytest.fixture(params=["rig", "token_rig"])
def either(request):
    return request.getfixturevalue(request.param)


def wait_for_more(rig, launch, name="ticks", more=3):
    before = rig.count(launch, name)
    wait_until(lambda: rig.count(launch, name) >= before + more, f"more {name}")


def wait_until_still(rig, launch):
    counts = []
    wait_until(lambda: counts.append(rig.count(launch)) or counts[-20:] == counts[-1:] * 20)
    return counts[-1]


def child_of(rig, launch, name="child"):
    rig.wait_for_file(launch, name)
    return psutil.Process(int(rig.in_slot(launch, name).read_text()))


def test_an_app_obeys_suspend_resume_and_quit_through_shared_memory(either):
    rig, launch = either, either.native("obey", plain_cpu=False)  # so it is never frozen
    progress = rig.progress(launch, lambda progress: progress.fraction_done)
    assert (progress.fraction_done, progress.cpu_time, progress.checkpoint_cpu_time) == (0.25, 7, 5)
    rig.wait_for_file(launch, "beaten")

    rig.steer(launch, Control.SUSPEND)
    rig.wait_for_file(launch, "naps")
    before = rig.count(launch)
    wait_for_more(rig, launch, "naps")
    assert rig.count(launch) == before

    rig.steer(launch, Control.RESUME)
    wait_for_more(rig, launch)
    rig.steer(launch, Control.QUIT)
    assert rig.said(launch) == ["<suspend/>", "<resume/>", "<quit/>"]
    assert rig.ending(launch) == ProcessExit()


def test_a_frozen_app_can_be_aborted(rig):
    launch = rig.native("obey")
    wait_for_more(rig, launch)
    rig.steer(launch, Control.FREEZE)
    wait_until_still(rig, launch)
    rig.steer(launch, Control.ABORT)
    assert rig.ending(launch).exit_code == 194


def test_two_tasks_hear_only_their_own_orders(rig):
    first, second = rig.native("obey"), rig.native("obey", slot=1)
    wait_for_more(rig, second)
    rig.steer(first, Control.QUIT)
    rig.ending(first)
    wait_for_more(rig, second)
    assert not rig.seen(TaskExited, second)


def test_a_pause_stops_even_the_child_of_a_deaf_app(either):
    rig, launch = either, either.native("parent")
    wait_for_more(rig, launch)
    rig.steer(launch, Control.FREEZE)
    still = wait_until_still(rig, launch)
    stays(lambda: rig.count(launch) == still, "it worked on", 1)
    rig.steer(launch, Control.RESUME)
    wait_for_more(rig, launch)


def test_the_throttle_lets_a_task_rest_and_work_by_turns(rig):
    launch = rig.native("work")
    wait_for_more(rig, launch)
    rig.perform(SetThrottle(0.0, 0.0))
    wait_until_still(rig, launch)
    rig.perform(SetThrottle(0.3, 0.3))
    wait_for_more(rig, launch, more=30)


def test_clearing_a_slot_ends_all_that_the_app_started(rig):
    launch = rig.native("parent")
    child = child_of(rig, launch)
    rig.perform(ClearSlot(launch.slot))
    assert rig.ending(launch).signal == 9
    wait_until(lambda: not child.is_running(), "the child's end")
    wait_until(lambda: not list(rig.layout.slot(0).iterdir()), "an empty slot")


VIRTUALBOX = {
    "init_data": InitData(8, plan_class="vbox64"),
    "grants": frozenset({Grant.VIRTUALBOX}),
}


@pytest.fixture
def start_wrapper(rig):
    """Starts a VirtualBox task. Gives its launch, and the shared service that it has started."""
    services = []

    def start(line="wrap", slot=0):
        launch = rig.native(line, slot=slot, plain_cpu=False, **VIRTUALBOX)
        services.append(child_of(rig, launch, "service"))
        rig.progress(launch, lambda progress: progress.fraction_done)
        return launch, services[-1]

    yield start
    for service in services:
        service.kill()


def test_a_virtualbox_task_ends_with_its_machine_and_spares_the_service(rig, start_wrapper):
    (first, service), (second, _) = start_wrapper(), start_wrapper(slot=1)
    machine, other = (child_of(rig, launch, "machine") for launch in (first, second))
    rig.steer(first, Control.QUIT)
    rig.ending(first)
    wait_until(lambda: not machine.is_running(), "the machine's end")
    assert service.is_running() and other.is_running()


def test_a_wrapper_that_names_a_stale_pid_ends_no_program_of_the_volunteers(rig, start_wrapper):
    launch, _ = start_wrapper(f"wrap {os.getpid()}")
    rig.steer(launch, Control.QUIT)
    assert rig.ending(launch) == ProcessExit()


def test_a_hosted_tasks_temporary_folder_outlasts_its_slot(rig):
    said = rig.said(rig.native("environment", **VIRTUALBOX))
    assert f"TEMP={rig.layout.app_home}" in said and rig.layout.app_home.is_dir()


def test_a_hosted_task_is_charged_for_the_process_that_it_names(native_app, tmp_path):
    with (
        contextlib.closing(JobObject(0, False, hosted=True)) as job,
        subprocess.Popen([native_app, "hog"], cwd=tmp_path) as machine,
    ):
        try:
            wait_until((tmp_path / "ticks").exists, "its memory")
            assert not job.usage().resident
            job.follow(machine.pid)
            assert job.usage().resident >= 64 << 20 and job.first_processes() == [machine.pid]
        finally:
            machine.kill()


CORE = """
import pathlib, sys
from boinc_desktop.model.launch import Level
from tests.runtime.rig import Rig
rig = Rig(pathlib.Path(sys.argv[1]), [Level.NONE])
launch = rig.start(pathlib.Path(sys.argv[2]).read_bytes(), command_line="parent")
rig.wait_for_file(launch, "child")
print(rig.in_slot(launch, "child").read_text(), flush=True)
"""


def test_tasks_end_when_the_core_is_killed(tmp_path, native_app):
    command = [sys.executable, "-c", CORE, tmp_path, native_app]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as core:
        try:
            child = psutil.Process(int(core.stdout.readline()))
            assert child.is_running()
        finally:
            core.kill()
    wait_until(lambda: not child.is_running(), "the end of the app's child")


def test_linked_inputs_and_outputs_arrive(either):
    files = [either.add_file("in_7", b"seven", slot_name="in"), output("out_7")]
    launch = either.native("copy", files=files)
    assert either.ending(launch) == ProcessExit(finish_status=0)
    (sealed,) = either.collect(launch, OutputFile("out_7", "out")).outputs
    assert sealed.content == content_of(b"seven")


def test_the_command_line_is_passed_unsplit(rig):
    line = r"""line --name="a  b" C:\x\ 'c d' %PATH% & echo"""
    launch = rig.native(line)
    (said,) = rig.said(launch)
    assert said == rf'"..\..\projects\{launch.key.project}\{launch.program}" {line}'


def test_a_command_line_past_the_limit_is_refused_in_words(rig):
    failure = rig.wait(StartFailed, rig.native("x" * 40_000))
    assert ("32766 characters" in failure.error, failure.retry) == (True, False)


def test_a_file_that_is_no_program_is_refused_for_good(rig):
    assert not rig.wait(StartFailed, rig.start(b"MZ, but no program")).retry


def test_a_unix_script_is_refused_for_good(rig):
    """Wine would start it outside the job, with no handle to wait on."""
    launch = rig.shell("exit 0")
    wait_until(lambda: rig.seen(StartFailed, launch) or rig.seen(TaskStarted, launch))
    assert [failure.retry for failure in rig.seen(StartFailed, launch)] == [False]


def test_a_task_that_cannot_be_waited_for_is_killed(rig, monkeypatch):
    """Otherwise it would seem to run for ever, and the core could not quit."""
    start = sandbox.spawn

    def start_and_lose_the_handle(*arguments):
        process, pid = start(*arguments)
        api.close_handle(process)
        return 0, pid

    monkeypatch.setattr(sandbox, "spawn", start_and_lose_the_handle)
    assert rig.ending(rig.native("work")).signal == 9


def test_exit_codes_mean_what_they_do_to_the_stock_client(rig):
    exits = EarlyExits(Key("project", "task"))

    def outcome(line, slot):
        return interpret_exit(rig.ending(rig.native(line, slot=slot)), exits, False, False)

    assert outcome("exit 3", 0).exit_status == 3
    assert outcome("exit 256", 1).exit_status == 256
    assert outcome("exit 0xC000013A", 2).reason == "the app was ended by Windows"
    crash = outcome("crash", 3)
    assert crash.exit_status == -1073741819
    assert crash.message == "the app crashed with status 0xC0000005 (bad memory access)"


@pytest.mark.parametrize(
    ("nice", "wanted"), [(19, psutil.IDLE_PRIORITY_CLASS), (10, psutil.BELOW_NORMAL_PRIORITY_CLASS)]
)
def test_apps_yield_the_processor(rig, nice, wanted):
    assert rig.said(rig.native("priority", nice=nice)) == [str(int(wanted))]


def test_memory_is_measured(rig):
    rig.progress(rig.native("hog"), lambda progress: progress.working_set >= 64 << 20)


def test_cpu_time_is_measured_for_an_app_that_reports_none(rig):
    rig.progress(rig.native("parent"), lambda progress: progress.cpu_time > 0)


def test_an_app_gets_none_of_the_volunteers_secrets_in_its_environment(token_rig, monkeypatch):
    monkeypatch.setenv("CLOUD_TOKEN", "secret")
    settings = dict(line.split("=", 1) for line in token_rig.said(token_rig.native("environment")))
    assert "CLOUD_TOKEN" not in settings
    assert settings["TEMP"] == settings["USERPROFILE"] == str(token_rig.layout.scratch(0))


def test_an_app_with_8_bit_names_works_for_a_user_with_any_name(make_rig):
    rig = make_rig("Łukasz 山田")
    assert rig.ending(rig.native("project")).exit_code == 0
    files = [rig.add_file("in_7", b"seven", slot_name="in"), output("out_7")]
    assert rig.ending(rig.native("copy", files=files, slot=1)) == ProcessExit(finish_status=0)


def test_python_apps_get_our_interpreter(either):
    script = b"#!/usr/bin/env python3\nimport sys\nsys.exit(repr(sys.argv[1:]))\n"
    assert either.said(either.start(script, command_line='a "b c"')) == ["['a', 'b c']"]


@pytest.mark.parametrize(
    ("names", "why"),
    [(["aux.dat"], "for a device"), (["in."], "ends in '.'"), (["in", "IN"], "cannot tell")],
)
def test_names_that_an_app_could_not_open_fail_the_task_in_words(make_rig, names, why):
    rig = make_rig(level=Level.NONE)
    files = [rig.add_file(f"file{n}", b"x", slot_name=name) for n, name in enumerate(names)]
    launch = rig.native("exit 0", files=files)
    failure = rig.wait(StartFailed, launch)
    assert (why in failure.error, failure.retry) == (True, False)
    assert not rig.seen(TaskStarted, launch)
