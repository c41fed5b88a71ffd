"""The games, each a record of how it differs from Russian Solitaire."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from ..text import Phrase
from .cards import DECK, Card
from .moves import COLUMNS


class Building(Enum):
    """The suits on which a card may land."""

    SUIT = "suit"
    OTHER_COLOUR = "other-colour"
    OTHER_SUIT = "other-suit"
    ANY_SUIT = "any-suit"

    def allows(self, card: Card, landing: Card) -> bool:
        if self is Building.OTHER_COLOUR:
            return card.is_red != landing.is_red
        return self is Building.ANY_SUIT or (card.suit == landing.suit) == (self is Building.SUIT)


class Dealing(NamedTuple):
    """The columns that the cards off the deck go to, a row to a word.

    Where it deals fewer than 52, the low cards of every suit are home from the start.
    """

    face_down: str = "234567 34567 4567 567 67 7"
    face_up: str = "234567 234567 234567 234567 1234567"

    @classmethod
    def of(cls, *columns: tuple[int, int]) -> "Dealing":
        """From each column's count of face-down and face-up cards."""
        cards = sum(map(sum, columns))
        if not 1 <= len(columns) <= COLUMNS:
            raise ValueError(f"a game has 1 to {COLUMNS} columns, not {len(columns)}")
        if any(down < 0 or up < 1 for down, up in columns):
            raise ValueError("every column ends in a face-up card")
        if cards % 4 or cards > len(DECK):
            raise ValueError(f"{cards} cards are not whole ranks of one deck")

        def rows(counts: tuple[int, ...]) -> str:
            return " ".join(
                "".join(str(place) for place, count in enumerate(counts, 1) if count > row)
                for row in range(max(counts))
            )

        return cls(*map(rows, zip(*columns, strict=True)))

    @property
    def order(self) -> tuple[int, ...]:
        return _places(self.face_down + self.face_up)

    @property
    def columns(self) -> int:
        return int(max(self.face_up))

    @property
    def hidden(self) -> tuple[int, ...]:
        return _counts(self.face_down, self.columns)

    @property
    def lengths(self) -> tuple[int, ...]:
        return _counts(self.face_down + self.face_up, self.columns)

    @property
    def ranks_home(self) -> int:
        return (len(DECK) - len(self.order)) // 4


@cache
def _places(rows: str) -> tuple[int, ...]:
    return tuple(int(column) - 1 for column in rows.replace(" ", ""))


@cache
def _counts(rows: str, columns: int) -> tuple[int, ...]:
    return tuple(map(_places(rows).count, range(columns)))


class Variant(NamedTuple):
    name: str
    title: Phrase
    building: Building = Building.SUIT
    steps: tuple[int, ...] = (1,)
    """By how many ranks a landing may be higher than the card that goes on it."""
    cells: int = 0
    take_back: bool = False
    """The top card of a foundation may come back into play, unless whole suits go home."""
    kings_only: bool = True
    """Only a King goes into an empty column."""
    whole_suits: bool = False
    """No card goes home alone: a suit goes in one move, from the King down."""
    dealing: Dealing = Dealing()
    odds: float | None = None
    """The share of all deals that can be won with every card known, where it has been measured."""

    @property
    def columns(self) -> int:
        return self.dealing.columns

    @property
    def in_suit(self) -> bool:
        return self.building is Building.SUIT

    def landings(self, card: Card) -> tuple[Card, ...]:
        """The cards that `card` goes on."""
        return _neighbours(self.building, self.steps, 1)[card]

    def riders(self, card: Card) -> tuple[Card, ...]:
        """The cards that go on `card`."""
        return _neighbours(self.building, self.steps, -1)[card]


@cache
def _neighbours(
    building: Building, steps: tuple[int, ...], way: int
) -> dict[Card, tuple[Card, ...]]:
    def near(card: Card) -> list[Card]:
        ranks = (card.rank + step * way for step in steps)
        return [other for rank in ranks if 1 <= rank <= 13 for other in DECK[rank - 1 :: 13]]

    return {
        card: tuple(other for other in near(card) if other != card and building.allows(card, other))
        for card in DECK
    }


RUSSIAN = Variant("russian", Phrase("Russian Solitaire"), odds=0.068)
RUSSIAN_CELL = Variant("russian-cell", Phrase("Russian Cell"), cells=2, take_back=True, odds=0.91)
YUKON = Variant("yukon", Phrase("Yukon"), Building.OTHER_COLOUR, odds=0.86)
ALASKA = Variant("alaska", Phrase("Alaska"), steps=(1, -1), odds=0.85)
UKRAINIAN = Variant(
    "ukrainian",
    Phrase("Ukrainian Solitaire"),
    steps=(1, -12),
    kings_only=False,
    whole_suits=True,
    dealing=Dealing(face_up="1234567 1234567 123456 12345 123 12 1"),
    odds=0.27,
)
VARIANTS = {variant.name: variant for variant in (RUSSIAN, RUSSIAN_CELL, YUKON, ALASKA, UKRAINIAN)}
