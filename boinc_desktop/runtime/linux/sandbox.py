"""Starts an app at one level of confinement."""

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

NAMESPACES, LANDLOCK, UNCONFINED = "namespaces", "landlock", "none"

MOST_THREADS = max(2048, 32 * (os.cpu_count() or 1))  # of one task, in all its processes

_INTERNET = (socket.AF_INET, socket.AF_INET6, socket.AF_NETLINK)
_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")
_IDENTITY = ("/etc/passwd", "/etc/group", "/etc/nsswitch.conf")
# VirtualBox and container engines find their user's services and storage by these.
_OF_THE_SESSION = ("HOME", "USER", "LOGNAME", "PATH", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS")


class Site(NamedTuple):
    """What all tasks of one runner share."""

    layout: Layout  # as the runner names things
    root: str  # the data directory as an app without namespaces names it
    python: list[Path]  # the directories of an interpreter to lend
    session: dict[str, str]


def session_of_this_user() -> dict[str, str]:
    return {name: os.environ[name] for name in _OF_THE_SESSION if name in os.environ}


def rehearse() -> None:
    """Work out in the runner what each of its supervisors would otherwise work out anew."""
    visible_paths.readable(gpu=False, network=False)  # compiles its patterns
    _counts_threads_by_namespace()
    for level in (NAMESPACES, LANDLOCK):
        _filter_for(level, False, False)


@functools.cache
def _filter_for(level: str, network: bool, sysv: bool) -> bytes:
    if level != NAMESPACES:
        return seccomp.build(_INTERNET if network else (), sysv, own_pids=False, network=network)
    # The host's network has the desktop's abstract sockets in it.
    local = (socket.AF_UNIX,) if landlock.can_scope() or not network else ()
    return seccomp.build((*_INTERNET, *local), sysv=True, own_pids=True, network=network)


@functools.cache
def _counts_threads_by_namespace() -> bool:
    """Older kernels would count all of the user's programs against a task's limit."""
    return tuple(map(int, re.findall(r"[0-9]+", os.uname().release)[:2])) >= (5, 14)


class Sandbox:
    """Making one moves this process into the task's namespaces, if the level has any."""

    def __init__(self, job: runner_protocol.StartApp, site: Site) -> None:
        job = job._replace(devices=visible_paths.with_siblings(job.devices))
        self._job, self._site = job, site
        self._filter = _filter_for(job.level, job.network, job.sysv_key != -1)
        self.helpers: list[int] = []
        self._host = os.open("/", os.O_PATH)
        if job.level == NAMESPACES:
            self.helpers = bwrap.join(job, site.layout, site.python, self._filter)

    def start(self, stderr: int) -> int:
        job, site = self._job, self._site
        inside = job.level == NAMESPACES
        seen = Layout(Path(runner_protocol.SANDBOX_ROOT if inside else site.root))
        temporary = "/tmp" if inside else str(seen.scratch(job.slot))
        python = (bwrap.PYTHON if inside else str(site.python[0].parent)) if site.python else None
        environment = visible_paths.environment(job.project, temporary, temporary, python)
        if job.level == UNCONFINED:
            environment |= site.session
        if job.cookie:
            environment |= x11_socket.ENVIRONMENT

        def prepare() -> None:
            os.setsid()
            libc.on_parent_death(signal.SIGKILL)
            self._yield_the_processor()
            self._set_limits()
            self._confine()
            os.chdir((seen if inside else site.layout).slot(job.slot))

        nothing = os.open(os.devnull, os.O_RDWR)
        pid = spawn(job.argv, environment, (nothing, nothing, stderr), prepare)
        if inside:  # libc needs a /proc that shows us, to change modes without following links
            os.fchdir(self._host)
            os.chroot(".")
        return pid

    def _yield_the_processor(self) -> None:
        if (nice := self._job.nice) is not None:
            with contextlib.suppress(PermissionError):  # a priority can only be lowered
                os.setpriority(os.PRIO_PROCESS, 0, nice)
                if nice >= 19:
                    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))

    def _set_limits(self) -> None:
        # A volunteer may hold the right to raise priorities, as for audio work. Apps do not.
        for kind in (resource.RLIMIT_CORE, resource.RLIMIT_NICE, resource.RLIMIT_RTPRIO):
            resource.setrlimit(kind, (0, 0))
        if self._job.level == NAMESPACES and _counts_threads_by_namespace():
            present = resource.getrlimit(resource.RLIMIT_NPROC)[0]
            most = MOST_THREADS if present < 0 else min(present, MOST_THREADS)
            resource.setrlimit(resource.RLIMIT_NPROC, (most, most))

    def _confine(self) -> None:
        job = self._job
        if job.level == UNCONFINED:
            return
        libc.renounce_privileges()
        if job.level == LANDLOCK:
            self._restrict_paths()
        elif job.network and landlock.can_scope():
            landlock.restrict_scope()
        seccomp.install(self._filter)

    def _restrict_paths(self) -> None:
        job, layout = self._job, self._site.layout
        system = [
            *map(Path, visible_paths.readable(bool(job.devices), job.network)),
            *self._site.python,
        ]
        data = layout.root.resolve()
        readable = [part for path in system for part in landlock.around(path, data)]
        landlock.restrict(
            [*readable, *_IDENTITY, "/proc", layout.project(job.project)],
            [*_DEVICES, *job.devices, layout.slot(job.slot), layout.scratch(job.slot)],
            # CUDA fails to start unless it can name its threads, and no rule can name just those.
            ["/proc"] if any("nvidia" in os.path.basename(each) for each in job.devices) else [],
        )
