"""How long it takes to answer 1 MB of pasted text that is no record."""

import time
from contextlib import suppress
from itertools import product

from game.rules import IllegalMoveError, NotationError
from game.rules.records import MAX_RECORD_BYTES, read_pasted
from game.rules.variants import RUSSIAN

_OPENINGS = ("russian 47\n", "", "russian\n7C\n", "russian 47\nAC-F #")
_FILLINGS = (
    *("\n", " \n", " ", "1", "1 ", "1,", "1-", "1. ", "1:\n", "-", "- ", " --", "-\n", ">", "="),
    *("[", "[ ", "(", "()", "(a) ", "<", "<>", "< ", "{", "*", " *a", "_", ".", ". ", "#", "?"),
    *("a", "a ", "a-", "7C ", "7C\n", "7C7", "7C-", "9X-3 ", "russian ", "solitaire", "&#1", "&a;"),
    *("\ufffd", "\ufffd ", "7\ufffd", "\u0301\u0316", "ﷺ", "🂡", "я ", "\x1b[1", "Cells: - "),
    *("#\n", "#1\n", "7C-1 ", "7C-1\n", ",", "russian 47\n", "\t", "㌖"),
)
_SHAPES = ((None, MAX_RECORD_BYTES), (26, MAX_RECORD_BYTES), (None, 190_000), (8, 40_000))
"""A line's width and the size: the largest, and about the most that is weighed word by word."""


def pastes(openings):
    for opening, filling, (width, size) in product(openings, _FILLINGS, _SHAPES):
        piece = filling * (width // len(filling.encode()) + 1) + "\n" if width else filling
        yield f"{opening}{piece * ((size - 100) // len(piece.encode()))}x"


def seconds(text):
    began = time.process_time()
    with suppress(NotationError, IllegalMoveError):
        read_pasted(text, RUSSIAN)
    return time.process_time() - began


def figures(quick):
    times = [seconds(text) for text in pastes(_OPENINGS[:1] if quick else _OPENINGS)]
    return [(f"The slowest of {len(times)} pastes of up to 1 MB", f"{max(times):.2f} s")]
