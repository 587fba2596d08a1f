"""One computer's settings with the changes that have not been saved."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from ....control import config, preferences
from ....control.client import Client
from ....control.errors import Unsupported
from ....control.prefs_layers import PrefsLayers, read_layers
from ....protocol.config import Options
from ....protocol.prefs import Prefs
from ....protocol.scheduler import Keywords
from ...actions import presets
from ...actions.presets import Preset
from ...text.format import tr
from . import week


class Held(Struct, frozen=True):
    layers: PrefsLayers = field(default_factory=PrefsLayers)
    options: Options = Options()
    keywords: Keywords | None = None  # in force; None on a stock client
    own_keywords: Keywords = Keywords()
    asked_at: float = 0.0

    def same_settings(self, other: "Held") -> bool:
        return replace(other, asked_at=self.asked_at) == self


def read_held(core: Client) -> Held:
    asked_at = time.monotonic()
    held = Held(read_layers(core), config.cc_config(core).options, asked_at=asked_at)
    try:
        return replace(held, keywords=core.keywords(), own_keywords=core.keywords(local=True))
    except Unsupported:
        return held


class Edits(Struct, frozen=True):
    values: Mapping[str, Any] = field(default_factory=dict)  # None resets
    programs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by option
    keywords: Keywords | None = None
    preset: Preset | None = None  # which means other values on a computer with other cores

    def save(self, core: Client, others: bool = False) -> Held:
        """Blocks. `others` is for a computer on which the edits were not made."""
        layers, values = read_layers(core), dict(self.values)
        if others and self.preset:
            values.pop("disk_min_free_gb", None)
            values |= presets.edits(self.preset, layers)
        if others and not layers.has_extensions and any(map(values.get, week.OURS_ONLY)):
            raise Unsupported(tr("The standard BOINC client takes one span of hours a day."))
        if values := {tag: value for tag, value in values.items() if tag in layers.sources}:
            preferences.change(core, values)
        if self.programs:
            held = config.cc_config(core)
            options = replace(held.options, **self.programs)
            config.set_cc_config(core, replace(held, options=options))
        if self.keywords and layers.has_extensions:
            core.set_keywords(self.keywords)
        return read_held(core)


class Draft(QObject):
    changed = Signal()
    dropped = Signal()  # half-typed text goes too

    def __init__(self) -> None:
        super().__init__()
        self.held, self.edits = Held(), Edits()
        self.mistakes: dict[str, str] = {}  # by preference, what is wrong with its typed text
        self.prefs = Prefs()  # as they would be after saving
        self.others: list[tuple[str, Draft]] = []  # the other computers shown, by name

    @property
    def layers(self) -> PrefsLayers:
        return self.held.layers

    @property
    def dirty(self) -> bool:
        return self.edits != Edits() or bool(self.mistakes)

    def restart(self, held: Held, edits: Edits | None = None) -> None:
        self.held, self.mistakes = held, {}
        self.dropped.emit()
        self.edit(edits or Edits())

    def follow(self, held: Held) -> None:
        """Take news from the core, and keep the edits. A poll that a save overtook is no news."""
        if held.asked_at > self.held.asked_at:
            before, self.held = self.held, held
            if not held.same_settings(before):
                self.edit(self.edits)

    def compare_with(self, others: Sequence[tuple[str, Held]]) -> None:
        pairs = zip(others, self.others, strict=False)
        if len(others) != len(self.others) or not all(
            name == known and held.same_settings(draft.held)
            for (name, held), (known, draft) in pairs
        ):
            self.others = [(name, Draft()) for name, _ in others]
            for (_, other), (_, held) in zip(self.others, others, strict=True):
                other.restart(held)
            self.changed.emit()

    def edit(self, edits: Edits) -> None:
        layers = self.layers
        values = {
            tag: getattr(layers.inherited, tag) if value is None else value
            for tag, value in edits.values.items()
        }
        if "day_prefs" in values:  # these add to the web's, where all others replace them
            values["day_prefs"] = layers.inherited.day_prefs + (edits.values["day_prefs"] or ())
        self.prefs = replace(layers.working, **values)
        still = edits.preset and presets.recognise(self.prefs, layers) is edits.preset
        self.edits = edits if still else replace(edits, preset=None)
        self.changed.emit()

    def value(self, tag: str) -> float:
        value = getattr(self.prefs, tag)
        if tag.startswith("niu_") and (value is None or value < 0 or self.follows_twin(tag)):
            return self.value(tag.removeprefix("niu_"))
        return float(value)

    def is_local(self, tag: str) -> bool:
        values = self.edits.values
        return values[tag] is not None if tag in values else tag in self.layers.overridden

    def follows_twin(self, tag: str) -> bool:
        """A limit for when the computer is in use also holds when not, unless that has its own."""
        twin = tag.removeprefix("niu_")
        return twin != tag and self.is_local(twin) and not self.is_local(tag)

    def source(self, tag: str) -> str:
        source = self.layers.sources.get(tag, "default")
        if self.is_local(tag):
            return "local"
        return self.layers.inherited_source if source == "local" else source

    def put(self, values: Mapping[str, Any]) -> None:
        values = dict(values)
        for tag in list(values):
            self.mistakes.pop(tag, None)
            twin = f"niu_{tag}"
            if values[tag] is not None and twin in self.layers.sources and not self.is_local(twin):
                values.setdefault(twin, self.value(twin))  # or it would move too
        if values.get("daily_xfer_limit_mb") and not self.prefs.daily_xfer_period_days:
            values["daily_xfer_period_days"] = 30
        merged = {**self.edits.values, **values}
        needed = {t: v for t, v in merged.items() if v is not None or t in self.layers.overridden}
        self.edit(replace(self.edits, values=needed))

    def mistype(self, tag: str, mistake: str) -> None:
        self.mistakes[tag] = mistake
        self.changed.emit()

    def choose(self, preset: Preset) -> None:
        self.put(presets.edits(preset, replace(self.layers, working=self.prefs)))
        self.edit(replace(self.edits, preset=preset))

    def objection(self) -> str:
        """Why this cannot be saved."""
        prefs, host = self.prefs, self.layers.host
        if self.mistakes:
            return tr("One of the values cannot be used. It is marked.")
        if not any(map(any, week.read(prefs, network=False))):
            return tr("Nothing could ever run: no hour of the week is left for computing.")
        if not any(map(any, week.read(prefs, network=True))):
            return tr("Nothing could ever run: no hour of the week is left for the network.")
        quiet, idle = prefs.suspend_if_no_recent_input, prefs.idle_time_to_run
        if not prefs.run_if_user_active and 0 < quiet <= idle:
            return tr(
                "Nothing could ever run: tasks would pause for sleep before you count as away."
            )
        if 0 < host.d_total <= prefs.disk_min_free_gb * presets.GB:
            return tr("Nothing could ever run: the space to leave free is the whole disk.")
        if not self.layers.has_extensions and (prefs.bd_break or prefs.bd_net_break):
            return tr("The standard BOINC client takes one span of hours a day.")
        return ""
