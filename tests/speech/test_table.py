"""What is said at the table, and what never is."""

import random

import pytest

from game.play.game import Game
from game.rules import VARIANTS
from game.text import letters
from game.text.cards import card_name
from game.ui.actions import READING, READING_CARDS, Action
from tests.speech.listener import Listener, cards_in

ASKING = [key for action in (*READING, *READING_CARDS) for key in action.keys]


def test_the_cursor_tells_the_card_its_column_its_cover_and_its_moves(start):
    player = Listener(start("russian 1404", speech=True))
    assert player.press("right") == "Jack of spades, Column 1, uncovered. No move."
    assert player.find("Ace of hearts") == "Ace of hearts, Column 5, uncovered. Can go home."
    assert player.press("up").startswith("6 of spades, Column 5, under the Ace of hearts.")
    assert player.find("10 of spades").endswith("Can move to column 1.")
    assert player.press("l") == "Landing: Jack of spades, Column 1, uncovered."
    assert player.press("ctrl+1") == "Column 1: Jack of spades."
    assert player.press("d").startswith("Column 3: 2 face down, ")
    assert player.press("f") == player.press("f4") == "Foundations: empty."


def test_moves_turned_cards_and_undos_are_told(start):
    driver = start("russian 1404", speech=True)
    player = Listener(driver)
    assert player.press("e").startswith("Ace of hearts home, uncovers the 6 of spades. 1 of ")
    assert player.press("enter") == "Ace of hearts home. Column 5 ends in 6 of spades."
    assert player.press("u") == "Undone: Ace of hearts home."
    for _ in range(20):
        before, offer = driver.game.position, player.press("e")
        heard = player.press("enter")
        if "turns over" in offer:
            break
    (column,) = (n for n in range(7) if before.hidden[n] != driver.game.position.hidden[n])
    turned = card_name(driver.game.position.columns[column][-1])
    assert heard.endswith(f"Turned over in column {column + 1}: {turned}.")
    assert turned not in player.press("u")


def test_a_refusal_is_told_each_time_and_cuts_in(start):
    driver = start("russian 1404", speech=True)
    player = Listener(driver)
    player.press("right")
    assert player.press("enter") == player.press("enter") == f"{driver.toast}."
    assert [interrupt for _, interrupt in driver.context.voice.said[-3:]] == [True] * 3


def test_a_chosen_move_lapses_when_the_cursor_moves_on(start):
    driver = start("russian 1404", speech=True)
    Listener(driver).press("e", "left", "enter")
    assert "AH" not in [str(move.card) for move in driver.game.moves]


def test_nothing_is_said_while_nothing_happens(start):
    driver = start("russian 1404", speech=True)
    player = Listener(driver)
    player.press("e", "enter")
    driver.wait(3)
    assert player.heard() == ""


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_no_face_down_card_is_named(start, variant):
    driver, chance = start(f"{variant} 7", speech=True, speed="instant"), random.Random(7)
    player, named = Listener(driver), set()
    for _ in range(45):
        keys = chance.choice([["e", "enter"], ["u"], ["up", "l"], ["right", "l"], *zip(ASKING)])
        for key in keys:
            heard, position = set(cards_in(player.press(key))), driver.game.position
            columns = zip(position.columns, position.hidden, strict=True)
            assert not heard & {card_name(card) for cards, n in columns for card in cards[:n]}
            named |= heard
    assert len(named) > 20


def test_open_cards_are_named_as_face_down(start):
    game = Game.dealt(VARIANTS["russian"], 1404)
    game.open_cards = True
    player, hidden = Listener(start(game, speech=True)), card_name(game.start.columns[1][0])
    assert player.press("ctrl+2").startswith(f"Column 2: {hidden} face down, ")


def test_no_card_is_named_while_paused(start):
    driver = start("russian 1404", speech=True)
    player = Listener(driver)
    assert player.press("e", "z").startswith("Paused")
    for key in (*ASKING, *["ctrl+down"] * 6, "right", "9", "h"):
        assert not cards_in(player.press(key)), key
    assert player.press("e", "enter") == "Play on."
    assert not driver.game.moves


@pytest.mark.parametrize("language", [None, *letters.OWN])
def test_the_keys_of_speech_are_its_own(monkeypatch, language):
    monkeypatch.setattr(letters, "letters", lambda: letters.OWN.get(language, letters.LATIN))
    spoken = (Action.SPEECH, *READING, *READING_CARDS)
    keys = [key for action in spoken for key in action.keys]
    taken = {key for action in Action if action not in spoken for key in action.keys}
    assert len(keys) == len(set(keys))
    assert not set(keys) & {*taken, *letters.rank_keys(), *"0123456789tjqka"}


def test_a_suit_being_typed_comes_before_a_reading_key(start):
    player = Listener(start("russian 1404", speech=True))
    assert player.press("3", "d").startswith("3 of diamonds, Column 2")
