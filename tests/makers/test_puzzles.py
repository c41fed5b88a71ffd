"""The script that composes the puzzles. It needs numba, which takes some seconds to compile."""

from functools import reduce

import pytest

from game.play.puzzles.collection import parse_puzzle
from game.play.puzzles.journey import level
from game.rules import Position

pytest.importorskip("numba")

from assets.makers.puzzles.briefs import journey_briefs
from assets.makers.puzzles.make_puzzles import lines
from assets.makers.puzzles.study import MOST_POSITIONS, Study

pytestmark = pytest.mark.slow


def test_the_script_makes_a_puzzle_to_its_brief_and_the_same_one_again():
    label, brief = next(journey_briefs())
    (line,) = lines("journey", [(label, brief)])
    _, start, goal, limit, moves = parse_puzzle(line)
    assert goal.reached(start, reduce(Position.play, moves, start))
    assert len(moves) == limit == brief.length
    assert [line] == list(lines("journey", [(label, brief)]))


def test_every_shortest_solution_of_every_level_uses_the_technique_of_its_chapter():
    for id, brief in journey_briefs():
        _, start, goal, limit, _ = level(id)
        study = Study(start, goal, brief.length, MOST_POSITIONS)
        assert min(brief.technique(steps, goal) for steps in study.solutions()) > 0, id
        assert study.careless <= brief.careless, id
        if limit:
            assert study.choices_used() <= study.length == limit, id
