"""Self-play, and what is learnt from it.

Each board that the player chooses is pulled towards what came of it (temporal differences). A close
rival is played one turn-over further too, with the same card turning up. The error in the
difference between the two counts again, since only differences decide moves.
"""

import math

import numpy as np

from game.solver.hints.weights import UNITS

from .boards import deal, turn_over
from .compiling import Array, Record, compiled, inlined, inner, scatter
from .lookahead import LOST, SIGNS, WON, Player, look_ahead, worth

LESSON = np.dtype([("target", "f8"), ("lead", "f8"), ("has_rival", "?")], align=True)
"""The chance that the chosen board should get, and by how much it should lead its rival's."""

_BUDGET, _PATIENCE, _ENDGAME = 60, 300, 500
_WIN = 0.998
"""Short of certainty, so that no weight grows without bound."""
_RIVAL_NOISE = 0.3
_TRACE = 0.6
"""How much of a board's target comes from beyond the next turn-over."""
_CONTRAST = 6
"""How much more the difference between rivals counts than their own chances."""


@inlined
def chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


@inner
def _think(player: Player, board: Record) -> tuple[int, float]:
    """How many lines there are, and the chance of winning by the best."""
    search, patience = player.search, _PATIENCE if board.hidden else _ENDGAME
    lines = look_ahead(player, board, _BUDGET, patience)
    while lines == LOST and search.queued and search.best:
        lines = look_ahead(player, player.boards[search.best], _BUDGET, patience)
    if lines in (WON, LOST):
        return lines, _WIN * (lines == WON)
    return lines, chance(search.worth[search.line[lines - 1]])


@inner
def _close_rival(player: Player, lines: int, whim: float) -> int:
    """Mostly the second best, and now and then one further down."""
    search, total = player.search, 0.0
    second = search.merit[search.line[lines - 2]]
    for end in search.line[: lines - 1]:
        total += math.exp((search.merit[end] - second) / _RIVAL_NOISE)
    total *= whim
    for end in search.line[: lines - 1]:
        total -= math.exp((search.merit[end] - second) / _RIVAL_NOISE)
        if total < 0:
            break
    return int(end)


@compiled
def play_all(
    player: Player, decks: Array, whims: Array, pairs: Array, lessons: Array, at: int
) -> tuple[int, int]:
    """A game for each deck. Adds lessons from `at` on, and tells the wins and where they end."""
    search, board, wins = player.search, player.boards[-1], 0
    for game in range(len(decks)):
        first, deck = at, decks[game]
        deal(player.rules, board, deck)
        lines, following = _think(player, board)
        while lines not in (WON, LOST):
            lesson, pair, card = lessons[at], pairs[at], deck[at - first]
            pair[0] = player.boards[search.line[lines - 1]]
            lesson.has_rival, lesson.lead = lines > 1, 0
            if lesson.has_rival:
                rival = _close_rival(player, lines, whims[game, at - first])
                player.boards[-1] = pair[1] = player.boards[rival]
                turn_over(board, card)
                lesson.lead = -_think(player, board)[1]
            player.boards[-1] = pair[0]
            turn_over(board, card)
            lines, following = _think(player, board)
            lesson.target = following
            lesson.lead += following
            at += 1
        for earlier in range(at - 2, first - 1, -1):
            gap = lessons[earlier + 1].target - lessons[earlier].target
            lessons[earlier].target += _TRACE * gap
        wins += lines == WON
    return wins, at


@compiled
def study(player: Player, pairs: Array, lessons: Array, chosen: Array, slopes: Array) -> None:
    """Adds to `slopes` the way that each weight should move for the chosen lessons."""
    for at in chosen:
        lesson, extra = lessons[at], 0.0
        rival = chance(worth(player, pairs[at, 1])) if lesson.has_rival else 0.0
        if lesson.has_rival:
            _keep(player)
        guess = chance(worth(player, pairs[at, 0]))
        error, notes = lesson.target - guess, player.notes
        if lesson.has_rival:
            miss = lesson.lead - (guess - rival)
            extra = _CONTRAST * miss
            _pull(notes.kept_rows[: notes.kept], notes.kept_units, error - miss - extra, slopes)
        _pull(notes.rows[: notes.count], player.search.units, error + extra, slopes)


@inner
def _keep(player: Player) -> None:
    notes = player.notes
    notes.kept = notes.count
    for at in range(notes.count):
        notes.kept_rows[at] = notes.rows[at]
    for unit in range(UNITS):
        notes.kept_units[unit] = player.search.units[unit]


@inner
def _pull(rows: Array, units: Array, error: float, slopes: Array) -> None:
    for unit in range(UNITS):
        units[unit] = error * SIGNS[unit] * (unit == 0 or units[unit] > 0)
    scatter(slopes, rows, units)
