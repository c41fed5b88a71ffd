import pytest

from game.play.game import Game, Win
from game.play.score import CARD_HOME, EMPTY_COLUMN, TURN_OVER, time_bonus
from game.rules import IllegalMoveError, parse_move
from game.rules.variants import RUSSIAN
from tests.support.positions import table, wandered, winning_moves


def play(game, words, **options):
    for word in words.split():
        game.play([parse_move(word)], **options)
    return game


def test_a_move_and_its_follow_ups_are_one_step():
    game = play(table("russian", "QH KH", "KS"), "KH-3")
    assert (game.position.won, game.cursor) == (True, 4)
    game.undo()
    assert game.cursor == 0
    game.redo()
    assert game.position.won


def test_undo_and_redo_are_unlimited_and_stop_at_the_ends():
    game = wandered("russian-cell", 1, 300)
    end = game.position
    for _ in range(400):
        game.undo()
    assert game.position == game.start
    for _ in range(400):
        game.redo()
    assert game.position == end


def test_a_refused_move_keeps_the_redo_history():
    game = play(Game.dealt(RUSSIAN, 47), "AC-F")
    game.undo()
    with pytest.raises(IllegalMoveError):
        play(game, "9H-1")
    assert game.can_redo


def test_a_card_taken_back_or_undone_is_not_snatched_home_again():
    columns = "KH", "<KS> JS QS", "<KC> JC QC"
    game = play(table("russian-cell", *columns), "QH-1 QS-C", auto_home=True)
    assert str(game.position.columns[0]) == "(KH, QH)"
    game = play(table("russian-cell", *columns), "KH-F")
    game.undo()
    assert play(game, "QS-C", auto_home=True).position.columns[0]


def test_only_safe_cards_go_home_unasked():
    game = play(table("yukon", "KH", "<QS> <KS> KC", "<JS> <QD> KD"), "KH-4", auto_home=True)
    assert game.cursor == 1


@pytest.mark.parametrize(
    ("undone", "assisted", "kind"),
    [(False, False, Win.CLEAN), (True, False, Win.UNDO), (True, True, Win.ASSISTED)],
)
def test_a_win_is_told_by_how_it_was_won(undone, assisted, kind):
    game = play(Game.dealt(RUSSIAN, 47), "AC-F")
    game.cursor, game.undone, game.assisted = 0, undone, assisted
    game.play(winning_moves("russian", 47))
    game.undo()
    game.assisted = True
    game.play(winning_moves("russian", 47))
    assert game.win is kind


def test_progress_earns_points_and_a_chain_multiplies_them():
    game = play(table("russian", "<KH> QH", "<KS> <JS> QS"), "QH-F")
    assert game.points == CARD_HOME + TURN_OVER
    assert play(game, "KH-F").score.gained == 2 * (CARD_HOME + EMPTY_COLUMN)


def test_neither_undo_nor_taking_a_card_back_farms_points():
    game = play(table("russian-cell", "KH QH", "<KS> <JS> QS"), "QH-F")
    earned = game.points
    assert play(game, "QH-1 QH-F QH-C QH-F KH-3 KH-4").points == earned
    game.go_to(0)
    assert play(game, "QH-F").points == earned


def test_a_quicker_win_earns_more():
    assert time_bonus(60) > time_bonus(600) > time_bonus(6000) == 0
