"""The quick form of `make fuzz`: seeded mutations, and every input that once broke a parser."""

import sys
from random import Random

import pytest

if sys.platform != "linux":
    pytest.skip("the targets include Linux's probes", allow_module_level=True)

from tests.fuzz.harness import Place, mutate, targets

MUTANTS = 120  # for a target of weight 1; the heavier ones are slower


@pytest.mark.parametrize("target", targets().values(), ids=list(targets()))
def test_a_parser_takes_or_refuses_any_input_and_keeps_its_promises(target, tmp_path):
    rng = Random(target.name)
    with Place(tmp_path) as place:
        assert any(target.run(seed, place) for seed in target.seeds), "every seed is refused"
        for data in target.findings():
            target.run(data, place)
        for _ in range(MUTANTS // target.weight):
            data = rng.choice(target.seeds)
            for _ in range(rng.randint(1, 3)):
                data = mutate(data, rng)
            target.run(data, place)
