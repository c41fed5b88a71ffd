"""What the Tale's dolls wear on their heads, drawn to sit on the face in features.py."""

from . import belongings
from .brush import (
    beads,
    both,
    disc,
    dots,
    line,
    linear,
    oval,
    points,
    put,
    radial,
    scallops,
    shape,
    star,
    stroke,
    symmetric,
    trace,
)
from .costumes import fanned
from .headwear import GILT, NAVY, circlet, fur_brim, kokoshnik
from .motifs import (
    DARK_GOLD,
    GOLD,
    GREENS,
    INK,
    IVORY,
    PALE_GOLD,
    PINKS,
    RED,
    SKY,
    Shades,
    blossom,
    leaf,
    plume,
    rose,
)


def _lit(shades: Shades) -> str:
    return radial(-8, 14, 44, *shades[::-1])


def hood(shades: Shades) -> str:
    """Goes behind the face."""
    outline = (
        "M12 3C12 16 33 28 32 56C32 68 34 76 39 86Q0 98-39 86C-34 76-32 68-32 56C-33 24-10 8 12 3Z"
    )
    return (
        shape(outline, radial(-8, 34, 64, *shades[::-1]), INK)
        + oval(0, 54, 26, 27, shades[0], PALE_GOLD, 1.4)
        + disc(0, 84, 3.4, GOLD, INK, 0.7)
    )


def apple_wreath() -> str:
    return fanned(leaf(GREENS), 22, 90, 64, 38, 13, size=0.9) + fanned(
        belongings.apple(), 26, 76, 38, 0
    )


def beret(shades: Shades) -> str:
    return (
        line("M-2 12L0 5", INK, 2.6)
        + shape("M-23 40C-50 30-30 9 0 10C26 10 38 26 23 38Q0 30-23 40Z", _lit(shades), INK)
        + line("M-22 38.5Q0 29 22.5 36.5", shades[0], 3)
        + disc(-20, 24, 3.6, RED)
        + disc(-8, 18, 3, "#2c84d0")
        + disc(5, 19, 3.4, "#46a55a")
    )


def nightcap(shades: Shades) -> str:
    outline = "M-23 34C-22 14-10 4 6 5C20 6 34 12 38 28Q28 21 20 21L23 34Z"
    twinkle = shape(star(5, 4, 1.8), PALE_GOLD)
    return (
        shape(outline, _lit(shades), INK)
        + put(-8, 20, twinkle)
        + put(8, 14, twinkle, size=0.8)
        + put(39, 32, shape(star(5, 8, 4), GOLD, INK, 0.7))
        + fur_brim(PALE_GOLD, DARK_GOLD)
    )


def frilled_cap(bow: str) -> str:
    """Goes behind the face."""
    frill = [at for at, _ in trace("M-24 66C-42 40 -22 23 0 23C22 23 42 40 24 66", 13)]
    return (
        oval(0, 27, 25, 19, radial(-6, 16, 34, "#ffffff", "#ffffff", "#c8c4e0"), INK)
        + line("M-25 28Q0 8 25 28", bow, 4)
        + shape(scallops(frill, 0.55) + "Z", "#ffffff", INK, 0.8)
        + put(0, 81, both(shape("M0 0L11-5Q14 1 10 7Z", bow, INK, 0.7)), disc(0, 0, 3, bow, INK))
    )


def spectacles() -> str:
    return both(
        disc(9, 55, 7.4, "#ffffff/.25", DARK_GOLD, 1.5),
        line("M0 54h1.6M16.4 54L22 52", DARK_GOLD, 1.3),
    )


def wheat_crown() -> str:
    grain = shape("M0 0C0-4 2-7 5-8C6-3 3-1 0 0Z", PALE_GOLD, belongings.WOOD, 0.6)
    ear = put(0, -17, grain, turn=-32) + both(*(put(0, y, grain) for y in (-14, -9, -4)))
    return fanned(ear, 22, 88, 66, 44, 22, 0) + fanned(
        blossom("#4c8cf0", PALE_GOLD), 23, 62, 0, size=0.75
    )


def berry_cap() -> str:
    seeds = points("0 26, 10 22, 9 31, 18 27, 19 36")
    return (
        shape("M-27 46C-34 2 34 2 27 46Q0 28-27 46Z", _lit(("#8c1016", RED, "#f4502f")), INK)
        + both(dots(seeds, 1.4, PALE_GOLD))
        + line("M0 14Q-1 7 4 3", GREENS[1], 2.6)
        + both(*(put(0, 12, leaf(GREENS), turn=turn, size=0.72) for turn in (92, 138)))
    )


def veiled_kokoshnik() -> str:
    """Goes behind the face."""
    half = "M0 2.5C6 12 30 18 31 40C31 48 28 56 24 60"
    return (
        both(shape("M26 30C42 44 42 70 48 90Q38 96 26 86Z", "#f4f8ff", "#8c9cc0", 0.7))
        + kokoshnik(half, radial(0, 50, 48, GOLD, GOLD, PALE_GOLD), "#ffffff", 15)
        + both(put(18, 29, blossom("#ffffff", RED), size=0.5))
        + put(0, 20, rose(PINKS), size=0.7)
    )


