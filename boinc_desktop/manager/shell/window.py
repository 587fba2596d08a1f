"""The main window: a side bar, the banners and the pages (`clientgui/AdvancedFrame.cpp`)."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QMargins, QSize, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QGuiApplication,
    QHideEvent,
    QKeySequence,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QDialog, QMenu, QSystemTrayIcon, QWidget

from ... import APP_NAME
from ..connection.fleet import Fleet
from ..connection.link import CoreLink
from ..context import Context
from ..dialogs.base import Question
from ..pages.base import Page
from ..text.translation import named
from ..widgets.basic import column, row
from ..widgets.theme import drop_style_caches, icon
from .banners import Banners, Toast
from .help_menu import HelpMenu
from .pages import Pages
from .sidebar import Sidebar

_USUAL_SIZE, _USUAL_LINE = QSize(1280, 720), 18
# Room for the frame, which a desktop measures only once the window is on the screen.
_FRAME = QMargins(12, 48, 12, 12)


class Window(QWidget):
    """The main window.

    Closing it leaves the manager in the tray, if there is a tray and the settings are persistent.
    With `stays` that needs no tray, since a service learns of idle time only from the manager.
    Otherwise it emits `finished`.
    """

    finished = Signal()  # the manager should exit

    def __init__(self, context: Context, stays: bool = False) -> None:
        super().__init__()
        self.context, self._stays = context, stays
        self._fleet, self._settings = context.fleet, context.settings
        self._link = context.fleet.first
        self.setWindowTitle(APP_NAME)
        self.setWindowIcon(icon("app"))
        self.screensaver = self._action(self.tr("Start the screensaver"), self._start_screensaver)
        self.about = self._action(self.tr("About and help"), self._show_about, "F1")
        self.leave = self._action(self.tr("Close the manager"), self._leave, "Ctrl+Q")
        self.stop = self._action(self.tr("Stop computing and quit"), self._offer_to_stop)
        menu = QMenu(self)
        self.help = HelpMenu(context, self, self.present)
        menu.addActions([self.screensaver, self.help.menuAction(), self.about])
        menu.addSeparator()
        menu.addActions([self.leave, self.stop])

        self.pages = area = Pages(context, self)
        self.sidebar = Sidebar(context, area.sections, menu)
        self.sidebar.chosen.connect(area.show_section)
        area.section_shown.connect(self.sidebar.set_current)
        self.banners = Banners(context)
        self._content = content = column(self.banners, area, gap=0, grow=area)
        self.setLayout(row(self.sidebar, content, gap=0, grow=content))
        self.toast = Toast(self)

        context.page_requested.connect(area.open_page)
        context.add_project_requested.connect(self._add_project)
        context.window_requested.connect(self._open_second_window)
        context.fill_requested.connect(self._fill)
        context.toast_requested.connect(self.toast.show_text)
        self._fleet.changed.connect(self._fleet_changed)
        self._fleet_changed()
        usual = _USUAL_SIZE * max(self.fontMetrics().height() / _USUAL_LINE, 1)
        self.resize(usual.boundedTo(self.screen().availableSize().shrunkBy(_FRAME)))
        self.restoreGeometry(self._settings.get("geometry", QByteArray()))
        self.show_page("home").setFocus()

    def present(self) -> None:
        """Show the window and bring it to the front."""
        if self.isMinimized():
            self.showNormal()
        self.show()
        self.raise_()
        self.activateWindow()

    def page(self, key: str) -> Page:
        return self.pages.page(key)

    def show_page(self, key: str, target: str = "") -> Page:
        """Show a page, and have it reveal `target`."""
        return self.pages.show_page(key, target)

    def _fill(self, dialog: QDialog) -> None:
        """Put a dialog in the pages' place. A request for a page, as from the tray, ends it."""

        def restore() -> None:
            self.context.page_requested.disconnect(dialog.reject)
            self.sidebar.show()
            self.pages.show()

        self.sidebar.hide()
        self.pages.hide()
        self._content.addWidget(dialog, 1)
        self.context.page_requested.connect(dialog.reject)
        dialog.finished.connect(restore)
        dialog.show()

    def _action(self, text: str, work: Callable[[], object], keys: str = "") -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: work())
        self.addAction(action)
        return action

    def _fleet_changed(self) -> None:
        self.stop.setEnabled(self._link.connected)
        self._set_links_visible(self.isVisible() and not self.isMinimized())

    def _set_links_visible(self, visible: bool) -> None:
        for link in self._fleet.links:
            link.set_window_visible(visible)

    def _add_project(self, address: str) -> None:
        from ..attach.wizard import add_project

        drop_style_caches()  # so that the wizard can have their memory
        add_project(self.context, self, address)

    def _open_second_window(self, link: CoreLink) -> None:
        open_second_window(link)

    def _start_screensaver(self) -> None:
        from ..graphics.screensaver import start_screensaver

        start_screensaver(self.context)

    def _show_about(self) -> None:
        from ..dialogs.about import About

        self.present()
        About(self.context, self).open()

    def _has_unsaved(self, then: Callable[[], object]) -> bool:
        """If settings are unsaved, ask about them, and do `then` unless the volunteer stays."""
        if asked := self.context.ask_about_unsaved(then):
            self.present()
        return asked

    def _leave(self) -> None:
        if not self._has_unsaved(self._leave):
            self.finished.emit()

    def _offer_to_stop(self) -> None:
        def stop() -> None:
            self._link.send(lambda core: core.quit(), lambda _: self.finished.emit())

        if self._has_unsaved(self._offer_to_stop):
            return
        if self._link.can_start and not self._settings.get("confirm_stop", True):
            stop()
            return
        from ..text.subjects import needs_naming, stop_question

        title, text = stop_question(self._link, needs_naming(self._fleet))
        self.present()
        Question(self, title, text, self.tr("Stop and quit")).then(stop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.fit(event.size())

    def showEvent(self, event: QShowEvent) -> None:
        self._set_links_visible(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_links_visible(False)
        self._settings.set("geometry", self.saveGeometry())

    def closeEvent(self, event: QCloseEvent) -> None:
        settings = self._settings
        told = settings.get("told", False)
        if not _logging_out() and self._has_unsaved(self.close):
            event.ignore()
        elif settings.persistent and self._link.connected and not (told or _logging_out()):
            event.ignore()
            settings.set("told", True)
            Question(
                self,
                self.tr("Computing goes on"),
                self.tr(
                    "Tasks keep running after this window closes. "
                    "To end them, choose Pause, or Stop computing and quit."
                ),
                self.tr("Close the window"),
            ).then(self.close)
        elif not (settings.persistent and (self._stays or self.has_tray())):
            self.finished.emit()

    def has_tray(self) -> bool:
        return self._settings.get("tray", True) and QSystemTrayIcon.isSystemTrayAvailable()


def _logging_out() -> bool:
    app = QGuiApplication.instance()
    return isinstance(app, QGuiApplication) and app.isSavingSession()


def open_second_window(link: CoreLink) -> Window:
    """Open another window on one computer.

    It has a link of its own, saves no settings, and closes without ending the manager.
    """
    from ..actions import unread_notices

    own_link = CoreLink(link.find, name=link.name, data_dir=link.data_dir)
    own_link.observations = link.observations
    context = Context(Fleet(own_link))
    window = Window(context)
    window.setWindowTitle(named(APP_NAME, link.name))

    def dispose() -> None:
        context.fleet.close()
        window.hide()
        window.deleteLater()

    window.finished.connect(dispose)  # which also keeps the window alive until then
    unread_notices.get_inbox(context)
    own_link.open(start=False)
    window.show()
    return window
