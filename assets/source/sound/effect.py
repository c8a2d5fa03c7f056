"""What an effect is: a recipe, how loud it is, and how many takes of it the game chooses from."""
import zlib
from dataclasses import dataclass
from typing import Callable

import numpy as np
from scipy import signal

from .dsp import Signal, fade_out, layer, samples
from .foley import Foley
from .instruments import ZHENG, Strings, pluck
from .mastering import master_effect
from .notation import pitch_of

Recipe = Callable[[Foley], Signal]

SPEEDS = (100, 94, 106, 97)  # per cent, for each take


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    level: float  # see mastering.punch. The game's whole balance is in these numbers.
    takes: int
    echo: float
    tuned: bool  # its takes are all played at one speed, so that they stay in the music's key

    @property
    def name(self) -> str:
        return self.recipe.__name__

    def take(self, index: int) -> Signal:
        dry = self.recipe(Foley(np.random.default_rng([zlib.crc32(self.name.encode()), index]), index))
        speed = 100 if self.tuned else SPEEDS[index]
        return master_effect(signal.resample_poly(dry, 100, speed), self.level, self.echo)


def effect(level: float, takes: int = 1, echo: float = 0.1, tuned: bool = False) -> Callable[[Recipe], Effect]:
    return lambda recipe: Effect(recipe, level, takes, echo, tuned)


def plucked(notes: str, gap: float, seconds: float, strings: Strings = ZHENG) -> Signal:
    """A few notes of the music's own scale, so that no effect is out of key."""
    return layer(*((index * gap, 0, fade_out(pluck(strings, pitch_of(note), 0)[:samples(seconds)], seconds * 0.8))
                   for index, note in enumerate(notes.split())))
