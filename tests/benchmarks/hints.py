"""How often the fair hints win, and how soon they answer, in processor time.

For one game and a size of your own: python -m tests.benchmarks.hints GAME DEALS
"""

import math
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count, islice

from game.rules import VARIANTS, Position, Variant, deal
from game.solver import solve
from game.solver.hints import explain, fair_line, ranked_moves

FIRST_DEAL = 1_000_000
"""Nothing was tuned on these. The fitter plays shuffles that have no number."""
DEALS = 1000
_PROOF = 20_000
"""How many positions the solver may take to prove a deal winnable."""
TARGETS = {
    "russian": "73.4%",
    "russian-cell": "55%",
    "yukon": "58.5%",
    "alaska": "30%",
    "ukrainian": "40%",
}
TIMED = {
    "a fair hint": "200 ms",
    "ranking the moves": "about 1 ms",
    "explaining a move": "1 ms",
}

Figure = tuple[str, str, str]


def figures(quick: bool) -> list[Figure]:
    """What, measured, target."""
    return [row for each in VARIANTS.values() for row in _game(each, 10 if quick else DEALS)]


def _game(variant: Variant, size: int) -> list[Figure]:
    starts = (deal(variant, number) for number in count(FIRST_DEAL))
    deals = f"{size} deals from {FIRST_DEAL}"
    if variant.odds < 0.5:
        starts = (start for start in starts if solve(start, max_positions=_PROOF).moves)
        deals = f"{size} deals proved winnable, from {FIRST_DEAL}"
    times: dict[str, list[float]] = {what: [] for what in TIMED}
    rate = sum(_play(start, times) for start in islice(starts, size)) / size
    won = f"{rate:.1%} ± {196 * math.sqrt(rate * (1 - rate) / size):.1f} (95%)"
    found = [(f"{variant.title()}: fair hints win, {deals}", won, TARGETS.get(variant.name, "-"))]
    for what, seconds in times.items():
        slow = sorted(seconds)[int(0.99 * len(seconds))]
        measured = f"{1000 * slow:.1f} ms (longest {1000 * max(seconds):.0f} ms)"
        found.append((f"{variant.title()}: {what}, 99th percentile", measured, TIMED[what]))
    return found


def _play(position: Position, times: dict[str, list[float]]) -> bool:
    hint, ranking, explaining = times.values()
    seen = {position.masked()}
    while not position.won:
        view, start = position.masked(), time.process_time()
        line = fair_line(view, seen)
        hint.append(time.process_time() - start)
        if not line:
            break
        ranking.append(_seconds(partial(ranked_moves, view)))
        explaining.append(_seconds(partial(explain, view, line)))
        for move in line:
            position = position.play(move)
            seen.add(position.masked())
    return position.won


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


if __name__ == "__main__":
    for figure in _game(VARIANTS[sys.argv[1]], int(sys.argv[2])):
        print(" | ".join(figure))
