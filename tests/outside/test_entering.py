"""Entering a position by pointing at its cards."""

import pytest

from game.play.outside.draft import Draft, DraftError
from game.rules import CELL, HOME, VARIANTS, Card, Record, Suit, deal, parse_card
from game.text.cards import card_name
from game.ui.scenes.routes import ToEntering
from tests.speech.listener import Listener
from tests.support.gamepad import Gamepad
from tests.support.outside import typed
from tests.support.positions import winning_moves

RUSSIAN = VARIANTS["russian"]


def in_sight(position):
    columns = zip(position.columns, position.hidden, strict=True)
    return [card for cards, down in columns for card in cards[down:]]


def pointed(draft, cards):
    for card in cards:
        draft = draft.point(parse_card(str(card)))
    return draft


@pytest.mark.parametrize("name", VARIANTS)
def test_a_fresh_deal_takes_only_its_face_up_cards_in_turn(name):
    start = deal(VARIANTS[name], 9)
    draft = pointed(Draft.blank(start.variant), in_sight(start))
    assert draft.game().record() == Record(start.masked(), None)
    assert Draft.read(start.variant, draft.text).piles == draft.piles


def test_every_position_of_a_game_can_be_entered_and_outlasts_a_restart():
    start = deal(VARIANTS["russian-cell"], 47)
    for position in Record(start, 47, tuple(winning_moves("russian-cell", 47))).positions():
        draft = Draft.blank(start.variant).switched()
        for at, (cards, down) in enumerate(zip(position.columns, position.hidden, strict=True)):
            draft = pointed(draft.choose(at).with_face_down(down), cards[down:])
        tops = [Card.of(n, suit) for suit, n in zip(Suit, position.home, strict=True) if n]
        draft = pointed(draft.choose(HOME), tops)
        draft = pointed(draft.choose(CELL), filter(None, position.cells))
        game = Draft.read(start.variant, draft.text).game()
        entered = game.position.masked()
        assert entered._replace(cells=position.cells) == position.masked()
        assert set(entered.cells) == set(position.cells) and game.unknown is not None


def test_a_card_taken_out_leaves_its_place_for_the_right_one():
    draft = pointed(
        Draft.blank(RUSSIAN), ["7C", "AS", "7H", "5C", "2S", "AC", "2H", "7H", "7S", "JD"]
    )
    assert str(draft.piles[1:3]) == "((AS, 7S, 5C, 2S, AC), (2H, JD))"


@pytest.mark.parametrize("text", ["", "x", "9|", "||||||||ZZ|", "1 2|7C||||||||", "|" * 40])
def test_a_damaged_draft_is_blank(text):
    assert Draft.read(RUSSIAN, text) == Draft.blank(RUSSIAN)


def test_what_does_not_fit_is_said():
    draft = pointed(Draft.blank(RUSSIAN), in_sight(deal(RUSSIAN, 47)))
    with pytest.raises(DraftError, match="full"):
        pointed(draft, ["TC"])
    with pytest.raises(DraftError, match="Ace of clubs would be home too"):
        pointed(draft.switched().choose(HOME), ["3C"])
    with pytest.raises(DraftError, match=r"\(22\) .* \(21\)"):
        pointed(draft, ["AC"]).game()
    with pytest.raises(DraftError, match="Column 2 needs"):
        Draft.blank(RUSSIAN).game()


@pytest.mark.slow
def test_by_mouse_and_keys_and_neither_leaving_nor_clearing_loses_it(start):
    cards = in_sight(deal(RUSSIAN, 47))
    driver = start()
    driver.push("New game", "Enter a position", *map(card_name, cards[:4]))
    driver.keys("escape")
    driver = start(ToEntering())
    driver.push("Clear", "Undo", "Start")
    assert driver.at == "Entering" and "needs a face-up card" in driver.toast
    driver.keys(*(key for card in cards[4:] for key in typed(card)), "enter")
    assert driver.game.record().start == deal(RUSSIAN, 47).masked()
    attempt = driver.game.attempt
    driver.keys("i")
    assert driver.scene.draft == Draft.blank(RUSSIAN)
    driver.push("Previous game")
    assert driver.game.attempt == attempt


def test_by_four_directions_and_confirm(start):
    driver = start(ToEntering())
    pad = Gamepad(driver)
    pad.press(*["down"] * 6, "a", *["right"] * 3, *["up"] * 6, "a")
    pad.pull_out()
    assert str(driver.scene.draft.piles[:2]) == "((7C,), (AS,))"


def test_by_ear(start):
    player = Listener(start(ToEntering(), speech=True))
    assert player.press("7") == "7…"
    heard = player.press("c")
    assert heard.startswith("7 of clubs, button, selected. Column 2: point at its face-up cards")
    for _ in range(4):
        heard = player.press("right")
    assert heard.startswith("Column 1: 7 of clubs, button")
    assert player.press("right").startswith("Column 2: 1 face down, button, selected")
