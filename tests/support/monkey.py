"""Sends random real events through the real app: python -m tests.support.monkey EVENTS [SEED]"""

import gc
import os
import random
import signal
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import count
from pathlib import Path

import pygame

from game.rules import DECK, VARIANTS
from game.solver import solve
from game.solver.jobs.process import SolverProcess
from game.ui.actions import Action

from .driver import Driver, check_table
from .fuzzing import mangled
from .gamepad import AXES, NAMES, Gamepad
from .outside import masked_record
from .positions import wandered, winning_moves
from .solver import delayed

_LEFT_OUT = "ctrl+q", "f11", "ctrl+f", "f2"
_KEYS = [key for action in Action for key in action.keys if key not in _LEFT_OUT]
_KEYS += ["tab", "shift+tab", "backspace", "delete", "ctrl+a", "ctrl+x", *"1079tjqkcdhs"]
_KEYS += ["up", "down", "left", "right", "space", "enter", "u", "h"] * 3
_WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED),
    *(pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED, pygame.WINDOWMOVED),
)


class Monkey(Driver):
    """Its events often share a frame, as those of a fast player do."""

    def __init__(self, folder, seed, solver):
        self.chance, self.events, self.visited = random.Random(seed), 0, Counter()
        self._hurried, self._tour = False, count()
        super().__init__(folder, solver=solver)
        self.app.settle_in()
        self.pad = Gamepad(self)

    def close(self):
        self.pad.pull_out()
        super().close()

    def post(self, kind, **details):
        self.events += 1
        super().post(kind, **details)

    def frame(self, frames=1, elapsed=1 / 60):
        if not self._hurried:
            super().frame(frames, elapsed)

    def act(self):
        deeds = {
            self.any_key: 30, self.any_click: 10, self.any_button: 12, self.any_drag: 10,
            self.any_move: 25, self.solve_puzzle: 3, self.any_screen: 2, self.midnight: 0.1,
            self.tell_on: 4,
            self.half_a_gesture: 8, self.window_event: 2, self.any_paste: 1.5,
            self.stall: 1, self.rest: 0.5, self.any_size: 0.15, self.kill_solver: 0.1,
            self.any_taps: 10, self.on_the_gamepad: 16, self.cable: 0.4,
        }  # fmt: skip
        self._hurried = self.chance.random() < 0.7
        self.chance.choices(list(deeds), list(deeds.values()))[0]()
        self._hurried = False
        self.frame(elapsed=self.chance.choice([0, 0.016, 0.016, 0.05]))
        self.app.running = True  # it may have pressed Quit
        self.visited[self.at] += 1
        if hasattr(self.scene, "board"):
            check_table(self, still=not self.scene.moving)

    def anywhere(self):
        width, height = self.context.appearance.size
        if hasattr(self.scene, "board") and self.chance.random() < 0.6:
            return self.card(self.chance.choice(DECK))
        return self.chance.randint(-30, width + 30), self.chance.randint(-30, height + 30)

    def any_key(self):
        self.keys(*self.chance.choices(_KEYS, k=self.chance.randint(1, 3)))

    def any_click(self):
        at = self.anywhere()
        for _ in range(self.chance.randint(1, 3)):
            self.click(at, self.chance.choice([1, 1, 1, 2, 3, 4]))

    def any_taps(self):
        if self.chance.random() < 0.1:
            self.context.player.choose(one_click=not self.context.settings.one_click)
        for _ in range(self.chance.randint(1, 2)):
            self.tap(self.anywhere(), self.chance.choice([0, 0, 0, 0.6]))

    def on_the_gamepad(self):
        if not self.pad.plugged_in:
            self.pad.plug_in()
        self.events += 2
        chance, names = self.chance, [*NAMES, *["up", "down", "left", "right", "a"] * 3]
        if chance.random() < 0.8:
            self.pad.press(*chance.choices(names, k=chance.randint(1, 4)))
        elif chance.random() < 0.5:
            self.pad.hold(chance.choice(names), chance.random() < 0.5)
        else:
            self.pad.tilt(chance.choice(AXES), chance.choice([0, 0, chance.uniform(-1, 1)]))

    def cable(self):
        self.pad.pull_out()

    def any_button(self):
        if widgets := self.scene.group.widgets:
            self.click(self.chance.choice(widgets).rect.center)

    def any_drag(self):
        self.drag(self.anywhere(), self.anywhere())

    def any_move(self):
        if hasattr(self.scene, "board") and (moves := self.game.position.legal_moves()):
            self.play(self.chance.choice(moves))

    def solve_puzzle(self):
        puzzle = getattr(getattr(self.scene, "solving", None), "puzzle", None)
        if puzzle and self.game.position == puzzle.start and len(puzzle.moves) < 9:
            self._hurried = False
            self.play(*puzzle.moves)
            self.wait(self.chance.choice([0, 1.5, 1.5]))
        if self.at == "RushTable" and self.chance.random() < 0.4:
            self._hurried = False
            self.post(pygame.WINDOWFOCUSGAINED)
            self.keys(*["z"] * self.scene.session.paused)
            self.frame(55, 4.5)

    def tell_on(self):
        """Takes a Tale a step further."""
        self._hurried = False
        if self.at == "TaleTable" and self.scene.session.outcome:
            self.keys("n")
        elif self.at == "TaleTable":
            unaided = self.game.position._replace(powers=())
            if moves := solve(unaided, max_positions=2000).moves:
                self.scene.session.play(moves)
        elif self.at in ("TaleLobby", "Gifts", "Crossroads", "VillainForm"):
            self.push(self.labels()[0])

    def any_screen(self):
        self._hurried = False
        for _ in range(6):
            if self.at != "Menu":
                self.keys("escape")
        if self.at == "Menu":
            widgets = self.scene.group.widgets
            self.click(widgets[next(self._tour) % len(widgets)].rect.center)
            self.visited[self.at] += 1
            self.keys("enter")
            self.solve_puzzle()

    def midnight(self):
        self.today += timedelta(1)

    def half_a_gesture(self):
        self.chance.choice([self.press, self.release])(self.anywhere(), self.chance.choice([1, 3]))
        self.point(self.anywhere())
        self.post(pygame.MOUSEWHEEL, y=self.chance.randint(-1, 1))

    def window_event(self):
        self.post(self.chance.choice(_WINDOW_EVENTS))

    def any_paste(self):
        chance = self.chance
        nearly_won = winning_moves("russian", 47)[: chance.randint(30, 70)]
        name = chance.choice(list(VARIANTS))
        text = chance.choice(
            [
                f"russian 47 {nearly_won}".replace("(", "").replace(")", ""),
                str(wandered(name, chance.randint(1, 99), 30).record()),
                masked_record(name, chance.randint(1, 99)),
                f"[rs puzzle {chance.randint(1, 10)}-0{chance.randint(1, 9)} 2 30]",
                f"[rs tale 1-{chance.randint(1, 9)}-{chance.randint(1, 6)}-255 900 0]",
                f"[rs rush {chance.randint(1, 99)} 900 0]",
            ]
        )
        if chance.random() < 0.4:
            text = mangled(text.encode(), chance).decode(errors="replace").replace("\0", "")
        self._hurried = False
        self.paste(text)
        self.solve_puzzle()

    def stall(self):
        self._hurried = False
        self.frame(elapsed=self.chance.choice([0.5, 3, 4.9, 4000]))

    def rest(self):
        self._hurried = False
        self.wait(1.5)

    def any_size(self):
        self.app.display.window.size = self.chance.randint(800, 1100), self.chance.randint(600, 760)
        self.post(pygame.WINDOWSIZECHANGED)

    def kill_solver(self):
        process = self.chance.choice([self.context.analysis, self.context.dealer]).worker.process
        if process and process.pid:
            with suppress(OSError):
                os.kill(process.pid, signal.SIGTERM)
        elif process:
            process.alive = False


def run_monkey(folder, events, seed, solver=None, report=None):
    """Returns how many steps ended in each scene."""
    monkey = Monkey(folder, seed, solver or delayed(3))
    try:
        for tenth in range(1, 11):
            while monkey.events < events * tenth / 10:
                monkey.act()
            if report:
                report(monkey)
    finally:
        monkey.close()
    return monkey.visited


def _report_memory(monkey):
    import psutil

    gc.collect()
    resident = psutil.Process().memory_info().rss / 2**20
    print(
        f"{monkey.events:>9,} events {resident:5.0f} MiB {len(gc.get_objects()):>8,} objects",
        flush=True,
    )


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as name:
        # It may add the game to the computer's menu.
        os.environ.update(
            dict.fromkeys(("RUSSIAN_SOLITAIRE_HOME", "HOME", "APPDATA", "XDG_DATA_HOME"), name)
        )
        seed = int(sys.argv[2]) if sys.argv[2:] else 0
        print(dict(run_monkey(Path(name), int(sys.argv[1]), seed, SolverProcess, _report_memory)))
