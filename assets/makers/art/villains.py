"""The Tale's villains. Each is drawn about the origin, and leans out of a ring of thorns."""

from . import buildings, nature
from .belongings import PALE_WOOD, WOOD, broom, clew, inked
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
    put,
    radial,
    scallops,
    shape,
    star,
    stroke,
    symmetric,
)
from .features import GINGER, GREY
from .headwear import GILT
from .motifs import (
    BRIGHT_RED,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GREENS,
    INK,
    IVORY,
    PALE_GOLD,
    PINKS,
    RED,
    Shades,
    leaf,
)

_MAW = "#3c0810"
_SHOULDERS = "M-41 29C-32 20-18 14 0 14C18 14 32 20 41 29A50 50 0 0 1-41 29Z"


def _portrait(sky: Shades, within: str, *over: str) -> str:
    """The ring hides the edge of what is `within`, and lies under the rest."""
    iron = linear(-50, -50, 50, 50, "#b4a8c4", "#645878", "#8c80a0", "#3c3450")
    thorn = shape("M-7-52Q0-55 3-63Q4-56 8-52Z", "#8c80a0", "#140c1c", 0.8)
    return document(
        132,
        132,
        put(
            66,
            66,
            around(20, thorn),
            disc(0, 0, 50, radial(0, -4, 76, *sky[::-1])),
            within,
            disc(0, 0, 51, "none", "#140c1c", 7.4),
            disc(0, 0, 51, "none", iron, 5.6),
            dots((polar(51, 18 * n) for n in range(20)), 1.2, PALE_GOLD),
            *over,
        ),
    )


def _lit(shades: Shades, reach: float = 36) -> str:
    dark, middle, light = shades
    return radial(-5, -10, reach, light, middle, middle, dark)


def _glare(iris: str, white: str = "#fffbe0") -> str:
    """The eye on the right of the picture, with its lid drawn down towards the nose."""
    return (
        shape("M-6 1L6-3C7 5-3 7-6 1Z", white, INK, 0.6)
        + disc(0, 1.6, 2.7, iris)
        + disc(0, 1.6, 1.4, "#160c0a")
        + line("M-6.6.8L6.8-3.4", INK, 1.6)
    )


def _stare(radius: float, iris: str, gaze: float = 0) -> str:
    return (
        disc(0, 0, radius, radial(0, 0, radius, "#ffffff", "#fffbe0", "#e8d8a8"), INK, 0.8)
        + disc(gaze, 0, radius * 0.6, iris, INK, 0.4)
        + disc(gaze, 0, radius * 0.3, "#160c0a")
        + disc(gaze - radius * 0.22, -radius * 0.22, radius * 0.13, "#ffffff")
    )


