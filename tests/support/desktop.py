"""A virtual X desktop with real input. Needs xvfb, openbox, xdotool, wmctrl and imagemagick."""

import os
import subprocess
import time
from contextlib import contextmanager

# Python under Wine cannot start with a file or a closed handle for its standard streams.
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(size=(1600, 1000), *options):
    screen = ["-screen", "0", f"{size[0]}x{size[1]}x24", "-nolisten", "tcp", "-noreset"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with running(["Xvfb", "-displayfd", "1", *screen, *options], **quiet) as server:
        here = Desktop(f":{server.stdout.readline().strip()}")
        with running(["openbox"], env=here.env, **quiet):
            time.sleep(1)
            yield here


class Desktop:
    def __init__(self, display):
        self.env = {**os.environ, "DISPLAY": display}
        self.env.pop("SDL_VIDEODRIVER", None)

    def do(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.env, text=True, timeout=90)

    def window(self, title):
        """The window's id, once it is there."""
        for _ in range(300):  # xdotool cannot read the titles that SDL sets
            listed = subprocess.run(["wmctrl", "-l"], env=self.env, capture_output=True, text=True)
            for line in listed.stdout.splitlines():
                if line.endswith(title):
                    return int(line.split()[0], 16)
            time.sleep(0.1)
        raise AssertionError(f"no window is called {title}")

    def size(self, window):
        facts = dict(
            line.split("=") for line in self.do("getwindowgeometry", "--shell", window).split()
        )
        return int(facts["WIDTH"]), int(facts["HEIGHT"])

    def point(self, window, at):
        self.do("mousemove", "--window", window, round(at[0]), round(at[1]), "sleep", 0.03)

    def drag(self, window, start, end):
        self.point(window, start)
        self.do("mousedown", 1)
        self.point(window, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.point(window, end)
        self.do("mouseup", 1)

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", path], env=self.env, check=True)
