"""Fits the judge's weights from nothing, by self-play: python -m assets.weights.fit GAME..."""

import argparse
import time
from pathlib import Path

import numpy as np

from game.rules import DECK, VARIANTS, Variant
from game.rules.variants import ALASKA, RUSSIAN, RUSSIAN_CELL, UKRAINIAN, YUKON
from game.solver.hints.weights import heading, weights_file

from .boards import BOARD
from .learning import LESSON, play_all, study
from .lookahead import new_player
from .observer import observe
from .student import Student

SEED = 1
GAMES = {
    RUSSIAN: 300_000,
    RUSSIAN_CELL: 500_000,
    YUKON: 70_000,
    ALASKA: 70_000,
    UKRAINIAN: 200_000,
}
"""How many games made the weights that we ship."""
_USUAL_GAMES = 50_000

_ROUND = 100
_KEPT, _BATCH, _REPEATS = 500_000, 2048, 3
"""The latest lessons are kept, and each is studied about so many times."""
_RATE = 0.004


def fit(variant: Variant, games: int, seed: int) -> bytes:
    """The content of a weights file. The deals are random shuffles, with no numbers."""
    source = np.random.default_rng(seed)
    student = Student(source)
    player = new_player(variant, student.weights)
    room = _KEPT + _ROUND * sum(variant.dealing.hidden)
    pairs, lessons = np.zeros((room, 2), BOARD).view(np.recarray), np.zeros(room, LESSON)
    at = filled = owed = wins = 0
    for played in range(0, games, _ROUND):
        decks = source.permuted(np.tile(DECK, (min(_ROUND, games - played), 1)), axis=1)
        whims = source.random(decks.shape)
        won, end = play_all(player, decks, whims, pairs, lessons.view(np.recarray), at)
        if end > at:
            rows = []
            for board in pairs[source.integers(at, end, 20), 0]:
                observe(player.rules, board, player.notes)
                rows.append(player.notes.rows[: player.notes.count].copy())
            student.notice(rows)
        filled, owed = max(filled, end), owed + (end - at) * _REPEATS
        at = end if end < _KEPT else 0
        while owed >= _BATCH:
            owed -= _BATCH
            # The first lessons come from a player who knew nothing.
            chosen = source.integers(filled // 4 if filled < _KEPT else 0, filled, _BATCH)
            study(player, pairs, lessons.view(np.recarray), chosen, student.slopes)
            student.step(_RATE * (1.01 - played / games))
        wins += won
        if (played + _ROUND) % max(games // 5, _ROUND) < _ROUND:
            print(f"{variant.name}: {wins:,} won of {played + len(decks):,}", flush=True)
    return heading(variant) + student.encoded()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="+", choices=VARIANTS)
    parser.add_argument("--games", type=int, help="how many to play (default: as we did)")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, help="a folder to write to (default: this one)")
    options = parser.parse_args()
    if options.games is not None and options.games < 1:
        parser.error("--games must be at least 1")
    if options.seed < 0:
        parser.error("--seed must not be negative")
    if options.out and not options.out.is_dir():
        parser.error(f"there is no folder {options.out}")
    for variant in map(VARIANTS.__getitem__, options.names):
        began, path = time.process_time(), weights_file(variant)
        content = fit(variant, options.games or GAMES.get(variant, _USUAL_GAMES), options.seed)
        path = (options.out or path.parent) / path.name
        path.write_bytes(content)
        print(f"Wrote {path} after {time.process_time() - began:.0f} s of processor time")


if __name__ == "__main__":
    main()
