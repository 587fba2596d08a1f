"""Starts an app at one of three levels of confinement.

- NAMESPACES: bubblewrap's namespaces (`bwrap`) and a system-call filter (`seccomp`).
- LANDLOCK: limits on paths (`landlock`) and a stricter filter, where namespaces are refused.
- UNCONFINED: only a low priority and resource limits.

A CPU task runs at the lowest nice value under SCHED_IDLE, unless `no_priority_change` is set. The
systemd slice's weight applies even then.
"""

import contextlib
import functools
import os
import re
import resource
import signal
import socket
from pathlib import Path
from typing import NamedTuple

from .. import runner_protocol
from ..layout import Layout
from ..posix.spawn import spawn
from . import bwrap, landlock, libc, seccomp, visible_paths, x11_socket

NAMESPACES, LANDLOCK, UNCONFINED = "namespaces", "landlock", "none"  # as in model.launch.Level

MOST_THREADS = max(2048, 32 * (os.cpu_count() or 1))  # of one task, in all its processes

_INTERNET = (socket.AF_INET, socket.AF_INET6, socket.AF_NETLINK)
_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")
_IDENTITY = ("/etc/passwd", "/etc/group", "/etc/nsswitch.conf")
# VirtualBox and container engines find their user's services and storage by these.
_SESSION_VARIABLES = (
    "HOME",
    "USER",
    "LOGNAME",
    "PATH",
    "XDG_RUNTIME_DIR",
    "DBUS_SESSION_BUS_ADDRESS",
)


class RunnerContext(NamedTuple):
    """What all tasks of one runner share."""

    layout: Layout  # as the runner names things
    root: str  # the data directory as an app without namespaces names it
    python: list[Path]  # the directories of an interpreter to lend
    session: dict[str, str]  # environment variables for unconfined apps


def session_of_this_user() -> dict[str, str]:
    return {name: os.environ[name] for name in _SESSION_VARIABLES if name in os.environ}


def warm_caches() -> None:
    """Compute once in the runner what each forked supervisor would otherwise compute again."""
    visible_paths.readable(gpu=False, network=False)  # compiles its patterns
    _counts_threads_by_namespace()
    for level in (NAMESPACES, LANDLOCK):
        _filter_for(level, False, False)


@functools.cache
def _filter_for(level: str, network: bool, sysv: bool) -> bytes:
    """The seccomp filter for a task."""
    if level != NAMESPACES:
        return seccomp.build(_INTERNET if network else (), sysv, own_pids=False, network=network)
    # The host's network has the desktop's abstract sockets in it.
    local = (socket.AF_UNIX,) if landlock.can_scope() or not network else ()
    return seccomp.build((*_INTERNET, *local), sysv=True, own_pids=True, network=network)


@functools.cache
def _counts_threads_by_namespace() -> bool:
    """Whether RLIMIT_NPROC counts per user namespace, and not all of the user's programs."""
    return tuple(map(int, re.findall(r"[0-9]+", os.uname().release)[:2])) >= (5, 14)


class Sandbox:
    """One task's sandbox. Making one moves this process into its namespaces, if it has any."""

    def __init__(self, request: runner_protocol.StartApp, context: RunnerContext) -> None:
        request = request._replace(devices=visible_paths.with_siblings(request.devices))
        self._request, self._context = request, context
        self._filter = _filter_for(request.level, request.network, request.shmem_key != -1)
        self.helpers: list[int] = []  # bubblewrap's processes
        self._host = os.open("/", os.O_PATH)
        if request.level == NAMESPACES:
            self.helpers = bwrap.join(request, context.layout, context.python, self._filter)

    def start(self, stderr: int) -> int:
        """Start the app, and return its process id."""
        request, context = self._request, self._context
        inside = request.level == NAMESPACES
        seen = Layout(Path(runner_protocol.SANDBOX_ROOT if inside else context.root))
        temporary = "/tmp" if inside else str(seen.scratch(request.slot))
        python = (
            (bwrap.PYTHON if inside else str(context.python[0].parent)) if context.python else None
        )
        environment = visible_paths.environment(request.project, temporary, temporary, python)
        if request.level == UNCONFINED:
            environment |= context.session
        if request.cookie:
            environment |= x11_socket.ENVIRONMENT

        def prepare() -> None:
            os.setsid()
            libc.on_parent_death(signal.SIGKILL)
            self._lower_priority()
            self._set_limits()
            self._confine()
            os.chdir((seen if inside else context.layout).slot(request.slot))

        null = os.open(os.devnull, os.O_RDWR)
        pid = spawn(request.argv, environment, (null, null, stderr), prepare)
        if inside:  # libc needs a /proc that shows us, to change modes without following links
            os.fchdir(self._host)
            os.chroot(".")
        return pid

    def _lower_priority(self) -> None:
        if (nice := self._request.nice) is not None:
            with contextlib.suppress(PermissionError):  # a priority can only be lowered
                os.setpriority(os.PRIO_PROCESS, 0, nice)
                if nice >= 19:
                    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))

    def _set_limits(self) -> None:
        # A volunteer may hold the right to raise priorities, as for audio work. Apps do not.
        for kind in (resource.RLIMIT_CORE, resource.RLIMIT_NICE, resource.RLIMIT_RTPRIO):
            resource.setrlimit(kind, (0, 0))
        if self._request.level == NAMESPACES and _counts_threads_by_namespace():
            present = resource.getrlimit(resource.RLIMIT_NPROC)[0]
            most = MOST_THREADS if present < 0 else min(present, MOST_THREADS)
            resource.setrlimit(resource.RLIMIT_NPROC, (most, most))

    def _confine(self) -> None:
        request = self._request
        if request.level == UNCONFINED:
            return
        libc.drop_privileges()
        if request.level == LANDLOCK:
            self._restrict_paths()
        elif request.network and landlock.can_scope():
            landlock.restrict_scope()
        seccomp.install(self._filter)

    def _restrict_paths(self) -> None:
        request, layout = self._request, self._context.layout
        system = [
            *map(Path, visible_paths.readable(bool(request.devices), request.network)),
            *self._context.python,
        ]
        data = layout.root.resolve()
        readable = [part for path in system for part in landlock.around(path, data)]
        landlock.restrict(
            [*readable, *_IDENTITY, "/proc", layout.project(request.project)],
            [*_DEVICES, *request.devices, layout.slot(request.slot), layout.scratch(request.slot)],
            # CUDA fails to start unless it can name its threads, and no rule can name just those.
            ["/proc"]
            if any("nvidia" in os.path.basename(each) for each in request.devices)
            else [],
        )
