"""The five figures, on cases small enough to work by hand."""

import math

from pytest import approx

from boinc_desktop.emulator.metrics import Metrics, ProjectMetrics, Use
from boinc_desktop.model.keys import Key

A, B = Key("a", "1"), Key("b", "1")
HOUR = 3600


def two_projects(share_of_b=100, **peaks):
    accounts = {"a": ProjectMetrics("a", 100), "b": ProjectMetrics("b", share_of_b)}
    return Metrics(accounts, {"CPU": 1.0, **peaks}, HOUR)


def test_idleness_is_weighed_by_peak_speed():
    metrics = two_projects(NVIDIA=20.0)
    metrics.spend(0, 10, {"CPU": 4, "NVIDIA": 1}, {A: Use(0.5, "NVIDIA", 0.5), B: Use(1.5)})
    assert metrics.figures().idle_fraction == approx(12 / 24)


def test_time_that_is_not_allowed_is_neither_idle_nor_waiting():
    metrics = two_projects()
    metrics.spend(0, 10, {"CPU": 2}, {A: Use(1), B: Use(1)})
    metrics.spend(10, 1000, {}, {})
    assert (metrics.figures().idle_fraction, metrics.figures().monotony) == (0, 0)


def test_share_violation_adds_up_both_sides():
    metrics = two_projects(share_of_b=300)
    metrics.spend(0, 10, {"CPU": 2}, {A: Use(1), B: Use(1)})
    assert metrics.figures().share_violation == approx(0.25 + 0.25)


def test_only_work_that_is_reported_late_or_given_up_is_wasted():
    metrics = two_projects()
    on_time, late, given_up, held = (Key("a", name) for name in "1234")
    metrics.spend(
        0, 10, {"CPU": 10}, {on_time: Use(3), late: Use(1), given_up: Use(2), held: Use(4)}
    )
    metrics.reported(on_time, deadline=10, succeeded=True, now=10)
    metrics.reported(late, deadline=9, succeeded=True, now=10)
    metrics.reported(given_up, deadline=99, succeeded=False, now=10)
    assert metrics.figures().wasted_fraction == approx(0.3)


def test_monotony_of_two_projects_that_take_hourly_turns():
    metrics = two_projects()
    for hour in range(10):
        for start in (hour * HOUR, hour * HOUR + HOUR / 2):  # how time is cut up must not matter
            metrics.spend(start, start + HOUR / 2, {"CPU": 1}, {(A, B)[hour % 2]: Use(1)})
    wait = HOUR / math.sqrt(6)  # the mean square is HOUR**2 / 3, for half of the time
    assert metrics.figures().monotony == approx(1 - 1 / (1 + wait / (2 * HOUR)))


def test_requests_per_job_is_not_halved():
    metrics = two_projects()
    for project, jobs in (("a", 8), ("a", 0), ("b", 4)):
        metrics.answered(project, jobs, now=0)
    assert metrics.figures().rpcs_per_job == 3 / 12


def test_a_project_that_cannot_be_given_work_is_owed_none():
    metrics = Metrics(
        {"a": ProjectMetrics("a", 100), "b": ProjectMetrics("b", 0, competing=False)},
        {"CPU": 1},
        HOUR,
    )
    metrics.spend(0, 10 * HOUR, {"CPU": 1}, {A: Use(1)})
    assert (metrics.figures().share_violation, metrics.figures().monotony) == (0, 0)
