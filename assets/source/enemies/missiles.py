"""What the enemies throw and shoot. All fly to the right; things on the floor have their origin on it."""
from collections.abc import Callable

import numpy as np

from enemies.shapes import Cell, flame, unit
from enemies.tuning import Table
from pixels.atlas import Frame
from pixels.canvas import Canvas, Mask, Point, grow, heading

POT = """
    ....orrro....
    ....qrlrq....
    .....opq.....
    ...opqqqrq...
    ..opqqqrrlq..
    .noppqqrlrqp.
    .nghhiijjiih.
    .nghhimmiiih.
    .nghhiiiiihh.
    .nooppqqqqpo.
    ..nooppppqo..
    ...nnoooop..."""
BOMB = """
    ...sttuu...
    ..ssttuvv..
    .1ssttuwEv.
    11sstttuwuv
    11ssstttutu
    11sssstttut
    111ssssttut
    111sssssttt
    .111sssssu.
    ..1111sst..
    ...11sst..."""
CENTRE = 32 + 20j


def draw_knife(c: Cell, middle: Point, direction: Point) -> None:
    c.fill(c.polygon([middle + direction * point for point in (-2, -1.4j, 2 - 1.4j, 8, 2 + 1.4j, 1.4j)]), "v")
    c.fill(c.line(middle - direction, middle + direction * 7), "E")
    c.fill(c.line(middle - direction * 5, middle - direction * 2), "l")


def outlined(c: Cell) -> Cell:
    c.fill(grow(c.solid) & ~c.solid, "0")
    return c


def draw_bolt(c: Cell, middle: Point, direction: Point) -> None:
    c.fill(c.line(middle - direction * 6, middle + direction * 4), "r")
    c.fill(c.polygon([middle + direction * point for point in (-7 - 1.4j, -3, -7 + 1.4j)]), "j")
    c.fill(c.polygon([middle + direction * point for point in (3 - 1j, 7, 3 + 1j)]), "E")


def draw_dart(c: Cell, middle: Point, direction: Point, tassel: bool = True) -> None:
    if tassel:
        c.fill(c.polygon([middle + direction * point for point in (-2, -8 - 2j, -6, -8 + 2j)]), "f")
        c.fill(c.line(middle - direction * 3, middle - direction * 6), "d")
        c.fill(c.polygon([middle + direction * point for point in (0, 2 - 1j, 6, 2 + 1j)]), "v")
    c.fill(c.line(middle - direction * 2, middle + direction * 6), "E")
    c.dot(middle - direction * 2, "l")


def draw_bomb(c: Cell, middle: Point, degrees: float) -> None:
    """Only its paper band turns, so that the light on the iron stays still."""
    c.stamp(BOMB, 5 + 5j, middle)
    band = c.capsule(middle + heading(degrees) * (-6 + .5j), middle + heading(degrees) * (6 + .5j), 1.1, 1.1)
    c.fill(band & c.disc(middle, 5.3), "i")
    c.fill(c.disc(middle, 1.1), "l")


def draw_fuse(c: Canvas, bomb: Point, direction: Point, phase: float | None) -> None:
    """With a `phase`, from 0 to 1 round its sputter, it is alight."""
    tip = bomb + direction * (8 - 1j)
    c.fill(c.line(bomb + direction * 5, bomb + direction * 7, tip), "r")
    if phase is not None:
        for ray in range(5):
            way = heading(ray * 72 + phase * 144)
            c.fill(c.line(tip, tip + way * (3 + (ray + round(phase * 4)) % 3)), "lm"[ray % 2])
        c.fill(c.oval(tip, 1.5, 1.5), "E")


def in_flight(draw: Callable[[Cell, Point, Point], None]) -> list[Frame]:
    """A frame for each slope that it can fly at, with a bright trail to make so small a thing easy to follow."""
    frames = []
    for slope in np.linspace(-.6, .6, 9):
        c, direction = Cell(64, 40), unit(complex(1, slope))
        draw(c, CENTRE, direction)
        outlined(c)
        for end, side, colour in ((28, 0, "k"), (21, 0, "l"), (14, 0, "D"), (15, -2j, "k"), (12, 2j, "k")):
            c.fill(c.line(CENTRE + direction * (side - end), CENTRE + direction * (side - 9)), colour)
        frames.append(Frame(c, 100, {"origin": CENTRE}))
    return frames


def firepot(index: int) -> Frame:
    c, pot = Cell(48, 40), Cell(48, 40)
    pot.stamp(POT, 6 + 7j, CENTRE, index * 45)
    flame(c, CENTRE + heading(index * 45 - 90) * 8, 9, 3, index / 4, -8)
    c.blit(outlined(pot))
    return Frame(c, 60, {"origin": CENTRE})


