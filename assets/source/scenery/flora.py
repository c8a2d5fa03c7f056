"""Bamboo, trees and undergrowth. Foliage is drawn as clumps, never as loose pixels."""
from collections.abc import Sequence

import numpy as np

from pixels.canvas import Canvas, Mask, Point, edge, heading
from pixels.noise import value
from scenery.brush import Random, form, limb, seeded, soften

Bough = tuple[int, Point, float]  # the joint of the trunk that it grows from, where its foliage is, and its half span


def leaf(c: Canvas, at: Point, angle: float, length: float, colour: str) -> None:
    along = heading(angle) * length
    c.fill(c.polygon([at + along * p for p in (0, .3 - .1j, .6 - .05j, 1 + .08j, .4 + .08j)]), colour)


def spray(c: Canvas, at: Point, side: int, size: float, tones: str, rng: Random) -> None:
    """A twig with fans of drooping leaves, as an ink painter would brush them."""
    reach = int(size * 3.4)
    twig, root = Canvas(reach * 2, reach * 2), complex(reach, reach)
    tip = root + size * complex(side * rng.uniform(1, 1.9), -rng.uniform(.3, .9))
    twig.fill(twig.line(root, tip), tones[0])
    for t in (.55, 1):
        for fan in (-8, 28, 66):
            angle = fan + rng.uniform(-13, 13)
            leaf(twig, root + (tip - root) * t, angle if side > 0 else 180 - angle, size * rng.uniform(.8, 1.25),
                 tones[-1 if fan < 0 else rng.integers(len(tones) - 1)])
    c.blit(twig, at - root)


