"""Our SVG icons, drawn in the colours of the theme."""

import functools

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from .resources import ICONS
from .theme import Colors, color, colors

_USUAL_SIZES = frozenset({20, 32, 64})


@functools.cache
def _source(name: str) -> bytes:
    return (ICONS / f"{name}.svg").read_bytes()


@functools.lru_cache(maxsize=200)
def _renderer(name: str, tint: str) -> QSvgRenderer:
    return QSvgRenderer(_source(name).replace(b"currentColor", tint.encode()))


def draw(painter: QPainter, name: str, area: QRectF, tint: QColor) -> None:
    _renderer(name, tint.name()).render(painter, area)


def icon(name: str, tone: str = "text", checked_tone: str = "accent", side: int = 0) -> QIcon:
    """Given the `side` that it is shown at, it is drawn sharp for each screen and no more."""
    screens = QGuiApplication.screens() if side else []
    sizes = frozenset(round(side * screen.devicePixelRatio()) for screen in screens)
    return _icon(name, tone, checked_tone, sizes or _USUAL_SIZES, colors())


@functools.cache
def _icon(name: str, tone: str, checked_tone: str, sizes: frozenset[int], _: Colors) -> QIcon:
    result = QIcon()
    for size in sizes:
        result.addPixmap(_pixmap(name, size, tone))
        result.addPixmap(_pixmap(name, size, checked_tone), state=QIcon.State.On)
        result.addPixmap(_pixmap(name, size, "faint"), QIcon.Mode.Disabled)
    return result


def _pixmap(name: str, size: int, tone: str) -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw(painter, name, QRectF(pixmap.rect()), color(tone))
    return pixmap
