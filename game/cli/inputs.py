"""What the commands share for reading their arguments."""

import argparse
import sys
from typing import NoReturn

from ..rules import IllegalMoveError, NotationError, Record, parse_record
from ..rules.records import MAX_RECORD_BYTES, load_record


class InputError(Exception):
    """Bad input. The message is the one line that the user sees."""


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog=f"russian-solitaire {command}".strip(),
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # a later flag must not break a command that works today
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def read_record(name: str) -> Record:
    """The record in a file, or on standard input for `-`."""
    try:
        if name != "-":
            return load_record(name)
        return parse_record(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1) if sys.stdin else b"")
    except (NotationError, IllegalMoveError) as error:
        raise InputError(f"{'standard input' if name == '-' else name}: {error}") from None
