"""Every position that a draft can reach, found by compiled code: a guide, never the proof.

A position is a row of bytes that says what each card lies on, so the order of columns is lost.
A card is its index in `DECK`, and a move is `64 * card + what it comes to lie on`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numpy.typing import NDArray

Array = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])

FLOOR, IN_CELL, AT_HOME, NOTHING, FACE_DOWN = 52, 53, 54, 55, 128
ROW = 56
TURN, SPACE, WIN = 52, 53, 54
"""The goals, after the 52 that name a card."""
CELLS, TAKE_BACK, KINGS_ONLY, WHOLE_SUITS = range(4)
"""Where each of a variant's rules stands in the array `rules`."""
FIRST_MOVE, DEPTH, TO_GO, GAP = range(4)
"""What `nodes` holds for a position. `GAP` is how far the goal looks, `TO_GO` how far it is."""
NEVER = 999


def compiled(function: _Function) -> _Function:
    # Nothing here allocates, so the counting of references to arrays can be left out.
    options: dict[str, Any] = {"cache": True, "_nrt": False}
    return cast(_Function, njit(**options)(function))


@compiled
def survey(row: Array, work: Array) -> tuple[int, int]:
    """Fills in each card's cover and column, and the ends. Counts the columns and parked cards."""
    columns = parked = 0
    for card in range(52):
        work[0, card] = NOTHING
    for card in range(52):
        under = row[card] & 63
        if under < 52:
            work[0, under] = card
        elif under == FLOOR:
            work[2, columns] = card
            columns += 1
        elif under == IN_CELL:
            parked += 1
    for column in range(columns):
        card = work[2, column]
        while card != NOTHING:
            work[1, card], work[2, column] = column, card
            card = work[0, card]
    return columns, parked


@compiled
def next_home(row: Array, suit: int) -> int:
    """The King where the whole suit is home."""
    card = 13 * suit
    while card < 13 * suit + 12 and row[card] == AT_HOME:
        card += 1
    return card


@compiled
def count_breaks(row: Array, suit: int) -> int:
    """How many cards of a suit do not lie on the next higher."""
    breaks = 0
    for card in range(13 * suit, 13 * suit + 12):
        breaks += row[card] != card + 1
    return breaks


@compiled
def _can_lift(row: Array, card: int, rules: Array) -> bool:
    if row[card] == AT_HOME:
        return bool(rules[TAKE_BACK] and (card % 13 == 12 or row[card + 1] != AT_HOME))
    return bool(row[card] < FACE_DOWN)


@compiled
def _list_moves(row: Array, riders: Array, rules: Array, work: Array) -> int:
    """Puts them in `work[3]`, and counts them."""
    columns, parked = survey(row, work)
    count = 0
    for column in range(columns):
        end = work[2, column]
        for side in range(2):
            card = riders[end, side]
            if card == NOTHING or not _can_lift(row, card, rules):
                continue
            if row[card] >= IN_CELL or work[1, card] != column:
                work[3, count] = 64 * card + end
                count += 1
    if columns < 7:
        for card in range(12, 52, 13) if rules[KINGS_ONLY] else range(0, 52, 1):
            if row[card] != FLOOR and _can_lift(row, card, rules):
                work[3, count] = 64 * card + FLOOR
                count += 1
    for suit in range(4):
        card = next_home(row, suit)
        if row[card] == AT_HOME or work[0, card] != NOTHING:
            continue
        if rules[WHOLE_SUITS]:
            card += 12
            if count_breaks(row, suit) or row[card] >= FACE_DOWN:
                continue
        work[3, count] = 64 * card + AT_HOME
        count += 1
    if parked < rules[CELLS]:
        for card in range(52):
            if work[0, card] == NOTHING and row[card] != IN_CELL and _can_lift(row, card, rules):
                work[3, count] = 64 * card + IN_CELL
                count += 1
    return count


