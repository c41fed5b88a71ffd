"""Whether one arrangement can be won: an exact verdict, fast enough to ask thousands of times.

A move hinders another in only two ways: it ties a card's landing into that card's own group, or
it takes a space from another King. So an attempt makes every move that it can. If it sticks, any
win makes one of the blocked moves before one that blocked it, and each such *wait* is tried.
"""

from .layout import KINGS, PLACES, Arrangement, Layout, each, tangle


def can_win(layout: Layout, under: Arrangement) -> bool:
    # At a card's place, the cards that must leave before it is seated; at 0, all that wait.
    untried = [[0] * PLACES]
    while untried:
        waits = untried.pop()
        won, remedies = _attempt(layout, under, waits)
        if won:
            return True
        at = len(untried)
        for card, first in remedies:
            untried.insert(at, _with_wait(waits, card, first))
            # A win that keeps that wait is found in its turn, so the others may assume the reverse.
            waits = _with_wait(waits, first, card)
    return False


def _with_wait(waits: list[int], card: int, first: int) -> list[int]:
    waits = waits.copy()
    waits[0] |= card
    waits[card.bit_length()] |= first
    return waits


def _attempt(
    layout: Layout, under: Arrangement, waits: list[int]
) -> tuple[bool, list[tuple[int, int]]]:
    """Whether it won; if not, each card that might have waited, with the card that it blocked.

    Once stuck, it plays on as if its own moves hindered nothing. If that sticks too, no wait helps.
    """
    unmoved, in_play, buried, face_down, spaces = layout
    movers, waiting, loose = unmoved, waits[0], 0
    remedies = [(0, 0) for _ in range(0)]  # numba needs to see the type
    while unmoved:
        clear = in_play & ~buried
        going = clear & ~(clear + (in_play & ~(in_play << 1)))
        in_play ^= going
        if going & KINGS:
            spaces += (going & KINGS & ~unmoved).bit_count()
        ready = unmoved & ~(buried & face_down) & (clear >> 1 | KINGS | going)
        before, blocked = unmoved, 0
        while ready:
            card = ready & -ready
            ready ^= card
            place = card.bit_length()
            if card & going:
                pass
            elif card & waiting and waits[place] & unmoved:
                continue
            elif not card & KINGS:
                if tangle(under, card, in_play & ~unmoved, loose & ~waits[place]) >= 0:
                    blocked |= card
                    continue
            elif not under[place]:  # it has turned over on the floor, so it is seated already
                movers, loose, spaces = movers ^ card, loose & ~card, spaces - 1
            elif spaces + (loose & ~waits[place] & KINGS & in_play & ~unmoved).bit_count() > 0:
                spaces -= 1
            else:
                blocked |= card
                continue
            unmoved ^= card
            if under[place]:
                buried ^= under[place]
            else:
                spaces += 1
        if unmoved != before or going:
            continue
        if loose or not blocked:
            return False, remedies[:0]
        seated = in_play & ~unmoved
        for card in each(blocked):
            culprits = seated & KINGS if card & KINGS else tangle(under, card, seated, 0)
            for culprit in each(culprits & movers & ~waits[card.bit_length()]):
                remedies.append((culprit, card))
        if len(remedies) == 0:
            return False, remedies
        loose = movers
    return len(remedies) == 0, remedies
