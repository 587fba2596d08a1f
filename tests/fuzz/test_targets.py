"""The quick form of `make fuzz`: seeded mutations, and every input that once broke a parser."""

import sys
from random import Random

import pytest

if sys.platform != "linux":
    pytest.skip("the targets include Linux's probes", allow_module_level=True)

from tests.fuzz import of_control, of_core
from tests.fuzz.harness import Place, mutate, targets

MUTANTS = 120  # for a target of weight 1; the heavier ones are slower


@pytest.mark.parametrize("target", targets().values(), ids=list(targets()))
def test_a_parser_takes_or_refuses_any_input_and_keeps_its_promises(target, tmp_path):
    rng = Random(target.name)
    with Place(tmp_path) as place:
        assert any(target.run(seed, place) for seed in target.seeds), "every seed is refused"
        for data in target.findings():
            target.run(data, place)
        for _ in range(MUTANTS // min(target.weight, 6)):
            data = rng.choice(target.seeds)
            for _ in range(rng.randint(1, 3)):
                data = mutate(data, rng)
            target.run(data, place)


def test_every_reader_of_the_client_gets_to_its_end_on_a_seed(tmp_path):
    for seed in of_control.replies():
        ours_only = seed[0] == 2 * list(of_control.READERS).index(of_control.our_own) + 1
        assert targets()["gui_rpc_reply"].run(seed, Place(tmp_path)) or ours_only, seed[0]


def test_an_input_leaves_no_trace_in_a_rewound_world():
    def rows():
        return {name: list(table) for name, table in world.state.tables.items()}

    world = of_core.working(None)
    before = rows()
    for _ in range(2):
        of_core.play_on(world.rewound())
        assert "Finished task job" in world.log_text()
        assert world.rewound() and rows() == before
