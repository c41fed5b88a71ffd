"""The classic deck's two-headed courts and plain Aces.

A court's upper half is drawn above the origin at twice the card's scale, and turned to make the
lower. Its robe takes the deck's ink, which may be any of four colours.
"""

from . import classic_heads as heads
from .brush import (
    around,
    beads,
    both,
    box,
    disc,
    document,
    dots,
    line,
    oval,
    put,
    rosette,
    scallops,
    shape,
    star,
    trace,
)
from .classic_heads import BLUE, LINE, SCARLET, SKIN, WHITE, YELLOW, flat
from .fronts import HEIGHT, WIDTH
from .motifs import pip, plume

_INK = "currentColor"
_STEEL, _GREY, _GREEN, _BROWN = "#dce4f0", "#d0d4e0", "#2c8848", "#b06c2c"
_TRIMS = {"hearts": BLUE, "diamonds": "#84142c", "clubs": _GREEN, "spades": BLUE}
_ROBE = "M-12-42C-30-36-52-38-66-26C-74-18-76-8-76 0H76C76-8 74-18 66-26C52-38 30-36 14-42Z"


def _band(curve: str, colour: str, width: float) -> str:
    return line(curve, LINE, width + 2.4) + line(curve, colour, width)


def _along(curve: str, count: int, mark: str) -> str:
    return "".join(put(at.real, at.imag, mark) for at, _ in trace(curve, count))


def _sleeve(suit: str) -> str:
    """Each suit has its own pattern."""
    stripes = "M57-29Q52-14 54-3M64-24Q60-12 62-3M70-16Q68-8 69-3"
    pattern = {
        "hearts": line("M55-26l5 4l4-2M53-18l6 5l10-4M53-10l7 5l12-4", YELLOW, 2.2),
        "diamonds": _along("M58 -24C57 -18 57 -12 58 -6", 3, pip(suit, 8, YELLOW))
        + _along("M67 -15C68 -12 68 -9 68 -6", 2, pip(suit, 8, WHITE)),
        "clubs": put(61, -2, plume(YELLOW), size=1),
        "spades": line(stripes, WHITE, 1.8),
    }[suit]
    return flat("M52-33Q60-31 66-26C74-18 76-8 76 0H48Q46-18 52-33Z", _TRIMS[suit]) + pattern


def _kings_robe(suit: str) -> str:
    tail = shape("M0-3.4L1.8 2.6L0 1.6L-1.8 2.6Z", LINE)
    return (
        both(
            flat("M0-40H12L16 0H0Z", YELLOW),
            line("M0-26L13-19M0-19L14-12M0-12L15-5", LINE, 1.6),
            flat("M12-43L30-39C33-26 30-12 29 0H14C16-14 16-28 12-43Z", WHITE),
            _along("M22 -33C24 -24 23 -14 22 -5", 4, tail),
            _along("M40 -28C40 -20 39 -14 39 -7", 3, pip(suit, 8, YELLOW)),
        )
        + beads("M-15 -36C-12 -14 12 -14 15 -36", 9, 3, LINE)
        + beads("M-15 -36C-12 -14 12 -14 15 -36", 9, 2, SCARLET)
    )


def _queens_robe(suit: str) -> str:
    edge = "M31 -36C30 -20 22 -8 13 -3"
    return (
        flat("M-30-38Q-28-12-12 0H12Q28-12 30-38Z", _TRIMS[suit])
        + both(line("M0-18L14-11M0-11L9-6M0-11L18-19", WHITE, 1))
        + both(_band(edge, YELLOW, 6), beads(edge, 7, 1.3, LINE))
        + both(put(40, -13, shape(rosette(6, 3.4, 1.3), WHITE), disc(0, 0, 2, YELLOW)))
        + both(put(42, -27, pip(suit, 7, YELLOW)))
        + flat(
            scallops([at for at, _ in trace("M24 -39C18 -17 -16 -17 -22 -39", 9)], 0.5) + "Z", WHITE
        )
        + flat("M-14-40C-10-24 12-24 16-40Z", SKIN)
    )


def _jacks_robe(suit: str) -> str:
    return (
        flat("M-24-39L-20 0H20L24-39Z", _TRIMS[suit])
        + both(
            line("M0-24H20M0-16H19M0-8H18", YELLOW, 2),
            flat("M22-39L32-37L29 0H19Z", YELLOW),
            line("M24-34l5 4l-6 4l5 4l-6 4l5 4l-5 4l4 4", LINE, 1.1),
            put(40, -25, pip(suit, 8, WHITE)),
            put(39, -11, pip(suit, 8, WHITE)),
        )
        + put(
            2,
            0,
            both(
                flat("M0-32L12-44L24-38L14-25Z", WHITE), line("M7-32L15-39M11-29L19-37", LINE, 0.7)
            ),
        )
    )


def _shaft(top: float, colour: str) -> str:
    return box((-2.2, top, 4.4, 12 - top), 2, colour, LINE, 1.2)


def _sword() -> str:
    return (
        flat("M-5-12V-66L0-78L5-66V-12Z", _STEEL)
        + line("M0-14V-66", BLUE, 1.2)
        + _shaft(-10, SCARLET)
        + _band("M-12-13Q0-8 12-13", YELLOW, 3.4)
        + disc(0, 12, 3.6, YELLOW, LINE, 1.2)
    )


