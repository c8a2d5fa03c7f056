"""Scaffolds, and the timber buildings of the road."""
import numpy as np

from pixels.canvas import Canvas, edge, grow, shift
from pixels.noise import value
from scenery import camp
from scenery.brush import area, beam, form, lashing, masonry, paint, sagging, shadow, warm
from scenery.piece import Piece, still


def pole(c: Canvas, x: int) -> None:
    """The same on every row, so that poles stack."""
    for i, colour in enumerate("1poonn1"):
        c.rect(x - 3 + i, 0, 1, c.h, colour)


def leg(height: int) -> Canvas:
    c = Canvas(16, height)
    pole(c, 8)
    for y in range(24, height, 32):
        lashing(c, complex(8, y))
    return c


def bay(height: int) -> Canvas:
    c = Canvas(64, height)
    beam(c, 8 + 8j, complex(55, height - 3), 1.1, "2no")
    beam(c, 55 + 8j, complex(8, height - 3), 1.1)
    beam(c, 2 + 4j, 61 + 4j, 1.1)
    lashing(c, complex(32, height / 2 + 2))
    for x in (8, 55):
        pole(c, x)
        lashing(c, complex(x, 4))
        lashing(c, complex(x, height - 6))
    return c


def brace() -> Canvas:
    c = Canvas(32, 32)
    beam(c, -2 + 29j, 28 - 2j, 1.5)
    beam(c, -2 + 14j, 12 - 2j, 1.1)
    lashing(c, 24 + 2j)
    return c


def ladder() -> Canvas:
    """Dark, for she cannot climb it."""
    c = Canvas(16, 32)
    for y in range(4, 32, 8):
        beam(c, complex(2, y), complex(13, y), .6, "ooo")
    for x in (3, 12):
        for i, colour in enumerate("1on1"):
            c.rect(x - 2 + i, 0, 1, 32, colour)
    return c


def rope() -> Canvas:
    c = Canvas(16, 32)
    paint(c, area(c, 7, 0, 2, 32), "nopq", (c.y + c.x * 2) % 4)
    return c


def rope_rail() -> Canvas:
    c = Canvas(64, 24)
    line = sagging(0 + 5j, 64 + 5j, 7, 9)
    for p in line:
        c.fill(c.line(p, p.real + 24j), "n")
    c.fill(c.line(*(p + 1j for p in line)), "n")
    c.fill(c.line(*line), "p")
    for x in (0, 64):
        beam(c, complex(x, 3), complex(x, 26), 1.6)
        lashing(c, complex(x, 6))
    return c


def span_tie() -> Canvas:
    """Joins the end of a deck and its `rope_rail`, at (11, 24), to a pole whose middle is at x 3."""
    c = Canvas(16, 48)
    beam(c, 4 + 43j, 13 + 32j, 1.1)
    beam(c, 4 + 28j, 13 + 28j, 2)
    c.fill(c.line(3 + 6j, 11 + 7j), "n")
    c.fill(c.line(3 + 5j, 11 + 6j), "p")
    for y in (5, 27, 30, 43):
        lashing(c, complex(3, y))
    return c


def thatch(c: Canvas, x: int, top: int, half: int, height: int) -> None:
    """Three courses of straw, each overhanging the one below."""
    straw = value((c.x - x) / (.9 + (c.y - top) / height * .5), c.y / 9, 6)
    slope = abs(c.x - x) < half * (.55 + .45 * (c.y - top) / height)
    for course in (3, 2, 1):
        hem = top + height * course / 3
        mask = slope & (c.y >= top) & (c.y < hem + straw * 2)
        shadow(c, np.roll(mask, 3, 0))
        c.fill(grow(mask), "n")
        paint(c, mask, "nopq", 1.7 + straw * .9 + (c.y - hem) / height * 2 - (c.x - x) / half * .6 + .6)
    beam(c, complex(x - half * .6, top), complex(x + half * .6, top), 1.6)


def boards(c: Canvas, x: int, y: int, w: int, h: int) -> None:
    wall = area(c, x, y, w, h)
    c.fill(grow(wall), "1")
    paint(c, wall, "2no", np.where(c.x % 6 == 0, 0, 1.7 + value(c.x / 1.5, c.y / 14, 3)))


def window(c: Canvas, x: int, y: int, w: int, h: int) -> None:
    """Paper, lit from within, behind a lattice."""
    pane = area(c, x, y, w, h)
    c.fill(grow(grow(pane)), "n")
    paint(c, pane, "xkl", 3.3 - 3.4 * np.hypot((c.x - x - w / 2) / w, (c.y - y - h * .6) / h) * 1.3)
    c.fill(pane & (((c.x - x) % 4 == 3) | ((c.y - y) % 5 == 4)), "o")


