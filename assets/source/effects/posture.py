"""The two rewards for skill: a posture that breaks, and the heavy hit that follows."""
import numpy as np

from effects.shapes import burst, cooling, flipbook, sparks, star
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, grow, heading
from pixels.noise import value


def posture_break(c: Canvas, at: Point, t: float) -> None:
    """An eight-sided seal, gold like the posture bar, that cracks and falls apart behind a level flare."""
    flown = max(t - .16, 0) / .84
    for side in range(8):
        way = heading(side * 45)
        corners = [way * heading(turn) * radius for turn, radius in ((-22, 25), (22, 25), (22, 16), (-22, 16))]
        centre = sum(corners) / 4
        spin = heading((side * 5 % 8 - 3.5) * 70 * flown) * (1 - flown ** 2.5)
        place = at + centre + way * (2 * (t > .05) + (18 + side % 3 * 6) * burst(flown)) + 30j * flown * flown
        plate = c.polygon([place + (corner - centre) * spin for corner in corners])
        c.fill(grow(plate), "o")
        c.fill(plate, cooling("Emllk", t * 1.2 + .12))
        c.fill(plate & c.line(place - way * spin * 4j, place + way * spin * 4j), "p")
        c.fill(plate & ~np.roll(plate, 1, 0), cooling("EEDml", t))
    sparks(c, at, t, 12, 52, (0, 330), "EDmlk", 11)
    if t < .45:
        size = 1 - t * 2
        for colour, long, thick in (("k", 76, 5), ("m", 64, 3.4), ("E", 50, 2)):
            reach, half = long * (.6 + .4 * burst(t * 5)), thick * size
            c.fill(c.polygon([at - reach, at - half * 1j, at + reach, at + half * 1j]), colour)
        star(c, at, (20 * size, 9 * size) * 4, -90, "lE", 4 * size)


def heavy_hit(c: Canvas, at: Point, t: float) -> None:
    """One great stroke of a brush, in ink and cinnabar. It dries into streaks, and throws drops ahead."""
    local = (c.x + 1j * c.y - at) / heading(38)
    along = local.real / 70
    across = local.imag + 15 * (.25 - along ** 2)
    belly = np.clip(1 - along ** 2, 0, 1) ** 1.3 * (1 + .35 * along)
    bristles = value(along * 2.2, across / 1.3, 5)
    wet = (along < -.1 + t * 11) & (bristles + along * .55 > (t - .3) * 4.2 - 1.2) & (abs(along) < 1)
    for colour, half in (("0", 12.5), ("i", 8.5 - 4 * t), ("j", 6 - 6 * t), ("E", 4 - 10 * t)):
        c.fill(wet & (abs(across) < half * belly + bristles * (half > 8) * 1.6 * belly), colour)
    rng = np.random.default_rng(3)
    for index in range(20 if t > .05 else 0):
        flight = heading(rng.uniform(-75, 25) + 180 * (index % 4 == 0)) * rng.uniform(26, 66)
        tail, head = (at + flight * burst(age) + 20j * age * age for age in (max(t - .07, 0), t))
        radius = rng.uniform(1.4, 3.2) * (1 - t * t)
        c.fill(c.capsule(tail, head, radius * .3, radius), "0ij"[index % 3])
    if t < .22:
        star(c, at, (44 - 110 * t, 15, 24 - 50 * t, 15) * 2, -52, "mE", 7 - 18 * t)


def posture() -> dict[str, list[Frame]]:
    return {"posture_break": flipbook(posture_break, 15, 40, 80), "heavy_hit": flipbook(heavy_hit, 14, 36, 84)}
