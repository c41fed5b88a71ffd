"""Sound effects. With no audio device the game is silent, and otherwise the same."""

import threading
from contextlib import suppress

import pygame

from ..play.player import Player
from ..play.settings import LOUDEST
from .art.svg import ASSETS

HOME_NOTES = 8


class Audio:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        # Opening a device, or failing to, takes up to 140 ms.
        self._opener = threading.Thread(target=self._open, daemon=True)

    def start(self) -> None:
        self._opener.start()

    def play(self, name: str) -> None:
        settings = self._player.settings
        if not settings.muted and (sound := self._sounds.get(name)):
            sound.set_volume((settings.volume / LOUDEST) ** 1.5)
            sound.play()

    def close(self) -> None:
        if self._opener.is_alive():
            self._opener.join()
        self._sounds = {}
        with suppress(NotImplementedError):
            pygame.mixer.quit()

    def _open(self) -> None:
        with suppress(pygame.error, NotImplementedError, OSError):
            pygame.mixer.init(buffer=1024)
            files = (ASSETS / "sounds").glob("*.wav")
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in files}
