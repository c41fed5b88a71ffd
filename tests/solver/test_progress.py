import random

import pytest

from game.rules import VARIANTS, deal
from game.solver.dead_end import can_progress
from tests.solver.unpruned import can_gain, layout
from tests.support.variants import wander

every_game = pytest.mark.parametrize("name", VARIANTS)


def wandered(name, count):
    source = random.Random(name)
    for number in range(1, count + 1):
        yield wander(deal(VARIANTS[name], number), source.randrange(25), source)


@every_game
def test_it_agrees_with_trying_every_legal_move(name):
    answers = []
    for position in wandered(name, 120):
        if (expected := can_gain(position)) is not None:
            assert can_progress(position) is expected, position
            answers.append(expected)
    assert min(answers.count(True), answers.count(False)) >= 4


@every_game
def test_face_down_cards_make_no_difference(name):
    for position in wandered(name, 60):
        assert can_progress(position.masked(), limit=3) is can_progress(position, limit=3)


def test_the_limit_gives_none_and_never_a_wrong_answer():
    answers = [(can_progress(p, limit=1), can_progress(p)) for p in wandered("yukon", 60)]
    assert any(hasty is None for hasty, _ in answers)
    assert all(hasty in (None, full) for hasty, full in answers)


def test_turning_a_card_by_filling_a_cell_counts():
    assert can_progress(layout("russian", "<JH> <KH> QH")) is False
    assert can_progress(layout("russian-cell", "<JH> <KH> QH")) is True


@every_game
def test_a_won_game_has_nowhere_to_go(name):
    assert can_progress(layout(name)) is False
