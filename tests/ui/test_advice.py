from functools import reduce

import pytest

from game.play.advice.answers import Advice
from game.play.game import Game, Win
from game.play.progress.statistics import Statistics
from game.rules import Position, parse_move
from game.rules.variants import RUSSIAN
from game.solver import Verdict, solve
from game.solver.hints import autoplay
from game.ui.scenes.routes import Purpose, ToReview
from tests.support.positions import WINNABLE, losing_line, table, wandered, winning_moves
from tests.support.solver import InlineProcess, delayed


def ask(driver, key):
    driver.keys(key)
    driver.think()
    return driver.notice if driver.at == "Table" else ""


@pytest.fixture
def lost(start):
    """Russian #44, a move after the one that lost it."""
    driver = start("russian 44")
    driver.play(*losing_line())
    driver.play(driver.game.position.legal_moves()[0])
    return driver


@pytest.mark.parametrize(("name", "number"), WINNABLE)
def test_hint_and_enter_win_with_no_position_repeated(start, name, number):
    driver = start(f"{name} {number}", speed="instant")
    game = driver.game
    while not game.position.won:
        ask(driver, "h")
        assert driver.scene.marks().hint
        driver.keys("enter")
    assert len(set(game.positions)) == len(game.positions)
    assert game.win is Win.ASSISTED
    assert Statistics.of(driver.database, game.variant).won == 1


def test_fair_hints_play_as_autoplay_does(start):
    driver = start("russian 33", hints="fair", speed="instant")
    game = driver.game
    for _ in range(12):
        ask(driver, "h")
        driver.keys("enter")
    assert tuple(game.moves) == autoplay(game.start)[:12]


def test_escape_closes_a_hint_before_it_opens_the_menu(start):
    driver = start("russian 47")
    ask(driver, "h")
    driver.keys("escape")
    assert (driver.at, driver.notice) == ("Table", "")
    ask(driver, "h")
    driver.push("Menu")
    assert driver.at == "Menu"


def test_another_hint_gives_the_next_best_move(start):
    driver = start("yukon 2")
    hints = [(ask(driver, "h"), driver.scene.marks().hint) for _ in range(3)]
    assert len({hint for _, hint in hints}) == 3
    assert hints[1][0].startswith("Choice 2 of")


def test_without_a_win_the_hint_says_so_and_still_gives_a_move(start):
    driver = start("russian 1")
    assert ask(driver, "h").startswith("No win is left.")
    assert driver.scene.marks().hint in driver.game.position.legal_moves()


@pytest.mark.parametrize("delay", [1, 4, 9])
def test_no_answer_about_an_old_position_is_shown_or_played(start, delay):
    driver = start("russian 44", solver=delayed(delay))
    *good, bad = losing_line()
    driver.play(*good)
    for frames in range(12):
        driver.keys("h")
        driver.frame(frames)
        driver.play(bad)
        driver.keys("enter", "w", "u")
        driver.frame(frames)
        assert (driver.game.cursor, driver.notice) == (len(good), "")
    ask(driver, "h")
    driver.keys("enter")
    assert solve(driver.game.position).verdict is Verdict.WINNABLE


def test_can_i_still_win(lost, monkeypatch):
    assert ask(lost, "w").startswith("No.")
    lost.keys("u", "u")
    assert ask(lost, "w").startswith("Yes")
    monkeypatch.setattr("tests.support.solver._POSITIONS_A_SECOND", 1)
    lost.paste("yukon 9")
    assert ask(lost, "w").startswith("Not sure")


def test_the_verdict_is_on_show_only_by_choice(start):
    assert start("russian 47").scene.status().remark is None
    driver = start("russian 47", show_verdict=True)
    driver.think()
    assert driver.scene.status().remark[1] == "Winnable"


