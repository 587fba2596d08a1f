"""The tray icon, its menu and its notifications (`clientgui/BOINCTaskBar.cpp` in BOINC).

Like Home, the icon and menu show and control the computers that are shown. Unless there is only
this one, each entry names those that it acts on. The menu never has more than ten entries.
"""

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from ... import APP_NAME
from ...control import presets
from ...control.prefs_layers import read_layers
from ...control.presets import OWN, Choice, Effort, Preset
from ...control.status import StatusKind
from ..actions.effort import effort_changes
from ..actions.run_modes import activities
from ..connection.link import CoreLink
from ..text.effort import effort_name
from ..text.status import Summary, combined
from ..text.subjects import computer_names, link_headline, needs_naming
from ..text.translation import named
from ..widgets.inputs import literal
from ..widgets.theme import icon
from .notifier import Notifier
from .window import Window

_MOST_LISTED = 12  # computers; the window has the rest

_ICONS = {
    StatusKind.RUNNING: "app",
    StatusKind.PAUSED: "state-paused",
    StatusKind.WAITING: "state-waiting",
    StatusKind.ATTENTION: "state-attention",
}


class Tray(QSystemTrayIcon):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._context, self._window = window.context, window
        self._fleet = fleet = window.context.fleet
        self._kind: StatusKind | None = None
        self._activities = computing, *_ = activities(self._live, self)
        self._changes = effort_changes(self._context)
        menu = QMenu(window)
        self._headline = menu.addAction("")
        self._headline.setEnabled(False)
        menu.addAction(self.tr("Open {app}").format(app=APP_NAME), window.present)
        self.computers = self._submenu(menu)
        self._choices: dict[CoreLink | None, QAction] = {}
        self._listed: object = None
        menu.addSeparator()
        self._remedy = computing.resume  # what the entry `remedy` stands for at present
        self.remedy = menu.addAction("", lambda: self._remedy.trigger())
        self.pause = menu.addAction("", computing.choices[0].trigger)
        self.pauses = self._submenu(menu)
        self.pauses.addActions([*computing.choices[1:], *computing.graceful])
        self.pauses.addSeparator()
        for activity in self._activities:
            activity.add_menu(self.pauses)
        self.effort = self._submenu(menu)
        choices: tuple[Choice, ...] = (*Preset, OWN)
        self.presets = {choice: self._preset_action(choice) for choice in choices}
        self.presets[OWN].setVisible(False)
        self.effort.addSeparator()
        self.undo = self.effort.addAction("", self._changes.undo)
        menu.addSeparator()
        more = self._submenu(menu, self.tr("More"))
        more.addActions([window.screensaver, window.help.menuAction(), window.about])
        menu.addAction(window.leave)
        self.stop = menu.addAction("", window.stop.trigger)
        menu.aboutToShow.connect(self._read_efforts)
        menu.aboutToShow.connect(computing.name_tasks)
        self._changes.changed.connect(self._read_efforts)
        self._changes.changed.connect(self._refresh)
        self.setContextMenu(menu)
        self.activated.connect(self._activated)
        self.notifier = Notifier(self._context, window.isActiveWindow, self)
        self.notifier.notified.connect(self._show_message)
        self.messageClicked.connect(self._on_message_clicked)
        soon = QTimer(self, singleShot=True)  # many computers are updated at once
        soon.timeout.connect(self._refresh)
        fleet.updated.connect(lambda: soon.start())
        fleet.changed.connect(self._refresh)
        self._context.settings.changed.connect(lambda: soon.start())
        self._refresh()

    def _live(self) -> list[CoreLink]:
        return self._fleet.live

    def _submenu(self, parent: QMenu, title: str = "") -> QMenu:
        menu = QMenu(title, parent)
        parent.addMenu(menu)
        return menu

    def _preset_action(self, choice: Choice) -> QAction:
        action = self.effort.addAction(effort_name(choice), lambda: self._changes.choose(choice))
        action.setCheckable(True)
        return action

    def _read_efforts(self) -> None:
        found: list[Effort] = []

        def tick(effort: Effort) -> None:
            found.append(effort)
            for choice, action in self.presets.items():
                action.setChecked(all(each.choice == choice for each in found))
            self.presets[OWN].setVisible(any(each.own for each in found))

        for link in self._live():
            link.read(
                lambda core: presets.effort_of(read_layers(core)),
                tick,
                lambda _: tick(Effort(None, 0, None)),
            )

    def _activated(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._window.present()

    def _show_message(self, text: str) -> None:
        self.showMessage(APP_NAME, text, icon("app"))

    def _on_message_clicked(self) -> None:
        self._window.present()
        self._context.go(self.notifier.page)

    def _summary(self) -> Summary:
        """The status of the computers shown. If any needs attention, the icon says so."""
        shown = self._fleet.shown
        summary = combined([link.summary for link in self._live() or shown[:1]])
        needs_attention = any(link.summary.kind is StatusKind.ATTENTION for link in shown)
        return replace(summary, kind=StatusKind.ATTENTION) if needs_attention else summary

    def _list_computers(self) -> None:
        fleet = self._fleet
        links = fleet.links
        if len(links) > _MOST_LISTED:
            wanted = [fleet.first, *filter(None, [fleet.chosen]), *fleet.troubled]
            links = list(dict.fromkeys(wanted))[:_MOST_LISTED]
        states = [(link, link.name, link_headline(link)) for link in links]
        if (states, fleet.shown) == self._listed:
            return
        self._listed = states, fleet.shown
        everyone = self.tr("All computers")
        titles: dict[CoreLink | None, str] = {None: everyone}
        titles |= {link: named(name, state) for link, name, state in states}
        if titles.keys() != self._choices.keys():
            self.computers.clear()
            self._choices = {link: self._choice(link) for link in titles}
            if len(links) < len(fleet.links):
                self.computers.addAction(self.tr("Other computers…"), self._show_computers)
        for link, action in self._choices.items():
            action.setText(literal(titles[link]))
            action.setChecked(link in fleet.shown if link else fleet.shown == fleet.links)
        whom = everyone if fleet.shown == fleet.links else computer_names(fleet.shown)
        self.computers.setTitle(literal(self.tr("For: {computers}").format(computers=whom)))
        self.computers.menuAction().setVisible(len(fleet.links) > 1)

    def _show_computers(self) -> None:
        self._window.present()
        self._context.go("computers")

    def _choice(self, link: CoreLink | None) -> QAction:
        def choose() -> None:
            self._listed = None  # Qt has moved the tick already, so redraw even if nothing changes
            self._fleet.choose(link)
            self._refresh()

        action = self.computers.addAction("", choose)
        action.setCheckable(True)
        return action

    def _name_entries(self, headline: str) -> None:
        fleet, live, computing = self._fleet, self._live(), self._activities[0]

        def about(links: list[CoreLink], text: str) -> str:
            naming = links and needs_naming(fleet)
            return literal(named(computer_names(links), text) if naming else text)

        def title(entry: QAction, text: str, links: list[CoreLink]) -> None:
            entry.setText(about(links, text))
            entry.setEnabled(any(link.connected for link in links))

        self._headline.setText(about([] if len(live) > 1 else live or fleet.shown[:1], headline))
        remedies = [(action, links) for action, links in computing.remedies().items() if links]
        self.remedy.setVisible(bool(remedies))
        if remedies:
            self._remedy, links = remedies[0]
            title(self.remedy, self._remedy.text(), links)
        self.pause.setVisible(not computing.paused)
        title(self.pause, computing.choices[0].text(), live)
        title(self.pauses.menuAction(), self.tr("More ways to pause"), live)
        title(self.effort.menuAction(), self.tr("Effort"), live)
        self.undo.setVisible(bool(self._changes.links))
        title(self.undo, self.tr("Undo the last choice"), self._changes.links)
        title(self.stop, self._window.stop.text(), [fleet.first])

    def _refresh(self) -> None:
        # Some trays read markup. A headline is safe there because it has no text from a server.
        summary = self._summary()
        if summary.headline != self.toolTip():
            self.setToolTip(summary.headline)
        if summary.kind != self._kind:
            self._kind = summary.kind
            self.setIcon(icon(_ICONS[summary.kind]))
        self._list_computers()
        for activity in self._activities:
            activity.refresh()
        self._name_entries(summary.headline)
        self.setVisible(self._context.settings.get("tray", True))
