"""The ground. The game cuts rock from a wrapping sheet of stones, and lays these trimmings along its edges."""
from dataclasses import dataclass

import numpy as np

from pixels.canvas import TILE, Canvas, Mask, grow
from pixels.noise import Field
from scenery import flora
from scenery.brush import area, beam, form, lashing, looped, paint, seeded

SHEET_W, SHEET_H = 768, 256
SHADES = 4  # of rock, from the surface inwards. The cave wall's two follow them on the sheet.
TOP_TILES = 32


@dataclass(frozen=True)
class Ground:
    rock: str  # six tones
    walls: str  # five tones, for the back of a cave
    stones: tuple[int, int]  # how many cross the sheet, each way
    squareness: float
    mossy: float  # from -1, bare, to 1
    grass: str  # six tones: the shadow under it first, the walkable edge last
    cracked: str  # four tones
    paved: bool = False


VIOLET_WALLS = "23456"
GROUNDS = {
    "training": Ground("012stu", VIOLET_WALLS, (30, 20), 3, -.25, "abcdef", "opqr"),
    "bamboo": Ground("012357", "12stu", (26, 14), 2.4, .1, "abcdfm", "opqr"),
    "cliffs": Ground("01nopx", VIOLET_WALLS, (16, 20), 6, -1, "npqrlm", "tuvw"),
    "temple": Ground("012sst", VIOLET_WALLS, (24, 16), 0, -.5, "1stuvw", "opqr", paved=True),
}


@dataclass(frozen=True)
class Stones:
    """For each pixel: a number from 0 to 1 for its stone, and how far it is from that stone's centre."""
    luck: Field
    dx: Field
    dy: Field


def grain(w: int, h: int, bump: complex, seed: int) -> Field:
    y, x = np.mgrid[:h, :w]
    return looped(x / w, y / h, (max(1, round(w / bump.real)), max(1, round(h / bump.imag))), seed)


def rubble(w: int, h: int, count: tuple[int, int], squareness: float, seed: int) -> Stones:
    """Cell noise that wraps both ways. Some cells are heavier, and take room from their neighbours."""
    y, x = np.mgrid[:h, :w]
    u = x / w * count[0] + grain(w, h, 6 + 6j, 1) * .05
    v = y / h * count[1] + grain(w, h, 8 + 5j, 2) * .08
    sites = seeded(seed).random((*count, 4)) * (.8, .8, 1, 1) + (.1, .1, 0, 0)
    iu, iv = np.floor(u).astype(int), np.floor(v).astype(int)
    best = np.full((4, h, w), 99.)
    for i, j in np.ndindex(3, 3):
        site = sites[(iu + i - 1) % count[0], (iv + j - 1) % count[1]]
        du, dv = u - iu - i + 1 - site[..., 0], v - iv - j + 1 - site[..., 1]
        reach = (abs(du) ** squareness + abs(dv) ** squareness) ** (1 / squareness) - site[..., 3] ** 3 * .3
        centre_x, centre_y = (iu + i - 1 + site[..., 0]) * w / count[0], (iv + j - 1 + site[..., 1]) * h / count[1]
        candidate = np.stack([reach, site[..., 2], x - np.round(centre_x), y - np.round(centre_y)])
        best = np.where(candidate[0] < best[0], candidate, best)
    return Stones(*best[1:])