@pytest.mark.parametrize("key", "byv")
def test_three_doors_lead_to_the_losing_move_and_move_no_card(lost, key):
    real = lost.game
    ask(lost, key)
    assert lost.notice.startswith(f"Move {len(losing_line())} lost the game:")
    assert lost.scene.marks().mistake == losing_line()[-1]
    lost.keys("enter", "escape")
    assert (lost.at, real.cursor, real.undos) == ("Table", len(losing_line()) + 1, 0)


def test_take_me_back_rewinds_from_any_step_and_redo_still_works(lost):
    ask(lost, "b")
    lost.keys("enter", "b")
    assert (lost.at, lost.game.cursor) == ("Table", len(losing_line()) - 1)
    lost.keys("ctrl+y", "ctrl+y")
    assert lost.game.cursor == len(losing_line()) + 1


def test_a_move_that_was_undone_is_not_blamed(lost):
    lost.keys("u", "u")
    ask(lost, "y")
    assert lost.notice == "You can still win."


def test_a_hopeless_deal_is_offered_with_cells_only_if_that_helps(start):
    driver = start("russian 7")
    ask(driver, "b")
    assert driver.notice == "This deal could never be won, whatever you played."
    assert "Try it with cells (C)" not in driver.labels()
    driver = start("russian 1")
    ask(driver, "b")
    driver.push("Try it with cells")
    assert driver.scene.title == "Russian Cell #1"


def each_step(driver):
    steps = [driver.scene.marks()]
    while "Next step (Enter)" in driver.labels():
        driver.keys("enter")
        steps.append(driver.scene.marks())
    return steps


def test_the_circle_is_drawn_whole_and_can_be_stepped_back_through(start):
    driver = start("russian 763")
    driver.play("AH-7", "5H-7", "9C-6", "4C-4")
    ask(driver, "y")
    steps = each_step(driver)
    (circle,) = {marks.circle for marks in steps} - {()}
    assert [marks.locked[0] for marks in steps[1 : len(circle) + 1]] == [card for card, _ in circle]
    for marks in reversed(steps[:-1]):
        driver.keys("backspace")
        assert driver.scene.marks() == marks


def test_the_reason_for_a_loss_shows_a_face_down_card_only_when_asked(start):
    driver = start("russian 74")
    driver.play(*losing_line(74))
    end = driver.game.position

    def shown():
        lit = {card for marks in each_step(driver) for card in marks.locked}
        return [card for card in lit if end.place_of(card) is None]

    ask(driver, "y")
    assert not shown()
    driver.keys("home", "b", "enter")
    driver.push("Show the hidden cards")
    assert shown()


def test_a_game_that_is_over_for_good_is_explained_with_no_way_to_play_on(start):
    game = Game.dealt(RUSSIAN, 44).after(losing_line())
    driver = start(ToReview(game, Purpose.LEARN))
    driver.think()
    assert each_step(driver)[-1].hint
    driver.keys("enter", "p", "b")
    assert driver.at == "Review"


@pytest.mark.parametrize("keys", ["a s", "a h", "7 s", "7 h", "s enter", "a s enter"])
@pytest.mark.parametrize("pause", [0, 8])
def test_a_slip_never_costs_a_clean_game(start, keys, pause):
    driver = start("russian 47")
    for key in keys.split():
        driver.keys(key)
        driver.wait(pause)
    assert (driver.at, driver.game.assisted) == ("Table", False)


def test_a_click_on_the_hinted_card_plays_the_hint(start):
    driver = start(table("yukon", "QH", "KS", "KH JS QS", "<JD> <QD> KD"))
    driver.scene.session.advice = Advice("", hint=parse_move("QH-F"))
    driver.click(driver.card("QH"))
    assert str(driver.game.moves[0]) == "QH-F"


def test_the_coach_is_in_one_place_and_each_action_has_one_name(start):
    driver = start("russian 1")
    undo, hint, coach = (driver.widget(name).rect for name in ("Undo", "Hint", "Coach"))
    assert undo.size == hint.size and undo.height > coach.height
    driver.push("Coach")
    listed = driver.labels()
    driver.push("Can I still win?")
    driver.think()
    assert "What went wrong?" in listed and not {"Take me back", "Review"} & set(listed)
    assert "What went wrong? (Y)" in driver.labels()


