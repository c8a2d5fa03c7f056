"""Strokes that all the scenery shares. Light falls from the upper left."""
from collections.abc import Sequence

import numpy as np

from pixels.canvas import Canvas, Mask, Point, edge, grow, shift
from pixels.noise import Field, bands, cells, value
from pixels.palette import CLEAR, DARKER, WARMER, ramp

Random = np.random.Generator


def seeded(seed: int) -> Random:
    return np.random.default_rng(seed)


def area(c: Canvas, x: float, y: float, w: float, h: float) -> Mask:
    return (c.x >= x) & (c.x < x + w) & (c.y >= y) & (c.y < y + h)


def paint(c: Canvas, mask: Mask, tones: str, level: Field) -> None:
    """Colours each pixel of `mask` with the tone that `level` counts out, darkest first."""
    c.px[mask] = ramp(tones)[np.clip(level, 0, len(tones) - 1).astype(int)][mask]


def form(c: Canvas, mask: Mask, tones: str, outline: str = "1", shade: int = 2) -> None:
    """A solid shape in three tones: shadow, body and lit rim."""
    if outline:
        c.fill(grow(mask), outline)
    c.fill(mask, tones[1])
    c.fill(edge(mask, shade, 0) | edge(mask, 0, max(1, shade // 2)), tones[0])
    c.fill(edge(mask, -1, 0) | edge(mask, 0, -1), tones[2])


def beam(c: Canvas, a: Point, b: Point, radius: float = 1.6, tones: str = "nop") -> None:
    mask = c.capsule(a, b, radius, radius)
    form(c, mask, tones, shade=1)
    if radius > 2:
        c.fill(mask & ~edge(mask, -1, 0) & (value(c.x / 1.3, c.y / 7, 3) > .55), tones[0])


def lashing(c: Canvas, at: Point) -> None:
    c.blit(Canvas.typed("qrrqp .ppo. qrqqp"), at - 2 - 1j)


def sagging(a: Point, b: Point, sag: float, count: int = 13) -> list[Point]:
    return [a + (b - a) * t + sag * 4j * t * (1 - t) for t in np.linspace(0, 1, count)]


def limb(c: Canvas, joints: Sequence[Point], thick: float, thin: float) -> Mask:
    radii = np.linspace(thick, thin, len(joints))
    return np.logical_or.reduce([c.capsule(a, b, ra, rb) for a, b, ra, rb in zip(joints, joints[1:], radii, radii[1:])])


def soften(c: Canvas, colour: str = "1") -> Canvas:
    """The outline of a prop, drawn in place."""
    c.fill(grow(c.solid) & ~c.solid, colour)
    return c


def stand(sprite: Canvas, w: int, h: int) -> Canvas:
    """`sprite` at the bottom centre of a larger picture. Its lowest row, the outline, sinks into the ground."""
    c = Canvas(w, h)
    c.blit(sprite, complex((w - sprite.w) // 2, h - sprite.h + 1))
    return c


def warm(c: Canvas, at: Point, radius: float, steps: int = 2) -> None:
    """Lamplight on what is already drawn: rings, each one more step through the warm lookup."""
    level = bands((1 - abs(c.x + 1j * c.y - at) / radius) * (steps + .4), .4)
    for step in range(steps):
        c.remap(level > step, WARMER)


def shadow(c: Canvas, mask: Mask) -> None:
    c.remap(mask, DARKER)


def masonry(c: Canvas, mask: Mask, tones: str, w: int = 16, h: int = 7, seed: int = 0) -> None:
    """Courses of cut blocks: joint, dark block, light block, lit edge."""
    course = c.y // h
    along = c.x + course % 2 * (w // 2)
    block = seeded(seed).random((64, 64))[course % 64, along // w % max(1, c.w // w)]
    level = 1 + (block > .55) + ((c.y % h == 1) & (value(c.x / 4, c.y / 2, seed) > -.35))
    paint(c, mask, tones, np.where((c.y % h == 0) | (along % w == 0), 0, level))


def rounded(c: Canvas, mask: Mask, tones: str, reach: int = 6, roughness: Field | float = 0.) -> None:
    """Shades any shape as a swelling body, by how far each pixel is from its lit and its shaded edge."""
    lit = np.mean([~shift(mask, step, step) for step in range(1, reach + 1)], 0)
    dark = np.mean([~shift(mask, -step * 2, -step // 2) for step in range(1, reach + 1)], 0)
    paint(c, mask, tones, np.round((len(tones) - 1) * (.45 + .55 * lit - .5 * dark + roughness)))


def crag(c: Canvas, mask: Mask, tones: str, facet: Point, seed: int) -> None:
    """Weathered rock: facets of about `facet` pixels, cracks between some of them, moss on what faces up."""
    stone, dx, dy = cells((c.x + 3 * value(c.x / 9, c.y / 7, seed)) / facet.real, (c.y + c.x * .2) / facet.imag, seed)
    rounded(c, mask, tones[1:], max(3, int(facet.real * .6)), (stone - .5) * .3 - (dx + dy > .3) * .22)
    crack = mask & ((stone != np.roll(stone, 1, 0)) | (stone != np.roll(stone, 1, 1)))
    crack &= value(c.x / 11, c.y / 11, seed + 1) > -.35
    c.fill(shift(crack, 0, 1) & mask & (stone > .45), tones[-2])
    c.fill(crack, tones[0])
    moss(c, mask, seed)


def moss(c: Canvas, mask: Mask, seed: int) -> None:
    depth = 1.2 + 4.5 * value(c.x / 9, c.y / 14, seed + 2) + c.x % 3 * .7
    for colour, less in (("b", -1), ("c", 0), ("d", 2.5)):
        for rows in range(1, 7):
            c.fill(edge(mask, 0, -rows) & (depth - less >= rows) & (depth > 1.5), colour)


def looped(x: Field, y: Field | float, bumps: tuple[int, int], seed: int) -> Field:
    """Smooth noise in -1..1 that repeats when x or y grows by 1, with so many bumps each way."""
    lattice = seeded(seed).uniform(-1, 1, bumps)
    u, v = x * bumps[0], np.asarray(y) * bumps[1]
    iu, iv = np.floor(u).astype(int), np.floor(v).astype(int)
    fu, fv = (f * f * (3 - 2 * f) for f in (u - iu, v - iv))
    top, low = (lattice[iu % bumps[0], j % bumps[1]] * (1 - fu) + lattice[(iu + 1) % bumps[0], j % bumps[1]] * fu
                for j in (iv, iv + 1))
    return top * (1 - fv) + low * fv


def blit_looped(c: Canvas, sprite: Canvas, at: Point) -> None:
    """What runs off one side comes back on the other."""
    for turn in (-c.w, 0, c.w):
        c.blit(sprite, at + turn)


def recoloured(sprite: Canvas, old: str, new: str) -> Canvas:
    lookup = np.arange(CLEAR + 1, dtype=np.uint8)
    lookup[ramp(old)] = ramp(new)
    return Canvas.of(lookup[sprite.px])
