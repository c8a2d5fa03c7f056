"""What lies just under a floor: earth, layers of sandstone, or a carved band. Each is a strip that repeats sideways."""
import numpy as np

from pixels.canvas import Canvas
from pixels.noise import bands
from pixels.palette import INDEX, RGB
from scenery.brush import blit_looped, paint, seeded
from scenery.sky import LOOP
from scenery.terrain import SHEET_W, grain

PEBBLES = (".45. 4332 .11.", "54. 321", ".554. 54332 43322 .111.", "po", "qp. pon")
FRET = Canvas.typed("""
    tttttttttt.tttttttttt.tt t111111111.111111111t.t1 t.tttttttt.tttttttt.t.t. t.t111111t.t111111t.t.t.
    t.t.tttt.t.t.tttt.t.t.t. t.t.111t.t.t.t111.t.t.t. t.tttttt.t.t.tttttt.t.t. t.111111.t.t.111111.t.t.
    tttttttttt.tttttttttt.tt 1111111111.1111111111.11""")


def earth() -> Canvas:
    """Loam with seams of clay and gravel, which darkens downwards."""
    c, rng = Canvas(SHEET_W, 50), seeded(4)
    depth = c.y + 4 * grain(c.w, 1, 60 + 1j, 1) + 1.6 * grain(c.w, c.h, 9 + 5j, 2)
    level = np.interp(depth, (5, 10, 22, 27, 40, 50), (1, 2.2, 1.9, 1.2, .9, .2)) + .5 * grain(c.w, c.h, 5 + 2j, 3)
    paint(c, ~c.solid, "1no", bands(level, .25))
    for seam, colour in ((15, "p"), (19, "n"), (31, "o"), (38, "2")):
        c.fill((abs(depth - seam) < .2 + grain(c.w, 1, 16 + 1j, seam)), colour)
    for _ in range(150):
        blit_looped(c, Canvas.typed(str(rng.choice(PEBBLES))), complex(rng.uniform(0, c.w), rng.uniform(10, 40)))
    return c


def sandstone() -> Canvas:
    """Folded layers, broken by faults."""
    c = Canvas(SHEET_W, 66)
    block = (c.x + c.y // 2) % c.w // 128
    slip = np.array((0, 3, -2, 1, 4, -1))[block]
    depth = c.y + 7 * grain(c.w, 1, 110 + 1j, 6) + .9 * grain(c.w, c.h, 7 + 9j, 2) + slip
    layers = "ooooppppponxxppppoonpppooonn5544433nooooonnn44333221nnoonnn1133222111nnn111"
    paint(c, ~c.solid, layers, depth + (grain(c.w, c.h, 12 + 1.5j, 4) > .55) * 3)
    c.fill((block != np.roll(block, 1, 1)) | (grain(c.w, c.h, 1 + 7j, 9) > .93), "n")
    return c


def frieze() -> Canvas:
    """The second course of a terrace has a key pattern, where the weather has left it."""
    c = Canvas(SHEET_W, 32)
    c.rect(0, 16, c.w, 16, "2")
    for x in range(0, c.w, FRET.w):
        c.blit(FRET, x + 20j)
    c.fill((c.y > 18) & (grain(c.w, c.h, 13 + 7j, 3) > .62), "s")
    for y, colour in ((16, "0"), (17, "t"), (18, "s"), (30, "s"), (31, "1")):
        c.rect(0, y, c.w, 1, colour)
    c.fill((c.y > 16) & (c.y < 17 + (grain(c.w, 1, 14 + 1j, 5) - .4) * 14 + c.x % 3), "b")
    return c


def haze(colour: str) -> np.ndarray:
    """Red, green, blue and alpha of the thin mist over the foot of the rock, against which the foreground shows."""
    c = Canvas(LOOP, 58)
    drift = 13 * grain(c.w, c.h, 110 + 36j, 1) + 6 * grain(c.w, c.h, 46 + 5j, 2)
    thickness = bands(np.interp(c.y + drift * np.minimum(c.y / 20, 1), (0, 44), (0, 5)), .3)
    return np.dstack([np.broadcast_to(RGB[INDEX[colour]], (c.h, c.w, 3)), thickness * 21]).astype(np.uint8)


SOILS = {"training": earth, "bamboo": earth, "cliffs": sandstone, "temple": frieze}
HAZES = {"training": "6", "bamboo": "t", "cliffs": "6", "temple": "t"}
