"""What a frame costs in a real window, in turn with the first release. Needs its git history."""

import json
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from ..support.desktop import desktop

RELEASE = "44e8ae1"
_TODAY = Path(__file__).parents[2]
_SCRIPT = Path(__file__).with_name("frame_costs.py")
_CLOCKS = ("by the clock", "CPU time")
# What is shown, its frames, the percentile, and the most that it may take of the release's time.
_SCENES = {
    "dragging": ("Frame at 1080p, dragging 12 cards, 99th percentile", 1200, 0.99, 0.7),
    "winning": ("Frame at 1080p, the win, 99th percentile", 0, 0.99, 0.7),
    "resizing": ("Frame while resizing near 1080p, median", 200, 0.5, 0.5),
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
        budgets = {}
        for scene, (title, count, share, target) in _SCENES.items():
            runs = [
                [measure(tree, env, scene, count // fewer, share) for tree in (release, _TODAY)]
                for _ in range(rounds)
            ]
            for n, clock in enumerate(_CLOCKS):
                then, now = (statistics.median(run[tree][n] for run in runs) for tree in (0, 1))
                budgets[scene, n] = target * then
                both = f"{now:.1f} ms against {then:.1f} ms in {RELEASE}: {now / then:.2f}"
                yield f"{title}, {clock}", both, f"{target} at most"
        for scene, title, target in (
            ("rush_effects", "a Rush's effects", f"the win's, {budgets['winning', 0]:.1f} ms"),
            ("rushing", "all of a Rush at three moves a second", ""),
        ):
            cost = statistics.median(
                measure(_TODAY, env, scene, 1200 // fewer, 0.99)[0] for _ in range(rounds)
            )
            yield f"Frame at 1080p, {title}, 99th percentile", f"{cost:.1f} ms", target
        waited = measure(_TODAY, env, "solving", 1200 // fewer, 0.99)[0]
        yield "Frame to frame while the solver works, 99th percentile", f"{waited:.1f} ms", "20 ms"
