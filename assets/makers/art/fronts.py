"""What is painted on a card below its index: a court, an Ace, or the frame around the pips."""

from .brush import around, both, box, disc, document, dots, line, oval, polar, put, radial, shape
from .dolls import dress_of
from .motifs import (
    BLUES,
    DARK_GOLD,
    GOLD,
    GREENS,
    IVORY,
    PINKS,
    blade,
    leaf,
    pip,
    plume,
    sprouts,
    sunflower,
)

WIDTH, HEIGHT = 100, 112
_GILT = "#cfa04a"
_PANEL = (5, 1.5, 90, 105.5)
_GLOW = {"hearts": "#f8cdbd", "diamonds": "#fadf9f", "clubs": "#cfe3b2", "spades": "#c3d6f0"}


def _corner(colour: str) -> str:
    """Fills a top right corner at the origin."""
    return put(
        0,
        0,
        shape(
            "M0-2C-1-5-2.6-7-2.6-9Q-2.6-11.5 0-14Q2.6-11.5 2.6-9C2.6-7 1-5 0-2Z",
            colour,
        ),
        both(shape("M0 0C2-5 5-10 9-11C12-11.5 12.5-8 10-7.5C6-7 3-4 0 0Z", colour)),
        turn=225,
    )


def slot() -> str:
    corner = put(42, -61, _corner("currentColor"), size=0.85)
    return document(
        100,
        138,
        box((1, 1, 98, 136), 6.5, "#000000/.4", "currentColor", 1.5),
        put(50, 69, around(2, both(corner))),
    )


def panel(suit: str) -> str:
    """The ground behind a suit's Ace and courts."""
    glow = radial(50, 46, 68, "#fffdf4", IVORY, _GLOW[suit], _GLOW[suit])
    corners = both(
        put(42.2, 4.3, _corner(_GILT), size=0.9),
        put(42.2, 104.2, _corner(_GILT), turn=90, size=0.75),
    )
    return document(WIDTH, HEIGHT, box(_PANEL, 4, glow, _GILT, 0.8), put(50, 0, corners))


def court(doll: str) -> str:
    shadow = oval(50, 103.5, 31, 2.6, "#38190f/.2")
    return document(WIDTH, HEIGHT, shadow, put(50, 3.2, doll, size=0.672))


def frame() -> str:
    corner = put(42.7, -50.45, _corner("#dcbc7c"), size=0.6)
    return document(
        WIDTH,
        HEIGHT,
        box(_PANEL, 4, "none", _GILT + "/.7", 0.6),
        put(50, 54.25, both(corner), put(0, 0, both(corner), turn=180)),
    )


def posy(suit: str) -> str:
    """For the far end of the top strip, where its colour tells apart two suits of one ink."""
    ochre = (DARK_GOLD, "#dd930e", GOLD)
    dark, middle, _ = {"hearts": PINKS, "diamonds": ochre, "clubs": GREENS, "spades": BLUES}[suit]
    return document(
        48,
        20,
        put(
            24,
            10,
            both(
                shape("M9 0Q15-6 23.5 0Q15 6 9 0Z", middle + "/.6"),
                shape(
                    "M7.5-3.5Q9-10 16-8.5Q14-3 7.5-3.5ZM7.5 3.5Q9 10 16 8.5Q14 3 7.5 3.5Z",
                    middle + "/.4",
                ),
            ),
            dots((polar(5, 72 * n) for n in range(5)), 3.3, middle),
            disc(0, 0, 3, IVORY),
            disc(0, 0, 1.7, dark),
        ),
    )


def _inlay(suit: str) -> str:
    """Gold work inside the Ace's pip, fitted to its shape."""
    flower = sunflower("currentColor")
    tuft = plume(GOLD)
    return {
        "hearts": both(put(7, -4, tuft, turn=44, size=0.74))
        + put(0, 8, tuft, turn=180, size=0.5)
        + put(0, 1, flower, size=0.72),
        "diamonds": around(2, put(0, -8, tuft, size=0.54), dots((12.5, 17), 1.3, GOLD))
        + put(0, 0, flower, size=0.8),
        "clubs": put(0, -10, tuft, size=0.66)
        + both(put(10.5, 5.6, tuft, turn=97, size=0.66))
        + put(0, 3.6, flower, size=0.42),
        "spades": put(0, -7, tuft, size=0.58)
        + both(put(7, 3, tuft, turn=105, size=0.64))
        + put(0, 0, flower, size=0.7),
    }[suit]


def ace(suit: str) -> str:
    """A great pip in a wreath. The pip takes the deck's ink, which may be any of four colours."""
    dress = dress_of(suit)
    wreath = "M2 41C22 42 38 27 38 0C38 -18 26 -38 4 -40"
    return document(
        WIDTH,
        HEIGHT,
        put(
            50,
            53,
            both(
                line(wreath, DARK_GOLD, 0.8),
                sprouts(wreath, 5, blade(DARK_GOLD), 0.34, 20, "rl"),
                sprouts(wreath, 5, leaf(dress.leaves), 0.5, 22, "lr"),
                put(4, 41, leaf(dress.leaves), turn=68, size=0.66),
                put(27, 32, dress.bud, size=0.52, turn=130),
                put(29, -27, dress.bud, size=0.44),
            ),
            put(0, -40, dress.flower, size=0.62),
            put(0, 41, dress.flower, size=0.9),
            put(
                0,
                2 if suit == "hearts" else -1,
                pip(suit, 59, "currentColor"),
                _inlay(suit),
            ),
        ),
    )
