"""The script that composes the puzzles. It needs numba, which takes some seconds to compile."""

import pytest

from game.play.puzzles.journey import level
from game.play.puzzles.stock import stock

pytest.importorskip("numba")

from assets.makers.puzzles.briefs import journey_briefs
from assets.makers.puzzles.make_puzzles import lines
from assets.makers.puzzles.study import MOST_POSITIONS, Study


def test_the_script_makes_the_first_level():
    assert list(lines("journey", [next(journey_briefs())])) == stock("journey")["1-01"]


def test_every_shortest_solution_of_every_level_uses_the_technique_of_its_chapter():
    for id, brief in journey_briefs():
        _, start, goal, limit, _ = level(id)
        study = Study(start, goal, brief.length, MOST_POSITIONS)
        assert min(brief.technique(steps, goal) for steps in study.solutions()) > 0, id
        assert study.careless <= brief.careless, id
        if limit:
            assert study.choices_used() <= study.length == limit, id
