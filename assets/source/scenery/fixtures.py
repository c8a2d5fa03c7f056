"""Lanterns, flames and cloth: what moves on a decoration that itself stands still."""
import numpy as np

from pixels.canvas import Canvas, Point, edge, grow
from pixels.noise import bands, value
from scenery import breeze, fowl, waters, wheels
from scenery.breeze import bent
from scenery.brush import form, looped, paint
from scenery.piece import Piece, loop

LANTERN = Canvas.typed("""
    ...nqqn.... ..gnooong.. .ijkkkkkji. ijklllllkji ijlmmDmmlji iklmDEDmlki ijkllmllkji iklmDEDmlki
    ijlmmDmmlji ijklllllkji .hijkkkjih. ..gnooong.. ....qlq.... .....j..... ....iji.... ....iji.... ....h.h....""")
WAR_SIGN = Canvas.typed("""
    ...B... ...B... B..B..B B..B..B BBBBBBB ....... ....... ....... BBBBBBB ...B... .BBBBB. ...B... BBBBBBB""")
SUN_SIGN = Canvas.typed("""
    ..hhh.. .h...h. h..h..h h.hhh.h h..h..h .h...h. ..hhh.. ....... ....... hhhhhhh ...h... .hhhhh. .h.h.h. .hhhhh.
    ...h... ....... ....... .hh.hh. h..h..h .hh.hh.""")
HANG = 10  # from a lantern's hook to its cap


def lantern(phase: float) -> Canvas:
    c = Canvas(17, 28)
    c.rect(8, 0, 1, HANG, "n")
    c.blit(LANTERN, 3 + HANG * 1j)
    down = np.arange(c.h)
    return bent(c, np.sin(phase) * 1.5 * np.minimum(down / HANG, 1) + np.sin(phase - 1) * np.maximum(down - 22, 0) * .4)


def flame(w: int, h: int, phase: float) -> Canvas:
    c = Canvas(w, h)
    up = 1 - c.y / h
    lick = looped(c.x / w, c.y / h * .5 + phase / (2 * np.pi), (4, 5), w)
    across = abs(c.x - w // 2 + np.sin(phase + up * 5) * up * w * .12) / (w * .5)
    heat = 1.05 - up * .95 - across ** 2 * (1.1 + up * 2) + lick * (.12 + up * .5) - (up < .1) * across * .6
    paint(c, heat > .1, "jklmD", heat * 4.6 - .4)
    return c


def candle(phase: float) -> Canvas:
    c = Canvas.typed("... .l. .m. .D. .n. CBA CBA CBA")
    c.dot(complex(1 + round(np.sin(phase) * .8), 0), "k")
    return c


def smoke(phase: float) -> Canvas:
    c = Canvas(17, 40)
    up = 40 - c.y
    drift = np.sin(up / 5 - phase) * up * .11
    thread = (abs(c.x - 8 - drift) < .6 + up * .015) & ((up < 18) | (np.sin(up / 3 - phase * 2) > up / 25 - 1.2))
    paint(c, thread, "vu7", up / 14)
    return c


def standard(length: int, tones: str, sign: Canvas, torn: float, phase: float) -> Canvas:
    """Cloth that hangs from a crossbar. Its folds are bands of one travelling wave."""
    c = Canvas(27, length + 10)
    cloth = (c.x >= 8) & (c.x < 21) & (c.y < length + torn * value(c.x / 1.7, 0., 3) + (not torn) * abs(c.x - 14) * .8)
    c.fill(grow(cloth), "1")
    c.fill(cloth, tones[1])
    c.fill(cloth & ((np.sin(c.y / 4 + c.x / 5 - phase) > .6) | (c.x > 18)), tones[0])
    c.fill(edge(cloth, -1, 0), tones[2])
    c.blit(sign, 11 + 5j)
    down = np.arange(c.h)
    return bent(c, -(np.sin(down / 7 - phase) * 1.8 + 2.6) * (down / length) ** 1.3)


def falling_water(phase: float) -> Canvas:
    c = Canvas(64, 204)
    turn = phase / (2 * np.pi)
    streak = looped(c.x / 64, c.y / 48 - turn, (40, 2), 8) + looped(c.x / 64, c.y / 24 - turn * 2, (24, 2), 9) * .5
    half = 8 + np.sqrt(c.y) * .55 + streak * 1.2
    across = abs(c.x - 32) / half
    paint(c, across < 1, "tuvwE", 2.6 - across * 1.3 + streak * 1.2 + (c.y < 4) * 1.5 - (abs(c.y - 8) < 4) * .8)
    for i in range(13):
        swell = 4.5 + 2 * np.sin(phase + i * 2.4) + (i % 3)
        form(c, c.oval(complex(8 + i * 37 % 49, 203 - (i < 6) * 6), swell * 1.15, swell), "vwE", "", 3)
    return c


def glow(radius: int, tones: str, phase: float) -> Canvas:
    """Added to the picture, so the darker the tone the fainter the light."""
    c = Canvas(radius * 2 + 1, radius * 2 + 1)
    near = 1 - abs(c.x + 1j * c.y - radius * (1 + 1j)) / (radius - 1 + np.sin(phase))
    level = bands(np.maximum(near, 0) ** 1.5 * (len(tones) + .6) + .2, .7) - 1
    paint(c, level >= 0, tones, level)
    return c


def fixtures() -> dict[str, tuple[Piece, Point]]:
    """Each with its origin."""
    return breeze.fixtures() | fowl.fixtures() | waters.fixtures() | wheels.fixtures() | {
        "lantern": (loop(lantern, 12, 200), 8 + 0j),
        "flame": (loop(lambda phase: flame(11, 16, phase), 8, 80), 5 + 15j),
        "fire": (loop(lambda phase: flame(19, 28, phase), 8, 80), 9 + 27j),
        "candle": (loop(candle, 4, 130), 1 + 8j),
        "smoke": (loop(smoke, 10, 160), 8 + 39j),
        "war_cloth": (loop(lambda phase: standard(36, "ghx", WAR_SIGN, 7, phase), 8), 14 + 0j),
        "temple_cloth": (loop(lambda phase: standard(52, "pqr", SUN_SIGN, 0, phase), 8, 150), 14 + 0j),
        "water": (loop(falling_water, 6, 80), 32 + 0j),
        "glow": (loop(lambda phase: glow(26, "opk", phase), 4, 170), 26 + 26j),
        "glow_wide": (loop(lambda phase: glow(44, "opqk", phase), 4, 110), 44 + 44j),
        "glow_blue": (loop(lambda phase: glow(44, "stu", phase), 4, 400), 44 + 44j),
        "glow_dawn": (loop(lambda phase: glow(44, "345", phase), 4, 500), 44 + 44j),
        "glow_green": (loop(lambda phase: glow(20, "cd", phase), 4, 400), 20 + 20j),
    }
