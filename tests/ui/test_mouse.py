import pygame
import pytest

from game.play.game import Game
from game.rules import VARIANTS, parse_card, parse_move, parse_record
from tests.support.driver import check_table
from tests.support.positions import WINNABLE, table, winning_moves


def moves(driver):
    return " ".join(map(str, driver.game.record().moves))


@pytest.mark.parametrize(("name", "number"), WINNABLE)
@pytest.mark.slow
def test_a_whole_game_is_won_by_dragging(start, name, number):
    driver = start(f"{name} {number}")
    assert driver.app.display.window.title == f"{VARIANTS[name].title()} #{number}"
    driver.win(winning_moves(name, number))
    driver.push("Restart")
    assert (driver.game.number, driver.game.cursor) == (number, 0)


def test_the_whole_group_follows_the_pointer_and_its_destination_lights_up(start):
    driver = start("russian 47")
    driver.drag(driver.card("JD"), (400, 400), drop=False)
    driver.settle()
    assert str(driver.scene.board.motion.held) == "(JD, 8D, 5D, JH)"
    sprite = driver.scene.board.motion.sprites[parse_card("JH")]
    assert abs(sprite.at.x + driver.layout.frame.unit / 2 - 400) < 2
    assert driver.scene.marks().destinations == {5}


def test_a_refused_drop_glides_back_and_says_why(start):
    driver = start("russian 47")
    driver.play("9H-1")
    assert driver.toast == "The 9 of hearts goes only on the 10 of hearts"
    assert driver.scene.moving
    driver.settle()
    check_table(driver, still=True)
    assert not moves(driver)


def test_a_legal_pile_takes_the_drop_even_when_barely_touched(start):
    driver = start("russian 47")
    target = driver.layout.top(5)
    driver.drag(driver.card("JD"), (target.centerx - target.width * 0.9, target.top + 20))
    assert moves(driver) == "JD-6"


@pytest.mark.parametrize(("lean", "column"), [(-0.3, 2), (0.3, 3)])
def test_of_two_legal_piles_the_one_overlapped_more_takes_it(start, lean, column):
    driver = start(table("yukon", "<2C> 9H", "TS", "TC", "", "", "", "KS", home=False))
    left, right = driver.layout.top(1), driver.layout.top(2)
    driver.drag(
        driver.card("9H"), ((left.right + right.left) / 2 + lean * left.width, left.centery)
    )
    assert moves(driver) == f"9H-{column}"


def test_any_foundation_or_cell_takes_a_card(start):
    driver = start("russian-cell 47")
    driver.drag(driver.card("AC"), driver.layout.top(driver.layout.frame.foundations[3]).center)
    driver.drag(driver.card("KH"), driver.layout.top(driver.layout.frame.cells[1]).center)
    driver.drag(driver.card("AC"), driver.layout.top(driver.layout.frame.cells[0]).center)
    assert moves(driver) == "AC-F KH-C AC-C"


@pytest.mark.parametrize("wobble", [0, 3, 9])
def test_a_shaky_click_is_still_a_click(start, wobble):
    driver = start("russian 47")
    x, y = driver.card("JD")
    driver.drag((x, y), (x + wobble, y))
    assert moves(driver) == "JD-6"


def test_a_double_click_makes_one_move(start):
    driver = start(table("russian", "<QS> <KS> <KH> QH JH"))
    at = driver.card("JH")
    driver.click(at)
    driver.click(at)
    assert moves(driver) == "JH-F"
    driver.wait(0.6)
    driver.click(at)
    assert moves(driver) == "JH-F QH-F"


def test_a_card_that_is_unsafe_to_send_home_is_marked_and_takes_a_second_click(start):
    played = "4H-7 AS-1 4H-1 4S-3 3H-3 9H-6 2S-1 AC-F 6D-3 AD-F 2C-1 8C-6 2C-F 3C-F 5S-3 4C-F 5C-F"
    driver = start(Game.of(parse_record(f"yukon 3 {played} AH-F 6D-7 TD-4 7S-2")))
    six, marks = parse_card("6C"), driver.scene.marks()
    assert six in marks.risky and six not in marks.glowing
    driver.click(driver.card(six))
    assert not driver.game.position.is_home(six)
    driver = start(table("yukon", "QH", "KH KS JS QS", "<JD> <QD> KD"))
    for home in (False, True):
        driver.wait(0.6)
        driver.click(driver.card("QH"))
        assert driver.game.position.is_home(parse_card("QH")) is home


