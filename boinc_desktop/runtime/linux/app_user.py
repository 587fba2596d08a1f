"""The user that apps run as, and how a runner that root started becomes that user.

Where mounting is not permitted and the system user does not exist, apps have no user name and no
subordinate ids. If a directory above is then closed to them, only relative paths work.
"""

import contextlib
import grp
import itertools
import os
import pwd
import stat
import zlib
from pathlib import Path

from ...host.linux.service import served_apps
from . import hosting, libc, visible_paths

_SPARE_ID = 60916  # above ordinary users, below systemd's dynamic ones
_SPARE_SUBORDINATE_ID = 0x70000000  # above the ranges that useradd and systemd hand out
_SUBORDINATE_IDS = 1 << 16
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


def provide_session(home: Path, uid: int, gid: int) -> hosting.Session:
    """Give the app user a home and a runtime directory, and return the session of hosted tasks.

    Podman needs the latter to have a short name, to stay the same, and to be empty after a boot.
    """
    runtime = Path(f"/run/{visible_paths.APP_USER}-{uid}")
    for directory in (home, runtime):
        with contextlib.suppress(OSError):  # only hosted tasks need them, and those will say so
            directory.mkdir(mode=0o700, exist_ok=True)
            os.lchown(directory, uid, gid)
    return hosting.app_user_session(home, runtime / f"{zlib.crc32(bytes(home)):x}")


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
    _describe_user(uid, gid, directories[0])
    blocked = {
        path: ancestor
        for path in directories
        if path.exists() and (ancestor := closed_ancestor(path, uid, gid))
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


def _describe_user(uid: int, gid: int, temporary_directory: Path) -> None:
    """Give the app user a name, which many programs need, and the ids that Podman needs."""
    if _unallocated(uid):
        entry = visible_paths.passwd_entry(uid, gid)
        _mount_with_line(Path("/etc/passwd"), entry, temporary_directory)
    for table in (Path("/etc/subuid"), Path("/etc/subgid")):
        with contextlib.suppress(OSError, ValueError):
            rows = [row.split(":") for row in table.read_text().split() if row.count(":") == 2]
            if not {visible_paths.APP_USER, str(uid)} & {owner for owner, _, _ in rows}:
                first = _first_free([range(int(at), int(at) + int(size)) for _, at, size in rows])
                entry = f"{visible_paths.APP_USER}:{first}:{_SUBORDINATE_IDS}\n"
                _mount_with_line(table, entry, temporary_directory)


def _first_free(taken: list[range]) -> int:
    """The start of a free range of subordinate ids. It stays the same as users are added."""
    first = _SPARE_SUBORDINATE_ID
    for ids in sorted(taken, key=lambda ids: ids.start):
        if ids.start < first + _SUBORDINATE_IDS and first < ids.stop:
            first = ids.stop
    return first


def _mount_with_line(file: Path, line: str, temporary_directory: Path) -> None:
    """Cover a file with a copy that has one more line."""
    copy = temporary_directory / f".{file.name}"
    with contextlib.suppress(OSError):
        copy.write_bytes(b"\n".join([*file.read_bytes().splitlines(), line.encode()]))
        libc.call("mount", bytes(copy), bytes(file), None, _MS_BIND, None)
    copy.unlink(missing_ok=True)


def become(uid: int, gid: int) -> None:
    """Switch to this user for good, with the groups that give access to GPUs."""
    groups = {group.gr_gid for group in grp.getgrall() if group.gr_name in _GPU_GROUPS}
    groups.update(os.getgrouplist(visible_paths.APP_USER, gid))
    os.setgroups([group for group in groups if _mapped(group, "gid_map")])
    os.setresgid(gid, gid, gid)
    os.setresuid(uid, uid, uid)
