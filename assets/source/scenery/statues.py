"""Colossal figures of stone."""
import numpy as np

from pixels.canvas import Canvas, Point, edge, grow, shift
from scenery import flora
from scenery.brush import area, form, moss, seeded
from scenery.carving import blob, carve, curve, deepen, folds, serene_head, stroke, weather
from scenery.lettering import write
from scenery.piece import Piece, still
from scenery.stonework import boulder

GREY, GILT = "23stuuv", "nnoppqr"


def overgrow(c: Canvas, seed: int, *bushes: tuple[Point, float]) -> None:
    moss(c, c.solid, seed)
    for at, span in bushes:
        flora.crown(c, at, span, "abcd", seeded(seed))


def fallen_head() -> Piece:
    c = Canvas(224, 160)
    serene_head(c, 112 + 104j, 68, -24, GREY)
    weather(c, c.solid, GREY, 3)
    c.blit(flora.vines(30, 70, 4, "bcd", 3), 128 + 40j)
    overgrow(c, 4, (138 + 40j, 17), (52 + 156j, 24), (186 + 154j, 20))
    c.blit(boulder(48, 26, 7), 172 + 135j)
    c.blit(boulder(36, 18, 9), 8 + 143j)
    return still(c, ("crane_resting", 84 + 13j))


def stone_hand() -> Piece:
    """It belongs to the fallen head, and is still raised in blessing."""
    c = Canvas(112, 192)
    carve(c, stroke(c, [50 + 200j, 52 + 160j, 56 + 120j], 25, 19), GREY, 14)
    for root, tip in ((78 + 78j, 88 + 36j), (65 + 70j, 70 + 16j), (51 + 68j, 52 + 9j), (38 + 72j, 35 + 19j)):
        finger = stroke(c, [root + 10j, (root + tip) / 2 + 1, tip], 7.5, 5.4)
        carve(c, finger, GREY, 6, -1.2 * (abs((c.y - tip.imag) % 19 - 14) < 1))
    palm = blob(c, 27 + 62j, 58 + 60j, 90 + 72j, 86 + 118j, 72 + 142j, 36 + 142j, 27 + 112j)
    hollow = np.exp(-(abs(c.x + 1j * c.y - (59 + 99j)) / 17) ** 2)
    carve(c, palm, GREY, 10, -6 * hollow)
    carve(c, stroke(c, [42 + 122j, 22 + 108j, 18 + 90j, 11 + 76j], 13, 5.4), GREY, 7)
    wheel = c.x + 1j * c.y - (60 + 98j)
    c.fill((abs(abs(wheel) - 10) < .6) | (abs(wheel) < 10) & (abs(np.sin(np.angle(wheel) * 4)) * abs(wheel) < 2), "s")
    for i in range(7):
        carve(c, c.oval(complex(33 + i * 7, 148 + 5 * np.sin(i * .52)), 4, 4), GREY, 3)
    weather(c, c.solid, GREY, 8)
    c.blit(flora.vines(20, 70, 3, "bcd", 6), 68 + 70j)
    overgrow(c, 2, (30 + 188j, 18), (76 + 190j, 14))
    return still(c)


def tortoise_stele() -> Piece:
    c = Canvas(176, 208)
    carve(c, area(c, 54, 40, 52, 120), GREY, 3)
    form(c, area(c, 61, 54, 38, 88), "tss", "s", 1)
    write(c, "山高水", 70 + 62j, 21, "u")
    carve(c, blob(c, 44 + 52j, 46 + 10j, 80 - 2j, 114 + 10j, 116 + 52j), GREY, 6)
    for side in (-1, 1):
        coil = [80 + side * x + y * 1j for x, y in ((28, 46), (34, 24), (14, 6), (2, 18), (22, 28), (16, 42), (7, 36))]
        carve(c, stroke(c, coil, 5, 3), GREY, 4, folds(c, 80 + 30j, 4, .7))
    carve(c, c.oval(80 + 29j, 5, 5), GREY, 4)
    carve(c, stroke(c, [116 + 186j, 142 + 184j, 148 + 158j], 14, 10), GREY, 8, folds(c, 170 + 150j, 6))
    carve(c, blob(c, 132 + 144j, 154 + 138j, 176 + 152j, 170 + 166j, 138 + 170j), GREY, 8)
    c.fill(c.line(*curve(171 + 157j, 160 + 161j, 151 + 157j)) | c.oval(156 + 149j, 2.5, 1.6), "2")
    for x in (36, 112):
        carve(c, stroke(c, [x + 182j, x - 4 + 196j, x + 6 + 204j], 12, 9), GREY, 7)
        c.fill((c.y > 201) & np.isin(c.x - x, (4, 9)), "2")
    shell = c.oval(76 + 186j, 64, 44) & (c.y < 187)
    plates = np.minimum(abs(np.sin((c.x - 76) / (4 + (c.y - 130) * .07) + (c.y > 164) * 1.57)), abs(c.y - 164) / 5)
    carve(c, shell, GREY, 18, np.minimum(plates, .45) * 4)
    carve(c, stroke(c, [10 + 186j, 76 + 194j, 122 + 188j, 138 + 178j], 4, 4), GREY, 3)
    weather(c, c.solid, GREY, 5)
    overgrow(c, 6, (16 + 204j, 15))
    return still(c)


