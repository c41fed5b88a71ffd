"""Ornaments for the title and win screens, confetti, and the application's icon."""

from . import dolls
from .brush import both, box, disc, document, oval, put, radial, shape, stroke
from .motifs import (
    BRIGHT_RED,
    DARK_RED,
    GOLD,
    GOLDS,
    PALE_GOLD,
    berries,
    berry,
    blade,
    currant_leaf,
    grass,
    plume,
    sprig,
    sprouts,
    strawberry,
    sunflower,
)

_DARK = "#2a0e0a"


def standing(doll: str) -> str:
    return document(104, 155, oval(52, 150, 40, 4.5, "#000000/.3"), put(52, 1, doll))


def _flourish() -> str:
    first = "M12 6C34 28 76 28 82 2C86 -18 60 -26 54 -10"
    second = "M66 19C96 20 96 -20 124 -19C146 -18 148 8 132 10"
    third = "M134 -17C156 -12 158 12 196 2"
    gilded = currant_leaf(GOLDS, DARK_RED)
    half = both(
        sprouts(first, 7, blade(BRIGHT_RED), 0.46, 20, "l"),
        sprig(first, 8, GOLD, 0.55, "r"),
        sprouts(second, 5, blade(GOLD), 0.5, 14, "rl"),
        stroke(second, 2.2, GOLD),
        sprig(third, 6, GOLD, 0.52),
        put(14, -4, grass(GOLD), turn=40, size=1.15),
        put(53, -11, gilded, turn=175, size=1),
        put(133, 10, gilded, turn=-75, size=1),
        put(38, -20, berries(), turn=50, size=0.95),
        put(102, 17, strawberry(), turn=120, size=0.8),
        put(154, 16, berries(), turn=140, size=0.8),
        put(199, 1, berry(), size=0.32),
    )
    return document(410, 68, put(205, 33, half, put(0, 0, sunflower(_DARK), size=2)))


def _corner() -> str:
    arm = "M24 22C44 46 78 40 80 20C81 6 62 4 60 15"
    tail = "M74 33C90 30 92 12 124 11"
    gilded = currant_leaf(GOLDS, DARK_RED)
    spray = (
        sprig(arm, 7, GOLD, 0.5, "r")
        + sprig(tail, 5, GOLD, 0.5)
        + put(32, 14, grass(BRIGHT_RED), turn=62, size=0.8)
        + put(60, 13, gilded, turn=165, size=0.85)
        + put(102, 31, berries(), turn=120, size=0.9)
        + put(127, 11, berry(), size=0.3)
    )
    return document(
        134,
        134,
        spray,
        put(0, 0, spray, turn=-90, flip=True),
        put(38, 38, plume(GOLD), turn=135, size=1.15),
        put(63, 63, strawberry(), turn=135, size=0.8),
        put(22, 22, sunflower(_DARK), size=1.8),
    )


def _sparkle() -> str:
    rays = "M0-10Q1.2-1.2 10 0Q1.2 1.2 0 10Q-1.2 1.2-10 0Q-1.2-1.2 0-10Z"
    return disc(0, 0, 7, radial(0, 0, 7, PALE_GOLD + "/.8", GOLD + "/0")) + shape(
        rays, radial(0, 0, 9, "#ffffff", PALE_GOLD, GOLD)
    )


def _app() -> str:
    return document(
        128,
        128,
        box((4, 4, 120, 120), 26, radial(64, 56, 80, "#1f8a5c", "#12603f", "#07301f"), GOLD, 4),
        put(64, 9, dolls.portrait(), size=1.1),
    )


def pictures() -> dict[str, str]:
    confetti = {
        "sparkle": _sparkle(),
        "berry": put(0, 0, berry(), size=0.95),
        "leaf": put(0, 8.5, currant_leaf(GOLDS, DARK_RED), size=0.76),
        "flower": put(0, 0, sunflower(_DARK), size=0.88),
    }
    return {
        "king": standing(dolls.king("spades")),
        "queen": standing(dolls.queen("hearts")),
        "jack": standing(dolls.jack("diamonds")),
        "flourish": _flourish(),
        "corner": _corner(),
        "app": _app(),
        **{name: document(20, 20, put(10, 10, piece)) for name, piece in confetti.items()},
    }
