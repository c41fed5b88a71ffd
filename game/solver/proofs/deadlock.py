"""Cards that lock each other, as a proof of a loss that a player can check.

A *blocker* is a card that can never be picked up. Cards are deadlocked when each move of each
blocker is stopped for as long as the blockers stay: then none of them can be the first to go.
A set of cards is an int, with the bit of each card's value.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...rules import DECK, Card, Position
from ...rules.cards import KING

_MAX_SENTENCE = 150
_BREADTH = 4000
"""Of the sets of n cards, this many over n squared are followed: enough to be exact for the
deadlocks that a player can take in, while a huge one cannot stall the window."""


class Deadlock(NamedTuple):
    cards: tuple[Card, ...]
    """The blockers, and then the cards that they keep out of reach."""
    sentence: str


class _Cause(NamedTuple):
    """What stops a move: the cards that must stay, and those with the card that they bury."""

    blockers: int
    cards: int


_Move = list[_Cause]
"""A move, as the causes of which any one would stop it."""


def find_deadlock(position: Position) -> Deadlock | None:
    """A smallest set of cards that lock each other; None where no such set proves a loss."""
    layout = _Layout(position)
    moves = _of_blockers({card: list(layout.moves(card)) for card in layout.in_play})
    if not moves:
        return None
    found = _smallest(moves, (card for card in moves if not layout.is_king_on_floor(card)))
    blockers, buried = _listed(found.blockers), _listed(found.cards & ~found.blockers)
    sentences = _sentences(layout, blockers, buried)
    return Deadlock((*blockers, *buried), next(s for s in sentences if len(s) <= _MAX_SENTENCE))


class _Layout:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.covers: dict[Card, tuple[Card, ...]] = {}
        """For each card of the columns, those that each keep it covered by staying."""
        self._carried: dict[Card, tuple[Card, ...]] = {}
        for column, hidden in zip(position.columns, position.hidden, strict=True):
            for depth, card in enumerate(column):
                self.covers[card] = column[depth + 1 : max(depth + 1, hidden) + 1]
                self._carried[card] = column[depth + 1 :]
        self.in_cells = [card for card in position.cells if card]
        self.in_play = [*self.covers, *self.in_cells]

    def moves(self, card: Card) -> Iterator[_Move]:
        position = self.position
        due_first = range(position.home[card.suit] + 1, card.rank + 1)
        yield [cause for rank in due_first for cause in self._burying(Card.of(rank, card.suit))]
        for landing in position.variant.landings(card):
            if landing in self.in_cells:
                yield [_cause([landing])]
            elif not position.is_home(landing):
                group = self._carried.get(card, ())
                links = [_cause(group[: group.index(landing) + 1])] if landing in group else []
                yield self._burying(landing) + links
        # A King on the floor can change columns, but that frees no card and no floor.
        if card.rank == KING and not self.is_king_on_floor(card):
            for column, hidden in zip(position.columns, position.hidden, strict=True):
                yield [_cause([holder]) for holder in column[: hidden + 1]]
        if position.cells and card not in self.in_cells:
            yield self._burying(card) + ([] if None in position.cells else [_cause(self.in_cells)])

    def is_king_on_floor(self, card: Card) -> bool:
        return card.rank == KING and any(cards[:1] == (card,) for cards in self.position.columns)

    def _burying(self, card: Card) -> _Move:
        return [_cause([cover], card) for cover in self.covers.get(card, ())]


def _cause(blockers: Iterable[Card], *buried: Card) -> _Cause:
    staying = _set(blockers)
    return _Cause(staying, staying | _set(buried))


def _set(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def _listed(cards: int) -> list[Card]:
    listed = []
    while cards:
        listed.append(Card((cards & -cards).bit_length() - 1))
        cards &= cards - 1
    return listed


def _of_blockers(moves: dict[Card, list[_Move]]) -> dict[Card, list[_Move]]:
    """Strikes out each card that has a move which the others cannot stop, until none has."""
    staying, before = _set(moves), 0
    while staying != before:
        before = staying
        for card in _listed(staying):
            moves[card] = [[c for c in move if not c.blockers & ~staying] for move in moves[card]]
            if not all(moves[card]):
                staying ^= 1 << card
    return {card: moves[card] for card in _listed(staying)}


def _smallest(moves: dict[Card, list[_Move]], seeds: Iterable[Card]) -> _Cause:
    """Grows a deadlock from each seed, one cause at a time, the smallest sets first."""
    by_size: list[dict[_Cause, list[_Move]]] = [{} for _ in range(len(DECK) + 1)]
    by_size[1] = {_cause([card]): moves[card] for card in seeds}
    for size, sets in enumerate(by_size[1:], 1):
        for _ in range(_BREADTH // size**2 + len(DECK) // 2):
            if not sets:
                break
            found = min(sets, key=lambda grown: len(sets[grown]))
            unstopped = sets.pop(found)
            if not unstopped:
                return found
            for cause in min(unstopped, key=len):
                grown = _Cause(found.blockers | cause.blockers, found.cards | cause.cards)
                peers = by_size[grown.cards.bit_count()]
                if grown not in peers:
                    joining = cause.blockers & ~found.blockers
                    more = [move for card in _listed(joining) for move in moves[card]]
                    peers[grown] = [move for move in unstopped + more if not _stops(grown, move)]
    raise AssertionError("any set of blockers can grow into a deadlock")


def _stops(found: _Cause, move: _Move) -> bool:
    free, unmarked = ~found.blockers, ~found.cards
    return any(not (blockers & free or cards & unmarked) for blockers, cards in move)


def _sentences(layout: _Layout, blockers: list[Card], buried: list[Card]) -> Iterator[str]:
    """Ways to say it, from the fullest to the shortest."""
    marked = sorted([*blockers, *buried], key=lambda card: -card.rank)
    beneath = {
        blocker: [card for card in marked if blocker in layout.covers.get(card, ())]
        for blocker in blockers
    }
    first, last = blockers[0], blockers[-1]
    if len(blockers) == 1:
        yield f"The {first.name} lies over the {_names(buried)}: it can neither move nor go home."
    elif len(blockers) == 2 and all(beneath.values()):
        yield (
            f"The {first.name} lies over the {_names(beneath[first])}, and the {last.name} "
            f"over the {_names(beneath[last])}: neither can move or go home."
        )
    none = "neither" if len(blockers) == 2 else "none"
    yield f"The {_names(blockers)} block each other: {none} of them can move or go home."
    if any(card.rank == KING for card in blockers):
        yield f"These {len(marked)} cards lock each other, and no column can be emptied for a King."
    yield f"These {len(marked)} cards lock each other: each waits for another, so none can go home."


def _names(cards: list[Card]) -> str:
    *most, last = (card.name for card in cards)
    return f"{', the '.join(most)} and the {last}" if most else last
