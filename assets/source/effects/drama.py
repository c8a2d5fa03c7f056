"""The two effects that are far larger than a fighter: the end of a fight, and the arrival of a boss."""
import numpy as np

from effects.clouds import DUST
from effects.shapes import billow, burst, cooling, flipbook, needle, ring
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, heading
from pixels.noise import value

STROKE = heading(-19)  # it rises, so that it crosses a heavy hit, which falls
HALF_STROKE = 116


def splatter(c: Canvas, at: Point, t: float) -> None:
    """Drops of ink that are flung from the stroke, forwards and to both sides."""
    rng = np.random.default_rng(6)
    for index in range(46):
        start = at + STROKE * rng.triangular(-70, 10, 80)
        flight = STROKE * heading(rng.uniform(18, 75) * (-1) ** index) * rng.uniform(12, 40)
        tail, head = (start + flight * burst(age * 1.3) + 8j * age * age for age in (max(t - .12, 0), t))
        radius = (.8 + 2.8 * rng.random() ** 3) * (1 - t ** 3)
        if radius > .55:
            c.fill(c.capsule(tail, head, radius * .25, radius), "E" if index % 5 == 0 else "0")


def last_blow(c: Canvas, at: Point, t: float) -> None:
    """A hair of light across the picture. It opens between two lips of ink, which slide apart and dry."""
    if t > 0:
        splatter(c, at, t)
    local = (c.x + 1j * c.y - at) / STROKE
    side = np.where(local.imag < 0, -1, 1)
    along = (local.real + side * 7 * burst(t)) / HALF_STROKE
    belly = np.clip(1 - along ** 2, 0, 1) ** 1.5 * (1 - .45 * along)
    opening = np.interp(t, (0, .1, .2, .5, 1), (1.6, 4.6, 4, 4.5, 6.5))
    ink = np.interp(t, (0, .1, .3, 1), (1.6, 4.5, 6, 2))
    outside = abs(local.imag) - opening * belly
    bristles = value(along * 3.5 + 9, outside / 1.1 + side * 9, 8)
    wet = bristles + along * .35 > t * 2.3 - 1.35 + outside * .1
    c.fill(wet & (outside > 0) & (outside < (ink + bristles * 1.5) * belly ** .6), "0")
    light = opening * np.interp(t, (.2, .5, .9), (1, .35, .08))
    taper = np.clip((along - (t * 3.4 - 2.7)) * 2, 0, 1) * (abs(along) < 1)
    c.fill(abs(local.imag) < (light * belly + .55) * taper, "w" if t > .65 else "E")
    if t < .15:
        needle(c, at - STROKE * 26j, at + STROKE * 26j, 1.2 - t * 10, "wE")


def shockwave(c: Canvas, at: Point, t: float) -> None:
    """A flat ring of wind, with a wave of dust that curls over at each end of it."""
    reach = 22 + 88 * (1 - (1 - t) ** 2)
    height = 12 + 22 * burst(t * 2.2)
    for side in (-1, 1):
        rng = np.random.default_rng(4 + side)
        puffs = [(.5, .08, 3), (.59, .1, 4.2), (.68, .14, 5.6), (.78, .8, 4), (.77, .2, 7.5), (.85, .62, 6.5),
                 (.87, .2, 8.5), (.92, .42, 7.5), (.97, .14, 6.5)]
        for out, up, size in puffs:
            spent = float(np.clip(t * 1.6 - .15 - .42 * out + rng.uniform(-.1, .1), 0, 1))
            centre = at + side * reach * out - 1j * (up * height + 7 * t * t)
            billow(c, [(centre, size * (.6 + .65 * burst(t * 2.5)) * (1 - spent ** 3 * .5))], DUST, spent)
        if t < .6:  # the wind runs ahead of the dust, as a crescent
            front = at + side * (reach + 9)
            bow = [c.oval(front - side * (20 + back), 20, height + 8) for back in (0, 5.5 - 8 * t)]
            c.fill(bow[0] & ~bow[1] & (c.y < at.imag), cooling("EEDC", t / .6))
        for up, out in ((9, .5), (17, .68), (26, .58), (35, .72)):
            if .05 < t < .7:
                tip = at + side * reach * out - 1j * up * height / 34
                c.fill(c.line(tip - side * reach * .45 * (.75 - t), tip), cooling("EDC", t / .7))
        for _ in range(7):
            chip = at + side * reach * rng.uniform(.5, 1.05) - 4j * rng.uniform(20, 46) * t * (1 - t)
            c.fill(c.oval(chip, 1.3, 1.1) & ~c.solid & (t > .1), "B")
    c.fill(c.y >= at.imag, ".")
    for share, width in ((1.04, 20), (.62, 12)):
        if t < .75 * share:
            ring(c, at - 2j, reach * share, width * (1 - t), cooling("EEDCB", t), 1 + .07j, (t - .4) * 2)


def drama() -> dict[str, list[Frame]]:
    return {"last_blow": flipbook(last_blow, 10, 33, 124), "shockwave": flipbook(shockwave, 12, 33, 124)}
