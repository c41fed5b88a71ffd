"""`solve V DEALS...` and `solve --file FILE...`"""

import json
import math
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from functools import partial
from typing import NamedTuple

from ..rules.notation import quoted
from ..solver import Verdict, solve
from . import batch

_DEFAULT_SECONDS = 10


class _Answer(NamedTuple):
    verdict: Verdict
    moves: list[str]
    seconds: float


def declare(parser: ArgumentParser) -> None:
    batch.declare(parser)
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=_seconds,
        default=_DEFAULT_SECONDS,
        help=f"the most time to spend on each (default: {_DEFAULT_SECONDS})",
    )


def run(options: Namespace) -> int:
    games = batch.read_batch(options)
    counts: Counter[Verdict] = Counter()

    def line(game: batch.Job, answer: _Answer) -> str:
        counts[answer.verdict] += 1
        return (_json if options.json else _text)(game, answer)

    start = time.perf_counter()
    try:
        batch.run_batch(partial(_answer, options.seconds), games, options.jobs, line)
    except KeyboardInterrupt:
        print(f"Stopped. {_summary(counts, start)}", file=sys.stderr)
        raise
    print(_summary(counts, start), file=sys.stderr)
    return 0


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise ArgumentTypeError(f"{quoted(text)} is not a time above zero, such as 1 or 0.5")
    return seconds


def _answer(seconds: float, game: batch.Job) -> _Answer:
    start = time.perf_counter()
    verdict, moves = solve(game.position(), seconds=seconds)
    return _Answer(verdict, list(map(str, moves)), time.perf_counter() - start)


def _json(game: batch.Job, answer: _Answer) -> str:
    verdict, moves, seconds = answer
    row = {"verdict": verdict.value, "moves": moves, "seconds": round(seconds, 4)}
    return json.dumps(game.row() | row)


def _text(game: batch.Job, answer: _Answer) -> str:
    text, count = f"{game.label}: {answer.verdict.value}", len(answer.moves)
    if count:
        return f"{text} in {count} move{'s' * (count != 1)}: {' '.join(answer.moves)}"
    return f"{text} (already won)" if answer.verdict is Verdict.WINNABLE else text


def _summary(counts: Counter[Verdict], start: float) -> str:
    total = counts.total()
    shares = ", ".join(
        f"{counts[verdict]:,} {verdict.value} ({counts[verdict] / max(total, 1):.1%})"
        for verdict in Verdict
    )
    return f"{total:,} game{'s' * (total != 1)} in {time.perf_counter() - start:.1f} s: {shares}"
