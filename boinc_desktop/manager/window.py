"""The one window: a side bar, the banners and the pages."""

from PySide6.QtCore import QByteArray, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QGuiApplication,
    QHideEvent,
    QKeySequence,
    QShowEvent,
)
from PySide6.QtWidgets import QMenu, QStackedWidget, QSystemTrayIcon, QWidget

from .. import APP_NAME
from .context import Context
from .dialogs.add_project import AddProject
from .dialogs.question import Question
from .icons import icon
from .page import Page
from .pausing import Pausing
from .registry import entries
from .sidebar import Sidebar
from .theme import XL
from .widgets import Callout, column, panel, row


class Window(QWidget):
    """Unless its settings last, closing it always ends the manager."""

    finished = Signal()  # the manager should exit

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._link = link = context.fleet.first
        self._settings = settings = context.settings
        self.setWindowTitle(APP_NAME)
        self.setWindowIcon(icon("app"))
        self.pausing = Pausing(link, self)
        self.leave = QAction(self.tr("Close the manager"), self)
        self.leave.setShortcut(QKeySequence("Ctrl+Q"))
        self.leave.triggered.connect(self.finished)
        self.addAction(self.leave)
        self.stop = QAction(self.tr("Stop computing and quit"), self)
        self.stop.triggered.connect(self._offer_to_stop)

        self._entries = {entry.key: entry for entry in entries()}
        self._built: dict[str, Page] = {}
        self._pages = QStackedWidget()
        menu = QMenu(self)
        menu.addActions([self.leave, self.stop])
        self.sidebar = sidebar = Sidebar(context, list(self._entries.values()), menu)
        context.page_wanted.connect(self.turn_to)
        context.project_wanted.connect(self._add_project)
        self.turn_to("home")

        self.outage = Callout(
            self.tr("The background program is not answering"),
            self.tr("Start it") if link.can_start else self.tr("Reconnect"),
        )
        self.outage.button.clicked.connect(link.reconnect)
        self.refusal = Callout(self.tr("That did not work"), self.tr("Dismiss"))
        self.refusal.button.clicked.connect(lambda: self._show_refusal(""))
        self._banners = panel(column(self.outage, self.refusal))
        self._banners.setContentsMargins(XL, XL, XL, 0)
        content = column(self._banners, self._pages, gap=0, grow=self._pages)
        self.setLayout(row(sidebar, content, gap=0, grow=content))

        link.state_changed.connect(self._show_state)
        link.refused.connect(self._show_refusal)
        self._show_state()
        self.resize(1000, 680)
        self.restoreGeometry(settings.get("geometry", QByteArray()))
        self._pages.setFocus()

    def present(self) -> None:
        if self.isMinimized():
            self.showNormal()
        self.show()
        self.raise_()
        self.activateWindow()

    def page(self, key: str) -> Page:
        if key not in self._built:
            entry = self._entries[key]
            self._built[key] = page = entry.build(self.context)
            page.setAccessibleName(entry.title)
            self._pages.addWidget(page)
        return self._built[key]

    def turn_to(self, key: str, target: str = "") -> Page:
        page = self.page(key)
        self.sidebar.places[key].setChecked(True)
        self._pages.setCurrentWidget(page)
        if target:
            page.reveal(target)
        return page

    def _show_state(self) -> None:
        link = self._link
        self.stop.setEnabled(link.connected)
        self.outage.text.say(link.problem)
        self.outage.setVisible(bool(link.problem))
        self._show_refusal("")

    def _show_refusal(self, text: str) -> None:
        self.refusal.text.say(text)
        self.refusal.setVisible(bool(text))
        self._banners.setVisible(bool(text or self._link.problem))

    def _add_project(self) -> None:
        dialog = AddProject(self._link, self)
        dialog.accepted.connect(lambda: self.turn_to("home"))
        dialog.open()

    def _offer_to_stop(self) -> None:
        self.present()
        Question(
            self,
            self.tr("Stop computing and quit?"),
            self.tr("Tasks go on from their last checkpoint when you open the app again."),
            self.tr("Stop and quit"),
        ).then(lambda: self._link.send(lambda core: core.quit(), lambda _: self.finished.emit()))

    def showEvent(self, event: QShowEvent) -> None:
        self._link.set_watched(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._link.set_watched(False)
        self._settings.set("geometry", self.saveGeometry())

    def closeEvent(self, event: QCloseEvent) -> None:
        settings = self._settings
        told = settings.get("told", False)
        if settings.lasting and self._link.connected and not (told or _logging_out()):
            event.ignore()
            settings.set("told", True)
            Question(
                self,
                self.tr("Computing goes on"),
                self.tr(
                    "Tasks keep running after this window closes. "
                    "To end them, choose Pause, or Stop and quit."
                ),
                self.tr("Close the window"),
            ).then(self.close)
        elif not (settings.lasting and QSystemTrayIcon.isSystemTrayAvailable()):
            self.finished.emit()


def _logging_out() -> bool:
    app = QGuiApplication.instance()
    return isinstance(app, QGuiApplication) and app.isSavingSession()
