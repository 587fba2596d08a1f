"""The icon in the desktop's tray."""

from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from .. import APP_NAME
from .icons import icon
from .link import CoreLink
from .summary import Mood
from .window import Window

_ICONS = {
    Mood.RUNNING: "app",
    Mood.PAUSED: "state-paused",
    Mood.WAITING: "state-waiting",
    Mood.ATTENTION: "state-attention",
}


class Tray(QSystemTrayIcon):
    def __init__(self, link: CoreLink, window: Window) -> None:
        super().__init__(window)
        self._link, self._window = link, window
        self._mood: Mood | None = None
        menu = QMenu(window)
        self._headline = menu.addAction("")
        self._headline.setEnabled(False)
        menu.addAction(self.tr("Open {app}").format(app=APP_NAME), window.present)
        menu.addSeparator()
        menu.addActions([window.pausing.resume, *window.pausing.choices])
        menu.addSeparator()
        menu.addActions([window.leave, window.stop])
        self.setContextMenu(menu)
        self.activated.connect(self._activated)
        link.updated.connect(self._refresh)
        link.state_changed.connect(self._refresh)
        self._refresh()

    def _activated(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._window.present()

    def _refresh(self) -> None:
        # Some trays read markup. A headline is safe there because it has no text from a server.
        summary = self._link.summary
        if summary.headline != self.toolTip():
            self.setToolTip(summary.headline)
            self._headline.setText(summary.headline)
        if summary.mood != self._mood:
            self._mood = summary.mood
            self.setIcon(icon(_ICONS[summary.mood]))