def _axe() -> str:
    return (
        flat("M0-64Q-9-64-15-73C-23-62-23-50-15-40Q-9-50 0-50L10-57Z", _STEEL)
        + line("M-14-66Q-19-56-14-47", BLUE, 1.2)
        + _shaft(-72, YELLOW)
    )


def _sceptre(suit: str) -> str:
    knobs = (oval(0, y, 4.6, 2.4, SCARLET, LINE, 1.2) for y in (-54, -36, -18))
    return _shaft(-58, YELLOW) + "".join(knobs) + put(0, -66, pip(suit, 20, YELLOW, LINE, 1.2))


def _spear() -> str:
    return (
        _shaft(-52, _BROWN)
        + flat("M0-52L-7-60L0-80L7-60Z", _STEEL)
        + line("M0-54V-74", BLUE, 1)
        + flat("M-3-51H3L7-40H-7Z", SCARLET)
    )


def _flower(petals: str, count: int) -> str:
    blade = flat("M0 0C-7-5-6-14 0-20C6-14 7-5 0 0Z", _GREEN)
    return (
        _band("M0 10Q3-20-2-44", _GREEN, 1.6)
        + put(1, -12, blade, turn=-42)
        + put(1, -22, blade, turn=36, size=0.8)
        + put(
            -2,
            -50,
            flat(rosette(count, 8, count * 0.13), petals),
            shape(star(count, 7, 3), WHITE),
            disc(0, 0, 3.4, YELLOW, LINE, 1),
        )
    )


def _held(thing: str) -> str:
    cuff = flat("M4 0L14 3L11 14L1 8Z", WHITE)
    fist = box((-6.5, -6, 13, 13), 5, SKIN, LINE, 1.2) + line("M-6-2H1M-6 1H1M-6 4H0", LINE, 0.7)
    return put(-58, -20, thing, cuff, fist)


def _court(suit: str, robe: str, head: str, thing: str) -> str:
    body = flat(_ROBE, _INK) + both(_sleeve(suit), _band("M51-33Q46-18 47-2", YELLOW, 2.6))
    half = body + robe + head + _held(thing) + put(66, -82, pip(suit, 30, _INK))
    belt = box((-77, -3, 154, 6), 2, YELLOW, LINE, 1.2) + dots(range(-72, 73, 8), 1.3, LINE)
    buckle = disc(0, 0, 8, YELLOW, LINE, 1.2) + shape(star(8, 6, 2.8), _INK)
    return document(
        WIDTH,
        HEIGHT,
        box((5, 1.2, 90, 105.6), 2, WHITE, BLUE, 0.7),
        put(50, 54, around(2, half), belt, buckle, size=0.5),
    )


def king(suit: str) -> str:
    hair, profile, forked, thing = {
        "hearts": (YELLOW, False, False, _sword()),
        "diamonds": (_BROWN, True, False, _axe()),
        "clubs": (_GREY, False, False, _sceptre(suit)),
        "spades": (WHITE, False, True, _sword()),
    }[suit]
    head = (
        heads.face(profile)
        + heads.beard(hair, profile, forked)
        + heads.locks(hair, profile)
        + heads.kings_crown(_INK, pip(suit, 8, YELLOW, LINE, 1))
    )
    head = put(0, 0, head, flip=suit == "spades")
    return _court(suit, _kings_robe(suit), head, thing)


def queen(suit: str) -> str:
    hair, thing = {
        "hearts": (YELLOW, _flower(SCARLET, 5)),
        "diamonds": (_BROWN, _flower(YELLOW, 8)),
        "clubs": (YELLOW, _flower(BLUE, 6)),
        "spades": (_BROWN, _sceptre(suit)),
    }[suit]
    necklace = beads("M-9 -38C-5 -29 8 -29 13 -38", 7, 1.7, SCARLET)
    head = heads.face(profile=False) + necklace + heads.tresses(hair) + heads.queens_crown(_INK)
    robe = heads.veil(_INK) + _queens_robe(suit)
    return _court(suit, robe, head, thing)


def jack(suit: str) -> str:
    hair, profile, thing = {
        "hearts": (YELLOW, True, _axe()),
        "diamonds": (YELLOW, False, _sword()),
        "clubs": (_BROWN, False, _spear()),
        "spades": (YELLOW, True, _spear()),
    }[suit]
    head = heads.face(profile) + heads.locks(hair, profile) + heads.cap(_INK, WHITE)
    head = put(0, 0, head, flip=suit == "spades")
    return _court(suit, _jacks_robe(suit), head, thing)


def ace(suit: str) -> str:
    """By custom the Ace of spades is the largest, and the only one with any flourish."""
    if suit != "spades":
        return document(WIDTH, HEIGHT, put(50, 48, pip(suit, 48, _INK)))
    inlay = put(0, -1.5, pip(suit, 55, "none", WHITE, 1)) + put(0, 12, plume(WHITE), size=1.05)
    return document(WIDTH, HEIGHT, put(50, 50, pip(suit, 68, _INK), inlay))
