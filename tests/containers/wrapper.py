#!/usr/bin/python3
"""A science app that runs its job in a Podman container, and stands in for BOINC's Docker wrapper.

It has the habits of that wrapper which a client must live with. It suspends by `podman pause`, and
exits if that fails. It quits by pausing. When it finds its container neither paused nor new, it
starts the container again.
"""

import mmap
import re
import subprocess
import sys
import time
from pathlib import Path

CONTROL, STATUS = 0, 5 * 1024  # channels of the shared memory
TICK = 0.1
TICKS_PER_POLL = 20


def setting(name):
    return re.search(f"<{name}>(.*)</", Path("init_data.xml").read_text())[1]


def podman(*arguments):
    """What it printed, or None if it failed."""
    done = subprocess.run(["podman", *arguments], stdout=subprocess.PIPE, text=True)
    return None if done.returncode else done.stdout


def status():
    return podman("ps", "--all", "--filter", f"name=^{NAME}$", "--format", "{{.Status}}")


def finish(code):
    podman("container", "rm", NAME)
    podman("image", "rm", IMAGE)
    Path("boinc_finish_called").write_text(f"{code}\n")
    sys.exit(code)


def require(*arguments):
    if podman(*arguments) is None:
        finish(1)


def bring_up():
    found = status()
    if found is None:
        finish(1)
    if "paused" in found.lower():
        require("unpause", NAME)
        return
    if not found:
        require("build", "--quiet", "--tag", IMAGE, ".")
        require("create", "--name", NAME, "--volume", "./:/app", "--log-driver=k8s-file", IMAGE)
    elif found.startswith("Up"):
        podman("kill", NAME)
    require("start", NAME)


def obey(message):
    if "<abort/>" in message:
        podman("kill", NAME)
        finish(194)
    if "<resume/>" in message and podman("unpause", NAME) is None:
        sys.exit()
    if re.search("<(suspend|quit)/>", message) and (
        podman("pause", NAME) is None or "<quit/>" in message
    ):
        sys.exit()


def main(memory):
    bring_up()
    ticks, earlier = 0, float(setting("wu_cpu_time"))
    while True:
        if memory[CONTROL]:
            message = memory[CONTROL + 1 : CONTROL + 1024].partition(b"\0")[0].decode()
            memory[CONTROL] = 0
            obey(message)
        if ticks % TICKS_PER_POLL == 0:
            if ended := re.match(r"Exited \((\d+)\)", status() or "Exited (1)"):
                finish(int(ended[1]))
            seconds = earlier + 1 + ticks * TICK  # it claims a checkpoint all the time
            text = f"\1<checkpoint_cpu_time>{seconds}</checkpoint_cpu_time>\0".encode()
            memory[STATUS : STATUS + len(text)] = text
        ticks += 1
        time.sleep(TICK)


PREFIX = f"boinc__{Path(setting('project_dir')).name}__"
NAME, IMAGE = ((PREFIX + setting(name)).lower() for name in ("result_name", "wu_name"))
with open("boinc_mmap_file", "r+b") as segment:
    main(mmap.mmap(segment.fileno(), 0))
