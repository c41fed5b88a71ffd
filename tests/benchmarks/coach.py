"""Careless losses and the coach's answers, as a sheet for a reader to judge.

python -m tests.benchmarks.coach SHEET [LOSSES_A_GAME [FIRST_DEAL]]
"""

import sys
import time
from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random

from game.cli.replay import layout_lines
from game.play.advice.post_mortem import post_mortem
from game.play.advice.verdicts import Verdicts, at_once
from game.play.game import Game
from game.rules import VARIANTS, Record, Variant, deal
from game.solver import Verdict, solve
from tests.luck.players import careless_game

FIRST_DEAL = 6_000_000
_POSITIONS, _LONGEST_GAME = 5000, 150
_HEADING = """# Careless losses, and the coach's answers

Each table is the one before the losing move, a column a line, deepest card first. Cards in angle
brackets were face down. The answer is shown a step at a time: "after" steps with the table as the
move left it, and the others with the table as it is here.

Is anything in an answer false or misleading? Does it teach what to do differently?
"""


def losses(variant: Variant, first_deal: int) -> Iterator[Game]:
    """Every deal that is soon proved winnable, and that careless play soon proves to have lost."""
    for number in count(first_deal):
        start = deal(variant, number)
        if solve(start, max_positions=_POSITIONS).verdict is Verdict.WINNABLE:
            positions, moves = careless_game(start, Random(number), patience=_LONGEST_GAME)
            if solve(positions[-1], max_positions=_POSITIONS).verdict is Verdict.UNWINNABLE:
                yield Game.of(Record(start, number, tuple(moves)))


def entry(number: int, game: Game) -> str:
    began, verdicts = time.process_time(), Verdicts(cache(at_once))
    found = post_mortem(verdicts, game, peek=False)
    seconds, index = time.process_time() - began, found.pages[0].at
    lines = [f"## {number}. {game.variant.title()} #{game.number}", "", "```"]
    lines += [*layout_lines(game.positions[index]), "```", ""]
    if found.lost_at:
        lines += [f"Move {found.lost_at} of {len(game.moves)}: `{game.moves[index]}`", ""]
    for step, page in enumerate(found.pages, 1):
        lines.append(f"{step}. {'(after) ' * (page.at > index)}{page.advice.text}")
    if found.withheld:
        lines += ["", "If the player asks to see the hidden cards, the reason is told thus:", ""]
        pages = post_mortem(verdicts, game, peek=True).pages
        lines += [f"- (after) {page.advice.text}" for page in pages if page.at > index]
    record = " ".join(str(game.record()).split())
    return "\n".join([*lines, "", f"Answered in {seconds:.1f} s. Record: `{record}`", ""])


def write_sheet(path: Path, size: int = 10, first_deal: int = FIRST_DEAL) -> None:
    games = (game for each in VARIANTS.values() for game in islice(losses(each, first_deal), size))
    with path.open("w", encoding="utf-8") as sheet:
        print(_HEADING, file=sheet)
        for number, game in enumerate(games, 1):
            print(entry(number, game), file=sheet, flush=True)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    write_sheet(Path(sys.argv[1]), *map(int, sys.argv[2:]))
