"""From screen to screen, and from one start of the game to the next."""

from contextlib import closing

import pygame
import pytest

from game.play.game import Win
from game.play.modes.ordinary import Ordinary
from game.play.player import Player
from game.play.progress.statistics import Statistics
from game.play.settings import Settings
from game.play.storage.database import Database
from game.rules import VARIANTS, Building, Variant, deal, parse_record
from game.rules.notation import column_lines
from game.rules.variants import RUSSIAN
from game.solver import Verdict, solve
from game.solver.grading import Grade
from game.solver.luck.catalogue import fair_deals
from game.text import Phrase
from tests.support.driver import TODAY
from tests.support.positions import fill_history, winning_moves


def figures(driver):
    return Statistics.of(driver.database, RUSSIAN)


def dealt(driver):
    driver.until(lambda: driver.at == "Table")
    return driver.game


@pytest.mark.parametrize("variant", VARIANTS.values())
def test_a_newcomer_picks_a_game_and_gets_an_easy_winnable_deal(start, variant):
    driver = start(deals=Settings().deals)
    driver.push("New game", variant.title.english, "Deal the cards")
    if variant.cells:
        driver.push("Deal the cards")  # past their lesson
    game = dealt(driver)
    assert (game.variant, game.grade) == (variant, "easy")
    assert (
        game.number in fair_deals(variant, Grade.EASY) and not driver.context.dealer.worker.process
    )
    assert solve(game.start).verdict is Verdict.WINNABLE


def test_any_shuffle_is_unchecked(start):
    driver = start()
    driver.key_down("n")
    driver.frame()
    assert (driver.game.winnable, driver.game.grade) == (None, None)


@pytest.mark.slow
def test_enter_resumes_each_game_with_its_history_and_clock(start):
    driver = start("yukon 2")
    driver.play(winning_moves("yukon", 2)[0])
    driver.paste("russian 47")
    driver.play("AC-F", "JD-6")
    driver.wait(5)
    driver.keys("u")
    driver = start()
    assert driver.scene.group.focused.label == "Continue"
    driver.keys("enter", "ctrl+y")
    assert (str(driver.game.moves), driver.game.cursor) == ("[AC-F, JD-6]", 2)
    assert 5 < driver.game.seconds < 6
    driver.keys("r")
    assert (driver.game.number, driver.game.cursor, figures(driver).played) == (47, 0, 1)
    driver.keys("escape")
    driver.push("New game", "Yukon", "Back", "Continue")
    assert (driver.scene.title, driver.game.cursor) == ("Yukon #2", 1)


def test_every_move_is_saved_at_once(start, home):
    driver = start("russian 47")
    for count, move in enumerate(winning_moves("russian", 47)[:3], 1):
        driver.play(move)
        with closing(Database(home, only_reading=True)) as database:
            assert Ordinary(RUSSIAN).stored(Player(database)).cursor == count


@pytest.mark.parametrize("keys", [["r"], ["n"], ["n", "n", "r"]])
def test_new_and_restart_can_be_taken_back(start, keys):
    driver = start("russian 47")
    driver.play("AC-F", "JD-6")
    driver.keys(*keys)
    assert driver.game.cursor == 0
    driver.push("Undo")
    assert (driver.game.number, driver.game.cursor) == (47, 2)


def test_pasting_twice_and_a_bare_number_keep_the_players_game(start):
    driver = start("russian 47")
    driver.play("AC-F")
    driver.paste("russian 44 AS-F")
    driver.paste(" #33\n")
    assert driver.scene.title == "Russian Solitaire #33"
    driver.keys("p")
    assert (driver.game.number, driver.game.cursor) == (47, 1)


def test_a_won_game_never_takes_the_place_of_one_in_progress(start):
    driver = start("russian 47", speed="instant")
    driver.win(winning_moves("russian", 47))
    driver.keys("h", "enter")
    assert driver.at == "Celebration", "tapping for hints must not skip the win"
    driver.keys("r", "p")
    assert (driver.at, driver.game.cursor) == ("Table", 0)


def test_holding_undo_stops_at_the_game_that_it_brings_back(start):
    driver = start("russian 47")
    driver.play("AC-F", "JD-6")
    driver.keys("r")
    for _ in range(4):
        driver.key_down("u")
        driver.frame()
    assert (driver.game.cursor, driver.game.undos) == (2, 0)


