"""Self-play, and what is learnt from it.

Each board that the player chooses is pulled towards what came of it (temporal differences). Close
rivals are played one turn-over further too, with the same card turning up. The errors in the
differences between them count again, since only differences decide moves. Each board is studied
twice: while the card is turning over, and with the card in sight.
"""

import math

import numpy as np

from game.solver.hints.weights import SCALE, UNITS

from ..board import CARDS, add, clear, send_home, settle, turn_over
from ..compiling import Array, Record, compiled
from ..players.judge import SIGNS, worth
from ..players.lookahead import LOST, WON, Player, Style, think
from ..players.thumb import TIDY

COMPARED = 3
LESSON = np.dtype(
    [
        ("count", "i8"),  # of the boards that it compares, the chosen one first
        ("card", "i8"),  # that turned up
        ("next", "f8", COMPARED),  # each board's chance after that
        ("later", "f8"),  # what the rest of the game adds to them all
        ("miss", "f8", COMPARED),  # room for notes
    ],
    align=True,
)

STYLE = Style(TIDY, budget=80, patience=300, endgame=500, fitted=True)
_WIN = 0.998
"""Short of certainty, so that no weight grows without bound."""
_SETTLED, _PLAYED_OUT = 0.96, 8
"""A game that is as good as won teaches little, so only one in so many goes on from there."""
_RIVAL_NOISE = 0.3
_TRACE = 0.6
"""How much of a board's target comes from beyond the next turn-over."""
_CONTRAST = 25
"""How much more the differences between rivals count than their own chances."""


@compiled
def chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


@compiled
def _deal(rules: Record, board: Record, deck: Array) -> None:
    """The face-down cards get no places: each is drawn as it turns over."""
    clear(board)
    for card in CARDS:
        if card & 15 <= (len(CARDS) - len(deck)) // 4:
            send_home(board, card)
    for column in range(rules.columns):
        board.down[column] = rules.down[column]
        board.hidden += rules.down[column]
    for dealt in range(board.hidden, len(deck)):
        add(board, deck[dealt], rules.order[dealt])


@compiled
def _think(player: Player, board: Record) -> tuple[int, float]:
    """How many lines there are, and the chance of winning by the best."""
    lines = think(player, board)
    if lines in (WON, LOST):
        return lines, _WIN * (lines == WON)
    return lines, chance(player.search.worth[player.search.line[lines - 1]])


@compiled
def _draw_rival(player: Player, lines: int, whim: float) -> int:
    """Takes out one of the first so many lines: mostly the best, now and then one further down."""
    search, total = player.search, 0.0
    best = search.merit[search.line[lines - 1]]
    for end in search.line[:lines]:
        total += math.exp((search.merit[end] - best) / _RIVAL_NOISE)
    total *= whim
    for drawn in range(lines):
        end = search.line[drawn]
        total -= math.exp((search.merit[end] - best) / _RIVAL_NOISE)
        if total < 0:
            break
    for at in range(drawn, lines - 1):
        search.line[at] = search.line[at + 1]
    return int(end)


@compiled
def play_all(
    player: Player, decks: Array, whims: Array, compared: Array, lessons: Array
) -> tuple[float, int]:
    """A game for each deck. Tells the wins, and how many lessons were drawn."""
    search, board, wins, at = player.search, player.boards[-1], 0.0, 0
    for game in range(len(decks)):
        first, deck = at, decks[game]
        _deal(player.rules, board, deck)
        lines, hope = _think(player, board)
        enough = _SETTLED if game % _PLAYED_OUT else 1.0
        while lines not in (WON, LOST) and (hope < enough or at == first):
            lesson, ends, turn = lessons[at], compared[at], at - first
            lesson.count, lesson.card, lesson.later = min(lines, COMPARED), deck[turn], 0
            ends[0] = player.boards[search.line[lines - 1]]
            for rival in range(1, lesson.count):
                end = _draw_rival(player, lines - rival, whims[game, turn, rival])
                ends[rival] = player.boards[end]
            for each in range(lesson.count - 1, -1, -1):
                player.boards[-1] = ends[each]
                turn_over(board, lesson.card)
                lines, hope = _think(player, board)
                lesson.next[each] = hope
            at += 1
        for earlier in range(at - 2, first - 1, -1):
            following = lessons[earlier + 1].next[0] + lessons[earlier + 1].later
            lessons[earlier].later = _TRACE * (following - lessons[earlier].next[0])
        wins += hope
    return wins, at


@compiled
def study(player: Player, compared: Array, lessons: Array, slopes: Array) -> None:
    """Adds to `slopes` the way that each weight should move. It uses up the boards."""
    for at in range(len(lessons)):
        lesson, boards = lessons[at], compared[at]
        _compare(player, boards, lesson, slopes)
        for each in range(lesson.count):
            turn_over(boards[each], lesson.card)
            settle(player.rules, boards[each])
        _compare(player, boards, lesson, slopes)


@compiled
def _compare(player: Player, boards: Array, lesson: Record, slopes: Array) -> None:
    rules, weights, notes, mean = player.rules, player.weights, player.notes, 0.0
    for each in range(lesson.count):
        lesson.miss[each] = lesson.next[each] - chance(worth(rules, weights, boards[each], notes))
        mean += lesson.miss[each] / lesson.count
    for each in range(lesson.count - 1, -1, -1):
        if each < lesson.count - 1:  # The last one's sums are still at hand.
            worth(rules, weights, boards[each], notes)
        miss = lesson.miss[each]
        _pull(player, miss + lesson.later + _CONTRAST * (miss - mean), slopes)


@compiled
def _pull(player: Player, error: float, slopes: Array) -> None:
    """For the board that was judged last."""
    notes = player.notes
    units, pulls = notes.units, notes.pulls
    for unit in range(1, UNITS):
        pulls[unit] = error / SCALE * SIGNS[unit] * max(units[unit], 0)
    pulls[0] = error
    for index in range(notes.count):
        row = notes.rows[index]
        for unit in range(UNITS):
            slopes[row, unit] += pulls[unit]
