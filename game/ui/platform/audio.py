"""Sound effects. With no audio device the game is silent, and otherwise the same."""

import ctypes
import sys
import time
from contextlib import suppress

import pygame

from ...play.player import Player
from ...play.settings import LOUDEST
from ..art.svg import ASSETS

HOME_NOTES = COMBO_NOTES = 8
IDLE_SECONDS = 30
RATE = 32_000
"""That of the files. At any other, loading a sound would resample it in the middle of a frame."""


class Audio:
    """The device is open only while it is needed, since an open one keeps a computer awake."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._started = self._open = self._failed = self._ever_opened = False
        self._last_needed = 0.0

    def start(self) -> None:
        """Call it on any input. It costs nothing once open.

        Opening a device stops every thread for a moment, which nobody sees before things move.
        """
        self._started, self._last_needed = True, time.monotonic()
        if self._open or self._failed or self._player.settings.muted:
            return
        with suppress(pygame.error, NotImplementedError):
            if _may_have_a_device():
                pygame.mixer.init(RATE, channels=1, buffer=512, allowedchanges=0)
                self._open = self._ever_opened = True
        self._failed = not self._open

    def play(self, name: str) -> None:
        settings = self._player.settings
        if self._started:
            self.start()
        if self._open and not settings.muted:
            with suppress(pygame.error, OSError):
                if name not in self._sounds:
                    self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
                self._sounds[name].set_volume((settings.volume / LOUDEST) ** 1.5)
                self._sounds[name].play()

    def rest(self) -> None:
        """Call it now and then while idle."""
        idle = time.monotonic() - self._last_needed > IDLE_SECONDS
        if self._player.settings.muted or (idle and not (self._open and pygame.mixer.get_busy())):
            self.close()
            # A device that was unplugged may be back. Looking for one that never was is slow.
            self._failed &= not self._ever_opened

    def close(self) -> None:
        if self._open:
            self._sounds, self._open = {}, False
            pygame.mixer.quit()


def _may_have_a_device() -> bool:
    if sys.platform == "win32":  # SDL would wait eight seconds for one to appear
        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True