def _leshy() -> str:
    bark: Shades = ("#4c2810", "#9a6430", "#cc9858")
    moss: Shades = ("#123c1c", "#3c8430", "#98c848")
    antler = (
        "M10-26C16-36 26-38 32-46L35-59M21-37C18-44 18-50 21-58M29-42C38-40 46-44 52-51M43-43L52-36"
    )
    head = symmetric("M0 -33C4 -37 8 -30 13 -34C24 -26 24 -8 22 4C20 18 10 26 0 26")
    beard = ""
    for y, xs in ((34, (0,)), (28, (7,)), (21, (14, 0)), (13, (20, 8)), (3, (23,))):
        tuft = shape("M0-3C-9 2-6 14 0 24C6 14 9 2 0-3Z", linear(0, 0, 0, 24, *moss), moss[0], 0.7)
        beard += both(*(put(x, y, tuft, line("M0 4V17", moss[0], 0.6), turn=-x * 0.7) for x in xs))
    return _portrait(
        ("#041c18", "#0c4c3c", "#48a878"),
        copies(nature.fir(nature.PINE), "-36 22 .8, 36 22 .8") + shape(_SHOULDERS, moss[0], INK),
        both(inked(antler, bark[2], 3.2)),
        copies(leaf(nature.SPRING), "33 -50 .5, -20 -48 -.5, 50 -47 .5, -42 -43 -.55"),
        both(shape("M20-14L36-21Q33-6 21-1Z", bark[1], INK)),
        shape(head, _lit(bark), INK),
        both(line("M3-30Q6-24 3-19M11-29Q14-25 12-21M18-3Q19 3 15 7M13 0Q13 4 10 6", bark[0], 0.9)),
        beard,
        both(
            oval(10.5, -8, 8, 6, "#241004"),
            glow(10.5, -8, 11, "#ffd040", 0.6),
            put(10.5, -9, _glare("#f07010", "#ffe860")),
            shape(
                scallops(points("2 -12, 8 -17, 16 -20, 25 -20, 17 -14.5, 2 -12"), 0.3),
                moss[2],
                moss[0],
            ),
        ),
        shape("M-10 14L-5 16L-3 13L0 16L4 13L6 16L10 14C8 27-8 27-10 14Z", "#1c0c04", bark[1], 1.4),
        both(stroke("M1 10C10 8 16 14 19 25", 6, moss[2], 0.35)),
        shape("M-2.6-12C-3-2-8 4-5.6 9Q0 14 5.6 9C8 4 3-2 2.6-12", _lit(bark, 28), INK, 0.8),
        inked("M5 3L11 0", bark[2], 1) + put(11, 0, leaf(nature.SPRING), turn=60, size=0.3),
        put(-2, -32, nature.toadstool(), size=1.5, turn=-8),
    )


def _kikimora() -> str:
    skin: Shades = ("#6c8468", "#b4cc9c", "#e4f0c8")
    hair: Shades = ("#2c2418", "#6c5c34", "#a89450")
    lock = stroke("M0 -10C-8 -22 8 -30 -2 -46", 10, hair[1], 0.3) + stroke(
        "M1 -16C-3 -26 8 -32 5 -42", 2.4, hair[2]
    )
    tangle = "M-21 38C-44 20-4 22 6 36S40 30 26 24S2 50 20 44S44 14 40 6M-28-28C-14-44 0-20 14-36"
    return _portrait(
        ("#1c0c24", "#54244c", "#b4608c"),
        shape("M-30 40C-26 26-16 22-5 22C8 22 20 26 28 41A50 50 0 0 1-30 40Z", "#40486c", INK),
        put(-6, -6, *(put(0, 0, lock, turn=turn) for turn in range(-140, 121, 20))),
        shape("M-10 10H0V28Q-5 32-11 27Z", skin[0], INK),
        put(
            -6,
            0,
            both(shape("M15-10L36-22Q32-2 15 3Z", skin[1], INK), line("M19-4L29-14", skin[0], 1.2)),
        ),
        shape(
            "M-6-30C8-30 14-18 13-6C12 8 6 20 0 25C-12 22-24 8-24-8C-24-20-18-30-6-30Z",
            _lit(skin),
            INK,
        ),
        stroke("M-4 -32C-16 -30 -25 -22 -26 -4", 8, hair[1])
        + stroke("M-6 -32C6 -32 13 -25 15 -14", 7, hair[1]),
        put(-13, -9, _stare(7, "#e8b020", 1.6)) + put(4.5, -11, _stare(5.6, "#e8b020", 1.4)),
        line("M-21-19L-7-15.6M0-17L11-20", INK, 2),
        line("M-19 0Q-14 2-9 0", skin[0], 0.9),
        shape("M-16 6Q-5 14 7 9Q0 24-16 6Z", _MAW, INK, 0.7),
        shape("M-11 9L-9 13L-7 10.4L-4 14.4L-2.6 10.8L0 14L2 10.4Z", IVORY),
        shape(
            "M-4-7C10-8 30-4 47 7C30 4 12 7-3 5",
            linear(0, 0, 47, 0, skin[1], skin[2], "#e8a088"),
            INK,
        ),
        line(tangle, INK, 2.3) + line(tangle, BRIGHT_RED, 1.4),
        put(-27, 41, clew()),
        inked("M-42 36q3-7 9-5M-42 42q3-6 9-4M-40 48q2-5 8-4", skin[1], 2.4),
    )


