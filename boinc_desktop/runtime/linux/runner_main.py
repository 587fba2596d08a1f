"""The runner: an unprivileged process that starts a supervisor per task, and ends with the core.

Everything is imported before privileges are dropped, because the app user may have no access
to our installation. As a system service it has no privileges to begin with.
"""

import contextlib
import gc
import os
import pwd
import select
import signal
import socket
import sys
from pathlib import Path
from typing import NoReturn

from ...host import service
from ...host.linux.service import is_user, listen, peer_of
from .. import runner_protocol, trees
from ..layout import Layout
from . import app_user, libc, probe, visible_paths
from .process_tree import ProcessTree
from .sandbox import LANDLOCK, NAMESPACES, Site, rehearse, session_of_this_user
from .supervisor_main import serve, wake_on_children

# The data directory, from an app's slot, where no absolute path is open to the app user.
_FROM_THE_SLOT = "/proc/self/cwd/../.."


def main(arguments: list[str]) -> None:
    """Takes the data directory and the levels to try. Standard input is the socket to the core.

    Without arguments, it is the runner of the system service.
    """
    libc.name_process("boinc-runner")
    if not arguments:
        await_cores(service.SYSTEM)
    root, *levels = arguments
    _leave_endings_to_the_core()
    os.umask(0o022)
    core = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    user = app_user.app_user() if os.geteuid() == 0 else None
    site = _settle(Layout(Path(root).resolve()), user)
    _serve_core(core, site, levels, separate_user=user is not None)


def await_cores(system: service.Service) -> NoReturn:
    """One at a time, so that a core starts no task before those of the last have ended."""
    layout = Layout(system.data_dir.resolve())
    listener = listen(system.runner, 0o660)
    while True:
        with listener.accept()[0] as core:
            if not is_user(peer_of(core), system.core_user):
                continue
            if not (child := os.fork()):
                listener.close()
                _leave_endings_to_the_core()
                _share_leftovers(layout)
                _serve_core(core, _settle(layout, None), [NAMESPACES, LANDLOCK], separate_user=True)
                sys.exit()
        os.waitpid(child, 0)


def _share_leftovers(layout: Layout) -> None:
    """After a power cut, no supervisor has opened its app's files to the core."""
    for path in layout.open_to_apps:
        with contextlib.suppress(OSError):
            top = os.open(path, trees.DIRECTORY)
            trees.share(top)
            os.close(top)


def _leave_endings_to_the_core() -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)


def _serve_core(core: socket.socket, site: Site, levels: list[str], separate_user: bool) -> None:
    os.umask(0o002 if separate_user else 0o022)
    level, detail = probe.strongest(levels, site, separate_user)
    with contextlib.suppress(ConnectionError):
        core.sendall(
            runner_protocol.encode(
                runner_protocol.Hello(level, detail, os.getuid(), os.getgid(), site.root)
            )
        )
        _start_supervisors(core, site)


def _settle(layout: Layout, user: tuple[int, int] | None) -> Site:
    python = visible_paths.lent_python()
    if user is None:
        return Site(layout, str(layout.root), python, session_of_this_user())
    session = {}
    with contextlib.suppress(KeyError):
        session["HOME"] = pwd.getpwuid(user[0]).pw_dir
    site = Site(layout, str(layout.root), python, session)
    if not app_user.open_ways([*layout.open_to_apps, *python], *user):
        if any(app_user.closed_gate(path, *user) for path in python):
            site = site._replace(python=[])
        layout.root.chmod(layout.root.stat().st_mode | 0o011)
        if app_user.closed_gate(layout.root, *user):
            os.chdir(layout.root)
            site = site._replace(layout=Layout(Path()), root=_FROM_THE_SLOT)
    app_user.become(*user)
    return site


def _start_supervisors(core: socket.socket, site: Site) -> None:
    family, alarm = ProcessTree(), wake_on_children()
    supervisors: set[int] = set()
    rehearse()
    gc.freeze()  # keeps the pages that supervisors share with us clean
    try:
        while True:
            if alarm in select.select([core.fileno(), alarm], [], [])[0]:
                os.read(alarm, 4096)
                supervisors -= family.reap().keys()
                family.kill(spare=supervisors)  # what a killed supervisor left behind
                continue
            request, descriptors, _, _ = socket.recv_fds(core, 1, 1)
            if not request:
                return
            for descriptor in descriptors:
                os.set_inheritable(descriptor, False)
                with socket.socket(fileno=descriptor) as connection, contextlib.suppress(OSError):
                    supervisors.add(os.fork() or _keep(core, connection, site))
    finally:
        # Supervisors see the core's end for themselves; wait for them, then sweep up.
        with contextlib.suppress(ChildProcessError):
            while supervisors:
                supervisors.discard(os.wait()[0])
        family.end()


def _keep(core: socket.socket, connection: socket.socket, site: Site) -> int:
    try:
        core.close()
        libc.name_process("boinc-task")
        serve(connection, site)
    except BaseException as error:
        print(f"A task's supervisor failed: {error!r}", file=sys.stderr, flush=True)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])
