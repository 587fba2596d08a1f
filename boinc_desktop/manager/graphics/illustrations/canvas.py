"""What the illustrations are drawn with.

Positions are complex numbers, in the square from -1-1j to 1+1j. Each stroke has a `share`: the
progress at which it takes on its colour. Until then it is drawn in a dim blue, so that a picture is
whole from the start and fills in as its task goes on.
"""

import cmath
import math
from collections.abc import Iterable, Sequence
from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

Rgb = tuple[float, float, float]

WHITE: Rgb = (1.0, 1.0, 1.0)
CREAM: Rgb = (1.0, 0.93, 0.78)
GOLD: Rgb = (1.0, 0.78, 0.32)
ORANGE: Rgb = (1.0, 0.54, 0.26)
ROSE: Rgb = (1.0, 0.38, 0.56)
VIOLET: Rgb = (0.64, 0.46, 1.0)
BLUE: Rgb = (0.26, 0.48, 1.0)
SKY: Rgb = (0.42, 0.78, 1.0)
TEAL: Rgb = (0.24, 0.88, 0.78)
GREEN: Rgb = (0.58, 0.92, 0.42)

_UNLIT: Rgb = (0.26, 0.36, 0.62)
_FADE = 0.03  # of progress, over which a stroke takes on its colour
_FULL_DETAIL = 280  # pixels across, below which fewer strokes are drawn
_EARLY = 0.2  # lights run on the trails up to this share even before it is reached


def mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    rest = 1 - share
    return (
        one[0] * rest + other[0] * share,
        one[1] * rest + other[1] * share,
        one[2] * rest + other[2] * share,
    )


def ramp(share: float, *colors: Rgb) -> Rgb:
    """The colour at `share`, from 0 to 1, of a gradient through `colors`."""
    place = min(max(share, 0.0), 0.9999) * (len(colors) - 1)
    return mixed(colors[int(place)], colors[int(place) + 1], place % 1)


def steps(count: int) -> list[float]:
    """`count` + 1 evenly spaced values from 0 to 1."""
    return [n / count for n in range(count + 1)]


def _points(places: Iterable[complex]) -> list[QPointF]:
    return [QPointF(at.real, at.imag) for at in places]


class Canvas:
    """Draws one picture, `pixels` wide, of a task that is `done` so far.

    A picture must take the same numbers from `random` whatever `done` is, or it would jump.
    """

    def __init__(self, painter: QPainter, pixels: int, seed: int, done: float) -> None:
        self.random = Random(seed)
        self.seed = seed
        self.trails: list[Sequence[complex]] = []
        self.pixel = 2 / pixels
        self._painter, self._done = painter, done * (1 + _FADE)
        self._detail = min(1.0, pixels / _FULL_DETAIL)
        self._hairline = max(self.pixel, 0.004)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / 2, pixels / 2)
        painter.translate(1, 1)

    def count(self, full: int) -> int:
        """How many to draw of something that a large picture has `full` of."""
        return max(2, round(full * (0.2 + 0.8 * self._detail)))

    def ink(self, color: Rgb, share: float = -1, opacity: float = 1, light: float = 1) -> QColor:
        """`color` as it is at the present progress. `light` below 1 shades it."""
        lit = (self._done - share) / _FADE
        red, green, blue = color if lit >= 1 else mixed(_UNLIT, color, max(lit, 0.2))
        return QColor.fromRgbF(red * light, green * light, blue * light, min(opacity, 1))

    def add_light(self, adding: bool) -> None:
        """Have strokes that overlap add up, as light does, or else cover each other."""
        mode = QPainter.CompositionMode
        chosen = mode.CompositionMode_Plus if adding else mode.CompositionMode_SourceOver
        self._painter.setCompositionMode(chosen)

    def trail(self, places: Sequence[complex], share: float) -> None:
        """Offer a path for a light to move along while the task runs. On one point it twinkles."""
        if share <= max(self._done, _EARLY):
            self.trails.append(places)

    def glow(self, at: complex, radius: float, ink: QColor, shape: complex = 1) -> None:
        """A soft light. `shape` is its long axis's direction, and how many times longer that is."""
        painter, gradient = self._painter, QRadialGradient(0, 0, 1)
        for place, strength in ((0, 1.0), (0.25, 0.55), (0.6, 0.14), (1, 0.0)):
            stop = QColor(ink)
            stop.setAlphaF(ink.alphaF() * strength)
            gradient.setColorAt(place, stop)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.translate(at.real, at.imag)
        painter.rotate(math.degrees(cmath.phase(shape)))
        painter.scale(radius * abs(shape), radius)
        painter.fillRect(-1, -1, 2, 2, gradient)
        painter.restore()

    def dots(self, places: Iterable[complex], radius: float, ink: QColor) -> None:
        # In pixels, since Qt draws a point as a line whose length is 1/63 of a unit.
        painter, width = self._painter, max(2 * radius / self.pixel, 1)
        painter.save()
        painter.scale(self.pixel, self.pixel)
        painter.setPen(QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawPoints(_points(at / self.pixel for at in places))
        painter.restore()

    def ball(self, at: complex, radius: float, ink: QColor) -> None:
        """A sphere, lit from the upper left."""
        centre = QPointF(at.real, at.imag)
        shading = QRadialGradient(centre - QPointF(0.35, 0.4) * radius, 1.5 * radius)
        for place, color in ((0, ink.lighter(150)), (0.45, ink), (1, ink.darker(230))):
            shading.setColorAt(place, color)
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(shading)
        self._painter.drawEllipse(centre, radius, radius)

    def line(self, places: Iterable[complex], ink: QColor, width: float = 0) -> None:
        """A line through `places`. With no `width` it is a hairline, which is quick to draw."""
        pen = QPen(ink, max(width, self._hairline))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap if width else Qt.PenCapStyle.FlatCap)
        self._painter.setPen(pen)
        self._painter.drawPolyline(_points(places))

    def ring(self, radius: float, ink: QColor, width: float = 0) -> None:
        self._painter.setPen(QPen(ink, max(width, self._hairline)))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        self._painter.drawEllipse(QPointF(), radius, radius)

    def shape(self, corners: Iterable[complex], ink: QColor) -> None:
        """A filled polygon. An opaque one is outlined too, so that neighbours show no seam."""
        self._painter.setPen(QPen(ink, 0) if ink.alpha() == 255 else QPen(Qt.PenStyle.NoPen))
        self._painter.setBrush(ink)
        self._painter.drawPolygon(_points(corners))

    def stars(self) -> None:
        """Faint stars behind everything else."""
        for count, radius, opacity in ((90, 0.003, 0.4), (22, 0.005, 0.75)):
            places = [self.anywhere() for _ in range(self.count(count))]
            self.dots(places, radius, self.ink(mixed(WHITE, SKY, 0.3), opacity=opacity))

    def anywhere(self) -> complex:
        return cmath.rect(0.99 * math.sqrt(self.random.random()), self.random.uniform(0, math.tau))
