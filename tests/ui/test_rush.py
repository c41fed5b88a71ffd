"""Rush's ranks, restart and second tries, and the rated puzzles, through real events."""

import re
from datetime import timedelta

import pygame
import pytest

from game.play.progress import rating, runs
from game.play.progress.days import Days
from game.ui.scenes.routes import ToRated, ToRushLobby
from tests.speech.listener import Listener
from tests.support.driver import TODAY
from tests.support.positions import leave_on_the_table, turning_point
from tests.ui.test_modes import finish_rush, puzzle, run, rushing


def solve_some(driver, count):
    for _ in range(count):
        driver.play(*puzzle(driver).moves)
        driver.wait(0.5)


def words(driver):
    return [text.words for text in driver.scene.page.texts]


def test_a_newcomer_sees_rules_and_a_rank_to_aim_for_and_no_empty_table(start):
    shown = words(start(ToRushLobby()))
    assert "Next rank: Frog, at 500" in shown and not {"1.", "Date"} & set(shown)


@pytest.mark.slow
def test_a_run_earns_a_rank_and_shares_its_hits_and_misses(start):
    driver = rushing(start)
    solve_some(driver, 4)
    driver.keys("n")
    finish_rush(driver)
    assert {"New rank: Frog!", "1."} <= set(words(driver)) and "2." not in words(driver)
    driver.keys("ctrl+s")
    assert pygame.scrap.get_text().splitlines()[1] == "✅✅✅✅❌"
    driver.keys("ctrl+v")
    assert driver.scene.status().remark[1] == "To beat: 600"


def test_a_restart_can_be_taken_back_until_the_new_cards_show(start):
    driver = rushing(start)
    solve_some(driver, 1)
    first = run(driver)
    driver.keys("r")
    driver.wait(2)
    assert run(driver).seed != first.seed
    driver.keys("p")
    assert run(driver)._replace(seconds_left=0) == first._replace(seconds_left=0)
    assert run(driver).seconds_left <= first.seconds_left
    driver.wait(3.1)
    driver.keys("z")
    driver.push("Restart")
    driver.wait(3.1)
    assert [each.attempt for each in runs.unfinished(driver.database)] == [run(driver).attempt]
    assert [each.attempt for each in runs.best(driver.database)] == [first.attempt]


def test_a_friends_run_restarts_as_practice_and_the_days_not_at_all(start):
    driver = start()
    driver.paste("[rs rush 77 500 0]")
    driver.wait(3.1)
    driver.keys("r")
    assert (run(driver).seed, run(driver).counts, driver.game.rival.score) == (77, False, 500)
    driver.paste("[rs rush 20260314 500 0]")
    driver.wait(3.1)
    own = run(driver).attempt
    driver.keys("r")
    assert (run(driver).attempt, driver.toast) == (own, "The day's Rush is played to its end")


def floated(driver):
    """The colour of the latest plate of words."""
    image, _ = list(driver.scene.board.effects.pieces())[-1]
    return image.get_at((image.width // 2, 4))[:3]


def test_a_miss_does_not_look_like_a_solve(start):
    driver = rushing(start)
    driver.play(*puzzle(driver).moves)
    solved = floated(driver)
    driver.wait(0.5)
    driver.keys("n")
    red, green, _ = floated(driver)
    assert red > 3 * green and solved == driver.context.appearance.theme.panel


@pytest.mark.parametrize(
    ("hidden", "telltale"),
    [
        ("show_score", r"\d point|Score|Best: |Rating: "),
        ("show_clock", r"second|\d:\d\d"),
    ],
)
@pytest.mark.slow
def test_a_hidden_figure_is_neither_shown_nor_said(start, hidden, telltale):
    driver = start(speech=True, **{hidden: False})
    player = Listener(driver)
    driver.push("Rush", "Start")
    player.heard()
    driver.wait(3.1)
    solve_some(driver, 3)
    driver.keys("n", "f3", "ctrl+t")
    finish_rush(driver)
    driver.keys("f3")
    heard = player.heard()
    assert "Missed" in heard and not re.search(telltale, heard)
    driver = start(ToRushLobby())
    assert not re.search(telltale, " ".join(words(driver)))


def test_a_rated_miss_can_be_tried_again_for_nothing_and_then_comes_the_next(start):
    driver = start()
    driver.push("Rush", "Rated puzzles")
    first = puzzle(driver)
    driver.keys("s", "r", "h", "n")
    assert (driver.at, puzzle(driver), driver.scene.marks().hint) == ("RatedTable", first, None)
    driver.flounder()
    fallen = rating.standing(driver.database)
    assert f"falls by {rating.FIRST - fallen.rating}, to {fallen.rating}" in driver.notice
    driver.keys("r")
    driver.play(*first.moves)
    assert (driver.scene.notice().title, rating.standing(driver.database)) == ("Solved!", fallen)
    driver.keys("n")
    driver.play(*puzzle(driver).moves)
    assert "rises" in driver.notice
    driver.keys("escape", "enter")
    assert (driver.at, rating.standing(driver.database)[2:]) == ("RatedTable", (2, 1))


def test_a_turning_point_is_missed_and_explained_by_ear(start):
    driver = start(speech=True)
    leave_on_the_table(driver.database, turning_point())
    driver = start(ToRated())
    player = Listener(driver)
    assert re.search("Find the move that keeps the win.*Column 7", player.heard())
    right = puzzle(driver).moves[0]
    driver.play(next(move for move in driver.game.position.legal_moves() if move != right))
    assert re.search(r"lost the game\. Your rating falls.*What went wrong\? \(Y\)", player.heard())
    player.wait_for("Move 1 lost the game", player.press("y"))
    player.press("escape")
    assert "Solution" in player.press("s")
    assert driver.scene.marks().hint == right


@pytest.mark.parametrize("pasted", [False, True])
def test_a_days_puzzle_that_is_solved_after_midnight_keeps_the_streak(start, pasted):
    driver = start()
    if pasted:
        driver.paste(f"[rs puzzle day-{TODAY} 3 60]")
    else:
        driver.push("Today", "Daily puzzle")
    driver.today += timedelta(1)
    driver.play(*puzzle(driver).moves)
    assert Days(driver.database).streak(driver.today) == 1
