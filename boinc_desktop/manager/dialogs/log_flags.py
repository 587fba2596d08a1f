"""Chooses what a client writes to its log."""

from dataclasses import asdict, replace

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from ...control.client import Client
from ...control.config import cc_config, set_cc_config
from ...protocol.config import LogFlags
from ..controls import FormRow, Switch
from ..link import CoreLink
from ..widgets import Button, Label
from ..words import tr
from .sheet import Sheet


class Flags(Sheet):
    def __init__(self, parent: QWidget, link: CoreLink) -> None:
        super().__init__(parent, link, tr("What to log"), 24 if link.ours else 32)
        self.boxes: dict[str, QCheckBox] = {}
        usual = {
            "task": tr("Tasks that start and finish"),
            "file_xfer": tr("Downloads and uploads"),
            "sched_ops": tr("Contacts with projects"),
        }
        for name, title in usual.items():
            self.boxes[name] = Switch(title)
            self.body.addWidget(FormRow(title, self.boxes[name], help=name))
        self.body.addWidget(Label(tr("For troubleshooting"), "strong"))
        advice = tr("Some of these fill the log quickly.")
        if link.ours:
            advice = tr(
                "Only the standard BOINC client has debugging flags. "
                "This app gives its reasons on Home, Tasks and Projects instead."
            )
        self.body.addWidget(Label(advice, "caption"))
        grid = QGridLayout()
        for place, name in enumerate(sorted(asdict(LogFlags()).keys() - usual.keys())):
            self.boxes[name] = box = QCheckBox(name)
            box.setAccessibleName(name)
            grid.addWidget(box, *divmod(place, 2))
            if link.ours:
                box.hide()
        self.body.addLayout(grid)
        self.defaults = Button(tr("Defaults"), "quiet")
        self.defaults.clicked.connect(lambda: self._show(LogFlags()))
        self.buttons.insertWidget(0, self.defaults)
        self.save.clicked.connect(self._save)
        self.load(lambda core: cc_config(core).log_flags, self._show)

    def _show(self, flags: LogFlags) -> None:
        for name, box in self.boxes.items():
            box.setChecked(getattr(flags, name))

    def _save(self) -> None:
        flags = LogFlags(**{name: box.isChecked() for name, box in self.boxes.items()})

        def work(core: Client) -> None:
            set_cc_config(core, replace(cc_config(core), log_flags=flags))

        self.submit(work)
