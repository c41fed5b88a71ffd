"""Moves that the player asks for without spelling them out."""

from collections.abc import Callable, Collection

from .cards import KING, Card
from .moves import CELL, COLUMNS, HOME, Move
from .position import Position, goes_on


def natural_move(position: Position, card: Card) -> Move | None:
    """What a click on a card does: home if that is safe, else a column, else home or a cell."""
    if card in position.can_go_home_safely():
        return Move(card, HOME)
    source = position.place_of(card)
    # A stray click must not pull a card off its foundation.
    if source is None or source == HOME:
        return None
    # Starting after its own column lets repeated clicks visit each place in turn.
    places = [(source + step) % COLUMNS for step in range(1, COLUMNS)]
    if source == CELL:
        places = list(range(COLUMNS))
    elif card.rank == KING and position.columns[source][0] == card:
        places = []
    moves = (Move(card, to) for to in (*places, HOME, CELL))
    return next((move for move in moves if not position.refusal(move)), None)


def why_no_move(position: Position, card: Card) -> str:
    """Why a click on this card does nothing, in a sentence."""
    source = position.place_of(card)
    if source is None:
        return "A face-down card turns over once it is uncovered"
    if source == HOME:
        if position.group(card):
            return "Drag a card to take it back from its foundation"
        return position.refusal(Move(card, 0)) or ""
    if card.rank == position.home[card.suit] + 1:
        return position.refusal(Move(card, HOME)) or ""
    if card.rank == KING and source != CELL and position.columns[source][0] == card:
        return f"The {card.name} already heads a column"
    return goes_on(position.variant, card)


def safe_moves_home(position: Position, leave: Collection[Card] = ()) -> list[Move]:
    """Every safe move home, and those that they make safe in turn."""
    return _run_home(position, lambda now: [c for c in now.can_go_home_safely() if c not in leave])


def finishing_moves(position: Position) -> list[Move]:
    """The moves to the win, where every card is face up and only moves home remain."""
    if any(position.hidden):
        return []
    moves = _run_home(position, Position.can_go_home)
    return moves if sum(position.home) + len(moves) == 4 * KING else []


def _run_home(position: Position, choices: Callable[[Position], list[Card]]) -> list[Move]:
    moves = []
    while cards := choices(position):
        moves.append(Move(min(cards, key=lambda card: card.rank), HOME))
        position = position.play(moves[-1])
    return moves
