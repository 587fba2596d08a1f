"""The pictures that move: an illustration of a task's science, and the sample app's own protein.

Each has `show` for new data, `moving` for the region that needs painting, and `paint`. `Animation`
chooses between them and paces their frames.
"""

import cmath
import math
import time
from itertools import pairwise

from PySide6.QtCore import QObject, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient, QRegion
from PySide6.QtWidgets import QWidget

from ...protocol.gui_rpc_extensions import Fold
from ..text.science import Science
from ..widgets.theme import DARK
from .illustrations.drawing import Drawing, Subject, draw

_MORPH_SECONDS = 1.3
_LEAST_SPAN = 7.0  # lattice steps across the picture
_STEPS = 200  # of progress, at each of which an illustration is drawn anew
_REDRAW_BUDGET = 0.002  # of a core, for that
_LIGHTS, _LIGHT_SECONDS, _LIGHT_RADIUS = 4, 7.0, 0.04  # the radius is in widths of the picture
_FASTEST, _SLOWEST = 1 / 24, 0.5  # seconds from frame to frame


def _tint(color: str, opacity: float) -> QColor:
    tinted = QColor(color)
    tinted.setAlphaF(opacity)
    return tinted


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
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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


class Illustration:
    """Fills in with the task's progress. While the task runs, a few lights move through it."""

    def __init__(self) -> None:
        self._science, self._done, self._running = Science(), 0.0, False
        self._subject: Subject | None = None
        self._drawing = Drawing(QPixmap(), ())
        self._redraw_at = 0.0
        self._light = QPixmap()
        self._lights: list[tuple[QPointF, float]] = []  # each one's corner and brightness
        self._lit = QRegion()

    def show(self, science: Science, fraction: float, running: bool, now: float) -> bool:
        """Take new data, and return whether the picture looks different for it."""
        before = self._science.area, self._science.seed, self._done, self._running
        # Drawing takes a while, so the picture of a task that races on skips some steps.
        if now >= self._redraw_at or science != self._science or not running:
            self._done = math.floor(fraction * _STEPS) / _STEPS
        self._science, self._running = science, running
        changed = before != (science.area, science.seed, self._done, running)
        if changed and (not running or before[:2] != (science.area, science.seed)):
            self._lights = []
        return changed

    def moving(self, area: QRect, now: float) -> QRegion:
        """What must be painted again. Empty while the task does not run."""
        before, self._lit, self._lights = self._lit, QRegion(), []
        trails, radius = self._drawing.trails, _LIGHT_RADIUS * area.width()
        origin, size = _middle(area) - complex(radius, radius), math.ceil(2 * radius) + 2
        for light in range(_LIGHTS if self._running and trails else 0):
            turn, age = divmod(now / _LIGHT_SECONDS + light / _LIGHTS, 1)
            trail = trails[(int(turn) * _LIGHTS - light) * 7919 % len(trails)]
            passed, further = divmod(age * (len(trail) - 1), 1)
            start, end = trail[int(passed)], trail[min(int(passed) + 1, len(trail) - 1)]
            at = origin + (start + (end - start) * further) * area.width() / 2
            self._lights.append((_point(at), math.sin(math.pi * age)))
            self._lit += QRect(math.floor(at.real), math.floor(at.imag), size, size)
        return self._lit.united(before)

    def paint(self, painter: QPainter, area: QRect, now: float) -> None:
        science, ratio = self._science, painter.device().devicePixelRatioF()
        subject = Subject(science.area, science.seed, self._done, area.width(), ratio)
        if subject != self._subject:
            began = time.thread_time()
            self._subject, self._drawing = subject, draw(subject)
            self._light = _light(_LIGHT_RADIUS * area.width(), ratio)
            self._redraw_at = now + (time.thread_time() - began) / _REDRAW_BUDGET
        painter.drawPixmap(area.topLeft(), self._drawing.pixmap)
        for corner, brightness in self._lights:
            painter.setOpacity(brightness)
            painter.drawPixmap(corner, self._light)
        painter.setOpacity(1)


def _light(radius: float, ratio: float) -> QPixmap:
    pixmap, glow = _blank(2 * radius, ratio), QRadialGradient(radius, radius, radius)
    for place, opacity in ((0.14, 1.0), (0.26, 0.45), (0.55, 0.12), (1, 0.0)):
        glow.setColorAt(place, _tint("#fff8e6", opacity))
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), glow)
    return pixmap


class Animation(QObject):
    """Shows a task's picture in `area` of a widget, whose `paintEvent` must call `paint`.

    It measures what a frame costs, and lengthens the time between frames to fit `budget`, a share
    of one core. It stops while nothing moves or nobody can see it, until the next `show`.
    """

    def __init__(self, widget: QWidget, budget: float, fold_budget: float = 0.0) -> None:
        """A protein moves only now and then, so it may have a larger `fold_budget` meanwhile."""
        super().__init__(widget)
        self.area = QRect()
        self.sharing = 1  # how many animations share the budget
        self._widget = widget
        self._protein, self._illustration = Protein(), Illustration()
        self._art: Protein | Illustration = self._illustration
        self._budgets = {self._illustration: budget, self._protein: fold_budget or budget}
        self._now = time.monotonic()
        self._frame_cost = 0.0
        self._frames = QTimer(self, singleShot=True)
        self._frames.timeout.connect(self._advance)

    def show(self, science: Science, fraction: float, running: bool, fold: Fold | None) -> None:
        """Show the app's `fold` if there is one, or else the science's illustration."""
        before, self._now = self._art, time.monotonic()
        self._art = self._protein if fold else self._illustration
        if fold:
            self._protein.show(fold, self._now)
        changed = not fold and self._illustration.show(science, fraction, running, self._now)
        if changed or self._art is not before:
            self._widget.update(self.area)
        if not self._frames.isActive():
            self._frames.start(round(1000 * _FASTEST))

    def stop(self) -> None:
        self._frames.stop()

    def paint(self, painter: QPainter) -> None:
        self._art.paint(painter, self.area, self._now)

    def _advance(self) -> None:
        self._now, began = time.monotonic(), time.thread_time()
        moving = self._art.moving(self.area, self._now)
        if moving.isEmpty() or not _in_sight(self._widget):
            return
        self._widget.repaint(moving)
        self._frame_cost += (time.thread_time() - began - self._frame_cost) / 4
        affordable = self._frame_cost * self.sharing / self._budgets[self._art]
        self._frames.start(round(1000 * min(max(affordable, _FASTEST), _SLOWEST)))


def _in_sight(widget: QWidget) -> bool:
    return widget.isVisible() and not widget.window().isMinimized()
