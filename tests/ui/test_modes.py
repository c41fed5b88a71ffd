"""The Journey, Rush, Today and challenges, through real events."""

from datetime import timedelta

import pygame
import pytest

from game.play.progress import runs
from game.play.progress.days import Days, Mark
from game.play.progress.statistics import Statistics
from game.play.puzzles.journey import level
from game.rules.variants import RUSSIAN
from game.solver import solve
from game.solver.luck.catalogue import daily_number
from game.ui.scenes.routes import ToPuzzle
from tests.storage.samples import released
from tests.support.driver import TODAY
from tests.support.positions import winning_moves


def puzzle(driver):
    return driver.scene.solving.puzzle


def run(driver):
    return driver.scene.solving.run


def solve_level(driver):
    for move in puzzle(driver).moves:
        if not driver.scene.session.outcome:
            driver.play(move)
    assert driver.scene.notice().title == "Solved!"
    driver.wait(0.7)


def finish_rush(driver):
    driver.until(lambda: driver.at == "RushResult", elapsed=4)
    driver.wait(0.7)


def win_daily(driver):
    driver.until(lambda: driver.at == "Table")
    driver.win(solve(driver.game.start).moves)
    driver.wait(0.7)


def test_a_locked_back_cannot_be_chosen(start):
    driver = start()
    driver.push("Settings", "Gorodets")
    assert driver.context.settings.back == "khokhloma"


def test_a_rush_from_the_count_in_to_the_missed_solutions(start):
    driver = start()
    driver.push("Rush", "Start")
    driver.play(puzzle(driver).moves[0])
    driver.wait(2.5)
    assert (driver.scene.curtain().title, driver.game.cursor, run(driver).seconds_left) == (
        "1",
        0,
        180,
    )
    driver.wait(0.6)
    for _ in range(4):
        solved = puzzle(driver)
        driver.play(*solved.moves)
        driver.frame(22)  # with the frame of the move itself, under 0.4 s
        assert driver.scene.board.position == puzzle(driver).start != solved.start
    assert driver.scene.status().meter[1:] == (1, 3, "×2")
    missed = puzzle(driver)
    driver.flounder()
    driver.keys("u", "h")
    assert (run(driver).outcomes, driver.scene.marks().hint) == ("++++-", None)
    finish_rush(driver)
    assert runs.best(driver.database)[0].solves == 4
    driver.push("Try the missed")
    assert (driver.game.position, driver.scene.marks().hint) == (missed.start, None)
    driver.play(*missed.moves)
    assert driver.scene.notice().title == "Solved!"
    driver.keys("s", "end")
    assert missed.goal.reached(missed.start, driver.game.position)


@pytest.mark.parametrize("leave", ["escape", "z", "f1 escape", "focus"])
def test_a_rush_whose_clock_is_stopped_hides_its_cards(start, leave):
    driver = start()
    driver.push("Rush", "Start")
    driver.wait(4)
    if leave == "focus":
        driver.post(pygame.WINDOWFOCUSLOST)
        driver.frame()
    else:
        driver.keys(*leave.split())
    left = run(driver).seconds_left
    driver.wait(3)
    assert (driver.scene.curtain().title, run(driver).seconds_left) == ("Paused", left)
    driver = start()
    driver.push("Rush", "Continue")
    assert run(driver).seconds_left == left


def test_today_holds_three_things_and_none_touches_the_ordinary_game(start):
    driver = start("russian 47", speed="instant")
    driver.play("AC-F")
    driver.push("Menu", "Today")
    driver.keys("enter")
    win_daily(driver)
    driver.keys("enter")
    driver.keys("enter")
    solve_level(driver)
    driver.keys("enter")
    driver.keys("enter")
    finish_rush(driver)
    driver.push("Close", "Back")
    days = Days(driver.database)
    assert (days.done(TODAY), days.streak(TODAY)) == ((True, True, True), 1)
    assert driver.widget("Today").caption == "All done for today"
    driver.keys("enter")
    assert (driver.game.number, driver.game.cursor) == (47, 1)
    assert Statistics.of(driver.database, RUSSIAN).streaks == [0]


def test_a_past_day_is_won_late_and_a_future_one_is_shut(start):
    driver = start(speed="instant")
    driver.push("Today")
    assert not driver.widget("15").enabled
    driver.push("13", "Daily deal")
    win_daily(driver)
    days = Days(driver.database)
    assert (days.mark(TODAY - timedelta(1)), days.streak(TODAY)) == (Mark.WON_LATE, 0)


def test_today_follows_the_date_past_midnight_and_keeps_yesterdays_game(start):
    driver = start()
    driver.push("Today", "Daily deal")
    driver.until(lambda: driver.at == "Table")
    driver.play(driver.game.position.legal_moves()[0])
    driver.push("Menu", "Today")
    driver.today += timedelta(1)
    driver.frame()
    driver.push("Daily deal")
    driver.until(lambda: driver.at == "Table")
    assert (driver.game.daily, driver.game.cursor) == (driver.today, 0)
    driver.push("Menu", "Today", "14", "Daily deal")
    assert (driver.game.daily, driver.game.cursor) == (TODAY, 1)


