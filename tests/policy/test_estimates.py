import pytest

from boinc_desktop.model.keys import VersionKey
from boinc_desktop.model.scheduling import RuntimeHistory, VersionUsage
from boinc_desktop.model.tasks import Progress
from boinc_desktop.policy.estimates import learn, memory_needed, remaining, speed
from boinc_desktop.protocol.work import Workunit

VERSION = VersionKey("a", "app", "", 1, "")
FLOPS = 1e9
THOUSAND_SECONDS = Workunit("wu", "app", rsc_fpops_est=1000 * FLOPS, rsc_memory_bound=500.0)


def after(*run_times):
    history = RuntimeHistory(VERSION)
    for seconds in run_times:
        history = learn(history, THOUSAND_SECONDS, Progress(elapsed=seconds))
    return VersionUsage(VERSION, speed=speed(history, FLOPS))


def test_a_new_task_is_taken_at_the_projects_word_but_may_take_longer():
    assert remaining(THOUSAND_SECONDS, after(), Progress()) == pytest.approx((1000, 3))


def test_finished_tasks_correct_the_estimate_and_lower_the_high_factor():
    assert remaining(THOUSAND_SECONDS, after(*[3000] * 6), Progress()) == pytest.approx((3000, 1.1))


def test_one_odd_task_raises_the_high_factor_but_does_not_move_the_estimate():
    left, high_factor = remaining(THOUSAND_SECONDS, after(1000, 1000, 1000, 90_000), Progress())

    assert (left, high_factor) == pytest.approx((1000, 3))


@pytest.mark.parametrize("true_length", [333, 3000])
def test_halfway_a_wrong_estimate_hardly_matters(true_length):
    progress = Progress(elapsed=true_length / 2, fraction_done=0.5)

    left, _ = remaining(THOUSAND_SECONDS, after(), progress)

    assert left == pytest.approx(true_length / 2, rel=0.15)


def test_a_task_that_overruns_without_reporting_progress_is_not_thought_done():
    assert remaining(THOUSAND_SECONDS, after(), Progress(elapsed=20_000))[0] == 2000


def test_a_young_task_gets_room_to_grow_and_an_older_one_what_it_uses():
    assert memory_needed(THOUSAND_SECONDS, after(), elapsed=5, seen=10) == 500
    assert memory_needed(THOUSAND_SECONDS, after(), elapsed=900, seen=10) == 10
    assert (
        memory_needed(THOUSAND_SECONDS, VersionUsage(VERSION, strict_memory=True), 900, 10) == 500
    )
    assert (
        memory_needed(THOUSAND_SECONDS, VersionUsage(VERSION, memory=80), elapsed=0, seen=0) == 80
    )
