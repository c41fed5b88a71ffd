"""Game records: a deal or a position, and the moves from it, as plain text."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..text import tr
from .deals import deal
from .moves import Move
from .notation import NotationError, position_lines
from .position import Position
from .variants import VARIANTS, Variant

MAX_RECORD_BYTES = 1_000_000
MAX_MOVES = 20_000
_MOVES_A_LINE = 12


class Record(NamedTuple):
    start: Position
    """A face-down card that nobody knows is `UNSEEN`. The moves turn over no such card."""
    number: int | None
    """None for a layout given card by card."""
    moves: tuple[Move, ...] = ()

    def positions(self) -> Iterator[Position]:
        """The start, and the position after each move."""
        position = self.start
        yield position
        for move in self.moves:
            position = position.play(move)
            yield position

    def end(self) -> Position:
        position = self.start
        for move in self.moves:
            position = position.play(move)
        return position

    def __str__(self) -> str:
        variant = self.start.variant
        if self.number and self.start == _dealt(variant, self.number):
            lines = [f"{variant.name} {self.number}"]
        else:
            lines = [variant.name, *position_lines(self.start)]
        for first in range(0, len(self.moves), _MOVES_A_LINE):
            lines.append(" ".join(map(str, self.moves[first : first + _MOVES_A_LINE])))
        return "\n".join(lines) + "\n"


@lru_cache(maxsize=16)  # a game is written out again after every move
def _dealt(variant: Variant, number: int) -> Position | None:
    """None where the game's name and the number would be read back as other cards."""
    named = VARIANTS.get(variant.name, variant)
    return deal(variant, number) if named.dealing == variant.dealing else None


class Reading(NamedTuple):
    record: Record
    note: str | None
    """What had to be assumed or passed over, for the player to read."""


def parse_record(source: str | bytes) -> Record:
    """Reads a record and checks its moves. Each error names the line and the cause."""
    return read_pasted(source, None).record


def read_pasted(source: str | bytes, game: Variant | None) -> Reading:
    """Reads a record as people bring it. `game` serves where the text names none."""
    from .reading import read  # the menu does without it: its patterns are slow to compile

    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_RECORD_BYTES:
        raise NotationError(tr("The record is over 1 MB, which is the limit."))
    if game and source == "":  # on X11, SDL takes a paste of over 1 MB for none
        raise NotationError(tr("The clipboard holds no text, or more than the limit of 1 MB."))
    start, number, moves, notes = read(source, game, MAX_MOVES)
    return Reading(Record(start, number, moves), " ".join(notes) or None)


def read_file(path: str, game: Variant | None) -> Reading:
    """Reads no more of a huge file than it takes to refuse it."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise NotationError(tr("The file cannot be read: {cause}.", cause=error.strerror)) from None
    return read_pasted(data, game)
