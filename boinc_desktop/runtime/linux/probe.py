"""Finds the strongest confinement that works here, by starting a program in it."""

import json
import os

from ...protocol import templates
from ...protocol.wording import sentences, with_wording, wording_of
from .. import runner_protocol
from ..posix.spawn import describe
from . import landlock
from .process_tree import ProcessTree
from .sandbox import LANDLOCK, NAMESPACES, UNCONFINED, RunnerContext, Sandbox

_IN_FORCE = {
    NAMESPACES: templates.SANDBOX_NAMESPACES(),
    LANDLOCK: templates.SANDBOX_LANDLOCK(),
    UNCONFINED: templates.SANDBOX_NONE(),
}
_NAMES = {NAMESPACES: templates.FULL_SANDBOX(), LANDLOCK: "Landlock"}


def strongest(levels: list[str], context: RunnerContext, separate_user: bool) -> tuple[str, str]:
    """The first of `levels` that works, and what to tell the volunteer of it."""
    obstacles = []
    for level in [*levels, UNCONFINED]:
        if level == UNCONFINED or not (obstacle := _obstacle(level, context)):
            break
        obstacles.append(templates.SANDBOX_UNAVAILABLE(sandbox=_NAMES[level], cause=obstacle))
    remark = ""
    if separate_user:
        remark = templates.SEPARATE_USER()
    elif level == LANDLOCK:
        remark = (
            templates.MAY_CHANGE_PERMISSIONS()
            if landlock.can_scope()
            else templates.MAY_END_PROGRAMS()
        )
    return level, sentences(_IN_FORCE[level], remark, *obstacles)


def _obstacle(level: str, context: RunnerContext) -> str:
    """Why this level does not work here; empty if it does. A child process tries it."""
    if level == LANDLOCK and landlock.version() < landlock.LEAST_VERSION:
        return templates.NO_LANDLOCK()
    read_end, write_end = os.pipe()
    if not (child := os.fork()):
        try:
            why = _try(level, context)
            os.write(write_end, json.dumps([why, wording_of(why)]).encode())
            os._exit(0)
        finally:
            os._exit(1)
    os.close(write_end)
    with open(read_end, "rb") as pipe:
        answer = pipe.read()
    return (
        templates.SANDBOX_PROBE_FAILED()
        if os.waitpid(child, 0)[1]
        else with_wording(*json.loads(answer))
    )


def _try(level: str, context: RunnerContext) -> str:
    request = runner_protocol.StartApp(level, "trial", 0, ["/bin/sh", "-c", ":"])
    processes = ProcessTree()
    try:
        status = os.waitpid(Sandbox(request, context.trial).start(stderr=2), 0)[1]
    except OSError as error:
        return describe(error)
    finally:
        processes.end()
    return templates.SHELL_FAILED(status=status) if status else ""
