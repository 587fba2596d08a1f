import pytest

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", "-platform", "offscreen"]


@pytest.fixture
def open_window(qapp, qtbot):
    """Opens the manager on a client of the conformance kit."""
    from boinc_desktop.manager import theme
    from boinc_desktop.manager.context import Context
    from boinc_desktop.manager.fleet import Fleet
    from boinc_desktop.manager.link import CoreLink
    from boinc_desktop.manager.window import Window

    links = []

    def open_on(client):
        theme.follow_system(qapp)
        link = CoreLink(lambda: Client(Endpoint(port=client.port, password=client.password)))
        links.append(link)
        window = Window(Context(Fleet(link)))
        qtbot.addWidget(window)
        window.show()
        link.open()
        return window, link

    yield open_on
    for link in links:
        link.close()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)
