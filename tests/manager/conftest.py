"""Fixtures that open the manager's window without a display, and wait on Qt's event loop."""

import contextlib
import gc
from types import SimpleNamespace

import pytest

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from tests.support.stand_in import PASSWORD, StandIn

# The usual default fonts of Linux desktops. Noto Sans has taller lines, DejaVu Sans wider letters.
FONTS = ("DejaVu Sans", "Noto Sans")
_TRUE = object()


@pytest.fixture(scope="session")
def qapp(qapp):
    """pytest-qt's application, in a known font rather than this computer's default."""
    font = qapp.font()
    font.setFamily(FONTS[0])
    qapp.setFont(font)
    return qapp


@pytest.fixture(autouse=True)
def collector_off():
    """As in the program. A widget collected on a link's thread can deadlock the GUI thread."""
    gc.disable()
    yield
    gc.collect(1)
    gc.enable()


@pytest.fixture(params=FONTS)
def each_font(request, qapp):
    """Runs a layout test in each of `FONTS`. The test may change the application's font size."""
    from PySide6.QtGui import QFontDatabase

    if not QFontDatabase.hasFamily(request.param):
        pytest.skip(f"needs the font {request.param}")
    before, font = qapp.font(), qapp.font()
    font.setFamily(request.param)
    qapp.setFont(font)
    yield
    qapp.setFont(before)


@pytest.fixture
def open_window(qapp, qtbot, monkeypatch):
    """Opens the manager on a client of the conformance kit."""
    from boinc_desktop.manager.connection.fleet import Fleet
    from boinc_desktop.manager.connection.link import CoreLink
    from boinc_desktop.manager.context import Context
    from boinc_desktop.manager.shell.window import Window
    from boinc_desktop.manager.text import translation
    from boinc_desktop.manager.widgets import theme

    # On a busy machine a core may be slow enough to be taken for hung.
    monkeypatch.setattr("boinc_desktop.manager.connection.link._HUNG_AFTER", 300)
    fleets = []

    def open_on(client):
        translation.install(qapp)
        theme.follow_system(qapp)
        link = CoreLink(lambda: Client(Endpoint(port=client.port, password=client.password)))
        window = Window(Context(Fleet(link)))
        fleets.append(window.context.fleet)
        qtbot.addWidget(window)
        window.show()
        link.open()
        return window, link

    yield open_on
    for fleet in fleets:
        fleet.close()


@pytest.fixture
def until(qtbot):
    """Runs the event loop until `probe` gives something true, or `equals`, and returns that.

    A wait that fails names the probe's last value and the text that the windows then showed.
    """

    def wait(probe, equals=_TRUE, timeout=150):
        __tracebackhide__ = True
        last = None

        def met():
            nonlocal last
            last = probe()
            return bool(last if equals is _TRUE else last == equals)

        with contextlib.suppress(qtbot.TimeoutError):
            qtbot.waitUntil(met, timeout=round(timeout * 1000))
            return last
        wanted = "something true" if equals is _TRUE else repr(equals)
        raise AssertionError(
            f"waited {timeout:g} s for {wanted}, and last saw {last!r}\n"
            f"On the screen: {_visible_text()}"
        )

    return wait


def _visible_text():
    from PySide6.QtWidgets import QApplication, QLabel

    windows = QApplication.topLevelWidgets()
    labels = (label for window in windows for label in window.findChildren(QLabel))
    return [label.text() for label in labels if label.isVisible() and label.text()]


@pytest.fixture
def stand_in(open_window, until):
    """Opens the manager on a stand-in for a core with so many tasks."""
    with contextlib.ExitStack() as cores:

        def open_on(tasks):
            core = cores.enter_context(StandIn(tasks))
            window, link = open_window(SimpleNamespace(port=core.port, password=PASSWORD))
            until(lambda: link.connected)
            return core, window

        yield open_on
