"""The Journey's set of dolls. Each has her chapter's landmark painted on her apron."""

from . import buildings, costumes, creatures, features, nature
from .brush import (
    beads,
    both,
    disc,
    document,
    dots,
    line,
    linear,
    oval,
    points,
    polar,
    put,
    radial,
    shape,
    stroke,
    symmetric,
)
from .dolls import BODY, body, varnish
from .features import BLOND, BROWN, GINGER, GREY, RAVEN, SKIN, WHITE
from .headwear import GILT, NAVY, TEAL, pearl_net
from .motifs import GOLD, GREENS, INK, IVORY, PALE_GOLD, RED, REDS, SKY, Shades, leaf, rose
from .pictures import standing

_RED: Shades = ("#8c1016", "#d32626", "#f0503a")
_YELLOW: Shades = ("#b97a1a", "#f2b428", "#ffd860")
_LINEN: Shades = ("#b8b49c", "#f4f0dc", "#ffffff")
_TEAL: Shades = ("#085058", TEAL, "#2fb5b8")
_MAGENTA: Shades = ("#6c0c48", "#b8247c", "#e454a4")
_PURPLE: Shades = ("#2c1450", "#5c3094", "#8858c4")
_AZURE: Shades = ("#3c7cb8", "#84c4ec", "#c8ecff")
_BLUE: Shades = ("#121c60", "#2448b0", "#4474e0")
_GREEN: Shades = ("#03402e", "#0c8c60", "#2cc48c")
_ORANGE: Shades = ("#a8300c", "#f0701c", "#ffa030")


def _apron(sky: str, ground: str, scene: str) -> str:
    """A round miniature, whose scene is drawn about its centre."""
    return put(
        0,
        117,
        disc(0, 0, 28, GILT, INK, 0.7),
        disc(0, 0, 24.5, sky, INK, 0.6),
        shape("M-21 12Q0 7 21 12A24.2 24.2 0 0 1-21 12Z", ground),
        dots((polar(26.3, 15 * n) for n in range(24)), 0.9, "#ffffff"),
        scene,
    )


def collar(colour: str, trim: str) -> str:
    return shape(
        symmetric("M0 60C10 60 22 60 28 64C29 74 33 79 36 84C26 90 12 91 0 91"), colour, INK, 0.8
    ) + both(beads("M31.5 82.5C24 86 14 87.5 3 87.5", 7, 1.3, trim))


def maiden(eyes: str, hair: Shades) -> str:
    return features.face(eyes, hair[0], lashes=True) + features.lips() + features.parted_hair(hair)


def _elder(eyes: str, hair: Shades) -> str:
    cut = "C28 62 28 70 24 74C26 81 21 86 16 85C15 91 9 93 6 91C4 94 1 95 0 95"
    return features.face(eyes, hair[0]) + features.beard(hair, cut)


def _yaga() -> str:
    wisps = stroke("M17 42C27 48 22 62 31 70", 7, GREY[1]) + stroke(
        "M18 45C24 52 20 64 24 74", 4, GREY[2]
    )
    return (
        features.face("#5a9a28", GREY[0], wink=True)
        + both(wisps)
        + stroke("M-9 67C-4 74 5 74 10 66", 2.4, "#8c2a24")
        + shape("M3 71.4L6 70.2L5.4 67L3.4 67.4Z", "#ffffff", INK, 0.4)
        + shape("M-2 54C-3 60-9 63-6 67C-2 69 5 65 3 59", "#f7c49f", "#b0684a", 0.8)
    )


def _doll(cloth: Shades, apron: str, *head: str) -> str:
    return standing(body(cloth) + apron + varnish() + "".join(head))


def _first_five() -> list[str]:
    day, dusk, grass = "#bfe6f8", "#241848", "#4c9a44"
    birches = put(-12, 16, nature.birch(nature.AUTUMN), size=0.34)
    birches += put(6, 20, nature.birch(nature.SPRING), size=0.5)
    return [
        _doll(
            _YELLOW,
            _apron(day, grass, put(0, 17, buildings.izba(RED), size=0.66)),
            costumes.kerchief(_RED, IVORY),
            maiden("#2f78c4", BLOND),
        ),
        _doll(
            _LINEN,
            _apron("#4c9cdc", grass, birches),
            collar("#4c9a44", IVORY),
            features.braid(GINGER, RED),
            maiden("#2f8a4e", GINGER),
            costumes.wreath(),
        ),
        _doll(
            _TEAL,
            _apron("#ffe6b0", "#2c84d0", put(0, 16, buildings.mill(), size=0.49)),
            collar(IVORY, RED),
            features.face("#7a4a20", BROWN[1]) + features.smile() + features.fringe(BROWN),
            costumes.straw_hat(),
        ),
        _doll(
            _MAGENTA,
            _apron("#ffd860", RED, put(2, 18, creatures.horse("#1c1418", RED, TEAL), size=0.58)),
            collar(TEAL, PALE_GOLD),
            features.face("#2f78c4", GINGER[0]) + features.grin() + features.curls(GINGER),
            costumes.jesters_cap(),
        ),
        _doll(
            ("#1c2814", "#44582c", "#6c8440"),
            _apron(dusk, "#1c5c3c", put(1, 20, buildings.hut(), size=0.5)),
            costumes.kerchief(_PURPLE, GOLD),
            _yaga(),
            costumes.yagas_knot(_PURPLE),
        ),
    ]


