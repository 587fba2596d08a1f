"""What differs between systems in starting and ending a helper process."""

import contextlib
import os
import signal
import sys

if sys.platform == "win32":
    import faulthandler
    import subprocess

    import psutil

    WINDOWLESS = subprocess.CREATE_NO_WINDOW
    SYSTEM_VARIABLES = ("PATH", "PATHEXT", "SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "APPDATA")

    def kill_family(pid: int) -> None:
        with contextlib.suppress(psutil.Error):
            head = psutil.Process(pid)
            for process in (*head.children(recursive=True), head):
                with contextlib.suppress(psutil.Error):
                    process.kill()

    def die_after(seconds: float) -> None:
        """Even if a driver has the interpreter stuck. A later call replaces the limit."""
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)

    def step_back() -> None:
        """Not to the lowest priority: a busy computer would starve what tasks wait for."""
        psutil.Process().nice(subprocess.BELOW_NORMAL_PRIORITY_CLASS)

else:
    WINDOWLESS = 0
    SYSTEM_VARIABLES = ("PATH", "HOME", "TMPDIR")

    def kill_family(pid: int) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)

    def die_after(seconds: float) -> None:
        signal.setitimer(signal.ITIMER_REAL, seconds)

    def step_back() -> None:
        os.nice(10)
