import ctypes
import os
import subprocess
import sys

import pytest

_CLONE_NEWNS = 0x20000


@pytest.fixture
def mount(lab):
    """Runs mount(8) where only this test, which has a process of its own, sees the result."""
    if sys.platform != "linux":
        pytest.skip("it mounts a disk in Linux's way")
    if ctypes.CDLL(None, use_errno=True).unshare(_CLONE_NEWNS):
        pytest.skip(f"no mount namespace: {os.strerror(ctypes.get_errno())}")
    made = []

    def mount(*arguments):
        subprocess.run(["mount", *arguments], check=True)
        made.append(arguments[-1])

    subprocess.run(["mount", "--make-rprivate", "/"], check=True)
    yield mount
    for place in reversed(made):
        subprocess.run(["umount", "--lazy", "--quiet", place])
