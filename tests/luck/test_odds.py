import random
from itertools import islice

import pytest

from game.rules import VARIANTS, IllegalMoveError, deal, parse_move
from game.rules.powers import Power
from game.rules.variants import RUSSIAN, Dealing
from game.solver import Verdict, solve
from game.solver.board import mover_for, pack
from game.solver.hints.view import board_in_sight
from game.solver.luck.keeping import best_line
from game.solver.luck.odds import Odds, can_weigh, weigh
from tests.luck.players import after_line, careless_game, lines_to_a_turn_over, reshuffled, winnable
from tests.solver.unpruned import judged, layout

FIRST_WINNABLE = 16, 33, 35, 44, 47, 74, 85, 92
SHORT = RUSSIAN._replace(dealing=Dealing.of((0, 4), (1, 4), (2, 4), (2, 4), (3, 4)))


def never():
    return False


def test_the_quick_verdict_finds_the_first_winnable_deals():
    assert tuple(n for n in range(1, 93) if winnable(deal(RUSSIAN, n))) == FIRST_WINNABLE


def test_the_quick_verdict_agrees_with_trying_every_move():
    assert all(winnable(position) == won for position, won in judged("russian"))


@pytest.mark.parametrize("number", FIRST_WINNABLE)
def test_the_quick_verdict_agrees_with_the_solver_in_play(number):
    chance = random.Random(number)
    for position in careless_game(deal(RUSSIAN, number), chance, greedy=False)[0][:60:4]:
        for case in (position, reshuffled(position, chance)):
            assert winnable(case) == (solve(case).verdict is Verdict.WINNABLE)


@pytest.mark.parametrize("number", [16, 33, 44, 74, 85])
@pytest.mark.parametrize("variant", [RUSSIAN, SHORT], ids=["russian", "short"])
def test_no_line_keeps_more_than_the_best(variant, number):
    chance, start = random.Random(number), deal(variant, number)
    samples = list(islice(filter(winnable, (reshuffled(start, chance) for _ in range(999))), 8))
    kept = [
        sum(winnable(after_line(sample, line)) for sample in samples)
        for line in lines_to_a_turn_over(start, 10**6)
    ]
    stacks = [
        tuple(column[:down] for column, down in zip(pack(sample)[0], start.hidden, strict=True))
        for sample in samples
    ]
    assert best_line(board_in_sight(start), mover_for(variant), stacks, never)[0] == max(
        kept, default=0
    )


@pytest.mark.slow
def test_a_move_that_ties_a_knot_is_a_mistake_whatever_lies_face_down(monkeypatch):
    monkeypatch.setattr("game.solver.luck.odds._SAMPLES", 30)
    position = after_line(deal(RUSSIAN, 763), map(parse_move, ["AH-7", "5H-7", "9C-6"]))
    odds = weigh(position, parse_move("4C-4"), never)
    assert odds.played == 0 and odds.best > 0.5 and odds.samples >= 30
    assert after_line(position, odds.better).hidden != position.hidden
    for other in (position.masked(), reshuffled(position, random.Random(1))):
        assert weigh(other, parse_move("4C-4"), never) == odds
    good = weigh(position, odds.better[0], never)
    assert (good.played, good.better) == (odds.best, ())


def test_with_every_card_in_sight_there_is_no_luck():
    position = layout("russian", "JH KH QH", "KS QS")
    assert weigh(position, parse_move("KH-3"), never) == Odds(1, 1, (), 1)


def test_no_odds_where_nothing_can_be_won_or_when_stopped():
    lost = layout("russian", "<KH> <JH> QH", "KS QS")
    assert weigh(lost, parse_move("QS-F"), never) is None
    start = deal(RUSSIAN, 47)
    assert weigh(start, start.legal_moves()[0], lambda: True) is None


def test_other_games_and_illegal_moves_are_refused():
    assert [name for name in VARIANTS if can_weigh(deal(VARIANTS[name], 1))] == ["russian"]
    assert not can_weigh(deal(RUSSIAN, 1)._replace(powers=(Power.SPACE,)))
    start = deal(VARIANTS["yukon"], 1)
    with pytest.raises(ValueError, match="Russian Solitaire"):
        weigh(start, start.legal_moves()[0], never)
    with pytest.raises(IllegalMoveError):
        weigh(deal(RUSSIAN, 47), parse_move("KS-F"), never)