def test_a_shared_win_opens_the_deal_at_its_start_with_the_score_to_beat(start):
    driver = start("russian 47", speed="instant")
    session = driver.scene.session
    driver.win(winning_moves("russian", 47))
    driver.push("Share")
    shared = pygame.scrap.get_text()
    assert len(shared.splitlines()) == 2 and "AC-F" not in shared
    driver.keys("ctrl+c")
    assert "AC-F" in pygame.scrap.get_text()
    driver.paste(f"Hi!\n{shared}\nLove, me")
    assert (driver.game.number, driver.game.cursor) == (47, 0)
    assert f"{session.mode.points(session.game):,}" in driver.scene.status().remark[1]


def test_a_shared_puzzle_and_a_shared_run_open_with_the_result_to_beat(start):
    driver = start(ToPuzzle(level("5-03")), speed="instant")
    solve_level(driver)
    driver.keys("ctrl+s", "ctrl+v")
    assert (puzzle(driver).id, driver.game.cursor) == ("5-03", 0)
    assert "3 stars" in driver.scene.status().remark[1]
    driver.paste("[rs rush 77 0 0]")
    driver.wait(3.2)
    first = puzzle(driver)
    driver.play(*first.moves)
    finish_rush(driver)
    driver.keys("ctrl+s", "ctrl+v")
    assert (puzzle(driver), driver.scene.status().remark[1]) == (first, "To beat: 100")


def test_a_challenge_cannot_open_a_day_to_come(start):
    driver = start()
    driver.paste("[rs daily 2026-04-01 5 5]")
    assert (driver.at, "1 Apr 2026" in driver.toast) == ("Menu", True)


def test_a_friends_daily_rush_goes_on_with_ones_own(start):
    driver = start()
    driver.push("Today", "Daily Rush")
    driver.wait(5)
    own = run(driver).attempt
    driver.paste("[rs rush 20260314 500 0]")
    assert (run(driver).attempt, driver.scene.status().remark[1]) == (own, "To beat: 500")


def rushing(start):
    driver = start()
    driver.push("Rush", "Start")
    driver.wait(7.5)
    return driver


def test_a_stale_window_cannot_turn_a_rushs_clock_back(start, open_player):
    driver = rushing(start)
    runs.save(open_player().database, run(driver).later(100))
    driver.frame()
    driver.keys("z")
    assert run(driver).seconds_left < 80


def test_a_stall_costs_its_time_even_if_the_focus_is_lost_meanwhile(start):
    driver = rushing(start)
    left = run(driver).seconds_left
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame(elapsed=60)
    assert run(driver).seconds_left == pytest.approx(left - 60)


def test_a_runs_own_tag_wins_no_time_back_and_anothers_buries_nothing(start):
    driver = rushing(start)
    own = run(driver)
    driver.paste(f"[rs rush {own.seed} 0 0]")
    assert own.seconds_left - 0.1 < run(driver).seconds_left <= own.seconds_left
    driver.paste("[rs rush 123456789 500 0]")
    driver.wait(4)
    driver.keys("escape", "escape")
    assert driver.widget("Rush").caption == "A run is waiting for you"
    driver.push("Rush", "Unfinished: 1 of 2", "Continue")
    assert run(driver).attempt == own.attempt


def test_a_double_click_skips_one_puzzle(start):
    driver = rushing(start)
    for pause in (0.3, 0.6):
        driver.push("Skip")
        driver.frame(round(pause * 60))
    assert run(driver).outcomes == "-"
    driver.push("Skip")
    assert run(driver).outcomes == "--"


def test_a_daily_rushs_tag_is_its_days_however_old_and_never_a_day_to_come(start):
    driver = start()
    driver.paste("[rs rush 20260321 500 0]")
    assert (driver.at, "21 Mar 2026" in driver.toast) == ("Menu", True)
    driver.paste("[rs rush 20260312 500 0]")
    finish_rush(driver)
    assert Days(driver.database).rushed(TODAY - timedelta(2))


def test_a_tag_goes_on_with_the_puzzle_or_the_daily_deal_in_play(start):
    driver = start(ToPuzzle(level("5-03")))
    driver.play(puzzle(driver).moves[0])
    driver.paste("[rs puzzle 5-03 3 9]")
    assert (driver.game.cursor, driver.game.rival) == (1, (3, 9))
    driver.paste(f"[rs daily 2026-03-14 #{daily_number(TODAY)} 5 5]")
    driver.play(driver.game.position.legal_moves()[0])
    driver.paste(f"[rs daily 2026-03-14 #{daily_number(TODAY)} 7 7]")
    assert (driver.game.cursor, driver.game.rival) == (1, (7, 7))


def test_a_day_that_an_earlier_release_dealt_keeps_its_cards_and_no_result_meets_others(
    start, home
):
    released(home, "2.sqlite")
    driver = start(speed="instant")
    driver.push("Today", "13", "Daily deal")
    assert (driver.game.number, Days(driver.database).streak(TODAY)) == (33, 2)
    driver.paste("[rs daily 2026-03-14 5 5]")
    assert (driver.game.number, driver.game.cursor, driver.game.rival) == (35, 1, None)
    driver.paste(f"[rs daily 2026-03-14 #{daily_number(TODAY)} 5 5]")
    game = driver.game
    assert (game.number, game.daily, game.rival) == (daily_number(TODAY), None, (5, 5))
    driver.push("Menu", "Today", "11", "Daily deal")
    assert (driver.game.number, driver.game.grade) == (daily_number(TODAY - timedelta(3)), "medium")


def test_a_restarted_level_stays_restarted(start):
    driver = start(ToPuzzle(level("1-01")))
    driver.play("KH-3")
    driver.keys("r", "escape", "enter")
    assert (puzzle(driver).id, driver.game.cursor) == ("1-01", 0)
