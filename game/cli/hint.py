"""`hint FILE`"""

import json
from argparse import ArgumentParser, Namespace

from ..rules import Move, Position
from ..solver.dead_end import can_progress
from ..solver.hints import explain_with_plan, fair_line
from .inputs import read_named


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="the moves and the reason, as JSON")


def run(options: Namespace) -> int:
    record = read_named(options.file).record
    *earlier, view = (position.masked() for position in record.positions())
    line = () if view.won else fair_line(view, set(earlier) - {view})
    moves, reason = list(map(str, line)), _reason(view, line)
    if options.json:
        print(json.dumps({"moves": moves, "reason": reason}))
    else:
        print(f"{' '.join(moves)}\n{reason}".strip())
    return 0


def _reason(view: Position, line: tuple[Move, ...]) -> str:
    if line:
        return explain_with_plan(view, line)
    if view.won:
        return "Won: all 52 cards are home."
    if can_progress(view) is False:
        return "No move gets anywhere from here."
    return "Not sure: no way forward was found from here."
