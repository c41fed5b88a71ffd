"""What the judge notices about a board.

Each card has a few traits, and each trait has a row of weights for every prospect that the card
may have. Columns and the board as a whole have facts, with one row each. A change here calls for
new weights: see tests/benchmarks/fit_weights.py.
"""

from functools import lru_cache
from typing import NamedTuple

from ...rules import DECK, Variant
from ...rules.cards import KING
from .board import Board, unseen_cards
from .prospects import (
    BY_CELL,
    BY_LATER_CELL,
    BY_LUCK,
    BY_SPACE,
    FLOOR,
    NOW,
    PROSPECTS,
    Knot,
    Waves,
    rider_tables,
)

Traits = tuple[int, ...]


class _Numbering:
    def __init__(self, first: int) -> None:
        self.end = first

    def take(self, count: int) -> int:
        self.end += count
        return self.end - count


# A card's wait is how many of its suit must go home before it. It is seated if it lies where it
# fits, and loose otherwise. It is buried if a higher card of its suit lies over it.
_WAITS, _DOWNS = KING, 7
_MOST_DOWN, _ALL_DOWN = _DOWNS - 1, 21

_trait = _Numbering(0)
_FIRST_BY_DOWN = _trait.take(_DOWNS)
_FIRST_BY_WAIT = _trait.take(2 * _WAITS)
_SEATED = _trait.take(2 * _WAITS)
_SEATED_ON_BURIED = _trait.take(1)
_LOOSE = _trait.take(2 * _WAITS)
_LOOSE_ON_WAIT = _trait.take(2 * _WAITS)
_LOOSE_BY_DOWN = _trait.take(_DOWNS)
_LANDING_BELOW = _trait.take(1)
_LANDING_ABOVE = _trait.take(2)
_UNCOVERED = _trait.take(_WAITS + 1)
_IN_CELL = _trait.take(_WAITS)
_UNSEEN = _trait.take(_WAITS)
_BURIED = _trait.take(4 * 5)
_LOOSE_BY_LOAD = _trait.take(6)
_LOOSE_KING = _trait.take(2 * _DOWNS)
_SOON_WANTED = _trait.take(3 * 6)
_KING_AT_HEAD = _trait.take(1)
_LOOSE_ON_KIND = _trait.take(4)
_UNSEEN_BY_TURNING = _trait.take(_DOWNS)
_KING_IN_CELL = _trait.take(1)
TRAITS = _trait.end

_fact = _Numbering(TRAITS * PROSPECTS)
_COLUMN_LENGTH = _fact.take(_DOWNS * 8)
_COLUMN_DISORDER = _fact.take(_DOWNS * 10)
_FACE_DOWN = _fact.take(_ALL_DOWN + 1)
_ROOM = _fact.take(4 * 3)
_HOME = _fact.take(KING + 1)
_UNSEEN_RIDERS = _fact.take(3 * _DOWNS)
_LUCK = _fact.take(4 * 3 * 8)
_TURN_OVERS = _fact.take(4 * 4)
ROWS = _fact.end

_ALL_CARDS, _NO_CARDS = bytes(range(64)), bytes(64)


class Group(NamedTuple):
    """Some cards with the traits of each, and the facts that they settle on their own."""

    cards: bytes
    traits: tuple[Traits, ...]
    facts: tuple[int, ...]


class _Column(NamedTuple):
    group: Group
    down: int
    under: bytes
    knots: list[Knot]


class Features(NamedTuple):
    groups: list[Group]
    prospects: bytes
    facts: list[int]

    def rows(self) -> list[int]:
        """Every row of weights that counts, one by one. The judge adds them a group at a time."""
        rows = self.facts.copy()
        for cards, traits_of_each, facts in self.groups:
            rows += facts
            for card, traits in zip(cards, traits_of_each, strict=True):
                rows += [trait * PROSPECTS + self.prospects[card] for trait in traits]
        return rows


