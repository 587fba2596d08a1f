"""The icon in the desktop's tray. It speaks for the computer that the manager was opened on."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from .. import APP_NAME
from . import presets
from .icons import icon
from .link import CoreLink
from .notifier import Notifier
from .pausing import activities
from .presets import Preset
from .summary import Mood
from .window import Window

_ICONS = {
    Mood.RUNNING: "app",
    Mood.PAUSED: "state-paused",
    Mood.WAITING: "state-waiting",
    Mood.ATTENTION: "state-attention",
}


class Tray(QSystemTrayIcon):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._context, self._window = window.context, window
        self._link = link = window.context.fleet.first
        self._mood: Mood | None = None
        self._activities = computing, *_ = activities(self._live, self)
        menu = QMenu(window)
        self._headline = menu.addAction("")
        self._headline.setEnabled(False)
        menu.addAction(self.tr("Open {app}").format(app=APP_NAME), window.present)
        menu.addSeparator()
        menu.addActions([computing.resume, *computing.choices, *computing.gentle])
        menu.addSeparator()
        self._effort = QMenu(self.tr("Effort"), menu)
        menu.addMenu(self._effort)
        self.presets = {preset: self._preset_action(preset) for preset in Preset}
        for activity in self._activities:
            activity.add_menu(menu)
        menu.addSeparator()
        menu.addActions([window.screensaver, window.about, window.leave, window.stop])
        menu.aboutToShow.connect(self._read_preset)
        self.setContextMenu(menu)
        self.activated.connect(self._activated)
        self.notifier = Notifier(self._context, window.isActiveWindow, self)
        self.notifier.spoke.connect(self._announce)
        self.messageClicked.connect(self._follow_up)
        link.updated.connect(self._refresh)
        link.state_changed.connect(self._refresh)
        self._context.settings.changed.connect(self._refresh)
        self._refresh()

    def _live(self) -> list[CoreLink]:
        return [self._link] if self._link.connected else []

    def _preset_action(self, preset: Preset) -> QAction:
        action = self._effort.addAction(presets.name(preset))
        action.setCheckable(True)
        apply = partial(presets.apply, preset=preset)
        action.triggered.connect(lambda: self._link.send(apply, lambda _: self._read_preset()))
        return action

    def _read_preset(self) -> None:
        def tick(found: tuple[Preset | None, int]) -> None:
            for preset, action in self.presets.items():
                action.setChecked(preset is found[0])

        for link in self._live():
            link.read(presets.in_force, tick, lambda _: tick((None, 0)))

    def _activated(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._window.present()

    def _announce(self, text: str) -> None:
        self.showMessage(APP_NAME, text, icon("app"))

    def _follow_up(self) -> None:
        self._window.present()
        self._context.go(self.notifier.page)

    def _refresh(self) -> None:
        # Some trays read markup. A headline is safe there because it has no text from a server.
        summary = self._link.summary
        if summary.headline != self.toolTip():
            self.setToolTip(summary.headline)
            self._headline.setText(summary.headline)
        if summary.mood != self._mood:
            self._mood = summary.mood
            self.setIcon(icon(_ICONS[summary.mood]))
        self._effort.setEnabled(self._link.connected)
        for activity in self._activities:
            activity.refresh()
        self.setVisible(self._context.settings.get("tray", True))
