"""The techniques of the Journey. Each counts how often a solution uses it."""

from collections.abc import Callable, Sequence

from game.rules import CELL, Card, Position
from game.rules.cards import KING, SUITS
from game.rules.puzzles import Aim, Goal

from .study import SolutionStep

Technique = Callable[[Sequence[SolutionStep], Goal], int]


def group_moves(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """A card lands on another, with a rider that does not fit on it."""
    return sum(
        isinstance(step.choice.onto, Card)
        and any(card.suit != step.move.card.suit for card in _carried(step)[:1])
        for step in steps
    )


def cleared_landings(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """A group is carried off a card, and another lands there."""
    return sum(
        bool(_carried(step))
        and any(later.choice.onto == _beneath(step) for later in steps[index + 1 :])
        for index, step in enumerate(steps)
    )


def right_orders(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """A move of the solution is open early, and fails if it is played then."""
    return sum(
        any(step.choice in earlier.failing for earlier in steps[:index])
        for index, step in enumerate(steps)
    )


def split_piles(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """A card lands on one that it was carrying earlier."""
    return sum(
        any(step.choice.onto in earlier.position.group(step.move.card) for earlier in steps[:index])
        for index, step in enumerate(steps)
    )


def right_kings(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """A King takes the only space, where another King would fail."""
    return sum(
        step.choice.onto == "space"
        and step.position.columns.count(()) == 1
        and any(other.onto == "space" for other in step.failing)
        for step in steps
    )


def contested_spaces(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """One if a King takes the only space while another could, and more where that would fail."""
    contested = any(
        step.choice.onto == "space"
        and step.position.columns.count(()) == 1
        and sum(card.rank == KING for column in step.position.columns for card in column[1:]) > 1
        for step in steps
    )
    return contested + right_kings(steps, goal)


def twin_hops(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """A card leaves one of its landings for the other."""
    return sum(
        isinstance(step.choice.onto, Card)
        and _beneath(step) in step.position.variant.landings(step.move.card)
        for step in steps
    )


def reused_cells(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """A card leaves a cell while none is free, and another is parked after it."""
    return sum(
        step.move.card in step.position.cells
        and None not in step.position.cells
        and any(later.move.to == CELL for later in steps[index + 1 :])
        for index, step in enumerate(steps)
    )


def ups_and_downs(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """One card lands on a higher card, and one on a lower."""
    ways = [onto > card for card, onto in (s.choice for s in steps) if isinstance(onto, Card)]
    return min(ways.count(True), ways.count(False))


def spent_spaces(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """A card other than a King takes the only space."""
    return sum(
        step.choice.onto == "space"
        and step.move.card.rank != KING
        and step.position.columns.count(()) == 1
        for step in steps
    )


def burials(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """Cards are piled on the very card that has to be freed."""
    return sum(
        isinstance(step.choice.onto, Card)
        and not _wanted(step.position, goal, steps[-1]).isdisjoint(
            step.position.columns[step.move.to]
        )
        for step in steps
    )


def twists(steps: Sequence[SolutionStep], goal: Goal) -> int:
    """Whatever makes a solution more than a plain chain of landings."""
    return sum(each(steps, goal) for each in (right_orders, split_piles, burials))


def _wanted(position: Position, goal: Goal, last: SolutionStep) -> set[Card | None]:
    if goal.aim is Aim.WIN:
        homes = zip(position.home, SUITS, strict=True)
        return {Card.of(count + 1, suit) for count, suit in homes if count < KING}
    if goal.aim is Aim.TURN:
        return {_beneath(last)}
    return {goal.card or last.move.card}


def _carried(step: SolutionStep) -> tuple[Card, ...]:
    return step.position.group(step.move.card)[1:]


def _beneath(step: SolutionStep) -> Card | None:
    card = step.move.card
    for column in step.position.columns:
        if card in column[1:]:
            return column[column.index(card) - 1]
    return None
