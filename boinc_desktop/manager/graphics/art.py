"""The two built-in pictures: a protein that folds, and a seed head that fills with progress.

The protein is for the sample project's app, which reports its folds. Every other task gets the seed
head. Each has `show` for new data, `moving` for the region that needs painting, and `paint`.
"""

import cmath
import math
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient, QRegion

from ...protocol.gui_rpc_extensions import Fold
from ..widgets.theme import DARK

_MORPH_SECONDS = 1.3
_LEAST_SPAN = 7.0  # lattice steps across the picture
_SEEDS = 610
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_GLINTS, _GLINT_SECONDS = 7, 6.0


def _tint(color: str, opacity: float) -> QColor:
    tinted = QColor(color)
    tinted.setAlphaF(opacity)
    return tinted


def _blend(one: str, other: str, share: float) -> QColor:
    a, b = QColor(one), QColor(other)
    pairs = (a.redF(), b.redF()), (a.greenF(), b.greenF()), (a.blueF(), b.blueF())
    red, green, blue = (x + (y - x) * share for x, y in pairs)
    return QColor.fromRgbF(red, green, blue)


def _blank(side: float, ratio: float) -> QPixmap:
    pixels = max(1, math.ceil(side * ratio))
    pixmap = QPixmap(pixels, pixels)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def _point(at: complex) -> QPointF:
    return QPointF(at.real, at.imag)


def _middle(area: QRect) -> complex:
    return complex(area.x() + area.width() / 2, area.y() + area.height() / 2)


class Protein:
    """Moves smoothly from each fold to the next.

    Positions are complex numbers, in units of the picture's width.
    """

    def __init__(self) -> None:
        self._fold = Fold()
        self._contacts: list[tuple[int, int]] = []
        self._from: list[complex] = []
        self._to: list[complex] = []
        self._steps = 1 / _LEAST_SPAN, 1 / _LEAST_SPAN
        self._since = -math.inf
        self._settled = True

    def show(self, fold: Fold, now: float) -> None:
        if (fold.sequence, fold.fold) == (self._fold.sequence, self._fold.fold):
            return
        sites = fold.sites()
        hydrophobic = {site: i for i, site in enumerate(sites) if fold.sequence[i] == "H"}
        self._contacts = [
            (i, j)
            for (x, y), i in hydrophobic.items()
            for beside in ((x + 1, y), (x, y + 1))
            if abs((j := hydrophobic.get(beside, i)) - i) > 1
        ]
        xs, ys = zip(*sites, strict=True)
        middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        step = 1 / max(_LEAST_SPAN, max(xs) - min(xs) + 1.5, max(ys) - min(ys) + 1.5)
        target = [(complex(*site) - middle) * step for site in sites]
        before, step_before = self._at(now)
        if len(before) != len(target):  # a new protein starts as an open ring
            turn = 2j * math.pi / (len(target) + 2)
            before = [cmath.exp(turn * i) * 0.42 for i in range(len(target))]
            step_before = min(step, abs(turn) * 0.42)
        # A fold is the same when rotated or mirrored, so take the orientation that moves least.
        mirrored = [at.conjugate() for at in target]
        orientations = (
            [at * 1j**n for at in beads_at] for beads_at in (target, mirrored) for n in range(4)
        )
        self._to = min(
            orientations, key=lambda beads_at: math.fsum(map(_squared_distance, beads_at, before))
        )
        self._fold, self._from, self._steps = fold, before, (step_before, step)
        self._since, self._settled = now, False

    def moving(self, area: QRect, now: float) -> QRegion:
        """What must be painted again. Empty once the picture is still."""
        region = QRegion() if self._settled else QRegion(area)
        self._settled = self._morph_progress(now) == 1
        return region

    def _morph_progress(self, now: float) -> float:
        """How far the move to the present fold has gone, from 0 to 1, eased at both ends."""
        share = min(max((now - self._since) / _MORPH_SECONDS, 0.0), 1.0)
        return share * share * (3 - 2 * share)

    def _at(self, now: float) -> tuple[list[complex], float]:
        """The beads' positions at this time, and the length of a lattice step."""
        share, (first, last) = self._morph_progress(now), self._steps
        positions = [a + (b - a) * share for a, b in zip(self._from, self._to, strict=True)]
        return positions, first + (last - first) * share

    def paint(self, painter: QPainter, area: QRect, now: float) -> None:
        positions, step = self._at(now)
        middle, step = _middle(area), step * area.width()
        points = [_point(middle + at * area.width()) for at in positions]
        if (bonding := self._morph_progress(now) * 4 - 3) > 0:
            painter.setPen(QPen(_tint(DARK.warning, 0.75 * bonding), step * 0.035))
            for i, j in self._contacts:
                gap = (points[j] - points[i]) * 0.35
                painter.drawLine(points[i] + gap, points[j] - gap)
        painter.setPen(QPen(QColor(DARK.outline), step * 0.09))
        for start, end in pairwise(points):
            painter.drawLine(start, end)
        ratio = painter.device().devicePixelRatioF()
        beads = {"H": _bead(DARK.accent, step * 0.27, ratio)}
        beads["P"] = _bead(DARK.faint, step * 0.17, ratio)
        corners = {kind: QPointF(1, 1) * (b.width() / ratio / 2) for kind, b in beads.items()}
        for kind, point in zip(self._fold.sequence, points, strict=True):
            painter.drawPixmap(point - corners[kind], beads[kind])


