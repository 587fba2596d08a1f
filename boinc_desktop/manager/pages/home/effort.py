"""`EffortChooser`, Home's control for how hard the computers shown work."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...actions import presets
from ...actions.presets import Preset
from ...connection.link import CoreLink
from ...connection.poll import Poll
from ...context import Context
from ...widgets.basic import Label, column, row
from ...widgets.inputs import Chips
from ...widgets.theme import XS, M


class EffortChooser(QWidget):
    """The presets, with what the one in force means. It keeps itself current."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._fleet = context.fleet
        self.chips = Chips(self.tr("Effort"), {p.value: presets.name(p) for p in Preset})
        self.chips.set_value("")
        self.chips.changed.connect(self._choose)
        self.meaning = Label(role="caption")
        self._poll: Poll[tuple[Preset | None, int]] = Poll(
            self, self._fleet, lambda core, _: presets.in_force(core), 60, _cpus_allowed
        )
        self._poll.arrived.connect(self._draw)
        top = row(Label(self.tr("Effort"), "muted", wrap=False), self.chips, gap=M, grow=self.chips)
        self.setLayout(column(top, self.meaning, gap=XS))

    def _choose(self, value: str) -> None:
        for link in self._fleet.live:
            link.send(partial(presets.apply, preset=Preset(value)), lambda _: self._poll.now())

    def _draw(self) -> None:
        found = list(self._poll.results.values())
        in_force = {preset for preset, _ in found}
        preset = next(iter(in_force)) if len(in_force) == 1 else None
        self.chips.set_value(preset.value if preset else "")
        if len(in_force) > 1:
            self.meaning.set_text(self.tr("The computers differ"))
        elif preset is None:
            self.meaning.set_text(self.tr("Your own preferences") if found else "")
        else:
            self.meaning.set_text(presets.describe(preset, found[0][1]) if len(found) == 1 else "")


def _cpus_allowed(link: CoreLink) -> int:
    """A value that changes when the preset in force may have."""
    return link.replica.status.bd_cpus_allowed
