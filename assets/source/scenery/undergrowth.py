"""The foreground: plants and stones so near that they are almost black, but for the rim that the light finds.

Each stands on the middle of its lower edge. `tones` are its shadow, its body, its lit side and its rim.
"""
import numpy as np

from pixels.canvas import Canvas, Mask, Point, edge, grow, heading
from pixels.noise import cells, value
from scenery import flora
from scenery.brush import area, limb, seeded

W, H = 150, 76
FOOT = complex(W // 2, H)


def rimmed(c: Canvas, mask: Mask, tones: str) -> None:
    c.fill(grow(mask), tones[0])
    c.fill(mask & ~edge(mask, 1, 2), tones[1])
    c.fill(edge(mask, 0, -1), tones[2])
    c.fill(edge(mask, 0, -1) & (c.y < H - 26 + 14 * value(c.x / 7, 0., 1)), tones[3])


def upright(c: Canvas, mask: Mask, tones: str) -> None:
    """A post or a stem. It is lit down its side, or what it carries would seem to float before a dark wall."""
    rimmed(c, mask, tones)
    c.fill(edge(mask, -3, 0), tones[2])
    c.fill(edge(mask, -1, 0) & (c.y < H - 8), tones[3])


def arc(foot: Point, angle: float, length: float, droop: float, count: int = 9) -> list[Point]:
    return [foot + heading(angle) * length * t + droop * complex(heading(angle).real * .6, 1) * t ** 3
            for t in np.linspace(0, 1, count)]


def blade(c: Canvas, rib: list[Point], half: float) -> Mask:
    """Widest in the middle, and pointed."""
    halves = half * np.sin(np.linspace(.25, np.pi, len(rib)))
    sides = [(b - a) / abs(b - a) * 1j * width for a, b, width in zip(rib, rib[1:], halves)]
    return c.polygon([p + s for p, s in zip(rib, sides)] + [rib[-1]] + [p - s for p, s in zip(rib, sides)][::-1])


def bank(tones: str, seed: int, stony: bool = False) -> Canvas:
    """Low cover that joins the taller things together."""
    c, rng = Canvas(W, H), seeded(seed)
    height = rng.uniform(8, 22)
    for x in rng.uniform(-58, 58, 46):
        tall = height * (1.25 - (x / 62) ** 2) * rng.uniform(.7, 1.35)
        rib = arc(FOOT + x, -90 + x * .3 + rng.uniform(-28, 28), tall + 7, 8, 6)
        if stony:
            c.fill(c.line(*rib), tones[0])
        else:
            rimmed(c, blade(c, rib, rng.uniform(1.2, 2.4)), tones)
    if stony:
        for x in rng.uniform(-44, 44, 3):
            stone(c, FOOT + x, rng.uniform(14, 26), height * rng.uniform(.6, 1.1), tones, seed + int(x + 50))
    c.fill(c.oval(FOOT + 2j, 66, height * .45 + 2) & (c.y > H - height * .4 + 3 * value(c.x / 2, 0., seed)), tones[0])
    return c


def shrubs(tones: str, seed: int) -> Canvas:
    c, rng = Canvas(W, H), seeded(seed)
    for x in rng.permutation((-44, -22, 0, 22, 44)):
        span = rng.uniform(12, 25) - abs(x) * .1
        c.fill(c.oval(FOOT + x, span, span * .55), tones[0])
        flora.crown(c, FOOT + x - span * .42j, span, tones[0] + tones[1] * 2 + tones[2], rng)
    c.fill(edge(c.solid, 0, -1) & (value(c.x / 6, c.y / 6, seed) > -.3), tones[2])
    return c


def stone(c: Canvas, foot: Point, half: float, height: float, tones: str, seed: int) -> None:
    rng = seeded(seed)
    outline = [foot + complex(half * x + rng.uniform(-2, 2), -height * up * rng.uniform(.85, 1))
               for x, up in ((-1, 0), (-.8, .55), (-.5, .66), (-.3, 1), (.2, 1), (.55, .7), (.75, .62), (1, 0))]
    mask = c.polygon(outline)
    facet, _, _ = cells((c.x + c.y * .4) / 11, c.y / 13, seed)
    rimmed(c, mask, tones[0] + tones[0] + tones[2:])
    c.fill(mask & ~edge(mask, 0, -1) & (edge(mask, -9, -7) & (facet > .3) | (facet > .8)), tones[1])


def rocks(tones: str, seed: int) -> Canvas:
    c, rng = Canvas(W, H), seeded(seed)
    for x, half, height in ((0, 20, 62), (26, 20, 38), (-24, 22, 28)):
        stone(c, FOOT + x + rng.uniform(-5, 5), half, height * rng.uniform(.75, 1), tones, seed + height)
    return c


def reeds(tones: str, plume: str, seed: int) -> Canvas:
    c, rng = Canvas(W, H), seeded(seed)
    for x in rng.uniform(-22, 22, 7):
        stem = arc(FOOT + x, -96 + x * .6, rng.uniform(40, 64), 8)
        upright(c, c.line(*stem), tones[:3] + tones[2])
        feather = blade(c, arc(stem[-2], -112, 19, 9, 6), 2.4)
        rimmed(c, feather, tones[:2] + plume)
        c.fill(feather & ((c.x + c.y) % 3 == 0) & ~edge(feather, 0, -1), plume[0])
    for x in rng.uniform(-20, 20, 12):
        rimmed(c, blade(c, arc(FOOT + x, -90 + x * 2, rng.uniform(34, 54), 16), 1.3), tones)
    return c


def fronds(tones: str, seed: int) -> Canvas:
    c, rng = Canvas(W, H), seeded(seed)
    for angle in rng.permutation((-138, -112, -84, -58))[:3]:
        rib = arc(FOOT + (angle + 90) * .2, angle, rng.uniform(60, 78), 20, 17)
        frond = c.line(*rib)
        for i, (a, b) in enumerate(zip(rib[3:], rib[4:])):
            for side in (-62, 62):
                frond |= c.polygon([a, a + (b - a) / abs(b - a) * heading(side) * (11 - i * .7), (a + b) / 2])
        rimmed(c, frond, tones)
    return c


def broad_leaves(tones: str, seed: int, bloom: str = "") -> Canvas:
    """Taro, or with a `bloom` of two tones, lotus."""
    c, rng = Canvas(W, H), seeded(seed)
    for x, up in ((-6, 52), (24, 42), (-32, 35), (6, 27), (38, 22)):
        top = FOOT + complex(x + rng.uniform(-5, 5), -up * rng.uniform(.9, 1.1))
        upright(c, c.line(FOOT + x * .3, top - x * .2 + up * .4j, top), tones)
        way = heading(90 - np.sign(x) * rng.uniform(40, 70))
        leaf = (c.oval(top, 14, 4.5) & (c.y > top.imag - 4 + value(c.x / 3, 0., seed)) if bloom else
                c.polygon([top + way * p for p in (-2, -6 - 4j, -4 - 8j, 3 - 9j, 11 - 5j, 19, 11 + 5j, 3 + 9j, -4 + 8j,
                                                   -6 + 4j)]))
        rimmed(c, leaf, tones)
        for turn in (-70, -35, 0, 35, 70):
            rib = heading(90 + turn * 1.2) if bloom else way * heading(turn)
            c.fill(c.line(top, top + rib * 12) & leaf, tones[2])
    if bloom:
        upright(c, c.line(FOOT + 8, FOOT + 14 - 58j), tones)
        flower = "....@.... .@.@#@.@. @#@###@#@ .###.###. ..#####.."
        c.blit(Canvas.typed(flower.replace("#", bloom[0]).replace("@", bloom[1])).outlined("0"), FOOT + 9 - 64j)
    return c


def young_bamboo(tones: str, seed: int) -> Canvas:
    c, rng = Canvas(W, H), seeded(seed)
    for x in (-18, 3, 20):
        top = FOOT + complex(x * 1.4, -rng.uniform(28, 54))
        cane = c.capsule(FOOT + x, top + 4j, 3.4, 3) & (c.y > top.imag + 4 + (c.x - top.real) * .7)
        upright(c, cane, tones)
        c.fill(cane & ((c.y + x) % 17 == 0), tones[2])
        flora.spray(c, top + 12j, 1 if x > 0 else -1, 14, tones[:3], rng)
    return c


def lilies(tones: str, petals: str, seed: int) -> Canvas:
    c, rng = Canvas(W, H), seeded(seed)
    for x in (-24, -9, 6, 22):
        stem = arc(FOOT + x * .5, -90 + x * .8, rng.uniform(38, 62), 3)
        upright(c, c.line(*stem), tones)
        for angle in (-170, -10, -130, -50, -90):
            rimmed(c, blade(c, arc(stem[-1], angle, 8, 1, 4), 1.7), tones[0] + petals[0] + petals[1] * 2)
    for x in rng.uniform(-16, 16, 10):
        rimmed(c, blade(c, arc(FOOT + x, -90 + x * 3, rng.uniform(30, 44), 12), 2), tones)
    return c


def bough(tones: str, seed: int, blossom: str = "") -> Canvas:
    """The top of a tree that stands lower down: a pine, or with `blossom`, a plum."""
    c, rng = Canvas(W, H), seeded(seed)
    trunk = [FOOT + p + complex(*rng.uniform(-4, 4, 2)) for p in (-24 + 6j, -18 - 20j, 2 - 30j, 10 - 46j, 32 - 54j)]
    tips = [trunk[4], trunk[1] - 20 - 16j, trunk[2] + 32 + 2j, trunk[3] - 18 - 8j]
    wood = limb(c, trunk, 4.5, .9)
    for joint, tip in zip(trunk[1:], tips[1:]):
        wood |= limb(c, [joint, (joint + tip) / 2 + 3j, tip], 2, .6)
    rimmed(c, wood, tones)
    c.fill(edge(wood, -1, 0), tones[3])
    for tip, joint in zip(tips, trunk[3:4] + trunk[1:]):
        if not blossom:
            flora.needles(c, tip + 2j, rng.uniform(13, 19), tones, rng)
            continue
        for t in rng.random(7):
            flower = Canvas.typed(".@. @#@ .##".replace("#", blossom[0]).replace("@", blossom[1]))
            c.blit(flower, tip + (joint - tip) * t * .8 + complex(*rng.uniform(-6, 3, 2)))
    return c


def stakes(tones: str, seed: int) -> Canvas:
    """What is left of a rope fence."""
    c, rng = Canvas(W, H), seeded(seed)
    tops = [FOOT + complex(x + rng.uniform(-6, 6), -rng.uniform(36, 58)) for x in (-44, 2, 46)]
    for a, b in zip(tops, tops[1:]):
        c.fill(c.line(*(a + (b - a) * t + 7j + 44j * t * (1 - t) for t in np.linspace(0, 1, 9))), tones[2])
    for top in tops:
        post = c.capsule(top, complex(top.real + rng.uniform(-7, 7), H), 3, 3.6) & (c.y > top.imag)
        rimmed(c, post, tones)
        c.fill(edge(post, -1, 0) | post & (abs(c.y - int(top.imag) - 7) == 1), tones[2])
    return c


def roof_end(tones: str) -> Canvas:
    """The swept corner of a lower hall, with its row of small guardians."""
    c = Canvas(W, H)
    ridge = H - 18 - 32 * (c.x / 120) ** 4 - 16 * np.maximum(1 - c.x / 70, 0) ** 2
    roof = (c.y > ridge) & (c.x > 10 - (c.y - 44) * .3) & (c.x < 124 - (c.y - 24) * .4)
    rimmed(c, roof, tones[0] + tones[0] + tones[2:])
    c.fill(roof & (c.y > ridge + 5) & ((c.x + c.y // 2) % 6 < 2), tones[1])
    c.fill(roof & (abs(c.y - ridge - 4) < .6), tones[2])
    for x in (70, 83, 96):
        y = float(ridge[0, x])
        rimmed(c, c.oval(complex(x, y - 3), 3, 4) | c.oval(complex(x + 2, y - 8), 2.6, 2), tones)
    return c


def stone_lamp(tones: str) -> Canvas:
    c = Canvas(W, H)
    upright(c, area(c, 70, 50, 11, 30) | area(c, 66, 30, 19, 18), tones)
    rimmed(c, area(c, 62, 46, 27, 5), tones)
    eaves = [FOOT + complex(side * x, -up) for side in (1, -1) for x, up in ((0, 60), (8, 53), (17, 50), (21, 53),
                                                                             (18, 45), (0, 45))[::side]]
    rimmed(c, c.polygon(eaves) | c.oval(FOOT - 62j, 3, 4), tones)
    c.fill(area(c, 70, 34, 11, 9) & (c.x % 4 != 1) & (c.y != 38), "o")
    c.fill(area(c, 74, 36, 3, 7) & (c.y != 38), "q")
    return c


def balustrade(tones: str) -> Canvas:
    c = Canvas(W, H)
    for y in (46, 62):
        rimmed(c, area(c, 30, y, 90, 4), tones)
    for x in range(42, 118, 11):
        rimmed(c, c.oval(x + 56j, 2.4, 5), tones[:3] + tones[2])
    for x in (30, 75, 120):
        upright(c, area(c, x - 4, 38, 9, 40) | c.oval(x + 32j, 4.4, 4.4) | area(c, x, 25, 1, 4), tones)
    return c
