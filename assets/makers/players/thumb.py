"""Rules of thumb for how good a board looks. They suit any variant, and need no fitting."""

from typing import NamedTuple

from game.rules.cards import KING

from ..board import BASE, FACE_DOWN
from ..compiling import Record, compiled


class Thumb(NamedTuple):
    """What each of these is worth to a player."""

    in_play: float = 0.0
    in_cell: float = 0.0
    loose: float = 0.0
    """A card that does not lie where it fits."""
    covers_lower: float = 0.0
    """A card that lies over a lower one of its suit."""
    depth: float = 0.0
    """A face-down card in the column where one is turning over."""
    space: float = 0.0
    on_face_down: float = 0.0
    """A face-up card in a column that has face-down ones."""
    on_wanted: float = 0.0
    """A card that lies over the one that a foundation wants."""
    knot: float = 0.0
    """A loose card that has a landing in its own column."""
    ready: float = 0.0
    """A loose card that has an uncovered landing."""
    first_ready: float = 0.0
    """The same, where it is its column's first face-up card."""
    hope: float = 0.0
    """An uncovered card that a face-down one could land on."""
    stranded: float = 0.0
    """A card in play that could have landed on the top card of a foundation."""


TIDY = Thumb(in_play=-0.6, in_cell=-0.9, loose=-0.3, covers_lower=-0.6)
"""Enough for a board with every card face up."""


@compiled
def rule_of_thumb(rules: Record, thumb: Thumb, board: Record) -> float:
    total = thumb.in_play * board.left + thumb.in_cell * board.held
    for suit in range(4 if thumb.stranded else 0):
        stranded = rules.rider_bits[board.wanted[suit] - 1] & ~board.home
        while stranded:
            total += thumb.stranded
            stranded &= stranded - 1
    uncovered = 0
    for column in range(rules.columns):
        if board.last[column] < BASE:
            uncovered |= 1 << board.last[column]
    for column in range(rules.columns):
        card, down = board.last[column], board.down[column]
        if card >= BASE:
            total += thumb.depth * down if down else thumb.space
            continue
        if thumb.hope:
            for nth in range(rules.rider_count[card]):
                rider = rules.riders[card, nth]
                total += thumb.hope * (board.on[rider] == FACE_DOWN)
        elsewhere = uncovered ^ 1 << card
        above = uncounted = landings = load = 0
        while card < BASE:
            under, bit = board.on[card], 1 << card
            heads = under >= BASE and not down and (card & 15 == KING or not rules.kings_only)
            total += thumb.knot * (landings & bit != 0)
            if not (heads or rules.fits[card, under]):
                total += thumb.loose
                total += thumb.knot * (rules.landing_bits[card] & above != 0)
                if rules.landing_bits[card] & elsewhere:
                    total += thumb.first_ready if under >= BASE else thumb.ready
                landings |= rules.landing_bits[card]
            covering = uncounted & (0x3FFE << (card & 48)) & -bit
            uncounted ^= covering | bit
            while covering:
                total += thumb.covers_lower
                covering &= covering - 1
            if card == board.wanted[card >> 4]:
                total += thumb.on_wanted * load
            card, above, load = under, above | bit, load + 1
        total += thumb.on_face_down * load * (down > 0)
    return float(total)
