"""Finds the strongest confinement that works here, by starting a program in it."""

import os

from .. import runner_protocol
from ..posix.spawn import describe
from . import landlock
from .process_tree import ProcessTree
from .sandbox import LANDLOCK, NAMESPACES, UNCONFINED, RunnerContext, Sandbox

_IN_FORCE = {
    NAMESPACES: "Each task runs in a sandbox of its own, with no network and none of your files.",
    LANDLOCK: "Tasks cannot read or write your files or use the network, but they can tell which "
    "files and programs exist.",
    UNCONFINED: "Tasks cannot be confined on this computer.",
}
_NAMES = {NAMESPACES: "The full sandbox", LANDLOCK: "Landlock"}


def strongest(levels: list[str], context: RunnerContext, separate_user: bool) -> tuple[str, str]:
    """The first of `levels` that works, and what to tell the volunteer of it."""
    obstacles = []
    for level in [*levels, UNCONFINED]:
        if level == UNCONFINED or not (obstacle := _obstacle(level, context)):
            break
        obstacles.append(f"{_NAMES[level]} is not available ({obstacle}).")
    sentences = [_IN_FORCE[level]]
    if separate_user:
        sentences.append("They run as a separate user.")
    elif level == LANDLOCK:
        sentences.append(
            "They could change your files' permissions"
            + ("." if landlock.can_scope() else " and end your programs.")
        )
    return level, " ".join(sentences + obstacles)


def _obstacle(level: str, context: RunnerContext) -> str:
    """Why this level does not work here; empty if it does. A child process tries it."""
    if level == LANDLOCK and landlock.version() < landlock.LEAST_VERSION:
        return "it needs Linux 6.2 or later with Landlock enabled"
    read_end, write_end = os.pipe()
    if not (child := os.fork()):
        try:
            os.write(write_end, _try(level, context).encode(errors="replace"))
            os._exit(0)
        finally:
            os._exit(1)
    os.close(write_end)
    with open(read_end, "rb") as pipe:
        message = pipe.read().decode()
    return "the probe failed" if os.waitpid(child, 0)[1] else message


def _try(level: str, context: RunnerContext) -> str:
    request = runner_protocol.StartApp(level, "trial", 0, ["/bin/sh", "-c", ":"])
    context = context._replace(layout=context.layout.trial)
    processes = ProcessTree()
    try:
        status = os.waitpid(Sandbox(request, context).start(stderr=2), 0)[1]
    except OSError as error:
        return describe(error)
    finally:
        processes.end()
    return f"a shell in it ended with status {status}" if status else ""
