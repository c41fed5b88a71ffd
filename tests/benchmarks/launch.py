"""Launch time, idle memory and idle CPU, taken from outside, with Aisleriot beside ours."""

import mmap
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import lru_cache
from pathlib import Path

import psutil

from game.setup.bootstrap import ROOT

from ..support.desktop import desktop, running

_WIDTH, _HEIGHT = 1280, 800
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


def launch(command, env, screen):
    while shows_cards(screen):
        time.sleep(0.05)
    time.sleep(0.3)
    began = time.perf_counter()
    with running(command, env=env, stderr=subprocess.DEVNULL):
        while not shows_cards(screen):
            assert time.perf_counter() < began + 20, f"no cards came from {command}"
            time.sleep(0.002)
        return time.perf_counter() - began


def idle(here, command, env, seconds, keys=()):
    """MiB resident and percent of a core, over all of a program's processes."""
    with running(command, env=env, stderr=subprocess.DEVNULL) as program:
        time.sleep(3)
        for key in keys:
            here.do("key", key, "sleep", 0.5)
        time.sleep(6)
        family = [
            psutil.Process(program.pid),
            *psutil.Process(program.pid).children(recursive=True),
        ]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(seconds)
        used = sum(sum(each.cpu_times()[:2]) for each in family) - before
        return sum(each.memory_info().rss for each in family) / 2**20, 100 * used / seconds


def figures(quick):
    programs = {"ours": [sys.executable, ROOT / "main.py", "--deal", "47"]}
    if aisleriot := shutil.which("sol") or shutil.which("sol", path="/usr/games"):
        programs["Aisleriot"] = [aisleriot, "--variation=yukon"]
    with (
        tempfile.TemporaryDirectory() as folder,
        desktop((_WIDTH, _HEIGHT), "-fbdir", folder) as here,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as screen,
    ):
        env = here.env | {"RUSSIAN_SOLITAIRE_HOME": folder, "GSETTINGS_BACKEND": "memory"}
        env |= {f"XDG_{kind}_HOME": folder for kind in ("DATA", "CONFIG", "CACHE")}
        env |= {"NO_AT_BRIDGE": "1", "SDL_AUDIODRIVER": "dummy"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        times = {name: [] for name in programs}
        for _ in range(4 if quick else 16):
            for name, command in programs.items():
                times[name].append(launch(command, env, screen))
        # The first start of each fills caches.
        median = {name: f"{statistics.median(each[1:]):.3f} s" for name, each in times.items()}
        seconds = 5 if quick else 30
        # One move starts the clock, and leaves the Ace of clubs glowing.
        memory, cpu = idle(here, programs["ours"], env, seconds, ("t", "h", "Return"))
    peer = median.get("Aisleriot", "not installed")
    return [
        ("Launch to cards on screen, median", median["ours"], f"Aisleriot in the same run: {peer}"),
        ("Memory when idle, all processes", f"{memory:.0f} MiB", "130 MiB at most"),
        ("CPU when idle, clock running and a card glowing", f"{cpu:.2f}%", "under 1%"),
    ]
