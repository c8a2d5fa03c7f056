"""The two rewards for skill: a posture that breaks, and the heavy hit that follows."""
import numpy as np

from effects.shapes import burst, flipbook, needle, star, twinkle
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, grow, heading
from pixels.noise import value

MIRROR = 33  # its radius


def shards() -> list[list[Point]]:
    """The triangles that an eight-sided frame breaks into, measured from its middle."""
    rng = np.random.default_rng(2)
    rim = [heading(corner * 45 + 22.5) * MIRROR for corner in range(8)]
    inner = [corner * heading(rng.uniform(2, 10)) * rng.uniform(.78, .84) for corner in rim]
    return [shard for i in range(8) for shard in
            ([inner[i - 1], rim[i], inner[i]], [rim[i - 1], rim[i], inner[i - 1]])]


def posture_break(c: Canvas, at: Point, t: float) -> None:
    """A mirror's frame, gold like the posture bar, bursts into shards. It is hollow, so that the fighters show."""
    flown = max(t - .1, 0) / .9
    if t < .3:
        for ray in range(8):
            way, reach = heading(ray * 45), (74, 44, 54, 44)[ray % 4]
            rim = at + way * MIRROR
            needle(c, rim + way * reach * t * 1.2, rim + way * reach * (.45 + t * .6), 3 - t * 10, "km")
    rng = np.random.default_rng(7)
    for index, corners in enumerate(shards()):
        centre, turn, speed = sum(corners) / 3, rng.uniform(-420, 420), rng.uniform(16, 44)
        way = centre / abs(centre)
        place = at + centre * (1 + .16 * (t > 0)) + way * speed * burst(flown) + 26j * flown ** 2.5
        size = 1 - min(flown * rng.uniform(.95, 1.3), 1) ** 2
        slim = 1 - .6 * burst(flown * 2.5)  # as it turns edge-on
        local = [(corner - centre) / way for corner in corners]
        a, b, tip = (place + complex(p.real * (1.4 - .4 * slim), p.imag * slim) * way * heading(turn * flown) * size
                     for p in local)
        if size < .15:
            continue
        flashes = t == 0 or (index + round(t * 15)) % 6 == 0
        tones = "mDE" if flashes else "qlm" if index % 2 else "lmD"
        shard = c.polygon([a, b, tip])
        c.fill(grow(shard), "p" if t else "l")
        c.fill(shard, tones[1])
        c.fill(c.polygon([a, b, place]), tones[0])
        c.fill(c.line(b, tip), tones[2])
        if flashes and flown > .15:
            twinkle(c, tip, 2 + 3 * size)
    if t < .25:
        star(c, at, (12 - 30 * t, 5 - 10 * t) * 4, -90, "lE", 2)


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
    return {"posture_break": flipbook(posture_break, 15, 40, 92), "heavy_hit": flipbook(heavy_hit, 14, 36, 84)}
