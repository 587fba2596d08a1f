import asyncio
import contextlib
import subprocess
import sys

import psutil

from boinc_desktop.host import probe_process
from tests.support.waiting import wait_until

LEAVES_A_STRAY = """
import os, subprocess, sys
sleep = [sys.executable, "-c", "import time; time.sleep(600)"]
stray = subprocess.Popen(sleep, stdout=sys.stdout, start_new_session=True)
with open(sys.argv[1] + ".new", "w") as file:
    file.write(str(stray.pid))
os.replace(file.name, sys.argv[1])
"""


def test_a_probe_cancelled_as_it_starts_ends_though_a_stray_holds_its_pipe(tmp_path, monkeypatch):
    mark, begin = tmp_path / "stray", subprocess.Popen.__init__
    monkeypatch.setattr(probe_process, "_GRACE", 0.1)

    async def cancel_it():
        def begin_and_cancel(process, *arguments, **options):
            begin(process, *arguments, **options)
            wait_until(mark.exists, "the stray")
            probe.cancel()

        monkeypatch.setattr(subprocess.Popen, "__init__", begin_and_cancel)
        probe = asyncio.create_task(
            probe_process.run([sys.executable, "-c", LEAVES_A_STRAY, mark], 600)
        )
        await asyncio.wait([probe], timeout=60)
        ended = probe.cancelled()
        with contextlib.suppress(psutil.NoSuchProcess):
            psutil.Process(int(mark.read_text())).kill()
        return ended

    assert asyncio.run(cancel_it())
