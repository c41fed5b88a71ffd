import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.play.game import Game, Win
from game.play.player import PREVIOUS
from game.play.progress import history
from game.play.progress.statistics import Statistics
from game.play.storage import files
from game.play.storage.database import FILE_NAME
from game.play.storage.saved_game import decode, encode
from game.play.storage.schema import VERSION
from game.rules.variants import RUSSIAN, RUSSIAN_CELL, YUKON
from tests.support.fuzzing import SAMPLE, fuzz_stored_data
from tests.support.kills import kill_while_playing
from tests.support.positions import fill_history, marathon, wandered, winning_moves


@pytest.fixture
def stored(home):
    home.mkdir()
    return shutil.copyfile(SAMPLE, home / FILE_NAME)


def edit(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def kept_file(home):
    (kept,) = home.glob("player-kept-*.sqlite")
    return kept


def played(player):
    return Statistics.of(player.database, RUSSIAN).played


def test_the_first_released_format_opens_whole(stored, open_player):
    player = open_player()
    assert (player.settings.theme, player.settings.window) == ("midnight", (40, 30, 1100, 700))
    game = player.game(RUSSIAN)
    assert (game.number, game.cursor, len(game.moves), game.seconds) == (47, 3, 5, 83.5)
    assert str(game.record()) == "russian 47\nAC-F TH-3 JD-6\n"
    assert player.game(RUSSIAN_CELL).open_cards
    assert player.game(YUKON).number is None
    assert player.game(RUSSIAN, PREVIOUS).win is Win.ASSISTED
    figures = Statistics.of(player.database, RUSSIAN)
    assert (figures.played, [figures.wins(kind) for kind in Win]) == (5, [1, 1, 1])
    assert history.days_won(player.database) == {date(2026, 3, 14)}
    assert figures.high_scores[0].game().position.won
    assert not player.database.notices


def test_a_saved_game_comes_back_as_it_was():
    game = Game.dealt(RUSSIAN, 47)
    game.play(winning_moves("russian", 47)[:3])
    game.play(winning_moves("russian", 47)[3:6], apart=True)
    game.undo()
    game.daily, game.seconds, game.kept_down = date(2026, 1, 1), 12.25, {game.moves[0].card}
    assert vars(decode(encode(game))) == vars(game)


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda data: b"", "was empty"),
        (lambda data: b"{'not': 'a database'}" * 99, "was damaged"),
        (lambda data: data[: len(data) // 2], "was damaged"),
    ],
)
def test_an_unreadable_file_is_kept_aside_untouched(stored, home, open_player, damage, said):
    stored.write_bytes(damaged := damage(stored.read_bytes()))
    player = open_player()
    (notice,) = player.database.notices
    assert said in notice and kept_file(home).name in notice
    player.begin(wandered("russian", 33, 2))
    assert kept_file(home).read_bytes() == damaged
    assert open_player().game(RUSSIAN).number == 33


