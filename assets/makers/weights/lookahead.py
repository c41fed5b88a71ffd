"""The fitter's search: game/solver/hints/lookahead.py again, compiled, with the judge's sums."""

from typing import NamedTuple

import numpy as np

from game.rules import Variant
from game.rules.cards import KING
from game.rules.moves import COLUMNS
from game.solver.hints.lookahead import DEPTH_COST, MOVE_COST
from game.solver.hints.weights import SCALE, UNITS

from .boards import BASE, BOARD, NOWHERE, rules_of
from .compiling import Array, Record, compiled, gather, inlined, inner, record
from .observer import observe
from .prospects import NOTES
from .shortlist import moves, settle

WON, LOST = -1, 0
_MOST_BOARDS, _MOST_MOVES, _SLOTS = 4096, 256, 1 << 13
SIGNS = np.array([1] + [1 if unit % 2 else -1 for unit in range(1, UNITS)])

_SEARCH = np.dtype(
    [
        *((name, "i8") for name in ("stamp", "known", "queued", "endings", "best")),
        ("units", "i2", UNITS),
        ("pulls", "f4", UNITS),
        ("slot", "i8", (_SLOTS, 2)),
        ("depth", "i8", _MOST_BOARDS),
        ("origin", "i8", _MOST_BOARDS),
        ("worth", "f8", _MOST_BOARDS),
        ("merit", "f8", _MOST_BOARDS),
        ("queue", "i8", _MOST_BOARDS),
        ("ending", "i8", _MOST_BOARDS),
        ("line", "i8", _MOST_BOARDS),
    ],
    align=True,
)


class Player(NamedTuple):
    rules: Record
    weights: Array
    notes: Record
    search: Record
    boards: Array
    after: Array


def new_player(variant: Variant, weights: Array) -> Player:
    boards, after = (np.zeros(n, BOARD).view(np.recarray) for n in (_MOST_BOARDS, _MOST_MOVES))
    return Player(rules_of(variant), weights, record(NOTES), record(_SEARCH), boards, after)


@compiled
def worth(player: Player, board: Record) -> float:
    """The judge's verdict. It leaves the rows in the notes, and their sums in `search.units`."""
    notes, units, weights = player.notes, player.search.units, player.weights
    observe(player.rules, board, notes)
    gather(weights, notes.rows[: notes.count], units)
    squares = 0
    for unit in range(1, UNITS):
        squares += SIGNS[unit] * max(int(units[unit]), 0) ** 2
    return float(units[0] + squares / (2 * SCALE)) / SCALE


@inner
def _tidiness(rules: Record, board: Record) -> float:
    """Much like the rule of thumb, for boards with every card face up."""
    total = -0.6 * board.left - 0.9 * board.held
    for column in range(COLUMNS):
        card, higher = board.last[column], 0
        while card < BASE:
            under = board.on[card]
            heads = under >= BASE and (card & 15 == KING or not rules.kings_only)
            total -= 0.3 * (not (heads or rules.fits[card, under]))
            covering = higher & (0x3FFE << int(card & 48)) & -(1 << int(card))
            higher ^= covering | 1 << int(card)
            while covering:
                total -= 0.6
                covering &= covering - 1
            card = under
    return float(total)


@inlined
def _slot(player: Player, key: int) -> int:
    """Where the board is in the table of known boards, or would go."""
    search, at = player.search, key & (_SLOTS - 1)
    while search.slot[at, 0] == search.stamp and player.boards[search.slot[at, 1]].key != key:
        at = (at + 1) & (_SLOTS - 1)
    return at


@inner
def _meet(player: Player, board: Record, depth: int) -> None:
    search, at = player.search, _slot(player, board.key)
    if search.slot[at, 0] == search.stamp:
        return
    new = search.known
    search.known += 1
    search.slot[at, 0], search.slot[at, 1] = search.stamp, new
    player.boards[new], search.depth[new], search.origin[new] = board, depth, new
    search.worth[new] = worth(player, board) if board.hidden else _tidiness(player.rules, board)
    if board.turning != NOWHERE:
        search.merit[new] = search.worth[new] - MOVE_COST * depth
        at = search.endings
        while at and search.depth[search.ending[at - 1]] > depth:
            search.ending[at] = search.ending[at - 1]
            at -= 1
        search.ending[at] = new
        search.endings += 1
    else:
        search.merit[new] = search.worth[new] - DEPTH_COST * depth
        _rank(search.queue, search.queued, search.merit, new)
        search.queued += 1
        if search.worth[new] > search.worth[search.best]:
            search.best = new


@inlined
def _rank(ranking: Array, count: int, merits: Array, new: int) -> None:
    """Keeps the best last."""
    while count and merits[ranking[count - 1]] >= merits[new]:
        ranking[count] = ranking[count - 1]
        count -= 1
    ranking[count] = new


@inner
def look_ahead(player: Player, start: Record, budget: int, patience: int) -> int:
    """`WON`, or how many lines lead to a turn-over. `search.line` has their ends, the best last."""
    search, after = player.search, player.after
    search.stamp += 1
    search.known = search.queued = search.endings = search.best = 0
    after[0] = start
    settle(player.rules, after[0])
    if not after[0].left:
        return WON
    _meet(player, after[0], 0)
    while search.queued and search.known < (budget if search.endings else patience):
        search.queued -= 1
        parent = search.queue[search.queued]
        for move in range(moves(player.rules, player.boards[parent], after)):
            if not after[move].left:
                return WON
            _meet(player, after[move], search.depth[parent] + 1)
    return _direct_lines(player) if search.endings else LOST


@inner
def _direct_lines(player: Player) -> int:
    search, lines = player.search, 0
    longest = search.depth[search.ending[search.endings - 1]]
    for end in search.ending[: search.endings]:
        origin = search.origin[end]
        search.merit[origin] = max(search.merit[origin], search.merit[end])
        if search.depth[end] == longest:
            continue
        for move in range(moves(player.rules, player.boards[end], player.after)):
            stamp, later = search.slot[_slot(player, player.after[move].key)]
            longer = stamp == search.stamp and search.depth[later] > search.depth[end]
            if longer and search.origin[later] == later:
                search.origin[later] = origin
    for end in search.ending[: search.endings]:
        if search.origin[end] == end:
            _rank(search.line, lines, search.merit, end)
            lines += 1
    return lines
