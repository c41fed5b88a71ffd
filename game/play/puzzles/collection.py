"""The puzzles kept in assets/puzzles, one a line, under a label:

    LABEL|GAME|GOAL|COLUMN/COLUMN/...|CELLS|SOLUTION

Whatever card is not named is home.
"""

from functools import cache

from ...rules import VARIANTS, Position, Suit, parse_card, parse_move
from ...rules.cards import KING
from ...rules.puzzles import Aim, Goal, Puzzle
from ...setup.bootstrap import ROOT

_FOLDER = ROOT / "assets" / "puzzles"


@cache
def collection(name: str) -> dict[str, list[str]]:
    """The lines of one file, by label, not yet parsed."""
    lines: dict[str, list[str]] = {}
    for line in (_FOLDER / f"{name}.txt").read_text(encoding="ascii").splitlines():
        lines.setdefault(line.partition("|")[0], []).append(line)
    return lines


def parse_puzzle(line: str) -> Puzzle:
    """The label becomes the id."""
    label, game, goal_word, layout, parked, solution = line.split("|")
    variant, goal, texts = VARIANTS[game], Goal.parse(goal_word), layout.split("/")
    columns = tuple(tuple(parse_card(word.strip("<>")) for word in text.split()) for text in texts)
    cells = tuple(map(parse_card, parked.split()))
    suits = [card.suit for pile in (*columns, cells) for card in pile]
    start = Position(
        variant,
        columns,
        tuple(text.count("<") for text in texts),
        tuple(KING - suits.count(suit) for suit in Suit),
        cells + (None,) * (variant.cells - len(cells)),
    )
    moves = tuple(map(parse_move, solution.split()))
    return Puzzle(label, start, goal, None if goal.aim is Aim.WIN else len(moves), moves)
