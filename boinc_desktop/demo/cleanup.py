"""A process that owns the demo's directory and programs, and removes them when the demo ends.

The demo cannot clean up after SIGKILL, but its end of our standard input closes however it dies. We
make a directory and print its path. Then we read lines of JSON that map names to commands, and run
those. Each program writes to NAME.log, and the file NAME.ended appears when it exits.
"""

import contextlib
import json
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from ..runtime import trees

FROZEN_FLAG = "--clean-up-the-demo"  # makes a frozen program run this module

_GRACE = 20.0  # for a core to stop its tasks


def run_programs(directory: Path) -> None:
    """Start the commands that arrive on standard input, and end them all when it closes."""
    directory.chmod(0o711)  # under root, apps run as another user, who must be able to pass
    print(json.dumps(str(directory)), flush=True)
    programs: list[subprocess.Popen[bytes]] = []
    watchers = []
    try:
        for name, command in (pair for line in sys.stdin for pair in json.loads(line).items()):
            with (directory / f"{name}.log").open("wb") as log:
                program = subprocess.Popen(
                    command, stdin=subprocess.DEVNULL, stdout=log, stderr=log
                )
            programs.append(program)
            watchers.append(
                threading.Thread(target=_mark_when_ended, args=(program, directory / name))
            )
            watchers[-1].start()
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for program in programs:
            program.terminate()
        for program, watcher in zip(programs, watchers, strict=False):
            watcher.join(_GRACE)
            program.kill()
            watcher.join()


def _mark_when_ended(program: "subprocess.Popen[bytes]", stem: Path) -> None:
    program.wait()
    stem.with_suffix(".ended").touch()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    temporary = Path(tempfile.mkdtemp(prefix="boinc-desktop-demo-")).resolve()
    try:
        with contextlib.suppress(BrokenPipeError):
            run_programs(temporary)
    finally:
        trees.remove(temporary)  # on Windows it waits for the files of dying tasks to close
