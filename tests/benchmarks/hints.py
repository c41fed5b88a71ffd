"""How often the fair hints win, and how soon they answer, in processor time."""

import time
from collections.abc import Callable
from functools import partial
from itertools import count

from game.rules import VARIANTS, Position, Variant, deal
from game.solver.grading import find_deal
from game.solver.hints import explain, fair_line, ranked_moves

DEALS = {"russian": (500, "70%"), "russian-cell": (300, "50%"), "yukon": (200, "40%")}
TIMED = {
    "a fair hint": "200 ms",
    "ranking the moves": "about 1 ms",
    "explaining a move": "1 ms",
}

Figure = tuple[str, str, str]


def figures(quick: bool) -> list[Figure]:
    """What, measured, target."""
    found = []
    for name, (size, target) in DEALS.items():
        found += _game(VARIANTS[name], size // 25 if quick else size, target)
    return found


def _game(variant: Variant, size: int, target: str) -> list[Figure]:
    if variant.name == "russian":
        from_one = count(1)
        numbers = [find_deal(variant, None, from_one) or 0 for _ in range(size)]
        deals = f"the first {size} winnable deals"
    else:
        numbers, deals = list(range(1, size + 1)), f"deals 1-{size}"
    times: dict[str, list[float]] = {what: [] for what in TIMED}
    wins = sum(_play(deal(variant, number), times) for number in numbers)
    found = [(f"{variant.title}: fair hints win, {deals}", f"{wins / size:.1%}", target)]
    for what, seconds in times.items():
        slow = sorted(seconds)[int(0.99 * len(seconds))]
        measured = f"{1000 * slow:.1f} ms"
        found.append((f"{variant.title}: {what}, 99th percentile", measured, TIMED[what]))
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
