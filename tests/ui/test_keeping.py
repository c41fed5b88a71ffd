"""Two windows, a full disk, and moving to another computer, through real events."""

from pathlib import Path

import pygame
import pytest

from game.play.game import Win
from game.play.progress.statistics import Statistics
from game.play.storage.database import Database
from game.rules.variants import RUSSIAN
from tests.storage.samples import locked, released, rows
from tests.support.positions import winning_moves
from tests.support.sessions import Sitting, resumed


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    for name in ("_PATIENCE_WITH_NO_FRAME", "_PATIENCE_IN_PLAY"):
        monkeypatch.setattr(f"game.play.storage.database.{name}", 0.001)


def won(database):
    return Statistics.of(database, RUSSIAN).won


def test_a_window_shows_that_play_has_moved_and_takes_over_afresh(start, open_player):
    moves = winning_moves("russian", 47)
    driver = start("russian 47", speed="instant")
    driver.play(moves[0])
    session = resumed(other := open_player())
    session.play(moves[1:29], apart=True)
    session.undo()
    other.choose(theme="midnight")
    Sitting(other, "russian 44").moves("AS-F")
    driver.frame()
    assert driver.at == "Elsewhere"
    driver.keys("u")
    assert (driver.game.cursor, driver.context.settings.theme) == (28, "midnight")
    assert not other.database.has_turn()
    assert Sitting(driver.context.player, driver.game).win().win is Win.UNDO


def test_closing_a_stale_window_changes_nothing(start, open_player):
    driver = start("russian 47")
    driver.play("AC-F")
    resumed(other := open_player()).moves("TH-3")
    driver.post(pygame.QUIT)
    driver.frame()
    assert not driver.app.running
    driver.close()
    assert resumed(other).game.cursor == 2 and other.database.has_turn()


def test_a_window_that_opened_while_nothing_could_be_saved_spares_the_others_moves(
    start, open_player, home
):
    session = Sitting(first := open_player(), "russian 47").moves("AC-F")
    with locked(home):
        driver = start()
        driver.push("Continue")
        session.moves("TH-3 JD-6").undo()
    assert first.database.flush() and driver.database.flush()
    driver.frame()
    assert driver.at == "Elsewhere"
    driver.keys("enter")
    assert (driver.game.cursor, driver.game.undos) == (2, 1)


def test_a_second_export_in_a_day_leaves_the_first(start):
    driver = start()
    driver.push("Settings", "General", "Export progress", "Export")
    Sitting(driver.context.player, "russian 47").win()
    driver.push("Export progress", "Export", "Import progress")
    first, second = sorted(Path.home().glob("russian-*"), key=lambda file: len(file.name))
    assert [rows(file, "SELECT count(*) FROM results") for file in (first, second)] == [
        [(0,)],
        [(1,)],
    ]
    assert driver.scene.entry.text == str(second)


def test_a_game_that_others_have_replaced_goes_on_from_the_history(start):
    driver = start("russian 47")
    driver.play("AC-F", "TH-3")
    for _ in range(3):
        driver.paste("russian 44")
        driver.play("AS-F")
    driver.push("Menu", "Statistics", "History")
    driver.click(
        [each for each in driver.scene.group.widgets if each.label == "Continue"][-1].rect.center
    )
    assert (driver.game.number, driver.game.cursor) == (47, 2)


@pytest.mark.parametrize("way", ["Try again", "Export elsewhere"])
def test_a_win_that_is_not_saved_is_shown_so_and_never_dropped_unasked(start, home, tmp_path, way):
    driver = start(speed="instant")
    sign = lambda: pygame.image.tobytes(driver.picture().subsurface(360, 588, 80, 12), "RGB")  # noqa: E731
    plain = sign()
    with locked(home):
        Sitting(driver.context.player, "russian 47").win()
        driver.wait(15)
        assert sign() != plain and not driver.toast
        driver.post(pygame.WINDOWCLOSE)
        driver.post(pygame.QUIT)
        driver.frame()
        driver.push("Try again")
        assert (driver.at, driver.app.running) == ("Unsaved", True)
        if way == "Export elsewhere":
            driver.push(way, "Export")
            driver.close()
    if way == "Try again":
        driver.push(way)
    assert not driver.app.running
    driver = start()
    if way == "Export elsewhere":
        assert won(driver.database) == 0
        driver.push("Settings", "General", "Import progress", "Import")
    assert won(driver.database) == 1


def test_a_dropped_file_is_imported_and_the_game_on_the_table_stays(start, tmp_path):
    driver = start("alaska 1")
    driver.play(driver.game.position.legal_moves()[0])
    driver.post(pygame.DROPFILE, file=str(released(tmp_path / "stick", "2.sqlite")))
    driver.frame()
    assert (driver.at, driver.context.settings.theme) == ("Menu", "midnight")
    assert "9 games" in driver.toast and won(driver.database) == 4
    driver.push("Continue")
    assert (driver.scene.title, driver.game.cursor) == ("Alaska #1", 1)


def test_export_goes_to_a_typed_folder_and_says_what_is_wrong_with_a_path(start, tmp_path):
    driver = start()
    Sitting(driver.context.player, "russian 47").win()
    driver.push("Settings", "General", "Export progress")
    for _ in range(2):
        assert driver.at == "Export"
        driver.keys("ctrl+a")
        driver.paste(f'"{tmp_path / "stick" / "mine"}"')
        driver.keys("enter")
        if not (tmp_path / "stick").exists():
            assert any("There is no folder" in text.words for text in driver.scene.page.texts)
            (tmp_path / "stick" / "mine").mkdir(parents=True)
    (file,) = (tmp_path / "stick" / "mine").iterdir()
    assert str(file) in driver.toast
    file.rename(file.with_name("player.sqlite"))
    assert won(Database(file.parent)) == 1
