"""Lets root import into the service's directory with no more right to write than the core has."""

import contextlib
import os
import stat
import struct
from collections.abc import Collection, Iterator
from pathlib import Path

from . import libc

_CAP_CHOWN, _CAP_DAC_READ_SEARCH = 1 << 0, 1 << 2


@contextlib.contextmanager
def acting_as(uid: int, gid: int) -> Iterator[None]:
    """Act as this user, but keep root's rights to read anything and to give files away.

    The directory is that user's, so a link in it could otherwise lead root's writes anywhere.
    """
    groups, group, mask = os.getgroups(), os.getegid(), os.umask(0o027)
    with open("/proc/self/status") as status:
        permitted = next(int(line.split()[1], 16) for line in status if line.startswith("CapPrm"))
    try:
        os.setgroups([])
        os.setegid(gid)
        os.seteuid(uid)
        kept = permitted & (_CAP_CHOWN | _CAP_DAC_READ_SEARCH)
        sets = struct.pack("6I", kept, permitted & 0xFFFFFFFF, 0, 0, permitted >> 32, 0)
        libc.call("capset", struct.pack("Ii", libc.CAPABILITY_VERSION_3, 0), sets)
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
        os.setgroups(groups)
        os.umask(mask)


def give_to_apps(top: Path, uid: int, gid: int, keep: Collection[str] = ()) -> None:
    """Give the app user what we have put below `top`. The names in `keep` it may only read."""
    for folder, folders, names, directory in os.fwalk(top, topdown=False):
        for name in (*folders, *names):
            entry = os.open(name, os.O_PATH | os.O_NOFOLLOW, dir_fd=directory)
            try:
                found, handle = os.fstat(entry), f"/proc/self/fd/{entry}"
                mode, is_folder = stat.S_IMODE(found.st_mode), stat.S_ISDIR(found.st_mode)
                if found.st_uid != os.geteuid() or stat.S_ISLNK(found.st_mode):
                    continue
                if folder == str(top) and name in keep:
                    os.chmod(handle, mode | 0o044)
                else:
                    os.chmod(handle, mode | (0o770 if is_folder else 0o660))
                    os.chown(handle, uid, gid)
            finally:
                os.close(entry)
