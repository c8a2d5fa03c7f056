"""Gates, halls and walls under tiled roofs."""
from collections.abc import Iterable

import numpy as np

from pixels.canvas import Canvas, Point, edge, grow, shift
from pixels.noise import value
from pixels.palette import ramp
from scenery.brush import area, beam, form, masonry, paint, rounded, sagging, shadow, warm
from scenery.carpentry import window
from scenery.fixtures import HANG
from scenery.lettering import write
from scenery.piece import Fixture, Piece, still
from scenery.screens import painted_plum, paper_screens

PLAQUE = Canvas.typed("""
    qrrrrrrrrrrrrrrrrrrrrrq q111111111111111111111p q1llll1llll11111l11111p q1l11l1l11l11111l11111p
    q1llll1llll11l11l11l11p q1l11l1l11l11l11l11l11p q1llll1llll11l11l11l11p q1l1111111l11l11l11l11p
    q1l1111111l11l11l11l11p q1l111111ll11lllllll11p q111111111111111111111p qpppppppppppppppppppppp""").outlined()
BRACKET = Canvas.typed("dc.ed.dc cccddccb .bcddcb. ..bqqb.. ...cb...")
FINIAL = Canvas.typed(".111.. 1uts1. 1t1.1. 1ts1.. 1tts1. .1sts1 ..1ss1")
CORBEL = Canvas.typed("qqrqqrqp qcpqcpp. qpqpp... qcp..... qp...... p.......")
PLINTH = Canvas.typed("""
    ..vuutts1.. .vuuttsss1. .uuttttss1. ..1sss111.. .uuttttss1. .utsttsss1. .uttttdcs1. vuuuutdccs1 utttttscss1
    """).outlined()


def roof(c: Canvas, x: int, top: int, half: int, height: int, ridge: float = .6) -> None:
    """Tile ribs fan out down a concave slope to eaves that kick up at both ends."""
    across = (c.x - x) / half
    lift = np.round(np.clip(abs(across) * 2 - 1, 0, 1) ** 3 * height * .6)
    down = (c.y + lift - top) / height
    hip = np.clip((abs(across) - ridge) / (1 - ridge), 0, 1) ** .62
    under = (down > .9) & (down < 1 + 6 / height) & (abs(across) < .86)
    mask = (down > hip * .92) & (down <= 1) & (abs(across) < 1)
    shadow(c, shift(under, 0, 4))
    c.fill(grow(mask | under), "0")
    c.fill(under, "n")
    c.fill(under & (c.x % 4 < 2) & (down < 1 + 4 / height), "h")
    rib = np.floor((c.x - x) / (.84 + .16 * np.clip(down, 0, 1))).astype(int) % 5
    c.px[mask] = np.where((c.y + lift) % 4 == 0, ramp("s2211")[rib], ramp("tss12")[rib])[mask]
    c.fill(edge(mask, 0, 2), "t")
    c.fill(edge(mask, 0, 2) & (rib < 2), "u")
    c.fill(edge(mask, 0, -3), "s")
    c.fill(edge(mask, 0, -1), "t")
    crest = int(half * ridge)
    for row, colour in enumerate("usss1"):
        c.rect(x - crest, top - 3 + row, crest * 2 + 1, 1, colour)
    c.blit(FINIAL, complex(x - crest - 3, top - 8))
    c.blit(FINIAL.flipped(), complex(x + crest - 2, top - 8))


def lintel(c: Canvas, x: int, y: int, half: int) -> None:
    for i, colour in enumerate("1hhggn1"):
        c.rect(x - half, y + i, half * 2 + 1, 1, colour)
    for side in (-1, 1):
        c.blit(Canvas.typed("qcddqddcq pbcqbqcbp pbbcqcbbp"), complex(x + side * (half - 14) - 4, y + 1))


