"""The real engine, emulated for weeks, against the figures of BOINC's own emulator."""

import pytest

from boinc_desktop.emulator.scenario import Conditions
from tests.support.comparison import SCENARIOS, SUMMED, ours, stock, write_other


@pytest.mark.timeout(1200)
def test_over_thirty_days_the_policy_beats_the_stock_one():
    results = {scenario: ours(scenario) for scenario in SCENARIOS}

    assert len(results) >= 6
    for scenario, figures in results.items():
        theirs = stock(scenario)
        for name, leeway in [
            ("wasted_fraction", 0.005),
            ("idle_fraction", 0.005),
            ("share_violation", 0.02),
        ]:
            assert figures[name] <= theirs[name] + leeway, (scenario.name, name)
    for name, factor in [("share_violation", 0.5), ("monotony", 1), ("rpcs_per_job", 1.25)]:
        theirs = sum(stock(scenario)[name] for scenario in SUMMED)
        assert sum(results[scenario][name] for scenario in SUMMED) <= factor * theirs, name


@pytest.mark.parametrize("factor", [1 / 3, 3], ids=["too-low", "too-high"])
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda path: path.name)
def test_estimates_three_times_off_waste_little_even_in_the_first_days(scenario, factor):
    figures = ours(scenario, days=5, conditions=Conditions(estimate_factor=factor))

    assert figures["wasted_fraction"] < 0.02
    assert figures["idle_fraction"] < 0.01


@pytest.mark.parametrize("name", ["all-tight", "huge-buffer", "no-buffer", "odd-widths"])
def test_other_scenarios_keep_their_shares_without_waste_or_idleness(name, tmp_path):
    figures = ours(write_other(name, tmp_path), days=7)

    assert max(figures["wasted_fraction"], figures["idle_fraction"]) < 0.005
    assert figures["share_violation"] < 0.06
