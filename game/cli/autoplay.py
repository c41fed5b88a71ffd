"""`autoplay V DEALS...` and `autoplay --file FILE...`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from ..solver.hints import autoplay
from . import batch


class _Played(NamedTuple):
    moves: list[str]
    won: bool


def declare(parser: ArgumentParser) -> None:
    batch.declare(parser)


def run(options: Namespace) -> int:
    games = batch.read_batch(options)
    played = wins = 0

    def line(game: batch.Job, result: _Played) -> str:
        nonlocal played, wins
        played, wins = played + 1, wins + result.won
        return json.dumps(game.row() | result._asdict()) if options.json else _text(game, result)

    try:
        batch.run_batch(_play, games, options.jobs, line)
    except KeyboardInterrupt:
        print(f"Stopped. {_summary(wins, played)}", file=sys.stderr)
        raise
    print(_summary(wins, played), file=sys.stderr)
    return 0


def _play(game: batch.Job) -> _Played:
    position = game.position()
    moves = autoplay(position)
    for move in moves:
        position = position.play(move)
    return _Played(list(map(str, moves)), position.won)


def _text(game: batch.Job, result: _Played) -> str:
    moves, won = result
    if not moves:
        return f"{game.label}: {'already won' if won else 'no way forward'}"
    count = f"{len(moves)} move{'s' * (len(moves) != 1)}"
    return f"{game.label}: {'won in' if won else 'stuck after'} {count}: {' '.join(moves)}"


def _summary(wins: int, played: int) -> str:
    return f"Won {wins:,} of {played:,} game{'s' * (played != 1)} ({wins / max(played, 1):.1%})"
