"""The set-up of a clone, against a folder of made-up wheels in place of the package index."""

import re
import subprocess
import sys
import zipfile

import pytest

import game.rules
import game.solver
from game.setup import bootstrap
from game.setup.bootstrap import ROOT, SetupError, environment, interpreter, requirements

NEEDS = {"pygame-ce": (2, 5, 7)}


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A bare Python, and an empty index."""
    (tmp_path / "index").mkdir()
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path / "clone")
    monkeypatch.setattr(sys, "path", [path for path in sys.path if "-packages" not in path])
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "index").as_uri())
    monkeypatch.setenv("TERM", "dumb")  # no desktop notification
    return tmp_path / "clone"


def publish(index):
    with zipfile.ZipFile(index / "pygame_ce-2.9-py3-none-any.whl", "w") as wheel:
        wheel.writestr("pygame/__init__.py", "print('made up')")
        about = "pygame_ce-2.9.dist-info"
        wheel.writestr(
            f"{about}/METADATA", "Metadata-Version: 2.1\nName: pygame-ce\nVersion: 2.9\n"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{about}/RECORD", "")


def test_a_failed_install_explains_itself_and_the_next_start_recovers(clone, capsys):
    with pytest.raises(SetupError, match=r"(?s)pygame-ce.*internet connection.*setup\.log"):
        environment(NEEDS)
    assert [path.name for path in (clone / ".runtime").iterdir()] == ["setup.log"]
    (clone / ".runtime" / "unfinished-by-a-kill" / "lib").mkdir(parents=True)
    publish(clone.parent / "index")
    private = environment(NEEDS)
    assert "Setting up: installing pygame-ce" in capsys.readouterr().err
    done = subprocess.run(
        [interpreter(private), "-c", "import pygame"], capture_output=True, input=b""
    )
    assert done.stdout.strip() == b"made up"
    assert environment(NEEDS) == private
    assert not capsys.readouterr().err, "later starts install nothing"


@pytest.mark.parametrize(
    ("installed", "enough"),
    [
        (["pygame_ce-2.5.7"], True),
        (["pygame_ce-2.10.0.dev1"], True),
        (["pygame_ce-2.5.6"], False),
        (["pygame-2.6.1"], False),
        (["pygame-2.6.1", "pygame_ce-2.5.8"], False),
        ([], False),
    ],
)
def test_only_missing_old_or_wrong_packages_are_replaced(clone, monkeypatch, installed, enough):
    for name in installed:
        (clone / "packages" / f"{name}.dist-info").mkdir(parents=True)
    sys.path.append(str(clone / "packages"))
    monkeypatch.setattr("game.setup.installing.install", lambda needs, places: places[0])
    assert (environment(NEEDS) is None) == enough


def test_the_wheel_and_the_clone_need_the_same_packages():
    line = re.search(r"(?ms)^dependencies = .*?]", (ROOT / "pyproject.toml").read_text())[0]
    wanted = [f"{name}>={'.'.join(map(str, least))}" for name, least in requirements().items()]
    assert re.findall(r'"(.*?)"', line) == wanted


def test_the_public_names_stay():
    assert {"Solution", "Verdict", "solve"} <= set(game.solver.__all__)
    assert set(game.rules.__all__) >= {
        "CELL", "DECK", "HOME", "UNSEEN", "VARIANTS", "Card", "IllegalMoveError", "Move",
        "NotationError", "Position", "Record", "Suit", "Variant", "deal", "parse_card",
        "parse_move", "parse_record",
    }  # fmt: skip
