import pygame
import pytest

from game.rules import parse_card
from game.ui.actions import ANYWHERE
from tests.support.positions import winning_moves


def type_card(driver, card):
    driver.keys(*str(card).lower().replace("a", "1"))


def test_a_whole_game_is_won_by_arrows_and_space(start):
    driver = start("russian-cell 3")
    keyboard = driver.scene.input.keyboard

    def press(arrow, times):
        """In one frame, since drawing takes most of the time."""
        for _ in range(times):
            driver.key_down(arrow)
        driver.keys("space")

    driver.keys("right")
    for move in winning_moves("russian-cell", 3):
        if driver.game.position.won:
            break
        layout, piles = driver.layout, len(driver.layout.piles)
        source = layout.spots[move.card].pile
        for _ in range((source - keyboard.cursor[0]) % piles):
            driver.key_down("right")
        press("up", len(layout.position.group(move.card)) - 1)
        assert keyboard.held == move.card
        press("left", (source - layout.pile_for(move)) % piles)
    assert driver.game.position.won


def test_typing_a_card_finds_it_and_sets_off_no_shortcut(start):
    driver = start("russian 47")
    for name in ("9H", "AS", "TD", "KC"):
        type_card(driver, name)
        assert driver.scene.marks().cursor[1] == parse_card(name)
    driver.keys("1", "0", "h", "9", "n", "9", "m")
    assert driver.scene.marks().cursor[1] == parse_card("TH")
    assert (driver.at, driver.game.number, driver.notice) == ("Table", 47, "")
    assert not driver.context.settings.muted
    driver.keys("enter")
    assert str(driver.game.moves) == "[TH-3]"
    type_card(driver, "KS")
    assert driver.toast == "The King of spades is face down"


@pytest.mark.parametrize(
    ("undo", "redo"), [("u", "ctrl+y"), ("ctrl+z", "ctrl+shift+z"), ("cmd+z", "cmd+shift+z")]
)
def test_undo_and_redo(start, undo, redo):
    driver = start("russian 47")
    driver.play("AC-F", "JD-6")
    driver.keys(undo)
    assert driver.game.cursor == 1 and driver.scene.moving
    driver.keys(redo)
    assert driver.game.cursor == 2


def test_shortcuts_work_on_a_russian_layout(start):
    driver = start("russian 47")
    driver.play("AC-F")
    driver.post(
        pygame.KEYDOWN, key=1103, scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LCTRL, unicode=""
    )
    driver.frame()
    assert driver.game.cursor == 0


def test_a_held_key_undoes_many_moves_but_deals_only_once(start):
    driver = start("russian 47")
    driver.play("AC-F", "JD-6")
    for chord in "uuurrr":
        driver.key_down(chord)
        driver.frame()
    assert driver.scene.session.mode.previous(driver.context.player).moves
    assert driver.game.cursor == 0


def test_tab_reaches_the_toolbar(start):
    driver = start("russian 47")
    driver.play("AC-F")
    driver.keys("tab")
    assert driver.scene.group.focused.label == "Undo"
    driver.keys("enter")
    assert driver.game.cursor == 0


def test_each_table_action_has_its_own_keys(start):
    driver = start("russian 47")
    driver.play("AC-F", "TH-3")
    driver.keys("x", "u")
    keys = [key for action in {*driver.scene.actions(), *ANYWHERE} for key in action.keys]
    assert len(keys) == len(set(keys)) > 30
    assert not set(keys) & set("0123456789tjqk")


def test_a_finds_an_ace_as_well_as_sending_cards_home(start):
    driver = start("russian 47")
    driver.keys("a", "s")
    assert (str(driver.game.moves), str(driver.scene.marks().cursor[1])) == ("[AC-F]", "AS")


def test_a_pop_up_menu_is_worked_by_keys(start):
    driver = start("russian 47")
    driver.keys("i", "down", "enter")
    driver.think()
    assert driver.notice == "Yes, you can still win."


@pytest.mark.parametrize("key", ["f1", "?"])
def test_the_list_of_keys_opens_and_closes(start, key):
    driver = start("russian 47")
    driver.keys(key)
    assert driver.at == "Keys"
    driver.keys(key)
    assert driver.at == "Table"


@pytest.mark.parametrize(
    "label", ["", "Settings", "Today", "Journey", "Rush", "Statistics", "How to", "New game"]
)
def test_tab_reaches_everything_and_the_focus_shows(start, label):
    driver = start()
    driver.push(*filter(None, [label]))
    group, pictures = driver.scene.group, {}
    for _ in group.widgets:
        driver.keys("tab")
        pictures[group.focused] = hash(pygame.image.tobytes(driver.picture(), "RGB"))
    assert set(pictures) == {widget for widget in group.widgets if widget.enabled}
    assert len(set(pictures.values())) == len(pictures)


def test_arrows_move_the_focus_to_the_nearest_widget(start):
    driver = start()
    driver.keys("right", "enter", "up", "left", "space")
    assert (driver.at, driver.context.settings.deals) == ("NewGame", "medium")
