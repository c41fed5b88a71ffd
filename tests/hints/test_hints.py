"""Fair lines, ranked moves and their reasons."""

import gc
import random
from itertools import count

import pytest

from game.rules import HOME, VARIANTS, Move, deal, parse_card, parse_move
from game.solver import solve
from game.solver.grading import find_winnable
from game.solver.hints import (
    autoplay,
    explain,
    explain_with_plan,
    fair_line,
    planning,
    ranked_moves,
)
from game.solver.hints.lookahead import Scout
from game.solver.hints.shortlist import shortlist_for
from game.solver.hints.view import board_in_sight
from game.text.cards import card_name
from tests.hints.games import any_game, each_game
from tests.support.positions import table
from tests.support.variants import random_position

RUSSIAN = VARIANTS["russian"]
EASY = {
    "russian": [16, 33, 35],
    "russian-cell": [8, 9, 36],
    "yukon": [6, 14, 15],
    "alaska": [3, 4, 8],
    "ukrainian": [2, 6, 24],
}
"""Deals that the casual player finds easy."""


@pytest.fixture
def quick(monkeypatch):
    """No second thoughts, for tests that play whole games."""
    monkeypatch.setattr(planning, "_RIVALS", 1)
    monkeypatch.setattr(planning, "_FIRST_LOOK", 50)


def layout(name, *lines):
    return table(name, *lines).position


def moves(text):
    return [parse_move(word) for word in text.split()]


def after(position, line):
    for move in line:
        position = position.play(move)
    return position


def reshuffled(position, source):
    pairs = list(zip(position.columns, position.hidden, strict=True))
    down = [card for column, n in pairs for card in column[:n]]
    source.shuffle(down)
    columns = tuple((*(down.pop() for _ in range(n)), *column[n:]) for column, n in pairs)
    return position._replace(columns=columns)


@any_game
def test_face_down_cards_change_nothing_even_if_passed_unmasked(variant):
    position = deal(variant, 100_047)
    other, view = reshuffled(position, random.Random(1)), position.masked()
    line = fair_line(view)
    assert line
    assert fair_line(position) == fair_line(other) == line
    assert ranked_moves(position) == ranked_moves(other) == ranked_moves(view)
    assert explain(position, line) == explain(other, line) == explain(view, line)


def test_any_rules_get_legal_hints_that_spend_no_power_and_can_be_explained(quick):
    source, lines = random.Random(1), 0
    for position in (random_position(source) for _ in range(30)):
        line = fair_line(position)
        assert after(position, line).powers == position.powers
        assert not any(map(position.power_for, ranked_moves(position)))
        assert all(explain(position, [move]) for move in position.legal_moves())
        lines += bool(line)
    assert lines > 15


@any_game
def test_a_line_ends_with_its_first_turn_over(variant):
    position = deal(variant, 100_047)
    line = fair_line(position.masked())
    assert after(position, line[:-1]).hidden == position.hidden
    assert sum(after(position, line).hidden) == sum(position.hidden) - 1


@each_game
def test_taking_one_move_of_each_hint_never_repeats_a_position(variant, quick):
    position = deal(variant, 100_001)
    seen = {position.masked()}
    while line := fair_line(position.masked(), seen):
        position = position.play(line[0])
        assert position.masked() not in seen
        seen.add(position.masked())
        assert len(seen) < 1000


@pytest.mark.slow
@pytest.mark.parametrize("name", EASY)
def test_the_hints_win_most_easy_deals(name, quick):
    starts = [deal(VARIANTS[name], number) for number in EASY[name]]
    assert sum(after(start, autoplay(start)).won for start in starts) >= 2


def test_a_move_that_can_wait_is_left_until_after_the_turn_over():
    columns = "<2C> 5H", "6H", "<3C> 9S 4D", "5D", "KC", "KD", "KS"
    board = board_in_sight(table("russian", *columns, home=False).position)

    def likes_4d_on_5d(board):
        return 10.0 * len(board[0][3][1:])

    (line,) = Scout(shortlist_for(RUSSIAN), likes_4d_on_5d).look(board, 100, 100).lines
    assert list(line.steps) == moves("5H-2")
    assert line.worth > 9


def test_a_card_taken_back_is_not_sent_straight_home_again():
    before = layout("russian-cell", "<QS> KS JS QH", "KH", "<QD> KD")
    position = before.play(parse_move("JH-1"))
    assert fair_line(position.masked())[0] == parse_move("JH-F")
    line = fair_line(position.masked(), {before.masked()})
    assert line and line[0] != parse_move("JH-F")


