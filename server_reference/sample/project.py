"""Sets up the sample project, and generates its jobs.

It folds the sequences of `benchmarks.py` in the 2D HP lattice model, by replica-exchange Monte
Carlo with pull moves. The search finds the optima of the three shortest; on longer chains it may
stop short of the best known energy. A job's credit is fixed by its number of moves.
"""

import json
from importlib import resources
from pathlib import Path

from msgspec.structs import asdict

from boinc_desktop.appkit.bundle import bundle_app

from ..db import database
from ..jobs.apps import Rules, add_app, add_version
from ..jobs.releases import PYTHON_PLATFORMS
from ..jobs.submission import Job, submit
from ..project import Project, create_project, open_project
from .benchmarks import BENCHMARKS

NAME = "Lattice Folding"
DESCRIPTION = (
    "Searches for the lowest-energy folds of model proteins: chains of water-fearing (H) and "
    "water-loving (P) residues on a square lattice."
)
APP = "fold"
BATCH = "sample"

UNSTARTED_JOBS = 32  # kept in the queue
QUICK_JOBS = 96  # the first jobs fold the three shortest chains, so results come at once

_QUICK_MOVES = 1_000_000
_MOVES_PER_CREDIT = 100_000
_FLOPS_PER_MOVE = 8_000  # what a core could do in the time that the interpreter takes for a move


def program() -> bytes:
    return bundle_app(resources.files(__package__) / "fold", "app:main")


def set_up(directory: Path, now: float, name: str | None = None) -> None:
    """Make the project if it is new, and release the app again if it has changed."""
    create_project(directory, name or NAME, DESCRIPTION)
    files = {"fold.pyz": program()}
    with open_project(directory) as project:
        with project.database.writing() as db:
            # Short queues bring a job's instances back close together.
            add_app(db, APP, "Protein folding", Rules(tasks_per_cpu=2))
            for platform in PYTHON_PLATFORMS:
                add_version(db, project, APP, platform, "fold.pyz", files)
        generate_work(project, now)


def generate_work(project: Project, now: float) -> None:
    """Top up the queue: a periodic task, like BOINC's `sched/sample_work_generator.cpp`."""
    with project.database.reading() as db:
        unstarted = database.value(db, "SELECT count(*) FROM jobs WHERE unsent > 0 AND sent = 0")
        made = database.value(db, "SELECT max(id) FROM jobs") or 0
    submit(
        project, BATCH, map(numbered_job, range(made, made + UNSTARTED_JOBS - unstarted)), now=now
    )


def numbered_job(number: int) -> Job:
    choice = BENCHMARKS[:3] if number < QUICK_JOBS else BENCHMARKS
    benchmark = choice[number % len(choice)]
    length = len(benchmark.sequence)
    moves = _QUICK_MOVES if length <= 25 else 4000 * length**2
    return Job(
        name=f"hp{length}_{number + 1:05}",
        app=APP,
        command_line=f"--seed {number + 1} --moves {moves}",
        inputs={"protein.json": json.dumps(asdict(benchmark)).encode()},
        outputs={"fold.json": 4096},
        fpops_estimate=moves * _FLOPS_PER_MOVE,
        fpops_bound=moves * _FLOPS_PER_MOVE * 1000,
        memory_bound=64e6,
        disk_bound=16e6,
        delay_bound=86400.0,
        report_immediately=True,
        keywords=["proteins"],
        credit=moves / _MOVES_PER_CREDIT,
    )
