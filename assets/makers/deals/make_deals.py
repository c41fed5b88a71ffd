"""Sifts the catalogues in assets/deals: python -m assets.makers.deals.make_deals NAME...

A name is a game's, or `daily`. It keeps the deals that are listed and adds those that are lacking,
so a run may be stopped at any time and taken up again.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import count
from pathlib import Path
from random import Random

from game.rules import VARIANTS, Variant, deal
from game.rules.variants import RUSSIAN
from game.solver.grading import Grade
from game.solver.luck.catalogue import DAILY, WEEK, WEEKS, file_of

from .russian.sifter import has_grade
from .sifter import Sifter

_DEALS_A_GRADE = 1000
_FIRST = 1_000_001
_SEEDS = {RUSSIAN.name: 12, DAILY: 13}
"""No-guess deals are drawn at random, and the two lists from different draws."""
_FIRST_DRAWN, _LAST_DRAWN = 32_001, 99_999_999

Grader = Callable[[int, Collection[Grade]], Grade | None]


class Catalogue:
    """One grade's file, and how many deals it is to have."""

    def __init__(self, path: Path, size: int) -> None:
        self._path, self._size = path, size
        self.numbers = set(map(int, path.read_bytes().split())) if path.exists() else set()

    @property
    def is_full(self) -> bool:
        return len(self.numbers) >= self._size

    def add(self, number: int) -> None:
        self.numbers.add(number)
        draft = self._path.with_suffix(".new")
        draft.write_text("".join(f"{each}\n" for each in sorted(self.numbers)), newline="\n")
        draft.replace(self._path)
        if len(self.numbers) % 100 == 0 or self.is_full:
            print(f"{self._path.name}: {len(self.numbers)} of {self._size}", flush=True)


def fill(catalogues: Mapping[Grade, Catalogue], numbers: Iterator[int], grader: Grader) -> None:
    while wanted := [grade for grade, catalogue in catalogues.items() if not catalogue.is_full]:
        number = next(numbers)
        if grade := grader(number, wanted):
            catalogues[grade].add(number)


def sift_fair(variant: Variant, catalogues: Mapping[Grade, Catalogue]) -> None:
    """One pass over the numbers in order fills all the grades."""
    sifter = Sifter(variant)
    last = max(
        (n for catalogue in catalogues.values() for n in catalogue.numbers), default=_FIRST - 1
    )
    fill(catalogues, count(last + 1), lambda n, wanted: sifter.grade(deal(variant, n), wanted))


def sift_no_guess(seed: int, catalogues: Mapping[Grade, Catalogue], taken: set[int]) -> None:
    """A pass for each grade, since each has its own quick tests. No deal is listed twice."""

    def grader(number: int, wanted: Collection[Grade]) -> Grade | None:
        if number in taken or any(number in each.numbers for each in catalogues.values()):
            return None
        return next((grade for grade in wanted if has_grade(number, grade)), None)

    for grade, catalogue in catalogues.items():
        fill({grade: catalogue}, _drawn(seed), grader)


def _drawn(seed: int) -> Iterator[int]:
    fraction = Random(seed).random
    while True:
        yield _FIRST_DRAWN + int(fraction() * (_LAST_DRAWN - _FIRST_DRAWN + 1))


def _catalogues(name: str) -> dict[Grade, Catalogue]:
    sizes = {g: WEEKS * WEEK.count(g) if name == DAILY else _DEALS_A_GRADE for g in Grade}
    return {grade: Catalogue(file_of(name, grade), size) for grade, size in sizes.items()}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="NAME", nargs="+", choices=[*VARIANTS, DAILY])
    for name in parser.parse_args().names:
        if name in _SEEDS:
            others = (
                each for other in _SEEDS.keys() - {name} for each in _catalogues(other).values()
            )
            taken = {number for catalogue in others for number in catalogue.numbers}
            sift_no_guess(_SEEDS[name], _catalogues(name), taken)
        else:
            sift_fair(VARIANTS[name], _catalogues(name))


if __name__ == "__main__":
    main()
