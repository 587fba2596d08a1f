"""`python fence.py COMMAND...` runs a command with loopback as its only network.

Whatever the command leaves running is ended, also when this process is told to stop.
"""

import ctypes
import fcntl
import os
import signal
import socket
import struct
import subprocess
import sys
from pathlib import Path

import processes

CLONE_NEWUSER = 0x10000000
CLONE_NEWNET = 0x40000000
PR_SET_PDEATHSIG = 1
SIOCSIFFLAGS = 0x8914
IFF_UP = 0x1
ORDINARY_ID = 1000

libc = ctypes.CDLL(None, use_errno=True)


def enter_private_network():
    if libc.unshare(CLONE_NEWNET) != 0:
        enter_through_user_namespace()
    with socket.socket() as control:
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))


def enter_through_user_namespace():
    """The namespace holds one uid. Nobody in it is root, since a root core would switch user."""
    uid, gid = os.geteuid(), os.getegid()
    if libc.unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"{uid or ORDINARY_ID} {uid} 1")
    Path("/proc/self/gid_map").write_text(f"{gid or ORDINARY_ID} {gid} 1")


def main(command):
    try:
        enter_private_network()
    except OSError as error:
        return f"this system refuses a private network namespace ({error.strerror})"
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    libc.prctl(PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)
    processes.adopt_orphans()
    try:
        return subprocess.call(command)
    finally:
        processes.kill_descendants()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
