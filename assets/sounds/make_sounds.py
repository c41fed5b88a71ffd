"""Synthesises the sound effects into this folder: python -m assets.sounds.make_sounds"""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 32000
Samples = list[float]

D_MAJOR = (62, 64, 66, 67, 69, 71, 73, 74)
"""As MIDI notes. A chain of cards going home climbs it."""

# (beats, note): a dance that starts in B minor and lands in D major, as village tunes often do.
TUNE = (
    *((1, 71), (0.5, 74), (0.5, 76), (1, 78), (1, 78)),
    *((0.5, 79), (0.5, 78), (0.5, 76), (0.5, 74), (1, 76), (1, 71)),
    *((0.5, 73), (0.5, 74), (0.5, 76), (0.5, 78), (1, 81), (0.5, 79), (0.5, 76)),
    *((1, 78), (1, 81)),
)
CHORDS = ((47, 62, 66), (52, 64, 67), (45, 61, 64), (50, 62, 66))
"""A bass note and the two strummed after it, for each bar of four beats."""
BEAT = 0.19


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Adds up parts given as (start in seconds, gain, samples)."""
    total = [0.0] * max(round(start * RATE) + len(part) for start, _, part in parts)
    for start, gain, part in parts:
        for at, sample in enumerate(part, round(start * RATE)):
            total[at] += gain * sample
    return total


def fade(samples: Samples, rise: float, fall: float) -> Samples:
    """Starts and ends at silence, because a step in a waveform is heard as a click."""
    last = len(samples) - 1
    return [
        sample * min(1, at / (rise * RATE)) * min(1, (last - at) / (fall * RATE)) ** 2
        for at, sample in enumerate(samples)
    ]


def tone(hertz: float, seconds: float, decay: float) -> Samples:
    step = math.tau * hertz / RATE
    return [math.sin(step * at) * math.exp(-decay * at / RATE) for at in range(int(seconds * RATE))]


def pluck(note: int, seconds: float) -> Samples:
    """A string plucked near its end: many overtones, of which the higher die sooner."""
    hertz = 440 * 2 ** ((note - 69) / 12)
    overtones = [
        (0.0, math.sin(math.pi * n * 0.18) / n**1.6, tone(hertz * n, seconds, 4 + 3.5 * n))
        for n in range(1, 10)
        if hertz * n < 4200
    ]
    return fade(mix(*overtones), 0.003, seconds / 2)


def knock(hertz: float, seconds: float) -> Samples:
    """Hollow wood, whose second mode is no harmonic of its first."""
    modes = mix(
        (0, 1, tone(hertz, seconds, 5 / seconds)),
        (0, 0.4, tone(hertz * 2.4, seconds, 9 / seconds)),
    )
    return fade(modes, 0.002, seconds / 2)


def rustle(seconds: float, start_hertz: float, end_hertz: float, rise: float) -> Samples:
    """Card on card: noise through a band-pass filter that sweeps."""
    noise = random.Random(1)
    count = int(seconds * RATE)
    low = band = smooth = 0.0
    samples = []
    for at in range(count):
        hertz = start_hertz + (end_hertz - start_hertz) * at / count
        step = 2 * math.sin(math.pi * hertz / RATE)
        low += step * band
        band += step * (noise.uniform(-1, 1) - low - 1.1 * band)
        smooth += 0.25 * (band - smooth)
        samples.append(smooth)
    return fade(samples, rise, seconds - rise)


def home(note: int) -> Samples:
    """Two strings a moment apart, as a balalaika doubles its note."""
    return mix((0, 1, pluck(note + 12, 0.45)), (0.012, 0.45, pluck(note, 0.45)))


def win() -> Samples:
    parts = []
    beat = 0.0
    for length, note in TUNE:
        parts.append((beat * BEAT, 1.0, pluck(note, 0.5)))
        beat += length
    for count in range(int(beat)):
        bass, *strummed = CHORDS[count // 4]
        for string, note in enumerate(strummed if count % 2 else [bass]):
            parts.append(
                (count * BEAT + string * 0.012, 0.4 if count % 2 else 0.7, pluck(note, 0.35))
            )
    end = beat * BEAT
    tremolo = pluck(86, 0.4)
    parts += [(end + stroke * BEAT / 3, 0.7 * 0.85**stroke, tremolo) for stroke in range(9)]
    parts += [(end + n * 0.02, 0.55, pluck(note, 1.2)) for n, note in enumerate((50, 57, 66, 74))]
    return mix(*parts)


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect with its peak level. Those heard most often are the quietest."""
    flick = rustle(0.06, 2400, 1300, 0.008)
    arpeggio = [
        (n * 0.06, 1.0, pluck(note, 0.7)) for n, note in enumerate((62, 69, 74, 78, 81, 86))
    ]
    return {
        "pick": (0.16, rustle(0.07, 1100, 2400, 0.025)),
        "place": (0.3, mix((0, 1, rustle(0.06, 1500, 600, 0.004)), (0, 0.4, knock(170, 0.09)))),
        "flip": (0.22, mix((0, 0.6, rustle(0.09, 900, 2800, 0.06)), (0.07, 1, flick))),
        "refuse": (0.28, mix((0, 1, knock(233, 0.11)), (0.1, 0.9, knock(185, 0.15)))),
        "deal": (0.2, mix(*((n * 0.055, 1 - abs(n - 4) / 11, flick) for n in range(13)))),
        "suit": (0.4, mix(*arpeggio)),
        "win": (0.5, win()),
        **{f"home{step}": (0.33, home(note)) for step, note in enumerate(D_MAJOR, 1)},
    }


def main() -> None:
    for name, (level, samples) in effects().items():
        gain = 32767 * level / max(map(abs, samples))
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    main()
