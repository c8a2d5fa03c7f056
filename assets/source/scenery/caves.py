"""The backs of caves, and what hangs from their roofs. A wall is flat and mid-toned, so that it never looks solid."""
import numpy as np

from pixels.canvas import TILE, Canvas, edge
from pixels.noise import Field, value
from scenery.brush import area, form, paint, seeded
from scenery.terrain import SHEET_H, SHEET_W, Stones, grain, joints_of, rolled


def cave_relief(stones: Stones) -> Field:
    """From 0 to 3: layered stones, with hollows among them, and in front, columns where the water has run."""
    y, x = np.mgrid[:SHEET_H, :SHEET_W]
    crack = joints_of(stones) & (grain(SHEET_W, SHEET_H, 22 + 14j, 3) > -.35)
    swell = grain(SHEET_W, SHEET_H, 70 + 36j, 8)
    swell = swell[(y - stones.dy).astype(int) % SHEET_H, (x - stones.dx).astype(int) % SHEET_W]
    level = np.where(swell < -.25, 1, 2) - crack + (rolled(crack, 0, 1) & ~crack & (stones.luck > .45))
    rng = seeded(2)
    for middle in (60, 205, 330, 480, 560, 690):
        waist = rng.uniform(9, 15) + 7 * np.cos(y / SHEET_H * 4 * np.pi + rng.uniform(0, 6))
        half = np.maximum(waist + 2.5 * grain(1, SHEET_H, 1 + 7j, middle), 3)
        across = (x - middle - 5 * grain(1, SHEET_H, 1 + 60j, middle + 1)) / half
        flutes = grain(SHEET_W, SHEET_H, 2.4 + 26j, 5)
        level = np.where((across > 0) & (across < 1 + 6 / half), np.minimum(level, 1) - (across < 1 + 2 / half), level)
        column = np.select([across + flutes * .6 < -.3, across + flutes * .6 < .55], [3, 2], 1)
        drip = (y + 4 * grain(SHEET_W, 1, 2 + 1j, 7) + middle) % 32 < 1
        level = np.where(abs(across) < 1, column - drip, level)
    return level


def built_relief() -> Field:
    """Small bricks between pilasters, and niches with a seated figure in each."""
    c = Canvas(SHEET_W, SHEET_H)
    course = c.y // 8
    along = c.x + course % 2 * 8
    luck = seeded(3).random((SHEET_H // 8, SHEET_W // 16))[course, along // 16 % (SHEET_W // 16)]
    plaster = grain(c.w, c.h, 48 + 30j, 4) + .2 * grain(c.w, c.h, 6 + 5j, 5) > .12
    level = np.where(plaster, 2 + (~rolled(plaster, 0, 1)), 2 - ((c.y % 8 == 0) | (along % 16 == 0) | (luck < .14)))
    x, y = c.x % 128 - 64, c.y % 64 - 30
    niche = np.hypot(x, np.minimum(y, 0)) + 99 * (y > 13)
    figure = (np.hypot(x, y) < 2.8) | (np.hypot(x, (y - 9) * .8) < 4.6) | (np.hypot(x / 2.4, y - 12) < 2.6)
    level = np.select([figure & (y < 14), niche < 9, niche < 10.5, (y == 14) & (abs(x) < 13)], [2, 1, 3, 3], level)
    side = c.x % 128
    pilaster = np.select([side < 2, side < 11, side < 13], [3, 2 - (c.y % 32 == 0), 0], 1)
    return np.where((side < 16) | (side == 127), pilaster, level)


def wall_faces(stones: Stones, tones: str, paved: bool) -> list[Canvas]:
    """Lit, and in shadow. `tones` are five."""
    relief, faces = built_relief() if paved else cave_relief(stones), []
    for shade in (tones[1:], tones[:-1]):
        faces.append(Canvas(SHEET_W, SHEET_H))
        paint(faces[-1], ~faces[-1].solid, shade, relief)
    return faces


def stalactites(tones: str) -> list[Canvas]:
    """From a mere lip to a long point. The roof's edge is eight pixels down."""
    out = []
    for seed, length in enumerate((3, 5, 8, 4, 11, 6, 15, 4, 19, 9, 25, 6, 32, 13)):
        c, rng = Canvas(TILE + 1, 42), seeded(seed)
        down = np.maximum(c.y - 8, 0)
        for x, reach in ((3, rng.uniform(2, 4 + length * .3)), (13, rng.uniform(2, 4 + length * .3)), (8, length)):
            half = (4 + length * .06) * np.maximum(1 - down / reach, 0) ** .9 + .5 * value(c.y / 2.5, 0., seed)
            point = (abs(c.x - x) <= np.maximum(half, 0)) & (down < reach)
            paint(c, point, tones, 1 + (c.x < x) - edge(point, 1, 0) + (edge(point, -1, 0) & (down > 2) & (c.x < x)))
        out.append(c)
    return out


def corbels() -> list[Canvas]:
    """A timber under a built roof, with a bracket now and then."""
    out = []
    for tiers in (0, 1, 0, 1, 2, 0, 2):
        c = Canvas(TILE, 24)
        paint(c, c.y < 12, "1111111nnopn", c.y)
        for tier in range(tiers):
            form(c, area(c, 2 + tier * 3, 12 + tier * 4, 12 - tier * 6, 3), "noo", "1", 1)
        out.append(c)
    return out
