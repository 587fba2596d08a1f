"""Ten times the size. The baseline is the same core at a tenth of it."""

import functools
import statistics
import time

from tests.conformance.kit import Client

from . import app
from .checks import equal
from .meters import Usage
from .registry import Benchmark, Figure, Values
from .rig import LONG, Rig, Stopwatch, start_promptly

_TASKS_PER_PROJECT = 1000
_IDLE_WINDOW = 30
_PATIENCE = 600


def _wait_listed(client: Client, count: int, interval: float) -> None:
    with Stopwatch(client) as connection:
        listed = f"{count} tasks to be listed"
        client.wait(lambda: connection.task_count() == count, listed, _PATIENCE, interval)


def _wait_running(client: Client, count: int, without: str = "") -> None:
    def running() -> bool:
        names = {process.name for process in app.working()}
        return len(names) == count and without not in names

    client.wait(running, f"{count} apps to run", _PATIENCE, interval=0.1)


def _scale(rig: Rig, project_count: int, cpus: int) -> Values:
    projects = [rig.project(f"Project{number}") for number in range(project_count)]
    jobs = [p.add_task(4 * LONG) for p in projects for _ in range(_TASKS_PER_PROJECT)]
    client = rig.new_client({"ncpus": cpus}, {"work_buf_min_days": 10})
    client.start()
    for project in projects:
        client.attach(project)
    _wait_listed(client, len(jobs), interval=2)
    _wait_running(client, cpus)
    time.sleep(3)
    full = Usage.now()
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

    with Stopwatch(client) as connection:
        client.rpc("set_network_mode", never=True)  # or a report would change the count
        held = connection.task_count()
    client.stop(_PATIENCE)
    launched = time.monotonic()
    start_promptly(client)
    _wait_listed(client, held, interval=0.25)
    restart = time.monotonic() - launched
    return {
        "scale_intake": full.cpu_seconds,
        "scale_idle_cpu": (idle.cpu_seconds - full.cpu_seconds) * 6e4 / (idle.time - full.time),
        "scale_pss": idle.pss / 1e6,
        "scale_get_results": statistics.median(seconds for seconds, _ in listings) * 1e3,
        "scale_replacing": after.cpu_seconds - before.cpu_seconds,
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
