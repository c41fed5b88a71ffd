"""The puzzle of each day. A date gives the same one for ever, so nothing here may change."""

from datetime import date
from random import Random

from ...rules.puzzles import Puzzle
from .collection import collection, parse_puzzle
from .disguise import disguised


def daily_puzzle(day: date) -> Puzzle:
    """Each day of the week has a collection of its own, easiest on Monday and hardest on Sunday."""
    lines = collection("daily")[str(day.isoweekday())]
    puzzle = parse_puzzle(lines[day.toordinal() // 7 % len(lines)])
    return disguised(puzzle, Random(day.toordinal()))._replace(id=f"day-{day.isoformat()}")
