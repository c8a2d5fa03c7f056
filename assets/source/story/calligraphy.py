"""Brushwork: the seals of the ranks, the bosses' epithets and the stroke behind their names."""
import numpy as np

from pixels.canvas import Canvas, Mask, edge, grow, shift
from pixels.noise import bands, value
from scenery.brush import paint
from story.sketch import Sketch

# Strokes are in the order of writing. Each point is x,y,half-width.
WHITE = """
    22,2,2.2 20,6,1.7 15,11,.6 | 10,11,2.1 11,22,1.6 11,35,2.1 | 11,13,1 21,11.5,1.2 31,10,2.3! 31,23,2 31,37,2.3!
    27,34,.8 | 12,23,1 19,22,1.2 25,21.5,1.4 | 12,33,1 21,32,1.2 30,32,1.3"""
CRANE = """
    4,9,1 3.5,12,1.3 2.5,15,1.3 | 4,10,.8 13,8.7,.9 22,7.5,1.4! 19,12,.6 | 14,1,1.7 11,11,1.3 7,21,1.1 1.5,28,.5 |
    8,20,1.1 8,30,1.1 8,41,1.4 | 14,13,.7 16,16,1.3 | 9,20,.7 21,18.5,1 | 9,26,.7 20,25,.9 | 9,32,.7 20,31,.9 |
    15,20,1 15,37,1 | 9,38,.8 22,37,1.2 | 33,1,1.7 31.5,4,1.3 29,8,.6 | 28,9,.8 38,7.5,1.5! 37.5,13,1.2 36.5,19,1.4!
    33.5,17.5,.5 | 31,11.5,.7 32.5,14,1.2 | 27,8,1.4 27,17,1.1 26.5,25,1.3! 34,24,1 41,23.5,1.7! 40.5,33,1.5
    38,41.5,1.7! 33,38.5,.5 | 25,32,.9 30,31.3,1 35.5,31,1.3"""
IRON = """11,2,2.1 8,10,1.6 1.5,19,.5 | 9,10,1 17,8.5,1.4 | 6,18,1 15,16.5,1.3 | 3,25.5,1.2 16,23.5,1.3 |
    10,18,1.3 10,28,1.4 9.5,37,1.8! 17,31,.5 | 23,6,1.7 22,12,1.3 18.5,18,.6 | 22,14,1 29,13,1.1 37,11.5,1.6 |
    19,23,1.2 29,21.7,1.2 40,20.5,1.7 | 29,1.5,2 29,15,1.6 27,28,1.6 22,36,1.1 17,39,.5 |
    29,23,.8 33,31,1.6 38,37,2.4 42,38.5,.6"""
GATE = """10,2,1 13,4,1.9 15,7.5,2.2 | 8,11,2.2 8,24,1.7 7.5,37,2.3 | 20,7,1.3 28,5.7,1.3 35,5,2.4! 35,22,2 35,39,2.4!
    28,35,.6"""
EPITHETS = {"duelist": (WHITE, CRANE), "chief": (IRON, GATE)}
# The signature of both is the character for a mountain.
SIGNATURE = ".iiiiiii. iiiiDiiii iiiiDiiii iiDiDiDii iiDiDiDii iiDiDiDih iiDDDDDih iiiiiiihh .hhhhhhh."

LETTERS = {
    "S": "37,20,1 34,15,2.7 26,14,2.2 20,20,3 27,27,3.5 35,34,3.5 30,41,2.7 22,41,2 17,36,.7",
    "A": "29,13,2.8 23,28,2.6 14,43,.9 | 29,13,2.4 34,28,3 40,41,3.4 | 15,34,.9 28,32,2 43,30,1.1",
    "B": """21,14,3 21,28,2.5 20,42,2.3 | 14,16,.7 25,13,1.9 35,17,2.9 33,23,2.2 24,27,1.2! 35,29,2.4 39,35,3.1
         31,41,2.2 15,42,.7""",
    "C": "38,21,1 36,15,2.8 28,14,2.2 20,21,3 18,31,3.6 24,40,3 33,41,2.1 41,35,.7",
}
SMALL_LETTERS = {
    "S": "..####. .##..## .##.... .####.. ..####. ....### .....## ##...## .#####.",
    "A": "...#... ..###.. ..###.. .##.##. .##.##. .#####. ##...## ##...## ##...##",
    "B": "######. .##..## .##..## .##..## .#####. .##..## .##..## .##..## ######.",
    "C": "..####. .##..## ##...## ##..... ##..... ##..... ##..... .##..## ..####.",
}
STONES = {"S": "opqlmE", "A": "nghijD", "B": "abcdeD", "C": "1stuvE"}  # from the deepest cut to the letter
STROKE_FRAMES = 6


