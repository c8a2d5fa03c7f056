"""The temple's inner courts: paper screens, the hall of lamps and the lotus pond."""
import numpy as np

from pixels.canvas import Canvas, Point, edge
from pixels.noise import bands, value
from scenery import temple
from scenery.brush import area, form, paint, recoloured, seeded, shadow
from scenery.carving import carve, curve
from scenery.crags import niche, niche_row
from scenery.piece import Piece, still
from scenery.screens import paper_screens


def screen_wall() -> Piece:
    """A lit gallery that carries the hall's paper screens on to the ends of the chief's court."""
    c = Canvas(160, 112)
    paper_screens(c, 5, 22, 150, 90)
    for x in (4, 155):
        temple.post(c, x, 20, 113)
    coping = temple.plastered(160, 32)
    c.blit(Canvas.of(coping.px[:14]), 8j)
    return still(c)


def lamp_wall() -> Piece:
    """One bay of a hall: rows of small figures, each with its lamp, over a plain dado."""
    c = Canvas(80, 152, "4")
    for y in (14, 40, 66):
        c.blit(niche_row(), complex(6, y))
        for x in (18, 40, 62):
            c.blit(Canvas.typed(".m. .l. pqp"), complex(x - 1, y + 19))
    paint(c, c.y >= 96, "456", 2 - (c.y < 101) - (c.y > 144) - (c.y == 96))
    shadow(c, c.y < 13)
    form(c, area(c, -2, -2, 6, 156) | area(c, 77, -2, 6, 156), "ggh", "", 1)
    return still(c, ("glow", 40 + 86j))


def gilt_buddha() -> Piece:
    c = recoloured(niche(28), "35678", "nopqr")
    return still(c, ("glow_wide", 45 + 80j), ("candle", 14 + 109j), ("candle", 76 + 109j))


def lotus_leaf(c: Canvas, at: Point, size: float, tilt: float) -> None:
    p = (c.x + 1j * c.y - at) * np.exp(1j * tilt)
    disc = p.real + 2.3j * p.imag
    leaf = abs(disc) < size * (1 + .07 * np.sin(np.angle(disc) * 7))
    form(c, leaf, "bcd", "a", 3)
    c.fill(leaf & ~edge(leaf, 0, 2) & (abs(np.sin(np.angle(disc) * 4)) * abs(disc) < 2.4), "d")


def lotus_pond() -> Piece:
    """It lies behind the path, with lamps adrift on it."""
    c, rng = Canvas(176, 80), seeded(6)
    water = area(c, 0, 56, 176, 24)
    paint(c, water, "stu", bands(1.6 - (c.y - 56) / 18 + value(c.x / 14, c.y / 1.2, 2) * .6))
    for x in range(0, 180, 11):
        carve(c, c.oval(complex(x, 55), rng.uniform(6, 9), rng.uniform(3, 5)), "12stu", 3)
    bloom = Canvas.typed("""
        .....C..... ..B.BCB.B.. ..BABCBAB.. A.9BABAB9.A .A99ABA99A. ..8899988..""")
    for x in (14, 150, 30, 164, 44, 132, 22, 156):
        top = complex(x + rng.uniform(-4, 4), rng.uniform(22, 56))
        c.fill(c.line(*curve(complex(x, 72), complex(x - 3, 50), top)), "c")
        lotus_leaf(c, top, rng.uniform(8, 11), rng.uniform(-.4, .4))
    for top in (24 + 12j, 52 + 30j, 142 + 16j, 166 + 26j):
        c.fill(c.line(*curve(top.real + 2 + 70j, top + 4 + 20j, top)), "c")
        c.blit(bloom, top - 5 - 5j)
    return still(c, ("ripples", 88 + 62j), ("floating_lamp", 74 + 65j), ("floating_lamp", 108 + 71j),
                 ("glow", 74 + 63j), ("glow", 108 + 69j))
