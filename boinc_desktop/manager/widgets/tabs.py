"""The tab bars that lead from page to page: the side bar's, and those above a section's pages.

They paint themselves. Being `QTabBar`s, they have its arrow keys and its roles for screen readers.
"""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QTabBar

from ..text.format import number, tr
from . import theme
from .basic import plain_tooltip
from .theme import CAPTION, TITLE, XL, XS, L, M, S, color

_MOST_COUNT = 99
_CENTRED = Qt.AlignmentFlag.AlignCenter


def native(shortcut: str) -> str:
    """A shortcut as this system writes it."""
    return QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)


class _Tabs(QTabBar):
    """Tabs with a count of what is new behind each. A subclass gives their sizes and paints one."""

    def __init__(self, name: str) -> None:
        super().__init__(drawBase=False, expanding=False, usesScrollButtons=False)
        self.counts: dict[int, int] = {}
        self._pointed = -1
        self._by_keyboard = False
        self.setAccessibleName(name)
        self.setMouseTracking(True)

    def _add(self, titles: Iterable[tuple[str, str]]) -> None:
        for title, shortcut in titles:
            tip = tr("{page} ({shortcut})").format(page=title, shortcut=native(shortcut))
            self.setTabToolTip(self.addTab(title), plain_tooltip(tip if shortcut else title))

    def show_count(self, index: int, count: int) -> None:
        if count != self.counts.get(index, 0):
            self.counts[index], title = count, self.tabText(index)
            name = tr("{page}, {count} new").format(page=title, count=number(count))
            self.setAccessibleTabName(index, name if count else "")
            self.setTabText(index, title)  # which lays the tabs out again

    def _font(self, scale: float, bold: bool = False) -> QFont:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font

    def _count_text(self, index: int) -> str:
        count = self.counts.get(index, 0)
        return number(min(count, _MOST_COUNT)) + "+" * (count > _MOST_COUNT) if count else ""

    def _count_rect(self, index: int) -> QRectF:
        """The size of a tab's count, which is empty if it has none."""
        metrics, text = QFontMetrics(self._font(CAPTION, True)), self._count_text(index)
        width = max(metrics.height(), metrics.horizontalAdvance(text) + S)
        return QRectF(0, 0, width if text else 0, metrics.height())

    def _paint_count(self, painter: QPainter, index: int, rect: QRectF, *tones: str) -> None:
        if text := self._count_text(index):
            _fill(painter, rect, rect.height() / 2, tones[0])
            painter.setFont(self._font(CAPTION, True))
            painter.setPen(color(tones[1]))
            painter.drawText(rect, _CENTRED, text)

    def _paint_title(self, painter: QPainter, index: int, rect: QRectF, tone: str) -> None:
        cut = Qt.TextElideMode.ElideRight
        text = painter.fontMetrics().elidedText(self.tabText(index), cut, round(rect.width()) + 1)
        painter.setPen(color(tone))
        painter.drawText(rect, _CENTRED | Qt.TextFlag.TextDontClip, text)

    def _paint_focus(self, painter: QPainter, index: int, rect: QRectF, tone: str) -> None:
        if self._by_keyboard and self.hasFocus() and index == self.currentIndex():
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(color(tone))
            painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), S, S)

    def _paint_tab(self, painter: QPainter, index: int, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self.count()):
                self._paint_tab(painter, index, QRectF(self.tabRect(index)))

    def _point_at(self, index: int) -> None:
        if index != self._pointed:
            self._pointed = index
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.tabAt(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # a stray turn of the wheel must not leave the page

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self._by_keyboard = event.reason() in reasons
        super().focusInEvent(event)


def _fill(painter: QPainter, rect: QRectF, radius: float, tone: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color(tone))
    painter.drawRoundedRect(rect, radius, radius)


class PageTabs(_Tabs):
    """Underlined titles in a row, which take the place of a page's title."""

    def __init__(self, name: str, titles: Iterable[tuple[str, str]]) -> None:
        """Each title comes with its shortcut."""
        super().__init__(name)
        self._add(titles)

    def tabSizeHint(self, index: int) -> QSize:
        metrics, count = QFontMetrics(self._font(TITLE, True)), self._count_rect(index).width()
        width = metrics.horizontalAdvance(self.tabText(index)) + (count and round(count) + XS)
        return QSize(round(width) + XL, theme.header_height(self.fontMetrics()))

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index).boundedTo(QSize(3 * self.fontMetrics().height(), 1000))

    def _paint_tab(self, painter: QPainter, index: int, rect: QRectF) -> None:
        current, count = index == self.currentIndex(), self._count_rect(index)
        inner = rect.adjusted(M, 0, -M, 0)
        if current:
            _fill(painter, inner.adjusted(0, inner.height() - 3, 0, 3), 3, "accent")
        squeezed = self.width() < self.sizeHint().width()
        painter.setFont(self._font(CAPTION if squeezed else TITLE, current))
        title = inner.adjusted(0, 0, -(count.width() and count.width() + XS), 0)
        lit = current or index == self._pointed
        self._paint_title(painter, index, title, "text" if lit else "muted")
        count.moveCenter(inner.center())
        count.moveRight(inner.right())
        self._paint_count(painter, index, count, "accent", "on_accent")
        self._paint_focus(painter, index, rect.adjusted(XS, S, -XS, -S), "text")


