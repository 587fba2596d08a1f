"""The data that a computer has used, against its quota."""

from msgspec import Struct
from PySide6.QtWidgets import QFrame

from ....control.client import Client
from ....control.preferences import working
from ...charts.meter import Meter, Part
from ...context import Context
from ...theme import M
from ...widgets import Button, Label, column, row
from ...words import DAY, number, size, tr

_MB = 1 << 20
_USUAL_PERIOD = 30


class Usage(Struct, frozen=True):
    up: float
    down: float
    days: int
    quota: float


def usage_of(core: Client, now: float) -> Usage:
    prefs = working(core)
    limited = prefs.daily_xfer_limit_mb > 0 and prefs.daily_xfer_period_days > 0
    period = prefs.daily_xfer_period_days if limited else _USUAL_PERIOD
    today = (now + core.host_info().timezone) // DAY
    days = [day for day in core.daily_transfers() if today - period < day.when <= today + 1]
    quota = prefs.daily_xfer_limit_mb * _MB if limited else 0.0
    return Usage(sum(d.up for d in days), sum(d.down for d in days), period, quota)


class Quota(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.title, self.text, self._meter = Label(role="strong"), Label(role="caption"), Meter()
        button = Button(tr("Change the quota"), "quiet")
        button.clicked.connect(lambda: context.go("preferences", "daily_xfer_limit_mb"))
        words = column(self.title, self.text, gap=2)
        self.setLayout(column(row(words, button, grow=words), self._meter, margin=M))

    def show_usage(self, usage: Usage, computer: str) -> None:
        used = usage.up + usage.down
        title = (
            tr("{used} of the {quota} quota used") if usage.quota else tr("{used} used, no quota")
        )
        title = title.format(used=size(used), quota=size(usage.quota))
        self.title.say(f"{computer} · {title}" if computer else title)
        text = (
            tr("Today: {down} down, {up} up")
            if usage.days == 1
            else tr("In the last {days} days: {down} down, {up} up")
        )
        self.text.say(
            text.format(days=number(usage.days), down=size(usage.down), up=size(usage.up))
        )
        self._meter.setVisible(usage.quota > 0)
        tone = "warning" if used >= usage.quota else "accent"
        self._meter.show_parts([Part(tr("Used"), tone, used, size(used))], usage.quota)


def strain(usage: Usage) -> float:
    return (usage.up + usage.down) / usage.quota if usage.quota else 0.0
