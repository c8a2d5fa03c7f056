"""Plucked strings, winds and drums. Pitches are MIDI numbers."""
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import ndimage

from .dsp import (RATE, Random, Signal, band, clock, curve, drive, fade_out, fall, hertz, layer, noise_around,
                  phase_of, play_at, resonate, samples, swell, unit, wander)
from .foley import BELL, CHIME, Foley
from .notation import Note

TAKES = 3  # a repeated note is never quite the same twice


@dataclass(frozen=True)
class Strings:
    sustain: float  # how long middle C rings
    pluck_point: float  # as a fraction of the string; nearer the bridge is more nasal
    mellow: float  # how fast the overtones fall away
    body: tuple[float, ...]  # the resonances of the soundboard
    overhang: float  # how long a note is left ringing after its written end

    def play(self, notes: list[Note], random: Random) -> list[tuple[float, Signal]]:
        return [stroke for note in notes for stroke in self.strokes(note, random)]

    def strokes(self, note: Note, random: Random) -> list[tuple[float, Signal]]:
        def stroke(pitch: int, seconds: float, force: float) -> Signal:
            return force * fade_out(pluck(self, pitch, random.integers(TAKES))[:samples(seconds)], seconds * 0.4)

        if note.ornament == "~":  # the finger wheel: the only way that a plucked note can be held
            times = np.arange(0, note.length - 0.04, 1 / 13)
            return [(note.start + time + random.normal(0, 0.003),
                     stroke(note.pitch, 0.22, note.force * (random.uniform(0.42, 0.6) if time else 1)))
                    for time in times]
        sound = stroke(note.pitch, note.length + self.overhang, note.force)
        if note.ornament == "/" or note.length > 0.8 and note.pitch > 59:
            sound = play_at(sound, 2 ** (left_hand(note, len(sound) / RATE) / 12))
        grace = [(note.start - 0.07, stroke(note.above, 0.14, note.force * 0.55))] if note.ornament == "^" else []
        return [*grace, (note.start, sound)]


def left_hand(note: Note, seconds: float) -> Signal:
    """The bend in semitones from pressing the string behind its bridge: a slide up, then vibrato."""
    slide = note.below - note.pitch if note.ornament == "/" else 0
    depth = curve(seconds, [(0.25, 0), (0.6, 0.24), (2, 0.1)])
    return curve(seconds, [(0.04, slide), (0.15, 0)]) + depth * np.sin(2 * np.pi * 5.2 * clock(seconds))


@cache
def pluck(strings: Strings, pitch: int, take: int) -> Signal:
    random = np.random.default_rng([pitch, take])
    root = hertz(pitch)
    seconds = min(strings.sustain * (262 / root) ** 0.45, 6)
    point = strings.pluck_point * random.uniform(0.85, 1.15)
    # A string is stretched by the pluck, and so starts a little sharp.
    phase = phase_of(root * (1 + 0.004 * np.exp(-clock(seconds) / 0.05)))
    sound = np.zeros(len(phase))
    for k in range(1, min(int(10000 / root), 36) + 1):
        life = seconds / (1 + 0.07 * (k - 1) + (k * root / 3200) ** 2)
        turn = phase[:samples(life)] * k * np.sqrt(1 + 0.00004 * k * k)  # stiffness sharpens the overtones
        # It swings in two planes: one loud and brief, the other faint, long and slightly out of tune.
        envelope = fall(life)
        planes = np.sin(turn) * envelope ** 2.5 + 0.6 * np.sin(turn * random.uniform(0.9992, 1.0008)) * envelope
        sound[:len(planes)] += np.sin(np.pi * k * point) / k ** strings.mellow * planes
    foley = Foley(random)
    sound = layer((0, 0, sound), (0, -17, foley.burst(0.02, 1800, 8000)), (0, -20, foley.burst(0.08, 120, 700)))
    sound += np.sum([0.9 * resonate(sound, resonance, 5) for resonance in strings.body], axis=0)
    return 0.2 * sound / sound[:samples(0.2)].std()


ZHENG = Strings(sustain=6, pluck_point=0.13, mellow=1.25, body=(190, 410, 820, 1650), overhang=1.3)
BASS = Strings(sustain=3.6, pluck_point=0.22, mellow=1.6, body=(110, 230, 480), overhang=0.15)
PIPA = Strings(sustain=1.7, pluck_point=0.09, mellow=0.95, body=(460, 680, 1400, 2900), overhang=0.16)