def bamboo(c: Canvas, foot: Point, height: int, lean: float, width: int, tones: str, seed: int,
           bare: float = .48) -> None:
    """The lowest part, `bare`, has no leaves."""
    rng = seeded(seed)
    gap, nodes = 15 + width * 2, []
    for up in range(height):
        x, y = round(foot.real + lean * (up / height) ** 2), int(foot.imag) - up
        w, phase = max(1, round(width * (1 - .5 * up / height))), (up + seed * 5) % gap
        c.rect(x, y, w, 1, tones[1])
        c.rect(x, y, w // 3, 1, tones[0])
        c.rect(x + w - 1, y, 1, 1, tones[-1])
        if phase < 2:
            c.rect(x - phase, y, w + 2 * phase, 1, tones[2 * phase])
        if phase == 0 and up > height * bare:
            nodes.append(complex(x + w // 2, y))
    for i, node in enumerate([*nodes, complex(x, y), complex(x, y + 4)]):
        for side in (-1, 1) if i > len(nodes) * .4 else (int(rng.choice((-1, 1))),):
            spray(c, node + rng.uniform(0, 9) * 1j, side, 7.5 + width * .9, tones, rng)
            if rng.random() < i / len(nodes) - .2:
                spray(c, node + rng.uniform(6, 14) * 1j, side, 6 + width * .7, tones, rng)


def stalks(w: int, h: int, seed: int, *canes: tuple[int, int, float, int, str]) -> Canvas:
    """Each cane is (x, height, lean, width, tones), the farthest first."""
    c = Canvas(w, h)
    for i, (x, height, lean, width, tones) in enumerate(canes):
        bamboo(c, complex(x, h), height, lean, width, tones, seed + i)
    return c


def bamboo_stumps() -> Canvas:
    c = Canvas(32, 24)
    for x, height in ((5, 13), (12, 21), (22, 9)):
        top = 24 - height
        form(c, c.polygon([complex(x, top), complex(x + 4, top + 4), x + 4 + 24j, x + 24j]), "bcd", "a", 1)
        c.fill(c.line(complex(x, top), complex(x + 4, top + 4)), "f")
        c.rect(x, top + 8, 5, 1, "a")
    c.blit(Canvas.typed("..e. .ed. .qd. qpp. qopo pqpo"), 27 + 18j)
    return c


def needles(c: Canvas, at: Point, span: float, tones: str, rng: Random) -> None:
    """A flat pine pad built of small fans, dark below and lit on top."""
    fan = Canvas(13, 7)
    mask = fan.oval(6 + 4j, 4.4, 1.7)
    for angle in (-165, -135, -100, -60, -20):
        mask |= fan.line(6 + 4j, 6 + 4j + heading(angle) * (5.5 if abs(angle + 90) > 60 else 3.6))
    for tier, colour in enumerate(tones):
        fan.fill(mask, colour)
        reach = span * (1 - tier * .2)
        for x in np.arange(-reach, reach, 4.5):
            if tier < len(tones) - 1 or rng.random() > .35:
                rise = tier * 2.6 * (1.15 - (x / span) ** 2) + rng.uniform(-1.2, 1.2)
                c.blit(fan, at + x - tier - 6 - 1j * (rise + 4))


def crown(c: Canvas, at: Point, span: float, tones: str, rng: Random) -> None:
    """A mound of broad leaves or blossom, each tier smaller and nearer the light."""
    shapes = ("..#.. #.#.# .###. ##### .#.#.", ".##. #### ###. .#..", "..##. .#### ###.. #....")
    for tier, colour in enumerate(tones):
        leaves = [Canvas.typed(shape.replace("#", colour)) for shape in shapes]
        reach = span * (1 - tier * .17)
        for _ in range(int(reach ** 2 * (.42 - tier * .07))):
            p = heading(rng.uniform(0, 360)) * reach * rng.random() ** .5
            lift = tier * span * .1 + (1 - (p.real / span) ** 2) * span * .15
            c.blit(leaves[rng.integers(3)], at + complex(p.real - tier * 1.3 - 2, p.imag * (.42 - tier * .04) - lift))


def timber(c: Canvas, trunk: Sequence[Point], girth: float, boughs: Sequence[Bough], bark: str) -> None:
    wood: Mask = limb(c, trunk, girth, 1) | c.oval(trunk[0] + 2j, girth * 1.7, girth * .9)
    for joint, at, span in boughs:
        path = [trunk[joint] + (at - trunk[joint]) * i / 4 + kink * 1j for i, kink in enumerate((0, -3, 6, 6, 0))]
        wood |= limb(c, path, girth * .4, .8) | c.line(path[3], at - span * .6) | c.line(path[3], at + span * .6)
    c.fill(wood, bark[0])
    c.fill(wood & ~edge(wood, 3, 1) & (value(c.x / 1.6, c.y / 5, 2) > -.2), bark[1])
    c.fill(edge(wood, -1, 0), bark[2])


def pine(w: int, h: int, trunk: Sequence[Point], girth: float, boughs: Sequence[Bough]) -> Canvas:
    c, rng = Canvas(w, h), seeded(w)
    timber(c, trunk, girth, boughs, "1n6")
    for _, at, span in boughs:
        needles(c, at, span, "abcd", rng)
    return c


def broadleaf(w: int, h: int, trunk: Sequence[Point], girth: float, boughs: Sequence[Bough], tones: str) -> Canvas:
    """Each bough carries a handful of small mounds. The low ones are in the shade of the rest."""
    c, rng = Canvas(w, h), seeded(w)
    for joint, at, span in boughs:
        crown(c, at + (trunk[joint] - at) * .3, span * .9, tones[:1], rng)
    timber(c, trunk, girth, boughs, "1no")
    for _, at, span in boughs:
        for offset in (.5 + .38j, -.55 + .34j, .4j, .05 + .1j, .48 - .08j, -.42 - .06j, -.3j):
            place = at + span * (offset + complex(*rng.uniform(-.14, .14, 2)))
            crown(c, place, span * rng.uniform(.36, .52), tones[:-1] if offset.imag > 0 else tones[1:], rng)
    return c


def tuft(c: Canvas, foot: Point, height: float, tones: str, rng: Random, wind: float = 0) -> None:
    for i in range(-3, 4):
        h, bend = height * rng.uniform(.5, 1) * (1 - abs(i) * .1), i * .16 - .25 + wind
        blade = c.line(foot + i, foot + i + h * (bend * .35 - .6j), foot + i + h * (bend - 1j))
        c.fill(blade, tones[rng.integers(len(tones))])


def pampas(seed: int, wind: float) -> Canvas:
    """Tall grass whose plumes catch the light."""
    c, rng = Canvas(48, 32), seeded(seed)
    for foot in (21 + 32j, 34 + 32j):
        for i in range(-4, 5):
            h, bend = rng.uniform(13, 27) - abs(i), i * .07 - .2 + wind
            tip = foot + i + h * (bend - 1j)
            c.fill(c.line(foot + i, foot + i + h * (bend * .3 - .55j), tip), "4")
            c.fill(c.line(foot + i, foot + i * 2.2 - h * .4j), "3")
            if i % 2 == 0:
                plume = c.capsule(tip, tip - 3 - 3j, .7, 1.3) | c.capsule(tip - 3 - 3j, tip - 7 - 3j, 1.3, .5)
                c.fill(plume, "9")
                c.fill(edge(plume, 0, -1), "B")
    return c


def fern(size: float, tones: str) -> Canvas:
    c = Canvas(32, 16)
    for angle in (-150, -122, -88, -58, -30):
        along = heading(angle)
        rib = [16 + 15j + along * size * t + size * .35j * t * t for t in np.linspace(0, 1, 8)]
        for i, p in enumerate(rib[1:]):
            c.fill(c.line(p, p + (3.8 - i * .45) * (1j + along.real * .4)), tones[0])
        c.fill(c.line(*rib), tones[1])
    return c


def bush(seed: int, bloom: str = "") -> Canvas:
    c, rng = Canvas(48, 24), seeded(seed)
    for at, span in ((22 + 15j, 15), (14 + 21j, 10), (33 + 21j, 11)):
        crown(c, at, span, "abcd", rng)
    for _ in range(13 if bloom else 0):
        c.blit(Canvas.typed(bloom), complex(rng.uniform(8, 38), rng.uniform(9, 20)))
    return c


def flowers() -> Canvas:
    c, rng = Canvas(32, 16), seeded(3)
    for x in (5, 11, 16, 22, 27):
        top = complex(x + rng.uniform(-2, 2), rng.uniform(3, 9))
        c.fill(c.line(x + 16j, top), "c")
        c.blit(Canvas.typed("j.k.j .iji. h.i.h"), top - 2 - 2j)
    return c


def mushrooms() -> Canvas:
    c = Canvas(24, 16)
    for x, height, radius in ((8, 9, 5), (16, 5, 3.5), (3, 3, 2)):
        c.rect(x - 1, 16 - height, 2, height, "u")
        form(c, c.oval(complex(x - .5, 16 - height), radius, radius * .8) & (c.y <= 16 - height), "def", "a", 1)
    return c


def vines(w: int, h: int, count: int, tones: str, seed: int, shortest: float = .4) -> Canvas:
    c, rng = Canvas(w, h), seeded(seed)
    for i in range(count):
        shade = i * (len(tones) - 1) // count
        dark, light = tones[shade], tones[shade + 1]
        x, length, phase = 3 + (i * .618 % 1) * (w - 7), int(h * rng.uniform(shortest, 1)) - 3, rng.uniform(0, 6)
        for y in range(length):
            at = complex(x + 1.2 * np.sin(y / 6 + phase), y)
            c.dot(at, dark)
            if y % 3 == 0:
                foliage = Canvas.typed(f"{light}{light}. {light}{dark}{dark} .{dark}.")
                c.blit(foliage if y % 2 else foliage.flipped(), at - (2 if y % 2 else 0))
    return c


def vine_curtain(parted: bool) -> Canvas:
    if parted:
        return vines(48, 64, 7, "abcd", 5, .2)
    c = Canvas(48, 64)
    c.fill((c.y < 60 + 4 * value(c.x / 2, 0., 1)) & (abs(c.x - 23.5) < 21 + 2 * value(c.x / 9, c.y / 3, 2)), "a")
    c.blit(vines(48, 64, 22, "abbcd", 5, .7))
    return c


def near_leaves(seed: int) -> Canvas:
    """Arching blades so near the eye that they are almost black."""
    c, rng = Canvas(96, 64), seeded(seed)
    t = np.linspace(0, 1, 9)
    for angle in (-96, -78, -116, -62, -132, -46, -148, -30):
        blade, reach = Canvas(c.w, c.h), rng.uniform(52, 68) - abs(angle + 90) * .3
        rib = 48 + 64j + heading(angle + rng.uniform(-5, 5)) * reach * t + (np.sign(angle + 90) * 9 + 17j) * t ** 3
        widths = 3.6 * np.sin(np.pi * t ** 1.3) + .5
        for a, b, ra, rb in zip(rib, rib[1:], widths, widths[1:]):
            blade.fill(blade.capsule(a, b, ra, rb), "a")
        blade.fill(edge(blade.solid, 0, -2) | blade.line(*rib[2:]), "b")
        c.blit(soften(blade, "0"))
    return c
