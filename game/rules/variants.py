"""The games, each a record of how it differs from Russian Solitaire."""

from functools import cache
from typing import NamedTuple

from .cards import ACE, DECK, KING, Card


class Variant(NamedTuple):
    name: str
    title: str
    odds: float
    """The share of all deals that can be won with every card known."""
    in_suit: bool = True
    """Cards build in suit; otherwise on the other colour."""
    cells: int = 0
    take_back: bool = False
    """The top card of a foundation may come back into play."""

    def landings(self, card: Card) -> tuple[Card, ...]:
        """The cards that `card` goes on."""
        return _neighbours(self.in_suit, 1)[card]

    def riders(self, card: Card) -> tuple[Card, ...]:
        """The cards that go on `card`."""
        return _neighbours(self.in_suit, -1)[card]


@cache
def _neighbours(in_suit: bool, step: int) -> dict[Card, tuple[Card, ...]]:
    def suited(card: Card, other: Card) -> bool:
        return card.suit == other.suit if in_suit else card.is_red != other.is_red

    of_rank = {rank: DECK[rank - 1 :: KING] for rank in range(ACE, KING + 1)}
    return {
        card: tuple(other for other in of_rank.get(card.rank + step, ()) if suited(card, other))
        for card in DECK
    }


RUSSIAN = Variant("russian", "Russian Solitaire", odds=0.068)
RUSSIAN_CELL = Variant("russian-cell", "Russian Cell", odds=0.91, cells=2, take_back=True)
YUKON = Variant("yukon", "Yukon", odds=0.86, in_suit=False)
VARIANTS = {variant.name: variant for variant in (RUSSIAN, RUSSIAN_CELL, YUKON)}