def powder(index: int) -> Frame:
    """Its rim blinks red, as a warning that cannot be blocked does, and its sparks curl away behind the fuse."""
    c, turn = Cell(64, 40), index * 45
    draw_bomb(c, CENTRE, turn)
    outlined(c)
    c.fill(grow(c.solid) & ~c.solid, "jD"[index % 4 // 3])
    for age, colour in enumerate("mllkj", 1):
        c.fill(c.disc(CENTRE + heading(turn - 90 - age * 24) * (10 + age + age % 2), 1.2 - age * .12), colour)
    draw_fuse(c, CENTRE, heading(turn - 90), index / 4 % 1)
    return Frame(c, 55, {"origin": CENTRE})


def powder_mark(index: int, box: list[int]) -> Frame:
    """As wide as the blast: a ring on the floor, another that closes inside it, and heat rising from its rim."""
    half, phase = box[2], index / 8
    c = Cell(2 * half, 32)
    floor = complex(half, 26)
    middle = floor - .5 - 1j

    def ring(width: float, height: float) -> Mask:
        return c.oval(middle, width, height) & ~c.oval(middle, width - 3.5, height - 1.4)

    c.fill(c.oval(middle, half, 4.6), "g")
    c.fill(c.oval(middle, half - 1, 3.6), "h")
    c.fill(ring(half - .4, 3.9), "j")
    c.fill(ring(half - .4, 3.9) & (abs(c.x - middle.real) > half - 7), "D")
    c.fill(ring((half - 6) * (1 - phase) + 3, 2.9 - phase * 1.2), "m")
    for ray, across in enumerate((1, .72, .4)):
        age = (phase + ray * .37) % 1
        for side in (-1, 1):
            base = middle + side * (across * (half - 1) + .5 * (ray == 0) - .01) - 1j * (2 + age * 9 * (ray > 0))
            c.fill(c.line(base, base - 1j * (11 if ray == 0 else 5 * (1 - age))), "Dl"[ray > 0])
    c.stamp("ggggggggg gjjjjjjjg .gjDDDjg. ..gjDjg.. ...gjg... ....g....", 4 + 5j,
            floor - 1j * (6 + round(4 * abs(phase * 2 - 1))))
    return Frame(c, 50, {"origin": floor})


def wave(index: int, box: list[int]) -> Frame:
    """A crest of force, a little larger than its box, curling forwards and throwing up chips of the floor."""
    c, floor = Cell(56, 32), 38 + 30j
    for behind, height in ((25, 5), (18, 9), (11, 13)):
        flame(c, floor - behind, height, 3, index / 6 + behind * .13, -5)
    rise = (2 - box[1]) / 20 + .05 * np.sin(index * np.pi * 2 / 3)
    crest = (-12, -7 - 5j, -5 - 12j, -1 - 18j, 5 - 20j, 10 - 17j, 6 - 16j, 4 - 12j, 6 - 5j, 10)
    for size, colour in ((1, "i"), (.86, "j"), (.68, "l"), (.46, "D")):
        c.fill(c.polygon([floor + 1 + complex(point.real - 1, point.imag * rise) * size for point in crest]), colour)
    for chip in range(3):
        age = (index / 6 + chip / 3) % 1
        c.stamp("uv tu", 0j, floor + 8 - 26 * age - 1j * (8 + 5 * chip) * (1 + np.sin(np.pi * age)) * .7)
    c.rect(0, int(floor.imag), c.w, 2, ".")
    return Frame(c, 45, {"origin": floor})


def fire(index: int, box: list[int], size: float) -> Frame:
    left, top, right, _ = box
    c = Cell(right - left + 16, -top + 16)
    floor = complex(8 - left, c.h - 1)
    places = np.linspace(left + 3, right - 4, 9)
    for tongue in (0, 8, 2, 6, 4, 1, 7, 3, 5):
        height = -top * size * (1 - .3 * abs(tongue - 4) / 4) * (1, .72)[tongue % 2]
        flame(c, floor + places[tongue] - 1j, height, 1.5 + 2.6 * size, index / 8 + tongue * .38)
    c.rect(0, c.h - 1, c.w, 1, ".")
    return Frame(c, 65, {"origin": floor})


def animations(tuning: Table) -> dict[str, list[Frame]]:
    box = tuning["chief"]["firepot"]["box"]
    return {"bolt": in_flight(draw_bolt), "knife": in_flight(draw_knife), "dart": in_flight(draw_dart),
            "powder": [powder(index) for index in range(8)],
            "powder_mark": [powder_mark(index, tuning["bomber"]["powder"]["box"]) for index in range(8)],
            "firepot": [firepot(index) for index in range(8)],
            "wave": [wave(index, tuning["chief"]["wave_box"]) for index in range(6)],
            "fire": [fire(index, box, 1) for index in range(8)],
            "embers": [fire(index, box, .45) for index in range(8)]}
