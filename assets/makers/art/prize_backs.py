"""The card backs that the Journey awards, after three more crafts."""

from . import creatures, nature
from .backs import HEIGHT, WIDTH, eyelets, inset_card, lace, round_the_edge, two_way
from .brush import (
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
    polar,
    polygon,
    put,
    rosette,
    scallops,
    shape,
    star,
    stroke,
)
from .motifs import BLACK, GOLD, GREENS, IVORY, PALE_GOLD, RED, Shades, leaf, plume, sprig

_OCHRE, _BRICK, _SOOT = "#ecc888", "#b8321c", "#24140e"


def palekh() -> str:
    """The firebird over the golden apples, on black lacquer."""
    return document(
        WIDTH,
        HEIGHT,
        inset_card(0.4, linear(0, 0, 100, 138, PALE_GOLD, GOLD, PALE_GOLD, GOLD), "#4a2408"),
        inset_card(3, "#100c12"),
        eyelets(6, 15, 21, 1.1, "#f4502f"),
        inset_card(8.8, "none", GOLD, 0.6),
        glow(56, 52, 34, "#e0481c", 0.55),
        two_way(both(put(39.5, -58.5, plume(GOLD), turn=225, size=0.55))),
        copies(
            shape(star(4, 3, 0.8), PALE_GOLD), "26 30 1, 44 19 .7, 82 62 .9, 74 78 .7, 80 28 .6"
        ),
        put(50, 124, both(sprig("M4 0C16 2 32 -4 35 -26", 6, GOLD, 0.34))),
        copies(nature.apple_tree(), "31 123 .42, 69 123 .42, 50 126 .62"),
        put(63, 47, creatures.firebird(), size=0.7, turn=-15),
    )


def _kupavka(shades: Shades) -> str:
    """The rose of Gorodets: a flat disc, brought to life with white strokes."""
    dark, middle, _ = shades
    return (
        shape(rosette(9, 9, 0.3), middle, dark, 0.4)
        + disc(0, -2.4, 4.4, dark)
        + line(scallops([polar(6.6, turn) for turn in range(60, 301, 40)], 0.45), "#ffffff", 0.7)
        + line("M-4.6-1A4.8 4.8 0 0 0 4.6-1", "#ffffff", 0.8)
        + dots(points("0 -2.6, -2 -3.8, 2 -3.8, 0 -5.2"), 0.65, "#ffffff")
    )


def gorodets() -> str:
    """A black horse between garlands, on yellow."""
    pink, blue = ("#a3143c", "#ec6a84", ""), ("#14307c", "#4c84dc", "")
    garland = both(
        put(8, -44, leaf(GREENS), turn=48, size=0.7),
        put(8, -44, leaf(GREENS), turn=135, size=0.65),
        put(24, -45, leaf(GREENS), turn=160, size=0.8),
        put(24, -45, leaf(GREENS), turn=45, size=0.66),
        put(22, -45, _kupavka(blue), size=0.8),
    ) + put(0, -45, _kupavka(pink), size=1.2)
    return document(
        WIDTH,
        HEIGHT,
        inset_card(0.4, IVORY, "#4a2408"),
        inset_card(1.8, "#1c6c3c"),
        shape(
            lace(8.5, 10, 14, 0.5),
            linear(0, 0, 0, 138, "#ffc838", "#ffe07c", "#ffc838"),
            IVORY,
            0.9,
        ),
        eyelets(8.3, 10, 14, 1.4, RED),
        two_way(garland),
        oval(50, 99, 30, 2.4, "#d8981c"),
        put(53, 99, creatures.horse(BLACK, RED, RED), size=0.96),
    )


def _mezen_horse() -> str:
    """A red block of a body, on legs as thin as a pen can make them."""
    legs = "M7-13L15-12L14-5M5-12L11-7L8 0M-10-12L-9-6L-14 0M-12-13L-15-7L-20-3"
    mane = "M8-31l-4-2M7-29l-5-1M6-27l-5 0M6-25l-5 1M6-23l-4 1"
    return (
        line(legs + mane + "M-13-19Q-21-24-22-12M-13-19Q-19-20-19-11", _SOOT, 0.7)
        + shape(
            "M-13-20H5C5-27 7-32 11-32L17-25L15-24L11-27C10-22 12-16 8-12H-12Z", _BRICK, _SOOT, 0.6
        )
        + line("M10-32l0-3M11-32l2-2.4", _SOOT, 0.7)
    )


def _mezen_band(y: float) -> str:
    diamonds = "".join(
        polygon(x + y * 1j + d for d in (-5, -3.6j, 5, 3.6j)) for x in range(15, 90, 10)
    )
    return (
        line(f"M10 {y - 5}H90M10 {y + 5}H90", _SOOT, 0.9)
        + shape(diamonds, _BRICK, _SOOT, 0.5)
        + beads(f"M15 {y}C40 {y} 60 {y} 85 {y}", 8, 1, _OCHRE)
    )


def mezen() -> str:
    """Rows of horses and ducks in red and soot, on bare wood."""
    duck = shape("M-7-3Q-2-1 2-3Q0-9 4-9L7-7L4-7Q7 2-1 2Q-5 2-7-3Z", _BRICK) + stroke(
        "M-2 -3C-3 -6 -5 -7 -8 -8", 1.4, _SOOT
    )
    outer, inner = round_the_edge(2.6, 14, 20), round_the_edge(8, 14, 20)
    teeth = "".join(
        polygon((start, end, (out + on) / 2))
        for start, end, out, on in zip(
            inner, inner[1:] + inner[:1], outer, outer[1:] + outer[:1], strict=True
        )
    )
    sun = disc(0, 0, 2.2, _BRICK) + shape(star(8, 5, 0.5), "none", _SOOT, 0.4)
    return document(
        WIDTH,
        HEIGHT,
        inset_card(0.4, _OCHRE, _SOOT),
        inset_card(1.8, _BRICK),
        shape(teeth, _SOOT, _OCHRE, 0.5),
        box((8, 8, 84, 122), 0, linear(8, 0, 92, 0, _OCHRE, "#f8e0ac", _OCHRE), _SOOT, 0.9),
        copies(duck, "21 21 1, 41 21 1, 61 21 1, 81 21 1"),
        copies(duck, "19 124 -1, 39 124 -1, 59 124 -1, 79 124 -1"),
        _mezen_band(30),
        _mezen_band(107),
        copies(_mezen_horse(), "33 67 .88, 72 67 .88, 28 100 -.88, 67 100 -.88"),
        line("M10 68H90", _SOOT, 0.9),
        copies(sun, "23 42 .8, 62 42 .8, 38 75 .8, 77 75 .8"),
    )
