"""Tall works of brick and stone: towers, a ruined bridge, and the Iron Gate."""
import numpy as np

from pixels.canvas import Canvas, Mask, edge, grow, shift
from pixels.noise import bands, value
from scenery import flora, temple
from scenery.brush import area, beam, form, masonry, moss, paint, seeded, shadow, warm
from scenery.carpentry import window
from scenery.carving import carve, deepen, stroke
from scenery.lettering import write
from scenery.piece import Fixture, Piece, still


def brickwork(c: Canvas, mask: Mask, tones: str, w: int = 10, h: int = 5) -> None:
    """Six tones. The joints show only in patches, which keeps a big wall quiet."""
    c.fill(grow(mask), tones[0])
    c.fill(mask, tones[3])
    masonry(c, mask & (value(c.x // w / 2.3, c.y // h / 3.1, w) > -.25), tones[2] + tones[3] * 2 + tones[4], w, h)
    deepen(c, edge(mask, w, 0) | mask & (value(c.x / 3, c.y / 40, 3) > .62), tones[1:])
    c.fill(edge(mask, -1, 0) | edge(mask, 0, -1), tones[5])


def archway(c: Canvas, x: int, top: int, half: int, bottom: int) -> Mask:
    return c.capsule(complex(x, top + half), complex(x, bottom), half, half) & (c.y < bottom)


def ruined_bridge() -> Piece:
    """Half of a broken arch. It is pale with distance, so that she does not try to jump on it."""
    c = Canvas(224, 304)
    p = c.x + 1j * c.y - (240 + 204j)
    span = np.where(c.y < 204, abs(p), abs(p.real))
    back = 22 + 130 * (1 - np.exp(-(p.real / 170) ** 2))
    rough = value(c.x // 12 * .9, c.y // 7 * .9, 3)
    standing = (c.x < 206 + rough * 14 + (c.y - 50) * .3) & (c.x > 36 + rough * 9 - c.y * .08)
    rail = (c.y > back - 12) & (c.y < back - 8) & (value(c.x / 24, 0., 2) > -.3) | (c.x % 22 < 4) & (c.y > back - 17)
    form(c, rail & (c.y <= back + 1) & standing & (c.x < 170), "tuv", "t", 1)
    mass = standing & (c.y > back) & (span > 148)
    brickwork(c, mass, "sstuvv", 14, 7)
    ring = mass & (span < 166) & (c.y < 204)
    form(c, ring, "tuv", "t", 1)
    c.fill(ring & (np.angle(p) % .085 < .009), "t")
    c.fill(mass & (span < 153), "s")
    form(c, archway(c, 54, 176, 11, 216), "tss", "v")
    moss(c, mass, 2)
    for at, size in ((120 + 74j, 17), (44 + 124j, 20), (190 + 34j, 11)):
        c.blit(flora.vines(30, 96, 5, "bcd", size), at - 15)
        flora.crown(c, at, size, "bcde", seeded(size))
    return still(c, ("withy", 208 + 56j), ("withy", 170 + 72j))


def brick_pagoda(storeys: int, half: int, rise: int, tones: str) -> Canvas:
    """Close eaves of stepped brick over one tall chamber."""
    c = Canvas(half * 2 + 24, rise * (storeys + 2) + 24)
    x, floor = c.w // 2, c.h
    carve(c, c.capsule(x + 26j, x + 2j, 5, 1) | c.oval(x + 14j, 4.5, 3), tones, 3)
    for storey in range(storeys + 1):
        w, height = round(half * (1 - .6 * (storey / storeys) ** 1.5)), rise * (1 if storey else 2)
        top = floor - height
        brickwork(c, area(c, x - w, top, w * 2 + 1, height), tones, max(4, w // 4), 4)
        c.fill(archway(c, x, top + height // 2, max(2, height // 8), floor - 1), tones[0])
        deepen(c, area(c, x - w, top, w * 2 + 1, rise // 2), tones[1:])
        for step, out in enumerate((0, 4, 8, 5, 2)[:rise // 4 + 1]):
            form(c, area(c, x - w - out, top + step * 2, (w + out) * 2 + 1, 2), tones[1:5:3] + tones[4], "", 3)
        floor = top
    moss(c, c.solid, storeys)
    return c


def old_pagoda() -> Piece:
    c = brick_pagoda(8, 46, 28, "345678")
    for at, size in ((22 + 246j, 13), (92 + 162j, 12), (36 + 80j, 10)):
        c.blit(flora.vines(20, 56, 3, "bcd", size), at - 10)
        flora.crown(c, at, size, "abcd", seeded(size))
    return still(c, *[("chime", complex(x, y)) for x, y in ((6, 225), (110, 197), (12, 141), (98, 113))])


def tomb_pagodas() -> Piece:
    """The graves of the abbots."""
    c = Canvas(192, 144)
    for x, storeys, half, rise in ((40, 5, 10, 13), (108, 6, 11, 13), (0, 3, 13, 15), (64, 5, 16, 17),
                                   (140, 2, 14, 17)):
        tomb = brick_pagoda(storeys, half, rise, "223345" if half < 12 else "245678")
        c.blit(tomb, complex(x, c.h - tomb.h))
    return still(c, ("glow", 92 + 136j), ("candle", 92 + 143j), ("glow", 25 + 136j), ("candle", 25 + 143j))


def beacon_tower() -> Piece:
    c = Canvas(112, 192)
    half = 30 + (c.y - 44) * .11
    brickwork(c, (abs(c.x - 56) < half) & (c.y > 44), "234567")
    deepen(c, area(c, 0, 50, 112, 7), "34567")
    for x in range(24, 90, 9):
        form(c, area(c, x, 48, 4, 6), "456", "3", 1)
    form(c, c.oval(56 + 18j, 17, 14) & (c.y > 18), "12s")
    brickwork(c, area(c, 20, 24, 73, 25) & ((c.y > 32) | ((c.x - 20) % 16 < 9)), "234567")
    for top, bottom, width in ((70, 90, 5), (152, 192, 12)):
        form(c, archway(c, 56, top, width, bottom), "333", "6")
    window(c, 53, 76, 7, 13)
    warm(c, 56 + 16j, 44, 2)
    return still(c, ("black_smoke", 56 + 6j), ("fire", 48 + 19j), ("fire", 64 + 19j), ("fire", 56 + 15j),
                 ("glow_wide", 56 + 8j), ("war_cloth", 30 + 56j), ("war_cloth", 84 + 56j))


def bell_tower() -> Piece:
    c = Canvas(176, 240)
    brickwork(c, (abs(c.x - 88) < 52 + (c.y - 150) * .1) & (c.y > 150), "234567", 14, 7)
    form(c, archway(c, 88, 186, 17, 242), "333", "6")
    form(c, area(c, 87, 76, 3, 9), "pqr", "n", 1)
    form(c, c.oval(88 + 87j, 5.5, 4.5) & ~c.oval(88 + 88j, 2.5, 2.5), "pqr", "n", 1)
    down = np.clip((c.y - 88) / 50, 0, 1)
    bell = (abs(c.x - 88) < 17 * np.minimum(down * 5, 1) ** .4 + down ** 4 * 7) & (c.y < 138 + np.cos(c.x * .8))
    carve(c, bell, "1bcdde", 12, 1.2 * np.isin(c.y, (101, 102, 120, 121, 130, 131)) + (
        (c.x % 4 == 0) & (c.y % 4 == 0) & (abs(c.y - 110) < 7)))
    temple.portal(c, 88, 74, 152, 44)
    c.fill(area(c, 32, 142, 113, 10) & ((c.x % 6 == 2) | np.isin(c.y, (142, 143, 150, 151))), "g")
    temple.roof(c, 88, 46, 86, 19, .5)
    temple.brackets(c, 88, 40, 32)
    temple.roof(c, 88, 14, 58, 21, .25)
    return temple.lit(c, (18 + 66j, 158 + 66j, 88 + 186j), ("chime", 32 + 24j), ("chime", 144 + 24j))


def iron_leaves(c: Canvas, door: Mask, x: int, half_gap: int) -> None:
    """Two studded leaves, each with the empty brackets of the bar and its half of a torn seal."""
    across = abs(c.x - x) - half_gap
    leaves = door & (across > 0)
    paint(c, leaves, "12s",
          np.where((across % 20 == 0) | (c.y % 30 == 0), 0, 1.9 + value(c.x / 3, c.y / 22, 1) * .7))
    c.fill(leaves & (value(c.x / 2, c.y / 14, 5) > .68), "o")
    studs = leaves & (across % 10 // 2 == 3) & (c.y % 10 // 2 == 2)
    c.fill(shift(studs, 1, 1) & leaves, "0")
    c.fill(studs, "u")
    shadow(c, leaves & ~shift(door, 4, 8))
    for side in (-1, 1):
        inner = x + side * half_gap
        for out in (13, 29):
            form(c, area(c, inner + side * out - 2, 218, 5, 19), "stu", "0", 1)
            form(c, area(c, inner + side * out - 3, 230, 7, 7), "tuv", "0", 1)
        for end in (180j, 212j):
            a, b = inner + side * 6 + 196j + (end - 196j) * .2, inner + side * 17 + end
            form(c, c.capsule(a, b, 2.2, 2.2), "pqr", "", 1)
            c.fill(c.line(a, b) & (c.y % 4 < 2), "h")
    paint(c, leaves & (across < 4), "DB7", across - 1)


def first_light(c: Canvas, gap: Mask) -> None:
    """Dawn over the hills of the valley, and the road down to it."""
    paint(c, gap, "uvwDDCB", bands((c.y - 152) / 15, .5))
    c.fill(gap & (c.y > 246 + 7 * value(c.x / 9, 0., 4)), "A")
    c.fill(gap & (c.y > 259 + 6 * value(c.x / 11, 0., 9)), "9")
    paint(c, gap & (c.y > 272), "BCD", bands((c.y - 272) / 6, .5))


def iron_gate() -> Piece:
    """The gate of the pass, unbarred and open just enough for her. Its middle is at x 152."""
    c, x = Canvas(272, 288), 152
    form(c, area(c, x - 68, 52, 137, 50), "ngg")
    for dx in range(-56, 50, 24):
        window(c, x + dx, 72, 15, 14)
    temple.brackets(c, x, 56, 70)
    temple.roof(c, x, 18, 108, 32, .55)
    wall = (c.x > 44 - (c.y - 96) * .16) & (c.y > 92) & ((c.y > 102) | (c.x % 20 < 13))
    brickwork(c, wall, "123457", 18, 9)
    deepen(c, wall & (abs(c.y - 115) < 3), "2345")
    rim, door = archway(c, x, 148, 60, 290), archway(c, x, 160, 48, 290)
    form(c, rim, "stu", "2")
    c.fill(rim & np.where(c.y < 208, np.angle(c.x - x + 1j * (c.y - 208)) % .2 < .02, c.y % 12 == 0), "s")
    first_light(c, door)
    iron_leaves(c, door, x, 11)
    c.fill(rim & ~door & grow(grow(door)) & (abs(c.x - x) < 18), "B")
    bar = c.polygon([x - 70 + 288j, x - 59 + 290j, x - 37 + 178j, x - 48 + 176j])
    shadow(c, shift(bar, 4, 1))
    carve(c, bar, "1noppq", 3, value((c.x + c.y * .2) / 1.5, c.y / 16, 2) * .5)
    for y in (188, 230, 272):
        form(c, bar & (abs(c.y - y - (c.x - x + 54) * .2) < 2.5), "tuv", "", 1)
    form(c, area(c, x - 24, 120, 49, 23), "pqr", shade=1)
    c.rect(x - 22, 122, 45, 19, "1")
    for name, dx in (("天", 4), ("門", -17)):  # a plaque reads from the right
        write(c, name, complex(x + dx, 125), 13, "l")
    cloths: list[Fixture] = [("war_cloth", complex(x + dx, 118)) for dx in (-86, 86)]
    return temple.lit(c, [complex(x + dx, dy) for dx, dy in ((-92, 50), (92, 50), (-78, 206), (78, 206))],
                      ("glow_dawn", x + 244j), *cloths)


def stone_gate() -> Piece:
    """A memorial arch, which can stand where `road_gate` does."""
    c, tones = Canvas(112, 112), "2stuuv"
    for y, half in ((28, 44), (46, 36)):
        carve(c, area(c, 56 - half, y, half * 2 + 1, 7), tones, 2)
    carve(c, area(c, 44, 16, 25, 30), tones, 2)
    write(c, "山", 50 + 25j, 12, "s")
    for x in (28, 84):
        carve(c, area(c, x - 4, 14, 9, 98) | c.oval(x + 10j, 4, 6), tones, 3, np.sin(c.y + c.x * .6) * (c.y < 26))
        carve(c, c.oval(x + 102j, 7, 9) | area(c, x - 8, 106, 17, 6), tones, 3)
    moss(c, c.solid, 4)
    c.blit(flora.vines(16, 44, 3, "bcd", 2), 10 + 30j)
    return still(c)


def bamboo_gate() -> Piece:
    """A rustic gate, which can stand where `road_gate` does."""
    c = Canvas(112, 112)
    for x in (26, 31, 81, 86):
        beam(c, complex(x, 24), complex(x, 114), 1.8, "pqr")
        c.fill(area(c, x - 1, 24, 3, 90) & ((c.y + x) % 14 == 0), "o")
    form(c, stroke(c, [12 + 40j, 56 + 46j, 100 + 40j], 2, 2), "pqr", shade=1)
    straw = c.polygon([4 + 32j, 24 + 12j, 88 + 12j, 108 + 32j]) & (c.y < 31 + value(c.x / 1.3, 0., 2) * 2)
    carve(c, straw, "nopqr", 4, value(c.x / 1.2, c.y / 9, 6))
    beam(c, 20 + 12j, 92 + 12j)
    return temple.lit(c, (12 + 32j,), ("chime", 100 + 32j))
