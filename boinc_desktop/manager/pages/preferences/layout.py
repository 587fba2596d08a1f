"""Puts the editors in cards, and shows those of the chosen topic or those that a search finds.

Each `Group` of `protocol/prefs.py` is a card with a row for each of its preferences. This module
only says under which topic each card stands, and adds the editors that are not rows.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from ....protocol.prefs import Group, by_group
from ...actions import presets
from ...text.format import tr
from ...text.translation import listed, tr_declared
from ...widgets.basic import EmptyState, Label, column
from ...widgets.inputs import Section
from ...widgets.theme import L, M
from ...widgets.tiles import Columns, PresetTiles
from . import week
from .draft import Draft
from .lists import KeywordTree, ProgramList
from .rows import Editor, PreferenceRow, make_row
from .schedule import ScheduleEditor


def topics() -> dict[str, str]:
    """The page's topics: each one's title, by key."""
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
    editors: tuple[Editor, ...]


class _PresetEditor(Editor):
    def __init__(self, draft: Draft) -> None:
        super().__init__(["preset"], " ".join((tr("Presets"), *map(presets.name, presets.Preset))))
        self.tiles = PresetTiles()
        self.tiles.chosen.connect(draft.choose_preset)
        self.setLayout(column(self.tiles))
        draft.changed.connect(
            lambda: self.tiles.set_preset(
                presets.matching(draft.prefs, draft.layers), draft.layers.host.p_ncpus
            )
        )


class _DifferenceNote(Label):
    """Names the other computers shown on which a schedule or a list differs.

    A row gives the other computers' values instead, but these are too long for that.
    """

    def __init__(self, draft: Draft, tags: Sequence[str]) -> None:
        super().__init__(role="caption")
        self._draft, self._tags = draft, tags
        draft.changed.connect(self._draw)

    def _comparable(self, draft: Draft) -> object:
        """One computer's value, in a form that can be compared. None if it is not supported."""
        if "keywords" in self._tags:
            keywords = draft.saved.keywords
            return keywords and (sorted(keywords.yes), sorted(keywords.no))
        if "exclusive_app" in self._tags:
            return [sorted(getattr(draft.saved.options, tag)) for tag in self._tags]
        return week.read(draft.prefs, network="net_start_hour" in self._tags)

    def _draw(self) -> None:
        draft, edits = self._draft, self._draft.edits
        edited = {*edits.values, *edits.programs, *(["keywords"] if edits.keywords else [])}
        names = [
            name
            for name, other in (draft.others if edited.isdisjoint(self._tags) else ())
            if self._comparable(other) not in (None, self._comparable(draft))
        ]
        text = tr("This differs on {computers}. A change here replaces it there too.")
        self.set_text(text.format(computers=listed(names)) if names else "")


class EditorCards(QWidget):
    """All the cards of the page.

    They hold hundreds of widgets, so one is made in each turn of the event loop, which keeps the
    window responsive. The editors exist only once `finished` has been signalled.
    """

    finished = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._cards: list[_Card] = []
        self.rows: dict[str, PreferenceRow] = {}
        self.previews = {away: Label(role="strong") for away in (False, True)}
        self.no_match = EmptyState("search", tr("No preference matches"))
        self._layout = column(self.no_match, None, gap=L)
        self._layout.setContentsMargins(0, 0, 0, M)
        self.setLayout(self._layout)
        self.complete = False
        self._to_add = self._make_cards()
        QTimer.singleShot(0, self, self._add_next)

    def _add_next(self) -> None:
        if widget := next(self._to_add, None):
            self._layout.insertWidget(self._layout.indexOf(self.no_match), widget)
            QTimer.singleShot(0, self, self._add_next)
        else:
            self.complete = True
            self.finished.emit()

    def _make_cards(self) -> Iterator[QWidget]:
        draft, card, group_card = self._draft, self._card, self._group_card
        effort = _PresetEditor(draft)
        self.presets = effort.tiles
        yield card("effort", tr("How hard to work"), effort)
        sides = []
        for away, group in ((False, Group.IN_USE), (True, Group.AWAY)):
            sides.append(group_card("effort", group, stacked=True))
            sides[-1].body.insertWidget(1, self.previews[away])
            sides[-1].body.addStretch(1)
        self._sides = Columns(14, sides, gap=L)
        yield self._sides
        yield group_card("effort", Group.PRESENCE)
        yield group_card("effort", Group.OTHER_PROGRAMS)
        self.programs = ProgramList(draft)
        yield card("effort", tr("Pause while one of these runs"), self.programs)
        self.computing, self.network = ScheduleEditor(draft, False), ScheduleEditor(draft, True)
        yield group_card("schedule", Group.COMPUTING_HOURS, self.computing)
        yield group_card("schedule", Group.NETWORK_HOURS, self.network)
        yield group_card("power", Group.HEAT)
        yield group_card("power", Group.BATTERY)
        yield group_card("limits", Group.DISK)
        yield group_card("limits", Group.NETWORK)
        self.keywords = KeywordTree(draft)
        yield card("science", tr("Science that you want, or do not"), self.keywords)
        yield group_card("expert", Group.WORK_BUFFER)
        yield group_card("expert", Group.TASKS)

    def _group_card(
        self, topic: str, group: Group, *editors: Editor, stacked: bool = False
    ) -> Section:
        """A card with `editors`, then a row for each preference of `group` that they leave out."""
        covered = {tag for editor in editors for tag in editor.tags}
        rows = {
            field.name: make_row(field, self._draft, stacked)
            for field, _ in by_group()[group]
            if field.name not in covered
        }
        self.rows |= rows
        return self._card(topic, tr_declared(group), *editors, *rows.values())

    def _card(self, topic: str, title: str, *editors: Editor) -> Section:
        section = Section(title, *editors)
        if not isinstance(editors[0], PreferenceRow | _PresetEditor):
            section.body.insertWidget(1, _DifferenceNote(self._draft, editors[0].tags))
        self._cards.append(_Card(topic, section, editors))
        return section

    def locate(self, tag: str) -> tuple[str, Editor] | None:
        """The topic and the editor of a setting."""
        places = ((card.topic, editor) for card in self._cards for editor in card.editors)
        return next((place for place in places if tag in place[1].tags), None)

    def show_matching(self, topic: str, words: list[str]) -> None:
        """Show the editors of `topic`, or those of any topic that have all the search `words`."""
        if not self.complete:
            return
        shown = []
        for card in self._cards:
            title = card.section.title.text().casefold()
            found = [p for p in card.editors if all(w in p.words or w in title for w in words)]
            for editor in card.editors:
                editor.setVisible(editor in found)
            shown.append(bool(found) and (bool(words) or card.topic == topic))
            card.section.setVisible(shown[-1])
        self._sides.setVisible(any(not side.isHidden() for side in self._sides.parts))
        self.no_match.setVisible(not any(shown))
