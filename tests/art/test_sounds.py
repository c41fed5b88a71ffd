"""The sound files are soft, short and clean."""

import cmath
import struct
import wave
from itertools import pairwise

import pytest

from game.ui.art.svg import ASSETS

HOMES = [f"home{step}" for step in range(1, 9)]
NAMES = ["pick", "place", "flip", "refuse", "deal", "suit", "win", *HOMES]


def read(name: str) -> tuple[int, list[float]]:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        frames = file.readframes(file.getnframes())
        return file.getframerate(), [level / 32768 for (level,) in struct.iter_unpack("<h", frames)]


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_neither_clips_nor_clicks(name: str) -> None:
    rate, samples = read(name)
    assert len(samples) / rate < (5 if name == "win" else 1.1)
    assert 0.1 < max(map(abs, samples)) < 0.6
    assert max(map(abs, samples[:3] + samples[-30:])) < 0.01
    assert max(abs(after - before) for before, after in pairwise(samples)) < 0.15
    assert abs(sum(samples) / len(samples)) < 0.005


def loudest_note(name: str) -> int:
    rate, samples = read(name)

    def strength(note: int) -> float:
        step = -2j * cmath.pi * 440 * 2 ** ((note - 69) / 12) / rate
        return abs(sum(level * cmath.exp(step * at) for at, level in enumerate(samples[:1500])))

    return max(range(60, 96), key=strength)


def test_the_home_sounds_climb_a_major_scale() -> None:
    notes = [loudest_note(name) for name in HOMES]
    assert [after - before for before, after in pairwise(notes)] == [2, 2, 1, 2, 2, 2, 1]
