"""The one window: a side bar, the banners and the pages."""

from PySide6.QtCore import QByteArray, QSettings, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QGuiApplication,
    QHideEvent,
    QKeySequence,
    QShowEvent,
)
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QSystemTrayIcon, QWidget

from .. import APP_NAME
from .dialogs.add_project import AddProject
from .dialogs.question import Question
from .icons import icon
from .link import CoreLink
from .pages.home import HomePage
from .pages.tasks import TasksPage
from .pausing import Pausing
from .theme import XL, XS, M
from .widgets import Button, Callout, Glyph, Label, column, panel, row


class Window(QWidget):
    """Without `settings` it remembers nothing, and closing it always ends the manager."""

    finished = Signal()  # the manager should exit

    def __init__(self, link: CoreLink, settings: QSettings | None = None) -> None:
        super().__init__()
        self._link, self._settings = link, settings
        self.setWindowTitle(APP_NAME)
        self.setWindowIcon(icon("app"))
        self.pausing = Pausing(link, self)
        self.leave = QAction(self.tr("Close the manager"), self)
        self.leave.setShortcut(QKeySequence("Ctrl+Q"))
        self.leave.triggered.connect(self.finished)
        self.addAction(self.leave)
        self.stop = QAction(self.tr("Stop computing and quit"), self)
        self.stop.triggered.connect(self._offer_to_stop)

        self.home = HomePage(link, self.pausing)
        self.home.project_wanted.connect(self._add_project)
        self.tasks = TasksPage(link)
        self._pages = QStackedWidget()
        self._navigation = QButtonGroup(self)
        self._navigation.idToggled.connect(self._turn)
        sidebar = self._sidebar(
            self._page(self.home, self.tr("Home"), "home"),
            self._page(self.tasks, self.tr("Tasks"), "tasks"),
        )
        self.turn_to(self.home)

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
        if settings and isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self._pages.setFocus()

    def present(self) -> None:
        if self.isMinimized():
            self.showNormal()
        self.show()
        self.raise_()
        self.activateWindow()

    def turn_to(self, page: QWidget) -> None:
        self._navigation.button(self._pages.indexOf(page)).setChecked(True)

    def _turn(self, place: int, checked: bool) -> None:
        if checked:
            self._pages.setCurrentIndex(place)

    def _page(self, page: QWidget, name: str, glyph: str) -> Button:
        place = self._pages.addWidget(page)
        page.setAccessibleName(name)
        button = Button(name, "nav", glyph)
        button.setCheckable(True)
        button.setShortcut(QKeySequence(f"Ctrl+{place + 1}"))
        self._navigation.addButton(button, place)
        return button

    def _sidebar(self, *pages: Button) -> QWidget:
        brand = row(Glyph("app", lines=1.75), Label(APP_NAME, "strong", wrap=False), None)
        brand.setContentsMargins(XS, M, XS, XL - XS)
        self._add = Button(self.tr("Add a project"), "nav", "plus")
        self._add.clicked.connect(self._add_project)
        self._stop = Button(self.tr("Stop and quit"), "nav", "power")
        self._stop.clicked.connect(self.stop.trigger)
        sidebar = panel(column(brand, *pages, None, self._add, self._stop, gap=XS, margin=M))
        sidebar.setObjectName("sidebar")
        sidebar.setAccessibleName(self.tr("Side bar"))
        return sidebar

    def _show_state(self) -> None:
        link = self._link
        for control in (self.stop, self._stop, self._add):
            control.setEnabled(link.connected)
        self.outage.text.say(link.problem)
        self.outage.setVisible(bool(link.problem))
        self._show_refusal("")

    def _show_refusal(self, text: str) -> None:
        self.refusal.text.say(text)
        self.refusal.setVisible(bool(text))
        self._banners.setVisible(bool(text or self._link.problem))

    def _add_project(self) -> None:
        dialog = AddProject(self._link, self)
        dialog.accepted.connect(lambda: self.turn_to(self.home))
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
        if self._settings:
            self._settings.setValue("geometry", self.saveGeometry())

    def closeEvent(self, event: QCloseEvent) -> None:
        settings = self._settings
        if settings and self._link.connected and not (settings.contains("told") or _logging_out()):
            event.ignore()
            settings.setValue("told", True)
            Question(
                self,
                self.tr("Computing goes on"),
                self.tr(
                    "Tasks keep running after this window closes. "
                    "To end them, choose Pause, or Stop and quit."
                ),
                self.tr("Close the window"),
            ).then(self.close)
        elif not (settings and QSystemTrayIcon.isSystemTrayAvailable()):
            self.finished.emit()


def _logging_out() -> bool:
    app = QGuiApplication.instance()
    return isinstance(app, QGuiApplication) and app.isSavingSession()