@compiled
def _play(row: Array, card: int, onto: int, rules: Array) -> None:
    if row[card] < 52:
        row[row[card]] &= 63
    row[card] = onto
    if onto == AT_HOME and rules[WHOLE_SUITS]:
        for lower in range(card - 12, card):
            row[lower] = AT_HOME


@compiled
def _send_safe_cards_home(row: Array, riders: Array, rules: Array, work: Array) -> None:
    survey(row, work)
    moved = True
    while moved:
        moved = False
        for suit in range(4):
            card = next_home(row, suit)
            safe = row[card] != AT_HOME and work[0, card] == NOTHING
            for side in range(2):
                safe &= riders[card, side] == NOTHING or row[riders[card, side]] == AT_HOME
            if safe:
                if row[card] < 52:
                    work[0, row[card]] = NOTHING
                _play(row, card, AT_HOME, rules)
                moved = True


@compiled
def _measure(row: Array, goal: int) -> int:
    """The goal is reached when this falls below its value at the start, or for a win, to 0."""
    if goal < 52:
        return int(row[goal] != AT_HOME)
    count = 0
    if goal == TURN:
        for card in range(52):
            count += row[card] >= FACE_DOWN
    elif goal == SPACE:
        for card in range(52):
            count += row[card] & 63 == FLOOR
    else:
        for card in range(12, 52, 13):
            count += row[card] != AT_HOME
    return count


@compiled
def explore(
    rows: Array,
    words: Array,
    nodes: Array,
    moves: Array,
    slots: Array,
    work: Array,
    riders: Array,
    rules: Array,
    goal: int,
    limit: int,
    most: int,
) -> int:
    """Goes breadth first from `rows[0]`, and for any goal but a win, no deeper than it must.

    `words` is `rows` read eight bytes at a time. Each entry of `moves` gets a move and the
    position that it leads to. Returns the number of positions, or 0 if there are over `most`.
    """
    enough = 0 if goal == WIN else _measure(rows[0], goal) - 1
    mask = 255
    while mask < 2 * most:
        mask = 2 * mask + 1
    slots[: mask + 1] = -1
    slots[_slot(words, 0, slots, mask)] = 0
    nodes[0, DEPTH], nodes[0, TO_GO] = 0, NEVER
    node, size, listed = 0, 1, 0
    while node < size:
        nodes[node, FIRST_MOVE], nodes[node, GAP] = listed, NEVER
        depth = nodes[node, DEPTH]
        if nodes[node, TO_GO] and depth < limit:
            for index in range(_list_moves(rows[node], riders, rules, work)):
                move = work[3, index]
                for word in range(ROW // 8):
                    words[size, word] = words[node, word]
                _play(rows[size], move >> 6, move & 63, rules)
                if goal == WIN:
                    _send_safe_cards_home(rows[size], riders, rules, work)
                slot = _slot(words, size, slots, mask)
                if slots[slot] < 0:
                    reached = _measure(rows[size], goal) <= enough
                    nodes[size, DEPTH], nodes[size, TO_GO] = depth + 1, 0 if reached else NEVER
                    if reached and goal != WIN:
                        limit = depth + 1
                    slots[slot] = size
                    size += 1
                moves[listed, 0], moves[listed, 1] = move, slots[slot]
                listed += 1
                if size > most or listed == len(moves):
                    return 0
        node += 1
    nodes[size, FIRST_MOVE] = listed
    return size


@compiled
def _slot(words: Array, node: int, slots: Array, mask: int) -> int:
    """Where the position stands in the hash table, or would stand."""
    mixed = 0
    for word in range(ROW // 8):
        mixed = (mixed ^ (mixed >> 29) ^ words[node, word]) * 0x2545F4914F6CDD1D
    slot = (mixed ^ (mixed >> 23)) * 0x2545F4914F6CDD1D >> 40 & mask
    while slots[slot] >= 0:
        difference = 0
        for word in range(ROW // 8):
            difference |= words[node, word] ^ words[slots[slot], word]
        if not difference:
            break
        slot = (slot + 1) & mask
    return slot
