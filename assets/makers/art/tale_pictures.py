"""The Tale's medallion, its two roads and its charms."""

from . import creatures, nature
from .belongings import WOOD, clew, inked
from .brush import (
    around,
    beads,
    both,
    box,
    copies,
    disc,
    document,
    dots,
    glow,
    line,
    linear,
    oval,
    points,
    put,
    radial,
    shape,
    star,
    stroke,
    symmetric,
)
from .headwear import GILT, NAVY, TEAL
from .motifs import BRIGHT_RED, DARK_RED, GOLD, INK, IVORY, PALE_GOLD, RED, plume
from .prizes import medallion

_SPARK = shape(star(4, 6, 1.3), "#fffbe0")
_GROUND = "M-48 14Q0 2 48 14A50 50 0 0 1-48 14Z"
_PATH = "M-2 8C-20 18 16 22-4 32C-14 37-20 40-22 45Q-2 53 18 46C8 38 34 30 16 20C8 15-2 14 4 8Z"


def _tale() -> str:
    """An open book, with the Firebird rising from its pages."""
    return medallion(
        radial(0, -6, 54, "#6c48c0", "#2c2480", "#10103c"),
        glow(0, -4, 42, "#ffc860", 0.85),
        both(
            shape("M0 40Q18 33 38 35L34 16H0Z", RED, INK),
            shape("M0 38Q16 29 35 32L31 12Q12 9 0 19Z", linear(0, 0, 20, 0, "#dcb98e", IVORY), INK),
            line("M5 22Q15 15 27 17M5 27Q16 20 28 22M5 32Q16 25 29 27", "#b0885c", 0.9),
        ),
        put(11, -15, creatures.firebird(), size=0.66, turn=-8),
        copies(_SPARK, "34 0 .7, -22 -34 .6, 22 6 .4, 33 -22 .5"),
    )


def _safe_road() -> str:
    return medallion(
        linear(0, -48, 0, 14, "#48a8f0", "#a8e0ff", "#fff6c8"),
        glow(0, -22, 24, "#fff6c8", 1) + disc(0, -22, 9, "#ffd860"),
        shape(_GROUND, "#6cb844"),
        shape(_PATH, "#f8dc98", WOOD, 0.6),
        copies(nature.birch(nature.SPRING), "-12 12 .3, -27 30 .68, 28 28 -.64"),
        copies(nature.toadstool(), "27 37 .7"),
        dots(points("-34 30, -16 24, -20 34, 36 26, 18 14, -38 20"), 1.2, IVORY),
    )


def _raven() -> str:
    body = "M-17 2L-8-6C-6-14 0-16 3-18C4-26 13-26 14-21L22-18L13-16C14-6 6-2-3-3Z"
    return (
        line("M1-4V1M5-5V1", GOLD, 1)
        + shape(body, "#0e0c14", "#8c90c0", 0.5)
        + line("M-9-5Q2-5 5-14", "#625e78", 0.8)
        + disc(10, -21, 1.2, BRIGHT_RED)
    )


def _hard_road() -> str:
    stone = "M-17 0L-16-14L-11-27L-2-31L9-30L15-18L18 0Q0 3-17 0Z"
    return medallion(
        linear(0, -48, 0, 14, "#100c30", "#40287c", "#a84878"),
        glow(2, -16, 32, "#f0e8ff", 0.6) + disc(2, -16, 18, "#f0ecd8"),
        shape(_GROUND, "#10302c"),
        shape(_PATH, "#6c6480", INK, 0.6),
        copies(nature.fir(nature.PINE), "-24 14 .8, 27 14 .8, -34 28 .95, 35 28 .9"),
        put(0, 30, shape(stone, linear(-14, 0, 14, 0, "#b4b8c8", "#848aa0", "#4d5262"), INK)),
        line("M0 25V18L-7 10m0 4v-4h4M0 18L7 10m0 4v-4h-4", "#2b2735", 1.3),
        put(-2, -2, _raven()),
        dots(points("-33 14, -29.5 14, 30 6, 33.5 6"), 1, PALE_GOLD),
    )


