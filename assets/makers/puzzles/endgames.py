"""What makes an endgame: where its technique is due, a natural move loses for good."""

from collections.abc import Sequence

from game.rules import Card, Position
from game.rules.cards import KING, SUITS
from game.rules.puzzles import Aim, Goal

from .study import Choice, SolutionStep
from .techniques import Technique

_WIN = Goal(Aim.WIN)


def cruxes(steps: Sequence[SolutionStep], technique: Technique) -> list[SolutionStep]:
    """Those that begin or end a use of the technique, and at which a natural move loses."""
    ended = [technique(steps[:cut], _WIN) for cut in range(len(steps) + 1)]
    to_come = [technique(steps[cut:], _WIN) for cut in range(len(steps) + 1)]
    return [
        step
        for n, step in enumerate(steps)
        if (ended[n] < ended[n + 1] or to_come[n] > to_come[n + 1]) and natural_losers(step)
    ]


def natural_losers(step: SolutionStep) -> list[Choice]:
    return [choice for choice in step.failing if _is_natural(step.position, choice)]


def _is_natural(position: Position, choice: Choice) -> bool:
    """It goes home, empties a column, or takes cards off one that is wanted home next."""
    if choice.onto == "home":
        return True
    if position.variant.whole_suits:  # there it is a longer run, or the habit of other games
        return isinstance(choice.onto, Card) or choice.card.rank == KING
    homes = zip(position.home, SUITS, strict=True)
    wanted = {Card.of(count + 1, suit) for count, suit in homes if count < KING}
    for column in position.columns:
        if choice.card in column:
            left = column[: column.index(choice.card)]
            return not left or not wanted.isdisjoint(left)
    return False
