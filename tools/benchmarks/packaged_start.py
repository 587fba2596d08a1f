"""Times the packaged manager from its launch until its window is painted, under Xvfb.

    python -m tools.benchmarks.packaged_start [BUNDLE]

The first start also starts a core. The files are in the system's cache, not read from a disk.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.display import x_display
from tests.support.folders import ROOT
from tests.support.waiting import wait_until

STARTS = 7
WIDTH, HEIGHT = 1280, 720


def is_painted(screen):
    """Xvfb's own background is black, and nothing of ours is."""
    with screen.open("rb") as dump:
        dump.seek(-4 * (WIDTH * HEIGHT // 2 + WIDTH // 2), os.SEEK_END)
        return any(dump.read(3))


def time_a_start(command, environment, screen):
    wait_until(lambda: not is_painted(screen), "an empty screen")
    began = time.monotonic()
    with subprocess.Popen(command, env=environment) as manager:
        try:
            wait_until(lambda: is_painted(screen), "the window", interval=0.005)
            took = time.monotonic() - began
            wait_until(screen.with_name("data").joinpath("gui_rpc_port").exists, "the core")
            return took
        finally:
            manager.terminate()


def main(bundle):
    program = bundle.resolve() / "boinc-desktop"
    with tempfile.TemporaryDirectory() as made:
        home = Path(made)
        home.chmod(0o711)
        (data := home / "data").mkdir()
        (data / "cc_config.xml").write_text(
            "<cc_config><options><no_info_fetch/><skip_cpu_benchmarks/></options></cc_config>"
        )
        with x_display(home, f"{WIDTH}x{HEIGHT}") as (display, _, _):
            environment = display | {"HOME": home, "PATH": os.defpath, "LANG": "C.UTF-8"}
            command, screen = [program, "--dir", data], home / "Xvfb_screen0"
            try:
                first, *later = (time_a_start(command, environment, screen) for _ in range(STARTS))
            finally:
                subprocess.run([*command, "quit"], env=environment, stdout=subprocess.DEVNULL)
    print(json.dumps({"first_s": round(first, 2), "later_s": round(statistics.median(later), 2)}))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist/boinc-desktop")
