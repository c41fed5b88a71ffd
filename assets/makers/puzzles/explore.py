"""Every position that a draft can reach, found by compiled code: a guide, never the proof.

Positions that differ only in the order of their columns count as one. So a move is told by what
its card comes to lie on, as `ONTO * card + that`.
"""

from game.rules import CELL, HOME

from ..board import AT_HOME, BASE, CARDS, IN_CELL, KEYS, NOWHERE, is_idle, list_moves, move, settle
from ..compiling import Array, Record, compiled

ONTO, FLOOR = 128, BASE
TURN, SPACE, WIN = -1, -2, -3
"""The goals that name no card."""
FIRST_MOVE, DEPTH, TO_GO, GAP, KEY = range(5)
"""What `nodes` holds for a position. `GAP` is how far the goal looks, `TO_GO` how far it is."""
NEVER = 999


@compiled
def explore(
    rules: Record,
    listing: Record,
    boards: Array,
    nodes: Array,
    moves: Array,
    slots: Array,
    goal: int,
    limit: int,
    most: int,
) -> int:
    """Goes breadth first from `boards[0]`, and for any goal but a win, no deeper than it must.

    Each entry of `moves` gets a move and the position that it leads to. Returns the number of
    positions, or 0 if there are over `most`.
    """
    mask = 255
    while mask < 2 * most:
        mask = 2 * mask + 1
    for slot in range(mask + 1):
        slots[slot] = NOWHERE
    nodes[0, DEPTH], nodes[0, TO_GO], nodes[0, KEY] = 0, NEVER, _key(boards[0])
    slots[nodes[0, KEY] & mask] = 0
    columns = columns_in_use(rules, boards[0])
    node, size, listed = 0, 1, 0
    while node < size:
        nodes[node, FIRST_MOVE], nodes[node, GAP] = listed, NEVER
        now, depth = boards[node], nodes[node, DEPTH]
        listing.count = 0
        if nodes[node, TO_GO] and depth < limit:
            list_moves(rules, now, listing)
        for index in range(listing.count):
            card, to = listing.card[index], listing.to[index]
            if is_idle(now, listing, card, to):
                continue
            boards[size] = now
            after = boards[size]
            move(after, card, listing.place[card], to)
            if goal == WIN:
                settle(rules, after)
            key = _key(after)
            slot = key & mask
            while slots[slot] != NOWHERE and nodes[slots[slot], KEY] != key:
                slot = (slot + 1) & mask
            if slots[slot] == NOWHERE:
                reached = _is_reached(rules, after, goal, columns)
                nodes[size, DEPTH], nodes[size, TO_GO] = depth + 1, 0 if reached else NEVER
                nodes[size, KEY], slots[slot] = key, size
                if reached and goal != WIN:
                    limit = depth + 1
                size += 1
            onto = AT_HOME if to == HOME else IN_CELL if to == CELL else min(now.last[to], FLOOR)
            moves[listed, 0], moves[listed, 1] = ONTO * card + onto, slots[slot]
            listed += 1
            if size > most or listed == len(moves):
                return 0
        node += 1
    nodes[size, FIRST_MOVE] = listed
    return size


@compiled
def columns_in_use(rules: Record, board: Record) -> int:
    count = 0
    for column in range(rules.columns):
        count += board.last[column] < BASE or board.down[column] > 0
    return count


@compiled
def _is_reached(rules: Record, board: Record, goal: int, columns_at_first: int) -> bool:
    if goal == TURN:
        return bool(board.turning != NOWHERE)
    if goal == SPACE:
        return columns_in_use(rules, board) < columns_at_first
    return bool(board.left == 0 if goal == WIN else board.on[goal] == AT_HOME)


@compiled
def _key(board: Record) -> int:
    """The board's own, less which empty floor each column stands on."""
    key = board.key
    for card in CARDS:
        on = board.on[card]
        if BASE <= on < IN_CELL and not board.down[on - BASE]:
            key ^= KEYS[card, on] ^ KEYS[card, 0]
    return int(key)
