import contextlib
from types import SimpleNamespace

import pytest

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from tests.support.stand_in import PASSWORD, StandIn


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", "-platform", "offscreen"]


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
    monkeypatch.setattr("boinc_desktop.manager.connection.link._SILENCE", 300)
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
    """Runs the event loop until `condition` gives something true, and returns that."""

    def wait(condition):
        found = []
        qtbot.waitUntil(lambda: found.append(condition()) or bool(found[-1]), timeout=150_000)
        return found[-1]

    return wait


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