def test_the_glow_the_arrows_and_one_click_moves_can_be_switched_off(start):
    driver = start("russian 47", show_glow=False, show_arrows=False, one_click=False)
    driver.point(driver.card("JD"))
    driver.click(driver.card("JD"))
    marks = driver.scene.marks()
    assert not (marks.glowing or marks.landings or moves(driver))
    driver.play("JD-6")
    assert moves(driver) == "JD-6"


def test_a_refused_click_gives_the_real_reason(start):
    driver = start(table("russian-cell", "<AH> <2H> KH QH JH TH 9H 8H 7H 6H 5H 4H 3H", "KS", "KC"))
    driver.play("KS-C", "KC-C")
    driver.click(driver.card("3H"))
    assert driver.toast == "The 3 of hearts already lies on the 4 of hearts, and no cell is free"


def test_a_right_click_on_the_felt_sends_safe_cards_home_as_one_step(start):
    driver = start(table("russian", "<KS> <JS> QS", "<KH> QH JH"))
    assert driver.scene.marks().glowing == {parse_card("JH")}
    driver.click((300, 500), button=3)
    assert moves(driver) == "JH-F QH-F KH-F"
    driver.push("Undo")
    assert not moves(driver)


def test_holding_the_right_button_lifts_a_covered_card_but_never_a_face_down_one(start):
    driver = start("russian 47")
    driver.press(driver.card("QS"), button=3)
    assert driver.scene.marks().peek == parse_card("QS")
    driver.point(driver.card("JS"))
    assert driver.scene.marks().peek is None
    driver.release(driver.card("QS"), button=3)
    assert driver.scene.marks().peek is None


def test_pointing_marks_neighbours_without_giving_away_face_down_ones(start):
    driver = start("russian 47")
    driver.point(driver.card("JD"))
    marks = driver.scene.marks()
    assert (str(marks.landings), str(marks.riders)) == ("(QD,)", "(TD,)")
    driver.point(driver.card("QD"))
    assert driver.scene.marks().landings == ()


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.post(pygame.WINDOWFOCUSLOST),
        lambda driver: driver.keys("u"),
        lambda driver: driver.resize((1000, 700)),
        lambda driver: driver.keys("f1", "escape"),
    ],
)
def test_an_interrupted_drag_is_cancelled(start, interrupt):
    driver = start("russian 47")
    driver.play("AC-F")
    target = driver.layout.top(5).center
    driver.drag(driver.card("JD"), target, drop=False)
    interrupt(driver)
    driver.release(target)
    driver.settle()
    check_table(driver, still=True)
    assert parse_move("JD-6") not in driver.game.moves and not driver.scene.board.motion.held


def test_input_works_on_every_frame_of_the_deal_and_the_finish(start):
    driver = start(table("russian", "JH QH KH", "KS QS JS", "KC QC JC"))
    for frames in range(0, 40, 3):
        driver.keys("r")
        driver.frame(frames)
        driver.play("KH-5", "QH-5")
        driver.frame(frames)
        assert driver.game.position.won
        driver.keys("u")
        driver.settle()
        check_table(driver, still=True)
        assert moves(driver) == "KH-5"


def test_a_click_skips_the_finish_but_a_double_click_or_enter_does_not(start):
    driver = start(table("russian", "QH KH", "KS QS JS TS 9S 8S"), speed="slow")
    at = driver.card("KH")
    driver.click(at)
    driver.click(at)
    driver.keys("h", "enter")
    driver.wait(0.5)
    assert (driver.at, driver.game.position.won) == ("Table", True)
    driver.click(at)
    assert driver.at == "Celebration"


def test_clicks_land_on_the_right_card_on_a_dense_screen(start, monkeypatch):
    monkeypatch.setattr("game.ui.platform.display.Display.density", 1.5)
    driver = start("russian 47", size=(1200, 900))
    driver.click(tuple(pygame.Vector2(driver.card("JD")) / 1.5))
    assert moves(driver) == "JD-6"
