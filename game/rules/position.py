"""A position, and the only judge of what may be played in it."""

from typing import NamedTuple

from .cards import ACE, KING, SUITS, UNSEEN, Card, rank_name
from .moves import CELL, COLUMNS, HOME, IllegalMoveError, Move
from .variants import Variant


class Position(NamedTuple):
    """Where every card lies. Immutable and hashable."""

    variant: Variant
    columns: tuple[tuple[Card, ...], ...]
    """Each column, deepest card first."""
    hidden: tuple[int, ...]
    """How many cards of each column lie face down."""
    home: tuple[int, ...]
    """How many cards of each suit are home."""
    cells: tuple[Card | None, ...]

    @property
    def won(self) -> bool:
        return sum(self.home) == 4 * KING

    def masked(self) -> "Position":
        """What the player sees: every face-down card is `UNSEEN`."""
        columns = zip(self.columns, self.hidden, strict=True)
        return self._replace(columns=tuple((UNSEEN,) * n + cards[n:] for cards, n in columns))

    def is_home(self, card: Card) -> bool:
        return card.rank <= self.home[card >> 4]

    def place_of(self, card: Card) -> int | None:
        """The card's column, `HOME` or `CELL`; None where it is face down."""
        for place, column in enumerate(self.columns):
            if card in column:
                return place if column.index(card) >= self.hidden[place] else None
        if card in self.cells:
            return CELL
        return HOME if self.is_home(card) else None

    def group(self, card: Card) -> tuple[Card, ...]:
        """The cards that come along when `card` is picked up; none if it cannot be."""
        return self._group(card, self.place_of(card))

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, in a sentence; None if it is legal."""
        source = self.place_of(move.card)
        return self._refusal(move, source, self._group(move.card, source))

    def legal_moves(self) -> list[Move]:
        """Every legal move, useful or not."""
        wanted: dict[Card, list[int]] = {}
        for place, column in enumerate(self.columns):
            riders = self.variant.riders(column[-1]) if column else _KINGS
            for rider in riders:
                wanted.setdefault(rider, []).append(place)
        moves = []
        for source, column in enumerate(self.columns):
            for card in column[self.hidden[source] :]:
                moves += [Move(card, to) for to in wanted.get(card, ()) if to != source]
        in_cells = [card for card in self.cells if card]
        back = [Card.of(n, suit) for suit, n in zip(SUITS, self.home, strict=True) if n]
        back = back if self.variant.take_back else []
        moves += [Move(card, to) for card in in_cells + back for to in wanted.get(card, ())]
        moves += [Move(card, HOME) for card in self.can_go_home()]
        if None in self.cells:
            moves += [Move(card, CELL) for card in self._uncovered() + back]
        return moves

    def can_go_home(self) -> list[Card]:
        free = self._uncovered() + [card for card in self.cells if card]
        return [card for card in free if card.rank == self.home[card >> 4] + 1]

    def can_go_home_safely(self) -> list[Card]:
        """Those that no card could still need to land on, so that sending them loses nothing."""
        return [
            card for card in self.can_go_home() if all(map(self.is_home, self.variant.riders(card)))
        ]

    def play(self, move: Move) -> "Position":
        """The position after a move, with any uncovered card turned over."""
        card, to = move
        source = self.place_of(card)
        group = self._group(card, source)
        if reason := self._refusal(move, source, group):
            raise IllegalMoveError(reason)
        assert source is not None
        columns, hidden, home, cells = list(self.columns), self.hidden, self.home, self.cells
        if source == CELL:
            cells = tuple(None if held == card else held for held in cells)
        elif source == HOME:
            home = _added(home, card >> 4, -1)
        else:
            columns[source] = columns[source][: -len(group)]
            if 0 < len(columns[source]) == hidden[source]:
                hidden = _added(hidden, source, -1)
        if to == HOME:
            home = _added(home, card >> 4, 1)
        elif to == CELL:
            free = cells.index(None)
            cells = (*cells[:free], card, *cells[free + 1 :])
        else:
            columns[to] += group
        return Position(self.variant, tuple(columns), hidden, home, cells)

    def _uncovered(self) -> list[Card]:
        return [column[-1] for column in self.columns if column]

    def _group(self, card: Card, source: int | None) -> tuple[Card, ...]:
        if source is None:
            return ()
        if source == HOME:
            on_top = card.rank == self.home[card >> 4]
            return (card,) if on_top and self.variant.take_back else ()
        if source == CELL:
            return (card,)
        column = self.columns[source]
        return column[column.index(card) :]

    def _refusal(self, move: Move, source: int | None, group: tuple[Card, ...]) -> str | None:
        card, to = move
        if source is None:
            return f"The {card.name} is face down"
        if to == source:
            return f"The {card.name} is already there"
        if not group:
            if self.variant.take_back:
                return "Only the top card of a foundation can come back"
            return f"Cards do not come back from a foundation in {self.variant.title}"
        if to == HOME:
            return self._refusal_at_home(group)
        if to == CELL:
            return self._refusal_at_cell(group)
        if not 0 <= to < COLUMNS:
            return f"There is no column {to + 1}"
        return self._refusal_at_column(card, self.columns[to])

    def _refusal_at_home(self, group: tuple[Card, ...]) -> str | None:
        card = group[0]
        wanted = self.home[card >> 4] + 1
        if card.rank != wanted:
            first = Card.of(wanted, card.suit).name
            return f"The {first} must go home {'first' if wanted == ACE else 'next'}"
        return f"Uncover the {card.name} to send it home" if len(group) > 1 else None

    def _refusal_at_cell(self, group: tuple[Card, ...]) -> str | None:
        if not self.cells:
            return f"{self.variant.title} has no cells"
        if len(group) > 1:
            return "A cell holds only one card"
        return None if None in self.cells else "No cell is free"

    def _refusal_at_column(self, card: Card, column: tuple[Card, ...]) -> str | None:
        if not column:
            return None if card.rank == KING else "Only a King goes into an empty column"
        return None if column[-1] in self.variant.landings(card) else goes_on(self.variant, card)


def goes_on(variant: Variant, card: Card) -> str:
    """Where in the columns a card may go, in a sentence."""
    if card.rank == KING:
        return f"The {card.name} goes only into an empty column"
    if variant.in_suit:
        return f"The {card.name} goes only on the {variant.landings(card)[0].name}"
    colour = "black" if card.is_red else "red"
    return f"The {card.name} goes only on a {colour} {rank_name(card.rank + 1)}"


def _added(counts: tuple[int, ...], index: int, step: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + step, *counts[index + 1 :])


_KINGS = tuple(Card.of(KING, suit) for suit in SUITS)
