"""Fixtures that the wind moves: ribbons, cloth, steam and smoke. It blows from the right."""
import numpy as np

from pixels.canvas import Canvas, Point, edge
from scenery.brush import area, form, paint
from scenery.lettering import write
from scenery.piece import Piece, loop


def bent(sprite: Canvas, offsets: np.ndarray) -> Canvas:
    """Each row moved sideways by its own offset."""
    return Canvas.of(np.array([np.roll(row, round(offset)) for row, offset in zip(sprite.px, offsets)]))


def swayed(c: Canvas, phase: float, reach: float, wave: float = 9) -> Canvas:
    down = np.arange(c.h)
    return bent(c, -(np.sin(down / wave - phase) * .45 + .55) * reach * down / c.h)


def ribbon(phase: float) -> Canvas:
    c = Canvas(14, 30)
    paint(c, area(c, 10, 0, 2, 30), "hij", 1.4 + np.sin(c.y / 3 - phase))
    return swayed(c, phase, 9, 5)


def hanging(thing: str, phase: float) -> Canvas:
    c = Canvas(14, 26)
    c.rect(9, 0, 1, 8, "h")
    c.blit(Canvas.typed(thing), 7 + 7j)
    return swayed(c, phase, 4, 20)


def withy(phase: float) -> Canvas:
    c = Canvas(16, 52)
    for x, length in ((9, 52), (13, 38)):
        paint(c, area(c, x, 0, 1, length) | area(c, x + 1, 0, 1, length) & (c.y % 4 < 2), "cd", c.y % 4 == 0)
    return swayed(c, phase, 6, 16)


def cloth(w: int, h: int, tones: str, phase: float, text: str = "") -> Canvas:
    c = Canvas(w + 10, h + 2)
    sheet = area(c, 9, 0, w, h) & (c.y < h - 1 + np.sin(c.x / 3 + phase))
    paint(c, sheet, tones, 1.5 + np.sin(c.y / 11 + c.x / 4 - phase) * np.minimum(c.y / 24, .85))
    c.fill(edge(sheet, 1, 0) | edge(sheet, 0, 1), tones[0])
    if text:
        c.fill(sheet & (edge(sheet, 2, 0) | edge(sheet, -2, 0) | edge(sheet, 0, 4)), "t")
        write(c, text, 13 + 9j, w - 9, "1")
    return swayed(c, phase, min(8, h / 7), 14)


def shirt(tones: str, phase: float) -> Canvas:
    c = Canvas(26, 22)
    form(c, area(c, 4, 0, 21, 7) | area(c, 9, 0, 11, 20), tones, "")
    c.fill(c.line(12 + 0j, 17 + 8j, 17 + 19j) | c.line(17 + 0j, 15 + 4j), tones[0])
    return swayed(c, phase, 4)


def plume(w: int, h: int, tones: str, phase: float) -> Canvas:
    """Puffs that swell as they rise, and then thin away."""
    c = Canvas(w, h)
    for i in reversed(range(9)):
        age = (i + phase / (2 * np.pi) * 3) % 9 / 9
        at = complex(w * (.75 - .45 * age ** 1.6) + np.sin(i % 3 * 2.1) * age * w * .12, h * (1 - age * .92) - 2)
        radius = w * (.07 + .2 * age) * min(1, (1 - age) * 3.5) + .1
        puff = c.oval(at, radius, radius * .85) | c.oval(at + radius * (.7 + .5j), radius * .6, radius * .6)
        paint(c, puff, tones, 1. * c.oval(at - radius * (.25 + .3j), radius * .85, radius * .7) + (age < .25))
    return c


def kite(phase: float) -> Canvas:
    """A paper swallow with two long tails."""
    c = Canvas(48, 76)
    at = complex(26 + np.sin(phase) * 1.4, 14)
    for side in (-1, 1):
        tail = [at + side * 6 + np.sin(phase * 2 - y / 7 + side) * y / 14 - y * .2 + (y + 16) * 1j for y in range(44)]
        c.fill(c.line(*tail) | c.line(*(p + 1 for p in tail)), "i")
        form(c, c.polygon([at + 4j, at + side * 8 + 19j, at + side * 5 + 4j]), "sst")
        wing = c.capsule(at + side * 5 - 2j, at + side * 14 - 4j, 5, 4.5) | c.capsule(
            at + side * 14 - 4j, at + side * 18 + 3j, 4, 1)
        form(c, wing, "hij")
        c.fill(c.oval(at + side * 12 - 3j, 3, 2.2), "C")
        c.dot(at + side * 12 - 3j, "s")
    form(c, c.capsule(at - 9j, at + 5j, 3.4, 3), "BCD")
    c.blit(Canvas.typed(".sssss. ssDsDss .s.l.s."), at - 3 - 12j)
    return c


def fixtures() -> dict[str, tuple[Piece, Point]]:
    """Each with its origin."""
    return {
        "ribbon": (loop(ribbon, 8, 110), 10 + 0j),
        "wish": (loop(lambda phase: hanging(".rrq. .rpq. .rrq. .rpq. .rrq. .qqp. ..i.. ..i.. ..h..", phase), 8, 190),
                 9 + 0j),
        "chime": (loop(lambda phase: hanging("..q.. .rqp. .rqp. rqqpo ..n.. ..n.. .BA.. .BA.. .BA.. .A9..", phase),
                       8, 140), 9 + 0j),
        "herbs": (loop(lambda phase: hanging("..q.. .dqc. .edc. eddcb edccb dedcb d.c.b ..c..", phase), 6, 260),
                  9 + 0j),
        "kite": (loop(kite, 10, 130), 26 + 14j),
        "withy": (loop(withy, 8, 220), 11 + 0j),
        "tea_cloth": (loop(lambda phase: cloth(23, 42, "BCD", phase, "茶"), 8, 140), 20 + 0j),
        "indigo_cloth": (loop(lambda phase: cloth(18, 104, "stu", phase), 8, 150), 18 + 0j),
        "madder_cloth": (loop(lambda phase: cloth(18, 88, "ghx", phase), 8, 160), 18 + 0j),
        "linen": (loop(lambda phase: cloth(20, 30, "uvw", phase), 8, 140), 19 + 0j),
        "shirt": (loop(lambda phase: shirt("tuv", phase), 8, 130), 14 + 0j),
        "steam": (loop(lambda phase: plume(22, 40, "BCD", phase), 12, 110), 16 + 39j),
        "black_smoke": (loop(lambda phase: plume(56, 88, "23x", phase), 12, 130), 42 + 87j),
    }