def _squared_distance(one: complex, other: complex) -> float:
    return abs(one - other) ** 2


def _bead(color: str, radius: float, ratio: float) -> QPixmap:
    pixmap = _blank(2 * radius + 2, ratio)
    centre = QPointF(1, 1) * (pixmap.width() / ratio / 2)
    light = QRadialGradient(centre - QPointF(0.35, 0.4) * radius, 1.5 * radius)
    light.setColorAt(0, QColor(color).lighter(135))
    light.setColorAt(0.45, QColor(color))
    light.setColorAt(1, QColor(color).darker(210))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawEllipse(centre, radius, radius)
    return pixmap


class SeedHead:
    """Seeds light up from the centre outwards, and a few glint while the task runs."""

    def __init__(self) -> None:
        self._lit, self._running = 0, False
        self._drawn: tuple[int, float, int] | None = None
        self._picture = QPixmap()
        self._glinting = QRegion()

    def show(self, fraction: float, running: bool) -> None:
        self._lit, self._running = round(fraction * _SEEDS), running

    def moving(self, area: QRect, now: float) -> QRegion:
        before, self._glinting = self._glinting, QRegion()
        for at, extent, _ in self._glints(area, now):
            x, y, side = int(at.real - extent) - 1, int(at.imag - extent) - 1, int(2 * extent) + 4
            self._glinting = self._glinting.united(QRect(x, y, side, side))
        return self._glinting.united(before)

    def paint(self, painter: QPainter, area: QRect, now: float) -> None:
        wanted = area.width(), painter.device().devicePixelRatioF(), self._lit
        if wanted != self._drawn:
            self._drawn, self._picture = wanted, self._draw(*wanted)
        painter.drawPixmap(area.topLeft(), self._picture)
        painter.setPen(Qt.PenStyle.NoPen)
        for at, extent, strength in self._glints(area, now):
            glow = QRadialGradient(_point(at), extent)
            glow.setColorAt(0.25, _tint(DARK.text, 0.8 * strength))
            glow.setColorAt(0.45, _tint(DARK.accent, 0.25 * strength))
            glow.setColorAt(1, _tint(DARK.accent, 0))
            painter.setBrush(glow)
            painter.drawEllipse(_point(at), extent, extent)

    def _glints(self, area: QRect, now: float) -> list[tuple[complex, float, float]]:
        """Each glint's position, radius and brightness."""
        glints = []
        for glint in range(_GLINTS if self._running else 0):
            turn, age = divmod(now / _GLINT_SECONDS + glint / _GLINTS, 1)
            at, radius = _seed((int(turn) * _GLINTS - glint) * 7919 % _SEEDS, area.width())
            glints.append((_middle(area) + at, 2.8 * radius, math.sin(math.pi * age) ** 2))
        return glints

    @staticmethod
    def _draw(side: int, ratio: float, lit: int) -> QPixmap:
        picture = _blank(side, ratio)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.translate(side / 2, side / 2)
            for number in range(_SEEDS):
                at, radius = _seed(number, side)
                outward = math.sqrt(number / _SEEDS)
                if number < lit:
                    painter.setBrush(_blend(DARK.warning, DARK.accent, min(1, outward * 1.5)))
                else:
                    painter.setBrush(_tint(DARK.outline, 1 - 0.5 * outward))
                painter.drawEllipse(_point(at), radius, radius)
        return picture


def _seed(number: int, side: int) -> tuple[complex, float]:
    """A seed's position relative to the centre, and its radius."""
    outward = math.sqrt((number + 0.5) / _SEEDS)
    radius = side * (0.005 + 0.006 * outward)
    return cmath.rect(0.465 * side * outward, number * _GOLDEN_ANGLE), radius
