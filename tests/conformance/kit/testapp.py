"""Builds testapp.cpp on demand, into a cache in the temporary directory.

The app links dynamically, because the members of Debian 12's libboinc_api.a hold no code.
"""

import functools
import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).with_name("testapp.cpp")
_FLAGS = ["-std=c++17", "-O1", "-s", "-pthread", "-I/usr/include/boinc"]
_LIBRARIES = ["-lboinc_api", "-lboinc"]


class BuildError(Exception):
    pass


@functools.cache
def binary() -> bytes:
    if sys.platform == "win32":
        return b""  # a job for it is skipped
    import fcntl

    cache = Path(tempfile.gettempdir(), f"boinc-testapp-cache-{os.getuid()}")
    cache.mkdir(mode=0o700, exist_ok=True)
    if cache.lstat().st_uid != os.getuid():
        raise BuildError(f"{cache} belongs to another user")
    digest = hashlib.sha256(SOURCE.read_bytes() + " ".join(_FLAGS).encode()).hexdigest()
    program = cache / f"testapp-{digest[:16]}"
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # many tests start at once, and one build serves them all
        if not program.exists():
            build(SOURCE, program)
    return program.read_bytes()


def build(source: Path, program: Path, *libraries: str) -> None:
    fresh = program.with_suffix(".new")
    command = ["g++", *_FLAGS, str(source), "-o", str(fresh), *libraries, *_LIBRARIES]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildError(f"cannot run g++: {error}") from error
    if done.returncode:
        raise BuildError(f"{done.stderr}cannot build the test app; it needs libboinc-app-dev")
    fresh.replace(program)


def process_name(task_name: str) -> str:
    """The name that the app gives its process while it runs this task."""
    return "kit-" + task_name[-11:]
