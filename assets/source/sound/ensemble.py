"""Plays written parts into one loop."""
from dataclasses import dataclass, replace

import numpy as np

from .dsp import Signal, gain, samples
from .instruments import BASS, DIZI, PIPA, SHENG, SUONA, TAKES, XIAO, ZHENG, Flute, Sheng, Strings, percussion
from .mastering import master_loop
from .notation import SCALE, Note, figure, pitch_of, read, signs

LEAD_IN = 0.1  # the file starts this long before the first beat, so that its seam cuts no attack in two


@dataclass(frozen=True)
class Player:
    instrument: Strings | Flute | Sheng
    level: float  # in dB
    pan: float  # from -1, left, to 1
    echo: float


dizi = Player(DIZI, -3.5, 0.12, 0.55)
xiao = Player(XIAO, -3.5, 0.12, 0.65)
suona = Player(SUONA, -5, 0, 0.4)
zheng = Player(ZHENG, -1, -0.2, 0.45)
backing = Player(ZHENG, -9.5, -0.45, 0.45)
pipa = Player(PIPA, -2.5, 0.4, 0.35)
bass = Player(BASS, -3, 0, 0.1)
sheng = Player(SHENG, -19, 0, 0.9)

DRUM_PANS = {"T": -0.25, "t": -0.25, "k": 0.35, "w": 0.5, "o": 0.4, "s": -0.55, "C": 0.3, "c": 0.45, "g": -0.4,
             "b": 0.6, "B": -0.2}


class Ensemble:
    """Parts are placed by bar, from 0. Whatever falls outside the loop comes round at its other end."""

    def __init__(self, tempo: float, length: int, hall: float) -> None:
        self.bar = 240 / tempo
        self.hall = hall
        self.random = np.random.default_rng(length)
        self.dry = np.zeros((2, round(samples(self.bar * length), -3)))  # a round length makes the FFT quick
        self.sent = np.zeros(self.dry.shape[1])

    def play(self, player: Player, at: float, text: str, octave: int = 0, level: float = 0) -> None:
        self.perform(player, [replace(note, start=at + note.start, pitch=note.pitch + 12 * octave)
                              for note in read(text)], level)

    def hold_chords(self, at: int, chords: str, level: float = 0) -> None:
        for voice, pan in (("a", 0.0), ("b", -0.6), ("c", 0.6), ("e", 0.0)):
            self.play(replace(sheng, pan=pan), at, figure(voice, chords), level=level)

    def sweep_to(self, at: float, top: str, strings: int = 10, level: float = -1) -> None:
        """A thumb drawn up across the zheng's strings, arriving at `top` on the bar."""
        gap = 0.05 / self.bar
        for step in range(strings):
            note = Note(at - step * gap, gap, SCALE[SCALE.index(pitch_of(top)) - step], force=1 - 0.06 * step)
            self.perform(replace(backing, pan=0.5 - step / strings), [note], level)

    def drum(self, at: float, text: str, times: int = 1, level: float = 0) -> None:
        """`text` is in the letters of instruments.percussion."""
        for start, _, letter in signs("|".join([text] * times)):
            if letter != ".":
                sound = percussion(letter, self.random.integers(TAKES)) * gain(level + self.random.normal(0, 0.8))
                self.place(sound, (at + start) * self.bar + self.random.normal(0, 0.002), DRUM_PANS.get(letter, 0), 0.3)

    def perform(self, player: Player, written: list[Note], level: float) -> None:
        notes = [self.interpret(note) for note in written]
        for start, sound in player.instrument.play(notes, self.random):
            self.place(sound * gain(player.level + level), start, player.pan, player.echo)

    def interpret(self, note: Note) -> Note:
        """From bars to seconds, leaning on the beat and never quite on time."""
        accent = 1 if note.start % 0.5 == 0 else 0.9 if note.start % 0.25 == 0 else 0.8
        return replace(note, start=note.start * self.bar + self.random.normal(0, 0.004), length=note.length * self.bar,
                       force=note.force * accent * self.random.uniform(0.92, 1.05))

    def place(self, sound: Signal, start: float, pan: float, echo: float) -> None:
        where = (samples(start + LEAD_IN) + np.arange(len(sound))) % len(self.sent)
        angle = (pan + 1) * np.pi / 4
        self.dry[0, where] += np.cos(angle) * sound
        self.dry[1, where] += np.sin(angle) * sound
        self.sent[where] += echo * np.sqrt(0.5) * sound

    def loop(self, level: float) -> Signal:
        return master_loop(self.dry, self.sent, self.hall, level)

    def mono_loop(self, level: float) -> Signal:
        return master_loop(self.dry.mean(axis=0, keepdims=True), self.sent, self.hall, level)
