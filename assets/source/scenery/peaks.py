"""Granite pillars, woods and mist, for layers that wrap. Nearer is darker, never more colourful.

Everything here is drawn in steps of the dusk ramp; `graded`, or a theme's daylight, then gives a layer its colours.
"""
from collections.abc import Iterable

import numpy as np

from pixels.canvas import HEIGHT, Canvas, Mask, Point, edge, shift
from pixels.noise import bands, cells, fractal, value
from pixels.palette import INDEX, NAMES
from scenery.brush import Random, blit_looped, looped, paint, recoloured, seeded
from scenery.sky import LOOP

Pillar = tuple[int, int, int]  # centre, summit, half width


def graded(layer: Canvas, tones: str) -> Canvas:
    return recoloured(layer, NAMES[:len(tones)], tones)


def tiny_pine(c: Canvas, foot: Point, size: float, rng: Random) -> Mask:
    top = foot + size * (rng.uniform(-.4, .4) - 1j)
    mask = c.line(foot + 2j, top)
    for t, spread in ((1, .34), (.62, .55)):
        mask |= c.oval(foot + (top - foot) * t + rng.uniform(-.25, .25) * size, size * spread, max(1, size * .13))
    return mask


def wooded(c: Canvas, rock: Mask, cap: Mask, trees: float, rng: Random) -> Mask:
    wood = edge(rock, 0, -4) & cap
    for drop in (1, 3, 5, *rng.uniform(10, 110, 4)):
        row = int(16 + drop)
        spot = complex(rng.choice(np.flatnonzero(rock[row + 1])[[0, -1]]), row)
        for _ in range(4):
            wood |= c.oval(spot + complex(rng.uniform(-4, 4), rng.uniform(0, 3)), rng.uniform(2, 3.6), 1.7)
        if rng.random() < .4:
            wood |= tiny_pine(c, spot, trees * rng.uniform(.8, 1.3), rng)
    return wood


def finger(half: float, tone: int, sunward: int, trees: float, sheer: float, seed: int) -> Canvas:
    """One rock column, its summit 16 pixels below the top: a lit face, a shaded face, a wooded cap."""
    c, rng = Canvas(int(half * 3) + 76, HEIGHT), seeded(seed)
    x, down = c.x - c.w // 2, np.maximum(c.y - 16, 0)
    width = half * (1 - np.exp(-down * sheer / (half * 1.25))) ** .66 + down * .08 / sheer + .01
    ledges = np.round(fractal(c.y / 13, (x > 0) * 9., seed, 2) * 2.4) * half * .09
    across = (x - ledges - value(c.y / 46, 0., seed) * half * .25) / width
    mask = (abs(across) < 1) & (down > 0)
    facet, _, _ = cells(np.clip(across, -2, 2) * half / 4.5, c.y / 27 + np.minimum(abs(across), 2) * .3, seed)
    light = across * sunward + (facet - .5) * .7
    c.fill(mask, NAMES[tone])
    c.fill(mask & (light > .3), NAMES[tone + 1])
    if trees:
        c.fill(edge(mask, sunward * 2, 0) & (light > .8) | edge(mask, sunward, 0), NAMES[tone + 2])
        c.fill(mask & (facet < .25) & (facet != np.roll(facet, 1, 1)), NAMES[tone - 1])
        wood = wooded(c, mask, down < half * .7, trees, rng)
        c.fill(wood, NAMES[tone - 1])
        c.fill(edge(wood, 0, -1) & shift(mask, 0, 1), NAMES[tone])
    return c


