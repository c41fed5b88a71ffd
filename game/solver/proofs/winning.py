"""Whether one arrangement can be won: an exact verdict, fast enough to ask thousands of times.

A move hinders another in only two ways: it ties a card's landing into that card's own group, or
it takes a space from another King. So an attempt makes every move that it can. If it sticks, any
win makes one of the blocked moves before one that blocked it, and such *waits* are tried both ways.

A card is the bit of its value, so `card << 1` is its landing. All but `split` keeps to what numba
can compile, for the sifter in assets/makers/deals/.
"""

from typing import NamedTuple

from ...rules.cards import KING
from ..board import DOWN, Board
from ..scope import Scope

SCOPE = Scope()
KINGS = 0x0001_0001_0001_0001 << KING
PLACES = 64
_WON, _LOST = (-1, 0), (0, 0)

Arrangement = list[int]
"""At the `bit_length` of each unmoved card, the card beneath it, or 0 for the floor."""


class Sets(NamedTuple):
    """What is the same in every arrangement."""

    unmoved: int
    """The cards that are not seated on a face-up landing or, as face-up Kings, on the floor."""
    in_play: int
    buried: int
    """The cards that an unmoved card lies on."""
    face_down: int
    spaces: int


def split(board: Board) -> tuple[Sets, Arrangement]:
    unmoved = in_play = buried = face_down = 0
    under = [0] * PLACES
    for column in board[0]:
        below = 0
        for value in column:
            card = 1 << value % DOWN
            in_play |= card
            if value > DOWN:
                face_down |= card
            fits = below == card << 1 if below else card & KINGS
            if not fits or (card | below) & face_down:
                unmoved |= card
                buried |= below
                under[card.bit_length()] = below
            below = card
    return Sets(unmoved, in_play, buried, face_down, board[0].count(b"")), under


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


def can_win(sets: Sets, under: Arrangement) -> bool:
    waits = [0] * PLACES  # at a card's place, those that must leave before it is seated
    trail = [(0, 0, False) for _ in range(0)]  # the waits in force; numba needs to see the type
    while True:
        card, first = _attempt(sets, under, waits)
        if (card, first) == _WON:
            return True
        reverse = not card
        while not card:
            if len(trail) == 0:
                return False
            waiting, awaited, was_reverse = trail.pop()
            waits[waiting.bit_length()] ^= awaited
            if not was_reverse:  # no win keeps that wait, so any win keeps its reverse
                card, first = awaited, waiting
        trail.append((card, first, reverse))
        waits[card.bit_length()] ^= first


def _attempt(sets: Sets, under: Arrangement, waits: list[int]) -> tuple[int, int]:
    """`_WON`, `_LOST`, or a card that might have waited, with the card that it blocked.

    Once stuck, it plays on as if its own moves hindered nothing. If that sticks too, no wait helps.
    """
    unmoved, in_play, buried, face_down, spaces = sets
    movers, loose, remedy = unmoved, 0, _WON
    while unmoved:
        clear = in_play & ~buried
        going = clear & ~(clear + (in_play & ~(in_play << 1)))
        in_play ^= going
        if going & KINGS:
            spaces += (going & KINGS & ~unmoved).bit_count()
        ready = unmoved & ~(buried & face_down) & (clear >> 1 | KINGS | going)
        before, blocked = unmoved, 0
        while ready:
            card = ready & -ready
            ready ^= card
            place = card.bit_length()
            if card & going:
                pass
            elif waits[place] & unmoved:
                continue
            elif not card & KINGS:
                if tangle(under, card, in_play & ~unmoved, loose & ~waits[place]) >= 0:
                    blocked |= card
                    continue
            elif not under[place]:  # it has turned over on the floor, so it is seated already
                movers, loose, spaces = movers ^ card, loose & ~card, spaces - 1
            elif spaces + (loose & ~waits[place] & KINGS & in_play & ~unmoved).bit_count() > 0:
                spaces -= 1
            else:
                blocked |= card
                continue
            unmoved ^= card
            if under[place]:
                buried ^= under[place]
            else:
                spaces += 1
        if unmoved != before or going:
            continue
        if loose:
            return _LOST
        seated = in_play & ~unmoved
        while blocked and not loose:
            card = blocked & -blocked
            blocked ^= card
            culprits = seated & KINGS if card & KINGS else tangle(under, card, seated, 0)
            culprits &= movers & ~waits[card.bit_length()]
            if culprits:
                remedy, loose = (culprits & -culprits, card), movers
        if not loose:
            return _LOST
    return remedy
