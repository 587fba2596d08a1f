"""The runner: an unprivileged process that forks a supervisor per task, and ends with the core.

Everything is imported before privileges are dropped, because the app user may have no access to our
installation. As a system service it has no privileges to begin with.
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
from ...protocol.wording import wording_of
from .. import runner_protocol, trees
from ..layout import Layout
from . import app_user, hosting, libc, probe, visible_paths
from .process_tree import ProcessTree
from .sandbox import LANDLOCK, NAMESPACES, RunnerContext, session_of_this_user, warm_caches
from .supervisor_main import serve, wake_on_children

# The data directory, from an app's slot, where no absolute path is open to the app user.
_FROM_THE_SLOT = "/proc/self/cwd/../.."


def main(arguments: list[str]) -> None:
    """Takes the data directory and the levels to try. Standard input is the socket to the core.

    Without arguments, it is the runner of the system service.
    """
    libc.name_process("boinc-runner")
    if not arguments:
        _run_as_service(service.SYSTEM)
    root, *levels = arguments
    _ignore_termination_signals()
    os.umask(0o022)
    core = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    user = app_user.app_user() if os.geteuid() == 0 else None
    layout = Layout(Path(root).resolve())
    session = app_user.provide_session(layout.app_home, *user) if user else hosting.own_session()
    context = _set_up(layout, user)
    _serve_core(core, context, session, levels, separate_user=user is not None)


def _run_as_service(system: service.Service) -> NoReturn:
    """Serve each core that connects, in a child process.

    One is served at a time, so that a core starts no task before those of the last have ended.
    """
    layout = Layout(system.data_dir.resolve())
    home, runtime = Path(pwd.getpwuid(os.geteuid()).pw_dir), system.runner.with_name("xdg")
    session = hosting.own_session() | hosting.app_user_session(home, runtime)
    listener = listen(system.runner, 0o660)
    while True:
        with listener.accept()[0] as core:
            if not is_user(peer_of(core), system.core_user):
                continue
            if not (child := os.fork()):
                listener.close()
                _ignore_termination_signals()
                _share_leftovers(layout)
                context = _set_up(layout, None)
                _serve_core(core, context, session, [NAMESPACES, LANDLOCK], separate_user=True)
                sys.exit()
        os.waitpid(child, 0)


def _share_leftovers(layout: Layout) -> None:
    """Open the apps' files to the core. After a power cut, no supervisor has done that."""
    for path in layout.open_to_apps:
        with contextlib.suppress(OSError):
            top = os.open(path, trees.DIRECTORY)
            trees.share(top)
            os.close(top)


def _ignore_termination_signals() -> None:
    """Let only the core end us, so that apps can checkpoint when a whole session is signalled."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)


def _serve_core(
    core: socket.socket,
    context: RunnerContext,
    session: hosting.Session,
    levels: list[str],
    separate_user: bool,
) -> None:
    """Probe the sandbox, send `Hello`, and start supervisors until the core hangs up."""
    os.umask(0o002 if separate_user else 0o022)
    level, detail = probe.strongest(levels, context, separate_user)
    hello = runner_protocol.Hello(
        level, detail, os.getuid(), os.getgid(), context.root, wording_of(detail)
    )
    with contextlib.suppress(ConnectionError):
        core.sendall(runner_protocol.encode(hello))
        _start_supervisors(core, context, session)


def _set_up(layout: Layout, user: tuple[int, int] | None) -> RunnerContext:
    """Make the context for all tasks. With a `user`, open the way to the data and become it."""
    python = visible_paths.lent_python()
    if user is None:
        return RunnerContext(layout, str(layout.root), python, session_of_this_user())
    session = {}
    with contextlib.suppress(KeyError):
        session["HOME"] = pwd.getpwuid(user[0]).pw_dir
    context = RunnerContext(layout, str(layout.root), python, session)
    if not app_user.make_reachable([*layout.open_to_apps, layout.app_home, *python], *user):
        if any(app_user.closed_ancestor(path, *user) for path in python):
            context = context._replace(python=[])
        layout.root.chmod(layout.root.stat().st_mode | 0o011)
        if app_user.closed_ancestor(layout.root, *user):
            os.chdir(layout.root)
            context = context._replace(layout=Layout(Path()), root=_FROM_THE_SLOT)
    app_user.become(*user)
    return context


def _start_supervisors(
    core: socket.socket, context: RunnerContext, session: hosting.Session
) -> None:
    processes, sigchld = ProcessTree(), wake_on_children()
    supervisors: set[int] = set()
    warm_caches()
    gc.freeze()  # keeps the pages that supervisors share with us clean
    try:
        while True:
            if sigchld in select.select([core.fileno(), sigchld], [], [])[0]:
                os.read(sigchld, 4096)
                supervisors -= processes.reap().keys()
                processes.kill_leftovers(supervisors)
                continue
            request, descriptors, _, _ = socket.recv_fds(core, 1, 1)
            if not request:
                return
            for descriptor in descriptors:
                os.set_inheritable(descriptor, False)
                with socket.socket(fileno=descriptor) as connection, contextlib.suppress(OSError):
                    supervisors.add(os.fork() or _be_supervisor(core, connection, context, session))
    finally:
        # Each supervisor sees the core hang up too. Wait for them, then kill what they left.
        with contextlib.suppress(ChildProcessError):
            while supervisors:
                supervisors.discard(os.wait()[0])
        processes.end_leftovers()


def _be_supervisor(
    core: socket.socket, connection: socket.socket, context: RunnerContext, session: hosting.Session
) -> int:
    """Serve one task, in a forked child. It never returns."""
    try:
        core.close()
        libc.name_process("boinc-task")
        serve(connection, context, session)
    except BaseException as error:
        print(f"A task's supervisor failed: {error!r}", file=sys.stderr, flush=True)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])