def _vodyanoy() -> str:
    skin: Shades = ("#1c6c60", "#48b090", "#a8e8b8")
    head = symmetric("M0 -24C18 -24 26 -18 30 -8C40 0 40 16 28 24C20 30 8 31 0 31")
    weeds = "".join(
        stroke(f"M{x} 20C{x + 8} 32 {x - 6} 40 {x * 0.8:g} {end}", 8, colour, 0.3)
        for x, end, colour in (
            (26, 48, GREENS[0]),
            (9, 58, GREENS[0]),
            (18, 55, GREENS[1]),
            (2, 61, "#5c9c38"),
        )
    )
    bubble = disc(0, 0, 3, "#d6f2ff/.25", "#d6f2ff", 0.7)
    petal = shape(
        "M0 0C-6-5-4-11 0-15C4-11 6-5 0 0Z",
        linear(0, 0, 0, -15, PINKS[1], "#ffffff"),
        PINKS[0],
        0.5,
    )
    return _portrait(
        ("#04142c", "#0c4078", "#3c9cd0"),
        copies(bubble, "-40 -12 1, -36 -23 .6, 41 -9 .7, 37 -20 1")
        + shape(_SHOULDERS, skin[0], INK)
        + shape(
            "M-42 28q7-6 14 0t14 0t14 0t14 0t14 0t14 0A50 50 0 0 1-42 28Z", "#2c84d0", "#d6f2ff"
        ),
        both(
            shape("M28-6L44-16Q42-9 47-4Q42 0 45 7L33 10Z", "#f09848", INK),
            line("M33-3L42-11M34 1L43-3M35 6L42 5", "#a8482a", 0.7),
            weeds,
        ),
        shape(head, _lit(skin, 50), INK),
        shape("M-27 13Q0 22 27 13C20 33-20 33-27 13Z", "#e0ecb0"),
        shape("M-29 7C-14 14 14 14 29 7C18 24-18 24-29 7Z", _MAW, INK),
        shape("M-9 18Q0 13 9 18Q0 20.6-9 18Z", PINKS[1]),
        both(
            line("M27 4Q31 5 31 10", INK, 1),
            dots(points("25 -2, 29 0, 21 1, 33 15"), 1.2, skin[0]),
            oval(3.4, 0, 1.2, 1.8, INK),
            inked("M8 5C20 2 34 12 36 24Q37 33 31 32", "#c8e070", 1.6),
        ),
        shape("M-33-28C-26-44 26-44 33-28L10-27L16-23Q-14-20-33-28Z", _lit(GREENS, 50), INK),
        put(0, -36, *(put(0, 0, petal, turn=turn, size=1.2) for turn in (-70, 70, -36, 36, 0))),
        both(
            disc(15, -16, 12, skin[1], INK),
            disc(15, -15, 9, radial(15, -14, 9, PALE_GOLD, GOLD, "#e07c1c"), INK, 0.7),
            oval(14.5, -13, 5, 2.4, "#160c0a"),
            shape("M5-14C2-29 26-31 25.4-19Z", skin[0], INK),
        ),
    )


