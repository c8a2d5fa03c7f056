"""Numbered notation, as Chinese music is written.

1 2 3 5 6 are the pentatonic scale on F, and the tunes rest on 6, which is D. Only the bass borrows 4.
After a number, ' raises it an octave and , lowers it. - holds the last note and . is a rest.
Before a number, ^ is a grace note from above, / a slide from below, and ~ a trill or tremolo.
Bars are divided by |. The words of a bar share it equally, and the signs of a word share that word's time.
"""
import re
from dataclasses import dataclass, replace
from typing import Iterator

SEMITONES = {"1": 0, "2": 2, "3": 4, "4": 5, "5": 7, "6": 9}
TONIC = 65
SCALE = [pitch for pitch in range(128) if (pitch - TONIC) % 12 in (0, 2, 4, 7, 9)]


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitch: int
    ornament: str = ""
    force: float = 1

    @property
    def above(self) -> int:
        return min(pitch for pitch in SCALE if pitch > self.pitch)

    @property
    def below(self) -> int:
        return max(pitch for pitch in SCALE if pitch < self.pitch)


def pitch_of(sign: str) -> int:
    return TONIC + SEMITONES[sign[0]] + 12 * (sign.count("'") - sign.count(","))


def signs(text: str) -> Iterator[tuple[float, float, str]]:
    """Each sign with its start and length, in bars."""
    for number, bar in enumerate(text.split("|")):
        words = bar.split()
        for place, word in enumerate(words):
            parts = re.findall(r"[/^~]?[^,'][,']*", word)
            for index, sign in enumerate(parts):
                yield number + (place + index / len(parts)) / len(words), 1 / len(parts) / len(words), sign


def read(text: str) -> list[Note]:
    """The notes of a line, timed in bars."""
    notes: list[Note] = []
    for start, length, sign in signs(text):
        if sign == "-":
            notes[-1] = replace(notes[-1], length=notes[-1].length + length)
        elif sign != ".":
            number = sign.lstrip("/^~")
            notes.append(Note(start, length, pitch_of(number), sign.removesuffix(number)))
    return notes


def bars(*lines: str) -> str:
    return " | ".join(lines)


# Each chord by its bass note, then four notes upwards. They are open fifths with a colour on top, as a zheng lies.
CHORDS = {
    "6": "6,, 3, 6, 1 3",
    "1": "1, 5, 1 2 3",
    "4": "4,, 1, 6, 1 5",
    "5": "5,, 2, 5, 6, 2",
    "2": "2,, 6,, 2, 1 2",
    "3": "3,, 3, 5, 6, 3",
}


def figure(pattern: str, chords: str) -> str:
    """One bar of `pattern` for each chord, in which a to e stand for that chord's notes from the bass upwards."""
    return bars(*(pattern.translate(dict(zip(b"abcde", CHORDS[chord].split()))) for chord in chords.split()))