def test_new_deal_and_restart_have_words_and_are_far_from_undo(start):
    driver = start("russian 1")
    undo = driver.widget("Undo").rect
    for name in ("New deal", "Restart"):
        assert driver.widget(name).rect.top - undo.bottom > undo.height


@pytest.mark.slow
def test_a_mistake_is_practised_from_the_review_and_from_the_history(start):
    driver = start("russian 74")
    *_, mistake = losing_line(74)
    driver.play(*losing_line(74))
    driver.keys("v")
    driver.settle()
    each_step(driver)
    assert driver.notice.startswith("By the odds, it was a mistake")
    driver.push("Practise it")
    driver.play(mistake)
    driver.settle()
    assert driver.notice == "That loses the game too."
    driver.keys("u")
    while not driver.scene.session.outcome:
        ask(driver, "h")
        driver.keys("enter")
        driver.settle()
    assert driver.notice == "That keeps the win."
    driver.push("Close", "Close")
    assert driver.game.cursor == len(losing_line(74))
    driver.paste("russian 47")
    driver.play("AC-F")
    driver.push("Menu", "Statistics", "History")
    buttons = [each for each in driver.scene.group.widgets if each.label.startswith("Practise")]
    driver.click(buttons[1].rect.center)
    driver.until(lambda: driver.at == "PracticeTable")


def test_watching_the_solution_is_no_win(start):
    driver = start("russian 47", speed="instant")
    ask(driver, "s")
    ask(driver, "y")
    driver.keys("up", "up", "up")
    driver.until(lambda: driver.game.position.won)
    driver.keys("enter", "left", "enter", "escape")
    assert (driver.at, driver.game.cursor) == ("Table", 0)
    assert Statistics.of(driver.database, RUSSIAN).played == 0
    driver.keys("r")
    assert driver.game.assisted


def test_the_solution_pauses_steps_and_can_be_taken_over(start):
    driver = start("russian 47")
    ask(driver, "s")
    ask(driver, "y")
    driver.keys("space", "right", "right", "right", "left")
    driver.wait(3)
    driver.push("Play on")
    assert tuple(driver.game.moves) == winning_moves("russian", 47)[:2]
    assert driver.game.assisted


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (lambda: wandered("russian", 1, 200), "No legal move"),
        (lambda: table("russian", "<KH> JH QH", "<KS> JS QS", "KC JC QC"), "never make progress"),
    ],
)
def test_a_dead_end_is_named_and_blocks_nothing(start, game, said):
    driver = start(game())
    driver.settle()
    assert said in driver.notice
    panel = driver.scene.panel.rect
    assert not any(driver.layout.rect(card).colliderect(panel) for card in driver.layout.spots)
    driver.push("Restart (R)")
    assert driver.game.cursor == 0


def test_no_dead_end_is_claimed_while_a_losing_game_can_still_progress(start):
    driver = start("russian 1")
    driver.settle()
    assert not driver.notice
    assert driver.game.winnable is False


def test_the_review_finds_the_losing_move_and_a_better_one(lost):
    lost.keys("v")
    lost.settle()
    *_, better, _ = each_step(lost)
    assert solve(reduce(Position.play, better.plan, lost.game.position)).moves
    timeline = lost.widget("Timeline").rect
    lost.drag(timeline.center, timeline.midleft)
    lost.keys("right", "enter")
    assert (lost.at, lost.game.cursor, lost.game.can_redo) == ("Table", 1, True)


def test_play_goes_on_when_the_solver_cannot_start(start):
    class Broken(InlineProcess):
        def __init__(self):
            super().__init__()
            self.alive = False

    driver = start("russian 47", solver=Broken)
    driver.keys("h")
    driver.until(lambda: driver.notice.startswith("Not sure"))
    driver.play("AC-F")
    assert driver.game.cursor == 1
