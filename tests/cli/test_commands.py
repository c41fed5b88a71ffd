import json
import subprocess
import sys

import pytest

from game.cli import main
from game.play.game import Game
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
    game.play(winning_moves("russian", 47), apart=True)
    player.begin(game)
    assert main(["stats", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert [(each["played"], each["won"]) for each in figures.values()] == [(1, 1), (0, 0), (0, 0)]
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


@pytest.mark.skipif(sys.platform != "linux", reason="application menus of this kind are Linux's")
def test_shortcut_adds_and_removes_a_menu_entry(tmp_path):
    entry = tmp_path / "share" / "applications" / "russian-solitaire.desktop"
    assert main(["shortcut"]) == 0
    assert f'"{ROOT / "main.py"}" %f' in entry.read_text()
    assert main(["shortcut", "--remove"]) == 0
    assert not entry.exists()
