"""Skies, and the clouds that cross them."""
from collections.abc import Iterable, Sequence

import numpy as np

from pixels.canvas import HEIGHT, WIDTH, Canvas, Point
from pixels.noise import bands, fractal, value
from scenery.brush import blit_looped, paint, seeded

LOOP = 1280  # the width after which a layer repeats
HEADROOM = 40  # how far a sky reaches above the picture, for when she climbs

Cloud = tuple[Point, int, float, str]  # where, length, height, and tones from its top to its lit belly


def headroom(c: Canvas) -> int:
    return c.h - HEIGHT


def sky(tones: str, levels: Sequence[float], sun: Point, halo: float, spread: float = 104, sets: int = 0) -> Canvas:
    """`levels` count along `tones` at five heights, from the top to the horizon; the sun adds `halo` more.

    The sky is taller by `sets`, which is how far the game lowers it along a level.
    """
    c = Canvas(WIDTH, HEIGHT + HEADROOM + sets)
    y = c.y - headroom(c)
    level = np.interp(y, (-headroom(c), 0, 50, 110, 170), levels)
    level += halo * np.exp(-(np.hypot((c.x - sun.real) * .55, y - sun.imag) / spread) ** 2)
    level += .42 * fractal(c.x / 80, c.y / 4, 4, 2)
    paint(c, ~c.solid, tones, bands(level, .16))
    return c


def disc(c: Canvas, centre: Point, radius: float, tones: str) -> None:
    """Rings of three pixels, from the outermost to the face."""
    for ring, colour in enumerate(tones):
        reach = radius + 3 * (len(tones) - 1 - ring)
        c.fill(c.oval(centre + headroom(c) * 1j, reach - .3, reach - .3), colour)


def moon(c: Canvas, centre: Point, radius: float) -> None:
    disc(c, centre, radius, "uw")
    face = c.oval(centre + headroom(c) * 1j, radius - .3, radius - .3)
    c.fill(face & c.oval(centre - 5 + (headroom(c) - 4) * 1j, radius - 2, radius - 2), "E")
    seas = fractal(c.x / 13, c.y / 11, 21)
    c.fill(face & (seas > .02), "w")
    c.fill(face & (bands(seas * 2.2 - .45, .5) > 0), "v")


def stars(c: Canvas, count: int, lowest: int, tones: str) -> None:
    rng = seeded(count)
    for i in range(count):
        at = complex(rng.uniform(0, c.w), (lowest + headroom(c)) * rng.random() ** 1.5)
        if i % 23 == 0:
            c.blit(Canvas.typed(".#. #@# .#.".replace("#", tones[0]).replace("@", tones[-1])), at)
        else:
            c.dot(at, tones[int(rng.random() ** 2 * len(tones))])


def cloud(length: int, height: float, tones: str, seed: int) -> Canvas:
    """Flattened puffs on a thin tapering bed, lit from underneath."""
    c, rng, at = Canvas(length * 2, 48), seeded(seed), complex(length, 36)
    mask = c.oval(at, length / 2, 1.6)
    for t in rng.uniform(-.8, .8, length // 5):
        r = height * (1 - abs(t)) * rng.uniform(.4, 1) + 1
        mask |= c.oval(at + t * length / 2 - r * .6j, r * rng.uniform(1.2, 2), r * .75)
    for t in rng.uniform(-.7, .7, 4):
        mask |= c.oval(at + t * length / 2 + 1j * rng.integers(2, 6), length * rng.uniform(.1, .24), 1.5)
    belly = c.y - at.imag + 3 * value(c.x / 11, c.y / 2, seed)
    paint(c, mask, tones, (belly > -height * .36) * 1 + (belly > .5))
    return c


def clouds(high: str, middle: str, low: str, seed: int) -> Canvas:
    """Heavy dark clouds overhead, thinning to bright wisps at the horizon."""
    rng = seeded(seed)
    rows = ((high, 22, 3, 170, 9), (middle, 48, 4, 220, 15), (low, 100, 6, 110, 6))
    return cloud_layer((complex((i + rng.uniform(0, .6)) * LOOP / count, y + rng.uniform(-.2, .24) * y),
                        int(length * rng.uniform(.7, 1.15)), height * rng.uniform(.7, 1.1), tones)
                       for tones, y, count, length, height in rows for i in range(count))


def cloud_layer(all_clouds: Iterable[Cloud]) -> Canvas:
    c = Canvas(LOOP, HEIGHT)
    for seed, (at, length, height, tones) in enumerate(all_clouds):
        blit_looped(c, cloud(length, height, tones, seed + 1), at - complex(length, 36))
    return c
