"""What every portrait is made of. The big shapes are curves, and the features are typed pixel by pixel."""
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from story.sketch import Sketch


@dataclass(frozen=True)
class Face:
    """Typed grids. Each of `brows` and `eyes` holds the pair."""
    brows: str
    eyes: str
    mouth: str
    blinks: bool = True  # not if a smile has already shut the eyes


@dataclass(frozen=True)
class Bust:
    draw: Callable[[Sketch, str, Face], None]  # is given the name of the mood, for what changes beyond the face
    moods: Mapping[str, Face]
    blink: str
    speech: Mapping[str, tuple[str, str]]      # each mood's mouth half open, and open
