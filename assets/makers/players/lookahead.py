"""A careful player's search for lines to the next turn-over, as in game/solver/hints/."""

from typing import NamedTuple

import numpy as np

from game.rules import Variant
from game.solver.hints.lookahead import MOVE_COST
from game.solver.hints.weights import UNITS

from ..board import BOARD, LISTING, MOST_MOVES, NOWHERE, rules_of, settle
from ..compiling import Array, Record, compiled, record, records
from .judge import worth
from .prospects import NOTES
from .shortlist import choices
from .thumb import Thumb, rule_of_thumb

WON, LOST = -1, 0
_MOST_BOARDS, _SLOTS = 4096, 1 << 13

_SEARCH = np.dtype(
    [
        *((name, "i8") for name in ("stamp", "known", "queued", "endings", "best")),
        ("slot", "i8", (_SLOTS, 2)),
        ("key", "i8", _MOST_BOARDS),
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


class Style(NamedTuple):
    thumb: Thumb
    budget: int
    """How many boards it looks at for each turn-over."""
    patience: int
    """How many, while it has found no line at all."""
    endgame: int
    """How many, once every card is face up."""
    whim: float = 0.0
    """How far it misjudges the end of a line."""
    move_cost: float = MOVE_COST
    depth_cost: float = 0.03
    """Keeps the search from running down one long plateau. A great one makes it breadth first."""
    fitted: bool = False
    """It goes by the fitted judge while any card is face down."""
    choosy: bool = True
    """It considers only the shortlist."""
    waits: bool = True
    """It leaves until after a turn-over the moves that can wait."""


class Player(NamedTuple):
    rules: Record
    style: Style
    weights: Array
    notes: Record
    listing: Record
    search: Record
    boards: Array
    after: Array


def new_player(variant: Variant, style: Style, weights: Array = None) -> Player:
    """Only a fitted style needs weights."""
    return Player(
        rules_of(variant),
        style,
        np.zeros((0, UNITS), np.int16) if weights is None else weights,
        record(NOTES),
        record(LISTING),
        record(_SEARCH),
        records(BOARD, _MOST_BOARDS),
        records(BOARD, MOST_MOVES),
    )


@compiled
def think(player: Player, start: Record) -> int:
    """`WON`, or how many lines lead to a turn-over. `search.line` has their ends, the best last.

    With no line in sight, it goes on from the best board that it met, while that gets better.
    """
    rules, style, weights, notes, listing, search, boards, after = player
    patience = style.patience if start.hidden else style.endgame
    after[0] = start
    while True:
        search.stamp += 1
        search.known = search.queued = search.endings = search.best = 0
        settle(rules, after[0])
        count, depth = 1, 0
        while True:
            for index in range(count):
                board = after[index]
                if not board.left:
                    return WON
                if _is_new(search, board.key):
                    boards[search.known] = board
                    if style.fitted and board.hidden:
                        value = worth(rules, weights, board, notes)
                    else:
                        value = rule_of_thumb(rules, style.thumb, board)
                    _meet(search, board, value, depth, style)
            if not search.queued or search.known >= (style.budget if search.endings else patience):
                break
            search.queued -= 1
            parent = search.queue[search.queued]
            count = choices(rules, boards[parent], listing, after, style.choosy)
            depth = search.depth[parent] + 1
        if search.endings:
            return _lines(player)
        if not (search.queued and search.best):
            return LOST
        after[0] = boards[search.best]


@compiled
def _slot(search: Record, key: int) -> int:
    """Where the board is in the table of known boards, or would go."""
    at = key & (_SLOTS - 1)
    while search.slot[at, 0] == search.stamp and search.key[search.slot[at, 1]] != key:
        at = (at + 1) & (_SLOTS - 1)
    return at


@compiled
def _is_new(search: Record, key: int) -> bool:
    return bool(search.slot[_slot(search, key), 0] != search.stamp)


@compiled
def _meet(search: Record, board: Record, value: float, depth: int, style: Style) -> None:
    new, at = search.known, _slot(search, board.key)
    search.known += 1
    search.slot[at, 0], search.slot[at, 1], search.key[new] = search.stamp, new, board.key
    search.depth[new], search.origin[new], search.worth[new] = depth, new, value
    if board.turning != NOWHERE:
        search.merit[new] = value - style.move_cost * depth + style.whim * np.random.random()
        at = search.endings
        while at and search.depth[search.ending[at - 1]] > depth:
            search.ending[at] = search.ending[at - 1]
            at -= 1
        search.ending[at] = new
        search.endings += 1
    else:
        search.merit[new] = value - style.depth_cost * depth
        _rank(search.queue, search.queued, search.merit, new)
        search.queued += 1
        if value > search.worth[search.best]:
            search.best = new


@compiled
def _rank(ranking: Array, count: int, merits: Array, new: int) -> None:
    """Keeps the best last."""
    while count and merits[ranking[count - 1]] >= merits[new]:
        ranking[count] = ranking[count - 1]
        count -= 1
    ranking[count] = new


@compiled
def _lines(player: Player) -> int:
    """For a player who waits, a longer line's promise counts towards the one that keeps it open."""
    rules, style, _, _, listing, search, boards, after = player
    longest, lines = search.depth[search.ending[search.endings - 1]], 0
    for end in search.ending[: search.endings if style.waits else 0]:
        origin = search.origin[end]
        search.merit[origin] = max(search.merit[origin], search.merit[end])
        if search.depth[end] == longest:
            continue
        for index in range(choices(rules, boards[end], listing, after, style.choosy)):
            at = _slot(search, after[index].key)
            later = search.slot[at, 1]
            longer = search.slot[at, 0] == search.stamp and search.depth[later] > search.depth[end]
            if longer and search.origin[later] == later:
                search.origin[later] = origin
    for end in search.ending[: search.endings]:
        if search.origin[end] == end:
            _rank(search.line, lines, search.merit, end)
            lines += 1
    return lines
