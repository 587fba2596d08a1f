"""The real `boinc-desktop`, with a window that takes the benchmark's commands from stdin."""

import json
import os
import sys
import time

from boinc_desktop.manager.launch import load_qt

load_qt()  # as the program does before it imports the window, which is replaced here

# ruff: noqa: E402
from PySide6.QtCore import (
    QEventLoop,
    QItemSelection,
    QItemSelectionModel,
    QSocketNotifier,
    Qt,
    QTimer,
)
from PySide6.QtWidgets import QDialog

from boinc_desktop.cli.main import main
from boinc_desktop.control.client import Client
from boinc_desktop.manager import main as manager_main
from boinc_desktop.manager.connection.poll import Poll

_BENCHMARK = os.getppid()
_FARM_ALIVE = 45


class Probed(manager_main.Window):
    def __init__(self, context, stays):
        super().__init__(context, stays)
        self._link.state_changed.connect(
            self._report_when_usable, Qt.ConnectionType.SingleShotConnection
        )
        self._commands = QSocketNotifier(0, QSocketNotifier.Type.Read, self)
        self._commands.activated.connect(self._run_command)
        self._stalls, self._step = {}, ""

    def _report_when_usable(self):
        def painted():
            if not self.page("home").status.headline.text().startswith("Running"):
                QTimer.singleShot(1, painted)
                return
            self.repaint()
            print("usable", flush=True)

        QTimer.singleShot(1, painted)

    def _run_command(self):
        self._commands.setEnabled(False)
        match sys.stdin.readline().strip():
            case "":
                self.finished.emit()
                return
            case "hidden":
                self.hide()
            case "exercise":
                self._exercise()
            case "tour":
                self._tour()
            case "all computers":
                self.context.fleet.choose()
                wait(0.1)  # for the settings to be written
            case "farm":
                self._farm()
            case "attach":
                self._attach()
            case page:
                self.show_page(page)
        print(json.dumps(self._stalls), flush=True)
        self._commands.setEnabled(True)

    def _on_tick(self):
        """Record the time since the last tick, which is how long input would have had to wait."""
        now = (time.perf_counter() * 1000, time.thread_time() * 1000)
        gaps = [new - old for new, old in zip(now, self._last, strict=True)]
        self._stalls[self._step] = list(map(max, gaps, self._stalls.get(self._step, gaps)))
        self._last = now

    def _do(self, step, action, *arguments):
        if os.getppid() != _BENCHMARK:  # it was killed, and the stand-in may be gone too
            os._exit(1)
        self._step = step
        action(*arguments)
        wait(0.1)

    def _start_ticking(self):
        self._last = (time.perf_counter() * 1000, time.thread_time() * 1000)
        ticker = QTimer(self, interval=1, timerType=Qt.TimerType.PreciseTimer)
        ticker.timeout.connect(self._on_tick)
        ticker.start()
        return ticker

    def _tour(self):
        """Wait for what follows the first paint, then open each page as a click on it does."""
        ticker = self._start_ticking()
        self._do("after the start", wait, 1.5)
        for key in self.pages.entries:
            self._do(key, self.context.go, key)
            wait(0.4)
            while not getattr(self.page(key), "loaded", True):
                self._do(key, wait, 0.1)
        ticker.stop()

    def _farm(self):
        """Wait until all have connected, open each page, and use those that list them all."""
        fleet, ticker = self.context.fleet, self._start_ticking()
        while len(fleet.live) < _FARM_ALIVE:
            self._do("connecting", wait, 0.1)
        self._do("after connecting", wait, 5)
        for key in self.pages.entries:
            self._do(key, self.context.go, key)
            self._do(key, wait, 1.5)
            while any(
                p.loading for p in self.page(key).findChildren(Poll) if p.parent().isVisible()
            ):
                self._do(key, wait, 0.1)
        for key in ("computers", "tasks"):
            self._do(key, self.context.go, key)
            page = self.page(key)
            self._sort(f"{key}: sort", page.table)
            for text in ("n", "node4", ""):
                self._do(f"{key}: search", page.search.setText, text)
            self._do(f"{key}: select all", page.table.selectAll)
            self._do(f"{key}: updates", wait, 9)
            self._do(f"{key}: select all", page.table.select, ())
        for chosen in (fleet.links[1], None):
            self._do("choose", fleet.choose, chosen)
        for command in (Client.pause, Client.resume):
            self._do("command to all", fleet.send, command)
            self._do("command to all", wait, 3)
        ticker.stop()

    def _attach(self):
        """Open the attach wizard, and go through it as far as the account for six projects."""

        def click(step, button):
            self._do(f"wizard: {step}", button.click)
            wait(0.6)

        ticker = self._start_ticking()
        self._do("wizard", self.context.add_project)
        wait(0.6)
        wizard = self.findChild(QDialog, "join")
        for step, tile in (("address", "account"), ("sciences", "science")):
            click(step, getattr(wizard.welcome, tile))
            click(step, wizard.back)
        click("catalogue", wizard.welcome.projects)
        for card in list(wizard.projects.cards.values())[:6]:
            card.click()
        click("account", wizard.next)
        assert wizard.step is wizard.account
        wizard.reject()
        ticker.stop()

    def _exercise(self):
        page = self.show_page("tasks")
        table, bar = page.table, page.table.verticalScrollBar()
        wait(2)
        ticker = self._start_ticking()
        for step in range(20):
            self._do("scroll", bar.setValue, bar.maximum() * (step % 10) // 9)
        for text in ("b", "ba", "batch_1", "batch_12", "pulsar", "zzz", ""):
            self._do("search", page.search.setText, text)
        for chip in ("running", "waiting", "all"):
            self._do("filter", page.chips.buttons[chip].click)
        for grouping in ("project", "app", "state", "computer", "all", "none"):
            self._do("group", page.groupings[grouping].trigger)
        self._sort("sort", table)
        self._do("select all", table.selectAll)
        self._sort("sort, all selected", table)
        model = table.model()
        half = QItemSelection(model.index(0, 0), model.index(5000, model.columnCount() - 1))
        flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self._do("select half", table.selectionModel().select, half, flag)
        self._sort("sort, half selected", table)
        self._do("select all", table.selectAll)
        for _ in range(2):
            before = next(reversed(self._link.rows))
            self._do(
                "update every task", self._link.send, lambda c: c.call("stand_in_change_all_tasks")
            )
            while next(reversed(self._link.rows)) == before:
                self._do("update every task", bar.setValue, (bar.value() + 900) % bar.maximum())
            wait(0.5)
        ticker.stop()

    def _sort(self, step, table):
        for column in range(table.model().columnCount()):
            order = list(Qt.SortOrder)[column % 2]
            self._do(step, table.header.setSortIndicator, column, order)


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


if __name__ == "__main__":
    manager_main.Window = Probed
    main(["--dir", sys.argv[1], "--no-core"])
