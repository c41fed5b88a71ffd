"""A position as far as the player has entered it, by pointing at its face-up cards."""

from contextlib import suppress
from typing import NamedTuple

from ...rules import CELL, HOME, UNSEEN, Card, Position, Record, Variant, parse_card
from ...rules.cards import ACE, KING, SUITS
from ...rules.moves import COLUMNS
from ...rules.unknown import filled_in, unknown_cards
from ...text import tr
from ..game import Game

Piles = tuple[tuple[Card, ...], ...]
_NO_CARDS: Piles = ((),) * (CELL + 1)


class DraftError(ValueError):
    """The message tells the player what does not fit."""


class Draft(NamedTuple):
    variant: Variant
    hidden: tuple[int, ...]
    just_dealt: bool = True
    """The columns are as long as the deal's, so each leads on to the next."""
    piles: Piles = _NO_CARDS
    """The face-up cards of each column, the top card of each foundation, and the cells."""
    at: int = 0
    """The pile that the next card goes to."""
    gap: int | None = None
    """Where in that pile a card was taken out, to be put right."""

    @classmethod
    def blank(cls, variant: Variant) -> "Draft":
        return cls(variant, variant.dealing.hidden)

    @classmethod
    def read(cls, variant: Variant, text: str) -> "Draft":
        """From its `text`, perhaps that of another game. Blank if that makes no sense."""
        with suppress(ValueError):
            counts, *piles = text.split("|")
            draft = cls.blank(variant)._replace(just_dealt=False)
            hidden = tuple(map(int, counts.split())) or draft.hidden
            for at, count in zip(range(COLUMNS), hidden, strict=True):
                draft = draft.choose(at).with_face_down(count)
            for at, words in zip(range(CELL + 1), piles, strict=True):
                for word in words.split() if at != CELL or variant.cells else ():
                    draft = draft.choose(at).point(parse_card(word))
            draft = draft._replace(just_dealt=not counts).choose(0)
            return draft._moved_on()
        return cls.blank(variant)

    @property
    def text(self) -> str:
        counts = () if self.just_dealt else self.hidden
        return "|".join(" ".join(map(str, each)) for each in (counts, *self.piles))

    @property
    def places(self) -> list[int]:
        """The piles that can take a card."""
        others = [HOME, CELL] if self.variant.cells else [HOME]
        return [*range(COLUMNS), *(() if self.just_dealt else others)]

    @property
    def left(self) -> int:
        """How many cards are in none of the piles."""
        return len(unknown_cards(self._position()))

    @property
    def is_complete(self) -> bool:
        return self.left == sum(self.hidden)

    def has(self, card: Card) -> bool:
        return card.rank <= self._home()[card.suit] or any(card in pile for pile in self.piles)

    def choose(self, at: int) -> "Draft":
        return self._replace(at=at, gap=None)

    def with_face_down(self, count: int) -> "Draft":
        """In the column chosen."""
        count = max(0, min(count, max(self.variant.dealing.hidden)))
        return self._replace(hidden=(*self.hidden[: self.at], count, *self.hidden[self.at + 1 :]))

    def switched(self) -> "Draft":
        """From a game just dealt to one under way, or back."""
        if self.just_dealt:
            return self._replace(just_dealt=False)
        piles = (*self.piles[:COLUMNS], (), ())
        return self.blank(self.variant)._replace(piles=piles)._moved_on()

    def point(self, card: Card) -> "Draft":
        """Adds the card to the pile chosen, or takes it out of the pile that has it."""
        if card.rank <= self._home()[card.suit]:
            return self._with_home(card, 0 if self.variant.whole_suits else card.rank - 1)
        for at, pile in enumerate(self.piles):
            if card in pile:
                rest = tuple(each for each in pile if each != card)
                return self._with_pile(at, rest)._replace(at=at, gap=pile.index(card))
        if self.at == HOME:
            return self._with_home(card, KING if self.variant.whole_suits else card.rank)
        pile = self.piles[self.at]
        if self.at == CELL and len(pile) == self.variant.cells:
            raise DraftError(tr("No cell is free"))
        if self._is_full(self.at):
            raise DraftError(tr("That column is full. Point at one of its cards to take it out."))
        depth = len(pile) if self.gap is None else self.gap
        added = self._with_pile(self.at, (*pile[:depth], card, *pile[depth:]))
        return added.choose(self.at)._moved_on()

    def game(self) -> Game:
        for at, down in enumerate(self.hidden):
            if down and not self.piles[at]:
                raise DraftError(tr("Column {number} needs a face-up card.", number=at + 1))
        if not self.is_complete:
            raise DraftError(
                tr(
                    "The cards not entered ({count}) must be as many as lie face down ({down}).",
                    count=self.left,
                    down=sum(self.hidden),
                )
            )
        position = self._position()
        if self.left == 1:
            position = filled_in(position, unknown_cards(position))
        game = Game.of(Record(position, None))
        game.unknown = game.unknown or frozenset()
        return game

    def _position(self) -> Position:
        columns = tuple((UNSEEN,) * down + self.piles[at] for at, down in enumerate(self.hidden))
        cells = self.piles[CELL] + (None,) * (self.variant.cells - len(self.piles[CELL]))
        return Position(self.variant, columns, self.hidden, self._home(), cells)

    def _home(self) -> tuple[int, ...]:
        tops = {card.suit: card.rank for card in self.piles[HOME]}
        return tuple(tops.get(suit, 0) for suit in SUITS)

    def _with_home(self, card: Card, count: int) -> "Draft":
        """So many of the card's suit are home."""
        going = [Card.of(rank, card.suit) for rank in range(ACE, count + 1)]
        for at, pile in enumerate(self.piles):
            if at != HOME and (twice := [each for each in going if each in pile]):
                raise DraftError(
                    tr("The {card} would be home too, but is already entered.", card=twice[0])
                )
        others = [top for top in self.piles[HOME] if top.suit != card.suit]
        return self._with_pile(HOME, tuple(sorted(others + going[-1:]))).choose(HOME)

    def _with_pile(self, at: int, cards: tuple[Card, ...]) -> "Draft":
        return self._replace(piles=(*self.piles[:at], cards, *self.piles[at + 1 :]))

    def _is_full(self, at: int) -> bool:
        lengths = self.variant.dealing.lengths
        return self.just_dealt and self.hidden[at] + len(self.piles[at]) >= lengths[at]

    def _moved_on(self) -> "Draft":
        """To the first column with room, once this one has none."""
        if not self._is_full(self.at):
            return self
        return self.choose(next((at for at in range(COLUMNS) if not self._is_full(at)), self.at))
