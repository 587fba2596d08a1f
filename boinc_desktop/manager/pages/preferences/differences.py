"""Where the other computers shown have other values than the one whose values are on show."""

from collections.abc import Callable, Sequence

from ...phrases import listed, named
from ...widgets import Label
from ...words import tr
from . import week
from .draft import Draft


def elsewhere(draft: Draft, spell: Callable[[Draft], str | None]) -> str:
    """`spell` words a computer's value, or gives None if it has no such setting."""
    own = spell(draft) if draft.others else None
    theirs = ((name, spell(other)) for name, other in draft.others)
    unlike = [named(name, value) for name, value in theirs if value and value != own]
    return tr("Elsewhere: {values}").format(values=listed(unlike)) if unlike else ""


def _reading(draft: Draft, tags: Sequence[str]) -> object:
    if "keywords" in tags:
        words = draft.held.keywords
        return words and (sorted(words.yes), sorted(words.no))
    if "exclusive_app" in tags:
        return [sorted(getattr(draft.held.options, tag)) for tag in tags]
    return week.read(draft.prefs, network="net_start_hour" in tags)


class Difference(Label):
    """For a setting that is too large to put in words."""

    def __init__(self, draft: Draft, tags: Sequence[str]) -> None:
        super().__init__(role="caption")
        self._draft, self._tags = draft, tags
        draft.changed.connect(self._draw)

    def _draw(self) -> None:
        draft, tags, edits = self._draft, self._tags, self._draft.edits
        edited = {*edits.values, *edits.programs, *(["keywords"] if edits.keywords else [])}
        names = [
            name
            for name, other in (draft.others if edited.isdisjoint(tags) else ())
            if _reading(other, tags) not in (None, _reading(draft, tags))
        ]
        text = tr("This differs on {computers}. A change here replaces it there too.")
        self.say(text.format(computers=listed(names)) if names else "")
