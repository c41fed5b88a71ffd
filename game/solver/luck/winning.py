"""Whether one arrangement can be won: an exact verdict, fast enough to ask thousands of times.

A move hinders another in only two ways: it ties a card's landing into that card's own group, or
it takes a space from another King. So an attempt makes every move that it can. If it sticks, any
win makes one of the blocked moves before one that blocked it, and such *waits* are tried both ways.
"""

from .layout import KINGS, PLACES, Arrangement, Layout, tangle

_WON, _LOST = (-1, 0), (0, 0)


def can_win(layout: Layout, under: Arrangement) -> bool:
    waits = [0] * PLACES  # at a card's place, those that must leave before it is seated
    trail = [(0, 0, False) for _ in range(0)]  # the waits in force; numba needs to see the type
    while True:
        card, first = _attempt(layout, under, waits)
        if (card, first) == _WON:
            return True
        reverse = not card
        while not card:
            if len(trail) == 0:
                return False
            waiting, awaited, was_reverse = trail.pop()
            waits[waiting.bit_length()] ^= awaited
            if not was_reverse:  # no win keeps that wait, so any win keeps its reverse
                card, first = awaited, waiting
        trail.append((card, first, reverse))
        waits[card.bit_length()] ^= first


def _attempt(layout: Layout, under: Arrangement, waits: list[int]) -> tuple[int, int]:
    """`_WON`, `_LOST`, or a card that might have waited, with the card that it blocked.

    Once stuck, it plays on as if its own moves hindered nothing. If that sticks too, no wait helps.
    """
    unmoved, in_play, buried, face_down, spaces = layout
    movers, loose, remedy = unmoved, 0, _WON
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
            elif waits[place] & unmoved:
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
        if loose:
            return _LOST
        seated = in_play & ~unmoved
        while blocked and not loose:
            card = blocked & -blocked
            blocked ^= card
            culprits = seated & KINGS if card & KINGS else tangle(under, card, seated, 0)
            culprits &= movers & ~waits[card.bit_length()]
            if culprits:
                remedy, loose = (culprits & -culprits, card), movers
        if not loose:
            return _LOST
    return remedy
