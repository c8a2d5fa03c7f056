"""Shading for large round things: statues, trunks and domes. Parts are laid one over another, the farthest first."""
from collections.abc import Sequence

import numpy as np

from pixels.canvas import Canvas, Mask, Point, grow, heading, shift
from pixels.noise import Field, cells, value
from pixels.palette import ramp
from scenery.brush import limb, paint


def curve(*points: Point) -> list[Point]:
    """A smooth line from the first point to the last, pulled towards those between."""
    line = list(points)
    for _ in range(3):
        cut = [p for a, b in zip(line, line[1:]) for p in (a * .75 + b * .25, a * .25 + b * .75)]
        line = [points[0], *cut[1:-1], points[-1]]
    return line


def stroke(c: Canvas, points: Sequence[Point], thick: float, thin: float) -> Mask:
    line = curve(*points)
    return limb(c, [*line[:-1:2], line[-1]], thick, thin)


def blob(c: Canvas, *points: Point) -> Mask:
    """A polygon with its corners rounded off."""
    start = (points[0] + points[-1]) / 2
    return c.polygon(curve(start, *points, start))


def swelling(mask: Mask, radius: int) -> Field:
    """The height of a cushion of this shape."""
    depth, inner = np.zeros(mask.shape), mask
    for step in range(radius):
        depth += inner
        corners = shift(inner, 1, 1) & shift(inner, -1, 1) & shift(inner, 1, -1) & shift(inner, -1, -1)
        inner = ~grow(~inner) & (corners if step % 2 else inner)  # by turns, so that it shrinks evenly
    height = np.sqrt(1 - (1 - depth / radius) ** 2) * radius
    for _ in range(1 + radius // 3):
        for axis in (0, 1):
            height = (np.roll(height, 1, axis) + height + np.roll(height, -1, axis)) / 3
    return height


def deepen(c: Canvas, mask: Mask, tones: str) -> None:
    """One step down `tones`. Other colours stay as they are."""
    lookup = np.arange(256, dtype=np.uint8)
    lookup[ramp(tones[1:])] = ramp(tones[:-1])
    c.remap(mask, lookup)


def carve(c: Canvas, mask: Mask, tones: str, radius: int = 6, relief: Field | float = 0.) -> None:
    """Adds a part, and its shadow on those behind. The first tone is its outline. `relief` is folds and features."""
    deepen(c, shift(mask, 1 + radius // 5, 1 + radius // 4), tones[1:])
    c.fill(grow(mask), tones[0])
    rows, columns = np.nonzero(mask)
    near = np.s_[max(rows.min() - 8, 0):rows.max() + 9, max(columns.min() - 8, 0):columns.max() + 9]  # for speed
    height = np.zeros(mask.shape)
    height[near] = swelling(mask[near], radius)
    down, right = np.gradient(height + relief)
    light = (right * .62 + down * .55 + .56) / np.sqrt(1 + right ** 2 + down ** 2)
    paint(c, mask, tones[1:], np.round(light * .95 * (len(tones) - 2)))


def folds(c: Canvas, centre: Point, gap: float, depth: float = 1.3) -> Field:
    """Cloth that hangs in rings about a point."""
    away = abs(c.x + 1j * c.y - centre) + value(c.x / 17, c.y / 17, 4) * gap * .4
    return abs(np.sin(away * np.pi / gap)) * depth


def weather(c: Canvas, mask: Mask, tones: str, seed: int) -> None:
    """Long cracks, and the stains of rain."""
    slab = cells((c.x + 4 * value(c.x / 7, c.y / 5, seed)) / 46, c.y / 52, seed)[0]
    crack = (slab != np.roll(slab, 1, 1)) & (value(c.x / 23, c.y / 23, seed) > .1)
    deepen(c, mask & (value(c.x / 2.2, c.y / 26, seed) + value(c.x / 19, c.y / 19, seed + 1) > 1.0), tones[1:])
    c.fill(mask & crack, tones[1])


def serene_head(c: Canvas, at: Point, size: float, tilt: float, tones: str) -> None:
    """A Buddha's head, `size` from its middle to its chin, and turned clockwise by `tilt` degrees."""
    unit = size * heading(tilt)
    p = (c.x + 1j * c.y - at) / unit
    x, y = abs(p.real), p.imag

    def bump(across: float, down: float, w: float, h: float) -> Field:
        return np.exp(-((x - across) / w) ** 2 - ((y - down) / h) ** 2) * size

    def line(*points: Point) -> Mask:
        return np.logical_or.reduce([stroke(c, [at + unit * complex(q.real * side, q.imag) for q in points],
                                            max(.6, size / 70), .55) for side in (-1, 1)])

    curls = (abs(np.sin(p.real * 17 + np.floor(y * 17 / np.pi) * 1.57)) * abs(np.sin(y * 17))) ** .7 * size / 15
    carve(c, abs(p + 1.12j) < .38, tones[:-1], max(2, int(size / 4)), curls)
    for side in (-1, 1):
        ear = stroke(c, [at + unit * complex(side * u, v) for u, v in ((.85, -.1), (.84, .3), (.78, .74))],
                     size * .14, size * .08)
        carve(c, ear, tones, max(2, int(size / 10)), -bump(.88, -.02, .05, .17) * .15 - bump(.81, .55, .03, .14) * .1)
    nose = bump(0, .12, .075, .3) * .12 + bump(0, .33, .1, .085) * .13 + bump(.13, .37, .055, .05) * .06
    eyes = bump(.33, -.08, .24, .12) * -.09 + bump(.35, .02, .17, .07) * .085
    mouth = bump(0, .55, .17, .04) * .05 + bump(0, .66, .13, .045) * .06 + bump(0, .87, .2, .1) * .06
    face = (x / .8) ** 2.5 + abs(y) ** 2.5 < 1
    carve(c, face, tones, int(size * .45), nose + eyes + mouth + bump(.42, .36, .25, .22) * .06)
    hair = (np.hypot(x / .9, (y + .3) / .78) < 1) & (y < -.5 + x ** 3 * .55)
    carve(c, hair, tones[:-1], max(2, int(size / 4)), curls)
    c.fill(line(.09 + 0j, .14 - .22j, .42 - .3j, .64 - .13j) | line(.17 + .39j, .08 + .43j, .45j), tones[2])
    c.fill(line(.56 + .01j, .42 + .11j, .28 + .11j, .17 + .06j) | line(.61j, .08 + .59j, .16 + .62j, .25 + .56j),
           tones[0])
    c.fill(abs(p + .33j) < .045, tones[-1])
