"""The puzzle of each day. A date gives the same one for ever, so nothing here may change."""

from datetime import date
from random import Random

from ...rules.puzzles import Puzzle
from .disguise import disguised
from .stock import parse_puzzle, stock


def daily_puzzle(day: date) -> Puzzle:
    """Each day of the week has a stock of its own, easiest on Monday and hardest on Sunday."""
    lines = stock("daily")[str(day.isoweekday())]
    puzzle = parse_puzzle(lines[day.toordinal() // 7 % len(lines)])
    return disguised(puzzle, Random(day.toordinal()))._replace(id=f"day-{day.isoformat()}")