def _last_five() -> list[str]:
    firs = both(put(13, 14, nature.fir(nature.SNOWY), size=0.5))
    firs += put(0, 19, nature.fir(nature.SNOWY), size=0.95)
    peak = put(0, 16, nature.crag(), size=0.41) + put(0, 21, nature.crystals(), size=0.7)
    return [
        _doll(
            _AZURE,
            _apron(NAVY, "#2c84d0", put(0, 14, creatures.swan(), size=0.88)),
            collar("#ffffff", "#3c7cb8"),
            costumes.swan_crown(),
            maiden("#3f8fb8", BLOND) + pearl_net(),
        ),
        _doll(
            _BLUE,
            _apron("#18286c", "#e8f2ff", firs),
            collar("#dce8fb", _BLUE[1]),
            _elder("#3f8fb8", WHITE),
            costumes.frost_cap(),
        ),
        _doll(
            _GREEN,
            _apron("#10283c", "#04523c", peak),
            collar("#053c30", "#ffb070"),
            costumes.crystal_crown(),
            features.braid(RAVEN, "#e07c3c"),
            maiden("#14a070", RAVEN),
        ),
        _doll(
            _ORANGE,
            _apron("#1c1024", "#1c1024", put(8, -1, creatures.firebird(), size=0.42)),
            collar(RED, PALE_GOLD),
            costumes.flame_crown(),
            maiden("#7a4a20", BROWN) + pearl_net(),
        ),
        _doll(
            _RED,
            _apron(NAVY, "#1c5c3c", put(0, 14, buildings.palace(), size=0.255)),
            collar(GILT, RED),
            _elder("#2f78c4", BROWN),
            costumes.tsars_crown(),
        ),
    ]


def _sad() -> str:
    eye = stroke("M4 55C6 59.5 12 59.5 14.5 55.5", 1.9, INK) + line(
        "M7 58.6l-.6 2M10 58.8l.3 2M13 57.6l1.2 1.6", INK, 0.7
    )
    blush = disc(13, 64, 6.6, radial(13, 64, 6.6, "#f2564e/.7", "#f4665a/.5", "#f98a76/0"))
    wilted = (
        line("M-6 138C-12 112-2 98 8 110", GREENS[0], 1.6)
        + put(-8, 127, leaf(GREENS), turn=-125, size=0.55)
        + put(10, 116, rose(REDS), turn=150, size=0.9)
        + dots(points("12 131, 6 136"), 1.7, RED)
    )
    return _doll(
        _BLUE,
        _apron(IVORY, "#e8d8a8", put(0, -117, wilted)),
        costumes.kerchief(_AZURE, "#ffffff"),
        disc(0, 55, 22, SKIN, INK),
        both(blush, eye, stroke("M4 47C7 49.5 11 51 15 51", 1.4, BLOND[0])),
        line("M-1.8 62.6Q0 64.2 1.8 62.6", "#c47a58", 0.9),
        stroke("M-5 71C-2 67.5 2 67.5 5 71", 2.4, RED),
        shape(
            "M12 61C8 67 9 70 12 70S16 67 12 61Z",
            linear(0, 61, 0, 70, "#ffffff", SKY),
            _BLUE[2],
            0.5,
        ),
        features.parted_hair(BLOND),
    )


def _closed() -> str:
    ink = "currentColor"
    return document(104, 155, put(52, 1, shape(BODY, ink), oval(0, 146.5, 35, 4.5, ink)))


def chapter_dolls() -> dict[str, str]:
    numbered = {f"doll-{n}": doll for n, doll in enumerate(_first_five() + _last_five(), 1)}
    return {**numbered, "doll-closed": _closed(), "doll-sad": _sad()}