def hut() -> Piece:
    c = Canvas(128, 96)
    wall = area(c, 18, 40, 92, 48)
    paint(c, wall, "567", 1.5 + value(c.x / 9, c.y / 6, 2) * .9 - (c.y > 76))
    masonry(c, area(c, 14, 86, 100, 10), "1stt", 10, 5)
    boards(c, 70, 52, 22, 36)
    for a, b in ((18 + 40j, 18 + 86j), (109 + 40j, 109 + 86j), (64 + 40j, 64 + 86j), (18 + 77j, 64 + 77j)):
        beam(c, a, b, 1.6)
    window(c, 30, 55, 23, 14)
    shadow(c, wall & (c.y < 52))
    thatch(c, 64, 8, 60, 38)
    c.blit(camp.JAR, 96 + 83j)
    return still(c, ("glow", 41 + 62j), ("smoke", 84 + 8j))


def water_wheel(phase: float) -> Canvas:
    c, hub, turn = Canvas(80, 80), 40 + 39j, phase / 12
    for i in range(12):
        out = np.exp(1j * (turn + np.pi * i / 6))
        beam(c, hub + out * 29, hub + out * 36, 2, "opq")
    camp.wheel(c, hub, 32, 12, turn)
    form(c, c.oval(hub, 17, 17) & ~c.oval(hub, 15, 15), "nop", shade=1)
    for x in (24, 56):
        beam(c, hub, complex(x, 82), 2.2)
    form(c, c.oval(hub, 4, 4), "stu")
    return c


def bare_crane(width: int) -> Canvas:
    """The tip of its jib is at x 118."""
    c = Canvas(width, 144)
    for a, b in ((36 + 8j, 118 + 22j), (36 + 8j, 8 + 62j), (36 + 8j, 84 + 34j), (8 + 62j, 8 + 84j),
                 (36 + 56j, 56 + 126j)):
        c.fill(c.line(a, b), "p")
    for a, b, radius in ((12 + 144j, 36 + 92j, 1.6), (62 + 144j, 36 + 92j, 1.6), (20 + 124j, 54 + 124j, 1.2),
                         (36 + 6j, 36 + 146j, 3), (36 + 84j, 74 + 39j, 1.4), (6 + 62j, 120 + 22j, 2.3)):
        beam(c, a, b, radius)
    for at in (36 + 10j, 36 + 52j, 36 + 92j, 74 + 38j, 116 + 23j):
        lashing(c, at)
    form(c, c.oval(8 + 91j, 6.5, 8), "stu", shade=4)
    c.fill(c.line(8 + 83j, 8 + 99j) | c.line(2 + 91j, 14 + 91j), "p")
    camp.wheel(c, 58 + 128j, 10, 6)
    return c


def crane() -> Canvas:
    c = bare_crane(128)
    c.fill(c.line(118 + 26j, 118 + 72j) | c.line(109 + 86j, 118 + 72j, 126 + 86j), "p")
    c.blit(camp.crate(), 108 + 85j)
    return c


def crane_sling() -> Canvas:
    """Its ropes hold two tiles of plank, whose corner is at (102, 80). A spreader keeps them clear of a keg."""
    c = bare_crane(144)
    for x in (103, 132):
        ropes = c.line(118 + 26j, 118 + 28j, x + 38j, x + 84j)
        c.fill(shift(ropes, 1, 0), "n")
        c.fill(ropes, "q")
    beam(c, 101 + 38j, 135 + 38j, 1.2)
    for at in (104 + 38j, 132 + 38j, 104 + 77j, 132 + 77j):
        lashing(c, at)
    return c


def watchtower() -> Piece:
    c = Canvas(80, 176)
    for top, bottom in ((70, 120), (122, 174)):
        inset = 18 - (top - 70) // 10
        beam(c, complex(inset, top), complex(85 - inset, bottom), 1.1, "2no")
        beam(c, complex(80 - inset, top), complex(inset - 5, bottom), 1.1)
    beam(c, 8 + 121j, 72 + 121j, 1.3)
    for side in (-1, 1):
        beam(c, complex(40 + side * 21, 64), complex(40 + side * 32, 178), 2.4)
        beam(c, complex(40 + side * 25, 16), complex(40 + side * 25, 64), 1.4)
        lashing(c, complex(40 + side * 27, 121))
    boards(c, 13, 48, 55, 16)
    beam(c, 10 + 47j, 70 + 47j, 1.2)
    beam(c, 6 + 66j, 74 + 66j, 2)
    thatch(c, 40, 3, 38, 16)
    warm(c, 8 + 36j, 24, 1)
    c.fill(edge(c.solid, 0, 1) & (c.y < 30), "1")
    return still(c, ("glow", 6 + 36j), ("lantern", 6 + 19j), ("war_cloth", 40 + 69j))


def scaffolding() -> dict[str, Piece]:
    pictures = {"scaffold_leg": leg(16), "scaffold_leg_tall": leg(64), "scaffold_bay": bay(64),
                "scaffold_bay_low": bay(48), "scaffold_brace": brace(), "ladder": ladder(), "rope": rope(),
                "rope_rail": rope_rail()}
    return {name: still(picture) for name, picture in pictures.items()}
