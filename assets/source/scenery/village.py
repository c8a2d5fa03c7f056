"""Where people live and work along the road."""
import numpy as np

from pixels.canvas import Canvas, Point, edge, grow, heading
from pixels.noise import value
from scenery import camp, flora, temple
from scenery.brush import area, beam, form, lashing, masonry, paint, sagging, seeded, shadow, warm
from scenery.carpentry import boards, thatch, window
from scenery.carving import blob, carve, stroke
from scenery.piece import Fixture, Piece, still

KETTLE = Canvas.typed("""
    ....pqqp..... ...p....p.... ...p.uu.p.... u..uvuutt.... tu.vuuttts... .tuuutttts... ..ttttttss... ...sssss.....
    """).outlined("1")
TEA_THINGS = Canvas.typed("...e........... e.edd.c........ .eeddcc.CB..CB. ..ddc...BA..BA.")
HAT = Canvas.typed("......r...... ....rrqqp.... ..rrrqqqppp.. rrrqqqqqppppo").outlined("n")


def plaster(c: Canvas, x: int, y: int, w: int, h: int, tones: str) -> None:
    """A wall in a timber frame."""
    paint(c, area(c, x, y, w, h), tones, 1.5 + value(c.x / 9, c.y / 6, 2) * .6 - (c.y > y + h - 8))
    beam(c, complex(x, y + h - 9), complex(x + w, y + h - 9), .8)
    for post in (x, x + w):
        beam(c, complex(post, y), complex(post, y + h))