class Observer:
    """Finds the features of one game's boards. A move changes two columns, so it remembers them."""

    def __init__(self, variant: Variant) -> None:
        self._cells = variant.cells
        self._rider_tables = rider_tables(variant)
        self._riders = {int(card): bytes(variant.riders(card)) for card in DECK}
        self._landings = {int(card): bytes(variant.landings(card)) for card in DECK}
        self._column = lru_cache(maxsize=1024)(self._read_column)

    def features(self, board: Board) -> Features:
        columns, cells, wanted = board
        unseen = unseen_cards(board)
        groups, facts, knots, tops, blockers = [], [], [], [], []
        cards, under, turning = _ALL_CARDS, _NO_CARDS, 0
        for column in columns:
            group, down, column_under, column_knots = self._column(column, wanted)
            groups.append(group)
            if group.cards:
                cards += group.cards
                under += column_under
                knots += column_knots
                tops.append(column[-1])
                hoped_for = sum(map(unseen.count, self._riders[column[-1]]))
                facts.append(_UNSEEN_RIDERS + hoped_for * _DOWNS + down)
                if down:
                    blockers.append(group.cards[0])
            elif down:
                turning = down
        spaces = columns.count(b"")
        waves = Waves(self._rider_tables, bytes.maketrans(cards, under), knots, wanted, cells)
        free_cells = self._make_waves(waves, bytes(tops + [FLOOR] * spaces), cells, unseen)
        prospects = waves.prospects()

        groups.append(_off_the_table(cells, unseen, wanted, turning))
        facts.append(_ROOM + 3 * min(spaces, 3) + len(cells))
        facts += _turn_over_facts(
            bytes(blockers).translate(prospects), unseen.translate(prospects), turning, free_cells
        )
        return Features(groups, prospects, facts)

    def _make_waves(self, waves: Waves, tops: bytes, cells: bytes, unseen: bytes) -> int:
        """Runs them all, and tells how many cells are free or can be freed at once."""
        waves.spread(tops, NOW, BY_CELL - 1)
        free_cells = self._cells - len(waves.stuck(cells))
        for used in range(free_cells):
            waves.lift(cells, BY_CELL + used)
        waves.spread(unseen, BY_LUCK, BY_SPACE - 1)
        waves.spread(bytes([FLOOR]), BY_SPACE, BY_LATER_CELL - 1)
        if self._cells:
            waves.lift(cells, BY_LATER_CELL)
        return free_cells

    def _read_column(self, column: bytes, wanted: bytes) -> _Column:
        cards = column.lstrip(b"\0")
        down = min(len(column) - len(cards), _MOST_DOWN)
        if not cards:
            return _Column(Group(b"", (), (_COLUMN_LENGTH + 8 * down,)), down, b"", [])
        first_seated = not down and cards[0] & 15 == KING
        under = bytes([0 if down or first_seated else FLOOR]) + cards[:-1]
        seated = [below in self._landings[card] for card, below in zip(cards, under, strict=True)]
        seated[0] = first_seated
        knots = [
            Knot(card, landing, cards[depth + 1 : cards.index(landing) + 1])
            for depth, card in enumerate(cards)
            for landing in self._landings[card]
            if cards.find(landing) > depth
        ]
        facts = (
            _COLUMN_LENGTH + 8 * down + 1 + min(len(cards) // 3, 6),
            _COLUMN_DISORDER + 10 * down + min(seated.count(False), 9),
        )
        traits = self._column_traits(cards, down, seated, wanted)
        return _Column(Group(cards, traits, facts), down, under, knots)

    def _column_traits(
        self, cards: bytes, down: int, seated: list[bool], wanted: bytes
    ) -> tuple[Traits, ...]:
        higher_above, lower_below = _out_of_order(cards)
        found, wait_below = [], 0
        for depth, card in enumerate(cards):
            wait, load = card - wanted[card >> 4], len(cards) - 1 - depth
            on_buried = depth > 0 and higher_above[depth - 1] > 0
            if seated[depth]:
                traits = [_SEATED + _WAITS * lower_below[depth] + wait]
                if on_buried or not depth:
                    traits.append(_SEATED_ON_BURIED if depth else _KING_AT_HEAD)
            elif depth:
                kind = 2 + (down > 0) if depth == 1 else not seated[depth - 1]
                traits = [
                    _LOOSE + _WAITS * lower_below[depth] + wait,
                    _LOOSE_ON_WAIT + _WAITS * on_buried + wait_below,
                    _LOOSE_BY_DOWN + down,
                    _LOOSE_ON_KIND + kind,
                ]
            else:
                traits = [_FIRST_BY_DOWN + down, _FIRST_BY_WAIT + _WAITS * (down > 0) + wait]
            if not seated[depth]:
                traits.append(_LOOSE_BY_LOAD + (load if load < 5 else 5))
                traits += self._landing_traits(cards, depth, down)
            if not load:
                traits.append(_UNCOVERED + (_WAITS if seated[depth] else wait))
            if higher_above[depth]:
                traits.append(_BURIED + 5 * min(wait, 3) + min(higher_above[depth], 4))
            if wait < 3:
                traits.append(_SOON_WANTED + 6 * wait + min(load, 5))
            found.append(tuple(traits))
            wait_below = wait
        return tuple(found)

    def _landing_traits(self, cards: bytes, depth: int, down: int) -> list[int]:
        if cards[depth] & 15 == KING:
            return [_LOOSE_KING + 2 * down + (depth == 0)]
        traits = []
        for landing in self._landings[cards[depth]]:
            if (at := cards.find(landing)) >= 0:
                trait = _LANDING_BELOW if at < depth else _LANDING_ABOVE + (depth == 0)
                if trait not in traits:
                    traits.append(trait)
        return traits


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
def _off_the_table(cells: bytes, unseen: bytes, wanted: bytes, turning: int) -> Group:
    """The cards in cells, face down and home."""
    traits: list[Traits] = []
    for card in cells:
        in_cell = _IN_CELL + card - wanted[card >> 4]
        traits.append((in_cell, _KING_IN_CELL) if card & 15 == KING else (in_cell,))
    traits += [
        (_UNSEEN + card - wanted[card >> 4], _UNSEEN_BY_TURNING + turning) for card in unseen
    ]
    home = [_HOME + (card & 15) - 1 for card in wanted]
    return Group(cells + unseen, tuple(traits), (_FACE_DOWN + min(len(unseen), _ALL_DOWN), *home))


def _turn_over_facts(blockers: bytes, unseen: bytes, turning: int, free_cells: int) -> list[int]:
    """From the prospects of the cards that lie on face-down ones, and of those themselves."""
    ready = by_cell = lucky = 0
    for prospect in blockers:
        if prospect < BY_CELL:
            ready += 1
        elif prospect < BY_LUCK:
            by_cell += 1
        elif prospect < BY_SPACE:
            lucky += 1
    if turning > 1:
        lucky += sum(map(unseen.count, range(NOW, BY_CELL)))
    luck = min(10 * lucky // len(unseen), 7) if unseen else 7
    ready = min(ready, 3)
    return [_LUCK + 8 * (3 * ready + free_cells) + luck, _TURN_OVERS + 4 * ready + min(by_cell, 3)]
