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
from game.play.storage.folder import EARLIER_NAME, FILE_NAME
from game.play.storage.saved_game import decode, encode, read_record_text, record_text
from game.rules import CELL, Building, Move, Power, deal
from game.rules.variants import RUSSIAN, YUKON, Dealing
from tests.storage.samples import contents
from tests.support.fuzzing import SAMPLE, fuzz_stored_data
from tests.support.kills import kill_while_playing
from tests.support.positions import marathon, winning_moves
from tests.support.sessions import Sitting, resumed


@pytest.fixture
def stored(home):
    home.mkdir()
    return shutil.copyfile(SAMPLE, home / EARLIER_NAME)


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
    assert saves.previous(player.database, Ordinary(RUSSIAN).shelf).win is Win.ASSISTED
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
    stored = home / FILE_NAME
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


def test_a_game_with_bent_rules_and_powers_comes_back_with_them():
    dealing = Dealing.of((0, 4), (1, 4), (2, 4), (2, 4), (3, 4))
    bent = RUSSIAN._replace(building=Building.ANY_SUIT, steps=(1, -1), dealing=dealing)
    game = Game(deal(bent, 5)._replace(powers=(Power.PARK, Power.SPACE)), 5)
    game.play([Move(game.start.columns[0][-1], CELL)])
    assert game.position.powers == (Power.SPACE,)
    assert vars(decode(encode(game))) == vars(game)
    assert read_record_text(record_text(game)) == game.record()


def test_a_stale_window_changes_nothing(open_player):
    stale = Sitting(idle := open_player(), "russian 47").moves("AC-F")
    resumed(busy := open_player()).moves("TH-3 JD-6").undo()
    stale.win()
    Sitting(idle, "russian 33")
    history.reset(idle.database, RUSSIAN)
    game = resumed(busy).game
    assert (game.cursor, len(game.moves), game.undos, figures(busy).outcomes) == (2, 3, 1, "p")


def test_no_game_that_was_begun_is_ever_displaced(open_player):
    player = open_player()
    first = Sitting(player, "russian 47")
    first.play(winning_moves("russian", 47)[:5])
    for _ in range(4):
        Sitting(player, "russian 33")
    assert (Ordinary(RUSSIAN).previous(player).cursor, figures(player).outcomes) == (5, "p")
    for _ in range(3):
        Sitting(player, "russian 44").moves("AS-F")
    Sitting(player, "russian 16").win()
    assert figures(player).outcomes == "llllc"
    resumable = [result.resumable for result in history.latest(player.database, RUSSIAN, 9)]
    assert resumable == [False, True, True, True, True]
    Sitting(player, saves.named(player.database, first.game.attempt)).win()
    assert figures(player).outcomes == "clllc"
    assert player.database.value("SELECT count(*) FROM saved") == 5, "nothing else piles up"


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


def test_stats_only_reads(stored, home, open_player, capsys):
    assert main(["stats"]) == 0 and list(home.iterdir()) == [stored]
    open_player().database.close()
    edit(home / FILE_NAME, "PRAGMA user_version = 99")
    newer = contents(home)
    assert main(["stats"]) == 2
    assert "newer version" in capsys.readouterr().err and contents(home) == newer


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
