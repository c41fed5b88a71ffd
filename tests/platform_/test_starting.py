"""Shortcuts, double-clicks and alerts, with each system's behaviour simulated."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.cli import main
from game.setup import alerts, console, places
from game.setup.newer_python import switch_to_newer_python
from game.setup.places import ROOT, SetupError
from game.setup.shortcut import add_shortcut, remove_shortcut, shortcut_path

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a shell")


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv("APPDATA", str(tmp_path / "Мои данные"))


@pytest.fixture
def mac(monkeypatch):
    """Returns the commands that its tools were given."""
    given = []

    def run(command, **options):
        given.append(command)
        if command[0] == "osacompile":
            (scripts := Path(command[2], "Contents/Resources/Scripts")).mkdir(parents=True)
            (scripts / "main.scpt").touch()
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", run)
    return given


@pytest.mark.skipif(sys.platform == "darwin", reason="an applet holds the path compiled")
def test_shortcut_adds_and_removes_this_systems_own_kind():
    assert main(["shortcut"]) == main(["shortcut"]) == 0
    assert str(ROOT / "main.py").encode("utf-16-le" if os.name == "nt" else "utf-8") in (
        shortcut_path().read_bytes()
    )
    assert main(["shortcut", "--remove"]) == 0
    assert not shortcut_path().exists()


def test_a_mac_gets_a_signed_applet(mac, tmp_path, monkeypatch):
    command = ["/usr/local/bin/python3", """/Users/me/Al's "games" \\ $HOME/main.py"""]
    monkeypatch.setattr("game.setup.shortcut.window_command", lambda: command)
    app = add_shortcut()
    assert app == tmp_path / "Applications" / "Russian Solitaire.app"
    compiling, signing = mac
    line = json.loads(compiling[-1].removeprefix("do shell script "))  # the escapes are alike
    assert shlex.split(line)[:2] == command
    assert (signing[0], signing[-1]) == ("codesign", str(app))
    icon = (app / "Contents" / "Resources" / "applet.icns").read_bytes()
    assert (icon[:4], int.from_bytes(icon[4:8], "big")) == (b"icns", len(icon))
    remove_shortcut()
    assert not app.exists()


def test_a_mac_replaces_the_shortcut_of_version_2(mac):
    (old := shortcut_path() / "Contents" / "MacOS" / "launch").parent.mkdir(parents=True)
    old.touch()
    assert add_shortcut().exists() and not old.exists()


def test_a_mac_tool_that_fails_is_quoted(mac, monkeypatch):
    monkeypatch.setattr(subprocess, "run", Mock(return_value=Mock(returncode=1, stderr="No.\n")))
    with pytest.raises(SetupError, match="osacompile failed: No"):
        add_shortcut()


def test_the_packaged_app_is_never_taken_for_a_shortcut(mac):
    (shortcut_path() / "Contents").mkdir(parents=True)
    for action in (add_shortcut, remove_shortcut):
        with pytest.raises(SetupError, match="left alone"):
            action()
    assert (shortcut_path() / "Contents").exists()


def test_a_shortcut_that_cannot_be_written_says_where(mac, tmp_path):
    (tmp_path / "Applications").touch()
    with pytest.raises(SetupError, match=r"Applications.* cannot be written"):
        add_shortcut()


def test_a_mac_with_no_terminal_shows_a_dialog(mac, monkeypatch):
    monkeypatch.delenv("TERM", raising=False)
    monkeypatch.setattr(os, "isatty", lambda _: False)
    monkeypatch.setattr(subprocess, "call", call := Mock())
    alerts.alert('No "pip".')
    (words,) = call.call_args.args
    assert (words[0], words[-1]) == ("osascript", 'No "pip".')


@pytest.mark.parametrize(
    ("programs", "handed_over"),
    [
        (["python.exe"], True),
        (["python.exe", "py.exe"], True),
        (["python3.13.exe", "russian-solitaire.exe"], True),
        (["python.exe", "cmd.exe"], False),
        (["python.exe", "py.exe", "pwsh.exe"], False),
        (["python.exe", ""], False),
        ([], False),
    ],
)
def test_only_a_console_of_our_own_is_left_behind(monkeypatch, tmp_path, programs, handed_over):
    (tmp_path / "pythonw.exe").touch()
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "executable", str(tmp_path / "python.exe"))
        windows.setattr(sys, "__stderr__", Mock(isatty=lambda: True))
        windows.setattr(console, "_programs", lambda: programs)
        windows.setattr(subprocess, "Popen", started := Mock())
        assert console.hand_over(["game.txt"]) == handed_over
    command = [str(tmp_path / "pythonw.exe"), str(ROOT / "main.py"), "game.txt"]
    assert [each.args[0] for each in started.call_args_list] == [command] * handed_over


def test_a_broken_install_is_reported(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "game.ui.launch", None)
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setenv("TERM", "dumb")  # no dialog
    assert main([]) == 1
    assert "cannot start" in capsys.readouterr().err


def test_main_alone_asks_for_the_rest_of_its_folder(tmp_path):
    (tmp_path / "main.py").write_bytes((ROOT / "main.py").read_bytes())
    done = subprocess.run(
        [sys.executable, "-I", tmp_path / "main.py"], capture_output=True, input=b""
    )
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"Unpack" in done.stderr


@posix_only
def test_an_old_python_gives_way_to_the_newest_that_works(monkeypatch, tmp_path):
    for name, status in (("python3.99", 1), ("python3.98", 0), ("python3.97", 0)):
        (tmp_path / name).write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "execv", switch := Mock(side_effect=SystemExit))
    with pytest.raises(SystemExit):
        switch_to_newer_python((3, 10))
    assert switch.call_args.args[0] == str(tmp_path / "python3.98")


@posix_only
def test_each_processor_has_its_own_environment(monkeypatch):
    found = set()
    for machine in ("arm64", "x86_64"):
        monkeypatch.setattr(os, "uname", Mock(return_value=Mock(machine=machine)))
        found.add(places.private_places()[0])
    assert len(found) == 2
