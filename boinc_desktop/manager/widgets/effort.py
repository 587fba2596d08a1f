"""`EffortChooser`, Home's control for how hard the computers shown work."""

from PySide6.QtWidgets import QWidget

from ...control import presets
from ...control.prefs_layers import read_layers
from ...control.presets import OWN, Effort, Preset
from ..actions.effort import effort_changes
from ..connection.fleet import FEW
from ..connection.link import CoreLink
from ..connection.poll import Poll
from ..context import Context
from ..text.effort import describe_effort, effort_name
from ..text.subjects import computer_names
from ..text.translation import named
from .basic import Button, Label, column, row
from .inputs import Chips
from .theme import XS, M


class EffortChooser(QWidget):
    """The presets and "My settings", with what the one in force means. It keeps itself current.

    With several computers it names them, and offers to undo the last change.
    """

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._fleet, self._changes = context.fleet, effort_changes(context)
        self.chips = Chips(self.tr("Effort"), {})
        self.chips.changed.connect(self._choose)
        self.meaning = Label(role="caption")
        self.undo = Button(self.tr("Undo"), "link")
        self.undo.clicked.connect(self._changes.undo)
        top = row(Label(self.tr("Effort"), "muted", wrap=False), self.chips, gap=M, grow=self.chips)
        self.setLayout(column(top, row(self.meaning, self.undo, grow=self.meaning), gap=XS))
        self._poll: Poll[Effort] = Poll(
            self,
            self._fleet,
            lambda core, _: presets.effort_of(read_layers(core)),
            every=60,
            when=lambda link: link.replica.status.bd_cpus_allowed,
        )
        self._poll.arrived.connect(self._draw)
        self._changes.changed.connect(self._poll.now)
        self._draw()

    def _choose(self, key: str) -> None:
        self._changes.choose(OWN if key == OWN else Preset(key))

    def _draw(self) -> None:
        efforts = list(self._poll.results.values())
        options = {preset.value: effort_name(preset) for preset in Preset}
        if any(effort.own for effort in efforts):
            options[OWN] = effort_name(OWN)
        self.chips.set_options(options)
        choices = {effort.choice for effort in efforts}
        choice = choices.pop() if len(choices) == 1 else None
        self.chips.set_value(choice.value if isinstance(choice, Preset) else choice or "")
        undoable = bool(self._changes.links) and self._fleet.several
        self.undo.setVisible(undoable)
        self.meaning.set_text(self._last_change() if undoable else self._meaning())

    def _last_change(self) -> str:
        return self.tr("You chose “{effort}” for: {computers}.").format(
            effort=effort_name(self._changes.choice),
            computers=computer_names(self._changes.links),
        )

    def _meaning(self) -> str:
        efforts = self._poll.results
        if efforts and self._fleet.several:
            unset = self.tr("No preset")
            having: dict[tuple[str, object], list[CoreLink]] = {}
            for link, effort in efforts.items():
                name = effort_name(effort.choice) if effort.choice else unset
                having.setdefault((name, None if len(efforts) > FEW else link), []).append(link)
            return " · ".join(named(computer_names(k), name) for (name, _), k in having.items())
        for effort in efforts.values():
            allowed = effort.choice if isinstance(effort.choice, Preset) else effort.own
            if effort.choice and allowed:
                text = self.tr("Allowed: {limits}.")
                return text.format(limits=describe_effort(allowed, effort.cores))
            return self.tr("No preset is chosen, so the defaults apply.")
        return ""
