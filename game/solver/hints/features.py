"""The features that the judge knows, and which row of weights belongs to each.

A card has a few traits, and a trait has a row for each prospect that the card may have. A fact
about a column or the whole board has one row. Each name below is the offset of a block of traits
or facts, and its comment says what picks one from the block.

Take the 9 of hearts, loose, over no lower heart, with the 3 of hearts home. It waits for five
cards, and `LOOSE` is 2 by 13, so one of its traits is:

>>> trait = LOOSE + WAITS * 0 + 5
>>> LOOSE, trait
(33, 38)

If its landing is face down, its prospect is `BY_LUCK`, and the row that counts is:

>>> from .prospects import BY_LUCK
>>> trait * PROSPECTS + BY_LUCK
497

A change here or in observer.py needs the same in the fitter's observer, and new weights.
"""

from math import prod

from ...rules.cards import KING
from .prospects import PROSPECTS


class _Numbering:
    def __init__(self, first: int) -> None:
        self.end = first
        self.blocks: list[str] = []

    def take(self, name: str, *shape: int) -> int:
        self.blocks.append(f"{name}:{prod(shape)}")
        self.end += prod(shape)
        return self.end - prod(shape)


# A card's wait is how many of its suit must go home before it, and its load is how many lie on it.
# It is seated if it lies where it fits, and loose otherwise. It is buried if a higher card of its
# suit lies over it. `down` counts a column's face-down cards, and its first card lies on them.
WAITS, DOWNS = KING, 7
MOST_DOWN, ALL_DOWN = DOWNS - 1, 21

_traits = _Numbering(0)
FIRST_BY_DOWN = _traits.take("first-by-down", DOWNS)
FIRST_BY_WAIT = _traits.take("first-by-wait", 2, WAITS)  # on a face-down card?, wait
LOOSE = _traits.take("loose", 2, WAITS)  # over a lower card of its suit?, wait
LOOSE_ON_WAIT = _traits.take("loose-on-wait", 2, WAITS)  # of the card beneath: buried?, wait
LOOSE_ON_KIND = _traits.take("loose-on-kind", 3, DOWNS)  # on a seated, loose or first card, down
LOOSE_BY_LOAD = _traits.take("loose-by-load", 2, 6)  # first?, load
LOOSE_KING = _traits.take("loose-king", DOWNS, 2)  # down, first?
SEATED = _traits.take("seated", 2, WAITS)  # over a lower card of its suit?, wait
SEATED_ON_BURIED = _traits.take("seated-on-buried", 1)
KING_AT_HEAD = _traits.take("king-at-head", 1)
LANDING_IN_COLUMN = _traits.take("landing-in-column", 3, 2)  # loose, first or seated; above it?
UNCOVERED = _traits.take("uncovered", WAITS + 1)  # wait, or the last if seated
BURIED = _traits.take("buried", 4, 4)  # wait, under how many
SOON_WANTED = _traits.take("soon-wanted", 3, 6)  # wait, load
IN_CELL = _traits.take("in-cell", WAITS)
KING_IN_CELL = _traits.take("king-in-cell", 1)
UNSEEN = _traits.take("unseen", WAITS)
UNSEEN_BY_TURNING = _traits.take("unseen-by-turning", DOWNS)  # down, where a card is turning over
TRAITS = _traits.end

_facts = _Numbering(TRAITS * PROSPECTS)
COLUMN_LENGTH = _facts.take("column-length", DOWNS, 8)  # down, face-up cards in threes
COLUMN_DISORDER = _facts.take("column-disorder", DOWNS, 10)  # down, loose cards
UNSEEN_RIDERS = _facts.take("unseen-riders", 3, DOWNS)  # of a column's last card, down
FACE_DOWN = _facts.take("face-down", ALL_DOWN + 1)
ROOM = _facts.take("room", 4, 3)  # empty columns, cards in cells
HOME = _facts.take("home", KING + 1)  # cards on one foundation
LUCK = _facts.take("luck", 4, 3, 8)  # turn-overs in reach, free cells, tenths of lucky cards
TURN_OVERS = _facts.take("turn-overs", 4, 4)  # in reach, and in reach through cells
ROWS = _facts.end

NAMES = " ".join([f"prospects:{PROSPECTS}", *_traits.blocks, *_facts.blocks])
