"""The screensaver's settings: a topic of the Settings page, or a window of their own."""

from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QDialog

from ... import APP_NAME
from ...control.local import find_core
from ..connection.fleet import Fleet
from ..connection.link import CoreLink
from ..context import Context, Settings
from ..shell.process import on_interrupt, start_qt
from ..text import translation
from ..text.format import MINUTE, duration, tr
from ..widgets import theme
from ..widgets.basic import Button, column, row
from ..widgets.inputs import ComboBox, FormRow, RowList, Section, Switch
from .idle import START_AFTER, IdleStarter
from .screensaver import BLANK_AFTER, SHOW_ACCOUNT, start_screensaver

_MINUTES = (1, 2, 5, 10, 20, 30, 60)


class SaverOptions(RowList):
    def __init__(self, context: Context) -> None:
        super().__init__(framed=False)
        self._context = context
        start, blank = tr("Start when idle for"), tr("Turn black after")
        account = tr("Show my name, team and credit")
        self.start_after = self._delay(start, START_AFTER)
        self.blank_after = self._delay(blank, BLANK_AFTER)
        self.show_account = Switch(account)
        self.show_account.setChecked(context.settings.get(*SHOW_ACCOUNT))
        self.show_account.toggled.connect(lambda on: self._save(SHOW_ACCOUNT[0], on))
        self.preview = Button(tr("Start now"), icon="screensaver")
        self.preview.clicked.connect(lambda: start_screensaver(context))
        for title, control, note in (
            (start, self.start_after, tr("While the manager is open or in the tray.")),
            (blank, self.blank_after, tr("The display still sleeps when your system says so.")),
            (account, self.show_account, tr("Anyone who passes the screen can read them.")),
            (tr("Try it"), self.preview, tr("Any input ends it. It does not lock the screen.")),
        ):
            self.body.addWidget(FormRow(title, control, help=note))

    def _delay(self, name: str, setting: tuple[str, int]) -> ComboBox:
        choice = ComboBox(name, [(0, tr("Never")), *((n, duration(n * MINUTE)) for n in _MINUTES)])
        choice.set_value(self._context.settings.get(*setting))
        choice.activated.connect(lambda: self._save(setting[0], choice.value))
        return choice

    def _save(self, key: str, value: object) -> None:
        self._context.settings.set(key, value)
        for watcher in self._context.findChildren(IdleStarter):
            watcher.follow_setting()


def run_settings(data_dir: Path, owner: int | None) -> int:
    """Show the settings for Windows' screensaver panel, whose window is `owner`."""
    app = start_qt()
    link = CoreLink(lambda: find_core(data_dir), data_dir=data_dir)
    context = Context(Fleet(link), Settings(QSettings("boinc-desktop", "manager")))
    translation.install(app, context.settings.get("language", ""))
    theme.follow_system(app, context.settings.get("theme", ""))
    dialog, options, close = QDialog(), SaverOptions(context), Button(tr("Close"), "primary")
    # The panel has its own controls for these two.
    for control in (options.start_after, options.preview):
        if form_row := control.parentWidget():
            form_row.hide()
    close.clicked.connect(dialog.accept)
    card = Section(tr("Screensaver"), options)
    dialog.setWindowTitle(APP_NAME)
    dialog.setLayout(column(card, row(None, close), gap=theme.L, margin=theme.XL))
    dialog.setMinimumWidth(34 * dialog.fontMetrics().height())
    dialog.winId()
    if panel := owner and QWindow.fromWinId(owner):
        dialog.windowHandle().setTransientParent(panel)
    dialog.show()
    with on_interrupt(app.exit):
        return app.exec()
