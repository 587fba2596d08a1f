"""A window on one task: its scene, and buttons for its app's graphics, web page or VM console."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QCloseEvent,
    QDesktopServices,
    QGuiApplication,
    QHideEvent,
    QKeySequence,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...control.addresses import is_loopback
from ...control.extensions import run_graphics
from ...protocol.gui_rpc import ActiveTaskView, TaskView
from ..connection.link import CoreLink
from ..connection.saved import RemoteLink
from ..context import Context
from ..widgets.basic import Button, Label, column, panel, row
from ..widgets.inputs import offer
from ..widgets.theme import M
from . import xephyr
from .scene import Scene
from .screensaver import start_screensaver
from .task_picker import TaskPicker


def _local_address(text: str) -> QUrl | None:
    """The address, if it is a web page or remote desktop on this computer's loopback."""
    url = QUrl(text, QUrl.ParsingMode.StrictMode)
    plain = url.isValid() and url.scheme() in ("http", "https", "rdp") and not url.userInfo()
    return url if plain and is_loopback(url.host()) else None


class Viewer(QWidget):
    def __init__(self, context: Context, link: CoreLink, task: TaskView, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Graphics: {task}").format(task=task.name))
        self.link, self.key = link, (task.project_url, task.name)
        self._picker = TaskPicker(self, link, with_account=False, key=self.key)
        self._picker.updated.connect(self._update_buttons)
        self._page: QUrl | None = None
        self._console: QUrl | None = None
        self._closing = self._prefers_program = False
        self.display = xephyr.Xephyr(self)
        self.display.opened.connect(self._run_program)
        self.display.closed.connect(self._on_display_closed)

        self.scene = Scene(self._picker)
        self.scene.setMinimumSize(560, 300)
        self.note = Label(role="caption")
        self.program = Button(self.tr("Show the app's graphics"))
        self.web = Button(self.tr("Open in browser"))
        self.console = Button(self.tr("VM console"))
        self.saver = Button(self.tr("Screensaver"), icon="screensaver")
        self.program.clicked.connect(self._toggle_program)
        self.web.clicked.connect(self._open_page)
        self.console.clicked.connect(self._open_console)
        self.saver.clicked.connect(lambda: start_screensaver(context))
        words = column(self.note)
        bar = row(words, self.program, self.web, self.console, self.saver, margin=M, grow=words)
        bar.insertStretch(1)
        self.setLayout(column(self.scene, panel(bar), gap=0, grow=self.scene))
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.close)
        self.resize(800, 520)
        self._update_buttons()

    def prefer_program(self) -> None:
        """Open the app's own graphics as soon as it is known to have some that can run here."""
        self._prefers_program = True
        self._update_buttons()

    def _update_buttons(self) -> None:
        task = self._picker.task
        active = (task and task.active_task) or ActiveTaskView()
        self._page = _local_address(active.web_graphics_url)
        self._console = _local_address(f"rdp://{active.remote_desktop_addr}")
        link, remote_only = (
            self.link,
            self.tr("This opens only on the computer that runs the task."),
        )
        here = not isinstance(link, RemoteLink) or is_loopback(link.computer.host)
        # Even a loopback address may be an SSH tunnel to a computer that cannot reach our display.
        program_reason = (
            xephyr.unavailable_reason() if not isinstance(link, RemoteLink) else remote_only
        )
        elsewhere = "" if here else remote_only
        showing = self.display.is_open
        self.program.set_text(
            self.tr("Stop the app's graphics") if showing else self.tr("Show the app's graphics")
        )
        for button, offered, reason in (
            (self.program, showing or self._picker.graphics.has_program, program_reason),
            (self.web, self._page is not None, ""),
            (self.console, self._console is not None, ""),
        ):
            button.setVisible(offered)
            offer(button, elsewhere or reason)
            if offered and not button.isEnabled():
                self.note.set_text(elsewhere or reason)
        if self._prefers_program and task:
            self._prefers_program = False
            if self._picker.graphics.has_program and not showing:
                self.program.click()

    def _open_page(self) -> None:
        if self._page and not QDesktopServices.openUrl(self._page):
            self._copy(self._page.toString())

    def _open_console(self) -> None:
        if self._console:
            QDesktopServices.openUrl(self._console)
            self._copy(self._console.authority())  # few desktops report whether a program opened it

    def _copy(self, address: str) -> None:
        QGuiApplication.clipboard().setText(address)
        self.note.set_text(self.tr("Copied its address, {address}").format(address=address))

    def _toggle_program(self) -> None:
        self.note.set_text("")
        if self.display.is_open:
            self.display.close()
        else:
            self.display.open(self.windowTitle())
        self._update_buttons()

    def _run_program(self, display: int, cookie: bytes) -> None:
        if not (task := self._picker.task):
            self.display.close()
            return
        self.link.ask(
            lambda core: run_graphics(core, task, display, cookie), lambda _: None, self._fail
        )

    def _fail(self, why: str) -> None:
        if isValid(self):
            self.note.set_text(why)
            self.display.close()

    def _on_display_closed(self, had_opened: bool) -> None:
        if not had_opened:
            self.note.set_text(self.tr("Xephyr could not open a window for the app's graphics."))
        self._update_buttons()
        if self._closing:
            self.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        self._picker.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._picker.stop()

    def closeEvent(self, event: QCloseEvent) -> None:
        if (
            self.display.is_open
        ):  # stay until Xephyr has ended, or deleting its QProcess would block
            self._closing = True
            self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
            self.display.close()


def show_graphics(context: Context, link: CoreLink, task: TaskView, parent: QWidget) -> Viewer:
    """Open a viewer on the task, or raise the one that is open."""
    key = task.project_url, task.name
    open_ones = (v for v in parent.window().findChildren(Viewer) if v.isVisible())
    viewer = next((v for v in open_ones if v.link is link and v.key == key), None)
    viewer = viewer or Viewer(context, link, task, parent.window())
    viewer.show()
    viewer.raise_()
    viewer.activateWindow()
    return viewer