def _solovei() -> str:
    skin: Shades = ("#c47a58", "#f8c498", "#ffe6cb")
    dark, middle, light = GINGER
    gust = line(
        "M0 0C14-2 24-2 30-10C33-17 23-19 23-12M2 5C18 6 30 10 38 4M0 10C12 14 20 20 28 20"
        "C35 18 31 11 27 14",
        "#ffffff",
        1.5,
    )
    beard = (
        "M0 0C10 0 18 0 26 -6C32 4 30 10 33 16C29 16 28 18 28 26C24 24 21 26 19 35C14 32 8 34 0 42"
    )
    fingers = "M-3 17L-9 36M3 17L3 37"
    return _portrait(
        ("#141c2c", "#38547c", "#90b4d0"),
        shape(_SHOULDERS, "#5c3418", INK)
        + both(beads("M38 30C32 36 26 42 20 44", 4, 3.4, "#a56c38")),
        shape(symmetric(beard), linear(0, 0, 0, 42, dark, middle, light), INK),
        both(oval(23, -9, 4, 6, skin[1], INK)) + disc(-26, 0, 4.4, "none", GOLD, 1.8),
        shape(
            symmetric("M0 -32C14 -32 22 -24 21 -8C32 -2 30 18 14 20C10 23 4 24 0 24"),
            _lit(skin, 44),
            INK,
        ),
        both(
            glow(17, 7, 11, "#f0402c", 0.85),
            line("M10 0Q16-4 22-2", skin[0], 0.9),
            stroke("M2 -13C8 -17 14 -22 23 -19", 5, dark),
        ),
        put(10, -11, _glare("#3c9c48")),
        line("M-24-5L20-29", INK, 1.4) + shape("M-17-11L-4-15C-1-2-16 0-17-11Z", "#1a1214"),
        oval(0, 14, 6.5, 5, _MAW, "#d0484c", 2.4),
        both(shape("M0 5C8 2 12 12 22 8C20 17 8 14 0 9Z", middle, INK, 0.7)),
        oval(0, 1, 5.4, 5.6, radial(-1, -1, 7, "#ffd0b0", "#e87860"), INK, 0.7),
        shape(
            "M-22-30C-20-52 14-58 30-44Q24-38 23-28Z", _lit((DARK_RED, RED, BRIGHT_RED), 56), INK
        ),
        put(-16, -32, leaf((INK, "#a56c38", IVORY)), turn=-38, size=1.4),
        shape(
            scallops(
                points(
                    "-25 -20, -24 -31, -12 -35, 0 -36, 12 -35, 24 -32, 25 -23, 12 -26,"
                    " 0 -26, -12 -24, -25 -20"
                ),
                0.25,
            ),
            "#5c3418",
            INK,
        ),
        shape("M-15 48L7 51L5 60L-17 57Z", RED, INK),
        shape("M-13 34Q-2 30 8 36C12 44 8 52-2 52C-14 52-17 42-13 34Z", skin[1], INK),
        line(fingers, INK, 6.4)
        + line(fingers, skin[1], 4.8)
        + line("M-10 43q5-3 9 1M3 42l5 1", skin[0], 0.9),
        both(put(24, 20, gust)),
        put(52, 22, leaf(nature.AUTUMN), turn=40, size=0.55)
        + put(-50, 36, leaf(nature.AUTUMN), turn=-100, size=0.55),
    )