def brackets(c: Canvas, x: int, y: int, half: int) -> None:
    c.rect(x - half, y - 4, half * 2 + 1, 10, "a")
    count = half * 2 // 9
    for i in range(count):
        c.blit(BRACKET, complex(x - count * 9 // 2 + i * 9 + 1, y))


def post(c: Canvas, x: int, top: int, ground: int) -> None:
    for i, colour in enumerate("1xhhgggn1"):
        c.rect(x - 4 + i, top, 1, ground - top, colour)
    for dx, dy in ((-1, 22), (1, 31), (-2, 44), (0, 17)):
        c.rect(x + dx, max(top, ground - dy), 1, 4, "g")
    c.blit(PLINTH, complex(x - 6, ground - 10))


def portal(c: Canvas, x: int, top: int, ground: int, half: int) -> None:
    """Two posts under a carved lintel and its row of brackets."""
    for side in (-1, 1):
        post(c, x + side * half, top, ground)
        c.blit(CORBEL if side < 0 else CORBEL.flipped(), complex(x + side * (half - 8) - 4 + (side < 0), top + 7))
    brackets(c, x, top - 5, half + 3)
    lintel(c, x, top, half + 9)


def lit(c: Canvas, hooks: Iterable[Point], *more: Fixture) -> Piece:
    """The building with a lantern on each hook, and their light on it."""
    fixtures: list[Fixture] = []
    for hook in hooks:
        flame = hook + (HANG + 6) * 1j
        warm(c, flame, 27, 2)
        fixtures += [("glow", flame), ("lantern", hook)]
    return still(c, *fixtures, *more)


def terrace(c: Canvas, x: int, top: int, half: int) -> None:
    base = area(c, x - half, top, half * 2 + 1, c.h)
    c.fill(grow(base), "1")
    masonry(c, base, "2sst", 16, 6)
    form(c, area(c, x - half - 2, top, half * 2 + 5, 3), "sst")


def great_gate() -> Piece:
    c, x, ground = Canvas(208, 152), 104, 152
    for side in (-1, 1):
        wing = x + side * 53
        post(c, x + side * 66, ground - 66, ground)
        brackets(c, wing, ground - 67, 19)
        lintel(c, wing, ground - 62, 22)
        roof(c, wing + side * 3, ground - 87, 36, 15)
    c.rect(x - 36, ground - 104, 73, 20, "a")
    c.fill(area(c, x - 30, ground - 97, 60, 12) & (((c.x + c.y) % 5 == 0) | ((c.x - c.y) % 5 == 0)), "o")
    for side in (-1, 1):
        c.blit(CORBEL if side < 0 else CORBEL.flipped(), complex(x + side * 27 - 4 + (side < 0), ground - 78))
    portal(c, x, ground - 104, ground, 35)
    lintel(c, x, ground - 85, 44)
    roof(c, x, ground - 135, 70, 21)
    c.blit(PLAQUE, complex(x - 12, ground - 99))
    return lit(c, [complex(x + dx, ground - dy) for dx, dy in ((-84, 72), (-50, 56), (50, 56), (84, 72))])


def road_gate() -> Piece:
    c = Canvas(112, 112)
    portal(c, 56, 37, 112, 28)
    roof(c, 56, 10, 54, 17)
    c.blit(PLAQUE, 44 + 33j)
    return lit(c, (12 + 30j, 100 + 30j))


def pavilion() -> Piece:
    c = Canvas(128, 128)
    for x in (46, 82):
        c.rect(x - 2, 54, 5, 68, "g")
        c.rect(x + 1, 54, 2, 68, "n")
    rail = area(c, 28, 104, 72, 16)
    c.fill(rail & ((c.x % 8 == 0) | np.isin(c.y, (104, 105, 110, 116)) | (c.x % 8 == 4) & (abs(c.y - 113) < 3)), "g")
    terrace(c, 64, 121, 50)
    portal(c, 64, 56, 122, 36)
    roof(c, 64, 28, 62, 18, .35)
    brackets(c, 64, 23, 16)
    roof(c, 64, 9, 34, 11, .12)
    form(c, c.oval(64 + 4j, 2.5, 3.2), "pqr")
    return lit(c, (64 + 62j,))


def bell() -> Piece:
    c = Canvas(80, 96)
    down = (c.y - 44) / 34
    body = (abs(c.x - 40) < 11 * np.clip(down * 5, 0, 1) ** .4 + np.clip(down, 0, 1) ** 4 * 4) & (down < 1)
    form(c, area(c, 39, 36, 3, 10), "pqr", "n", 1)
    c.fill(grow(body), "1")
    paint(c, body, "bcdcbba", (c.x - 27) / 3.9)
    c.fill(body & np.isin(c.y, (52, 66, 74)), "a")
    paint(c, body & np.isin(c.y, (53, 67, 75)), "qrqpo", (c.x - 26) / 6)
    c.fill(body & (c.x % 3 == 0) & np.isin(c.y, (56, 59, 62)) & (abs(c.x - 39) > 1), "e")
    portal(c, 40, 32, 96, 24)
    roof(c, 40, 9, 39, 13)
    return still(c)


def incense_burner() -> Piece:
    c = Canvas(40, 64)
    for side in (-1, 1):
        beam(c, 20 + side * 8 + 54j, 20 + side * 11 + 63j, 1.8, "nop")
        form(c, area(c, 18 + side * 13, 35, 5, 9) & ~area(c, 20 + side * 13, 37, 1, 4), "opq", shade=1)
    for x in (16, 20, 24):
        c.rect(x, 33 + x % 3, 1, 10, "h")
        c.dot(complex(x, 32 + x % 3), "l")
    bowl = c.oval(20 + 47j, 14, 10) & (c.y > 43)
    c.fill(grow(bowl), "1")
    rounded(c, bowl, "nopq", 4)
    c.fill(bowl & (c.y > 46) & (c.y < 51) & ((c.x + c.y % 2 * 2) % 4 == 0), "c")
    form(c, area(c, 5, 42, 31, 2), "pqr")
    return still(c, ("smoke", 20 + 33j))


def plastered(w: int, h: int) -> Canvas:
    """A length of wall under a tiled coping. It is quiet and mid-toned, for fights happen in front of it."""
    c = Canvas(w, h)
    wall = area(c, 0, 10, w, h)
    ends = np.minimum(np.minimum(c.x, w - 1 - c.x) / 8, 1)
    stain = value(c.x / 2.5, c.y / 16, 5) * 7 * ends
    paint(c, wall, "3456", 2 - (c.y < 23 + stain) - (c.y < 17) + (value(c.x / 9, c.y / 5, w) * ends > .62))
    masonry(c, wall & (value(c.x / 13, c.y / 9, w + 3) * ends > .6), "3445", 8, 4)
    masonry(c, area(c, 0, h - 14, w, 14), "2334", 16, 6)
    c.rect(0, h - 15, w, 1, "6")
    paint(c, area(c, 0, 3, w, 8), "12st", np.array((3, 2, 2, 0))[c.x % 4] - (c.y % 4 == 2))
    for y, colour in ((0, "u"), (1, "s"), (2, "1"), (11, "t"), (12, "0"), (13, "g")):
        c.rect(0, y, w, 1, colour)
    c.fill((c.y == 11) & (c.x % 4 < 2), "u")
    return c


def temple_window() -> Canvas:
    c = plastered(64, 80)
    form(c, c.oval(32 + 41j, 16, 16), "346", "3")
    hole = c.oval(32 + 41j, 12.5, 12.5)
    c.fill(hole, ".")
    c.fill(hole & (((c.x + c.y) % 7 == 0) | ((c.x - c.y) % 7 == 0)) | edge(hole, 0, -2), "2")
    return c


def moon_gate() -> Canvas:
    c = plastered(96, 96)
    ring = c.oval(47.5 + 63j, 39, 39)
    form(c, ring, "stt", "2")
    c.fill(ring & (np.angle(c.x - 47.5 + 1j * (c.y - 63)) % .26 < .035), "2")
    hole = c.oval(47.5 + 63j, 34, 34)
    c.fill(grow(hole), "u")
    c.fill(hole, ".")
    return c


def balustrade() -> Canvas:
    c = Canvas(32, 20)
    for x in (8, 24):
        form(c, c.oval(complex(x, 12), 2, 5), "345", "2", 1)
    for y in (6, 17):
        form(c, area(c, -2, y, 36, 3), "346", "2")
        c.px[y:y + 3, :2] = c.px[y:y + 3, -3:] = c.px[y:y + 3, 4:5]
    form(c, area(c, 14, 4, 5, 16) | c.oval(16 + 3j, 2, 2.4), "356", "2", 1)
    return c


def pillar() -> Canvas:
    c = Canvas(16, 96)
    post(c, 8, 0, 96)
    form(c, area(c, 1, 0, 15, 4), "bcd")
    form(c, area(c, 4, 9, 9, 2), "pqr", "n")
    return c


def pagoda() -> Piece:
    c, floor, hooks = Canvas(128, 272), 262, []
    terrace(c, 64, floor, 50)
    for storey in range(5):
        half, height = 36 - storey * 4, 54 if storey == 0 else 42
        top = floor - height
        form(c, area(c, 64 - half, top, half * 2 + 1, height), "ngg", shade=8)
        for dx in (-half, -half // 2 + 2, half // 2 - 2, half):
            form(c, area(c, 63 + dx, top, 3, height), "ghx", "n", 1)
        window(c, 59, top + 25, 11, height - 28)
        brackets(c, 64, top + 16, half + 2)
        floor = top
    for storey in range(5):
        top, half = 208 - storey * 42, 62 - storey * 5
        roof(c, 64, top, half, 11, .62)
        hooks += [complex(64 + side * (half - 6), top + 10) for side in (-1, 1) if storey % 2 == 0]
    beam(c, 64 + 6j, 64 + 36j, .8, "pqr")
    for ring in range(5):
        form(c, c.oval(complex(64, 14 + ring * 4), 2 + ring * .8, 1), "pqr", "n")
    return lit(c, hooks)


def main_hall() -> Piece:
    """The chief fights in front of the lower storey, so it is pale and plain, and has posts only at its ends."""
    c, x, floor = Canvas(448, 240), 224, 240
    c.rect(48, 128, 353, 14, "3")
    paper_screens(c, 49, 142, 351, 98)
    for side in (-1, 1):
        painted_plum(c, complex(x - side * 172, 160), side)
    for side in (-1, 1):
        post(c, x + side * 175, 136, floor + 1)
    brackets(c, x, 131, 184)
    for bay in range(-3, 4):
        lintel(c, x + bay * 50, 136, 27)
    c.rect(x - 124, 62, 249, 40, "g")
    for bay in range(-5, 6):
        window(c, x + bay * 22 - 7, 80, 15, 9)
    roof(c, x, 98, 220, 27, .64)
    brackets(c, x, 66, 130)
    lintel(c, x, 71, 134)
    roof(c, x, 18, 176, 42, .55)
    form(c, c.oval(x + 9j, 4, 5) | c.polygon([x - 10 + 14j, x + 10j, x + 10 + 14j]), "pqr")
    form(c, area(c, x - 24, 66, 49, 25), "pqr", "0", 1)
    c.rect(x - 22, 68, 45, 21, "1")
    for name, dx in (("山", 4), ("門", -17)):  # a plaque reads from the right
        write(c, name, complex(x + dx, 71), 14, "l")
    return lit(c, [complex(x + dx, 128) for dx in (-196, 196)] + [complex(x + dx, 62) for dx in (-152, 152)])


def hanging_lantern(height: int) -> Piece:
    c = Canvas(16, height)
    c.rect(8, 0, 1, height - 28, "n")
    return lit(c, [complex(8, height - 28)])


def lantern_string() -> Piece:
    c = Canvas(128, 40)
    line = sagging(0j, 127 + 0j, 11, 17)
    c.fill(c.line(*line), "n")
    return lit(c, line[2::4])
