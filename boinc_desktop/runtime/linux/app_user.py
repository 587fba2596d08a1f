"""The user that apps run as, and how a runner that root started becomes that user.

Where mounting is not permitted and the system user does not exist, apps have no user name. If a
directory above is then closed to them, only relative paths work.
"""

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
_MS_BIND, _MS_REC, _MS_SLAVE = 0x1000, 0x4000, 0x80000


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
    """Whether this id exists here. In a user namespace, most may not."""
    try:
        rows = [row.split() for row in Path("/proc/self", table).read_text().splitlines()]
    except FileNotFoundError:
        return True
    return any(0 <= number - int(first) < int(count) for first, _, count in rows)


def make_reachable(directories: list[Path], uid: int, gid: int) -> bool:
    """Make these reachable for the app user, in a mount namespace that only the runner has.

    A closed directory on the way, such as /root, is covered by an empty one that leads to
    nothing else. False if mounting is not permitted, as in most containers.
    """
    try:
        libc.call("unshare", libc.CLONE_NEWNS)
        libc.call("mount", None, b"/", None, _MS_REC | _MS_SLAVE, None)
    except OSError:
        return False
    _add_to_passwd(uid, gid, directories[0])
    blocked = {
        path: ancestor for path in directories if (ancestor := closed_ancestor(path, uid, gid))
    }
    held = {path: os.open(path, os.O_PATH) for path in blocked}
    for ancestor in set(blocked.values()):
        libc.call("mount", b"tmpfs", bytes(ancestor), b"tmpfs", 0, b"mode=755,size=64k")
    for path, descriptor in held.items():
        path.mkdir(parents=True, exist_ok=True)
        source = b"/proc/self/fd/%d" % descriptor
        libc.call("mount", source, bytes(path), None, _MS_BIND | _MS_REC, None)
        os.close(descriptor)
    return True


def closed_ancestor(path: Path, uid: int, gid: int) -> Path | None:
    """The first directory above `path` that the user may not pass through."""
    for above in reversed(path.parents):
        found = above.stat()
        own, shared = found.st_uid == uid, found.st_gid == gid
        if not found.st_mode & (stat.S_IXUSR if own else stat.S_IXGRP if shared else stat.S_IXOTH):
            return above
    return None


def _add_to_passwd(uid: int, gid: int, temporary_directory: Path) -> None:
    """Mount an /etc/passwd that names the app user, as programs fail for a nameless one."""
    if _unallocated(uid):
        copy = temporary_directory / ".passwd"
        with contextlib.suppress(OSError):
            known = Path("/etc/passwd").read_bytes().rstrip(b"\n")
            copy.write_bytes(known + b"\n" + visible_paths.passwd_entry(uid, gid).encode())
            libc.call("mount", bytes(copy), b"/etc/passwd", None, _MS_BIND, None)
        copy.unlink(missing_ok=True)


def become(uid: int, gid: int) -> None:
    """Switch to this user for good, with the groups that give access to GPUs."""
    groups = {group.gr_gid for group in grp.getgrall() if group.gr_name in _GPU_GROUPS}
    groups.update(os.getgrouplist(visible_paths.APP_USER, gid))
    os.setgroups([group for group in groups if _mapped(group, "gid_map")])
    os.setresgid(gid, gid, gid)
    os.setresuid(uid, uid, uid)
