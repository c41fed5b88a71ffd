"""Composes the puzzles: python -m assets.makers.puzzles.make_puzzles [STOCK...]

A stock is journey, rush or daily. Players' stars and shared results refer to the released files.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from game.play.puzzles.disguise import disguised
from game.play.puzzles.stock import FOLDER, puzzle_line

from .briefs import daily_briefs, journey_briefs, rush_briefs
from .compose import Brief, compose

STOCKS = {"journey": journey_briefs, "rush": rush_briefs, "daily": daily_briefs}


def lines(name: str, briefs: Iterable[tuple[str, Brief]]) -> Iterator[str]:
    """Each puzzle has its own seed, so that a change to one brief leaves the others alone."""
    made: Counter[str] = Counter()
    for label, brief in briefs:
        source = Random(f"{name} {label} {made[label]}")
        made[label] += 1
        yield puzzle_line(disguised(compose(brief, source), source)._replace(id=label))


def main() -> None:
    for name in sys.argv[1:] or STOCKS:
        text = "".join(f"{line}\n" for line in lines(name, STOCKS[name]()))
        (FOLDER / f"{name}.txt").write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
