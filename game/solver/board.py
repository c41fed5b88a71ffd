"""The packed board that every search plays on, and the rules of any variant stated for it."""

from collections.abc import Iterable
from functools import cache

from ..rules import CELL, DECK, HOME, Position, Power, Variant
from ..rules.cards import ACE, KING

Board = tuple[tuple[bytes, ...], bytes, bytes, bytes]
"""The columns, deepest card first; the cards in cells, sorted; the card that each foundation wants
next; and the powers in hand, sorted, each as its index in `POWERS`.

A face-down card is its value plus `DOWN`, and turns over as it is uncovered. If it is masked it
is zero and stays so: nothing lands on it, and it cannot move.
"""

Step = tuple[int, int]
"""A card and where it goes: a `Move` that is cheaper to make."""

DOWN = 64
SPACE = 63
"""Stands for an empty column in a table of landings or riders."""
POWERS = tuple(Power)

ALL_HOME = bytes(16 * suit + KING + 1 for suit in range(4))
KINGS = bytes(card for card in DECK if card.rank == KING)
RUN_DOWN_TO = [bytes(range((card & ~15) + KING, card - 1, -1)) for card in range(DOWN)]
"""For each card, its suit in order from the King down to itself."""
ALONE = [bytes([value % DOWN]) for value in range(2 * DOWN)]
"""Each card, face up, as a pile of one."""
_FACE_UP = bytes(DECK)


def pack(position: Position) -> Board:
    """Whatever the position shows: mask it first to leave the face-down cards behind."""
    columns = tuple(
        bytes([card and card + DOWN for card in column[:hidden]]) + bytes(column[hidden:])
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    )
    return (
        columns,
        bytes(sorted(card for card in position.cells if card)),
        bytes(16 * suit + count + 1 for suit, count in enumerate(position.home)),
        bytes(sorted(map(POWERS.index, position.powers))),
    )


def cut(column: bytes, depth: int) -> bytes:
    """What stays when the cards from `depth` on leave, with its last card turned over."""
    return column[: depth - 1] + ALONE[column[depth - 1]] if depth else b""


def face_down(columns: Iterable[bytes]) -> int:
    """How many cards, masked or not."""
    return len(b"".join(columns).translate(None, _FACE_UP))


