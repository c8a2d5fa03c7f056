"""What hurts her. Only these effects use the magenta of danger, and always with a jagged edge."""
import numpy as np

from effects.clouds import fireball
from effects.shapes import burst, flipbook
from pixels.atlas import Frame
from pixels.canvas import Canvas, Mask, Point, grow, heading


def jagged(c: Canvas, at: Point, radius: float, teeth: int, depth: float, seed: int) -> Mask:
    """A disc with uneven, hooked teeth. `depth` is the share of the radius that is cut away between them."""
    rng = np.random.default_rng(seed)
    corners = []
    for tooth in range(teeth):
        reach = 1 - depth * (tooth % 2 * .3 + rng.uniform(0, .25))
        corners += [heading((tooth + rng.uniform(-.15, .15)) * 360 / teeth) * reach,
                    heading((tooth + .3) * 360 / teeth) * (1 - depth)]
    return c.polygon([at + corner * radius for corner in corners])


def splinters(c: Canvas, at: Point, angles: range, distance: float, length: float) -> None:
    """Small forks of lightning that fly outwards."""
    for index, angle in enumerate(angles):
        way = heading(angle + index * 7 % 5 * 4)
        start = at + way * distance * (1 - index % 3 * .12)
        bolt = c.polygon([start + way * length * p for p in (-.5, .1 - .2j, .05, .5, -.1 + .2j, -.05)])
        c.fill(grow(bolt), "X")
        c.fill(bolt, "Z" if length > 9 else "Y")


def blast(c: Canvas, at: Point, t: float) -> None:
    """The same fire as `explosion`, inside a spiked rim that then breaks up."""
    frame = round(t * 16)
    if frame < 4:
        radius, depth = (58, 68, 72, 73)[frame], (.55, .42, .34, .28)[frame]
        c.fill(grow(jagged(c, at, radius, 16, depth, 2)), "1")
        for colour, share in (("X", 1), ("Y", .92), ("Z", .76)):
            c.fill(jagged(c, at, radius * share, 16, depth, 2), colour)
        if frame > 1:
            c.fill(jagged(c, at, radius * (.5 + frame * .11), 16, depth * .7, 2), ".")
    elif frame < 7:
        splinters(c, at, range(0, 360, 24), 50 + frame * 3, 38 - frame * 5)
    if frame > 0:
        fireball(c, at, t)
    if frame < 4:
        for colour, share in (("X", 1), ("Y", .86), ("Z", .58), ("E", .38)):
            c.fill(jagged(c, at, (34, 34, 27, 16)[frame] * share, 9, .55, 5 + frame), colour)


def wound(c: Canvas, at: Point, t: float) -> None:
    if t > .1:
        splinters(c, at, range(-130, 150, 52), 12 + 17 * burst(t), 13 * (1 - t))
    if t < .5:
        radius = 19 - 80 * (t - .1) ** 2 - 8 * t
        c.fill(grow(jagged(c, at, radius, 7, .6, 8)), "1")
        for colour, share in (("X", 1), ("Y", .84), ("Z", .5), ("E", .3)):
            c.fill(jagged(c, at, radius * share, 7, .6, 8), colour)


def danger() -> dict[str, list[Frame]]:
    return {"blast": flipbook(blast, 16, 45, 84), "wound": flipbook(wound, 8, 33)}
