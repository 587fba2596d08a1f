"""The users of the system service, and who is at the other end of its sockets."""

import grp
import os
import pwd
import socket
import struct
from pathlib import Path

from .. import service


def ids_of(user: str) -> tuple[int, int] | None:
    try:
        entry = pwd.getpwnam(user)
    except KeyError:
        return None
    return entry.pw_uid, entry.pw_gid


def is_user(uid: int, user: str) -> bool:
    return (ids := ids_of(user)) is not None and ids[0] == uid


def served_apps() -> tuple[int, int] | None:
    """The uid and gid of apps, if this process is the service's core."""
    system = service.SYSTEM
    return ids_of(system.app_user) if is_user(os.geteuid(), system.core_user) else None


def is_member(uid: int, group: str) -> bool:
    """Whether a user is in a group, by the group database, so that no new login is needed."""
    try:
        user = pwd.getpwuid(uid)
        return grp.getgrnam(group).gr_gid in os.getgrouplist(user.pw_name, user.pw_gid)
    except KeyError:
        return False


def own_name() -> str:
    try:
        return pwd.getpwuid(os.geteuid()).pw_name
    except KeyError:
        return str(os.geteuid())


def peer_of(connection: socket.socket) -> int:
    """The uid of the process at the other end, according to the kernel."""
    layout = struct.Struct("iII")
    found = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, layout.size)
    return int(layout.unpack(found)[1])


def listen(path: Path, mode: int) -> socket.socket:
    path.unlink(missing_ok=True)
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(str(path))
    path.chmod(mode)
    listener.listen()
    return listener
