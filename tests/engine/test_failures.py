"""An app that keeps failing is fetched less and tried a task at a time. No other task fails."""

import itertools

import pytest

from boinc_desktop.engine.handlers.failures import SHORTEST_TRIAL
from boinc_desktop.engine.messages.scheduler_rpc import CallScheduler
from boinc_desktop.engine.messages.tasks import AbortTask
from boinc_desktop.model.launch import ProcessExit
from boinc_desktop.model.tasks import Cause, Progress
from boinc_desktop.policy.task_exit import RULES
from boinc_desktop.protocol.scheduler import SchedulerReply
from tests.support.computer import DAY, HOUR, equip, explained, progress, running
from tests.support.world import FINISHED, PROJECT, work


def end_tasks(world, count, process_exit=ProcessExit(1)):
    for _ in range(count):
        world.start_apps()
        world.end_app(next(iter(world.state.active_tasks)).key, process_exit, Progress(2))
        world.collect()


def test_every_cause_has_a_rule():
    assert RULES.keys() == set(Cause)


def test_after_three_failures_tasks_are_tried_one_at_a_time_until_one_succeeds(world):
    *_, last = world.given_tasks(*"abcdefghij")

    end_tasks(world, 5)

    assert running(world) == ["f"]
    assert explained(world, last).reason.code == "tasks_failing"
    [notice] = world.state.notices
    assert "one at a time" in notice.text and not notice.offers

    end_tasks(world, 1, FINISHED)

    assert running(world) == ["g", "h"] and not world.state.notices


def test_corrected_jobs_that_arrive_after_bad_ones_all_succeed(world):
    world.given_tasks(*"abc")
    end_tasks(world, 3)

    corrected = world.given_tasks(*(f"good{number}" for number in range(10)), inputs=["{}.in"])
    end_tasks(world, 10, FINISHED)

    assert all(world.state.tasks[key].outcome.succeeded for key in corrected)


def test_other_apps_are_not_slowed(world):
    equip(world, cpus=4)
    world.given_tasks(*"abcdefghij")
    end_tasks(world, 7)

    world.given_tasks("x", "y", "z", app="other")

    assert running(world) == ["h", "x", "y", "z"]


def test_a_task_that_outlasts_the_failures_lets_the_others_start(world):
    world.given_tasks(*"abcdefgh")
    end_tasks(world, 5)
    [trial] = world.start_apps()

    progress(world, trial.key, elapsed=SHORTEST_TRIAL + 1)

    assert running(world) == ["f", "g"]


def test_a_task_does_not_wait_for_the_trial_past_its_deadline(world):
    world.given_tasks(*"abcdef", seconds=DAY)
    end_tasks(world, 5)

    world.given_tasks("pressing", deadline=world.now + 2 * HOUR)

    assert "pressing" in running(world)


def test_tasks_that_the_volunteer_aborts_are_no_failures(world):
    tasks = world.given_tasks(*"abcdefgh")

    world.feed(*map(AbortTask, tasks[2:]))

    assert not (world.state.failure_streaks or world.state.notices)
    assert not any(each.failures for each in world.state.resource_backoffs)


def seconds_until_asked_for_work(world):
    began = world.now
    while True:
        if any(isinstance(effect, CallScheduler) for effect in world.pending):
            if world.call_in_flight().request.cpu_req_secs:
                return world.now - began
            world.answer(SchedulerReply())
        world.advance(world.wake_at - world.now)


def test_the_back_off_starts_at_minutes_and_grows_while_tasks_fail(world):
    world.given_tasks(*"abc")
    end_tasks(world, 3)

    waits = []
    for number in range(6):
        waits.append(seconds_until_asked_for_work(world))
        assert world.answer(work(f"again{number}")).cpu_req_secs == pytest.approx(1)
        end_tasks(world, 1)

    assert 60 < waits[0] < 20 * 60 and 2 * HOUR < waits[-1] < DAY
    assert all(later > earlier / 2 for earlier, later in itertools.pairwise(waits))

    seconds_until_asked_for_work(world)
    world.answer(work("good"))
    end_tasks(world, 1, FINISHED)
    assert seconds_until_asked_for_work(world) < 60
    assert PROJECT in world.state.rpcs_in_flight
