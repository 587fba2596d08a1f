"""The queue of transfers: what it tells the driver, and what an event costs."""

import sys

import pytest

from boinc_desktop.engine.handlers.app_messages import EARLY_UPLOAD_DELAY
from boinc_desktop.engine.messages.app_messages import SealedEarly
from boinc_desktop.engine.messages.host import NetworkAvailable, OptionsRead
from boinc_desktop.engine.messages.lifecycle import ClockJumped, Started
from boinc_desktop.engine.messages.projects import OpenOwnFile
from boinc_desktop.engine.messages.transfers import (
    StartDownload,
    StartUpload,
    StopTransfer,
    TransferAdvanced,
    TransferDone,
    TransferFailed,
    UploadSizeFound,
)
from boinc_desktop.model.files import Content, FileFault
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Sealed
from boinc_desktop.policy.backoff import DAY
from boinc_desktop.protocol.config import Options
from tests.engine.test_scheduler_reply import with_files
from tests.support.world import CONTENT, PROJECT, StoryWorld, work

YEAR = 365 * DAY


def failed(effect):
    return TransferFailed(effect.key, effect.attempt, FileFault(-184, "busy"), False, True)


def download(world):
    world.given_tasks("warm-up")
    world.answer(work("job", inputs=["in"]))
    return world.effects(StartDownload)[0]


def next_download(world):
    while not (effects := world.effects(StartDownload)):
        world.advance(world.wake_at - world.now)
    return effects[0]


@pytest.mark.parametrize("restart", [False, True])
def test_a_clock_that_is_a_year_ahead_makes_no_transfer_overdue(world, restart):
    effect = download(world)
    world.now += YEAR
    if restart:
        world.crash_and_restart()
        effect = next_download(world)
    else:
        world.feed(ClockJumped(YEAR))
    world.feed(failed(effect))
    world.now -= YEAR
    set_right_at = world.now
    world.crash_and_restart() if restart else world.feed(ClockJumped(-YEAR))

    assert next_download(world).server.give_up_after is None
    assert world.now - set_right_at <= Options().pers_retry_delay_min


def test_a_transfer_is_overdue_once_its_waits_add_up_to_pers_giveup(world):
    world.feed(OptionsRead(Options(pers_giveup=3 * DAY)))
    effect, began = download(world), world.now
    while effect.server.give_up_after is None:
        world.feed(failed(effect))
        effect = next_download(world)
    assert 3 * DAY < world.now - began <= 3 * DAY + Options().pers_retry_delay_max


def test_a_wait_that_is_cut_short_counts_only_as_far_as_it_went(world):
    world.feed(failed(download(world)))
    world.advance(5)
    world.feed(NetworkAvailable())
    assert next_download(world).server.at_fault_for == pytest.approx(5)


def test_an_output_that_is_sealed_again_with_other_bytes_goes_up_from_its_start(world):
    task = world.given_running_task(outputs=["out"])
    world.feed(SealedEarly(task, Sealed("out", Content(9, "1" * 32, "1" * 64))))
    world.advance(EARLY_UPLOAD_DELAY)
    [early] = world.effects(StartUpload)
    world.feed(UploadSizeFound(early.key, early.attempt, 0))

    world.end_app(task)
    world.collect()

    [final] = world.effects(StartUpload)
    assert world.effects(StopTransfer) == [StopTransfer(early.attempt)]
    assert (final.content, final.size_found) == (CONTENT, None)


def test_an_input_that_is_here_becomes_executable_when_a_later_job_marks_it_so(world):
    world.given_tasks("first", inputs=["step.sh"])
    for name in ("second", "third"):
        world.answer(with_files(work(name, inputs=["step.sh"]), executable=True))
    assert world.effects(OpenOwnFile) == [OpenOwnFile(PROJECT, "step.sh", executable=True)]


def test_an_input_that_is_marked_executable_during_its_download_becomes_so(world):
    world.given_project()
    world.answer(work("first", inputs=["step.sh"]))
    world.answer(with_files(work("second", inputs=["step.sh"]), executable=True))
    world.finish_downloads()
    assert world.effects(OpenOwnFile) == [OpenOwnFile(PROJECT, "step.sh", executable=True)]


def test_an_input_stays_executable_through_a_later_job_a_restart_and_its_loss(world):
    world.given_project()
    world.answer(with_files(work("first", inputs=["step.sh"]), executable=True))
    world.finish_downloads()
    world.answer(work("second", inputs=["step.sh"]))

    world.crash_and_restart()
    assert world.effects(OpenOwnFile) == [OpenOwnFile(PROJECT, "step.sh", executable=True)]
    world.crash_and_restart(Started(missing_files=(Key(PROJECT, "step.sh"),)))
    assert [each.info.executable for each in world.effects(StartDownload)] == [True]


def calls_per_transfer(files, tasks, flaky):
    """Function calls while all files come. With `flaky`, every other one fails at first."""
    world, calls, tried = StoryWorld(checked=False), 0, set()
    world.given_tasks("warm-up")
    inputs = [f"{{}}.{number}" for number in range(files // tasks)]
    world.answer(work(*(f"job{number}" for number in range(tasks)), inputs=inputs, seconds=1))
    assert len(world.state.transfers) == files

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        while world.state.transfers:
            effects, world.pending = world.effects(StartDownload), []
            if not effects:
                world.advance(world.wake_at - world.now)
            for effect in effects:
                world.feed(TransferAdvanced(effect.key, effect.attempt, 2, 1))
                fails = flaky and effect.key not in tried and len(tried) % 2
                tried.add(effect.key)
                world.feed(
                    failed(effect) if fails else TransferDone(effect.key, effect.attempt, CONTENT)
                )
    finally:
        sys.setprofile(None)
    return calls / files


@pytest.mark.parametrize(("one_task", "flaky"), [(True, False), (True, True), (False, True)])
def test_a_transfer_costs_the_same_with_3200_queued_as_with_200(one_task, flaky):
    few, many = (calls_per_transfer(n, 1 if one_task else n, flaky) for n in (200, 3200))
    assert many < 1.25 * few
