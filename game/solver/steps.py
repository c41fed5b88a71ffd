"""The moves that the search tries. docs/solver.md shows why the others are never needed."""

from .packed import (
    CELLS,
    DOWN,
    FACE_UP,
    FLOOR,
    GAP,
    TO_CELL,
    TO_HOME,
    Fits,
    Step,
    cut,
    is_home,
)

Successor = tuple[list[bytes], tuple[Step, ...]]
"""The piles after some steps, and those steps."""

_COLUMNS = range(CELLS)
_TURNED_OVER = bytes(value % DOWN for value in range(256))


def successors(packed: bytes, fits: Fits) -> list[Successor]:
    """Where a settled position leads, each settled in turn.

    No card comes back from a foundation. That is allowed only in a game built in suit, where
    all that could land on the card is home too, so it could only be in the way.
    """
    piles = packed.split(GAP)
    found: list[Successor] = []
    room = fits.cells - len(piles[CELLS])
    floor_tried = False
    for index in _COLUMNS:
        column = piles[index]
        if column:
            card = column[-1]
            _land_on(card, index, packed, piles, (), fits, found)
            if room:
                _dig(index, room, piles, fits, found)
            elif card - 1 not in packed and card - 1 + DOWN not in packed:
                after = piles.copy()
                after[index] = cut(column, len(column) - 1)
                found.append((after, ((card, TO_HOME), *settle(after, fits))))
        elif not floor_tried:  # one empty column is as good as another
            floor_tried = True
            _land_on(FLOOR, index, packed, piles, (), fits, found)
    return found


def settle(piles: list[bytes], fits: Fits) -> list[Step]:
    """Makes, in place, the moves that can lose nothing."""
    steps = send_home(piles, fits)
    while piles[CELLS] and (step := _leave_cell(piles)):
        steps.append(step)
    return steps


def send_home(piles: list[bytes], fits: Fits) -> list[Step]:
    """Sends home, in place, each card whose riders are home: no move can need it any more."""
    steps: list[Step] = []
    riders = fits.riders
    in_play = b"".join(piles).translate(_TURNED_OVER)
    while True:
        count = len(steps)
        for index in _COLUMNS:
            column = piles[index]
            if column and (card := column[-1]) - 1 not in in_play:
                for rider in riders[card]:
                    if rider in in_play:
                        break
                else:
                    piles[index] = cut(column, len(column) - 1)
                    in_play = in_play.replace(FACE_UP[card], b"")
                    steps.append((card, TO_HOME))
        for card in piles[CELLS]:  # games with cells build in suit
            if card - 1 not in in_play:
                piles[CELLS] = piles[CELLS].replace(FACE_UP[card], b"")
                in_play = in_play.replace(FACE_UP[card], b"")
                steps.append((card, TO_HOME))
        if len(steps) == count:
            return steps


def _leave_cell(piles: list[bytes]) -> Step | None:
    """Moves a card from a cell onto its landing. It can go straight back, so nothing is lost."""
    for index in _COLUMNS:
        column = piles[index]
        if column and (card := column[-1] - 1) in piles[CELLS]:
            piles[index] = column + FACE_UP[card]
            piles[CELLS] = piles[CELLS].replace(FACE_UP[card], b"")
            return card, card + 1
    return None


def _land_on(
    landing: int,
    to: int,
    packed: bytes,
    piles: list[bytes],
    before: tuple[Step, ...],
    fits: Fits,
    found: list[Successor],
) -> None:
    for card in fits.riders[landing]:
        if card not in packed:
            continue
        source = packed.count(GAP, 0, packed.find(card))
        pile = piles[source]
        depth = pile.find(card)
        # A King gains nothing by changing one floor for another.
        if source == to or not (depth or landing or source == CELLS):
            continue
        after = piles.copy()
        steps = (*before, (card, landing))
        if source == CELLS:
            after[to] += FACE_UP[card]
            after[CELLS] = pile.replace(FACE_UP[card], b"")
        else:
            after[to] += pile[depth:]
            after[source] = cut(pile, depth)
        # Most moves need no settling, and this test is much quicker than trying.
        if fits.cells or (depth and is_home(pile[depth - 1] % DOWN - 1, packed)):
            steps += tuple(settle(after, fits))
        found.append((after, steps))


def _dig(index: int, room: int, piles: list[bytes], fits: Fits, found: list[Successor]) -> None:
    """Lifts cards of one column into the cells, and uses what that uncovers.

    A move to a cell can always wait until then: meanwhile the cell stays free, and the card
    is in nobody's way.
    """
    piles = piles.copy()
    column = piles[index]
    steps: tuple[Step, ...] = ()
    for depth in reversed(range(len(column))[-room:]):
        card = column[depth] % DOWN
        steps += ((card, TO_CELL),)
        piles[index] = cut(column, depth)
        piles[CELLS] = bytes(sorted(piles[CELLS] + FACE_UP[card]))
        packed = GAP.join(piles)
        uncovered = column[depth - 1] % DOWN if depth else FLOOR
        if depth and is_home(uncovered - 1, packed):
            found.append((piles, (*steps, *settle(piles, fits))))
            return
        _land_on(uncovered, index, packed, piles, steps, fits, found)
        if depth and column[depth - 1] > DOWN:  # a face-up card could have moved without this
            (landing,) = fits.landings[uncovered]
            for to in _COLUMNS:
                if (piles[to][-1] if piles[to] else FLOOR) == landing:
                    after = piles.copy()
                    after[to] += FACE_UP[uncovered]
                    after[index] = cut(column, depth - 1)
                    found.append((after, (*steps, (uncovered, landing), *settle(after, fits))))
                    break
