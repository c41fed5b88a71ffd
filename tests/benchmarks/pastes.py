"""The slowest answers to 1 MB of text that is no record: python -m tests.benchmarks.pastes"""

import time
from contextlib import suppress
from itertools import product

from game.rules import IllegalMoveError, NotationError
from game.rules.records import MAX_RECORD_BYTES, read_pasted
from game.rules.variants import RUSSIAN

_OPENINGS = ("", "russian", "russian\n", "russian 47\n", "russian 47\nAC-F ", "russian\n7C\n")
_FILLINGS = (
    *("\n", " \n", " ", "1", "1 ", "1,", "1-", "1. ", "1:\n", "-", "- ", " --", "-\n", ">", "="),
    *("[", "[ ", "(", "()", "(a) ", "<", "<>", "< ", "{", "*", " *a", "_", ".", ". ", "#", "?"),
    *("a", "a ", "a-", "7C ", "7C\n", "7C7", "7C-", "9X-3 ", "russian ", "solitaire", "&#1", "&a;"),
    *("\ufffd", "\ufffd ", "7\ufffd", "\u0301\u0316", "ﷺ", "🂡", "я ", "\x1b[1", "Cells: - "),
)
_WIDTHS = (None, 26, 500)
"""In one line, in as many lines as a record may have, and in between."""


def pastes():
    for opening, filling, width in product(_OPENINGS, _FILLINGS, _WIDTHS):
        if width and "\n" in filling:
            continue
        piece = filling * (width // len(filling.encode()) + 1) + "\n" if width else filling
        count = (MAX_RECORD_BYTES - 100) // len(piece.encode())
        yield f"{opening!r} + {filling!r}, width {width}", f"{opening}{piece * count}x"


def seconds(text):
    began = time.process_time()
    with suppress(NotationError, IllegalMoveError):
        read_pasted(text, RUSSIAN)
    return time.process_time() - began


if __name__ == "__main__":
    times = sorted(((seconds(text), name) for name, text in pastes()), reverse=True)
    print(f"{len(times)} pastes; the median takes {times[len(times) // 2][0]:.2f} s of CPU")
    for took, name in times[:10]:
        print(f"{took:.2f} s  {name}")
