"""The lines that a losing move is weighed against."""

from functools import lru_cache, reduce
from typing import NamedTuple

from ...rules import Move, Position
from ...solver import Verdict
from ...solver.hints.reasons import plan_of
from ...solver.jobs.questions import FairLine
from ...solver.luck.difference import Difference, hops_of, without_detours
from ...solver.luck.sampling import Line
from .verdicts import GLANCE, Verdicts

LONGEST = 10


class Alternatives(NamedTuple):
    """Each runs to a turn-over if one is near. Up to there it risks nothing, and so would win any
    comparison."""

    winning: tuple[Line, ...]
    """With the cards as they lay. There is one at least."""
    others: tuple[Line, ...]
    telling: frozenset[Line] = frozenset()
    """Those that make the move which the losing one blocked."""


def alternatives(
    verdicts: Verdicts, before: Position, played: Move, difference: Difference, fair: Line
) -> Alternatives | None:
    """The win that the move spoiled, that win gone on with by fair hints, and the fair hint."""
    lines = [difference.better + difference.rest, fair]
    opening = difference.better[: difference.crux or None]
    if not plan_of(before, opening):
        view = reduce(Position.play, opening, before.masked())
        if (onward := verdicts.ask(FairLine(view, frozenset({before.masked()})))) is None:
            return None
        if all(move.card != opening[-1].card for move in onward):  # or it may only undo that
            lines.insert(1, opening + onward)
    plans = dict.fromkeys(plan_of(before, line) for line in lines)
    winning, others = list[Line](), list[Line]()
    for plan in (plan for plan in plans if 0 < len(plan) <= LONGEST and plan[0] != played):
        if plan == lines[0][: len(plan)]:
            winning.append(plan)
        elif not (solution := verdicts.solution(reduce(Position.play, plan, before), GLANCE)):
            return None
        elif solution.verdict is not Verdict.WINNABLE:
            others.append(plan)
        elif (straight := _straightened(before, plan, solution.moves)) not in winning:
            winning.append(straight)
    telling = frozenset(plan for plan in winning if difference.blocked in hops_of(before, plan))
    return Alternatives(tuple(winning) or (difference.better,), tuple(others), telling)


@lru_cache(maxsize=4)  # it is asked on every frame while the odds are sampled
def _straightened(before: Position, plan: Line, rest: Line) -> Line:
    straight = plan_of(before, without_detours(before, plan + rest))
    return straight if 0 < len(straight) <= len(plan) else plan
