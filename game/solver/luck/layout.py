"""A position of Russian Solitaire in two parts, so that its face-down cards can be dealt again.

A card is the bit of its value, so `card << 1` is its landing. A `Layout` holds the sets of cards,
which are the same in every arrangement. An `Arrangement` says what each unmoved card lies on.
"""

from typing import NamedTuple

from ...rules import Position
from ...rules.cards import KING

KINGS = 0x0001_0001_0001_0001 << KING
PLACES = 64

Arrangement = list[int]
"""At the `bit_length` of each unmoved card, the card beneath it, or 0 for the floor."""


class Layout(NamedTuple):
    unmoved: int
    """The cards that are not seated on a face-up landing or, as face-up Kings, on the floor."""
    in_play: int
    buried: int
    """The cards that an unmoved card lies on."""
    face_down: int
    spaces: int


def split(position: Position) -> tuple[Layout, Arrangement]:
    unmoved = in_play = buried = face_down = 0
    under = [0] * PLACES
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        below = 0
        for depth, value in enumerate(column):
            card = 1 << value
            in_play |= card
            if depth < hidden:
                face_down |= card
            fits = below == card << 1 if below else card & KINGS
            if not fits or (card | below) & face_down:
                unmoved |= card
                buried |= below
                under[value + 1] = below
            below = card
    return Layout(unmoved, in_play, buried, face_down, position.columns.count(())), under


def each(cards: int) -> list[int]:
    listed = []
    while cards:
        listed.append(cards & -cards)
        cards &= cards - 1
    return listed


def face_down_stacks(layout: Layout, under: Arrangement) -> list[tuple[int, int]]:
    """Each face-up card that lies on face-down ones, and on how many."""
    stacks = []
    for card in each(layout.unmoved & ~layout.face_down):
        depth, below = 0, under[card.bit_length()]
        while below & layout.face_down:
            depth, below = depth + 1, under[below.bit_length()]
        if depth:
            stacks.append((card, depth))
    return stacks


def dealt_again(under: Arrangement, stacks: list[tuple[int, int]], order: list[int]) -> Arrangement:
    """The arrangement in which the face-down cards lie in this order."""
    under, dealt = under.copy(), 0
    for card, depth in stacks:
        for index in range(dealt, dealt + depth):
            under[card.bit_length()] = order[index]
            card = order[index]
        under[card.bit_length()] = 0
        dealt += depth
    return under


def tangle(under: Arrangement, card: int, seated: int, loose: int) -> int:
    """The seated cards that tie a card's landing into its own group; -1 if it is not tied.

    A tie through a `loose` card does not count.
    """
    other, links, feet = card << 1, 0, 0
    while other:
        foot = seated + other & ~seated  # the carry runs down the seated cards
        links |= foot - other
        if links & loose or foot & feet:
            break
        feet |= foot
        if foot == card:
            return links
        other = under[foot.bit_length()]
    return -1


def going_home(layout: Layout) -> int:
    return layout.in_play & ~layout.buried & ~(layout.in_play << 1)


def movable(layout: Layout, under: Arrangement) -> int:
    """The cards worth moving: one that can go home, which never hurts, or else all that can."""
    going = going_home(layout)
    if going:
        return going & -going
    unmoved, in_play, buried, face_down, spaces = layout
    cards = unmoved & ~face_down & KINGS if spaces else 0
    ready = unmoved & ~face_down & (in_play & ~buried) >> 1
    while ready:
        card = ready & -ready
        ready ^= card
        if tangle(under, card, in_play & ~unmoved, 0) < 0:
            cards |= card
    return cards


def moved(layout: Layout, under: Arrangement, card: int) -> Layout:
    """After a card has gone home if it can, and otherwise to its landing."""
    unmoved, in_play, buried, face_down, spaces = layout
    if card & going_home(layout):
        in_play ^= card
        spaces += 1 if card & KINGS & ~unmoved else 0
    elif card & KINGS & unmoved:
        spaces -= 1
    if card & unmoved:
        below = under[card.bit_length()]
        unmoved, buried, face_down = unmoved ^ card, buried ^ below, face_down & ~below
        if not below:
            spaces += 1
        elif below & KINGS & layout.face_down and not under[below.bit_length()]:
            unmoved ^= below
    return Layout(unmoved, in_play, buried, face_down, spaces)


def turns_over(layout: Layout, under: Arrangement, card: int) -> bool:
    return bool(card & layout.unmoved and under[card.bit_length()] & layout.face_down)
