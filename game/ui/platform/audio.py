"""Sound effects. With no audio device the game is silent, and otherwise the same."""

import sys
from contextlib import suppress

import pygame

from ...play.player import Player
from ...play.settings import LOUDEST
from ..art.svg import ASSETS

HOME_NOTES = 8


class Audio:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        """Opening a device can take 140 ms and stops every thread, so call it after a frame."""
        with suppress(pygame.error, NotImplementedError, OSError):
            if _may_have_a_device():
                pygame.mixer.init(buffer=1024)
                files = (ASSETS / "sounds").glob("*.wav")
                self._sounds = {path.stem: pygame.mixer.Sound(path) for path in files}

    def play(self, name: str) -> None:
        settings = self._player.settings
        if not settings.muted and (sound := self._sounds.get(name)):
            sound.set_volume((settings.volume / LOUDEST) ** 1.5)
            sound.play()

    def close(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()


def _may_have_a_device() -> bool:
    if sys.platform == "win32":  # SDL would wait eight seconds for one to appear
        import ctypes

        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True
