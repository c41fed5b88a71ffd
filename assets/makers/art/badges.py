"""The seven ranks: the lodgers of the tale "Teremok" in the order they came, then the Firebird."""

from . import creatures
from .brush import (
    around,
    both,
    disc,
    document,
    dots,
    glow,
    line,
    linear,
    oval,
    put,
    radial,
    rosette,
    shape,
    star,
    stroke,
    symmetric,
)
from .headwear import TEAL
from .motifs import GOLD, GOLDS, INK, IVORY, RED, Shades
from .prizes import BRONZES, SILVERS

_WOODS: Shades = ("#6a3c18", "#a8743c", "#dcac6c")
_PINK = "#f8a0a8"


def _badge(rim: str, metal: Shades, ground: tuple[str, str], beast: str, gems: str = "") -> str:
    dark, middle, light = metal
    sheen = linear(-44, -44, 44, 44, light, middle, light, middle, dark)
    return document(
        120,
        120,
        put(
            60,
            60,
            shape(rim, sheen, INK),
            disc(0, 0, 48, "none", dark, 1),
            disc(0, 0, 43, radial(0, -6, 50, *ground), INK, 1.2),
            around(8, disc(0, -48.5, 3.8, gems, INK, 0.8), disc(-1, -49.6, 1.1, IVORY))
            * bool(gems),
            beast,
        ),
    )


def _head(half: str, coat: Shades) -> str:
    dark, middle, light = coat
    return shape(symmetric(half), radial(-6, -10, 48, light, middle, middle, dark), INK, 1.1)


def _eyes(x: float, y: float, radius: float = 3.6) -> str:
    shine = (complex(side * x - radius / 3, y - radius / 3) for side in (-1, 1))
    return both(oval(x, y, radius, radius * 1.15, "#160c0a")) + dots(shine, radius / 3, "#ffffff")


def _muzzle(y: float, size: float, nose: str) -> str:
    return put(
        0,
        y,
        line("M0 2V6M-6 6.5Q-3 10 0 6Q3 10 6 6.5", INK, 1),
        shape("M-4.4-2Q0-4 4.4-2Q4 2 0 3.4Q-4 2-4.4-2Z", nose, INK, 0.6),
        size=size,
    )


def _mouse() -> str:
    coat: Shades = ("#6c6874", "#b0acb4", "#dcd8dc")
    return (
        both(disc(22, -17, 16, coat[1], INK, 1.1), disc(22, -16, 11, _PINK))
        + _head("M0 -17C14 -17 24 -6 23 6C22 18 8 24 0 33", coat)
        + both(glow(14, 13, 7, "#f2564e", 0.7), line("M6 23L32 17M6 25L30 28", INK, 0.8))
        + _eyes(9, 4)
        + disc(0, 27, 4.4, _PINK, INK, 0.8)
    )


def _frog() -> str:
    coat: Shades = ("#2c7020", "#6cbc3c", "#b8e868")
    return (
        both(disc(17, -15, 13, coat[1], INK, 1.1))
        + _head("M0 -14C22 -14 35 -2 35 10C35 24 16 30 0 30", coat)
        + shape("M-27 11Q0 24 27 11C22 33-22 33-27 11Z", "#f0f4b8")
        + stroke("M-28 9C-14 22 14 22 28 9", 2.8, INK)
        + both(disc(17, -15, 9, IVORY, INK, 0.8), disc(4, 2, 1.2, INK), glow(26, 4, 7, RED, 0.6))
        + _eyes(16, -14.5, 4.6)
    )


def _hare() -> str:
    coat: Shades = ("#b8b0a8", "#f4f0e8", "#ffffff")
    ear = shape("M0 0C-12-12-9-32 0-40C9-32 12-12 0 0Z", coat[1], INK, 1.1)
    ear += shape("M0-6C-6-14-4-27 0-32C4-27 6-14 0-6Z", _PINK)
    return (
        both(put(7, -4, ear, turn=16))
        + _head("M0 -11C12 -11 19 -2 20 8C30 18 22 35 0 35", coat)
        + both(glow(16, 19, 8, "#f2564e", 0.7), line("M11 20L32 16M11 23L30 26", INK, 0.7))
        + _eyes(9.5, 8)
        + shape("M-3.4 24H3.4V31H-3.4ZM0 24V31", "#ffffff", INK, 0.7)
        + _muzzle(17, 0.95, _PINK)
    )