def headband(colour: str) -> str:
    """A maiden's, with a bow at each temple."""
    bow = shape("M0 0L10-9Q15 0 11 7Z", colour, INK, 0.7)
    return (
        both(put(24, 40, bow))
        + shape("M-25 44L-27 25Q0 8 27 25L25 44Q0 26-25 44Z", colour, INK)
        + beads("M-22 33C-10 23 10 23 22 33", 7, 2.2, IVORY)
    )


def rose_wreath() -> str:
    return (
        fanned(leaf(GREENS), 24, 84, 52, 18, size=0.9)
        + fanned(blossom(PALE_GOLD, RED), 26, 82, size=0.75)
        + fanned(rose(PINKS), 27, 46, size=1.05)
        + put(0, 23, rose(("#8c1016", RED, "#ff8f78")), size=1.25)
    )


def horned_cap(field: str) -> str:
    """The kichka of a married woman."""
    half = "M0 22C12 22 22 16 28 5C36 18 32 34 25 45C16 37 8 35 0 35"
    return (
        shape(symmetric(half), field, INK, 3.6)
        + shape(symmetric(half), field, GOLD, 2)
        + both(
            put(23, 29, blossom(IVORY, GOLD), size=0.5),
            beads("M2 28C6 28 10 28 14 28", 3, 1.5, IVORY),
        )
        + both(disc(25, 52, 4.4, "#ffffff", INK, 0.7))
    )


def shako() -> str:
    return (
        shape("M-22 37L-26 12Q0 6 26 12L22 37Z", _lit(("#10142c", NAVY, "#3c5cb8")), INK)
        + line("M-25 13.5Q0 8 25 13.5M-23 19Q0 40 23 19", GOLD, 2.2)
        + put(0, 17, plume("#ffffff"), size=0.68)
        + put(0, 19, shape(star(8, 6.5, 3.4), GOLD, INK, 0.5))
        + shape("M-24 37Q0 31 24 37C14 44-14 44-24 37Z", "#1a1214", INK)
        + stroke("M-16 37.5C-10 39.5 -4 40 3 39.5", 1.3, "#ffffff/.6")
    )


def toque() -> str:
    puffs = scallops(points("-21 31, -24 15, -9 9, 9 9, 24 15, 21 31"), 0.45) + "Z"
    return (
        shape(puffs, radial(-6, 10, 40, "#ffffff", "#ffffff", "#ccd0dc"), INK)
        + line("M-9 10Q-12 18-9 26M9 10Q12 18 9 26", "#b4b8c8", 0.9)
        + shape("M-23 29Q0 23 23 29V40Q0 34-23 40Z", "#ffffff", INK)
        + line("M-21 34.5Q0 28.5 21 34.5", RED, 1.6)
    )


def fur_cap(shades: Shades, fur: str, flecks: str) -> str:
    return (
        shape("M-25 36C-28 4 28 4 25 36Z", _lit(shades), INK)
        + put(0, 21, shape(star(6, 6.5, 2.8), "#ffffff"))
        + fur_brim(fur, flecks)
    )


def jewelled_cap(shades: Shades) -> str:
    return (
        shape("M-24 36L-31 14Q0 0 31 14L24 36Z", _lit(shades), INK)
        + line("M-30 14.5Q0 1 30 14.5", GOLD, 2.6)
        + put(0, 18, belongings.coin(), size=0.95)
        + both(put(17, 21, belongings.coin(), size=0.7), put(25, 62, belongings.coin(), size=0.6))
        + circlet(GREENS[1])
    )


def papakha() -> str:
    edge = points(
        "-24 41, -26 30, -27 19, -25 9, -13 7, 0 6, 13 7, 25 9, 27 19, 26 30, 24 41, 8 38,"
        " -8 38, -24 41"
    )
    curls = "".join(
        f"M{x + y % 4 * 2} {y}q2-3 4 0" for x in range(-22, 18, 9) for y in (15, 25, 33)
    )
    return (
        shape("M8 8C26-4 42 12 36 36L24 24Z", RED, INK)
        + disc(36, 38, 3, GOLD, INK, 0.7)
        + shape(scallops(edge, 0.2), _lit(("#6c7080", "#b4b8c4", "#eceef4")), INK)
        + line(curls, "#5c6070", 1)
    )


def moustache(hair: Shades) -> str:
    return both(shape("M0 63.5C6 60 12 68 20 60C20 72 7 71 0 66.5Z", hair[1], INK, 0.6))


def helmet() -> str:
    steel = linear(-24, 0, 24, 0, "#aab6cc", "#ffffff", "#c4cee0", "#6c7898")
    return (
        stroke("M0 8C16 2 34 8 38 34", 9, RED, 0.45)
        + shape(symmetric("M0 4C2 18 24 16 25 40"), steel, INK)
        + both(line("M1 14Q12 24 13 34", SKY, 0.9))
        + shape("M-26 36Q0 28 26 36V44Q8 37 0 43Q-8 37-26 44Z", GILT, INK)
        + disc(0, 37, 2.6, RED, INK, 0.6)
    )
