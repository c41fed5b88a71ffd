"""The folk painter's vocabulary. A leaf or blade grows upward from the origin; a flower or a
berry is centred on it. Each is about twenty units across."""

import cmath
import math
import re

from .. import ASSETS
from .brush import (
    around,
    both,
    disc,
    dots,
    line,
    linear,
    points,
    polar,
    put,
    radial,
    rosette,
    shape,
    stroke,
    symmetric,
    trace,
)

INK = "#38190f"
BLACK = "#17100e"
IVORY = "#fff9e8"
GOLD, PALE_GOLD, DARK_GOLD = "#efb63a", "#ffe596", "#b97a1a"
RED, BRIGHT_RED, DARK_RED = "#cf2222", "#f4502f", "#8c1016"
GREEN, PALE_GREEN = "#27753c", "#86bb4c"
COBALT, SKY = "#17399a", "#8fb4ee"

Shades = tuple[str, str, str]
"""Dark, middle and light."""

GOLDS: Shades = (DARK_GOLD, GOLD, PALE_GOLD)
REDS: Shades = (DARK_RED, RED, "#ff8f78")
PINKS: Shades = ("#a3143c", "#ec5a7c", "#ffd9dc")
AMBERS: Shades = ("#b5400c", "#f58a1f", "#ffe08a")
BLUES: Shades = ("#102a7c", "#3a68cf", "#e4eeff")
GREENS: Shades = ("#134a2a", GREEN, PALE_GREEN)

_BLADE = "M0 0C-2-8-2-18 5-20.5C10.5-22 12.5-14.5 7.5-13C3.5-11.5 1.4-7 0 0Z"
_SEDGE = "M0 0C-5-9-3-20 10-22C3.5-17 1-9 0 0Z"


def suit_outline(suit: str) -> str:
    """The path of the pip, which is a hundred units square."""
    drawing = (ASSETS / "suits" / f"{suit}.svg").read_text(encoding="utf-8")
    return str(re.findall(r' d="([^"]+)"', drawing)[0])


def pip(suit: str, size: float, fill: str, edge: str = "", width: float = 0.9) -> str:
    drawn = shape(suit_outline(suit), fill, edge, width * 100 / size)
    return put(-size / 2, -size / 2, drawn, size=size / 100)


def blade(colour: str) -> str:
    """The drop that a loaded brush leaves, curving to the right."""
    return shape(_BLADE, colour)


def grass(colour: str) -> str:
    """Travka: a tuft of strokes that lean one way."""
    return (
        put(0, 0, shape(_SEDGE, colour), turn=-14)
        + put(0, 0, blade(colour), turn=18, size=0.8)
        + put(0, 0, blade(colour), turn=50, size=0.56)
    )


def plume(colour: str) -> str:
    """Strokes fanned to both sides of an upright drop."""
    drop = shape("M0 0C-1-8-3-13-3-17Q-3-20 0-24Q3-20 3-17C3-13 1-8 0 0Z", colour)
    return drop + both(
        put(0, 0, blade(colour), turn=16, size=0.85), put(0, 0, blade(colour), turn=50, size=0.62)
    )


def leaf(shades: Shades) -> str:
    dark, middle, light = shades
    return shape(
        "M0 0C-9-4-8-15 2-22C2-16 10-7 0 0Z", linear(0, 0, 0, -22, middle, middle, light)
    ) + line("M0-1Q-1-9 .5-16M-.3-5L-3.6-9M-.3-5L3.2-9M-.3-9.5L-2.6-13", dark, 0.6)


def currant_leaf(shades: Shades, vein: str) -> str:
    outline = symmetric(
        "M0 -23C2 -20 5 -19 4.5 -16C6.5 -15.5 6 -13 4.5 -11C7 -13.5 10 -13 13 -14"
        "C12 -11 13 -9 10.5 -7.5C11.5 -5.5 9 -4 7.5 -4C9 -1 4 2.5 0 -1"
    )
    veins = "M0-1V-18M0-3L9-10.5M0-3L-9-10.5M0-11L2.6-14.5M0-11L-2.6-14.5"
    return shape(outline, radial(0, -3, 20, *shades)) + line(veins, vein, 0.6)


def berry(shine: str = PALE_GOLD) -> str:
    return disc(0, 0, 10, radial(-3, -3, 14, BRIGHT_RED, RED, DARK_RED)) + disc(-3, -3, 2.5, shine)


