"""Child processes: starting and ending them on each system, and reading why one failed.

The Linux runner imports this module, so on POSIX systems it uses only the standard library.
"""

import contextlib
import os
import signal
import sys
from pathlib import Path
from typing import IO

PROBE_FLAG = "--host-probe"  # a frozen program passes what follows this to `probe_process`
_TAIL_BYTES = 2000

if sys.platform == "win32":
    import faulthandler
    import subprocess

    WINDOWLESS = subprocess.CREATE_NO_WINDOW
    SYSTEM_VARIABLES = ("PATH", "PATHEXT", "SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "APPDATA")

    def kill_process_tree(pid: int) -> None:
        import psutil  # late, since every command of the command line imports this module

        with contextlib.suppress(psutil.Error):
            parent = psutil.Process(pid)
            for process in (*parent.children(recursive=True), parent):
                with contextlib.suppress(psutil.Error):
                    process.kill()

    def die_after(seconds: float) -> None:
        """Exit in `seconds`, even if stuck in a driver. A later call replaces the limit."""
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)

    def lower_priority() -> None:
        """Lower our priority, but not to the lowest: it could starve while tasks wait for us."""
        import psutil

        psutil.Process().nice(subprocess.BELOW_NORMAL_PRIORITY_CLASS)

else:
    WINDOWLESS = 0
    SYSTEM_VARIABLES = ("PATH", "HOME", "TMPDIR")

    def kill_process_tree(pid: int) -> None:
        """Kill the process group of a child that was started in a session of its own."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)

    def die_after(seconds: float) -> None:
        signal.setitimer(signal.ITIMER_REAL, seconds)

    def lower_priority() -> None:
        os.nice(10)


def probe_command(request: str) -> tuple[list[str], dict[str, str]]:
    """The command that runs `probe_process` on a request, and the variables that it needs."""
    if getattr(sys, "frozen", False):
        return [sys.executable, PROBE_FLAG, request], {}
    path = (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH"))
    command = [sys.executable, "-P", "-m", f"{__package__}.probe_process", request]
    return command, {"PYTHONPATH": os.pathsep.join(filter(None, path))}


def last_line(output: bytes) -> str:
    """The last line that a child process wrote, which usually says why it failed."""
    return output.decode(errors="replace").strip().rpartition("\n")[2]


def read_tail(log: IO[bytes]) -> bytes:
    """The end of a child's log, for `last_line`. The whole file may be large."""
    log.seek(max(0, log.seek(0, os.SEEK_END) - _TAIL_BYTES))
    return log.read()
