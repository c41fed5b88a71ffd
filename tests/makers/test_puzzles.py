"""The script that composes the puzzles. It needs numba, which takes some seconds to compile."""

from functools import reduce
from random import Random

import pytest

from game.play.puzzles.collection import parse_puzzle
from game.play.puzzles.journey import level
from game.rules import Position
from game.solver import Verdict, solve

pytest.importorskip("numba")

from assets.makers.puzzles.briefs import endgame_briefs, journey_briefs
from assets.makers.puzzles.endgames import cruxes, natural_losers
from assets.makers.puzzles.make_puzzles import lines
from assets.makers.puzzles.sifting import falls_to_careless_play, steps_of
from assets.makers.puzzles.study import MOST_POSITIONS, Study

pytestmark = pytest.mark.slow


def test_the_script_makes_a_puzzle_to_its_brief_and_the_same_one_again():
    label, brief = next(journey_briefs())
    (line,) = lines("journey", [(label, brief)])
    _, start, goal, limit, moves = parse_puzzle(line)
    assert goal.reached(start, reduce(Position.play, moves, start))
    assert len(moves) == limit == brief.length
    assert [line] == list(lines("journey", [(label, brief)]))


def a_natural_move_is_proved_to_lose(step):
    position, cards = step.position, {choice.card for choice in natural_losers(step)}
    after = (position.play(move) for move in position.legal_moves() if move.card in cards)
    return any(solve(each).verdict is Verdict.UNWINNABLE for each in after)


def test_every_shortest_solution_of_every_level_uses_the_technique_of_its_chapter():
    for id, brief in (*journey_briefs(), *endgame_briefs()):
        _, start, goal, limit, moves = level(id)
        if brief.endgame and start.variant.whole_suits:
            assert cruxes(steps_of(start, moves), brief.technique), id
            assert not falls_to_careless_play(start, 2 * brief.careless, Random(0)), id
            continue
        study = Study(start, goal, brief.length, MOST_POSITIONS)
        assert min(brief.technique(steps, goal) for steps in study.solutions()) > 0, id
        assert study.careless <= brief.careless, id
        if brief.endgame:
            found = (step for steps in study.solutions() for step in cruxes(steps, brief.technique))
            assert any(map(a_natural_move_is_proved_to_lose, found)), id
        if limit:
            assert study.choices_used() <= study.length == limit, id
