"""Choosing a language and its letters, and what stays English."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.rules import Card, Suit, parse_card
from game.text.languages import language, use_language
from game.text.letters import OWN, rank_keys, use_own_letters
from game.ui.actions import Action
from game.ui.platform.language import system_language
from tests.support.positions import wandered

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_FR@euro"}, "fr"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "be:uk:ru"}, "uk"),
    ],
)
def test_the_language_of_a_linux_desktop(monkeypatch, variables, code):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_first_known_language_of_windows_and_macos(monkeypatch, platform):
    preferred = [{"language": "ca", "country": "ES"}, {"language": "es", "country": None}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: preferred)
    monkeypatch.setattr(sys, "platform", platform)
    assert system_language() == "es"


def test_a_change_in_settings_shows_at_once_and_is_kept(start):
    driver = start(wandered("russian", 1, 200))
    driver.settle()
    assert driver.notice.isascii() and driver.notice
    record = str(driver.game.record())
    driver.keys("o")
    driver.push("General", "Русский")
    assert "Назад" in driver.labels() and driver.app.display.window.title == "Русский пасьянс"
    driver.keys("escape", "ctrl+c")
    assert "Подсказка" in driver.labels() and "ход" in driver.notice.lower()
    assert pygame.scrap.get_text() == record
    assert "Настройки" in start().labels()


def test_the_flag_chooses_the_language_for_later_starts_too(monkeypatch, capsys):
    spoken = []
    monkeypatch.setattr("game.cli.window.provide", lambda: None)
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr("game.setup.console.hand_over", lambda arguments: False)
    monkeypatch.setattr("game.ui.launch._run", lambda *arguments: spoken.append(language()))
    for words in ("--language de_DE", "--deal 1", "--language Français", "--language system"):
        assert main(words.split()) == 0
    assert spoken == ["de", "de", "fr", "en"]
    assert main(["--language", "xx"]) == 2
    assert "en, de, es, fr, ru, uk, system" in capsys.readouterr().err


def test_commands_stay_english(open_player, monkeypatch):
    open_player().choose(language="ru")
    monkeypatch.setenv("LANGUAGE", "ru")
    for words, expected in ((["stats"], "Russian Cell"), (["deal", "x", "1"], "unknown game")):
        done = subprocess.run([sys.executable, ROOT / "main.py", *words], capture_output=True)
        assert expected.encode() in done.stdout + done.stderr


@pytest.mark.parametrize("code", OWN)
def test_own_letters_change_only_the_lettered_cards(start, code):
    def head(deck, rank):
        return pygame.image.tobytes(deck.head(Card.of(rank, Suit.HEARTS), 30), "RGB")

    latin = start(language=code).context.appearance.deck(80)
    own = start(own_letters=True).context.appearance.deck(80)
    changed = {rank for rank in range(1, 14) if head(latin, rank) != head(own, rank)}
    others = {"de": set(), "es": {13}, "fr": {13}, "ru": {1}, "uk": {1}}  # К is drawn as K is
    assert changed == {11, 12} | others[code]


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("de", {"b h": "JH", "d x": "QC", "k k": "KD", "k p": "KS", "j s": "JS", "d d": "QD"}),
        ("fr", {"v c": "JH", "d t": "QC", "r k": "KD", "r p": "KS", "q h": "QH", "t t": "TC"}),
        ("es", {"s c": "JH", "d d": "QD", "r t": "KC", "s s": "JS", "k p": "KS"}),
        ("ru", {"d x": "JH", "l g": "QS", "r ,": "KD", "n n": "AC", "q h": "QH", "d d": "JD"}),
    ],
)
def test_a_card_is_found_by_its_own_letters_and_by_the_latin_ones(start, code, typed):
    driver = start(language=code, own_letters=True, open_cards=True)
    driver.paste("russian 47")
    game = driver.game
    for keys, card in typed.items():
        driver.keys(*keys.split())
        assert driver.scene.input.keyboard.cursor[1] == parse_card(card), keys
    assert driver.game is game and not game.assisted and not game.moves


def test_a_cyrillic_layout_types_a_card(start):
    driver = start(language="uk", own_letters=True, open_cards=True)
    driver.paste("russian 47")
    for letter, place in (("д", pygame.KSCAN_L), ("б", pygame.KSCAN_COMMA)):
        driver.post(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=0, unicode=letter)
    driver.frame()
    assert driver.scene.input.keyboard.cursor[1] == parse_card("QD")


def test_a_mistyped_suit_never_asks_for_help(start):
    driver = start("russian 47", language="de")
    driver.play("AC-F")
    for key in "bwyv":
        driver.keys("9", key)
        driver.think()
        assert (driver.at, driver.game.assisted, driver.notice) == ("Table", False, ""), key


@pytest.mark.parametrize("code", OWN)
def test_an_action_that_loses_its_key_to_a_card_gets_a_free_one(code):
    usual = {key for action in Action for key in action.keys}
    use_language(code)
    use_own_letters(True)
    now = {key for action in Action for key in action.keys}
    assert not now & set(rank_keys()) and len(now) == len(usual)


def test_keys_are_named_as_the_keyboard_has_them(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    use_language("de")
    assert Action.REDO.key_names == ["Strg+Y", "Strg+Umschalt+Z"]
    assert Action.FASTER.key_names == ["+", "=", "Oben"]
