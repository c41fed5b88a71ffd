"""Following a game that is played elsewhere."""

import pygame
import pytest

from game.play.game import Game
from game.play.storage import saved_game
from game.play.storage.transfer import export_to, import_from
from game.rules import VARIANTS, deal, parse_card, parse_move, parse_record
from game.rules.unknown import filled_in
from game.solver.jobs.questions import CanBeWon
from game.solver.jobs.worker import Worker
from game.text.cards import card_name
from tests.speech.listener import Listener
from tests.support.driver import Driver, check_table
from tests.support.outside import answer, masked_record, turned, typed
from tests.support.positions import winning_moves

TO_A_TURN = "AC-F", "TH-3", "2S-4", "4C-2", "2C-F", "AS-4"
TEN, JACK = parse_card("TC"), parse_card("JC")


@pytest.fixture
def asked(start):
    """Russian #47, at the question about its first turn-over."""
    driver = start()
    driver.paste(masked_record())
    driver.play(*TO_A_TURN)
    assert driver.at == "WhichCard"
    return driver


def column(driver, number):
    return driver.game.position.columns[number - 1]


@pytest.mark.slow
def test_a_whole_game_is_followed_to_the_win_and_counts_nowhere(start):
    driver = start(auto_home=True, open_cards=True)
    driver.paste(masked_record())
    real, questions = deal(VARIANTS["russian"], 47), 0
    for move in winning_moves("russian", 47):
        before, real = real, real.play(move)
        driver.scene.session.move(move)
        driver.frame()
        if driver.at == "WhichCard":
            questions += 1
            driver.keys(*typed(turned(before, real)))
        assert driver.game.position.masked() == real.masked()
    driver.settle()
    assert questions == 20  # the last card needs no naming
    assert driver.scene.notice().title.startswith("Won")
    assert driver.database.value("SELECT count(*) FROM results") == 0
    driver.keys("escape")
    assert "Continue" not in driver.labels()


def test_going_back_from_the_question_leaves_the_move_unmade(asked):
    asked.keys("escape")
    asked.settle()
    assert (asked.game.cursor, len(asked.game.unknown)) == (5, 21)
    check_table(asked, still=True)


def test_a_stray_click_or_enter_or_a_card_in_sight_names_nothing(asked):
    asked.push(card_name(JACK))
    asked.keys("7", "c")
    assert asked.at == "WhichCard" and "not among" in asked.toast
    asked.keys("enter")
    assert asked.game.cursor == 5


def test_a_name_outlasts_undo_and_can_be_given_anew(asked):
    answer(asked, JACK)
    asked.keys("u", "ctrl+y")
    assert column(asked, 2) == (JACK,)
    asked.keys("u")
    asked.settle()
    asked.play("AS-4")
    assert asked.scene.group.focused.label == card_name(JACK)
    answer(asked, TEN)
    asked.settle()
    assert column(asked, 2) == (TEN,) and JACK in asked.game.unknown
    check_table(asked, still=True)


def test_a_wrong_name_is_corrected_later_and_the_moves_stay(asked):
    answer(asked, JACK)
    asked.settle()
    asked.play("JD-4")
    asked.keys("c", "enter", *typed(TEN))
    asked.settle()
    assert (column(asked, 2), asked.game.cursor, len(asked.game.unknown)) == ((TEN,), 7, 20)
    check_table(asked, still=True)


def test_a_correction_that_undoes_moves_keeps_the_game_as_it_was(asked):
    answer(asked, TEN)
    before = asked.game.record()
    asked.keys("c", "t", "h", "t", "s")
    assert asked.game.cursor == 1 and "takes back 5 moves" in asked.notice
    asked.push("Previous game")
    assert asked.game.record() == before


def test_no_correction_lets_a_move_turn_over_a_card_that_nobody_named():
    text = "russian\n?? ?? 2C\nKS AC\n3:\n4:\n5:\n6:\n7: " + " ".join(r + "C" for r in "3456789TJ")
    game = Game.of(parse_record(text + "\nFoundations: KD KH QS"))
    game.play([parse_move("AC-F")])
    game.exchange(parse_card("AC"), parse_card("2C"))
    assert game.moves == [] and not game.shows_unknown(game.position)


def test_it_is_copied_saved_continued_and_exported(asked, start, tmp_path):
    answer(asked, TEN)
    record, attempt = asked.game.record(), asked.game.attempt
    asked.keys("ctrl+c")
    copied = pygame.scrap.get_text()
    assert copied.count("??") == 20 and parse_record(copied) == record
    asked.paste(copied)
    assert asked.game.attempt == attempt
    export_to(asked.database, tmp_path / "progress")
    driver = start()
    driver.push("Continue")
    assert (driver.at, driver.game.record()) == ("OutsideTable", record)
    driver.close()
    other = Driver(tmp_path / "other")
    import_from(other.database, tmp_path / "progress")
    other.scene.arrange()
    other.push("Continue")
    assert other.game.record() == record
    other.close()


def test_a_saved_game_that_shows_an_unknown_card_is_damaged():
    game = Game.of(parse_record(masked_record()))
    game.unknown |= {parse_card("7C")}
    with pytest.raises(saved_game.UnreadableError):
        saved_game.decode(saved_game.encode(game))


@pytest.mark.slow
def test_nothing_shown_said_or_asked_depends_on_the_stand_ins(start, monkeypatch):
    questions, ask = set(), Worker.ask
    monkeypatch.setattr(Worker, "ask", lambda self, each: questions.add(each) or ask(self, each))
    monkeypatch.setattr("game.solver.luck.chances._ORDERS_A_BATCH", 2)
    record, runs = parse_record(masked_record()), []
    unknown = sorted(Game.of(record).unknown)
    for order in (unknown, unknown[::-1]):
        game = Game(filled_in(record.start, order), None)
        game.unknown = frozenset(unknown)
        driver = start(game, speech=True, show_verdict=True, reduced_motion=True)
        for key in ("a", "h", "h", "w", "ctrl+0", "ctrl+e", "t", "c", "up", "up", "l"):
            driver.keys(key)
            driver.settle()
        picture = pygame.image.tobytes(driver.picture(), "RGB")
        runs.append((driver.context.voice.said[:], set(questions), picture))
        questions.clear()
    assert runs[0] == runs[1]
    assert any("In a sample of 16 orders" in words for words, _ in runs[0][0])
    assert not any(isinstance(each, CanBeWon) for each in runs[0][1])


def test_the_question_and_its_answer_are_heard(start):
    driver = start(speech=True)
    driver.paste(masked_record() + " ".join(TO_A_TURN[:5]))
    player = Listener(driver)
    player.find("Ace of spades")
    heard = player.press("enter")
    assert heard.startswith("Which card turned over? It lay under the Ace of spades, in column 2.")
    assert "of clubs, button" in player.press("down")
    player.press("t")
    assert "The 10 of clubs turned over." in player.press("c")
