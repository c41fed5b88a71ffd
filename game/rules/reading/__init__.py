"""Reads a record out of whatever people type, paste or save around it.

Talk is passed over, but nothing that might be a card or a move: that is read, or refused by name.
"""

import re

from ...text import tr, tr_n
from ..deals import deal
from ..moves import IllegalMoveError, Move
from ..notation import NotationError
from ..position import Position
from ..unknown import unknown_cards
from ..variants import Variant
from .heading import read_heading
from .layout import as_dealt, column_count, read_layout, split_layout
from .lines import Line, read_lines, unreadable
from .played import (
    Played,
    is_caption,
    legal_count,
    read_moves,
    refusal,
    refuse_if_too_long,
    refuse_unnamed,
)
from .words import LOST, hides_a_card, uncommented

_WORDS = re.compile(rf"[\w{LOST}]")


def read(
    source: str | bytes, game: Variant | None, most_moves: int
) -> tuple[Position, int | None, tuple[Move, ...], list[str]]:
    """The start, its number, the moves, and a sentence for each thing assumed or passed over."""
    lines = read_lines(source, 2 * most_moves)
    refuse_if_too_long(lines, most_moves)
    heading, body = read_heading(lines, game)
    variant, number, notes = heading.variant, heading.number, [*heading.notes]
    if garbled := next((line for line in body if hides_a_card(line.text)), None):
        raise unreadable(garbled)
    layout, rest = split_layout(body, numbered=number is not None)
    if layout:
        start = read_layout(variant, layout)
        if len(start.columns) != variant.columns and not any(map(column_count, layout)):
            notes.append(
                tr(
                    "This is read as a short game. Columns: {count}. "
                    "For an empty column, write its number and a colon.",
                    count=len(start.columns),
                )
            )
    elif heading.is_report:
        raise NotationError(
            tr("This is a report on a game, with no position in it. Paste the game's record.")
        )
    elif number is None:
        raise NotationError(tr("A deal number, or seven columns, must follow the game's name."))
    else:
        start = deal(variant, number)
    played = read_moves(rest, most_moves)
    if layout and not any(start.hidden) and not any(map(_says_face_up, lines)):
        start, note = _unmarked(start, played)
        notes.append(note)
    if unknown_cards(start):
        refuse_unnamed(start, played)
    if (count := legal_count(start, played)) < len(played):
        raise IllegalMoveError(refusal(start, played, count))
    if layout and number and start != deal(variant, number):
        number = None
    used = {*heading.lines, *(line.at for line in layout), *(each.at for each in played)}
    if talk := sum(_says_something(line) for line in lines if line.at not in used):
        notes.append(
            tr_n(
                "{count} line was passed over as talk.",
                "{count} lines were passed over as talk.",
                talk,
            )
        )
    return start, number, tuple(each.move for each in played), notes


def _says_something(line: Line) -> bool:
    text = uncommented(line.text)
    return bool(_WORDS.search(text)) and not is_caption(text) and not _says_face_up(line)


def _says_face_up(line: Line) -> bool:
    return line.text.lower().replace("-", "").replace(" ", "").strip(".:") == "faceup"


def _unmarked(face_up: Position, played: list[Played]) -> tuple[Position, str]:
    dealt = as_dealt(face_up)
    if dealt is None:
        return face_up, tr("No card is marked face down, as in <9H>, so every card is face up.")
    # The first release wrote a layout with every card up in just this way.
    if legal_count(dealt, played) < legal_count(face_up, played) == len(played):
        return face_up, tr("The moves are legal only with every card face up, so every card is.")
    return dealt, tr(
        "No card is marked face down, so the usual {count} are. "
        "To show them all, put the line {line} above the columns.",
        count=sum(dealt.hidden),
        line="'face-up'",
    )
