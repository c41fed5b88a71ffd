"""Moves that the player asks for without spelling them out."""

from collections.abc import Callable, Collection

from ..text import tr
from .cards import KING, Card
from .moves import CELL, HOME, Move
from .position import Position
from .refusals import goes_on


def natural_move(position: Position, card: Card) -> Move | None:
    """What a click on a card does: home if that is safe, else a column, else a cell.

    A move home that could lose the game takes a second click, or a drag.
    """
    return next(iter(_natural_moves(position, card)), None)


def has_a_choice(position: Position, card: Card) -> bool:
    """Whether the card has several good places. Empty columns are alike, and count as one."""
    moves = _natural_moves(position, card)
    columns = {position.columns[move.to] for move in moves if move.to not in (HOME, CELL)}
    at_a_risk = card in position.can_go_home() and Move(card, HOME) not in moves
    return len(columns) > 1 or (at_a_risk and bool(moves))


def _natural_moves(position: Position, card: Card) -> list[Move]:
    if card in position.can_go_home_safely():
        return [Move(card, HOME)]
    source = position.place_of(card)
    # A stray click must not pull a card off its foundation.
    if source is None or source == HOME:
        return []
    # Starting after its own column lets repeated clicks visit each place in turn.
    count = len(position.columns)
    places = [(source + step) % count for step in range(1, count)]
    places = list(range(count)) if source == CELL else places
    landings = [place for place in places if position.columns[place]]
    spaces = [] if _heads_a_column(position, card) else [p for p in places if p not in landings]
    moves = (Move(card, to) for to in (*landings, *spaces, CELL))
    powerless = position._replace(powers=())  # a click never spends one
    return [move for move in moves if not powerless.refusal(move)]


def why_no_move(position: Position, card: Card) -> str:
    """Why a click on this card does nothing, in a sentence."""
    source, variant = position.place_of(card), position.variant
    if source is None:
        return tr("A face-down card turns over once it is uncovered")
    if source == HOME:
        if any(move.card == card for move in position.legal_moves()):
            return tr("Pick a card up to take it back from its foundation")
        if position.group(card):
            return tr("The {card} has nowhere to go", card=card)
        return position.refusal(Move(card, 0)) or ""
    if card in position.can_go_home():
        return tr(
            "A card may still need to land on the {card}. Click again to send it home anyway",
            card=card,
        )
    if any(move.card == card and position.power_for(move) for move in position.legal_moves()):
        return tr("Only a doll can move the {card}. Wake one first", card=card)
    if card.rank == position.home[card.suit] + 1 and not variant.whole_suits:
        return position.refusal(Move(card, HOME)) or ""
    landings = variant.landings(card)
    if not landings and _heads_a_column(position, card):
        return tr("The {card} already heads a column", card=card)
    if position.builds_by_power:
        return tr("The {card} has nowhere to go", card=card)
    if not landings and card.rank == KING:
        return tr("The {card} needs an empty column, and there is none", card=card)
    return _why_no_landing(position, card, source)


def _why_no_landing(position: Position, card: Card, source: int) -> str:
    group, landings = position.group(card), position.variant.landings(card)
    column = position.columns[source][position.hidden[source] :] if source != CELL else ()
    beneath = column[: -len(group)][-1:]
    if beneath and beneath[0] in landings:
        blanks = {"card": card, "landing": beneath[0]}
        if position.cells and len(group) == 1:
            return tr("The {card} already lies on the {landing}, and no cell is free", **blanks)
        return tr("The {card} already lies on the {landing}", **blanks)
    if len(landings) != 1:
        return goes_on(position.variant, card) or tr("The {card} has nowhere to go", card=card)
    blanks = {"card": card, "landing": landings[0]}
    if landings[0] in group:
        return tr("The {card} goes only on the {landing}, which it would carry along", **blanks)
    if position.place_of(landings[0]) is None:
        return tr("The {card} goes only on the {landing}, which is face down", **blanks)
    if landings[0] in position.cells:
        return tr("The {card} goes only on the {landing}, which is in a cell", **blanks)
    if position.is_home(landings[0]):
        return tr("The {card} goes only on the {landing}, which has gone home", **blanks)
    return tr("The {card} goes only on the {landing}, which is covered", **blanks)


def _heads_a_column(position: Position, card: Card) -> bool:
    return any(column[0] == card for column in position.columns if column)


def safe_moves_home(position: Position, leave: Collection[Card] = ()) -> list[Move]:
    """Every safe move home, and those that they make safe in turn."""

    def safe(now: Position) -> list[Card]:
        return [card for card in now.can_go_home_safely() if card not in leave]

    return _run_home(position, safe)[0]


def finishing_moves(position: Position) -> list[Move]:
    """The moves to the win, where only moves home remain."""
    moves, end = _run_home(position, Position.can_go_home)
    return moves if end.won else []


def _run_home(
    position: Position, choices: Callable[[Position], list[Card]]
) -> tuple[list[Move], Position]:
    moves = []
    while cards := choices(position):
        moves.append(Move(min(cards, key=lambda card: card.rank), HOME))
        position = position.play(moves[-1])
    return moves, position
