"""What the compiled search knows of a draft, in the terms of the rules."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from game.rules import CELL, DECK, HOME, Card, Move, Position, Variant
from game.rules.puzzles import Aim, Goal

from ..board import AT_HOME, BOARD, IN_CELL, LISTING, rules_of, set_out
from ..compiling import Record, record, records
from . import explore as raw
from .chances import CARELESS, HASTY, weigh
from .explore import FIRST_MOVE, FLOOR, GAP, NEVER, ONTO, TO_GO

MOST_POSITIONS = 25_000
_GOALS = {Aim.TURN: raw.TURN, Aim.SPACE: raw.SPACE, Aim.WIN: raw.WIN}

_boards = records(BOARD, MOST_POSITIONS + 2)
_nodes = np.zeros((MOST_POSITIONS + 2, 5), np.int64)
_moves = np.zeros((8 * MOST_POSITIONS, 2), np.int64)
_chances = np.zeros((MOST_POSITIONS + 2, 2))
_slots = np.zeros(4 * MOST_POSITIONS, np.int32)
_listing = record(LISTING)


class Choice(NamedTuple):
    """A move, whatever the order of the columns."""

    card: Card
    onto: Card | str
    """A card, or "space", "cell" or "home"."""


_PLACES: dict[int, Card | str] = {FLOOR: "space", IN_CELL: "cell", AT_HOME: "home"}
_PLACES.update(zip(DECK, DECK, strict=True))
_CHOICES = {ONTO * card + at: Choice(card, onto) for card in DECK for at, onto in _PLACES.items()}


class SolutionStep(NamedTuple):
    """One move of a solution, and the moves that it was picked from."""

    position: Position
    choice: Choice
    move: Move
    options: int
    failing: list[Choice]
    """Those after which the goal is out of reach."""
    tempting: bool
    """One that fails makes the goal look nearer, or loses a game that has to be won."""


class Study:
    """Good until the next one is made, since all share their arrays."""

    def __init__(self, start: Position, goal: Goal, limit: int, most: int) -> None:
        self.start, self.goal = start, goal
        code = int(goal.card) if goal.card else _GOALS[goal.aim]
        set_out(_boards[0], start)
        limit = NEVER if goal.aim is Aim.WIN else limit
        shared = _rules(start.variant), _listing, _boards, _nodes, _moves
        size = raw.explore(*shared, _slots, code, limit, most)
        if size:
            weigh(*shared, _chances, code, size)
        self.positions = size or most
        self.length = int(_nodes[0, TO_GO]) % NEVER
        """0 if unsolved. For a win, safe moves home are left out."""
        self.careless = float(_chances[0, CARELESS])
        self.bits = -math.log2(_chances[0, HASTY]) if self.length else 0.0
        """The hasty player solves it once in 2 ** bits tries."""

    def choices_used(self) -> int:
        """In all the shortest solutions: no more than `length` if they differ only in order."""
        used, nodes = set(), {0}
        for _ in range(self.length):
            best = [pair for node in nodes for pair in _best(node)]
            used |= {code for code, _ in best}
            nodes = {child for _, child in best}
        return len(used)

    def solutions(self) -> Iterator[list[SolutionStep]]:
        """Every shortest one."""
        return self._solutions(0, self.start)

    def _solutions(self, node: int, position: Position) -> Iterator[list[SolutionStep]]:
        if not _nodes[node, TO_GO]:
            yield []
            return
        options = _options(node)
        failing = [(code, child) for code, child in options if self._fails(node, child)]
        lure = min((_nodes[child, GAP] for _, child in failing), default=NEVER)
        tempting = bool(failing if self.goal.aim is Aim.WIN else lure < _nodes[node, GAP])
        choices = [_CHOICES[code] for code, _ in failing]
        for code, child in _best(node):
            move = _move(position, code)
            step = SolutionStep(position, _CHOICES[code], move, len(options), choices, tempting)
            after = position.play(move)
            if self.goal.aim is Aim.WIN:
                after = _after_safe_moves(after, child)
            for rest in self._solutions(child, after):
                yield [step, *rest]

    def _fails(self, node: int, child: int) -> bool:
        enough = NEVER if self.goal.aim is Aim.WIN else _nodes[node, TO_GO]
        on_time = self.goal.aim is Aim.WIN or _nodes[child, raw.DEPTH] > _nodes[node, raw.DEPTH]
        return not (on_time and _nodes[child, TO_GO] < enough)


def _after_safe_moves(position: Position, node: int) -> Position:
    """Quicker than playing them. A puzzle to be won has no card face down."""
    wanted = _boards["wanted"][node].tolist()
    return position._replace(
        columns=tuple(
            tuple(card for card in column if card >= wanted[card >> 4])
            for column in position.columns
        ),
        home=tuple((card & 15) - 1 for card in wanted),
        cells=tuple(
            card if card and card >= wanted[card >> 4] else None for card in position.cells
        ),
    )


def _options(node: int) -> list[list[int]]:
    options: list[list[int]] = _moves[
        _nodes[node, FIRST_MOVE] : _nodes[node + 1, FIRST_MOVE]
    ].tolist()
    return options


def _best(node: int) -> list[list[int]]:
    nearer = _nodes[node, TO_GO] - 1
    return [pair for pair in _options(node) if _nodes[pair[1], TO_GO] == nearer]


def _move(position: Position, code: int) -> Move:
    card, onto = divmod(code, ONTO)
    if onto in (AT_HOME, IN_CELL):
        return Move(Card(card), HOME if onto == AT_HOME else CELL)
    ends = [column[-1] if column else FLOOR for column in position.columns]
    return Move(Card(card), ends.index(onto))


@cache
def _rules(variant: Variant) -> Record:
    rules = rules_of(variant)
    rules.pins = False  # a move home counts towards a puzzle's length unless it is plainly safe
    rules.one_rider = False  # and so does every move out of a cell
    return rules
