"""What the editors of a computer's settings share: the base class, and the mark beside a value."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...text.format import tr
from ...text.translation import listed
from ...widgets.basic import Button, Label, row
from ...widgets.theme import XS, S, color
from .draft import Draft, SavedSettings


class Editor(QWidget):
    """A widget that edits the settings named by `tags`. Call `draw` once it is laid out."""

    def __init__(self, draft: Draft, tags: Sequence[str]) -> None:
        super().__init__()
        self.draft, self.tags = draft, tags
        draft.changed.connect(self.draw)

    @property
    def unsaved(self) -> bool:
        return not self.draft.unsaved.isdisjoint(self.tags)

    def draw(self) -> None:
        """Show what the draft holds."""
        raise NotImplementedError

    def difference(self, comparable: Callable[[SavedSettings], object]) -> str:
        """A sentence that names the other computers on which a schedule, list or form differs.

        `comparable` gives one computer's value, or None if it does not support the setting.
        """
        others = () if self.unsaved else self.draft.others
        names = [
            name
            for name, saved in others
            if comparable(saved) not in (None, comparable(self.draft.saved))
        ]
        text = tr("This differs on {computers}. A change here replaces it there too.")
        return text.format(computers=listed(names)) if names else ""


class _Tag(Label):
    """A caption, which stands on a tinted ground while it is `lit`."""

    def __init__(self) -> None:
        super().__init__(role="caption", wrap=False)
        self.lit = False

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(2 * S * self.lit, XS)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.lit:
            super().paintEvent(event)
            return
        area = QRectF(0, 0, self.width(), self.sizeHint().height())
        area.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color("warning_soft"))
            painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
            painter.setPen(color("warning"))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())


class Mark(QWidget):
    """Says that a value is not saved, or else where it comes from. A default has no mark.

    A value that is set on this computer also gets a button to reset it, if `reset` is given.
    """

    def __init__(self, title: str = "", reset: Callable[[], None] | None = None) -> None:
        super().__init__()
        self.label = _Tag()
        self.reset: Button | None = None  # made when first needed, which for most rows is never
        self._title, self._reset = title, reset
        self._row = row(self.label, gap=XS)
        self.setLayout(self._row)

    def present(self, source: str = "", unsaved: bool = False) -> None:
        names = {
            "local": tr("Set here"),
            "web": tr("From the web"),
            "manager": tr("From your account manager"),
        }
        self.label.lit = unsaved
        self.label.setText(tr("Not saved") if unsaved else names.get(source, ""))
        if source == "local" and self._reset and not self.reset:
            name = tr("Reset: {name}").format(name=self._title)
            self.reset = Button.icon_only(name, "undo-setting", "quiet")
            self.reset.setAccessibleDescription(tr("Go back to the web's value, or the default."))
            self.reset.setObjectName("reset")
            self.reset.clicked.connect(self._reset)
            self._row.addWidget(self.reset)
        if self.reset:
            self.reset.setVisible(source == "local")
        self.setVisible(bool(self.label.text()))
