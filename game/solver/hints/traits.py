"""The traits of the cards in one column, and of those that are in none."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ...rules.cards import KING
from . import features as f
from .prospects import FLOOR, Knot

Traits = tuple[int, ...]


class Group(NamedTuple):
    """Some cards with the traits of each, and the facts that they settle on their own."""

    cards: bytes
    traits: tuple[Traits, ...]
    facts: tuple[int, ...]


class Column(NamedTuple):
    group: Group
    down: int
    under: bytes
    knots: list[Knot]


def read_column(landings: Mapping[int, bytes], column: bytes, wanted: bytes) -> Column:
    cards = column.lstrip(b"\0")
    down = min(len(column) - len(cards), f.MOST_DOWN)
    if not cards:
        return Column(Group(b"", (), (f.COLUMN_LENGTH + 8 * down,)), down, b"", [])
    higher_above, lower_below = _out_of_order(cards)
    found, knots = [], []
    loose = wait_below = kind = 0
    on_buried = False
    for depth, card in enumerate(cards):
        wait, load, first = card - wanted[card >> 4], len(cards) - 1 - depth, not depth
        king = card & 15 == KING
        seated = (king and not down) if first else cards[depth - 1] in landings[card]
        if seated:
            traits = [f.SEATED + f.WAITS * lower_below[depth] + wait]
            if first or on_buried:
                traits.append(f.KING_AT_HEAD if first else f.SEATED_ON_BURIED)
        else:
            loose += 1
            if first:
                traits = [f.FIRST_BY_DOWN + down, f.FIRST_BY_WAIT + f.WAITS * (down > 0) + wait]
            else:
                traits = [
                    f.LOOSE + f.WAITS * lower_below[depth] + wait,
                    f.LOOSE_ON_WAIT + f.WAITS * on_buried + wait_below,
                    f.LOOSE_ON_KIND + f.DOWNS * kind + down,
                ]
            traits.append(f.LOOSE_BY_LOAD + 6 * first + (load if load < 5 else 5))
            if king:
                traits.append(f.LOOSE_KING + 2 * down + first)
        for landing in landings[card]:
            if (at := cards.find(landing)) >= 0 and at != depth - 1:
                trait = f.LANDING_IN_COLUMN + (4 if seated else 2 * first) + (at > depth)
                if trait not in traits:
                    traits.append(trait)
                if at > depth:
                    knots.append(Knot(card, landing, cards[depth + 1 : at + 1]))
        if not load:
            traits.append(f.UNCOVERED + (f.WAITS if seated else wait))
        if higher := higher_above[depth]:
            traits.append(f.BURIED + 4 * min(wait, 3) + min(higher, 4) - 1)
        if wait < 3:
            traits.append(f.SOON_WANTED + 6 * wait + min(load, 5))
        found.append(tuple(traits))
        wait_below, on_buried, kind = wait, higher > 0, 2 if first else not seated
    facts = (
        f.COLUMN_LENGTH + 8 * down + 1 + min(len(cards) // 3, 6),
        f.COLUMN_DISORDER + 10 * down + min(loose, 9),
    )
    under = bytes([0 if down else FLOOR]) + cards[:-1]
    return Column(Group(cards, tuple(found), facts), down, under, knots)


def _out_of_order(cards: bytes) -> tuple[list[int], list[bool]]:
    """For each card: how many higher ones of its suit lie over it, and if it covers a lower one."""
    higher_above, lower_below = [0] * len(cards), [False] * len(cards)
    suits: tuple[list[int], ...] = ([], [], [], [])
    for depth, card in enumerate(cards):
        for deeper in suits[card >> 4]:
            if cards[deeper] < card:
                higher_above[deeper] += 1
                lower_below[depth] = True
        suits[card >> 4].append(depth)
    return higher_above, lower_below


@lru_cache(maxsize=256)
def off_the_table(cells: bytes, unseen: bytes, wanted: bytes, turning: int) -> Group:
    """The cards in cells, face down and home."""
    traits: list[Traits] = []
    for card in cells:
        in_cell = f.IN_CELL + card - wanted[card >> 4]
        traits.append((in_cell, f.KING_IN_CELL) if card & 15 == KING else (in_cell,))
    by_turning = f.UNSEEN_BY_TURNING + turning
    traits += [(f.UNSEEN + card - wanted[card >> 4], by_turning) for card in unseen]
    home = [f.HOME + (card & 15) - 1 for card in wanted]
    return Group(cells + unseen, tuple(traits), (f.FACE_DOWN + min(len(unseen), f.ALL_DOWN), *home))
