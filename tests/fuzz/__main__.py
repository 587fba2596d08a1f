"""`make fuzz`: runs each target under atheris, for its share of a CPU budget."""

import argparse
import contextlib
import hashlib
import importlib
import io
import json
import logging
import os
import re
import sys
import tempfile
import time
import traceback
from pathlib import Path
from random import Random

import atheris

with (
    contextlib.redirect_stderr(io.StringIO()),  # it names every module
    atheris.instrument_imports(["boinc_desktop", "server_reference"], enable_loader_override=False),
):
    from tests.fuzz.harness import FINDINGS, Place, mutate, targets

    TARGETS = targets()
    for each in TARGETS.values():
        assert each.seeds
    importlib.import_module("tests.support.world").StoryWorld()  # loads the engine's handlers

LONGEST_INPUT = 32 << 10
MOST_CPU_SECONDS = 5.0  # for one input
_HANG_SECONDS = 120
_IN_MEMORY = Path("/dev/shm")  # where the targets' files cost least


def fuzz(target, seconds, folder, corpus):
    """In a process of its own, which it ends. Goes on after a failure, to find the others."""
    place, failures, runs = Place(folder / "place"), {}, 0
    place.folder.mkdir()
    target.run(target.seeds[0], place)  # makes whatever the place keeps
    end = time.process_time() + seconds

    def try_one(data):
        nonlocal runs
        runs, began = runs + 1, time.process_time()
        try:
            target.run(data, place)
            assert time.process_time() - began < MOST_CPU_SECONDS, "it took too long"
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(frame.filename).name}:{frame.lineno} {type(error).__name__}"
            if where not in failures:
                kept = FINDINGS / f"{target.name}-{hashlib.sha256(data).hexdigest()[:8]}"
                kept.write_bytes(data)
                failures[where] = f"{where}: {str(error)[:100]!r} in {kept.name}"
        if time.process_time() > end:
            (folder / "outcome").write_text(json.dumps([runs, list(failures.values())]))
            os._exit(0)

    def change(data, most, seed):
        changed = mutate(data, Random(seed)) if seed % 3 else atheris.Mutate(data, most)
        return changed[:most]

    for number, seed in enumerate(target.seeds + target.findings()):
        (corpus / f"seed{number}").write_bytes(seed)
    options = f"-max_len={LONGEST_INPUT} -len_control=0 -timeout={_HANG_SECONDS}".split()
    options += ["-entropic_scale_per_exec_time=1"]  # quick inputs get more turns
    options += [f"-artifact_prefix={FINDINGS}/{target.name}-", str(corpus)]
    atheris.Setup([sys.argv[0], *options], try_one, custom_mutator=change)
    atheris.Fuzz()


def run(target, seconds, corpora):
    """Prints the target's line, and says whether it held."""
    with tempfile.TemporaryDirectory(dir=_IN_MEMORY if _IN_MEMORY.is_dir() else None) as scratch:
        folder, corpus = Path(scratch), Path(corpora or scratch, target.name)
        corpus.mkdir(parents=True, exist_ok=True)
        if not (child := os.fork()):
            try:
                os.dup2(os.open(folder / "log", os.O_WRONLY | os.O_CREAT), 2)
                fuzz(target, seconds, folder, corpus)
            except BaseException:
                traceback.print_exc()
            os._exit(1)
        os.waitpid(child, 0)
        log, outcome = (folder / "log").read_text(errors="replace"), folder / "outcome"
        runs, failures = json.loads(outcome.read_text()) if outcome.exists() else (0, [log[-1500:]])
    edges = ["0", *re.findall(r"cov: (\d+)", log)][-1]
    print(f"{target.name:<24}{runs:>9,}{edges:>7}", *failures, sep="\n    ", flush=True)
    return not failures


def main():
    parser = argparse.ArgumentParser("make fuzz", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=300, help="of CPU, for all together")
    parser.add_argument("--corpus", help="a folder that keeps useful inputs for the next run")
    given = parser.parse_args()
    if unknown := set(given.names) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")
    chosen = [TARGETS[name] for name in given.names or TARGETS]
    share = given.seconds / sum(target.weight for target in chosen)
    logging.disable()
    FINDINGS.mkdir(exist_ok=True)
    print(f"{'target':<24}{'runs':>9}{'edges':>7}", flush=True)
    held = [run(target, share * target.weight, given.corpus) for target in chosen]
    sys.exit(not all(held))


main()
