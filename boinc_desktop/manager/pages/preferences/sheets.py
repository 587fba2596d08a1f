"""Lays the editors out in cards, by topic, and shows those that a topic or a search picks."""

from collections.abc import Iterator

from msgspec import Struct
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from ... import presets
from ...controls import Section
from ...theme import L, M
from ...tiles import Columns, PresetTiles
from ...widgets import EmptyState, Label, column
from ...words import tr
from . import sentences
from .differences import Difference
from .draft import Draft
from .hours import Hours
from .keywords import KeywordTree
from .programs import Programs
from .rows import Part, Row, Spec, make_row


def topics() -> dict[str, str]:
    return {
        "effort": tr("Effort"),
        "schedule": tr("Schedule"),
        "power": tr("Power"),
        "limits": tr("Disk and network"),
        "science": tr("Science"),
        "expert": tr("Expert"),
    }


class _Card(Struct, frozen=True):
    topic: str
    section: Section
    parts: tuple[Part, ...]


class _Presets(Part):
    def __init__(self, draft: Draft) -> None:
        super().__init__(["preset"], " ".join((tr("Presets"), *map(presets.name, presets.Preset))))
        self.tiles = PresetTiles()
        self.tiles.chosen.connect(draft.choose)
        self.setLayout(column(self.tiles))
        draft.changed.connect(
            lambda: self.tiles.present(
                presets.recognise(draft.prefs, draft.layers), draft.layers.host.p_ncpus
            )
        )


class Sheets(QWidget):
    """Its hundreds of widgets are made a card at a time, so that the window stays responsive."""

    finished = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._cards: list[_Card] = []
        self.rows: dict[str, Row] = {}
        self.previews = {away: Label(role="strong") for away in (False, True)}
        self.nothing = EmptyState("search", tr("No preference matches"))
        self._layout = column(self.nothing, None, gap=L)
        self._layout.setContentsMargins(0, 0, 0, M)
        self.setLayout(self._layout)
        self.complete = False
        self._to_add = self._parts()
        QTimer.singleShot(0, self, self._add_next)

    def _add_next(self) -> None:
        if part := next(self._to_add, None):
            self._layout.insertWidget(self._layout.indexOf(self.nothing), part)
            QTimer.singleShot(0, self, self._add_next)
        else:
            self.complete = True
            self.finished.emit()

    def _parts(self) -> Iterator[QWidget]:
        draft, card, rows = self._draft, self._card, self._rows
        effort = _Presets(draft)
        self.presets = effort.tiles
        yield card("effort", tr("How hard to work"), effort)
        sides = []
        for away, title in ((False, tr("While I use it")), (True, tr("While I am away"))):
            sides.append(card("effort", title, *rows(sentences.presence(away), stacked=True)))
            sides[-1].body.insertWidget(1, self.previews[away])
            sides[-1].body.addStretch(1)
        self._sides = Columns(14, sides, gap=L)
        yield self._sides
        yield card("effort", tr("In use or away"), *rows(sentences.in_use()))
        yield card("effort", tr("Other programs"), *rows(sentences.making_way()))
        self.programs = Programs(draft)
        yield card("effort", tr("Pause while one of these runs"), self.programs)
        self.computing, self.network = Hours(draft, False), Hours(draft, True)
        yield card("schedule", tr("Hours for computing"), self.computing)
        yield card("schedule", tr("Hours for the network"), self.network)
        yield card("power", tr("Heat"), *rows(sentences.heat()))
        yield card("power", tr("Battery and sleep"), *rows(sentences.power()))
        yield card("limits", tr("Disk"), *rows(sentences.disk()))
        yield card("limits", tr("Network"), *rows(sentences.network()))
        self.keywords = KeywordTree(draft)
        yield card("science", tr("Science that you want, or do not"), self.keywords)
        yield card("expert", tr("Work in hand"), *rows(sentences.work_in_hand()))
        yield card("expert", tr("Tasks"), *rows(sentences.tasks()))

    def _rows(self, specs: list[Spec], stacked: bool = False) -> list[Row]:
        self.rows |= {spec.tag: make_row(spec, self._draft, stacked) for spec in specs}
        return [self.rows[spec.tag] for spec in specs]

    def _card(self, topic: str, title: str, *parts: Part) -> Section:
        section = Section(title, *parts)
        if not isinstance(parts[0], Row | _Presets):
            section.body.insertWidget(1, Difference(self._draft, parts[0].tags))
        self._cards.append(_Card(topic, section, parts))
        return section

    def locate(self, tag: str) -> tuple[str, Part] | None:
        places = ((card.topic, part) for card in self._cards for part in card.parts)
        return next((place for place in places if tag in place[1].tags), None)

    def pick(self, topic: str, words: list[str]) -> None:
        """A search looks through every topic."""
        if not self.complete:
            return
        shown = []
        for card in self._cards:
            title = card.section.title.text().casefold()
            found = [p for p in card.parts if all(w in p.words or w in title for w in words)]
            for part in card.parts:
                part.setVisible(part in found)
            shown.append(bool(found) and (bool(words) or card.topic == topic))
            card.section.setVisible(shown[-1])
        self._sides.setVisible(any(not side.isHidden() for side in self._sides.parts))
        self.nothing.setVisible(not any(shown))
