"""Bamboo for the backdrop, in steps of the dusk ramp. A plane is many screens wide, so a few canes serve for all."""
from collections.abc import Iterable

import numpy as np

from pixels.canvas import HEIGHT, Canvas, Mask
from scenery import flora
from scenery.brush import blit_looped, looped, seeded
from scenery.daylight import SHAFT
from scenery.sky import LOOP

Stretch = tuple[int, int]  # from left to right, in pixels of the plane
TALL = HEIGHT + 120  # for she may climb above the leaves


def grove(loops: int, stretches: Iterable[Stretch], gap: int, height: int, width: int, tones: str, seed: int) -> Canvas:
    """Canes stand about `gap` apart. At the ends of a stretch they are shorter, and bow into the clearing."""
    c, rng, canes = Canvas(LOOP * loops, TALL), seeded(seed), []
    for kind, lean in enumerate((-46, -32, -20, -12, -5, 4, 11, 21, 33, 46)):
        canes.append(Canvas(190, height + 30))
        flora.bamboo(canes[-1], complex(95, height + 29), height, lean * height / 400, width - (kind % 3 == 1), tones,
                     seed * 10 + kind, .66)
    for left, right in stretches:
        x = float(left)
        while x <= right:
            outwards = max(0, 1 - (right - x) / 70) - max(0, 1 - (x - left) / 70)
            cane = canes[int(np.clip(5 + outwards * 3.5 + rng.uniform(-2.4, 2.4), 0, 9))]
            drop = height * (rng.uniform(0, .12) + abs(outwards) * .1)
            blit_looped(c, cane, complex(x - 95, TALL - cane.h + drop))
            x += gap * rng.choice((.35, .6, 1, 2))
    return c


def dense(c: Canvas, density: float) -> Mask:
    """Where leaves cover at least this share of their surroundings."""
    cover = c.solid.astype(np.float32)
    for axis in (0, 1):
        cover = sum((np.roll(cover, step, axis) for step in range(-9, 10)), np.zeros_like(cover)) / 19
    return (cover > density) & (c.y > 9) & (c.y < c.h - 9)


def massed(c: Canvas, tone: str) -> Canvas:
    """From afar a grove is one feathered shape, with slits of sky between its canes."""
    slits = looped((c.x + c.y // 24) / c.w, c.y / c.h, (c.w // 4, 4), 1) > .3
    leaves = dense(c, .66)
    c.fill(leaves | np.maximum.accumulate(leaves) & ~slits, tone)
    return c


def canopy(loops: int, stretches: Iterable[Stretch], tones: str, seed: int) -> Canvas:
    """Leaves that hang into the top of the picture, over the thickest of the wood."""
    c, rng = Canvas(LOOP * loops, TALL + 80), seeded(seed)
    twigs = [Canvas(110, 110) for _ in range(24)]
    for i, twig in enumerate(twigs):
        flora.spray(twig, 55 + 55j, i % 2 * 2 - 1, 15, tones, rng)
    for left, right in stretches:
        for x in range(left, right, 13):
            arch = min(1, (x - left) / 130, (right - x) / 130) ** .5
            lowest = (214 + 34 * looped(np.array(x / c.w), 0., (12 * loops, 1), seed)) * (.5 + .5 * arch)
            for y in np.arange(lowest, 0, -15):
                twig = twigs[rng.integers(24)]
                blit_looped(c, twig, complex(x + rng.uniform(-7, 7) - 55, y + rng.uniform(-7, 7) - 55))
    c.fill(dense(c, .72) & ~c.solid, tones[0])
    return c


def thicket(y: int, tones: str, seed: int) -> Canvas:
    """Mounds of leaves that close the foot of a grove."""
    c, rng = Canvas(LOOP, HEIGHT), seeded(seed)
    c.rect(0, y + 22, LOOP, HEIGHT, tones[0])
    for x in range(0, LOOP, 16):
        mound = Canvas(120, 90)
        mound.fill(mound.oval(60 + 66j, 20, 22), tones[0])
        for _ in range(4):
            at = complex(rng.uniform(48, 72), rng.uniform(40, 56))
            flora.spray(mound, at, int(rng.choice((-1, 1))), 8, tones[0] + tones, rng)
        blit_looped(c, mound, complex(x - 60, y - 48 + 13 * looped(np.array(x / LOOP), 0., (17, 1), seed)))
    return c


def shafts(loops: int, places: Iterable[int], seed: int) -> Canvas:
    """Sunlight that slants down between the canes, and frays before it reaches the height of a fight."""
    c, rng = Canvas(LOOP * loops, TALL), seeded(seed)
    for x in places:
        beam = Canvas(280, TALL)
        y = beam.y - (TALL - HEIGHT)
        across = beam.x - 90 - y // 2
        for middle, half in ((0, rng.uniform(9, 14)), (rng.uniform(26, 36), rng.uniform(3, 6)), (-26, 2.5)):
            end = rng.uniform(215, 250) + 16 * np.sin(across // 3 * 2.4)
            for tone, share in zip(SHAFT, (1, .55)):
                is_lit = abs(across - middle) < half * share * (.8 + y / 500)
                beam.fill(is_lit & (y < end * (.55 + .45 * share)), tone)
        blit_looped(c, beam, x - 140)
    return c