def _likho() -> str:
    skin: Shades = ("#686078", "#b0a8b8", "#e0dce0")
    hood = (
        "M0 -57C14 -50 34 -34 35 -4C35 10 38 20 43 30C40 32 38 36 38 43C34 40 30 42 27 52"
        "C23 48 18 48 13 58C9 52 4 52 0 56"
    )
    head = symmetric("M0 -35C16 -35 22 -22 21 -8C20 2 13 6 13 16C12 28 6 35 0 35")
    return _portrait(
        ("#24100c", "#7c3c14", "#e8a040"),
        "",
        shape(symmetric(hood), radial(-10, -24, 80, "#6c6458", "#403830", "#201a18"), INK),
        shape("M17-40L27-33L22-26L13-33Z", "#8c6c38", INK, 0.6)
        + line("M19-41l-2 3M26-36l-2 3", IVORY, 0.6),
        oval(0, 0, 27, 39, "#0c080c"),
        shape(head, _lit(skin, 46), INK),
        both(
            stroke("M3 -36C24 -34 24 0 22 44", 7, "#2c303c", 0.3),
            stroke("M14 -30C28 -10 16 16 17 38", 2, GREY[1]),
            stroke("M17 1C11 5 9 10 10 18", 2.6, skin[0]),
            oval(2, 10, 1, 1.7, INK),
        ),
        glow(0, -12, 21, "#50205c", 0.95),
        shape(
            "M-16-11C-10-26 10-26 16-11C10 1-10 1-16-11Z",
            radial(0, -11, 16, "#ffffff", "#fffbe0", "#f0b898"),
            INK,
            1.2,
        ),
        disc(0, -12, 8, radial(0, -12, 8, PALE_GOLD, GOLD, "#d0400c"), INK, 0.7),
        disc(0, -12, 3.6, "#160c0a") + disc(-2.6, -13.4, 1.5, "#ffffff"),
        shape("M-16-11C-10-27 10-27 16-11C8-18-8-18-16-11Z", "#7c6c90", INK, 1.1),
        stroke("M-16 -26C-6 -29 -4 -24 0 -24C4 -24 6 -29 16 -26", 3.4, INK),
        line("M-11-1Q0 6 11-1M-3.6 5Q-5 11 0 12.6Q5 11 3.6 5", skin[0], 0.9),
        shape("M-9 24C-7 14 7 14 9 24Q0 21-9 24Z", _MAW, INK, 0.8),
        shape("M-6 22.8L-4.6 18L-3 22.2ZM2 22L4 17.6L5.6 22.8Z", IVORY),
        both(inked("M34 53Q30 41 24 42M38 49Q36 37 29 36M42 44Q42 34 35 31", skin[1], 2.6)),
    )


def _yaga() -> str:
    skin: Shades = ("#a87048", "#e8bc88", "#fce0b4")
    cloth: Shades = ("#2c1450", "#6c34a8", "#9c64d8")
    head = (
        "M0-28C14-28 21-18 21-6C22 4 20 12 16 18C20 24 22 30 16 33C8 36-2 28-10 22"
        "C-20 14-22 4-21-6C-21-18-14-28 0-28Z"
    )
    return _portrait(
        ("#0c1c14", "#2c5c28", "#b0d858"),
        shape(_SHOULDERS, "#8c2418", INK) + beads("M-22 30C-12 44 12 46 26 32", 9, 2.2, IVORY),
        put(-42, -8, broom(), turn=170, size=0.9),
        shape(symmetric("M0 -38C22 -38 31 -20 30 0C29 14 20 26 0 30"), _lit(cloth, 50), INK),
        both(
            stroke("M16 -18C34 -10 22 10 38 22", 9, GREY[1]),
            stroke("M18 -14C28 0 20 16 28 32", 6, GREY[2]),
            stroke("M20 -14C30 -14 32 -4 41 -4", 3, GREY[2]),
        ),
        shape(head, _lit(skin, 44), INK),
        glow(-13, 6, 8, "#e04030", 0.6) + glow(16, 4, 6, "#e04030", 0.5),
        shape("M-24-10C-26-42 26-42 24-10Q0-34-24-10Z", cloth[1], INK),
        both(
            shape("M0-33C2-48 12-56 25-57C24-44 13-34 0-33Z", cloth[2], INK),
            stroke("M3 -35C8 -42 12 -46 18 -50", 1.4, cloth[0]),
            dots(points("10 -27, 18 -23, 17 -31"), 1.5, GOLD),
        ),
        disc(0, -33, 4.6, cloth[1], INK),
        put(-9, -8, _stare(6, "#6cb020", 1)) + put(11, -9, _glare("#6cb020")),
        stroke("M-18 -14C-14 -21 -7 -19 -2 -13", 3.6, GREY[0])
        + stroke("M3 -11C8 -13 13 -17 19 -15", 3.6, GREY[0]),
        line("M-15-1Q-10 2-5 0M-17 10Q-17 6-13 5M-19-6l3 .5", skin[0], 0.9),
        shape("M-14 8Q0 19 16 11Q6 32-14 8Z", _MAW, INK, 0.8),
        shape("M-7 15.6L-6.4 7.4L-2.4 19Z", IVORY, INK, 0.5)
        + shape("M3 21L4 17L7 17L7 20.4Z", GOLD),
        shape(
            "M1-9C8-6 22-2 25 8C26 13 24 17 21 19C20 12 12 9 4 9C-2 10-4 4-1 2",
            linear(0, 0, 25, 0, skin[1], skin[2], "#e89070"),
            INK,
        ),
        disc(15, 0, 2, "#a8603c", INK, 0.5) + line("M14 33l1 4M17 32l3 3", GREY[2], 0.7),
        put(42, 56, buildings.hut(), size=0.5),
    )


