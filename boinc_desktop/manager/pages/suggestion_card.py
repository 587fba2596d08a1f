"""A suggestion on Home."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ..reflow import Flow
from ..suggestions import Suggestion, Suggestions
from ..theme import XS, L, M
from ..widgets import Button, Glyph, Label, column, row
from ..words import tr

_MOST_ACTIONS = 2


class SuggestionCard(QFrame):
    def __init__(self, owner: Suggestions) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._owner = owner
        self._shown: Suggestion | None = None
        self.title, self.text = Label(role="strong"), Label(role="muted")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons = [Button("") for _ in range(_MOST_ACTIONS)]
        for place, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._act, place))
        self.dismiss = Button.wordless(tr("Dismiss"), "cross", "quiet")
        self.dismiss.clicked.connect(lambda: self._shown and owner.drop(self._shown))
        words = column(self.title, self.text, gap=2)
        middle = column(words, Flow(*self.buttons))
        sides = column(Glyph("info", "accent"), None), column(self.dismiss, None, gap=XS)
        self.setLayout(row(sides[0], middle, sides[1], gap=M, margin=L, grow=middle))

    def show_suggestion(self, suggestion: Suggestion) -> None:
        if suggestion is self._shown:
            return
        self._shown = suggestion
        self.title.say(suggestion.title)
        self.text.say(suggestion.text)
        for place, button in enumerate(self.buttons):
            button.setVisible(place < len(suggestion.actions))
            if place < len(suggestion.actions):
                button.rename(suggestion.actions[place][0])

    def _act(self, place: int) -> None:
        if suggestion := self._shown:
            suggestion.actions[place][1]()
            if not suggestion.lasting:
                self._owner.drop(suggestion)
