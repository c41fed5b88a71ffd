"""What the dolls hold. Each is drawn upright, gripped at the origin."""

from .brush import (
    beads,
    both,
    box,
    disc,
    dots,
    line,
    linear,
    oval,
    points,
    polar,
    put,
    radial,
    scallops,
    shape,
    star,
    symmetric,
)
from .headwear import NAVY, TEAL
from .motifs import (
    BRIGHT_RED,
    COBALT,
    DARK_GOLD,
    GOLD,
    GREENS,
    INK,
    IVORY,
    PALE_GOLD,
    RED,
    REDS,
    SKY,
    berries,
    leaf,
    pip,
    rose,
)

_STEEL = linear(-5, 0, 5, 0, "#ffffff", "#d5deec", "#8996b2")
_BALL = radial(-3, -4, 15, PALE_GOLD, GOLD, DARK_GOLD)
_WOOD = "#8a4a1e"


def _rod(top: float, bottom: float, colour: str) -> str:
    return box((-1.6, top, 3.2, bottom - top), 1.6, colour, INK, 0.7)


def sceptre() -> str:
    return (
        _rod(-44, 16, GOLD)
        + "".join(oval(0, y, 3.6, 2.2, PALE_GOLD, INK, 0.7) for y in (-39, -22, 15))
        + put(0, -49, pip("hearts", 18, GOLD, INK, 0.8), put(0, -0.4, pip("hearts", 11.5, RED)))
    )


def orb() -> str:
    return put(
        0,
        -12,
        put(0, -19, pip("diamonds", 17, RED, INK, 0.8), pip("diamonds", 6, PALE_GOLD)),
        disc(0, 0, 11.5, _BALL, INK),
        line("M-10.5 0Q0 4 10.5 0M0 2V-10.5", TEAL, 3),
        dots(points("-8 0.9, -4 1.7, 0 2, 4 1.7, 8 0.9, 0 -2.5, 0 -7"), 1, IVORY),
    )


def mace() -> str:
    studs = [0j, *(polar(5, 60 * n) for n in range(6))]
    head = shape(star(10, 12, 7.5), PALE_GOLD, INK, 0.7) + disc(0, 0, 8.6, _BALL, INK, 0.7)
    return (
        _rod(-40, 16, _WOOD)
        + "".join(oval(0, y, 3.2, 2, GOLD, INK, 0.7) for y in (-33, -20, 15))
        + put(0, -46, head, dots(studs, 1.6, GREENS[1]))
    )


def sword() -> str:
    return (
        shape("M-4-8V-58L0-68L4-58V-8Z", _STEEL, INK, 0.8)
        + line("M0-10V-57", "#7683a0", 0.7)
        + _rod(-8, 9, NAVY)
        + shape("M-11-12Q0-7 11-12L12-8Q0-2-12-8Z", GOLD, INK, 0.7)
        + disc(0, 10, 3.2, GOLD, INK, 0.7)
    )


def long_rose() -> str:
    return (
        line("M0 10Q2-12 0-30", GREENS[0], 1.6)
        + put(1, -10, leaf(GREENS), turn=48, size=0.65)
        + put(1, -15, leaf(GREENS), turn=-40, size=0.55, flip=True)
        + put(0, -33, rose(REDS), size=1.1)
    )


def firebird_feather() -> str:
    outline = symmetric(
        "M0 -55C2 -50 7 -48 7 -43C8 -44 9 -45 10 -47C12 -40 11 -35 9 -31C10 -31 11 -32 12 -33"
        "C11 -26 9 -22 6 -19C7 -19 8 -19 9 -20C7 -13 3 -10 0 -6"
    )
    return (
        shape(outline, radial(0, -33, 22, PALE_GOLD, GOLD, BRIGHT_RED, RED), INK, 0.7)
        + line("M0 10V-28", _WOOD, 1.2)
        + oval(0, -34, 4.8, 6.4, TEAL, IVORY, 1)
        + oval(0, -33, 2.2, 3, NAVY)
    )


