"""How far each explored position is from the goal, and how often two model players get there.

The careless player sends cards home when it can, and otherwise moves at random. The hasty player
leans towards any move after which the goal looks nearer.
"""

from game.rules.cards import KING

from ..board import AT_HOME, BASE, survey
from ..compiling import Array, Record, compiled
from .explore import DEPTH, FIRST_MOVE, GAP, NEVER, ONTO, SPACE, TO_GO, TURN, WIN, columns_in_use

CARELESS, HASTY = range(2)
_NEARER, _HOMEWARD, _FARTHER = 6.0, 2.0, 0.4
"""The hasty player's liking for a move, where one that changes nothing has 1."""


@compiled
def _gap(rules: Record, board: Record, listing: Record, goal: int) -> int:
    """How far the goal looks at a glance."""
    survey(rules, board, listing)
    load, gap = listing.load, 0
    if goal in (TURN, SPACE):
        gap = NEVER
        for card in range(BASE):
            column = board.on[card] - BASE
            if 0 <= column < rules.columns and (board.down[column] > 0) == (goal == TURN):
                gap = min(gap, load[card])
        return gap + (10 * columns_in_use(rules, board) if goal == SPACE else 1)
    if goal == WIN:
        gap = 8 * board.left
        for suit in range(4):
            gap += load[board.wanted[suit]]
    elif rules.whole_suits:
        for card in range(goal - KING + 1, goal):
            if board.on[card] != card + 1:
                gap += 2 + (load[card + 1] > 0)
    else:
        for card in range(board.wanted[goal >> 4], goal + 1):
            gap += 1 + load[card]
    return gap


@compiled
def weigh(
    rules: Record,
    listing: Record,
    boards: Array,
    nodes: Array,
    moves: Array,
    chances: Array,
    goal: int,
    size: int,
) -> None:
    """Fills in `TO_GO`, `GAP` and `chances`. Under a limit, only moves that go deeper count."""
    for node in range(size):
        chances[node, CARELESS] = chances[node, HASTY] = nodes[node, TO_GO] == 0
        if nodes[node, TO_GO] == 0:
            nodes[node, GAP] = -1
    # Play for a win can go round in circles, so its figures take some sweeps to settle.
    for _ in range(40 if goal == WIN else 1):
        unsettled = False
        for node in range(size - 1, -1, -1):
            first, last = nodes[node, FIRST_MOVE], nodes[node + 1, FIRST_MOVE]
            for index in range(first, last):
                child = moves[index, 1]
                if goal == WIN or nodes[child, DEPTH] > nodes[node, DEPTH]:
                    nodes[node, TO_GO] = min(nodes[node, TO_GO], nodes[child, TO_GO] + 1)
            if not 0 < nodes[node, TO_GO] < NEVER:
                continue
            if nodes[node, GAP] == NEVER:
                nodes[node, GAP] = _gap(rules, boards[node], listing, goal)
            count = homeward = 0
            anyhow = home_first = hasty = likings = 0.0
            for index in range(first, last):
                child, goes_home = moves[index, 1], moves[index, 0] % ONTO == AT_HOME
                if nodes[child, GAP] == NEVER:
                    nodes[child, GAP] = _gap(rules, boards[child], listing, goal)
                if goal != WIN and nodes[child, DEPTH] <= nodes[node, DEPTH]:
                    continue
                gain = nodes[node, GAP] - nodes[child, GAP]
                liking = _HOMEWARD if goes_home else _FARTHER if gain < 0 else 1.0
                liking = _NEARER if gain > 0 else liking
                hasty, likings = hasty + liking * chances[child, HASTY], likings + liking
                anyhow, count = anyhow + chances[child, CARELESS], count + 1
                if goes_home:
                    home_first, homeward = home_first + chances[child, CARELESS], homeward + 1
            unsettled |= hasty / likings > 1.02 * chances[node, HASTY]
            chances[node, HASTY] = hasty / likings
            chances[node, CARELESS] = home_first / homeward if homeward else anyhow / count
        if not unsettled:
            break
