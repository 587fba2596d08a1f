"""The illustrations of astronomy, particle physics and climate research."""

import cmath
import functools
import math
from collections import defaultdict

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPolygonF

from .canvas import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    ORANGE,
    ROSE,
    SKY,
    TEAL,
    VIOLET,
    WHITE,
    Canvas,
    mixed,
    ramp,
    steps,
)

# Rough coasts, as longitudes and latitudes in turn.
_COASTS = (
    # Africa, Madagascar
    "-17 15 -16 24 -6 35 10 37 12 33 20 31 32 31 43 12 51 11 40 -3 40 -15 33 -26 27 -34 19 -35 "
    "12 -18 13 -7 9 4 4 6 -8 4",
    "44 -25 44 -16 49 -12 50 -16 47 -25",
    # Eurasia, Britain
    "-9 37 -9 43 -1 44 -4 48 8 54 20 55 24 60 21 64 17 60 13 56 5 60 15 68 27 71 42 67 70 72 "
    "105 77 140 72 178 68 160 58 140 54 135 43 122 39 121 29 108 20 108 11 103 2 98 15 91 22 "
    "80 15 77 8 72 21 66 25 56 27 59 22 44 13 34 29 36 36 27 37 22 37 14 45 17 40 9 44 3 42 -2 37",
    "-6 50 1 51 -3 59 -7 57",
    # The Americas, Greenland
    "-166 68 -125 70 -95 69 -93 58 -81 52 -77 62 -65 59 -56 51 -70 43 -81 31 -80 25 -84 30 "
    "-97 28 -96 19 -87 21 -83 10 -72 12 -60 8 -50 0 -35 -6 -41 -22 -48 -27 -57 -38 -65 -42 "
    "-68 -55 -75 -50 -70 -19 -81 -6 -78 7 -86 10 -105 19 -117 32 -124 41 -125 49 -140 60 -163 58",
    "-44 60 -22 70 -20 81 -62 81 -70 77 -54 70",
    # Australia, Antarctica
    "114 -22 130 -12 137 -15 142 -11 153 -26 148 -38 132 -32 115 -34",
    "-180 -71 180 -69 180 -90 -180 -90",
)
_GLOBE_TILT = 0.3  # radians by which the north leans towards the viewer


