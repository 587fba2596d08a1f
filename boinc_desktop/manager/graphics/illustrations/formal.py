"""The illustrations of mathematics and computer science, and the one for any other science."""

import cmath
import math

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

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_PALETTES = ((SKY, VIOLET, ROSE), (GOLD, ROSE, VIOLET), (TEAL, SKY, VIOLET), (GREEN, GOLD, ORANGE))


def times_table(canvas: Canvas) -> None:
    """Multiplication modulo n: each number on a circle is joined to its multiple, in turn."""
    count = canvas.count(220)
    factor = (2, 3, 4, 5, 6, count // 2 + 2, 7)[canvas.seed % 7]
    colors = _PALETTES[canvas.seed % len(_PALETTES)]
    canvas.glow(0, 1, canvas.ink(colors[1], opacity=0.2))
    canvas.add_light(True)
    for number in range(count):
        share = number / count
        start, end = (cmath.rect(0.92, math.tau * (n * share - 0.25)) for n in (1, factor))
        color = ramp(1 - abs(2 * share - 1), *colors)
        canvas.line((start, end), canvas.ink(color, share, 0.62))
        canvas.dots([start], 0.006, canvas.ink(mixed(color, WHITE, 0.4), share))
        canvas.trail((start, start + (end - start) * 0.35), share)


def prime_spiral(canvas: Canvas) -> None:
    """Each prime p at distance p and angle p, where the primes line up in spiral arms."""
    limit = canvas.count(4200 + 900 * (canvas.seed % 5))
    is_prime = bytearray([0, 0]) + bytearray([1]) * (limit - 2)
    for number in range(2, math.isqrt(limit) + 1):
        is_prime[number * number :: number] = bytes(len(range(number * number, limit, number)))
    colors = (CREAM, *_PALETTES[canvas.seed % len(_PALETTES)])
    turn, bands = canvas.random.uniform(0, math.tau), 30
    canvas.glow(0, 1, canvas.ink(colors[2], opacity=0.3))
    canvas.add_light(True)
    for band in range(bands):
        share = band / bands
        numbers = range(limit * band // bands, limit * (band + 1) // bands)
        places = [cmath.rect(0.95 * (n / limit) ** 0.8, n + turn) for n in numbers if is_prime[n]]
        radius = max(0.009 + 0.01 * share, 0.7 * canvas.pixel)
        canvas.dots(places, radius, canvas.ink(ramp(share, *colors), share))
        for at in places[:3]:
            canvas.trail([at], share)
    canvas.glow(0, 0.2, canvas.ink(CREAM, opacity=0.6))


def circuit(canvas: Canvas) -> None:
    """A processor, whose tracks light up one by one."""
    random, pins, half = canvas.random, 9, 0.25
    colors = ((TEAL, GREEN), (SKY, TEAL), (SKY, VIOLET))[canvas.seed % 3]
    canvas.glow(0, 1, canvas.ink(colors[0], opacity=0.28))
    order = random.sample(range(4 * pins), 4 * pins)
    for number, place in enumerate(order):
        side, pin = divmod(place, pins)
        share, across = number / len(order), (pin - pins // 2) / (pins // 2)
        bend = complex(half + 0.28 - 0.21 * abs(across), 0.2 * across)
        spread = bend + complex(abs(across), across) * 0.24
        reach = random.uniform(spread.real + 0.06, math.sqrt(0.9 - spread.imag**2))
        corners = (complex(half, bend.imag), bend, spread, complex(reach, spread.imag))
        track = [at * 1j**side for at in corners]
        ink = canvas.ink(ramp(random.random(), *colors), share)
        canvas.line(track, ink, 0.012)
        canvas.glow(track[-1], 0.085, canvas.ink(colors[1], share, 0.55))
        canvas.dots(track[-1:], 0.03, ink)
        canvas.dots(track[-1:], 0.012, canvas.ink(CREAM, share))
        canvas.trail(track, share)
    square = [complex(half, half) * 1j**corner for corner in range(5)]
    canvas.shape(square, canvas.ink(BLUE, light=0.22))
    canvas.line(square, canvas.ink(colors[0]), 0.018)
    for number in range(25):
        at = complex(number % 5 - 2, number // 5 - 2) * 0.078
        ink = canvas.ink(ramp(random.random(), colors[0], GOLD), number / 25)
        canvas.shape([at + corner * 0.1 for corner in square], ink)


def seed_head(canvas: Canvas) -> None:
    """A sunflower's seeds in every area's colours, which light up from the centre outwards."""
    count, hues = canvas.count(520), (GOLD, ORANGE, ROSE, VIOLET, SKY, TEAL, GREEN)
    colors = hues[:: -1 if canvas.seed % 2 else 1]
    canvas.glow(0, 1, canvas.ink(VIOLET, opacity=0.3))
    for share in steps(40)[:-1]:
        numbers = range(round(share * count), round((share + 1 / 40) * count))
        places = [
            cmath.rect(0.92 * math.sqrt((n + 0.5) / count), n * _GOLDEN_ANGLE) for n in numbers
        ]
        radius = (0.3 + 0.34 * math.sqrt(share)) / math.sqrt(count)
        canvas.dots(places, radius, canvas.ink(ramp(share**0.75, *colors), share))
        for at in places[:3]:
            canvas.trail([at], share)
