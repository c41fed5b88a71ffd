"""What a line gains over a losing move, as far as the player could see, and the habit to keep."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from ...rules import Move, Position
from ...solver.hints.reasons import landing_of
from ...solver.luck.difference import after_hops, hops_of
from ...solver.luck.sampling import Line
from ...text import tr

_MOST_POSITIONS, _NEAR = 300, 2


class Contrast(NamedTuple):
    gain: str = ""
    habit: str = ""


def contrast(before: Position, played: Move, line: Line) -> Contrast:
    view = before.masked()
    after, end = before.play(played), reduce(Position.play, line, view)
    if end.hidden == view.hidden:
        return Contrast()
    spaces, cells = _spaces(end) - _spaces(after), end.cells.count(None) - after.cells.count(None)
    gains_room = cells >= 0 and not _spaces(after) and not _is_near(after, _NEAR, _spaces)
    if gains_room and (gain := _space_gained(before, line)):
        habit = tr("Of two ways to go on, prefer the one that leaves a column empty.")
        return Contrast(gain, habit)
    if cells > 0 and spaces >= 0:
        return Contrast(
            tr("It leaves more cells free than your move does."),
            tr("Of two ways to go on, prefer the one that leaves your cells free."),
        )
    if after.hidden == view.hidden:
        if after_hops(after, hops_of(before, line)):  # it is as open after the move as before
            return Contrast(
                tr("Your move was not needed for that."),
                tr("Turn over what you can first, and make a move only when you need it."),
            )
        if _is_near(after, len(line), lambda each: each.hidden != after.hidden):
            return Contrast()
        return Contrast(
            tr("After your move, no face-down card is as near."),
            tr("Think each choice through first, and prefer one that leads to a face-down card."),
        )
    if _spaces(after) < _spaces(view) and _left_down(view, end) < _left_down(view, after):
        return Contrast(
            tr(
                "That column has fewer face-down cards than the one that you opened, "
                "so it is nearer to being empty."
            ),
            tr("Spend an empty column where it is likeliest to win you another."),
        )
    return Contrast()


def _is_near(start: Position, moves: int, is_goal: Callable[[Position], object]) -> bool:
    """Within so many moves. True as well where there is too much to try."""
    seen, latest = {start}, {start}
    for _ in range(moves):
        latest = {each.play(move) for each in latest for move in each.legal_moves()} - seen
        seen |= latest
        if len(seen) > _MOST_POSITIONS or any(map(is_goal, latest)):
            return True
    return False


def _space_gained(before: Position, line: Line) -> str:
    """At the line's end, or one move later by building on a card that was in sight."""
    end = reduce(Position.play, line, before)
    if _spaces(end):
        return tr("Unlike your move, it leaves you an empty column.")
    for move in end.legal_moves():
        cards = move.card, landing_of(end, move)
        is_foreseen = all(card and before.place_of(card) is not None for card in cards)
        if is_foreseen and _spaces(end.play(move)):
            return tr("Then the {card} can move, and leave a column empty.", card=move.card)
    return ""


def _spaces(position: Position) -> int:
    return position.columns.count(())


def _left_down(before: Position, after: Position) -> int:
    """In the column where a card has turned over."""
    return next(now for was, now in zip(before.hidden, after.hidden, strict=True) if now != was)
