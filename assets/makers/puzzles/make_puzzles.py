"""Composes puzzles: python -m assets.makers.puzzles.make_puzzles COLLECTION > FILE

It only prints them, since players' stars and shared results refer to the released files.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from game.play.puzzles.disguise import disguised

from .briefs import daily_briefs, endgame_briefs, journey_briefs, rush_briefs
from .compose import Brief, compose
from .lines import puzzle_line
from .sifting import sift

COLLECTIONS = {
    "journey": journey_briefs,
    "endgames": endgame_briefs,
    "rush": rush_briefs,
    "daily": daily_briefs,
}


def lines(name: str, briefs: Iterable[tuple[str, Brief]]) -> Iterator[str]:
    """Each puzzle has its own seed, so that a change to one brief leaves the others alone."""
    made: Counter[str] = Counter()
    for label, brief in briefs:
        source = Random(f"{name} {label} {made[label]}")
        made[label] += 1
        make = sift if brief.endgame and brief.variant.whole_suits else compose
        yield puzzle_line(disguised(make(brief, source), source)._replace(id=label))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("collection", choices=COLLECTIONS)
    name = parser.parse_args().collection
    for line in lines(name, COLLECTIONS[name]()):
        print(line, flush=True)


if __name__ == "__main__":
    main()
