"""The materials that effects are layered from: air, cloth, wood, steel, stone, fire and breath."""
from typing import Sequence

import numpy as np

from .dsp import (RATE, Random, Signal, band, clock, drive, fall, glide, layer, lowpass, noise_around, phase_of,
                  resonate, samples, swell, unit, wander)

# The pitches at which each thing rings, as multiples of its lowest.
BLADE = (1, 1.48, 2.09, 2.76, 3.52, 4.31, 5.4)
PLATE = (1, 1.26, 1.59, 1.93, 2.3, 2.83, 3.4, 4.07, 4.9, 5.8, 7.1, 8.6, 10.3)
WOOD = (1, 1.58, 2.57, 3.9, 5.3)
CHIME = (1, 2.76, 5.4)
BELL = (0.5, 1, 1.2, 1.5, 2, 2.67, 3.01, 4.17, 5.43, 6.8)

# The first three resonances of a man's mouth.
VOWELS = {"a": (760, 1200, 2600), "e": (540, 1700, 2500), "o": (500, 860, 2500), "u": (600, 1080, 2400)}


class Foley:
    """Every call draws fresh randomness, so that one recipe gives as many takes as are wanted."""

    def __init__(self, random: Random, take: int = 0) -> None:
        self.random = random
        self.take = take

    def near(self, value: float, spread: float = 0.08) -> float:
        return value * (1 + self.random.uniform(-spread, spread))

    def noise(self, seconds: float, low: float, high: float) -> Signal:
        return band(self.random.standard_normal(samples(seconds)), low, high)

    def burst(self, seconds: float, low: float, high: float) -> Signal:
        return self.noise(seconds, low, high) * fall(seconds, attack=0.0004)

    def hiss(self, seconds: float, low: float, high: float, peak: float = 0.3) -> Signal:
        return self.noise(seconds, low, high) * swell(seconds, peak)

    def whoosh(self, seconds: float, pitches: Sequence[float], peak: float = 0.35, edge: float = 0.4) -> Signal:
        """Something moving through air. A thin `edge` adds a whistle."""
        pitch = glide(seconds, [self.near(each) for each in pitches])
        top = max(pitches)
        air = noise_around(self.random, pitch, top * 0.55) + 0.35 * noise_around(self.random, pitch * 2.2, top * 1.2)
        return (air + edge * 2 * noise_around(self.random, pitch * 1.3, top * 0.05)) * swell(seconds, peak) ** 1.6

    def cloth(self, seconds: float, peak: float = 0.3) -> Signal:
        flaps = 0.25 + np.abs(wander(self.random, seconds, 70))
        return self.hiss(seconds, 450, 4200, peak) * flaps

    def thud(self, seconds: float, pitch: float, grit: float = 2) -> Signal:
        """Weight: a low tone that drops as it dies, under a slap that small speakers can play."""
        drop = self.near(pitch) * (1 + 1.6 * np.exp(-clock(seconds) / (seconds * 0.07)))
        body = np.sin(phase_of(drop)) + 0.5 * unit(self.noise(seconds, pitch, pitch * 5))
        return layer((0, 0, drive(body * fall(seconds), grit)), (0, 0, self.burst(seconds * 0.7, 220, 800)))

    def ring(self, seconds: float, pitch: float, modes: Sequence[float], bright: float = 0.8) -> Signal:
        """Something struck. Each mode is a close pair that beats, and the high ones die first."""
        sound = np.zeros(samples(seconds))
        for index, ratio in enumerate(modes):
            mode = pitch * (ratio if ratio == 1 else self.near(ratio, 0.006))
            if mode < RATE * 0.45:
                life = seconds / max(ratio, 1) ** 0.45
                turn = 2 * np.pi * clock(life)
                pair = np.sin(turn * mode) + 0.45 * np.sin(turn * mode * self.near(1, 0.004) + index)
                sound[:len(pair)] += bright ** index * self.near(1, 0.3) * pair * fall(life, attack=0.0005)
        return sound

    def knock(self, pitch: float, seconds: float = 0.1) -> Signal:
        return layer((0, 0, self.ring(seconds, pitch, WOOD, 0.62)), (0, -5, self.burst(0.02, pitch, 7000)))

    def click(self, pitch: float) -> Signal:
        return layer((0, 0, self.ring(0.05, pitch, BLADE)), (0, -1, self.burst(0.012, 1500, 11000)))

    def clash(self, seconds: float, pitch: float, modes: Sequence[float] = BLADE) -> Signal:
        return layer((0, 0, self.ring(seconds, pitch, modes, 0.88)), (0, -1, self.burst(0.06, 1200, 11000)))

    def scrape(self, seconds: float, pitches: Sequence[float], peak: float = 0.7) -> Signal:
        """Steel sliding on steel."""
        pitch = glide(seconds, pitches)
        song = np.sum([noise_around(self.random, pitch * ratio, 110) for ratio in BLADE[:4]], axis=0)
        return (unit(song) + 0.5 * unit(self.noise(seconds, 3000, 11000))) * swell(seconds, peak)

    def debris(self, seconds: float, pitch: float, count: int, modes: Sequence[float] = ()) -> Signal:
        """Many small things landing, ever fewer and fainter: grit, or with `modes`, splinters or links."""
        grains = []
        for age in self.random.random(count) ** 1.7:
            size = pitch * 2 ** self.random.uniform(-0.8, 0.8)
            grain = self.ring(0.07, size, modes) if modes else self.burst(self.near(0.03, 0.6), size * 0.7, size * 1.6)
            grains.append((age * seconds, -18 * age - self.random.uniform(0, 9), grain))
        return layer(*grains)

    def creak(self, seconds: float, rates: Sequence[float], pitch: float) -> Signal:
        """Wood or cord under strain, slipping `rates` times a second."""
        turns = np.floor(np.cumsum(glide(seconds, rates) * (1 + 0.12 * wander(self.random, seconds, 40))) / RATE)
        slips = np.diff(turns, prepend=0)
        return np.sum([resonate(slips, pitch * ratio, 14) / ratio for ratio in WOOD], axis=0) * swell(seconds, 0.6)

    def rumble(self, seconds: float, pitch: float, attack: float = 0.004) -> Signal:
        rolling = 1 + 0.4 * wander(self.random, seconds, 22)
        return drive(self.noise(seconds, 45, pitch) * rolling * fall(seconds, attack), 2)

    def blast(self, seconds: float) -> Signal:
        """Powder going off: bright at first, then ever duller."""
        bands = [(0.0, level, self.burst(seconds * life, low, high)) for low, high, life, level in
                 ((3000, 12000, 0.12, -3), (900, 3000, 0.3, -1), (250, 900, 0.6, 0), (50, 250, 1.0, 0))]
        return drive(layer(*bands), 3.5)

    def bubble(self, pitch: float, seconds: float = 0.07) -> Signal:
        return np.sin(phase_of(glide(seconds, (pitch, pitch * 1.25, pitch * 2)))) * fall(seconds, attack=0.004)

    def voice(self, seconds: float, pitches: Sequence[float], vowel: str, rough: float = 0.3,
              size: float = 1) -> Signal:
        """A wordless grunt. `size` is that of the throat, where a man's is 1."""
        pitch = glide(seconds, pitches) * self.near(1, 0.05) * (1 + 0.04 * rough * wander(self.random, seconds, 120))
        phase = phase_of(pitch)
        cords = unit(np.sum([np.sin(k * phase) / k ** 0.8 for k in range(1, int(4500 / max(pitches)))], axis=0))
        growl = 1 + rough * (0.7 * np.sin(phase / 2) + 0.5 * wander(self.random, seconds, 70))
        breath = unit(self.noise(seconds, 400, 6000)) * (0.35 + 1.2 * fall(seconds))
        throat = cords * growl + breath
        mouth = np.sum([level * resonate(throat, formant / size, 7)
                        for formant, level in zip(VOWELS[vowel], (1, 0.7, 0.4))], axis=0)
        return lowpass(drive(mouth + 0.08 * throat, 1 + 2 * rough), 5000) * swell(seconds, 0.15) ** 0.7
