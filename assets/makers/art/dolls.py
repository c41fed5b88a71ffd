"""The twelve nesting dolls. Each stands on (0, 150), with the top of its headwear at y = 0."""

from typing import NamedTuple

from . import attributes, features, headwear
from .brush import (
    beads,
    both,
    disc,
    dots,
    linear,
    oval,
    points,
    put,
    shape,
    stroke,
    symmetric,
)
from .features import BLOND, BROWN, GINGER, GREY, RAVEN, SKIN, WHITE
from .motifs import (
    AMBERS,
    BLUES,
    COBALT,
    GOLD,
    GREENS,
    INK,
    IVORY,
    PALE_GOLD,
    PINKS,
    RED,
    SKY,
    Shades,
    berries,
    blade,
    blossom,
    daisy,
    leaf,
    rose,
)

BODY = symmetric(
    "M0 25C17 25 28 38 28 54C28 62 27 67 29.5 73C34 83 46 92 46 113C46 127 40 138 32 145"
)


class Dress(NamedTuple):
    """What the three dolls of a suit share."""

    cloth: Shades
    shawl: str
    spots: str
    """The pattern on the shawl."""
    eyes: str
    flower: str
    bud: str
    leaves: Shades


def dress_of(suit: str) -> Dress:
    return {
        "hearts": Dress(
            ("#8c1016", "#d32626", "#f0503a"),
            "#f7c23c",
            RED,
            "#2f78c4",
            rose(PINKS),
            blossom(RED, PALE_GOLD),
            GREENS,
        ),
        "diamonds": Dress(
            ("#b8480c", "#ee861c", "#ffb23e"),
            headwear.TEAL,
            PALE_GOLD,
            "#2f8a4e",
            daisy(AMBERS, BROWN),
            blossom(headwear.TEAL, PALE_GOLD),
            GREENS,
        ),
        "clubs": Dress(
            ("#0f4428", "#217a40", "#46a55a"),
            "#c62a26",
            PALE_GOLD,
            "#7a4a20",
            daisy(("#8a8468", "#ffffff", "#ffffff"), AMBERS),
            berries(),
            GREENS,
        ),
        "spades": Dress(
            ("#121840", "#22357e", "#3c5cb8"),
            "#dce8fb",
            COBALT,
            "#3f8fb8",
            rose(BLUES),
            blossom(COBALT, "#ffffff"),
            (BLUES[0], BLUES[1], SKY),
        ),
    }[suit]


def body(cloth: Shades) -> str:
    dark, middle, light = cloth
    return (
        shape("M-32 143H32L35 148Q0 153-35 148Z", headwear.GILT, INK)
        + shape(BODY, linear(-46, 0, 46, 0, middle, light, middle, middle, dark))
        + both(
            put(33, 137, blade(GOLD), turn=4, size=0.62),
            put(36, 127, blade(GOLD), turn=-10, size=0.52),
        )
    )


def varnish() -> str:
    """Shade at the sides and a gleam, which turn a flat outline into lacquered wood."""
    clear = "#200808/0"
    shade = linear(-46, 0, 46, 0, "#200808/.22", *[clear] * 6, "#200808/.1", "#200808/.36")
    return shape(BODY, shade, INK, 1.2) + stroke(
        "M-37 93C-43 103 -44 116 -40 127", 2.4, "#ffffff/.5"
    )


def _bouquet(dress: Dress) -> str:
    return both(
        put(4, 2, leaf(dress.leaves), turn=118, size=0.8),
        put(3, -2, leaf(dress.leaves), turn=42, size=0.76),
        put(16.5, -1, dress.bud, size=0.56, turn=80),
    ) + put(0, 0, dress.flower, size=1.12)


def _apron(dress: Dress, top: float) -> str:
    half = f"M0 {top}C14 {top} 28 102 29 119C29.5 131 25 139 20 144"
    return (
        shape(symmetric(half), linear(0, 90, 0, 145, IVORY, IVORY, "#fbe9bd"), GOLD, 3.2)
        + both(beads(half, 15, 0.85, dress.cloth[0]))
        + put(0, 126, _bouquet(dress))
    )


def hand(x: float, y: float) -> str:
    return oval(x, y, 4.6, 4.1, SKIN, INK, 0.7)


def arms(sleeve: str, cuff: str, stitch: str) -> str:
    return both(
        shape(
            "M30 80C39 87 46 98 43 107C40 114 30 112 24 109L25 98Q29 99 31 98Q27 90 30 80Z",
            sleeve,
            INK,
            0.8,
        ),
        shape("M25 97.5L29.5 98.5L28.5 111L23.5 109Z", cuff, INK, 0.6),
        dots(points("36 94, 39 100, 38 106, 33.5 103"), 1.2, stitch),
    )


def _holding(attribute: str, lean: float) -> str:
    return put(22, 103, attribute, turn=lean) + both(hand(21, 103.5))


