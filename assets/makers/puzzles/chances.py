"""How far each explored position is from the goal, and how often two model players get there.

The careless player sends cards home when it can, and otherwise moves at random. The hasty player
leans towards any move after which the goal looks nearer.
"""

from .explore import (
    AT_HOME,
    DEPTH,
    FACE_DOWN,
    FIRST_MOVE,
    FLOOR,
    GAP,
    NEVER,
    NOTHING,
    SPACE,
    TO_GO,
    TURN,
    WHOLE_SUITS,
    WIN,
    Array,
    compiled,
    count_breaks,
    next_home,
    survey,
)

CARELESS, HASTY = range(2)
_NEARER, _HOMEWARD, _FARTHER = 6.0, 2.0, 0.4
"""The hasty player's liking for a move, where one that changes nothing has 1."""


@compiled
def _load(card: int, work: Array) -> int:
    """How many cards lie on this one."""
    load = 0
    while work[0, card] != NOTHING:
        card, load = work[0, card], load + 1
    return load


@compiled
def _gap(row: Array, goal: int, rules: Array, work: Array) -> int:
    """How far the goal looks at a glance."""
    columns, _ = survey(row, work)
    gap = 0
    if goal in (TURN, SPACE):
        gap = 52
        for card in range(52):
            if (row[card] >= FACE_DOWN) if goal == TURN else (row[card] == FLOOR):
                gap = min(gap, _load(card, work))
        return gap + (10 * columns if goal == SPACE else 0)
    if goal == WIN:
        for card in range(52):
            gap += 8 * (row[card] != AT_HOME)
        for suit in range(4):
            gap += _load(next_home(row, suit), work)
    elif rules[WHOLE_SUITS]:
        gap = 2 * count_breaks(row, goal // 13)
        for card in range(goal - 11, goal + 1):
            gap += work[0, card] != NOTHING and work[0, card] != card - 1
    else:
        for card in range(next_home(row, goal // 13), goal + 1):
            gap += 1 + _load(card, work)
    return gap


@compiled
def weigh(
    rows: Array,
    nodes: Array,
    moves: Array,
    chances: Array,
    work: Array,
    rules: Array,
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
                nodes[node, GAP] = _gap(rows[node], goal, rules, work)
            count = homeward = 0
            anyhow = home_first = hasty = likings = 0.0
            for index in range(first, last):
                child, goes_home = moves[index, 1], moves[index, 0] & 63 == AT_HOME
                if nodes[child, GAP] == NEVER:
                    nodes[child, GAP] = _gap(rows[child], goal, rules, work)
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
