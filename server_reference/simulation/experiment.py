"""One run of a simulated project, from its first job until the last has ended.

New jobs are made for `Experiment.days`. The run then goes on until every job has ended, and every
job counts, so the time that hosts take to earn trust is included.

All jobs have one size, unless the app has `job_seconds`. Each reads a small input of its own and a
large one that it shares with the jobs submitted with it. These sizes are counted, not transferred.
Hosts keep their last few large inputs in every run, so files are reused even without locality.
"""

import heapq
import statistics
import tempfile
from collections import Counter
from random import Random

from msgspec import Struct

from ..backend import periodic
from ..db import database
from ..jobs.apps import Rules, add_app, add_version
from ..jobs.submission import Job, submit
from ..project import Project, create_project, open_project
from ..scheduler import handler
from ..web.accounts import insert_user
from .volunteers import DAY, HOUR, MEDIAN_FLOPS, PLATFORM, Computer, Totals

JOB_SECONDS = 3 * HOUR

_APP = "model"
_START = 1e9
_USUAL_FPOPS = 2 * HOUR * MEDIAN_FLOPS
_SIZES = range(-3, 4)  # powers of two
_JOBS_PER_FILE = 100
_UNSTARTED_PER_HOST = 5
_DELAY_BOUND = 4 * DAY
_MAX_DRAIN_TIME = 30 * DAY


class Experiment(Struct, frozen=True):
    rules: Rules
    hosts: int
    days: float  # for which new jobs are made
    seed: int


class Figures(Struct, frozen=True):
    """What one run measured.

    The `reliable_` figures cover the jobs whose first instance went to a host that neither cheats
    nor crashes often. They include each newcomer's first results, which are all replicated, so they
    depend on how many results a host returns. A run time is from start to finish, pauses included.
    """

    computers: int  # that ever took part
    sent: int
    crashes: int
    accepted: int
    unfinished: int  # jobs that failed or never ended
    wrong_returned: int
    wrong_accepted: int
    overhead: float  # instances sent for each job
    reliable_overhead: float  # results computed for each job that a reliable host began
    reliable_sent: float  # likewise, with the instances that crashed or never came back
    days_to_accept: float  # median, from when a job was first sent
    download: float  # bytes for each instance
    spread: float  # of run times: the 90th percentile over the 10th
    variation: float  # of run times: the standard deviation over the mean


def run(experiment: Experiment) -> Figures:
    with tempfile.TemporaryDirectory(prefix="boinc-simulation-") as directory:
        create_project(directory, "Simulation")
        with open_project(directory, durable=False) as project:
            return _Run(experiment, project).finish()


class _Run:
    def __init__(self, experiment: Experiment, project: Project) -> None:
        self._experiment = experiment
        self._project = project
        self._last_job_at = _START + experiment.days * DAY
        self._random = Random(experiment.seed)
        self._totals = Totals()
        self._computers: list[Computer] = []
        self._contacts: list[tuple[float, int]] = []
        self._files_made = 0
        self._sizes = _SIZES if experiment.rules.job_seconds else range(1)
        self._unstarted: dict[str, int] = {}  # each job's size
        with project.database.writing() as db:
            add_app(db, _APP, "Model", experiment.rules)
            add_version(db, project, _APP, PLATFORM, "main", {"main": b"never run"})

    def finish(self) -> Figures:
        for _ in range(self._experiment.hosts):
            self._join(_START)
        now = _START
        while now < self._last_job_at or (
            now < self._last_job_at + _MAX_DRAIN_TIME and self._has_work()
        ):
            if now < self._last_job_at:
                self._generate_work(now)
            now += HOUR
            while self._contacts[0][0] < now:
                self._contact(*heapq.heappop(self._contacts))
            periodic.run(self._project, now)
        return self._figures()

    def _join(self, now: float) -> None:
        number = len(self._computers)
        self._computers.append(
            computer := Computer(number, self._experiment.seed, now, self._last_job_at)
        )
        with self._project.database.writing() as db:
            insert_user(db, computer.key, computer.key, "", computer.key, now)
        heapq.heappush(self._contacts, (computer.next_contact(now), number))

    def _contact(self, now: float, number: int) -> None:
        computer = self._computers[number]
        if now > computer.leaves_at:  # without a word, and a newcomer takes its place
            self._join(now)
            return
        request = computer.request(now, self._project.uploads, self._totals)
        reply = handler.answer(self._project, "http://localhost/", request, now, self._random)
        computer.handle_reply(reply, now, self._totals)
        for result in reply.results:
            self._unstarted.pop(result.wu_name, None)
        heapq.heappush(self._contacts, (computer.next_contact(now), number))

    def _generate_work(self, now: float) -> None:
        """Keep jobs of every size waiting, by submitting all those of one large input at a time."""
        unstarted = Counter(self._unstarted.values())
        wanted = _UNSTARTED_PER_HOST * self._experiment.hosts / len(self._sizes)
        jobs = []
        for size in self._sizes:
            while unstarted[size] < wanted:
                unstarted[size] += _JOBS_PER_FILE
                self._files_made += 1
                for number in range(_JOBS_PER_FILE):
                    job = Job(
                        name=f"f{self._files_made}j{number}",
                        app=_APP,
                        inputs={"data": b"%d" % self._files_made},
                        sticky=("data",),
                        outputs={"out": 100},
                        fpops_estimate=_USUAL_FPOPS * 2.0**size,
                        delay_bound=_DELAY_BOUND,
                    )
                    jobs.append(job)
                    self._unstarted[job.name] = size
        submit(self._project, "jobs", jobs, now=now)

    def _has_work(self) -> bool:
        with self._project.database.reading() as db:
            query = "SELECT 1 FROM jobs WHERE batch = 'jobs' AND state = 'active' LIMIT 1"
            return bool(database.value(db, query))

    def _figures(self) -> Figures:
        query = (
            "SELECT jobs.sent, first.host_id, chosen.name, ended_at - first.sent_at,"
            " (SELECT count(*) FROM instances WHERE job_id = jobs.id AND exit_status = 0)"
            " FROM jobs LEFT JOIN instances first ON first.name = jobs.name || '_0'"
            " LEFT JOIN instances chosen ON chosen.id = canonical_id"
        )
        with self._project.database.reading() as db:
            jobs = database.rows(db, query)
        totals, times = self._totals, self._totals.run_times
        reliable = {computer.hostid for computer in self._computers if computer.reliable}
        theirs = [(sent, computed) for sent, host, _, _, computed in jobs if host in reliable]
        waits = {name: wait for _, _, name, wait, _ in jobs if name}
        sent = sum(job[0] for job in jobs)
        deciles = statistics.quantiles(times, n=10)
        return Figures(
            computers=len(self._computers),
            sent=sent,
            crashes=totals.crashes,
            accepted=len(waits),
            unfinished=len(jobs) - len(waits),
            wrong_returned=len(totals.wrong),
            wrong_accepted=len(totals.wrong.intersection(waits)),
            overhead=sent / len(jobs),
            reliable_overhead=statistics.fmean(computed for _, computed in theirs),
            reliable_sent=statistics.fmean(sent for sent, _ in theirs),
            days_to_accept=statistics.median(waits.values()) / DAY,
            download=totals.downloaded / sent,
            spread=deciles[-1] / deciles[0],
            variation=statistics.pstdev(times) / statistics.fmean(times),
        )
