"""A move, what it achieves, and the plan that it begins, in words."""

from collections.abc import Sequence

from ...rules import CELL, HOME, Card, Move, Position
from ...rules.moves import COLUMNS
from ...text import tr, tr_n
from ...text.cards import card_name

_HORIZON = 24
"""Moves further off than this explain nothing to a player, and take time to replay."""
_MOST_NAMED = 6


def explain(view: Position, line: Sequence[Move]) -> str:
    """Names `line[0]` and says what it achieves, given the moves up to the first turn-over."""
    if not line:
        return ""
    view = view.masked()
    return f"{move_sentence(view, line[0])} {reason(view, line)}".strip()


def explain_with_plan(view: Position, line: Sequence[Move]) -> str:
    words, plan = explain(view, line), plan_of(view, line)
    if len(plan) < 2:
        return words
    rest = moves_in_brief(view.masked().play(plan[0]), plan[1:])
    return " ".join((words, tr("Then, to turn over a card: {moves}.", moves=rest)))


def plan_of(view: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """The line as far as its first turn-over. Empty if none is near."""
    position = view.masked()
    for count, move in enumerate(line[:_HORIZON], 1):
        position = position.play(move)
        if position.hidden != view.hidden:
            return tuple(line[:count])
    return ()


def move_sentence(position: Position, move: Move) -> str:
    """As in "The 6 of diamonds goes on the 7 of diamonds."."""
    card = move.card
    if move.to == HOME:
        if position.variant.whole_suits:
            return tr("The {card} goes home with its whole suit.", card=card)
        return tr("The {card} goes home.", card=card)
    if move.to == CELL:
        return tr("The {card} goes into a cell.", card=card)
    if landing := landing_of(position, move):
        return tr("The {card} goes on the {landing}.", card=card, landing=landing)
    return tr("The {card} goes into an empty column.", card=card)


def moves_in_brief(position: Position, line: Sequence[Move], most: int = _MOST_NAMED) -> str:
    """As in "6 of diamonds on 7 of diamonds, Ace of clubs home"."""
    named = []
    for move in line[:most]:
        named.append(_in_brief(position, move))
        position = position.play(move)
    moves = ", ".join(named)
    if more := len(line) - len(named):
        return tr_n(
            "{moves}, and {count} more move", "{moves}, and {count} more moves", more, moves=moves
        )
    return moves


def landing_of(position: Position, move: Move) -> Card | None:
    column = position.columns[move.to] if move.to < COLUMNS else ()
    return column[-1] if column else None


def reason(view: Position, line: Sequence[Move]) -> str:
    """What `line[0]` achieves. Empty where it speaks for itself."""
    move, after = line[0], view.play(line[0])
    if after.hidden != view.hidden:
        return tr("That turns over a card.")
    if move.to == HOME:
        return ""
    source = view.place_of(move.card)
    if source == CELL:
        return tr("That frees a cell.")
    if source is None or source == HOME:
        return tr("That brings it back into play.")
    if not after.columns[source]:
        return tr("That empties a column.")
    return _use_of(after.columns[source][-1], after, line[:_HORIZON])


def _in_brief(position: Position, move: Move) -> str:
    # By its name, since a card that opens a message would get a capital.
    name = card_name(move.card)
    if move.to == HOME:
        return tr("{name} home", name=name)
    if move.to == CELL:
        return tr("{name} into a cell", name=name)
    if landing := landing_of(position, move):
        return tr("{name} on {landing}", name=name, landing=landing)
    return tr("{name} into an empty column", name=name)


def _use_of(uncovered: Card, view: Position, line: Sequence[Move]) -> str:
    """What the line wants with the card that its first move has uncovered."""
    position, is_freed = view, uncovered in view.can_go_home()
    for move in line[1:]:
        if landing_of(position, move) == uncovered and move.card != line[0].card:
            if view.place_of(move.card) == view.place_of(uncovered):
                break  # it lies beneath, so other moves must part the two first
            return tr(
                "That uncovers the {landing} for the {card}.", landing=uncovered, card=move.card
            )
        position = position.play(move)
        if move.card == uncovered and move.to in (HOME, CELL):
            is_freed = True
            break
        if position.hidden != view.hidden:
            break
    if is_freed:
        return tr("That frees the {card}.", card=uncovered)
    return tr("That uncovers the {card}.", card=uncovered)
