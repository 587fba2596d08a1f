"""Opens the real window on a core, and takes its screenshots."""

import re
import socket
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QLocale, QPoint, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QImage, QPainter
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QLineEdit, QTableView

from boinc_desktop.manager.actions import unread_notices
from boinc_desktop.manager.connection.fleet import Fleet
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.connection.poll import Poll
from boinc_desktop.manager.context import Context
from boinc_desktop.manager.shell.window import Window
from boinc_desktop.manager.text import translation
from boinc_desktop.manager.widgets import theme
from tools.pictures.flaws import flaws

_TIMEOUT = 180.0


class PictureError(Exception):
    pass


@dataclass(frozen=True)
class Look:
    theme: str
    size: tuple[int, int]
    text: int  # percent

    def __str__(self):
        return f"{self.theme}-{self.size[0]}x{self.size[1]}-{self.text}"


class Screenshotter:
    def __init__(self, stage, language):
        """`stage` has the real cores, if there are any."""
        self.stage = stage
        self.app = QApplication.instance() or QApplication(["pictures"])
        self.app.setQuitOnLastWindowClosed(False)
        QLocale.setDefault(QLocale("en_GB"))
        translation.install(self.app, language)
        theme.follow_system(self.app)
        self._font = self.app.font()
        self._look = self.window = self.context = None
        self.cleanup_at_end = ExitStack()  # until the last picture

    def open_on(self, volunteer):
        """Make this volunteer's core "this computer"."""
        folder = self.stage.data_dir(volunteer)
        self.open(CoreLink(partial(self.stage.connect, volunteer), data_dir=folder))

    def open(self, link):
        self.close()
        self.link = link
        self.context = Context(Fleet(self.link))
        self.link.open(start=False)
        self.until(lambda: self.link.connected, "the core")

    def close(self):
        self._close_window()
        self.app.setFont(self._font)
        if self.context:
            self.context.fleet.close()

    def until(self, condition, what):
        deadline = time.monotonic() + _TIMEOUT
        while not (found := condition()):
            if time.monotonic() > deadline:
                raise PictureError(f"Gave up waiting for {what}.")
            self.run(0.05)
        return found

    def settle(self):
        """Run until every request to a core has been answered and drawn."""
        for _ in range(2):
            self.run(0.1)
            self.until(lambda: not _fetching(self.window), "data")
        self.run(0.05)
        if self.window:
            self.until(lambda: not _building(self.window), "the parts that are built late")

    def page(self, key, target=""):
        page = self.window.show_page(key, target)
        self.settle()
        return page

    def dialog(self):
        return next((d for d in self.window.findChildren(QDialog) if d.isVisible()), None)

    def shoot(self, look, scene):
        """Set a picture up with `scene`, and return its image.

        It shows the widget that `scene` returns, or else the window with any dialog over it.
        """
        self._apply_look(look)
        with ExitStack() as self.cleanup_after_picture:
            subject = scene(self) or self.window
            if subject is not self.window:
                self.cleanup_after_picture.callback(subject.close)
            if dialog := self.dialog():
                self.cleanup_after_picture.callback(dialog.reject)
            if focused := self.app.focusWidget():
                focused.clearFocus()
            self.settle()
            if self.stage:
                self._keep_private(subject)
            self.flaws = list(flaws(self.window))
            if self.window.size().toTuple() != look.size:
                self.flaws.append(f"the window had to grow to {self.window.size().toTuple()}")
            image = subject.grab().toImage()
            if dialog and dialog.isWindow():
                _overlay(image, dialog)
        self.app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return image

    def _apply_look(self, look):
        if look == self._look:
            return
        self._close_window()
        font = QFont(self._font)
        font.setPointSizeF(font.pointSizeF() * look.text / 100)
        self.app.setFont(font)
        theme.prefer(look.theme)
        self._look, self.window = look, Window(self.context)
        unread_notices.get_inbox(self.context)
        self.window.resize(*look.size)
        self.window.show()

    def _close_window(self):
        if self.window:
            self.window.hide()
            self.window.deleteLater()
            self.app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._look = self.window = None

    def run(self, seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    def _keep_private(self, subject):
        """The demo's folder is elided. Any other name or path of this computer is an error."""
        names = {socket.gethostname()} - {"localhost"}
        for label in subject.findChildren(QLabel):
            if (folder := str(self.stage.directory)) in label.text():
                label.setText(label.text().replace(folder, "…"))
        for text in _texts(subject):
            words = set(re.findall(r"[\w-]+(?:\.[\w-]+)*", text))
            if names & words or self.stage.directory.name in text or f"{Path.home()}/" in text:
                raise PictureError(f"It would show a name or path of this computer: {text}")


def _building(window):
    """Whether a part of a page, a card or a picture is still to be made."""
    timers = window.findChildren(QTimer)
    return any(t.isActive() and t.isSingleShot() and t.interval() <= 30 for t in timers)


def _fetching(window):
    timers = [
        t
        for poll in (window.findChildren(Poll) if window else ())
        for t in poll.findChildren(QTimer)
    ]
    gathering = any(timer.isSingleShot() and timer.isActive() for timer in timers)
    return gathering or any(t.name == "background work" for t in threading.enumerate())


def _texts(subject):
    for kind in (QLabel, QLineEdit):
        yield from (each.text() for each in subject.findChildren(kind) if each.isVisible())
    for table in subject.findChildren(QTableView):
        if table.isVisible() and (top := table.rowAt(0)) >= 0:
            model, bottom = table.model(), table.rowAt(table.viewport().height() - 1)
            for row in range(top, bottom + 1 if bottom >= 0 else model.rowCount()):
                for column in range(model.columnCount()):
                    yield str(model.index(row, column).data(Qt.ItemDataRole.ToolTipRole))


def _overlay(image, dialog):
    """Paint the dialog centred over the dimmed window, as there is no window manager to do it."""
    room = image.deviceIndependentSize().toSize()
    with QPainter(image) as painter:
        painter.fillRect(0, 0, room.width(), room.height(), QColor(0, 0, 0, 110))
        corner = QPoint(room.width() - dialog.width(), room.height() - dialog.height()) / 2
        painter.drawPixmap(corner, dialog.grab())


def save(image, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.convertToFormat(QImage.Format.Format_RGB32).save(str(path)):
        raise PictureError("It cannot be written.")
