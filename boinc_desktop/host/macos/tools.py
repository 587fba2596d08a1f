"""Running the system's own programs, such as sysctl and ps, for their output."""

import subprocess

from ..probe import ProbeUnavailable

_TIMEOUT = 10.0


def output(*command: str, check: bool = True) -> str:
    try:
        done = subprocess.run(
            command, env={}, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIMEOUT
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ProbeUnavailable(f"{command[0]} did not answer: {error}") from error
    if check and done.returncode:
        raise ProbeUnavailable(f"{command[0]} ended with status {done.returncode}")
    return done.stdout.decode(errors="replace")