def wheat() -> str:
    grain = shape("M0 0C0-4 2-6 4.4-7C5-3 3-1 0 0Z", GOLD, _WOOD, 0.5)
    ear = line("M0 10V-38", DARK_GOLD, 1.1) + put(0, -37, grain, turn=-32)
    ear += both(*(put(0, y, grain) for y in (-35, -30.5, -26, -21.5)))
    return (
        put(0, 0, ear, turn=-10, size=0.9)
        + put(0, 0, ear, turn=20, size=0.9)
        + put(0, -4, ear, turn=5)
        + put(1, -12, berries(), size=0.9)
    )


def fan() -> str:
    rim = [polar(29, 15 * n) for n in range(-3, 4)]
    ribs = "".join(f"M0 0L{at.real:.1f} {at.imag:.1f}" for at in rim)
    return (
        shape(
            scallops(rim, 0.5) + "L0 0Z",
            radial(0, 0, 33, COBALT, SKY, "#ffffff", "#ffffff"),
            INK,
            0.8,
        )
        + line(ribs, COBALT, 0.6)
        + dots((polar(26.5, 15 * n + 7.5) for n in range(-3, 3)), 1.6, COBALT)
    )


def balalaika() -> str:
    return (
        box((-2.3, -52, 4.6, 44), 0, "#5a2c14", INK, 0.7)
        + dots(points("-4.6 -55, 4.6 -57, -4.6 -60"), 1.5, GOLD)
        + shape("M-2.4-50L-3.6-62L3.6-64L2.4-50Z", _WOOD, INK, 0.7)
        + shape(
            "M0-20Q9-3 21 13Q0 19-21 13Q-9-3 0-20Z", linear(0, -20, 0, 16, PALE_GOLD, GOLD), INK
        )
        + both(shape("M21 13L15.5 5.5Q11 9 11 15Z", RED, INK, 0.5))
        + disc(0, -3, 3.4, INK, RED, 1.2)
        + line("M-1.5 11L-1-50M1.5 11L1-50", IVORY, 0.5)
        + line("M-4 9H4", INK, 1.4)
    )


def accordion() -> str:
    folds = ""
    for n in range(-3, 4):
        pleat = shape(
            "M-2.8-53L0-56L2.8-53L1.7-31L0-29L-1.7-31Z", IVORY if n % 2 else RED, INK, 0.6
        )
        folds += put(0, 43, pleat, turn=n * 5.6)
    end = box((-4.5, -14, 9, 28), 2, TEAL, INK, 0.8) + beads(
        "M-1 -10C-1 -4 -1 4 -1 10", 6, 1.2, PALE_GOLD
    )
    return folds + both(put(18.5, 4.5, end, turn=19))


def horn() -> str:
    return (
        shape(
            "M-1.4 14L-2.4-22Q-3-36-9-43H9Q3-36 2.4-22L1.4 14Z",
            linear(-6, 0, 6, 0, PALE_GOLD, GOLD, DARK_GOLD),
            INK,
            0.8,
        )
        + oval(0, -43, 9, 3, _WOOD, INK, 0.8)
        + line("M-3-31H3M-2-26H2", RED, 1.8)
        + dots(points("0 -19, 0 -14, 0 -9"), 0.9, INK)
    )


def poleaxe() -> str:
    edge = "M1-48Q6-50 5-57Q4-64 1-72C19-62 19-38 4-26Q7-38 1-40Z"
    return (
        _rod(-56, 30, _WOOD)
        + shape(edge, linear(0, 0, 15, 0, "#8996b2", "#d5deec", "#ffffff"), INK, 0.8)
        + dots(points("8.5 -55, 9.5 -49, 9 -43"), 0.9, NAVY)
        + box((-2.6, -49, 5.2, 10), 1, GOLD, INK, 0.7)
    )
