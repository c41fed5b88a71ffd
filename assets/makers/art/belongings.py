"""What the Tale's dolls hold. Each is centred on the origin."""

from .brush import (
    around,
    beads,
    both,
    box,
    copies,
    disc,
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
    symmetric,
)
from .headwear import GILT, NAVY, TEAL
from .motifs import (
    BRIGHT_RED,
    COBALT,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GREENS,
    INK,
    IVORY,
    PALE_GOLD,
    RED,
    REDS,
    berry,
    blossom,
    leaf,
    rose,
)

WOOD, PALE_WOOD = "#8a4a1e", "#f0be68"
STEEL = linear(-14, 0, 14, 0, "#ffffff", "#d5deec", "#8996b2")


def inked(outline: str, colour: str, width: float) -> str:
    """A line with a dark edge."""
    return line(outline, INK, width + 1.7) + line(outline, colour, width)


def key() -> str:
    return (
        shape("M0 13H15V19H10V23H15V30H0Z", GOLD, INK)
        + box((-3.4, -10, 6.8, 42), 3, GOLD, INK)
        + line("M-1.2-2V28", PALE_GOLD, 1.4)
        + both(disc(13, -19, 3.6, GOLD, INK))
        + disc(0, -32, 3.6, GOLD, INK)
        + disc(0, -19, 9.5, "none", INK, 7.6)
        + disc(0, -19, 9.5, "none", GOLD, 5.8)
        + line("M-9-21A9.5 9.5 0 0 1-1-28.4", PALE_GOLD, 2)
        + oval(0, -5, 6, 2.6, PALE_GOLD, INK)
    )


def bundle() -> str:
    return (
        both(shape("M0-14C2-24 9-26 14-24C12-18 7-14 0-14Z", RED, INK))
        + shape(
            symmetric("M0 -15C8 -14 22 -3 21 9C20 21 8 22 0 22"),
            radial(-6, 0, 28, BRIGHT_RED, RED, DARK_RED),
            INK,
        )
        + both(dots(points("5 -4, 14 4, 5 15, 14 14"), 2.5, IVORY))
        + disc(0, 6, 2.5, IVORY)
        + oval(0, -14, 4.6, 3.4, BRIGHT_RED, INK)
    )


def apple() -> str:
    return put(1, -7, leaf(GREENS), turn=40, size=0.5) + put(0, 0, berry(), size=0.8)


def ladder() -> str:
    rungs = "".join(f"M-10 {y}H10" for y in range(-32, 33, 13))
    return inked(rungs, "#c47c34", 3.6) + inked("M-11-40V40M11-40V40", PALE_WOOD, 4.2)


def paintbrush() -> str:
    return (
        shape("M-4.4-10C-6 6-3 24-1.6 38H1.6C3 24 6 6 4.4-10Z", PALE_WOOD, INK)
        + shape("M-5-18C-16-30-4-40 3-52C4-42 16-30 5-18Z", IVORY, INK)
        + shape("M-9-30C-8-38-2-44 3-52C4-44 10-38 9.5-29Q5-25 2-31Q-3-24-9-30Z", RED, INK)
        + box((-5.6, -19, 11.2, 10), 1.5, STEEL, INK)
    )


def lantern() -> str:
    return (
        glow(0, 2, 36, "#ffe27a", 0.95)
        + disc(0, -26, 4.6, "none", GOLD, 2.2)
        + shape("M-17-12H17L13 20H-13Z", radial(0, 5, 24, "#ffffff", "#ffe27a", "#f5a020"), INK)
        + shape("M0 14C-10 11-4 2 1-7C2 0 10 10 0 14Z", BRIGHT_RED)
        + shape("M0 13C-4 11-2 7 .4 4C2 8 4 11 0 13Z", PALE_GOLD)
        + both(line("M16-12L12.5 20", DARK_GOLD, 2.6))
        + shape("M-21-11Q-8-16-4-23H4Q8-16 21-11Z", GILT, INK)
        + box((-16, 19, 32, 5.5), 2, GILT, INK)
    )