def galaxy(canvas: Canvas) -> None:
    """A spiral galaxy, which lights up from the centre outwards."""
    random = canvas.random
    arms, winding = 2 + canvas.seed % 2, random.uniform(3.9, 4.3) - 1.2 * (canvas.seed % 2)
    tilt, squash = cmath.rect(1, random.uniform(-0.75, -0.35)), random.uniform(0.6, 0.72)

    def on_arm(arm: int, share: float, spread: float = 0) -> complex:
        radius = 0.13 + 0.77 * share**1.3
        at = cmath.rect(radius, arm * math.tau / arms + winding * math.log(radius))
        if spread:
            at += complex(random.gauss(0, spread), random.gauss(0, spread))
        return complex(at.real, at.imag * squash) * tilt

    canvas.stars()
    canvas.add_light(True)
    canvas.glow(0, 1.05 * squash, canvas.ink(BLUE, opacity=0.8), tilt / squash)
    for share in steps(26):
        color = ramp(share, GOLD, ROSE, VIOLET, BLUE, SKY)
        starlight = mixed(color, WHITE, 0.6)
        for arm in range(arms):
            for nudge in (0, 0.019):
                haze = canvas.ink(color, share, 0.17 + 0.2 * share * (1.3 - share))
                canvas.glow(on_arm(arm, share + nudge), 0.1 + 0.07 * share, haze)
            for count, radius, opacity, spread in ((70, 0.003, 0.6, 0.06), (6, 0.007, 0.9, 0.03)):
                places = [
                    on_arm(arm, share + random.uniform(0, 0.04), spread * (0.6 + 0.6 * share))
                    for _ in range(canvas.count(count) // arms + 1)
                ]
                canvas.dots(places, radius, canvas.ink(starlight, share, opacity))
            canvas.trail([on_arm(arm, share - 0.1 * step * share) for step in steps(5)], share)
    canvas.glow(0, 0.32, canvas.ink(GOLD, opacity=0.75), tilt / squash)
    canvas.glow(0, 0.11, canvas.ink(CREAM), tilt * 1.3)


def pulsar(canvas: Canvas) -> None:
    """A neutron star with its beams, in the ripples that it sends through space."""
    phase, axis = canvas.random.uniform(0, math.tau), cmath.rect(1, -1.15)

    def on_ripple(radius: float, angle: float) -> complex:
        wave = 0.05 * math.cos(2 * angle - 17 * radius + phase) * min(1, 3 * radius)
        well = 0.2 * math.exp(-6 * radius)
        return complex(radius * math.cos(angle), 0.56 * radius * math.sin(angle) + well - wave)

    canvas.stars()
    canvas.add_light(True)
    canvas.glow(0, 0.62, canvas.ink(VIOLET, opacity=0.4), 1.6)
    around = [math.tau * step for step in steps(canvas.count(72) + 12)]
    for share in steps(canvas.count(30)):
        radius = 0.1 + 0.87 * share
        ink = canvas.ink(ramp(share, SKY, VIOLET, ROSE, ORANGE), share, 1 - 0.5 * share)
        canvas.line((on_ripple(radius, angle) for angle in around), ink)
        start = 11 * share * math.tau
        canvas.trail([on_ripple(radius, start + 0.4 / radius * s) for s in steps(12)], share)
    for reach in (0.2, 0.3, 0.42):  # the magnetic field, whose lines have r = sin²
        turns = (math.tau * step for step in steps(48))
        loops = (axis * cmath.rect(reach * math.sin(turn) ** 2, turn) for turn in turns)
        canvas.line(loops, canvas.ink(SKY, opacity=0.55 - reach))
    for way in (axis, -axis):
        for width, opacity in ((0.085, 0.55), (0.025, 1)):
            ink = canvas.ink(mixed(SKY, WHITE, opacity / 2), opacity=opacity)
            canvas.glow(0.32 * way, width, ink, way * 0.66 / width)
    canvas.glow(0, 0.3, canvas.ink(SKY))
    canvas.dots([0], 0.05, canvas.ink(WHITE))


def collision(canvas: Canvas) -> None:
    """A detector seen along the beam, in which the tracks of a collision appear one by one."""
    random = canvas.random
    canvas.glow(0, 1, canvas.ink(BLUE, opacity=0.35))
    for radius in (0.1, 0.17, 0.3, 0.43, 0.56):
        canvas.ring(radius, canvas.ink(SKY, opacity=0.2))
    canvas.ring(0.655, canvas.ink(BLUE, opacity=0.4), 0.03)

    def cell(inner: float, outer: float, angle: float, half: float) -> list[complex]:
        ends = ((inner, -half), (outer, -half), (outer, half), (inner, half))
        return [cmath.rect(radius, angle + side) for radius, side in ends]

    for number in range(12):  # the muon chambers
        for radius in (0.9, 0.955):
            corners = cell(radius, radius + 0.03, number * math.tau / 12, 0.235)
            canvas.shape(corners, canvas.ink(ROSE, 0.08 * number, 0.55))
    jets = [random.uniform(-0.4, 0.4) + angle for angle in (-0.7, 1.5, 3.3)]
    for number in range(60):  # the calorimeter, which the jets fill most
        angle = number * math.tau / 60
        near = max(math.exp(-9 * math.remainder(angle - jet, math.tau) ** 2) for jet in jets)
        height = 0.015 + (0.04 + 0.13 * near) * random.uniform(0.3, 1)
        ink = canvas.ink(ramp(near, BLUE, TEAL, GREEN), random.random(), 0.9)
        canvas.shape(cell(0.685, 0.685 + height, angle, 0.04), ink)
    canvas.add_light(True)
    for share in steps(canvas.count(70)):
        fast = random.random() < 0.45
        angle = random.gauss(random.choice(jets), 0.13) if fast else random.uniform(0, math.tau)
        bend = random.choice((-1, 1)) * (
            random.uniform(0.05, 0.7) if fast else random.uniform(1, 5)
        )
        length = 2 / abs(bend) * math.asin(min(1, 0.32 * abs(bend)))
        way = cmath.rect(1, angle) / (1j * bend)
        track = [way * (cmath.exp(1j * bend * length * step) - 1) for step in steps(16)]
        color = GOLD if fast else ramp(abs(bend) / 5, ORANGE, ROSE, VIOLET)
        canvas.line(track, canvas.ink(color, share, 0.9))
        canvas.dots(track[-1:], 0.011, canvas.ink(CREAM, share))
        canvas.trail(track, share)
    canvas.glow(0, 0.22, canvas.ink(CREAM, opacity=0.9))


@functools.cache
def _continents() -> list[QPolygonF]:
    coasts = ([float(word) for word in coast.split()] for coast in _COASTS)
    return [QPolygonF(list(map(QPointF, coast[::2], coast[1::2]))) for coast in coasts]


@functools.lru_cache(maxsize=4)
def _grid(rows: int, facing: int) -> list[tuple[complex, float, float, bool]]:
    """The cells in view: each one's place, latitude, longitude, and whether it is land."""
    cells = []
    for row in range(rows):
        latitude = math.pi * ((row + 0.5) / rows - 0.5)
        count = round(2 * rows * math.cos(latitude))
        for column in range(count):
            longitude = math.tau * (column / count - 0.5)
            at, depth = _on_globe(latitude, longitude)
            if depth > 0.08:
                east = math.remainder(math.degrees(longitude) + facing, 360)
                spot = QPointF(east, math.degrees(latitude))
                land = any(c.containsPoint(spot, Qt.FillRule.OddEvenFill) for c in _continents())
                cells.append((at, latitude, longitude, land))
    return cells


def _on_globe(latitude: float, longitude: float) -> tuple[complex, float]:
    """A place in the picture, and how far it is towards the viewer."""
    flat = complex(math.cos(latitude) * math.cos(longitude), math.sin(latitude))
    side = flat * cmath.rect(1, -_GLOBE_TILT)
    return 0.84 * complex(math.cos(latitude) * math.sin(longitude), -side.imag), side.real


def globe(canvas: Canvas) -> None:
    """The Earth as a climate model's grid, whose cells take on temperatures from west to east."""
    canvas.stars()
    for step in steps(9):  # the atmosphere
        canvas.ring(0.85 + 0.11 * step, canvas.ink(SKY, opacity=0.4 * (1 - step) ** 3), 0.0125)
    canvas.ball(0, 0.85, canvas.ink(BLUE, light=0.27))
    rows = canvas.count(46)
    alike: defaultdict[tuple[bool, int, int, int], list[complex]] = defaultdict(list)
    for at, latitude, longitude, land in _grid(rows, -15):
        weather = math.sin(5 * longitude + 3 * latitude) + math.sin(7 * latitude - 2 * longitude)
        warmth = math.cos(latitude) ** 2 * 0.92 + 0.07 * weather
        edge = int(abs(at) > 0.7) + int(abs(at) > 0.8)
        alike[land, round(10 * warmth), round(10 + 11.9 * at.real), edge].append(at)
    for (land, warm, east, edge), places in alike.items():
        colors = (WHITE, SKY, TEAL, GREEN, GOLD, ORANGE) if land else (BLUE, BLUE, SKY)
        ink = canvas.ink(ramp(warm / 10, *colors), east / 20, 1 if land else 0.6)
        canvas.dots(places, (1.12 if land else 0.45) / rows * (1 - 0.2 * edge), ink)
    for number in range(24):  # the westerlies and the trade winds
        latitude, start = (number % 6 - 2) * 0.3, -1.2 + 0.08 * number
        wind = [_on_globe(latitude, start + 0.45 * step)[0] for step in steps(8)]
        canvas.trail(wind if abs(latitude) > 0.5 else wind[::-1], number / 24)