def test_the_clock_runs_only_while_the_game_is_played_and_in_view(start):
    driver = start("russian 47")
    game = driver.game
    driver.wait(2)
    driver.key_down("a")
    driver.frame(elapsed=0.9)
    assert (game.cursor, game.seconds) == (1, 0)
    for away, back in (
        (lambda: driver.post(pygame.WINDOWMINIMIZED), lambda: driver.post(pygame.WINDOWRESTORED)),
        (
            lambda: driver.post(pygame.WINDOWFOCUSLOST),
            lambda: driver.post(pygame.WINDOWFOCUSGAINED),
        ),
        (lambda: driver.keys("o"), lambda: driver.keys("escape")),
    ):
        away()
        driver.wait(2)
        back()
        driver.wait(1)
    driver.frame(elapsed=3600)
    assert game.seconds == pytest.approx(3, abs=0.1)


def test_settings_apply_at_once_and_are_remembered(start):
    driver = start("russian 47")
    driver.keys("o")
    looks = ("Midnight", "Gzhel", "Classic", "Four-colour", "Large")
    for label in (*looks, "Left-handed", "Show the clock"):
        driver.push("Appearance" if label in looks else "Playing")
        before = driver.picture().subsurface(560, 100, 220, 450)
        driver.push(label)
        after = driver.picture().subsurface(560, 100, 220, 450)
        assert pygame.image.tobytes(before, "RGB") != pygame.image.tobytes(after, "RGB"), label
    driver.keys("m", "escape")
    assert driver.scene.board.deck.style.classic
    driver.resize((900, 650))
    assert driver.layout.frame.sidebar.right < driver.layout.frame.columns.left
    assert "Time" not in dict(driver.scene.status().figures)
    driver.close()
    settings = start(size=(900, 650)).context.settings
    assert (settings.theme, settings.muted, settings.window[2:]) == ("midnight", True, (900, 650))
    assert settings.classic_deck


def test_the_tutorial_is_offered_once_and_stays_in_the_menu(start):
    driver = start()
    driver.keys("enter", "escape")
    driver = start()
    assert driver.scene.group.focused.label.startswith("New game")
    driver.push("How to play", "Tutorial")
    assert driver.at == "TutorialTable"


def test_a_deal_is_chosen_by_typing_editing_and_pasting(start):
    driver = start()
    driver.push("New game", "Deal by number")
    driver.keys("m", "enter")
    assert driver.at == "DealNumber" and not driver.context.settings.muted
    driver.keys("1", "2", "3", "left", "backspace", "home", "delete", "end")
    driver.paste(" 47\n")
    driver.keys("enter")
    assert driver.game.number == 347


def test_a_copied_game_opens_again_and_the_replaced_one_comes_back(start, tmp_path):
    driver = start("russian 47")
    driver.play("AC-F")
    driver.keys("ctrl+c")
    assert parse_record(pygame.scrap.get_text()) == driver.game.record()
    (tmp_path / "игра.txt").write_text("russian 44\nAS-F", encoding="utf-16")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "игра.txt"))
    driver.frame()
    assert (driver.game.number, driver.game.cursor) == (44, 1)
    driver.push("Previous game")
    assert (driver.game.number, driver.game.cursor) == (47, 1)


def test_bad_text_names_the_line_and_leaves_the_game_alone(start):
    driver = start("russian 47")
    game = driver.game
    driver.paste("russian 44\nAS-F\nKD-9")
    assert "line 3" in driver.toast.lower() and "goes nowhere" in driver.toast
    assert driver.game is game


def test_a_won_record_is_watched_and_counts_for_nothing(start):
    driver = start("russian 44")
    driver.paste("russian 47 " + " ".join(map(str, winning_moves("russian", 47))))
    driver.keys("end", "escape")
    assert (driver.game.number, figures(driver).played) == (44, 0)


@pytest.mark.parametrize(
    "way", ["win r", "win history", "number", "r s p", "review quit", "record"]
)
def test_no_way_back_to_a_helped_deal_makes_it_clean(start, way):
    driver, moves = start("russian 47", speed="instant"), winning_moves("russian", 47)
    driver.play(moves[0])
    if way == "record":
        driver.paste("russian 47 " + " ".join(map(str, moves)))
        driver.keys("escape")
    elif way == "r s p":
        driver.keys("r", "s", "y")
        driver.until(lambda: driver.at == "ShownSolution")
        driver.keys("escape", "p")
    elif way == "review quit":
        driver.keys("v")
        driver = start(speed="instant")
        driver.keys("enter")
    else:
        driver.keys("h")
        driver.think()
        if way == "number":
            driver.keys("g", "4", "7", "enter")
        else:
            driver.win(moves[1:])
            driver.push(
                *["Restart"] if way == "win r" else ["Menu", "Statistics", "History", "Play again"]
            )
    game = driver.game
    driver.win(moves[game.cursor :])
    assert game.win is Win.ASSISTED


