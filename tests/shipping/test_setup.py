"""The set-up of a clone, against a folder of made-up wheels in place of the package index."""

import re
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from unittest.mock import Mock

import pytest

import game.rules
import game.solver
from game.setup import bootstrap, installing, places
from game.setup.bootstrap import ROOT, SetupError, environment, interpreter, requirements

NEEDS = {"pygame-ce": bootstrap.Versions((2, 5, 7), (3,))}


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A bare Python, and an empty index."""
    (tmp_path / "index").mkdir()
    (tmp_path / "clone").mkdir()
    (tmp_path / "clone" / "main.py").touch()
    monkeypatch.setattr(places, "ROOT", tmp_path / "clone")
    monkeypatch.setattr(sys, "path", [path for path in sys.path if "-packages" not in path])
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "index").as_uri())
    monkeypatch.setenv("TERM", "dumb")  # no desktop notification
    return tmp_path / "clone"


def publish(index, name="pygame_ce", module="pygame", version="2.9"):
    with zipfile.ZipFile(index / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{module}/__init__.py", "print('made up')")
        about = f"{name}-{version}.dist-info"
        wheel.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{about}/RECORD", "")


def be_an_old_ubuntu(monkeypatch):
    """There `venv` cannot add pip, and the system's pip has no --python."""
    run = installing._run

    def refusing(*words):
        if "--python" in words or ("venv" in words and "--without-pip" not in words):
            raise subprocess.CalledProcessError(1, words, "ensurepip is not available")
        run(*words)

    monkeypatch.setattr(installing, "_run", refusing)


@pytest.mark.slow
def test_a_failed_install_explains_itself_and_the_next_start_recovers(clone, capsys, monkeypatch):
    (clone.parent / "index" / "pygame_ce-2.9.tar.gz").touch()  # source, which is never built
    publish(clone.parent / "index", version="3.0")
    cause = r"(?s)No build of pygame-ce.*Python 3.*setup\.log"
    with monkeypatch.context() as briefly, pytest.raises(SetupError, match=cause):
        be_an_old_ubuntu(briefly)  # which saves the seconds that adding pip takes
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


def test_with_no_network_it_says_to_check_the_connection(clone, monkeypatch):
    said = "Retrying after NewConnectionError\nERROR: No matching distribution found for pygame-ce"
    failure = subprocess.CalledProcessError(1, "pip", said)
    monkeypatch.setattr(installing, "_run", Mock(side_effect=failure))
    with pytest.raises(SetupError, match="Check the internet connection"):
        environment(NEEDS)


def test_an_extra_installs_for_a_wheel_on_an_old_ubuntu(clone, monkeypatch):
    be_an_old_ubuntu(monkeypatch)
    (clone / "main.py").unlink()
    publish(clone.parent / "index", "made_up", "made_up")
    bare = list(sys.path)
    assert not bootstrap.extra_ready("made-up")
    bootstrap.provide_extra("made-up", (2,))
    assert str(clone.parent / "cache") in find_spec("made_up").origin
    sys.path[:] = bare
    assert bootstrap.extra_ready("made-up")
    assert find_spec("made_up")


def test_the_app_says_that_it_cannot_install_an_extra(clone, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(SetupError, match="built without made-up"):
        bootstrap.provide_extra("made-up", (2,))


@pytest.mark.parametrize(
    ("installed", "enough"),
    [
        (["pygame_ce-2.5.7"], True),
        (["pygame_ce-2.10.0.dev1"], True),
        (["pygame_ce-2.5.6"], False),
        (["pygame_ce-3.0.0.dev1"], False),
        (["pygame-2.6.1"], False),
        (["pygame-2.6.1", "pygame_ce-2.5.8"], False),
        ([], False),
    ],
)
def test_only_missing_old_or_wrong_packages_are_replaced(clone, monkeypatch, installed, enough):
    for name in installed:
        (clone / "packages" / f"{name}.dist-info").mkdir(parents=True)
    sys.path.append(str(clone / "packages"))
    monkeypatch.setattr("game.setup.bootstrap.install", lambda needs, places: places[0])
    assert (environment(NEEDS) is None) == enough


def test_the_wheel_and_the_clone_need_the_same_packages():
    line = re.search(r"(?ms)^dependencies = .*?]", (ROOT / "pyproject.toml").read_text())[0]
    wanted = [f"{name}{versions}" for name, versions in requirements().items()]
    assert re.findall(r'"(.*?)"', line) == wanted


def test_the_public_names_stay():
    assert {"Solution", "Verdict", "solve"} <= set(game.solver.__all__)
    assert set(game.rules.__all__) >= {
        "CELL", "DECK", "HOME", "UNSEEN", "VARIANTS", "Card", "IllegalMoveError", "Move",
        "NotationError", "Position", "Record", "Suit", "Variant", "deal", "parse_card",
        "parse_move", "parse_record",
    }  # fmt: skip
