"""`puzzles`, and `puzzles --rush SEED --count K`"""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from itertools import islice

from ..play.puzzles.journey import chapters
from ..play.puzzles.rush import LAST_SEED, rush_puzzles
from ..rules.notation import quoted
from ..rules.puzzles import Aim, Puzzle
from .inputs import InputError
from .replay import layout_lines, layout_row

_USUAL_COUNT, _MOST = 30, 100_000
_TASKS = {Aim.TURN: "turn over a card", Aim.SPACE: "empty a column", Aim.WIN: "win"}


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--rush", metavar="SEED", type=seed_number, help="a Rush, not the Journey")
    parser.add_argument(
        "--count",
        metavar="K",
        type=_count,
        help=f"how many puzzles of the Rush (default: {_USUAL_COUNT})",
    )
    parser.add_argument("--json", action="store_true", help="a line for every puzzle")


def run(options: Namespace) -> int:
    puzzles: Iterable[Puzzle]
    if options.rush is not None:
        puzzles = islice(rush_puzzles(options.rush), options.count or _USUAL_COUNT)
    elif options.count:
        raise InputError("--count is for a Rush; give its seed with --rush")
    else:
        puzzles = (level for chapter in chapters() for level in chapter.levels)
    for puzzle in puzzles:
        print(json.dumps(_row(puzzle)) if options.json else _record(puzzle))
    return 0


def _row(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "variant": puzzle.start.variant.name,
        **layout_row(puzzle.start),
        "goal": str(puzzle.goal),
        "limit": puzzle.limit,
        "moves": list(map(str, puzzle.moves)),
    }


def _record(puzzle: Puzzle) -> str:
    """As a game record, which `replay` reads."""
    start, goal = puzzle.start, puzzle.goal
    task = f"send {goal.card} home" if goal.card else _TASKS[goal.aim]
    heading = f"# {puzzle.id}: {task}" + (f" in {puzzle.limit} moves" if puzzle.limit else "")
    solution = " ".join(map(str, puzzle.moves))
    return "\n".join((heading, start.variant.name, *layout_lines(start), solution, ""))


def seed_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,40}", text) or int(text) > LAST_SEED:
        raise ArgumentTypeError(f"{quoted(text)} is not a seed; seeds run from 0 to {LAST_SEED}")
    return int(text)


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,40}", text) or not 1 <= int(text) <= _MOST:
        raise ArgumentTypeError(f"{quoted(text)} is not a number of puzzles from 1 to {_MOST}")
    return int(text)
