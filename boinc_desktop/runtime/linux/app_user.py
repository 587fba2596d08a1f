"""Turning a runner that root started into the app user."""

import contextlib
import grp
import itertools
import os
import pwd
import stat
from pathlib import Path

from ...host.linux.service import served_apps
from . import libc, visible_paths

_SPARE_ID = 60916  # above ordinary users, below systemd's dynamic ones
_GPU_GROUPS = ("video", "render")
_BIND, _RECURSIVE, _SLAVE = 0x1000, 0x4000, 0x80000


def app_user() -> tuple[int, int] | None:
    """The uid and gid for apps; None if they run as the user of this process."""
    if os.geteuid() != 0:
        return served_apps()
    try:
        entry = pwd.getpwnam(visible_paths.APP_USER)
        uid, gid = entry.pw_uid, entry.pw_gid
    except KeyError:
        uid = gid = next(filter(_unallocated, itertools.count(_SPARE_ID)))
    return (uid, gid) if uid and _mapped(uid, "uid_map") and _mapped(gid, "gid_map") else None


def _unallocated(number: int) -> bool:
    for look_up in (pwd.getpwuid, grp.getgrgid):
        with contextlib.suppress(KeyError):
            look_up(number)
            return False
    return True


def _mapped(number: int, table: str) -> bool:
    """In a user namespace, most ids may not exist."""
    try:
        rows = [row.split() for row in Path("/proc/self", table).read_text().splitlines()]
    except FileNotFoundError:
        return True
    return any(0 <= number - int(first) < int(count) for first, _, count in rows)


def open_ways(directories: list[Path], uid: int, gid: int) -> bool:
    """Make these reachable for the app user, in a mount namespace that only the runner has.

    A closed directory on the way, such as /root, is covered by an empty one that leads to
    nothing else. False if mounting is not permitted, as in most containers.
    """
    try:
        libc.call("unshare", libc.NEW_MOUNTS)
        libc.call("mount", None, b"/", None, _RECURSIVE | _SLAVE, None)
    except OSError:
        return False
    _introduce(uid, gid, directories[0])
    blocked = {path: gate for path in directories if (gate := closed_gate(path, uid, gid))}
    held = {path: os.open(path, os.O_PATH) for path in blocked}
    for gate in set(blocked.values()):
        libc.call("mount", b"tmpfs", bytes(gate), b"tmpfs", 0, b"mode=755,size=64k")
    for path, descriptor in held.items():
        path.mkdir(parents=True, exist_ok=True)
        source = b"/proc/self/fd/%d" % descriptor
        libc.call("mount", source, bytes(path), None, _BIND | _RECURSIVE, None)
        os.close(descriptor)
    return True


def closed_gate(path: Path, uid: int, gid: int) -> Path | None:
    """The first directory above `path` that the user may not pass through."""
    for above in reversed(path.parents):
        found = above.stat()
        own, shared = found.st_uid == uid, found.st_gid == gid
        if not found.st_mode & (stat.S_IXUSR if own else stat.S_IXGRP if shared else stat.S_IXOTH):
            return above
    return None


def _introduce(uid: int, gid: int, workshop: Path) -> None:
    """Programs fail for a user without a name, so show them an /etc/passwd that has one."""
    if _unallocated(uid):
        copy = workshop / ".passwd"
        with contextlib.suppress(OSError):
            known = Path("/etc/passwd").read_bytes().rstrip(b"\n")
            copy.write_bytes(known + b"\n" + visible_paths.passwd_entry(uid, gid).encode())
            libc.call("mount", bytes(copy), b"/etc/passwd", None, _BIND, None)
        copy.unlink(missing_ok=True)


def become(uid: int, gid: int) -> None:
    groups = {group.gr_gid for group in grp.getgrall() if group.gr_name in _GPU_GROUPS}
    groups.update(os.getgrouplist(visible_paths.APP_USER, gid))
    os.setgroups([group for group in groups if _mapped(group, "gid_map")])
    os.setresgid(gid, gid, gid)
    os.setresuid(uid, uid, uid)
