from datetime import UTC

import pytest

from boinc_desktop.policy.time_of_day import Timetable, every_day, timetable

HOUR, DAY = 3600, 86_400
MIDNIGHT = 20_000 * DAY
EVENINGS = timetable(every_day(18, 24, UTC), MIDNIGHT)


def test_hours_that_are_closed_bring_a_deadline_no_nearer_to_being_met():
    assert EVENINGS.open_fraction == 0.25
    assert EVENINGS.even_seconds(MIDNIGHT, MIDNIGHT + 17 * HOUR) == 0
    assert EVENINGS.even_seconds(MIDNIGHT, MIDNIGHT + 21 * HOUR) == 12 * HOUR
    assert EVENINGS.even_seconds(MIDNIGHT, MIDNIGHT + 40 * DAY) == pytest.approx(40 * DAY)


def test_work_ends_with_one_evening_and_starts_with_the_next():
    assert EVENINGS.wall_time(MIDNIGHT, 0, starting=True) == MIDNIGHT + 18 * HOUR
    assert EVENINGS.wall_time(MIDNIGHT, DAY) == MIDNIGHT + DAY
    assert EVENINGS.wall_time(MIDNIGHT, DAY, starting=True) == MIDNIGHT + DAY + 18 * HOUR


@pytest.mark.parametrize("hours", [(0, 0), (24, 0)])
def test_always_and_never_need_no_timetable(hours):
    assert timetable(every_day(*hours, UTC), MIDNIGHT) == Timetable()
