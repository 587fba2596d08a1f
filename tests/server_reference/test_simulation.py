import pytest
from msgspec.structs import replace

from server_reference.backend import validator
from server_reference.simulation import experiment, report

EXPERIMENTS = report.experiments(hosts=40, seed=1)


@pytest.fixture(scope="module")
def found():
    return {name: experiment.run(planned) for name, planned in EXPERIMENTS.items()}


@pytest.mark.timeout(900)
def test_a_small_population_shows_what_each_rule_is_for(found):
    plain, adaptive = found["Plain"], found["Adaptive"]
    for figures in found.values():
        assert figures.wrong_returned and figures.crashes and not figures.unfinished
    assert adaptive.computers > 40
    assert [f.wrong_accepted for f in found.values() if f is not adaptive] == [0, 0, 0]
    assert adaptive.wrong_accepted < 0.005 * adaptive.accepted
    assert adaptive.reliable_overhead < 1.15 < 2 <= plain.reliable_overhead
    assert found["Locality"].download <= plain.download / 2
    assert found["Size classes"].spread < 0.75 * plain.spread
    assert f"{plain.sent:,}" in report.table(found)


def test_a_careless_validator_is_found_out_and_the_same_way_each_time(monkeypatch):
    monkeypatch.setattr(validator, "agree", lambda *_: True)
    brief = replace(EXPERIMENTS["Plain"], hosts=20, days=0.1)
    figures = experiment.run(brief)
    assert figures == experiment.run(brief)
    assert figures.wrong_accepted > 0
    assert not next(iter(report.targets(dict.fromkeys(EXPERIMENTS, figures)).values()))
