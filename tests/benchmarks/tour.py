"""The longest frame on the way to each screen that `tests.screenshots` knows, in a real window.

The tour does not linger, so nothing has been prepared for it, and the cache of art starts empty.
Where a step opens a new window, it includes the frame that draws every card at this size.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from ..support.desktop import desktop

_SIZE = (1920, 1080)


def longest_frames():
    """Each step's name, and its seconds of the window's own thread."""
    from .. import screenshots
    from ..support.driver import Driver
    from ..support.solver import InlineProcess

    frames, solving = [], []

    class Solver(InlineProcess):
        """In play it is another process, so its time is taken off."""

        def receive(self):
            began = time.thread_time()
            reply = super().receive()
            solving.append(time.thread_time() - began)
            return reply

    class Timed(Driver):
        def __init__(self, *arguments, **settings):
            super().__init__(*arguments, solver=Solver, **settings)
            self.until(lambda: time.sleep(0.01) or self.context.appearance.size == _SIZE)
            self.frame(2, 0.5)

        def frame(self, count=1, elapsed=1 / 60):
            for _ in range(count):
                solving.clear()
                began = time.thread_time()
                super().frame(1, elapsed)
                frames.append(time.thread_time() - began - sum(solving))

    with patch.object(screenshots, "Driver", Timed):
        for series in screenshots.SERIES:
            for name, _ in series(_SIZE):
                yield name, max(frames, default=0)
                frames.clear()


def figures(_quick):
    with tempfile.TemporaryDirectory() as home, desktop((2100, 1300)) as here:
        env = here.env | {"SDL_AUDIODRIVER": "dummy", "RUSSIAN_SOLITAIRE_HOME": home}
        command, root = [sys.executable, "-m", __name__], Path(__file__).parents[2]
        printed = subprocess.check_output(command, env=env, cwd=root, text=True)
    for name, seconds in json.loads(printed.splitlines()[-1]):
        yield f"Longest frame at 1080p, CPU time: {name}", f"{seconds * 1000:.1f} ms"


if __name__ == "__main__":
    print(json.dumps(list(longest_frames())))
