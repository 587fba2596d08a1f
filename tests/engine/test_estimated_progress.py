"""The progress shown for an app that reports none."""

import math

import pytest

from boinc_desktop.engine import views
from tests.support.computer import HOUR, progress


def shown(world, key):
    view = views.task_view(world.state, world.state.tasks[key], world.now)
    return view.active_task.fraction_done, view.bd_progress_estimated


def test_an_estimate_stands_in_for_progress_that_is_not_reported(world):
    key = world.given_running_task(seconds=HOUR)
    progress(world, key, elapsed=59)
    assert shown(world, key) == (0, False)
    progress(world, key, elapsed=HOUR)
    assert shown(world, key) == (pytest.approx(1 - 1 / math.e), True)
    progress(world, key, elapsed=90 * HOUR)
    assert 0.99 < shown(world, key)[0] < 1
    progress(world, key, elapsed=90 * HOUR, fraction_done=0.25)
    assert shown(world, key) == (0.25, False)
