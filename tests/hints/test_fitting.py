"""The fitter against the player that it fits for. It runs uncompiled here, to spare the wait."""

from unittest.mock import patch

import pytest

from game.rules import DECK, VARIANTS
from game.solver.hints.board import pack, turns_over
from game.solver.hints.judge import Judge
from game.solver.hints.observer import Observer
from game.solver.hints.shortlist import shortlist_for
from tests.hints.games import any_game, each_game, endings, wanderings

with patch.object(pytest.importorskip("numba").config, "DISABLE_JIT", 1):
    import numpy as np

    from assets.weights import boards, fit, learning
    from assets.weights.compiling import record
    from assets.weights.lookahead import new_player, worth
    from assets.weights.observer import observe
    from assets.weights.prospects import NOTES
    from assets.weights.shortlist import moves
    from assets.weights.student import Student

CELL = VARIANTS["russian-cell"]


def laid_out(board):
    columns, cells, wanted = board
    found = record(boards.BOARD)
    found.on[list(DECK)] = [
        boards.AT_HOME if c < wanted[c >> 4] else boards.FACE_DOWN for c in DECK
    ]
    found.turning, found.held, found.wanted = boards.NOWHERE, len(cells), list(wanted)
    found.cells[: len(cells)], found.on[list(cells)] = list(cells), boards.IN_CELL
    for place, column in enumerate(columns):
        pile = [boards.BASE + place, *column.lstrip(b"\0")]
        found.on[pile[1:]], found.last[place] = pile[:-1], pile[-1]
        found.down[place] = column.count(0)
        if column[-1:] == b"\0":
            found.turning = place
    found.hidden = sum(found.down)
    return found


def samples(variant):
    """Boards of every kind, with some on which a card is turning over."""
    for position in [*wanderings(variant, 1), *endings(variant)][::9]:
        yield (board := pack(position))
        choices = shortlist_for(variant).choices(board)
        yield from [after for _, after in choices if turns_over(after)][:1]


@any_game
def test_the_fitter_sees_the_features_that_the_judge_sees(variant):
    rules, notes, observer = boards.rules_of(variant), record(NOTES), Observer(variant)
    for board in samples(variant):
        observe(rules, laid_out(board), notes)
        assert sorted(notes.rows[: notes.count]) == sorted(observer.features(board).rows())


@each_game
def test_the_fitter_has_as_many_choices_as_the_player(variant):
    player = new_player(variant, None)
    for board in samples(variant):
        count = moves(player.rules, laid_out(board), player.after)
        choices = [after for _, after in shortlist_for(variant).choices(board)]
        assert count == len(choices)


@pytest.mark.parametrize("target", [0.0, 1.0])
def test_a_lesson_moves_the_verdict_its_way(target):
    student, board = Student(np.random.default_rng(1)), next(samples(CELL))
    player, pairs = new_player(CELL, student.weights), np.recarray((1, 2), boards.BOARD)
    pairs[0, 0] = laid_out(board)
    before = worth(player, pairs[0, 0])
    lessons = np.rec.array([(target, 0, False)], learning.LESSON)
    learning.study(player, pairs, lessons, [0], student.slopes)
    student.step(0.01)
    after = worth(player, pairs[0, 0])
    assert (after - before) * (target - 0.5) > 0
    judge = Judge(CELL, fit.heading(CELL) + student.encoded())
    assert judge.worth(board) == pytest.approx(after, abs=0.03)


def test_the_seed_decides_the_weights(monkeypatch):
    monkeypatch.setattr(learning, "_BUDGET", 2)
    monkeypatch.setattr(fit, "_KEPT", 100)
    monkeypatch.setattr(fit, "_REPEATS", 1)
    monkeypatch.setattr(fit, "_BATCH", 1)
    russian = VARIANTS["russian"]
    fitted = fit.fit(russian, 1, seed=1)
    assert fitted == fit.fit(russian, 1, seed=1) != fit.fit(russian, 1, seed=2)
    assert not fitted.endswith(Student(np.random.default_rng(1)).encoded())