def _living_water() -> str:
    flask = symmetric("M0 -32C3 -32 5 -32 8 -32C8 -24 6 -16 12 -12C38 2 32 40 0 40")
    return (
        glow(0, 6, 44, "#7ce0ff", 0.7)
        + box((-6.5, -43, 13, 14), 3, "#c47c34", INK)
        + shape(flask, "#d8f4ff", INK, 1.2)
        + shape(
            "M-23 4Q-12-3 0 3T23 3C30 20 20 37 0 37S-30 20-23 4Z",
            radial(-2, 16, 28, "#b8fff4", "#38c0f0", "#1c6cd0"),
        )
        + put(0, 31, plume("#ffffff"), size=1)
        + stroke("M-13 -5C-22 2 -24 14 -20 24", 3, "#ffffff/.85")
        + box((-11, -33, 22, 6), 3, GILT, INK)
        + inked("M-7-20H7", RED, 2.6)
        + copies(_SPARK, "30 -18 1.3, -28 -24 .9, 38 30 .7")
    )


def _thread() -> str:
    return (
        glow(-4, -6, 44, GOLD, 0.55)
        + inked("M-10 20C-40 34-20 46 0 38S30 24 34 34S18 44 26 30Q32 20 43 18", BRIGHT_RED, 2.2)
        + put(-6, -8, clew(), size=2.5)
        + copies(_SPARK, "41 10 1.2, 30 -34 .9")
    )


def _feather() -> str:
    flame = shape(
        "M0 0C3-8 14-10 18-26C21-10 10-3 0 4Z",
        linear(0, 0, 18, -22, PALE_GOLD, GOLD, BRIGHT_RED),
        DARK_RED,
        0.6,
    )
    sizes = ((-44, 1.05), (-35, 1.2), (-26, 1.12), (-17, 0.95), (-9, 0.75), (-2, 0.5))
    eye = "M0-34C-20-46-12-68 0-86C12-68 20-46 0-34Z"
    barbs = (
        both(*(put(0, y, flame, size=size) for y, size in sizes))
        + inked("M0-40V4Q0 14-4 21", PALE_GOLD, 1.4)
        + shape(eye, radial(0, -54, 30, IVORY, PALE_GOLD, GOLD, BRIGHT_RED), DARK_RED, 0.7)
        + oval(0, -54, 7, 9.5, TEAL, IVORY, 1.4)
        + oval(0, -52.5, 3.4, 4.6, NAVY)
    )
    return (
        glow(4, -4, 45, "#ffb040", 0.8)
        + put(-21, 25, barbs, turn=40)
        + copies(_SPARK, "-26 -24 1.3, 30 22 1, -6 -38 .7")
    )


def _pie() -> str:
    stitch = "".join(f"M{x} -32l3.5-3.5l3.5 3.5l-3.5 3.5Z" for x in range(-28, 28, 8))
    cloth = box((-38, -38, 76, 76), 3, IVORY, INK) + around(4, shape(stitch, RED))
    crust = radial(-8, -10, 46, "#ffdc8c", "#e09030", "#8a4414")
    return (
        put(0, 5, cloth, turn=-6)
        + oval(0, 21, 33, 7, DARK_RED + "/.25")
        + shape("M-36 14C-30-18 30-20 36 10C30 28-28 30-36 14Z", crust, INK, 1.1)
        + beads("M-29 9C-16 -6 16 -8 29 6", 9, 4, WOOD)
        + beads("M-29 8.2C-16 -6.8 16 -8.8 29 5.2", 9, 3.3, "#ffd078")
        + stroke("M-20 15C-10 10 4 9 14 11", 2.4, "#ffffff/.45")
        + copies(stroke("M0 0C-8 -8 8 -14 0 -26", 4, "#b8c4dc"), "-12 -14 .9, 1 -17 1.1, 14 -15 .9")
    )


def tale_pictures() -> dict[str, str]:
    charms = {"water": _living_water(), "thread": _thread(), "feather": _feather(), "pie": _pie()}
    return {
        "mode-tale": _tale(),
        "road-safe": _safe_road(),
        "road-hard": _hard_road(),
        **{f"charm-{name}": document(100, 100, put(50, 50, it)) for name, it in charms.items()},
    }
