"""The dolls' faces, hair and beards. A face is centred on (0, 55) and has a radius of 22."""

from .brush import both, disc, line, linear, oval, put, radial, shape, stroke, symmetric
from .motifs import INK, RED, Shades

SKIN = "#ffe6cb"
_CREASE = "#c47a58"

BLOND: Shades = ("#a86a16", "#e9b040", "#fbdc86")
GINGER: Shades = ("#86300e", "#cc5f1e", "#ef9548")
BROWN: Shades = ("#3c1e0e", "#74421f", "#a56c38")
RAVEN: Shades = ("#0e0c14", "#2b2735", "#625e78")
WHITE: Shades = ("#9a948f", "#e9e5de", "#ffffff")
GREY: Shades = ("#4d5262", "#a0a6b4", "#dde1e8")


def _eye(iris: str, lashes: bool) -> str:
    return (
        shape("M-4.6 1.4C-4-4.6 4-4.6 4.8 1C3 4-3 4-4.6 1.4Z", "#ffffff")
        + disc(0, 0, 3.1, iris)
        + disc(0, 0, 1.8, "#160c0a")
        + shape("M-5 1.8C-4.8-5.4 4.2-5.6 5.4 1.2C3.4-3.8-3.2-3.9-5 1.8Z", INK)
        + (line("M4.4-.4L6.8-1.6M3.4-2L5.4-3.9M1.7-3L2.8-5", INK, 0.75) if lashes else "")
    )


def face(iris: str, brow: str, *, lashes: bool = False, wink: bool = False) -> str:
    eye = _eye(iris, lashes)
    closed = stroke("M-5 1.5C-3 -2.5 3 -2.5 5 1.5", 1.8, INK)
    return (
        disc(0, 55, 22, radial(-2, 53, 25, "#fff1de", SKIN, SKIN, "#f3c59f"), INK)
        + both(disc(13, 63, 6.6, radial(13, 63, 6.6, "#f2564e/.8", "#f4665a/.62", "#f98a76/0")))
        + put(-8.8, 54.5, eye, flip=True)
        + disc(-9.8, 53.4, 0.95, "#ffffff")
        + put(8.8, 54.5, closed if wink else eye + disc(-1, -1.1, 0.95, "#ffffff"))
        + both(stroke("M4 47.8C7 45.2 11 45 14.5 47.8", 1.3 if lashes else 1.9, brow, 0.4))
        + line("M-1.8 61.6Q0 63.2 1.8 61.6", _CREASE, 0.9)
    )


def lips() -> str:
    outline = symmetric("M0 66.4C1.5 64.6 3 66.4 5 66.4C3.5 71.4 1 71 0 71")
    return shape(outline, RED) + line("M-4.6 66.6Q0 69 4.6 66.6", "#7c0c12", 0.6)


def grin() -> str:
    return shape("M-6 66Q0 68 6 66C4.5 73.5-4.5 73.5-6 66Z", "#a8201e") + shape(
        "M-4.9 66.8Q0 68.4 4.9 66.8L4 68.6Q0 69.8-4 68.6Z", "#ffffff"
    )


def smile() -> str:
    return stroke("M-6.5 66C-3 70.5 3 70.5 6.5 66", 2, "#b32a24")


def parted_hair(hair: Shades) -> str:
    dark, middle, light = hair
    return both(
        shape("M0 32C14 32 24 43 22 59C19 48 7 46 0 37Z", middle, dark, 0.7),
        stroke("M3 36C9 42 16 42 20 50", 1.4, light),
    )


def fringe(hair: Shades) -> str:
    dark, middle, light = hair
    outline = (
        "M-22 60C-29 52-27 38-20 33H20C27 38 29 52 22 60C21 54 20 49 17 44C14 45 10 44 8 41"
        "C5 45 0 46-4 45Q-2 43-2 41C-6 45-13 45-17 43C-20 48-21 54-22 60Z"
    )
    return shape(outline, middle, dark, 0.8) + both(stroke("M20 40C24 44 24 50 23 54", 1.3, light))


def curls(hair: Shades) -> str:
    dark, middle, light = hair
    curl = disc(0, 0, 4.8, middle, dark, 0.7) + line(
        "M-2.4 .8C-3-3.4 3-3.4 2.4 .4Q1.4 2.4-.2 .8", light, 0.9
    )
    places = ((23.5, 54), (22.5, 47), (18.5, 41), (11.5, 39), (4, 39.5))
    return both(*(put(x, y, curl) for x, y in places))


def braid(hair: Shades, bow: str) -> str:
    """A plait that hangs over the shoulder on the left of the picture."""
    dark, middle, light = hair
    link = shape("M0 5C-7 2-6-4-3-5L0-2L3-5C6-4 7 2 0 5Z", middle, dark, 0.7) + line(
        "M-3.2-2.4Q-3 1-.4 2.6", light, 0.9
    )
    places = ((-32, 107), (-31.5, 101), (-30.5, 95), (-29, 89), (-27, 83), (-24.5, 77), (-21.5, 71))
    return (
        shape("M-32 112C-39 118-35 125-30 129C-30 123-25 118-32 112Z", middle, dark, 0.7)
        + "".join(put(x, y, link, turn=n * 4) for n, (x, y) in enumerate(places))
        + put(
            -32,
            113,
            both(shape("M0 0L6-3.5Q8 0 6 4Z", bow, INK, 0.6)),
            disc(0, 0, 1.7, bow, INK, 0.6),
        )
    )


LONG_BEARD = "C26 70 22 84 15 92C13 99 5 101 0 108"
FORKED_BEARD = "C27 72 22 92 10 105C7 102 2 99 0 94"
ROUND_BEARD = "C27 62 28 70 24 75C27 82 22 89 17 89C16 96 9 98 6 96C4 100 1 100 0 100"
POINTED_BEARD = "C25 70 19 80 13 87C8 93 3 101 0 110"


def beard(hair: Shades, cut: str) -> str:
    dark, middle, light = hair
    outline = symmetric(f"M0 66C8 66 15 73 19.5 62C21 56 20 48 18 41C24 41 26 48 24 58{cut}")
    moustache = "M0 64.5C5 62 8 67 13 66.5Q16 66 16.5 63.5C19 72 7 74.5 0 68Z"
    return (
        shape(outline, linear(0, 60, 0, 108, middle, middle, light), INK, 0.8)
        + both(
            stroke("M19.5 70C19 78 16 84 12 88", 1, dark),
            stroke("M12.5 76C12.5 82 10 88 7 93", 1.3, light),
            stroke("M6 78C6.5 83 5 88 3 93", 1, dark),
        )
        + shape("M-5 69H5C4 74.5-4 74.5-5 69Z", "#7c1a18", "#e0786a", 1)
        + both(shape(moustache, light, dark, 0.8))
        + oval(0, 62, 3.4, 2.9, "#f7b595", _CREASE, 0.6)
    )
