"""`autoplay V DEALS...` and `autoplay --file FILE...`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from ..solver.hints import autoplay
from . import batch


class _Outcome(NamedTuple):
    moves: list[str]
    won: bool


def declare(parser: ArgumentParser) -> None:
    batch.declare(parser)


def run(options: Namespace) -> int:
    games = batch.read_batch(options)
    played = wins = 0

    def line(game: batch.Job, outcome: _Outcome) -> str:
        nonlocal played, wins
        played, wins = played + 1, wins + outcome.won
        return json.dumps(game.row() | outcome._asdict()) if options.json else _text(game, outcome)

    try:
        batch.run_batch(_outcome, games, options.jobs, line)
    except KeyboardInterrupt:
        print(f"Stopped. {_summary(wins, played)}", file=sys.stderr)
        raise
    print(_summary(wins, played), file=sys.stderr)
    return 0


def _outcome(game: batch.Job) -> _Outcome:
    position = game.position()
    moves = autoplay(position)
    for move in moves:
        position = position.play(move)
    return _Outcome(list(map(str, moves)), position.won)


def _text(game: batch.Job, outcome: _Outcome) -> str:
    moves, won = outcome
    if not moves:
        return f"{game.label}: {'already won' if won else 'no way forward'}"
    count = f"{len(moves)} move{'s' * (len(moves) != 1)}"
    return f"{game.label}: {'won in' if won else 'stuck after'} {count}: {' '.join(moves)}"


def _summary(wins: int, played: int) -> str:
    return f"Won {wins:,} of {played:,} game{'s' * (played != 1)} ({wins / max(played, 1):.1%})"
