"""The Preferences page's model: one computer's saved settings, and the edits not yet saved.

Every editor reads from the one `Draft`, writes to it, and redraws when it signals `changed`.
Nothing reaches a core before `Edits.save`.
"""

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
from ....protocol.codec import layout_of
from ....protocol.config import Options
from ....protocol.prefs import Prefs
from ....protocol.scheduler import Keywords
from ....protocol.settings import setting_of
from ...actions import presets
from ...actions.presets import Preset
from ...text.format import tr
from . import week


class SavedSettings(Struct, frozen=True):
    """Everything that the page edits, as a core has it."""

    layers: PrefsLayers = field(default_factory=PrefsLayers)
    options: Options = Options()
    keywords: Keywords | None = None  # in force; None on a stock client
    local_keywords: Keywords = Keywords()  # set on this computer, not by an account manager
    read_at: float = 0.0  # by the monotonic clock, when the reading began

    def same_settings(self, other: "SavedSettings") -> bool:
        return replace(other, read_at=self.read_at) == self


def read_settings(core: Client) -> SavedSettings:
    """Blocks, so call it through a link."""
    read_at = time.monotonic()
    saved = SavedSettings(read_layers(core), config.cc_config(core).options, read_at=read_at)
    try:
        return replace(saved, keywords=core.keywords(), local_keywords=core.keywords(local=True))
    except Unsupported:
        return saved


class Edits(Struct, frozen=True):
    """Changes that have not been saved."""

    values: Mapping[str, Any] = field(default_factory=dict)  # by preference; None resets it
    programs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by cc_config option
    keywords: Keywords | None = None
    preset: Preset | None = None  # the one chosen, for as long as `values` amount to it

    def save(self, core: Client, elsewhere: bool = False) -> SavedSettings:
        """Save to a core, and read its settings back. Blocks, so call it through a link.

        `elsewhere` is for a computer other than the one on show. A preset's values depend on the
        cores and the disk, so they are worked out again for it.
        """
        layers, values = read_layers(core), dict(self.values)
        if elsewhere and self.preset:
            values.pop("disk_min_free_gb", None)
            values |= presets.edits(self.preset, layers)
        if elsewhere and not layers.has_extensions and any(map(values.get, week.EXTENSION_TAGS)):
            raise Unsupported(tr("The standard BOINC client takes one span of hours a day."))
        if values := {tag: value for tag, value in values.items() if tag in layers.sources}:
            preferences.change(core, values)
        if self.programs:
            cc_config = config.cc_config(core)
            options = replace(cc_config.options, **self.programs)
            config.set_cc_config(core, replace(cc_config, options=options))
        if self.keywords and layers.has_extensions:
            core.set_keywords(self.keywords)
        return read_settings(core)


class Draft(QObject):
    """One computer's saved settings with the edits laid over them."""

    changed = Signal()
    restarted = Signal()  # editors must drop any half-typed text

    def __init__(self) -> None:
        super().__init__()
        self.saved, self.edits = SavedSettings(), Edits()
        self.errors: dict[str, str] = {}  # what is wrong with the typed text, by preference
        self.prefs = Prefs()  # as they would be after saving
        self.others: list[tuple[str, Draft]] = []  # the other computers shown, by name

    @property
    def layers(self) -> PrefsLayers:
        return self.saved.layers

    @property
    def dirty(self) -> bool:
        return self.edits != Edits() or bool(self.errors)

    def restart(self, saved: SavedSettings, edits: Edits | None = None) -> None:
        """Start again from `saved`, with no edits or with these."""
        self.saved, self.errors = saved, {}
        self.restarted.emit()
        self.edit(edits or Edits())

    def update_saved(self, saved: SavedSettings) -> None:
        """Take a newer reading from the core, and keep the edits.

        An older one is ignored: a poll that began before a save may answer after it.
        """
        if saved.read_at > self.saved.read_at:
            before, self.saved = self.saved, saved
            if not saved.same_settings(before):
                self.edit(self.edits)

    def compare_with(self, others: Sequence[tuple[str, SavedSettings]]) -> None:
        """Set the other computers shown, whose values the editors mention where they differ."""
        pairs = zip(others, self.others, strict=False)
        if len(others) != len(self.others) or not all(
            name == known and saved.same_settings(draft.saved)
            for (name, saved), (known, draft) in pairs
        ):
            self.others = [(name, Draft()) for name, _ in others]
            for (_, other), (_, saved) in zip(self.others, others, strict=True):
                other.restart(saved)
            self.changed.emit()

    def edit(self, edits: Edits) -> None:
        """Replace all the edits, and work out the preferences that they would give."""
        layers = self.layers
        values = {
            tag: getattr(layers.inherited, tag) if value is None else value
            for tag, value in edits.values.items()
        }
        if "day_prefs" in values:  # local days add to the web's; any other value replaces it
            values["day_prefs"] = layers.inherited.day_prefs + (edits.values["day_prefs"] or ())
        self.prefs = replace(layers.working, **values)
        preset_holds = edits.preset and presets.matching(self.prefs, layers) is edits.preset
        self.edits = edits if preset_holds else replace(edits, preset=None)
        self.changed.emit()

    def value(self, tag: str) -> float:
        """A flag or number as it would be after saving."""
        value = getattr(self.prefs, tag)
        if tag.startswith("niu_") and (value is None or value < 0 or self.follows_in_use(tag)):
            return self.value(tag.removeprefix("niu_"))
        return float(value)

    def is_local(self, tag: str) -> bool:
        values = self.edits.values
        return values[tag] is not None if tag in values else tag in self.layers.overridden

    def follows_in_use(self, tag: str) -> bool:
        """Whether `tag` is a `niu_` limit that takes the value of its in-use counterpart.

        The core does that when the override file sets the in-use limit alone.
        """
        in_use = tag.removeprefix("niu_")
        return in_use != tag and self.is_local(in_use) and not self.is_local(tag)

    def source(self, tag: str) -> str:
        """Where the value would come from after saving: "local", "web", "manager" or "default"."""
        source = self.layers.sources.get(tag, "default")
        if self.is_local(tag):
            return "local"
        return self.layers.inherited_source if source == "local" else source

    def put(self, values: Mapping[str, Any]) -> None:
        """Add changes to the edits. A value of None resets its preference."""
        values = dict(values)
        for tag in list(values):
            self.errors.pop(tag, None)
            niu = f"niu_{tag}"
            if values[tag] is not None and niu in self.layers.sources and not self.is_local(niu):
                # Pin the not-in-use limit, or it would follow the one that is being changed.
                values.setdefault(niu, self.value(niu))
        if values.get("daily_xfer_limit_mb") and not self.prefs.daily_xfer_period_days:
            # A quota has no effect without a period.
            period = layout_of(Prefs).by_tag["daily_xfer_period_days"]
            values[period.name] = int(setting_of(period).suggested)
        merged = {**self.edits.values, **values}
        needed = {t: v for t, v in merged.items() if v is not None or t in self.layers.overridden}
        self.edit(replace(self.edits, values=needed))

    def set_error(self, tag: str, error: str) -> None:
        self.errors[tag] = error
        self.changed.emit()

    def choose_preset(self, preset: Preset) -> None:
        self.put(presets.edits(preset, replace(self.layers, working=self.prefs)))
        self.edit(replace(self.edits, preset=preset))

    def why_not_saveable(self) -> str:
        """A sentence for the volunteer, or "" if the edits can be saved."""
        prefs, host = self.prefs, self.layers.host
        if self.errors:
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
