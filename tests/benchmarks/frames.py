"""What a frame costs in a real window, in turn with release 2. Needs its git history."""

import json
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from ..support.desktop import desktop

RELEASE = "0756cf3"
_TODAY = Path(__file__).parents[2]
_SCRIPT = Path(__file__).with_name("frame_costs.py")
_CLOCKS = ("by the clock", "CPU time")
# The title, the frames and the percentile.
_SCENES = {
    "opening_the_win": ("opening the win, longest", 60, 1),
    "opening_the_map": ("opening the map for the first time, longest", 30, 1),
    "opening_the_statistics": ("opening the statistics of 50,000 games, longest", 30, 1),
    "dragging": ("dragging 12 cards, 99th percentile", 1200, 0.99),
    "winning": ("the win, 99th percentile", 0, 0.99),
    "rush_effects": ("Rush effects, 99th percentile", 1200, 0.99),
    "resizing": ("resizing, median", 200, 0.5),
}


def percentile(seconds, share=0.99):
    return sorted(seconds)[math.ceil(len(seconds) * share) - 1]


def measure(tree, env, scene, count, share):
    """Milliseconds by each clock."""
    command, env = [sys.executable, _SCRIPT, scene, str(count)], env | {"PYTHONPATH": str(tree)}
    printed = subprocess.check_output(command, env=env, cwd=tree, text=True)
    frames = json.loads(printed.splitlines()[-1])
    return [1000 * percentile(seconds, share) for seconds in zip(*frames, strict=True)]


def figures(quick):
    rounds, fewer = (1, 3) if quick else (3, 1)
    with tempfile.TemporaryDirectory() as release, desktop((2100, 1300)) as here:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=_TODAY)
        subprocess.run(["tar", "-x"], input=archive, cwd=release, check=True)
        # The first round fills the cache of art, as a player's first game does.
        env = here.env | {"SDL_AUDIODRIVER": "dummy", "RUSSIAN_SOLITAIRE_HOME": f"{release}/home"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        for scene, (title, count, share) in _SCENES.items():
            runs = [
                [measure(tree, env, scene, count // fewer, share) for tree in (release, _TODAY)]
                for _ in range(rounds)
            ]
            for n, clock in enumerate(_CLOCKS):
                then, now = (statistics.median(run[tree][n] for run in runs) for tree in (0, 1))
                both = f"{now:.1f} ms against {then:.1f} ms in {RELEASE}: {now / then:.2f}"
                yield f"Frame at 1080p, {title}, {clock}", both
        cost = measure(_TODAY, env, "rushing", 1200 // fewer, 0.99)[0]
        yield "Frame at 1080p, all of a Rush, 99th percentile", f"{cost:.1f} ms"
        waited = measure(_TODAY, env, "solving", 1200 // fewer, 0.99)[0]
        yield "Frame to frame while the solver works, 99th percentile", f"{waited:.1f} ms"
