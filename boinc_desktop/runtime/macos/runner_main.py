"""The runner on macOS: it forks a supervisor for each task, and ends with the core."""

import contextlib
import os
import signal
import socket
import sys
from pathlib import Path

from ...model.launch import Level
from ...protocol import templates
from ...protocol.wording import wording_of
from .. import runner_protocol
from ..layout import Layout
from . import sandbox
from .supervisor_main import serve

_IN_FORCE = templates.SANDBOX_PROFILE()


def main(arguments: list[str]) -> None:
    """Takes the data directory and the levels to try. Standard input is the socket to the core."""
    root, *levels = arguments
    layout = Layout(Path(root).resolve())
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    core = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    wanted = set(levels) - {Level.NONE.value}
    level, detail = Level.PROFILE, _IN_FORCE
    if why := sandbox.obstacle(layout) if wanted else "it was not asked for":
        level, detail = Level.NONE, templates.SANDBOX_NONE_BECAUSE(cause=why)
    hello = runner_protocol.Hello(
        level.value, detail, os.getuid(), os.getgid(), str(layout.root), wording_of(detail)
    )
    core.sendall(runner_protocol.encode(hello))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so supervisors need no reaping
    while descriptors := socket.recv_fds(core, 1, 1)[1]:
        os.set_inheritable(descriptors[0], False)
        with socket.socket(fileno=descriptors[0]) as connection:
            if not os.fork():
                try:
                    core.close()
                    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                    serve(connection, layout)
                except BaseException as error:
                    print(f"A task's supervisor failed: {error!r}", file=sys.stderr, flush=True)
                finally:
                    os._exit(0)
    with contextlib.suppress(ChildProcessError):
        os.wait()  # returns once every supervisor has ended its app


if __name__ == "__main__":
    main(sys.argv[1:])
