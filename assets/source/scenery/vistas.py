"""Far things that mark a stretch of the way. Like the peaks, they are drawn in steps of the dusk ramp."""
from collections.abc import Iterable, Sequence

import numpy as np

from pixels.canvas import HEIGHT, Canvas, Point, edge
from pixels.noise import cells, fractal, value
from pixels.palette import NAMES
from scenery import flora
from scenery.brush import area, blit_looped, recoloured, seeded
from scenery.peaks import far_temple, tiny_pine
from scenery.sky import LOOP


def stone_arch(c: Canvas, top: Point, span: int, tone: int) -> None:
    """A mountain with a hole worn through it."""
    rock, rng = Canvas(span * 2, HEIGHT), seeded(span)
    x, y = rock.x - span + 4 * fractal(rock.y / 11, 0., 3), rock.y - 20 + 4 * fractal(rock.x / 12, 0., 5)
    body = (y > 0) & (abs(x + y * .04) < span * .62 * (1 - np.exp(-np.maximum(y + x * .1, 0) / 17)) + y * .13)
    body &= np.hypot((x - 3) / (span * .33), np.minimum(y - span * .85, 0) / (span * .56)) > 1
    facet, _, _ = cells(x / 6, y / 24, 4)
    rock.fill(body, NAMES[tone])
    rock.fill(body & (facet > .66) | edge(body, -5, -2) & (facet > .2), NAMES[tone + 1])
    rock.fill(edge(body, -1, 0), NAMES[tone + 2])
    rock.fill(edge(body, 0, 4) | edge(body, 0, -4) | body & (facet < .25) & (facet != np.roll(facet, 1, 1)),
              NAMES[tone - 1])
    for column in rng.integers(span * 6 // 10, span * 14 // 10, 9):
        foot = complex(column, body[:, column].argmax())
        rock.fill(tiny_pine(rock, foot, rng.uniform(4, 9), rng), NAMES[tone - 1])
    blit_looped(c, rock, top - span - 20j)


def terraces(c: Canvas, top: Point, half: int, tone: int) -> None:
    """A hill of flooded rice fields that mirror the sky, with a hamlet on it."""
    hill = Canvas(half * 2 + 60, 190)
    middle = hill.w // 2
    for step in range(15):
        reach, y = half * ((step + 1) / 15) ** .7, 40 + step * 5
        x = hill.x - middle - 13 * value(step / 2.5, 0., 2)
        lip = y + (2 + step * .8) * np.sqrt(np.maximum(1 - (x / reach) ** 2, 0)) + 2 * value(hill.x / 19, step / 4, 6)
        field = (abs(x) < reach + (hill.y - y) * .4) & (hill.y > y - 2) & ~hill.solid
        hill.fill(field & (hill.y < lip + 4), NAMES[tone])
        hill.fill(field & (hill.y < lip + 1), NAMES[tone + 1])
        hill.fill(field & (hill.y < lip + 1) & (value(hill.x / 26, step * 1., 3) > .2), NAMES[tone + 3])
    hill.fill(np.maximum.accumulate(hill.solid) & ~hill.solid, NAMES[tone])
    rng = seeded(half)
    for column in rng.integers(middle - half, middle + half, 22):
        foot = complex(column, hill.solid[:, column].argmax() + rng.choice((1, 1, 14, 28)))
        hill.fill(tiny_pine(hill, foot, rng.uniform(6, 11), rng), NAMES[tone - 1])
    for at, width in ((0j, 7), (-15 + 8j, 5), (17 + 13j, 6), (-30 + 25j, 5)):
        far_temple(hill, middle + 39j + at, 1, width, NAMES[tone - 1], NAMES[tone + 3])
    blit_looped(c, hill, top - middle - 40j)


def great_wall(loops: int, summits: Sequence[Point], tone: int) -> Canvas:
    """A ridge through these points, with a wall along its crest and a beacon on each summit."""
    c = Canvas(LOOP * loops, HEIGHT)
    x = np.arange(c.w)
    crest = np.interp(x, [p.real for p in summits], [p.imag for p in summits], HEIGHT, HEIGHT)
    crest = np.convolve(np.pad(crest, 8, "edge"), np.ones(17) / 17, "valid") + 3 * value(x / 17, 0., 1)
    down = c.y - crest
    slope = np.gradient(crest)[np.clip(c.x + (down * .5 * value(c.x / 50, c.y / 60, 4)).astype(int), 0, c.w - 1)]
    c.fill(down > 0, NAMES[tone])
    c.fill((down > 0) & (slope + fractal((c.x - c.y * .7) / 9, c.y / 24, 2) * .9 > .3), NAMES[tone + 1])
    c.fill((down > 0) & (down < 5 + 5 * value(c.x / 3, c.y / 3, 7)), NAMES[tone - 1])
    wall = (down <= 0) & (down > -6 - (c.x % 4 < 2) * 2) & (crest < HEIGHT - 9)
    c.fill(wall, NAMES[tone])
    c.fill(edge(wall, 0, -1), NAMES[tone + 5])
    for before, at, after in zip(summits, summits[1:], summits[2:]):
        if at.imag < min(before.imag, after.imag):
            left, y = int(at.real) - 7, int(crest[int(at.real)]) - 15
            c.rect(left, y, 15, 18, NAMES[tone])
            c.rect(left + 9, y, 6, 18, NAMES[tone + 2])
            c.rect(left + 4, y + 5, 2, 4, "l")
            far_temple(c, complex(left + 7, y - 3), 1, 6, NAMES[tone - 1], "k")
    return c


def hall(half: int, storeys: int, tone: int, seed: int) -> Canvas:
    """Near enough to show its tiles, its lamps and the moon on its roofs. It stands on a high terrace."""
    c, rng, middle = Canvas(half * 2 + 40, 300), seeded(seed), half + 20
    x, y = abs(c.x - middle), 170
    c.fill((c.y > y) & (x < half + 5 + (c.y - y) * .16), NAMES[tone + 1])
    c.fill((x < half + 6) & ((c.y == y + 1) | (c.y == y - 3) | (abs(c.y - y + 1) < 3) & (x % 5 == 0)), NAMES[tone + 3])
    for storey in range(storeys):
        width = int(half * (1 - storey / (storeys + 1.6)))
        c.fill((x < width - 2) & (c.y > y - 16) & (c.y <= y) & ~c.solid, NAMES[tone])
        for left in range(middle - (width - 6) // 7 * 7 - 1, middle + width - 6, 7):
            c.fill(area(c, left, y - 9, 3, 4), str(rng.choice(list("qrp" + NAMES[tone - 1] * 3))))
        rise = (13 if storey == storeys - 1 else 8) * min(1, half / 22 + .2)
        out = np.clip(x / (width + 8), 0, 1)
        eave = y - 12 - 5 * out ** 6
        roof = (x < width + 8) & (c.y <= eave) & (c.y > eave - 2 - rise * np.clip((1 - out) * 2.1, 0, 1) ** 1.6)
        c.fill(roof, NAMES[tone + 1])
        c.fill(roof & (x % 3 == 0), NAMES[tone + 2])
        c.fill(edge(roof, 0, 1), NAMES[tone - 1])
        c.fill(edge(roof, 0, -1), NAMES[tone + 3])
        c.fill(edge(roof, 0, -1) & (c.x > middle), NAMES[tone + 5])
        y -= 18
    if storeys > 2:
        c.fill((c.y > y - 16) & (c.y < y) & (x <= (c.y % 3 == 0) * (c.y > y - 11)), NAMES[tone + 2])
    return c


def monastery(c: Canvas, halls: Iterable[tuple[Point, int, int]], tone: int) -> None:
    """Each hall is (foot, half its width, storeys), the farthest first."""
    for foot, half, storeys in halls:
        blit_looped(c, hall(half, storeys, tone, int(foot.real)), foot - half - 20 - 170j)


def old_pines(c: Canvas, feet: Iterable[Point], tone: int) -> None:
    """Windswept trees, in silhouette."""
    trees = (flora.pine(110, 150, [50 + 150j, 54 + 84j, 44 + 62j, 58 + 40j, 52 + 20j], 4.5,
                        [(4, 50 + 16j, 17), (3, 82 + 38j, 17), (2, 24 + 48j, 16), (1, 78 + 66j, 13)]),
             flora.pine(120, 150, [36 + 150j, 34 + 90j, 50 + 68j, 56 + 48j, 76 + 36j], 4,
                        [(4, 88 + 30j, 20), (3, 46 + 36j, 15), (2, 84 + 58j, 15)]))
    tones = "".join(NAMES[tone + step] for step in (0, 0, 0, 1, 0, 0, 1))
    for i, foot in enumerate(feet):
        tree = recoloured(trees[i % 2], "abcd1n6", tones)
        blit_looped(c, tree.flipped() if i % 3 == 1 else tree, foot - 55 - 100j)


def sky_lanterns(c: Canvas, seed: int) -> Canvas:
    """Loose strings of them, from the valley."""
    rng = seeded(seed)
    for start in (180, 560, 980):
        for t in rng.random(13):
            at = complex(start + t * 190 + rng.uniform(-40, 40), 150 - t * 125 + rng.uniform(-14, 14))
            blit_looped(c, Canvas.typed(str(rng.choice(("qrq rlr rmr .l.", "qq rl", "r", "q r")))), at)
    return c
