"""The stock client's command-line flags, with one dash or two (`client/cs_cmdline.cpp`)."""

import argparse
import math
from collections.abc import Sequence
from typing import Any

from .. import APP_NAME, __version__
from ..protocol.codes import PROTOCOL_VERSION_TEXT

_SWITCHES = {
    "daemon": "go to the background; implies --redirectio",
    "redirectio": "log to stdoutdae.txt in the data directory",
    "no_gui_rpc": "accept no managers",
    "gui_rpc_unix_domain": "listen on boinc_socket in the data directory, not on a port",
    "allow_remote_gui_rpc": "let any computer connect, with the password",
    "allow_multiple_clients": "tell projects that other clients run on this computer too",
    "show_projects": "list the attached projects and exit",
    "run_cpu_benchmarks": "measure the processor now",
    "skip_cpu_benchmarks": "never measure the processor",
    "no_gpus": "use no GPUs",
    "no_info_fetch": "read no news feeds",
    "no_priority_change": "run apps at the client's own priority",
    "suppress_net_info": "keep this computer's name and address from projects",
    "fetch_minimal_work": "fetch one task per device",
    "abort_jobs_on_exit": "abort and report all tasks on exit",
    "exit_when_idle": "exit when there is nothing left to run or report",
    "exit_after_finish": "exit when a task has finished",
}
_SECONDS = {
    "start_delay": "wait before running tasks",
    "sched_retry_delay_min": "shortest back-off from a scheduler",
    "sched_retry_delay_max": "longest back-off from a scheduler",
    "pers_retry_delay_min": "shortest back-off of a transfer",
    "pers_retry_delay_max": "longest back-off of a transfer",
    "pers_giveup": "give up a transfer after this long",
}
_PROJECT_ACTIONS = {
    "detach_project": "remove a project and its tasks",
    "reset_project": "drop a project's tasks and files",
    "update_prefs": "contact a project now",
}
# Launchers and scripts pass these, so they are accepted. They have no meaning here.
_IGNORED_SWITCHES = (
    "check_all_logins",
    "detach_console",
    "insecure",
    "launched_by_manager",
    "run_by_updater",
    "saver",
)
_IGNORED_NUMBERS = (
    "master_fetch_interval",
    "master_fetch_period",
    "master_fetch_retry_cap",
    "retry_cap",
)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < 1e10:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")
    return value


def flag_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="boinc-desktop-core",
        description="Fetches, schedules and runs BOINC tasks in the background.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    add = parser.add_argument
    version = f"{APP_NAME} {__version__} (BOINC protocol {PROTOCOL_VERSION_TEXT})"
    add("--version", action="version", version=version)
    add("--dir", metavar="PATH", help="the data directory")
    add("--gui_rpc_port", type=_port, metavar="N", help="the port for managers; 0 takes a free one")
    add("--attach_project", nargs=2, metavar=("URL", "KEY"), help="add a project")
    for name, text in _PROJECT_ACTIONS.items():
        add(f"--{name}", metavar="URL", help=text)
    for name, text in _SWITCHES.items():
        add(f"--{name}", action="store_true", help=text)
    for name, text in _SECONDS.items():
        add(f"--{name}", type=_seconds, metavar="SECONDS", help=text)
    add("--file_xfer_giveup_period", dest="pers_giveup", type=_seconds, help=argparse.SUPPRESS)
    for name in _IGNORED_SWITCHES:
        add(f"--{name}", action="store_true", help=argparse.SUPPRESS)
    for name in _IGNORED_NUMBERS:
        add(f"--{name}", type=_seconds, help=argparse.SUPPRESS)
    return parser


def parse_flags(arguments: Sequence[str]) -> dict[str, Any]:
    """The flags that were given, by name without dashes."""
    words = [f"-{w}" if w[:1] == "-" and w[1:3].isalpha() and len(w) > 2 else w for w in arguments]
    return vars(flag_parser().parse_args(words))
