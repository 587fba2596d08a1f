"""The tray icon in a real tray, worked with the mouse and the keyboard."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from tests.support.folders import ROOT

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "trayer", "xdotool"))), reason="needs Xvfb, trayer, xdotool"
)


def test_the_icon_in_a_real_tray_pauses_and_resumes(lab, open_dir):
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project, config={"no_priority_change": 1})
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(open_dir),
        "PYTHONPATH": str(ROOT),
        "QT_QPA_PLATFORM": "xcb",
        "NO_AT_BRIDGE": "1",
    }

    def xdotool(*words):
        done = subprocess.run(["xdotool", *words], env=environment, capture_output=True, text=True)
        return done.stdout.split()

    def windows(name):
        return set(xdotool("search", "--onlyvisible", "--class", name))

    def choose_first_command(until):
        """The menu opens with Open, and then has Resume or the shortest pause."""

        def tried():
            xdotool("mousemove", "12", "12", "click", "3")
            with suppress(AssertionError):  # the icon or its menu was not ready
                client.wait(lambda: windows("boinc") - docked, "the menu", timeout=5)
                xdotool("key", "Down", "Down", "Return")
                client.wait(until, "the command", timeout=10)
            return until()

        client.wait(tried, "the tray's command to act", timeout=90)

    with ExitStack() as programs:

        def start(*command, **options):
            process = programs.enter_context(subprocess.Popen(command, env=environment, **options))
            programs.callback(process.terminate)
            return process

        server = start("Xvfb", "-displayfd", "1", "-noreset", stdout=subprocess.PIPE, text=True)
        environment["DISPLAY"] = f":{server.stdout.readline().strip()}"
        start("trayer", "--edge", "top", "--align", "left", "--widthtype", "request")
        client.wait(lambda: windows("trayer"), "the tray")
        start(sys.executable, "-m", "boinc_desktop.cli", "--dir", client.dir, "--tray", "--no-core")
        docked = client.wait(lambda: windows("boinc"), "the icon")
        client.wait_working(job)

        choose_first_command(lambda: client.status().number("task_mode_delay") > 3000)
        client.wait_paused(job)
        choose_first_command(lambda: client.status().number("task_mode_delay") == 0)
        client.wait_working(job)
