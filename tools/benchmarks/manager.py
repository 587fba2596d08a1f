"""`make bench-manager`: the manager's start-up time, memory, idle CPU and stalls.

The real manager runs without a display, on a stand-in core with 1,000 tasks, and with 10,000 for
the stalls. Its other pages have a history, a log, notices and statistics to show. `probe.py` drives
it from inside. The `farm` figures are of the fifty computers of `busy_farm.py`, all shown at once.
A figure that passes its target is named, and makes the exit status 1. The arguments choose among
`at_rest`, `under_load` and `farm`.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import psutil

STARTS, SETTLE, WATCH = 5, 3, 15
WATCH_FARM = 60  # whole rounds of updates, and long enough for what is read once a minute
TARGETS = {
    "start_s": 0.6,
    "rss_mb": 120,
    "rss_every_page_mb": 120,
    "cpu_home_pct": 1,
    "cpu_tasks_pct": 1,
    "cpu_hidden_pct": 1,
    "cpu_screensaver_pct": 5,
    "worst_opening_ms": 50,
    "worst_stall_ms": 50,
    "farm_start_s": 0.6,
    "farm_rss_mb": 200,
    "farm_cpu_home_pct": 3,
    "farm_cpu_computers_pct": 3,
    "farm_cpu_tasks_pct": 3,
    "farm_cpu_hidden_pct": 3,
    "worst_farm_ms": 50,
}


@contextmanager
def running(module, *arguments, environment=None):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def stand_in(module, *arguments):
    """Gives its data directory, and an environment that leaves the user's settings alone."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "QT_LOGGING_RULES": "*=false"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        environment |= dict.fromkeys(["HOME", "XDG_CONFIG_HOME"], home)
        environment["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"
        with running(module, home, *arguments, environment=environment) as core:
            if core.stdout.readline() != "ready\n":
                sys.exit("The stand-in did not start.")
            yield home, environment


@contextmanager
def manager_on(home, environment):
    with running("tools.benchmarks.probe", home, environment=environment) as manager:
        if manager.stdout.readline() != "usable\n":
            sys.exit("The manager did not open.")
        yield manager


def send_command(manager, command):
    print(command, file=manager.stdin, flush=True)
    return json.loads(manager.stdout.readline())


def cpu_percent(pid, watch=WATCH):
    process = psutil.Process(pid)
    time.sleep(SETTLE)
    before = sum(process.cpu_times()[:2])
    time.sleep(watch)
    return round(100 * (sum(process.cpu_times()[:2]) - before) / watch, 2)


def resident_mb(pid):
    return round(psutil.Process(pid).memory_info().rss / 1e6, 1)


def worst(kind, stalls):
    """Print each step's longest stall, and return the longest of all, also in CPU time."""
    for step, (wall, cpu) in stalls.items():
        print(f"{step:<24}{wall:7.1f} ms, of which {cpu:5.1f} ms on the processor")
    walls, cpus = zip(*stalls.values(), strict=True)
    return {f"worst_{kind}_ms": round(max(walls), 1), f"worst_{kind}_cpu_ms": round(max(cpus), 1)}


def start_seconds(home, environment):
    starts = []
    for _ in range(STARTS):
        began = time.monotonic()
        with manager_on(home, environment):
            starts.append(time.monotonic() - began)
    return round(statistics.median(starts), 2)


def at_rest():
    with stand_in("tools.busy_core", 1000) as (home, environment):
        figures = {"start_s": start_seconds(home, environment)}
        with manager_on(home, environment) as manager:
            for page in ("home", "tasks", "hidden"):
                send_command(manager, page)
                figures[f"cpu_{page}_pct"] = cpu_percent(manager.pid)
                if page == "tasks":
                    figures["rss_mb"] = resident_mb(manager.pid)
        with manager_on(home, environment) as manager:
            stalls = send_command(manager, "tour")
            figures["rss_every_page_mb"] = resident_mb(manager.pid)
            figures |= worst("opening", stalls | send_command(manager, "attach"))
        saver = ("boinc_desktop.cli", "--dir", home, "screensaver")
        with running(*saver, environment=environment) as screensaver:
            used = cpu_percent(screensaver.pid)
            figures["cpu_screensaver_pct"] = used if screensaver.poll() is None else None
    return figures


def under_load():
    with (
        stand_in("tools.busy_core", 10_000) as (home, environment),
        manager_on(home, environment) as manager,
    ):
        return worst("stall", send_command(manager, "exercise"))


def farm():
    with stand_in("tools.busy_farm") as (home, environment):
        with manager_on(home, environment) as manager:
            send_command(manager, "all computers")  # which the later starts remember
        figures = {"farm_start_s": start_seconds(home, environment)}
        with manager_on(home, environment) as manager:
            figures |= worst("farm", send_command(manager, "farm"))
            for page in ("home", "computers", "tasks", "hidden"):
                send_command(manager, page)
                figures[f"farm_cpu_{page}_pct"] = cpu_percent(manager.pid, WATCH_FARM)
            figures["farm_rss_mb"] = resident_mb(manager.pid)
    return figures


def main():
    parts, figures = {part.__name__: part for part in (at_rest, under_load, farm)}, {}
    for name in sys.argv[1:] or parts:
        figures |= parts[name]()
    missed = [name for name, most in TARGETS.items() if (figures.get(name) or 0) > most]
    for name in missed:
        print(f"Missed: {name} is {figures[name]}, and should be at most {TARGETS[name]}.")
    print(json.dumps(figures))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