def ashlar(count: tuple[int, int]) -> Stones:
    """Level courses of cut blocks, of uneven length."""
    rng, height = seeded(7), SHEET_H // count[1]
    luck, dx = np.zeros((2, SHEET_H, SHEET_W))
    for top in range(0, SHEET_H, height):
        joints = np.round((np.arange(count[0]) + rng.uniform(0, .55, count[0])) * SHEET_W / count[0]).astype(int)
        lengths, turn = np.diff(joints, append=joints[0] + SHEET_W), rng.integers(SHEET_W)
        luck[top:top + height] = np.roll(np.repeat(rng.random(count[0]), lengths), turn)
        dx[top:top + height] = np.roll(np.concatenate([np.arange(n) - n // 2 for n in lengths]), turn)
    return Stones(luck, dx, np.indices(luck.shape)[0] % height - height // 2)


def stones_of(ground: Ground) -> Stones:
    return ashlar(ground.stones) if ground.paved else rubble(SHEET_W, SHEET_H, ground.stones, ground.squareness, 33)


def rolled(mask: Mask, dx: int, dy: int) -> Mask:
    return np.roll(mask, (dy, dx), (0, 1))


def joints_of(stones: Stones) -> Mask:
    return (stones.luck != rolled(stones.luck, 0, 1)) | (stones.luck != rolled(stones.luck, 1, 0))


def face(ground: Ground, stones: Stones, tones: str, base: int, mossy: float) -> Canvas:
    """Every stone in one base tone. The game picks a sheet for each stone by its depth, so the fade needs no dither."""
    c = Canvas(SHEET_W, SHEET_H)
    across, down = stones.dx * ground.stones[0] / SHEET_W, stones.dy * ground.stones[1] / SHEET_H
    crack = joints_of(stones)
    if ground.paved:
        crack |= (rolled(crack, 1, 1) & rolled(crack, -1, -1) | rolled(crack, 0, 1)) & (grain(c.w, c.h, 4 + 4j, 5) > .6)
    lit = rolled(crack, 0, 1) | rolled(crack, 0, 2) & (grain(c.w, c.h, 4 + 4j, 3) > -.2 + ground.paved * .6)
    shaded = rolled(crack, 0, -1) | rolled(crack, -1, -2)
    shaded |= across * .6 + down + grain(c.w, c.h, 3 + 3j, 6) * .14 > .3 + ground.paved * .15
    chips = grain(c.w, c.h, (14 if ground.squareness > 4 else 5) + 1.6j, 8) > .7
    bevel = np.minimum(base + 1, 4 + (across < -.1))
    paint(c, ~c.solid, tones, np.select([crack, lit], [min(base - 2, 1), bevel], base - (shaded | chips)))
    moss = (grain(c.w, c.h, 21 + 13j, 12) < mossy) & ~crack & (base >= 2)
    c.fill(moss & (rolled(crack, 0, 3) | rolled(crack, 1, 4) | rolled(crack, 0, 2)) & ~shaded, "b" if base > 3 else "a")
    c.fill(moss & lit, "c" if base > 3 else "b")
    c.fill(moss & lit & (base >= 3) & (grain(c.w, c.h, 2 + 2j, 4) > 0), "d" if base > 3 else "c")
    return c


def rock_faces(ground: Ground, stones: Stones) -> list[Canvas]:
    return [face(ground, stones, ground.rock, SHADES - shade, ground.mossy) for shade in range(SHADES)]


def stone_map(stones: Stones) -> np.ndarray:
    """Red and green lead from a pixel to its stone's centre, with 128 for no step. Blue is the stone's luck."""
    return np.dstack([128 - stones.dx, 128 - stones.dy, stones.luck * 255]).astype(np.uint8)


def turf(ground: Ground) -> Canvas:
    """The brightest line in the terrain is exactly the line that she stands on."""
    c, tones = Canvas(TOP_TILES * TILE, TILE), ground.grass
    swell = grain(c.w, 1, 9 + 1j, 5)[0]
    hang = np.maximum(3, (5.8 + ground.mossy + 3.5 * swell + np.array((0, 2, 3, 1, -1))[c.x[0] % 5]).astype(int))
    for length, colour in zip((hang + 2, hang, hang - 2, np.maximum(2, hang - 5), 1), tones):
        c.fill(c.y < length, colour)
    c.fill((c.y == 0) & (grain(c.w, 1, 5 + 1j, 9) > -.1), tones[-1])
    return c


def paving(ground: Ground) -> Canvas:
    c = Canvas(TOP_TILES * TILE, TILE)
    wear = grain(c.w, c.h, 5 + 2j, 3)
    paint(c, c.y < 9, ground.grass, np.array((4, 3, 3, 2, 2, 2, 1, 0, 0, *[0] * 7))[c.y] - (wear > .5) * (c.y > 1))
    c.fill((c.y == 0) & (grain(c.w, 1, 9 + 1j, 9) > 0), ground.grass[-1])
    c.fill((c.x % 32 == 31) & (c.y > 0) & (c.y < 7), ground.grass[0])
    c.fill((c.x % 32 == 0) & (c.y > 0) & (c.y < 6), ground.grass[3])
    paint(c, (c.y > 1) & (c.y < 2 + (grain(c.w, 1, 11 + 1j, 4) - .45) * 18 + c.x % 3 - 1), "dcb", c.y / 3)
    return c


def top(ground: Ground) -> list[Canvas]:
    strip = paving(ground) if ground.paved else turf(ground)
    return [Canvas.of(part) for part in np.hsplit(strip.px, TOP_TILES)]


def corner(ground: Ground) -> Canvas:
    """The lip at the left end of a ledge, whose rock starts four pixels in."""
    grid = ("..5544 .14333 .13222 .13222 .12222 .11111 ..0000 ...000" if ground.paved else
            "..4555 .34433 233322 23.221 12.21. 1..21. 1..1.. ...1.. ...0..")
    return Canvas.typed(grid.translate(str.maketrans("012345", ground.grass)))


def tufts(ground: Ground) -> list[Canvas]:
    """Eight kinds, each in three leans."""
    tones, out = "bccd" if ground.paved else ground.grass[2:5] + ground.grass[3], []
    for kind in range(8):
        for wind in (-.18, 0, .18):
            c, rng = Canvas(24, 14), seeded(kind)
            flora.tuft(c, 12 + 13j, 3 + kind * (.5 if ground.paved else .9), tones, rng, wind)
            if kind == 5 and not ground.paved:
                for at in (9 + 6j, 14 + 4j):
                    c.blit(Canvas.typed("BC 9B"), at + wind * 5)
            out.append(c)
    return out


def growths(ground: Ground) -> list[Canvas]:
    """What clings to the face of the rock, hung by the middle of its top."""
    tones = "nop" if ground.mossy <= -1 else "abc"
    out = []
    for seed, length in enumerate((14, 22, 30, 40)):
        c = Canvas(32, length)
        c.blit(flora.vines(10 + seed * 2, length, 1 + seed // 2, tones[1:], seed, .6), 10)
        out.append(c)
    return out + [flora.fern(size, tones[1:]) for size in (12, 15)]


def fringes(ground: Ground) -> list[Canvas]:
    """What hangs under an overhang. It is thin, for a crawlway must look open."""
    out = []
    for seed in range(5):
        c, rng = Canvas(TILE, 10), seeded(seed)
        for x in rng.choice(np.arange(2, 14), 3, replace=False):
            length = int(rng.integers(3, 9))
            c.rect(x, 0, 1, length, "o" if ground.mossy <= -1 else "b")
            c.rect(x + 1, 0, 1, length // 2, "n" if ground.mossy <= -1 else "c")
        out.append(c)
    return out


def cracked(ground: Ground) -> list[Canvas]:
    """Three tiles by three of pale, loose stones, split wide."""
    c, stones = Canvas(3 * TILE, 3 * TILE), rubble(3 * TILE, 3 * TILE, (3, 4), 1.7, 9)
    crack = joints_of(stones)
    hairline = joints_of(rubble(c.w, c.h, (5, 4), 1.2, 2)) & (grain(c.w, c.h, 8 + 8j, 7) > 0)
    gap = crack | rolled(crack, 1, 1) & rolled(crack, -1, 1) | rolled(crack, 0, 1) & (grain(c.w, c.h, 8 + 8j, 2) > 0)
    swell = (stones.dx * .5 + stones.dy) / 6 + grain(c.w, c.h, 3 + 3j, 5) * .3
    paint(c, ~c.solid, ground.cracked, 1.7 + stones.luck * .5 - swell + rolled(gap, 0, 1) * .6)
    c.fill(hairline | rolled(gap, 0, -1), ground.cracked[0])
    c.fill(gap, "0")
    return [Canvas.of(tile) for row in np.vsplit(c.px, 3) for tile in np.hsplit(row, 3)]


def planks() -> list[Canvas]:
    """The deck is on the second row."""
    deck = Canvas.typed("""
        0000000000000000 rrCCrrrqnrrrCrrq qqqpqqqpnqqqqpqp pppppoppnpoppppo nnnnnnnnnnnnnnnn ooprqoooopoooooo
        nnoqpnnnnnnnnnnn 000po00000000000""")
    worn = Canvas.typed("""
        0000000000000000 rCrrqrrrrrCCrqnr qqpqqqoqqqqqqpnq ppppoppppoppponp nnnnnnnnnnnnnnnn oooopoooooopoooo
        nnnnnnnnnnnnnnnn 0000000000000000""")
    return [deck, worn, worn.flipped()]


def plank_bracket() -> Canvas:
    """Where a plank meets rock on its left."""
    c = Canvas(20, 20)
    beam(c, 1 + 16j, 15 + 5j, 1.1)
    lashing(c, 15 + 5j)
    return c


def spikes() -> list[Canvas]:
    """Steel teeth, bright on one face and tipped in the colours of danger. A short dark one stands behind each pair."""
    out = []
    for teeth in (((9, 11), (4, 15), (13, 13)), ((8, 10), (4, 13), (12, 16)), ((9, 12), (5, 14), (13, 15))):
        c = Canvas(TILE + 2, TILE + 2)
        for (x, height), tones in zip(teeth, ("stu", "tvE", "tvE")):
            down = c.y - (c.h - height)
            blade = (abs(c.x - x) < .6 + down * .23) & (down >= 0)
            c.fill(grow(blade), "0")
            paint(c, blade, tones, 1 + (c.x == x) - (c.x > x) + (c.x < x) * (down < 8))
            paint(c, blade & (down < 6 + (c.x - x) % 2 * 2), "XY", c.x <= x)
            c.fill(blade & (down < 2), "Z")
        form(c, area(c, 0, TILE, c.w, 2), "12X", "0")
        out.append(c)
    return out
