"""Turns a <task> into a process: macros, logical names, redirection and priority."""

from __future__ import annotations

import argparse
import contextlib
import re
import shlex
from pathlib import Path

from ..client import ClientConnection, log
from ..slot import resolve
from .errors import ProgramError
from .job_file import Program
from .system import ProcessTree

_MACRO = re.compile(r"\$(PROJECT_DIR|NTHREADS|GPU_DEVICE_NUM|PWD)")
_RESOLVE = re.compile(r"boinc_resolve\(([^)]*)\)")


def launch(
    program: Program, processes: ProcessTree, client: ClientConnection, options: argparse.Namespace
) -> int:
    """Start the program and return its process id."""
    slot, init_data = client.slot, client.init_data
    macros = {
        "PROJECT_DIR": init_data.text("project_dir") or str(slot),
        "NTHREADS": str(options.nthreads),
        "PWD": str(slot),
    }
    device = int(init_data.number("gpu_device_num", -1))
    if max(device, options.device) >= 0:
        macros["GPU_DEVICE_NUM"] = str(device if device >= 0 else options.device)

    def expand(text: str) -> str:
        return _MACRO.sub(lambda macro: macros.get(macro[1], macro[0]), text)

    def path_of(name: str) -> Path:
        return resolve(slot, expand(name))

    def resolved(name: re.Match[str]) -> str:
        path = resolve(slot, name[1])
        return path.as_posix() if program.forward_slashes else str(path)

    # Words are split before they are expanded, so a path with a blank stays one argument.
    appended = options.passthrough_child if program.append_cmdline_args else []
    words = [expand(word) for word in (*program.command_line, *appended)]
    settings = [expand(setting).partition("=") for setting in program.setenv]
    redirections = [
        (program.stdin_filename, "rb"),
        (program.stdout_filename, "ab"),
        (program.stderr_filename, "ab"),
    ]
    try:
        command = [str(path_of(program.application))]
        command += [_RESOLVE.sub(resolved, word) for word in words]
        log(f"wrapper: running {shlex.join([program.application, *command[1:]])}")
        with contextlib.ExitStack() as files:
            streams = [
                files.enter_context(path_of(name).open(mode)) if name else None
                for name, mode in redirections
            ]
            environment = {name: value for name, _, value in settings} or None
            directory = slot / expand(program.exec_dir)
            return processes.start(
                command, directory, environment, streams, _priority(program, client)
            )
    except OSError as error:
        raise ProgramError(f"{program} cannot be started: {error}") from error


def _priority(program: Program, client: ClientConnection) -> int:
    """The priority, from 1 (lowest), or 0 to leave it alone.

    The volunteer's setting, which counts from 0, overrides the job's.
    """
    if client.init_data.number("no_priority_change"):
        return 0
    chosen = int(client.init_data.number("process_priority", -1))
    return chosen + 1 if chosen >= 0 else program.priority
