"""Builds the wheel, installs it in a clean environment, and plays it there.

python -m tests.shipping.wheel [--git]   (--git installs from this repository's URL instead)
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from game.setup.bootstrap import ROOT, interpreter, requirements

_SOURCES = ("game", "assets", "pyproject.toml", "README.md")
_DATA = ("svg", "wav", "png", "ico", "txt", "weights", "mo")
# Runs the installed command's own entry point, while a thread presses keys.
_PLAY = """
import sys, threading, time
from contextlib import closing
from importlib.metadata import entry_points
import pygame

def press(*keys):
    for key in keys:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0, unicode=""))

def player():
    from russian_solitaire.game.play.progress.history import latest
    from russian_solitaire.game.play.storage.database import Database
    from russian_solitaire.game.play.storage.folder import player_folder
    from russian_solitaire.game.rules import VARIANTS
    while not pygame.display.get_init():
        time.sleep(0.1)
    def won():
        with closing(Database(player_folder(), only_reading=True)) as database:
            return any(result.win for result in latest(database, VARIANTS["russian"], 1))
    while not won():
        press(pygame.K_h)
        time.sleep(0.05)
        press(pygame.K_RETURN)
    press(pygame.K_SPACE)
    time.sleep(1)
    pygame.event.post(pygame.Event(pygame.QUIT))

if __name__ == "__main__":
    threading.Thread(target=player, daemon=True).start()
    (command,) = entry_points(group="console_scripts", name="russian-solitaire")
    sys.exit(command.load()(["--deal", "47", "--language", "ru"]))
"""


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, timeout=180, **options).stdout


def build(folder):
    """From a copy, so that nothing left over from an earlier build gets in."""
    source = folder / "source"
    source.mkdir()
    for name in _SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    run(sys.executable, "-m", "build", "--wheel", "-o", folder, source, capture_output=True)
    return next(folder.glob("*.whl"))


def inspect(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
        metadata = archive.read(next(n for n in names if n.endswith("/METADATA"))).decode()
    tops = {name.split("/")[0] for name in names if ".dist-info" not in name}
    assert tops == {"russian_solitaire"}, tops
    wanted = [path for path in ROOT.glob("game/**/*.*") if path.suffix != ".pyc"]
    wanted += [path for kind in _DATA for path in ROOT.glob(f"assets/**/*.{kind}")]
    wanted = [path for path in wanted if not path.is_relative_to(ROOT / "assets" / "makers")]
    missing = {f"russian_solitaire/{path.relative_to(ROOT).as_posix()}" for path in wanted} - names
    assert not missing, f"not in the wheel: {sorted(missing)}"
    makers = [name for name in names if "/assets/makers/" in name]
    assert not makers, f"only of use in a clone: {makers}"
    lines = [line for line in metadata.splitlines() if line.startswith("Requires-Dist")]
    needs = {re.match(r"[\w-]+", line.split()[1])[0] for line in lines if "extra ==" not in line}
    assert needs == set(requirements()), needs


def play(package, folder):
    run(sys.executable, "-m", "venv", folder / "env")
    python = interpreter(folder / "env")
    run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", package)
    env = {**os.environ, "RUSSIAN_SOLITAIRE_HOME": str(folder / "home"), "PYTHONPATH": ""}
    env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    (folder / "play.py").write_text(_PLAY)
    run(python, "play.py", env=env, cwd=folder)
    command = python.with_name("russian-solitaire")
    figures = json.loads(run(command, "stats", "--json", env=env, cwd=folder, capture_output=True))
    assert figures["russian"]["won"] == 1, figures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        if "--git" in sys.argv:
            play(f"git+{ROOT.absolute().as_uri()}", Path(name))
        else:
            inspect(wheel := build(Path(name)))
            play(wheel, Path(name))
    print("The installed game opened, and won a deal by the solver's hints.")
