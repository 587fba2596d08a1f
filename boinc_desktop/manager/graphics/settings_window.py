"""The screensaver's settings in a window of their own, for the system's screensaver panel."""

from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QDialog

from ... import APP_NAME
from ...control.local import find_core
from .. import language, theme
from ..application import on_interrupt
from ..context import Context, Settings
from ..display import start_qt
from ..fleet import Fleet
from ..link import CoreLink
from ..widgets import Button, column, row
from ..words import tr
from .options import SaverOptions


def run_settings(data_dir: Path, owner: int | None) -> int:
    app = start_qt()
    link = CoreLink(lambda: find_core(data_dir), data_dir=data_dir)
    context = Context(Fleet(link), Settings(QSettings("boinc-desktop", "manager")))
    language.install(app, context.settings.get("language", ""))
    theme.follow_system(app, context.settings.get("theme", ""))
    dialog, options, close = QDialog(), SaverOptions(context), Button(tr("Close"), "primary")
    for the_panels_job in (options.start_after, options.preview):
        if form_row := the_panels_job.parentWidget():
            form_row.hide()
    close.clicked.connect(dialog.accept)
    dialog.setWindowTitle(APP_NAME)
    dialog.setLayout(column(options, row(None, close), gap=theme.L, margin=theme.XL))
    dialog.setMinimumWidth(34 * dialog.fontMetrics().height())
    dialog.winId()
    if panel := owner and QWindow.fromWinId(owner):
        dialog.windowHandle().setTransientParent(panel)
    dialog.show()
    with on_interrupt(app.exit):
        return app.exec()
