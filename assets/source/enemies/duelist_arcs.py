"""The duelist's arcs, which are finer than a bandit's: a jian leaves a line where a sabre leaves a wedge."""
import numpy as np

from enemies.arcs import OUTSIDE, Field, Shape, arc
from enemies.shapes import Cell
from enemies.tuning import Table
from pixels.atlas import Frame
from pixels.canvas import grow
from pixels.palette import ramp


def serrated(inside: Field, body: Field | float, teeth: Field, place: Field) -> Field:
    """The depth at `inside` px behind an edge: a `body`, then a saw tooth for each unit of `place`."""
    tooth = teeth * (1 - place % 1) + 1e-3
    depth = np.where(inside < body, inside / body * .4, .4 + .6 * (inside - body) / tooth)
    return np.where((inside >= 0) & (depth < 1), depth, OUTSIDE)


def stroke(radius: Field, along: Field, width: float, age: float, pixel: float, teeth: int) -> Field:
    """A saw-toothed brush stroke round a circle of radius 1. It thins from its tail."""
    swell = abs(np.sin(np.pi * np.clip((along - age * .55) / (1 - age * .55), 0, 1) ** 1.5)) * width / pixel
    inside = (1 - radius) / pixel + .4
    depth = serrated(inside, swell * .4 * (1 - age) + 1.6, swell * (1 - age * .6), (along + (1 - radius) * .12) * teeth)
    return np.where(along >= age * .55, depth, OUTSIDE)


def sweep(c: Cell, y: Field, age: float) -> Field:
    """From the top of the box, round its far side, to the bottom."""
    level = c.h * .58
    place = (c.x + .5) / c.w + 1j * (y + .5 - level) / np.where(y < level, level, (c.h - level) / .8)
    return stroke(abs(place), np.clip((np.degrees(np.angle(place)) + 90) / 146, 0, 1), .24, age, 1 / c.w, 9)


def falling(c: Cell, age: float) -> Field:
    return sweep(c, c.y, age)


def rising(c: Cell, age: float) -> Field:
    return sweep(c, c.h - 1 - c.y, age)


def lance(c: Cell, age: float) -> Field:
    """A fine point, with pairs of barbs that slip back along the blade."""
    back, out = c.w - c.x - .5, abs(c.y + .5 - c.h / 2)
    depth = np.full(back.shape, OUTSIDE)
    slip = age * 3 % 1 * 5
    for start, size in ((25 + slip, .62), (13 + slip * .5, .8), (0, 1)):
        behind_edge = back - start - out * 2.1 + .6
        barb = behind_edge / (11 * size * (1.02 - out / (c.h / 2 * size)) + 1.6)
        depth = np.where((behind_edge >= 0) & (barb < 1) & (out < c.h / 2 * size), barb * .62 + start / 250, depth)
    return np.minimum(depth, np.where((out == c.h / 2 - 3.5) & (back > 36 + slip), .6, OUTSIDE))


def moon(c: Cell, age: float) -> Field:
    """Nearly a full circle: along the floor, up through her, and back over his head."""
    place = (c.x + .5 - c.w * .42) / (c.w * .58) + 1j * ((c.y + .5) / c.h * 2 - 1)
    along = np.clip((138 - np.degrees(np.angle(place))) / 276, 0, 1)
    return stroke(abs(place), along ** .8, .36, age, 2 / c.w, 12)


SHAPES: dict[str, tuple[Shape, int]] = {"cut": (falling, 3), "backcut": (rising, 3), "pierce": (lance, 9),
                                        "counter": (moon, 4)}


def inked(frame: Frame) -> Frame:
    """He fights before a red sky, where magenta alone is hard to see."""
    c = frame.picture
    c.fill(grow(np.isin(c.px, ramp("XY"))) & ~c.solid, "1")
    return frame


def animations(kind: Table) -> dict[str, list[Frame]]:
    return {f"{name}_arc": [inked(frame) for frame in arc(kind[name], *shape)] for name, shape in SHAPES.items()}
