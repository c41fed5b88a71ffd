"""The tutorial and the Journey, through real events."""

import pytest

from game.play.game import Rival
from game.play.lessons import CELLS, CHOICE, FIRST_DEAL, LESSONS, TRAP, WHY_IT_LOSES
from game.play.progress.journey import Journey
from game.play.puzzles.journey import LEVEL_IDS, level
from game.rules import HOME, parse_card
from game.rules.variants import RUSSIAN_CELL
from game.solver import solve
from game.solver.grading import Grade
from game.solver.hints import autoplay
from game.solver.jobs.questions import WhyLost
from game.solver.luck.catalogue import grade_of
from game.text.cards import card_name
from game.ui.scenes.routes import ToDemonstration, ToJourney, ToOwnChoice, ToPuzzle, ToTutorial
from tests.support.driver import TODAY
from tests.support.gamepad import Gamepad
from tests.support.positions import fill_arcade
from tests.support.solver import delayed


def solve_level(driver):
    for move in driver.scene.solving.puzzle.moves:
        if not driver.scene.session.outcome:
            driver.play(move)
    assert driver.scene.notice().title == "Solved!"
    driver.wait(0.7)


def at_the_finale(start, chapter):
    driver = start(speed="instant")
    fill_arcade(driver.database, 14 * chapter - 1, TODAY, runs=0)
    driver.push("Journey")
    driver.keys("enter")
    assert driver.scene.solving.puzzle.id == f"{chapter}-14"
    return driver


def words_on(driver):
    return " ".join(text.words for text in driver.scene.page.texts)


@pytest.mark.slow
def test_the_tutorial_leads_to_an_easy_deal_whose_win_points_onward(start):
    driver = start(ToTutorial(), speed="instant")
    driver.play("TS-7")
    assert driver.game.cursor == 0 and "lesson's move" in driver.toast
    for lesson in LESSONS:
        for instruction in lesson.instructions:
            assert driver.notice == instruction.words()
            driver.play(instruction.move)
        assert driver.notice == lesson.moral()
        driver.push("Next lesson")
    driver.push("Play an easy deal")
    assert grade_of(driver.game.variant, driver.game.number) is Grade.EASY
    driver.win(autoplay(driver.game.start))
    driver.push("Journey")
    assert driver.at == "JourneyMap"


def test_the_arrows_of_their_lesson_show_without_pointing(start):
    marks = start(ToTutorial(2)).scene.marks()
    assert (marks.hint, marks.landings) == (None, (parse_card("QH"),))


def test_the_wrong_choice_is_explained_and_taken_back(start):
    driver = start(ToOwnChoice(), speed="instant")
    driver.play(TRAP)
    driver.until(lambda: driver.scene.marks().circle)
    assert "only onto the Queen" in driver.notice
    driver.until(lambda: driver.keys("enter") or not driver.game.cursor, frames=8)
    driver.play("JH-5", "9H-F", "QH-3")
    driver.keys("enter")
    assert driver.game.number == FIRST_DEAL


def test_the_wrong_choice_may_be_judged_while_a_lost_gamepad_has_paused_it(start):
    driver = start(ToOwnChoice(), speed="instant", solver=delayed(20))
    pad = Gamepad(driver)
    driver.play(TRAP)
    pad.press("left")
    pad.pull_out()
    driver.until(lambda: driver.scene.session.outcome)
    driver.push("Resume")
    assert "only onto the Queen" in driver.notice


def test_the_explanation_is_the_coachs_own():
    circle = WhyLost(CHOICE.play(TRAP), TRAP.card).answer(lambda: False)
    assert {card for _, (card, _) in WHY_IT_LOSES} <= {wait.card for wait in circle}


def test_a_player_who_chose_well_is_offered_the_mistake(start):
    driver = start(ToOwnChoice(), speed="instant")
    driver.play("JH-5", "9H-F", "QH-3")
    driver.keys("enter")
    driver.until(lambda: driver.scene.marks().circle)
    assert driver.game.moves == [TRAP]


def test_cells_are_taught_when_their_game_is_first_chosen(start):
    driver = start(variant="russian-cell", newcomer=False)
    driver.push("New game", "Deal the cards")
    driver.play(*CELLS.record.moves)
    driver.keys("enter")
    driver.until(lambda: driver.at == "Table")
    assert driver.game.variant == RUSSIAN_CELL
    driver.push("Menu", "New game", "Deal the cards")
    driver.until(lambda: driver.at == "Table")


