"""The details for a report of an issue. The volunteer reads them, and sends them or not."""

import platform
from functools import partial

from PySide6.QtCore import qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget
from shiboken6 import isValid

from ... import APP_NAME, __version__
from ...host.distribution import addresses
from ..context import Context
from ..pages.log.diagnostics import diagnostics
from ..pages.parts import copy
from ..web import visit
from ..widgets import Label
from ..words import tr
from .sheet import Sheet


def versions() -> str:
    return (
        f"{APP_NAME} {__version__}, Python {platform.python_version()}, "
        f"Qt {qVersion()} ({QGuiApplication.platformName()}), {platform.platform()}"
    )


class Report(Sheet):
    def __init__(self, context: Context, parent: QWidget) -> None:
        link = next(iter(context.fleet.live), context.fleet.first)
        super().__init__(parent, link, tr("Report an issue"), 30)
        tracker = addresses().issues
        how = tr("Say what you did and what you expected, and paste these details.")
        if not tracker:
            how = tr(
                "This copy names no place for reports. Send these details to whoever you got it "
                "from, or, if one project's tasks fail, to that project's forum."
            )
        self.details = QPlainTextEdit(versions(), tabChangesFocus=True)
        self.details.setAccessibleName(tr("Details"))
        self.details.setMinimumHeight(14 * self.fontMetrics().height())
        care = tr(
            "Keys, passwords and addresses were removed by pattern. Read it before you send it."
        )
        for part in (Label(how), self.details, Label(care, "caption")):
            self.body.addWidget(part)
        self.cancel.rename(tr("Close"))
        self.save.rename(tr("Copy, and open the issue tracker") if tracker else tr("Copy"))
        self.save.clicked.connect(lambda: copy(context, self.details.toPlainText()))
        self.save.clicked.connect(partial(visit, tracker))
        if link.connected:
            link.read(diagnostics, self._add, self._add)
        else:
            self._add(link.summary.headline)

    def _add(self, text: str) -> None:
        if isValid(self):
            self.details.appendPlainText(f"\n{text}")
            self.details.verticalScrollBar().setValue(0)
