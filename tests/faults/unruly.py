#!/usr/bin/env python3
"""A science app that misbehaves within bounds: `unruly.py MISDEED SIZE SECONDS`.

SIZE is a count or megabytes. After SECONDS it ends, and so do its children.
"""

import ctypes
import mmap
import os
import re
import signal
import sys
import time

misdeed, size, lifetime = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
assert size <= 400 and lifetime <= 900
signal.alarm(lifetime)
LEAVE = re.compile(b"<(abort|quit)/>")
MEGABYTE = b"x" * 1_000_000


def finish():
    with open("boinc_finish_called", "w") as file:
        file.write("0\n")
    sys.exit()


def fill(descriptor):
    for _ in range(size):
        os.write(descriptor, MEGABYTE)
    os.fsync(descriptor)
    hang()


def new_file(path):
    return os.open(path, os.O_WRONLY | os.O_CREAT)


def hang():
    """It answers only an order to leave, and that to spare the test the wait."""
    memory = shared_memory()
    while not LEAVE.search(memory[:1024]):
        if memory[0] and not LEAVE.search(memory[:1024]):
            memory[0] = 0
        time.sleep(0.1)
    sys.exit()


def hang_deaf():
    time.sleep(lifetime)


def fork():
    for _ in range(size):
        os.posix_spawn("/bin/sleep", ["sleep", str(lifetime)], {}, setsid=True)
    finish()


def fill_slot():
    fill(new_file("ballast"))


def fill_tmp():
    fill(new_file(os.environ["TMPDIR"] + "/ballast"))


def fill_deleted():
    descriptor = new_file("ballast")
    os.unlink("ballast")
    fill(descriptor)


def grow():
    _held = MEGABYTE * size
    hang()


def grow_unmapped():
    fill(os.memfd_create("ballast"))


def grow_detached():
    libc = ctypes.CDLL(None)
    libc.shmat.restype = ctypes.c_void_p
    for _ in range(size):
        segment = libc.shmget(0, ctypes.c_size_t(len(MEGABYTE)), 0o600)
        address = ctypes.c_void_p(libc.shmat(segment, None, 0))
        ctypes.memset(address, 1, len(MEGABYTE))
        libc.shmdt(address)
    hang()


def shared_memory():
    return mmap.mmap(os.open("boinc_mmap_file", os.O_RDWR), 0)


def truncate():
    """Waits for the supervisor to meet the empty file, then dies of its own mapping."""
    memory = shared_memory()
    os.truncate("boinc_mmap_file", 0)
    while not os.path.getsize("boinc_mmap_file"):
        time.sleep(0.1)
    while True:
        os.truncate("boinc_mmap_file", 0)
        memory[-1] = 1


def scribble():
    memory, status = shared_memory(), 5 * 1024
    claim = b"\1<current_cpu_time>1e99</current_cpu_time><fraction_done>-7</fraction_done>\0"
    for mess in (b"\xff<", b"\1<a>&#0;", claim.ljust(1024, b"\0")):
        memory[:] = (mess * len(memory))[: len(memory)]
        memory[status] = 1
        while memory[status]:
            time.sleep(0.1)
    finish()


def litter():
    for name in ("stderr.txt", "init_data.xml", "trickle_up.xml", "boinc_temporary_exit", "out"):
        if os.path.exists(name):
            os.unlink(name)
        os.mkfifo(name)
    os.symlink("loop", "loop")
    os.symlink("../..", "data")
    os.mkdir(b"odd\n\xff")
    top = os.open(".", os.O_RDONLY)
    for _ in range(size):
        os.mkdir("d" * 200)
        os.chdir("d" * 200)
        os.chmod("..", 0o300)
    os.chmod(".", 0)
    os.fchdir(top)
    finish()


def link_output():
    os.symlink("../../gui_rpc_auth.cfg", "out")
    finish()


globals()[misdeed]()
