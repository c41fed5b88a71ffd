import pygame
import pytest

from game.play.lessons import LESSONS
from game.play.puzzles.journey import level
from game.rules import parse_card
from game.ui.actions import Action
from game.ui.platform.devices import Device, use_device
from game.ui.scenes.routes import ToDealNumber, ToPuzzle, ToTutorial
from tests.support.driver import check_table
from tests.support.gamepad import Gamepad
from tests.support.positions import table, winning_moves


@pytest.fixture
def plugged(start):
    pads = []

    def opened(*arguments, **settings):
        driver = start(*arguments, **settings)
        pads.append(Gamepad(driver))
        return driver, pads[-1]

    yield opened
    pads[-1].pull_out()


def point_at(driver, pad, card):
    keyboard, spot = driver.scene.input.keyboard, driver.layout.spots[card]
    if not keyboard.shown:
        pad.press("left")
    pad.press(*["right"] * ((spot.pile - keyboard.cursor[0]) % len(driver.layout.piles)))
    pad.press(*["up"] * (driver.layout.spots[keyboard.cursor[1]].depth - spot.depth))
    assert keyboard.cursor[1] == card


def play(driver, pad, *moves):
    for move in moves:
        if driver.game.position.won:
            return
        point_at(driver, pad, move.card)
        pad.press("a")
        for _ in driver.layout.piles:
            if driver.scene.marks().aimed_at != driver.layout.pile_for(move):
                pad.press("right")
        pad.press("a")


def focused(driver):
    return driver.scene.group.focused and driver.scene.group.focused.label


@pytest.mark.slow
def test_a_whole_game_is_won_with_directions_and_one_button(plugged):
    driver, pad = plugged("russian-cell 3")
    play(driver, pad, *winning_moves("russian-cell", 3))
    driver.until(lambda: driver.at == "Celebration")
    driver.wait(1)
    pad.press("b")
    pad.press("b")
    assert driver.at == "Menu"


def test_a_rush_is_begun_from_the_menu_and_a_puzzle_solved(plugged):
    driver, pad = plugged()
    pad.press("down")
    for _ in driver.labels():
        if focused(driver) != "Rush":
            pad.press("right")
    pad.press("a")
    assert driver.at == "RushLobby"
    pad.press("a")
    driver.wait(3.2)
    play(driver, pad, *driver.scene.solving.puzzle.moves)
    assert driver.scene.solving.run.solves == 1


def test_a_deal_is_chosen_by_number_on_digits_that_a_keyboard_never_sees(plugged):
    driver, pad = plugged(ToDealNumber())
    assert "4" not in driver.labels()
    pad.press("down")
    pad.press("down")
    for label in ("4", "8", "Erase", "7"):
        while (gap := driver.widget(label).rect.x - driver.scene.group.focused.rect.x) != 0:
            pad.press("right" if gap > 0 else "left")
        pad.press("a")
    pad.press("left", "left", "up", "a")
    assert driver.game.number == 47


def test_a_lesson_is_played_and_leads_on(plugged):
    driver, pad = plugged(ToTutorial(0))
    play(driver, pad, *LESSONS[0].record.moves)
    assert "Next lesson (RT)" in driver.labels()
    pad.press("rt")
    assert driver.game.start == LESSONS[1].record.start


def test_a_lifted_card_visits_only_its_places_and_back_returns_it(plugged):
    driver, pad = plugged(table("yukon", "<2C> 9H", "TS", "KD", "TC", "KS", home=False))
    point_at(driver, pad, parse_card("9H"))
    visited = []
    for button in ("a", "right", "right", "left"):
        pad.press(button)
        visited.append(driver.scene.marks().aimed_at)
    assert visited == [1, 3, 1, 3]
    pad.press("b")
    driver.settle()
    check_table(driver, still=True)
    assert (driver.at, driver.scene.marks().cursor) == ("Table", (0, parse_card("9H")))


@pytest.mark.parametrize("by_pad", [True, False])
def test_down_from_a_column_leads_to_undo_and_up_leads_back(plugged, by_pad):
    driver, pad = plugged("russian 47")
    press, confirm = (pad.press, "a") if by_pad else (driver.keys, "space")
    driver.play("AC-F")
    press("right", "right", "down")
    assert focused(driver) == "Undo"
    press(confirm, confirm)
    assert driver.game.cursor == 0 and not driver.scene.input.held
    press("up")
    assert not focused(driver) and driver.scene.marks().cursor[0] == 1


