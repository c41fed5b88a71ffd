"""Writes a puzzle as the line that `collection.parse_puzzle` reads."""

from game.rules.notation import column_lines
from game.rules.puzzles import Puzzle


def puzzle_line(puzzle: Puzzle) -> str:
    start = puzzle.start
    fields = (
        puzzle.id,
        start.variant.name,
        str(puzzle.goal),
        "/".join(column_lines(start)),
        " ".join(str(card) for card in start.cells if card),
        " ".join(map(str, puzzle.moves)),
    )
    return "|".join(fields)