def test_pasting_ones_own_game_is_no_help(start):
    driver = start("russian 47")
    driver.play("AC-F")
    driver.keys("ctrl+c", "ctrl+v")
    assert (driver.game.cursor, driver.game.assisted) == (1, False)
    driver.play("TH-3")
    driver.keys("ctrl+v", "p")
    assert (driver.game.cursor, driver.game.assisted) == (2, False)


def test_a_window_left_alone_hides_its_cards(start):
    driver = start("russian 47")
    driver.play("AC-F")
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(11)
    assert driver.scene.curtain().title == "Paused"


def test_pause_hides_the_cards_and_stops_the_clock(start):
    pictures = []
    for number in (47, 44):
        driver = start(f"russian {number}")
        driver.play(winning_moves("russian", number)[0])
        driver.push("Pause")
        seconds = driver.game.seconds
        driver.play(winning_moves("russian", number)[1])
        driver.point((0, 0))
        driver.keys("u", "h")
        driver.wait(6)
        pictures.append(
            pygame.image.tobytes(driver.picture().subsurface(driver.layout.frame.columns), "RGB")
        )
        assert (driver.game.seconds, driver.game.cursor, driver.game.assisted) == (
            seconds,
            1,
            False,
        )
    assert pictures[0] == pictures[1]
    driver.keys("z", "u")
    assert driver.game.cursor == 0


def test_a_bookmark_is_set_and_returned_to(start):
    driver = start("russian 47")
    driver.play("AC-F")
    driver.push("More", "Set a bookmark")
    driver.play("TH-3", "JD-6")
    driver.keys("ctrl+b")
    assert driver.game.cursor == 1


def test_pasted_columns_use_the_game_chosen_and_say_what_was_assumed(start):
    driver = start(variant="yukon", open_cards=True)
    columns = "\n".join(column_lines(deal(RUSSIAN, 47)))
    driver.paste(columns.replace("<", "").replace(">", ""))
    assert (driver.game.variant.name, sum(driver.game.start.hidden)) == ("yukon", 21)
    assert "21" in driver.notice
    driver.paste("47")
    assert (driver.game.number, driver.game.open_cards) == (47, True)
    driver.paste("russian 47 " + "AC-F " * 300_000)
    assert "1 MB" in driver.toast


def test_a_sixth_game_is_one_record(start, monkeypatch):
    moosehide = Variant("moosehide", Phrase("Moosehide"), Building.OTHER_SUIT)
    monkeypatch.setitem(VARIANTS, moosehide.name, moosehide)
    driver = start(speed="instant", deals="easy")
    driver.push("How to play", "Moosehide", "Back", "New game", "Moosehide", "Deal the cards")
    game = dealt(driver)
    while not game.position.won:
        driver.keys("h")
        driver.think()
        driver.play(driver.scene.marks().hint)
    driver.until(lambda: driver.at == "Celebration")
    driver.push("Menu", "Statistics")
    assert Statistics.of(driver.database, moosehide).won == 1


def test_past_games_can_be_watched_and_played_again_and_a_reset_asks_first(start):
    driver = start()
    fill_history(driver.database, 25, TODAY)
    driver.push("Statistics", "History", "Older", "Older")
    assert not driver.widget("Older").enabled
    driver.push("Watch")
    driver.wait(3)
    assert driver.game.cursor > 0
    watched = driver.game.start
    driver.push("Close", "Play again")
    assert driver.game.start == watched and figures(driver).played == 25
    driver.push("Menu", "Statistics", "Reset")
    driver.keys("enter")
    assert figures(driver).played == 25
    driver.push("Reset", "Reset")
    assert figures(driver).played == 0


def test_open_cards_show_but_cannot_move(start):
    driver = start(open_cards=True)
    driver.keys("g", "4", "7", "enter")
    driver.point(driver.card("QD"))
    assert str(driver.scene.marks().landings) == "(KD,)"
    driver.play("QH-7")
    assert driver.game.cursor == 0


def test_the_celebration_can_be_skipped_and_undone_without_a_second_win(start):
    driver = start("russian 47", speed="instant")
    driver.win(winning_moves("russian", 47))
    assert driver.scene.moving
    driver.keys("space")
    assert (driver.at, driver.scene.moving) == ("Celebration", False)
    driver.keys("u", "ctrl+y")
    driver.until(lambda: driver.at == "Celebration")
    assert (figures(driver).played, figures(driver).won) == (1, 1)
