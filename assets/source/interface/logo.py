"""The title, in brush strokes. A stroke is a path of (x, y, half-width) points."""
import numpy as np

from pixels.atlas import trim
from pixels.canvas import Canvas, Mask, edge, grow, shift
from pixels.noise import bands, value
from pixels.palette import ramp

Stroke = tuple[tuple[float, float, float], ...]

LETTERS: dict[str, tuple[int, tuple[Stroke, ...]]] = {
    "D": (43, (((9, 3, 4.6), (9, 22, 3.6), (8, 47, 3)),
               ((-4, 5, .8), (12, 0, 3), (29, 7, 4.4), (35, 23, 4.8), (26, 40, 3.6), (10, 46, 2.6), (-2, 44, .6)))),
    "U": (38, (((4, 9, 4.4), (3, 26, 3.6), (6, 41, 3.8), (15, 44, 2.8), (26, 33, 1.2)),
               ((28, 8, 4.2), (27, 26, 3.6), (28, 41, 3.2), (33, 47, .8)))),
    "S": (34, (((28, 14, 1.4), (22, 8, 3.4), (10, 10, 3), (6, 19, 3.8), (16, 27, 4), (25, 35, 4.4), (19, 44, 3.4),
                (7, 45, 2.4), (-2, 39, .6)),)),
    "K": (40, (((5, 4, 4.4), (5, 24, 3.5), (4, 47, 2.6)), ((30, 8, 3.6), (21, 18, 2.8), (7, 29, 1.4)),
               ((12, 24, 2), (22, 36, 3.8), (33, 48, 4.2), (50, 55, .6)))),
    "P": (35, (((9, 3, 4.6), (9, 26, 3.6), (7, 54, 1.6)),
               ((-4, 6, .8), (12, 0, 3), (28, 4, 4.2), (32, 14, 4.4), (24, 25, 3), (10, 29, 1)))),
    "A": (42, (((20, 8, 3.6), (11, 27, 3.2), (-2, 49, 1)), ((20, 8, 3), (26, 27, 3.8), (33, 45, 4.2)),
               ((2, 36, 1), (16, 34, 2.6), (36, 31, 1.4)))),
    " ": (22, ()),
}
SLANT = .17


def brushed(c: Canvas, stroke: Stroke, left: float, top: float) -> Mask:
    path = np.array(stroke)
    for _ in range(3):  # cutting corners makes a curve of it
        cuts = np.stack([path[:-1] * .75 + path[1:] * .25, path[:-1] * .25 + path[1:] * .75], 1).reshape(-1, 3)
        path = np.vstack([path[:1], cuts, path[-1:]])
    points = left + path[:, 0] + (46 - path[:, 1]) * SLANT + 1j * (top + path[:, 1])
    return np.logical_or.reduce([c.capsule(points[i], points[i + 1], path[i, 2], path[i + 1, 2])
                                 for i in range(len(points) - 1)])


def logo() -> Canvas:
    c = Canvas(370, 92)
    ink = np.zeros_like(c.solid)
    left = 20
    for letter in "DUSK PASS":
        advance, strokes = LETTERS[letter]
        for stroke in strokes:
            ink |= brushed(c, stroke, left, 12)
        left += advance

    # One sword cut runs through the name, and the upper half has slid along it.
    above = 46 - (c.x - 20) * .05 - c.y
    ink = shift(ink, 2, 0) & (above > .6) | ink & (above < -.6)
    scarf = brushed(c, ((14, 60, .5), (60, 55, 2.5), (130, 63, 4.5), (210, 64, 3.5), (290, 53, 4.5), (335, 57, 2.5),
                        (350, 52, .5)), 2, 12)
    scarf &= value(c.x / 50, (c.y - np.sin(c.x / 34) * 3) / 1.2, 3) < 1.5 - abs(c.x - 180) / 140
    c.fill(grow(scarf), "g")
    c.fill(scarf, "i")
    c.fill(edge(scarf, 0, -2), "j")
    c.fill(edge(scarf, 0, 1), "h")

    body = grow(ink) | shift(grow(ink), 1, 2) | shift(grow(ink), 0, 1)
    c.fill(grow(body), "0")
    c.fill(body, "g")
    level = np.clip(bands((c.y - 12) / 11 + value(c.x / 14, c.y / 5, 9) * .25, .5), 0, 4)
    c.px[ink] = ramp("EDmlk")[level][ink]
    c.fill(edge(ink, 0, -1) & (c.y < 50), "E")
    c.fill(edge(ink, 1, 1) & (c.y > 30), "k")
    c.fill(edge(ink, 0, 1) & (c.y > 52), "j")
    return trim(c)[0]
