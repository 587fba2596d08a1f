"""What every page is given: the computers, saved settings and ways to move about."""

from typing import Any, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from .connection.fleet import Fleet
from .connection.link import CoreLink

T = TypeVar("T")


class Settings(QObject):
    """The manager's own choices. Without a store they last only as long as it runs."""

    changed = Signal(str)

    def __init__(self, store: QSettings | None = None) -> None:
        super().__init__()
        self._store = store
        self._values: dict[str, Any] = {}

    @property
    def lasting(self) -> bool:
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
    page_wanted = Signal(str, str)
    project_wanted = Signal(str)
    window_wanted = Signal(CoreLink)
    toasted = Signal(str)
    badged = Signal(str, int)

    def __init__(self, fleet: Fleet, settings: Settings | None = None) -> None:
        super().__init__()
        self.fleet = fleet
        self.settings = settings or Settings()
        self.page_holder: QWidget | None = None  # where the window keeps its pages

    def go(self, page: str, target: str = "") -> None:
        """Turn to a page, and have it reveal a preference, a project's URL or a task's name."""
        self.page_wanted.emit(page, target)

    def add_project(self, address: str = "") -> None:
        self.project_wanted.emit(address)

    def open_window(self, link: CoreLink) -> None:
        """Open a second window, on one computer."""
        self.window_wanted.emit(link)

    def toast(self, text: str) -> None:
        """Confirm something small, such as "Copied", for a moment."""
        self.toasted.emit(text)

    def badge(self, page: str, count: int) -> None:
        """Show a count beside a page's name in the side bar."""
        self.badged.emit(page, count)
