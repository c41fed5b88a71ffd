"""The score. It derives from the moves, and pays for each piece of progress once."""

from typing import NamedTuple

from ..rules import HOME, Move, Position
from ..rules.cards import KING

TURN_OVER, CARD_HOME, EMPTY_COLUMN = 25, 10, 50
LONGEST_CHAIN = 5
_TIME_BONUS, _BONUS_LOST_A_SECOND = 3000, 2


class Score(NamedTuple):
    points: int = 0
    gained: int = 0
    """What the last move earned."""
    chain: int = 0
    """How many moves in a row have made progress."""
    been_home: tuple[int, ...] = (0, 0, 0, 0)
    emptied: frozenset[int] = frozenset()

    @property
    def multiplier(self) -> int:
        return max(1, min(self.chain, LONGEST_CHAIN))

    def after(self, before: Position, move: Move, position: Position) -> "Score":
        card, been_home, emptied = move.card, self.been_home, self.emptied
        earned = TURN_OVER if position.hidden != before.hidden else 0
        if move.to == HOME and card.rank > been_home[card.suit]:
            earned += CARD_HOME
            been_home = tuple(map(max, been_home, position.home))
        # A King that only changes columns empties nothing.
        if () in position.columns and (card.rank != KING or move.to == HOME):
            source = before.place_of(card)
            if source is not None and source < HOME and not position.columns[source]:
                earned += 0 if source in emptied else EMPTY_COLUMN
                emptied |= {source}
        chain = self.chain + 1 if earned else 0
        gained = earned * min(chain, LONGEST_CHAIN)
        return Score(self.points + gained, gained, chain, been_home, emptied)


def time_bonus(seconds: float) -> int:
    return max(0, _TIME_BONUS - _BONUS_LOST_A_SECOND * int(seconds))
