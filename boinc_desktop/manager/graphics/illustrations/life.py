"""The illustrations of biology and medicine.

They are solid things, so their parts are gathered with their depth and drawn from the back.
"""

import cmath
import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtGui import QQuaternion, QVector3D

from .canvas import BLUE, GOLD, GREEN, ORANGE, ROSE, SKY, TEAL, VIOLET, WHITE, Canvas, ramp, steps

Part = tuple[float, Callable[[], None]]  # how near it is, and what draws it

_BASE_PAIRS = ((GOLD, ROSE), (ROSE, GOLD), (GREEN, VIOLET), (VIOLET, GREEN))
_GROOVE = 2.4  # radians from one strand to the other, which makes one groove the wider


def _draw(parts: list[Part]) -> None:
    for _, draw in sorted(parts, key=lambda part: part[0]):
        draw()


def double_helix(canvas: Canvas) -> None:
    """DNA, whose base pairs take on their colours from one end to the other."""
    random = canvas.random
    axis, phase = cmath.rect(1, random.choice((-1.0, -0.75, -2.2))), random.uniform(0, math.tau)

    def on_strand(share: float, offset: float) -> tuple[complex, float]:
        turn = phase + offset + 1.9 * math.tau * share  # a right-handed helix
        return axis * complex(1.66 * (share - 0.5), 0.29 * math.sin(turn)), math.cos(turn)

    canvas.glow(0, 0.7, canvas.ink(TEAL, opacity=0.26), axis * 1.4)
    for _ in range(canvas.count(16)):  # molecules out of focus
        canvas.glow(0.9 * canvas.anywhere(), 0.05, canvas.ink(SKY, opacity=0.3))
    parts: list[Part] = []
    for share in steps(20):
        (one, near), (other, far) = on_strand(share, 0), on_strand(share, _GROOVE)
        for end, depth, color in zip(
            (one, other), (near, far), random.choice(_BASE_PAIRS), strict=True
        ):
            ink = canvas.ink(color, share, light=0.8 + 0.2 * depth)
            base = partial(canvas.line, (end, (one + other) / 2), ink, 0.034)
            parts.append((min(depth, (near + far) / 2) - 0.3, base))
    for offset, color in ((0, TEAL), (_GROOVE, SKY)):
        for share in steps(canvas.count(36) + 24):
            at, depth = on_strand(share, offset)
            ink = canvas.ink(color, share, light=0.72 + 0.28 * depth)
            parts.append((depth, partial(canvas.ball, at, 0.046 + 0.012 * depth, ink)))
        for share in steps(10)[:-2]:
            canvas.trail([on_strand(share + 0.16 * s, offset)[0] for s in steps(10)], share)
    _draw(parts)


def protein(canvas: Canvas) -> None:
    """A bundle of helices as a ribbon, coloured along the chain as structural biologists do."""
    random, count = canvas.random, 5
    view = QQuaternion.fromEulerAngles(18, random.uniform(0, 360), 0)
    view = QQuaternion.fromAxisAndAngle(0, 0, 1, random.choice((-32, 28, -55))) * view
    chain: list[tuple[QVector3D, QVector3D]] = []  # each point, and half the ribbon's width there
    for number in range(count):
        place = QQuaternion.fromEulerAngles(0, 360 * number / count, 0)
        lean = QQuaternion.fromEulerAngles(random.uniform(-8, 8), 0, 20 + 180 * (number % 2))
        turned, centre = view * place * lean, (view * place).rotatedVector(QVector3D(0, 0, 0.47))
        turns, along = random.choice((3, 4, 5)), turned.rotatedVector(QVector3D(0, 1, 0))
        helix = []
        for step in steps(turns * (canvas.count(12) + 6)):
            coil = cmath.rect(0.125, -math.tau * turns * step)
            at = turned.rotatedVector(QVector3D(coil.real, 0.215 * turns * (step - 0.5), coil.imag))
            helix.append((centre + at, along * 0.055 * min(1, 14 * step, 14 * (1 - step))))
        if chain:  # a loop leads on from the last helix
            start, end = chain[-1][0], helix[0][0]
            chain += [
                (start + (end - start) * s - along * 0.8 * s * (1 - s), QVector3D())
                for s in steps(12)[1:-1]
            ]
        chain += helix

    def flat(at: QVector3D) -> complex:
        return 1.08 * complex(at.x(), -at.y())

    canvas.glow(0, 1, canvas.ink(VIOLET, opacity=0.32))
    parts: list[Part] = []
    for number, ((one, wide), (other, wider)) in enumerate(pairwise(chain)):
        share = number / len(chain)
        color = ramp(share, BLUE, SKY, TEAL, GREEN, GOLD, ORANGE, ROSE)
        facing = QVector3D.normal(other - one, wide + wider).z()
        light = min(1, 0.92 + 0.4 * one.z())
        if (wide + wider).isNull():
            ink = canvas.ink(color, share, light=0.85 * light)
            parts.append((one.z(), partial(canvas.line, (flat(one), flat(other)), ink, 0.026)))
        else:
            shine = ramp(0.4 * max(facing, 0) ** 8, color, WHITE)
            ink = canvas.ink(shine, share, light=light * (0.7 + 0.3 * facing))
            corners = list(map(flat, (one - wide, one + wide, other + wider, other - wider)))
            parts.append((one.z(), partial(canvas.shape, corners, ink)))
        if number % 12 == 0:
            canvas.trail([flat(at) for at, _ in chain[number : number + 10]], share)
    _draw(parts)
