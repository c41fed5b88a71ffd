"""Paces the frames: at the display's rate while something happens, and hardly at all otherwise."""

import time
from typing import Protocol

import pygame

_NAP = 0.045


class Running(Protocol):
    running: bool

    @property
    def frame_time(self) -> float: ...

    def quiet_for(self) -> float:
        """Seconds that it can go without a frame, unless there is input."""

    def frame(self, elapsed: float) -> None: ...


def run(app: Running) -> None:
    last = time.perf_counter()
    while app.running:
        time.sleep(max(0.0, last + app.frame_time - time.perf_counter()))
        _nap_until(last + app.quiet_for())
        now = time.perf_counter()
        app.frame(now - last)
        last = now


def _nap_until(deadline: float) -> None:
    """Or until there is input. `event.wait` would poll for it every millisecond."""
    while (left := deadline - time.perf_counter()) > 0 and not pygame.event.peek():
        time.sleep(min(left, _NAP))
