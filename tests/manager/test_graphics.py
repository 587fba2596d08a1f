"""The screensaver and the graphics window, on real cores and a real X server."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from boinc_desktop.appkit.bundle import bundle_app
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.errors import WrongPassword
from boinc_desktop.control.extensions import graphics_of
from boinc_desktop.manager.graphics.idle import IdleStarter
from boinc_desktop.manager.graphics.screensaver import Screensaver, start_screensaver
from boinc_desktop.manager.graphics.settings import SaverOptions
from boinc_desktop.manager.graphics.viewer import show_graphics
from server_reference.sample import fold
from tests.conformance.kit.jobs import File
from tests.support.display import pixels, x_display
from tests.support.waiting import wait_until

SEQUENCE = "PPHPPHHPPHHPPPPPHHHHHHHHHHPPPPPPHHPPHHPPHPPHHHHH"
NORMAL_PRIORITY = {"no_priority_change": 1}  # or a busy machine starves the app
SCREENSAVER = [sys.executable, "-m", "boinc_desktop.cli", "--dir"]
HOST_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget()
window.setStyleSheet("background: white")
window.setGeometry(100, 100, 640, 360)
window.show()
app.processEvents()
print(hex(window.winId()), flush=True)
app.exec()
"""


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    """Input on the desktop of whoever runs the tests would end the screensaver."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")


def folding(lab):
    """A core that runs the sample app, on a job that would take days."""
    project = lab.project("<b>Folds</b>")
    app = project.add_app("fold")
    app.program.data = bundle_app(Path(fold.__file__).parent, "app:main")
    protein = json.dumps({"sequence": SEQUENCE}).encode()
    project.add_job(f"--seed 1 --moves {10**11}", {"protein.json": protein}, ["fold.json"], app)
    return lab.client(project, config=NORMAL_PRIORITY)


def samples(widget):
    image = widget.grab().toImage()
    across, down = range(0, image.width(), 3), range(0, image.height(), 3)
    return [image.pixelColor(x, y) for x in across for y in down]


def colours(widget):
    return {colour.name() for colour in samples(widget)}


def test_the_screensaver_shows_the_protein_folding_until_there_is_input(
    lab, open_window, until, qtbot, qapp
):
    client = folding(lab)
    window, link = open_window(client)
    context = window.context
    saver = start_screensaver(context)
    assert start_screensaver(context) is saver
    assert [scene.screen() for scene in saver.scenes] == qapp.screens()
    scene = saver.scenes[0]
    assert scene.isFullScreen()

    first = until(lambda: scene.summary.fold)
    until(lambda: scene.summary.fold.fold != first.fold)
    assert (first.sequence, scene.summary.title) == (SEQUENCE, "<b>Folds</b>")
    assert scene.summary.account == ""
    until(lambda: sum(c.green() > c.red() + 60 for c in samples(scene)) > 100)  # teal beads
    (task,) = link.replica.tasks.all.values()
    with pytest.raises(WrongPassword), Client(Endpoint(port=client.port)) as stranger:
        graphics_of(stranger, task)

    assert saver.blanking.interval() == 20 * 60_000
    saver.blanking.start(0)
    until(lambda: scene.blank)
    assert colours(scene) == {"#000000"}
    qtbot.keyPress(scene, Qt.Key.Key_Shift)
    qtbot.keyRelease(window, Qt.Key.Key_Shift)
    assert not saver.running

    options = SaverOptions(context)
    qtbot.addWidget(options)
    options.show_account.click()
    options.preview.click()
    saver = start_screensaver(context)
    scene = saver.scenes[0]
    assert "Credit" in until(lambda: scene.summary.account)
    link.send(lambda core: core.pause())
    until(lambda: scene.summary.title == "Computing is paused")
    qtbot.mouseClick(scene, Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
    assert not saver.running


def test_a_stock_clients_task_gets_the_built_in_view(stock_lab, open_window, until):
    project = stock_lab.project()
    project.add_job("hold")
    window, link = open_window(stock_lab.client(project, config=NORMAL_PRIORITY))
    task = until(lambda: next(iter(link.replica.tasks.all.values()), None))
    viewer = show_graphics(window.context, link, task, window)
    until(lambda: viewer.scene.summary.running and viewer.scene.summary.title == "Alpha")
    assert viewer.scene.summary.fold is None
    assert ("1", "Tasks running") in viewer.scene.summary.figures
    until(lambda: len(colours(viewer.scene)) > 50)
    assert not any(b.isVisible() for b in (viewer.program, viewer.web, viewer.console))
    assert show_graphics(window.context, link, task, window) is viewer
    viewer.close()


def test_a_key_ends_it_even_over_an_open_dialog(stand_in):
    window = stand_in(1)[1]
    dialog = QDialog(window, modal=True)
    dialog.show()
    saver = start_screensaver(window.context)
    QTest.keyClick(saver.scenes[-1].windowHandle(), Qt.Key.Key_A)
    assert not saver.running
    assert dialog.isVisible()
    dialog.close()


def test_idleness_starts_it_once_and_never_over_a_film(stand_in, qapp):
    window = stand_in(1)[1]
    context = window.context
    watcher = IdleStarter(context, window.screensaver.trigger)

    def starts(seconds, film=False):
        watcher.idle_monitor.read.emit(seconds, film)
        qapp.processEvents()
        running = [saver for saver in context.findChildren(Screensaver) if saver.running]
        for saver in running:
            saver.stop()
        return bool(running)

    assert not starts(9999)
    context.settings.set("saver_start_minutes", 5)
    assert [starts(299), starts(300, film=True), starts(310), starts(320)] == [0, 0, 1, 0]
    assert [starts(0), starts(300)] == [0, 1]


@pytest.mark.skipif(not shutil.which("Xephyr"), reason="needs Xephyr")
def test_an_apps_graphics_program_gets_a_display_of_its_own(
    lab, open_window, until, tmp_path, monkeypatch
):
    project = lab.project()
    script = b"#!/bin/sh\nxdotool getdisplaygeometry > new; mv new display; exec sleep 1000\n"
    app = project.add_app("drawn", files={"graphics_app": File(script, executable=True)})
    job = project.add_job("hold", app=app)
    client = lab.client(project, config=NORMAL_PRIORITY)
    window, link = open_window(client)
    if until(lambda: link.replica.status.bd_isolation) != "namespaces":
        pytest.skip("needs the full sandbox")
    with x_display(tmp_path) as (environment, _, _):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        task = until(lambda: next(iter(link.replica.tasks.all.values()), None))
        viewer = show_graphics(window.context, link, task, window)
        until(viewer.program.isVisible)
        assert not link.replica.tasks.all[viewer.key].active_task.graphics_exec_path
        seen = until(lambda: client.slot(job)) / "display"
        viewer.program.click()
        until(lambda: seen.exists() or viewer.note.text())
        assert viewer.note.text() == ""
        assert seen.read_text() == "800 600\n"
        assert "Stop" in viewer.program.text()
        client.release(job)
        until(lambda: not viewer.display.is_open)
        viewer.close()


@contextlib.contextmanager
def running(command, environment):
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_it_draws_inside_xscreensavers_window_or_else_ends_on_a_real_mouse(tmp_path):
    with x_display(tmp_path) as (display, _, _):
        environment = os.environ | display | {"QT_QPA_PLATFORM": "xcb"}
        environment["XDG_CONFIG_HOME"] = str(tmp_path)
        command = [*SCREENSAVER, str(tmp_path), "screensaver"]

        def shades(left, top, right, bottom):
            rows = pixels(tmp_path)[top:bottom:4]
            return {row[4 * x : 4 * x + 3] for row in rows for x in range(left, right, 4)}

        with running([sys.executable, "-c", HOST_WINDOW], environment) as host:
            named = environment | {"XSCREENSAVER_WINDOW": host.stdout.readline().strip()}
            wait_until(lambda: shades(100, 100, 740, 460) == {b"\xff" * 3}, "the host's window")
            with running([*command, "-root"], named) as saver:
                wait_until(lambda: len(shades(100, 100, 740, 460)) > 20, "the picture")
                wait_until(lambda: shades(736, 456, 740, 460) == {bytes(3)}, "its far corner")
                assert shades(740, 0, 1280, 720) == {bytes(3)}
                saver.terminate()
                assert saver.wait(60) == 0

        for window, complaint in (("0x7654321", "has no window"), ("many", "not the number")):
            done = subprocess.run(
                [*command, "-window-id", window], env=environment, capture_output=True, text=True
            )
            assert done.returncode
            assert complaint in done.stderr

        with running(command, environment) as saver:
            wait_until(lambda: len(shades(0, 0, 1280, 720)) > 20, "the picture")
            places = iter(range(10**6))

            def ended_by_moving():
                x = str(100 + next(places) % 2 * 300)
                subprocess.run(["xdotool", "mousemove", x, "50"], env=environment, check=True)
                return saver.poll() is not None

            wait_until(ended_by_moving, "the screensaver to end", interval=0.2)
            assert saver.returncode == 0