def _fox() -> str:
    coat: Shades = ("#b8400c", "#f47c1c", "#ffac48")
    return (
        both(shape("M6-18L29-37Q33-18 24-4Z", coat[1], INK, 1.1), shape("M14-17L26-28L23-10Z", INK))
        + _head("M0 -21C14 -21 24 -12 27 -2C29 3 32 6 37 9C24 22 10 22 0 36", coat)
        + both(
            shape("M35 9.4C23 21 10 21 0 35C4 20 8 4 35 9.4Z", IVORY),
            shape("M7 3Q12-6 21-4Q17 4 7 3Z", "#160c0a"),
            disc(13, -1, 1.1, "#ffffff"),
        )
        + oval(0, 31, 4.8, 3.8, "#160c0a")
    )


def _wolf() -> str:
    coat: Shades = ("#384058", "#7884a0", "#b0bad0")
    ruff = "M0 -24C12 -24 22 -18 25 -8C28 -2 32 2 36 4C33 6 31 7 29 7C31 11 32 14 34 17"
    ruff += "C30 18 27 18 24 18C24 22 23 25 22 28C12 28 10 37 0 37"
    return (
        both(shape("M7-22L24-40Q31-24 24-8Z", coat[1], INK, 1.1), shape("M15-21L23-31V-15Z", INK))
        + _head(ruff, coat)
        + shape("M0-22L6-10L0 6L-6-10Z", coat[0])
        + both(
            shape("M8 8Q18 3 26 9L29 15L21 16L20 25L10 26Z", "#dce2f0"),
            shape("M6-1L20-8C20 2 11 3 6-1Z", "#ffd040", INK, 1.2),
            disc(13.4, -2, 2.2, "#160c0a"),
        )
        + shape(symmetric("M0 6C6 6 12 16 12 25C12 33 6 36 0 36"), "#f4f6fc", INK, 0.7)
        + both(shape("M4 28L6 34L8 27Z", "#ffffff", INK, 0.6))
        + _muzzle(18, 1.35, "#160c0a")
    )


def _bear() -> str:
    coat: Shades = ("#4c2410", "#8c5024", "#b87c40")
    return (
        both(disc(24, -23, 11, coat[1], INK, 1.1), disc(24, -22, 6, "#dcac6c"))
        + _head("M0 -28C18 -28 28 -18 30 -4C40 14 26 35 0 35", coat)
        + oval(0, 15, 16, 15, "#ecc890", INK, 0.7)
        + _eyes(13, -5, 3.4)
        + both(stroke("M7 -11C10 -14 15 -15 20 -12", 2.4, coat[0]))
        + shape("M-5 21Q0 17 5 21Q0 31-5 21Z", RED, INK, 0.6)
        + _muzzle(9, 1.6, "#160c0a")
    )


def badges() -> dict[str, str]:
    plain, frilled = rosette(24, 52, 0.05), rosette(16, 52, 0.3)
    rayed = star(16, 58.5, 50)
    firebird = glow(0, 0, 42, GOLD, 0.6) + put(15, -2, creatures.firebird(), size=0.74, turn=-6)
    ranks = (
        _badge(plain, _WOODS, ("#fff0c8", "#e0bc78"), _mouse()),
        _badge(plain, BRONZES, ("#a8e0f8", "#3c8cc8"), _frog()),
        _badge(frilled, BRONZES, ("#78c060", "#246c38"), _hare()),
        _badge(frilled, SILVERS, ("#2fb5b8", "#085058"), _fox()),
        _badge(rayed, SILVERS, ("#3c54b0", "#10184c"), _wolf(), "#3c8cf0"),
        _badge(frilled, GOLDS, ("#f05838", "#8c1016"), _bear(), TEAL),
        _badge(rayed, GOLDS, ("#6c1448", "#1c0820"), firebird, RED),
    )
    return {f"rank-{n}": badge for n, badge in enumerate(ranks, 1)}