@pytest.mark.slow
def test_a_chapter_is_played_with_enter_from_its_story_to_its_doll(start):
    driver = start(ToJourney(), speed="instant")
    driver.keys("enter")
    assert "Grandmother" in driver.notice and driver.scene.board.scenery == "chapter-1"
    driver.keys("enter", "enter", "enter")
    for name in LEVEL_IDS[0]:
        driver.keys("enter")
        assert driver.scene.solving.puzzle.id == name
        solve_level(driver)
    assert Journey(driver.database).stars[0] == [3] * 14
    driver.keys("enter")
    assert "village girl" in words_on(driver)
    driver.push("Go on")
    assert "The Birch Wood" in words_on(driver)


def test_stars_appear_beside_the_solved_board_and_a_hurried_enter_does_not_skip_them(start):
    puzzle = level("1-01")
    driver = start(ToPuzzle(puzzle, rival=Rival(3, 600)))
    assert driver.scene.marks().goal == (puzzle.goal.card,)
    assert card_name(puzzle.goal.card) in driver.scene.notice().title
    assert driver.scene.notice().reach == ("Moves: 0", 3, "within 2 moves")
    driver.play("KH-3", *puzzle.moves)
    driver.keys("enter")
    driver.wait(1)
    notice = driver.scene.notice()
    assert (notice.stars, notice.unlit) == (2, 0) and "can be done in 2" in notice.text
    driver.keys("r")
    solve_level(driver)
    assert "You beat your friend!" in driver.notice


def test_a_hint_names_its_price_and_a_restart_does_not_undo_it(start):
    driver = start(ToPuzzle(level("1-01")))
    driver.keys("h")
    assert "third star" in driver.notice and not driver.scene.marks().hint
    driver.keys("h")
    assert driver.scene.marks().hint
    driver.keys("r")
    solve_level(driver)
    assert driver.scene.notice().stars == 2 and "no hint" in driver.notice


def test_a_lost_endgame_is_explained_for_nothing(start):
    driver = start(ToPuzzle(level("1-14")), speed="instant")
    while not driver.scene.session.outcome:
        now = driver.game.position
        heads = [column[0] for column in now.columns if column]
        moves = [
            m for m in now.legal_moves() if m.to == HOME or now.columns[m.to] or m.card not in heads
        ]
        driver.play(min(moves, key=lambda move: bool(solve(now.play(move)).moves)))
        driver.settle()
    driver.keys("y")
    driver.settle()
    assert driver.at == "Review" and "lost the game" in driver.notice
    driver.keys("escape")
    assert not driver.game.assisted


def test_a_hint_in_a_dead_end_is_free_and_offers_the_reason(start):
    driver = start(ToPuzzle(level("1-14")), speed="instant")
    start_of = driver.game.start
    driver.play(next(m for m in start_of.legal_moves() if not solve(start_of.play(m)).moves))
    driver.keys("h")
    driver.until(lambda: "out of reach" in driver.notice)
    assert not driver.game.assisted
    driver.push("What went wrong?")
    driver.until(lambda: "Move 1 lost the game" in driver.notice)
    driver.click(driver.card(start_of.columns[0][-1]))
    assert "cannot be moved" in driver.toast
    driver.push("Take me back")
    assert driver.at == "PuzzleTable" and driver.game.position == start_of
    assert not driver.game.assisted and not driver.scene.session.outcome and not driver.toast


def test_a_change_of_rules_is_shown_once_each_way(start):
    driver = start(speed="instant")
    fill_arcade(driver.database, 127, TODAY, runs=0)
    driver.push("Journey")
    driver.keys("enter")
    assert "Yukon" in words_on(driver) and "other colour" in words_on(driver)
    driver.push("Go on")
    driver.keys("r")
    solve_level(driver)
    driver.keys("enter")
    assert "usual rules are back" in words_on(driver)


def test_a_chapter_with_new_rules_shows_them_between_its_story_and_its_technique(start):
    driver = start(ToDemonstration(5, arriving=True))
    driver.keys("enter")
    driver.push("Go on")
    assert "either red Queen" in driver.notice
    driver.keys("n")
    assert driver.scene.solving.puzzle.id == "6-01"


@pytest.mark.parametrize(("chapter", "prize"), [(2, "gorodets"), (4, "amber")])
def test_a_prize_is_put_to_use_where_it_is_won(start, chapter, prize):
    driver = at_the_finale(start, chapter)
    solve_level(driver)
    driver.push("Close", "Use it now")
    assert prize in driver.context.settings and "In use" in driver.labels()


def test_the_last_doll_leads_to_the_ending(start):
    driver = at_the_finale(start, 10)
    solve_level(driver)
    driver.push("Open the doll")
    assert "the Tsar himself" in words_on(driver)
    driver.push("Go on")
    assert "140 of 140" in words_on(driver)