def test_a_truncated_file_gives_up_all_that_it_still_holds(stored, open_player):
    player = open_player()
    fill_history(player.database, 300, date(2026, 1, 1))
    player.database.close()
    stored.write_bytes(stored.read_bytes()[: stored.stat().st_size * 3 // 4 + 123])
    player = open_player()
    assert player.settings.theme == "midnight" and player.game(RUSSIAN).cursor == 3
    assert 150 < played(player) < 305


def test_a_newer_file_is_kept_aside_and_read_as_far_as_possible(stored, home, open_player):
    edit(stored, "ALTER TABLE results ADD COLUMN novelty")
    edit(stored, f"PRAGMA user_version = {VERSION + 1}")
    newer = stored.read_bytes()
    player = open_player()
    assert "newer version" in player.database.notices[0]
    assert played(player) == 5
    assert kept_file(home).read_bytes() == newer


def test_a_mistyped_value_costs_only_itself(stored, home, open_player):
    edit(stored, "UPDATE settings SET value = '7' WHERE name = 'theme'")
    edit(stored, "UPDATE saved SET game = '[]' WHERE variant = 'yukon'")
    player = open_player()
    assert (player.settings.theme, player.settings.window[2]) == ("forest", 1100)
    assert player.game(YUKON) is None and player.game(RUSSIAN)
    assert ["theme" in player.database.notices[0], "Yukon" in player.database.notices[1]] == [1, 1]
    with closing(sqlite3.connect(kept_file(home))) as kept:
        assert ("7",) in kept.execute("SELECT value FROM settings").fetchall()
    assert not open_player().database.notices


def test_a_full_disk_gives_one_notice_and_loses_nothing_once_there_is_room(open_player):
    player = open_player()
    limit = player.database.value("PRAGMA page_count")
    player.database.value(f"PRAGMA max_page_count = {limit}")
    for seed in range(3):
        player.begin(marathon(3000))
        player.begin(wandered("russian", 47, 2, seed))
    (notice,) = player.database.notices
    assert "the disk is full" in notice
    player.database.value("PRAGMA max_page_count = 100000")
    player.save(player.game(RUSSIAN))
    assert played(open_player()) == 3


def test_a_read_only_folder_gives_one_notice_and_its_games_still_open(
    stored, open_player, monkeypatch
):
    # File permissions do not stop an administrator, so SQLite is asked to refuse instead.
    connect = files.connect
    read_only = f"{stored.as_uri()}?mode=ro"
    monkeypatch.setattr(files, "connect", lambda to: connect(read_only if to == stored else to))
    player = open_player()
    player.choose(muted=True)
    player.save(player.game(RUSSIAN))
    (notice,) = player.database.notices
    assert "read-only" in notice
    assert stored.read_bytes() == SAMPLE.read_bytes()


def test_a_folder_that_cannot_be_made_gives_one_notice_and_play_goes_on(home, open_player):
    home.write_text("a file is in the way")
    player = open_player()
    player.begin(wandered("russian", 47, 2))
    assert played(player) == len(player.database.notices) == 1


def test_two_windows_lose_none_of_each_others_results_or_settings(open_player):
    windows = open_player(), open_player()
    for window in windows * 2:
        game = Game.dealt(RUSSIAN, 47)
        window.begin(game)
        game.play(winning_moves("russian", 47))
        window.save(game)
    windows[0].choose(theme="lacquer")
    windows[1].choose(volume=2)
    third = open_player()
    assert Statistics.of(third.database, RUSSIAN).won == 4
    assert (third.settings.theme, third.settings.volume) == ("lacquer", 2)


def test_an_idle_window_does_not_undo_anothers_progress(stored, open_player):
    idle, busy = open_player(), open_player()
    stale, game = idle.game(RUSSIAN), busy.game(RUSSIAN)
    game.redo()
    busy.save(game)
    stale.tick(5)
    idle.save(stale)
    assert open_player().game(RUSSIAN).cursor == 4


def test_damage_that_garbles_sqlites_own_message_is_survived(stored, open_player):
    stored.write_bytes(stored.read_bytes().replace(b"'previous'", b"'previ\xe4us'"))
    player = open_player()
    player.begin(wandered("russian", 33, 2))
    assert open_player().game(RUSSIAN, PREVIOUS).number == 47


def test_a_garbled_result_is_not_counted(stored, open_player):
    stored.write_bytes(stored.read_bytes().replace(b"russianundo", b"russianzndo"))
    figures = Statistics.of(open_player().database, RUSSIAN)
    assert max(figures.streaks) <= figures.won


def test_a_kill_loses_at_most_the_move_in_flight(home):
    assert kill_while_playing(home, kills=4, chance=random.Random(1)) > 0


def test_randomly_damaged_files_never_stop_the_game():
    assert fuzz_stored_data(60, random.Random(1)) > 20
