"""The rules, compiled: the one board on which the makers play. It knows no powers.

A board says what each card lies on, so that a move writes one entry however many cards go along.
It does not say which face-down card lies where, so whoever chooses on it cannot peek.
"""

import numpy as np

from game.rules import CELL, DECK, HOME, Card, Position, Variant
from game.rules.cards import ACE, KING
from game.rules.moves import COLUMNS

from .compiling import Array, Record, compiled, record

BASE = 64
"""A column's first face-up card lies on this plus the column's number."""
IN_CELL, AT_HOME, FACE_DOWN = BASE + COLUMNS, BASE + COLUMNS + 1, BASE + COLUMNS + 2
NOWHERE = -1
MOST_MOVES = 512
CARDS = np.array(DECK)
_KINGS = CARDS[KING - 1 :: KING].copy()
KEYS = np.random.RandomState(0).randint(1 << 62, size=(BASE, FACE_DOWN + 1), dtype=np.int64)

BOARD = np.dtype(
    [
        ("key", "i8"),
        ("home", "i8"),  # a bit for each card
        ("on", "i1", BASE),
        ("last", "i1", COLUMNS),  # each column's uncovered card, or its base
        ("down", "i1", COLUMNS),
        ("wanted", "i1", 4),  # by each foundation
        ("cells", "i1", len(DECK)),
        ("held", "i1"),  # how many cells are full
        ("turning", "i1"),  # the column whose card is about to turn over
        ("hidden", "i1"),
        ("left", "i1"),
    ],
    align=True,
)
_RULES = np.dtype(
    [
        ("riders", "i1", (BASE, len(DECK))),
        ("rider_count", "i8", BASE),
        ("rider_bits", "i8", BASE),
        ("landing_bits", "i8", BASE),
        ("needed_by", "i8", BASE),
        ("fits", "u1", (BASE, FACE_DOWN + 1)),
        ("order", "i8", len(DECK)),
        ("down", "i8", COLUMNS),
        *((name, "i8") for name in ("columns", "cells")),
        *((name, "?") for name in ("take_back", "kings_only", "whole_suits", "pins", "one_rider")),
    ],
    align=True,
)
LISTING = np.dtype(
    [
        *((name, "i8") for name in ("count", "space")),
        *((name, "i8", MOST_MOVES) for name in ("card", "to")),
        ("place", "i8", BASE),  # of each card that can be picked up; otherwise NOWHERE
        ("load", "i8", BASE),  # how many cards lie on it
    ],
    align=True,
)
"""The legal moves of a board, and what was noted in finding them."""


def rules_of(variant: Variant) -> Record:
    rules = record(_RULES)
    rules.columns, rules.cells = variant.columns, variant.cells
    rules.kings_only, rules.whole_suits = variant.kings_only, variant.whole_suits
    rules.take_back = variant.take_back and not variant.whole_suits
    rules.pins = variant.kings_only and not (
        variant.cells or variant.take_back or variant.whole_suits
    )
    for card in DECK:
        riders, landings = variant.riders(card), variant.landings(card)
        rules.riders[card, : len(riders)], rules.rider_count[card] = riders, len(riders)
        rules.rider_bits[card] = sum(1 << rider for rider in set(riders))
        rules.landing_bits[card] = sum(1 << landing for landing in set(landings))
        rules.needed_by[card] = sum(1 << each for each in _needing(variant, card, rules.take_back))
        rules.fits[card, list(landings)] = True
    rules.one_rider = rules.rider_count.max() <= 1
    order = variant.dealing.order
    rules.order[: len(order)], rules.down[: variant.columns] = order, variant.dealing.hidden
    return rules


def _needing(variant: Variant, card: Card, take_back: bool) -> set[Card]:
    """The cards that may miss a landing once this one has gone home."""
    going = {each for each in DECK if each.suit == card.suit} if variant.whole_suits else {card}
    landings, riders = set(), set()
    more = going
    while more:
        landings |= more
        riders |= {rider for each in more for rider in variant.riders(each)}
        # Those at home may come back as landings, or be kept from it.
        beneath = {Card(each - 1) for each in more if each.rank > ACE}
        more = (riders | beneath) - landings if take_back else set()
    return riders - going


def set_out(board: Record, position: Position) -> None:
    """Makes the board show a position, in which the face-down cards may be masked."""
    piles = [bytes(filter(None, position.cells))]
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        piles.append(bytes((hidden, *column[hidden:])))
    _set_out(board, np.frombuffer(b"\0".join([bytes(position.home) + piles[0], *piles[1:]]), "i1"))


@compiled
def _set_out(board: Record, packed: Array) -> None:
    """Reads the foundations and the cells; then for each column 0, its depth and what shows."""
    clear(board)
    for suit in range(4):
        for rank in range(ACE, packed[suit] + 1):
            send_home(board, 16 * suit + rank)
    at, column = 4, NOWHERE
    while at < len(packed):
        card = packed[at]
        if not card:
            at, column = at + 1, column + 1
            board.down[column] = packed[at]
            board.hidden += packed[at]
        elif column == NOWHERE:
            _park(board, card)
        else:
            add(board, card, column)
        at += 1


@compiled
def clear(board: Record) -> None:
    """Leaves an empty table, with every card unseen."""
    board.key = board.home = board.held = board.hidden = 0
    board.turning, board.left = NOWHERE, len(CARDS)
    for card in CARDS:
        board.on[card] = FACE_DOWN
    for column in range(COLUMNS):
        board.last[column], board.down[column] = BASE + column, 0
    for suit in range(4):
        board.wanted[suit] = 16 * suit + ACE