def ridge(pillars: Iterable[Pillar], tone: int, trees: float, seed: int, sheer: float = 1, sunward: int = -1,
          loops: int = 1) -> Canvas:
    c, rng = Canvas(LOOP * loops, HEIGHT), seeded(seed)
    for x, top, half in pillars:
        for offset, drop, girth in ((0, 0, .7), (-.62, rng.uniform(.5, 1.3), .5), (.66, rng.uniform(.9, 1.7), .5),
                                    (-1.1, rng.uniform(2, 2.8), .5), (1.05, rng.uniform(2.4, 3.2), .55)):
            rock = finger(half * girth, tone, sunward, trees, sheer, int(rng.integers(9999)))
            blit_looped(c, rock, complex(x + offset * half - rock.w // 2, top + drop * half - 16))
    return c


def sink(c: Canvas, mist: int, top: int, depth: int) -> Canvas:
    """Fog is a walk along the ramp towards the colour of the mist. Lamps, in other colours, shine through it."""
    x, y, loops = c.x[:1] / c.w, c.y[:, :1] / c.h, max(1, c.w // LOOP)
    wisps = looped(x, y, (18 * loops, c.h // 6), mist) + looped(x, y, (36 * loops, c.h // 3), top) / 2
    fog = np.clip((c.y - top + 5.3 * wisps) / depth, 0, 1)
    c.px[:] = np.where(c.px <= INDEX["E"], bands(c.px * (1 - fog) + mist * fog, .22), c.px)
    return c


def skyline(y: int, tone: int, seed: int) -> Canvas:
    """The farthest range is only a sharp-crested silhouette."""
    c = Canvas(LOOP, HEIGHT)
    x = np.arange(LOOP) / LOOP
    crest = abs(x * 12 % 1 - .5) * 60 + 11 * abs(looped(x, 0., (106, 1), seed)) + 1.6 * looped(x, 0., (426, 1), seed)
    c.fill(c.y > y + crest + 14 * looped(x, 0., (7, 1), seed), NAMES[tone])
    return c


def cloud_sea(y: int, tone: int, size: float, seed: int, rows: int = 2) -> Canvas:
    """Rows of overlapping puffs. Each is lit on top and melts into the shade of the bank below."""
    c, rng = Canvas(LOOP, HEIGHT), seeded(seed)
    wisps = 2.5 * looped(c.x / LOOP, c.y / HEIGHT, (180, 120), seed)
    for row in range(rows):
        crest, x = np.full(LOOP, float(HEIGHT)), 0.
        while x < LOOP:
            r = size * rng.uniform(.35, 1.2)
            swell = looped(np.array(x / LOOP), 0., (int(240 / size), 1), seed + row)
            centre = y + size * (row * 1.7 + swell * 1.1)
            along = ((np.arange(LOOP) - x + LOOP / 2) % LOOP - LOOP / 2) / (r * 1.5)
            crest = np.minimum(crest, np.where(abs(along) < 1, centre - r * np.sqrt(abs(1 - along ** 2)), HEIGHT))
            x += r * 1.4
        mask = c.y >= crest
        shade = np.interp(c.y - crest + wisps, (0, size * (1.7 - min(row, 1) * .6)), (tone + .4, tone - 1))
        c.px[mask] = bands(shade, .3)[mask]
        c.fill(edge(mask, 0, -1) & (row == 0), NAMES[tone + 1])
    return c


def forest(y: int, tone: int, seed: int, size: float = 1) -> Canvas:
    """A low-contrast line of firs: something to run past that never competes with a fighter."""
    c, rng, fir = Canvas(LOOP, HEIGHT), seeded(seed), Canvas(61, 90)
    tier = round(4 * size)
    fir.fill(abs(fir.x - 30) <= fir.y * .22 + fir.y % tier * np.minimum(fir.y / 14, .7), NAMES[tone])
    for x in np.arange(0, LOOP, 6 * size):
        hill = 15 * looped(x / LOOP, 0., (int(20 / size), 1), seed)
        blit_looped(c, fir, complex(x + rng.integers(-2, 3) - 30, y + hill + rng.uniform(-6, 6) * size))
    c.rect(0, y + 50, LOOP, HEIGHT, NAMES[tone])
    return c


def eaves(c: Canvas, at: Point, half: float, tone: str) -> None:
    for side in (-1, 1):
        corners = ((0, 0), (half + 3, 0), (half + 5, 2), (half + 3, 1), (half, 2), (half * .5, 3 + half * .12), (0, 4))
        c.fill(c.polygon([at + complex(side * dx, -up) for dx, up in corners]), tone)


def far_temple(c: Canvas, foot: Point, storeys: int, half: int, tone: str, light: str) -> None:
    """A pagoda, or with few storeys and a wide base, a hall."""
    tower, base = Canvas(80, 100), 40 + 90j
    for storey in range(storeys):
        at, width = base - storey * 7j, round(half * (1 - storey / (storeys + 1.5)))
        tower.fill(tower.polygon([at + p for p in (-width + 3j, width + 3j, width - 5j, -width - 5j)]), tone)
        eaves(tower, at - 4j, width, tone)
        for dx in range(-(width // 5) * 4, width - 1, 4):
            tower.fill(tower.line(at + dx - 1j, at + dx - 2j), light)
    tower.fill(tower.line(base - storeys * 7j, base - (storeys * 7 + 9 * (storeys > 2)) * 1j), tone)
    blit_looped(c, tower, foot - base)


def far_waterfall(c: Canvas, x: int, top: int, bottom: int, tones: str) -> None:
    down, streak = (c.y - top) / (bottom - top), value(c.x / 1.2, c.y / 7, 8)
    water = (down > 0) & (down < 1 + streak * .2) & (abs(c.x - x + abs(down) ** .5 * 3) < 1.4 + down * 2.6)
    paint(c, water & c.solid, tones, (streak > -.4) * 1 + (streak > .25 - .6 * (down < .08)))


def far_bridge(c: Canvas, a: Point, b: Point, tone: str) -> None:
    behind = Canvas(c.w, c.h)
    deck = [a + (b - a) * t + 36j * t * (1 - t) for t in np.linspace(0, 1, 19)]
    behind.fill(behind.line(*deck) | behind.line(*(p - 4j for p in deck)), tone)
    for p in deck:
        behind.rect(round(p.real), round(p.imag) - 4, 1, 4, tone)
    behind.blit(c)
    c.px[:] = behind.px


def stacked(*layers: Canvas) -> Canvas:
    """Farthest first, with their lower edges together. A narrow one is repeated."""
    c = Canvas(max(layer.w for layer in layers), max(layer.h for layer in layers))
    for layer in layers:
        for x in range(0, c.w, layer.w):
            c.blit(layer, complex(x, c.h - layer.h))
    return c