def hourglass() -> str:
    glass = symmetric("M0 -21C5 -21 9 -21 13 -21C15 -8 3 -5 2 0C3 5 15 8 13 21")
    return (
        shape(glass, "#d8f0ff", INK)
        + shape(
            "M-10.4-12H10.4Q7-6 0-1Q-7-6-10.4-12ZM-12.6 21Q-10 13 0 9Q10 13 12.6 21Z", "#f5a020"
        )
        + line("M0-2V10", "#f5a020", 1.2)
        + both(inked("M17-21V21", PALE_WOOD, 2))
        + inked("M-19-23H19M-19 23H19", GOLD, 4.4)
    )


def sickle() -> str:
    edge = "M-2 8C-2 2 14 2 15-12C16-26 0-32-16-24C-2-42 27-34 25-10C24 4 8 8 3 11Z"
    return shape(edge, linear(25, -30, 0, 6, "#ffffff", "#d5deec", "#8996b2"), INK) + inked(
        "M0 11V26", RED, 5
    )


def basket() -> str:
    weave = "M-22 6H22M-20 13H20M-12 0L-9 21M0 0V21M12 0L9 21"
    return (
        inked("M-22 0C-24-36 24-36 22 0", PALE_WOOD, 3)
        + both(put(14, -4, leaf(GREENS), turn=58, size=0.85))
        + copies(berry(), "0 -15 .62, -9 -10 .62, 9 -10 .62, -16 -3 .62, 16 -3 .62")
        + copies(berry(), "-5 -4 .62, 6 -3 .62")
        + shape("M-24 0H24Q22 16 15 21H-15Q-22 16-24 0Z", "#d89a48", INK)
        + line(weave, WOOD, 1.1)
        + inked("M-24 1H24", PALE_WOOD, 3.6)
    )


def ring() -> str:
    return (
        disc(0, 7, 15, "none", INK, 8)
        + disc(0, 7, 15, "none", GILT, 6.2)
        + shape("M-12-17L-7-24H7L12-17L0-5Z", "#8ce4f4", INK)
        + shape("M-5-17L0-24L5-17L0-5Z", "#ffffff")
        + line("M-11-17H11", TEAL, 0.7)
        + put(17, -22, shape(star(4, 6, 1.4), "#ffffff"))
    )


def pail() -> str:
    return (
        line("M-13-12L0-36L13-12", INK, 1.3)
        + shape("M-15-12H15L12 14Q0 19-12 14Z", STEEL, INK)
        + line("M-13.6-3Q0 2 13.6-3M-12 9Q0 14 12 9", COBALT, 2.2)
        + oval(0, -12, 15, 5, "#38a8f0", INK)
        + line("M-7-12Q-2-14 4-12.6", "#ffffff", 1.1)
    )


def broom() -> str:
    twigs = (
        "M-5 6C-14 14-18 26-19 37L-12 33L-9 40L-4 35L0 41L4 35L9 40L12 33L19 37C18 26 14 14 5 6Z"
    )
    return (
        inked("M0-50V8", PALE_WOOD, 4)
        + shape(twigs, linear(0, 6, 0, 40, GOLD, PALE_GOLD, GOLD), INK)
        + line("M-3 12Q-11 22-12 32M-1 12L-4 34M1 12L4 34M3 12Q11 22 12 32", DARK_GOLD, 1)
        + inked("M-6 8H6M-8 13H8", RED, 2.4)
    )


def handkerchief() -> str:
    """Held by its top corner, and flying down to the left."""
    cloth = "M26-22C10-28-6-10-30-16C-22-4-30 8-22 24C-6 14 6 30 20 18C14 4 28-6 26-22Z"
    border = "M21-17C8-20-6-5-23-10C-19-1-23 8-19 17C-6 11 5 23 15 16C12 4 22-5 21-17"
    return (
        shape(cloth, linear(-26, 0, 26, 0, "#ffffff", "#dce8fb", "#ffffff"), INK)
        + beads(border, 26, 1.3, RED)
        + put(-2, 3, both(put(4, 2, leaf(GREENS), turn=100, size=0.5)), rose(REDS), size=0.85)
    )


def spindle() -> str:
    yarn = "M-9-14L13-5M-13-7L14 3M-14 1L12 11M-12 9L7 17"
    return (
        shape("M0-42L3.4-10V14L0 38L-3.4 14V-10Z", PALE_WOOD, INK)
        + shape(
            symmetric("M0 -22C8 -20 15 -8 15 2C15 12 8 20 0 21"),
            radial(-4, -4, 24, "#5fdcc4", TEAL, "#085058"),
            INK,
        )
        + line(yarn, "#c4fff0", 1.1)
        + oval(0, 23, 10, 3.4, RED, INK)
    )


