import os
import re
import subprocess
import sys

import pytest


@pytest.mark.timeout(1200)
def test_the_headless_demo_validates_jobs_and_leaves_nothing(tmp_path):
    (temporary := tmp_path / "Zoë 山田").mkdir()
    done = subprocess.run(
        [sys.executable, "-m", "boinc_desktop.cli", "demo", "--headless"],
        env=os.environ | {"TMPDIR": str(temporary)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert re.search(r"energy -\d+ \(best -\d+\)", done.stdout)
    assert float(re.search(r"You: ([\d.]+)", done.stdout)[1]) > 0
    unconfined = re.search(r"Sandbox +(none|token)", done.stdout)[1] == "none"
    assert ("runs without a sandbox" in " ".join(done.stdout.split())) == unconfined
    assert not list(temporary.iterdir())
