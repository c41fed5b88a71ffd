"""The sky, land and water of the Journey's map. Large areas are flat, which draws fastest."""

import random

from . import nature
from .brush import (
    Point,
    box,
    copies,
    disc,
    dots,
    line,
    linear,
    points,
    polar,
    polygon,
    put,
    scallops,
    shape,
    star,
    through,
    trace,
)
from .motifs import GOLD, IVORY, PALE_GOLD

WIDTH, HEIGHT = 960, 640
BORDER = "#080c14"

_SKY = ("#10184a", "#18225e", "#242c70", "#3a3680", "#5c4088", "#8c5088", "#c86c78", "#f09860")
_SKY_TOPS = (-9, 28, 48, 65, 80, 93, 104, 114, 160)
# From far to near: the ridge, and the colour of the land below it.
_HILLS = (
    ("0 120, 90 130, 200 114, 340 130, 450 118, 600 132, 740 134, 860 120, 960 128", "#303c78"),
    ("0 150, 110 146, 220 152, 340 146, 470 136, 590 150, 730 140, 860 152, 960 144", "#14504e"),
    ("0 216, 130 224, 260 208, 400 220, 540 204, 690 230, 830 200, 960 214", "#15583e"),
    ("0 322, 110 334, 240 338, 380 324, 490 318, 640 340, 780 326, 960 312", "#236a38"),
    ("0 440, 140 462, 320 452, 500 466, 700 454, 860 460, 960 436", "#0c3428"),
)
_RIVER = "M594 276C606 296 596 320 584 338C568 362 560 384 570 416C580 450 540 470 546 520"


def _band(top: list[Point], bottom: list[Point]) -> str:
    return through(top) + "L" + through([at + 1j for at in reversed(bottom)])[1:] + "Z"


def _scatter(luck: random.Random, count: int, top: float, high: float) -> list[Point]:
    return [complex(30 + 900 * luck.random(), top + high * luck.random()) for _ in range(count)]


def sky(luck: random.Random) -> str:
    waves = [
        [complex(120 * n, top + (4 if (n + row // 2) % 2 else -4)) for n in range(9)]
        for row, top in enumerate(_SKY_TOPS)
    ]
    bands = "".join(shape(_band(*waves[n : n + 2]), colour) for n, colour in enumerate(_SKY))
    rays = "".join(
        polygon(
            (polar(70, turn - 4.5), polar(102 if turn % 20 else 116, turn), polar(70, turn + 4.5))
        )
        for turn in range(-90, 91, 10)
    )
    sun = shape(rays, "#ffc458/.9") + disc(0, 0, 82, "#f8a848") + disc(0, 0, 72, "#ffd478")
    twinkle = shape(star(4, 5, 1.2), PALE_GOLD)
    return (
        bands
        + dots(_scatter(luck, 90, 12, 75), 0.8, "#fff2c8/.8")
        + copies(twinkle, "166 40 1, 276 30 .8, 384 34 .9, 575 34 1.1, 636 44 .7")
        + put(730, 136, sun)
        + put(322, 52, nature.moon())
        + copies(nature.cloud("#5a56a8"), "350 100 .8, 100 104 -.9, 590 86 -.7, 884 100 .7")
    )


def land(luck: random.Random) -> str:
    ridges = [*(points(ridge) for ridge, _ in _HILLS), points("0 531, 960 531")]
    drawn = ""
    for n, (_, colour) in enumerate(_HILLS):
        ridge = ridges[n]
        firs = "".join(
            nature.far_fir(at.real, at.imag + 4, 12 + 4 * n + 12 * luck.random())
            for at, _ in trace(through(ridge), 120)
            if n < 3 and luck.random() < (0.8 if n < 2 or abs(at.real - 480) > 290 else 0)
        )
        drawn += shape(firs, "#162850" if n < 2 else "#0a3436") if n and firs else ""
        drawn += shape(_band(ridge, ridges[n + 1]), colour)
        drawn += shape(_band(ridge, [at + 9j for at in ridge]), "#e4f090/.13")
        drawn += line(through(ridge), GOLD + "/.8", 0.9)
    return drawn


def meadow(luck: random.Random) -> str:
    tuft = "M{0.real:.0f} {0.imag:.0f}l-4-5 4 3 0-6 1.4 6 4-4-3 6Z"
    clumps = _scatter(luck, 54, 170, 290)
    posies = [[at + step for at in clumps[n::3] for step in (0, 4 + 2j, 3 - 3j)] for n in range(3)]
    return shape("".join(map(tuft.format, _scatter(luck, 170, 165, 320))), "#d0d868/.4") + "".join(
        dots(places, 1.3, colour)
        for places, colour in zip(posies, (IVORY, "#ff7058", GOLD), strict=True)
    )


def snow() -> str:
    drifts = ""
    for top, hem, colour in (
        ("0 218, 70 206, 160 216, 260 200, 340 220, 396 268", "350 280, 0 280", "#8fb0e0"),
        ("0 250, 80 240, 170 250, 270 240, 350 252, 398 284", "350 300, 0 300", "#bcd4f4"),
        (
            "0 286, 90 272, 190 282, 290 272, 360 280, 400 292",
            "378 308, 342 316, 300 324, 250 322, 204 328, 156 324, 104 320, 52 322, 0 316",
            "#e8f2ff",
        ),
    ):
        ridge = points(top)
        lower = scallops([ridge[-1], *points(hem)], 0.13)
        drifts += shape(f"{through(ridge)}L{lower[1:]}Z", colour) + line(
            through(ridge), "#ffffff", 1.2
        )
    return drifts


def water() -> str:
    shore = (
        "476 254, 498 228, 548 222, 600 214, 654 226, 680 252, 646 274, 580 282, 516 278, 476 254"
    )
    lake = through(points(shore))
    ripples = "494 248, 556 230, 590 224, 648 260, 566 272, 587 324, 570 348, 556 458"
    waves = "".join(f"M{at.real:g} {at.imag:g}q3-3 6 0t6 0" for at in points(ripples))
    return (
        line(_RIVER, "#d8c884", 29)
        + shape(lake, linear(0, 214, 0, 270, "#7cd0ec", "#3c9cd8", "#2474c0"), "#d8c884", 3)
        + line(_RIVER, "#2474c0", 24)
        + line(waves, "#d6f2ff", 0.9)
    )


def dusk() -> str:
    """Fades each edge into the border, so that the picture sits in a window of any shape."""
    stops = (BORDER, BORDER + "/.6", BORDER + "/.2", BORDER + "/0")
    return (
        box((0, 0, 54, 530), 0, linear(2, 0, 54, 0, *stops))
        + box((WIDTH - 54, 0, 54, 530), 0, linear(WIDTH - 2, 0, WIDTH - 54, 0, *stops))
        + box((0, 0, WIDTH, 22), 0, linear(0, 2, 0, 22, *stops))
        + box((0, 480, WIDTH, 48), 0, linear(0, 524, 0, 480, *stops))
        + box((0, 526, WIDTH, HEIGHT - 526), 0, BORDER)
    )
