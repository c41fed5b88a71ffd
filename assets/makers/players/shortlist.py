"""Which of the legal moves a careful player considers."""

from game.rules import CELL, HOME
from game.rules.cards import KING

from ..board import BASE, NOWHERE, going_home, is_idle, list_moves, move, settle
from ..compiling import Array, Record, compiled


@compiled
def choices(rules: Record, now: Record, listing: Record, after: Array, choosy: bool) -> int:
    """Fills `after` with the settled boards that the moves lead to, and counts them.

    No card is taken back. A `choosy` player uses a cell or a space only to some purpose, and
    counts as one choice the lifting of several cards into cells.
    """
    list_moves(rules, now, listing)
    count = 0
    for index in range(listing.count):
        card, to = listing.card[index], listing.to[index]
        source = listing.place[card]
        if source == HOME or is_idle(now, listing, card, to):
            continue
        if choosy and to == CELL:
            for lifted in range(rules.cells - now.held):
                if _is_worth_uncovering(rules, now, listing, card):
                    after[count] = now
                    for _ in range(lifted + 1):
                        move(after[count], after[count].last[source], source, CELL)
                    count += 1
                card = now.on[card]
                if card >= BASE:
                    break
        elif not choosy or _has_purpose(rules, now, listing, card, to):
            after[count] = now
            move(after[count], card, source, to)
            count += 1
    for each in range(count):
        settle(rules, after[each])
    return count


@compiled
def _has_purpose(rules: Record, board: Record, listing: Record, card: int, to: int) -> bool:
    column = listing.place[card]
    if to != listing.space or column == CELL or card & 15 == KING:
        return True
    if _is_worth_uncovering(rules, board, listing, card):
        return True
    last = board.last[column]
    for nth in range(rules.rider_count[last]):
        rider = rules.riders[last, nth]
        if listing.place[rider] == column and listing.load[rider] > listing.load[card]:
            return True
    return False


@compiled
def _is_worth_uncovering(rules: Record, board: Record, listing: Record, card: int) -> bool:
    """Whether anything can be done with what `card` lies on, once it and its load have left."""
    under = board.on[card]
    if under >= BASE or going_home(rules, board, under):
        return True
    for nth in range(rules.rider_count[under]):
        rider = rules.riders[under, nth]
        place = listing.place[rider]
        in_play = place != NOWHERE and place != HOME
        if in_play and (place != listing.place[card] or listing.load[rider] < listing.load[card]):
            return True
    return False
