"""A real X server that no other test can meet."""

import contextlib
import os
import shutil
import subprocess

import pytest


@contextlib.contextmanager
def x_display(folder, size="1280x720"):
    """Yields the environment of its clients, its number and its cookie."""
    if not all(map(shutil.which, ("Xvfb", "xdotool"))):
        pytest.skip("needs Xvfb and xdotool")
    number, cookie = 100 + os.getpid() % 50_000, os.urandom(16)
    fields = (b"", b"", b"MIT-MAGIC-COOKIE-1", cookie)
    authority = folder / "authority"
    authority.write_bytes(b"\xff\xff" + b"".join(len(f).to_bytes(2) + f for f in fields))
    command = ["Xvfb", f":{number}", "-displayfd", "1", "-auth", authority, "-noreset"]
    command += ["-nocursor", "-nolisten", "unix", "-screen", "0", f"{size}x24", "-fbdir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout.readline(), "Xvfb did not start"
            yield {"DISPLAY": f":{number}", "XAUTHORITY": str(authority)}, number, cookie
        finally:
            server.terminate()


def pixels(folder):
    """Rows of the screen of the display that was given `folder`, four bytes to a pixel."""
    dump = (folder / "Xvfb_screen0").read_bytes()
    height, stride = (int.from_bytes(dump[4 * field : 4 * field + 4]) for field in (5, 12))
    return [dump[at : at + stride] for at in range(len(dump) - height * stride, len(dump), stride)]
