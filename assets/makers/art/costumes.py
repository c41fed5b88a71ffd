"""What the Journey's dolls wear on their heads, drawn to sit on the face in features.py."""

from . import nature
from .brush import (
    beads,
    both,
    disc,
    dots,
    line,
    linear,
    oval,
    points,
    polar,
    put,
    radial,
    shape,
    star,
    stroke,
    symmetric,
)
from .buildings import dome
from .headwear import GILT, NAVY, TEAL, circlet, fur_brim, kokoshnik
from .motifs import (
    BRIGHT_RED,
    DARK_RED,
    GOLD,
    GOLDS,
    GREENS,
    INK,
    IVORY,
    PALE_GOLD,
    RED,
    SKY,
    Shades,
    blossom,
    leaf,
)


def fanned(piece: str, radius: float, *turns: float, size: float = 1) -> str:
    """Copies that stand out from the head, on both sides."""
    places = ((polar(radius, turn) + 52j, turn) for turn in turns)
    return both(*(put(at.real, at.imag, piece, turn=turn, size=size) for at, turn in places))


def kerchief(shades: Shades, spots: str) -> str:
    """Goes behind the face, and is knotted under the chin."""
    dark, middle, light = shades
    half = "M0 17C20 17 32 34 32 54C32 62 30 67 31 73C33 78 35 81 37 85C26 93 8 90 0 82"
    places = points("5 22, 15 26, 22 34, 27 44, 28 56, 25 68, 30 81, 20 81, 8 29")
    return (
        shape(symmetric(half), radial(-8, 34, 58, light, middle, dark), INK)
        + both(
            dots(places, 2.1, spots), shape("M0 81C8 82 14 88 15 95C7 95 1 89 0 81Z", middle, INK)
        )
        + disc(0, 81, 3.6, light, INK, 0.7)
    )


def wreath() -> str:
    daisy, cornflower = blossom("#ffffff", GOLD, 8), blossom("#4c8cf0", PALE_GOLD)
    return (
        fanned(leaf(GREENS), 22, 96, 72, 48, 24, 0, size=0.95)
        + fanned(leaf(nature.SPRING), 21, 84, 60, 36, 12, size=0.85)
        + fanned(cornflower, 25, 80, 28, size=0.68)
        + fanned(daisy, 25, 54, size=0.95)
        + put(0, 26, blossom(BRIGHT_RED, PALE_GOLD))
    )


def straw_hat() -> str:
    straw = linear(-36, 0, 36, 0, GOLD, PALE_GOLD, GOLD, "#b97a1a")
    return (
        oval(0, 34, 39, 8.5, straw, INK)
        + line("M-33 34Q0 46 33 34", "#b97a1a", 0.7)
        + shape("M-20 33C-20 2 20 2 20 33Q0 39-20 33Z", straw, INK)
        + line("M-15 19Q0 23 15 19M-10 14Q0 17 10 14", "#b97a1a", 0.7)
        + shape("M-19 25Q0 30 19 25L20 33Q0 39-20 33Z", RED, INK, 0.7)
        + put(13, 30, blossom("#4c8cf0", PALE_GOLD), size=0.6)
    )


def jesters_cap() -> str:
    horn = "M2 34C6 14 26 6 41 27C32 22 25 26 24 39Z"
    bell = disc(0, 0, 3.8, GOLD, INK, 0.7) + line("M0 1V3.4", INK, 0.8)
    return (
        shape("M-13 34C-13 20-7 12 0 7C7 12 13 20 13 34Z", GOLD, INK)
        + shape(horn, TEAL, INK)
        + put(0, 0, shape(horn, RED, INK), flip=True)
        + both(put(41, 30, bell), dots(points("15 25, 22 20, 30 20"), 1.4, IVORY))
        + put(0, 5.5, bell)
        + circlet("#b0247c")
    )


def yagas_knot(shades: Shades) -> str:
    """Her kerchief is tied on the brow, with its ends standing up like horns."""
    dark, middle, light = shades
    return (
        shape("M-24 47C-24 20 24 20 24 47Q0 29-24 47Z", middle, INK)
        + both(
            shape("M0 29C2 14 12 7 24 6C23 18 13 28 0 29Z", light, INK),
            stroke("M3 27C8 21 12 17 17 13", 1.4, dark),
            dots(points("11 34, 18 38"), 1.6, GOLD),
        )
        + disc(0, 29, 4.6, middle, INK)
    )


def swan_crown() -> str:
    half = "M0 5C7 16 26 18 29 36C30 46 28 54 24 60"
    feather = shape(
        "M0 0C-7-8-6-18 2-26C3-18 7-8 0 0Z",
        linear(0, 0, 0, -26, SKY, "#ffffff", "#ffffff"),
        NAVY,
        0.7,
    )
    return (
        fanned(feather, 20, 102, 86, 70, 54, 38)
        + kokoshnik(half, radial(0, 46, 40, "#1c5ca8", "#3c9cd8"), "#dce8fb", 13)
        + put(0, 21, shape(star(8, 9, 3.6), PALE_GOLD))
    )


def frost_cap() -> str:
    flake = shape(star(6, 7.5, 2.6), "#ffffff")
    return (
        shape("M-25 36C-28 0 28 0 25 36Z", radial(-6, 14, 32, "#6c9cf4", "#2c54c0", NAVY), INK)
        + disc(0, 7, 4.6, "#ffffff", INK, 0.7)
        + put(0, 20, flake)
        + both(put(15, 23, flake, size=0.5))
        + fur_brim("#ffffff", SKY)
    )


def crystal_crown() -> str:
    copper = linear(-30, 0, 30, 0, "#e07c3c", "#ffc484", "#e07c3c", "#a8482a")
    return (
        fanned(nature.crystals(), 22, 72, 38, size=1)
        + put(0, 34, nature.crystals(), size=1.28)
        + shape("M-28 58C-38 11 38 11 28 58Z", copper, INK)
        + beads("M-26 46C-22 19 22 19 26 46", 9, 1.7, "#04724c")
    )


def flame_crown() -> str:
    flame = shape(
        "M0 0C-9-10-8-20 0-30C8-20 9-10 0 0Z",
        linear(0, 0, 0, -30, PALE_GOLD, GOLD, BRIGHT_RED, RED),
        DARK_RED,
        0.7,
    ) + oval(0, -17, 2.7, 3.8, TEAL, IVORY, 0.9)
    return fanned(flame, 17, 100, 75, 50, 25) + put(0, 35, flame, size=1.1)


def tsars_crown() -> str:
    return (
        shape(symmetric("M0 13C10 14 24 18 25 36"), GILT, INK)
        + both(line("M4 15Q11 21 11 32", DARK_RED, 0.7), oval(16.5, 25, 2.3, 2.9, TEAL, IVORY, 0.7))
        + put(0, 16, dome(GOLDS), size=0.46)
        + oval(0, 22.5, 3.6, 4.4, RED, IVORY, 0.9)
        + fur_brim("#6a3a1c", "#b07c48")
    )
