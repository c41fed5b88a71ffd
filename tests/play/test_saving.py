"""Nothing is lost. tests/storage tries the file itself."""

import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.cli import main
from game.play.game import Game, Rival, Win
from game.play.modes.ordinary import Daily, Ordinary
from game.play.progress import history
from game.play.progress.days import Days
from game.play.progress.statistics import Records, Statistics
from game.play.storage import saves
from game.play.storage.database import FILE_NAME
from game.play.storage.saved_game import decode, encode
from game.rules import deal
from game.rules.variants import RUSSIAN, YUKON
from tests.support.fuzzing import SAMPLE, fuzz_stored_data
from tests.support.kills import kill_while_playing
from tests.support.positions import marathon, winning_moves
from tests.support.sessions import Sitting, resumed

FIVE_MOVES = "AC-F TH-3 JD-6 6C-1 9H-6"


@pytest.fixture
def stored(home):
    home.mkdir()
    return shutil.copyfile(SAMPLE, home / FILE_NAME)


def edit(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def figures(player):
    return Statistics.of(player.database, RUSSIAN)


def test_the_first_released_format_opens_whole(stored, open_player):
    player = open_player()
    assert (player.settings.theme, player.settings.window) == ("midnight", (40, 30, 1100, 700))
    game = resumed(player).game
    assert (game.number, game.cursor, len(game.moves), game.seconds) == (47, 3, 5, 83.5)
    assert str(game.record()) == "russian 47\nAC-F TH-3 JD-6\n"
    assert resumed(player, "russian-cell").game.open_cards
    assert resumed(player, "yukon").game.number is None
    assert saves.load(player.database, Ordinary(RUSSIAN).shelf, "previous").win is Win.ASSISTED
    assert (figures(player).played, [figures(player).wins(kind) for kind in Win]) == (5, [1, 1, 1])
    assert Days(player.database).won == [date(2026, 3, 14)]
    records = Records.of(player.database, RUSSIAN, open_cards=False)
    assert records.earlier_scores[0].game().position.won
    assert not records.high_scores, "scores counted differently are never ranked together"
    assert not player.database.notices


def test_a_game_longer_than_todays_limit_still_opens(open_player, monkeypatch):
    player = open_player()
    Sitting(player, marathon(200)).moves("AC-F")
    monkeypatch.setattr("game.rules.records.MAX_MOVES", 100)
    assert resumed(player, "russian-cell").game.cursor == 201
    assert history.latest(player.database, marathon(2).variant, 1)[0].game().cursor == 201


def test_a_saved_game_comes_back_as_it_was():
    game = Game.dealt(RUSSIAN, 47)
    game.play(winning_moves("russian", 47)[:3])
    game.play(winning_moves("russian", 47)[3:6], apart=True)
    game.go_to(4)
    game.daily, game.seconds, game.bookmark, game.rival = date(2026, 1, 1), 12.25, 3, Rival(9, 8)
    assert vars(decode(encode(game))) == vars(game)


def test_a_mistyped_value_costs_only_itself(stored, home, open_player):
    open_player().database.close()
    edit(stored, "UPDATE settings SET value = '7' WHERE name = 'theme'")
    edit(stored, "UPDATE saved SET game = '[]' WHERE key = 'yukon'")
    player = open_player()
    assert (player.settings.theme, player.settings.window[2]) == ("forest", 1100)
    assert Ordinary(YUKON).stored(player) is None and resumed(player)
    kept = next(
        path
        for path in home.iterdir()
        if path.name in player.database.notices[1] and path != stored
    )
    with closing(sqlite3.connect(kept)) as copy:
        assert ("7",) in copy.execute("SELECT value FROM settings").fetchall()
    assert not open_player().database.notices


def test_a_new_deal_in_a_stale_window_keeps_the_other_windows_game(open_player):
    stale, busy = open_player(), open_player()
    assert resumed(stale) is None
    Sitting(busy, "russian 16").win()
    Sitting(busy, "russian 47").moves(FIVE_MOVES)
    Sitting(stale, "russian 33")
    assert figures(stale).streaks == [1]
    assert Ordinary(RUSSIAN).take_back(stale).cursor == 5


def test_an_idle_window_neither_saves_nor_resets_over_anothers_moves(open_player):
    idle, busy = open_player(), open_player()
    stale = Sitting(idle, "russian 47").moves("AC-F")
    resumed(busy).moves("TH-3 JD-6")
    stale.tick(60)
    stale.save()
    history.reset(idle.database, RUSSIAN)
    assert resumed(open_player()).game.cursor == 3
    stale.catch_up()
    assert stale.moves("6C-1").game.cursor == 4


def test_two_windows_with_two_games_keep_both(open_player):
    one, other = open_player(), open_player()
    first = Sitting(one, "russian 47").moves("AC-F")
    Sitting(other, "russian 44").moves("AS-F")
    first.moves("TH-3")
    assert (resumed(other).game.cursor, Ordinary(RUSSIAN).previous(other).number) == (2, 44)


def test_two_windows_lose_none_of_each_others_results_or_settings(open_player):
    windows = open_player(), open_player()
    for window in windows * 2:
        Sitting(window, "russian 47").win()
    windows[0].choose(theme="lacquer")
    windows[1].choose(volume=2)
    third = open_player()
    assert (figures(third).won, third.settings.theme, third.settings.volume) == (4, "lacquer", 2)


def test_each_mode_keeps_its_own_game(open_player):
    player, day = open_player(), date(2026, 1, 1)
    Sitting(player, Game(deal(RUSSIAN, 47), 47, daily=day)).moves("AC-F")
    for _ in range(3):
        Sitting(player, "russian 44").moves("AS-F")
    assert Daily(day).stored(player).cursor == 1


def test_a_win_after_starting_with_the_file_locked_is_merged(home, open_player, monkeypatch):
    monkeypatch.setattr("game.play.storage.database._PAUSE_FOR_EACH_SECOND", 0)
    Sitting(open_player(), "russian 16").win()
    with closing(sqlite3.connect(home / FILE_NAME)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        player = open_player()
        session = Sitting(player, "russian 47")
        session.move(winning_moves("russian", 47)[0])
        assert player.database.notices
    session.win()
    assert figures(open_player()).streaks == [2]


def test_stats_only_reads(stored, home, capsys):
    assert main(["stats"]) == 0
    edit(stored, "PRAGMA user_version = 99")
    newer = stored.read_bytes()
    assert main(["stats"]) == 2
    assert "newer version" in capsys.readouterr().err
    assert (stored.read_bytes(), list(home.glob("*.sqlite"))) == (newer, [stored])


def test_a_garbled_result_is_not_counted(stored, open_player):
    stored.write_bytes(stored.read_bytes().replace(b"russianundo", b"russianzndo"))
    found = figures(open_player())
    assert max(found.streaks) <= found.won


def test_a_kill_loses_at_most_the_move_in_flight(home):
    assert kill_while_playing(home, kills=4, chance=random.Random(1)) > 0


def test_randomly_damaged_files_never_stop_the_game():
    assert fuzz_stored_data(60, random.Random(1)) > 20


def test_a_bug_in_converting_a_row_is_not_taken_for_damage(stored, home, open_player, monkeypatch):
    player = open_player()
    files = set(home.iterdir())
    player.database.notices.clear()
    monkeypatch.setattr("game.play.progress.history._result", lambda *row: int("a bug"))
    with pytest.raises(ValueError, match="a bug"):
        history.latest(player.database, RUSSIAN, 5)
    assert (set(home.iterdir()), player.database.notices) == (files, [])
