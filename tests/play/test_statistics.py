"""Every result is earned."""

from datetime import date

import pytest

from game.play.advice.answers import Help
from game.play.game import Game, Win
from game.play.modes.ordinary import Ordinary
from game.play.progress import history
from game.play.progress.statistics import Feat, Records, Statistics, feats_of
from game.rules import deal, parse_record
from game.rules.variants import RUSSIAN, RUSSIAN_CELL, YUKON
from game.text.figures import clock_text
from tests.support.positions import table, winning_moves
from tests.support.sessions import Sitting, resumed

WINNABLE = 16, 33, 35, 44, 47, 74, 85, 92


def figures(player):
    return Statistics.of(player.database, RUSSIAN)


def records(player, open_cards=False):
    return Records.of(player.database, RUSSIAN, open_cards)


def begun(player, number, **facts):
    session = Sitting(player, Game(deal(RUSSIAN, number), number, **facts))
    won = number in WINNABLE
    session.move((winning_moves("russian", number) if won else session.game.start.legal_moves())[0])
    return session


def test_an_attempt_counts_once_from_its_first_move(player, open_player):
    Sitting(player, "russian 47")
    assert figures(player).played == 0
    begun(player, 47)
    session = resumed(open_player())
    for _ in range(3):
        session.go_to(0)
        session.win()
    session.undo()
    assert (figures(player).played, figures(player).won, figures(player).win_rate) == (1, 1, 1)


def test_only_a_lost_winnable_deal_breaks_a_streak(player):
    for number, won in [(16, 1), (33, 1), (1, 0), (35, 1), (44, 0), (47, 1), (74, 0)]:
        session = begun(player, number)
        session.win() if won else session.think()
    result = figures(player)
    assert result.streaks == [3, 1], "the game still in play is no loss yet"
    assert (result.win_rate, result.winnable_win_rate) == (4 / 7, 4 / 6)


def test_a_replaced_game_is_given_up_only_by_a_move_in_another(player):
    begun(player, 16).win()
    begun(player, 47)
    Sitting(player, "russian 1")
    session = Sitting(player, "russian 33")
    assert figures(player).streaks == [1]
    session.move(winning_moves("russian", 33)[0])
    assert figures(player).streaks == [1, 0]
    assert Ordinary(RUSSIAN).previous(player).number == 47


def test_feats_are_named_only_when_set(player):
    assert feats_of(player.database, begun(player, 16).win(900)) == [Feat.FIRST_WIN]
    feats = feats_of(player.database, begun(player, 47).win(50))
    assert {Feat.HIGH_SCORE, Feat.BEST_TIME, Feat.LONGEST_STREAK} <= set(feats)
    begun(player, 33)
    assert Feat.BEST_TIME not in feats_of(player.database, begun(player, 35).win(60))


@pytest.mark.parametrize("question", [Help.HINT, Help.VERDICT, Help.SOLUTION])
def test_help_belongs_to_the_deal_and_is_stored_at_once(player, open_player, question):
    Sitting(player, "russian 47").answer(question)
    assert Sitting(open_player(), "russian 47").win().win is Win.ASSISTED


def test_help_follows_the_cards_however_they_come_back(player):
    session = Sitting(player, "russian 47")
    session.answer(Help.HINT)
    typed = Game.of(parse_record(str(session.game.record()._replace(number=None))))
    assert Sitting(player, typed).game.assisted
    assert Sitting(player, Game.dealt(RUSSIAN_CELL, 47)).game.assisted, "the same moves win there"
    assert Sitting(player, Game.dealt(YUKON, 47)).game.assisted, "the same cards lie face down"
    assert not Sitting(player, Game.dealt(YUKON, 48)).game.assisted


def test_help_taken_in_another_attempt_counts_at_the_win(player):
    session = begun(player, 47)
    player.saw(session.game.start, "help")
    assert session.win().win is Win.ASSISTED


def test_being_asked_about_the_solution_is_no_help(player):
    session = Sitting(player, "russian 47")
    assert session.answer(Help.SHOW).if_agreed is Help.SOLUTION
    assert session.win().win is Win.CLEAN


def test_an_assisted_win_is_a_win_and_holds_no_record(player):
    begun(player, 16).win(600)
    session = begun(player, 47)
    session.answer(Help.HINT)
    assert feats_of(player.database, session.win(1)) == []
    assert (figures(player).won, records(player).fastest.number) == (2, 16)
    assert len(records(player).high_scores) == 1


def test_open_cards_are_ranked_apart_and_cannot_be_unseen(player):
    begun(player, 16).win(600)
    begun(player, 47, open_cards=True).win(5)
    assert (records(player).fastest.number, records(player, True).fastest.number) == (16, 47)
    Sitting(player, Game(deal(RUSSIAN, 33), 33, open_cards=True))
    assert Sitting(player, "russian 33").win().win is Win.ASSISTED


def test_a_typed_layout_or_a_head_start_is_kept_and_counts_for_nothing(player):
    Sitting(player, table("russian", "QH KH")).moves("KH-2")
    Sitting(player, Game.dealt(RUSSIAN, 47).after(winning_moves("russian", 47)[:9])).win()
    assert (figures(player).won, figures(player).streaks) == (0, [0])
    assert records(player) == (None, None, [], [])


def test_winning_the_same_deal_again_adds_nothing(player):
    first = begun(player, 47)
    begun(player, 47).win(100)
    Sitting(player, first.game).win(1)
    begun(player, 47).win(1)
    assert (figures(player).won, sum(figures(player).streaks)) == (1, 1)
    assert records(player).fastest.seconds == 100


def test_the_daily_deal_neither_makes_nor_breaks_the_ordinary_streak(player):
    begun(player, 16).win()
    for _ in range(3):
        session = begun(player, 47, daily=date(2026, 1, 1))
    session.win()
    assert (figures(player).streaks, figures(player).won) == ([1], 2)


def test_a_reset_is_not_undone_by_the_won_game(player):
    session = begun(player, 47)
    session.win()
    history.reset(player.database, RUSSIAN)
    session.save()
    session.undo()
    session.redo()
    assert figures(player).played == 0


def test_a_game_in_progress_outlives_a_reset_and_counts_from_its_next_move(player):
    session = begun(player, 47)
    history.reset(player.database, RUSSIAN)
    session.save()
    assert (figures(player).played, resumed(player).game.cursor) == (0, 1)
    session.win()
    assert (figures(player).played, figures(player).won) == (1, 1)


def test_a_long_microsoft_number_keeps_its_name_in_the_history(player):
    session = Sitting(player, Game.of(parse_record("russian ms32000")))
    session.move(session.game.start.legal_moves()[0])
    (result,) = history.latest(player.database, RUSSIAN, 5)
    assert (str(result.number), result.game().start) == ("ms32000", session.game.start)


def test_the_clock_shows_hours_only_when_needed():
    assert [clock_text(n) for n in (5.9, 754, 3600)] == ["0:05", "12:34", "1:00:00"]


def test_a_deal_rehearsed_as_a_typed_layout_is_not_clean(player):
    Sitting(player, Game(Game.dealt(RUSSIAN, 47).start, None)).play(winning_moves("russian", 47))
    assert begun(player, 47).win().win is Win.ASSISTED