class SideTabs(_Tabs):
    """Icons in a column, each above its title. Without room for the titles it shows only icons."""

    def __init__(self, name: str, icons: list[str], titles: Iterable[tuple[str, str]]) -> None:
        super().__init__(name)
        self._icons = icons
        self.narrow = False
        self.setShape(QTabBar.Shape.RoundedWest)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)
        self._add(titles)

    def set_narrow(self, narrow: bool) -> None:
        self.narrow = narrow
        self.setTabText(0, self.tabText(0))  # which lays the tabs out again
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}  # Qt has left and right
        if step := steps.get(event.key()):
            self.setCurrentIndex(self.currentIndex() + step)
        else:
            super().keyPressEvent(event)

    def full_width(self) -> int:
        """The width at which every title fits."""
        metrics = QFontMetrics(self._font(CAPTION))
        titles = (self.tabText(index) for index in range(self.count()))
        least = metrics.horizontalAdvance("0" * 11)
        return max(least, *map(metrics.horizontalAdvance, titles)) + M

    def _side(self) -> int:
        return round(theme.em(self.fontMetrics()) * 1.35)

    def tabSizeHint(self, index: int) -> QSize:
        if self.narrow:
            return QSize(self._side() + L, self._side() + L)
        return QSize(self.full_width(), self._side() + self.fontMetrics().height() + XL)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return QSize(self.tabSizeHint(index).width(), self._side() + XS)

    def _paint_tab(self, painter: QPainter, index: int, rect: QRectF) -> None:
        current, side = index == self.currentIndex(), self._side()
        rect.adjust(0, 2, 0, -2)
        if current or index == self._pointed:
            _fill(painter, rect, S, "sidebar_hover")
        line = self.fontMetrics().height()
        titled = not self.narrow and rect.height() >= side + line + XS
        top = round(rect.center().y() - (side + titled * (line + 2)) / 2)
        glyph = QRectF(round(rect.center().x() - side / 2), top, side, side)
        tone = "sidebar_accent" if current else "on_sidebar"
        theme.draw(painter, self._icons[index], glyph, color(tone))
        if titled:
            painter.setFont(self._font(CAPTION))
            title = QRectF(rect.left(), glyph.bottom() + 2, rect.width(), line)
            self._paint_title(painter, index, title, tone)
        count = self._count_rect(index)
        count.moveTo(glyph.right() - XS, max(glyph.top() - S + 2, rect.top()))
        if count.right() <= rect.right():
            self._paint_count(painter, index, count, "sidebar_accent", "sidebar")
        elif count.width():  # a dot, since the number would cover the icon
            dot = QRectF(rect.right() - side / 2.5, rect.top(), side / 2.5, side / 2.5)
            _fill(painter, dot, side / 5, "sidebar_accent")
        self._paint_focus(painter, index, rect, "on_sidebar")
