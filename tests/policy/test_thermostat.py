"""The temperature ceiling, against simulated chips."""

import math
from collections import deque
from random import Random

import pytest

from boinc_desktop.model.limits import Thermostat
from boinc_desktop.policy.limits import LEAST_DUTY, regulate

AMBIENT = 35.0
CEILING = 70.0


def simulate(rise, chip_part, cooler_lag, delay, noise, seconds=3600, most=1.0):
    """Each second's temperature and duty. At full duty the chip ends `rise` above the room."""
    rng, thermostat, chip, cooler = Random(1), Thermostat(), 0.0, 0.0
    sensor = deque([AMBIENT] * (delay + 1), delay + 1)
    history = []
    for second in range(seconds):
        if second % 5 == 0:
            reading = round(sensor[0] + rng.gauss(0, noise))
        thermostat = regulate(thermostat, reading, CEILING, most, second)
        duty = min(thermostat.duty, most)
        chip += (rise * chip_part * duty - chip) * (1 - math.exp(-1 / 2))
        cooler += (rise * (1 - chip_part) * duty - cooler) * (1 - math.exp(-1 / cooler_lag))
        sensor.append(AMBIENT + chip + cooler)
        history.append((sensor[-1], duty))
    return history


@pytest.mark.parametrize("noise", [0, 1.5])
@pytest.mark.parametrize("delay", [0, 10])
@pytest.mark.parametrize(("chip_part", "cooler_lag"), [(0.8, 10), (0.4, 40), (0.1, 90), (0, 300)])
@pytest.mark.parametrize("rise", [40, 65, 90])
def test_the_chip_settles_just_under_the_ceiling(rise, chip_part, cooler_lag, delay, noise):
    history = simulate(rise, chip_part, cooler_lag, delay, noise)
    temperatures, duties = zip(*history[1200:], strict=True)

    assert min(temperatures) > CEILING - 5
    assert max(temperatures) < CEILING + noise
    assert max(duties) - min(duties) <= (0.2 if noise else 0.05)
    assert sum(temperature > CEILING + 3 for temperature, _ in history) < 240


def test_a_chip_that_stays_cool_is_never_slowed():
    assert {duty for _, duty in simulate(25, 0.5, 30, 5, 1.5)} == {1.0}


def test_a_lower_limit_on_processor_time_does_not_delay_the_answer():
    history = simulate(90, 0.4, 40, 0, 0, most=0.5)

    assert max(temperature for temperature, _ in history[300:]) < CEILING


def test_heat_that_is_not_ours_slows_tasks_to_a_crawl_and_they_recover_afterwards():
    thermostat = Thermostat()
    for second in range(0, 36_000, 5):
        thermostat = regulate(thermostat, 95, CEILING, 1.0, second)
    assert thermostat.duty == LEAST_DUTY

    for second in range(36_000, 36_300, 5):
        thermostat = regulate(thermostat, 40, CEILING, 1.0, second)
    assert thermostat.duty == 1.0


@pytest.mark.parametrize(("reading", "ceiling"), [(None, CEILING), (95, 0)])
def test_without_a_sensor_or_a_ceiling_nothing_is_held_back(reading, ceiling):
    assert regulate(Thermostat(0.3, 80, 0.3, 0), reading, ceiling, 1.0, 5).duty == 1.0
