"""A move, and what it achieves, in words."""

from collections.abc import Sequence

from ...rules import CELL, HOME, Card, Move, Position
from ...rules.moves import COLUMNS
from ...text import tr

_HORIZON = 24
"""Moves further off than this explain nothing to a player, and take time to replay."""


def explain(view: Position, line: Sequence[Move]) -> str:
    """Names `line[0]` and says what it achieves, given the moves up to the first turn-over."""
    if not line:
        return ""
    view = view.masked()
    move, reason = move_sentence(view, line[0]), _reason(view, line)
    return f"{move} {reason}" if reason else move


def move_sentence(position: Position, move: Move) -> str:
    """As in "The 6 of diamonds goes on the 7 of diamonds."."""
    card = move.card
    if move.to == HOME:
        if position.variant.whole_suits:
            return tr("The {card} goes home with its whole suit.", card=card)
        return tr("The {card} goes home.", card=card)
    if move.to == CELL:
        return tr("The {card} goes into a cell.", card=card)
    if column := position.columns[move.to]:
        return tr("The {card} goes on the {landing}.", card=card, landing=column[-1])
    return tr("The {card} goes into an empty column.", card=card)


def _reason(view: Position, line: Sequence[Move]) -> str | None:
    """None where the move speaks for itself."""
    move, after = line[0], view.play(line[0])
    if after.hidden != view.hidden:
        return tr("That turns over a card.")
    if move.to == HOME:
        return None
    source = view.place_of(move.card)
    if source == CELL:
        return tr("That frees a cell.")
    plan, turns_over = _plan(after, line[1:_HORIZON])
    uncovered = None
    if source is not None and source < COLUMNS:
        if not after.columns[source]:
            return tr("That empties a column.")
        uncovered = after.columns[source][-1]
        if reason := _use_of(uncovered, after, plan):
            return reason
    if turns_over:
        return tr("That prepares to turn over a card.")
    if uncovered:
        return tr("That uncovers the {card}.", card=uncovered)
    return tr("That brings it back into play.")


def _plan(view: Position, line: Sequence[Move]) -> tuple[list[tuple[Move, Card | None]], bool]:
    """Each move up to a turn-over, with the card that it lands on; and whether one comes."""
    plan: list[tuple[Move, Card | None]] = []
    for move in line:
        under = view.columns[move.to] if move.to < COLUMNS else ()
        plan.append((move, under[-1] if under else None))
        after = view.play(move)
        if after.hidden != view.hidden:
            return plan, True
        view = after
    return plan, False


def _use_of(uncovered: Card, view: Position, plan: list[tuple[Move, Card | None]]) -> str | None:
    """What the plan wants with the card that the move uncovers."""
    for move, landing in plan:
        if landing == uncovered:
            return tr("That makes room for the {card}.", card=move.card)
        if move.card == uncovered and move.to in (HOME, CELL):
            return tr("That frees the {card}.", card=uncovered)
    return tr("That frees the {card}.", card=uncovered) if uncovered in view.can_go_home() else None
