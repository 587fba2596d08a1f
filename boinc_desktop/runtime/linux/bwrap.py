"""The namespaces of one task, built by bubblewrap.

Bubblewrap runs only a placeholder. The supervisor joins its namespaces and starts the app itself,
so it learns exactly how the app ended, which bubblewrap would fold into an exit code.
"""

import errno
import json
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from .. import runner_protocol
from ..layout import Layout
from ..posix.spawn import spawn_plainly
from . import libc, visible_paths, x11_socket

PYTHON = "/opt/python"  # where an interpreter that we lend appears

_INSIDE = Layout(Path(runner_protocol.SANDBOX_ROOT))


def join(
    job: runner_protocol.StartApp, layout: Layout, python: list[Path], seccomp: bytes
) -> list[int]:
    """Build the sandbox and move into it. Returns bubblewrap's process and the sandbox's init."""
    program = visible_paths.find_program(
        "bwrap", f"{os.environ.get('PATH', '')}:{visible_paths.SYSTEM_PATH}"
    )
    if program is None:
        raise OSError(errno.ENOENT, "bubblewrap is not installed")
    passed: list[int] = []

    def data(content: bytes) -> str:
        passed.append(libc.memory_file(content))
        return str(passed[-1])

    argv = [program, "--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts"]
    argv += [] if job.network else ["--unshare-net"]
    argv += ["--hostname", "localhost", "--die-with-parent", "--cap-drop", "ALL"]
    argv += _system(job, layout, python)
    for name, text in _made_up_files(job).items():
        argv += ["--file", data(text.encode()), name]
    if job.cookie:
        cookie = x11_socket.authority(bytes.fromhex(job.cookie))
        argv += ["--file", data(cookie), x11_socket.AUTHORITY_FILE]
    argv += _task(job, layout)
    argv += ["--remount-ro", "/dev", "--remount-ro", "/", "--seccomp", data(seccomp)]
    info = libc.memory_file(b"")
    passed.append(os.dup(info))
    argv += ["--info-fd", str(passed[-1]), "--", "cat"]

    # The placeholder echoes a byte once all is set up, and lives as long as we hold its input.
    (source, lifeline), (echo, sink) = os.pipe(), os.pipe()
    errors = libc.memory_file(b"")
    os.write(lifeline, b"!")
    monitor = spawn_plainly(
        argv, {"PATH": visible_paths.SYSTEM_PATH}, (source, sink, errors), passed
    )
    os.close(source)
    os.close(sink)
    if not os.read(echo, 1):
        complaint = os.pread(errors, 500, 0).decode(errors="replace").strip()
        raise OSError(errno.EAGAIN, complaint or "bubblewrap failed")
    init = json.loads(os.pread(info, 4096, 0))["child-pid"]
    kinds = libc.NEW_USERS | libc.NEW_MOUNTS | libc.NEW_PIDS | libc.NEW_IPC | libc.NEW_HOST_NAME
    libc.call("setns", os.pidfd_open(init), kinds | (0 if job.network else libc.NEW_NETWORK))
    _confirm_read_only(job)
    return [monitor, init]


def _system(job: runner_protocol.StartApp, layout: Layout, python: list[Path]) -> list[str]:
    shown = [(path, path) for path in visible_paths.readable(bool(job.devices), job.network)]
    shown += [(str(path), f"{PYTHON}/{path.name}") for path in python]
    argv = ["--proc", "/proc", "--dev", "/dev"]
    for source, place in shown:
        real = os.path.realpath(source)
        if place.count("/") == 1 and os.path.islink(source) and _is_within(real, "/usr"):
            argv += ["--symlink", real, place]
            continue
        argv += ["--ro-bind", source, place]
        if _is_within(str(layout.root), real):
            cover = str(place / layout.root.relative_to(real))
            argv += ["--tmpfs", cover, "--remount-ro", cover]
    return argv + _each("--dev-bind-try", ((device, device) for device in job.devices))


def _is_within(path: str, directory: str) -> bool:
    return f"{path}/".startswith(f"{directory.rstrip('/')}/")


def _made_up_files(job: runner_protocol.StartApp) -> dict[str, str]:
    files = {
        "/etc/passwd": visible_paths.passwd_entry(os.getuid(), os.getgid()),
        "/etc/group": f"{visible_paths.APP_USER}:x:{os.getgid()}:\n",
        "/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
    }
    return files if job.network else files | {"/etc/hosts": "127.0.0.1 localhost\n::1 localhost\n"}


def _task(job: runner_protocol.StartApp, layout: Layout) -> list[str]:
    project, seen = layout.project(job.project), _INSIDE.project(job.project)
    writable = [(layout.scratch(job.slot), Path(at)) for at in ("/tmp", "/var/tmp", "/dev/shm")]
    return [
        *_each("--bind", [*writable, (layout.slot(job.slot), _INSIDE.slot(job.slot))]),
        *_each("--bind" if job.project_writable else "--ro-bind", [(project, seen)]),
        *_each("--ro-bind", ((project / name, seen / name) for name, _ in job.read_only)),
    ]


def _each(option: str, pairs: Iterable[tuple[Path | str, Path | str]]) -> list[str]:
    return [word for source, place in pairs for word in (option, str(source), str(place))]


def _confirm_read_only(job: runner_protocol.StartApp) -> None:
    """Another task of the project could have swapped a name while bubblewrap was at work."""
    for name, inode in job.read_only:
        descriptor = os.open(_INSIDE.project(job.project) / name, os.O_PATH | os.O_NOFOLLOW)
        found, mount = os.fstat(descriptor), os.fstatvfs(descriptor)
        os.close(descriptor)
        same = stat.S_ISREG(found.st_mode) and found.st_ino == inode
        if not same or not mount.f_flag & os.ST_RDONLY:
            raise OSError(errno.EAGAIN, f"{name} changed while the task was starting")
