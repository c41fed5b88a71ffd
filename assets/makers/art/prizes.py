"""Stars, the month's trophies, and the medallions of the three modes."""

from . import buildings, creatures, nature
from .brush import (
    around,
    beads,
    both,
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
    radial,
    rosette,
    shape,
    star,
    stroke,
    symmetric,
)
from .headwear import TEAL
from .motifs import (
    BLACK,
    BRIGHT_RED,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GOLDS,
    INK,
    IVORY,
    PALE_GOLD,
    RED,
    Shades,
    berries,
    currant_leaf,
    sunflower,
)

SILVERS: Shades = ("#68748c", "#bcc6d8", "#ffffff")
BRONZES: Shades = ("#6c3014", "#b8683c", "#eca878")
_STAR = star(5, 44, 22.5)


def _star() -> str:
    lit = "".join(polygon((0j, polar(44, 72 * n), polar(22.5, 72 * n - 36))) for n in range(5))
    return (
        shape(_STAR, GOLD, "#6a3408", 9)
        + shape(_STAR, linear(0, -44, 0, 36, "#ffc838", "#e88c14"), PALE_GOLD, 4.5)
        + shape(lit, linear(0, -44, 0, 36, "#fff8d0", "#ffd458"))
        + disc(0, 0, 7.5, radial(-2, -2, 10, BRIGHT_RED, RED, DARK_RED), "#fff8d0", 1.6)
        + disc(-2.2, -2.4, 1.8, "#ffffff/.85")
    )


def _empty_star() -> str:
    return shape(star(5, 46, 23.5), "#000000/.35", "#a08440", 3.6)


def _samovar(metal: Shades) -> str:
    """Stands on the origin, with a teapot for its crown."""
    dark, middle, light = metal
    sheen = linear(-36, 0, 36, 0, dark, middle, light, light, middle, middle, dark, dark)
    belly = (
        "M0 -96C10 -96 22 -96 29 -96C42 -84 40 -58 26 -44C20 -38 10 -36 8 -30C7 -25 12 -22 20 -20"
    )
    handle = "M34-84C56-98 60-70 45-66C38-64 40-56 45-58"
    teapot = (
        line("M11-15C24-20 22-3 11-5", INK, 3.6)
        + line("M11-15C24-20 22-3 11-5", middle, 2.2)
        + shape("M-11-4C-20-5-19-14-24-18L-20-19C-16-15-16-12-11-12Z", middle, INK, 0.7)
        + shape(
            symmetric("M0 -21C16 -21 18 -4 8 0"),
            radial(-4, -14, 20, BRIGHT_RED, RED, DARK_RED),
            INK,
        )
        + shape("M-8-19Q0-27 8-19Z", middle, INK, 0.7)
        + disc(0, -25, 2.2, middle, INK, 0.7)
        + dots(points("-8 -12, 0 -13, 8 -12, -4 -6, 4 -6"), 1.7, IVORY)
    )
    return (
        oval(0, 0, 38, 4, "#000000/.3")
        + both(
            line(handle, INK, 5.6),
            line(handle, middle, 3.8),
            oval(53.5, -78, 3.6, 7, RED, INK, 0.7),
        )
        + both(shape("M14-13C15-5 22-7 22 0H32C33-6 26-7 26-13Z", middle, INK))
        + shape(symmetric(belly), sheen, INK)
        + shape("M-22-21H22L28-12H-28Z", sheen, INK)
        + beads("M-19 -16.5C-6 -16.5 6 -16.5 19 -16.5", 7, 1.5, RED)
        + shape("M-11-106L-15-117H15L11-106Z", sheen, INK)
        + dots(points("-8 -112.5, -2.7 -112.5, 2.7 -112.5, 8 -112.5"), 1.3, INK)
        + shape("M-28-97C-22-111 22-111 28-97Z", sheen, INK)
        + line("M-31-96H31", INK, 5.4)
        + line("M-31-96H31", light, 3.8)
        + shape(
            "M-35.5-86Q0-81 35.5-86Q40-74 35.5-60Q0-52-35.5-60Q-40-74-35.5-86Z", BLACK, RED, 1.6
        )
        + both(
            put(10, -70, currant_leaf(metal, DARK_RED), turn=88, size=0.66),
            put(30, -72, berries(), turn=80, size=0.6),
        )
        + put(0, -70, sunflower(BLACK), size=1.08)
        + shape("M-3-42H3V-31Q0-28-3-31Z", middle, INK, 0.7)
        + disc(0, -42, 4.2, light, INK, 0.7)
        + dots(points("-3 -49, 3 -49, 0 -52"), 2.4, RED)
        + put(0, -117, teapot)
        + copies(shape(star(4, 7, 1.5), "#fffbe0"), "-42 -112 1, 44 -36 .8, 38 -124 .6")
    )


