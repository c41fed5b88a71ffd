import wave
from contextlib import closing
from unittest.mock import Mock

import pygame
import pytest

from game.ui.platform import audio as module
from game.ui.platform.audio import Audio


@pytest.fixture
def audio(player, monkeypatch):
    monkeypatch.setattr(module, "_may_have_a_device", lambda: True)
    with closing(Audio(player)) as audio:
        yield audio


def test_the_device_closes_when_idle_and_opens_for_the_next_sound(audio, monkeypatch):
    audio.start()
    audio.rest()
    assert pygame.mixer.get_init()
    monkeypatch.setattr(module, "IDLE_SECONDS", -1)
    audio.play("win")
    audio.rest()
    assert pygame.mixer.get_busy(), "a sound is never cut off"
    pygame.mixer.stop()
    audio.rest()
    assert not pygame.mixer.get_init()
    audio.play("win")
    assert pygame.mixer.get_busy()


def test_a_muted_game_holds_no_device(audio, player):
    audio.start()
    player.choose(muted=True)
    audio.rest()
    audio.start()
    audio.play("win")
    assert not pygame.mixer.get_init()


def test_a_missing_device_is_looked_for_once(audio, monkeypatch):
    monkeypatch.setattr(module, "IDLE_SECONDS", -1)
    monkeypatch.setattr(pygame.mixer, "init", init := Mock(side_effect=pygame.error))
    for _ in range(3):
        audio.start()
        audio.play("win")
        audio.rest()
    assert init.call_count == 1


def test_the_device_plays_the_files_as_they_are(audio):
    audio.start()
    rate, _, channels = pygame.mixer.get_init()
    for path in (module.ASSETS / "sounds").glob("*.wav"):
        with wave.open(str(path)) as sound:
            assert (sound.getframerate(), sound.getnchannels()) == (rate, channels)