@dataclass(frozen=True)
class Flute:
    overtones: tuple[float, ...]
    breath: float
    vibrato: float  # in semitones

    def play(self, notes: list[Note], random: Random) -> list[tuple[float, Signal]]:
        """Notes with no rest between them are blown in one breath."""
        phrases = [[notes[0]]]
        for last, note in zip(notes, notes[1:]):
            if note.start > last.start + last.length + 0.05:
                phrases.append([])
            phrases[-1].append(note)
        return [(phrase[0].start - 0.02, self.blow(phrase, random)) for phrase in phrases]

    def blow(self, phrase: list[Note], random: Random) -> Signal:
        notes = np.concatenate([fingering(note) for note in phrase], axis=1)
        pitch, pressure, shake, tongue = ndimage.uniform_filter1d(notes, samples(0.018), mode="nearest")
        seconds = len(pitch) / RATE
        wave = np.sin(phase_of(5.3 + 0.35 * wander(random, seconds, 1.5))) * shake
        root = 440 * 2 ** ((pitch + self.vibrato * wave + 0.03 * wander(random, seconds, 7) - 69) / 12)
        pressure = pressure * (1 + 0.13 * wave + 0.035 * wander(random, seconds, 16))
        pressure *= curve(seconds, [(0, 0), (0.05, 1), (seconds - min(0.35, phrase[-1].length / 2), 1), (seconds, 0)])
        phase = phase_of(root)
        # Blowing harder brightens the tone as well as making it louder.
        tone = np.sum([level * pressure ** (1 + 0.22 * k) * np.sin((k + 1) * phase)
                       for k, level in enumerate(self.overtones) if (k + 1) * root.max() < RATE / 2], axis=0)
        air = noise_around(random, root, 130) + 0.6 * noise_around(random, 2 * root, 220)
        air += 1.3 * band(random.standard_normal(len(root)), 1400, 6500)
        return 0.3 * (tone + self.breath * air * np.sqrt(pressure) * (1 + 3 * tongue))


def fingering(note: Note) -> Signal:
    """One note's pitch, breath pressure, vibrato and tonguing, sample by sample."""
    time = clock(note.length)
    pitch = np.full(len(time), float(note.pitch))
    if note.ornament == "^":
        pitch[time < 0.065] = note.above
    elif note.ornament == "/":
        pitch += curve(note.length, [(0.03, note.below - note.pitch), (0.15, 0)])
    elif note.ornament == "~":
        pitch[(time * 7 % 1 > 0.55) & (time < note.length * 0.55)] = note.above
    # A long note blooms and dies away; a short one is only touched by the tongue.
    bloom, end = (1.12, 0.42) if note.length > 0.7 else (0.92, 0.68)
    pressure = note.force * curve(note.length, [(0, 0.45), (min(0.045, note.length / 4), 0.85),
                                                (note.length * 0.45, bloom), (note.length, end)])
    return np.array([pitch, pressure, curve(note.length, [(0.2, 0), (0.75, 1)]), np.exp(-time / 0.03)])


# The dizi has a membrane over one hole, whose buzz is its upper overtones. The xiao is low, soft and airy.
DIZI = Flute(overtones=(1, 0.42, 0.36, 0.14, 0.15, 0.08, 0.07, 0.035, 0.025, 0.012), breath=0.035, vibrato=0.24)
XIAO = Flute(overtones=(1, 0.3, 0.24, 0.07, 0.05, 0.015), breath=0.042, vibrato=0.2)
# The suona has a reed, and its overtones are as loud as its note.
SUONA = Flute(overtones=(0.5, 0.7, 0.62, 0.45, 0.36, 0.22, 0.15, 0.1, 0.06, 0.03), breath=0.015, vibrato=0.3)


class Sheng:
    """The mouth organ, which holds chords under the rest."""

    def play(self, notes: list[Note], random: Random) -> list[tuple[float, Signal]]:
        return [(note.start - 0.15, note.force * reed(note.pitch, round(note.length + 0.6, 2))) for note in notes]


