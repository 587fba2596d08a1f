"""Draws the illustration of a science."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from ...text.science import Area
from . import formal, life, physical
from .canvas import Canvas

_DRAW: dict[Area, Callable[[Canvas], None]] = {
    Area.PROTEINS: life.protein,
    Area.BIOLOGY: life.double_helix,
    Area.PULSARS: physical.pulsar,
    Area.ASTRONOMY: physical.galaxy,
    Area.PHYSICS: physical.collision,
    Area.CLIMATE: physical.globe,
    Area.SEVERAL: formal.seed_head,
    Area.COMPUTING: formal.circuit,
    Area.NUMBER_THEORY: formal.prime_spiral,
    Area.MATHEMATICS: formal.times_table,
}


class Subject(Struct, frozen=True):
    """All that decides what an illustration looks like."""

    area: Area
    seed: int
    done: float
    side: int
    ratio: float  # of the screen's pixels to Qt's


class Drawing(Struct, frozen=True):
    pixmap: QPixmap  # transparent, and meant for a dark ground
    trails: Sequence[Sequence[complex]]  # see `Canvas.trail`


def draw(subject: Subject) -> Drawing:
    pixels = max(1, round(subject.side * subject.ratio))
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        canvas = Canvas(painter, pixels, subject.seed, subject.done)
        _DRAW[subject.area](canvas)
    pixmap.setDevicePixelRatio(subject.ratio)
    return Drawing(pixmap, canvas.trails)
