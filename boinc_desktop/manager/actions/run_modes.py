"""Menu actions for the run modes of computing, GPU and network: pause, resume, run anyway.

Home, Computers and the tray share them. In BOINC they are the Activity menu and Snooze.
"""

from collections.abc import Callable
from datetime import datetime, time
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from ...control.client import Activity, Client
from ...control.status import mode_of, pausing_rule, runs_anyway_for
from ...control.week import seconds_until
from ...protocol.codes import Mode
from ...protocol.gui_rpc import StatusView
from ..connection.link import CoreLink
from ..text.format import HOUR, moment
from ..widgets.inputs import literal

_MORNING = time(6)


def seconds_until_morning(now: datetime) -> float:
    return seconds_until(_MORNING, now)


def run_anyway(link: CoreLink, activity: Activity) -> None:
    """Override the rules that pause an activity. It ends by itself, so it cannot be forgotten."""
    link.send(lambda core: core.set_mode(Mode.ALWAYS, HOUR, activity))


class RunModeActions(QObject):
    """The actions for one activity, on the computers that `links` returns.

    Its owner calls `refresh` when a replica changes.
    """

    def __init__(
        self, links: Callable[[], list[CoreLink]], activity: Activity, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._links, self._activity = links, activity
        self._menu: QMenu | None = None
        self._shown: object = None
        self.resume = self._action(self.tr("Resume"), lambda: self._end(self.resume))
        self.anyway = self._action(self.tr("Run anyway for 1 hour"), self._run_anyway)
        self.follow = self._action(self.tr("Follow the settings"), lambda: self._end(self.follow))
        self.choices = [
            self._action(text, partial(self._pause, seconds))
            for text, seconds in (
                (self.tr("Pause for 1 hour"), HOUR),
                (self.tr("Pause for 3 hours"), 3 * HOUR),
                (self.tr("Pause for 8 hours"), 8 * HOUR),
                (self.tr("Pause until morning"), None),
                (self.tr("Pause until I resume"), 0),
            )
        ]
        self.graceful = [
            self._action(text, partial(self._send, work))
            for text, work in (
                (self.tr("Pause at the next checkpoint"), Client.pause_at_checkpoint),
                (self.tr("Finish current tasks, then pause"), Client.finish_tasks),
            )
            if activity == "run"
        ]
        group = QActionGroup(self)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        self.modes: dict[Mode, QAction] = {}
        for mode, text in (
            (Mode.AUTO, self.tr("Follow the settings")),
            (Mode.ALWAYS, self.tr("Always on")),
            (Mode.NEVER, self.tr("Paused")),
        ):
            self.modes[mode] = action = self._action(text, partial(self._set, mode))
            action.setCheckable(True)
            group.addAction(action)

    @property
    def paused(self) -> bool:
        """Whether the volunteer has paused the activity on every computer.

        A pause that the preferences cause does not count.
        """
        links = self._links()
        return bool(links) and len(self._paused_links()) == len(links)

    def remedies(self) -> dict[QAction, list[CoreLink]]:
        """`resume`, `anyway` and `follow`, each with the computers on which it would act."""
        links, activity = self._links(), self._activity
        return {
            self.resume: self._paused_links(),
            self.anyway: [link for link in links if pausing_rule(link.replica.status, activity)],
            self.follow: [link for link in links if runs_anyway_for(link.replica.status, activity)],
        }

    def name_tasks(self) -> None:
        """Have `graceful` name the tasks. It reads every task, so call it only as a menu opens."""
        tasks = (task for link in self._links() for task in link.replica.tasks.all.values())
        started = [task for task in tasks if task.active_task and not task.suspended_via_gui]
        checkpoint = self.tr("Pause at the next checkpoint")
        finish = self.tr("Finish current tasks, then pause")
        if len(started) == 1:
            name = literal(" ".join((started[0].bd_app or started[0].name).split())[:40])
            checkpoint = self.tr("Pause “{task}” at its next checkpoint").format(task=name)
            finish = self.tr("Finish “{task}”, then pause").format(task=name)
        elif started:
            checkpoint = self.tr("Pause %n task(s) at the next checkpoint", "", len(started))
            finish = self.tr("Finish %n task(s), then pause", "", len(started))
        for action, text in zip(self.graceful, (checkpoint, finish), strict=True):
            action.setText(text)

    def add_menu(self, parent: QMenu) -> QMenu:
        """Add a submenu with the modes. For the GPU and the network it also has the pauses."""
        self._menu = menu = QMenu(parent)
        parent.addMenu(menu)
        menu.addActions(list(self.modes.values()))
        menu.addSeparator()
        menu.addAction(self.anyway)
        if self._activity != "run":
            menu.addActions([self.resume, *self.choices[:-1]])
        self._shown = None
        self.refresh()
        return menu

    def refresh(self) -> None:
        links, paused = self._links(), self.paused
        modes = {mode_of(link.replica.status, self._activity)[0] for link in links}
        offered = {action: bool(those) for action, those in self.remedies().items()}
        ours, title = all(link.ours for link in links), self._title(links)
        if (state := (paused, modes, offered, ours, title)) == self._shown:
            return
        self._shown = state
        for action, visible in offered.items():
            action.setVisible(visible)
        for action in (*self.choices, *self.graceful):
            action.setVisible(not paused)
            action.setEnabled(bool(links) and (ours or action not in self.graceful))
        for mode, action in self.modes.items():
            action.setEnabled(bool(links))
            action.setChecked(modes == {mode})
        if self._menu:
            self._menu.setTitle(title)

    def _title(self, links: list[CoreLink]) -> str:
        names = {"run": self.tr("Computing"), "gpu": self.tr("GPU"), "network": self.tr("Network")}
        name = names[self._activity]
        if not self.paused:
            return name
        if len(links) == 1 and (left := mode_of(links[0].replica.status, self._activity)[1]):
            now = links[0].last_seen
            until = self.tr("{activity} (paused until {time})")
            return until.format(activity=name, time=moment(now + left, now))
        return self.tr("{activity} (paused)").format(activity=name)

    def _paused_links(self) -> list[CoreLink]:
        def paused(status: StatusView) -> bool:
            stopping = self._activity == "run" and (status.bd_finishing or status.bd_pausing)
            return stopping or mode_of(status, self._activity)[0] == Mode.NEVER

        return [link for link in self._links() if paused(link.replica.status)]

    def _action(self, text: str, work: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: work())
        return action

    def _send(self, work: Callable[[Client], object]) -> None:
        for link in self._links():
            link.send(work)

    def _set(self, mode: Mode) -> None:
        self._shown = None  # Qt has moved the tick already, so redraw even if the core refuses
        self._send(lambda core: core.set_mode(mode, of=self._activity))

    def _pause(self, seconds: float | None) -> None:
        """Pause for `seconds`. 0 is until resumed, and None until morning."""
        length = seconds_until_morning(datetime.now()) if seconds is None else seconds
        self._send(lambda core: core.pause(length, self._activity))

    def _run_anyway(self) -> None:
        for link in self.remedies()[self.anyway]:
            run_anyway(link, self._activity)

    def _end(self, remedy: QAction) -> None:
        """End a pause or an override, by going back to the lasting mode."""
        for link in self.remedies()[remedy]:
            link.send(lambda core: core.resume(self._activity))


def activities(links: Callable[[], list[CoreLink]], parent: QObject) -> list[RunModeActions]:
    """The actions for computing, the GPU and the network, in that order."""
    each: tuple[Activity, ...] = ("run", "gpu", "network")
    return [RunModeActions(links, activity, parent) for activity in each]