def test_with_every_card_face_up_the_line_runs_to_the_win():
    position = layout("yukon", "QS KS", "QH KH", "KD JS")
    assert after(position, fair_line(position.masked())).won


def test_no_line_once_won_or_stuck():
    assert fair_line(layout("russian").masked()) == ()
    assert (
        fair_line(layout("russian", "<TS> JS KS QS")._replace(hidden=(3, 0, 0, 0, 0, 0, 0))) == ()
    )


def test_stop_abandons_the_hint_however_late_it_comes():
    view = deal(VARIANTS["yukon"], 100_047).masked()
    polls = count()
    assert fair_line(view, stop=lambda: next(polls) < 0) == fair_line(view)
    for last in (0, next(polls) - 1):
        again = count()
        assert fair_line(view, stop=lambda again=again, last=last: next(again) == last) == ()


def test_only_games_whose_boards_are_slower_to_weigh_get_a_smaller_budget():
    budget = {name: planning._Planner(game, None)._budget for name, game in VARIANTS.items()}
    assert budget["ukrainian"] == budget["russian"] > budget["yukon"] > budget["alaska"]
    assert budget["russian-cell"] < budget["russian"]


@each_game
def test_thinking_again_keeps_to_the_budget(variant):
    shares = []
    for number in range(100_000, 100_008):
        planner = planning._Planner(variant, None)
        planner.choose(board_in_sight(deal(variant, number)), set())
        shares.append(planner._effort.spent / planner._budget)
    assert 0.8 < max(shares) < 1.25


@pytest.mark.parametrize("abandoned", [False, True])
def test_a_hint_pauses_the_garbage_collector_and_leaves_it_as_it_was(abandoned):
    view, during = deal(RUSSIAN, 100_047).masked(), set()
    fair_line(view, stop=lambda: during.add(gc.isenabled()) or abandoned)
    assert during == {False} and gc.isenabled()
    gc.disable()
    try:
        fair_line(view, stop=lambda: abandoned)
        assert not gc.isenabled()
    finally:
        gc.enable()


def test_a_hint_leaves_nothing_for_the_garbage_collector():
    view = deal(VARIANTS["yukon"], 100_047).masked()
    fair_line(view)
    gc.collect()
    fair_line(view)
    assert gc.collect() == 0


def test_ranking_puts_a_safe_move_home_first_and_omits_idle_kings():
    position = layout("russian", "KH", "<JH> KS QH", "<JS> QS TS")
    ranked = ranked_moves(position.masked())
    assert ranked[0] == Move(parse_card("TS"), HOME)
    assert set(ranked) == set(moves("TS-F QH-1 KS-4"))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("QH-1", "The Queen of hearts goes on the King of hearts. That turns over a card."),
        ("JD-F", "The Jack of diamonds goes home."),
        ("QD-5", "That empties a column."),
        ("QS-3 TC-F", "That frees the 10 of clubs."),
        ("JD-4 JS-6", "That frees the Jack of spades."),
        ("QS-3 QH-1", "That frees the 10 of clubs."),
    ],
)
def test_reasons(line, reason):
    position = layout("russian", "KH", "<JH> QH", "KS", "QD", "KD", "<JC> TC QS", "<QC> KC JS JD")
    assert explain(position.masked(), moves(line)).endswith(reason)


def test_no_card_is_said_to_be_uncovered_for_one_beneath_it():
    view = layout("russian", "KS TH JH JS", "QS", "KH QH").masked()
    assert explain(view, moves("JS-2 JH-3 TH-3")).endswith("That uncovers the Jack of hearts.")


def test_a_reason_looks_at_what_the_plan_does_next():
    view = layout("russian", "<9H> TH", "KS JH QH", "KH", "<JS> QS").masked()
    assert explain(view, moves("QH-3 TH-2")).endswith("Jack of hearts for the 10 of hearts.")
    assert explain(view, moves("QH-3")).endswith("That uncovers the Jack of hearts.")
    view = layout("russian", "<9H> TH", "KS QH JH", "KH", "<JS> QS").masked()
    assert explain_with_plan(view, moves("QH-3 TH-3 KS-5")).endswith(
        "That uncovers the King of spades. "
        "Then, to turn over a card: 10 of hearts on Jack of hearts."
    )


@each_game
def test_every_move_of_a_winning_line_has_a_short_reason(variant):
    position = deal(variant, find_winnable(variant, count(100_000)))
    line = solve(position).moves
    for at, move in enumerate(line):
        reason = explain(position.masked(), line[at:])
        assert reason.startswith(f"The {card_name(move.card)} goes ") and reason.endswith(".")
        assert len(reason) < 120 and "0 of" not in reason.replace("10 of", "")
        position = position.play(move)
