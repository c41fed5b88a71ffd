"""How often the fair hints win, and how soon they answer, in processor time.

For one game and a size of your own: python -m tests.benchmarks.hints GAME DEALS
"""

import math
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random

from game.rules import VARIANTS, Building, Position, Variant, deal
from game.rules.variants import RUSSIAN, Dealing
from game.solver import solve
from game.solver.hints import explain, fair_line, ranked_moves
from tests.luck.players import careless_game

FIRST_DEAL = 1_000_000
"""Nothing was tuned on these. The fitter plays shuffles that have no number."""
DEALS = 1000
_PROOF = 20_000
"""How many positions the solver may take to prove a deal winnable."""
BENT_DEALS = 200
BENT = {
    variant.name: variant
    for variant in (
        RUSSIAN._replace(
            name="five-columns", dealing=Dealing.of((0, 4), (1, 4), (2, 4), (2, 4), (3, 4))
        ),
        RUSSIAN._replace(name="one-cell", cells=1),
        RUSSIAN._replace(name="three-cells", cells=3),
        RUSSIAN._replace(name="odessa", dealing=Dealing.of((3, 3), *[(3, 5)] * 5, (3, 3))),
        RUSSIAN._replace(name="moosehide", building=Building.OTHER_SUIT),
    )
}
SELDOM_WINNABLE = "russian", "ukrainian", "five-columns", "one-cell", "odessa"
TIMED = "a fair hint", "ranking the moves", "explaining a move"

Figure = tuple[str, str]


def figures(quick: bool) -> Iterator[Figure]:
    for variant in VARIANTS.values():
        yield from _game(variant, 10 if quick else DEALS)
    for variant in BENT.values():
        yield from _game(variant, 3 if quick else BENT_DEALS)


def _game(variant: Variant, size: int) -> Iterator[Figure]:
    dealt = (deal(variant, number) for number in count(FIRST_DEAL))
    deals = f"{size} deals from {FIRST_DEAL}"
    if variant.name in SELDOM_WINNABLE:
        dealt = (start for start in dealt if solve(start, max_positions=_PROOF).moves)
        deals = f"{size} deals proved winnable, from {FIRST_DEAL}"
    starts, chance = list(islice(dealt, size)), Random(1)
    times: dict[str, list[float]] = {what: [] for what in TIMED}
    wins = {
        "fair hints win": sum(_play(start, times) for start in starts),
        "careless play wins": sum(careless_game(start, chance)[0][-1].won for start in starts),
    }
    for who, won in wins.items():
        margin = 196 * math.sqrt(won * (size - won) / size**3)
        yield f"{variant.name}: {who}, {deals}", f"{won / size:.1%} ± {margin:.1f} (95%)"
    for what, seconds in times.items():
        slow = sorted(seconds)[int(0.99 * len(seconds))]
        measured = f"{1000 * slow:.1f} ms (longest {1000 * max(seconds):.0f} ms)"
        yield f"{variant.name}: {what}, 99th percentile", measured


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
    for figure in _game((VARIANTS | BENT)[sys.argv[1]], int(sys.argv[2])):
        print(" | ".join(figure))
