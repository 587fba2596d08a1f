"""Beside the log: what the computers shown write to it. A change applies at once."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import asdict, replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QFrame

from ....control.client import Client
from ....control.config import cc_config, set_cc_config
from ....protocol.config import TROUBLESHOOTING_FLAGS, LogFlags
from ...controls import scrolling
from ...fleet import Fleet
from ...poll import Poll
from ...theme import M, S
from ...widgets import Button, Label, column, panel, plain_tooltip, row
from ...words import sentence, tr

_DEFAULTS = asdict(LogFlags())


def _titles() -> dict[str, str]:
    return {
        "task": tr("Tasks"),
        "file_xfer": tr("Transfers"),
        "sched_ops": tr("Project contacts"),
        "cpu_sched": tr("Starts and pauses"),
        "cpu_sched_debug": tr("Why tasks wait"),
        "task_debug": tr("Processes"),
        "checkpoint_debug": tr("Checkpoints"),
        "mem_usage_debug": tr("Memory"),
        "coproc_debug": tr("GPUs"),
        "suspend_debug": tr("Limits in force"),
        "rr_simulation": tr("The forecast"),
        "work_fetch_debug": tr("Requests for work"),
        "sched_op_debug": tr("Requests in detail"),
        "file_xfer_debug": tr("Transfers in detail"),
        "http_debug": tr("Web requests"),
    }


def _change(flags: Mapping[str, bool], core: Client) -> None:
    held = cc_config(core)
    set_cc_config(core, replace(held, log_flags=replace(held.log_flags, **flags)))


class _Box(QCheckBox):
    def nextCheckState(self) -> None:
        """The third state says that the computers differ, and cannot be chosen."""
        self.setChecked(self.checkState() != Qt.CheckState.Checked)


class Flags(QFrame):
    def __init__(self, fleet: Fleet) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(tr("What to log"))
        self._fleet = fleet
        self._poll: Poll[LogFlags] = Poll(self, fleet, lambda c, _: cc_config(c).log_flags, 10)
        self._poll.arrived.connect(self._draw)
        titles = _titles()
        self.boxes = {name: self._box(name, titles.get(name, name)) for name in _DEFAULTS}
        usual = [self.boxes[name] for name, on in _DEFAULTS.items() if on]
        more = [self.boxes[name] for name in TROUBLESHOOTING_FLAGS]
        rest = [self.boxes[name] for name in sorted(_DEFAULTS.keys() - titles.keys())]
        self._stock = panel(column(Label(tr("Standard BOINC client only"), "caption"), *rest))
        self._error = Label(role="error")
        advice = Label(tr("For troubleshooting. Some fill the log quickly."), "caption")
        advice.setContentsMargins(0, S, 0, 0)
        self._list = area = scrolling(column(*usual, advice, *more, self._stock, None))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for surface in filter(None, (area.viewport(), area.widget())):
            surface.setAutoFillBackground(False)
        self.defaults = Button(tr("Defaults"), "link")
        self.defaults.clicked.connect(lambda: self._send(_DEFAULTS))
        self.setLayout(column(self._error, area, row(self.defaults, None), margin=M, grow=area))
        self.setMinimumSize(QSize(13, 9) * self.fontMetrics().height())
        self._draw()

    def _box(self, name: str, title: str) -> QCheckBox:
        box = _Box(title)
        box.setAccessibleName(title)
        box.setToolTip(plain_tooltip(name))  # as forums and cc_config.xml call it
        box.clicked.connect(lambda on: self._send({name: on}))
        return box

    def _send(self, flags: Mapping[str, bool]) -> None:
        for link in self._fleet.live:
            link.send(partial(_change, flags), lambda _: self._poll.now())

    def _draw(self) -> None:
        held, errors, state = self._poll.results.values(), self._poll.errors, Qt.CheckState
        self._error.say(sentence(next(iter(errors.values()), "")))
        self._list.setEnabled(bool(held))
        self._stock.setVisible(any(not link.ours for link in self._fleet.live))
        for name, box in self.boxes.items():
            values = {getattr(flags, name) for flags in held}
            same = state.Checked if True in values else state.Unchecked
            box.setCheckState(state.PartiallyChecked if len(values) > 1 else same)