def epithet(boss: str) -> Canvas:
    c = Sketch(46, 98)
    upper, lower = EPITHETS[boss]
    strokes = c.brush(upper, 1 + 2j) | c.brush(lower, 1 + 44j)
    c.fill(grow(strokes | shift(strokes, 0, 1)), "0")
    c.fill(strokes, "D")
    c.fill(edge(strokes, 0, 1) & shift(strokes, 0, 2), "B")
    c.fill(edge(strokes, 0, -1) & shift(strokes, 0, -1), "E")
    c.blit(Canvas.typed(SIGNATURE).outlined(), 18 + 87j)
    return c


def seal_face(c: Canvas, rank: str, inset: float) -> Mask:
    """Each rank has its own shape, so that they differ without their colours."""
    x, y = abs(c.x - (c.w - 1) / 2), abs(c.y - (c.h - 1) / 2)
    radius = c.w / 2 - 1 - inset
    if rank == "S":
        return np.hypot(x, y) <= radius - c.w / 14 * (1 - abs(np.cos(4 * np.arctan2(y, x))))
    if rank == "A":
        return x ** 9 + y ** 9 <= (radius - c.w / 28) ** 9
    if rank == "B":
        return np.maximum(np.maximum(x, y), (x + y) * .69) <= radius - c.w / 28
    return np.hypot(x, y) <= radius - c.w / 28


def seal(rank: str) -> Canvas:
    c = Sketch(56, 56)
    cut, dark, mid, body, light, pale = tuple(STONES[rank])
    chips = (value(c.x / 2.2, c.y / 2.2, ord(rank)) > .55) & (rank != "S")
    stone = c.piece(seal_face(c, rank, 1) | seal_face(c, rank, 0) & ~chips, body, "0")
    c.fill(edge(stone, 1, 1) | edge(stone, 0, 2), mid)
    c.fill(edge(stone, -1, -1), light)
    field = c.oval(27.5 + 27.5j, 19.5, 19.5) if rank == "S" else seal_face(c, rank, 4)
    c.fill(shift(field, 1, 1), light)
    paint(c, field, "ngh" if rank == "S" else cut + dark + mid,
          bands(2.1 - (c.x + c.y) / 110 + value(c.x / 9, c.y / 4, 2) * .3, .15))
    c.fill(edge(field, -1, -1) | edge(field, 0, -2), cut)
    if rank == "S":
        for petal in range(8):
            c.put("E. .q", 27 + 27j + 23 * np.exp(1j * np.pi * petal / 4))
    letter = c.brush(LETTERS[rank])
    c.fill(grow(letter) | shift(letter, 1, 2), cut)
    paint(c, letter, "Emmlk" if rank == "S" else pale, bands((c.y - 12) / 8.5, .5))
    c.fill(edge(letter, 1, 1) & shift(letter, 1, 1), "k" if rank == "S" else light if rank != "A" else "B")
    if rank == "S":
        c.put("...E... ...E... ..mEm.. EEEEEEE ..mEm.. ...E... ...E...", 42 + 5j)
    return c


def small_seal(rank: str) -> Canvas:
    c = Sketch(15, 15)
    cut, _, mid, body, light, pale = tuple(STONES[rank])
    face = seal_face(c, rank, -.6) & (abs(c.x - 7) < 7) & (abs(c.y - 7) < 7)
    stone = c.piece(face, body if rank in "SA" else mid, "0")
    c.fill(edge(stone, 0, 1), mid)
    c.fill(edge(stone, 0, -1), light)
    c.put(SMALL_LETTERS[rank].replace("#", "g" if rank == "S" else pale), 4 + 3j)
    return c


def stroke(share: float) -> Canvas:
    """The first `share` of the stroke. The brush runs dry to the right, but the middle stays solid for the name."""
    c = Sketch(340, 56)
    along, bend = c.x / c.w, 3 * np.sin(c.x / 75 + .6)
    bristles = value(c.x / 70, (c.y - bend) / 1.25, 5) * .7 + value(c.x / 13, (c.y - bend) / 1.1, 6) * .3
    across = abs(c.y - bend * .6 - 26) / np.interp(along, (0, .025, .08, .3, .75, 1), (3, 17, 24, 22, 21, 13))
    dry = np.maximum(np.maximum((across - .72) * 3.6, (along - .8) * 5.4), (.07 - along + (c.y - 26) / 900) * 17)
    reached = along < share * 1.1 - .07 + bristles * .07 - across ** 2 * .03 + (share == 1)
    ink = (bristles * .6 + .55 > dry) & reached & (c.x > 1) & (c.x < c.w - 2)
    c.fill(ink, "0")
    c.fill(ink & (bristles * .6 + .2 < dry), "1")
    accent = c.brush("26,47,.4 70,49,1.3 150,47,1.5 240,43,1.1 322,44,.3") & (bristles > along - 1.25) & reached
    c.fill(accent, "i")
    c.fill(edge(accent, 0, -1) & (along < .55), "j")
    for drop, radius in ((9 + 6j, 2.3), (17.5 + 52.5j, 1.6), (3.5 + 44.5j, 1), (296.5 + 5.5j, 1.6)):
        c.fill(c.disc(drop, radius) & reached, "0")
    return c