@compiled
def _lay(board: Record, card: int, on: int) -> None:
    board.key ^= KEYS[card, board.on[card]] ^ KEYS[card, on]
    board.on[card] = on


@compiled
def add(board: Record, card: int, column: int) -> None:
    _lay(board, card, board.last[column])
    board.last[column] = card


@compiled
def send_home(board: Record, card: int) -> None:
    _lay(board, card, AT_HOME)
    board.home |= 1 << card
    board.wanted[card >> 4] = card + 1
    board.left -= 1


@compiled
def _park(board: Record, card: int) -> None:
    _lay(board, card, IN_CELL)
    board.cells[board.held] = card
    board.held += 1


@compiled
def turn_over(board: Record, card: int) -> None:
    column, board.turning = board.turning, NOWHERE
    add(board, card, column)
    board.down[column] -= 1
    board.hidden -= 1


@compiled
def move(board: Record, card: int, source: int, to: int) -> None:
    """A face-down card that it uncovers is left `turning`, for `turn_over` to name."""
    end = card
    if source == CELL:
        board.held -= 1
        for cell in range(board.held):
            if board.cells[cell] == card:
                board.cells[cell] = board.cells[board.held]
    elif source == HOME:
        board.home ^= 1 << card
        board.wanted[card >> 4] = card
        board.left += 1
    else:
        end, board.last[source] = board.last[source], board.on[card]
        if board.on[card] >= BASE and board.down[source]:
            board.turning = source
    if to == HOME:
        for each in range(end, card + 1):
            send_home(board, each)
    elif to == CELL:
        _park(board, card)
    else:
        _lay(board, card, board.last[to])
        board.last[to] = end


@compiled
def going_home(rules: Record, board: Record, card: int) -> int:
    """The card to pick up if this uncovered one can go home, or else zero."""
    if card >= BASE or card != board.wanted[card >> 4]:
        return 0
    while rules.whole_suits and card & 15 != KING:
        if board.on[card] != card + 1:
            return 0
        card += 1
    return card


@compiled
def is_safe(rules: Record, board: Record, card: int) -> bool:
    """Whether it loses nothing by going home, since no card could still need to land on it."""
    if not rules.needed_by[card] & ~board.home:
        return True
    # Or it lies on the only card that could land on it, and has nowhere else to go.
    under = board.on[card]
    near = (rules.rider_bits[card] | rules.landing_bits[card]) & ~board.home
    return bool(rules.pins and card & 15 != KING and under < BASE and near == 1 << under)


@compiled
def survey(rules: Record, board: Record, listing: Record) -> None:
    """Notes each card's place and load, and the first empty column."""
    listing.space = NOWHERE
    for card in range(BASE):
        listing.place[card], listing.load[card] = NOWHERE, 0
    for cell in range(board.held):
        listing.place[board.cells[cell]] = CELL
    for suit in range(4 if rules.take_back else 0):
        if board.wanted[suit] & 15 != ACE:
            listing.place[board.wanted[suit] - 1] = HOME
    for column in range(rules.columns):
        card, load = board.last[column], 0
        if card >= BASE and not board.down[column] and listing.space == NOWHERE:
            listing.space = column
        while card < BASE:
            listing.place[card], listing.load[card] = column, load
            card, load = board.on[card], load + 1


@compiled
def list_moves(rules: Record, board: Record, listing: Record) -> None:
    """Every legal move, except that the first empty column stands for them all."""
    survey(rules, board, listing)
    listing.count, has_cell = 0, board.held < rules.cells
    for column in range(rules.columns):
        last = board.last[column]
        if last >= BASE:
            continue
        for nth in range(rules.rider_count[last]):
            rider = rules.riders[last, nth]
            if listing.place[rider] != NOWHERE and listing.place[rider] != column:
                _list(listing, rider, column)
        card = going_home(rules, board, last)
        if card:
            _list(listing, card, HOME)
        if has_cell:
            _list(listing, last, CELL)
    for cell in range(board.held):
        if going_home(rules, board, board.cells[cell]):
            _list(listing, board.cells[cell], HOME)
    for suit in range(4 if has_cell else 0):
        if listing.place[board.wanted[suit] - 1] == HOME:
            _list(listing, board.wanted[suit] - 1, CELL)
    if listing.space != NOWHERE:
        for card in _KINGS if rules.kings_only else CARDS:
            if listing.place[card] != NOWHERE:
                _list(listing, card, listing.space)


@compiled
def _list(listing: Record, card: int, to: int) -> None:
    listing.card[listing.count], listing.to[listing.count] = card, to
    listing.count += 1


@compiled
def is_idle(board: Record, listing: Record, card: int, to: int) -> bool:
    """Whether it only moves a whole column to an empty one."""
    source = listing.place[card]
    if to != listing.space or source in (CELL, HOME):
        return False
    return bool(board.on[card] >= BASE and not board.down[source])


@compiled
def settle(rules: Record, board: Record) -> None:
    """Makes the moves that need no thought: safe ones home, and from a cell to its only seat."""
    key = ~board.key
    while key != board.key:
        key = board.key
        for column in range(rules.columns):
            card = going_home(rules, board, board.last[column])
            if card and is_safe(rules, board, card):
                turns = board.on[card] >= BASE and board.down[column]
                if not turns or board.turning == NOWHERE:  # one card turns over at a time
                    move(board, card, column, HOME)
        for cell in range(board.held - 1, -1, -1):
            card = board.cells[cell]
            if going_home(rules, board, card) and is_safe(rules, board, card):
                move(board, card, CELL, HOME)
            elif rules.one_rider:
                for column in range(rules.columns):
                    if rules.fits[card, board.last[column]]:
                        move(board, card, CELL, column)
                        break
