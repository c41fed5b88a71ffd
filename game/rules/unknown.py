"""Face-down cards that nobody knows, as in a game from another site. A record writes them `??`."""

from collections.abc import Collection, Iterable

from .cards import DECK, UNSEEN, Card
from .moves import Move
from .position import Position


def unknown_cards(position: Position) -> list[Card]:
    """Those that lie, in some order, where the position has `UNSEEN`."""
    placed = set(position.cells).union(*position.columns)
    return [card for card in DECK if card not in placed and not position.is_home(card)]


def filled_in(position: Position, cards: Iterable[Card]) -> Position:
    """With these cards, in turn, in the places of the unknown ones."""
    rest = iter(cards)
    columns = (tuple([card or next(rest) for card in column]) for column in position.columns)
    return position._replace(columns=tuple(columns))


def blanked(position: Position, cards: Collection[Card]) -> Position:
    """With `UNSEEN` in the places of these cards."""
    columns = (
        tuple(UNSEEN if card in cards else card for card in column) for column in position.columns
    )
    return position._replace(columns=tuple(columns))


def exchanged(position: Position, one: Card, other: Card) -> Position:
    """With two cards, neither of them home, each in the other's place."""
    swap = {one: other, other: one}
    return position._replace(
        columns=tuple(tuple(swap.get(card, card) for card in cards) for cards in position.columns),
        cells=tuple(card and swap.get(card, card) for card in position.cells),
    )


def turned_column(position: Position, move: Move) -> int | None:
    """Where a legal move turns a card over, if it does."""
    counts = zip(position.hidden, position.play(move).hidden, strict=True)
    return next((place for place, (was, now) in enumerate(counts) if now < was), None)
