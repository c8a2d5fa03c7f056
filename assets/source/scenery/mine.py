"""The workings inside the cliffs."""
import numpy as np

from pixels.canvas import Canvas, edge, grow, heading, shift
from pixels.noise import value
from scenery import camp
from scenery.brush import area, beam, crag, form, lashing, paint, seeded, shadow
from scenery.carpentry import thatch
from scenery.carving import blob, carve, curve, stroke
from scenery.piece import Piece, still


def headframe() -> Piece:
    c = Canvas(240, 240)
    heap = blob(c, -10 + 250j, 30 + 196j, 80 + 150j, 150 + 146j, 206 + 190j, 250 + 250j)
    crag(c, heap, "34567", 14 + 10j, 4)
    c.rect(98, 184, 45, 56, "3")
    c.rect(104, 190, 33, 50, "2")
    for top, bottom in ((76, 124), (124, 176)):
        for side in (-1, 1):
            beam(c, complex(120 + side * top * .2, top), complex(120 - side * bottom * .2, bottom), 1.2, "2no")
    for side in (-1, 1):
        beam(c, 120 + side * 12 + 60j, 120 + side * 46 + 242j, 3)
        beam(c, 120 + side * 24 + 182j, 120 + side * 24 + 242j, 2.4)
        beam(c, 120 + side * 40 + 24j, 120 + side * 16 + 86j, 1.5)
        lashing(c, 120 + side * 24 + 124j)
    beam(c, 132 + 72j, 222 + 242j, 2.4)
    beam(c, 90 + 182j, 150 + 182j, 2.6)
    c.fill(c.line(92 + 62j, 92 + 132j) | c.line(146 + 50j, 190 + 176j) | c.line(85 + 142j, 92 + 132j, 99 + 142j), "q")
    form(c, c.polygon([83 + 142j, 101 + 142j, 98 + 156j, 86 + 156j]), "stu")
    thatch(c, 120, 4, 54, 22)
    return still(c, ("winding_wheel", 120 + 60j), ("glow_wide", 120 + 200j), ("lantern", 120 + 184j),
                 ("war_cloth", 164 + 27j))


def crystals(w: int, h: int, count: int, tones: str, seed: int) -> Piece:
    """Blunt prisms in a hollow of the wall, well above the floor, so that they are not taken for spikes."""
    c, rng = Canvas(w, h), seeded(seed)
    seam = curve(complex(w * .14, h * .74), complex(w * .4, h * .8), complex(w * .6, h * .5), complex(w * .86, h * .5))
    for i, at in enumerate(seam):
        swell = np.sin((i + .5) / len(seam) * np.pi) * h * .17
        c.fill(abs(c.x + 1j * c.y - at + 3j) < swell + value(c.x / 4, c.y / 4, seed) * 4, "3")
    for i in range(count):
        t = rng.uniform(.08, .92)
        length = h * .55 * (1 - i / count * .7) * (1 - abs(t - .5) * 1.1)
        p = (c.x + 1j * c.y - seam[int(t * len(seam))]) / heading(-95 + (t - .5) * 90 + rng.uniform(-24, 24))
        half = 2 + length * .13
        prism = (p.real > -3) & (abs(p.imag) < half) & (p.real + abs(p.imag) * .7 < length)
        c.fill(grow(prism), "s")
        paint(c, prism, tones, 1. + (p.imag < -half * .35) - (p.imag > half * .4) + (p.real > length - half * 1.2))
        c.fill(prism & (p.real < length * .2) & (p.imag > -half * .35), tones[0])
    for at in seam[1:-1]:
        carve(c, c.oval(at + 3j, rng.uniform(3, 4 + h / 20), rng.uniform(2, 3 + h / 30)), "23456", 3)
    return still(c, ("glow_blue", complex(w / 2, h / 2)))


def dragon_bones() -> Piece:
    """What the miners found in the rock."""
    c, bone = Canvas(272, 112), "35678"
    spine = curve(206 + 40j, 170 + 4j, 124 + 30j, 96 + 84j, 50 + 70j, 36 + 30j, 6 + 40j)
    for root, knee, foot in ((164 + 26j, 158 + 70j, 182 + 86j), (78 + 72j, 64 + 92j, 84 + 101j)):
        for a, b in ((root, knee), (knee, foot)):
            carve(c, c.capsule(a, b, 2, 1.6) | c.oval(b, 3.2, 3.2), bone, 2)
        for angle in (-25, 10, 45):
            carve(c, c.capsule(foot, foot + heading(angle) * 12, 1.5, .7), bone, 1)
    lengths = np.cumsum([0, *abs(np.diff(spine))])
    joints = np.interp(np.arange(0, lengths[-1], 8), lengths, spine)
    for i, (at, after) in enumerate(zip(joints, joints[1:])):
        back, size = (after - at) / 8, 1 - i / len(joints) * .7
        if 3 < i < 21:
            rib = 30 * np.sin((i - 2) / 20 * np.pi) ** .6
            carve(c, stroke(c, [at, at - back * (rib * .6j + 4), at - back * (rib * 1j - 5)], 1.7, .8), bone, 1)
        carve(c, c.capsule(at, at + back * (4 + 10j) * size, 2, .6) | c.oval(at, 4.4 * size, 4.4 * size), bone, 2)
    for horn in ([216 + 36j, 210 + 18j, 192 + 6j], [212 + 24j, 218 + 14j, 214 + 4j], [212 + 54j, 232 + 72j, 256 + 74j]):
        carve(c, stroke(c, horn, 3, 1.4), bone, 2)
    for x in range(232, 264, 6):
        carve(c, c.capsule(complex(x, 50), complex(x - 1, 59), 1.6, .6), bone, 1)
    carve(c, blob(c, 200 + 34j, 226 + 26j, 240 + 42j, 262 + 38j, 272 + 52j, 236 + 54j, 204 + 60j), bone, 5)
    c.fill(c.oval(224 + 41j, 5.5, 4) | c.oval(261 + 45j, 2, 1.5), "2")
    return still(c)


def pit_prop(height: int) -> Canvas:
    """A post that spreads its arms under a roof of rock."""
    c = Canvas(48, height)
    for side in (-1, 1):
        beam(c, 24 + 22j, 24 + side * 17 + 3j, 1.6)
    beam(c, 24 + 0j, complex(24, height), 3.2)
    form(c, area(c, 2, -2, 45, 7), "nop")
    lashing(c, 24 + 23j)
    form(c, area(c, 18, height - 5, 13, 6), "345")
    return c


def ore_cart() -> Canvas:
    c = Canvas(48, 32)
    crag(c, c.oval(24 + 12j, 16, 9), "2stuv", 5 + 4j, 2)
    tub = c.polygon([4 + 11j, 43 + 11j, 39 + 25j, 8 + 25j])
    form(c, tub, "nop")
    shadow(c, tub & (c.y % 5 == 0))
    c.fill(tub & shift(edge(tub, -3, 0), 4, 0) | tub & shift(edge(tub, 3, 0), -4, 0), "s")
    for x in (14, 33):
        camp.wheel(c, x + 26j, 6, 4)
    return c