def _koschei() -> str:
    bone: Shades = ("#7c8470", "#d4d8bc", "#f8f8e4")
    head = symmetric("M0 -28C14 -28 20 -20 19 -8C19 -4 21 0 19 4C16 8 12 8 12 14C12 24 6 29 0 29")
    crown = "M-19-18L-27-46L-15-34L-13-54L-5-37L0-63L5-37L13-54L15-34L27-46L19-18Q0-25-19-18Z"
    return _portrait(
        ("#080818", "#1c2458", "#4c6cb8"),
        shape(_SHOULDERS, "#181420", INK)
        + both(line("M4 36Q14 38 22 32M4 42Q16 44 27 37", "#9aa3b8", 2)),
        both(
            shape(
                "M6 32L30 20Q30 4 41-14Q28-10 16 0Z",
                linear(10, 30, 40, -14, "#3c0818", RED),
                GOLD,
                1.2,
            )
        ),
        stroke("M0 24C-3 36 4 46 -1 62", 10, GREY[2], 0.25)
        + line("M-1 32Q1 42 0 52", GREY[1], 0.7),
        shape(head, _lit(bone), INK),
        both(
            shape("M2.6-6L16-12C19 0 5 4 2.6-6Z", "#140c1c"),
            glow(10, -5, 9, "#50ffb0", 0.7),
            disc(10, -5, 2.2, "#b8ffdc"),
            stroke("M1 -8C6 -11 12 -15 19 -15", 3, "#3c4038"),
            stroke("M18 3C12 4 10 7 10.6 13", 2.4, bone[0]),
            shape("M.4 1L3.4 7.6L.4 7Z", "#140c1c"),
        ),
        shape("M-10 12Q0 16 10 12Q8 22 0 22Q-8 22-10 12Z", IVORY, INK),
        line("M-8 16Q0 20 8 16M-6 13.4v6M-2 14v7.6M2 14v7.6M6 13.4v6", INK, 0.7),
        both(stroke("M2 10C12 8 16 14 15 36", 2.4, GREY[2], 0.3)),
        shape(crown, GILT, INK),
        line("M-20-24Q0-31 20-24", DARK_GOLD, 1),
        shape("M0-38L4-30L0-24L-4-30Z", "#14b07c", INK, 0.6)
        + both(disc(12, -29, 2, RED, INK, 0.5)),
        glow(46, 0, 17, "#b8ffdc", 0.8),
        shape("M47-10L38.4 40Q36 44 35 39Z", "#f4f8ff", INK, 0.6)
        + line("M37.4 34L36.7 38", INK, 0.9),
        put(46, -6, shape(star(4, 8, 1.3), "#ffffff")),
        inked(
            "M33 52L29 38L37 27M36 53L47 38L43 27M38 54L52 44L51 35M39 56L54 51L57 44", bone[1], 2.6
        ),
        oval(35, 53, 6, 5, bone[1], INK),
    )


