"""The duelist's arcs, which are finer than a bandit's: a jian leaves a line where a sabre leaves a wedge."""
import numpy as np

from enemies.arcs import OUTSIDE, Field, Shape, arc
from enemies.shapes import Cell
from enemies.tuning import Table
from pixels.atlas import Frame


def stroke(radius: Field, along: Field, width: float, age: float, pixel: float) -> Field:
    """A brush stroke round a circle of radius 1, with a hairline inside it. It thins from its tail."""
    body = np.clip((along - age * .55) / (1 - age * .55), 0, 1)
    thickness = width * (1 - age * .75) * np.sin(np.pi * body ** 1.7) + pixel * 1.4
    depth = (1 + pixel * .4 - radius) / thickness
    hairline = (abs(radius - 1 + thickness + pixel * 3) < pixel * .55) & (body > .3) & (body < .85)
    inside = (depth >= 0) & (depth < 1) & (along >= age * .55)
    return np.where(hairline, .5 + age * .4, np.where(inside, depth * .75 + age * .25, OUTSIDE))


def sweep(c: Cell, y: Field, age: float) -> Field:
    """From the top of the box, round its far side, to the bottom."""
    level = c.h * .58
    place = (c.x + .5) / c.w + 1j * (y + .5 - level) / np.where(y < level, level, (c.h - level) / .8)
    return stroke(abs(place), np.clip((np.degrees(np.angle(place)) + 90) / 146, 0, 1), .25, age, 1 / c.w)


def falling(c: Cell, age: float) -> Field:
    return sweep(c, c.y, age)


def rising(c: Cell, age: float) -> Field:
    return sweep(c, c.h - 1 - c.y, age)


def lance(c: Cell, age: float) -> Field:
    """A fine point, and a ring of air that slips back along the blade."""
    back, out = c.w - c.x - .5, abs(c.y + .5 - c.h / 2)
    inside = (back * .42 + .7 - out) / (5 * np.clip(1.25 - back / 22, .01, 1))
    depth = np.where((inside >= 0) & (inside < 1), inside * .5 + back / 60, OUTSIDE)
    behind = 17 + age * 3 % 1 * 14
    rim = np.hypot((back - behind) / 3.5, out / min(behind * .62, c.h / 2))
    depth = np.where((rim > .66) & (rim < 1.04) & (back < behind + 1), behind / 60, depth)
    wake = (c.y == c.h - 1) & (back > 26) | (c.y == c.h - 4) & (back > 34 + age * 3 % 1 * 8)
    return np.where(wake, back / 70, depth)


def moon(c: Cell, age: float) -> Field:
    """Nearly a full circle: along the floor, up through her, and back over his head."""
    place = (c.x + .5 - c.w * .42) / (c.w * .58) + 1j * ((c.y + .5) / c.h * 2 - 1)
    along = np.clip((138 - np.degrees(np.angle(place))) / 276, 0, 1)
    return stroke(abs(place), along ** .8, .42, age, 2 / c.w)


SHAPES: dict[str, tuple[Shape, int]] = {"cut": (falling, 3), "backcut": (rising, 3), "pierce": (lance, 9),
                                        "counter": (moon, 4)}


def animations(kind: Table) -> dict[str, list[Frame]]:
    return {f"{name}_arc": arc(kind[name], *shape) for name, shape in SHAPES.items()}
