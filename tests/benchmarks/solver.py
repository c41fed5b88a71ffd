"""How much the solver decides, and how fast, on one core."""

import subprocess
import sys
import time
import tracemalloc
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

from game.rules import VARIANTS, Position, deal
from game.solver import Solution, Verdict, solve
from game.solver.dead_end import can_progress
from game.solver.search.plans import search
from game.solver.solving import MAX_POSITIONS

ROOT = Path(__file__).resolve().parents[2]
FIRST_DEAL = 500_001
"""No search was tuned on these deals."""
DEALS = {
    "russian": (2000, "100%"),
    "russian-cell": (1000, "99.5%"),
    "yukon": (400, "95%"),
    "alaska": (300, "80%"),
    "ukrainian": (1000, "97%"),
}
HARD_DEALS = {"russian-cell": 200192, "yukon": 200129, "alaska": 200002, "ukrainian": 200049}

Figure = tuple[str, str, str]


def figures(quick: bool) -> list[Figure]:
    """What, measured, target."""
    found = []
    for name, (count, target) in DEALS.items():
        found += _deals(name, count // 10 if quick and name != "russian" else count, target)
    memory = [_memory(name, 5_000 if quick else 50_000) for name in HARD_DEALS]
    return [*found, _whole_process(), _stop_gap(), *memory, _dead_ends()]


def _deals(name: str, count: int, target: str) -> list[Figure]:
    """Timed on the processor's clock, so that other work on the machine matters little."""
    variant, numbers = VARIANTS[name], range(FIRST_DEAL, FIRST_DEAL + count)
    rows = [_timed(deal(variant, number)) for number in numbers]
    wins = [(solution, took) for solution, took in rows if solution.moves]
    decided = [took for solution, took in rows if solution.verdict is not Verdict.UNKNOWN]
    soon = sum(took < 0.5 for took in decided)
    title = f"{variant.title()}, deals {numbers[0]}-{numbers[-1]}"
    return [
        (f"{title}: decided at 1 s each", f"{len(decided) / count:.1%}", target),
        (f"{title}: decided and tidied within 0.5 s", f"{soon / count:.1%}", ""),
        (f"{title}: proved winnable", f"{len(wins) / count:.1%}", ""),
        (f"{title}: median time to a win", f"{median(t for _, t in wins) * 1000:.0f} ms", ""),
        (f"{title}: mean moves in a win", f"{mean(len(win.moves) for win, _ in wins):.0f}", ""),
    ]


def _timed(position: Position) -> tuple[Solution, float]:
    start = time.process_time()
    solution = solve(position, stop=lambda: time.process_time() > start + 1)
    return solution, time.process_time() - start


def _whole_process() -> Figure:
    words = ["solve", "russian", "1-2000", "--seconds", "1", "--jobs", "1", "--json"]
    start = time.perf_counter()
    subprocess.run([sys.executable, "main.py", *words], cwd=ROOT, capture_output=True, check=True)
    seconds = time.perf_counter() - start
    return "Russian Solitaire, deals 1-2000: whole process", f"{seconds:.1f} s", "5 s"


def _stop_gap() -> Figure:
    asked: list[float] = []

    def stop() -> bool:
        asked.append(time.perf_counter())
        return False

    solve(deal(VARIANTS["yukon"], HARD_DEALS["yukon"]), max_positions=20_000, stop=stop)
    gaps = sorted(later - first for first, later in pairwise(asked))
    gap = gaps[len(gaps) * 99 // 100] * 1000
    return "Solver: wait for a stop to be heard, 99th percentile", f"{gap:.1f} ms", "10 ms"


def _memory(name: str, cap: int) -> Figure:
    position = deal(VARIANTS[name], HARD_DEALS[name])
    tracemalloc.start()
    stored = search(position, cap, lambda: False).positions
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    what = f"Solver: memory for a position of {position.variant.title.english}"
    return what, f"{peak // stored} bytes", f"{230_000_000 // MAX_POSITIONS} bytes"


def _dead_ends() -> Figure:
    deals = [deal(variant, number) for variant in VARIANTS.values() for number in range(1, 41)]
    start = time.process_time()
    for position in deals:
        can_progress(position)
    each = (time.process_time() - start) / len(deals)
    return "Solver: dead-end test, mean", f"{each * 1000:.2f} ms", "1 ms"
