"""What hurts her on the floor, and the mark where a bomb will land. Each has its origin on the floor."""
from math import pi, sin

import numpy as np

from enemies.saltpetre import Tongue, draw_fire
from enemies.shapes import Cell
from enemies.tuning import Table
from pixels.atlas import Frame
from pixels.canvas import Mask, grow

POINTER = "111111111 1YYYYYYY1 .1YEEEY1. .1YZEZY1. ..1YEY1.. ..1YZY1.. ...1Y1... ...1Y1... ....1...."


def powder_mark(index: int, box: list[int]) -> Frame:
    """As wide as the blast: a ring of teeth like a trap's, and a second ring that closes inside it."""
    half, phase = box[2], index / 8
    c = Cell(2 * half, 32)
    floor = complex(half, 26)
    middle = floor - .5 - 1j

    def ring(width: float, height: float) -> Mask:
        return c.oval(middle, width, height) & ~c.oval(middle, width - 3.5, height - 1.4)

    for tooth, across in enumerate((1, .74, .48, .24)):
        height = (11, 6, 5, 4)[tooth] + 1.5 * sin(2 * pi * (phase - tooth / 4))
        for side in (-1, 1):
            base = middle + side * across * (half - 1.6) - 3j * (1 - across ** 2) ** .5
            c.fill(c.polygon([base, base - 1j * height, base - side * 5]), "Y")
            c.fill(c.line(base - side, base - side - .5j * height), "Z")
    c.fill(grow(c.solid) & ~c.solid | c.oval(middle, half, 4.6), "1")
    c.fill(ring(half - .6, 3.9), "Y")
    c.fill(c.oval(middle, (half - 6) * (1 - phase) + 2, 2.4 - phase), "X")
    c.fill(ring((half - 6) * (1 - phase) + 3, 2.9 - phase * 1.2), "E")
    c.stamp(POINTER, 4 + 8j, floor - 1j * (8 + round(4 * abs(phase * 2 - 1))))
    return Frame(c, 50, {"origin": floor})


def wave(index: int, box: list[int]) -> Frame:
    """A fin of fire, a little larger than its box, that hooks forwards and throws up chips of the floor."""
    c, floor = Cell(56, 32), 38 + 30j
    draw_fire(c, [Tongue(floor - behind, height, 3.4, index / 6 + behind * .13, -height * .6)
                  for behind, height in ((24, 5), (18, 8), (11, 12))])
    rise = (3 - box[1]) / 20 + .05 * sin(index * pi * 2 / 3)
    slip = index % 3
    crest = (-9, -13 - 7j - slip, -6 - 6j, -9 - 14j - slip, -3 - 12j, -3 - 19j - slip, 2 - 16j, 11 - 20j, 5 - 12j,
             11 - 10j, 6 - 6j, 11)
    for size, colour in ((1, "X"), (.86, "Y"), (.6, "Z"), (.44, "E")):
        fin = c.polygon([floor + 2 + complex(point.real - 2, point.imag * rise) * size for point in crest])
        if size == 1:
            c.fill(grow(fin) & ~c.solid, "1")
        c.fill(fin, colour)
    for chip in range(3):
        age = (index / 6 + chip / 3) % 1
        c.stamp("uv tu", 0j, floor - 4 - 22 * age - 1j * (10 + 4 * chip) * (1 + sin(pi * age)) * .7)
    c.rect(0, int(floor.imag), c.w, 2, ".")
    return Frame(c, 45, {"origin": floor})


def fire(index: int, box: list[int], size: float) -> Frame:
    left, top, right, _ = box
    c = Cell(right - left + 16, -top + 16)
    floor = complex(8 - left, c.h - 1)
    draw_fire(c, [Tongue(floor + place - 1j, -top * size * share, 2 + 2.6 * size, index / 8 + tongue * .38, place / 12)
                  for tongue, (place, share) in enumerate(zip(np.linspace(left + 3, right - 4, 7),
                                                              (.85, 1.2, .8, 1.35, .8, 1.2, .85)))])
    c.rect(0, c.h - 1, c.w, 1, ".")
    return Frame(c, 65, {"origin": floor})


def animations(tuning: Table) -> dict[str, list[Frame]]:
    box = tuning["chief"]["firepot"]["box"]
    return {"powder_mark": [powder_mark(index, tuning["bomber"]["powder"]["box"]) for index in range(8)],
            "wave": [wave(index, tuning["chief"]["wave_box"]) for index in range(6)],
            "fire": [fire(index, box, 1) for index in range(8)],
            "embers": [fire(index, box, .45) for index in range(8)]}
