"""The sound files are soft, short and clean."""

import cmath
import struct
import wave
from itertools import pairwise

import pytest

from game.ui.art.svg import ASSETS
from game.ui.platform.audio import COMBO_NOTES, HOME_NOTES, RATE

HOMES = [f"home{step}" for step in range(1, HOME_NOTES + 1)]
COMBOS = [f"combo{step}" for step in range(1, COMBO_NOTES + 1)]
STARS = ["star1", "star2", "star3"]
NAMES = sorted(path.stem for path in (ASSETS / "sounds").glob("*.wav"))
TUNES = {"win": 5, "lost": 2.2, "unlock": 2}
"""The seconds allowed to those that play when nothing else is going on."""


def read(name: str) -> list[float]:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        frames = file.readframes(file.getnframes())
        return [level / 32768 for (level,) in struct.iter_unpack("<h", frames)]


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_neither_clips_nor_clicks(name: str) -> None:
    samples = read(name)
    assert len(samples) / RATE < TUNES.get(name, 1.1)
    assert 0.1 < max(map(abs, samples)) < 0.6
    assert max(map(abs, samples[:3] + samples[-30:])) < 0.01
    assert max(abs(after - before) for before, after in pairwise(samples)) < 0.15
    assert abs(sum(samples) / len(samples)) < 0.005


def loudest_note(name: str, start: float = 0) -> int:
    samples = read(name)
    samples = samples[round(start * RATE) :]

    def strength(note: int) -> float:
        step = -2j * cmath.pi * 440 * 2 ** ((note - 69) / 12) / RATE
        return abs(sum(level * cmath.exp(step * at) for at, level in enumerate(samples[:1500])))

    return max(range(60, 96), key=strength)


@pytest.mark.parametrize(("names", "start"), [(HOMES, 0), (COMBOS, 0.06)])
def test_a_chain_climbs_a_major_scale(names: list[str], start: float) -> None:
    notes = [loudest_note(name, start) for name in names]
    assert [after - before for before, after in pairwise(notes)] == [2, 2, 1, 2, 2, 2, 1]


@pytest.mark.parametrize("names", [STARS, ["count", "go"], ["tick", "tick-last"]])
def test_each_sound_of_a_series_is_higher_than_the_last(names: list[str]) -> None:
    assert all(before < after for before, after in pairwise(map(loudest_note, names)))
