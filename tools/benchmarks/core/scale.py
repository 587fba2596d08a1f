"""Ten times the size. The baseline is the same core at a tenth of it."""

import functools
import statistics
import time

from tests.conformance.kit import Client
from tools.benchmarks.core import app
from tools.benchmarks.core.checks import equal
from tools.benchmarks.core.meters import Usage
from tools.benchmarks.core.registry import Benchmark, Figure, Values
from tools.benchmarks.core.rig import LONG, Rig, Stopwatch, start_promptly

_TASKS_PER_PROJECT = 1000
_SETTLING = 60  # a forecast that was put off is made by then, and counts towards the intake
_IDLE_WINDOW = 30
_TIMEOUT = 600


def _wait_listed(client: Client, count: int, interval: float) -> None:
    with Stopwatch(client) as connection:
        listed = f"{count} tasks to be listed"
        client.wait(lambda: connection.task_count() == count, listed, _TIMEOUT, interval)


def _wait_running(client: Client, count: int, without: str = "") -> None:
    def running() -> bool:
        names = set(app.named_as_working().values())
        return len(names) == count and without not in names

    client.wait(running, f"{count} apps to run", _TIMEOUT, interval=0.1)


def _scale(rig: Rig, project_count: int, cpus: int) -> Values:
    projects = [rig.project(f"Project{number}") for number in range(project_count)]
    jobs = [p.add_task(4 * LONG) for p in projects for _ in range(_TASKS_PER_PROJECT)]
    client = rig.new_client({"ncpus": cpus}, {"work_buf_min_days": 10})
    client.start()
    for project in projects:
        client.attach(project)
    client.wait(lambda: all(job.times_sent for job in jobs), "all to be sent", _TIMEOUT, 0.5)
    _wait_running(client, cpus)
    _wait_listed(client, len(jobs), interval=2)  # last, as each listing costs what is measured
    full = Usage.now()
    time.sleep(_SETTLING)
    settled = Usage.now()
    time.sleep(_IDLE_WINDOW)
    idle = Usage.now()

    with Stopwatch(client) as connection:
        listings = [connection.ask("get_results") for _ in range(11)]
    equal({reply.count(b"<result>") for _, reply in listings}, {len(jobs)}, "tasks listed")

    by_process, before = {app.PREFIX + job.workunit: job for job in jobs}, Usage.now()
    for process in app.working()[: 2 * project_count]:
        job = by_process[process.name]
        client.rpc("abort_result", project_url=job.project.url, name=job.name)
        _wait_running(client, cpus, without=process.name)
    after = Usage.now()
    idle_rate = (idle.cpu_seconds - settled.cpu_seconds) / (idle.time - settled.time)
    meanwhile = idle_rate * (after.time - before.time)

    with Stopwatch(client) as connection:
        client.rpc("set_network_mode", never=True)  # or a report would change the count
        held = connection.task_count()
    client.stop(_TIMEOUT)
    launched = time.monotonic()
    start_promptly(client)
    _wait_listed(client, held, interval=0.25)
    restart = time.monotonic() - launched
    return {
        "scale_intake": settled.cpu_seconds - idle_rate * (settled.time - full.time),
        "scale_idle_cpu": idle_rate * 6e4,
        "scale_pss": idle.pss / 1e6,
        "scale_get_results": statistics.median(seconds for seconds, _ in listings) * 1e3,
        "scale_replacing": after.cpu_seconds - before.cpu_seconds - meanwhile,
        "scale_restart": restart,
    }


def scale(rig: Rig) -> Values:
    """50,000 tasks of 50 projects on 256 CPUs, beside 5,000 of 5 on 26."""
    return _scale(rig, 50, 256)


SCALE = Benchmark(
    scale,
    (
        Figure("scale_intake", "CPU s"),
        Figure("scale_idle_cpu", "ms/min"),
        Figure("scale_pss", "MB"),
        Figure("scale_get_results", "ms"),
        Figure("scale_replacing", "CPU s"),
        Figure("scale_restart", "s"),
    ),
    limit=1500,
    tenth=functools.partial(_scale, project_count=5, cpus=26),
)
