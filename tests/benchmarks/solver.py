"""How much the solver decides, and how fast, on one core."""

import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

from game.rules import VARIANTS, Position, Power, deal
from game.solver import Solution, Verdict, solve
from game.solver.dead_end import can_progress
from game.solver.search.best_first import Attempts, best_first
from game.solver.search.plans import plain_spaces, search, spaces_of
from tests.support.relatives import short

ROOT = Path(__file__).resolve().parents[2]
FIRST_DEAL = 500_001
"""No search was tuned on these deals."""
DEALS = {"russian": 2000, "russian-cell": 1000, "yukon": 400, "alaska": 300, "ukrainian": 1000}
HARD_DEALS = {"russian-cell": 200192, "yukon": 200002, "alaska": 200002, "ukrainian": 200049}

Figure = tuple[str, str]


def figures(quick: bool) -> list[Figure]:
    found = []
    for name, count in DEALS.items():
        found += _deals(name, count // 10 if quick and name != "russian" else count)
    found += [_plainly(name, 20 if quick else 200) for name in DEALS]
    for columns in (4, 7):
        for powers in ((), (Power.UPWARD,), tuple(Power)):
            found.append(_short_rounds(columns, powers, 20 if quick else 100))
    memory = [_memory(name, 5_000 if quick else 50_000) for name in HARD_DEALS]
    return [*found, _whole_process(), _stop_gap(), *memory, _dead_ends()]


def _deals(name: str, count: int) -> list[Figure]:
    """Timed on the processor's clock, so that other work on the machine matters little."""
    variant, numbers = VARIANTS[name], range(FIRST_DEAL, FIRST_DEAL + count)
    rows = [_timed(deal(variant, number)) for number in numbers]
    wins = [(solution, took) for solution, took in rows if solution.moves]
    decided = [took for solution, took in rows if solution.verdict is not Verdict.UNKNOWN]
    soon = sum(took < 0.5 for took in decided)
    title = f"{variant.title()}, deals {numbers[0]}-{numbers[-1]}"
    return [
        (f"{title}: decided at 1 s each", f"{len(decided) / count:.1%}"),
        (f"{title}: decided and tidied within 0.5 s", f"{soon / count:.1%}"),
        (f"{title}: proved winnable", f"{len(wins) / count:.1%}"),
        (f"{title}: median time to a win", f"{median(t for _, t in wins) * 1000:.0f} ms"),
        (f"{title}: mean moves in a win", f"{mean(len(win.moves) for win, _ in wins):.0f}"),
    ]


def _plainly(name: str, count: int) -> Figure:
    """Whether a game's own space and proofs pay for their code."""
    starts = [deal(VARIANTS[name], FIRST_DEAL + number) for number in range(count)]
    plain = [best_first(plain_spaces(at)[0], Attempts(None), 10**6, _after(0.1)) for at in starts]
    own = [search(start, 10**6, _after(0.1)) for start in starts]
    decided = (sum(each.verdict is not Verdict.UNKNOWN for each in found) for found in (own, plain))
    what = f"{VARIANTS[name].title()}: of {count} decided at 0.1 s, by its own search and the plain"
    return what, " and ".join(map(str, decided))


def _short_rounds(columns: int, powers: tuple[Power, ...], count: int) -> Figure:
    variant, numbers = short(columns), range(FIRST_DEAL, FIRST_DEAL + count)
    rows = [_timed(deal(variant, number)._replace(powers=powers)) for number in numbers]
    decided = sum(solution.verdict is not Verdict.UNKNOWN for solution, _ in rows) / count
    took = median(took for _, took in rows) * 1000
    what = f"Russian rules, {sum(variant.dealing.lengths)} cards, powers in hand: {len(powers)}"
    return what, f"{decided:.0%} decided at 1 s, median {took:.1f} ms"


def _after(seconds: float) -> Callable[[], bool]:
    end = time.process_time() + seconds
    return lambda: time.process_time() > end


def _timed(position: Position) -> tuple[Solution, float]:
    start = time.process_time()
    solution = solve(position, stop=_after(1))
    return solution, time.process_time() - start


def _whole_process() -> Figure:
    words = ["solve", "russian", "1-2000", "--seconds", "1", "--jobs", "1", "--json"]
    start = time.perf_counter()
    subprocess.run([sys.executable, "main.py", *words], cwd=ROOT, capture_output=True, check=True)
    seconds = time.perf_counter() - start
    return "Russian Solitaire, deals 1-2000: whole process", f"{seconds:.1f} s"


def _stop_gap() -> Figure:
    asked: list[float] = []

    def stop() -> bool:
        asked.append(time.perf_counter())
        return False

    solve(deal(VARIANTS["yukon"], HARD_DEALS["yukon"]), max_positions=20_000, stop=stop)
    gaps = sorted(later - first for first, later in pairwise(asked))
    gap = gaps[len(gaps) * 99 // 100] * 1000
    return "Solver: wait for a stop to be heard, 99th percentile", f"{gap:.1f} ms"


def _memory(name: str, cap: int) -> Figure:
    position = deal(VARIANTS[name], HARD_DEALS[name])
    tracemalloc.start()
    stored = best_first(spaces_of(position)[-1], Attempts(None), cap, lambda: False).positions
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    what = f"Solver: memory for a position of {position.variant.title.english}"
    return what, f"{peak // stored} bytes"


def _dead_ends() -> Figure:
    deals = [deal(variant, number) for variant in VARIANTS.values() for number in range(1, 41)]
    start = time.process_time()
    for position in deals:
        can_progress(position)
    each = (time.process_time() - start) / len(deals)
    return "Solver: dead-end test, mean", f"{each * 1000:.2f} ms"
