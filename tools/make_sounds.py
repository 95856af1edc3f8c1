"""Makes `assets/sounds` from sines and seeded noise: python -m tools.make_sounds"""

import struct
import wave
from collections.abc import Callable, Iterable
from math import exp, pi, sin
from pathlib import Path
from random import Random

from compendium.resources import ASSETS

RATE = 22050
Samples = list[float]


def ring(partials: Iterable[tuple[float, float, float]], seconds: float, attack: float = 0.0008) -> Samples:
    """Something struck: each partial is a frequency, a strength and the time in which it dies away."""
    modes = list(partials)
    return [
        min(1, t / attack)
        * sum(strength * exp(-t / decay) * sin(2 * pi * hz * t) for hz, strength, decay in modes)
        for t in (n / RATE for n in range(round(seconds * RATE)))
    ]


def mixed(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Each part is its start in seconds, its strength and its samples."""
    total: Samples = []
    for start, strength, samples in parts:
        first = round(start * RATE)
        total += [0.0] * (first + len(samples) - len(total))
        for index, sample in enumerate(samples, first):
            total[index] += strength * sample
    return total


def knock(pitch: float) -> Samples:
    return ring([(pitch, 1, 0.016), (pitch * 2.31, 0.5, 0.009), (pitch * 4.1, 0.2, 0.004)], 0.11)


def swish(rng: Random, seconds: float) -> Samples:
    """Noise with its highest and lowest frequencies taken off, which swells and fades."""
    count, fast, slow, samples = round(seconds * RATE), 0.0, 0.0, []
    for n in range(count):
        fast += 0.42 * (rng.uniform(-1, 1) - fast)
        slow += 0.12 * (fast - slow)
        samples.append((fast - slow) * sin(pi * (n / count) ** 1.6) ** 2)
    return samples


def dice(rng: Random) -> Samples:
    bounces = [(0.5 * (1 - 0.72**n) + rng.uniform(0, 0.04), 0.74**n) for n in range(8) for _ in range(2)]
    return mixed((start, strength, knock(rng.uniform(620, 1150))) for start, strength in bounces)


def card(rng: Random) -> Samples:
    return mixed([(0, 1, swish(rng, 0.13)), (0.11, 0.3, knock(190))])


def deal(rng: Random) -> Samples:
    return mixed((0.075 * n, rng.uniform(0.6, 1), swish(rng, 0.07)) for n in range(6))


def piece(rng: Random) -> Samples:
    return mixed([(0, 1, knock(410)), (0.028, 0.25, knock(rng.uniform(480, 520)))])


def tokens(rng: Random) -> Samples:
    return mixed((0.055 * n, 0.75**n, knock(rng.uniform(1700, 2100))) for n in range(3))


def cheer(rng: Random) -> Samples:
    notes = [(0.0, 783.99), (0.08, 1046.5), (0.16, 1318.5)]
    return mixed((start, 1, ring([(hz, 1, 0.09), (3 * hz, 0.1, 0.03)], 0.5, 0.003)) for start, hz in notes)


def win(rng: Random) -> Samples:
    """A major chord going up a marimba."""
    notes = [(0.0, 392.0), (0.13, 523.25), (0.26, 659.25), (0.39, 783.99), (0.6, 1046.5), (0.6, 523.25)]
    return mixed((start, 1, ring([(hz, 1, 0.2), (4 * hz, 0.12, 0.04)], 1.2, 0.004)) for start, hz in notes)


# Each with its peak, as a share of the loudest that a file can hold.
SOUNDS: dict[Callable[[Random], Samples], float] = {
    dice: 0.5,
    card: 0.3,
    deal: 0.26,
    piece: 0.45,
    tokens: 0.28,
    cheer: 0.26,
    win: 0.42,
}


def write_all(folder: Path) -> None:
    for make, peak in SOUNDS.items():
        samples = make(Random(make.__name__))
        gain = 32767 * peak / max(map(abs, samples))
        with wave.open(str(folder / f"{make.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(gain * sample) for sample in samples)))


if __name__ == "__main__":
    write_all(ASSETS / "sounds")
