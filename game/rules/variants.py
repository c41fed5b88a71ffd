"""The games, each a record of how it differs from Russian Solitaire."""

from functools import cache
from typing import NamedTuple

from ..text import Phrase, tr
from .cards import DECK, Card
from .moves import COLUMNS


class Dealing(NamedTuple):
    """The columns that the cards off the deck go to, a row to a word."""

    face_down: str = "234567 34567 4567 567 67 7"
    face_up: str = "234567 234567 234567 234567 1234567"

    @property
    def order(self) -> list[int]:
        return [int(column) - 1 for column in "".join(self).replace(" ", "")]

    @property
    def hidden(self) -> tuple[int, ...]:
        return tuple(self.face_down.count(str(column + 1)) for column in range(COLUMNS))

    @property
    def lengths(self) -> tuple[int, ...]:
        return tuple(map(self.order.count, range(COLUMNS)))


class Variant(NamedTuple):
    name: str
    title: str
    """In English. `label` is in the player's language."""
    odds: float
    """The share of all deals that can be won with every card known."""
    in_suit: bool = True
    """Cards build in suit; otherwise on the other colour, or on `any_other_suit`."""
    cells: int = 0
    take_back: bool = False
    """The top card of a foundation may come back into play, unless whole suits go home."""
    steps: tuple[int, ...] = (1,)
    """By how many ranks a landing may be higher than the card that goes on it."""
    any_other_suit: bool = False
    kings_only: bool = True
    """Only a King goes into an empty column."""
    whole_suits: bool = False
    """No card goes home alone: a suit goes in one move, from King down to Ace."""
    dealing: Dealing = Dealing()

    @property
    def label(self) -> str:
        return tr(self.title)

    def landings(self, card: Card) -> tuple[Card, ...]:
        """The cards that `card` goes on."""
        return _neighbours(self.in_suit, self.any_other_suit, self.steps, 1)[card]

    def riders(self, card: Card) -> tuple[Card, ...]:
        """The cards that go on `card`."""
        return _neighbours(self.in_suit, self.any_other_suit, self.steps, -1)[card]


@cache
def _neighbours(
    in_suit: bool, any_other_suit: bool, steps: tuple[int, ...], way: int
) -> dict[Card, tuple[Card, ...]]:
    def fits(card: Card, other: Card) -> bool:
        if (other.rank - card.rank) * way not in steps or other == card:
            return False
        if in_suit or any_other_suit:
            return (card.suit == other.suit) == in_suit
        return card.is_red != other.is_red

    def near(card: Card) -> list[Card]:
        ranks = (card.rank + step * way for step in steps)
        return [other for rank in ranks if 1 <= rank <= 13 for other in DECK[rank - 1 :: 13]]

    return {card: tuple(other for other in near(card) if fits(card, other)) for card in DECK}


RUSSIAN = Variant("russian", Phrase("Russian Solitaire").english, odds=0.068)
RUSSIAN_CELL = Variant(
    "russian-cell", Phrase("Russian Cell").english, odds=0.91, cells=2, take_back=True
)
YUKON = Variant("yukon", Phrase("Yukon").english, odds=0.86, in_suit=False)
ALASKA = Variant("alaska", Phrase("Alaska").english, odds=0.85, steps=(1, -1))
UKRAINIAN = Variant(
    "ukrainian",
    Phrase("Ukrainian Solitaire").english,
    odds=0.27,
    steps=(1, -12),
    kings_only=False,
    whole_suits=True,
    dealing=Dealing(face_up="1234567 1234567 123456 12345 123 12 1"),
)
VARIANTS = {variant.name: variant for variant in (RUSSIAN, RUSSIAN_CELL, YUKON, ALASKA, UKRAINIAN)}
