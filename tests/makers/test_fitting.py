"""The fitter against the player that it fits for."""

import pytest

from game.rules import DECK, VARIANTS, deal
from game.solver.hints.heuristic import rule_of_thumb
from game.solver.hints.judge import Judge
from game.solver.hints.lookahead import Scout
from game.solver.hints.observer import Observer
from game.solver.hints.shortlist import shortlist_for
from game.solver.hints.view import board_in_sight, turned, turns_over, unseen_cards
from tests.hints.games import any_game, each_game, endings, wanderings

pytest.importorskip("numba")

import numpy as np

from assets.makers import board as boards
from assets.makers.compiling import record, records
from assets.makers.players.judge import worth
from assets.makers.players.lookahead import new_player
from assets.makers.players.observer import observe
from assets.makers.players.prospects import NOTES
from assets.makers.players.shortlist import choices
from assets.makers.weights import fit, learning, school
from assets.makers.weights.student import Student

pytestmark = pytest.mark.slow
CELL = VARIANTS["russian-cell"]


def laid_out(board):
    """One of the hints' boards, on which a card may be turning over."""
    columns, cells, wanted, _ = board
    found = record(boards.BOARD)
    found.on[list(DECK)] = [
        boards.AT_HOME if c < wanted[c >> 4] else boards.FACE_DOWN for c in DECK
    ]
    found.home = sum(1 << card for card in DECK if card < wanted[card >> 4])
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
        yield (board := board_in_sight(position))
        options = shortlist_for(variant).choices(board)
        yield from [after for _, after in options if turns_over(after)][:1]


@any_game
def test_the_fitter_sees_the_features_that_the_judge_sees(variant):
    rules, notes, observer = boards.rules_of(variant), record(NOTES), Observer(variant)
    for board in samples(variant):
        observe(rules, laid_out(board), notes)
        assert sorted(notes.rows[: notes.count]) == sorted(observer.features(board).rows())


@each_game
def test_the_fitter_has_as_many_choices_as_the_player(variant):
    player = new_player(variant, learning.STYLE)
    for board in samples(variant):
        count = choices(player.rules, laid_out(board), player.listing, player.after, True)
        assert count == len(shortlist_for(variant).choices(board))


def lesson_on(ends, card, chances):
    compared = np.zeros((1, learning.COMPARED), boards.BOARD).view(np.recarray)
    lessons = records(learning.LESSON, 1)
    lessons[0].count, lessons[0].card, lessons[0].next[: len(ends)] = len(ends), card, chances
    for at, end in enumerate(ends):
        compared[0, at] = laid_out(end)
    return compared, lessons


@pytest.fixture
def ends():
    """Two ways to the first turn-over of a game."""
    start = board_in_sight(deal(CELL, 100_047))
    lines = Scout(shortlist_for(CELL), rule_of_thumb(CELL)).look(start, 50, 500).lines
    return [line.end for line in lines[:2]]


def judge_after(compared, lessons):
    student = Student(np.random.default_rng(1))
    learning.study(
        new_player(CELL, learning.STYLE, student.weights), compared, lessons, student.slopes
    )
    student.step(0.1)
    return Judge(CELL, fit.heading(CELL) + student.encoded())


def test_the_fitter_and_the_judge_agree_on_a_verdict(ends):
    student = Student(np.random.default_rng(1))
    judge = Judge(CELL, fit.heading(CELL) + student.encoded())
    rules, notes = boards.rules_of(CELL), record(NOTES)
    verdicts = [worth(rules, student.weights, laid_out(end), notes) for end in ends]
    assert verdicts == pytest.approx([judge.worth(end) for end in ends])


def test_a_lesson_moves_the_verdict_its_way_before_and_after_the_turn_over(ends):
    card = unseen_cards(ends[0])[0]
    sad, glad = (judge_after(*lesson_on(ends[:1], card, [result])) for result in (0.0, 1.0))
    for board in (ends[0], turned(ends[0], card)):
        assert sad.worth(board) < glad.worth(board)


@pytest.mark.parametrize("better", [0, 1])
def test_a_lesson_sets_the_better_rival_above_the_other(ends, better):
    chances = [0.9 if at == better else 0.1 for at in range(2)]
    judge = judge_after(*lesson_on(ends, unseen_cards(ends[0])[0], chances))
    assert max(ends, key=judge.worth) == ends[better]


def test_the_seed_decides_the_weights_whatever_the_threads(monkeypatch):
    for name, few in {"_KEPT": 1000, "_BATCH": 16, "_TABLES": 2, "_GAMES_EACH": 2}.items():
        monkeypatch.setattr(school, name, few)
    russian = VARIANTS["russian"]
    fitted = fit.fit(russian, 12, seed=1)
    monkeypatch.setattr(school, "_THREADS", 1)
    assert fitted == fit.fit(russian, 12, seed=1) != fit.fit(russian, 12, seed=2)
    assert not fitted.endswith(Student(np.random.default_rng(1)).encoded())
