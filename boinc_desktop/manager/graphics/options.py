"""The screensaver's part of the Options page."""

from ..context import Context
from ..controls import Choice, FormRow, Section, Switch
from ..widgets import Button
from ..words import MINUTE, duration, tr
from . import start_screensaver
from .choices import BLANK_AFTER, SHOW_ACCOUNT, START_AFTER
from .idle import IdleStart

_MINUTES = (1, 2, 5, 10, 20, 30, 60)


class SaverOptions(Section):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Screensaver"))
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

    def _delay(self, name: str, setting: tuple[str, int]) -> Choice:
        choice = Choice(name, [(0, tr("Never")), *((n, duration(n * MINUTE)) for n in _MINUTES)])
        choice.set_value(self._context.settings.get(*setting))
        choice.activated.connect(lambda: self._save(setting[0], choice.value))
        return choice

    def _save(self, key: str, value: object) -> None:
        self._context.settings.set(key, value)
        for watcher in self._context.findChildren(IdleStart):
            watcher.follow_setting()
