"""The fitter's moves: game/solver/hints/shortlist.py again, compiled."""

from game.rules import CELL, HOME
from game.rules.cards import KING
from game.rules.moves import COLUMNS

from .boards import AT_HOME, BASE, CARDS, NOWHERE, move
from .compiling import Array, Record, inlined, inner


@inlined
def _going_home(rules: Record, board: Record, card: int) -> int:
    """The card to pick up if this uncovered one can go home, or else zero."""
    if card >= BASE or card != board.wanted[card >> 4]:
        return 0
    if not rules.whole_suits:
        return card
    for each in range(card, card + KING - 1):
        if board.on[each] != each + 1:
            return 0
    return card + KING - 1


@inner
def _is_spare(rules: Record, board: Record, card: int) -> bool:
    if rules.whole_suits:
        return True
    needed = pinned = False
    for rider in rules.riders[card]:
        if not rider:
            break
        if board.on[rider] != AT_HOME:
            if board.on[card] != rider or not rules.pins or card & 15 == KING:
                return False
            needed = pinned = True
    for landing in rules.landings[card]:
        if landing and landing != board.on[card] and board.on[landing] != AT_HOME:
            pinned = False
    return pinned or not needed


@inlined
def _stays(board: Record, card: int, column: int) -> bool:
    """One card turns over at a time."""
    return bool(board.turning != NOWHERE and board.on[card] >= BASE and board.down[column])


@inner
def settle(rules: Record, board: Record) -> None:
    """Makes the moves that need no thought."""
    key = ~board.key
    while key != board.key:
        key = board.key
        for column in range(COLUMNS):
            card = _going_home(rules, board, board.last[column])
            if card and _is_spare(rules, board, card) and not _stays(board, card, column):
                move(board, card, column, HOME)
        for cell in range(board.held - 1, -1, -1):
            card = board.cells[cell]
            if _going_home(rules, board, card) and _is_spare(rules, board, card):
                move(board, card, CELL, HOME)
            elif rules.one_rider:
                for column in range(COLUMNS):
                    if rules.fits[card, board.last[column]]:
                        move(board, card, CELL, column)
                        break


@inner
def moves(rules: Record, now: Record, after: Array) -> int:
    """Fills `after` with the settled boards that the shortlist leads to."""
    count, space = 0, NOWHERE
    for card in range(BASE):
        rules.column_of[card] = NOWHERE
    for cell in range(now.held):
        rules.column_of[now.cells[cell]] = CELL
    for column in range(COLUMNS):
        card, load = now.last[column], 0
        if card >= BASE and not now.down[column] and space == NOWHERE:
            space = column
        while card < BASE:
            rules.column_of[card], rules.load_of[card] = column, load
            card, load = now.on[card], load + 1
    for column in range(COLUMNS):
        last = now.last[column]
        if last >= BASE:
            continue
        for rider in rules.riders[last]:
            if not rider:
                break
            if rules.column_of[rider] != NOWHERE and rules.column_of[rider] != column:
                count = _add(rules, now, after, count, rider, column)
        card = _going_home(rules, now, last)
        if card:
            count = _add(rules, now, after, count, card, HOME)
        card = last
        for lifted in range(rules.cells - now.held):
            if _is_worth_uncovering(rules, now, card, column):
                after[count] = now
                for _ in range(lifted + 1):
                    move(after[count], after[count].last[column], column, CELL)
                count += 1
            card = now.on[card]
            if card >= BASE:
                break
    for cell in range(now.held):
        if _going_home(rules, now, now.cells[cell]):
            count = _add(rules, now, after, count, now.cells[cell], HOME)
    if space != NOWHERE:
        for card in CARDS:
            if rules.column_of[card] != NOWHERE and _takes_space(rules, now, card):
                count = _add(rules, now, after, count, card, space)
    for each in range(count):
        settle(rules, after[each])
    return count


@inner
def _add(rules: Record, board: Record, after: Array, count: int, card: int, to: int) -> int:
    after[count] = board
    move(after[count], card, rules.column_of[card], to)
    return count + 1


@inner
def _is_worth_uncovering(rules: Record, board: Record, card: int, column: int) -> bool:
    """Whether anything can be done with what `card` lies on, once it and its load have left."""
    under = board.on[card]
    if under >= BASE or _going_home(rules, board, under):
        return True
    for rider in rules.riders[under]:
        if not rider:
            break
        place = rules.column_of[rider]
        if place != NOWHERE and (place != column or rules.load_of[rider] < rules.load_of[card]):
            return True
    return False


@inner
def _takes_space(rules: Record, board: Record, card: int) -> bool:
    column = rules.column_of[card]
    if rules.kings_only and card & 15 != KING:
        return False
    if column == CELL:
        return True
    if board.on[card] >= BASE:
        return bool(board.down[column])
    if card & 15 == KING or _is_worth_uncovering(rules, board, card, column):
        return True
    for rider in rules.riders[board.last[column]]:
        if rules.column_of[rider] == column and rules.load_of[rider] > rules.load_of[card]:
            return True
    return False
