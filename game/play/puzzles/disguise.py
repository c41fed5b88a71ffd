"""The same puzzle with its suits and columns in another order."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from ...rules import Card, Move, Position
from ...rules.cards import SUITS
from ...rules.moves import COLUMNS
from ...rules.puzzles import Puzzle

_Item = TypeVar("_Item")


def shuffled(items: Iterable[_Item], source: Random) -> list[_Item]:
    """Python promises the same numbers in every release from `random()`, but not `shuffle`."""
    return sorted(items, key=lambda _: source.random())


def disguised(puzzle: Puzzle, source: Random) -> Puzzle:
    start = puzzle.start
    suits = shuffled(SUITS, source)
    # Where colour counts, the two black suits must stay of one colour.
    while not start.variant.in_suit and suits[0].is_red != suits[-1].is_red:
        suits = shuffled(SUITS, source)
    places = shuffled(range(len(start.columns)), source)

    def changed(card: Card) -> Card:
        return Card.of(card.rank, suits[card.suit])

    return puzzle._replace(
        start=Position(
            start.variant,
            tuple(tuple(map(changed, start.columns[place])) for place in places),
            tuple(start.hidden[place] for place in places),
            tuple(start.home[suits.index(suit)] for suit in SUITS),
            tuple(card and changed(card) for card in start.cells),
        ),
        goal=puzzle.goal._replace(card=puzzle.goal.card and changed(puzzle.goal.card)),
        moves=tuple(
            Move(changed(card), places.index(to) if to < COLUMNS else to)
            for card, to in puzzle.moves
        ),
    )
