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
    pack,
)

Successors = dict[bytes, tuple[Step, ...]]
"""Packed positions, each with the steps that lead to it."""

_COLUMNS = range(CELLS)
_TURNED_OVER = bytes(value % DOWN for value in range(256))
_UNCOVERED = tuple(card + GAP for card in FACE_UP)
"""What a packed position contains when the card is the last of a column."""


def successors(packed: bytes, fits: Fits) -> Successors:
    """Where a settled position leads, each settled in turn.

    No card comes back from a foundation. That is allowed only in a game built in suit, where
    all that could land on the card is home too, so it could only be in the way.
    """
    piles = packed.split(GAP)
    found: Successors = {}
    riders = fits.riders
    room = fits.cells - len(piles[CELLS])
    # Empty columns sort first, and one is as good as another.
    if not piles[0]:
        for king in riders[FLOOR]:
            if king in packed:
                _land(king, FLOOR, 0, packed, piles, (), fits, found)
    for index in _COLUMNS:
        if column := piles[index]:
            last = column[-1]
            for card in riders[last]:
                if card in packed and card not in column:
                    _land(card, last, index, packed, piles, (), fits, found)
            if room:
                _dig(index, room, packed, piles, fits, found)
            # Settling has already done this in a game built in suit.
            elif not fits.in_suit and last - 1 not in packed and last - 1 + DOWN not in packed:
                after = piles.copy()
                after[index] = cut(column, len(column) - 1)
                _add(after, ((last, TO_HOME), *send_home(after, fits)), found)
    return found


def settled(piles: list[bytes], fits: Fits) -> tuple[bytes, tuple[Step, ...]]:
    """The packed position after the moves that can lose nothing, and those moves."""
    piles = piles.copy()
    found: Successors = {}
    _add(piles, send_home(piles, fits), found)
    return found.popitem()


def send_home(piles: list[bytes], fits: Fits) -> tuple[Step, ...]:
    """Sends home, in place, each card whose riders are home: no move can need it any more."""
    steps: tuple[Step, ...] = ()
    riders = fits.riders
    in_play = b"".join(piles).translate(_TURNED_OVER)
    while True:
        before = steps
        for index in _COLUMNS:
            column = piles[index]
            if column and (card := column[-1]) - 1 not in in_play:
                for rider in riders[card]:
                    if rider in in_play:
                        break
                else:
                    piles[index] = cut(column, len(column) - 1)
                    in_play = in_play.replace(FACE_UP[card], b"")
                    steps += ((card, TO_HOME),)
        for card in piles[CELLS]:  # games with cells build in suit
            if card - 1 not in in_play:
                piles[CELLS] = piles[CELLS].replace(FACE_UP[card], b"")
                in_play = in_play.replace(FACE_UP[card], b"")
                steps += ((card, TO_HOME),)
        if steps is before:
            return steps


def _add(piles: list[bytes], steps: tuple[Step, ...], found: Successors) -> None:
    """First moves what it can from cells onto landings: it can go straight back, at no loss."""
    packed = GAP.join(piles)
    for card in reversed(piles[CELLS]):  # the highest first, as the next may follow it
        if _UNCOVERED[card + 1] in packed:
            piles[packed.count(GAP, 0, packed.find(card + 1))] += FACE_UP[card]
            piles[CELLS] = piles[CELLS].replace(FACE_UP[card], b"")
            steps += ((card, card + 1),)
            packed = GAP.join(piles)
    found[pack(piles)] = steps


def _land(
    card: int,
    landing: int,
    to: int,
    packed: bytes,
    piles: list[bytes],
    steps: tuple[Step, ...],
    fits: Fits,
    found: Successors,
) -> None:
    """Moves a face-up card that is not in column `to`. Nearly all the time goes here."""
    source = packed.count(GAP, 0, packed.find(card))
    after = piles.copy()
    steps += ((card, landing),)
    if source == CELLS:
        after[to] += FACE_UP[card]
        after[CELLS] = piles[CELLS].replace(FACE_UP[card], b"")
        return _add(after, steps, found)
    rest, _, tail = piles[source].partition(FACE_UP[card])
    if not rest and not landing:  # a King gains nothing by changing one floor for another
        return None
    after[to] += FACE_UP[card] + tail
    uncovered = rest[-1] % DOWN if rest else FLOOR
    after[source] = rest and rest[:-1] + FACE_UP[uncovered]
    # Most moves need no settling, and no sorting either: the first card of each column stays.
    if rest and uncovered - 1 not in packed and uncovered - 1 + DOWN not in packed:
        return _add(after, steps + send_home(after, fits), found)
    if len(rest) <= 1 or len(piles[to]) <= 1:
        return _add(after, steps, found)
    child = GAP.join(after)
    for held in after[CELLS]:
        if _UNCOVERED[held + 1] in child:
            return _add(after, steps, found)
    found[child] = steps
    return None


def _dig(
    index: int, room: int, packed: bytes, piles: list[bytes], fits: Fits, found: Successors
) -> None:
    """Lifts cards of one column into the cells, and uses what that uncovers.

    A move to a cell can always wait until then: meanwhile the cell stays free, and the card
    is in nobody's way.
    """
    column, cells = piles[index], piles[CELLS]
    steps: tuple[Step, ...] = ()
    depth = len(column)
    while room and depth:
        room -= 1
        depth -= 1
        card = column[depth] % DOWN
        if _UNCOVERED[card + 1] in packed and column[-1] != card + 1:
            return  # it would leave the cell at once, and going there directly is tried anyway
        steps += ((card, TO_CELL),)
        cells += FACE_UP[card]
        under = column[depth - 1] if depth else FLOOR
        uncovered = under % DOWN
        if under == card + 1 or (0 < under < DOWN and under - 1 + DOWN in packed):
            continue  # the only card that could land here has just left, or is face down
        dug = piles.copy()
        dug[index], dug[CELLS] = cut(column, depth), bytes(sorted(cells))
        if depth and is_home(uncovered - 1, packed):
            _add(dug, steps + send_home(dug, fits), found)
            return
        now = GAP.join(dug)
        for rider in fits.riders[uncovered]:
            if rider in now and rider not in dug[index]:
                _land(rider, uncovered, index, now, dug, steps, fits, found)
        if under > DOWN:  # a face-up card could have moved without digging
            (landing,) = fits.landings[uncovered]
            if not landing and not piles[0]:
                _land(uncovered, FLOOR, 0, now, dug, steps, fits, found)
            elif _UNCOVERED[landing] in now:
                to = now.count(GAP, 0, now.find(landing))
                _land(uncovered, landing, to, now, dug, steps, fits, found)
