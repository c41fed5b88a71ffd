from game.play.modes.mode import Mode
from game.play.score import CARD_HOME, EMPTY_COLUMN, TURN_OVER, Tally
from game.rules import parse_move
from tests.support.positions import table


def score(game):
    return Mode().score(game)


def gains(game, words):
    for word in words.split():
        game.play([parse_move(word)])
        yield score(game).gained


def test_the_chain_multiplies_what_it_shows_and_an_idle_move_lowers_it():
    game = table("russian", "<KH> <QH> JH", "<KS> <JS> QS", "KC")
    assert list(gains(game, "JH-F QH-F")) == [CARD_HOME + TURN_OVER, CARD_HOME + 2 * TURN_OVER]
    assert score(game).multiplier == 3
    assert list(gains(game, "KC-4 KH-F")) == [0, CARD_HOME + 2 * EMPTY_COLUMN]


def test_neither_undo_nor_taking_a_card_back_farms_points():
    game = table("russian-cell", "KH QH", "<KS> <JS> QS")
    assert list(gains(game, "QH-F QH-1 QH-F QH-C QH-F KH-3 KH-4")) == [CARD_HOME, *[0] * 6]
    game.go_to(0)
    assert score(game).points == 0


def test_a_careful_win_of_a_hard_deal_clearly_beats_a_sloppy_one_of_an_easy_deal():
    careful, sloppy = Tally.of(5000, 300, 0, "hard", False), Tally.of(5000, 720, 9, "easy", False)
    assert careful.total > 3 * sloppy.total
    assert (careful.stars, sloppy.stars) == (3, 1)


def test_help_earns_one_star_however_quick():
    assert Tally.of(6500, 0, 0, "hard", helped=True).stars == 1
    assert Tally.of(6500, 0, 0, "hard", helped=True).stars_to_win == [15_000, 17_400]
