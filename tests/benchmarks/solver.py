"""How much the solver decides, and how fast, on one core."""

import json
import subprocess
import sys
import time
import tracemalloc
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

from game.rules import VARIANTS, deal
from game.solver import solve
from game.solver.proofs.dead_end import can_progress
from game.solver.proofs.deadlock import find_deadlock
from game.solver.search import search
from game.solver.solving import MAX_POSITIONS

ROOT = Path(__file__).resolve().parents[2]
DEALS = {"russian": (2000, "100%"), "russian-cell": (1000, "99.5%"), "yukon": (200, "90%")}
HARD_YUKON_DEAL = 100032

Figure = tuple[str, str, str]


def figures(quick: bool) -> list[Figure]:
    """What, measured, target."""
    found = []
    for name, (count, target) in DEALS.items():
        found += _deals(name, count // 10 if quick and name != "russian" else count, target)
    return [*found, _stop_gap(), _memory(5_000 if quick else 50_000), *_questions()]


def _deals(name: str, count: int, target: str) -> list[Figure]:
    words = ["solve", name, f"1-{count}", "--seconds", "1", "--jobs", "1", "--json"]
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "main.py", *words], cwd=ROOT, capture_output=True, check=True
    )
    seconds = time.perf_counter() - start
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    wins = [row for row in rows if row["verdict"] == "winnable"]
    decided = sum(row["verdict"] != "unknown" for row in rows) / count
    typical = median(row["seconds"] for row in wins) * 1000
    title = f"{VARIANTS[name].title}, deals 1-{count}"
    return [
        (f"{title}: decided at 1 s each", f"{decided:.1%}", target),
        (f"{title}: whole process", f"{seconds:.1f} s", "5 s" if name == "russian" else ""),
        (f"{title}: median time to a win", f"{typical:.0f} ms", ""),
        (f"{title}: mean moves in a win", f"{mean(len(row['moves']) for row in wins):.0f}", ""),
    ]


def _stop_gap() -> Figure:
    asked: list[float] = []

    def stop() -> bool:
        asked.append(time.perf_counter())
        return False

    solve(deal(VARIANTS["yukon"], HARD_YUKON_DEAL), max_positions=20_000, stop=stop)
    gaps = sorted(later - first for first, later in pairwise(asked))
    gap = gaps[len(gaps) * 99 // 100] * 1000
    return "Solver: wait for a stop to be heard, 99th percentile", f"{gap:.1f} ms", "10 ms"


def _memory(cap: int) -> Figure:
    position = deal(VARIANTS["yukon"], HARD_YUKON_DEAL)
    tracemalloc.start()
    stored = search(position, cap, lambda: False).positions
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    budget = 230_000_000 // MAX_POSITIONS
    return "Solver: memory for a Yukon position", f"{peak // stored} bytes", f"{budget} bytes"


def _questions() -> list[Figure]:
    found = []
    for what, ask, target in (
        ("dead-end test", can_progress, "1 ms"),
        ("finding a deadlock", find_deadlock, ""),
    ):
        times = []
        for position in (deal(variant, n) for variant in VARIANTS.values() for n in range(1, 41)):
            start = time.perf_counter()
            ask(position)
            times.append(time.perf_counter() - start)
        found.append((f"Solver: {what}, mean", f"{mean(times) * 1000:.2f} ms", target))
    return found