def berries(colour: str = "#e3301f", shine: str = PALE_GOLD) -> str:
    """A bunch of currants that points upward."""
    centres = points("-5.6 4, 0 5.4, 5.6 4, -3 -0.8, 3 -0.8, 0 -5.9")
    return dots(centres, 2.8, colour) + dots((at - 0.6 - 0.8j for at in centres), 0.8, shine)


def strawberry() -> str:
    fruit = symmetric("M0 -11C4 -10 9 -3 8.5 2C8 7 3 8 0 7")
    seeds = points("0 -7, -2.6 -3.5, 2.6 -3.5, 0 -0.5, -5 0.6, 5 0.6")
    return (
        shape(fruit, radial(-2, -1, 12, BRIGHT_RED, RED, DARK_RED))
        + dots(seeds, 0.8, PALE_GOLD)
        + shape("M0 9Q-6 9-8 4.5Q-4 4-2.5 5.5Q-2 3 0 2Q2 3 2.5 5.5Q4 4 8 4.5Q6 9 0 9Z", GOLD)
    )


def blossom(petals: str, heart: str, count: int = 5) -> str:
    return shape(rosette(count, 5, 1.25 * count / 5), petals) + disc(0, 0, 2.8, heart)


def daisy(shades: Shades, heart: Shades) -> str:
    dark, middle, light = shades
    ribs = "".join(
        f"M0 0L{tip.real:.1f} {tip.imag:.1f}" for tip in (polar(8, 30 * n) for n in range(12))
    )
    return (
        shape(rosette(12, 8, 0.7), radial(0, 0, 10, dark, middle, light), dark, 0.45)
        + line(ribs, dark, 0.4)
        + disc(0, 0, 3.7, radial(-1, -1, 5, *heart[::-1]))
    )


def rose(shades: Shades) -> str:
    """A cup in a ring of petals, each dark at its root and light at its lip."""
    dark, middle, light = shades
    return (
        shape(rosette(7, 8, 0.45), radial(0, 0, 11, dark, dark, middle, light), dark, 0.4)
        + shape(rosette(5, 6.2, 0.36, 36), radial(0, -1, 9, dark, dark, middle, light), dark, 0.3)
        + disc(0, -1.4, 5.2, radial(0, -3.4, 7.5, dark, middle, light), dark, 0.3)
        + shape(
            "M-5.2-2Q1-1 3 3.2Q-4.5 5.5-5.2-2Z",
            linear(-3, 4, -1, -1, middle, light),
            dark,
            0.3,
        )
        + shape(
            "M5.2-2Q0-1-1.5 3.7Q5 4.5 5.2-2Z",
            linear(3, 4, 1, -1, middle, light),
            dark,
            0.3,
        )
        + line("M-2.8-3.2C-2.5-6 3-6 2.8-3.4C2.5-1.7-1-1.7-.8-3.4", light, 0.6)
    )


def sunflower(ground: str) -> str:
    """The gilded rosette at the heart of a khokhloma pattern."""
    petal = shape(
        "M0-3C-3.4-5.5-2.6-8.5 0-11C2.6-8.5 3.4-5.5 0-3Z",
        linear(0, -3, 0, -11, *GOLDS),
        ground,
        0.3,
    )
    return (
        shape(rosette(8, 8, 0.36), RED)
        + around(8, petal)
        + disc(0, 0, 4.3, ground)
        + dots((polar(3.4, 30 * n) for n in range(12)), 0.5, PALE_GOLD)
        + put(0, 0, berry(), size=0.24)
    )


def sprouts(
    curve: str, count: int, growth: str, size: float, lean: float, sides: str = "lr"
) -> str:
    """Copies of `growth` along a curve, on each of `sides` in turn, smaller towards its tip."""
    drawn = ""
    for n, (place, direction) in enumerate(trace(curve, count + 2)[1:-1]):
        left = sides[n % len(sides)] == "l"
        turn = math.degrees(cmath.phase(direction)) + 90 + (-lean if left else lean)
        shrunk = size * (1 - 0.3 * n / count)
        drawn += put(place.real, place.imag, growth, turn=turn, size=shrunk, flip=left)
    return drawn


def sprig(curve: str, count: int, colour: str, size: float = 0.4, sides: str = "lr") -> str:
    """A stem with drops growing from it."""
    return stroke(curve, size * 3.8, colour, 0.35) + sprouts(
        curve, count, blade(colour), size, 20, sides
    )
