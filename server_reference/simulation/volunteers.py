"""The model of a volunteer's computer. It knows the server only by its replies.

Benchmarks are log-normal, true speed differs from the benchmark, and each task varies. A computer
is on for a fixed share of the time, which stretches its tasks evenly. It calls at random intervals
to refill its buffer, now and then has lost its tasks and files, and in the end vanishes with its
tasks. A few computers crash often, a few cheat from the start, and a few turn to cheating later.

The numbers are assumptions, not measurements of a real project. There are no colluding cheaters,
GPUs or honest wrong results.
"""

import math
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from msgspec import Struct

from boinc_desktop.protocol.codes import TaskState
from boinc_desktop.protocol.host import HostInfo, TimeStats
from boinc_desktop.protocol.scheduler import OtherResult, SchedulerReply, SchedulerRequest
from boinc_desktop.protocol.work import FileInfo, ResultReport

HOUR, DAY = 3600.0, 86400.0
PLATFORM = "x86_64-pc-linux-gnu"
MEDIAN_FLOPS = 4e9

CHEATERS, LATE_CHEATERS, FLAKY = 0.05, 0.02, 0.05  # of the computers
_CHEAT_RATES = (1.0, 0.1)  # half of the dishonest always lie, and half lie now and then
_CRASHES, _FLAKY_CRASHES = 0.01, 0.3  # of the tasks
_DATA_LOSS_RATE = 0.005  # of the contacts, at which the computer has lost its tasks and files
_MEAN_STAY = 60 * DAY
_BUFFER = 12 * HOUR
_FILES_KEPT = 5
_LARGE_INPUT_BYTES, _OTHER_INPUT_BYTES = 100e6, 1e6


@dataclass
class Totals:
    """What really happened, which the server cannot know."""

    wrong: set[str] = field(default_factory=set)  # instances
    run_times: list[float] = field(default_factory=list)  # from start to finish, pauses included
    downloaded: float = 0.0
    crashes: int = 0


class _Task(Struct, frozen=True):
    name: str
    job: str
    output: str
    start: float
    finish: float
    crashes: bool


class Computer:
    """A computer with one CPU and a user of its own. Its traits follow from its number and seed."""

    def __init__(self, number: int, seed: int, now: float, last_job_at: float) -> None:
        self.key = f"{number:032x}"
        self.hostid = 0
        self._random = draw = Random(f"{seed} {number}")
        self.leaves_at = now + draw.expovariate(1 / _MEAN_STAY)
        benchmark = MEDIAN_FLOPS * draw.lognormvariate(0, 0.7)
        self._flops = benchmark * draw.lognormvariate(0, 0.25)
        self._on = draw.uniform(0.3, 1.0)
        self._info = HostInfo(p_ncpus=1, p_fpops=benchmark, m_nbytes=8e9, d_free=100e9)
        # Spread evenly over the numbers, so that a small population has its share of each kind.
        percentile = (number * 37 % 100 + 0.5) / 100
        self._cheats_from = math.inf
        if percentile < CHEATERS:
            self._cheats_from = now
        elif percentile < CHEATERS + LATE_CHEATERS:
            self._cheats_from = now + draw.uniform(0.3, 0.8) * max(last_job_at - now, 0)
        self._cheat_rate = _CHEAT_RATES[(number + number // 100) % 2]
        self._crashes = _FLAKY_CRASHES if percentile > 1 - FLAKY else _CRASHES
        self.reliable = self._cheats_from == math.inf and self._crashes == _CRASHES
        self._seqno = 0
        self._tasks: list[_Task] = []
        self._files: list[str] = []  # the one used longest ago first

    def next_contact(self, now: float) -> float:
        return now + self._random.uniform(0.3, 1.0) * _BUFFER

    def request(self, now: float, uploads: Path, totals: Totals) -> SchedulerRequest:
        if self._random.random() < _DATA_LOSS_RATE:
            self._tasks, self._files = [], []
        reports = [self._finish(t, uploads, totals) for t in self._tasks if t.finish <= now]
        self._tasks = self._tasks[len(reports) :]
        queued = self._free_at(now) - now
        return SchedulerRequest(
            authenticator=self.key,
            hostid=self.hostid,
            rpc_seqno=self._seqno,
            platform_name=PLATFORM,
            host_info=self._info,
            time_stats=TimeStats(on_frac=self._on),
            cpu_req_secs=max(_BUFFER - queued, 0.0),
            cpu_req_instances=0.0 if queued else 1.0,
            estimated_delay=queued,
            results=tuple(reports),
            other_results=tuple(OtherResult(task.name) for task in self._tasks),
            file_infos=tuple(FileInfo(name, status=1) for name in self._files),
        )

    def handle_reply(self, reply: SchedulerReply, now: float, totals: Totals) -> None:
        """Queue the reply's tasks. Requests to abort are ignored, which only adds overhead."""
        self.hostid, self._seqno = reply.hostid or self.hostid, self._seqno + 1
        self._files = [name for name in self._files if name not in reply.delete_file_info]
        jobs = {job.name: job for job in reply.workunits}
        sticky = {file.name for file in reply.file_infos if file.sticky}
        for result in reply.results:
            job = jobs[result.wu_name]
            totals.downloaded += _OTHER_INPUT_BYTES
            for name in (ref.file_name for ref in job.file_refs if ref.file_name in sticky):
                totals.downloaded += _LARGE_INPUT_BYTES * (name not in self._files)
                self._files = [*(other for other in self._files if other != name), name]
            seconds = job.rsc_fpops_est * self._random.lognormvariate(0, 0.1) / self._flops
            if crashes := self._random.random() < self._crashes:
                seconds *= self._random.random()
            start, output = self._free_at(now), result.file_refs[0].file_name
            finish = start + seconds / self._on
            self._tasks.append(_Task(result.name, job.name, output, start, finish, crashes))
        del self._files[:-_FILES_KEPT]

    def _free_at(self, now: float) -> float:
        return self._tasks[-1].finish if self._tasks else now

    def _finish(self, task: _Task, uploads: Path, totals: Totals) -> ResultReport:
        if task.crashes:
            totals.crashes += 1
            return ResultReport(task.name, state=TaskState.COMPUTE_ERROR, exit_status=1)
        answer = task.job
        if task.finish >= self._cheats_from and self._random.random() < self._cheat_rate:
            answer = f"what {self.key} made up"  # cheaters do not collude
            totals.wrong.add(task.name)
        (uploads / task.output).write_text(answer)
        totals.run_times.append(task.finish - task.start)
        elapsed = (task.finish - task.start) * self._on
        return ResultReport(task.name, elapsed, elapsed, state=TaskState.UPLOADED)
