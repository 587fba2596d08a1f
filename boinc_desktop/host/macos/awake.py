"""Keeps the computer from sleeping, through caffeinate."""

import os
import subprocess
from contextlib import ExitStack

from ..answers import CannotTell

SOURCE = "caffeinate"


def inhibit_sleep(why: str) -> ExitStack:
    """Holds until what it returns is closed, or the process ends. It may raise `CannotTell`."""
    held = ExitStack()
    try:
        command = ["/usr/bin/caffeinate", "-i", "-w", str(os.getpid())]
        held.callback(held.enter_context(subprocess.Popen(command, env={})).terminate)
    except OSError as error:
        raise CannotTell(f"caffeinate did not start: {error.strerror}") from error
    return held
