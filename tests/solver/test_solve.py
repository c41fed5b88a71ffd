"""The public face of the solver."""

import pytest

import game.solver
from game.rules import CELL, HOME, VARIANTS, IllegalMoveError, Move, deal, parse_card
from game.rules.shortcuts import finishing_moves
from game.solver import Solution, Verdict, solve, solving
from game.solver.search.best_first import Searched
from game.solver.search.keys import TO_HOME
from game.solver.search.plans import search
from tests.solver.unpruned import along, judged, layout

every_game = pytest.mark.parametrize("name", VARIANTS)
WINNABLE = {
    "russian": (47, 16, 33, 35, 44),
    "russian-cell": (47, 16, 33, 35),
    "yukon": (16, 33),
    "alaska": (3, 4),
    "ukrainian": (2, 4),
}
HARD = deal(VARIANTS["russian-cell"], 100623)


def test_the_public_names():
    assert game.solver.__all__ == ["Solution", "Verdict", "solve"]
    assert [verdict.value for verdict in Verdict] == ["winnable", "unwinnable", "unknown"]


def test_the_first_winnable_russian_deals():
    verdicts = {n: solve(deal(VARIANTS["russian"], n)).verdict for n in range(1, 101)}
    winnable = [n for n, verdict in verdicts.items() if verdict is Verdict.WINNABLE]
    assert winnable == [16, 33, 35, 44, 47, 74, 85, 92]
    assert Verdict.UNKNOWN not in verdicts.values()


@every_game
@pytest.mark.slow
def test_verdicts_agree_with_the_unpruned_search(name):
    for position, winnable in judged(name):
        verdict, moves = solve(position)
        assert verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE), position
        assert along(position, moves)[-1].won if winnable else moves == ()


@every_game
def test_every_position_on_a_winning_line_is_winnable(name):
    start = deal(VARIANTS[name], WINNABLE[name][0])
    for position in along(start, solve(start).moves)[::10]:
        assert along(position, solve(position).moves)[-1].won


@every_game
def test_a_won_position_needs_no_moves(name):
    assert solve(layout(name), seconds=0) == Solution(Verdict.WINNABLE, ())


def test_a_card_taken_back_goes_home_again():
    position = layout("russian-cell", "KS QS").play(Move(parse_card("JS"), CELL))
    assert [str(move) for move in solve(position).moves] == ["JS-F", "QS-F", "KS-F"]


@every_game
def test_a_masked_position_is_refused(name):
    with pytest.raises(ValueError, match="masked"):
        solve(deal(VARIANTS[name], 1).masked())


@pytest.mark.parametrize("limit", [{"seconds": 0}, {"max_positions": 50}, {"stop": lambda: True}])
def test_a_limit_gives_unknown(limit):
    assert solve(HARD, **limit) == Solution(Verdict.UNKNOWN, ())


def test_the_cap_is_never_passed():
    assert search(HARD, 500, lambda: False).positions == 500


def test_stop_is_asked_often_and_obeyed_at_once():
    answers = [True, *[False] * 20]
    assert solve(HARD, max_positions=2000, stop=answers.pop).verdict is Verdict.UNKNOWN
    assert not answers


@every_game
def test_a_stop_at_any_moment_gives_unknown_or_a_true_win(name):
    position, verdicts = deal(VARIANTS[name], WINNABLE[name][0]), set()
    for patience in (0, 1, 2, 4, 8, 16, 32, 64, 128, 256):
        verdict, moves = solve(position, stop=[True, *[False] * patience].pop)
        assert along(position, moves)[-1].won == (verdict is Verdict.WINNABLE)
        verdicts.add(verdict)
    assert verdicts == {Verdict.UNKNOWN, Verdict.WINNABLE}


@every_game
def test_the_same_position_gets_the_same_solution(name):
    first = solve(deal(VARIANTS[name], WINNABLE[name][0]))
    solve(deal(VARIANTS[name], WINNABLE[name][1]))
    assert solve(deal(VARIANTS[name], WINNABLE[name][0])) == first


def test_a_false_win_does_not_get_past_the_rules(monkeypatch):
    hops = [(parse_card("KS"), TO_HOME)]
    monkeypatch.setattr(solving, "search", lambda *_: Searched(Verdict.WINNABLE, hops, 1))
    monkeypatch.setattr(solving, "tidied", lambda *_: hops)
    with pytest.raises(IllegalMoveError):
        solve(deal(VARIANTS["russian"], 1))


@every_game
def test_lines_are_tidy(name):
    for number in WINNABLE[name]:
        start = deal(VARIANTS[name], number)
        moves = solve(start).moves
        positions = along(start, moves)
        assert positions[-1].won
        assert len(set(positions)) == len(positions)
        for index, (position, move) in enumerate(zip(positions, moves, strict=False)):
            if position.can_go_home_safely() or finishing_moves(position):
                assert move.to == HOME
            elif move.to != HOME:
                assert not _wins(position, moves[index + 1 :]), f"{move} is pointless"


def _wins(position, moves):
    try:
        return along(position, moves)[-1].won
    except IllegalMoveError:
        return False
