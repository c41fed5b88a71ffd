"""Export and import, which are the one merge as players meet it."""

import io
import json
import os
from datetime import date, datetime

import pytest

from game.cli import main
from game.play.game import Game, Win
from game.play.modes.ordinary import Ordinary
from game.play.player import Player
from game.play.progress import history, runs
from game.play.progress.days import Days
from game.play.progress.statistics import Statistics
from game.play.progress.unfinished import game_to_continue
from game.play.storage.database import Database
from game.play.storage.transfer import TransferError, export_to, import_from
from game.rules import deal
from game.rules.variants import RUSSIAN
from tests.storage.samples import contents, locked, progress, released, rows
from tests.support.sessions import Sitting, resumed


@pytest.fixture
def computers(tmp_path):
    players = [Player(Database(tmp_path / name)) for name in ("old", "new")]
    yield players
    for player in players:
        player.database.close()


def carry(source, target):
    path = source.database.path.parent.with_suffix(".export")
    export_to(source.database, path)
    import_from(target.database, path)
    once = progress(target.database)
    import_from(target.database, path)
    assert progress(target.database) == once, "merging twice changes nothing"


def outcomes(player):
    return Statistics.of(player.database, RUSSIAN).outcomes


def on_day(day, player, name):
    session = Sitting(player, name)
    session.game.begun = datetime(2026, 3, day)
    return session


@pytest.mark.parametrize("sample", ["1.sqlite", "1-modes.sqlite", "2.sqlite"])
def test_everything_arrives_from_a_file_of_any_format(computers, tmp_path, sample):
    old, new = computers
    import_from(old.database, released(tmp_path / "stick", sample))
    carry(old, new)
    assert (
        progress(new.database) == progress(old.database) == progress(Database(tmp_path / "stick"))
    )


def test_histories_are_woven_by_date_and_neither_game_in_play_is_lost(computers):
    old, new = computers
    on_day(1, old, "russian 16").win()
    on_day(2, new, "russian 44").moves("AS-F")
    on_day(3, old, "russian 33").win()
    on_day(4, new, "russian 35").win()
    on_day(5, old, "russian 47").moves("AC-F")
    on_day(6, new, "russian 44").moves("AS-F")
    carry(old, new)
    resumed(new).undo()
    assert outcomes(new) == "clccpp"
    assert Ordinary(RUSSIAN).previous(new).number == 47


def test_the_copy_of_a_game_that_was_moved_in_last_wins_however_often_the_other_is_opened(
    computers,
):
    old, new = computers
    Sitting(old, "russian 47").moves("AC-F")
    carry(old, new)
    resumed(new).moves("TH-3 JD-6").undo()
    resumed(old).tick(60)
    carry(old, new)
    carry(new, old)
    assert [resumed(player).game.cursor for player in computers] == [2, 2]
    assert resumed(old).win().win is Win.UNDO
    resumed(new).undo()
    carry(new, old)
    assert outcomes(old) == "u"


@pytest.mark.parametrize("since", [(), (16, 33)])
def test_a_won_game_is_not_brought_back_by_a_later_move_in_its_copy(computers, since):
    old, new = computers
    Sitting(old, "russian 47").moves("AC-F")
    carry(old, new)
    resumed(new).win()
    for number in since:
        Sitting(new, f"russian {number}").win()
    resumed(old).moves("TH-3")
    carry(new, old)
    carry(old, new)
    for each in computers:
        assert (outcomes(each), game_to_continue(each)) == ("c" + "c" * len(since), None)


def test_the_menu_still_offers_our_game_when_theirs_was_won_later(computers):
    old, new = computers
    Sitting(new, "russian 47").moves("AC-F")
    Sitting(old, "russian 16").win()
    carry(old, new)
    assert game_to_continue(new).number == 47


def test_an_export_clears_away_old_drafts_and_no_document(computers, tmp_path):
    names = "progress.0123abcd.draft", "progress.report.draft.docx", "progress.0123abcd.drafts"
    for name in names:
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    export_to(computers[0].database, tmp_path / "mine")
    assert [(tmp_path / name).exists() for name in names] == [False, True, True]


def test_an_export_never_takes_the_place_of_a_file_that_is_played_in(computers):
    old, new = computers
    with pytest.raises(TransferError, match="is no export"):
        export_to(old.database, new.database.path)


def test_a_reset_stays_reset_and_keeps_the_calendar(computers):
    old, new = computers
    Sitting(old, "russian 16").win()
    Sitting(old, Game(deal(RUSSIAN, 33), 33, daily=date(2026, 3, 1))).win()
    carry(old, new)
    history.reset(new.database, RUSSIAN)
    Sitting(old, "russian 47").win()
    carry(old, new)
    carry(new, old)
    assert [(outcomes(each), Days(each.database).won) for each in computers] == [
        ("c", [date(2026, 3, 1)])
    ] * 2


def test_a_deal_or_a_seed_is_ranked_once_and_the_later_setting_stands(computers):
    for volume, player in enumerate(computers, 1):
        Sitting(player, "russian 47").win()
        run = runs.run_of(player.database, 5)._replace(begun=datetime(2026, 3, volume))
        runs.save(player.database, run._replace(ended_on=date(2026, 3, 3), score=volume))
        player.choose(volume=volume)
    old, new = computers
    old.choose(theme="midnight")
    carry(old, new)
    new.read_settings()
    assert Statistics.of(new.database, RUSSIAN).streaks == [1]
    assert [run.score for run in runs.best(new.database)] == [1]
    assert (new.settings.volume, new.settings.theme) == (2, "midnight")


def test_the_commands_move_a_streak_by_a_file_or_a_pipe(home, tmp_path, monkeypatch, capsysbinary):
    def stats():
        capsysbinary.readouterr()
        assert main(["stats", "--json"]) == 0
        return json.loads(capsysbinary.readouterr().out)

    released(home, "2.sqlite")
    before, untouched, file = stats(), contents(home), str(tmp_path / "mine")
    assert main(["export", file]) == main(["export", file]) == main(["export", "-"]) == 0
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(capsysbinary.readouterr().out)))
    assert contents(home) == untouched
    for folder, name in (("by file", file), ("by pipe", "-")):
        monkeypatch.setenv("RUSSIAN_SOLITAIRE_HOME", str(tmp_path / folder))
        assert main(["import", name]) == 0 and stats() == before


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("import missing", "No such file"),
        ("import letter", "holds no progress"),
        ("import home", "holds no progress"),
        ("import huge", "over 1 GB"),
        ("import newer", "newer version"),
        ("export letter", "is no export"),
        ("export home", "is no export"),
        ("export home/player.sqlite", "is no export"),
        ("export nowhere/file", "no folder"),
    ],
)
def test_a_bad_file_gets_one_line_and_harms_nothing(
    home, tmp_path, monkeypatch, capsys, command, cause
):
    monkeypatch.chdir(tmp_path)
    stored = released(home).read_bytes()
    (tmp_path / "letter").write_text("Dear me")
    rows(released(tmp_path, name="newer"), "PRAGMA user_version = 9")
    with open("huge", "wb") as file:
        file.truncate(10**9 + 1 if "huge" in command else 0)
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and (tmp_path / "letter").read_text() == "Dear me"
    assert (home / "player.sqlite").read_bytes() == stored


def test_an_import_that_cannot_be_saved_says_so(home, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.play.storage.database._PATIENCE_WITH_NO_FRAME", 0.01)
    Database(home).close()
    with locked(home):
        assert main(["import", str(released(tmp_path / "stick"))]) == 1
    assert "nothing was imported" in capsys.readouterr().err
