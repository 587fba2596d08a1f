"""`make bench`: runs the benchmarks and prints each target as met or missed."""

import argparse
import contextlib
import fnmatch
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.conformance.kit.testapp import BuildError
from tests.support import netns, processes
from tools.benchmarks.core import app, attempt, table
from tools.benchmarks.core.registry import Benchmark, Values

_CLEANUP_ALLOWANCE = 60


def main() -> int:
    options = _parse_arguments()
    chosen = [each for each in attempt.BENCHMARKS.values() if _matches(each, options.patterns)]
    if not chosen:
        sys.exit("no benchmark matches; --list shows them all")
    if options.list:
        for benchmark in chosen:
            print(f"{benchmark.name}: {benchmark.summary}")
        return 0
    if os.geteuid() != 0:
        sys.exit("the benchmarks need root, to measure apps that run as another user")
    root = Path(tempfile.mkdtemp(prefix="boinc-bench-")).resolve()
    root.chmod(0o755)
    processes.adopt_orphans()
    try:
        app.build(root / attempt.PROGRAM)
        rows = [row for benchmark in chosen for row in _compare(benchmark, root, options)]
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        return 130
    finally:
        (root / attempt.PROGRAM).unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            root.rmdir()  # unless it holds logs
    print(table.as_text(rows))
    if options.json:
        print(table.as_json(rows))
    return int(any(row.verdict in (table.MISSED, table.FAILED) for row in rows))


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("make bench ARGS=", description=__doc__)
    add = parser.add_argument
    ours = shlex.join([sys.executable, "-m", "boinc_desktop.core"])
    add("--client", default=ours, metavar="CMD", help="the core to measure (default: ours)")
    add("--baseline", default="boinc", metavar="CMD", help='core to compare with; "" for none')
    add(
        "-k",
        dest="patterns",
        action="append",
        metavar="NAME",
        help="only benchmarks with this text or glob in their name or a figure's; may be repeated",
    )
    add("--json", action="store_true", help="end with the figures as one line of JSON")
    add("--list", action="store_true", help="list the benchmarks instead of running them")
    add("--keep", action="store_true", help="keep the directories of successful measurements too")
    return parser.parse_args()


def _matches(benchmark: Benchmark, patterns: list[str] | None) -> bool:
    figures = () if benchmark.tenth else benchmark.figures  # too heavy to be picked by chance
    names = [benchmark.name, *(figure.name for figure in figures)]
    return any(fnmatch.filter(names, f"*{pattern}*") for pattern in patterns or [""])


def _compare(benchmark: Benchmark, root: Path, options: argparse.Namespace) -> list[table.Row]:
    other = options.client if benchmark.tenth else options.baseline
    baseline = _run(benchmark, "baseline", other, root, options.keep) if other else {}
    client = _run(benchmark, "client", options.client, root, options.keep)
    return [
        table.Row(each, baseline.get(each.name), client.get(each.name), bool(other))
        for each in benchmark.figures
    ]


def _run(benchmark: Benchmark, side: str, command: str, root: Path, keep: bool) -> Values:
    """Empty if it fails."""
    directory, began = root / f"{benchmark.name}-{side}", time.monotonic()
    directory.mkdir()
    directory.chmod(0o755)
    inner = [sys.executable, "-m", attempt.__name__, benchmark.name, side, str(directory)]
    with subprocess.Popen([*netns._FENCE, *inner, *shlex.split(command)]) as process:
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(benchmark.limit + _CLEANUP_ALLOWANCE)
        finally:
            process.terminate()
    processes.kill_descendants(_CLEANUP_ALLOWANCE)  # a thousand can outlast the fence's patience
    found, reason = directory / attempt.VALUES, directory / attempt.REASON
    values: Values = json.loads(found.read_text()) if found.exists() else {}
    line = f"{time.monotonic() - began:6.1f}s {benchmark.name} ({side})"
    if not values:
        line += f" FAILED: {reason.read_text() if reason.exists() else 'ended from outside'}"
    if keep or not values:
        line += f" [logs: {directory}]"
    else:
        shutil.rmtree(directory, ignore_errors=True)
    print(line, file=sys.stderr, flush=True)
    return values


sys.exit(main())
