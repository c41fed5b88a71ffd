"""Playing by taps, with no drag, hover or right button."""

import pytest

from game.rules import parse_card
from tests.support.driver import check_table
from tests.support.positions import long_column, table, winning_moves

TWO_TENS = ("yukon", "<2C> 9H", "TS", "KD", "TC", "<3C> 8S 4D")


def moves(driver):
    return " ".join(map(str, driver.game.record().moves))


def tap(driver, *targets):
    """Cards by name, and piles by number."""
    for each in targets:
        driver.tap(driver.layout.top(each).center if type(each) is int else driver.card(each))
        driver.frame(elapsed=0.5)


@pytest.mark.slow
def test_a_whole_game_is_won_by_two_taps_a_move(start):
    driver = start("russian-cell 3", one_click=False)
    for move in winning_moves("russian-cell", 3):
        if not driver.game.position.won:
            tap(driver, move.card, driver.layout.pile_for(move))
    assert driver.game.position.won


@pytest.mark.parametrize("one_click", [True, False])
def test_a_card_with_two_places_asks_which(start, one_click):
    driver = start(table(*TWO_TENS, home=False), one_click=one_click)
    tap(driver, "9H")
    assert driver.scene.marks().destinations == {1, 3} and not moves(driver)
    tap(driver, "TC")
    assert moves(driver) == "9H-4"


def test_two_empty_columns_are_no_choice(start):
    driver = start(table("russian", "<QS> <JS> KS", "", "", "KH"))
    tap(driver, "KS")
    assert moves(driver).startswith("KS-2")


@pytest.mark.parametrize(
    "put_back",
    [
        lambda driver: tap(driver, "9H"),
        lambda driver: driver.tap((driver.layout.top(2).centerx, 500)),
        lambda driver: driver.keys("escape"),
        lambda driver: driver.click((300, 500), button=3),
        lambda driver: driver.push("Coach"),
        lambda driver: driver.resize((1000, 700)),
    ],
)
def test_a_card_in_the_hand_can_be_put_back(start, put_back):
    driver = start(table(*TWO_TENS, home=False))
    tap(driver, "9H")
    put_back(driver)
    driver.settle()
    check_table(driver, still=True)
    assert driver.at == "Table" and not (driver.scene.board.motion.held or moves(driver))


def test_a_tap_on_a_wrong_place_says_why_or_takes_the_card_there(start):
    driver = start(table(*TWO_TENS, home=False), one_click=False)
    tap(driver, "9H", "4D")
    assert "9 of hearts" in driver.toast and not driver.scene.input.held
    tap(driver, "9H", "8S")
    assert driver.scene.input.held == parse_card("8S") and not moves(driver)


def test_dragging_still_works_with_a_card_in_the_hand(start):
    driver = start(table(*TWO_TENS, home=False))
    tap(driver, "9H")
    driver.play("9H-2")
    assert moves(driver) == "9H-2"


def test_a_finger_that_slips_still_puts_the_card_down(start):
    driver = start(table(*TWO_TENS, home=False))
    tap(driver, "9H")
    x, y = driver.card("TC")
    driver.drag((x, y), (x, y + 60))
    assert moves(driver) == "9H-4"


def test_a_card_comes_back_from_its_foundation_by_taps(start):
    driver = start(table("russian-cell", "<KS> <QS> JS", "<KH> <JH> QH"))
    tap(driver, "TS", "JS")
    assert moves(driver) == "TS-1"


def test_a_long_press_lifts_a_covered_card_into_view_and_plays_nothing(start):
    driver = start("russian 47")
    x, y = driver.card("JD")
    driver.press((x, y), touch=True)
    driver.point((x + 8, y))
    driver.wait(0.6)
    assert driver.scene.marks().peek == parse_card("JD")
    driver.release((x + 8, y), touch=True)
    marks = driver.scene.marks()
    assert not (marks.peek or marks.landings or marks.destinations or moves(driver))


def test_a_long_press_on_an_uncovered_card_offers_its_cell_too(start):
    driver = start("russian-cell 47")
    driver.tap(driver.card("AC"), seconds=0.6)
    tap(driver, driver.layout.frame.cells[0])
    assert moves(driver) == "AC-C"


def test_a_long_press_on_a_button_shows_its_tip_and_a_tap_leaves_nothing_lit(start):
    driver = start("russian 47")
    driver.tap((1, 1))
    at = driver.widget("Hint").rect.center
    driver.press(at, touch=True)
    driver.wait(0.6)
    assert "Hint · counts as help" in driver.scene.group.snapshot()
    driver.release(at, touch=True)
    assert not (driver.game.assisted or driver.scene.session.question)
    driver.tap(driver.widget("Pause").rect.center)
    assert driver.scene.session.paused and not driver.scene.group.hovered


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_a_message_stands_beside_a_long_column(start, size):
    driver = start(long_column(30), size=size)
    area, _ = driver.scene.toast_place()
    assert area.width > 200 and not area.colliderect(driver.layout.top(3))
