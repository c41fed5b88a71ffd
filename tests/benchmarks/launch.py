"""Launch time, idle memory and idle CPU, taken from outside, with Aisleriot beside ours."""

import mmap
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import date
from functools import lru_cache
from pathlib import Path

import psutil

from game.play.player import Player
from game.play.storage.database import Database
from game.setup.bootstrap import ROOT

from ..support.desktop import desktop, running
from ..support.positions import fill_arcade, fill_history
from ..support.sessions import Sitting

_WIDTH, _HEIGHT = 1280, 800
_OURS = [sys.executable, ROOT / "main.py"]
_GAP = 8
_CARD_ON_FELT = re.compile(r"g\.{7,}g")


def shows_cards(screen):
    pixels = len(screen) - _WIDTH * _HEIGHT * 4
    starts = (pixels + y * _WIDTH * 4 for y in range(100, _HEIGHT, 50))
    return any(_crosses_a_card(screen[start : start + _WIDTH * 4]) for start in starts)


@lru_cache(maxsize=64)  # so that watching the screen takes no time from the programs
def _crosses_a_card(row):
    """Whether there is green felt on both sides of something as wide as a card."""
    blues, greens, reds = (row[channel :: 4 * _GAP] for channel in range(3))
    pixels = zip(reds, greens, blues, strict=True)
    return bool(_CARD_ON_FELT.search("".join(".g"[g > r + 15 and g > b] for r, g, b in pixels)))


def rows_of(screen):
    """A sample of the picture that crosses the logo, every tile and every button."""
    pixels = len(screen) - _WIDTH * _HEIGHT * 4
    starts = (pixels + y * _WIDTH * 4 for y in range(100, _HEIGHT - 50, 25))
    return [screen[start : start + _WIDTH * 4] for start in starts]


def finished_menu(here, command, env, screen):
    """How the menu looks once nothing more changes."""
    with running(command, env=env, stderr=subprocess.DEVNULL):
        here.window("Russian Solitaire")
        time.sleep(4)
        return rows_of(screen)


def launch(command, env, screen, ready, then=lambda: None):
    while shows_cards(screen):
        time.sleep(0.05)
    time.sleep(0.5)
    began = time.perf_counter()
    with running(command, env=env, stderr=subprocess.DEVNULL):
        while not ready():
            assert time.perf_counter() < began + 20, f"{command} never came up"
            time.sleep(0.002)
        took = time.perf_counter() - began
        then()
        return took


def a_players_past(folder):
    """A game to continue, a history and some of the Journey, as on an ordinary day."""
    with closing(Database(folder)) as database:
        fill_history(database, 140, date.today())
        fill_arcade(database, 41, date.today())
        Sitting(Player(database), "russian 47").moves("AC-F TH-3")


def idle(here, command, env, seconds, keys=()):
    """MiB resident and percent of a core, over all of a program's processes."""
    with running(command, env=env, stderr=subprocess.DEVNULL) as program:
        time.sleep(3)
        for key in keys:
            here.do("key", key, "sleep", 0.5)
        time.sleep(15)  # for the next deal of each game to be found
        family = [
            psutil.Process(program.pid),
            *psutil.Process(program.pid).children(recursive=True),
        ]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(seconds)
        used = sum(sum(each.cpu_times()[:2]) for each in family) - before
        return sum(each.memory_info().rss for each in family) / 2**20, 100 * used / seconds


def _environment(here, folder):
    env = here.env | {"RUSSIAN_SOLITAIRE_HOME": folder, "GSETTINGS_BACKEND": "memory"}
    env |= {f"XDG_{kind}_HOME": folder for kind in ("DATA", "CONFIG", "CACHE")}
    env |= {"NO_AT_BRIDGE": "1", "SDL_AUDIODRIVER": "dummy"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return env


def launches(count):
    """The seconds of each of our starts, and of Aisleriot's, taking turns."""
    aisleriot = shutil.which("sol") or shutil.which("sol", path="/usr/games")
    with (
        tempfile.TemporaryDirectory() as folder,
        desktop((_WIDTH, _HEIGHT), "-fbdir", folder) as here,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as screen,
    ):
        env, ours, theirs = _environment(here, folder), [], []
        a_players_past(Path(folder))
        here.do("mousemove", 0, 0)
        finished_menu(here, _OURS, env, screen)  # the first start fills the caches
        menu = finished_menu(here, _OURS, env, screen)

        def press_tab():
            here.do("key", "Tab", "sleep", 0.1)
            assert rows_of(screen) != menu, "the menu took no input"

        for _ in range(count + 1):
            ours.append(launch(_OURS, env, screen, lambda: rows_of(screen) == menu, press_tab))
            if aisleriot:
                command = [aisleriot, "--variation=yukon"]
                theirs.append(launch(command, env, screen, lambda: shows_cards(screen)))
    return ours[1:], theirs[1:]


def at_rest(size, seconds):
    with tempfile.TemporaryDirectory() as folder, desktop((size[0] + 100, size[1] + 150)) as here:
        with closing(Database(Path(folder))) as database:
            Player(database).choose(window=(40, 80, *size))
        # One move starts the clock, and leaves the Ace of clubs glowing.
        command, keys = [*_OURS, "--deal", "47"], ("t", "h", "Return")
        memory, cpu = idle(here, command, _environment(here, folder), seconds, keys)
    return f"{memory:.0f} MiB, {cpu:.2f}% of a core"


def figures(quick):
    ours, theirs = launches(4 if quick else 21)
    took = statistics.median(ours)
    ratio = f"{took / statistics.median(theirs):.2f}" if theirs else "it is not installed"
    seconds = 5 if quick else 30
    return [
        ("Launch to the finished menu", f"{took:.3f} s"),
        ("Launch, in times Aisleriot's", ratio),
        ("Idle at 1280x800, all processes", at_rest((1280, 800), seconds)),
        ("Idle at 3840x2160, all processes", at_rest((3840, 2160), seconds)),
    ]
