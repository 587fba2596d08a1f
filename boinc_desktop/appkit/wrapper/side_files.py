"""The small files through which wrapped programs report progress, and learn the task's state."""

from __future__ import annotations

import contextlib
import os
import re
import time
from pathlib import Path

from ..client import EXIT_ABORTED, ClientConnection
from ..slot import resolve
from .job_file import Program

_TAIL_BYTES = 256
_LEADING_NUMBER = re.compile(rb"\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)")
_SPORADIC_CA = re.compile(r"<sporadic_ca>(\d)</sporadic_ca>")
_DO_NOT_COMPUTE = "1"


def last_number(path: Path) -> float | None:
    """The number that begins the last line to begin with one."""
    try:
        with path.open("rb") as file:
            start = file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
            lines = file.read(_TAIL_BYTES).splitlines()[1 if start else 0 :]
    except OSError:
        return None
    numbers = [found[1] for line in lines if (found := _LEADING_NUMBER.match(line))]
    return float(numbers[-1]) if numbers else None


def checkpoint_time(slot: Path, task: Program) -> int | None:
    """When the task's checkpoint file last changed, if it has one."""
    name = task.checkpoint_filename
    try:
        return resolve(slot, name).stat().st_mtime_ns if name else None
    except OSError:
        return None


def relay_sporadic(client: ClientConnection) -> None:
    """A sporadic app reads what the client allows in `ca`, and writes what it wants in `ac`."""
    permission = _SPORADIC_CA.search(client.heartbeat)
    allowed = permission[1] if permission else _DO_NOT_COMPUTE
    if last_number(client.slot / "ca") != int(allowed):
        with (client.slot / "ca").open("r+b" if (client.slot / "ca").exists() else "wb") as file:
            file.write(f"{allowed}\n".encode())  # in place: the program may keep it open
    if not (client.slot / "ac").exists():
        (client.slot / "ac").touch()
    if (wanted := last_number(client.slot / "ac")) in (0, 1, 2):
        client.status_extras = f"<sporadic_ac>{wanted:.0f}</sporadic_ac>\n"


def write_graphics_status(client: ClientConnection, elapsed: float) -> None:
    figures = {
        "updated_time": time.time(),
        "cpu_time": client.cpu_time,
        "elapsed_time": elapsed,
        "fraction_done": client.fraction_done,
    }
    flags = {
        "no_heartbeat": False,  # we exit at once when the client has gone
        "suspended": client.suspended,
        "quit_request": client.exit_status == 0,
        "abort_request": client.exit_status == EXIT_ABORTED,
        "network_suspended": "<network_suspended/>" in client.heartbeat,
    }
    lines = [
        "<graphics_status>",
        *(f"<{tag}>{figure:f}</{tag}>" for tag, figure in figures.items()),
        "<boinc_status>",
        *(f"<{tag}>{flag:d}</{tag}>" for tag, flag in flags.items()),
        "</boinc_status>",
        "</graphics_status>\n",
    ]
    draft = client.slot / "graphics_status.new"
    with contextlib.suppress(OSError):  # a missed picture must not cost the result
        draft.write_text("\n".join(lines))
        draft.replace(draft.with_suffix(".xml"))