def medallion(ground: str, *scene: str) -> str:
    """The rim goes on last, to hide where the scene ends."""
    rim = linear(-50, -50, 50, 50, PALE_GOLD, GOLD, PALE_GOLD, DARK_GOLD)
    return document(
        120,
        120,
        put(
            60,
            60,
            shape(rosette(24, 55, 0.32), rim, INK, 0.8),
            disc(0, 0, 50, ground),
            *scene,
            disc(0, 0, 50.5, "none", DARK_RED, 6),
            disc(0, 0, 47.5, "none", GOLD, 1.4),
            dots((polar(51, 15 * n + 7.5) for n in range(24)), 1.4, IVORY),
        ),
    )


def _journey() -> str:
    return medallion(
        linear(0, -48, 0, 14, "#141c58", "#4c3c88", "#f09860"),
        dots(points("-30 -24, -22 -36, 26 -32, 36 -16, -38 -8"), 1, PALE_GOLD),
        shape("M-49 8Q0-4 49 8A49.6 49.6 0 0 1-49 8Z", "#15583e"),
        shape("M-45 21Q-10 12 42 27A49.6 49.6 0 0 1-45 21Z", "#2c7a3e"),
        shape(
            "M-3 4C-26 16 22 19-2 29C-16 34-24 38-24 43Q-6 53 12 48C0 38 40 30 18 18"
            "C8 13-6 12 4 4Z",
            "#f0d08c",
            INK,
            0.6,
        ),
        put(0, 6, buildings.palace(), size=0.41),
        copies(nature.fir(nature.PINE), "-31 31 .62, 33 30 .5"),
    )


def _rush() -> str:
    return medallion(
        radial(0, 0, 50, "#6c1428", "#2c0c1c", "#140810"),
        around(12, stroke("M0 -18C6 -28 12 -34 22 -42", 5, BRIGHT_RED + "/.25")),
        put(15, -2, creatures.firebird(), size=0.78, turn=-6),
    )


def _today() -> str:
    ray = shape("M-6-24Q-7-34 0-45Q7-34 6-24Z", linear(0, -24, 0, -45, GOLD, PALE_GOLD), INK, 0.5)
    flame = shape("M-4-24C-7-32 2-33 0-42C8-34 2-31 5-24Z", BRIGHT_RED, INK, 0.5)
    eye = stroke("M4 -2C6 -7 12 -7 14.5 -2", 2.4, INK) + stroke(
        "M4 -10C7 -13.5 12 -13.5 15 -10", 1.5, "#b5560c"
    )
    return medallion(
        radial(0, 0, 50, "#7ce0dc", "#2fb5b8", TEAL),
        around(10, flame, start=18),
        around(10, ray),
        disc(0, 0, 25.5, radial(-5, -6, 32, "#fff6c8", "#ffd860", "#f0a028"), INK, 0.8),
        both(glow(14, 6, 8, "#f0402c", 0.9), eye),
        line("M-2.4 4Q0 6.4 2.4 4", "#b5560c", 1.1),
        stroke("M-9 10C-5 17 5 17 9 10", 3, RED),
    )


def prizes() -> dict[str, str]:
    metals = {"trophy": GOLDS, "trophy-silver": SILVERS, "trophy-bronze": BRONZES}
    return {
        "star": document(100, 100, put(50, 54, _star())),
        "star-empty": document(100, 100, put(50, 54, _empty_star())),
        **{name: document(124, 153, put(62, 147, _samovar(it))) for name, it in metals.items()},
        "mode-journey": _journey(),
        "mode-rush": _rush(),
        "mode-today": _today(),
    }
