"""What the commands share for reading their arguments."""

import sys

from ..rules import IllegalMoveError, NotationError, Record, Variant
from ..rules.records import MAX_RECORD_BYTES, Reading, read_file, read_pasted
from ..rules.unknown import unknown_cards


class InputError(Exception):
    """Bad input. The message is the one line that the user sees."""


class ResourceError(Exception):
    """The system refused what the work needs. The message is the one line that the user sees."""


def read_named(name: str, game: Variant | None = None) -> Reading:
    """The record in a file, or on standard input for `-`. Its note is printed."""
    source = _source(name)
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_RECORD_BYTES + 1) if sys.stdin else b""
            reading = read_pasted(data, game)
        else:
            reading = read_file(name, game)
    except (NotationError, IllegalMoveError) as error:
        raise InputError(f"{source}: {error}") from None
    if reading.note:
        print(f"{source}: {reading.note}", file=sys.stderr)
    return reading


def read_record(name: str) -> Record:
    """For a command whose answer depends on the face-down cards."""
    record = read_named(name).record
    if unknown := unknown_cards(record.start):
        raise InputError(
            f"{_source(name)}: {len(unknown)} face-down cards are unknown (??), and this command "
            "needs every card. 'hint' and 'replay' do not."
        )
    return record


def _source(name: str) -> str:
    return "standard input" if name == "-" else name
