"""What every page is given: the computers, the saved settings, and requests to the window."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QDialog, QWidget

from .connection.fleet import Fleet
from .connection.link import CoreLink

T = TypeVar("T")


class Settings(QObject):
    """The manager's own settings. Without a `store` they last only as long as it runs."""

    changed = Signal(str)

    def __init__(self, store: QSettings | None = None) -> None:
        super().__init__()
        self._store = store
        self._values: dict[str, Any] = {}

    @property
    def persistent(self) -> bool:
        return self._store is not None

    def get(self, key: str, default: T) -> T:
        """The saved value, or `default` if there is none of the same type."""
        if key not in self._values and self._store and self._store.contains(key):
            scalar = isinstance(default, bool | int | float | str)
            saved = self._store.value(key, default, type(default)) if scalar else None
            self._values[key] = saved if scalar else self._store.value(key)
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._values[key] = value
        if self._store:
            self._store.setValue(key, value)
        self.changed.emit(key)


class Context(QObject):
    """Lets a page ask things of the window by signals, so that no page imports it."""

    page_requested = Signal(str, str)
    add_project_requested = Signal(str)
    window_requested = Signal(CoreLink)
    fill_requested = Signal(QDialog)
    toast_requested = Signal(str)
    badge_changed = Signal(str, int)

    def __init__(self, fleet: Fleet, settings: Settings | None = None) -> None:
        super().__init__()
        self.fleet = fleet
        self.settings = settings or Settings()
        self.page_parent: QWidget | None = None  # set by the window
        self.badges: dict[str, int] = {}  # by page
        # Set by the Settings page. If it has unsaved changes, this asks about them, returns True,
        # and calls its argument once they are saved or discarded.
        self.ask_about_unsaved: Callable[[Callable[[], object]], bool] = lambda then: False

    def go(self, page: str, target: str = "") -> None:
        """Show a page, and have it reveal `target`: a preference, a project's URL or a task."""
        self.page_requested.emit(page, target)

    def add_project(self, address: str = "") -> None:
        """Open the attach wizard, at `address` if one is given."""
        self.add_project_requested.emit(address)

    def open_window(self, link: CoreLink) -> None:
        """Open a second window, on one computer."""
        self.window_requested.emit(link)

    def fill_window(self, dialog: QDialog) -> None:
        """Show `dialog` in place of the side bar and the pages, until it ends."""
        self.fill_requested.emit(dialog)

    def toast(self, text: str) -> None:
        """Confirm something small, such as "Copied", for a moment."""
        self.toast_requested.emit(text)

    def badge(self, page: str, count: int) -> None:
        """Show a count on a page's tab, and on its section in the side bar."""
        self.badges[page] = count
        self.badge_changed.emit(page, count)
