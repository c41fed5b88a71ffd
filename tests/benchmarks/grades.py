"""Whether the grades hold for another player, the fair hints, and how soon a deal is found."""

import time
from itertools import count
from statistics import median

from game.rules import VARIANTS, Position, Variant, deal
from game.solver.grading import Grade, find_deal, grade
from game.solver.hints import autoplay

FIRST_DEAL = 200_000
"""Beyond the deals that the grades' limits were set on."""

Figure = tuple[str, str]


def figures(quick: bool) -> list[Figure]:
    found = []
    for variant in VARIANTS.values():
        found += _grades(variant, 8 if quick else 400)
        found.append(_wait(variant, 8 if quick else 40))
    return found


def _grades(variant: Variant, each: int) -> list[Figure]:
    deals: dict[Grade, list[Position]] = {level: [] for level in Grade}
    numbers = count(FIRST_DEAL)
    while min(map(len, deals.values())) < each:
        position = deal(variant, find_deal(variant, None, numbers) or 0)
        deals[grade(position)].append(position)
    total = sum(map(len, deals.values()))
    shares = ", ".join(f"{len(deals[level]) / total:.0%}" for level in Grade)
    easy, hard = (sum(map(_hints_win, deals[g][:each])) / each for g in (Grade.EASY, Grade.HARD))
    return [
        (f"{variant.title()}: easy, medium, hard of {total} winnable deals", shares),
        (
            f"{variant.title()}: fair hints win more of {each} easy deals than of {each} hard",
            f"{100 * (easy - hard):.0f} points ({easy:.0%} and {hard:.0%})",
        ),
    ]


def _hints_win(position: Position) -> bool:
    for move in autoplay(position):
        position = position.play(move)
    return position.won


def _wait(variant: Variant, searches: int) -> Figure:
    numbers, seconds = count(FIRST_DEAL), []
    for _ in range(searches):
        start = time.process_time()
        find_deal(variant, Grade.EASY, numbers)
        seconds.append(time.process_time() - start)
    measured = f"{1000 * median(seconds):.0f} ms (longest {1000 * max(seconds):.0f} ms)"
    return (f"{variant.title()}: finding an easy deal, median of {searches}", measured)