@cache
def reed(pitch: int, seconds: float) -> Signal:
    random = np.random.default_rng(pitch)
    sound = np.zeros(samples(seconds))
    for detune in (0.9985, 1, 1.0017):
        phase = phase_of(hertz(pitch) * (detune + 0.0008 * wander(random, seconds, 3))) + random.uniform(0, 6)
        sound += np.sum([level * np.sin(k * phase) for k, level in enumerate((1, 0.4, 0.35, 0.12, 0.1, 0.04), 1)], 0)
    return 0.2 * sound / sound.std() * swell(seconds, 0.45) ** 0.5


SHENG = Sheng()


def horn(foley: Foley, pitch: float, seconds: float) -> Signal:
    """The suona, a shawm that is loud and nasal, scooping up to its note."""
    phase = phase_of(pitch * (1 - 0.1 * np.exp(-clock(seconds) / 0.018) + 0.004 * wander(foley.random, seconds, 60)))
    buzz = np.sum([np.sin(k * phase) / k for k in range(1, int(5000 / pitch))], axis=0)
    shape = curve(seconds, [(0, 0), (0.012, 1), (seconds * 0.6, 0.8), (seconds, 0)])
    return (buzz + 2 * resonate(buzz, 750, 2) + 2 * resonate(buzz, 1300, 3)) * shape


def drum(foley: Foley, pitch: float, seconds: float) -> Signal:
    """A skin, which is tighter and so higher just after the blow."""
    phase = phase_of(pitch * (1 + 0.45 * np.exp(-clock(seconds) / 0.022)))
    skin = np.sum([level * np.sin(ratio * phase) * fall(seconds) ** ratio
                   for ratio, level in ((1, 1), (1.59, 0.6), (2.14, 0.5), (2.65, 0.35), (3.16, 0.25), (4.06, 0.15))], 0)
    return drive(layer((0, 0, skin), (0, -8, foley.burst(0.07, 250, 3200))), 1.5)


def gong(foley: Foley, pitch: float, seconds: float, bend: float = -0.04) -> Signal:
    """Its overtones bloom after the blow. As in opera, a large gong's pitch sinks and a small one's rises."""
    phase = phase_of(pitch * (1 + bend * (1 - np.exp(-clock(seconds) / (seconds * 0.12)))))
    sound = 1.6 * np.sin(phase) * fall(seconds, attack=0.004)
    for ratio in 1.4 * min(24, 7000 / pitch) ** foley.random.random(36):
        sound += np.sin(ratio * phase) * fall(seconds, attack=0.002 * ratio ** 1.3) ** (1 + ratio / 14) / ratio ** 0.7
    return layer((0, 0, sound), (0, -12, foley.burst(0.08, pitch, 3000)))


def cymbal(foley: Foley, seconds: float) -> Signal:
    modes = sorted(2 ** foley.random.uniform(0, 4.2, 40))
    return layer((0, 0, foley.ring(seconds * 1.6, 620, modes, 1)), (0, -2, foley.burst(seconds, 2500, 11000)))


@cache
def percussion(letter: str, take: int) -> Signal:
    foley = Foley(np.random.default_rng([ord(letter), take]))
    level, make = {
        "D": (1.0, lambda: drum(foley, hertz(38), 0.9)),  # the great drum
        "d": (0.5, lambda: drum(foley, hertz(38), 0.6)),
        "T": (0.7, lambda: drum(foley, hertz(50), 0.36)),  # the hall drum
        "t": (0.33, lambda: drum(foley, hertz(50), 0.24)),
        "k": (0.3, lambda: foley.knock(foley.near(1500, 0.02), 0.05)),  # its rim
        "w": (0.36, lambda: foley.knock(hertz(81), 0.13)),  # two temple blocks
        "o": (0.36, lambda: foley.knock(hertz(74), 0.16)),
        "s": (0.09, lambda: foley.hiss(0.07, 4500, 11000, 0.25)),  # a shaker
        "C": (0.5, lambda: cymbal(foley, 1.1)),
        "c": (0.25, lambda: cymbal(foley, 0.13)),
        "G": (0.8, lambda: gong(foley, hertz(38.6), 5.5)),
        "g": (0.36, lambda: gong(foley, hertz(67), 0.9, bend=0.12)),
        "B": (0.6, lambda: foley.ring(7, hertz(62), BELL, 0.8)),  # the temple bell
        "b": (0.13, lambda: foley.ring(2.4, hertz(93), CHIME, 0.4)),  # finger bells
    }[letter]
    return level * unit(make())
