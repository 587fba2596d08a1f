import json
import random
import subprocess

import pytest
from msgspec.structs import asdict

from server_reference.sample.benchmarks import BENCHMARKS
from server_reference.sample.fold.chain import Chain
from server_reference.sample.fold.search import Search
from server_reference.sample.project import program
from tests.appkit.host import PLAIN_ENVIRONMENT, PYTHON, Host
from tests.server_reference.support import energy_of
from tests.support.waiting import wait_until

PROTEIN = json.dumps(asdict(BENCHMARKS[3])).encode()


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(("index", "length", "optimum"), [(0, 20, -9), (1, 24, -9), (2, 25, -8)])
def test_the_search_reaches_the_known_optimum(index, length, optimum, seed):
    sequence = BENCHMARKS[index].sequence
    search = Search(sequence, seed)
    while search.best_energy > optimum and search.rounds < 400:  # the length of a sample job
        search.run_round()
    assert len(sequence) == length
    assert energy_of(sequence, search.best_fold) == search.best_energy == optimum


@pytest.mark.parametrize("length", [3, 4, 9, 30])
def test_every_pull_leaves_a_whole_chain_with_the_right_energy(length):
    rng = random.Random(length)
    sequence = "".join(rng.choices("HHP", k=length))
    chain = Chain(sequence, "R" * (length - 1))
    seen = set()
    for _ in range(2000):
        if move := chain.pull(rng.randrange(length), rng.randrange(32)):
            before, max_rise = chain.energy, rng.randrange(3)
            chain.attempt(move, max_rise)
            assert chain.energy == energy_of(sequence, chain.fold) <= before + max_rise
            seen.add(chain.fold)
    assert len(seen) >= min(4 * 3 ** (length - 2), 300)  # the shortest chains take every shape


def run_by_hand(directory, *arguments, protein=PROTEIN):
    (directory / "protein.json").write_bytes(protein)
    (directory / "fold.pyz").write_bytes(program())
    (directory / "fold.pyz").chmod(0o755)
    command = [*PYTHON, "./fold.pyz", *arguments]
    return subprocess.run(command, cwd=directory, env=PLAIN_ENVIRONMENT, capture_output=True)


def test_the_output_is_the_same_on_every_computer(tmp_path):
    """Other bytes here mean that old and new versions of the app no longer agree."""
    assert run_by_hand(tmp_path, "--seed", "7", "--moves", "50000").returncode == 0
    assert (tmp_path / "fold.json").read_bytes() == (
        b'{"sequence": "PPPHHPPHHPPPPPHHHHHHHPPHHPPPPHHPPHPP", '
        b'"fold": "RRDDDRURDRDRUULUULDLUURRURDDDRRDLDD", "energy": -12, '
        b'"best_known": -14, "seed": 7, "moves": 50000}\n'
    )


def test_a_bad_sequence_fails_the_task_with_the_cause(tmp_path):
    done = run_by_hand(tmp_path, "--seed", "1", "--moves", "1", protein=b'{"sequence": "HXP"}')
    assert done.returncode == 1
    assert b"each H or P" in done.stderr


@pytest.mark.parametrize("damaged", [False, True])
def test_a_restart_does_not_change_the_output(tmp_path, damaged):
    arguments = ["--seed", "7", "--moves", "600000"]
    run_by_hand(tmp_path, *arguments)
    with Host(tmp_path / "client", program(), checkpoint_period=0.01) as host:
        host.link("protein.json").write_bytes(PROTEIN)
        output = host.link("fold.json")
        host.start(*arguments)
        checkpoint, picture = host.slot / "appkit_checkpoint", host.slot / "current_fold.json"
        wait_until(lambda: checkpoint.exists() and picture.exists(), "a checkpoint", interval=0.005)
        host.kill()
        if damaged:
            checkpoint.write_bytes(checkpoint.read_bytes()[:-9])
        shown = json.loads(picture.read_bytes())
        host.start(*arguments)
        assert host.wait() == 0
    assert ("Starting again" if damaged else "Resuming after") in host.stderr
    assert output.read_bytes() == (tmp_path / "fold.json").read_bytes()
    assert energy_of(shown["sequence"], shown["fold"]) == shown["energy"]