def guardian(armed: bool) -> Piece:
    """A king who guards the temple's door, with a sword or a raised fist. He faces right."""
    c, stone = Canvas(128, 208), "1345678"
    carve(c, stroke(c, [22 + 168j, 2 + 140j, 26 + 112j, 4 + 60j, 30 + 8j, 98 + 8j, 124 + 60j, 104 + 112j, 126 + 140j,
                        108 + 168j], 3.4, 3.4), "nnghx", 3)
    carve(c, blob(c, 40 + 100j, 88 + 100j, 106 + 170j, 64 + 160j, 22 + 170j), stone[:-2], 6, folds(c, 300 + 130j, 7))
    for side in (-1, 1):
        carve(c, stroke(c, [64 + side * 10 + 116j, 64 + side * 24 + 146j, 64 + side * 21 + 178j], 13, 6), stone, 7)
        carve(c, c.capsule(64 + side * 20 + 182j, 64 + side * 31 + 184j, 6, 4), stone, 4)
        carve(c, c.oval(64 + side * 21 + 153j, 8, 6), stone, 4)
    scales = abs(np.sin(c.x * .63 + c.y // 4 * 1.57)) * (c.y % 4) * .4
    for side in (-1, 1):
        plate = c.polygon([64 + 104j, 64 + side * 20 + 102j, 64 + side * 35 + 136j, 64 + side * 9 + 146j])
        carve(c, plate, stone, 5, scales)
        c.fill(edge(plate, 0, 2), "p")
    carve(c, blob(c, 34 + 54j, 94 + 54j, 88 + 92j, 84 + 116j, 44 + 116j, 40 + 92j), stone, 12, scales * (c.y > 66))
    carve(c, c.capsule(46 + 62j, 64 + 78j, 2, 2) | c.capsule(82 + 62j, 64 + 78j, 2, 2), "nnghx", 2)
    carve(c, c.oval(64 + 80j, 9, 9), GILT[:-1], 4, folds(c, 64 + 80j, 5))
    carve(c, c.polygon([58 + 108j, 70 + 108j, 72 + 148j, 64 + 158j, 56 + 148j]), "nnghx", 3)
    carve(c, c.capsule(44 + 105j, 84 + 105j, 4, 4) | c.oval(64 + 106j, 8, 8), GILT[:-1], 4)
    arms = (([36 + 66j, 20 + 94j, 56 + 98j], [92 + 66j, 108 + 92j, 70 + 92j]) if armed else
            ([36 + 66j, 12 + 66j, 20 + 34j], [92 + 66j, 114 + 88j, 88 + 103j]))
    if armed:
        carve(c, c.polygon([59 + 108j, 69 + 108j, 68 + 178j, 64 + 188j, 60 + 178j]), "1stuu", 5)
        carve(c, c.capsule(53 + 108j, 75 + 108j, 2.5, 2.5) | c.capsule(64 + 84j, 64 + 106j, 3, 2), GILT, 2)
    else:
        carve(c, c.capsule(8 + 40j, 33 + 20j, 2, 2) | c.oval(7 + 41j, 5, 5) | c.oval(34 + 19j, 5, 5), GILT, 3)
    for shoulder, elbow, hand in arms:
        carve(c, c.capsule(shoulder, elbow, 10, 8), stone, 7, folds(c, shoulder, 6))
        carve(c, c.capsule(elbow, hand, 7.5, 5), stone, 5)
        carve(c, c.oval(hand, 6.5, 6), stone, 4, folds(c, hand - 40j, 3, .8))
        carve(c, c.oval(shoulder - 2j, 12, 10), stone, 6, folds(c, shoulder - 12j, 5, 1.6))
    carve(c, blob(c, 50 + 22j, 80 + 22j, 84 + 46j, 92 + 60j, 38 + 60j, 46 + 46j), stone[:-2], 4, scales)
    carve(c, blob(c, 52 + 28j, 78 + 28j, 79 + 60j, 51 + 60j), "145678", 6)
    carve(c, c.polygon([52 + 50j, 65 + 54j, 78 + 50j, 75 + 62j, 65 + 73j, 55 + 62j]), stone[:-2], 3,
          folds(c, 300 + 60j, 3, .9))
    c.blit(Canvas.typed("""
        111...............111 .11111.........11111. ...11111..8..11111... ...4BB111.8.111BB4... ...4BB1B4.8.4B1BB4...
        ....4444.875.4444.... ........87775........ .......5477744....... ....1111114111111.... ..1111.1111111.1111..
        111....1hhhhh1....111 1.......11111.......1"""), 55 + 38j)
    carve(c, c.oval(65 + 16j, 6, 7), stone, 4, folds(c, 300 + 16j, 3))
    for x, top in ((-14, 24), (14, 24), (-8, 19), (8, 19), (0, 15)):
        petal = c.polygon([60 + x + 35j, 59 + x + (top + 6) * 1j, 65 + x * 1.2 + top * 1j, 71 + x + (top + 6) * 1j,
                           70 + x + 35j])
        carve(c, petal, GILT, 3)
        c.fill(c.oval(65 + x + (top + 9) * 1j, 1.2, 2), "h")
    carve(c, c.capsule(50 + 35j, 80 + 35j, 1.6, 1.6), GILT, 2)
    for x, y, w, h in ((22, 194, 84, 10), (16, 188, 96, 6), (14, 203, 100, 6)):
        carve(c, area(c, x, y, w, h), stone[:-2], 2)
    return still(c, ("glow_wide", 64 + 176j), ("candle", 22 + 188j), ("candle", 106 + 188j))


def reclining_buddha() -> Piece:
    c, gold = Canvas(368, 132), "nooppqrr"
    halo = abs(c.x + 1j * c.y - (72 + 58j))
    for radius, colour in ((56, "3"), (54, "p"), (52, "4"), (45, "o"), (44, "5")):
        c.fill(halo < radius, colour)
    c.fill((halo < 52) & (halo > 45) & (np.sin(np.angle(c.x - 72 + 1j * (c.y - 58)) * 24) > .3), "o")
    carve(c, c.capsule(20 + 116j, 70 + 116j, 13, 13), "2gghx", 8, folds(c, -200 + 116j, 9))
    for y in (119, 102):
        carve(c, blob(c, 318 + (y - 9) * 1j, 352 + (y - 14) * 1j, 360 + (y + 10) * 1j, 318 + (y + 10) * 1j), gold, 6,
              folds(c, 340 - 300j, 4, 1.) * (c.x > 344))
    carve(c, stroke(c, [190 + 110j, 260 + 114j, 322 + 119j], 19, 10), gold[:-1], 10, folds(c, 150 + 60j, 19, 1.2))
    body = blob(c, 84 + 134j, 92 + 70j, 112 + 40j, 168 + 68j, 214 + 56j, 268 + 80j, 332 + 92j, 332 + 114j, 260 + 112j,
                190 + 132j)
    neck = c.capsule(76 + 66j, 104 + 84j, 13, 17)
    carve(c, body | neck, gold, 20, folds(c, 70 + 50j, 17, 1.5))
    carve(c, stroke(c, [122 + 60j, 166 + 68j, 226 + 64j], 13, 7), gold, 8, folds(c, 90 + 20j, 24, .8))
    carve(c, blob(c, 220 + 55j, 244 + 59j, 270 + 74j, 256 + 77j, 220 + 72j), gold, 4,
          folds(c, 330 - 160j, 4, 1.) * (c.x > 238))
    carve(c, c.capsule(100 + 118j, 58 + 119j, 11, 10) | stroke(c, [56 + 119j, 46 + 100j, 38 + 72j], 10, 7), gold, 8)
    serene_head(c, 68 + 58j, 31, -38, gold)
    return still(c, ("glow_wide", 74 + 70j), ("glow_wide", 210 + 96j))


def lotus_dais() -> Canvas:
    """One length of the couch on which he lies."""
    c = Canvas(60, 96, "4")
    form(c, blob(c, 8 + 28j, 30 + 22j, 52 + 28j, 52 + 86j, 8 + 86j), "544", "3", 1)
    for x in range(7, 60, 15):
        carve(c, c.oval(complex(x, 0), 7.4, 16), "234556", 4)
    return c


def stone_horse() -> Canvas:
    """A horse that lines the way to a tomb."""
    c = Canvas(80, 72)
    carve(c, area(c, 16, 44, 40, 22), GREY[:4], 2)
    for x in (16, 50):
        carve(c, c.capsule(x + 40j, x + 64j, 6, 4), GREY[:-1], 4)
    carve(c, stroke(c, [12 + 30j, 4 + 38j, 7 + 58j], 3, 2), GREY[:-1], 2)
    horse = c.capsule(20 + 36j, 48 + 36j, 11, 11) | c.capsule(50 + 32j, 60 + 13j, 9, 6) | c.capsule(
        61 + 12j, 72 + 24j, 6, 3.5) | c.capsule(59 + 8j, 59 + 2j, 2, 1)
    carve(c, horse, GREY, 7)
    deepen(c, horse & ~shift(horse, 4, 2) & (c.x > 42) & (c.y % 3 > 0), GREY[2:])
    carve(c, blob(c, 24 + 21j, 42 + 21j, 42 + 46j, 24 + 46j), GREY[:-1], 2)
    c.fill(c.line(68 + 23j, 43 + 26j) | grow(c.oval(64 + 14j, .5, .5)), "s")
    carve(c, area(c, 6, 66, 58, 7), GREY[:-1], 2)
    moss(c, c.solid, 3)
    return c