def _zmey() -> str:
    scales: Shades = ("#0c4c28", "#2c9c44", "#90d858")
    belly = "#f8d878"
    horn = shape(
        "M0 0C-2-8 2-16 9-20C6-12 8-6 7 2Z", linear(0, 0, 6, -20, PALE_WOOD, IVORY), INK, 0.8
    )
    neck = "M12 42C32 32 16 10 27 -8"
    fire = shape(
        "M0 0C10 0 18 8 15 17L12 13C15 22 9 26 10 34C3 29 2 24 3 20L-1 24C-4 14 3 8 0 0Z",
        linear(0, 0, 8, 32, "#fffbe0", GOLD, BRIGHT_RED),
        DARK_RED,
        0.6,
    )
    profile = (
        put(-2, -8, horn, turn=-25, size=0.8)
        + shape("M2 0L21 2L15 11Z", _MAW)
        + put(14, 4, fire, turn=-8)
        + shape(
            "M-9 2C-12-12 4-15 9-7L20-6Q22-10 25-6Q27 1 22 2L5 2L17 11Q16 15 11 14C0 12-7 10-9 2Z",
            _lit(scales, 30),
            INK,
        )
        + shape("M10 2l1.6 4l1.6-4ZM16 2l1.6 4.4l1.6-4.4Z", IVORY)
        + put(2, -6, _glare(RED, "#ffe860"), size=0.7, flip=True)
        + disc(22.4, -4, 0.9, INK)
    )
    front = symmetric("M0 -16C8 -16 15 -12 15 -3C15 3 10 5 10 9C14 16 8 20 0 20")
    return _portrait(
        ("#2c0808", "#8c1c10", "#f88c28"),
        both(
            shape("M10 30L18-30L42-24Q38-12 49-6Q40 4 47 16Q36 18 36 32Z", "#4c1030", INK),
            line("M18-30L49-6M18-30L47 16", "#a8385c", 1),
        )
        + oval(0, 40, 27, 12, scales[1], INK),
        both(
            inked(neck, scales[1], 12),
            beads(neck, 9, 1.9, scales[2]),
            put(30, -10, profile, turn=-8),
        ),
        shape("M-8-14C-6 10-10 28-15 46Q0 51 15 46C10 28 6 10 8-14Z", scales[1], INK),
        shape("M-4-10C-3 12-6 30-9 47.6Q0 49 9 47.6C6 30 3 12 4-10Z", belly, WOOD, 0.6),
        line("M-4 6h8M-4.4 13h8.8M-5 20h10M-6 27h12M-7 34h14M-8 41h16", DARK_GOLD, 0.9),
        put(
            0,
            -26,
            both(put(6, -12, horn), shape("M13-8L22-10L14 1Z", RED, INK, 0.7)),
            oval(0, 20, 8.5, 8, _MAW, INK, 3.4) + oval(0, 20, 8.5, 8, _MAW, scales[1], 2),
            shape("M-1.6 20V29L-3 33L0 31L3 33L1.6 29V20Z", BRIGHT_RED),
            both(shape("M3.4 19L5.4 25L7.4 18Z", IVORY)),
            shape(front, _lit(scales, 34), INK),
            shape("M0-22L3-13L0-6L-3-13Z", RED, INK, 0.6),
            both(put(7.6, -3, _glare(RED, "#ffe860"), size=0.9), oval(4.4, 13.6, 1.4, 2, INK)),
            line("M-4 5Q0 3 4 5M-4.6 8.4Q0 6.4 4.6 8.4", scales[0], 0.8),
        ),
    )


def villains() -> dict[str, str]:
    return {
        "villain-leshy": _leshy(),
        "villain-kikimora": _kikimora(),
        "villain-vodyanoy": _vodyanoy(),
        "villain-solovei": _solovei(),
        "villain-likho": _likho(),
        "villain-yaga": _yaga(),
        "villain-koschei": _koschei(),
        "villain-zmey": _zmey(),
    }
