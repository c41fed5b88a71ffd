"""Makes the rated puzzles: python -m assets.makers.puzzles.make_rated > FILE

It only prints them, since players' attempts refer to the released file. Each line's label is the
puzzle's rating.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from game.rules.puzzles import Aim, Goal, Puzzle
from game.rules.variants import RUSSIAN

from . import blocker_bot
from .compose import Brief, compose
from .lines import puzzle_line
from .study import SolutionStep, Study
from .turning_points import turning_points

BEYOND_THE_BOT = 800
"""No puzzle that the blocker bot solves is rated as high."""
_LOWEST, _ITS_BITS, _POINTS_A_BIT = 400, 2.5, 120
_BANDS = (
    # The length, the lowest rating sought, and how many puzzles there are to each hundred points.
    (2, 400, 30),
    (3, 600, 60),
    (4, 900, 70),
    (5, 1200, 70),
    (6, 1500, 45),
    (7, 1800, 25),
)
_HIGHEST = 2000
_AIMS = (Aim.HOME, Aim.TURN, Aim.HOME, Aim.TURN, Aim.SPACE)


def composed() -> Iterator[tuple[Puzzle, float]]:
    """Each is rated halfway between what was sought, which set its size, and how it turned out."""
    for sought in range(_LOWEST, _HIGHEST + 1, 100):
        length, _, count = max(band for band in _BANDS if band[1] <= sought)
        for index in range(count):
            brief = Brief(
                RUSSIAN,
                # Long ways to an empty column take far longer to find.
                _AIMS[index % (len(_AIMS) - (length > 5))],
                cards=10 + 5 * length // 2 + index % 3,
                length=length,
                bits=_ITS_BITS + (sought - _LOWEST) / _POINTS_A_BIT,
                technique=_beats_the_bot if sought >= BEYOND_THE_BOT else None,
                traps=int(length > 2),
                careless=0.25 if length == 2 else 0.12,
                positions=2000,
            )
            puzzle = compose(brief, Random(f"rated {sought} {index}"))
            bits = Study(puzzle.start, puzzle.goal, length, brief.positions).bits
            rating = max(_LOWEST, sought + (bits - brief.bits) * _POINTS_A_BIT / 2)
            if blocker_bot.solves(puzzle.start, puzzle.goal, length):
                # A plain chain of landings is easier than its bits say.
                rating = min(max(rating, sought), sought + 90)
            yield puzzle, rating


def from_games() -> Iterator[tuple[Puzzle, float]]:
    """The longer the reasons, and the more cards still to be turned, the higher the rating."""
    for puzzle, steps in turning_points(Random("rated")):
        yield puzzle, 650 + 70 * steps + 15 * sum(puzzle.start.hidden)


def _beats_the_bot(steps: Sequence[SolutionStep], goal: Goal) -> int:
    return not blocker_bot.solves(steps[0].position, goal, len(steps))


def main() -> None:
    for puzzle, rating in chain(composed(), from_games()):
        print(puzzle_line(puzzle._replace(id=str(round(rating / 10) * 10))), flush=True)


if __name__ == "__main__":
    main()
