import json
import subprocess
import sys

import pytest

from game.cli import main
from game.play.game import Game, Win
from game.play.modes.ordinary import Ordinary
from game.rules import VARIANTS, parse_record
from game.rules.variants import RUSSIAN
from game.setup.bootstrap import ROOT
from tests.support.positions import winning_moves


def test_deal_prints_a_column_a_line(capsys):
    assert main(["deal", "russian", "47"]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == ["7C", "<TC> AS 7S 5C 2S AC"]


def test_replay_gives_a_line_for_the_deal_and_each_move(tmp_path, capsys):
    (tmp_path / "game.txt").write_text("russian 47\nAC-F TH-3")
    assert main(["replay", str(tmp_path / "game.txt"), "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [row["won"] for row in rows] == [False] * 3
    assert "AC-F" in rows[0]["legal"]
    assert rows[1]["columns"][1] == "<TC> AS 7S 5C 2S"


def test_what_replay_prints_can_be_replayed(tmp_path, capsys):
    record = tmp_path / "game.txt"
    record.write_text("russian-cell 47\nAC-F 7C-C")
    end = parse_record(record.read_text()).end()
    assert main(["replay", str(record)]) == 0
    assert parse_record(capsys.readouterr().out).start == end


def test_what_was_assumed_goes_to_standard_error(tmp_path, capsys):
    main(["deal", "russian", "1"])
    unmarked = capsys.readouterr().out.replace("<", "").replace(">", "")
    (tmp_path / "game.txt").write_text(f"russian\n{unmarked}")
    assert main(["solve", "--file", str(tmp_path / "game.txt"), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["verdict"] == "unwinnable"
    assert "the usual 21" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["deal", "spider", "1"], "'spider' is an unknown game"),
        (["deal", "russian", "abc"], "'abc' is not a deal number"),
        (["deal", "russian"], "required: N"),
        (["replay", "missing.txt"], "missing.txt: The file cannot be read"),
        (["--deal", "0"], "There is no deal"),
        (["--variant", ""], "unknown game"),
        (["slove"], "neither a command nor a file"),
        (["game.txt", "--deal", "4"], "names its own game"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(words, cause, capsys):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_stats_reports_the_history(open_player, capsys):
    player, game = open_player(), Game.dealt(RUSSIAN, 47)
    Ordinary(RUSSIAN).begin(player, game)
    game.play(winning_moves("russian", 47), apart=True)
    game.win = Win.CLEAN
    Ordinary(RUSSIAN).save(player, game, moved=True)
    assert main(["stats", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    counts = {name: (each["played"], each["won"]) for name, each in figures.items()}
    assert counts == dict.fromkeys(VARIANTS, (0, 0)) | {"russian": (1, 1)}
    assert main(["stats"]) == 0
    assert "100%" in capsys.readouterr().out


def test_stats_creates_nothing(home):
    home.mkdir()
    assert main(["stats"]) == 0
    assert not list(home.iterdir())


def test_commands_do_not_import_pygame():
    script = (
        "import sys; from game.cli import main; import game.solver.jobs.process;"
        "main(['stats']); main(['solve', 'russian', '47']); sys.exit('pygame' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, input=b"")
    assert done.returncode == 0, done.stderr
