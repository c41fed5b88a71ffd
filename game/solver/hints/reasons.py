"""What a move achieves, in a few words."""

from collections.abc import Sequence

from ...rules import CELL, HOME, Card, Move, Position
from ...rules.cards import KING
from ...rules.moves import COLUMNS

_HORIZON = 24
"""Moves further off than this explain nothing to a player, and take time to replay."""


def explain(view: Position, line: Sequence[Move]) -> str:
    """What `line[0]` achieves, given the moves planned after it up to the first turn-over."""
    if not line:
        return ""
    view = view.masked()
    move, after = line[0], view.play(line[0])
    if after.hidden != view.hidden:
        return "turns over a card"
    if move.to == HOME:
        return "goes home"
    source = view.place_of(move.card)
    plan, turns_over = _plan(after, line[1:_HORIZON])
    if source is not None and source < COLUMNS:
        if not after.columns[source]:
            return "empties a column"
        if reason := _use_of(after.columns[source][-1], after, plan):
            return reason
    if source == CELL:
        return "frees a cell"
    if turns_over:
        return "prepares to turn over a card"
    return _plain_reason(move, after, source)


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
            return f"makes room for the {move.card.name}"
        if move.card == uncovered and move.to in (HOME, CELL):
            return f"frees the {uncovered.name}"
    return f"frees the {uncovered.name}" if uncovered in view.can_go_home() else None


def _plain_reason(move: Move, after: Position, source: int | None) -> str:
    if source is not None and source < COLUMNS:
        return f"uncovers the {after.columns[source][-1].name}"
    if move.to == CELL:
        return "waits in a cell"
    return "fills an empty column" if move.card.rank == KING else "comes back into play"
