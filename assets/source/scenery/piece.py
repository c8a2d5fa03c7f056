"""A decoration: one picture or a loop of them, and the small animations that are fixed to it."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from pixels.canvas import Canvas, Point

Fixture = tuple[str, Point]  # an animation of fixtures.py, and where its origin goes


@dataclass(frozen=True)
class Piece:
    frames: Sequence[Canvas]
    fixtures: Sequence[Fixture] = field(default_factory=tuple)
    milliseconds: int = 120


def still(picture: Canvas, *fixtures: Fixture) -> Piece:
    return Piece([picture], fixtures)


def loop(draw: Callable[[float], Canvas], count: int, milliseconds: int = 120) -> Piece:
    """`draw` is given the phase of each frame, in radians."""
    return Piece([draw(2 * np.pi * i / count) for i in range(count)], milliseconds=milliseconds)