class Mover:
    """One variant's moves.

    It leaves out only those that never help: a whole column's move to an empty one, a second
    choice of empty column, and taking back a card that would be safe to send home again.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.riders = _riders(variant)
        """For each card and for `SPACE`, the cards that go on it without a power."""
        self.landings = {int(card): bytes(variant.landings(card)) for card in DECK}
        self._cells, self._whole_suits = variant.cells, variant.whole_suits
        self._in_suit = variant.in_suit
        self._needs = _needs(variant, b"")
        self._takes_back = variant.take_back and not variant.whole_suits
        self._may_spare = variant.kings_only and not (
            variant.cells or variant.take_back or variant.whole_suits
        )

    def moves(self, board: Board, to_cells: bool = True) -> list[tuple[Step, Board]]:
        """Each move, and the board after it. Those that spend a power come last."""
        columns, cells, wanted, powers = board
        back = self._worth_taking_back(board) if self._takes_back else b""
        found = _onto_columns(board, self.riders, back)
        for source, column in enumerate(columns):
            if column and column[-1] in wanted and self.sends_home(column):
                found.append(self.home_from_column(board, source))
        if cells and not self._whole_suits:
            found += [self.home_from_cell(board, card) for card in cells if card in wanted]
        is_cell_free = len(cells) < self._cells
        if to_cells and is_cell_free:
            found += _into_cells(board, back)
        for power in dict.fromkeys(powers) if powers else ():
            spent = columns, cells, wanted, powers.replace(ALONE[power], b"", 1)
            if POWERS[power] is not Power.PARK:
                found += _onto_columns(spent, _riders_by_power(self.variant, power), back)
            elif to_cells and not is_cell_free:
                found += _into_cells(spent, back)
        return found

    def landed(self, board: Board, card: int, landing: int) -> Board | None:
        """After one of those moves, onto a card or a `SPACE`, if it needs no power or take-back."""
        if card not in self.riders[landing]:
            return None
        found = _onto_columns(board, _one_rider(card, landing), b"")
        return found[0][1] if found else None

    def safe_move(self, board: Board) -> tuple[Step, Board] | None:
        """A move home of a card in `Position.can_go_home_safely`, and the board after it."""
        columns, cells, wanted, _ = board
        for column in columns:
            if column and column[-1] in wanted and self.is_safe(board, column):
                return self.home_from_column(board, columns.index(column))
        for card in cells:
            if card in wanted and self.is_safe(board, ALONE[card]):
                return self.home_from_cell(board, card)
        return None

    def settled(self, board: Board) -> Board:
        """After every safe move home, and those that they make safe in turn."""
        while safe := self.safe_move(board):
            board = safe[1]
        return board

    def sends_home(self, pile: bytes) -> bool:
        """For a pile that ends in a wanted card."""
        return not self._whole_suits or pile.endswith(RUN_DOWN_TO[pile[-1]])

    def is_safe(self, board: Board, pile: bytes) -> bool:
        """Whether a pile that ends in a wanted card can send it home, and lose nothing by it."""
        _, cells, wanted, powers = board
        needs = _needs(self.variant, powers) if powers else self._needs
        for rider in needs[pile[-1]]:
            if rider >= wanted[rider >> 4]:
                if not self._may_spare or cells or powers:
                    return False
                return self._is_spare(board, pile, rider)
        return not self._whole_suits or pile.endswith(RUN_DOWN_TO[pile[-1]])

    def home_from_column(self, board: Board, source: int) -> tuple[Step, Board]:
        columns, cells, wanted, powers = board
        column, after = columns[source], list(columns)
        count = len(RUN_DOWN_TO[column[-1]]) if self._whole_suits else 1
        after[source] = cut(column, len(column) - count)
        wanted = wanted.replace(column[-1:], ALONE[column[-1] + count])
        return (column[-count], HOME), (tuple(after), cells, wanted, powers)

    def home_from_cell(self, board: Board, card: int) -> tuple[Step, Board]:
        columns, cells, wanted, powers = board
        left, wanted = cells.replace(ALONE[card], b""), wanted.replace(ALONE[card], ALONE[card + 1])
        return (card, HOME), (columns, left, wanted, powers)

    def _worth_taking_back(self, board: Board) -> bytes:
        _, _, wanted, powers = board
        needs = _needs(self.variant, powers) if powers else self._needs
        back = b""
        for card in wanted:
            for rider in needs[card - 1]:
                if rider >= wanted[rider >> 4]:
                    back += ALONE[card - 1]
                    break
        return back

    def _is_spare(self, board: Board, pile: bytes, rider: int) -> bool:
        """Although this rider is still in play. docs/solver.md has the three reasons."""
        columns, _, wanted, _ = board
        card = pile[-1]
        if rider in pile[-2:-1] and card not in KINGS:
            near = self.riders[card] + self.landings[card]
            if all(other == rider or other < wanted[other >> 4] for other in near):
                return True
        if not self._in_suit:
            return False
        higher = RUN_DOWN_TO[card + 1]
        return _can_follow(columns, card, higher) or _can_wait(columns, wanted, higher)


mover_for = cache(Mover)


def _onto_columns(board: Board, riders: list[bytes], back: bytes) -> list[tuple[Step, Board]]:
    columns, cells, wanted, powers = board
    found: list[tuple[Step, Board]] = []
    table = b"\xff".join(columns)
    for place, column in enumerate(columns):
        if not column and place != columns.index(b""):
            continue
        for card in riders[column[-1] if column else SPACE]:
            if card in table:
                source = table.count(255, 0, table.find(card))
                rest, first, others = columns[source].partition(ALONE[card])
                if source == place or not (column or rest):
                    continue
                after = list(columns)
                after[source] = rest[:-1] + ALONE[rest[-1]] if rest and rest[-1] > DOWN else rest
                after[place] = column + first + others
                found.append(((card, place), (tuple(after), cells, wanted, powers)))
            elif card in cells or card in back:
                after = list(columns)
                after[place] = column + ALONE[card]
                left = cells.replace(ALONE[card], b"")
                wants = wanted.replace(ALONE[card + 1], ALONE[card])
                found.append(((card, place), (tuple(after), left, wants, powers)))
    return found


def _into_cells(board: Board, back: bytes) -> list[tuple[Step, Board]]:
    columns, cells, wanted, powers = board
    found: list[tuple[Step, Board]] = []
    for source, column in enumerate(columns):
        if column and column[-1]:
            after = list(columns)
            after[source] = cut(column, len(column) - 1)
            held = bytes(sorted(cells + column[-1:]))
            found.append(((column[-1], CELL), (tuple(after), held, wanted, powers)))
    for card in back:
        held = bytes(sorted(cells + ALONE[card]))
        wants = wanted.replace(ALONE[card + 1], ALONE[card])
        found.append(((card, CELL), (columns, held, wants, powers)))
    return found


def _can_follow(columns: tuple[bytes, ...], card: int, higher: bytes) -> bool:
    """The rest of its suit is in sight, and can go home straight after it."""
    table = b"\xff".join(columns) + b"\xff"
    for each in higher:
        at = table.find(each)
        if at < 0 or not (table[at + 1] == 255 or card <= table[at + 1] < each):
            return False
    return True


def _can_wait(columns: tuple[bytes, ...], wanted: bytes, higher: bytes) -> bool:
    """These head a column in order, and there is a column for each King without theirs."""
    for column in columns:
        if column.startswith(higher):
            usable = sum(not each or each[0] in KINGS for each in columns)
            return usable >= len(wanted.translate(None, ALL_HOME))
    return False


def _riders(variant: Variant) -> list[bytes]:
    riders = [b""] * (2 * DOWN)
    riders[SPACE] = KINGS if variant.kings_only else bytes(DECK)
    for card in DECK:
        riders[card] = bytes(variant.riders(card))
    return riders


@cache
def _one_rider(card: int, landing: int) -> list[bytes]:
    return [ALONE[card] if each == landing else b"" for each in range(DOWN)]


@cache
def _riders_by_power(variant: Variant, power: int) -> list[bytes]:
    """Only those that the variant itself refuses."""
    tables = zip(_riders(POWERS[power].bend(variant)), _riders(variant), strict=True)
    return [bent.translate(None, own) for bent, own in tables]


@cache
def _needs(variant: Variant, powers: bytes) -> list[bytes]:
    """For each card, the others that must be home before nothing can need it as a landing."""
    tables = [_riders(variant), *(_riders_by_power(variant, power) for power in powers)]
    needs = [b""] * DOWN
    for card in DECK:
        going = RUN_DOWN_TO[card] if variant.whole_suits else ALONE[card]
        riders = {rider for each in going for table in tables for rider in table[each]}
        if variant.take_back and not variant.whole_suits:
            # Any of them may come back as a landing, and so may the lower cards of their suits.
            before = None
            while riders != before:
                before = riders
                cards = {card, *riders}
                riders = {rider for each in cards for table in tables for rider in table[each]}
                riders |= {each - 1 for each in cards if each & 15 > ACE}
        home_by_then = range(16 * card.suit, going[0] + 1)
        needs[card] = bytes(sorted(riders.difference(home_by_then), reverse=True))
    return needs
