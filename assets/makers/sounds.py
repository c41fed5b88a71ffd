"""Synthesises the sound effects into assets/sounds: python -m assets.makers.sounds"""

import math
import random
import struct
import wave

from . import ASSETS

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


def pitch(note: int) -> float:
    return 440 * math.pow(2, (note - 69) / 12)


def pluck(note: int, seconds: float) -> Samples:
    """A string plucked near its end: many overtones, of which the higher die sooner."""
    hertz = pitch(note)
    overtones = [
        (0.0, math.sin(math.pi * n * 0.18) / n**1.6, tone(hertz * n, seconds, 4 + 3.5 * n))
        for n in range(1, 10)
        if hertz * n < 4200
    ]
    return fade(mix(*overtones), 0.003, seconds / 2)


def bell(note: int, seconds: float) -> Samples:
    """A small harness bell: a pure note that beats slowly, and a brief shimmer above it."""
    partials = ((1, 1, 3.5), (1.004, 0.35, 3.5), (2, 0.22, 7), (2.76, 0.1, 14))
    rung = [
        (0.0, gain, tone(pitch(note) * n, seconds, dies / seconds)) for n, gain, dies in partials
    ]
    return fade(mix(*rung), 0.003, seconds / 2)


def pipe(note: int, seconds: float) -> Samples:
    """A wooden whistle: nearly pure, with a breath at its start."""
    blown = mix(
        (0, 1, tone(pitch(note), seconds, 3)),
        (0, 0.12, tone(pitch(note) * 3, seconds, 9)),
        (0, 0.5, rustle(0.04, 1800, 1400, 0.01)),
    )
    return fade(blown, 0.012, seconds * 0.6)


def strum(notes: tuple[int, ...], gap: float, seconds: float) -> Samples:
    return mix(*((n * gap, 1.0, pluck(note, seconds)) for n, note in enumerate(notes)))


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


def combo(step: int) -> Samples:
    """A leap up to the next note of the scale. A longer run adds a bell, which grows louder."""
    note = D_MAJOR[step] + 12
    return mix(
        (0, 0.5, pluck(note - 12, 0.25)),
        (0.055, 1, pluck(note, 0.5)),
        (0.055, 0.15 + 0.1 * step, bell(note, 0.6)),
    )


def lost() -> Samples:
    """Down the B minor that the winning tune starts in, and slowing."""
    steps = ((0, 78), (0.22, 76), (0.46, 74), (0.74, 73), (1.1, 71))
    sigh = [(start, 1 - start / 4, pluck(note, 0.8)) for start, note in steps]
    return mix(
        *sigh, (0, 0.4, strum((52, 67), 0.03, 0.8)), (1.1, 0.5, strum((47, 54, 62), 0.04, 0.9))
    )


def solved() -> Samples:
    run = [(n * 0.075, 0.8, pluck(note, 0.35)) for n, note in enumerate((69, 74, 76, 78, 81))]
    return mix(*run, (0.4, 0.5, strum((50, 62, 69, 78), 0.014, 0.62)), (0.4, 0.7, bell(86, 0.68)))


def unlock() -> Samples:
    """The two halves of a doll come apart, and a gusli sweeps up to bells."""
    return mix(
        (0, 1.1, knock(330, 0.08)),
        (0.09, 1.1, knock(440, 0.1)),
        (0.22, 0.6, strum((62, 64, 66, 69, 71, 74, 76, 78, 81), 0.04, 0.7)),
        *((0.62 + n * 0.13, 0.7, bell(note, 0.95)) for n, note in enumerate((86, 81, 90))),
    )


def villain() -> Samples:
    """Three heavy steps on the lowest strings, the last a tritone from the first."""
    steps = ((0, (47, 54)), (0.2, (48, 55)), (0.42, (41, 47, 53, 59)))
    return mix(
        *((start, 1.0, strum(notes, 0.012, 0.6)) for start, notes in steps),
        *((start, 0.8, knock(98, 0.2)) for start, _ in steps),
        (0.42, 0.35, bell(65, 0.65)),
    )


def arcade() -> dict[str, tuple[float, Samples]]:
    """The effects of puzzles, the Rush, the Tale and result screens."""
    stars = (mix((0, 1, bell(note, 0.7)), (0, 0.5, pluck(note - 12, 0.4))) for note in (78, 81, 86))
    gong = [(n * 0.17, 1.0, bell(note, 0.72)) for n, note in enumerate((74, 69, 62))]
    return {
        "count": (0.2, pipe(69, 0.16)),
        "go": (0.32, mix((0, 1, pipe(81, 0.45)), (0, 0.7, strum((62, 69, 74), 0.012, 0.5)))),
        "tick": (0.17, knock(pitch(74), 0.06)),
        "tick-last": (0.26, mix((0, 1, knock(pitch(81), 0.08)), (0, 0.45, bell(81, 0.22)))),
        "miss": (0.3, mix((0, 0.6, knock(147, 0.14)), (0, 1, strum((58, 57), 0.13, 0.4)))),
        "time-up": (0.38, mix(*gong, (0.34, 0.8, pluck(50, 0.72)))),
        "tally": (0.11, knock(pitch(86), 0.025)),
        "lost": (0.26, lost()),
        "solved": (0.38, solved()),
        "doll": (0.2, mix((0, 1, knock(pitch(69), 0.07)), (0.05, 0.6, bell(86, 0.3)))),
        "villain": (0.4, villain()),
        "unlock": (0.38, unlock()),
        **{f"star{count}": (0.32, star) for count, star in enumerate(stars, 1)},
        **{f"combo{step + 1}": (0.3 + 0.01 * step, combo(step)) for step in range(len(D_MAJOR))},
    }


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect with its peak level. Those heard most often are the quietest."""
    flick = rustle(0.06, 2400, 1300, 0.008)
    return {
        "pick": (0.16, rustle(0.07, 1100, 2400, 0.025)),
        "place": (0.3, mix((0, 1, rustle(0.06, 1500, 600, 0.004)), (0, 0.4, knock(170, 0.09)))),
        "flip": (0.22, mix((0, 0.6, rustle(0.09, 900, 2800, 0.06)), (0.07, 1, flick))),
        "refuse": (0.28, mix((0, 1, knock(233, 0.11)), (0.1, 0.9, knock(185, 0.15)))),
        "deal": (0.2, mix(*((n * 0.055, 1 - abs(n - 4) / 11, flick) for n in range(13)))),
        "suit": (0.4, strum((62, 69, 74, 78, 81, 86), 0.06, 0.7)),
        "win": (0.5, win()),
        **{f"home{step}": (0.33, home(note)) for step, note in enumerate(D_MAJOR, 1)},
        **arcade(),
    }


def main() -> None:
    for name, (level, samples) in effects().items():
        gain = 32767 * level / max(map(abs, samples))
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    main()