def king(suit: str) -> str:
    dress = dress_of(suit)
    hair, cut, crown, attribute, lean = {
        "hearts": (WHITE, features.LONG_BEARD, headwear.domed_crown, attributes.sceptre, 24),
        "diamonds": (GINGER, features.FORKED_BEARD, headwear.spiked_crown, attributes.orb, 28),
        "clubs": (BROWN, features.ROUND_BEARD, headwear.trefoil_crown, attributes.mace, 26),
        "spades": (GREY, features.POINTED_BEARD, headwear.tiered_crown, attributes.sword, 21),
    }[suit]
    collar = "M0 66C10 66 20 66 28 68C30 76 35 81 38 86C30 97 14 101 0 101"
    return (
        body(dress.cloth)
        + _apron(dress, 90)
        + arms(dress.cloth[1], "#ffffff", GOLD)
        + shape(symmetric(collar), headwear.GILT, INK, 0.8)
        + both(
            beads("M34 85.5C27 93 17 96.5 6 97.5", 8, 1.25, "#ffffff"),
            disc(28, 81, 2.8, dress.cloth[1], INK, 0.6),
        )
        + varnish()
        + features.face(dress.eyes, hair[0])
        + features.beard(hair, cut)
        + crown()
        + _holding(attribute(), lean)
    )


def _shawl(dress: Dress) -> str:
    shawl = "M0 40C10 40 20 44 28 54C28 62 27 67 29.5 73C31 77 34 81 37 85C26 95 8 92 0 82"
    return (
        shape(symmetric(shawl), dress.shawl, INK, 0.8)
        + both(
            beads("M32.5 84C26 89 16 89 9 85", 6, 1.2, dress.spots),
            put(22, 79, blossom(dress.spots, dress.shawl), size=0.38),
            shape("M0 82C8 85 11 93 9 101C3 97-1 90 0 82Z", dress.shawl, INK, 0.7),
        )
        + disc(0, 82.5, 3.6, dress.cloth[1], INK, 0.7)
        + disc(0, 82.5, 1.5, PALE_GOLD)
    )


def _queens_face(dress: Dress, hair: Shades) -> str:
    return (
        features.face(dress.eyes, hair[0], lashes=True)
        + features.lips()
        + features.parted_hair(hair)
        + headwear.pearl_net()
    )


def queen(suit: str) -> str:
    dress = dress_of(suit)
    hair, kokoshnik, attribute, lean = {
        "hearts": (BLOND, headwear.onion_kokoshnik, attributes.long_rose, 36),
        "diamonds": (GINGER, headwear.sun_kokoshnik, attributes.firebird_feather, 32),
        "clubs": (BROWN, headwear.scalloped_kokoshnik, attributes.wheat, 30),
        "spades": (RAVEN, headwear.frost_kokoshnik, attributes.fan, 32),
    }[suit]
    return (
        body(dress.cloth)
        + _apron(dress, 84)
        + arms("#ffffff", dress.shawl, dress.cloth[1])
        + _shawl(dress)
        + varnish()
        + kokoshnik()
        + features.braid(hair, dress.shawl)
        + _queens_face(dress, hair)
        + _holding(attribute(), lean)
    )


def portrait() -> str:
    """The Queen of hearts down to her shawl, for where a whole doll would be too small."""
    dress = dress_of("hearts")
    return _shawl(dress) + headwear.onion_kokoshnik() + _queens_face(dress, BLOND)


def jack(suit: str) -> str:
    dress = dress_of(suit)
    hair, cap, mouth = {
        "hearts": (features.curls(BLOND), headwear.peaked_cap, features.grin),
        "diamonds": (features.fringe(GINGER), headwear.drooping_cap, features.grin),
        "clubs": (features.fringe(BLOND), headwear.feathered_cap, features.smile),
        "spades": (features.fringe(RAVEN), headwear.ushanka, features.smile),
    }[suit]
    held = {
        "hearts": put(-6, 104, attributes.balalaika(), turn=62, size=0.95)
        + hand(-17, 101)
        + hand(24, 90),
        "diamonds": put(0, 98, attributes.accordion()) + both(hand(25, 104)),
        "clubs": _holding(attributes.horn(), 28),
        "spades": _holding(attributes.poleaxe(), 17),
    }[suit]
    collar = "M-22 68C-14 80 14 80 22 68L24 74C14 87-14 87-24 74Z"
    return (
        body(dress.cloth)
        + _apron(dress, 104)
        + shape("M-4 80H4V103H-4Z", dress.shawl, INK, 0.6)
        + dots(points("0 88, 0 93, 0 98"), 1.4, dress.spots)
        + shape("M-32 100Q0 104 32 100V107Q0 111-32 107Z", dress.shawl, INK, 0.7)
        + beads("M-16 105C-6 105.7 6 105.7 16 105", 7, 1.2, dress.spots)
        + arms(dress.cloth[2], dress.shawl, PALE_GOLD)
        + shape(collar, dress.shawl, INK, 0.7)
        + beads("M-21 74C-12 83 12 83 21 74", 11, 1.1, dress.spots)
        + varnish()
        + features.face(dress.eyes, BROWN[1], wink=suit == "hearts")
        + mouth()
        + hair
        + cap()
        + held
    )
