"""The time given each day, which includes that of running tasks."""

from boinc_desktop.engine.handlers.statistics import WORTH_COUNTING, days_so_far
from boinc_desktop.model.tasks import Progress
from tests.support.computer import DAY, checkpoint, progress
from tests.support.world import PROJECT


def seconds_by_day(world):
    return [day.bd_seconds for day in days_so_far(world.state, PROJECT, world.now)]


def test_time_counts_once_on_the_day_on_which_it_was_given(world):
    world.advance(-world.now % DAY + DAY - 100)
    key = world.given_running_task()
    world.advance(90)
    progress(world, key, elapsed=90)
    assert seconds_by_day(world) == [90]

    world.advance(50)
    progress(world, key, elapsed=140)
    assert seconds_by_day(world) == [90, 50]

    world.end_app(key, progress=Progress(elapsed=200))
    world.collect()
    assert seconds_by_day(world) == [90, 110]


def test_a_crash_loses_little_of_the_time_given(world):
    key = world.given_running_task()
    for elapsed in range(100, 2001, 100):
        checkpoint(world, key, elapsed)
    world.crash_and_restart()
    assert 2000 - WORTH_COUNTING <= seconds_by_day(world)[0] <= 2000
