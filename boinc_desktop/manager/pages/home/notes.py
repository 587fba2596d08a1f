"""Home's remarks and prompts: a line or a card of text, with the buttons that deal with it."""

from collections.abc import Callable, Collection, Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from ...actions.fixes import Fix
from ...connection.fleet import Fleet
from ...connection.link import CoreLink
from ...text.format import sentence, tr
from ...text.subjects import computer_names
from ...text.translation import named
from ...widgets.basic import Button, Glyph, Label, Pool, column, row
from ...widgets.inputs import literal
from ...widgets.layouts import Pair
from ...widgets.theme import XS, M, S


class Remark(Struct, frozen=True):
    text: str
    fix: Fix | None = None
    icon: tuple[str, str] = ("info", "muted")  # its name and tone


class Prompt(Struct, frozen=True):
    """Something for the volunteer to do."""

    title: str
    text: str
    fix: Fix
    dismiss: Callable[[], object] | None = None
    warns: bool = False


def about(fleet: Fleet, links: Sequence[CoreLink], text: str) -> str:
    """`text`, after the computers' names if several are shown."""
    return named(computer_names(links), text) if fleet.several else text


def permissions_fix(
    parent: QWidget, link: CoreLink, url: str, offered: Collection[str] = ()
) -> Fix:
    """The button that opens a project's permissions."""

    def open_dialog() -> None:
        from ...dialogs.grants import GrantsDialog

        GrantsDialog(parent, link, url, offered).open()

    return Fix(tr("Permissions…"), open_dialog)


def sandbox_remarks(fleet: Fleet, links: Sequence[CoreLink]) -> Iterator[Remark]:
    """A line for each kind of sandbox that these computers have."""
    kinds: dict[tuple[str, tuple[str, str]], list[CoreLink]] = {}
    for link in links:
        status = link.replica.status
        detail = sentence(status.bd_isolation_detail, status.bd_isolation_wording)
        if not link.ours:
            text = tr("The standard BOINC client does not say whether it has a sandbox.")
            kind = text, ("shield", "muted")
        elif status.bd_isolation == "none":
            kind = detail or tr("Tasks have no sandbox."), ("alert", "warning")
        elif status.bd_isolation:
            kind = detail or tr("Tasks run in a sandbox."), ("shield", "accent")
        else:
            continue
        kinds.setdefault(kind, []).append(link)
    for (text, icon), those in kinds.items():
        yield Remark(about(fleet, those, text), icon=icon)


class FixButtons:
    """The one or two buttons of a `Fix`."""

    def __init__(self, first: Button, second: Button) -> None:
        self.both = first, second
        self._fixes: tuple[Fix | None, Fix | None] = None, None
        first.clicked.connect(lambda: self._fixes[0] and self._fixes[0].apply())
        second.clicked.connect(lambda: self._fixes[1] and self._fixes[1].apply())

    def show_fix(self, fix: Fix | None) -> None:
        self._fixes = fix, fix.other if fix else None
        for button, each in zip(self.both, self._fixes, strict=True):
            button.setVisible(each is not None)
            if each and each.title != button.accessibleName():
                button.set_text(each.title)
                button.setText(literal(each.title))


class Note(QWidget):
    """Shows a `Remark`."""

    def __init__(self) -> None:
        super().__init__()
        self.glyph = Glyph("info")
        self.text = Label(role="muted")
        self.button, self.other = Button("", "link"), Button("", "link")
        self._buttons = FixButtons(self.button, self.other)
        self.setLayout(row(self.glyph, self.text, self.button, self.other, grow=self.text))

    def show_remark(self, remark: Remark) -> None:
        self.glyph.set_icon(*remark.icon)
        self.text.set_text(remark.text)
        self._buttons.show_fix(remark.fix)


class Notes(Pool[Note]):
    def __init__(self) -> None:
        super().__init__(Note, gap=XS)

    def show_remarks(self, remarks: Sequence[Remark]) -> None:
        for note, remark in zip(self.set_count(len(remarks)), remarks, strict=True):
            note.show_remark(remark)


class PromptCard(QFrame):
    """Shows a `Prompt`."""

    def __init__(self) -> None:
        super().__init__()
        self._dismiss: Callable[[], object] | None = None
        self._glyph = Glyph("info", "accent")
        self.title, self.text = Label(role="strong"), Label()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons = Button(""), Button("")
        self._buttons = FixButtons(*self.buttons)
        self.dismiss = Button.icon_only(tr("Dismiss"), "cross", "quiet")
        self.dismiss.clicked.connect(lambda: self._dismiss and self._dismiss())
        middle = _Words()
        middle.set_layouts(column(self.title, self.text, gap=2), row(*self.buttons))
        self.setLayout(layout := row(self._glyph, middle, self.dismiss, gap=M, grow=middle))
        layout.setContentsMargins(M, S, S, S)

    def show_prompt(self, prompt: Prompt) -> None:
        role = "warning" if prompt.warns else "card"
        if role != self.property("role"):
            self.setProperty("role", role)
            self.style().polish(self)
        self._glyph.set_icon(*(("alert", "warning") if prompt.warns else ("info", "accent")))
        self.title.set_text(prompt.title)
        self.text.set_text(prompt.text)
        self._buttons.show_fix(prompt.fix)
        self._dismiss = prompt.dismiss
        self.dismiss.setVisible(prompt.dismiss is not None)


class _Words(Pair):
    def least_width(self) -> int:
        return min(16 * self.fontMetrics().height(), self.window().width() // 3)


class Prompts(Pool[PromptCard]):
    def __init__(self) -> None:
        super().__init__(PromptCard, gap=S)

    def show_prompts(self, prompts: Sequence[Prompt]) -> None:
        for card, prompt in zip(self.set_count(len(prompts)), prompts, strict=True):
            card.show_prompt(prompt)
