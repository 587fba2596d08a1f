"""SIGINT and SIGTERM while the manager or the screensaver is starting."""

import os
import subprocess
import sys

import pytest

from tests.support.folders import ROOT

# The real program, which signals itself when it asks for a module, and again as it ends.
INTERRUPTED = """
import atexit, signal, sys
from boinc_desktop.cli.main import main

name, module, *arguments = sys.argv[1:]

class Tripwire:
    def find_spec(self, wanted, *_):
        if wanted == module:
            print("signalled", flush=True)
            signal.raise_signal(getattr(signal, name))

sys.meta_path.insert(0, Tripwire())
atexit.register(signal.raise_signal, signal.SIGINT)
main(arguments)
"""


@pytest.mark.parametrize(
    ("name", "module", "argument"),
    [
        ("SIGTERM", "PySide6", "--no-core"),
        ("SIGINT", "boinc_desktop.manager.pages.home.page", "--no-core"),
        ("SIGINT", "PySide6", "screensaver"),
    ],
)
def test_a_signal_before_the_window_is_up_ends_the_program_in_order(
    tmp_path, name, module, argument
):
    ended = subprocess.run(
        [sys.executable, "-c", INTERRUPTED, name, module, "--dir", tmp_path, argument],
        env={
            **os.environ,
            **dict.fromkeys(["HOME", "XDG_CONFIG_HOME"], str(tmp_path)),
            "PYTHONPATH": str(ROOT),
            "QT_QPA_PLATFORM": "offscreen",
        },
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (ended.returncode, ended.stdout) == (0, "signalled\n"), ended.stderr
    assert "Traceback" not in ended.stderr
