"""What shows in the face of natural rock. All of it is dim, so that nothing looks like something to pick up."""
import numpy as np

from pixels.canvas import Canvas, Mask, Point, edge, heading
from pixels.noise import cells, value
from scenery.brush import Random, crag, form, limb, paint, rounded, seeded, soften

BONE = "567"
SKULL = Canvas.typed("""
    7...........7 67.........76 .67.......76. ..667777766.. ...6777766... ...6117116... ...6616165... ....67665....
    ....57655.... .....616..... .....565.....""")
COIN = Canvas.typed(".qp. q11o p11o .oo.")
FISH = Canvas.typed("""
    .........7..7................ ....77...6..6..7............7 ..7766..6..6..6..7..7......76
    .76166.6..6..6..6..6..7...76. 766666777777777777777777776.. .11666.5..5..5..5..5..5...55.
    ..6655..5..5..5..5..5......55 ....55...5..5..5............5""")


def under_floor(picture: Canvas, depth: int) -> Canvas:
    """The middle of the top of the result is on the floor."""
    c = Canvas(96, depth + picture.h + 2)
    c.blit(picture.outlined("0"), complex(47 - picture.w // 2, depth))
    return c


def fork(c: Canvas, at: Point, angle: float, thick: float, rng: Random) -> Mask:
    """A wandering line that thins and branches."""
    mask = np.zeros_like(c.solid)
    while thick > .3:
        step = at + heading(angle) * 4.5
        mask |= c.capsule(at, step, thick, thick * .86) | c.line(at, step)
        at, angle, thick = step, angle + (90 - angle) * .12 + rng.uniform(-30, 30), thick * .84
        if rng.random() < .3:
            mask |= fork(c, at, angle + rng.choice((-55, 55)), thick * .62, rng)
    return mask


def roots(seed: int) -> Canvas:
    c, rng = Canvas(96, 64), seeded(seed)
    for angle in rng.permutation((38, 72, 104, 140))[:2 + seed % 3]:
        root = fork(c, complex(48 + (90 - angle) * .12, 5), angle, rng.uniform(1.5, 2.7), rng) & (c.y > 4)
        c.fill(np.roll(root, 1, 0), "0")
        c.fill(root, "p")
        c.fill(edge(root, 0, -1) & (c.y < 24), "q")
        c.fill(root & (c.y > 30) | edge(root, 1, 0) & np.roll(root, 2, 1), "o")
    return c


def rhizome(seed: int) -> Canvas:
    """Bamboo runs under the ground, and sends up shoots."""
    c, rng = Canvas(96, 48), seeded(seed)
    joints = [complex(x, 25 + 5 * np.sin(x / 13 + seed)) for x in range(14, 84, 6)]
    for at in joints:
        bend = at + complex(rng.uniform(-2, 2), 5)
        c.fill(c.line(at, bend, at + complex(rng.uniform(-4, 4), rng.uniform(6, 13))), "p")
    form(c, limb(c, joints, 1.9, 1.1), "opq", "0", 1)
    for at in joints:
        c.fill(c.line(at - 1j, at + 1j), "n")
    for at in (joints[2 + seed % 2], joints[8]):
        shoot = c.polygon([at - 3 - 2j, at + 3 - 2j, at + 2 - 8j, at - rng.uniform(12, 16) * 1j, at - 2 - 8j])
        form(c, shoot, "opq", "0", 1)
        c.fill(shoot & ((c.y + abs(c.x - int(at.real))) % 4 == 0), "o")
        c.fill(shoot & (c.y < at.imag - 10), "d")
    return c


def boulder(w: int, h: int, tones: str, seed: int) -> Canvas:
    c = Canvas(w + 6, h + 6)
    x, y = (c.x - c.w / 2) / w * 2, (c.y - c.h / 2) / h * 2
    crag(c, abs(x + y * .2) ** 2.6 + abs(y) ** 2.6 < .9 + .3 * value(c.x / 8, c.y / 8, seed), tones, 15 + 11j, seed)
    return c


def hoard() -> Canvas:
    """A jar on its side, and the coins that ran out of it."""
    c = Canvas(48, 22)
    jar = c.oval(13 + 10j, 12, 9) | c.capsule(20 + 11j, 27 + 12j, 4, 4.5) & (c.x < 29)
    rounded(c, jar, "2stu", 5)
    c.fill(jar & ((c.x == 8) | (c.x == 19)) | c.line(11 + 1j, 14 + 7j, 12 + 11j, 15 + 14j), "2")
    c.fill(c.oval(28 + 12j, 1.5, 3.5), "0")
    for at in (29 + 13j, 33 + 16j, 35 + 12j, 39 + 17j, 44 + 15j):
        c.blit(COIN, at)
    return c


def old_sword() -> Canvas:
    c = Canvas(50, 24)
    form(c, c.capsule(14 + 8j, 30 + 14j, 1.8, 1.8) | c.capsule(36 + 17j, 47 + 22j, 1.8, .4), "sst", "", 1)
    c.fill(c.solid & (value(c.x / 2.5, c.y / 2, 3) > .35), "p")
    form(c, c.capsule(4 + 4j, 12 + 7j, 1.2, 1.2), "ggh", "", 1)
    form(c, c.capsule(14 + 3j, 11 + 12j, 1.2, 1.2) | c.oval(3 + 3j, 2.4, 2.4), "opq", "", 1)
    return c


def stone_head() -> Canvas:
    """It fell from a statue long ago, and lies tilted."""
    c = Canvas(40, 38)
    turn = heading(-22)

    def at(p: Point) -> Point:
        return 20 + 21j + p * turn
    ears = c.capsule(at(-12 - 1j), at(-12 + 9j), 2, 1.5) | c.capsule(at(12 - 1j), at(12 + 9j), 2, 1.5)
    form(c, ears, "456", "", 1)
    face = c.capsule(at(-3j), at(4j), 11.5, 10)
    rounded(c, face, "45667", 6)
    hair = (face | c.oval(at(-14j), 5.5, 5)) & (((c.x + 1j * c.y - at(0)) / turn).imag < -6)
    c.fill(hair, "2")
    c.fill(hair & ((c.x + c.y // 2 * 2) % 3 == 0) & (c.y % 2 == 0), "5")
    for stroke in ((-8, -5 + 1j, -2), (8, 5 + 1j, 2), (-1 + 6j, 1 + 6j, 1 + 2j), (-3 + 9j, 10j, 3 + 9j)):
        c.fill(c.line(*map(at, stroke)), "1")
    c.dot(at(-4j), "7")
    return c


def skeleton(length: int, ribs: float) -> Canvas:
    """A small dragon, as an apothecary would call it."""
    c = Canvas(length + 4, 34)
    spine = [complex(16 + t * (length - 16), 15 + 7 * np.sin(t * 7 + 3.4)) for t in np.linspace(0, 1, length // 4)]
    for i, at in enumerate(spine):
        reach = ribs * np.sin(np.pi * min(1, i / len(spine) * 1.4)) ** .6
        c.fill(c.line(at, at + 2 + reach * .6j, at + reach * 1j) | c.line(at, at + 1 - 3j), BONE[1])
        form(c, c.oval(at, 1.7, 1.7 - i / len(spine)), BONE, "", 1)
    form(c, c.polygon([1 + 11j, 8 + 9j, 12 + 6j, 17 + 9j, 16 + 15j, 3 + 19j, 3 + 18j, 11 + 14j, 1 + 13j]), BONE, "", 1)
    c.fill(c.line(14 + 7j, 19 + 3j, 24 + 2j) | c.line(19 + 3j, 19 + 0j), BONE[2])
    c.rect(11, 9, 2, 2, "0")
    return c


def ammonite(radius: int, tones: str) -> Canvas:
    c = Canvas(radius * 2 + 5, radius * 2 + 5)
    for turn in np.arange(0, 1, .025):
        reach = radius * .1 ** (1 - turn)
        at = complex(c.w // 2, c.h // 2) + heading(turn * 900) * reach * .72
        form(c, c.oval(at, reach * .34 + .4, reach * .34 + .4), tones, "1", 1)
    return c


def agate(radius: int, tones: str, seed: int) -> Canvas:
    """A split stone, banded about a heart of crystal. `tones` are four."""
    c = Canvas(radius * 3 + 4, radius * 2 + 6)
    x, y = (c.x - c.w / 2) / radius / 1.4, (c.y - c.h / 2 + (c.x - c.w / 2) * (seed % 3 - 1.2) * .2) / radius * 1.25
    out = (abs(x) ** 1.6 + abs(y) ** 1.6) ** .62 + .17 * value(c.x / 8, c.y / 7, seed)
    for reach, colour in ((1, tones[0]), (.86, tones[1]), (.76, tones[0]), (.66, tones[1])):
        c.fill(out < reach, colour)
    facet, dx, dy = cells((c.x + c.y * .5) / 4.5, c.y / 4, seed, power=1)
    paint(c, out < .58, tones, facet * 2.2 + (dx + dy < 0) * 1.2)
    return c


def vein(tones: str, seed: int) -> Canvas:
    """A slanting seam that swells and pinches out, with grains of ore along it."""
    c = Canvas(76, 26)
    across = c.y - 13 - (c.x - 38) * (.2 if seed % 2 else -.16) - 2.5 * value(c.x / 9, 0., seed)
    half = (2.4 + 2 * value(c.x / 8, 0., seed + 1)) * (1 - ((c.x - 38) / 38) ** 2)
    glitter = value(c.x / 2.2, c.y / 1.6, seed + 2)
    paint(c, abs(across) < half, tones, (glitter > .05) * 1 + (glitter > .6))
    c.fill((abs(across) < half + 5) & (value(c.x / 1.8, c.y / 1.5, seed + 3) > .74), tones[1])
    return c


def trickle(c: Canvas, top: Point, length: int, frame: int) -> None:
    """Six frames make a loop."""
    down = c.y - int(top.imag)
    aside = c.x - top.real - np.round(1.3 * value(c.y / 9, 0., 4))
    c.fill((down >= 0) & (down < length + 3 * value(c.x / 1.5, 0., 1)) & (abs(aside) < 2.5 + down / 13), "s")
    for column, lag in ((0, 0), (1, 5), (-2, 8)):
        water = (aside == column) & (down >= -column * 5) & (down >= 0) & (down < length - abs(column) * 4)
        c.fill(water, "t")
        c.fill(water & ((down - frame * 2 + lag) % 12 < 4), "u")
        c.fill(water & ((down - frame * 2 + lag) % 12 == 3) & (column == 0), "v")


def spring(tones: str) -> list[Canvas]:
    """Water that comes out from under a mossy stone."""
    out = [Canvas(96, 76) for _ in range(6)]
    for frame, c in enumerate(out):
        trickle(c, 48 + 27j, 44, frame)
        c.blit(soften(boulder(24, 13, tones, 5), "0"), 33 + 13j)
    return out
