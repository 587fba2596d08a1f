"""Reads protein.json, searches for its best fold, and writes fold.json.

- fold.json has `sequence`, `fold`, `energy`, `best_known`, `seed` and `moves`.
- current_fold.json, in the slot, is for graphics. It has `sequence`, `fold`, `energy`,
  `best_fold`, `best_energy` and `fraction_done`.

A fold has a letter for each bond: R, U, L or D.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import sys
import time
from pathlib import Path

from boinc_desktop.appkit import Task

from .search import MOVES_PER_ROUND, Search

PICTURE = Path("current_fold.json")  # for graphics
PICTURE_SECONDS = 0.25


def main(task: Task) -> None:
    parser = argparse.ArgumentParser(description="Searches for the best fold of protein.json.")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--moves", type=int, required=True)
    options, _ = parser.parse_known_args()  # a volunteer's app_config.xml may add others
    protein = json.loads(task.resolve("protein.json").read_bytes())
    job = [protein["sequence"], options.seed, options.moves]
    rounds = -(-options.moves // MOVES_PER_ROUND)

    search = _resume(task, job) or Search(protein["sequence"], options.seed)
    picture_due = 0.0
    while search.rounds < rounds:
        search.run_round()
        task.progress(search.rounds / rounds)
        if task.checkpoint_due:
            task.save_checkpoint(json.dumps({"job": job, "search": search.save()}).encode())
        if time.monotonic() >= picture_due:
            _write_picture(search, search.rounds / rounds)
            picture_due = time.monotonic() + PICTURE_SECONDS

    result = {
        "sequence": search.sequence,
        "fold": search.best_fold,
        "energy": search.best_energy,
        "best_known": protein.get("best_known"),
        "seed": options.seed,
        "moves": search.rounds * MOVES_PER_ROUND,
    }
    task.resolve("fold.json").write_bytes(json.dumps(result).encode() + b"\n")


def _resume(task: Task, job: list[object]) -> Search | None:
    if (content := task.load_checkpoint()) is None:
        return None
    try:
        saved = json.loads(content)
        if saved["job"] != job:
            raise ValueError("it belongs to another job")
        search = Search.restore(str(job[0]), saved["search"])
    except (ValueError, LookupError, TypeError) as error:
        print(f"Starting again, as the checkpoint is of no use: {error}", file=sys.stderr)
        return None
    print(f"Resuming after {search.rounds * MOVES_PER_ROUND} moves", file=sys.stderr)
    return search


def _write_picture(search: Search, fraction_done: float) -> None:
    picture = {
        "sequence": search.sequence,
        "fold": search.coldest.fold,
        "energy": search.coldest.energy,
        "best_fold": search.best_fold,
        "best_energy": search.best_energy,
        "fraction_done": fraction_done,
    }
    draft = PICTURE.with_suffix(".new")
    with contextlib.suppress(OSError):  # a missed picture must not cost the result
        draft.write_bytes(json.dumps(picture).encode())
        draft.replace(PICTURE)
