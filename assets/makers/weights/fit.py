"""Fits the judge's weights by self-play: python -m assets.makers.weights.fit GAME..."""

import argparse
import time
from pathlib import Path

from game.rules import VARIANTS, Variant
from game.rules.variants import ALASKA, RUSSIAN, RUSSIAN_CELL, UKRAINIAN, YUKON
from game.solver.hints.weights import heading, weights_file

from .school import School

SEED = 1
GAMES = {
    RUSSIAN: 300_000,
    RUSSIAN_CELL: 600_000,
    YUKON: 70_000,
    ALASKA: 70_000,
    UKRAINIAN: 400_000,
}
"""How many games made the weights that we ship."""
_USUAL_GAMES = 50_000

_REPORTS = 10


def fit(variant: Variant, games: int, seed: int) -> bytes:
    """The content of a weights file."""
    school, played, reported, wins = School(variant, seed), 0, 0, 0.0
    for count, won in school.rounds(games):
        played, wins = played + count, wins + won
        if played * _REPORTS // games > reported * _REPORTS // games:
            lately = wins / (played - reported)
            print(f"{variant.name}: {played:,} games, lately {lately:.1%} won", flush=True)
            reported, wins = played, 0.0
    return heading(variant) + school.student.encoded()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="+", choices=VARIANTS)
    parser.add_argument("--games", type=int, help="how many to play (default: as we did)")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, help="a folder to write to (default: assets/weights)")
    options = parser.parse_args()
    if options.games is not None and options.games < 1:
        parser.error("--games must be at least 1")
    if options.seed < 0:
        parser.error("--seed must not be negative")
    if options.out and not options.out.is_dir():
        parser.error(f"there is no folder {options.out}")
    for variant in map(VARIANTS.__getitem__, options.names):
        began, path = time.monotonic(), weights_file(variant)
        content = fit(variant, options.games or GAMES.get(variant, _USUAL_GAMES), options.seed)
        path = (options.out or path.parent) / path.name
        path.write_bytes(content)
        print(f"Wrote {path} after {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
