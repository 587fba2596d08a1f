"""Runs the programs that job.xml lists, as one BOINC task."""

from __future__ import annotations

import argparse
import signal
import sys
from pathlib import Path
from typing import NoReturn

from ..client import ClientConnection, exit_now, log
from .controller import Interrupted, JobController
from .errors import JobError
from .job_file import read_job
from .restarts import job_file_of
from .system import ProcessTree

_PASS_THROUGH, _END = "--passthrough_child", "--end_passthrough"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise JobError(f"bad command line: {message}")


def _options(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="wrapper", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--nthreads", type=int, default=1, metavar="N", help="the value of $NTHREADS")
    add("--device", type=int, default=-1, metavar="N", help="the value of $GPU_DEVICE_NUM")
    add("--trickle", type=float, default=0.0, metavar="SECS", help="report the time run this often")
    add("--sporadic", action="store_true", help="relay a sporadic app's files, ca and ac")
    add("--use_tstp", action="store_true", help="suspend with SIGTSTP, which programs can catch")
    add(_PASS_THROUGH, nargs="*", metavar="ARG", help="all the rest, for <append_cmdline_args>")
    add(
        _END, action="store_true", help="ends those; of the rest, only unknown options go with them"
    )
    add("--memory_size_mb", help=argparse.SUPPRESS)  # a plan class gives it, for vboxwrapper
    start = arguments.index(_PASS_THROUGH) if _PASS_THROUGH in arguments else len(arguments)
    end = arguments.index(_END, start) if _END in arguments[start:] else len(arguments)
    # A client puts a plan class's and its volunteer's arguments after the job's.
    options, others = parser.parse_known_args(arguments[end:], parser.parse_args(arguments[:start]))
    options.passthrough_child = arguments[start + 1 : end] + others
    return options


def main() -> NoReturn:
    processes = ProcessTree()
    client = ClientConnection(Path.cwd(), processes.cpu_time)
    signals: list[int] = []

    def interrupt(number: int, _frame: object) -> None:
        signals.append(number)
        client.exit_status = 0

    try:
        options = _options(sys.argv[1:])
        client.lock_slot()
        job = read_job(job_file_of(client), lambda warning: log(f"wrapper: {warning}"))
        controller = JobController(job, client, processes, options)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, interrupt)
        controller.run()
        if client.standalone:
            controller.delete_checkpoint()
    except Interrupted:
        client.send_status()
        if signals:  # clients restart a task that a signal ended
            signal.signal(signals[0], signal.SIG_DFL)
            signal.raise_signal(signals[0])
        exit_now(client.exit_status or 0)
    except (JobError, OSError) as error:
        log(f"wrapper: {error}")
        client.finish(error.status if isinstance(error, JobError) else 1, str(error))
    client.finish(0)
