from datetime import date, timedelta

from game.play.game import Game, Win
from game.play.progress.statistics import Statistics, clock_text, daily_streak
from game.rules.variants import RUSSIAN
from tests.support.positions import winning_moves


def attempt(player, won, **facts):
    game = Game.dealt(RUSSIAN, 47)
    vars(game).update(facts)
    player.begin(game)
    game.play(winning_moves("russian", 47)[: None if won else 1], apart=True)
    player.save(game)
    return game


def figures(player):
    return Statistics.of(player.database, RUSSIAN)


def test_an_attempt_counts_once_from_its_first_move(open_player):
    player = open_player()
    player.begin(Game.dealt(RUSSIAN, 47))
    assert figures(player).played == 0
    attempt(player, won=False)
    player = open_player()
    game = player.game(RUSSIAN)
    for _ in range(3):
        game.go_to(0)
        game.play(winning_moves("russian", 47))
        player.save(game)
    assert (figures(player).played, figures(player).won, figures(player).win_rate) == (1, 1, 1)


def test_undoing_a_win_and_leaving_keeps_the_win(open_player):
    player = open_player()
    game = attempt(player, won=True)
    game.undo()
    player.save(game)
    attempt(player, won=False)
    assert figures(player).wins(Win.CLEAN) == 1


def test_only_a_lost_winnable_deal_breaks_a_streak(open_player):
    player = open_player()
    for won, winnable in [
        (1, True),
        (1, True),
        (0, False),
        (1, True),
        (0, True),
        (1, True),
        (0, True),
    ]:
        attempt(player, won, winnable=winnable)
    result = figures(player)
    assert result.streaks == [3, 1], "the game still in play is no loss yet"
    assert (result.win_rate, result.winnable_win_rate) == (4 / 7, 4 / 6)
    assert result.trend(3) == (2, [1, 0.5, 1])


def test_a_game_taken_back_is_in_play_again(open_player):
    player = open_player()
    attempt(player, won=True)
    attempt(player, won=False)
    player.begin(Game.dealt(RUSSIAN, 1))
    player.begin(Game.dealt(RUSSIAN, 2))
    assert figures(player).streaks == [1, 0]
    assert player.take_back(RUSSIAN).number == 47
    assert figures(player).streaks == [1]


def test_records_are_named_only_when_set(open_player):
    player = open_player()
    game = attempt(player, won=True, seconds=100)
    assert figures(player).records_set_by(game) == ["First win"]
    game = attempt(player, won=True, seconds=50, assisted=True, open_cards=True)
    assert figures(player).records_set_by(game) == ["High score", "Best time", "Longest streak: 2"]
    assert (figures(player).wins(Win.ASSISTED), figures(player).open_cards) == (1, 1)
    attempt(player, won=False)
    game = attempt(player, won=True, seconds=50)
    assert figures(player).records_set_by(game) == []


def test_a_reset_is_not_undone_by_saving_the_won_game(open_player):
    player = open_player()
    game = attempt(player, won=True)
    player.reset_statistics(RUSSIAN)
    player.save(game)
    assert figures(player).played == 0


def test_a_game_in_progress_outlives_a_reset_and_counts_from_its_next_move(open_player):
    player = open_player()
    game = attempt(player, won=False)
    player.reset_statistics(RUSSIAN)
    player.save(game)
    assert (figures(player).played, open_player().game(RUSSIAN).cursor) == (0, 1)
    game.play(winning_moves("russian", 47)[1:])
    player.save(game)
    assert (figures(player).played, figures(player).won) == (1, 1)


def test_a_head_start_wins_but_sets_no_record(open_player):
    player = open_player()
    attempt(player, won=True, seconds=100)
    attempt(player, won=True, seconds=1, head_start=True)
    result = figures(player)
    assert (result.won, result.fastest.seconds, len(result.high_scores)) == (2, 100, 1)


def test_the_daily_streak_waits_for_today():
    today = date(2026, 3, 1)
    won = {today - timedelta(n) for n in (1, 2, 4)}
    assert [daily_streak(days, today) for days in (won, won | {today}, set())] == [2, 3, 0]


def test_the_clock_shows_hours_only_when_needed():
    assert [clock_text(n) for n in (5.9, 754, 3600)] == ["0:05", "12:34", "1:00:00"]
