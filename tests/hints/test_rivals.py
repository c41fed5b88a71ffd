"""The race between close lines, with made-up chances."""

import pytest

from game.rules import parse_card
from game.solver.board import mover_for
from game.solver.hints.judge import CERTAIN
from game.solver.hints.lookahead import Line
from game.solver.hints.rivals import best_of
from game.solver.hints.view import board_in_sight, turning_column, turns_over, unseen_cards
from tests.support.positions import table

ACE = parse_card("AS")


@pytest.fixture
def lines():
    """Three that seem equally good: line n moves the King off column n."""
    columns = "<AS> <2S> <3S> <4S> KS", "<5S> <6S> <7S> <8S> KH", "<9S> <TS> <JS> <QS> KD"
    start = table("yukon", *columns).position
    ends = [
        end for _, end in mover_for(start.variant).moves(board_in_sight(start)) if turns_over(end)
    ]
    ends = sorted({turning_column(end): end for end in ends}.values(), key=turning_column)
    return [Line(0.0, (), end) for end in ends]


def by_line(chance_of, asked=None):
    """A chance that depends on which line was played, and on the card that turned up."""

    def chance(board):
        (at,) = (at for at in range(3) if len(board[0][at]) == 4)
        if asked is not None:
            asked.append((at, board[0][at][-1]))
        return round(CERTAIN * chance_of(at, board[0][at][-1]))

    return chance


def even(board):
    return CERTAIN // 2


def always(searches):
    return True


def test_a_tie_goes_to_the_first_line_once_every_card_is_tried(lines):
    asked = []
    assert best_of(lines, even, by_line(lambda *_: 0.5, asked), always) == lines[0]
    assert sorted(asked) == [(at, card) for at in range(3) for card in unseen_cards(lines[0].end)]


def test_a_line_that_needs_one_lucky_card_loses_to_a_steady_one(lines):
    chance = by_line(lambda at, card: 0.5 if at == 2 else 1.0 if card == ACE else 0.3)
    assert best_of(lines, chance, chance, always) == lines[2]


def test_searches_overrule_a_glance(lines):
    glance = by_line(lambda at, _: 0.52 if at == 0 else 0.5)
    search = by_line(lambda at, _: 0.7 if at == 1 else 0.5)
    assert best_of(lines, glance, search, always) == lines[1]


def test_with_no_budget_the_glance_decides(lines):
    asked = []
    glance = by_line(lambda at, _: 0.52 if at == 1 else 0.5)
    search = by_line(lambda at, _: float(at == 0), asked)
    assert best_of(lines, glance, search, lambda _: False) == lines[1]
    assert not asked


def test_a_line_that_falls_behind_is_searched_no_more(lines):
    asked = []
    best_of(lines, even, by_line(lambda at, _: 0.5 * (at != 1), asked), always)
    searched = [at for at, _ in asked]
    assert searched.count(1) == 1
    assert searched.count(0) == searched.count(2) == len(unseen_cards(lines[0].end))


def test_a_card_that_the_budget_cuts_short_counts_for_no_line(lines):
    asked = []
    search = by_line(lambda at, _: float(at == 1), asked)
    assert best_of(lines, even, search, lambda _: len(asked) < 2) == lines[0]
    assert len(asked) == 2