def drum() -> str:
    return (
        shape(
            "M-25-10V17C-18 26 18 26 25 17V-10Z",
            linear(-25, 0, 25, 0, COBALT, "#4474e0", NAVY),
            INK,
        )
        + line("M-24-5L-17 19L-9 0L0 22L9 0L17 19L24-5", IVORY, 1.6)
        + inked("M-25 17C-18 26 18 26 25 17", GOLD, 3)
        + oval(0, -10, 25, 9, IVORY, INK, 4.6)
        + oval(0, -10, 25, 9, IVORY, GOLD, 3)
        + both(inked("M28-25L7-12", WOOD, 2), disc(6, -11.5, 3, RED, INK))
    )


def loaf() -> str:
    """On an embroidered towel, with a salt cellar on top."""
    return (
        both(
            shape("M0 4H29L27 27H13L12 17H0Z", "#ffffff", INK, 0.7),
            line("M14 24H26M14.5 19l2.8 2.4l2.8-2.4l2.8 2.4l2.8-2.4", RED, 1.3),
        )
        + shape(
            "M-27 6C-30-24 30-24 27 6C20 16-20 16-27 6Z",
            radial(-6, -10, 34, "#ffd078", "#d8842c", "#8a4414"),
            INK,
        )
        + beads("M-23 5C-12 12 12 12 23 5", 9, 3.3, WOOD)
        + beads("M-23 4.4C-12 11.4 12 11.4 23 4.4", 9, 2.6, "#f8c468")
        + both(put(3, -3, leaf((WOOD, PALE_GOLD, IVORY)), turn=84, size=0.7))
        + put(0, -3, blossom(IVORY, GOLD), size=0.55)
        + shape("M-5-15L-6-21Q0-28 6-21L5-15Z", "#ffffff", INK, 0.7)
        + shape("M-5-14L-6.4-20H6.4L5-14Z", RED, INK, 0.7)
    )


def coin() -> str:
    return disc(0, 0, 7, GOLD, INK) + disc(0, 0, 4.6, PALE_GOLD, DARK_GOLD, 0.7)


def purse() -> str:
    return (
        shape("M-7-12L-14-23Q0-19 14-23L7-12Z", GOLD, INK)
        + shape(
            symmetric("M0 -13C3 -13 5 -13 7 -13C20 -6 28 8 23 18C19 25 8 25 0 25"),
            radial(-6, 2, 32, PALE_GOLD, GOLD, DARK_GOLD),
            INK,
        )
        + inked("M-8-12H8M3-12Q12-12 14-3", GREENS[1], 2.4)
        + put(0, 8, disc(0, 0, 11, GREENS[0]), shape(star(8, 8.5, 4), PALE_GOLD))
        + copies(coin(), "-24 22 .9, 24 21 1, 15 25 .8")
    )


def sabre() -> str:
    return (
        shape("M-4 18C-3-6-6-26-20-50C2-36 9-10 6 18Z", STEEL, INK)
        + line("M0 16C1-6-2-24-11-39", "#8996b2", 0.9)
        + inked("M1 21V35", RED, 4.6)
        + inked("M-10 20H10Q15 34 2 37", GOLD, 2.8)
    )


def snowflake() -> str:
    arm = "M0 0V-25M-7-21L0-15L7-21M-4-12L0-8L4-12"
    return around(6, line(arm, "#ffffff", 3)) + shape(star(6, 7, 3.6), "#ffffff")


def horseshoe() -> str:
    bend = "M-13 -19C-28 2 -16 21 0 21C16 21 28 2 13 -19"
    return inked(bend + "M-13-20h-5M13-20h5", GILT, 9) + beads(bend, 8, 1.4, INK)


def clew() -> str:
    return disc(0, 0, 12, radial(-3, -4, 16, BRIGHT_RED, RED, DARK_RED), INK) + line(
        "M-10-5Q2-4 7 9M-7-9Q6-7 10 5M-2-11Q9-8 11 0M-11 1L-4-3M-9 6L0 0M-5 10L3 4", "#ffb098", 0.8
    )
