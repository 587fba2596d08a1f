"""Another window, on one computer, to keep beside the first."""

from .. import APP_NAME
from . import unread
from .context import Context
from .fleet import Fleet
from .link import CoreLink
from .phrases import named
from .window import Window


def open_second_window(link: CoreLink) -> Window:
    """It has a link of its own, remembers nothing, and closes without ending the manager."""
    twin = CoreLink(link.find, name=link.name, data_dir=link.data_dir)
    own = Context(Fleet(twin))
    window = Window(own)
    window.setWindowTitle(named(APP_NAME, link.name))

    def dispose() -> None:
        own.fleet.close()
        window.hide()
        window.deleteLater()

    window.finished.connect(dispose)  # which also keeps the window alive until then
    unread.watch(own)
    twin.open(start=False)
    window.show()
    return window