def basket(c: Canvas, foot: Point, half: int, height: int) -> None:
    up = foot.imag - c.y
    body = (up > 0) & (up <= height) & (abs(c.x - foot.real) < half - 3 + 3 * np.sqrt(np.maximum(up, 0) / height))
    c.fill(grow(body), "n")
    paint(c, body, "opqr", 1.5 + (c.x // 2 + c.y // 2) % 2 - (c.x - foot.real) / half * .9)
    form(c, area(c, foot.real - half, foot.imag - height - 1, half * 2 + 1, 2), "pqr", "n", 1)


def tea_stall() -> Piece:
    """The seller stands at x 84, where the wall behind her is plain."""
    c = Canvas(208, 144)
    paint(c, area(c, 52, 66, 76, 78), "opq", 1.5 - (c.y % 3 == 0) * (c.y < 92) - (c.x % 19 == 14))
    plaster(c, 128, 66, 64, 78, "yBC")
    window(c, 140, 88, 17, 16)
    boards(c, 166, 100, 20, 44)
    shadow(c, area(c, 52, 66, 144, 14))
    for x in (50, 128):
        beam(c, complex(x, 60), complex(x, 146), 2.2)
    form(c, area(c, 98, 99, 28, 2), "nop")
    for x in (100, 109, 118):
        form(c, area(c, x, 92, 6, 7), "bcd" if x != 109 else "ghx", "n", 1)
    thatch(c, 122, 26, 84, 44)
    stove = blob(c, 102 + 122j, 114 + 122j, 126 + 122j, 129 + 150j, 99 + 150j)
    carve(c, stove, "1sttu", 4)
    c.fill(c.oval(114 + 141j, 6, 8), "n")
    c.blit(KETTLE, 106 + 113j)
    for x in (136, 158):
        beam(c, complex(x, 131), complex(x, 146), 1.1)
    form(c, area(c, 132, 128, 31, 3), "opq")
    c.blit(TEA_THINGS, 139 + 123j)
    beam(c, 30 + 4j, 34 + 146j, 1.2, "cde")
    beam(c, 4 + 12j, 34 + 12j, .7, "cde")
    lashing(c, 30 + 12j)
    warm(c, 64 + 88j, 34, 1)
    return still(c, ("tea_cloth", 16 + 14j), ("flame", 114 + 143j), ("steam", 107 + 116j), ("glow", 114 + 136j),
                 ("glow", 64 + 88j), ("lantern", 64 + 72j), ("herbs", 196 + 70j), ("smoke", 160 + 26j))


def porters_rest() -> Piece:
    """A mat awning, with his load set down under it."""
    c = Canvas(96, 80)
    for a, b in ((14 + 10j, 16 + 82j), (86 + 24j, 84 + 82j)):
        beam(c, a, b, 1.3)
    mat = c.polygon([4 + 8j, 40 + 8j, 94 + 20j, 90 + 32j, 46 + 27j, 2 + 19j])
    form(c, mat, "opq", "n")
    c.fill(mat & ~edge(mat, 0, -1) & ((c.x + c.y // 3) % 4 == 0), "o")
    for x in (34, 70):
        c.fill(c.line(x - 8 + 64j, complex(x, 44 + (x - 34) / 5), x + 8 + 64j), "r")
    carve(c, c.oval(34 + 63j, 8, 6), "n9ABC", 3)
    flora.crown(c, 70 + 63j, 9, "cde", seeded(1))
    for x in (34, 70):
        basket(c, complex(x, 80), 11, 15)
    form(c, stroke(c, [18 + 42j, 52 + 44j, 88 + 55j], 1.2, 1.2), "def", "a", 1)
    c.blit(HAT, 9 + 30j)
    return still(c, ("ribbon", 4 + 19j))


def tablet_rack() -> Piece:
    """A tablet for each of the dead of the three towns."""
    c = Canvas(64, 64)
    c.rect(8, 16, 49, 48, "n")
    for row in range(3):
        for i in range(7):
            c.blit(Canvas.typed(".rq. rrqp rnqp rqqp rnqp rnqp rqqp pppo"), complex(12 + i * 6, 21 + row * 11))
        form(c, area(c, 8, 29 + row * 11, 49, 2), "ghx", "", 1)
    form(c, area(c, 8, 54, 49, 10), "ggh", "")
    for x in (8, 56):
        beam(c, complex(x, 14), complex(x, 66), 1.4, "ghx")
    temple.roof(c, 32, 8, 31, 7, .7)
    return still(c, ("glow", 32 + 58j), ("candle", 14 + 63j), ("candle", 19 + 64j), ("candle", 48 + 63j),
                 ("smoke", 40 + 62j))


def mill() -> Piece:
    """It stands in the stream, 48 px below the footbridge that crosses in front of it."""
    c = Canvas(304, 240)
    paint(c, area(c, 0, 226, 272, 14), "stu", 2.2 - (c.y - 226) / 6)
    masonry(c, area(c, 26, 192, 116, 40), "2sst", 12, 7)
    c.fill(c.oval(84 + 232j, 22, 24) & (c.y < 230), "2")
    plaster(c, 28, 122, 112, 70, "xyB")
    boards(c, 42, 150, 22, 42)
    window(c, 84, 148, 19, 14)
    shadow(c, area(c, 28, 122, 112, 14))
    thatch(c, 84, 94, 74, 32)
    plaster(c, 52, 58, 64, 40, "yBC")
    window(c, 74, 76, 19, 14)
    shadow(c, area(c, 52, 58, 64, 14))
    thatch(c, 84, 22, 56, 42)
    for a, b in ((252 + 78j, 256 + 232j), (224 + 82j, 254 + 120j)):
        beam(c, a, b, 2)
    form(c, c.polygon([204 + 76j, 304 + 68j, 304 + 77j, 204 + 85j]), "nop")
    c.fill(c.line(203 + 76j, 304 + 67j) | c.line(203 + 77j, 304 + 68j), "v")
    falls: list[Fixture] = [("spout", complex(201, y)) for y in (77, 125, 173, 186)]
    return still(c, *falls, ("mill_wheel", 178 + 170j), ("foam", 200 + 233j), ("ripples", 40 + 228j),
                 ("ripples", 120 + 228j), ("glow", 93 + 155j), ("smoke", 100 + 22j))


def dye_rack() -> Piece:
    c = Canvas(96, 160)
    for x in (6, 89):
        beam(c, complex(x, 2), complex(x, 162), 1.8, "pqr")
    beam(c, 1 + 10j, 94 + 12j, 1.2, "pqr")
    for at in (6 + 10j, 89 + 12j):
        lashing(c, at)
    carve(c, c.oval(48 + 144j, 19, 22) & (c.y > 137), "1noop", 6)
    form(c, c.oval(48 + 138j, 19, 3), "opp", "n")
    c.fill(c.oval(48 + 138j, 16, 1.6) | area(c, 40, 139, 2, 9), "u")
    return still(c, ("indigo_cloth", 25 + 12j), ("indigo_cloth", 49 + 12j), ("madder_cloth", 73 + 12j))


def wrecked_carts() -> Piece:
    """Loads for the valley, turned back at the pass and left by the road."""
    c = Canvas(192, 96)
    along = heading(14)
    p = (c.x + 1j * c.y - (14 + 58j)) / along
    hood = (p.real > 0) & (p.real < 78) & (p.imag < 0) & (p.imag > -42 + abs(np.sin(p.real / 8.3)) * 3)
    carve(c, hood, "nopqrr", 9, -abs(np.sin(p.real / 8.3)) * 4)
    c.fill(hood & (abs(p - (50 - 18j)) + value(c.x / 2, c.y / 6, 2) * 5 < 8), "n")
    for drop in (0, 6j):
        beam(c, 8 + 58j + drop, 8 + 58j + drop + along * 86, 2.6)
    beam(c, 90 + 82j, 128 + 94j, 1.4)
    camp.wheel(c, 34 + 78j, 18, 10)
    for a, b, radius in ((132 + 94j, 150 + 44j, 2.6), (138 + 95j, 156 + 46j, 2.6), (152 + 46j, 166 + 8j, 1.3)):
        beam(c, a, b, radius)
    camp.wheel(c, 162 + 80j, 16, 7, .3)
    c.blit(camp.sacks(), 84 + 80j)
    basket(c, 68 + 96j, 9, 11)
    c.fill(c.oval(118 + 96j, 13, 4), "B")
    for x in (8, 124, 180):
        flora.tuft(c, x + 96j, 14, "cde", seeded(x))
    return still(c, ("ribbon", 165 + 11j))


def sick_house() -> Piece:
    """Empty cots, and herbs that dry under the eaves."""
    c = Canvas(256, 144)
    plaster(c, 28, 58, 200, 86, "567")
    for x in (100, 156):
        beam(c, complex(x, 58), complex(x, 146))
    for x in (42, 172):
        window(c, x, 88, 43, 19)
    c.rect(108, 86, 41, 58, "3")
    for x in (42, 174):
        for leg in (x, x + 38):
            beam(c, complex(leg, 134), complex(leg, 146), 1, "2no")
        form(c, area(c, x - 2, 131, 43, 4) | c.oval(x + 5 + 130j, 6, 3), "456", "3")
    shadow(c, area(c, 28, 58, 200, 16))
    temple.roof(c, 128, 22, 126, 34, .66)
    hung: list[Fixture] = [("herbs", complex(x, 64 + x % 3 * 2)) for x in (*range(36, 100, 12), *range(164, 226, 12))]
    return temple.lit(c, (16 + 52j, 240 + 52j), *hung, ("linen", 118 + 84j), ("linen", 139 + 84j),
                      ("glow", 61 + 98j), ("glow", 193 + 98j), ("smoke", 180 + 20j))


def laundry() -> Piece:
    c = Canvas(112, 72)
    line = sagging(6 + 8j, 105 + 8j, 5, 9)
    c.fill(c.line(*line), "q")
    for x in (6, 105):
        beam(c, complex(x, 3), complex(x, 74), 1.1)
    return still(c, ("shirt", line[2]), ("linen", line[4]), ("shirt", line[6]))


def kite_post() -> Piece:
    c = Canvas(112, 176)
    c.fill(c.line(*sagging(104 + 152j, 24 + 14j, 16)), "o")
    beam(c, 104 + 148j, 104 + 178j, 1.4)
    lashing(c, 104 + 153j)
    return still(c, ("kite", 24 + 14j))


def hens() -> Piece:
    c = Canvas(64, 16)
    basket(c, 54 + 16j, 8, 9)
    return still(c, ("hen", 10 + 15j), ("hen", 32 + 15j))