def test_the_buttons_have_their_own_actions_and_a_list_takes_the_focus(plugged):
    driver, pad = plugged("russian 47")
    pad.press("y")
    driver.think()
    pad.press("x")
    cursors = [driver.game.cursor]
    for button in ("lb", "rb"):
        pad.press(button)
        cursors.append(driver.game.cursor)
    assert cursors == [1, 0, 1]
    pad.press("view")
    assert driver.scene.group.focused in driver.scene.panel.buttons
    pad.press("up")
    assert driver.scene.group.focused is driver.scene.panel.buttons[-1]
    pad.press("b", "start")
    assert driver.scene.session.paused and driver.at == "Table"


def test_prompts_name_the_buttons_of_the_device_last_used(plugged):
    driver, pad = plugged("russian 47")
    pad.press("start")
    assert driver.labels()[:2] == ["Resume (Start)", "Menu (B)"]
    driver.tap((1, 1))
    assert driver.labels()[:2] == ["Resume", "Menu"]
    driver.keys("9")
    assert driver.labels()[:2] == ["Resume (Z)", "Menu (Esc)"]


@pytest.mark.parametrize(
    ("model", "prompts"),
    [
        ("Xbox Series X Controller", ["LB", "Y", "B"]),
        ("PS5 Controller", ["L1", "Triangle", "Circle"]),
        ("Nintendo Switch Pro Controller", ["L", "Y", "B"]),
        ("Steam Deck", ["L1", "Y", "B"]),
    ],
)
def test_buttons_are_named_as_each_make_prints_them(model, prompts):
    use_device(Device.GAMEPAD, model)
    named = [action.prompt for action in (Action.UNDO, Action.HINT, Action.MENU)]
    use_device(Device.KEYBOARD)
    assert named == prompts


@pytest.mark.parametrize("game", ["russian 47", ToPuzzle(level("2-10"))])
def test_pulling_it_out_pauses_and_it_works_again_once_it_is_back(plugged, game):
    driver, pad = plugged(game)
    play(driver, pad, driver.game.position.legal_moves()[0])
    point_at(driver, pad, driver.game.position.legal_moves()[0].card)
    pad.press("a")
    pad.hold("right")
    pad.pull_out()
    driver.wait(1)
    assert driver.scene.session.paused and not driver.scene.board.motion.held
    assert driver.toast == "The gamepad was disconnected"
    pad.plug_in()
    pad.press("a")
    assert not driver.scene.session.paused


def test_the_stick_steps_once_however_it_trembles_and_repeats_when_held(plugged):
    driver, pad = plugged("russian 47")
    pad.press("left")
    for across, down in ((0.7, 0.2), (0.5, 0.7), (0.7, 0.3), (0.1, 0)):
        pad.tilt("across", across)
        pad.tilt("down", down)
    driver.wait(1)
    assert driver.scene.marks().cursor[0] == 1 and not focused(driver)
    pad.tilt("across", 1)
    driver.frame(40)
    assert driver.scene.marks().cursor[0] in (4, 5)


def test_a_stick_that_drifts_draws_nothing_and_lets_the_game_sleep(plugged):
    driver, pad = plugged()
    driver.wait(2)
    drawn = driver.app.frames_drawn
    for share in (0.1, -0.1, 0.2):
        pad.tilt("across", share)
        driver.frame()
    assert driver.app.frames_drawn == drawn and driver.app.quiet_for() > 0


def test_the_screen_stays_lit_until_the_gamepad_is_laid_down(plugged):
    driver, pad = plugged()
    pad.press("down")
    assert not pygame.display.get_allow_screensaver()
    driver.frame(80, 4)
    assert pygame.display.get_allow_screensaver()


def test_the_focus_shows_a_tooltip(plugged):
    driver, pad = plugged("russian 47")
    pad.press("left", "down")
    driver.wait(0.7)
    assert "Hint (Y) · counts as help" in driver.scene.group.snapshot()
