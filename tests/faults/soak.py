"""`make soak`: short tasks stream through a real core while the manager tours its pages.

SOAK_TASKS sets their number, and SOAK_LOG names a file that gets each sample as it is taken.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import median

import psutil
import pytest

from tests.conformance.kit import Project
from tests.conformance.kit.jobs import File, Output
from tests.conformance.kit.project import Contact
from tests.support import processes

TASKS = int(os.environ.get("SOAK_TASKS", 10_000))
SAMPLES = 100
IN_HAND = 150
FAILING = 50  # one task in so many fails

# By then the history and the event log, which keep 2,000 rows each, are full.
EARLY, LATE = slice(30, 50), slice(-20, None)
MOST_GROWTH = {"MB": 2.0, "descriptors": 4, "threads": 3, "files": 2 * IN_HAND}

APP = b"""#!/bin/sh
read -r word < in
echo "$word" > out
echo "$1" > boinc_finish_called
exit "$1"
"""


class Asking(Contact):
    wants_work = True


class Endless(Project):
    """Checks and forgets each task that is reported, so that its own cost stays flat."""

    def __init__(self):
        super().__init__()
        self.app.program.data = APP
        self.fields["request_delay"] = 4
        self.made = self.done = 0
        self.wrong = []

    def _work(self, contact):
        for job in [job for job in self.jobs if job.reports]:
            status = int(job.steps)
            outcome = job.reports[0].exit_status, job.uploaded(), job.times_sent
            if outcome != (status, None if status else job.inputs["in"].data, 1):
                self.wrong.append((job.name, outcome))
            self.jobs.remove(job)
            self.done += 1
        self.requests.clear()
        self.contacts.clear()
        while len(self.jobs) < IN_HAND:
            self.made += 1
            data = File(b"%d\n" % self.made, copy=True)
            status = 0 if self.made % FAILING else 7
            self.add_job(str(status), {"in": data}, {"out": Output(copy=True)}, estimate=1)
        return super()._work(Asking(contact.xml, contact.time))


def measure(programs, directory):
    figures = {}
    for name, process in programs.items():
        figures[f"{name} MB"] = round(process.memory_info().rss / 1e6, 2)
        figures[f"{name} descriptors"] = process.num_fds()
        figures[f"{name} threads"] = process.num_threads()
    for name in ("state.sqlite", "state.sqlite-wal", "state.spare"):
        figures[f"{name} MB"] = round((directory / name).stat().st_size / 1e6, 2)
    figures["data files"] = sum(len(dirs + files) for _, dirs, files in os.walk(directory))
    return figures


def growth(samples):
    """Each figure's early and late level. The spare grows and is renewed, so its peak counts."""
    for name in samples[0]:
        level = max if "spare" in name else median
        yield name, *(level(sample[name] for sample in samples[part]) for part in (EARLY, LATE))


@pytest.mark.long
@pytest.mark.timeout(4 * 3600)
def test_memory_descriptors_threads_and_the_store_stay_flat(lab, tmp_path):
    project = Endless()
    lab.sites.append(project)
    config = {"no_priority_change": 1, "ncpus": 4, "report_results_immediately": 0}
    client = lab.client(project, config=config)
    home = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(tmp_path))
    tour, errors = tmp_path / "tour", tmp_path / "errors"
    with tour.open("w") as out, errors.open("w") as err:
        manager = subprocess.Popen(
            [sys.executable, "-m", "tests.faults.touring", client.dir],
            env={"QT_QPA_PLATFORM": "offscreen", **os.environ, **home},
            stdout=out,
            stderr=err,
        )
    try:
        client.wait(lambda: project.done, "the first report", 300)
        core = client.process.pid
        runner = next(p.pid for p in processes.descendants(core) if p.name == "boinc-runner")
        pids = {"core": core, "runner": runner, "manager": manager.pid}
        programs, samples = {name: psutil.Process(pid) for name, pid in pids.items()}, []
        with Path(os.environ.get("SOAK_LOG", os.devnull)).open("w") as log:
            for step in range(1, SAMPLES + 1):
                goal = TASKS * step // SAMPLES
                client.wait(lambda goal=goal: project.done >= goal, f"{goal} reports", 600)
                assert manager.poll() is None, errors.read_text()
                samples.append(measure(programs, client.dir))
                print(json.dumps({"done": project.done} | samples[-1]), file=log, flush=True)
    finally:
        manager.kill()
        manager.wait()

    grown = []
    for name, early, late in growth(samples):
        print(f"{name:<24}{early:9.1f}{late:9.1f}")
        if late - early > MOST_GROWTH[name.split()[-1]]:
            grown.append(name)
    assert not project.wrong
    assert any(int(line.split()[1]) for line in tour.read_text().splitlines()), "no task was shown"
    said = errors.read_text() + client.log.read_text()
    assert not re.findall(".*(?:Traceback|Could not|will start again).*", said)
    assert not grown
