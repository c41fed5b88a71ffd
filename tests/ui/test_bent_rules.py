"""Games with fewer columns, short decks and powers, in the window."""

import random

import pytest

from game.play.game import Game
from game.rules import HOME, VARIANTS, Building, Power, deal, parse_card
from game.solver import Verdict, solve
from game.ui.board.frame import place_of
from game.ui.scenes.studying.how_to_play import HowToPlay
from tests.speech.listener import Listener
from tests.support.driver import check_table
from tests.support.relatives import RELATIVES, short

FIVE = short(5)


def dealt(variant, number=47, powers=()):
    return Game(deal(variant, number)._replace(powers=powers), number)


def test_a_five_column_game_is_saved_resumed_solved_and_won(start):
    number = next(n for n in range(1, 99) if solve(deal(FIVE, n)).verdict is Verdict.WINNABLE)
    driver = start(dealt(FIVE, number))
    assert (len(driver.game.start.columns), sum(map(len, driver.game.start.columns))) == (5, 28)
    driver.play(*solve(driver.game.start).moves[:2])
    left_at = driver.game.position
    driver = start()
    driver.push("Continue")
    assert (driver.game.position, driver.game.cursor) == (left_at, 2)
    while not driver.game.position.won:
        driver.keys("h")
        driver.until(lambda: driver.scene.session.advice)
        driver.play(driver.scene.session.advice.hint)
        check_table(driver)
    driver.until(lambda: driver.at == "Celebration")


@pytest.mark.parametrize(("columns", "cells"), [(4, 4), (5, 0), (6, 1), (7, 5)])
def test_every_kind_of_move_can_be_dragged(start, columns, cells):
    chance, powers = random.Random(columns), (*Power, Power.PARK)
    driver = start(dealt(short(columns, cells=cells), powers=powers), left_handed=columns == 6)
    for _ in range(12):
        before = driver.game.position
        moves = before.legal_moves()
        if not moves or driver.scene.session.outcome:
            break
        move = chance.choice([each for each in moves if before.power_for(each)] or moves)
        at = driver.game.cursor
        driver.play(move)
        assert driver.game.moves[at] == move
        check_table(driver)
    assert len(driver.game.position.powers) < len(powers)


def test_the_cursor_visits_every_pile_and_no_other(start):
    driver = start(dealt(short(4, cells=1)), speech=True)
    player = Listener(driver)
    heard = [player.press("right") for _ in range(10)]
    names = [f"Column {n}" for n in range(1, 5)] + ["Foundation of"] * 4 + ["Cell 1", "Column 1"]
    assert all(name in words for name, words in zip(names, heard, strict=True))
    assert "Foundation of hearts" in player.press(*["right"] * 4, "down")
    assert player.press("ctrl+5") == "There is no column 5."
    assert "Empty columns" not in player.press("ctrl+0")


def test_a_cell_comes_with_its_power_and_goes_with_its_card(start):
    driver = start(dealt(FIVE, powers=(Power.PARK,)), speech=True)
    player, slots, seven = Listener(driver), driver.layout.frame.slots, parse_card("7C")
    player.find("7 of clubs")
    assert "Cell 1: empty. It fits." in player.press("space", "left", "left")
    player.press("space")
    assert driver.game.position.cells == (seven,)
    player.press("enter")
    assert driver.game.position.is_home(seven)
    assert (driver.game.position.cells, len(driver.layout.piles)) == ((), 9)
    assert place_of(driver.game.position, driver.scene.input.keyboard.cursor[0]) == HOME
    driver.keys("u")
    driver.settle()
    check_table(driver, still=True)
    assert driver.layout.slots == slots


def test_a_power_that_is_withheld_is_neither_marked_nor_read_out(start):
    driver = start(dealt(FIVE, powers=(Power.PARK,)), speech=True)
    player = Listener(driver)
    assert "into a cell, uncovers the Queen of spades, spends a charge" in player.press("ctrl+e")
    driver.scene.board.withhold(frozenset(Power))
    assert "cell" not in player.press("ctrl+e")
    driver.drag(driver.card("7C"), (400, 400), drop=False)
    assert driver.scene.marks().destinations == {driver.layout.frame.foundations[0]}


def test_a_card_that_a_withheld_power_may_need_is_not_called_safe(start):
    driver = start(dealt(FIVE, powers=(Power.UPWARD,)), speech=True)
    driver.scene.board.withhold(frozenset(Power))
    assert "7 of clubs home, but a card may still need it" in Listener(driver).press("ctrl+e")
    assert driver.scene.marks().risky == {parse_card("7C")}


def test_how_to_play_tells_each_variant_apart(start):
    context = start().context

    def told(variant):
        scene = HowToPlay(context, variant)
        scene.arrange()
        return " ".join(text.words for text in scene.page.texts)

    _, _, brisbane, _, roslin = RELATIVES
    assert "any next higher card" in told(brisbane)
    assert "of the other colour. A next lower one will do too." in told(roslin)
    assert "home already" in told(FIVE) and "The odds" not in told(FIVE)
    assert "all 52" in told(VARIANTS["russian"])
    assert "rest of a suit" in told(short(4, whole_suits=True, building=Building.ANY_SUIT))
