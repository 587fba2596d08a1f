import pytest

from boinc_desktop.engine.messages.lifecycle import Exit as ExitCore
from boinc_desktop.engine.messages.lifecycle import QuitRequested
from boinc_desktop.engine.messages.tasks import (
    AbortTask,
    ControlTask,
    StartTask,
    TaskExited,
    TaskProgressed,
)
from boinc_desktop.model.launch import Control, Loss, Postponement, ProcessExit
from boinc_desktop.model.tasks import Cause, Progress
from boinc_desktop.protocol.codes import ExitStatus, TaskState


@pytest.mark.parametrize(
    ("process_exit", "status", "words"),
    [
        (ProcessExit(42, finish_status=42), 42, "exit code 42"),
        (ProcessExit(139), 139, "exit code 139"),
        (ProcessExit(193), 193, "crashed"),
        (ProcessExit(signal=11), 11, "signal 11 (bad memory access)"),
    ],
)
def test_a_failure_is_reported_with_its_cause(world, process_exit, status, words):
    task = world.given_running_task(outputs=["out"])

    world.end_app(task, process_exit)
    world.collect(stderr=b"last </stderr_out> words")

    [report] = world.call().request.results
    assert (report.state, report.exit_status) == (TaskState.COMPUTE_ERROR, status)
    assert words in report.stderr_out and "last &lt;/stderr_out> words" in report.stderr_out


def test_an_app_that_keeps_leaving_is_restarted_a_hundred_times_and_no_more(world):
    task = world.given_running_task()
    restarts = 0
    for _ in range(200):
        world.end_app(task, ProcessExit())
        if not world.start_apps():
            break
        restarts += 1

    assert restarts == 100
    assert world.state.tasks[task].outcome.exit_status == ExitStatus.TOO_MANY_EXITS


@pytest.mark.parametrize(
    "process_exit",
    [ProcessExit(signal=9), ProcessExit(signal=15), ProcessExit(postponement=Postponement(5))],
)
def test_an_app_that_is_interrupted_again_and_again_is_kept_until_its_deadline(world, process_exit):
    task = world.given_running_task(deadline=(deadline := world.now + 86_400))

    while world.state.tasks[task].unfinished:
        world.end_app(task, process_exit)
        world.advance(601)
        world.start_apps()

    assert deadline < world.now < deadline + 1300
    assert world.state.tasks[task].outcome.cause is Cause.INTERRUPTED


def test_a_temporary_exit_waits_out_its_delay_even_across_a_restart(world):
    task = world.given_running_task()
    world.end_app(task, ProcessExit(postponement=Postponement(600, "GPU busy", notice=True)))
    assert "GPU busy" in next(iter(world.state.notices)).text

    world.crash_and_restart()
    world.advance(590)
    assert not world.effects(StartTask)
    world.advance(20)
    assert world.effects(StartTask)


def test_a_restart_goes_back_to_the_last_checkpoint(world):
    task = world.given_running_task()
    attempt = world.state.active_tasks[task].attempt
    for seconds in (50, 80):
        progress = Progress(seconds, seconds, seconds / 1000, checkpoint_cpu_time=48)
        world.feed(TaskProgressed(task, attempt, progress))

    world.crash_and_restart()

    [launch] = world.start_apps()
    assert (launch.init_data.wu_cpu_time, launch.init_data.starting_elapsed_time) == (48, 50)
    assert launch.resume_from.fraction_done == 0.05


def test_an_abort_outranks_whatever_the_app_then_does(world):
    task = world.given_running_task()
    world.feed(AbortTask(task))
    assert world.effects(ControlTask) == [ControlTask(0, Control.ABORT)]

    world.end_app(task)
    world.collect()

    assert world.state.tasks[task].outcome.exit_status == ExitStatus.ABORTED_BY_USER


def test_the_end_of_an_earlier_run_is_ignored(world):
    task = world.given_running_task()
    earlier = world.state.active_tasks[task].attempt
    world.end_app(task, ProcessExit())
    world.start_apps()

    world.feed(TaskExited(task, earlier, ProcessExit(1), Progress()))

    assert world.state.tasks[task].unfinished


def test_the_core_exits_once_its_apps_have_and_keeps_one_that_had_just_finished(world):
    quitter, finisher = world.given_tasks("a", "b")
    world.start_apps()
    world.feed(QuitRequested())
    world.end_app(quitter, ProcessExit(1))
    world.end_app(finisher, ProcessExit(signal=9, finish_status=0))
    assert not world.effects(ExitCore)

    world.collect()

    assert world.effects(ExitCore) and not world.effects(StartTask)
    assert world.state.tasks[quitter].unfinished
    assert world.state.tasks[finisher].outcome.succeeded


def test_a_success_after_a_loss_of_work_is_not_reported_but_run_again(world):
    task = world.given_running_task(outputs=["out"])

    world.end_app(task, ProcessExit(finish_status=0, loss=Loss("its output was deleted")))

    [launch] = world.start_apps()
    assert launch.fresh and launch.resume_from == Progress()
    assert "starts from the beginning: its output was deleted" in world.log_text()


def test_an_app_that_may_have_deleted_its_own_files_is_run_again_only_once(world):
    task = world.given_running_task()
    process_exit = ProcessExit(finish_status=0, loss=Loss("its slot was emptied", certain=False))

    world.end_app(task, process_exit)
    assert [launch.fresh for launch in world.start_apps()] == [True]
    world.end_app(task, process_exit)

    assert world.state.tasks[task].outcome.succeeded


def test_a_second_loss_of_another_kind_is_no_success_either(world):
    task = world.given_running_task(inputs=["in"], outputs=["out"])
    world.end_app(task, ProcessExit(1, loss=Loss("in was deleted while it ran", certain=False)))
    world.start_apps()

    altered = Loss("in was altered while it ran", certain=False)
    world.end_app(task, ProcessExit(finish_status=0, loss=altered))

    assert [launch.fresh for launch in world.start_apps()] == [True]
